// Falling asleep.
#include "step/sleep.h"
#include "collision/broad.h"
#include "model/ambient.h"
#include "model/path.h"
#include "model/publish.h"

// A body is judged by the geometric mean of those that it lies among, so that a speck cannot keep a heap awake.
static float judged_scale(const Step *step, uint32_t body) {
    uint32_t member = islands_find(&step->islands, body);
    float own = motion_of(step->world, body)->scale;
    if (member == NONE) return own;
    const IslandSize *size = &step->islands.sizes.items[step->islands.members.items[member].island];
    return most(own, __builtin_bit_cast(float, (uint32_t)(size->scales / size->bodies)));
}

// Of the columns from `first` on, which are as the last step left them.
static Vec published(const World *world, int first, uint32_t body) {
    Vec before = ZERO_VEC;
    EACH_AXIS (axis) before[axis] = world->lasting.columns[first + axis].items[body];
    return before;
}

// Whether it hangs in water, where it comes to rest only by degrees.
static bool is_afloat(const Step *step, uint32_t body) {
    const Ambient *ambient = ambient_of(step, body);
    if (!ambient || ambient->share == 0) return false;
    return ambient->share < 1 - TOLERANCE || !(flags_of(step->world, body) & SUPPORTED);
}

// How many times as fast it moves as a still body may.
static float pace_of(const Step *step, uint32_t index) {
    const Motion *motion = motion_of(step->world, index);
    const Body *body = body_of(step->world, index);
    float fall = length(motion->acceleration), nominal = step->nominal;
    // Parting moves a body that has no speed.
    float speed =
        most(length(motion->velocity), length(motion->position - published(step->world, 0, index)) / step->seconds);
    float swing = spin_length(motion->spin) * (motion->flags & BALL ? motion->half[X] : body->reach);
    if (fall > 0 && !(motion->flags & (SUPPORTED | JOINTED)) && !ambient_of(step, index)) return FAR;
    float creep = least(STILL_TRAVEL * judged_scale(step, index) / nominal, STILL_FALL * fall * nominal);
    if (is_afloat(step, index)) creep = STILL_GLIDE * body_size(step->world, index) / (SLEEP_STEPS * nominal);
    creep = most(creep, 8 * FLT_EPSILON * motion->scale / nominal);
    float glide = fall > 0 ? 0 : STILL_GLIDE * motion->scale;
    return most(speed / most(creep, glide * body->damping), swing / most(creep, glide * body->spin_damping));
}

// What a step of stillness counts for. A slow start is not rest, and nor is any part of a slow swing.
static float credit_of(const Step *step, uint32_t index) {
    const Motion *motion = motion_of(step->world, index);
    Vec before = published(step->world, VELOCITY_COLUMN, index);
    // What floats gains, or loses to drag, as much of a fall as it is off its draught.
    bool afloat = is_afloat(step, index);
    if (afloat) before -= motion->velocity * least(ambient_find(step, index)->drag * step->seconds, 1);
    float unseen = (afloat ? TOUCH_GAP / 2 : STILL_GAIN) * length(motion->acceleration) * step->seconds;
    if (unseen == 0) return 1;
    if (afloat) return length(motion->velocity - before) > unseen ? -1 : 1;
    if (motion->flags & SUPPORTED) return length(motion->velocity) - length(before) > unseen ? 0 : 1;
    // A mechanism that lies on something sways unseen on its contacts' springs. There a swing must be able to pass the
    // pace of a still body within the wait.
    uint32_t member = islands_find(&step->islands, index);
    if (member != NONE && step->islands.sizes.items[step->islands.members.items[member].island].bonds)
        unseen *= STILL_FALL / (SLEEP_STEPS * STILL_GAIN);
    return length(motion->velocity - before) > unseen ? -1 : 1;
}

void sleep_watch(Step *step, uint32_t index) {
    Motion *motion = motion_of(step->world, index);
    Body *body = body_of(step->world, index);
    // A twitch costs it the steps in which a still body might go as far.
    float pace = pace_of(step, index),
          gained = (pace <= 1 ? credit_of(step, index) : -pace) * step->seconds / step->nominal;
    float steps = least(motion->flags & DROWSY ? body->still_steps : 0, SLEEP_STEPS) + gained;
    status_set(motion, DROWSY, steps > 0 ? DROWSY : 0);
    if (!(steps > 0)) return;
    body->still_steps = steps;
    if (steps >= SLEEP_STEPS) ARRAY_PUSH(step->drowsy) = index;
}

void sleep_rouse_riders(Step *step) {
    if (!step->islands.carriers) return;
    ARRAY_EACH (bond, step->islands.bonds) {
        const Member *a = &step->islands.members.items[bond->a], *b = &step->islands.members.items[bond->b];
        if (!bond->a || !bond->b || (a->inverse_mass > 0 && b->inverse_mass > 0)) continue;
        const Motion *carrier = motion_of(step->world, a->inverse_mass > 0 ? b->body : a->body);
        if (vec_is_zero(carrier->velocity) && spin_is_zero(carrier->spin)) continue;
        status_clear(motion_of(step->world, a->inverse_mass > 0 ? a->body : b->body), DROWSY);
    }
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
