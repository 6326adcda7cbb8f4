// Four contacts that share no dynamic body, laid out so that one instruction works on all four.
#pragma once

#include "dynamics/islands.h"
#include "dynamics/softness.h"
#include "wide_rotation.h"

// What an impulse along one direction does to the spins of two bodies.
typedef struct Levers {
    WideSpin lever_a, lever_b; // arm cross direction
    WideSpin turn_a, turn_b;   // inverse inertia times that
} Levers;

// One point's push along the normal.
typedef struct Press {
    Wide first_gap, gap; // as the step began, and now
    Wide load, impulse;  // the same
    Wide mass;
} Press;

// What every kind of bundle starts with.
typedef struct Bundle {
    uint32_t a[LANES], b[LANES]; // the byte offsets of their SolverBodies
    Wide inverse_mass_a, inverse_mass_b;
    WideVec normal;
    Wide friction;
    Wide total; // of the normal impulses over the substeps
} Bundle;

// Balls: the arms lie along the normal and inertia is the same about every axis, so a few numbers do for all levers.
typedef struct RoundBundle {
    Bundle head;
    Press press;
    Wide arm_a, arm_b;   // lengths
    Wide turn_a, turn_b; // inverse inertia times those
    Wide rub_mass;
    WideVec rub;
} RoundBundle;

typedef struct Rub {
    Wide mass, impulse;
    Levers levers;
} Rub;

typedef struct BundlePoint {
    Press press;
    Levers levers;
} BundlePoint;

// Friction acts once, amid a contact's points. In 3D a further row resists twisting about the normal.
enum { TANGENTS = DIM - 1, TWISTS = DIM == 3 };

typedef struct FullBundle {
    Bundle head;
    Rub rubs[TANGENTS];
    Wide twist_radius[TWISTS];
    Rub twist[TWISTS];
    BundlePoint points[];
} FullBundle;

INLINE uint32_t kind_bytes(uint32_t kind) {
    return kind == ROUND ? sizeof(RoundBundle) : sizeof(FullBundle) + kind * sizeof(BundlePoint);
}

// A run of bundles of one kind.
typedef struct Batch {
    uint32_t kind, count;
} Batch;

typedef struct Bundles {
    Bytes blocks;
    ARRAY(Batch) batches;
    Indices links; // four for each bundle; NONE for a lane that is not used
} Bundles;

// Lays out the bundles for one class of islands.
void bundles_plan(Bundles *bundles, Islands *islands, uint32_t class);
// Fills them from the contacts, and writes the results back.
void bundles_pack(Bundles *bundles, const Islands *islands, const World *world, float substep);
void bundles_unpack(const Bundles *bundles, Islands *islands, World *world, float substep);

// Applies the impulses that the bundles hold.
void bundles_warm(Bundles *bundles, SolverBody *bodies);
// One pass over every row. The second of each substep comes after the bodies have `moved`, and measures the gaps anew.
void bundles_solve(Bundles *bundles, SolverBody *bodies, Softness softness, float overshoot, float substep, bool moved);
