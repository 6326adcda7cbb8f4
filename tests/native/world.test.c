// Worlds through the C interface alone. It runs from the project's root.
#include "carom.h"
#include "check.h"
#include <math.h>
#include <setjmp.h>
#include <stdlib.h>
#include <string.h>

enum { DIM = CAROM_DIM, X = 0, Y, Z, VX = DIM == 2 ? 3 : 7, LAST_SPIN = CAROM_STATE_FLOATS - 1 };

static uint32_t add(CaromWorld *world, float *state, const float *recipe) {
    if (DIM == 3) state[VX - 1] = 1;
    CaromOptions options = carom_default_options();
    return carom_add(world, state, &options, recipe, recipe[0] == CAROM_SHAPE_BALL ? 2 : 1 + DIM);
}

static uint32_t add_ball(CaromWorld *world, float x, float vx) {
    return add(world, (float[CAROM_STATE_FLOATS]){[X] = x, [VX] = vx}, (float[]){CAROM_SHAPE_BALL, 10});
}

static void run(CaromWorld *world, int steps) {
    while (steps--) carom_step(world, 1. / 60, 1. / 60), carom_release(world);
}

static void equal_balls_swap_velocities_and_say_when(void) {
    CaromWorld *world = carom_world_create();
    uint32_t a = add_ball(world, 0, 100), b = add_ball(world, 62.5f, 0);
    carom_set_option(world, a, CAROM_OPTION_RESTITUTION, 1);
    carom_listen(world, 1 << CAROM_EVENT_BEGIN | 1 << CAROM_EVENT_END);
    CHECK(carom_step(world, 1, 1. / 60) == 2);
    const CaromEvent *events = carom_events(world);
    CHECK(events[0].kind == CAROM_EVENT_BEGIN && events[1].kind == CAROM_EVENT_END);
    CHECK(fabsf(events[0].time - 0.425f) < 1e-4f && fabsf(events[0].speed - 100) < 1e-3f);
    CHECK(fabsf(carom_column(world, VX)[a]) < 1e-3f && fabsf(carom_column(world, VX)[b] - 100) < 1e-3f);
    carom_world_destroy(world);
}

static jmp_buf escape;
static void leave(CaromFault fault) { longjmp(escape, 1 + (int)fault); }

static void bad_calls_and_faults_change_nothing(void) {
    CaromWorld *world = carom_world_create();
    uint32_t ball = add_ball(world, 0, 0);
    uint64_t before = carom_checksum(world);
    CHECK(add_ball(world, NAN, 0) == CAROM_NO_BODY);
    carom_set_option(world, ball, CAROM_OPTION_MASS, -1);
    carom_remove(world, ball + 1);
    carom_step(world, INFINITY, 1. / 60);
    carom_on_fault(leave);
    switch (setjmp(escape)) {
    case 0: carom_reserve(world, CAROM_MAX_BODIES), CHECK(false); break;
    case 1 + CAROM_FAULT_BODIES: break;
    default: CHECK(false);
    }
    CHECK(carom_checksum(world) == before);
    carom_world_destroy(world);
}

// The scene `bin` of tests/golden/scenes.js.
static CaromWorld *make_bin(void) {
    CaromWorld *world = carom_world_create();
    float bounds[4 * DIM] = {[DIM + X] = 300, [DIM + Y] = 600};
    if (DIM == 3) bounds[DIM + Z] = 60;
    for (int i = 2 * DIM; i < 4 * DIM; i++) bounds[i] = CAROM_EDGE_SOLID;
    carom_set_gravity(world, (float[DIM]){[Y] = 1000});
    carom_set_bounds(world, bounds);
    for (int i = 0; i < 200; i++) {
        int row = i / 10;
        float state[CAROM_STATE_FLOATS] = {20 + 28 * (i % 10) + i % 3, 580 - 28 * row, DIM == 3 ? 20 + i % 20 : 0};
        state[LAST_SPIN] = (float)(i % 9 - 4);
        add(world, state, (float[]){CAROM_SHAPE_BOX, 12 + i % 7, 16, 14});
    }
    return world;
}

static void a_pile_has_the_checksum_that_it_has_as_wasm(void) {
    char golden[1024] = {0}, line[64];
    FILE *file = fopen("tests/golden/checksums.json", "r");
    CHECK(file && fread(golden, 1, sizeof golden - 1, file) && !fclose(file));
    CaromWorld *world = make_bin();
    run(world, 100);
    void *snapshot = malloc(carom_snapshot_size(world));
    carom_snapshot(world, snapshot);
    run(world, 10);
    carom_restore(world, snapshot);
    run(world, 500);
    snprintf(line, sizeof line, "\"bin %dD\": \"%016llx\"", DIM, (unsigned long long)carom_checksum(world));
    CHECK(strstr(golden, line));
    free(snapshot);
    carom_world_destroy(world);
}

int main(void) {
    equal_balls_swap_velocities_and_say_when();
    bad_calls_and_faults_change_nothing();
    a_pile_has_the_checksum_that_it_has_as_wasm();
    return 0;
}
