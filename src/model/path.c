// Turning along a path, and detours from it.
#include "model/path.h"

void path_turn(World *world, uint32_t body, Spin turn) {
    Vec centre = body_of(world, body)->centre, before = vec_is_zero(centre) ? centre : body_offset(world, body);
    body_turn(world, body, turn);
    if (!vec_is_zero(centre)) motion_of(world, body)->position += before - body_offset(world, body);
    marks_add(motion_of(world, body), TURNED);
    if (body >= world->lasting.lodgings.count) return;
    // A sum that has overflowed would never leave its box again.
    float turned = lodging_of(world, body)->turned + spin_length(turn) * body_of(world, body)->reach;
    lodging_of(world, body)->turned = least((float)CAROM_MAX_MASS, turned);
}

Box path_turning_box(const World *world, uint32_t body, float seconds) {
    const Motion *motion = motion_of(world, body);
    PlacedShape placement = body_shape(world, body);
    float reach = body_of(world, body)->reach, swing = spin_length(motion->spin) * seconds * reach;
    Box box = shape_box(&placement);
    if (swing > 0) {
        Box round = box_around(body_centre(world, body), vec_all(reach));
        box = box_grow(box, swing);
        box = (Box){vec_most(box.low, round.low), vec_least(box.high, round.high)};
    }
    return box_grow(box, (is_dynamic_line(world, body) ? CONTACT_MARGIN + LINE_SKIN : CONTACT_MARGIN) * motion->scale);
}

void path_coast(World *world, uint32_t index, float seconds) {
    Motion *motion = motion_of(world, index);
    if (motion->flags & DAMPED) {
        motion->velocity *= decay(body_of(world, index)->damping * seconds);
        motion->spin *= decay(body_of(world, index)->spin_damping * seconds);
    }
    if (!(motion->flags & (BALL | JOINTED))) body_precess(world, index, seconds);
}

void path_detour(Step *step, uint32_t body, Velocity path) {
    Motion *motion = motion_of(step->world, body);
    if (!(motion->flags & DETOURED)) {
        ARRAY_PUSH(step->detours) = (Detour){{motion->velocity, motion->spin}, motion->acceleration, body};
        body_of(step->world, body)->detour = step->detours.count - 1;
    }
    marks_add(motion, DETOURED | CUSTOM_ACCELERATION);
    motion->velocity = path.linear;
    motion->spin = path.angular;
    motion->acceleration = ZERO_VEC;
    motion->version++;
}

Velocity body_velocity(const Step *step, uint32_t body, float time) {
    const Motion *motion = motion_of(step->world, body);
    if (motion->flags & DETOURED) return detour_of(step, body)->velocity;
    return (Velocity){path_velocity(motion, time), motion->spin};
}

Vec body_acceleration(const Step *step, uint32_t body) {
    const World *world = step->world;
    const Motion *motion = motion_of(world, body);
    if (motion->flags & DETOURED && !vec_is_zero(detour_of(step, body)->acceleration)) {
        return detour_of(step, body)->acceleration;
    }
    if (!vec_is_zero(motion->acceleration) || !(motion->flags & DYNAMIC)) return motion->acceleration;
    return body_gravity(world, body) * body_of(world, body)->gravity_scale;
}

float body_vigour(const World *world, uint32_t body, Velocity velocity, Rot rot) {
    if (spin_is_zero(velocity.angular)) return length_squared(velocity.linear);
    Inertia inverse = inertia_scale(body_of(world, body)->inverse_inertia, 1 / motion_of(world, body)->inverse_mass);
    Spin spin = unrotate_spin(rot, velocity.angular);
    return length_squared(velocity.linear) + spin_dot(spin, inertia_apply(inertia_invert(inverse), spin));
}
