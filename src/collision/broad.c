// Keeps the grid and the trees in step with the bodies.
#include "collision/broad.h"
#include "collision/clans.h"
#include "collision/lodging.h"
#include "collision/routes.h"
#include "model/wrap.h"

INLINE void note_activity(Step *step, uint32_t body, Motion *motion) {
    uint32_t flags = motion->flags;
    bool idle = (flags & (KINEMATIC | SENSOR | ALERT)) == KINEMATIC && vec_is_zero(motion->velocity) &&
                spin_is_zero(motion->spin);
    status_set(motion, ACTIVE, idle ? 0 : ACTIVE);
    if (flags & HEAPED && !may_heap(step, body)) marks_clear(motion, HEAPED);
    if (path_coasts(flags)) ARRAY_PUSH(step->coasting) = body;
}

// The part of broad_rebuild that calls nothing, so that its loop keeps its registers. It lists every awake body, gives
// balls and upright boxes their boxes, and lists as special those that need more. Returns the summed speeds.
STAGE static Vec list_awake(Step *step, float seconds, Indices *special) {
    World *world = step->world;
    uint32_t slots = slot_count(world), *awake = step->awake.items, *more = special->items;
    const Motion *motions = world->lasting.motions.items;
    Box *boxes = world->lasting.boxes.items, solid = world->settings.solid;
    uint32_t watched = seconds > 0 ? KINEMATIC | DAMPED | ACTIVE | BOUND : 0, usual = watched & ACTIVE;
    uint8_t *quiet = world->broad.quiet.items;
    Vec speeds = ZERO_VEC;
    for (uint32_t block = 0; block * QUIET_BLOCK < slots; block++) {
        if (quiet[block]) continue;
        const uint32_t *before = awake;
        for (uint32_t body = block * QUIET_BLOCK, end = least_count(body + QUIET_BLOCK, slots); body < end; body++) {
            const Motion *motion = &motions[body];
            uint32_t flags = motion->flags;
            if (!(flags & AWAKE)) continue;
            *awake++ = body;
            speeds += vec_absolute(motion->velocity);
            Box box = boxes[body] = path_sweep(path_simple_box(motion), motion, seconds);
            if ((flags & watched) != usual || !(flags & (BALL | UPRIGHT)) || !box_contains(solid, box)) *more++ = body;
        }
        quiet[block] = awake == before;
    }
    step->awake.count = (uint32_t)(awake - step->awake.items);
    special->count = (uint32_t)(more - special->items);
    return speeds;
}

static void put_resting(World *world, uint32_t body) {
    Broad *broad = &world->broad;
    Box box = world->lasting.boxes.items[body];
    broad->extent = box_union(broad->extent, box), broad->resting_extent = box_union(broad->resting_extent, box);
    tree_put(&broad->resting, body, box);
}

// Most resting bodies are where they were, and for those this changes nothing.
void broad_mend_resting(World *world) {
    Tree *resting = &world->broad.resting;
    world->broad.torn = true;
    world->broad.resting_extent = EMPTY_BOX;
    for (uint32_t body = FIRST_BODY; body < most_count(slot_count(world), resting->places.count); body++) {
        uint32_t flags = body < slot_count(world) ? flags_of(world, body) : 0;
        if (flags & LIVE && !(flags & AWAKE))
            put_resting(world, body);
        else if (resting->count)
            tree_remove(resting, body);
    }
    world->broad.torn = false;
}

static void box_special(Step *step, const Indices *special, float seconds) {
    World *world = step->world;
    Box *boxes = world->lasting.boxes.items;
    step->at_walls.count = step->coasting.count = step->lodgers.count = 0;
    ARRAY_EACH (body, *special) {
        Motion *motion = motion_of(world, *body);
        if (seconds > 0) note_activity(step, *body, motion);
        if (seconds > 0 && is_lodger(motion->flags))
            boxes[*body] = lodging_box(step, *body);
        else if (!(motion->flags & (BALL | UPRIGHT)))
            boxes[*body] = path_box(world, *body, motion, seconds);
        if (!box_contains(world->settings.solid, boxes[*body])) ARRAY_PUSH(step->at_walls) = *body;
    }
}

STAGE void broad_rebuild(Step *step, Worker *worker, float seconds) {
    World *world = step->world;
    Broad *broad = &world->broad;
    if (broad->torn) broad_mend_resting(world);
    const Indices *awake = &step->awake;
    BORROW(Indices, special, worker);
    bool intact = broad->intact && !broad->stale && !world->settings.refilter; // Clans follow the rules.
    broad->stale = true;
    ARRAY_RESERVE(step->awake, slot_count(world));
    ARRAY_RESERVE(*special, slot_count(world));
    while (broad->quiet.count * QUIET_BLOCK < slot_count(world)) ARRAY_PUSH(broad->quiet) = false;
    float roam = vec_largest(list_awake(step, seconds, special)) * seconds;
    box_special(step, special, seconds);
    if (!intact || step->seekers.count || step->lodgers.count < awake->count || seconds == 0) {
        tree_clear(&broad->strays);
        roam /= most((float)awake->count, 1);
        grid_begin(&broad->grid, awake->count, slot_count(world));
        grid_add(&broad->grid, world->lasting.boxes.items, awake->items, awake->count, roam, 0, worker);
        if (seconds > 0) clans_split(step, worker, roam);
    }
    broad->extent = broad->resting_extent;
    for (uint32_t i = 0; world->settings.wraps && i < awake->count; i++)
        broad->extent = box_union(broad->extent, world->lasting.boxes.items[awake->items[i]]);
    broad->stale = false;
    broad->intact = seconds > 0 && step->lodgers.count == awake->count;
    broad->edits = 0;
}

void broad_refresh(Step *step, Worker *worker) {
    if (step->world->broad.stale || step->world->broad.torn) broad_rebuild(step, worker, 0);
}

void broad_place(World *world, uint32_t body) {
    Broad *broad = &world->broad;
    const Motion *motion = motion_of(world, body);
    broad->intact = false;
    if (motion->flags & AWAKE) {
        broad_note_awake(broad, body);
        if (broad->resting.count) tree_remove(&broad->resting, body);
        // After this many edits, a new grid is cheaper than a tree of them.
        if (!world->stepping && broad->edits++ > slot_count(world) / 32 + 32) broad->stale = true;
        if (!broad->stale) broad_move(world, body, path_box(world, body, motion, 0));
        return;
    }
    if (!broad->stale) {
        grid_remove(&broad->grid, body);
        tree_remove(&broad->strays, body);
    }
    if (!(motion->flags & LIVE)) {
        tree_remove(&broad->resting, body);
        return;
    }
    world->lasting.boxes.items[body] = path_box(world, body, motion, 0);
    bool torn = broad->torn;
    broad->torn = true;
    put_resting(world, body);
    broad->torn = torn;
}

void broad_move(World *world, uint32_t body, Box box) {
    Broad *broad = &world->broad;
    broad->intact = false;
    if (world->settings.wraps) broad->extent = box_union(broad->extent, box);
    if (!grid_move(&broad->grid, body, world->lasting.boxes.items[body], box)) tree_put(&broad->strays, body, box);
}

// The tree's own order depends on when it was searched, and a query must not change the steps that follow it.
static void add_resting(World *world, Box box, Indices *bodies) {
    uint32_t first = bodies->count;
    tree_query(&world->broad.resting, box, bodies);
    if (bodies->count > first + 1) sort_indices(bodies->items + first, bodies->count - first);
}

void broad_query_resting(World *world, Box box, Indices *bodies) {
    bodies->count = 0;
    add_resting(world, box, bodies);
}

INLINE void add_from_trees(World *world, Box box, Indices *bodies) {
    if (world->broad.strays.count) tree_query(&world->broad.strays, box, bodies);
    if (world->broad.resting.count) add_resting(world, box, bodies);
}

// What it finds must not depend on how tight the extent is, so that has room for rounding.
Box broad_extent(const World *world) {
    Vec room = world->settings.period * TOUCH_GAP;
    return (Box){world->broad.extent.low - room, world->broad.extent.high + room};
}

void broad_add_images(World *world, Box box, bool awake, Indices *bodies) {
    Box extent = broad_extent(world);
    Vec period = world->settings.period, shift;
    if (!vec_any(((box.low <= extent.high - period) | (box.high >= extent.low + period)) & (period > ZERO_VEC))) return;
    uint32_t before = bodies->count, kept = 0;
    Vec about = box_centre(world->settings.bounds) - box_centre(box);
    for (uint32_t image = 0; wrap_shift(world, &extent, &box, about, image, &shift); image++) {
        Box moved = box_shift(box, shift);
        if (vec_is_zero(shift)) continue;
        if (awake) grid_query(&world->broad.grid, moved, bodies);
        if (awake)
            add_from_trees(world, moved, bodies);
        else
            add_resting(world, moved, bodies);
    }
    if (bodies->count == before) return;
    sort_indices(bodies->items, bodies->count);
    ARRAY_EACH (body, *bodies) {
        if (!kept || bodies->items[kept - 1] != *body) bodies->items[kept++] = *body;
    }
    bodies->count = kept;
}

void broad_query(World *world, Box box, Indices *bodies) {
    bodies->count = 0;
    grid_query(&world->broad.grid, box, bodies);
    add_from_trees(world, box, bodies);
    if (world->settings.wraps) broad_add_images(world, box, true, bodies);
}

void broad_query_for(World *world, uint32_t body, Box box, Indices *bodies) {
    bodies->count = 0;
    clans_query_grid(world, body, box, bodies);
    add_from_trees(world, box, bodies);
    if (world->settings.wraps) broad_add_images(world, box, true, bodies);
}

void broad_add_walls(const World *world, Box box, Indices *bodies) {
    Box solid = world->settings.solid;
    if (box_contains(solid, box)) return;
    EACH_AXIS (axis) {
        if (box.low[axis] < solid.low[axis]) ARRAY_PUSH(*bodies) = 2 * axis;
        if (box.high[axis] > solid.high[axis]) ARRAY_PUSH(*bodies) = 2 * axis + 1;
    }
}
