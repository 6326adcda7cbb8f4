// The fuzz target's calls for games: characters, cells, materials, ropes, vehicles and resuming.
// It is a part of fuzz.c, and uses that file's world.
#pragma once

#include "carom_vehicles.h"

static void play(void) {
    uint32_t body = any_index(), column = below(10), row = below(10), layer = below(5);
#if CAROM_DIM == 2
    if (below(2)) carom_set_tile(world, body, column, row, layer);
#else
    carom_set_voxel(world, body, column, row % 3, layer, !carom_voxel(world, body, column, row % 3, layer));
    carom_set_height(world, body, column, layer, carom_height(world, body, column, layer) + number(20));
#endif
    int32_t ground = carom_ground(world, body);
    CHECK(ground == CAROM_NO_BODY || (ground >= -CAROM_WALLS && ground < (int32_t)slots()));
    if (!carom_crushed(world, body)) carom_drop_through(world, body);
    carom_touches_part(world, body, any_index(), layer);
}

static void tune(void) {
    float vector[3];
    uint32_t body = any_index(), kind = below(8), which = below(CAROM_VECTOR_COUNT + 1);
    uint32_t option = CAROM_OPTION_ROLLING_FRICTION + below(CAROM_OPTION_COUNT - CAROM_OPTION_ROLLING_FRICTION);
    for (int i = 0; i < 3; i++)
        vector[i] = which == CAROM_VECTOR_INERTIA ? positive(1e5f) : number(kind < 2 ? 50 : 1e6f);
    switch (kind) {
    case 0:
    case 1:
        carom_set_vector(world, body, which, below(4) ? vector : NULL), carom_get_vector(world, body, which, vector);
        break;
    case 2: (which % 2 ? carom_apply_torque : carom_apply_spin_impulse)(world, body, vector); break;
    case 3: carom_spread_moves(world, positive(0.1f)), carom_wake(world, body); break;
    case 4: other_kinds = next_byte() << 2; break;
    default: carom_set_option(world, body, option, option_value(option));
    }
}

static void lay_rope(void) {
    double ends[2 * DIM];
    uint32_t a = any_index(), b = below(2) ? any_index() : CAROM_NO_BODY, links = below(5);
    CaromOptions options = carom_default_options();
    options.numbers[CAROM_OPTION_GROUP] = (float)carom_rope_group(world, 5 + below(4));
    for (int i = 0; i < 2 * DIM; i++) ends[i] = number(60);
    if (slots() + links < MOST_BODIES) carom_rope(world, a, b, ends, links, positive(5), &options);
}

static void drive(void) {
#if CAROM_DIM == 3
    enum { WHEELS = 4 };
    float car[CAROM_VEHICLE_FLOATS + WHEELS * CAROM_WHEEL_FLOATS] = {[CAROM_VEHICLE_FORWARD] = 1,
                                                                     [CAROM_VEHICLE_UP + 1] = -1};
    uint32_t body = any_index(), count = below(WHEELS + 1);
    car[CAROM_VEHICLE_WHEELS] = (float)count, car[CAROM_VEHICLE_STEER] = number(1);
    car[CAROM_VEHICLE_DRIVE] = number(500), car[CAROM_VEHICLE_BRAKE] = positive(100);
    for (float *wheel = car + CAROM_VEHICLE_FLOATS; count--; wheel += CAROM_WHEEL_FLOATS) {
        numbers(wheel + CAROM_WHEEL_AT, DIM, 40);
        for (int i = CAROM_WHEEL_RADIUS; i < CAROM_WHEEL_LIFT; i++)
            wheel[i] = i < CAROM_WHEEL_FREQUENCY ? size() : i < CAROM_WHEEL_STEERS ? positive(3) : (float)below(2);
    }
    if (!carom_set_vehicle(world, body, car)) carom_remove_vehicle(world, body);
    for (body = CAROM_NO_BODY; (body = carom_next_vehicle(world, body)) != CAROM_NO_BODY;)
        CHECK(carom_vehicle(world, body));
#endif
}

// A leased snapshot brings back the shapes that an edit has changed since.
static void lease(void) {
    uint64_t before = carom_checksum(world);
    uint32_t most_copied = below(2) * 200;
    allocations_left = 0;
    void *snapshot = malloc(carom_leased_size(world, most_copied));
    CaromLease *held = carom_leased_snapshot(world, most_copied, snapshot);
    play();
    carom_remove(world, any_index());
    carom_restore(world, snapshot);
    carom_end_lease(held);
    free(snapshot);
    CHECK(carom_checksum(world) == before);
}

// Gives a world its own memories back, mostly with a word changed. One that refuses them is replaced, as it must be.
static void resume(void) {
    static uint32_t words[1 << 16];
    allocations_left = 0;
    carom_vacant_joints(world), carom_rope_ties(world);
    uint32_t count = carom_memories(world), place = next_byte();
    if (!count || count > COUNT(words)) return;
    memcpy(words, carom_found(), count * sizeof *words);
    place = (place << 8 | next_byte()) % count;
    float strange = wild();
    uint32_t original = words[place];
    if (below(2))
        words[place] ^= 1u << below(32);
    else if (below(2))
        memcpy(&words[place], &strange, sizeof strange);
    touches.known = false;
    marred |= words[place] != original;
    if (carom_resume(world, words, count)) return;
    CHECK(marred);
    carom_world_destroy(world);
    world = carom_world_create();
}
