// A run of words that is being written or read. The same calls do both, so the two cannot disagree.
#pragma once

#include "base/array.h"
#include "base/vec.h"

typedef struct Tape {
    Bytes *written; // or NULL, for reading
    const uint32_t *next, *end;
    bool bad; // something that was read is missing or out of range. From then on, reads give 0
} Tape;

INLINE bool tape_reads(const Tape *tape) { return !tape->written; }

// Writes the word and gives it back, or gives the next, which must be below `end`.
uint32_t tape_word(Tape *tape, uint32_t word, uint64_t end);
// The same for how many items follow, each of at least a word.
uint32_t tape_count(Tape *tape, uint32_t count);
void tape_floats(Tape *tape, void *floats, size_t count, float low, float high);
void tape_vec(Tape *tape, Vec *vector, float limit);
void tape_require(Tape *tape, bool condition);
