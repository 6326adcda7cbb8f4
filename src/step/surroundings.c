// Brings each body's surroundings to bear on it, at their times in a step.
#include "step/surroundings.h"
#include "collision/broad.h"
#include "collision/wake.h"
#include "model/ambient.h"
#include "model/path.h"

void surroundings_begin(Step *step) {
    const Bytes *quiet = &step->world->broad.quiet;
    for (uint32_t body = FIRST_BODY; body < slot_count(step->world); body++) {
        if (body / QUIET_BLOCK < quiet->count && quiet->items[body / QUIET_BLOCK])
            body |= QUIET_BLOCK - 1;
        else if (is_awake_dynamic(flags_of(step->world, body)))
            ambient_open(step, body);
    }
}

void surroundings_wake(Step *step, Worker *worker) {
    World *world = step->world;
    BORROW(Indices, found, worker);
    EACH_ZONE(zone, world) {
        const Motion *motion = motion_of(world, zone);
        if (vec_is_zero(motion->velocity) && spin_is_zero(motion->spin)) continue;
        broad_query_resting(world, world->lasting.boxes.items[zone], found);
        if (world->settings.wraps) broad_add_images(world, world->lasting.boxes.items[zone], false, found);
        ARRAY_EACH (body, *found) sleep_wake_in_step(step, *body);
    }
}

void surroundings_note_solved(Step *step) {
    ARRAY_EACH (ambient, step->ambients) ambient->solved = flags_of(step->world, ambient->body) & DETOURED;
}

// After an impact, the resistance that a path was aimed with is that of a velocity which the body no longer has.
void surroundings_end(Step *step) {
    ARRAY_EACH (ambient, step->ambients) {
        const Motion *motion = motion_of(step->world, ambient->body);
        if (ambient->solved || motion->holds) continue;
        float left = step->seconds - motion->time;
        Velocity now = body_velocity(step, ambient->body, motion->time), push = ambient->push;
        if (!(motion->flags & DETOURED)) push.linear = motion->acceleration - ambient->foreseen.linear;
        Velocity end = {ambient_resist(ambient, now, push, left).linear,
                        ambient_resist(ambient, now, push, step->seconds / 2).angular};
        path_detour(step, ambient->body,
                    (Velocity){motion->velocity + motion->acceleration * (left / 2), motion->spin});
        detour_of(step, ambient->body)->velocity = end;
    }
}
