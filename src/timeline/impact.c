// An impact of any two bodies: gathers what touches them into a cluster, solves it, and sets the new paths.
#include "collision/broad.h"
#include "collision/facets.h"
#include "collision/routes.h"
#include "collision/seams.h"
#include "collision/touches.h"
#include "collision/wake.h"
#include "model/ambient.h"
#include "model/material.h"
#include "timeline/cluster.h"
#include "timeline/timeline.h"

enum { MAX_JOINS = CLUSTER_POINTS };

// Two parts that touch.
typedef struct ClusterManifold {
    uint64_t pair, parts;
    Manifold manifold; // from `origin`; it has no points once it is dropped
    Vec origin, centre_a, centre_b;
    float radii[2];
    float reach; // the gap within which a point takes part
    uint32_t first_point, end_point;
    ClusterBody firm; // stands for a body that this does not push
} ClusterManifold;

// A cluster, and where its points came from.
typedef struct Group {
    Cluster cluster;
    ClusterManifold joins[MAX_JOINS];
    Surface surfaces[MAX_JOINS]; // by manifold
    uint32_t join_count;
    bool limited; // some point has a max_impulse
} Group;

static ClusterBody *find_body(Group *group, uint32_t body) {
    for (uint32_t i = 0; i < group->cluster.body_count; i++) {
        if (group->cluster.bodies[i].body == body) return &group->cluster.bodies[i];
    }
    return NULL;
}

static void enlist(Group *group, Step *step, uint32_t body) {
    if (find_body(group, body)) return;
    const Motion *motion = motion_of(step->world, body);
    // Nothing can turn a smooth ball, not even rounding.
    Inertia inverse_inertia = (motion->flags & (BALL | ROUGH | step->world->settings.ruled)) == BALL
                                  ? ZERO_INERTIA
                                  : body_inverse_inertia(step->world, body);
    group->cluster.bodies[group->cluster.body_count++] =
        (ClusterBody){body_velocity(step, body, step->now),
                      inverse_inertia,
                      body_free_axes(step->world, body) * motion->inverse_mass,
                      motion->acceleration,
                      ZERO_VEC,
                      motion->inverse_mass,
                      body};
}

static void catch_up(Step *step, uint32_t body) {
    Motion *motion = motion_of(step->world, body);
    if (motion->flags & AWAKE) path_advance(step->world, body, motion, step->now);
}

// Keeps the group's next manifold, which has been made, unless these parts pass through each other.
static void keep_join(Group *group, const PairSweep *sweep, uint64_t parts, const Part placed[2], float reach,
                      bool trigger) {
    ClusterManifold *join = &group->joins[group->join_count];
    uint32_t a = sweep->sides[0].body, b = sweep->sides[1].body;
    float gap = manifold_gap(&join->manifold);
    if (pair_material(sweep->world, a, b, parts).relation != RELATION_SOLID) return;
    if (sweep_passes(sweep, placed, join->manifold.normal, trigger ? 0 : gap)) return;
    join->reach = reach + (a < FIRST_BODY ? gap : most(gap, 0)); // A wall stands where the body is.
    join->radii[0] = placed[0].radius, join->radii[1] = placed[1].radius;
    join->pair = key_of(a, b), join->parts = parts, join->origin = sweep->origin;
    join->centre_a = sweep->sides[0].centre, join->centre_b = sweep->sides[1].centre;
    int side = seam_side(sweep->world, a, b);
    group->surfaces[group->join_count] =
        side < 0 ? (Surface){0} : seam_surface(sweep, side, &join->manifold, group->join_count);
    group->join_count++;
}

// Returns whether they touch. The pair whose impact this is may be a little farther apart than the rest.
static bool add_joins(Group *group, Step *step, Worker *worker, uint32_t a, uint32_t b, bool trigger) {
    World *world = step->world;
    BORROW(Keys, parts, worker);
    BORROW(PartsManifolds, merged, worker);
    PairSweep sweep;
    Part placed[2];
    sweep_open(&sweep, world, a, b, step->now);
    float blur = sweep_blur(&sweep, step->seconds), touch = blur + TOUCH_GAP * sweep.scale;
    float reach = (flags_of(world, a) | flags_of(world, b)) & (SUPPORTED | JOINTED) ? touch : blur;
    float margin = trigger ? touch : reach;
    uint32_t first = group->join_count;
    EACH_IMAGE (&sweep, 0, margin) {
        if (pair_is_faceted(&sweep))
            facets_manifolds(&sweep, 0, margin, merged, worker);
        else
            sweep_parts(&sweep, 0, margin, parts, worker);
        for (uint32_t i = 0; i < parts->count + merged->count && group->join_count < MAX_JOINS; i++) {
            Manifold *manifold = &group->joins[group->join_count].manifold;
            uint64_t key = merged->count ? merged->items[i].parts : parts->items[i];
            sweep_place(&sweep, key, 0, placed);
            if (merged->count) *manifold = merged->items[i].manifold;
            if ((merged->count || placed_manifold(placed, margin, manifold)) &&
                seam_mend_by_contacts(step, &sweep, placed, 0, margin, manifold))
                keep_join(group, &sweep, key, placed, reach, trigger);
        }
    }
    return group->join_count > first;
}

// Only the solver knows what joints make of a bounce. So the paths are held, and the next step gives it.
static bool must_wait(const World *world, uint32_t a, uint32_t b) {
    return (pair_flags(world, a, b) & (BOUNCY | DETOURED)) == (BOUNCY | DETOURED) && route_is_tied(world, a, b);
}

// Spreads through the dynamic bodies of the cluster, breadth first.
static void gather(Group *group, Step *step, Worker *worker) {
    World *world = step->world;
    BORROW(Indices, found, worker);
    for (uint32_t next = 0; next < group->cluster.body_count; next++) {
        uint32_t body = group->cluster.bodies[next].body;
        if (group->cluster.bodies[next].inverse_mass == 0) continue;
        Box box = path_box(world, body, motion_of(world, body), 0);
        broad_query_for(world, body, box, found);
        broad_add_walls(world, box, found);
        sort_indices(found->items, found->count); // The grid's order depends on bodies far away.
        ARRAY_EACH (other, *found) {
            if (group->join_count == MAX_JOINS) return;
            const ClusterBody *known = find_body(group, *other);
            uint32_t a = least_count(body, *other), b = most_count(body, *other);
            bool seen = known && known <= &group->cluster.bodies[next] && known->inverse_mass > 0;
            if (seen || key_of(a, b) == group->joins[0].pair || (!known && group->cluster.body_count == CLUSTER_BODIES))
                continue;
            if (relation_of(world, a, b) != RELATION_SOLID || must_wait(world, a, b)) continue;
            if (!add_joins(group, step, worker, a, b, false)) continue;
            catch_up(step, *other);
            enlist(group, step, *other);
        }
    }
}

// The widest gap first, as for contacts.
static void mend_seams(Group *group, const Step *step, Worker *worker) {
    uint64_t order[MAX_JOINS];
    uint32_t count = 0;
    for (uint32_t i = 0; i < group->join_count; i++) {
        if (group->surfaces[i].holds) order[count++] = key_of(~float_order(manifold_gap(&group->joins[i].manifold)), i);
    }
    sort_keys(order, count, worker);
    for (uint32_t i = 0; i < count && count > 1; i++) {
        uint32_t index = key_low(order[i]);
        ClusterManifold *join = &group->joins[index];
        PairSweep sweep;
        Part placed[2];
        sweep_open_at(&sweep, step->world, join->pair, step->now, join->centre_b - join->centre_a);
        sweep_place(&sweep, join->parts, 0, placed);
        Manifold manifold = join->manifold;
        bool kept =
            seam_mend(&sweep, placed, 0, group->surfaces, group->join_count, index, most(join->reach, 0), &manifold);
        if (kept && vec_is_zero(manifold.normal - join->manifold.normal)) continue;
        group->surfaces[index].holds = false;
        join->manifold = manifold;
        join->manifold.count = kept ? manifold.count : 0;
        join->origin = sweep.origin;
        join->centre_a = sweep.sides[0].centre, join->centre_b = sweep.sides[1].centre;
    }
}

static void add_points(Group *group, const Step *step, ClusterManifold *join) {
    const World *world = step->world;
    uint32_t a = key_high(join->pair), b = key_low(join->pair);
    const Manifold *manifold = &join->manifold;
    Material material = pair_material(world, a, b, join->parts);
    ClusterPoint point = {.a = find_body(group, a), .b = find_body(group, b), .normal = manifold->normal};
    ASSERT(point.a && point.b);
    if (material.firm) {
        ClusterBody **firm = material.firm == FIRM_A ? &point.a : &point.b;
        join->firm = (ClusterBody){.velocity = (*firm)->velocity, .body = (*firm)->body};
        *firm = &join->firm;
    }
    group->limited |= (point.max_impulse = material.max_impulse) > 0;
    point.restitution = material.restitution, point.friction = material.friction,
    point.slide = material.surface_velocity;
    point.radii[0] = join->radii[0], point.radii[1] = join->radii[1];
    point.threshold = point.restitution > 0 ? pair_bounce_threshold(step, a, b, manifold->normal) : 0;
    join->first_point = group->cluster.point_count;
    for (uint32_t i = 0; i < manifold->count && group->cluster.point_count < CLUSTER_POINTS; i++) {
        if (manifold->gaps[i] > join->reach) continue;
        // On the surface of b where a is a wall, since a body that is still outside is far from the wall itself.
        Vec place = manifold->points[i] + manifold->normal * (a < FIRST_BODY ? manifold->gaps[i] / 2 : 0);
        point.arm_a =
            flags_of(world, a) & BALL ? manifold->normal * motion_of(world, a)->half[X] : place - join->centre_a;
        point.arm_b =
            flags_of(world, b) & BALL ? manifold->normal * -motion_of(world, b)->half[X] : place - join->centre_b;
        group->cluster.points[group->cluster.point_count++] = point;
    }
    join->end_point = group->cluster.point_count;
}

static void set_velocities(Group *group, Step *step, uint32_t a, uint32_t b, Indices *changed) {
    changed->count = 0;
    for (const ClusterBody *solved = group->cluster.bodies; solved < group->cluster.bodies + group->cluster.body_count;
         solved++) {
        uint32_t body = solved->body;
        if (solved->inverse_mass == 0) continue;
        Velocity before = body_velocity(step, body, step->now), after = solved->velocity;
        bool trigger = body == a || body == b;
        bool borne = !vec_is_zero(solved->borne);
        if (!trigger && !borne && vec_is_zero(after.linear - before.linear) &&
            spin_is_zero(after.angular - before.angular))
            continue;
        sleep_wake_in_step(step, body);
        Motion *motion = motion_of(step->world, body);
        if (motion->flags & DETOURED) {
            after.linear += solved->borne;
        } else if (borne) {
            motion->acceleration += solved->borne / (step->seconds - step->now);
            marks_add(motion, CUSTOM_ACCELERATION | PRESSED);
        }
        status_clear(motion, SETTLED);
        if (motion->flags & DETOURED) detour_of(step, body)->velocity = after;
        Velocity change = {after.linear - before.linear, after.angular - before.angular};
        // A path that was held stays so, and one that joints depend on is left to the solver.
        bool follows = !motion->holds && !(motion->flags & JOINTED);
        if (!(motion->flags & DETOURED) || (follows && trigger))
            motion->velocity = after.linear, motion->spin = after.angular;
        else if (follows)
            motion->velocity += change.linear, motion->spin += change.angular;
        ambient_follow_impact(step, body);
        if (trigger || follows) ARRAY_PUSH(*changed) = body;
    }
}

// One record for each pair that took an impulse, at the centre of its pressure.
static void report(Group *group, Step *step) {
    World *world = step->world;
    for (uint32_t next = 0; next < group->join_count;) {
        TouchRecord record = {.pair = group->joins[next].pair, .time = step->now, .kind = TOUCH_STAY};
        uint32_t a = key_high(record.pair), b = key_low(record.pair);
        float strongest = 0, gap = FAR;
        bool broke = false;
        Vec origin = group->joins[next].origin + group->joins[next].centre_b;
        for (; next < group->join_count && group->joins[next].pair == record.pair; next++) {
            for (uint32_t i = group->joins[next].first_point; i < group->joins[next].end_point; i++) {
                const ClusterPoint *point = &group->cluster.points[i];
                if (point->total > strongest)
                    strongest = point->total, record.normal = point->normal, record.parts = group->joins[next].parts;
                record.point += point->arm_b * point->total;
                record.impulse += point->total;
                record.speed = most(record.speed, point->speed);
                gap = least(gap, manifold_gap(&group->joins[next].manifold));
                if (point->bounced) record.kind = TOUCH_BOUNCE;
                broke |= point->broke;
            }
        }
        if (record.impulse <= 0) continue;
        bool overlapping = gap < -TOUCH_GAP * pair_scale(motion_of(world, a), motion_of(world, b));
        if (overlapping && !(a < FIRST_BODY && flags_of(world, b) & OUTSIDE)) record.kind = TOUCH_STAY;
        record.point = origin + record.point / record.impulse;
        if (broke)
            touches_break(step, &record);
        else
            touches_report(step, &record);
    }
}

// How far the parts of a pair's manifolds would end the step past each other, along a normal.
static float overrun_of(const Group *group, const PairSweep *sweep, Vec normal, float seconds) {
    float overrun = 0;
    for (uint32_t i = 0; i < group->join_count && group->joins[i].pair == group->joins[0].pair; i++) {
        Part placed[2];
        sweep_place(sweep, group->joins[i].parts, seconds, placed);
        Vec foremost = placed[0].count ? part_support(&placed[0], normal) : placed[0].pose.position;
        overrun = most(overrun, dot(foremost - part_support(&placed[1], -normal), normal));
    }
    return overrun;
}

// The solver's paths do not follow their bodies' velocities, so they may still be closing.
static bool hold_if_closing(Group *group, Step *step, uint32_t a, uint32_t b, Indices *changed) {
    PairSweep sweep;
    Vec offset = group->join_count ? group->joins[0].centre_b - group->joins[0].centre_a : ZERO_VEC;
    sweep_open_at(&sweep, step->world, key_of(a, b), step->now, offset);
    float fastest = sweep.tolerance / (CREEP_STEPS * step->seconds);
    const ClusterPoint *worst = NULL;
    for (uint32_t i = 0; i < group->cluster.point_count; i++) {
        const ClusterPoint *point = &group->cluster.points[i];
        if (point->a->body != a || point->b->body != b) break;
        float speed = sweep_approach(&sweep, sweep.sides[1].centre + point->arm_b, point->normal, 0);
        if (speed > fastest) fastest = speed, worst = point;
    }
    if (!worst) return false;
    bool jointed = pair_flags(step->world, a, b) & JOINTED;
    float overrun = jointed ? overrun_of(group, &sweep, worst->normal, step->seconds - step->now) : 0;
    hold_either(step, a, b, body_centre(step->world, b) + worst->arm_b, worst->normal, overrun, changed);
    return true;
}

void impact_resolve(Step *step, Worker *worker, uint32_t a, uint32_t b, Indices *changed) {
    World *world = step->world;
    uint32_t either = pair_flags(world, a, b);
    Group storage, *group = &storage;
    group->cluster.body_count = group->cluster.point_count = group->join_count = 0;
    group->limited = false;
    for (int side = 0; side < 2; side++) {
        catch_up(step, side ? b : a);
        enlist(group, step, side ? b : a);
    }
    // A blow on a body that rests on something must feel what that rests on, unless the solver will see to it.
    bool involves_others = either & (SIMULTANEOUS | SUPPORTED | PRESSED | JOINTED | DETOURED) &&
                           (!(either & (HEAPED | JOINTED)) || route_taken(world, a, b) == ROUTE_TIMELINE);
    if (add_joins(group, step, worker, a, b, true) && involves_others) gather(group, step, worker);
    mend_seams(group, step, worker);
    for (uint32_t i = 0; i < group->join_count; i++) add_points(group, step, &group->joins[i]);
    bool waits = must_wait(world, a, b);
    if (!waits) {
        (group->limited ? cluster_solve_limited : cluster_solve)(&group->cluster);
        cluster_bear(&group->cluster, step->seconds - step->now);
    }
    set_velocities(group, step, a, b, changed);
    report(group, step);
    if (group->cluster.point_count && flags_of(world, a) & flags_of(world, b) & DYNAMIC)
        ARRAY_EACH (body, *changed) route_note_loss(step, *body, group->cluster.points[0].restitution);
    bool broke = group->limited && keys_have(&world->lasting.broken, key_of(a, b));
    bool held =
        !broke && (flags_of(world, a) | flags_of(world, b)) & DETOURED && hold_if_closing(group, step, a, b, changed);
    if (!held) hold_if_spent(step, a, b);
    float impulse = 0;
    for (uint32_t i = 0; i < group->cluster.point_count; i++) impulse += group->cluster.points[i].total;
    step->futile = held || impulse > 0 ? 0 : key_of(a, b);
}
