// Adding, removing and reshaping bodies.
#include "api/bodies.h"
#include "api/owners.h"
#include "api/states.h"
#include "carom_vehicles.h"
#include "collision/broad.h"
#include "collision/wake.h"
#include "joints/joints.h"
#include "model/filter.h"
#include "model/path.h"
#include "model/traits.h"
#include "shapes/shape_build.h"
#include "shapes/store.h"

static bool is_lopsided(const Draft *draft) {
    bool given =
        extras_has(&draft->extras, CAROM_VECTOR_CENTER_OF_MASS) || extras_has(&draft->extras, CAROM_VECTOR_INERTIA);
    return given && !(1u << draft->body.type & (CHARACTER | CROWD));
}

// Builds the shape, and gives it to the draft. Changes nothing if it is refused.
static bool take_shape(Draft *draft, const float *recipe, uint32_t floats) {
    uint32_t first = floats > 2 && recipe[0] == CAROM_SHAPE_SCALED ? 2 : 0;
    float scale = first ? recipe[1] : 1;
    bool ball = floats >= first + 2 && recipe[first] == CAROM_SHAPE_BALL;
    float radius = ball ? recipe[first + 1] * scale : 0;
    if (ball && !(scale > 0 && radius >= (float)CAROM_MIN_SIZE && radius <= (float)CAROM_MAX_SIZE)) return false;
    bool plain = ball && !is_lopsided(draft);
    const Shape *shape = plain ? NULL : shape_build_stored(recipe, floats);
    if (!plain && !(shape && draft_suits(draft, shape))) {
        shape_release(shape);
        return false;
    }
    shape_release(draft->body.shape);
    draft->body.shape = shape;
    draft->extras.scale = scale;
    if (ball) draft->motion.half = vec_all(radius);
    return true;
}

void body_fit_ball(Draft *draft) {
    bool plain = !draft->body.shape, ball = plain || draft->body.shape->kind == CAROM_SHAPE_BALL;
    if (!ball || plain != is_lopsided(draft)) return;
    float scale = draft->extras.scale;
    take_shape(draft, (float[]){CAROM_SHAPE_BALL, draft->motion.half[X]}, 2);
    draft->extras.scale = scale;
}

void body_adjust_joints(World *world, uint32_t body, float ratio) {
    for (uint32_t end = body_of(world, body)->joints; end; end = end_next(world, end)) {
        sleep_wake(world, end_body(world, end ^ 1));
        Vec anchor = vec_within(end_anchor(world, end) * ratio, (float)CAROM_MAX_ANCHOR);
        vec_store(joint_at(world, end)->numbers + CAROM_FIELD_VECTORS + (size_t)(end & 1) * DIM, anchor);
    }
}

static uint32_t take_slot(World *world) {
    Lasting *lasting = &world->lasting;
    if (lasting->vacant.count) return lasting->vacant.items[--lasting->vacant.count];
    lasting->bodies.count++, lasting->boxes.count++;
    for (int i = 0; i < COLUMNS; i++) lasting->columns[i].count++;
    return lasting->motions.count++;
}

uint32_t carom_add(World *world, const float *state, const CaromOptions *options, const float *recipe,
                   uint32_t recipe_floats) {
    Pose pose = pose_load(state);
    Draft draft = {.motion = {.position = pose.position, .soonest = FAR}, .body = {.rot = pose.rot}};
    if (!draft_take_options(&draft, options)) return CAROM_NO_BODY;
    for (uint32_t i = 0; i < COLUMNS; i++) {
        if (!state_is_valid(i, state[i])) return CAROM_NO_BODY;
    }
    carom_reserve(world, 1);
    ARRAY_RESERVE(world->lasting.extras, world->lasting.extras.count + 1);
    if (draft.body.type == CAROM_TYPE_STATIC)
        tree_reserve(&world->broad.resting, slot_count(world));
    else if (!world->broad.stale)
        tree_reserve(&world->broad.strays, slot_count(world));
    if (!take_shape(&draft, recipe, recipe_floats)) return CAROM_NO_BODY;
    uint32_t slot = take_slot(world);
    world->lasting.boxes.items[slot] = EMPTY_BOX;
    for (int i = 0; i < COLUMNS; i++) world->lasting.columns[i].items[slot] = state[i];
    world->settings.live++;
    draft_commit(world, slot, &draft);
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
    world->settings.live--;
    shape_release(body_of(world, slot)->shape);
    body_of(world, slot)->shape = NULL;
    extras_store(world, slot, NO_EXTRAS);
    traits_set(motion_of(world, slot), TRAITS & ~FILTERED, 0);
    status_clear(motion_of(world, slot), STATUS);
    marks_clear(motion_of(world, slot), MARKS);
    broad_place(world, slot);
}

void carom_release(World *world) {
    Lasting *lasting = &world->lasting;
    uint32_t count = world->settings.releasable, flags = 0;
    if (!count) return;
    ARRAY_RESERVE(lasting->vacant, lasting->vacant.count + count);
    for (uint32_t i = 0; i < count; i++) flags |= flags_of(world, lasting->removed.items[i]);
    if (flags & FILTERED) filter_prune(world, worker_of(world));
    ARRAY_EACH (force, lasting->forces) {
        if (!body_exists(world, force->body)) *force = (Force){0};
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
    ARRAY_RESERVE(world->lasting.extras, world->lasting.extras.count + 1);
    Draft draft = draft_of(world, slot);
    float scale = draft.extras.scale;
    if (!take_shape(&draft, recipe, recipe_floats)) return false;
    draft_commit(world, slot, &draft);
    body_adjust_joints(world, slot, draft.extras.scale / scale);
    if (!(flags_of(world, slot) & DYNAMIC)) sleep_wake_within(world, worker_of(world), before);
    body_placed(world, worker_of(world), slot);
    return true;
}
