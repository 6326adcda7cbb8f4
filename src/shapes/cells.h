// The cells of a tilemap, of voxels or of a height field, which end its block and may be changed.
//
// A shape that has one owner is changed in place. Once it is shared, a change makes a patched shape: a copy of all but
// the cells, with a table of the chunks of them that differ from the original's. Chunks, and the pages of that table,
// are counted and shared in their turn, so a change costs the same at any size.
#pragma once

#include "shapes/shape.h"

enum { CHUNK_BYTES = 2048, PAGE_CHUNKS = 256 };

typedef struct Chunk {
    uint32_t owners;
    char bytes[CHUNK_BYTES];
} Chunk;

typedef struct ChunkPage {
    uint32_t owners;
    Chunk *chunks[PAGE_CHUNKS]; // NULL where the original still holds
} ChunkPage;

// In a patched shape's block, where its cells would be.
typedef struct Patches {
    const Shape *original;
    ChunkPage *pages[];
} Patches;

INLINE uint32_t shape_cell_bytes(const Shape *shape) { return shape->cells ? shape->bytes - shape->cells : 0; }
INLINE Patches *shape_patches(const Shape *shape) { return (Patches *)((char *)shape + shape->cells); }

INLINE uint32_t shape_page_count(const Shape *shape) {
    return (shape_cell_bytes(shape) + CHUNK_BYTES * PAGE_CHUNKS - 1) / (CHUNK_BYTES * PAGE_CHUNKS);
}

// Of the block of a patched shape.
INLINE size_t patched_bytes(const Shape *shape) {
    return shape->cells + sizeof(Patches) + shape_page_count(shape) * sizeof(ChunkPage *);
}

// The byte at this offset among the cells. Those after it follow as far as the end of its chunk.
INLINE const void *shape_cell(const Shape *shape, uint32_t offset) {
    if (shape->patched) {
        const ChunkPage *page = shape_patches(shape)->pages[offset / CHUNK_BYTES / PAGE_CHUNKS];
        const Chunk *chunk = page ? page->chunks[offset / CHUNK_BYTES % PAGE_CHUNKS] : NULL;
        if (chunk) return chunk->bytes + offset % CHUNK_BYTES;
        shape = shape_patches(shape)->original;
    }
    return (const char *)shape + shape->cells + offset;
}

// These take an owner's reference to a stored shape, and may swap it for one to an equal shape that is the owner's
// alone, whose head it may then change too. They give the same place as shape_cell, and all the cells, to write in.
void *shape_edit_cell(const Shape **shape, uint32_t offset);
void *shape_edit_cells(const Shape **shape);

// Writes the `bytes` of an equal shape that is not patched, at any alignment.
void shape_flatten(const Shape *shape, void *to);
