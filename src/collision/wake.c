// Wakes islands, by the ring that runs through each.
#include "collision/wake.h"
#include "collision/broad.h"
#include "model/ambient.h"
#include "model/path.h"

// Returns the next of its ring.
static uint32_t wake_one(World *world, uint32_t body) {
    Motion *motion = motion_of(world, body);
    status_set(motion, AWAKE | DROWSY, AWAKE);
    world->settings.sleepers--;
    world->replan = true;
    broad_place(world, body);
    return body_of(world, body)->next_asleep;
}

static void join_step(Step *step, uint32_t body) {
    World *world = step->world;
    Motion *motion = motion_of(world, body);
    ARRAY_PUSH(step->awake) = body;
    status_add(motion, ACTIVE);
    if (step->phase == PHASE_PLAN) motion->acceleration = body_fall(world, body);
    if (world->settings.ambient) ambient_wake(step, body);
    if (step->phase == PHASE_PLAN) {
        world->lasting.boxes.items[body] = EMPTY_BOX; // It has no pairs yet, so any path leaves its box.
        ARRAY_PUSH(step->rerouted) = body;
        return;
    }
    // The solver has run without it, so what rests on anything stays where it is until the next step.
    motion->time = step->now;
    marks_add(motion, CUSTOM_ACCELERATION | (motion->flags & SUPPORTED ? PRESSED : 0));
    if (motion->flags & (SUPPORTED | JOINTED)) {
        path_detour(step, body, (Velocity){0});
        motion->version--; // Its path is still the one that its impacts were found for.
    }
}

void sleep_wake_in_step(Step *step, uint32_t body) {
    World *world = step->world;
    status_clear(motion_of(world, body), DROWSY);
    for (uint32_t next; is_asleep(flags_of(world, body)); body = next) {
        next = wake_one(world, body);
        join_step(step, body);
    }
}

void sleep_wake(World *world, uint32_t body) {
    ASSERT(!world->stepping);
    status_clear(motion_of(world, body), DROWSY);
    for (uint32_t next; is_asleep(flags_of(world, body)); body = next) {
        next = wake_one(world, body);
        motion_of(world, body)->acceleration = body_fall(world, body);
    }
}

void sleep_wake_within(World *world, Worker *worker, Box box) {
    if (world->stir) world->stir(world, &box);
    if (!world->settings.sleepers) return;
    BORROW(Indices, found, worker);
    broad_query_resting(world, box, found);
    if (world->settings.wraps) broad_add_images(world, box, false, found);
    ARRAY_EACH (body, *found) sleep_wake(world, *body);
}

void sleep_wake_all(World *world) {
    if (world->stir) world->stir(world, NULL);
    for (uint32_t body = FIRST_BODY; body < slot_count(world); body++) sleep_wake(world, body);
}

void sleep_disturb(World *world, Worker *worker, uint32_t body) {
    const Motion *motion = motion_of(world, body);
    if (motion->flags & DYNAMIC) sleep_wake(world, body);
    if (motion->flags & WALL)
        sleep_wake_all(world);
    else if ((world->settings.sleepers || world->stir) &&
             (!(motion->flags & DYNAMIC) || extras_is_zone(extras_of(world, body))))
        sleep_wake_within(world, worker, path_box(world, body, motion, 0));
}

void body_placed(World *world, Worker *worker, uint32_t body) {
    Motion *motion = motion_of(world, body);
    if (!(motion->flags & MOVED)) ARRAY_PUSH(world->lasting.moved) = body;
    status_add(motion, MOVED);
    broad_note_awake(&world->broad, body);
    bool nothing_follows = world->broad.stale && motion->flags & AWAKE && !world->broad.resting.count;
    if (nothing_follows) return;
    broad_place(world, body);
    sleep_disturb(world, worker, body);
}
