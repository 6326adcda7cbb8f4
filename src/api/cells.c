// Reading and changing the tiles, voxels and heights of a body.
#include "api/owners.h"
#include "carom_game.h"
#include "collision/broad.h"
#include "collision/wake.h"
#include "model/traits.h"
#include "shapes/tiles.h"
#include "step/unearth.h"
#if DIM == 3
#include "terrain.h"
#endif

// An index that holds no body gives a wall's, which is NULL.
static const Shape **shape_of(const World *world, uint32_t index) {
    uint32_t slot = slot_of_index(world, index);
    return &body_of(world, slot == NONE ? 0 : slot)->shape;
}

static void wake_around(World *world, uint32_t slot, Box changed) {
    sleep_wake_within(world, worker_of(world), box_place(body_shape(world, slot).pose, changed));
    sleep_alert(motion_of(world, slot));
    world->settings.refilter = true;
}

static void note_around(World *world, uint32_t slot, Box changed) {
    unearth_note(step_of(world), worker_of(world), slot, box_place(body_shape(world, slot).pose, changed));
}

static void set_cell(World *world, uint32_t index, const uint32_t place[3], uint32_t value) {
    Box changed;
    if (!tiles_set(shape_of(world, index), place, value, &changed)) return;
    wake_around(world, index + FIRST_BODY, changed);
    if (value) note_around(world, index + FIRST_BODY, changed);
}

uint16_t *carom_cells(World *world, uint32_t index) {
    const Shape **shape = shape_of(world, index);
    return *shape && shape_tile_count(*shape) ? shape_edit_cells(shape) : NULL;
}

#if DIM == 2

void carom_set_tile(World *world, uint32_t index, uint32_t column, uint32_t row, uint32_t kind) {
    set_cell(world, index, (uint32_t[]){column, row, 0}, kind);
}

#else

uint32_t carom_voxel(const World *world, uint32_t index, uint32_t i, uint32_t j, uint32_t k) {
    return tiles_get(*shape_of(world, index), (uint32_t[]){i, j, k});
}

void carom_set_voxel(World *world, uint32_t index, uint32_t i, uint32_t j, uint32_t k, uint32_t value) {
    set_cell(world, index, (uint32_t[]){i, j, k}, value);
}

float carom_height(const World *world, uint32_t index, uint32_t column, uint32_t row) {
    return terrain_height(*shape_of(world, index), column, row);
}

void carom_set_height(World *world, uint32_t index, uint32_t column, uint32_t row, float height) {
    const Shape **shape = shape_of(world, index);
    Box before = *shape ? (*shape)->box : EMPTY_BOX, changed;
    if (!terrain_changes(*shape, column, row, height, &changed)) return;
    note_around(world, index + FIRST_BODY, changed);
    terrain_set(shape, column, row, height);
    if (before.low[Y] != (*shape)->box.low[Y] || before.high[Y] != (*shape)->box.high[Y]) {
        body_refresh(world, index + FIRST_BODY);
        broad_place(world, index + FIRST_BODY);
    }
    wake_around(world, index + FIRST_BODY, changed);
}

#endif
