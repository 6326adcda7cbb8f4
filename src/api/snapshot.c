// A snapshot is the world's settings and then each lasting array, as its header and its items.
#include "collision/broad.h"

enum { ARRAYS = sizeof(Lasting) / sizeof(Array) };

typedef struct Header {
    Settings settings;
    struct {
        uint32_t count, item_size;
    } arrays[ARRAYS];
} Header;

static size_t item_bytes(const Array *array) { return (size_t)array->count * array->item_size; }

uint32_t carom_snapshot_size(const World *world) {
    size_t size = sizeof(Header);
    for (int i = 0; i < ARRAYS; i++) size += item_bytes((const Array *)&world->lasting + i);
    return (uint32_t)size;
}

void carom_snapshot(const World *world, void *snapshot) {
    Header header = {.settings = world->settings};
    char *to = (char *)snapshot + sizeof header;
    for (int i = 0; i < ARRAYS; i++) {
        const Array *array = (const Array *)&world->lasting + i;
        header.arrays[i].count = array->count, header.arrays[i].item_size = array->item_size;
        if (array->count) memcpy(to, array->items, item_bytes(array));
        to += item_bytes(array);
    }
    memcpy(snapshot, &header, sizeof header);
}

void carom_restore(World *world, const void *snapshot) {
    Header header;
    memcpy(&header, snapshot, sizeof header);
    Array *arrays = (Array *)&world->lasting;
    for (int i = 0; i < ARRAYS; i++) array_ensure(&arrays[i], header.arrays[i].count, header.arrays[i].item_size);
    const char *from = (const char *)snapshot + sizeof header;
    for (int i = 0; i < ARRAYS; i++) {
        arrays[i].count = header.arrays[i].count;
        if (arrays[i].count) memcpy(arrays[i].items, from, item_bytes(&arrays[i]));
        from += item_bytes(&arrays[i]);
    }
    world->settings = header.settings;
    world->touches_by_b.count = 0;
    world->broad.stale = true;
    broad_mend_resting(world);
}
