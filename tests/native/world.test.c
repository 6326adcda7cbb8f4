// Worlds through the C interface alone. It runs from the project's root.
#include "carom_joints.h"
#include "carom_particles.h"
#include "carom_soft.h"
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

static uint32_t add_with(CaromWorld *world, const CaromOptions *options) {
    float state[CAROM_STATE_FLOATS] = {[VX - 1] = DIM == 3};
    return carom_add(world, state, options, (float[]){CAROM_SHAPE_BALL, 10}, 2);
}

static void an_option_given_when_adding_is_as_one_set_later(void) {
    for (uint32_t option = 0; option < CAROM_OPTION_COUNT + CAROM_VECTOR_COUNT; option++) {
        CaromWorld *early = carom_world_create(), *late = carom_world_create();
        CaromOptions options = carom_default_options();
        uint32_t body = add_with(late, &options);
        if (option < CAROM_OPTION_COUNT) {
            float value = options.numbers[option] == 1 ? 2 : fminf(1, (float)carom_option_limit(option, true));
            carom_set_option(late, body, option, options.numbers[option] = value);
            CHECK(add_with(early, &options) == body && carom_get_option(early, body, option) == value);
        } else {
            const float vector[3] = {1, 2, 3};
            float read[DIM];
            CaromVector which = option - CAROM_OPTION_COUNT;
            carom_set_vector(late, body, which, options.vectors[which] = vector);
            CHECK(add_with(early, &options) == body && carom_get_vector(early, body, which, read) && read[X] == 1);
        }
        CHECK(carom_checksum(early) == carom_checksum(late));
        carom_world_destroy(early), carom_world_destroy(late);
    }
}

static void a_bad_option_refuses_the_body(void) {
    CaromWorld *world = carom_world_create();
    for (uint32_t option = 0; option < CAROM_OPTION_COUNT + CAROM_VECTOR_COUNT; option++) {
        CaromOptions options = carom_default_options();
        const float vector[DIM] = {NAN};
        if (option < CAROM_OPTION_COUNT)
            options.numbers[option] = NAN;
        else
            options.vectors[option - CAROM_OPTION_COUNT] = vector;
        CHECK(add_with(world, &options) == CAROM_NO_BODY);
    }
    CHECK(carom_stat(world, CAROM_STAT_SLOTS) == 0);
    carom_world_destroy(world);
}

static void the_default_joint_of_each_type_is_taken(void) {
    CaromWorld *world = carom_world_create();
    uint32_t a = add_ball(world, 0, 0), b = add_ball(world, 50, 0);
    float numbers[CAROM_JOINT_FLOATS];
    for (uint32_t type = 0; type <= CAROM_JOINT_PULLEY; type++) {
        carom_default_joint(type, numbers);
        const float *stored = carom_joint(world, carom_join(world, a, b, numbers, 0));
        for (int i = 0; i < CAROM_JOINT_FLOATS; i++) CHECK(stored && stored[i] == numbers[i]);
    }
    carom_default_joint(CAROM_JOINT_PULLEY + 1, numbers);
    CHECK(carom_join(world, a, b, numbers, 0) == CAROM_NO_JOINT);
    carom_world_destroy(world);
}

// A ball that bounces off the second of a compound's two balls, which has the tag 7. Gives the number of events.
static uint32_t bounce_off_a_part(CaromWorld *world) {
#if CAROM_DIM == 2
#define AT(x) x, 0, 0
#else
#define AT(x) x, 0, 0, 0, 0, 0, 1
#endif
    const float recipe[] = {
        CAROM_SHAPE_COMPOUND, 2, AT(-20), CAROM_SHAPE_BALL, 10, AT(20), CAROM_SHAPE_MATERIAL, -1, -1, 1, -1, 7,
        CAROM_SHAPE_BALL,     10};
    CaromOptions options = carom_default_options();
    carom_add(world, (float[CAROM_STATE_FLOATS]){[VX - 1] = DIM == 3}, &options, recipe,
              sizeof recipe / sizeof *recipe);
    add_ball(world, 82.5f, -100);
    return carom_step(world, 1, 1. / 60);
}

static void only_the_kinds_that_are_heard_are_made_each_with_its_parts(void) {
    CaromWorld *world = carom_world_create();
    CHECK(bounce_off_a_part(world) == 0);
    carom_world_destroy(world);
    const CaromEventKind kinds[] = {CAROM_EVENT_BEGIN, CAROM_EVENT_HIT, CAROM_EVENT_PART_BEGIN, CAROM_EVENT_PART_END};
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
        world = carom_world_create();
        carom_listen(world, 1u << kinds[i]);
        CHECK(bounce_off_a_part(world) == 1);
        const CaromEvent *event = carom_events(world);
        CHECK(event->kind == kinds[i] && event->a == 0 && event->b == 1);
        CHECK(event->part_a == 1 && event->tag_a == 7 && event->part_b == -1 && event->tag_b == 0);
        carom_world_destroy(world);
    }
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

static void check_golden(const CaromWorld *world, const char *scene) {
    char golden[1024] = {0}, line[64];
    FILE *file = fopen("tests/golden/checksums.json", "r");
    CHECK(file && fread(golden, 1, sizeof golden - 1, file) && !fclose(file));
    snprintf(line, sizeof line, "\"%s %dD\": \"%016llx\"", scene, DIM, (unsigned long long)carom_checksum(world));
    CHECK(strstr(golden, line));
}

static void a_pile_has_the_checksum_that_it_has_as_wasm(void) {
    CaromWorld *world = make_bin();
    run(world, 100);
    void *snapshot = malloc(carom_snapshot_size(world));
    carom_snapshot(world, snapshot);
    run(world, 10);
    carom_restore(world, snapshot);
    run(world, 500);
    check_golden(world, "bin");
    free(snapshot);
    carom_world_destroy(world);
}

static void probe_ball(double x, double y, float radius) {
    memcpy(carom_slate() + CAROM_SLATE_A, (double[7]){x, y, DIM - 2, [6] = 1}, VX * sizeof(double));
    carom_probe((float[]){CAROM_SHAPE_BALL, radius}, 2);
}

// The scene `dish` of tests/golden/matter.js.
static void so_have_a_jelly_and_water(void) {
    CaromWorld *world = carom_world_create();
    float bounds[4 * DIM] = {[DIM + X] = 4, [DIM + Y] = 6};
    if (DIM == 3) bounds[DIM + Z] = 2;
    for (int i = 2 * DIM; i < 4 * DIM; i++) bounds[i] = CAROM_EDGE_SOLID;
    carom_set_gravity(world, (float[DIM]){[Y] = -10});
    carom_set_bounds(world, bounds);
    add(world, (float[CAROM_STATE_FLOATS]){1, 3, DIM - 2}, (float[]){CAROM_SHAPE_BALL, 0.5f});
    const float jelly[CAROM_SOFT_FLOATS] = {[CAROM_SOFT_SPACING] = 0.5f,
                                            [CAROM_SOFT_DENSITY] = 1,
                                            [CAROM_SOFT_FRICTION] = 0.5f,
                                            [CAROM_SOFT_FREQUENCY] = 5,
                                            [CAROM_SOFT_DAMPING_RATIO] = 0.3f};
    probe_ball(2.5, 4, 0.75f);
    CHECK(carom_soft_fill(world, jelly) > 0);
    probe_ball(2, 1, 1);
    CHECK(carom_particles_fill(world, carom_particles_add(world, 0.25f, 1, 0, 0), (float[DIM]){0}) > 0);
    run(world, 90);
    check_golden(world, "dish");
    carom_world_destroy(world);
}

int main(void) {
    equal_balls_swap_velocities_and_say_when();
    an_option_given_when_adding_is_as_one_set_later();
    a_bad_option_refuses_the_body();
    the_default_joint_of_each_type_is_taken();
    only_the_kinds_that_are_heard_are_made_each_with_its_parts();
    bad_calls_and_faults_change_nothing();
    a_pile_has_the_checksum_that_it_has_as_wasm();
    so_have_a_jelly_and_water();
    return 0;
}
