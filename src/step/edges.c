// Keeps a body in, or announces that it has escaped.
#include "step/edges.h"
#include "collision/broad.h"
#include "model/filter.h"
#include "model/publish.h"
#include "step/bounds.h"
#include "step/limits.h"

// In a box that is filled past its area, the others can press a body into a wall, but never through one that it heeds.
static void keep_inside(World *world, uint32_t body) {
    Box solid = world->settings.solid;
    Vec centre = body_centre(world, body), back = vec_least(vec_most(centre, solid.low), solid.high) - centre;
    for (uint32_t axis = 0; axis < DIM; axis++) {
        if (back[axis] == 0 || relation_of(world, 2 * axis + (back[axis] < 0), body) == RELATION_SOLID) continue;
        back[axis] = 0;
        status_add(motion_of(world, body), OUTSIDE);
    }
    if (vec_is_zero(back)) return;
    Vec spare = vec_within(back, motion_of(world, body)->scale) * CONTACT_MARGIN;
    motion_of(world, body)->position += back + spare;
    broad_place(world, body);
}

void edges_enforce(Step *step, uint32_t body) {
    World *world = step->world;
    Motion *motion = motion_of(world, body);
    const Settings *settings = &world->settings;
    bool beyond = limits_enforce(world, body), leaving = beyond;
    if ((motion->flags & (DYNAMIC | OUTSIDE)) == DYNAMIC) keep_inside(world, body);
    Box box = bounds_tight_box(world, body);
    if (box_contains(box_grow(settings->solid, TOLERANCE * motion->scale), box)) status_clear(motion, OUTSIDE);
    for (int side = 0; side < 2 * DIM; side++) {
        int axis = side / 2;
        bool past =
            side % 2 ? box.low[axis] > settings->bounds.high[axis] : box.high[axis] < settings->bounds.low[axis];
        if (!past || settings->edges[side] != CAROM_EDGE_OPEN) continue;
        beyond = true;
        // One that was added out there and is on its way in has not escaped.
        leaving |= side % 2 ? motion->velocity[axis] >= 0 : motion->velocity[axis] <= 0;
    }
    if (leaving && !(motion->flags & ESCAPED)) publish_event(step, CAROM_EVENT_ESCAPE, body, body, step->seconds);
    if (leaving) status_add(motion, ESCAPED);
    if (!beyond) status_clear(motion, ESCAPED);
}
