// Shapes built from recipes, and questions about them, against formulas and slow references.
#include "shapes/bounding_ball.h"
#include "shapes/shape_build.h"
#include "shapes/shape_cast.h"
#include "shapes/tiles.h"
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static int failures, trial;
static uint64_t seed = 1;
static Floats recipe;
static Bytes blocks;

#define CHECK(condition) check(condition, #condition, __LINE__)
#define CHECK_NEAR(value, expected, tolerance) check_near(value, expected, tolerance, __LINE__)
#define PUT(...) put((const float[]){__VA_ARGS__}, sizeof((const float[]){__VA_ARGS__}) / sizeof(float))

static bool check(bool holds, const char *text, int line) {
    if (!holds && failures++ < 20) printf("line %d, trial %d: %s\n", line, trial, text);
    return holds;
}

static void check_near(double value, double expected, double tolerance, int line) {
    if (!(fabs(value - expected) <= tolerance) && failures++ < 20)
        printf("line %d, trial %d: %.9g, not %.9g\n", line, trial, value, expected);
}

static uint32_t below(uint32_t end) {
    seed = seed * 6364136223846793005u + 1442695040888963407u;
    return (uint32_t)(seed >> 33) % end;
}

static float between(float low, float high) { return low + (high - low) * (float)below(1 << 24) / (1 << 24); }

static void put(const float *numbers, uint32_t count) {
    memcpy(ARRAY_EXTEND(recipe, count), numbers, count * sizeof *numbers);
}

static void put_vec(Vec v) { vec_store(ARRAY_EXTEND(recipe, DIM), v); }

static void put_place(Vec position) {
    put_vec(position);
    for (int i = 0; i < TURN_FLOATS; i++) PUT(i == W ? 1.0f : 0.0f);
}

// Builds from a copy of just the right length, so that the sanitizer sees any overrun. NULL where it is refused.
static Shape *build_in(Bytes *into) {
    float *exact = malloc(most_count(recipe.count * sizeof(float), 1));
    memcpy(exact, recipe.items, recipe.count * sizeof(float));
    into->count = 0;
    bool built = shape_build(exact, recipe.count, into);
    free(exact);
    CHECK(into->count == (built ? ((Shape *)into->items)->bytes : 0) && into->count % SHAPE_ALIGNMENT == 0);
    return built ? (Shape *)into->items : NULL;
}

static Shape *build(void) {
    Shape *shape = build_in(&blocks);
    recipe.count = 0;
    return shape;
}

static PlacedShape ball_at(Vec position, float radius) { return (PlacedShape){{position, NO_ROT}, NULL, radius}; }

static double moment(const Shape *shape, int axis) {
#if DIM == 2
    (void)axis;
    return shape->inertia;
#else
    return shape->inertia.column[axis][axis];
#endif
}

// Sums thin slices across the axis of a capsule that lies along x.
static void capsule_has_the_mass_of_its_slices(void) {
    const double radius = 2, half = 3, step = 1e-4;
    double measure = 0, second = 0;
    for (int slice = 0; slice < 100000; slice++) {
        double x = (slice + 0.5) * step - half - radius, squared = radius * radius - pow(fmax(fabs(x) - half, 0), 2);
        double share = step * (DIM == 2 ? 2 * sqrt(squared) : PI * squared);
        measure += share;
        second += share * (x * x + squared / (DIM + 1));
    }
    PUT(CAROM_SHAPE_CAPSULE, 2);
    put_vec(vec_axis(X, 1));
    put_vec(vec_axis(X, 7));
    const Shape *shape = build();
    CHECK_NEAR(shape->measure, measure, 1e-4);
    CHECK_NEAR(moment(shape, Y), second / measure, 1e-4);
    CHECK(shape->centre[X] == 4 && shape->reach == 5 && shape->thickness == 2);
}

static void halves_weigh_as_the_whole(void) {
    for (int line = 0; line < 2; line++) {
        PUT(CAROM_SHAPE_COMPOUND, 2);
        for (int i = 0; i < 2; i++) {
            float span = i ? 4 : 2;
            put_place(vec_axis(X, i ? 4 : 1));
            if (line) {
                PUT(CAROM_SHAPE_CAPSULE, 0);
                put_vec(vec_axis(X, -span / 2));
                put_vec(vec_axis(X, span / 2));
            } else {
                PUT(CAROM_SHAPE_BOX);
                put_vec(vec_all(1) + vec_axis(X, span - 1));
            }
        }
        const Shape *shape = build();
        CHECK_NEAR(shape->measure, line ? 0 : 6, 1e-6);
        CHECK_NEAR(shape->centre[X], 3, 1e-6);
        CHECK_NEAR(moment(shape, Y), line ? 3 : 37.0 / 12, 1e-5);
    }
}

static void put_random_recipe(int depth) {
    uint32_t kind = below(depth ? CAROM_SHAPE_TILEMAP : CAROM_SHAPE_TILEMAP + 1), count = 1 + below(depth > 1 ? 1 : 9);
    const uint32_t sizes[] = {1, DIM, 1 + 2 * DIM, count * DIM, 0, 2, count * DIM, 4};
    PUT((float)kind);
    if (kind == CAROM_SHAPE_CHAIN) PUT((float)below(2));
    if (kind == CAROM_SHAPE_CHAIN || kind == CAROM_SHAPE_POLYTOPE) PUT((float)count);
    for (uint32_t i = 0; i < sizes[kind]; i++) PUT((float)(1 + below(6)));
    if (kind != CAROM_SHAPE_COMPOUND && kind != CAROM_SHAPE_TILEMAP) return;
    count = 1 + count / 3;
    for (PUT((float)count); count; count--) {
        if (kind == CAROM_SHAPE_TILEMAP) PUT((float)below(2));
        for (int i = 0; i < POSE_FLOATS; i++) PUT(between(-3, 3));
        put_random_recipe(depth + 1);
    }
}

static void any_recipe_is_refused_or_builds_the_same_bytes(void) {
    static Bytes again;
    const float odd[] = {NAN, INFINITY, -1, 0, 0.5f, 1e-30f, 1e-6f, 1e9f, 3e38f, 7, 4, 1000};
    int built = 0;
    for (trial = 0; trial < 4000; trial++) {
        put_random_recipe(0);
        for (uint32_t left = below(3); left; left--) recipe.items[below(recipe.count)] = odd[below(12)];
        if (!below(8)) recipe.count = below(recipe.count);
        if (again.items) memset(again.items, trial, again.capacity);
        build_in(&again);
        Shape *shape = build();
        if (!shape) {
            CHECK(carom_shape_error()->flaw != CAROM_FLAW_NONE);
            continue;
        }
        built++;
        CHECK(again.count == blocks.count && !memcmp(again.items, blocks.items, blocks.count));
        for (uint32_t i = 0; i < shape_tile_count(shape); i++)
            ((uint16_t *)shape_cell(shape, 0))[i] = (uint16_t)below(6);
        PlacedShape figure = {NO_POSE, shape, 0}, ball = ball_at(vec_all(between(0, 6)), (float)below(2));
        Separation separation = shape_separation(&figure, &ball);
        CHECK_NEAR(length(separation.normal), 1, 1e-5);
        CHECK((separation.gap < 0) == shape_overlaps(&figure, &ball));
    }
    CHECK(built > 400);
}

// Through the public calls, which remember shapes. The cells that follow a tilemap's recipe are random.
static void any_two_shapes_get_answers_that_agree(void) {
    double *slate = carom_slate();
    for (trial = 0; trial < (DIM == 2 ? 500 : 100); trial++) {
        uint32_t starts[2], floats[2];
        for (int i = 0; i < 2; i++) {
            starts[i] = recipe.count;
            put_random_recipe(0);
            floats[i] = recipe.count - starts[i];
            uint16_t *cells = (uint16_t *)ARRAY_EXTEND(recipe, 18);
            for (int cell = 0; cell < 36; cell++) cells[cell] = (uint16_t)below(3);
        }
        const float *a = recipe.items + starts[0], *b = recipe.items + starts[1];
        recipe.count = 0;
        for (int i = 0; i < CAROM_SLATE_POINT; i++) slate[i] = below(2) ? 0 : (double)below(9) - 4;
        CaromAnswer overlap = carom_overlaps(a, floats[0], b, floats[1]);
        CHECK(carom_contact(a, floats[0], b, floats[1]) == overlap);
        if (overlap > CAROM_ANSWER_YES) continue;
        if (carom_sweep(a, floats[0], b, floats[1]))
            CHECK(slate[CAROM_SLATE_FRACTION] >= 0 && slate[CAROM_SLATE_FRACTION] <= 1);
        CHECK(carom_separation(a, floats[0], b, floats[1]) == overlap);
        if (!overlap) continue;
        EACH_AXIS (axis) slate[CAROM_SLATE_B + axis] -= slate[CAROM_SLATE_NORMAL + axis] * slate[CAROM_SLATE_DISTANCE];
        carom_separation(a, floats[0], b, floats[1]);
        CHECK_NEAR(fmin(slate[CAROM_SLATE_DISTANCE], 0), 0, 2e-4);
    }
}

static void nesting_has_a_limit(void) {
    for (int depth = CAROM_MAX_NESTING; depth < 4 * CAROM_MAX_NESTING; depth *= 2) {
        for (int i = 0; i < depth; i++) {
            PUT(CAROM_SHAPE_COMPOUND, 1);
            put_place(ZERO_VEC);
        }
        PUT(CAROM_SHAPE_BALL, 1);
        CHECK((build() != NULL) == (depth == CAROM_MAX_NESTING));
    }
}

#include "shapes_seams.h"
#if DIM == 2
#include "shapes_plane.h"
#endif

int main(void) {
    capsule_has_the_mass_of_its_slices();
    halves_weigh_as_the_whole();
    any_recipe_is_refused_or_builds_the_same_bytes();
    any_two_shapes_get_answers_that_agree();
    nesting_has_a_limit();
    test_seams();
#if DIM == 2
    test_plane();
#endif
    return failures != 0;
}
