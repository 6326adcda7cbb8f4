// Applies forces and targets.
#include "step/drive.h"
#include "collision/broad.h"
#include "model/path.h"
#include "model/publish.h"
#include "model/traits.h"

static void aim(World *world, const Target *target, float remaining) {
    Motion *motion = motion_of(world, target->body);
    Vec centre = pose_apply(pose_load(target->pose), body_of(world, target->body)->centre);
    motion->velocity = (centre - body_centre(world, target->body)) / remaining;
    motion->spin = body_turn_to(world, target->body, target->pose + DIM) / remaining;
    if (!spin_is_zero(motion->spin)) traits_set(motion, UPRIGHT, 0);
}

void drive_begin(Step *step, float remaining) {
    World *world = step->world;
    ARRAY_EACH (force, world->lasting.forces) {
        Motion *motion = motion_of(world, force->body);
        if (!(motion->flags & DYNAMIC)) continue;
        motion->acceleration += force->force * motion->inverse_mass;
        // No more than would reach the speed limit in this step.
        motion->acceleration = vec_within(motion->acceleration, (float)CAROM_MAX_SPEED / step->seconds);
        marks_add(motion, CUSTOM_ACCELERATION);
        status_clear(motion, DROWSY);
    }
    ARRAY_EACH (target, world->lasting.targets) {
        if (flags_of(world, target->body) & KINEMATIC) aim(world, target, remaining);
    }
}

void drive_spin(Step *step) {
    World *world = step->world;
    ARRAY_EACH (force, world->lasting.forces) {
        Motion *motion = motion_of(world, force->body);
        if (spin_is_zero(force->torque) || (motion->flags & (DYNAMIC | AWAKE)) != (DYNAMIC | AWAKE)) continue;
        Spin more = inertia_apply(body_inverse_inertia(world, force->body), force->torque) * (step->seconds / 2);
        if (spin_length(motion->spin + more) <= (float)CAROM_MAX_SPIN) motion->spin += more;
        if (step->phase == PHASE_PLAN)
            ARRAY_PUSH(step->rerouted) = force->body;
        else
            publish_body(world, force->body);
    }
}

void drive_arrive(World *world) {
    ARRAY_EACH (target, world->lasting.targets) {
        uint32_t body = target->body;
        if (!(flags_of(world, body) & KINEMATIC)) continue;
        for (int i = 0; i < COLUMNS; i++) world->lasting.columns[i].items[body] = i < POSE_FLOATS ? target->pose[i] : 0;
        Pose pose = pose_load(target->pose);
        motion_of(world, body)->position = pose.position;
        body_of(world, body)->rot = pose.rot;
        body_load_velocity(world, body);
        broad_place(world, body);
    }
    world->lasting.targets.count = 0;
}
