// A joint as the solver has it: a few rows, each of which governs one speed between two bodies.
#pragma once

#include "joints/softness.h"
#include "model/step.h"

typedef struct JointRow {
    Velocity along[2];       // its speed is the sum of these times each body's velocity
    Velocity response[2];    // each body's change of velocity for a unit impulse
    float shares[MAX_LOCKS]; // how much of each earlier lock has been taken out of it
    float error, mass, impulse;
    float low, high; // of the impulse
    float bias, mass_scale, impulse_scale;
    uint32_t place; // in Joint.forces
    bool firm;      // its bias only mends an error, and must leave no speed behind
} JointRow;

// A joint within one step, or one of a rope's hidden limits.
typedef struct JointConstraint {
    Rot rots[2]; // as the step began; a's includes the turn at rest, so that the two are equal there
    Vec arms[2]; // from each centre to its anchor
    Vec apart;   // from b's centre to a's
    Vec impulse; // on a, so far
    Joint *joint;
    Member *members[2];
    SolverBody *bodies[2];
    uint32_t member_ids[2];
    float *tether;           // a hidden limit's force, or NULL
    float reach;             // a hidden limit's length
    float most_acceleration; // of a drag
    uint32_t first_row, row_count;
} JointConstraint;

// Writes a constraint's rows for where its bodies now are, and sets their count, which is the same throughout a step.
void constraint_aim(JointConstraint *constraint, JointRow *rows, float substep, float nominal);
// Keeps the rows' forces, for the next constraint_aim. The rows are spent.
void constraint_keep(const JointConstraint *constraint, JointRow *rows, float substep);

static inline float row_speed(const JointRow *row, const Velocity *a, const Velocity *b) {
    return dot(row->along[0].linear, a->linear - b->linear) + spin_dot(row->along[0].angular, a->angular) +
           spin_dot(row->along[1].angular, b->angular);
}

static inline void velocity_add(Velocity *twist, const Velocity *more, float factor) {
    twist->linear += more->linear * factor;
    twist->angular += more->angular * factor;
}
