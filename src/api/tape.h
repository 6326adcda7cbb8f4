// A run of words that is being written, read or summed. The same calls do all three, so they cannot disagree.
#pragma once

#include "base/array.h"
#include "base/vec.h"

#define ANY_WORD (1ull << 32)

typedef enum TapeMode { TAPE_WRITES, TAPE_READS, TAPE_SUMS } TapeMode;

typedef struct Tape {
    TapeMode mode;
    Bytes *written;
    const uint32_t *next, *end;
    bool bad; // something that was read is missing or out of range. From then on, reads give 0
    uint64_t sum;
} Tape;

INLINE bool tape_reads(const Tape *tape) { return tape->mode == TAPE_READS; }
INLINE bool tape_sums(const Tape *tape) { return tape->mode == TAPE_SUMS; }

// Takes the word and gives it back; or reads the next, which must be below `end`.
uint32_t tape_word(Tape *tape, uint32_t word, uint64_t end);
// The same for how many items follow, each of at least a word.
uint32_t tape_count(Tape *tape, uint32_t count);
// The same for a word that a sum leaves out.
uint32_t tape_aside(Tape *tape, uint32_t word, uint64_t end);
// With a `low` of minus infinity, NaN is taken too.
void tape_floats(Tape *tape, void *floats, size_t count, float low, float high);
void tape_vec(Tape *tape, Vec *vector, float limit);
void tape_require(Tape *tape, bool condition);
