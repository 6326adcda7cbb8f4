// Adding, removing and reshaping bodies.
#include "api/draft_shape.h"
#include "api/joints.h"
#include "api/optional.h"
#include "api/owners.h"
#include "api/slots.h"
#include "api/states.h"
#include "carom_vehicles.h"
#include "collision/broad.h"
#include "collision/rename.h"
#include "collision/wake.h"
#include "joints/joints.h"
#include "model/filter.h"
#include "model/path.h"
#include "model/traits.h"
#include "shapes/store.h"

uint32_t carom_add(World *world, const float *state, const CaromOptions *options, const float *recipe,
                   uint32_t recipe_floats) {
    Pose pose = pose_load(state);
    Draft draft = {.motion = {.position = pose.position, .soonest = FAR}, .body = {.rot = pose.rot}};
    if (!draft_take_options(&draft, options)) return CAROM_NO_BODY;
    for (uint32_t i = 0; i < COLUMNS; i++) {
        if (!state_is_valid(i, state[i])) return CAROM_NO_BODY;
    }
    carom_reserve(world, 1);
    extras_reserve(world);
    if (draft.body.type == CAROM_TYPE_STATIC)
        tree_reserve(&world->broad.resting, slot_count(world));
    else if (!world->broad.stale)
        tree_reserve(&world->broad.strays, slot_count(world));
    if (!draft_take_shape(&draft, recipe, recipe_floats)) return CAROM_NO_BODY;
    uint32_t slot = slots_take(world);
    for (int i = 0; i < COLUMNS; i++) world->lasting.columns[i].items[slot] = state[i];
    draft_commit(world, slot, &draft);
    body_placed(world, worker_of(world), slot);
    return slot - FIRST_BODY;
}

void carom_remove(World *world, uint32_t index) {
    uint32_t slot = slot_of_index(world, index);
    if (slot == NONE) return;
    Indices *list = body_of(world, slot)->stepped ? &world->lasting.removed : &world->lasting.discarded;
    ARRAY_RESERVE(*list, list->count + 1);
#if DIM == 3
    carom_remove_vehicle(world, index);
#endif
    joints_drop(world, worker_of(world), slot);
    matters_forget(world, slot);
    sleep_disturb(world, worker_of(world), slot);
    ARRAY_PUSH(*list) = slot;
    world->settings.live--;
    world->replan = true;
    shape_release(body_of(world, slot)->shape);
    body_of(world, slot)->shape = NULL;
    extras_store(world, slot, NO_EXTRAS);
    traits_set(motion_of(world, slot), TRAITS & ~FILTERED, 0);
    status_clear(motion_of(world, slot), STATUS);
    marks_clear(motion_of(world, slot), MARKS);
    broad_place(world, slot);
}

bool carom_reshape(World *world, uint32_t index, const float *recipe, uint32_t recipe_floats) {
    return carom_reshape_within(world, index, recipe, recipe_floats, NULL);
}

bool carom_reshape_within(World *world, uint32_t index, const float *recipe, uint32_t recipe_floats, const float *box) {
    uint32_t slot = slot_of_index(world, index);
    if (slot == NONE) return false;
    Box before = flags_of(world, slot) & LIVE ? world->lasting.boxes.items[slot] : EMPTY_BOX;
    if (flags_of(world, slot) & AWAKE) before = path_box(world, slot, motion_of(world, slot), 0);
    extras_reserve(world);
    Draft draft = draft_of(world, slot);
    float scale = draft.extras.scale;
    Vec centre = body_centre(world, slot);
    if (!draft_take_shape(&draft, recipe, recipe_floats)) return false;
    draft_commit(world, slot, &draft);
    body_adjust_joints(world, slot, draft.extras.scale / scale);
    Worker *worker = worker_of(world);
    bool is_zone = extras_is_zone(&draft.extras); // What it does reaches beyond what has changed.
    if (is_zone || DIM == 3) box = NULL;
    if (is_zone || !(flags_of(world, slot) & DYNAMIC))
        sleep_wake_within(world, worker, box ? (Box){vec_load(box), vec_load(box + DIM)} : before);
    if (box && flags_of(world, slot) & (STATIC | KINEMATIC)) {
        broad_place(world, slot);
        sleep_alert(motion_of(world, slot));
        contacts_rename(world, worker, slot, centre);
    } else {
        body_placed(world, worker, slot);
    }
    return true;
}
