// Adding, removing and reshaping bodies, and their options.
#include "api/owners.h"
#include "api/states.h"
#include "carom_vehicles.h"
#include "collision/broad.h"
#include "collision/wake.h"
#include "joints/joints.h"
#include "model/filter.h"
#include "model/path.h"
#include "model/traits.h"

static const struct {
    float low, high;
} RANGES[CAROM_OPTION_COUNT] = {
    [CAROM_OPTION_TYPE] = {0, DIM == 2 ? CAROM_TYPE_CROWD : CAROM_TYPE_CHARACTER},
    [CAROM_OPTION_DENSITY] = {CAROM_MIN_MASS, CAROM_MAX_MASS},
    [CAROM_OPTION_MASS] = {CAROM_MIN_MASS, CAROM_MAX_MASS},
    [CAROM_OPTION_RESTITUTION] = {0, 1},
    [CAROM_OPTION_FRICTION] = {0, CAROM_MAX_FACTOR},
    [CAROM_OPTION_DAMPING] = {0, CAROM_MAX_FACTOR},
    [CAROM_OPTION_SPIN_DAMPING] = {0, CAROM_MAX_FACTOR},
    [CAROM_OPTION_GRAVITY_SCALE] = {-CAROM_MAX_FACTOR, CAROM_MAX_FACTOR},
    [CAROM_OPTION_MAX_SLOPE] = {0, PI / 2},
    [CAROM_OPTION_STEP_HEIGHT] = {0, CAROM_MAX_SIZE},
    [CAROM_OPTION_FIXED_ROTATION] = {0, 1},
    [CAROM_OPTION_SENSOR] = {0, 1},
    [CAROM_OPTION_ONE_WAY] = {0, 1},
    [CAROM_OPTION_TAG] = {0, CAROM_MAX_LABEL},
    [CAROM_OPTION_GROUP] = {0, CAROM_MAX_LABEL},
};

static bool is_in_range(uint32_t option, float value) {
    return value >= RANGES[option].low && value <= RANGES[option].high;
}

// The flag of an option that is true or false, or 0.
static uint32_t option_flag(uint32_t option) {
    bool is_flag = option >= CAROM_OPTION_FIXED_ROTATION && option <= CAROM_OPTION_ONE_WAY;
    return is_flag ? FIXED_ROTATION << (option - CAROM_OPTION_FIXED_ROTATION) : 0;
}

// Where an option that is a plain number is kept, or NULL.
static float *option_number(Motion *motion, Body *body, uint32_t option) {
    switch (option) {
    case CAROM_OPTION_DENSITY:
    case CAROM_OPTION_MASS: return &body->amount;
    case CAROM_OPTION_RESTITUTION: return &motion->restitution;
    case CAROM_OPTION_FRICTION: return &body->friction;
    case CAROM_OPTION_DAMPING: return &body->damping;
    case CAROM_OPTION_SPIN_DAMPING: return &body->spin_damping;
    case CAROM_OPTION_GRAVITY_SCALE: return &body->gravity_scale;
    case CAROM_OPTION_MAX_SLOPE: return &body->max_slope;
    case CAROM_OPTION_STEP_HEIGHT: return &body->step_height;
    default: return NULL;
    }
}

static void store_option(Motion *motion, Body *body, uint32_t option, float value) {
    traits_set(motion, option_flag(option), value != 0 ? option_flag(option) : 0);
    if (option == CAROM_OPTION_DENSITY || option == CAROM_OPTION_MASS) body->mass_given = option == CAROM_OPTION_MASS;
    float *number = option_number(motion, body, option);
    if (number) *number = value;
    if (option == CAROM_OPTION_TAG) body->tag = (uint32_t)value;
    if (option == CAROM_OPTION_GROUP) body->group = (uint32_t)value;
    if (option != CAROM_OPTION_TYPE) return;
    uint32_t type = 1u << (uint32_t)value;
    traits_set(motion, LIVE, type);
    status_set(motion, AWAKE | ACTIVE | SUPPORTED, type == STATIC ? 0 : AWAKE);
    marks_clear(motion, ALERT);
}

// A line has no area to take a mass from, and chains and tilemaps are never dynamic.
static bool suits(const Shape *shape, const Motion *motion, const Body *body) {
    if (!shape) return true;
    if (motion->flags & CROWD) return false;
    if (motion->flags & CHARACTER) return shape->part_count == 1 && shape->thickness > 0;
    if (!(motion->flags & DYNAMIC)) return true;
    return shape->kind != CAROM_SHAPE_CHAIN && shape->kind != CAROM_SHAPE_TILEMAP &&
           (shape->measure > 0 || body->mass_given);
}

// Builds the shape at the end of the world's shapes, and gives it to the body. Changes nothing if it is refused.
static bool take_shape(World *world, Motion *motion, Body *body, const float *recipe, uint32_t floats) {
    Bytes *shapes = &world->lasting.shapes;
    uint32_t offset = shapes->count;
    bool ball = floats >= 2 && recipe[0] == CAROM_SHAPE_BALL;
    if (ball && !(recipe[1] >= (float)CAROM_MIN_SIZE && recipe[1] <= (float)CAROM_MAX_SIZE)) return false;
    if (!ball && !shape_build(recipe, floats, shapes)) return false;
    if (!ball && !suits((const Shape *)(shapes->items + offset), motion, body)) {
        shapes->count = offset;
        return false;
    }
    if (body->shape != NONE) world->settings.shape_garbage += ((const Shape *)(shapes->items + body->shape))->bytes;
    body->shape = ball ? NONE : offset;
    traits_set(motion, UPRIGHT, 0);
    if (ball) motion->half = vec_all(recipe[1]);
    return true;
}

static void collect_shapes(World *world) {
    BORROW(Bytes, kept, worker_of(world));
    Bytes *shapes = &world->lasting.shapes;
    if (world->settings.shape_garbage <= shapes->count / 2 + slot_count(world)) return;
    ARRAY_RESERVE(*kept, shapes->count - world->settings.shape_garbage + 1);
    uint32_t size = 0;
    ARRAY_EACH (body, world->lasting.bodies) {
        if (body->shape == NONE) continue;
        const Shape *shape = (const Shape *)(shapes->items + body->shape);
        memcpy(kept->items + size, shape, shape->bytes);
        body->shape = size;
        size += shape->bytes;
    }
    memcpy(shapes->items, kept->items, size);
    shapes->count = size;
    world->settings.shape_garbage = 0;
}

static uint32_t take_slot(World *world) {
    Lasting *lasting = &world->lasting;
    if (lasting->vacant.count) return lasting->vacant.items[--lasting->vacant.count];
    lasting->bodies.count++, lasting->boxes.count++;
    for (int i = 0; i < COLUMNS; i++) lasting->columns[i].count++;
    return lasting->motions.count++;
}

uint32_t carom_add(World *world, const float *state, const float *options, const float *recipe,
                   uint32_t recipe_floats) {
    Pose pose = pose_load(state);
    Motion motion = {.position = pose.position, .soonest = FAR};
    Body body = {.rot = pose.rot, .shape = NONE};
    for (uint32_t option = 0; option < CAROM_OPTION_COUNT; option++) {
        if (option == CAROM_OPTION_MASS && options[option] == 0) continue;
        if (!is_in_range(option, options[option])) return CAROM_NO_BODY;
        store_option(&motion, &body, option, options[option]);
    }
    for (uint32_t i = 0; i < COLUMNS; i++) {
        if (!state_is_valid(i, state[i])) return CAROM_NO_BODY;
    }
    carom_reserve(world, 1);
    if (!(motion.flags & AWAKE))
        tree_reserve(&world->broad.resting, slot_count(world));
    else if (!world->broad.stale)
        tree_reserve(&world->broad.strays, slot_count(world));
    if (!take_shape(world, &motion, &body, recipe, recipe_floats)) return CAROM_NO_BODY;
    uint32_t slot = take_slot(world);
    *motion_of(world, slot) = motion;
    *body_of(world, slot) = body;
    world->lasting.boxes.items[slot] = EMPTY_BOX;
    for (int i = 0; i < COLUMNS; i++) world->lasting.columns[i].items[slot] = state[i];
    world->settings.live++;
    body_refresh(world, slot);
    body_placed(world, worker_of(world), slot);
    return slot - FIRST_BODY;
}

void carom_remove(World *world, uint32_t index) {
    uint32_t slot = slot_of_index(world, index);
    if (slot == NONE) return;
    ARRAY_RESERVE(world->lasting.removed, world->lasting.removed.count + 1);
#if DIM == 3
    carom_remove_vehicle(world, index);
#endif
    joints_drop(world, worker_of(world), slot);
    sleep_disturb(world, worker_of(world), slot);
    ARRAY_PUSH(world->lasting.removed) = slot;
    const Shape *shape = body_shape(world, slot).shape;
    world->settings.shape_garbage += shape ? shape->bytes : 0;
    world->settings.live--;
    body_of(world, slot)->shape = NONE;
    traits_set(motion_of(world, slot), TRAITS & ~FILTERED, 0);
    status_clear(motion_of(world, slot), STATUS);
    marks_clear(motion_of(world, slot), MARKS);
    broad_place(world, slot);
    collect_shapes(world);
}

void carom_release(World *world) {
    Lasting *lasting = &world->lasting;
    uint32_t count = world->settings.releasable, flags = 0;
    if (!count) return;
    ARRAY_RESERVE(lasting->vacant, lasting->vacant.count + count);
    for (uint32_t i = 0; i < count; i++) flags |= flags_of(world, lasting->removed.items[i]);
    if (flags & FILTERED) filter_prune(world, worker_of(world));
    ARRAY_EACH (force, lasting->forces) {
        if (!(flags_of(world, force->body) & LIVE)) *force = (Force){0};
    }
    for (uint32_t i = count; i-- > 0;) ARRAY_PUSH(lasting->vacant) = lasting->removed.items[i];
    lasting->removed.count -= count;
    memmove(lasting->removed.items, lasting->removed.items + count, lasting->removed.count * sizeof(uint32_t));
    world->settings.releasable = 0;
}

bool carom_reshape(World *world, uint32_t index, const float *recipe, uint32_t recipe_floats) {
    uint32_t slot = slot_of_index(world, index);
    if (slot == NONE) return false;
    Box before = world->lasting.boxes.items[slot];
    if (flags_of(world, slot) & AWAKE) before = path_box(world, slot, motion_of(world, slot), 0);
    if (!take_shape(world, motion_of(world, slot), body_of(world, slot), recipe, recipe_floats)) return false;
    body_refresh(world, slot);
    if (!(flags_of(world, slot) & DYNAMIC)) sleep_wake_within(world, worker_of(world), before);
    body_placed(world, worker_of(world), slot);
    collect_shapes(world);
    return true;
}

uint16_t *carom_cells(World *world, uint32_t index) {
    uint32_t slot = slot_of_index(world, index);
    Shape *shape = slot == NONE ? NULL : (Shape *)body_shape(world, slot).shape;
    return shape && shape_cell_count(shape) ? shape_cells(shape) : NULL;
}

float carom_get_option(const World *world, uint32_t index, CaromOption option) {
    uint32_t slot = slot_of_index(world, index);
    if (slot == NONE) return 0;
    Motion *motion = motion_of(world, slot);
    Body *body = body_of(world, slot);
    const float *number = option_number(motion, body, option);
    switch (option) {
    case CAROM_OPTION_TYPE: return (float)__builtin_ctz(motion->flags);
    case CAROM_OPTION_DENSITY: return body_density(world, slot);
    case CAROM_OPTION_MASS: return body_mass(world, slot);
    case CAROM_OPTION_TAG: return (float)body->tag;
    case CAROM_OPTION_GROUP: return (float)body->group;
    case CAROM_OPTION_SLEEPING: return is_asleep(motion->flags);
    case CAROM_OPTION_MASS_GIVEN: return body->mass_given;
    default: return number ? *number : (float)((motion->flags & option_flag(option)) != 0);
    }
}

void carom_set_option(World *world, uint32_t index, CaromOption option, float value) {
    uint32_t slot = slot_of_index(world, index);
    if (slot == NONE || (uint32_t)option >= CAROM_OPTION_COUNT || !is_in_range(option, value)) return;
    Motion motion = *motion_of(world, slot);
    Body body = *body_of(world, slot);
    store_option(&motion, &body, option, value);
    if (!suits(body_shape(world, slot).shape, &motion, &body)) return;
    sleep_disturb(world, worker_of(world), slot);
    store_option(motion_of(world, slot), body_of(world, slot), option, value);
    body_refresh(world, slot);
    // Its pairs may be of another kind now.
    if (option == CAROM_OPTION_TYPE || option >= CAROM_OPTION_SENSOR) body_placed(world, worker_of(world), slot);
}
