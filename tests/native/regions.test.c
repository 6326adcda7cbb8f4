// The regions of a large island share no dynamic body, so the order in which they are solved changes no bit.
#include "api/owners.h"
#include "check.h"
#include "random.h"
#include "solver/islands.h"

enum { BODIES = 2 * REGION_BODIES + REGION_BODIES / 2, ROW = DIM == 2 ? 128 : 16, STEPS = 20 };

// A bin of balls and boxes that overlap a little, so that they are one island from the first step.
static World *make_heap(bool backward) {
    World *world = carom_world_create();
    const uint32_t layer = DIM == 2 ? ROW : ROW * ROW;
    float bounds[4 * DIM] = {0};
    EACH_AXIS (axis) bounds[DIM + axis] = axis == Y ? 1000 : 10 * ROW;
    for (int i = 2 * DIM; i < 4 * DIM; i++) bounds[i] = CAROM_EDGE_SOLID;
    carom_set_bounds(world, bounds);
    carom_set_gravity(world, (float[DIM]){[Y] = -1000});
    CaromOptions options = carom_default_options();
    seed = 1;
    for (uint32_t i = 0; i < BODIES; i++) {
        const uint32_t cell[3] = {i % ROW, i / layer, i % layer / ROW};
        float state[COLUMNS] = {[POSE_FLOATS - 1] = DIM == 3};
        EACH_AXIS (axis) state[axis] = 5 + 10 * (float)cell[axis] + (float)uniform(-0.05, 0.05);
        if (pick(4))
            carom_add(world, state, &options, (float[]){CAROM_SHAPE_BALL, 5.05f}, 2);
        else
            carom_add(world, state, &options, (float[]){CAROM_SHAPE_BOX, 10.1f, 10.1f, 10.1f}, 1 + DIM);
    }
    step_of(world)->backward = backward;
    return world;
}

static bool have_one_order(const Plan *a, const Plan *b) {
    CHECK(a->lanes.count == b->lanes.count);
    for (uint32_t i = 0; i < a->lanes.count; i++) {
        if (a->lanes.items[i].contact != b->lanes.items[i].contact) return false;
    }
    return true;
}

int main(void) {
    World *forward = make_heap(false), *backward = make_heap(true);
    for (int i = 0; i < STEPS; i++) {
        carom_step(forward, 1. / 60, 1. / 60), carom_step(backward, 1. / 60, 1. / 60);
        CHECK(carom_checksum(forward) == carom_checksum(backward));
        CHECK(!have_one_order(&step_of(forward)->plan, &step_of(backward)->plan));
    }
    carom_world_destroy(forward), carom_world_destroy(backward);
    return 0;
}
