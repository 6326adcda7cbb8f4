// The arithmetic of images.
#include "model/wrap.h"

Vec wrap_round(const World *world, Vec offset) {
    Vec period = world->settings.period, laps = ZERO_VEC;
    for (int axis = 0; axis < DIM; axis++) {
        if (period[axis] > 0) laps[axis] = period[axis] * __builtin_rintf(offset[axis] / period[axis]);
    }
    return laps;
}

Vec wrap_onto(const World *world, uint32_t body, Vec point) {
    Vec arm = point - body_centre(world, body);
    return length(arm) > body_size(world, body) ? point - wrap_laps(world, arm) : point;
}

bool wrap_shift(const World *world, const Box *fixed, const Box *moved, Vec about, uint32_t number, Vec *shift) {
    Vec least_shift = fixed->low - moved->high, most_shift = fixed->high - moved->low;
    *shift = ZERO_VEC;
    for (int axis = 0; axis < DIM; axis++) {
        float period = world->settings.period[axis];
        if (period == 0) continue;
        float middle = __builtin_rintf(about[axis] / period);
        float first = most(__builtin_ceilf(least_shift[axis] / period), middle - LAPS);
        float count = least(__builtin_floorf(most_shift[axis] / period), middle + LAPS) - first + 1;
        if (!(count >= 1 && count < 4 * LAPS)) return false;
        (*shift)[axis] = period * (first + (float)(number % (uint32_t)count));
        number /= (uint32_t)count;
    }
    return !number;
}
