// Reads the motion of bodies, and passes loads to dynamic ones.
#include "game/load.h"
#include "model/material.h"
#include "model/path.h"
#include "model/wrap.h"

bool yields_to(const World *world, uint32_t body, uint32_t rider) {
    uint32_t flags = flags_of(world, body);
    return flags & DYNAMIC &&
           !(terms_may_apply(world, flags, flags_of(world, rider)) && terms_of(world, body, rider).firm == FIRM_A);
}

Pose pose_after(const World *world, uint32_t body, float seconds) {
    const Motion *motion = motion_of(world, body);
    Pose pose = {motion->position + motion->velocity * seconds, body_of(world, body)->rot};
    if (spin_is_zero(motion->spin)) return pose;
    pose.rot = rot_compose(rot_from_spin(motion->spin * seconds), pose.rot);
    pose.position += body_offset(world, body) - rotate(pose.rot, body_of(world, body)->centre);
    return pose;
}

Vec pose_shift(Pose from, Pose to, Vec point) {
    Vec arm = pose_unapply(from, point);
    return (to.position - from.position) + (rotate(to.rot, arm) - rotate(from.rot, arm));
}

Rot rot_between(Vec from, Vec to) {
    Spin across = cross(from, to);
#if DIM == 2
    return rot_from_spin(arc_tangent(across, dot(from, to)));
#else
    return rot_from_spin(unit_or(across, perpendicular(from)) * arc_tangent(length(across), dot(from, to)));
#endif
}

Vec point_velocity(const World *world, uint32_t body, Vec point) {
    const Motion *motion = motion_of(world, body);
    return motion->velocity + spin_cross(motion->spin, body_arm(world, body, point));
}

Vec belt_velocity(const World *world, uint32_t body, Vec normal) {
    Vec belt = body_belt(world, body);
    return belt - normal * dot(belt, normal);
}

Vec surface_velocity(const World *world, uint32_t body, Vec point, Vec normal) {
    return point_velocity(world, body, point) + belt_velocity(world, body, normal);
}

void load_apply(Step *step, uint32_t body, Vec impulse, Spin moment) {
    Motion *motion = motion_of(step->world, body);
    Vec gain =
        motion->acceleration * step->seconds + impulse * body_free_axes(step->world, body) * motion->inverse_mass;
    Spin spin = motion->spin + inertia_apply(body_inverse_inertia(step->world, body), moment);
    if (!(length(gain) <= (float)CAROM_MAX_SPEED && spin_length(spin) <= (float)CAROM_MAX_SPIN)) return;
    motion->acceleration = gain / step->seconds;
    motion->spin = spin;
    marks_add(motion, CUSTOM_ACCELERATION);
    ARRAY_PUSH(step->rerouted) = body;
}
