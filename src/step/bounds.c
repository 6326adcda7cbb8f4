// What happens to a body at the edges.
#include "step/bounds.h"
#include "collision/broad.h"
#include "collision/pairs.h"
#include "model/filter.h"
#include "model/path.h"
#include "model/publish.h"

#define LIMIT (float)CAROM_MAX_COORDINATE

void bounds_refresh(World *world) {
    Settings *settings = &world->settings;
    settings->solid = box_around(ZERO_VEC, vec_all(__builtin_inff()));
    settings->free = box_around(ZERO_VEC, vec_all(LIMIT));
    for (int side = 0; side < 2 * DIM; side++) {
        int axis = side / 2;
        bool high = side % 2, solid = settings->edges[side] == CAROM_EDGE_SOLID;
        float place = (high ? settings->bounds.high : settings->bounds.low)[axis];
        if (solid) (*(high ? &settings->solid.high : &settings->solid.low))[axis] = place;
        if (settings->edges[side] != CAROM_EDGE_NONE)
            (*(high ? &settings->free.high : &settings->free.low))[axis] = place;
        *motion_of(world, side) =
            (Motion){.position = vec_axis(axis, place),
                     .inward = vec_axis(axis, high ? -1 : 1),
                     .scale = FAR,
                     .flags = (solid ? WALL | STATIC | SETTLED | ROUGH : 0) | (flags_of(world, side) & FILTERED)};
    }
}

static Box tight_box(const World *world, uint32_t body) {
    PlacedShape placement = body_shape(world, body);
    return shape_box(&placement);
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
    Box box = tight_box(world, body), solid = world->settings.solid;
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

static float within(float value, float limit, float otherwise) {
    return value == value ? clamp(value, -limit, limit) : otherwise;
}

// Returns whether the body has reached the coordinate limit.
static bool keep_within_limits(World *world, uint32_t body) {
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
    if (stopped) motion->velocity = ZERO_VEC;
    if (stopped || broken) broad_place(world, body);
    // Masses and speeds near their limits can overflow together. The contacts would carry that into the next step.
    if (!broken) return stopped;
    world->lasting.contacts.count = 0;
    world->lasting.slips.items[body] = ZERO_VEC;
    pairs_doubt_all(world);
    return stopped;
}

static void wrap(Step *step, uint32_t body) {
    World *world = step->world;
    Box bounds = world->settings.bounds;
    Vec centre = body_centre(world, body), jump = ZERO_VEC;
    for (int axis = 0; axis < DIM; axis++) {
        float size = bounds.high[axis] - bounds.low[axis];
        if (world->settings.edges[2 * (size_t)axis] != CAROM_EDGE_WRAP || !(size > 0)) continue;
        if (centre[axis] >= bounds.low[axis] && centre[axis] <= bounds.high[axis]) continue;
        jump[axis] = -size * __builtin_floorf((centre[axis] - bounds.low[axis]) / size);
    }
    if (vec_is_zero(jump)) return;
    motion_of(world, body)->position += jump;
    broad_place(world, body);
    publish_event(step, CAROM_EVENT_JUMP, body, body, step->seconds);
}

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
    motion_of(world, body)->position += back * (1 + CONTACT_MARGIN);
    broad_place(world, body);
}

void bounds_enforce(Step *step, uint32_t body) {
    World *world = step->world;
    Motion *motion = motion_of(world, body);
    const Settings *settings = &world->settings;
    bool beyond = keep_within_limits(world, body), leaving = beyond;
    // Half of a mechanism on each side of the world would be torn apart by its joints.
    if (!(motion->flags & JOINTED)) wrap(step, body);
    if ((motion->flags & (DYNAMIC | OUTSIDE)) == DYNAMIC) keep_inside(world, body);
    Box box = tight_box(world, body);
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
