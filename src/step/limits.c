// Clamps a body's state.
#include "step/limits.h"
#include "collision/broad.h"
#include "collision/pairs.h"

#define LIMIT (float)CAROM_MAX_COORDINATE

static float within(float value, float limit, float otherwise) {
    return value == value ? clamp(value, -limit, limit) : otherwise;
}

bool limits_enforce(World *world, uint32_t body) {
    Motion *motion = motion_of(world, body);
    bool stopped = false, broken = false;
    float spin[SPIN_FLOATS];
    spin_store(spin, motion->spin);
    for (int axis = 0; axis < DIM; axis++) {
        float place = motion->position[axis], speed = motion->velocity[axis];
        stopped |= absolute(place) >= LIMIT;
        broken |= !(absolute(place) + absolute(speed) < FAR);
        motion->position[axis] = within(place, LIMIT, world->lasting.columns[axis].items[body]);
        motion->velocity[axis] = within(speed, (float)CAROM_MAX_SPEED, 0);
        if (axis < SPIN_FLOATS) spin[axis] = within(spin[axis], (float)CAROM_MAX_SPIN, 0);
    }
    motion->spin = spin_load(spin);
    if (DIM == 3) { // What overflowed has spoilt the fourth lanes too.
        motion->position = vec_load((const float *)&motion->position);
        motion->velocity = vec_load((const float *)&motion->velocity);
    }
    if (stopped) motion->velocity = ZERO_VEC;
    if (stopped || broken) broad_place(world, body);
    // Masses and speeds near their limits can overflow together. The contacts would carry that into the next step.
    if (!broken) return stopped;
    world->lasting.contacts.count = 0;
    world->lasting.slips.items[body] = ZERO_VEC;
    pairs_doubt_all(world);
    return stopped;
}
