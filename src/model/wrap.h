// Where the bounds wrap, each body has an image in every lap: its own place, plus whole periods along those axes.
// Nothing is stored for one. Whoever puts two bodies side by side goes through the images that could meet.
#pragma once

#include "model/world.h"

// Images are looked for this many laps either side of the nearest. One serves any body that fits in the bounds, and the
// next one that is wider or goes a lap in a step. The worst cost goes as the power DIM of twice this.
enum { LAPS = 2 };

// The whole periods that are nearest to an offset.
Vec wrap_round(const World *world, Vec offset);
INLINE Vec wrap_laps(const World *world, Vec offset) {
    return world->settings.wraps ? wrap_round(world, offset) : ZERO_VEC;
}

// The shortest way that is as good as this one.
INLINE Vec wrap_nearest(const World *world, Vec offset) {
    return world->settings.wraps ? offset - wrap_round(world, offset) : offset;
}

// The shift to the image of a body that is nearest to another.
INLINE Vec wrap_between(const World *world, uint32_t body, uint32_t other) {
    return world->settings.wraps ? wrap_round(world, body_centre(world, other) - body_centre(world, body)) : ZERO_VEC;
}

// The whole periods that bring a point within the bounds.
INLINE Vec wrap_homeward(const World *world, Vec point) {
    return wrap_laps(world, box_centre(world->settings.bounds) - point);
}

// The image of a point that is nearest to a body, unless the point is within that body's reach.
Vec wrap_onto(const World *world, uint32_t body, Vec point);
// From a body's centre to a point on any of its images.
INLINE Vec body_arm(const World *world, uint32_t body, Vec point) {
    return (world->settings.wraps ? wrap_onto(world, body, point) : point) - body_centre(world, body);
}

// Sets `shift` to the one with this number, from 0, of those that make `moved` overlap `fixed` along the axes that
// wrap. They lie within LAPS of `about`. False where there are no more.
bool wrap_shift(const World *world, const Box *fixed, const Box *moved, Vec about, uint32_t number, Vec *shift);
// The same for a body that goes along its path until this time in the step.
bool wrap_body_shift(const World *world, const Box *fixed, uint32_t body, float time, uint32_t number, Vec *shift);

// Goes through the shifts that bring a body into a box. In a world that does not wrap, that is once, with none.
#define EACH_SHIFT(shift, world, box, body, time)                                                                      \
    for (uint32_t image = 0;                                                                                           \
         (world)->settings.wraps ? wrap_body_shift(world, box, body, time, image, &(shift)) : !image; image++)

// How much nearer two bodies could come to each other's images before they might meet one within this time.
float wrap_clearance(const World *world, uint32_t a, uint32_t b, float seconds);
// Whether they can meet only as they are. The formulas and the four-wide routines know of nothing else.
INLINE bool wrap_is_direct(const World *world, uint32_t a, uint32_t b, float seconds) {
    return !world->settings.wraps || wrap_clearance(world, a, b, seconds) > 0;
}
// Whether a body keeps clear of the edges that wrap. Two that do are direct.
bool wrap_is_inland(const World *world, uint32_t body, float seconds);
