// Gathers a patchwork's patches, new or kept, and sums them up.
#include "patchwork_build.h"
#include "shapes/mass.h"
#include "shapes/patchwork.h"
#include "shapes/piece.h"
#include "shapes/shape_build.h"
#include "shapes/store.h"

typedef struct Held {
    const Shape *shape;
    uint32_t place;
} Held;

// If memory runs out, these are let go by the next build.
static ARRAY(Held) held;
static ARRAY(Mass) masses;

static void release_held(void) {
    while (held.count) shape_release(held.items[--held.count].shape);
}

static const Shape *read_patch(Reader *reader, const Shape *old) {
    if (!read_kind(reader, CAROM_SHAPE_KEPT)) {
        bool is_area =
            read_has(reader, 1) && (*reader->next == CAROM_SHAPE_POLYTOPE || *reader->next == CAROM_SHAPE_REGION);
        if (!is_area) reader->error.flaw = CAROM_FLAW_RECIPE;
        return store_close(shape_read(reader, store_open()));
    }
    uint32_t place = read_count(reader, 0, CAROM_MAX_PARTS);
    if (!shape_is_patchwork(old) || place >= old->pieces) {
        reader->error.flaw = CAROM_FLAW_RECIPE;
        return NULL;
    }
    const Shape *kept = patchwork_shape(old, place);
    if (!old->patched) return store_load(kept);
    shape_retain(kept);
    return kept;
}

static Box plant_patches(Patch *patches, uint32_t first, uint32_t end) {
    uint32_t middle = run_middle(first, end);
    if (middle == first) return held.items[first].shape->box;
    return patches[middle].run = box_union(plant_patches(patches, first, middle), plant_patches(patches, middle, end));
}

static const Shape *join_held(void) {
    uint32_t count = held.count, bytes = (sizeof(Shape) + count * sizeof(Patch) + 15) & ~15u;
    ARRAY_RESERVE(masses, count);
    Shape *whole = memset(store_allocate(bytes), 0, bytes);
    whole->kind = CAROM_SHAPE_PATCHWORK;
    whole->pieces = count;
    whole->bytes = whole->index = bytes;
    whole->patched = true;
    Patch *patches = patchwork_patches(whole);
    float perimeter = 0; // as in a polygon, whose thickness is its area over that
    for (uint32_t i = 0; i < count; i++) {
        const Shape *shape = held.items[i].shape;
        patches[i].offset = (intptr_t)shape - (intptr_t)whole;
        patches[i].first = whole->part_count;
        patches[i].place = held.items[i].place;
        masses.items[i] = (Mass){shape->centre, shape->inertia, shape->measure, 0};
        whole->part_count += shape->part_count;
        whole->bytes += shape->bytes;
        perimeter += shape->measure / most(shape->thickness, FLT_MIN);
    }
    Mass mass = mass_sum(masses.items, count);
    whole->box = plant_patches(patches, 0, count);
    whole->centre = mass.centre;
    whole->inertia = mass.inertia;
    whole->measure = mass.measure;
    whole->thickness = mass.measure / most(perimeter, FLT_MIN);
    ARRAY_EACH (patch, held)
        whole->reach = most(whole->reach, length(patch->shape->centre - mass.centre) + patch->shape->reach);
    held.count = 0;
    return whole;
}

const Shape *patchwork_build(const float *recipe, uint32_t floats, const Shape *old) {
    release_held();
    Reader reader = shape_reader(recipe, floats);
    read_kind(&reader, CAROM_SHAPE_PATCHWORK);
    uint32_t count = read_count(&reader, 2, CAROM_MAX_PARTS);
    ARRAY_RESERVE(held, count);
    while (held.count < count && !reader.error.flaw) {
        uint32_t place = read_count(&reader, 0, CAROM_MAX_PARTS) - 1;
        held.items[held.count] = (Held){read_patch(&reader, old), place};
        held.count++;
    }
    if (!shape_refused(&reader)) return join_held();
    release_held();
    return NULL;
}
