// Counts the owners of each block, and finds equal blocks in a hash table.
#include "shapes/store.h"
#include "base/assert.h"
#include "base/fault.h"
#include "base/memory.h"
#include "shapes/cells.h"
#include "shapes/patchwork.h"

// A block this large keeps the memory that it was built in, which spares a copy and leaves no large scratch behind.
enum { LARGE_BLOCK = 1 << 16 };

// What comes before a stored shape.
typedef struct Stored {
    _Alignas(SHAPE_ALIGNMENT) struct Stored *next; // in its bucket
    uint32_t owners, hash, mark;
} Stored;

static ARRAY(Stored *) buckets; // their count is a power of two
static uint32_t listed;
static Bytes opened; // room for a Stored, and then the block that is being built

INLINE Stored *stored_of(const Shape *shape) { return (Stored *)shape - 1; }
INLINE Shape *shape_of(Stored *stored) { return (Shape *)(stored + 1); }
INLINE Stored **bucket_of(uint32_t hash) { return &buckets.items[hash & (buckets.count - 1)]; }

void *store_memory(size_t bytes) {
    void *memory = memory_grow(NULL, 0, bytes);
    if (!memory) fault(CAROM_FAULT_MEMORY);
    return memory;
}

Shape *store_allocate(size_t bytes) {
    Stored *stored = store_memory(sizeof(Stored) + bytes + SHAPE_ALIGNMENT); // A vector may run over the end.
    *stored = (Stored){.owners = 1};
    return shape_of(stored);
}

static uint32_t hash_of(const char *block, uint32_t bytes) {
    uint64_t sums[2] = {1, 2}, words[2];
    for (uint32_t at = 0; at < bytes; at += sizeof words) {
        memcpy(words, block + at, sizeof words);
        for (int i = 0; i < 2; i++) sums[i] = (sums[i] ^ sums[i] >> 32 ^ words[i]) * 0x9e3779b97f4a7c15u;
    }
    return (uint32_t)((sums[0] ^ sums[0] >> 32) * 0x9e3779b97f4a7c15u >> 32 ^
                      (sums[1] ^ sums[1] >> 32) * 0xd6e8feb86659fd93u >> 32);
}

static bool blocks_equal(const char *a, const char *b, uint32_t bytes) {
    uint64_t differences = 0, words[2];
    for (uint32_t at = 0; at < bytes; at += sizeof *words) {
        memcpy(words, a + at, sizeof *words);
        memcpy(words + 1, b + at, sizeof *words);
        differences |= words[0] ^ words[1];
    }
    return !differences;
}

static void enlist(Stored *stored) {
    stored->next = *bucket_of(stored->hash);
    *bucket_of(stored->hash) = stored;
}

static void double_buckets(void) {
    uint32_t before = buckets.count, count = most_count(2 * before, 64);
    ARRAY_RESIZE(buckets, count);
    for (uint32_t i = before; i < count; i++) buckets.items[i] = NULL;
    for (uint32_t i = 0; i < before; i++) {
        Stored *next = buckets.items[i];
        buckets.items[i] = NULL;
        for (Stored *stored = next; stored; stored = next) next = stored->next, enlist(stored);
    }
}

// `scratch`, if there is one, holds room for a Stored and then the block. A shape with cells may yet be changed in
// place, so it is not listed.
static const Shape *keep(const void *block, Bytes *scratch) {
    Shape head;
    memcpy(&head, block, sizeof head);
    if (listed >= buckets.count) double_buckets();
    uint32_t hash = head.cells ? 0 : hash_of(block, head.bytes);
    for (Stored *equal = head.cells ? NULL : *bucket_of(hash); equal; equal = equal->next) {
        Shape *shape = shape_of(equal);
        if (equal->hash != hash || shape->bytes != head.bytes || !blocks_equal((char *)shape, block, head.bytes))
            continue;
        equal->owners++;
        return shape;
    }
    bool adopted = scratch && head.bytes >= LARGE_BLOCK;
    Stored *stored = stored_of(adopted ? block : memcpy(store_allocate(head.bytes), block, head.bytes));
    if (adopted) *scratch = (Bytes){0};
    *stored = (Stored){.owners = 1, .hash = hash};
    if (!head.cells) listed++, enlist(stored);
    return shape_of(stored);
}

Bytes *store_open(void) {
    ARRAY_RESIZE(opened, sizeof(Stored));
    return &opened;
}

const Shape *store_close(bool built) {
    const Shape *shape = built ? keep(opened.items + sizeof(Stored), &opened) : NULL;
    if (opened.capacity > 2 * LARGE_BLOCK) array_free(&opened.raw);
    return shape;
}

const Shape *store_load(const void *block) { return keep(block, NULL); }

void shape_retain(const Shape *shape) {
    if (shape) stored_of(shape)->owners++;
}

static void patches_release(const Shape *shape) {
    const Patches *patches = shape_patches(shape);
    for (uint32_t i = 0; i < shape_page_count(shape); i++) {
        ChunkPage *page = patches->pages[i];
        if (!page || --page->owners) continue;
        for (uint32_t k = 0; k < PAGE_CHUNKS; k++)
            if (page->chunks[k] && !--page->chunks[k]->owners) memory_free(page->chunks[k]);
        memory_free(page);
    }
    shape_release(patches->original);
}

void shape_release(const Shape *shape) {
    if (!shape) return;
    Stored *stored = stored_of(shape);
    ASSERT(stored->owners > 0);
    if (--stored->owners) return;
    if (shape->patched && shape_is_patchwork(shape)) {
        for (uint32_t i = 0; i < shape->pieces; i++) shape_release(patchwork_shape(shape, i));
    } else if (shape->patched) {
        patches_release(shape);
    } else if (!shape->cells) {
        Stored **link = bucket_of(stored->hash);
        while (*link != stored) link = &(*link)->next;
        *link = stored->next;
        listed--;
    }
    memory_free(stored);
}

bool shape_is_shared(const Shape *shape) { return stored_of(shape)->owners > 1; }
uint32_t shape_hash(const Shape *shape) { return stored_of(shape)->hash; }
uint32_t *shape_mark(const Shape *shape) { return &stored_of(shape)->mark; }

static size_t patches_bytes(const Shape *shape) {
    size_t bytes = patched_bytes(shape);
    for (uint32_t i = 0; i < shape_page_count(shape); i++) {
        const ChunkPage *page = shape_patches(shape)->pages[i];
        if (page) bytes += sizeof *page;
        for (uint32_t k = 0; page && k < PAGE_CHUNKS; k++) bytes += page->chunks[k] ? sizeof(Chunk) : 0;
    }
    return bytes;
}

size_t shape_stored_bytes(const Shape *shape) {
    return sizeof(Stored) + shape->bytes + (shape->patched && shape->cells ? patches_bytes(shape) : 0);
}
