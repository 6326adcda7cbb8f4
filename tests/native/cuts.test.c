// The shapes that cutting makes, through the C interface: patchworks in 2D, and solids in 3D.
#include "carom.h"
#include "check.h"
#include <math.h>
#include <stdlib.h>

#define FLOATS(recipe) (recipe), sizeof(recipe) / sizeof *(recipe)

static uint32_t add(CaromWorld *world, const float *recipe, uint32_t floats) {
    CaromOptions options = carom_default_options();
    return carom_add(world, (float[CAROM_STATE_FLOATS]){[CAROM_STATE_FLOATS > 6 ? 6 : 0] = CAROM_DIM == 3}, &options,
                     recipe, floats);
}

static bool weighs(const CaromWorld *world, uint32_t body, float mass) {
    return fabsf(carom_get_option(world, body, CAROM_OPTION_MASS) - mass) < 1e-4f * mass;
}

#if CAROM_DIM == 2

#define STRIP(left, right) 0, CAROM_SHAPE_POLYTOPE, 4, left, 0, right, 0, right, 1, left, 1
#define KEPT(place) 0, CAROM_SHAPE_KEPT, place

static void run(CaromWorld *world) {
    const float whole[] = {CAROM_SHAPE_PATCHWORK, 3, STRIP(0, 1), STRIP(1, 3), STRIP(3, 7)};
    const float shorter[] = {CAROM_SHAPE_PATCHWORK, 3, KEPT(0), KEPT(1), STRIP(3, 4)};
    const float stray[] = {CAROM_SHAPE_PATCHWORK, 2, KEPT(0), KEPT(3)};
    CHECK(add(world, FLOATS(shorter)) == CAROM_NO_BODY);
    uint32_t body = add(world, FLOATS(whole));
    void *snapshot = malloc(carom_snapshot_size(world));
    carom_snapshot(world, snapshot);
    uint64_t sums[2];
    // The second time, the patches are kept from the one block that the snapshot made of them.
    for (int i = 0; i < 2; i++) {
        CHECK(!carom_reshape(world, body, FLOATS(stray)) && weighs(world, body, 7));
        CHECK(carom_reshape(world, body, FLOATS(shorter)) && weighs(world, body, 4));
        carom_step(world, 1. / 60, 1. / 60);
        sums[i] = carom_checksum(world);
        carom_restore(world, snapshot);
    }
    CHECK(sums[0] == sums[1]);
    free(snapshot);
}

#else

#define CORNER(x) x, 0, 0, (x) + 6, 0, 0, x, 1, 0, x, 0, 1
#define SIDES(at) at, (at) + 2, (at) + 1, at, (at) + 1, (at) + 3, at, (at) + 3, (at) + 2, (at) + 1, (at) + 2, (at) + 3

static void run(CaromWorld *world) {
    const float two[] = {CAROM_SHAPE_MESH, 8, 8, CORNER(0), CORNER(9), SIDES(0), SIDES(4)};
    const float open[] = {CAROM_SHAPE_MESH, 4, 1, CORNER(0), 0, 1, 2};
    CHECK(!carom_decompose(FLOATS(open)) && !carom_decompose((float[]){CAROM_SHAPE_BALL, 1}, 2));
    const float *solid = carom_decompose(FLOATS(two));
    CHECK(solid && solid[3] >= 2);
    CHECK(add(world, solid + 1, (uint32_t)*solid - 1) == CAROM_NO_BODY);
    CHECK(weighs(world, add(world, solid + 1, (uint32_t)*solid), 2));
}

#endif

int main(void) {
    CaromWorld *world = carom_world_create();
    run(world);
    carom_world_destroy(world);
    return 0;
}
