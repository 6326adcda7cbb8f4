// Falling asleep.
#include "step/sleep.h"
#include "collision/broad.h"
#include "model/path.h"
#include "model/publish.h"

static bool is_still(const Step *step, uint32_t index) {
    const Motion *motion = motion_of(step->world, index);
    const Body *body = body_of(step->world, index);
    float speed = length(motion->velocity), fall = length(motion->acceleration), nominal = step->nominal;
    float swing = spin_length(motion->spin) * (motion->flags & BALL ? motion->half[X] : body->reach);
    if (fall > 0 && !(motion->flags & (SUPPORTED | JOINTED))) return false;
    float creep = least(STILL_SHARE * motion->scale / nominal, STILL_FALL * fall * nominal);
    creep = most(creep, 8 * FLT_EPSILON * motion->scale / nominal);
    float glide = fall > 0 ? 0 : STILL_GLIDE * motion->scale;
    return speed <= most(creep, glide * body->damping) && swing <= most(creep, glide * body->spin_damping);
}

void sleep_watch(Step *step, uint32_t index) {
    Motion *motion = motion_of(step->world, index);
    Body *body = body_of(step->world, index);
    if (!is_still(step, index)) {
        status_clear(motion, DROWSY);
        return;
    }
    // Time in which it gathers speed does not count, so a slow start is not taken for rest.
    Vec before = ZERO_VEC;
    EACH_AXIS (axis) before[axis] = step->world->lasting.columns[VELOCITY_COLUMN + axis].items[index];
    float gained = length(motion->velocity) - length(before);
    bool starting =
        gained > STILL_GAIN * length(motion->acceleration) * step->seconds && !vec_is_zero(motion->acceleration);
    body->still_steps =
        (motion->flags & DROWSY ? body->still_steps : 0) + (starting ? 0 : step->seconds / step->nominal);
    status_add(motion, DROWSY);
    if (body->still_steps >= SLEEP_STEPS) ARRAY_PUSH(step->drowsy) = index;
}

// Joins the ring of `sleeper`, which may be the body itself.
static void fall_asleep(World *world, uint32_t body, uint32_t sleeper) {
    Motion *motion = motion_of(world, body);
    status_clear(motion, AWAKE | ACTIVE | DROWSY | SETTLED);
    motion->velocity = motion->acceleration = ZERO_VEC;
    motion->spin = ZERO_SPIN;
    body_of(world, body)->next_asleep = body_of(world, sleeper)->next_asleep;
    body_of(world, sleeper)->next_asleep = body;
    world->settings.sleepers++;
    publish_body(world, body);
    broad_place(world, body);
}

STAGE void sleep_update(Step *step, Worker *worker) {
    // By island: its drowsy bodies, and the first to fall asleep.
    BORROW(Indices, counts, worker);
    BORROW(Indices, firsts, worker);
    if (!step->drowsy.count) return;
    const Islands *islands = &step->islands;
    ARRAY_RESERVE(*counts, islands->members.count);
    ARRAY_RESERVE(*firsts, islands->members.count);
    for (uint32_t i = 0; i < islands->members.count; i++) counts->items[i] = 0, firsts->items[i] = NONE;
    ARRAY_EACH (body, step->drowsy) {
        uint32_t member = islands_find(islands, *body);
        if (member != NONE) counts->items[islands->members.items[member].island]++;
    }
    ARRAY_EACH (body, step->drowsy) {
        uint32_t member = islands_find(islands, *body), sleeper = *body;
        if (member != NONE) {
            uint32_t island = islands->members.items[member].island;
            if (counts->items[island] < islands->sizes.items[island].bodies) continue;
            if (firsts->items[island] == NONE) firsts->items[island] = *body;
            sleeper = firsts->items[island];
        }
        fall_asleep(step->world, *body, sleeper);
    }
}
