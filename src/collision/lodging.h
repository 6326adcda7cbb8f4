// A body that lies among others keeps a box with room to spare, and so keeps its pairs until it leaves that box. A ball
// or an upright box that flies free gets a tight one in every step instead, which is why a gas is fast.
#pragma once

#include "model/path.h"
#include "model/terms.h"

// The room to spare on every side, as a fraction of its scale: what a still body may creep in a dozen steps. More would
// find its pairs less often, but make more of them, and a body that moves has to find them in most steps anyway.
#define SPARE (12 * STILL_TRAVEL)

// Any of these keeps a body near the same neighbours.
enum { BOUND = SUPPORTED | JOINTED | HEAPED };

// For a body that is awake. Characters and crowds choose their paths after their boxes are made.
INLINE bool is_lodger(uint32_t flags) {
    return flags & (DYNAMIC | KINEMATIC) && (flags & BOUND || !(flags & (BALL | UPRIGHT)));
}

// Gives a lodger a new box, and lists it as a seeker.
void lodging_renew(Step *step, uint32_t body, bool in_use);

// How far joints may throw a body off its path in this step: a bounce can send it any way at its neighbours' speed.
float lodging_whip(const Step *step, uint32_t body);

INLINE bool may_whip(const World *world, uint32_t flags) { return flags & JOINTED && flags & bouncy_flags(world); }

// How far a body's turning will have carried its farthest point when the step ends.
INLINE float lodging_turned(const Step *step, uint32_t body) {
    const World *world = step->world;
    float swing = spin_length(motion_of(world, body)->spin) * step->seconds * body_of(world, body)->reach;
    return lodging_of(world, body)->turned + swing;
}

// Lists a lodger, and gives a box that holds it through this step.
INLINE Box lodging_box(Step *step, uint32_t body) {
    World *world = step->world;
    if (body >= world->lasting.lodgings.count) world_lodge_all(world);
    Lodging *lodging = lodging_of(world, body);
    const Motion *motion = motion_of(world, body);
    Box path =
        path_sweep(box_around(body_centre(world, body), vec_all(lodging_turned(step, body))), motion, step->seconds);
    uint32_t next = world->settings.steps + 1;
    bool in_use = lodging->step && next - lodging->step <= 1 && !(motion->flags & MOVED);
    // One that has slowed down would keep pairs that it no longer needs.
    Vec room = (lodging->roam.high - lodging->roam.low) - (path.high - path.low);
    Vec ample = vec_all(3 * SPARE * motion->scale);
    if (!in_use || may_whip(world, motion->flags) || vec_any(room > ample) || !box_contains(lodging->roam, path))
        lodging_renew(step, body, in_use);
    // One loss is forgotten in the time that a body takes to fall asleep.
    lodging->losses = most(lodging->losses - (float)(next - lodging->step) * (1.0f / SLEEP_STEPS), 0);
    lodging->step = next;
    ARRAY_PUSH(step->lodgers) = body;
    return lodging->box;
}
