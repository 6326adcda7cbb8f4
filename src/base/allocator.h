// The allocator of the WebAssembly build, whose memory can never be given back.
//
// A world's arrays grow in turn, and each would leave a hole behind that none of the others fits. Here a block that
// grows slides down over the hole before it, so the holes join up and are used.
#pragma once

#include "base/scalar.h"

enum { CACHE_LINE = 64 };

// The line before a block's bytes. Blocks are named by their lines' numbers, and 0 names none.
typedef struct BlockHead {
    _Alignas(CACHE_LINE) uint32_t lines; // with this one
    uint32_t lines_before;               // of the block before it
    uint32_t next, previous;             // among the holes of its size class
    bool is_hole;
} BlockHead;

// A zeroed allocator with `lines` and `reach` set is empty. No hole touches another, or the top.
typedef struct Allocator {
    BlockHead *lines;
    bool (*reach)(const void *end); // makes the memory up to `end` usable, if it can
    uint32_t top;                   // the line after the last block, of which only `lines_before` counts
    uint32_t holes[32];             // the first of each size class, which is a power of two
} Allocator;

// A block of at least `bytes` that starts with the first `used` bytes of the old one, if there is one.
// Where there is no room it gives NULL, and the old block stays.
void *allocator_grow(Allocator *allocator, void *old, size_t used, size_t bytes);
void allocator_free(Allocator *allocator, void *block);
