// Drops a bouncy ball on a floor, and prints each bounce. It builds for either dimension: see c.md.
#include "carom.h"
#include <stdio.h>

enum { X, Y };

static uint32_t add(CaromWorld *world, CaromType type, float y, const float *recipe, uint32_t recipe_floats) {
    float state[CAROM_STATE_FLOATS] = {[Y] = y};
    CaromOptions options = carom_default_options();
    options.numbers[CAROM_OPTION_TYPE] = (float)type;
    options.numbers[CAROM_OPTION_RESTITUTION] = 0.5f;
    if (CAROM_DIM == 3) state[CAROM_DIM + 3] = 1; // The w of its quaternion.
    return carom_add(world, state, &options, recipe, recipe_floats);
}

int main(void) {
    CaromWorld *world = carom_world_create();
    carom_listen(world, 1 << CAROM_EVENT_BEGIN);
    carom_set_gravity(world, (float[CAROM_DIM]){[Y] = 1000});
    add(world, CAROM_TYPE_STATIC, 520, (float[]){CAROM_SHAPE_BOX, 400, 20, 400}, 1 + CAROM_DIM);
    uint32_t ball = add(world, CAROM_TYPE_DYNAMIC, 0, (float[]){CAROM_SHAPE_BALL, 10}, 2);

    for (int frame = 0; frame < 300; frame++) {
        double start = carom_stat(world, CAROM_STAT_TIME);
        uint32_t count = carom_step(world, 1. / 60, 1. / 60);
        for (uint32_t i = 0; i < count; i++) {
            CaromEvent event = carom_events(world)[i];
            printf("%.3f s: hit at %.0f px/s\n", start + event.time, event.speed);
        }
        carom_release(world);
    }

    float y = carom_column(world, Y)[ball];
    printf("It rests at y = %.1f\n", y);
    carom_world_destroy(world);
    return y > 499.5f && y < 500.5f ? 0 : 1;
}
