// Steers each kinematic body straight to its target.
#include "step/targets.h"
#include "collision/broad.h"
#include "model/path.h"
#include "model/publish.h"
#include "model/traits.h"
#include "model/wrap.h"

typedef ARRAY(Target) Targets;

void targets_sort(World *world, Worker *worker) {
    BORROW(Keys, order, worker);
    BORROW(Targets, kept, worker);
    const Target *targets = world->lasting.targets.items;
    for (uint32_t i = 0; i < world->lasting.targets.count; i++) ARRAY_PUSH(*order) = key_of(targets[i].body, i);
    if (!order->count) return;
    sort_keys_by_high(order->items, order->count, worker);
    ARRAY_EACH (key, *order) {
        const Target *target = &targets[key_low(*key)];
        const Motion *motion = motion_of(world, target->body);
        bool steered = motion->flags & MOVED || !vec_is_zero(motion->velocity) || !spin_is_zero(motion->spin);
        bool last = key + 1 == key_end || key_high(key[1]) != target->body;
        if (last && motion->flags & KINEMATIC && !(target->begun && steered)) ARRAY_PUSH(*kept) = *target;
    }
    world->lasting.targets.count = kept->count;
    if (kept->count) memcpy(world->lasting.targets.items, kept->items, kept->count * sizeof *targets);
}

void targets_prepare(World *world, Worker *worker, float seconds) {
    targets_sort(world, worker);
    // A move that would have only an instant left arrives in this step.
    ARRAY_EACH (target, world->lasting.targets)
        target->seconds = target->seconds > seconds * (1 + INSTANT) ? target->seconds - seconds : 0;
}

// Its origin goes straight there, so for this step that is what it turns about.
static void aim(World *world, Target *target, float remaining) {
    remaining += target->seconds;
    Motion *motion = motion_of(world, target->body);
    Body *body = body_of(world, target->body);
    vec_store(target->centre, body->centre), target->reach = body->reach;
    body->reach += length(body->centre), body->centre = ZERO_VEC;
    vec_store(target->pose, vec_load(target->pose) - wrap_laps(world, vec_load(target->pose) - motion->position));
    motion->velocity = (vec_load(target->pose) - motion->position) / remaining;
    motion->spin = body_turn_to(world, target->body, target->pose + DIM) / remaining;
    if (!spin_is_zero(motion->spin)) traits_set(motion, UPRIGHT, 0);
}

void targets_begin(World *world, float remaining) {
    ARRAY_EACH (target, world->lasting.targets) {
        if (flags_of(world, target->body) & KINEMATIC) aim(world, target, remaining);
    }
}

void targets_end(World *world) {
    ARRAY_EACH (target, world->lasting.targets) {
        Body *body = body_of(world, target->body);
        if (target->reach > 0) body->centre = vec_load(target->centre), body->reach = target->reach;
        vec_store(target->centre, ZERO_VEC), target->reach = 0;
    }
}

void targets_arrive(World *world) {
    uint32_t kept = 0;
    ARRAY_EACH (target, world->lasting.targets) {
        uint32_t body = target->body;
        bool due = target->seconds == 0;
        for (int i = due ? 0 : POSE_FLOATS; i < COLUMNS; i++)
            world->lasting.columns[i].items[body] = i < POSE_FLOATS ? target->pose[i] : 0;
        if (due) {
            Pose pose = pose_load(target->pose);
            motion_of(world, body)->position = pose.position;
            body_of(world, body)->rot = pose.rot;
        }
        body_load_velocity(world, body);
        broad_place(world, body);
        target->begun = true;
        if (!due) world->lasting.targets.items[kept++] = *target;
    }
    world->lasting.targets.count = kept;
}
