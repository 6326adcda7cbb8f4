// A snapshot is the world's settings, each lasting array, its matter, and then each of its shapes once. A body has its
// shape's number there, counted from 1, in place of the pointer.
#include "api/optional.h"
#include "base/fault.h"
#include "base/memory.h"
#include "collision/broad.h"
#include "shapes/cells.h"
#include "shapes/store.h"

enum { ARRAYS = sizeof(Lasting) / sizeof(Array) };

typedef struct SnapshotHeader {
    Settings settings;
    struct {
        uint32_t count, item_size;
    } arrays[ARRAYS];
    uint32_t matter_bytes, shapes;
} SnapshotHeader;

struct CaromLease {
    uint32_t count;
    const Shape *shapes[];
};

// A shape is written as a pointer where it is leased, and else as NULL and its block.
typedef const Shape *ShapeRecord;

typedef struct Tally {
    uint64_t bytes;
    uint32_t leased;
} Tally;

static size_t item_bytes(const Array *array) { return (size_t)array->count * array->item_size; }

static void clear_marks(const World *world) {
    ARRAY_EACH (body, world->lasting.bodies)
        if (body->shape) *shape_mark(body->shape) = 0;
}

static Tally tally(const World *world, uint32_t most_copied) {
    Tally total = {sizeof(SnapshotHeader) + matters_save(world, NULL), 0};
    for (int i = 0; i < ARRAYS; i++) total.bytes += item_bytes((const Array *)&world->lasting + i);
    ARRAY_EACH (body, world->lasting.bodies) {
        if (!body->shape || (*shape_mark(body->shape))++) continue;
        total.bytes += sizeof(ShapeRecord) + (body->shape->bytes > most_copied ? 0 : body->shape->bytes);
        total.leased += body->shape->bytes > most_copied;
    }
    clear_marks(world);
    if (total.bytes > UINT32_MAX) fault(CAROM_FAULT_MEMORY);
    return total;
}

uint32_t carom_leased_size(const World *world, uint32_t most_copied) {
    return (uint32_t)tally(world, most_copied).bytes;
}

// `bodies` is their copy in the snapshot. Gives the number of shapes.
static uint32_t write_shapes(const World *world, uint32_t most_copied, CaromLease *lease, char *bodies, char *to) {
    uint32_t count = 0;
    for (uint32_t slot = 0; slot < slot_count(world); slot++) {
        const Shape *shape = body_of(world, slot)->shape;
        if (!shape) continue;
        if (!*shape_mark(shape)) {
            *shape_mark(shape) = ++count;
            ShapeRecord record = lease && shape->bytes > most_copied ? shape : NULL;
            to = (char *)memcpy(to, &record, sizeof(ShapeRecord)) + sizeof(ShapeRecord);
            if (record)
                shape_retain(lease->shapes[lease->count++] = shape);
            else
                shape_flatten(shape, to), to += shape->bytes;
        }
        uintptr_t number = *shape_mark(shape);
        memcpy(bodies + slot * sizeof(Body) + offsetof(Body, shape), &number, sizeof number);
    }
    clear_marks(world);
    return count;
}

CaromLease *carom_leased_snapshot(const World *world, uint32_t most_copied, void *snapshot) {
    uint32_t leased = tally(world, most_copied).leased;
    CaromLease *lease = leased ? store_memory(sizeof *lease + leased * sizeof(ShapeRecord)) : NULL;
    if (lease) lease->count = 0;
    SnapshotHeader header = {.settings = world->settings};
    char *to = (char *)snapshot + sizeof header, *bodies = to;
    for (int i = 0; i < ARRAYS; i++) {
        const Array *array = (const Array *)&world->lasting + i;
        header.arrays[i].count = array->count, header.arrays[i].item_size = array->item_size;
        if (array == &world->lasting.bodies.raw) bodies = to;
        if (array->count) memcpy(to, array->items, item_bytes(array));
        to += item_bytes(array);
    }
    header.matter_bytes = (uint32_t)matters_save(world, to);
    header.shapes = write_shapes(world, most_copied, lease, bodies, to + header.matter_bytes);
    memcpy(snapshot, &header, sizeof header);
    return lease;
}

void carom_end_lease(CaromLease *lease) {
    for (uint32_t i = 0; lease && i < lease->count; i++) shape_release(lease->shapes[i]);
    memory_free(lease);
}

uint32_t carom_snapshot_size(const World *world) { return carom_leased_size(world, NONE); }

void carom_snapshot(const World *world, void *snapshot) { carom_leased_snapshot(world, NONE, snapshot); }

// The shapes of the snapshot that is being restored. If memory runs out, they are let go by the next restore.
static ARRAY(ShapeRecord) loaded;

static void release_loaded(void) {
    while (loaded.count) shape_release(loaded.items[--loaded.count]);
}

static void load_shapes(const char *from, uint32_t count) {
    release_loaded();
    ARRAY_RESERVE(loaded, count);
    while (loaded.count < count) {
        ShapeRecord shape;
        memcpy(&shape, from, sizeof(ShapeRecord));
        from += sizeof(ShapeRecord);
        if (shape)
            shape_retain(shape);
        else
            shape = store_load(from), from += shape->bytes;
        loaded.items[loaded.count++] = shape;
    }
}

void carom_restore(World *world, const void *snapshot) {
    SnapshotHeader header;
    memcpy(&header, snapshot, sizeof header);
    Array *arrays = (Array *)&world->lasting;
    const char *from = (const char *)snapshot + sizeof header, *matter = from;
    for (int i = 0; i < ARRAYS; i++) {
        array_ensure(&arrays[i], header.arrays[i].count, header.arrays[i].item_size);
        matter += (size_t)header.arrays[i].count * header.arrays[i].item_size;
    }
    matters_load(world, matter);
    load_shapes(matter + header.matter_bytes, header.shapes);
    matters_restore(world, matter);
    ARRAY_EACH (body, world->lasting.bodies) shape_release(body->shape);
    for (int i = 0; i < ARRAYS; i++) {
        arrays[i].count = header.arrays[i].count;
        if (arrays[i].count) memcpy(arrays[i].items, from, item_bytes(&arrays[i]));
        from += item_bytes(&arrays[i]);
    }
    ARRAY_EACH (body, world->lasting.bodies)
        if (body->shape) shape_retain(body->shape = loaded.items[(uintptr_t)body->shape - 1]);
    release_loaded();
    world->settings = header.settings;
    world_drop_caches(world);
    broad_mend_resting(world);
}
