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
    Wide blow;           // the impulse of the blow in hand, which is no load to start a substep with
    Wide change;         // of the impulse, in this pass
    Wide give;           // a lock's speed under a unit impulse
    Wide stride;         // the error that stands for a turn of one radian
    Wide tear;           // in a loop: the greatest error of any of its locks, as such a turn
    Wide goal;           // in a loop: the speed that its own joint's turn in this pass gave it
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
    float unused;
} Control;

// It starts as four Controls, which are then put in terms of a substep.
typedef struct Freedom {
    Wide min, max, speed, most_impulse, target;
    Wide stiffness, damping;                // a spring's impulse for each unit of position and of speed, over `mass`
    Wide mass;                              // that the spring is tuned to; see springs.c
    Wide alone[DIM == 3 ? SPIN_FLOATS : 0]; // for those that are one torque: its couplings with them, likewise
    Wide drive, limit;                      // impulses
} Freedom;

typedef struct WideSetup {
    WideRot rests[2]; // after each body's own rotation, these make the two equal when the joint is at rest
    WideVec axis;     // in b's frame
    union {
        Wide length;    // a rod's
        WideRot target; // of a spring that bends
        struct {
            Wide ratio;
            WideVec over[2];
        } pulley;
        struct {
            Wide acceleration, rate;
        } drag;
        Wide whole_blocks[DIM == 2 ? 6 : 9];
    };
} WideSetup;

enum { SETUP_FLOATS = sizeof(WideSetup) / sizeof(Wide), CONTROL_FLOATS = sizeof(Control) / sizeof(float) };

typedef struct WideJoint {
    WideEnds ends;
    WideSetup setup;
    Wide angle; // with its whole turns
    uint32_t first_row, first_freedom;
    uint8_t form, method, child;
    uint8_t pulled; // a bit for each lane; see AwakeJoint
    bool unreached; // by the blow that is being passed on
} WideJoint;

// A body together with the branches that have been plucked from it.
typedef struct Subtree {
    Velocity inverse_mass[DOF]; // its change of velocity for each unit impulse, while their locks hold
    Velocity later;             // in a pass, the impulse on it from the joints nearer the root
    uint32_t first_pivot;       // for a body in a loop; see Pivot
} Subtree;

// The kinds of pass over the rows.
typedef enum JointPass {
    JOINTS_PRESS, // before a move: it mends small errors and works the springs
    JOINTS_RELAX, // after it: it only takes speed away
    // These two work on changes of velocity, and leave what is not changed to the last bit as it is.
    JOINTS_YIELD, // passes on a blow
    JOINTS_MEND,  // closes torn joints, for a move that leaves no speed behind
    // As JOINTS_YIELD, but on the velocities themselves, and by the locks alone.
    JOINTS_TAKE_UP,
} JointPass;

// How far a freedom's impulse may fall and rise while it holds its speed. Both are 0 where nothing holds it.
INLINE void freedom_room(const Freedom *freedom, Wide *low, Wide *high) {
    WideMask motor = freedom->speed <= FAR, up = freedom->limit > 0, down = freedom->limit < 0;
    Wide fall = wide_select(motor, -freedom->most_impulse - freedom->drive, ZERO_WIDE);
    Wide rise = wide_select(motor, freedom->most_impulse - freedom->drive, ZERO_WIDE);
    *low = wide_select(up, -freedom->limit, wide_select(down, wide_all(-FAR), wide_least(fall, ZERO_WIDE)));
    *high = wide_select(down, -freedom->limit, wide_select(up, wide_all(FAR), wide_most(rise, ZERO_WIDE)));
}

INLINE Wide wide_product(const WideVelocity *a, const WideVelocity *b) {
    Wide sum = a->at[0] * b->at[0];
    EACH_DOF(i)
    if (i) sum += a->at[i] * b->at[i];
    return sum;
}

INLINE void wide_accumulate(WideVelocity *sum, const WideVelocity *more, Wide factor) {
    EACH_DOF(i) sum->at[i] += more->at[i] * factor;
}
