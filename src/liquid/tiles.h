// Hashed sets of tiles, so that empty space costs nothing. A key has a tile's place along each axis, and in its last
// lane a level or a family.
#pragma once

#include "carom_particles.h"
#include "liquid/flow.h"

void tiles_clear(TileSet *set);
// A key's number. One that is not there is added, or gives 0.
uint32_t tiles_find(TileSet *set, WideMask key, bool add);

// Remembers the numbers of keys that were found lately. It starts as zeros.
typedef struct TileCache {
    uint32_t numbers[1024];
} TileCache;

// Where a cache has a key's number, if it has it.
INLINE uint32_t *tile_cached(TileCache *cache, WideMask key) {
    uint32_t spread = (uint32_t)key[X] + 37 * (uint32_t)key[Y] + (DIM == 3 ? 367 * (uint32_t)key[Z] : 0);
    return cache->numbers + spread % 1024;
}

INLINE bool tile_is(const TileSet *set, uint32_t number, WideMask key) {
    return wide_bits(set->keys.items[number] == key) == 15;
}

// Brings a key that is at most one lap outside bounds that wrap back into them.
INLINE WideMask tile_wrapped(const Flow *flow, WideMask key) {
    return key + (flow->laps & (key < 0)) - (flow->laps & (key >= flow->laps));
}

// The key that is one further along each axis that has a bit in `corner`.
INLINE WideMask tile_ahead(const Flow *flow, WideMask key, uint32_t corner) {
    return tile_wrapped(flow, key - (((WideMask){1, 2, 4, 0} & (int32_t)corner) != 0));
}

// A node's number in its tile.
INLINE uint32_t cell_within(WideMask local) {
    return (uint32_t)(local[X] + 4 * local[Y] + (DIM == 3 ? 16 * local[Z] : 0));
}

// Records that last start with a key, as floats. Those of a resumed world may be any.
INLINE WideMask tile_key_load(const float *record) {
    Wide range = wide_all(CAROM_PARTICLE_RANGE);
    return wide_floor(wide_most(-range, wide_least(range, wide_load(record))));
}
INLINE void tile_key_store(float *record, WideMask key) { wide_store(record, __builtin_convertvector(key, Wide)); }
