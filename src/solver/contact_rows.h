// Reads and writes the same fields of four contacts at once.
#pragma once

#include "base/wide_record.h"
#include "model/terms.h"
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

INLINE FourContacts contacts_of(const World *world, const Bond bonds[LANES]) {
    FourContacts four;
    EACH_LANE (lane) four.at[lane] = &world->lasting.contacts.items[bonds[lane].contact];
    return four;
}

// Copies four bonds, with member 0 for each body that its contact does not push. Returns the copy.
const Bond *bonds_pushed(const World *world, const Bond bonds[LANES], Bond copy[LANES]);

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
