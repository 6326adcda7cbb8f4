// The arithmetic of images.
#include "model/wrap.h"
#include "model/path.h"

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

bool wrap_body_shift(const World *world, const Box *fixed, uint32_t body, float time, uint32_t number, Vec *shift) {
    const Motion *motion = motion_of(world, body);
    *shift = ZERO_VEC;
    if (body < FIRST_BODY) return !number; // A wall is endless along the axes that wrap.
    Box box = path_box(world, body, motion, time - motion->time);
    return wrap_shift(world, fixed, &box, box_centre(*fixed) - box_centre(box), number, shift);
}

// How far from its centre, as that is now, a body could need a contact within this time.
static float range_of(const World *world, uint32_t body, float seconds) {
    const Motion *motion = motion_of(world, body);
    // A contact is made ahead for its own travel, and for as much again by which the solver may change that.
    float travel = 2 * (length(motion->velocity) + length(motion->acceleration) * seconds) * seconds;
    return body_size(world, body) * (1 + 2 * CONTACT_MARGIN) + travel;
}

static float least_on_wrapping_axes(const World *world, Vec room) {
    return -vec_largest(vec_select(world->settings.period > ZERO_VEC, -room, vec_all(-FAR)));
}

float wrap_clearance(const World *world, uint32_t a, uint32_t b, float seconds) {
    if (a < FIRST_BODY) return FAR;
    Vec room = world->settings.period - vec_absolute(body_centre(world, b) - body_centre(world, a));
    return least_on_wrapping_axes(world, room) - range_of(world, a, seconds) - range_of(world, b, seconds);
}

bool wrap_is_inland(const World *world, uint32_t body, float seconds) {
    Vec centre = body_centre(world, body);
    Vec room = vec_least(centre - world->settings.bounds.low, world->settings.bounds.high - centre);
    return least_on_wrapping_axes(world, room) > range_of(world, body, seconds) * (1 + TOUCH_GAP);
}
