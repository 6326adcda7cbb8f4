// Four contacts that share no dynamic body, laid out so that one instruction works on all four.
#pragma once

#include "joints/softness.h"
#include "solver/islands.h"
#include "wide_rotation.h"

// What an impulse along one direction does to the spins of two bodies.
typedef struct Levers {
    WideSpin lever_a, lever_b; // arm cross direction
    WideSpin turn_a, turn_b;   // inverse inertia times that
} Levers;

// One point's push along the normal.
typedef struct NormalRow {
    Wide first_gap, gap; // as the step began, and now
    Wide load, impulse;  // the same
    Wide mass;
} NormalRow;

// What every kind of bundle starts with.
typedef struct WideContact {
    uint32_t a[LANES], b[LANES]; // the byte offsets of their SolverBodies
    Wide inverse_mass_a, inverse_mass_b;
    WideVec normal;
    Wide friction;
    Wide total; // of the normal impulses over the substeps
} WideContact;

// Balls: the arms lie along the normal and inertia is the same about every axis, so a few numbers do for all levers.
typedef struct RoundContact {
    WideContact head;
    NormalRow press;
    Wide arm_a, arm_b;   // lengths
    Wide turn_a, turn_b; // inverse inertia times those
    Wide rub_mass;
    WideVec rub;
} RoundContact;

typedef struct FrictionRow {
    Wide mass, impulse;
    Levers levers;
} FrictionRow;

typedef struct WidePoint {
    NormalRow press;
    Levers levers;
} WidePoint;

// Friction acts once, amid a contact's points. In 3D a further row resists twisting about the normal.
enum { TANGENTS = DIM - 1, TWISTS = DIM == 3 };

typedef struct FullContact {
    WideContact head;
    FrictionRow rubs[TANGENTS];
    Wide twist_radius[TWISTS];
    FrictionRow twist[TWISTS];
    WidePoint points[];
} FullContact;

INLINE uint32_t kind_bytes(uint32_t kind) {
    return kind == ROUND ? sizeof(RoundContact) : sizeof(FullContact) + kind * sizeof(WidePoint);
}

// Lays out the bundles for one class of islands.
void wide_contacts_plan(WideContacts *bundles, Islands *islands, uint32_t class, Worker *worker);
// Fills them from the contacts, and writes the results back.
void wide_contacts_pack(WideContacts *bundles, const Islands *islands, const World *world, float substep);
void wide_contacts_unpack(const WideContacts *bundles, Islands *islands, World *world, float substep);

// Applies the impulses that the bundles hold.
void wide_contacts_warm(WideContacts *bundles, SolverBody *bodies);
// One pass over every row. The second of each substep comes after the bodies have `moved`, and measures the gaps anew.
void wide_contacts_solve(WideContacts *bundles, SolverBody *bodies, Softness softness, float overshoot, float substep,
                         bool moved);
