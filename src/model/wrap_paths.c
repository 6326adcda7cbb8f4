// Which images a body could meet along its path.
#include "model/path.h"
#include "model/wrap.h"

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
