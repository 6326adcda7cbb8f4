// Writes words, or reads and checks them.
#include "api/tape.h"

void tape_require(Tape *tape, bool condition) { tape->bad |= tape_reads(tape) && !condition; }

uint32_t tape_word(Tape *tape, uint32_t word, uint64_t end) {
    if (!tape_reads(tape)) return *(uint32_t *)ARRAY_EXTEND(*tape->written, sizeof word) = word;
    tape_require(tape, tape->next != tape->end && *tape->next < end);
    return tape->bad ? 0 : *tape->next++;
}

uint32_t tape_count(Tape *tape, uint32_t count) {
    return tape_word(tape, count, tape_reads(tape) ? (uint64_t)(tape->end - tape->next) : 0);
}

void tape_floats(Tape *tape, void *floats, size_t count, float low, float high) {
    for (float *number = floats; count--; number++) {
        float passed = float_from_bits(tape_word(tape, float_bits(*number), 1ull << 32));
        tape_require(tape, passed >= low && passed <= high);
        *number = tape->bad ? 0 : passed;
    }
}

void tape_vec(Tape *tape, Vec *vector, float limit) { tape_floats(tape, vector, DIM, -limit, limit); }
