// A table of built shapes, by the hash of their recipes. When it has grown too much it starts afresh.
#include "shapes/shape_cache.h"
#include "shapes/shape_build.h"
#include "shapes/tiles.h"

enum { SLOT_BITS = 13, SLOTS = 1 << SLOT_BITS, SPARE_BYTES = 1 << 21 };

// Where a shape's block and its recipe are. An empty slot has no floats.
typedef struct Slot {
    uint32_t hash, block, recipe, floats;
} Slot;

static Bytes blocks;
static ARRAY(Slot) slots; // its count is of those in use
static uint32_t byte_limit;

// Two tilemaps may share a recipe and not their cells, so each side of a question has its own.
static uint32_t hash_of(Recipe recipe, uint32_t side) {
    uint32_t first = recipe.count > 2 && recipe.numbers[0] == CAROM_SHAPE_SCALED ? 2 : 0;
    uint32_t hash = recipe.count && recipe.numbers[first] == TILED_KIND ? side : 0;
    for (uint32_t i = 0; i < recipe.count; i++)
        hash = ((hash << 13 | hash >> 19) ^ float_bits(recipe.numbers[i])) * 0x9e3779b1u;
    return hash;
}

static bool slot_holds(const Slot *slot, Recipe recipe) {
    if (slot->floats != recipe.count) return false;
    const uint32_t *kept = (const uint32_t *)(blocks.items + slot->recipe);
    for (uint32_t i = 0; i < recipe.count; i++)
        if (kept[i] != float_bits(recipe.numbers[i])) return false;
    return true;
}

// The recipe's slot, or else an empty one.
static Slot *slot_of(Recipe recipe, uint32_t hash) {
    for (uint32_t at = hash >> (32 - SLOT_BITS);; at++) {
        Slot *slot = slots.items + at % SLOTS;
        if (!slot->floats || (slot->hash == hash && slot_holds(slot, recipe))) return slot;
    }
}

static bool slot_fill(Slot *slot, Recipe recipe, uint32_t hash) {
    uint32_t block = blocks.count, bytes = recipe.count * sizeof(float);
    if (!shape_build(recipe.numbers, recipe.count, &blocks)) return false;
    uint32_t kept = blocks.count;
    memcpy(ARRAY_EXTEND(blocks, (bytes + SHAPE_ALIGNMENT - 1) & -SHAPE_ALIGNMENT), recipe.numbers, bytes);
    *slot = (Slot){hash, block, kept, recipe.count};
    slots.count++;
    return true;
}

static bool is_plain_ball(Recipe recipe) {
    const float *numbers = recipe.numbers;
    return recipe.count == 2 && numbers[0] == CAROM_SHAPE_BALL && numbers[1] >= 0 && numbers[1] <= CAROM_MAX_SIZE;
}

uint32_t shape_cache_fetch(const Recipe *recipes, uint32_t count, PlacedShape *placements) {
    bool afresh = blocks.count >= byte_limit || slots.count > SLOTS / 2;
    if (afresh) {
        ARRAY_RESERVE(slots, SLOTS);
        memset(slots.items, 0, SLOTS * sizeof(Slot));
        blocks.count = slots.count = 0;
        byte_limit = SPARE_BYTES;
    }
    uint32_t places[2];
    for (uint32_t i = 0; i < count; i++) {
        places[i] = NONE;
        if (is_plain_ball(recipes[i])) continue;
        uint32_t hash = hash_of(recipes[i], i);
        Slot *slot = slot_of(recipes[i], hash);
        if (!slot->floats && !slot_fill(slot, recipes[i], hash)) return i;
        places[i] = slot->block;
    }
    // Shapes that fill the cache by themselves are kept from their second use on.
    if (afresh) byte_limit += blocks.count;
    for (uint32_t i = 0; i < count; i++) {
        Shape *shape = places[i] == NONE ? NULL : (Shape *)(blocks.items + places[i]);
        placements[i].shape = shape;
        placements[i].radius = shape ? 0 : recipes[i].numbers[1];
        if (shape && shape_tile_count(shape))
            memcpy((void *)shape_cell(shape, 0), recipes[i].numbers + recipes[i].count,
                   shape_tile_count(shape) * sizeof(uint16_t));
    }
    return count;
}
