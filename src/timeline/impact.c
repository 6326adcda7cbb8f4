// An impact of any two bodies: gathers what touches them into a cluster, solves it, and sets the new paths.
#include "collision/broad.h"
#include "collision/seams.h"
#include "collision/touches.h"
#include "joints/joints.h"
#include "model/filter.h"
#include "step/sleep.h"
#include "timeline/cluster.h"
#include "timeline/timeline.h"

enum { MAX_JOINS = CLUSTER_POINTS };

// Two parts that touch.
typedef struct ClusterManifold {
    uint64_t pair, parts;
    Manifold manifold; // from `origin`; it has no points once it is dropped
    Vec origin, centre_a, centre_b;
    float reach; // the gap within which a point takes part
    uint32_t first_point, end_point;
} ClusterManifold;

static Cluster cluster;
static ClusterManifold joins[MAX_JOINS];
static Surface surfaces[MAX_JOINS]; // by join
static uint32_t join_count;

static ClusterBody *find_body(uint32_t body) {
    for (uint32_t i = 0; i < cluster.body_count; i++) {
        if (cluster.bodies[i].body == body) return &cluster.bodies[i];
    }
    return NULL;
}

static void enlist(World *world, uint32_t body) {
    if (find_body(body)) return;
    const Motion *motion = motion_of(world, body);
    // Nothing can turn a smooth ball, not even rounding.
    Inertia inverse_inertia =
        (motion->flags & (BALL | ROUGH)) == BALL ? ZERO_INERTIA : body_inverse_inertia(world, body);
    cluster.bodies[cluster.body_count++] =
        (ClusterBody){body_velocity(world, body, world->step.now), inverse_inertia, motion->inverse_mass, body};
}

static void catch_up(World *world, uint32_t body) {
    Motion *motion = motion_of(world, body);
    if (motion->flags & AWAKE) path_advance(world, body, motion, world->step.now);
}

// Returns whether they touch. The pair whose impact this is may be a little farther apart than the rest.
static bool add_joins(World *world, uint32_t a, uint32_t b, bool trigger) {
    static Keys parts;
    PairSweep encounter;
    sweep_open(&encounter, world, a, b, world->step.now);
    float blur = sweep_blur(&encounter), touch = blur + TOUCH_GAP * encounter.scale;
    float reach = (flags_of(world, a) | flags_of(world, b)) & (SUPPORTED | JOINTED) ? touch : blur;
    float margin = trigger ? touch : reach;
    uint32_t first = join_count;
    sweep_parts(&encounter, 0, margin, &parts);
    ARRAY_EACH (key, parts) {
        if (join_count == MAX_JOINS) break;
        Part placed[2];
        ClusterManifold *join = &joins[join_count];
        sweep_place(&encounter, *key, 0, placed);
        if (!placed_manifold(placed, margin, &join->manifold)) continue;
        if (!seam_mend_by_contacts(&encounter, placed, 0, margin, &join->manifold)) continue;
        float gap = manifold_gap(&join->manifold);
        if (sweep_passes(&encounter, placed, join->manifold.normal, trigger ? 0 : gap)) continue;
        if (a < FIRST_BODY && gap < 0)
            join->reach = gap + reach; // The wall stands where the body is.
        else
            join->reach = most(gap, 0) + reach;
        join->pair = key_of(a, b), join->parts = *key, join->origin = encounter.origin;
        join->centre_a = encounter.sides[0].centre, join->centre_b = encounter.sides[1].centre;
        int side = seam_side(world, a, b);
        surfaces[join_count] = side < 0 ? (Surface){0} : seam_surface(&encounter, side, &join->manifold, join_count);
        join_count++;
    }
    return join_count > first;
}

// Spreads through the dynamic bodies of the cluster, breadth first.
static void gather(World *world) {
    static Indices found;
    for (uint32_t next = 0; next < cluster.body_count; next++) {
        uint32_t body = cluster.bodies[next].body;
        if (cluster.bodies[next].inverse_mass == 0) continue;
        Box box = path_box(world, body, motion_of(world, body), 0);
        broad_query(world, box, &found);
        broad_add_walls(world, box, &found);
        ARRAY_EACH (other, found) {
            if (join_count == MAX_JOINS) return;
            const ClusterBody *known = find_body(*other);
            uint32_t a = least_count(body, *other), b = most_count(body, *other);
            bool seen = known && known <= &cluster.bodies[next] && known->inverse_mass > 0;
            if (seen || key_of(a, b) == joins[0].pair || (!known && cluster.body_count == CLUSTER_BODIES)) continue;
            if (relation_of(world, a, b) != RELATION_SOLID || !add_joins(world, a, b, false)) continue;
            catch_up(world, *other);
            enlist(world, *other);
        }
    }
}

// The widest gap first, as for contacts.
static void mend_seams(const World *world) {
    uint64_t order[MAX_JOINS];
    uint32_t count = 0;
    for (uint32_t i = 0; i < join_count; i++) {
        if (surfaces[i].holds) order[count++] = key_of(~float_order(manifold_gap(&joins[i].manifold)), i);
    }
    sort_keys(order, count);
    for (uint32_t i = 0; i < count && count > 1; i++) {
        uint32_t index = key_low(order[i]);
        ClusterManifold *join = &joins[index];
        PairSweep encounter;
        Part placed[2];
        sweep_open(&encounter, world, key_high(join->pair), key_low(join->pair), world->step.now);
        sweep_place(&encounter, join->parts, 0, placed);
        Manifold manifold = join->manifold;
        bool kept = seam_mend(&encounter, placed, 0, surfaces, join_count, index, most(join->reach, 0), &manifold);
        if (kept && vec_is_zero(manifold.normal - join->manifold.normal)) continue;
        surfaces[index].holds = false;
        join->manifold = manifold;
        join->manifold.count = kept ? manifold.count : 0;
        join->origin = encounter.origin;
        join->centre_a = encounter.sides[0].centre, join->centre_b = encounter.sides[1].centre;
    }
}

static void add_points(const World *world, ClusterManifold *join) {
    uint32_t a = key_high(join->pair), b = key_low(join->pair);
    const Manifold *manifold = &join->manifold;
    float restitution = most(motion_of(world, a)->restitution, motion_of(world, b)->restitution);
    ClusterPoint point = {.a = find_body(a), .b = find_body(b), .normal = manifold->normal, .restitution = restitution};
    point.friction = pair_friction(world, a, b);
    point.threshold = restitution > 0 ? pair_bounce_threshold(world, a, b, manifold->normal) : 0;
    join->first_point = cluster.point_count;
    for (uint32_t i = 0; i < manifold->count && cluster.point_count < CLUSTER_POINTS; i++) {
        if (manifold->gaps[i] > join->reach) continue;
        // On the surface of b where a is a wall, since a body that is still outside is far from the wall itself.
        Vec place = manifold->points[i] + manifold->normal * (a < FIRST_BODY ? manifold->gaps[i] / 2 : 0);
        point.arm_a =
            flags_of(world, a) & BALL ? manifold->normal * motion_of(world, a)->half[X] : place - join->centre_a;
        point.arm_b =
            flags_of(world, b) & BALL ? manifold->normal * -motion_of(world, b)->half[X] : place - join->centre_b;
        cluster.points[cluster.point_count++] = point;
    }
    join->end_point = cluster.point_count;
}

static void set_velocities(World *world, uint32_t a, uint32_t b, Indices *changed) {
    changed->count = 0;
    for (const ClusterBody *solved = cluster.bodies; solved < cluster.bodies + cluster.body_count; solved++) {
        uint32_t body = solved->body;
        if (solved->inverse_mass == 0) continue;
        Velocity before = body_velocity(world, body, world->step.now), after = solved->velocity;
        bool trigger = body == a || body == b;
        if (!trigger && vec_is_zero(after.linear - before.linear) && spin_is_zero(after.angular - before.angular))
            continue;
        sleep_wake(world, body);
        Motion *motion = motion_of(world, body);
        if (motion->flags & DETOURED)
            detour_of(world, body)->velocity = after;
        else
            motion->velocity = after.linear, motion->spin = after.angular;
        // A ball on a string takes up its new course at once, as in Newton's cradle.
        Velocity change = {after.linear - before.linear, after.angular - before.angular};
        bool swings = (motion->flags & (JOINTED | DETOURED | PRESSED)) == (JOINTED | DETOURED) &&
                      joints_allow(world, body, change);
        if (swings) motion->velocity += change.linear, motion->spin += change.angular;
        if (trigger || swings || !(motion->flags & DETOURED)) ARRAY_PUSH(*changed) = body;
    }
}

// A body that has come to rest on something would fall straight back onto it, so it stops falling that way.
static void stop_falling(World *world, uint32_t body, uint32_t other, Vec toward, const Indices *changed) {
    Motion *motion = motion_of(world, body);
    float pull = dot(motion->acceleration - motion_of(world, other)->acceleration, toward);
    if (pull <= 0 || dot(motion->acceleration, toward) <= 0) return;
    ARRAY_EACH (listed, *changed) {
        if (*listed != body) continue;
        motion->acceleration = motion->flags & PRESSED ? ZERO_VEC : motion->acceleration - toward * pull;
        motion->flags |= CUSTOM_ACCELERATION | PRESSED;
    }
}

// One meeting for each pair that took an impulse, at the centre of its pressure.
static void report(World *world, const Indices *changed) {
    for (uint32_t next = 0; next < join_count;) {
        TouchRecord meeting = {.pair = joins[next].pair, .time = world->step.now, .kind = TOUCH_STAY};
        uint32_t a = key_high(meeting.pair), b = key_low(meeting.pair);
        float strongest = 0, gap = FAR;
        Vec origin = joins[next].origin + joins[next].centre_b;
        for (; next < join_count && joins[next].pair == meeting.pair; next++) {
            for (uint32_t i = joins[next].first_point; i < joins[next].end_point; i++) {
                const ClusterPoint *point = &cluster.points[i];
                if (point->total > strongest)
                    strongest = point->total, meeting.normal = point->normal, meeting.parts = joins[next].parts;
                meeting.point += point->arm_b * point->total;
                meeting.impulse += point->total;
                meeting.speed = most(meeting.speed, point->speed);
                gap = least(gap, manifold_gap(&joins[next].manifold));
                if (point->bounced) meeting.kind = TOUCH_BOUNCE;
                if (point->bounced) continue;
                stop_falling(world, a, b, point->normal, changed);
                stop_falling(world, b, a, -point->normal, changed);
            }
        }
        if (meeting.impulse <= 0) continue;
        bool overlapping = gap < -TOUCH_GAP * pair_scale(motion_of(world, a), motion_of(world, b));
        if (overlapping && !(a < FIRST_BODY && flags_of(world, b) & OUTSIDE)) meeting.kind = TOUCH_STAY;
        meeting.point = origin + meeting.point / meeting.impulse;
        touches_report(world, &meeting);
    }
}

// The solver's paths do not follow their bodies' velocities, so they may still be closing.
static bool hold_if_closing(World *world, uint32_t a, uint32_t b) {
    PairSweep encounter;
    sweep_open(&encounter, world, a, b, world->step.now);
    float fastest = encounter.tolerance / (4 * world->step.seconds);
    const ClusterPoint *worst = NULL;
    for (uint32_t i = 0; i < cluster.point_count; i++) {
        const ClusterPoint *point = &cluster.points[i];
        if (point->a->body != a || point->b->body != b) break;
        float speed = sweep_approach(&encounter, encounter.sides[1].centre + point->arm_b, point->normal, 0);
        if (speed > fastest) fastest = speed, worst = point;
    }
    if (worst) hold_either(world, a, b, body_centre(world, b) + worst->arm_b, worst->normal);
    return worst != NULL;
}

void impact_resolve(World *world, uint32_t a, uint32_t b, Indices *changed) {
    uint32_t either = flags_of(world, a) | flags_of(world, b);
    cluster.body_count = cluster.point_count = join_count = 0;
    for (int side = 0; side < 2; side++) {
        catch_up(world, side ? b : a);
        enlist(world, side ? b : a);
    }
    // A bounce off a body that rests on something must feel what that body rests on.
    bool involves_others = either & SIMULTANEOUS || (either & BOUNCY && either & (SUPPORTED | JOINTED | DETOURED));
    if (add_joins(world, a, b, true) && involves_others) gather(world);
    mend_seams(world);
    for (uint32_t i = 0; i < join_count; i++) add_points(world, &joins[i]);
    cluster_solve(&cluster);
    set_velocities(world, a, b, changed);
    report(world, changed);
    bool held = (flags_of(world, a) | flags_of(world, b)) & DETOURED && hold_if_closing(world, a, b);
    if (!held) hold_if_spent(world, a, b);
}
