// Open addressing, in a table that is at most a quarter full.
#include "liquid/tiles.h"

static uint32_t *slot_of(const TileSet *set, WideMask key) {
    WideWords mixed = (WideWords)key * (WideWords){0x9e3779b1u, 0x85ebca77u, 0xc2b2ae3du, 0x27d4eb2fu};
    uint32_t sum = mixed[0] + mixed[1] + mixed[2] + mixed[3];
    for (uint32_t place = sum ^ sum >> 15;; place++) {
        uint32_t *slot = set->slots.items + (place & (set->slots.count - 1));
        if (!*slot || !wide_bits(set->keys.items[*slot] != key)) return slot;
    }
}

static void rehash(TileSet *set) {
    uint32_t size = 64;
    while (size < 8 * set->keys.count) size *= 2;
    ARRAY_RESIZE(set->slots, size);
    memset(set->slots.items, 0, size * sizeof(uint32_t));
}

void tiles_clear(TileSet *set) {
    rehash(set);
    ARRAY_RESIZE(set->keys, 1);
    set->keys.items[0] = (WideMask){0, 0, 0, -1};
}

uint32_t tiles_find(TileSet *set, WideMask key, bool add) {
    uint32_t *slot = slot_of(set, key), number = set->keys.count;
    if (*slot || !add) return *slot;
    ARRAY_PUSH(set->keys) = key;
    *slot = number;
    if (4 * number < set->slots.count) return number;
    rehash(set);
    for (uint32_t i = 1; i <= number; i++) *slot_of(set, set->keys.items[i]) = i;
    return number;
}
