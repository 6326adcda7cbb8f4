// The shapes that bodies and snapshots have: counted blocks that do not move, and do not change while they are shared.
// Equal shapes are one block, in all worlds. Only the host's thread may call these; a step just reads the blocks.
#pragma once

#include "shapes/shape.h"

// Where to append a new shape's block.
Bytes *store_open(void);
// Each gives one reference. The first takes that block in, or gives NULL if none was `built`.
const Shape *store_close(bool built);
// From what shape_flatten wrote.
const Shape *store_load(const void *block);

// These take NULL too.
void shape_retain(const Shape *shape);
void shape_release(const Shape *shape);

bool shape_is_shared(const Shape *shape);
// Of the block's bytes. It is the same on every machine, and 0 for a shape with cells.
uint32_t shape_hash(const Shape *shape);
// The memory that it takes.
size_t shape_stored_bytes(const Shape *shape);

// For a walk that must see each of many references' shapes once: a word that is 0 before and after any such walk.
uint32_t *shape_mark(const Shape *shape);

// A block with one reference and nothing in it yet, which is shared with no equal one.
Shape *store_allocate(size_t bytes);
// To be given back to memory_free. It faults where there is none.
void *store_memory(size_t bytes);
