// Four joints of one form that share no dynamic body, as rows: first the locks, and then the freedoms.
#pragma once

#include "joints/joint_bodies.h"

enum { MOST_ROWS = DIM == 2 ? 3 : 8 };

// A length or an angle between two bodies. A lock holds it at 0.
typedef struct JointRow {
    WideVelocity along[2];    // its speed is the sum of these times each body's velocity
    WideVelocity response[2]; // each body's change of velocity for a unit impulse
    Wide position;
    Wide curve;          // what a substep's move adds to its speed, by not being straight
    Wide impulse, total; // in this substep, and in those before it
    Wide change;         // of the impulse, in this pass
    Wide give;           // a lock's speed under a unit impulse
    Wide mending;        // the greatest speed at which its error is mended
    Wide least_pivot, mass;
    // The speed that a unit impulse of each row up to itself gives it, while the locks before that row hold.
    Wide coupling[MOST_ROWS];
} JointRow;

// What acts on a row that is not locked: a motor or else a spring, and limits. Its impulse is theirs together.
typedef struct Control {
    float min, max;
    float speed;         // of the motor; infinite for a spring
    float force;         // the most that either gives
    float target;        // of the spring
    float rate, damping; // its angular frequency, and the rate at which it damps a speed
} Control;

typedef struct Freedom {
    Wide min, max, speed, most_impulse, target;
    Wide stiffness, damping; // a spring's impulse for each unit of position and of speed, over `mass`
    Wide mass;               // that the row moves with just its two bodies on it
    Wide drive, limit;       // impulses
} Freedom;

typedef struct WideJoint {
    WideEnds ends;
    WideRot rests[2]; // after each body's own rotation, these make the two equal when the joint is at rest
    WideVec axis;     // in b's frame
    Wide angle;       // with its whole turns; a gear's slip
    Wide roped;       // above 0 in a rope
    Wide mending_rate;
    union {
        Wide length;    // a rod's
        WideRot target; // of a spring that bends
        struct {
            Wide ratio;
            WideVec other_axis;
        } gear;
        struct {
            Wide ratio;
            WideVec drops[2]; // from each fixed point to its body's centre, before that moved
        } pulley;
        struct {
            Wide acceleration, rate;
        } drag;
    };
    uint32_t first_row, first_freedom;
    uint8_t form, child;
} WideJoint;

// A body together with the branches that have been plucked from it.
typedef struct Subtree {
    Velocity inverse_mass[DOF]; // its change of velocity for each unit impulse, while their locks hold
    Velocity later;             // in a pass, the impulse on it from the joints nearer the root
} Subtree;

INLINE Wide wide_product(const WideVelocity *a, const WideVelocity *b) {
    Wide sum = a->at[0] * b->at[0];
    EACH_DOF(i)
    if (i) sum += a->at[i] * b->at[i];
    return sum;
}

INLINE void wide_accumulate(WideVelocity *sum, const WideVelocity *more, Wide factor) {
    EACH_DOF(i) sum->at[i] += more->at[i] * factor;
}
