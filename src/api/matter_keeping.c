// Matter in a world's memory, snapshots, checksum and memories. A snapshot has a header, the touches, and then each
// Matter as it lies, followed by the items of its arrays.
#include "api/matter.h"
#include "api/optional.h"
#include "base/memory.h"
#include "base/sort.h"

typedef struct MattersHeader {
    uint32_t count, touches, last_id;
} MattersHeader;

static size_t visit_run(void *first, size_t count, size_t (*visit)(Array *)) {
    size_t sum = 0;
    for (size_t i = 0; i < count; i++) sum += visit((Array *)first + i);
    return sum;
}

size_t matters_each_array(World *world, size_t (*visit)(Array *)) {
    size_t sum = 0;
    if (!world->matters) return sum;
    matters_drop_drafts(world->matters);
    EACH_MATTER (matter, world) sum += visit_run(matter, MATTER_ARRAYS, visit);
    return sum + visit_run(world->matters, offsetof(Matters, last_id) / sizeof(Array), visit);
}

void matters_destroy(World *world) { memory_free(world->matters); }

static uint64_t put(char *to, uint64_t at, const void *from, size_t bytes) {
    if (to && bytes) memcpy(to + at, from, bytes);
    return at + bytes;
}

uint64_t matters_save(const World *world, char *to) {
    static const Matters none;
    const Matters *matters = world->matters ? world->matters : &none;
    MattersHeader header = {matters->all.count, matters->touches.count, matters->last_id};
    uint64_t at = put(to, 0, &header, sizeof header);
    at = put(to, at, matters->touches.items, header.touches * sizeof(uint64_t));
    ARRAY_EACH (matter, matters->all) {
        at = put(to, at, matter, sizeof *matter);
        for (const Array *array = (const Array *)matter; array < (const Array *)matter + MATTER_ARRAYS; array++)
            at = put(to, at, array->items, (size_t)array->count * array->item_size);
    }
    return at;
}

void matters_load(World *world, const char *from) {
    MattersHeader header;
    memcpy(&header, from, sizeof header);
    if (!header.last_id && !world->matters) return;
    Matters *matters = matters_open(world);
    matters_drop_drafts(matters);
    ARRAY_RESERVE(matters->touches, header.touches + 1);
    from += sizeof header + header.touches * sizeof(uint64_t);
    while (matters->drafts.count < header.count) {
        Array saved[MATTER_ARRAYS];
        Array *arrays = memcpy(ARRAY_EXTEND(matters->drafts, 1), from, sizeof(Matter));
        memcpy(saved, arrays, sizeof saved);
        memset(arrays, 0, sizeof saved);
        from += sizeof(Matter);
        for (int i = 0; i < MATTER_ARRAYS; i++) {
            size_t bytes = (size_t)saved[i].count * saved[i].item_size;
            if (bytes) memcpy(array_append(arrays + i, saved[i].count, saved[i].item_size), from, bytes);
            from += bytes;
        }
    }
}

void matters_restore(World *world, const char *from) {
    Matters *matters = world->matters;
    MattersHeader header;
    if (!matters) return;
    memcpy(&header, from, sizeof header);
    memcpy(matters->touches.items, from + sizeof header, header.touches * sizeof(uint64_t));
    matters->touches.count = header.touches;
    matters->last_id = header.last_id;
    matters->events.count = 0;
    matters->replan = NONE;
    ARRAY_SWAP(matters->all, matters->drafts);
    matters_drop_drafts(matters);
}

static void sum_points(Tape *tape, Matter *matter) {
    tape_word(tape, matter->kind, ANY_WORD);
    tape_floats(tape, &matter->friction, 2, 0, 0);
    EACH_POINT (point, matter) {
        tape_word(tape, point, ANY_WORD);
        for (int i = 0; i < CAROM_POINT_FLOATS; i++) tape_floats(tape, ((Floats *)matter)[i].items + point, 1, 0, 0);
    }
}

static void pass_touches(Tape *tape, World *world, Keys *touches) {
    uint32_t count = tape_count(tape, touches->count);
    if (tape_reads(tape)) ARRAY_RESIZE(*touches, count);
    ARRAY_EACH (touch, *touches) {
        uint32_t id = tape_aside(tape, key_high(*touch), CAROM_NO_BODY);
        *touch = key_of(id, tape_word(tape, key_low(*touch), slot_count(world)));
        tape_require(tape, touch == touches->items || *touch > touch[-1]);
    }
}

// A world that has never had matter passes nothing, as a plain engine does.
void matters_pass(Tape *tape, World *world) {
    bool any = tape_reads(tape) ? tape->next != tape->end : world->matters && world->matters->last_id;
    if (!any) return;
    Matters *matters = matters_open(world);
    if (tape_sums(tape) && !matters->all.count) return;
    uint32_t last_id = tape_aside(tape, matters->last_id, CAROM_NO_BODY);
    tape_require(tape, last_id >= matters->last_id);
    tape_require(tape, tape_word(tape, matters->all.count, ANY_WORD) == matters->all.count);
    if (tape->bad) return;
    matters->last_id = last_id;
    pass_touches(tape, world, &matters->touches);
    EACH_MATTER (matter, world) {
        if (tape_sums(tape)) sum_points(tape, matter);
        matter->asleep = tape_word(tape, matter->asleep, 2);
        if (!tape_sums(tape)) tape_vec(tape, &matter->stirred.low, FAR), tape_vec(tape, &matter->stirred.high, FAR);
        if (!tape->bad) (matter->kind == CAROM_MATTER_SOFT ? soft_pass : liquid_pass)(tape, world, matter);
    }
    if (tape_reads(tape)) matters->replan = NONE;
}
