// A small world that takes every stage of the step: piles, bounces, sensors, joints, seams and characters.
#pragma once

#include "carom_joints.h"
#include "check.h"
#include <math.h>

enum { DIM = CAROM_DIM, X = 0, Y, VX = DIM == 2 ? 3 : 7, BUSY_BODIES = 42 };

typedef struct Recipe {
    uint32_t count;
    float floats[40];
} Recipe;

#define RECIPE(...)                                                                                                    \
    {                                                                                                                  \
        sizeof((float[]){__VA_ARGS__}) / sizeof(float), { __VA_ARGS__ }                                                \
    }

// clang-format off
#if CAROM_DIM == 2
static const Recipe LOOSE[] = {
    RECIPE(CAROM_SHAPE_BALL, 9),
    RECIPE(CAROM_SHAPE_BOX, 20, 14),
    RECIPE(CAROM_SHAPE_CAPSULE, 5, -7, 0, 7, 0),
    RECIPE(CAROM_SHAPE_POLYTOPE, 6, -9, -9, 0, -9, 0, 0, 9, 0, 9, 9, -9, 9),
    RECIPE(CAROM_SHAPE_COMPOUND, 2, 0, 0, 0, CAROM_SHAPE_BOX, 22, 4, 8, 5, 0, CAROM_SHAPE_BALL, 4),
    RECIPE(CAROM_SHAPE_ELLIPSE, 22, 12),
};
static const Recipe GROUND = RECIPE(CAROM_SHAPE_CHAIN, 0, 4, -90, -10, -30, 10, 30, 10, 90, -10);
#else
static const Recipe LOOSE[] = {
    RECIPE(CAROM_SHAPE_BALL, 9),
    RECIPE(CAROM_SHAPE_BOX, 20, 14, 12),
    RECIPE(CAROM_SHAPE_CAPSULE, 5, -7, 0, 0, 7, 0, 0),
    RECIPE(CAROM_SHAPE_POLYTOPE, 5, -9, 5, -9, 9, 5, -9, 9, 5, 9, -9, 5, 9, 0, -9, 0),
    RECIPE(CAROM_SHAPE_COMPOUND, 2, 0, 0, 0, 0, 0, 0, 1, CAROM_SHAPE_BOX, 22, 4, 8, 8, 5, 0, 0, 0, 0, 1, CAROM_SHAPE_BALL, 4),
};
static const Recipe GROUND = RECIPE(CAROM_SHAPE_BOX, 120, 10, 60);
#endif
// clang-format on

static uint32_t add_at(CaromWorld *world, const Recipe *recipe, CaromType type, float x, float y, uint32_t variety) {
    float state[CAROM_STATE_FLOATS] = {[X] = x, [Y] = y, [VX] = (float)(variety * 37 % 200) - 100};
    CaromOptions options = carom_default_options();
    options.numbers[CAROM_OPTION_TYPE] = (float)type;
    options.numbers[CAROM_OPTION_RESTITUTION] = variety % 4 ? 0 : 0.7f;
    options.numbers[CAROM_OPTION_SENSOR] = variety % 13 == 12;
    if (DIM == 3) state[VX - 1] = 1;
    if (type == CAROM_TYPE_KINEMATIC) state[VX] = 0, state[CAROM_STATE_FLOATS - 1] = 2;
    uint32_t body = carom_add(world, state, &options, recipe->floats, recipe->count);
    CHECK(body != CAROM_NO_BODY);
    return body;
}

static void hinge(CaromWorld *world, uint32_t a, uint32_t b) {
    float numbers[CAROM_JOINT_FLOATS];
    carom_default_joint(CAROM_JOINT_HINGE, numbers);
    numbers[CAROM_FIELD_MIN] = -1, numbers[CAROM_FIELD_MAX] = 1;
    numbers[CAROM_FIELD_MOTOR_SPEED] = numbers[CAROM_FIELD_MOTOR_FORCE] = 0;
    for (int i = 0; i < 2 * DIM; i++) numbers[CAROM_FIELD_VECTORS + i] = carom_column(world, i % DIM)[a];
    uint32_t placed = CAROM_PLACED_A | CAROM_PLACED_B | CAROM_PLACED_AXIS | CAROM_PLACED_TURN;
    CHECK(carom_join(world, a, b, numbers, placed) != CAROM_NO_JOINT);
}

// Each seed gives another.
static void fill_busy_world(CaromWorld *world, uint32_t seed) {
    float bounds[4 * DIM];
    for (int i = 0; i < DIM; i++) bounds[i] = i == 2 ? -30 : -100, bounds[DIM + i] = -bounds[i];
    for (int i = 2 * DIM; i < 4 * DIM; i++) bounds[i] = CAROM_EDGE_SOLID;
    carom_listen(world, UINT32_MAX);
    carom_set_gravity(world, (float[DIM]){[Y] = 1000});
    carom_set_bounds(world, bounds);
    for (uint32_t i = 0; i < BUSY_BODIES - 6; i++) {
        uint32_t row = i / 6, kind = (i + seed) % (sizeof LOOSE / sizeof *LOOSE);
        add_at(world, &LOOSE[kind], CAROM_TYPE_DYNAMIC, 28.f * (float)(i % 6) - 70, 26.f * (float)row - 85, i + seed);
        if (i < 6 && i > 0) hinge(world, i, i - 1);
    }
    add_at(world, &GROUND, CAROM_TYPE_STATIC, 0, 80, 1);
    add_at(world, &LOOSE[1], CAROM_TYPE_KINEMATIC, 0, 65, 1);
    for (uint32_t i = 0; i < 4; i++) {
        CaromType type = DIM == 3 ? CAROM_TYPE_DYNAMIC : i ? CAROM_TYPE_CROWD : CAROM_TYPE_CHARACTER;
        add_at(world, &LOOSE[0], type, 90, 15.f * (float)i - 60, i + 1);
    }
}

static inline void run(CaromWorld *world, int steps) {
    while (steps--) carom_step(world, 1. / 60, 1. / 60), carom_release(world);
}
