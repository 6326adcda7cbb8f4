// The graph that lasts from step to step: which bodies are near each other, and where they press on each other.
#pragma once

#include "geometry/manifold.h"
#include "model/body.h"

typedef struct ContactPoint {
    Vec arm;   // from b's centre
    float gap; // as the step began, and then as the solver leaves it
    float force;
} ContactPoint;

// Two parts that rest or slide on each other, or are about to. The solver keeps them apart. It reads and writes four
// contacts at a time, as rows of four floats that start at `friction` and at `impulse`.
typedef struct Contact {
    _Alignas(16) uint64_t pair; // key_of(a, b), with a below b
    uint64_t parts;             // key_of(a's part, b's part)

    float friction, restitution;
    float scale;    // see tuning.h
    float forgiven; // overlap that the solver leaves alone, for depenetration to undo by position

    float impulse;  // along the normal, over the last step
    float speed;    // at which it closed in the last step
    float approach; // at which it is closing, where it was made in this step; 0 once it has been solved
    float gap;      // the least, when it was made

    Vec normal; // from a to b
    Vec offset; // from a's centre to b's, when it was made
    Vec rub;    // the force of friction on b
    // The torques of friction on b: against rolling, about each tangent; and in 3D then about the normal.
    float torques[SPIN_FLOATS];
    // One word.
    uint8_t count;
    bool touching;
    bool struck;         // it took a blow in the last step that it was solved in
    uint8_t mended : 1;  // its manifold is not that of its two parts: it lay at a seam, or stands for many
    uint8_t firm : 2;    // see model/terms.h. Both are, once a blow has broken through
    uint8_t brittle : 1; // a rule limits its blows. Until it is solved, `impulse` is what this one may take beyond that
    uint8_t misplaced : 4; // what is forgiven is undone by position
    ContactPoint points[MAX_MANIFOLD_POINTS];
} Contact;

typedef ARRAY(Contact) Contacts;

// What a Pair is known to be.
enum {
    PAIR_TIMELINE = 1, // its impacts are followed one by one. Else it is the solver's; see collision/routes.h
    PAIR_FLOORED = 2,  // one body could be a piece of a floor; see collision/seams.h
    PAIR_WEARS = 4,    // it had contacts, or was given some, when it was last looked at
    PAIR_OVER = 8,     // it has parted, and stays only until its contacts are gone
    PAIR_FOUND = 16,   // within a step: the broad phase has just listed it
    PAIR_CONTACT = 32, // for each contact that it has
};

// Two bodies whose boxes overlap, and that no rule parts. What the narrow phase last found of them holds until one
// has drifted too far against the other; see collision/pairs.h.
typedef struct Pair {
    _Alignas(16) uint64_t key; // key_of(a, b), with a below b
    uint32_t step, facts;
    Vec offset;   // from a's centre to b's, then
    float turned; // the sum of their lodgings' `turned`, then
    float room;   // how far they may drift. Negative where they may not
} Pair;

INLINE uint32_t pair_contacts(const Pair *pair) { return pair->facts / PAIR_CONTACT; }

// What lasts for a body that has pairs. A world in which nothing has any has no lodgings.
typedef struct Lodging {
    Box box;       // its box in the broad phase, with room to spare, so that its pairs need not be found again
    Box roam;      // `box` holds it while this holds its centre, with `turned` to spare on every side
    float turned;  // how far its turning has carried its farthest point, in all
    uint32_t step; // the one after the last in which `box` was in use
    float strain, stir, level; // see solver/rates.c
    float losses;              // of its recent blows in the solver; see collision/routes.h
    float curving;             // within a step: the substeps that it needs to follow a curve; see collision/seams.c
    float blow;                // within a step: the speed of the hardest bounce that its contacts foresee
    uint32_t work;             // within a step: the bits that they ask of its class; see members.h
} Lodging;

INLINE float contact_force(const Contact *contact) {
    float force = contact->points[0].force;
    for (uint32_t i = 1; i < contact->count; i++) force += contact->points[i].force;
    return force;
}

INLINE float contact_gap(const Contact *contact) {
    float gap = contact->points[0].gap;
    for (uint32_t i = 1; i < contact->count; i++) gap = least(gap, contact->points[i].gap);
    return gap;
}

// The place of the first contact from `place` on whose pair is not below `pair`. It takes time for the way that it
// goes, and not for how many there are.
INLINE uint32_t contacts_seek(const Contacts *contacts, uint32_t place, uint64_t pair) {
    uint32_t stride = 1;
    for (; place + stride <= contacts->count && contacts->items[place + stride - 1].pair < pair; stride *= 2)
        place += stride;
    while (stride /= 2) {
        if (place + stride <= contacts->count && contacts->items[place + stride - 1].pair < pair) place += stride;
    }
    return place;
}

// The place after the last contact of this pair, from its first or where that would be.
INLINE uint32_t contacts_end(const Contacts *contacts, uint32_t place, uint64_t pair) {
    while (place < contacts->count && contacts->items[place].pair == pair) place++;
    return place;
}
