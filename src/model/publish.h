// Writes bodies to the columns that the host reads.
#pragma once

#include "model/step.h"
#include "turning.h"

typedef struct Columns {
    float *column[COLUMNS];
} Columns;

INLINE Columns columns_of(const World *world) {
    Columns columns;
#pragma clang loop unroll(full)
    for (int i = 0; i < COLUMNS; i++) columns.column[i] = world->lasting.columns[i].items;
    return columns;
}

// All but the turn.
INLINE void publish_motion(const Columns *columns, uint32_t body, const Motion *motion) {
    EACH_AXIS (axis) {
        columns->column[axis][body] = motion->position[axis];
        columns->column[VELOCITY_COLUMN + axis][body] = motion->velocity[axis];
        if (axis < SPIN_FLOATS) columns->column[SPIN_COLUMN + axis][body] = ((const float *)&motion->spin)[axis];
    }
}

void publish_body(World *world, uint32_t body);
// Adds an event at this time in the step, if its kind is heard. Bodies are given by their slots.
void publish_event(Step *step, CaromEventKind kind, uint32_t a, uint32_t b, float time);
// The same for two parts that meet or part, with what is known of that.
void publish_touch(Step *step, CaromEventKind kind, const TouchRecord *record);
// The same, for parts that may have changed since `touch` was taken.
void publish_parts(Step *step, CaromEventKind kind, const TouchRecord *record, const PartTouch *touch);
PartTouch part_touch_of(const World *world, uint64_t pair, uint64_t parts);
INLINE bool publish_hears(const World *world, CaromEventKind kind) { return world->settings.heard >> kind & 1; }
// Sets the column and row if this part of the body is a tile.
void publish_tile(const World *world, uint32_t body, uint32_t part, int32_t *column, int32_t *row);
