// Buoyancy, and what drag and ground friction leave of a velocity.
#include "model/ambient.h"
#include "model/material.h"
#include "model/path.h"
#include "model/wrap.h"
#include "shapes/immersion.h"
#include "shapes/piece.h"

// Sensor parts take up no room, and the convex piece of a solid only as much as it stands for.
static void immerse(Immersion *immersion, const World *world, uint32_t body, Rot rot) {
    PlacedShape placement = body_shape(world, body);
    placement.pose = (Pose){-rotate(rot, body_of(world, body)->centre), rot};
    for (uint32_t id = 0; id < shape_part_count(placement.shape); id++) {
        Part part = shape_part(&placement, id);
        float whole = immersion->whole, under = immersion->under;
        Vec moment = immersion->moment;
        if (!part_material(world, body, id).sensor) immersion_add(immersion, &part);
        float hollow = DIM == 3 && placement.shape ? shape_pieces(placement.shape)[id].hollow : 0;
        immersion->whole -= (immersion->whole - whole) * hollow;
        immersion->under -= (immersion->under - under) * hollow;
        immersion->moment -= (immersion->moment - moment) * hollow;
    }
}

// The waters that are heeded where they overlap another at one body. It is as many as meet at a corner in space.
enum { MOST_COVERS = 8 };

// Readies an immersion, and gives the water as it lies about the body. False where the body is dry of it.
static bool reach_water(const Step *step, uint32_t zone, Vec shift, uint32_t body, Immersion *immersion, Part *pool) {
    const World *world = step->world;
    float size = body_size(world, body);
    Vec offset;
    if (!extras_has(extras_of(world, zone), CAROM_VECTOR_FLOW) ||
        !zone_reaches(world, zone, shift, body, step->seconds / 2, size, &offset))
        return false;
    PlacedShape placement = body_shape(world, zone);
    placement.pose.position = -offset;
    *pool = shape_part(&placement, 0);
    *immersion = (Immersion){*pool, .origin = pose_unapply(pool->pose, ZERO_VEC)};
    immersion->water.pose = NO_POSE;
    return immersion_begin(immersion, size);
}

static void find_covers(const Step *step, uint32_t zone, const Part *pool, uint32_t body, Immersion *immersion) {
    const World *world = step->world;
    EACH_ZONE(other, world) {
        if (immersion->covers == MOST_COVERS || !water_covers(world, other, zone)) continue;
        Immersion *cover = immersion + immersion->covers + 1;
        Part part;
        if (!reach_water(step, other, wrap_between(world, other, body), body, cover, &part)) continue;
        cover->turn = rot_compose(rot_inverse(part.pose.rot), pool->pose.rot);
        immersion->covers += part_separation(pool, &part).gap < -TOLERANCE * body_size(world, body);
    }
}

static void buoy(const Step *step, Ambient *ambient, uint32_t zone, Vec shift, Vec weight) {
    const World *world = step->world;
    const Extras *water = extras_of(world, zone);
    uint32_t body = ambient->body;
    Motion *motion = motion_of(world, body);
    float half = step->seconds / 2;
    Immersion waters[1 + MOST_COVERS], *immersion = waters;
    Part pool;
    if (!reach_water(step, zone, shift, body, immersion, &pool)) return;
    find_covers(step, zone, &pool, body, immersion);
    Rot frame = pool.pose.rot;
    immersion->up = unrotate(frame, unit_or(-weight, world_up(world)));
    Rot rot = rot_compose(rot_from_spin(motion->spin * half), body_of(world, body)->rot);
    immerse(immersion, world, body, rot_compose(rot_inverse(frame), rot));
    if (!(immersion->under > 0)) return;
    float share = immersion->under / immersion->whole, drag = water->water_drag * share;
    Vec lift = vec_within(weight * (-water->water_density * immersion->under * motion->inverse_mass),
                          (float)CAROM_MAX_SPEED / step->seconds);
    motion->acceleration += lift * body_free_axes(world, body);
    // Pressure on a ball points at its centre.
    if (!(motion->flags & BALL))
        ambient->torque += cross(rotate(frame, immersion->moment), weight * -water->water_density);
    if (share < 1 - TOLERANCE) drag += bobbing_drag(length(lift), immersion->high - immersion->low, step->seconds);
    ambient->current += (water->flow + motion_of(world, zone)->velocity) * body_free_axes(world, body) * drag;
    ambient->drag += drag;
    ambient->share += share;
}

// Water as wide as bounds that wrap meets itself. Any wider and its images would overlap, so only the nearest counts.
static void buoy_by_images(const Step *step, Ambient *ambient, uint32_t zone, Vec weight) {
    const World *world = step->world;
    PlacedShape pool = body_shape(world, zone);
    Box box = path_box(world, ambient->body, motion_of(world, ambient->body), step->seconds);
    Vec period = world->settings.period, shift = wrap_between(world, zone, ambient->body);
    if (vec_any((box_half(shape_box(&pool)) * 2 > period * (1 + TOUCH_GAP)) & (period > ZERO_VEC)))
        buoy(step, ambient, zone, shift, weight);
    else
        EACH_SHIFT (shift, world, &box, zone, step->seconds) buoy(step, ambient, zone, shift, weight);
}

static void add(Step *step, const Ambient *ambient) {
    if (ambient->share + ambient->friction == 0) return;
    ARRAY_RESERVE(step->ambient_places, slot_count(step->world));
    step->ambient_places.items[ambient->body] = step->ambients.count;
    ARRAY_PUSH(step->ambients) = *ambient;
}

static Ambient dry(const World *world, uint32_t body) {
    float friction = extras_of(world, body)->ground_friction;
    return (Ambient){.friction = friction, .spin_friction = friction / body_size(world, body), .body = body};
}

void ambient_open(Step *step, uint32_t body) {
    const World *world = step->world;
    Ambient ambient = dry(world, body);
    Vec weight = gravity_after(world, body, step->seconds / 2) * body_of(world, body)->gravity_scale;
    motion_of(world, body)->acceleration = weight * body_free_axes(world, body);
    EACH_ZONE(zone, world) {
        if (world->settings.wraps && flags_of(world, zone) & LIVE)
            buoy_by_images(step, &ambient, zone, weight);
        else
            buoy(step, &ambient, zone, ZERO_VEC, weight);
    }
    add(step, &ambient);
}

Ambient *ambient_find(const Step *step, uint32_t body) {
    uint32_t place = body < step->ambient_places.capacity ? step->ambient_places.items[body] : NONE;
    return place < step->ambients.count && step->ambients.items[place].body == body ? &step->ambients.items[place]
                                                                                    : NULL;
}

// The share of a speed that friction leaves.
static float left_of(float speed, float loss) { return speed > loss ? 1 - loss / speed : 0; }

Velocity ambient_resist(const Ambient *ambient, Velocity velocity, Velocity push, float seconds) {
    // Under a drag c, a steady acceleration adds as much as in (1 - e^-ct) / c with none.
    float drag = ambient->drag, amount = drag * seconds;
    float time = square(amount) < TOLERANCE ? seconds / (1 + amount / 2) : (1 - decay(amount)) / drag;
    Vec linear = velocity.linear + (push.linear + ambient->current - velocity.linear * drag) * time;
    Spin spin = velocity.angular + (push.angular - velocity.angular * drag) * time;
    return (Velocity){linear * left_of(length(linear), ambient->friction * seconds),
                      spin * left_of(spin_length(spin), ambient->spin_friction * seconds)};
}

// Gives a path the acceleration that leads to the right velocity at the end of the step.
static void bend_path(Step *step, Ambient *ambient, Vec push) {
    Motion *motion = motion_of(step->world, ambient->body);
    float left = step->seconds - motion->time;
    Velocity end = ambient_resist(ambient, (Velocity){.linear = motion->velocity}, (Velocity){.linear = push}, left);
    motion->acceleration = (end.linear - motion->velocity) / left;
    ambient->foreseen.linear = motion->acceleration - push;
}

void ambient_follow_impact(Step *step, uint32_t body) {
    Ambient *ambient = ambient_of(step, body);
    Motion *motion = motion_of(step->world, body);
    if (!ambient || motion->flags & DETOURED || motion->time >= step->seconds * (1 - TOLERANCE)) return;
    bend_path(step, ambient, motion->acceleration - ambient->foreseen.linear);
    marks_add(motion, CUSTOM_ACCELERATION);
}

// A path cannot gather spin, so it gets half of that now and half as the step ends.
void ambient_aim(Step *step, Ambient *ambient) {
    Motion *motion = motion_of(step->world, ambient->body);
    Velocity now = {motion->velocity, motion->spin};
    Spin turning = inertia_apply(body_inverse_inertia(step->world, ambient->body), ambient->torque);
    ambient->push = (Velocity){motion->acceleration, spin_length(turning) < FAR ? turning : ZERO_SPIN};
    bend_path(step, ambient, ambient->push.linear);
    motion->spin = ambient_resist(ambient, now, ambient->push, step->seconds / 2).angular;
    ambient->foreseen.angular = motion->spin - now.angular;
    marks_add(motion, CUSTOM_ACCELERATION);
}

void ambient_wake(Step *step, uint32_t body) {
    if (step->phase == PHASE_PLAN) {
        ambient_open(step, body);
        if (ambient_of(step, body)) ambient_aim(step, ambient_find(step, body));
        return;
    }
    Ambient ambient = dry(step->world, body);
    add(step, &ambient);
}
