// Reads and writes the same fields of four contacts at once.
#pragma once

#include "solver/wide_contact.h"

typedef struct FourContacts {
    Contact *at[LANES];
} FourContacts;

// The rows of four floats that start at `friction` and at `impulse`, with one field in each Wide.
typedef union WideMaterial {
    Wide rows[LANES];
    struct {
        Wide friction, restitution, scale, forgiven;
    };
} WideMaterial;

typedef union WideOutcome {
    Wide rows[LANES];
    struct {
        Wide impulse, speed, approach, gap;
    };
} WideOutcome;

_Static_assert(offsetof(Contact, forgiven) == offsetof(Contact, friction) + 3 * sizeof(float), "a row");
_Static_assert(offsetof(Contact, gap) == offsetof(Contact, impulse) + 3 * sizeof(float), "a row");

#define FLOATS_OF(from, field) ((Wide){(from)[0]->field, (from)[1]->field, (from)[2]->field, (from)[3]->field})
#define VECS_OF(from, field) wide_vec_gather((from)[0]->field, (from)[1]->field, (from)[2]->field, (from)[3]->field)

INLINE FourContacts contacts_of(const World *world, const Link links[LANES]) {
    FourContacts four;
    EACH_LANE (lane) four.at[lane] = &world->lasting.contacts.items[links[lane].contact];
    return four;
}

INLINE WideMaterial materials_of(FourContacts four) {
    WideMaterial material;
    EACH_LANE (lane) material.rows[lane] = wide_load(&four.at[lane]->friction);
    wide_transpose(material.rows);
    return material;
}

INLINE WideOutcome outcomes_of(FourContacts four) {
    WideOutcome outcome;
    EACH_LANE (lane) outcome.rows[lane] = wide_load(&four.at[lane]->impulse);
    wide_transpose(outcome.rows);
    return outcome;
}

INLINE void outcomes_put(FourContacts four, WideOutcome outcome) {
    wide_transpose(outcome.rows);
    EACH_LANE (lane) wide_store(&four.at[lane]->impulse, outcome.rows[lane]);
}

// A point's gap and force.
typedef float GapAndForce __attribute__((vector_size(8)));

INLINE void loads_of(FourContacts four, uint32_t point, Wide *gaps, Wide *forces) {
    GapAndForce each[LANES];
    EACH_LANE (lane) each[lane] = *(const GapAndForce *)&four.at[lane]->points[point].gap;
    Wide low = __builtin_shufflevector(each[0], each[1], 0, 1, 2, 3);
    Wide high = __builtin_shufflevector(each[2], each[3], 0, 1, 2, 3);
    *gaps = __builtin_shufflevector(low, high, 0, 2, 4, 6);
    *forces = __builtin_shufflevector(low, high, 1, 3, 5, 7);
}

// Stores two floats side by side in each contact, this many bytes into it.
INLINE void twos_put(FourContacts four, size_t offset, Wide firsts, Wide seconds) {
    typedef uint64_t Twos __attribute__((vector_size(16)));
    Twos low = (Twos)__builtin_shufflevector(firsts, seconds, 0, 4, 1, 5);
    Twos high = (Twos)__builtin_shufflevector(firsts, seconds, 2, 6, 3, 7);
    EACH_LANE (lane) *(uint64_t *)((char *)four.at[lane] + offset) = (lane < 2 ? low : high)[lane & 1];
}
