// Finds the nearest place that is clear of all the fixed bodies together, or for a height field the one straight above.
#include "step/unearth.h"
#include "base/sort.h"
#include "collision/broad.h"
#include "collision/pair_sweep.h"
#include "collision/wake.h"
#include "geometry/part_cast.h"
#include "model/gravity.h"
#include "model/material.h"
#include "shapes/shape_cast.h"
#include "shapes/shape_pair.h"

enum { LOOSE = DYNAMIC | CHARACTER | CROWD, FIXED = STATIC | KINEMATIC, WAYS = DIM == 2 ? 9 : 27 };

// Each ring of places that is tried lies this many times as far off as the last, so the way out is at most that much
// longer than the shortest in those directions.
#define WIDENING 1.25f

typedef struct Digger {
    Step *step;
    Worker *worker;
    uint32_t body;
    bool gridded; // kinematic bodies count too, which takes a fresh grid
    float tolerance;
    uint32_t ground; // the last that was found in the way
    Separation way;  // out of that part of it
} Digger;

// In an order that does not depend on when the grid was made.
static void list_within(Step *step, Worker *worker, Box box, Indices *found) {
    broad_refresh(step, worker);
    broad_query(step->world, box, found);
    sort_indices(found->items, found->count);
}

// Whether something fixed is in the way of one of the body's parts. A point is in the way of solids only, and on their
// seams too.
static bool is_blocked(Digger *digger, uint32_t own, const Part *part, bool point) {
    BORROW(Indices, found, digger->worker);
    BORROW(Indices, ids, digger->worker);
    World *world = digger->step->world;
    Box box = box_grow(part_box(part), digger->tolerance);
    if (digger->gridded)
        list_within(digger->step, digger->worker, box, found);
    else
        broad_query_resting(world, box, found);
    if (world->settings.wraps && !digger->gridded) broad_add_images(world, box, false, found);
    ARRAY_EACH (ground, *found) {
        if (!(flags_of(world, *ground) & FIXED) || flags_of(world, *ground) & ONE_WAY) continue;
        Vec shift = ZERO_VEC;
        EACH_SHIFT (shift, world, &box, *ground, 0) {
            PlacedShape placement = body_shape(world, *ground);
            placement.pose.position += shift;
            ids->count = 0;
            shape_parts_in(&placement, box, ids);
            ARRAY_EACH (id, *ids) {
                Part piece = shape_part(&placement, *id);
                if (piece.one_way || (point && part_is_thin(&piece)) ||
                    !part_is_solid(world, digger->body, own, *ground, *id))
                    continue;
                digger->ground = *ground, digger->way = part_separation(&piece, part);
                if (digger->way.gap < (point ? digger->tolerance : -digger->tolerance)) return true;
            }
        }
    }
    return false;
}

static bool is_clear(Digger *digger, Vec move) {
    const World *world = digger->step->world;
    PlacedShape placement = body_shape(world, digger->body);
    bool bounded = box_contains(world->settings.solid, box_around(placement.pose.position, ZERO_VEC));
    placement.pose.position += move;
    if (bounded && !box_contains(world->settings.solid, box_grow(shape_box(&placement), -digger->tolerance)))
        return false;
    for (uint32_t id = 0; id < shape_part_count(placement.shape); id++) {
        Part part = shape_part(&placement, id);
        if (is_blocked(digger, id, &part, false)) return false;
    }
    return true;
}

// Whether the middle of a part lies in the ground, and contacts would not bring it out. They do from one convex body.
static bool is_buried(Digger *digger) {
    const World *world = digger->step->world;
    PlacedShape placement = body_shape(world, digger->body);
    for (uint32_t id = 0; id < shape_part_count(placement.shape); id++) {
        Part part = shape_part(&placement, id), middle = ball_part(part.pose, 0);
        if (part_is_thin(&part)) continue;
        Vec sum = ZERO_VEC;
        for (uint32_t i = 0; i < part.count; i++) sum += part_point(&part, i);
        middle.pose.position = pose_apply(part.pose, sum / (float)part.count);
        if (!is_blocked(digger, id, &middle, true)) continue;
        if (body_of(world, digger->ground)->many_parts) return true;
        // What is placed again and again, or finds its own way, may be meant to be crushed.
        if (body_of(world, digger->body)->stepped || !is_blocked(digger, id, &part, false)) continue;
        if (!is_clear(digger, digger->way.normal * -digger->way.gap)) return true;
    }
    return false;
}

static void move_by(Step *step, Worker *worker, uint32_t body, Vec move) {
    Motion *motion = motion_of(step->world, body);
    motion->position = vec_within(motion->position + move, (float)CAROM_MAX_COORDINATE);
    body_placed(step->world, worker, body);
}

// Straight up comes first, and so wins a tie. The rest lead to the sides and corners of a square or cube.
static Vec way_numbered(const World *world, uint32_t body, int number) {
    Vec way = world_up(world);
    for (int axis = 0, rest = number - 1; number && axis < DIM; axis++, rest /= 3) way[axis] = (float)(rest % 3 - 1);
    return unit_or(way * free_axes(extras_of(world, body)->fixed_moves), ZERO_VEC);
}

static void dig_out(Step *step, Worker *worker, uint32_t body, bool gridded) {
    const Motion *motion = motion_of(step->world, body);
    Digger digger = {step, worker, body, gridded, .tolerance = pair_tolerance(motion, motion)};
    if (!(motion->flags & LOOSE) || motion->flags & SENSOR || !is_buried(&digger)) return;
    digger.gridded = true;
    for (float near = 0, far = motion->scale; near < CAROM_MAX_COORDINATE; near = far, far *= WIDENING) {
        Vec best = ZERO_VEC;
        float shortest = FAR;
        for (int number = 0; number <= WAYS; number++) {
            Vec way = way_numbered(step->world, body, number);
            float low = near, high = least(far, shortest - 2 * digger.tolerance);
            if (vec_is_zero(way) || !is_clear(&digger, way * high)) continue;
            while (high - low > most(digger.tolerance, 4 * FLT_EPSILON * high))
                *(is_clear(&digger, way * ((low + high) / 2)) ? &high : &low) = (low + high) / 2;
            shortest = high, best = way * high;
        }
        if (shortest == FAR) continue;
        move_by(step, worker, body, best);
        return;
    }
}

// A height field's own up, and how far above a point its top is.
static float height_to_top(const PlacedShape *field, Vec point, Vec *up) {
    *up = rotate(field->pose.rot, vec_axis(Y, 1));
    return field->shape->box.high[Y] - dot(*up, point - field->pose.position);
}

static void stop_at_touch(Walk *walk) {
    Hit hit;
    if (part_sweep(&walk->parts[A], walk->move, &walk->parts[B], walk->limit, &hit)) walk->limit = hit.fraction;
}

// How far a shape must rise to lie on a height field, as found by letting it down from above.
static float rise_onto(const PlacedShape *field, PlacedShape shape, Vec *up) {
    float drop = height_to_top(field, shape.pose.position, up) + (1 + CONTACT_MARGIN) * shape_radius(&shape);
    if (drop <= 0) return 0;
    shape.pose.position += *up * drop;
    ShapePair shapes = shape_pair_of(&shape, field, *up * -drop);
    Walk walk = {&shapes, stop_at_touch, .move = *up * -drop, .limit = 1};
    shape_pair_walk(&walk);
    return drop * (1 - walk.limit);
}

static void lift(Step *step, Worker *worker, uint32_t body, uint32_t ground) {
    const World *world = step->world;
    PlacedShape field = body_shape(world, ground), shape = body_shape(world, body), solids = shape;
    if (shape.shape) shape_keep_solids(&solids, body_of(world, body)->sensor);
    Vec up;
    float rise = rise_onto(&field, solids, &up);
    ARRAY_EACH (vehicle, world->lasting.vehicles) {
        // Its springs see to any less than would take a wheel past its stop.
        for (uint32_t i = 0; vehicle->body == body && i < (uint32_t)vehicle->count; i++) {
            const Wheel *wheel = &vehicle->wheels[i];
            Vec stop = vec_load(wheel->at) + unit_or(vec_load(vehicle->up), ZERO_VEC) * wheel->travel;
            rise =
                most(rise, rise_onto(&field, (PlacedShape){{pose_apply(shape.pose, stop), NO_ROT}, NULL, wheel->radius},
                                     &up));
        }
    }
    if (rise > TOUCH_GAP * motion_of(world, body)->scale)
        move_by(step, worker, body, up * rise * free_axes(extras_of(world, body)->fixed_moves));
}

// What lies under a height field, or beside it or in a hole, is there by right.
static bool lies_over(const World *world, uint32_t body, uint32_t ground) {
    PlacedShape field = body_shape(world, ground);
    Vec up, centre = body_centre(world, body);
    float drop = field.shape->box.high[Y] - field.shape->box.low[Y] - height_to_top(&field, centre, &up);
    Hit hit;
    uint32_t part;
    return drop > 0 && shape_raycast(&field, centre, up * (-2 * drop), 1, &hit, &part);
}

static void note(World *world, uint32_t ground, uint32_t body) {
    Keys *noted = &world->lasting.overtaken;
    uint64_t pair = pair_of(ground, body);
    if (!(flags_of(world, body) & LOOSE) || keys_have(noted, pair)) return;
    if (is_height_field(world, ground) && !lies_over(world, body, ground)) return;
    uint32_t place = keys_place(noted, pair);
    ARRAY_EXTEND(*noted, 1);
    memmove(noted->items + place + 1, noted->items + place, (noted->count - 1 - place) * sizeof pair);
    noted->items[place] = pair;
}

void unearth_note(Step *step, Worker *worker, uint32_t ground, Box box) {
    World *world = step->world;
    BORROW(Indices, found, worker);
    list_within(step, worker, box, found);
    ARRAY_EACH (body, *found) note(world, ground, *body);
    if (DIM == 2) return;
    ARRAY_EACH (vehicle, world->lasting.vehicles) {
        uint32_t body = (uint32_t)vehicle->body;
        if (!box_overlaps(box, box_around(motion_of(world, body)->position, vec_all(vehicle_reach(vehicle))))) continue;
        sleep_wake(world, body);
        note(world, ground, body);
    }
}

// For a ground that has just been put where it is. A body that has been placed too has its own turn at what is static.
static void dig_out_of(Step *step, Worker *worker, uint32_t ground) {
    World *world = step->world;
    BORROW(Indices, found, worker);
    if (is_height_field(world, ground)) return;
    list_within(step, worker, path_box(world, ground, motion_of(world, ground), 0), found);
    ARRAY_EACH (body, *found) {
        if (!(flags_of(world, *body) & MOVED && flags_of(world, ground) & STATIC)) dig_out(step, worker, *body, true);
    }
}

void unearth_all(Step *step, Worker *worker) {
    World *world = step->world;
    if (world->broad.torn) broad_mend_resting(world);
    for (uint32_t i = 0, count = world->lasting.moved.count; i < count; i++) {
        uint32_t body = world->lasting.moved.items[i], flags = flags_of(world, body);
        bool arrives = flags & STATIC || (flags & KINEMATIC && !body_of(world, body)->stepped);
        if (flags & LOOSE && world->broad.resting.count) dig_out(step, worker, body, false);
        if (arrives && body_of(world, body)->many_parts) dig_out_of(step, worker, body);
    }
    ARRAY_EACH (pair, world->lasting.overtaken) {
        bool first = flags_of(world, key_high(*pair)) & LOOSE;
        uint32_t body = first ? key_high(*pair) : key_low(*pair), ground = first ? key_low(*pair) : key_high(*pair);
        uint32_t flags = flags_of(world, body), other = flags_of(world, ground);
        if (!(flags & LOOSE) || !(other & FIXED) || (flags | other) & SENSOR || filter_ignores(world, body, ground))
            continue;
        if (is_height_field(world, ground))
            lift(step, worker, body, ground);
        else
            dig_out(step, worker, body, true);
    }
    world->lasting.overtaken.count = 0;
}
