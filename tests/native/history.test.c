// What a world keeps only to save work changes no bit. One world goes on, and its twin is moved by a snapshot into a
// new world now and then, or is given its own memories back. Both get the same random edits.
#include "busy_world.h"
#include "random.h"
#include <string.h>

enum { SEEDS = 6, STEPS = 200 };

static uint32_t any_label(void) { return pick(2) ? (uint32_t)pick(BUSY_BODIES) : CAROM_LABEL + 2 + (uint32_t)pick(3); }

static void place(CaromWorld *world, uint32_t body) {
    float state[CAROM_STATE_FLOATS];
    for (uint32_t i = 0; i < CAROM_STATE_FLOATS; i++) state[i] = carom_column(world, i)[body];
    state[pick(2) ? X : VX] += (float)uniform(-10, 10);
    carom_set_states(world, body, 1, state);
}

static void edit(CaromWorld *world) {
    static const CaromOption SWITCHES[] = {CAROM_OPTION_SENSOR,   CAROM_OPTION_DISABLED,
                                           CAROM_OPTION_FRICTION, CAROM_OPTION_RESTITUTION,
                                           CAROM_OPTION_DAMPING,  CAROM_OPTION_ROLLING_FRICTION};
    uint32_t body = (uint32_t)pick(BUSY_BODIES), other = (uint32_t)pick(BUSY_BODIES), label = any_label();
    const Recipe *recipe = &LOOSE[pick(sizeof LOOSE / sizeof *LOOSE)];
    CaromOption option = SWITCHES[pick(sizeof SWITCHES / sizeof *SWITCHES)];
    float numbers[CAROM_JOINT_FLOATS], push[DIM] = {(float)uniform(-1e4, 1e4), (float)uniform(-1e5, 0)};
    bool on = pick(3);
    carom_default_joint(CAROM_JOINT_DISTANCE, numbers);
    switch (pick(12)) {
    case 0: carom_remove(world, body); break;
    case 1: add_at(world, recipe, CAROM_TYPE_DYNAMIC, push[X] / 150, -80, body); break;
    case 2: carom_reshape(world, body, recipe->floats, recipe->count); break;
    case 3: carom_set_option(world, body, CAROM_OPTION_TYPE, on ? CAROM_TYPE_DYNAMIC : (float)pick(4)); break;
    case 4: carom_set_option(world, body, CAROM_OPTION_TAG, (float)(2 + pick(3))); break;
    case 5: carom_set_option(world, body, option, !on); break;
    case 6: carom_ignore(world, label, any_label(), on); break;
    case 7: carom_join(world, body, other, numbers, CAROM_PLACED_LENGTH); break;
    case 8: carom_unjoin(world, body % 8); break;
    case 9: carom_apply_impulse(world, body, push, NULL); break;
    case 10: place(world, body); break;
    default: carom_wake(world, body);
    }
}

static CaromWorld *move_to_new_world(CaromWorld *old) {
    CaromWorld *world = carom_world_create();
    void *snapshot = malloc(carom_snapshot_size(old));
    carom_snapshot(old, snapshot);
    carom_world_destroy(old);
    carom_restore(world, snapshot);
    free(snapshot);
    return world;
}

static void resume_in_place(CaromWorld *world) {
    uint32_t count = carom_memories(world), *words = malloc(count * sizeof *words);
    memcpy(words, carom_found(), count * sizeof *words);
    CHECK(carom_resume(world, words, count));
    free(words);
}

static void run_twins(uint32_t number) {
    CaromWorld *plain = carom_world_create(), *twin = carom_world_create();
    fill_busy_world(plain, number), fill_busy_world(twin, number);
    seed = number;
    for (int i = 0; i < STEPS; i++) {
        // Some worlds are seldom edited, so that they come to rest and their caches grow old.
        if (!pick(number % 2 ? 2 : 20)) {
            uint64_t before = seed;
            edit(plain), seed = before, edit(twin);
        }
        if (!pick(3)) twin = move_to_new_world(twin);
        if (!pick(6)) resume_in_place(twin);
        uint32_t events = carom_step(plain, 1. / 60, 1. / 60);
        CHECK(carom_step(twin, 1. / 60, 1. / 60) == events);
        CHECK(!events || !memcmp(carom_events(plain), carom_events(twin), events * sizeof(CaromEvent)));
        CHECK(carom_checksum(plain) == carom_checksum(twin));
        carom_release(plain), carom_release(twin);
    }
    carom_world_destroy(plain), carom_world_destroy(twin);
}

int main(int count, char **arguments) {
    uint32_t seeds = count > 1 ? (uint32_t)atoi(arguments[1]) : SEEDS; // NOLINT(cert-err34-c): 0 will do for a slip
    for (uint32_t number = 0; number < seeds; number++) run_twins(number);
    return 0;
}
