// Finds the points and faces of a soft body that may meet each part near it.
#include "soft/candidates.h"
#include "base/sort.h"
#include "collision/broad.h"
#include "geometry/manifold.h"
#include "matter/meeting.h"
#include "model/material.h"
#include "model/wrap.h"
#include "soft/surface.h"
#include "soft/tangles.h"

bool meeting_offer(Group *group, Meeting *meeting, float room, int list) {
    if (meeting->kind != MEETING_PLANE) meeting_measure(group, meeting, false);
    Vec pace = ZERO_VEC;
    float span = (float)(group->due - group->now);
    for (uint32_t i = 0; i < meeting->count; i++) pace += group->paces[meeting->points[i]] * meeting->shares[i];
    if (meeting->proxy != NONE) pace -= velocity_at(group->work->proxies.items[meeting->proxy].pace, meeting->arm);
    meeting->closing = meeting->gap < FAR ? -dot(pace, meeting->normal) : length(pace);
    if (!(meeting->clear < room + most(meeting->closing, 0) * span)) return false;
    meeting_weigh(group, meeting, false);
    meeting->anchor = meeting->made;
    meeting->still = list == FIXED && !group->work->proxies.items[meeting->proxy].moves;
    meeting->forgiven = -meeting->gap - TOUCH_GAP * group->spacing;
    wide_copy(ARRAY_EXTEND(group->work->meetings[list], 1), meeting, sizeof *meeting);
    return true;
}

// The soft body and one part.
typedef struct Approach {
    Group *group;
    Meeting common;
    Vec side;   // on which alone it blocks, or zero
    Vec travel; // of the part, until the next search
    float room;
    float gap; // the least that a point has to the body
    uint32_t body;
    bool fixed;
} Approach;

static bool is_exempt(const Approach *approach, uint32_t point) {
    return approach->group->holders[point] == approach->body ||
           (approach->fixed && approach->group->weights[point] == 0);
}

static bool offer(Approach *approach, Meeting *meeting, int list) {
    Group *group = approach->group;
    if (!meeting_offer(group, meeting, approach->room, list)) return false;
    bool blocks = vec_is_zero(approach->side) || (dot(meeting->normal, approach->side) > ONE_WAY_COSINE &&
                                                  meeting->gap > -ONE_WAY_DEPTH * group->spacing);
    group->work->meetings[list].count -= !blocks;
    if (blocks) approach->gap = least(approach->gap, meeting->gap);
    group->work->proxies.items[meeting->proxy].near = true;
    return blocks;
}

// Leaves its normal in `places`, and its gap in `stamps`, for the faces that have it.
static void meet_point(Approach *approach, uint32_t point) {
    Group *group = approach->group;
    uint32_t *stamp = group->work->stamps.items + 2 * (size_t)point;
    if (*stamp == group->work->hindrances.count) return;
    Meeting meeting;
    wide_copy(&meeting, &approach->common, sizeof meeting);
    meeting.points[0] = point;
    if (is_exempt(approach, point))
        meeting_measure(group, &meeting, false);
    else
        offer(approach, &meeting, approach->fixed ? FIXED : LOOSE);
    stamp[0] = group->work->hindrances.count, stamp[1] = float_bits(meeting.gap);
    group->places[point] = meeting.normal;
}

// The points alone keep a face off a part that is flat beneath it, or that lies behind a plane which they stay before.
static bool is_covered(const Approach *approach, const uint32_t *points) {
    const Group *group = approach->group;
    const Vec *normals = group->places;
    float gaps[DIM], bend = 0, lowest = FAR, tolerance = approach->common.margin / 2;
    int nearest = 0;
    EACH_AXIS (i) {
        if (is_exempt(approach, points[i]) && (approach->fixed || group->weights[points[i]] > 0)) return true;
        gaps[i] = float_from_bits(group->work->stamps.items[2 * points[i] + 1]);
        if (gaps[i] < gaps[nearest]) nearest = i;
    }
    Vec normal = normals[points[nearest]], from = group->bases[points[nearest]] + group->befores[points[nearest]];
    EACH_AXIS (i) {
        Vec offset = group->bases[points[i]] + group->befores[points[i]] - from;
        Vec travel = group->paces[points[i]] * (float)(group->due - group->now) - approach->travel;
        bend = most(bend,
                    length_squared(normals[points[i]] - normal) * square(length(offset) / 8 + most(gaps[nearest], 0)));
        lowest = least(lowest, gaps[nearest] + dot(normal, offset) + least(dot(normal, travel), 0));
    }
    return bend < square(tolerance) || lowest > approach->room;
}

// A flat part that is smaller than the face rests on all its corners, and not just the deepest.
static void meet_flat(Approach *approach, Meeting *meeting) {
    Group *group = approach->group;
    const Hindrance *hindrance = group->work->hindrances.items + meeting->hindrance;
    const Proxy *proxy = group->work->proxies.items + meeting->proxy;
    Pose pose = proxy_pose(group, proxy, false);
    Vec corners[DIM], centre = proxy->centre + proxy->before.linear - pose.position;
    pose.position += hindrance->shift;
    Part feature = meeting_feature(group, meeting, pose, false, corners);
    Manifold manifold;
    if (!manifold_of_parts(&hindrance->part, &feature, 3 * meeting->margin, &manifold) || manifold.count < 2) return;
    if (dot(rotate(pose.rot, manifold.normal), meeting->normal) < MERGED) return;
    meeting->kind = MEETING_PLANE;
    for (uint32_t i = 0; i < manifold.count; i++) {
        Vec half = manifold.normal * (manifold.gaps[i] / 2);
        face_nearest(corners, manifold.points[i] + half, meeting->shares);
        meeting->arm = rotate(pose.rot, manifold.points[i] - half) - centre;
        meeting->clear = meeting->gap = manifold.gaps[i] - meeting->margin;
        if (meeting->gap < 2 * meeting->margin) offer(approach, meeting, LOOSE);
    }
}

static bool is_crushed(const Soft *soft) {
    return is_jelly(soft->matter) && soft->matter->numbers.soft.strain + soft->pressure > 2 * LEAST_STIFFENING;
}

// A face has half the margin, so that it leaves to its points what they can bear.
static void meet_part(Approach *approach, Box box) {
    Group *group = approach->group;
    const Soft *soft = approach->common.soft;
    BORROW(Indices, faces, group->worker);
    surface_query(soft->matter, box, 0, faces);
    // Where it is crushed past what its pressure can hold, its inner points come to the surface.
    if (faces->count && is_crushed(soft))
        EACH_POINT (point, soft->matter) meet_point(approach, soft->first + point);
    ARRAY_EACH (place, *faces) {
        uint32_t points[DIM];
        EACH_AXIS (i) meet_point(approach, points[i] = soft->first + soft->matter->soft.faces.items[*place].points[i]);
        if (is_covered(approach, points)) continue;
        Meeting meeting = approach->common;
        meeting.count = DIM, meeting.margin /= 2;
        memcpy(meeting.points, points, sizeof points);
        bool flat = !approach->fixed && group->work->hindrances.items[meeting.hindrance].part.count > 1;
        if (offer(approach, &meeting, LOOSE) && flat && meeting.gap < 2 * meeting.margin) meet_flat(approach, &meeting);
    }
}

// One whose middle is beyond a wall is outside, and may come in.
static void meet_wall(Approach *approach) {
    Group *group = approach->group;
    const Soft *soft = approach->common.soft;
    const Motion *wall = motion_of(group->world, approach->body);
    Vec position = wall->position - group->origin;
    if (dot(box_centre(soft->matter->box) - wall->position, wall->inward) < -soft->matter->margin) return;
    Meeting *meeting = &approach->common;
    meeting->kind = MEETING_PLANE, meeting->normal = wall->inward;
    EACH_POINT (point, soft->matter) {
        uint32_t i = meeting->points[0] = soft->first + point;
        meeting->clear = meeting->gap =
            dot(group->bases[i] + group->befores[i] - position, wall->inward) - meeting->margin;
        if (!is_exempt(approach, i)) meeting_offer(group, meeting, approach->room, FIXED);
    }
}

// Sets what the rules say of a part, and notes it. False where it is not solid.
static bool admit(Approach *approach, uint32_t id, const Hindrance *hindrance) {
    const World *world = approach->group->world;
    const Matter *matter = approach->common.soft->matter;
    uint32_t body = approach->body;
    ShapeMember member = body < FIRST_BODY ? (ShapeMember){0} : part_material(world, body, id);
    Terms terms = matter_part_terms(world, matter, body, &member);
    if (terms.relation != RELATION_SOLID) return false;
    approach->common.friction = terms.friction, approach->common.firm = (uint8_t)terms.firm;
    approach->common.hindrance = approach->group->work->hindrances.count;
    ARRAY_PUSH(approach->group->work->hindrances) = *hindrance;
    approach->fixed = !approach->group->work->proxies.items[approach->common.proxy].yields || terms.firm & FIRM_B;
    bool one_way = flags_of(world, body) & ONE_WAY || hindrance->part.one_way;
    approach->side = one_way ? one_way_side(world, body, body) : ZERO_VEC;
    return true;
}

// The tree's boxes move with the group's pace, so a part's must move against that.
static void meet_body(Approach *approach, Vec shift) {
    Group *group = approach->group;
    Proxy *proxy = group->work->proxies.items + approach->common.proxy;
    const Soft *soft = approach->common.soft;
    float span = (float)(group->due - group->now), reach = body_of(group->world, proxy->body)->reach;
    approach->travel = proxy->pace.linear * span;
    Vec travel = approach->travel - group->pace * span;
    float room = approach->room - soft->skin / 2 + least(spin_length(proxy->pace.angular) * span, 2) * reach;
    PlacedShape placed = body_shape(group->world, proxy->body), own = placed;
    placed.pose = proxy_pose(group, proxy, false), own.pose = NO_POSE;
    placed.pose.position += shift;
    Box box = box_grow(box_sweep(soft->box, -travel), room);
    if (!box_overlaps(box, box_around(proxy->centre + proxy->before.linear + shift, vec_all(proxy->size)))) return;
    BORROW(Indices, ids, group->worker);
    shape_parts_in(&placed, box, ids);
    Vec belt = rotate(placed.pose.rot, extras_of(group->world, proxy->body)->surface_velocity) * group->substep;
    uint32_t loose = group->work->meetings[LOOSE].count, fixed = group->work->meetings[FIXED].count;
    approach->gap = 0;
    ARRAY_EACH (id, *ids) {
        Part part = shape_part(&placed, *id);
        if (admit(approach, *id, &(Hindrance){shape_part(&own, *id), shift, belt}))
            meet_part(approach, box_grow(box_sweep(part_box(&part), travel), room));
    }
    if (approach->gap < -2 * soft->matter->margin && tangle_with_body(group, soft, proxy, &placed, approach->gap))
        group->work->meetings[LOOSE].count = loose, group->work->meetings[FIXED].count = fixed;
}

void search_bodies(Group *group, Soft *soft, float room) {
    World *world = group->world;
    Indices *found = &group->work->found;
    Box box = box_grow(box_sweep(soft->box, group->pace * (float)(group->due - group->now)), room);
    box = box_shift(box, group->origin);
    broad_query(world, box, found);
    broad_add_walls(world, box, found);
    sort_indices(found->items, found->count);
    // A proxy that yields may be far from where its body is thought to go.
    ARRAY_EACH (body, *found)
        if (matter_terms(world, soft->matter, *body, 0).relation == RELATION_SOLID || flags_of(world, *body) & RARE)
            proxy_of(group, *body);
    for (uint32_t place = 0; place < group->work->proxies.count; place++) {
        Proxy *proxy = group->work->proxies.items + place;
        Vec shift = ZERO_VEC;
        proxy->mark = proxy->before, proxy->pace = velocity_add(proxy->stride, proxy->drift, 1);
        Approach approach = {group,
                             {.shares = {1},
                              .margin = soft->matter->margin,
                              .proxy = place,
                              .soft = soft,
                              .count = 1,
                              .kind = MEETING_PART},
                             .room = room,
                             .body = proxy->body};
        if (proxy->body >= FIRST_BODY) {
            EACH_SHIFT (shift, world, &box, proxy->body, group->step->seconds) meet_body(&approach, shift);
        } else if (flags_of(world, proxy->body) & WALL && admit(&approach, 0, &(Hindrance){0})) {
            meet_wall(&approach);
        }
    }
}
