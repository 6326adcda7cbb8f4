// Stands the walls, and settles which side of them each body is on.
#include "step/bounds.h"
#include "model/filter.h"
#include "model/path.h"

void bounds_refresh(World *world) {
    Settings *settings = &world->settings;
    settings->solid = box_around(ZERO_VEC, vec_all(__builtin_inff()));
    settings->free = box_around(ZERO_VEC, vec_all((float)CAROM_MAX_COORDINATE));
    settings->period = ZERO_VEC;
    for (int side = 0; side < 2 * DIM; side++) {
        int axis = side / 2;
        bool high = side % 2, solid = settings->edges[side] == CAROM_EDGE_SOLID;
        float place = (high ? settings->bounds.high : settings->bounds.low)[axis];
        if (solid) (*(high ? &settings->solid.high : &settings->solid.low))[axis] = place;
        float size = settings->bounds.high[axis] - settings->bounds.low[axis];
        if (settings->edges[side] == CAROM_EDGE_WRAP)
            settings->period[axis] = size < (float)CAROM_MIN_SIZE / 2 ? 0 : size;
        else if (settings->edges[side] != CAROM_EDGE_NONE)
            (*(high ? &settings->free.high : &settings->free.low))[axis] = place;
        *motion_of(world, side) =
            (Motion){.position = vec_axis(axis, place),
                     .inward = vec_axis(axis, high ? -1 : 1),
                     .scale = FAR,
                     .flags = (solid ? WALL | STATIC | SETTLED | ROUGH : 0) | (flags_of(world, side) & FILTERED)};
    }
    settings->wraps = !vec_is_zero(settings->period);
}

void bounds_admit(World *world, uint32_t body) {
    Motion *motion = motion_of(world, body);
    Vec centre = body_centre(world, body);
    // One that is part of the way in stays OUTSIDE, so that the wall does not push it the rest.
    if (!box_contains(world->settings.solid, (Box){centre, centre})) status_add(motion, OUTSIDE);
}

void bounds_bring_in(World *world, uint32_t body, Box before) {
    Motion *motion = motion_of(world, body);
    Vec centre = body_centre(world, body);
    if (motion->flags & (KINEMATIC | OUTSIDE) || !box_contains(before, (Box){centre, centre})) return;
    Box box = bounds_tight_box(world, body), solid = world->settings.solid;
    for (uint32_t side = 0; side < 2 * DIM; side++) {
        uint32_t axis = side / 2;
        float inward = side % 2 ? -1 : 1, wall = (side % 2 ? solid.high : solid.low)[axis];
        float travel = inward * (wall - (side % 2 ? before.high : before.low)[axis]);
        float depth = inward * (wall - (side % 2 ? box.high : box.low)[axis]);
        if (!(travel > 0 && travel < FAR && depth > 0) || filter_ignores(world, side, body)) continue;
        // One that no longer fits goes to the middle.
        float excess = most(box.high[axis] - box.low[axis] - (solid.high[axis] - solid.low[axis]), 0);
        float move = inward * (depth - excess / 2);
        box.low[axis] += move, box.high[axis] += move;
        world->lasting.columns[axis].items[body] = motion->position[axis] += move;
    }
}
