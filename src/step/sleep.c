// Waking, and falling asleep.
#include "step/sleep.h"
#include "collision/broad.h"
#include "model/path.h"
#include "model/publish.h"
#include "solver/solver.h"

static void wake_one(World *world, uint32_t body) {
    Motion *motion = motion_of(world, body);
    motion->flags = (motion->flags | AWAKE) & ~DROWSY;
    world->settings.sleepers--;
    world->scratch.dormant_runs.count = 0;
    if (!world->step.running || world->step.now < 0) motion->acceleration = body_fall(world, body);
    broad_place(world, body);
    if (!world->step.running) return;
    ARRAY_PUSH(world->scratch.awake) = body;
    motion->flags |= ACTIVE;
    if (world->step.now < 0) {
        world->lasting.boxes.items[body] = EMPTY_BOX; // It has no pairs yet, so any path leaves its box.
        ARRAY_PUSH(world->scratch.rerouted) = body;
        return;
    }
    // The solver has run without it, so what rests on anything stays where it is until the next step.
    motion->time = world->step.now;
    motion->flags |= CUSTOM_ACCELERATION | (motion->flags & SUPPORTED ? PRESSED : 0);
    if (motion->flags & (SUPPORTED | JOINTED)) {
        path_detour(world, body, (Velocity){0});
        motion->version--; // Its path is still the one that its impacts were found for.
    }
}

void sleep_wake(World *world, uint32_t body) {
    motion_of(world, body)->flags &= ~DROWSY;
    while (is_asleep(flags_of(world, body))) {
        uint32_t next = body_of(world, body)->next_asleep;
        wake_one(world, body);
        body = next;
    }
}

void sleep_wake_within(World *world, Box box) {
    static Indices found;
    if (!world->settings.sleepers) return;
    broad_query_resting(world, box, &found);
    ARRAY_EACH (body, found) sleep_wake(world, *body);
}

void sleep_wake_all(World *world) {
    for (uint32_t body = FIRST_BODY; body < slot_count(world); body++) sleep_wake(world, body);
}

void sleep_disturb(World *world, uint32_t body) {
    const Motion *motion = motion_of(world, body);
    if (motion->flags & WALL)
        sleep_wake_all(world);
    else if (motion->flags & DYNAMIC)
        sleep_wake(world, body);
    else if (world->settings.sleepers)
        sleep_wake_within(world, path_box(world, body, motion, 0));
}

static bool is_still(const World *world, uint32_t index) {
    const Motion *motion = motion_of(world, index);
    const Body *body = body_of(world, index);
    float speed = length(motion->velocity), fall = length(motion->acceleration), nominal = world->step.nominal;
    float swing = spin_length(motion->spin) * (motion->flags & BALL ? motion->half[X] : body->reach);
    if (fall > 0 && !(motion->flags & (SUPPORTED | JOINTED))) return false;
    float creep = least(STILL_SHARE * motion->scale / nominal, STILL_FALL * fall * nominal);
    creep = most(creep, 8 * FLT_EPSILON * motion->scale / nominal);
    float glide = fall > 0 ? 0 : STILL_GLIDE * motion->scale;
    return speed <= most(creep, glide * body->damping) && swing <= most(creep, glide * body->spin_damping);
}

void sleep_watch(World *world, uint32_t index) {
    Motion *motion = motion_of(world, index);
    Body *body = body_of(world, index);
    if (!is_still(world, index)) {
        motion->flags &= ~DROWSY;
        return;
    }
    body->still_steps = (motion->flags & DROWSY ? body->still_steps : 0) + world->step.seconds / world->step.nominal;
    motion->flags |= DROWSY;
    if (body->still_steps >= SLEEP_STEPS) ARRAY_PUSH(world->scratch.drowsy) = index;
}

// Joins the ring of `sleeper`, which may be the body itself.
static void fall_asleep(World *world, uint32_t body, uint32_t sleeper) {
    Motion *motion = motion_of(world, body);
    motion->flags &= ~(AWAKE | ACTIVE | DROWSY | SETTLED);
    motion->velocity = motion->acceleration = ZERO_VEC;
    motion->spin = ZERO_SPIN;
    body_of(world, body)->next_asleep = body_of(world, sleeper)->next_asleep;
    body_of(world, sleeper)->next_asleep = body;
    world->settings.sleepers++;
    publish_body(world, body);
    broad_place(world, body);
}

STAGE void sleep_update(World *world) {
    static Indices counts, firsts; // by island: its drowsy bodies, and the first to fall asleep
    if (!world->scratch.drowsy.count) return;
    const Islands *islands = solver_islands();
    ARRAY_RESERVE(counts, islands->members.count);
    ARRAY_RESERVE(firsts, islands->members.count);
    for (uint32_t i = 0; i < islands->members.count; i++) counts.items[i] = 0, firsts.items[i] = NONE;
    ARRAY_EACH (body, world->scratch.drowsy) {
        uint32_t member = islands_find(islands, *body);
        if (member != NONE) counts.items[islands->members.items[member].island]++;
    }
    ARRAY_EACH (body, world->scratch.drowsy) {
        uint32_t member = islands_find(islands, *body), sleeper = *body;
        if (member != NONE) {
            uint32_t island = islands->members.items[member].island;
            if (counts.items[island] < islands->sizes.items[island]) continue;
            if (firsts.items[island] == NONE) firsts.items[island] = *body;
            sleeper = firsts.items[island];
        }
        fall_asleep(world, *body, sleeper);
    }
}
