// Four contacts that share no dynamic body, laid out so that one instruction works on all four.
#pragma once

#include "dynamics/islands.h"
#include "dynamics/softness.h"
#include "wide_rotation.h"

// What an impulse along one direction does to the spins of two bodies.
typedef struct Row {
    Wide mass, impulse;
    WideSpin lever_a, lever_b; // arm cross direction
    WideSpin turn_a, turn_b;   // inverse inertia times that
} Row;

typedef struct BundlePoint {
    Wide first_gap, gap; // as the step began, and now
    Row row;
} BundlePoint;

// Friction acts once, at the middle of a contact's points. In 3D a further row resists twisting about the normal.
enum { TANGENTS = DIM - 1, TWISTS = DIM == 3 };

typedef struct Bundle {
    uint32_t a[LANES], b[LANES]; // the byte offsets of their SolverBodies
    Wide inverse_mass_a, inverse_mass_b;
    WideVec normal;
    Wide friction;
    Wide total; // of the normal impulses over the substeps
    Row rubs[TANGENTS];
    Wide twist_radius[TWISTS];
    Row twist[TWISTS];
    BundlePoint points[];
} Bundle;

INLINE uint32_t kind_points(uint32_t kind) { return kind == ROUND ? 1 : kind; }
INLINE uint32_t kind_bytes(uint32_t kind) { return sizeof(Bundle) + kind_points(kind) * sizeof(BundlePoint); }

// A run of bundles of one kind.
typedef struct Batch {
    uint32_t kind, count;
} Batch;

typedef struct Bundles {
    Bytes blocks;
    ARRAY(Batch) batches;
    Indices links; // four for each bundle; NONE for a lane that is not used
} Bundles;

// Packs the contacts of one class of islands.
void bundles_pack(Bundles *bundles, Islands *islands, const World *world, uint32_t class, float substep);
// Writes the forces back to the contacts.
void bundles_unpack(const Bundles *bundles, Islands *islands, World *world, float substep);

// Applies the impulses that the rows hold.
void bundles_warm(Bundles *bundles, SolverBody *bodies);
// One pass over every row. The second of each substep comes after the bodies have `moved`, and measures the gaps anew.
void bundles_solve(Bundles *bundles, SolverBody *bodies, Softness softness, float substep, bool moved);
