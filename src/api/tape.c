// Writes words, sums them, or reads and checks them.
#include "api/tape.h"

void tape_require(Tape *tape, bool condition) { tape->bad |= tape_reads(tape) && !condition; }

INLINE uint32_t mix(Tape *tape, uint32_t word) {
    tape->sum = (tape->sum ^ word) * 0x9e3779b97f4a7c15u;
    tape->sum ^= tape->sum >> 29;
    return word;
}

uint32_t tape_word(Tape *tape, uint32_t word, uint64_t end) {
    if (tape_sums(tape)) return mix(tape, word);
    if (!tape_reads(tape)) return *(uint32_t *)ARRAY_EXTEND(*tape->written, sizeof word) = word;
    tape_require(tape, tape->next != tape->end && *tape->next < end);
    return tape->bad ? 0 : *tape->next++;
}

uint32_t tape_count(Tape *tape, uint32_t count) {
    return tape_word(tape, count, tape_reads(tape) ? (uint64_t)(tape->end - tape->next) : 0);
}

uint32_t tape_aside(Tape *tape, uint32_t word, uint64_t end) {
    return tape_sums(tape) ? word : tape_word(tape, word, end);
}

void tape_floats(Tape *tape, void *floats, size_t count, float low, float high) {
    for (float *number = floats; count--; number++) {
        if (tape_sums(tape)) {
            mix(tape,
                *number == *number ? float_bits(*number + 0) : NONE); // One word for both zeros, and for each NaN.
            continue;
        }
        float passed = float_from_bits(tape_word(tape, float_bits(*number), ANY_WORD));
        tape_require(tape, (passed >= low && passed <= high) || low < -FAR);
        *number = tape->bad ? 0 : passed;
    }
}

void tape_vec(Tape *tape, Vec *vector, float limit) { tape_floats(tape, vector, DIM, -limit, limit); }
