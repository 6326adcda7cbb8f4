// Makes, finds and wakes matter.
#include "matter/matter.h"
#include "base/fault.h"
#include "base/memory.h"
#include "base/sort.h"
#include "collision/wake.h"

static void stir_all(World *world, const Box *box) {
    EACH_MATTER (matter, world) matter_stir(matter, box ? *box : matter->box);
}

Matters *matters_open(World *world) {
    if (world->matters) return world->matters;
    Matters *matters = memory_grow(NULL, 0, sizeof *matters);
    if (!matters) fault(CAROM_FAULT_MEMORY);
    world->stir = stir_all;
    return world->matters = memset(matters, 0, sizeof *matters);
}

Matter *matter_find(const World *world, uint32_t id) {
    if (!world->matters) return NULL;
    MatterList *all = &world->matters->all;
    uint32_t low = 0, high = all->count;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        if (all->items[middle].id == id) return &all->items[middle];
        if (all->items[middle].id < id)
            low = middle + 1;
        else
            high = middle;
    }
    return NULL;
}

void matter_free(Matter *matter) {
    for (int i = 0; i < MATTER_ARRAYS; i++) array_free((Array *)matter + i);
}

void matters_drop_drafts(Matters *matters) {
    while (matters->drafts.count) matter_free(&matters->drafts.items[--matters->drafts.count]);
}

Matter *matter_draft(World *world, CaromMatterKind kind) {
    Matters *matters = matters_open(world);
    matters_drop_drafts(matters);
    ARRAY_RESERVE(matters->all, matters->all.count + 1);
    Matter *draft = memset(ARRAY_EXTEND(matters->drafts, 1), 0, sizeof *draft);
    draft->kind = kind;
    return draft;
}

uint32_t matter_commit(World *world) {
    Matters *matters = world->matters;
    ASSERT(matters->drafts.count == 1);
    Matter *matter = memcpy(ARRAY_EXTEND(matters->all, 1), matters->drafts.items, sizeof *matter);
    matters->drafts.count = 0;
    matters->replan |= 1u << matter->kind;
    matter->id = ++matters->last_id;
    matter_edited(world, matter);
    return matter->id;
}

static void resize_column(Array *column, uint32_t places, uint32_t size) {
    if (places > column->count)
        memset((char *)column->items + (size_t)column->count * size, 0, (size_t)(places - column->count) * size);
    column->count = places;
}

void matter_resize(Matter *matter, uint32_t places) {
    Array *columns = (Array *)matter;
    for (int i = 0; i < CAROM_POINT_FLOATS; i++) array_ensure(columns + i, places, sizeof(float));
    ARRAY_RESERVE(matter->alive, places);
    for (int i = 0; i < CAROM_POINT_FLOATS; i++) resize_column(columns + i, places, sizeof(float));
    resize_column(&matter->alive.raw, places, 1);
}

void matter_measure(Matter *matter) {
    Box box = EMPTY_BOX;
    WideBox wide = wide_box_all(box);
    for (uint32_t point = 0, alive; point < matter->alive.count; point++) {
        __builtin_memcpy(&alive, matter->alive.items + point, sizeof alive);
        if (point + LANES <= matter->alive.count && alive == 0x01010101) {
            EACH_AXIS (axis) {
                Wide four = wide_load(matter->position[axis].items + point);
                wide.low.axis[axis] = wide_least(wide.low.axis[axis], four);
                wide.high.axis[axis] = wide_most(wide.high.axis[axis], four);
            }
            point += LANES - 1;
        } else if (matter->alive.items[point]) {
            box = box_include(box, matter_load(matter->position, point));
        }
    }
    EACH_LANE (lane) box = box_union(box, (Box){wide_vec_get(&wide.low, lane), wide_vec_get(&wide.high, lane)});
    matter->box = box_grow(box, matter->margin);
}

void matter_stir(Matter *matter, Box box) {
    if (!box_overlaps(box, matter->box)) return;
    box = (Box){vec_most(box.low, matter->box.low), vec_least(box.high, matter->box.high)};
    matter->stirred = box_union(matter->stirred, box);
    matter->asleep = false;
}

void matter_edited(World *world, Matter *matter) {
    matter_measure(matter);
    matter->stirred = matter->box;
    matter->asleep = false;
    const Keys *touches = &world->matters->touches;
    for (uint32_t i = keys_place(touches, key_of(matter->id, 0));
         i < touches->count && key_high(touches->items[i]) == matter->id; i++)
        sleep_wake(world, key_low(touches->items[i]));
}
