// Moves and removes the boxes of a grid that has been built.
#include "spatial/grid.h"

static uint32_t slot_of(const Grid *grid, uint32_t id) {
    uint32_t slot = id < grid->slots.count ? grid->slots.items[id] : NONE;
    return slot < grid->ids.count && grid->ids.items[slot] == id ? slot : NONE;
}

void grid_remove(Grid *grid, uint32_t id) {
    uint32_t slot = slot_of(grid, id);
    if (slot == NONE) return;
    grid->boxes.items[slot] = EMPTY_BOX;
    grid->ids.items[slot] = NONE;
}

bool grid_move(Grid *grid, uint32_t id, Box built, Box box) {
    uint32_t slot = slot_of(grid, id);
    if (slot == NONE) return false;
    GridLayer *layer = grid->layers.items;
    while (slot >= layer->end_slot) layer++;
    if (layer->mask && !box_contains(box_around(box_centre(built), vec_all(layer->reach)), box)) {
        grid_remove(grid, id);
        return false;
    }
    grid->boxes.items[slot] = box;
    if (layer->clan) layer->bounds = box_union(layer->bounds, box);
    uint8_t marks[2 * DIM], *own = grid->marks.items + slot;
    size_t column = grid->column_bytes;
    grid_box_marks(box, layer->marks_per_length, marks);
    EACH_AXIS (axis) own[axis * column] = marks[axis], own[(DIM + axis) * column] = marks[DIM + axis];
    return true;
}
