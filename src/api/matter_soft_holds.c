// Pins, the hand, and finding a soft body by a ray or a point.
#include "api/matter.h"
#include "api/optional.h"
#include "api/queries.h"
#include "collision/wake.h"
#include "game/character.h"
#include "shapes/placed_shape.h"
#include "soft/meeting.h"

// The hand takes the points within this many spacings of the nearest: its ring of neighbours.
#define HAND_REACH 1.5f

static uint32_t nearest_point(const Matter *matter, Vec near) {
    uint32_t nearest = NONE;
    float best = __builtin_inff();
    EACH_POINT (point, matter) {
        float distance = length_squared(matter_load(matter->position, point) - near);
        if (distance < best) best = distance, nearest = point;
    }
    return nearest;
}

// Drops the pins that have this name or this body, or whose points are marked.
static void drop_pins(World *world, Matter *matter, uint32_t name, uint32_t body, const uint8_t *marked) {
    SoftPins *pins = &matter->soft.pins;
    uint32_t kept = 0;
    ARRAY_EACH (pin, *pins) {
        if (!(marked ? marked[pin->point] : body ? pin->body == body : pin->name == name))
            pins->items[kept++] = *pin;
        else if (pin->body != NONE)
            sleep_wake(world, pin->body);
    }
    if (kept < pins->count) matter_edited(world, matter);
    pins->count = kept;
}

void matters_forget(World *world, uint32_t body) {
    if (!world->matters) return;
    EACH_MATTER (matter, world) {
        if (matter->kind != CAROM_MATTER_SOFT) continue;
        drop_pins(world, matter, 0, body, NULL);
        ARRAY_EACH (lag, matter->soft.lags)
            if (lag->body == body) lag->body = 0;
    }
}

void carom_soft_unpin(World *world, uint32_t id, uint32_t name) {
    Matter *matter = soft_find(world, id);
    if (matter) drop_pins(world, matter, name, 0, NULL);
}

void carom_soft_pin_at(World *world, uint32_t id, uint32_t point, const float *at, uint32_t body, uint32_t name) {
    Matter *matter = soft_find(world, id);
    uint32_t slot = slot_of_index(world, body);
    if (!matter || point >= matter->alive.count || (slot == NONE && body != CAROM_NO_BODY)) return;
    if (vec_any(~(vec_absolute(vec_load(at)) <= 4 * (float)CAROM_MAX_COORDINATE))) return;
    SoftPin *pin = memset(ARRAY_EXTEND(matter->soft.pins, 1), 0, sizeof *pin);
    pin->at = vec_load(at), pin->point = point, pin->body = slot, pin->name = name;
    matter_stir(matter, matter->box);
}

uint32_t carom_soft_pin(World *world, uint32_t id, const float *near, uint32_t body, uint32_t name) {
    Matter *matter = soft_find(world, id);
    uint32_t slot = slot_of_index(world, body), count = 0;
    if (!matter || (slot == NONE && body != CAROM_NO_BODY)) return 0;
    BORROW(Bytes, marked, host_worker());
    memset(ARRAY_EXTEND(*marked, matter->alive.count), 0, matter->alive.count);
    uint32_t nearest = near ? nearest_point(matter, vec_load(near)) : NONE;
    // Points on the shape's surface count as within it.
    float touch = TOUCH_GAP * matter->numbers.soft.spacing;
    Box box = box_grow(query_probe_box(), touch);
    EACH_POINT (point, matter) {
        Vec at = matter_load(matter->position, point);
        PlacedShape ball = {
            {precise_round(precise_add(precise_of(at), query_probe.position, -1)), NO_ROT}, NULL, touch};
        count += marked->items[point] =
            near ? point == nearest : box_contains(box, (Box){at, at}) && shape_overlaps(&query_probe.placement, &ball);
    }
    ARRAY_RESERVE(matter->soft.pins, matter->soft.pins.count + count);
    drop_pins(world, matter, 0, 0, marked->items);
    Pose pose = slot == NONE ? NO_POSE : body_shape(world, slot).pose;
    EACH_POINT (point, matter) {
        Vec at = pose_unapply(pose, matter_load(matter->position, point));
        if (marked->items[point]) carom_soft_pin_at(world, id, point, (const float *)&at, body, name);
    }
    return count;
}

void carom_soft_drag(World *world, uint32_t id, const float *point) {
    Matter *matter = soft_find(world, id);
    if (!matter || (point ? vec_any(~(vec_absolute(vec_load(point)) <= FAR)) : !matter->soft.grip.count)) return;
    SoftPins *grip = &matter->soft.grip;
    Vec hand = matter->numbers.soft.hand = point ? vec_load(point) : ZERO_VEC;
    uint32_t nearest = point && !grip->count ? nearest_point(matter, hand) : NONE;
    const Vec *rest = matter->soft.rest.items;
    EACH_POINT (i, matter) {
        if (nearest == NONE || length(rest[i] - rest[nearest]) > HAND_REACH * matter->numbers.soft.spacing) continue;
        SoftPin *pin = memset(ARRAY_EXTEND(*grip, 1), 0, sizeof *pin);
        pin->at = matter_load(matter->position, i) - hand, pin->point = i, pin->body = NONE;
    }
    if (!point) grip->count = 0;
    matter_stir(matter, matter->box);
}

uint32_t carom_soft_under(const World *world, uint32_t body) {
    uint32_t slot = slot_of_index(world, body);
    const Stance *stance = slot == NONE ? NULL : stance_of(world, slot);
    return stance && soft_find(world, stance->cushion) ? stance->cushion : CAROM_NO_MATTER;
}

// The corners of one in a list of faces or cells, from a point.
static void corners_of(const Matter *matter, const uint32_t *points, uint32_t count, Vec from, Vec *corners) {
    for (uint32_t i = 0; i < count; i++) corners[i] = matter_load(matter->position, points[i]) - from;
}

// A ray enters a jelly or a balloon from outside alone, as it does a body.
uint32_t carom_soft_raycast(World *world, const double *ray, const CaromFilter *filter) {
    Vec from = precise_round(*(const Precise *)ray), move = precise_round(*(const Precise *)(ray + DIM)) - from;
    query_results.count = 0;
    if (!world->matters) return 0;
    EACH_MATTER (matter, world) {
        if (matter->kind != CAROM_MATTER_SOFT || !box_overlaps(matter->box, box_sweep((Box){from, from}, move)))
            continue;
        Hit first = {.fraction = FAR};
        ARRAY_EACH (face, matter->soft.faces) {
            Vec corners[DIM];
            float shares[DIM];
            corners_of(matter, face->points, DIM, from, corners);
            Vec normal = face_normal(corners, (uint32_t[]){0, 1, 2});
            if (is_cloth(matter) && dot(normal, move) > 0) normal = -normal;
            float fraction = dot(normal, corners[0]) / dot(normal, move);
            if (!(dot(normal, move) < 0 && fraction >= 0 && fraction <= least(first.fraction, 1))) continue;
            Vec point = move * fraction;
            float blur = TOLERANCE * matter->margin + 8 * FLT_EPSILON * length(point);
            if (length(face_nearest(corners, point, shares) - point) <= blur)
                first = (Hit){from + point, unit_or(normal, ZERO_VEC), fraction};
        }
        if (first.fraction > 1 || !matter_accepts(world, filter, matter)) continue;
        CaromHit *hit = query_add_hit(matter->id + FIRST_BODY);
        hit->fraction = first.fraction;
        EACH_AXIS (axis) hit->point[axis] = first.point[axis], hit->normal[axis] = first.normal[axis];
    }
    return query_results.count / sizeof(CaromHit);
}

#if DIM == 2
// A cloth covers what is within a spacing of a point. A solid covers what its outline winds about.
uint32_t carom_soft_at(const World *world, const float *point) {
    uint32_t found = CAROM_NO_MATTER;
    Vec at = vec_load(point), ends[DIM];
    if (!world->matters) return found;
    EACH_MATTER (matter, world) {
        if (matter->kind != CAROM_MATTER_SOFT) continue;
        bool inside = false, near = false;
        ARRAY_EACH (face, matter->soft.faces) {
            corners_of(matter, face->points, DIM, at, ends);
            near |= least(length(ends[0]), length(ends[1])) < matter->numbers.soft.spacing;
            inside ^= face_crosses_x(ends);
        }
        if (is_cloth(matter) ? near : inside) found = matter->id;
    }
    return found;
}
#endif
