// The bodies that have joints, as they turn through the substeps, and the two ends of four joints at a time.
#pragma once

#include "joint_axes.h"
#include "model/step.h"

// The numbers in a velocity.
enum { DOF = DIM + SPIN_FLOATS };

#define UNROLLED _Pragma("clang loop unroll(full)")
#define EACH_DOF(i) UNROLLED for (int i = 0; (i) < DOF; (i)++)
#define EACH_SIDE(side) UNROLLED for (int side = 0; (side) < 2; (side)++)

// A lock that is iterated is a spring. In a substep it mends this share of its error, and forgets this share of its
// impulse. The passes lag behind a net's slowest motion, which grows unless the second is over 0.4 of the first.
#define LOCK_MENDING 0.25f
#define LOCK_GIVE 0.125f
// The most that mending may turn a body in a substep, in radians. A row is true only for small turns.
#define MENDING_TURN 0.25f
// What is left of a row's inverse mass, once other rows have taken theirs, is never less than this share of it. Less
// would be rounding error.
#define LEAST_PIVOT 2e-6f

typedef struct JointBody {
    Vec moved;
    Rot rot;
    Vec free_axes;
    Vec inverse_mass;        // along each of the world's axes
    Inertia inverse_inertia; // in the world's frame
    // The sums over its joints, in the last substep, of impulse times `rocking` and of a rod's impulse over its length.
    float rocking, swaying;
    float turning_share, moving_share; // of its inverse inertia and mass that those leave it
    float torn_span;                   // see tears.h; 0 where none of its joints is torn
    Rot first_rot;
    Inertia inertia[DIM == 3]; // in its own frame
    bool tumbles;              // its inertia turns with it
    bool has_rows;             // it is listed in `with_rows`
} JointBody;

// Four velocities, impulses or rows.
typedef union WideVelocity {
    struct {
        WideVec linear;
        WideSpin angular;
    };
    Wide at[DOF];
} WideVelocity;

typedef struct WideMass {
    WideVec linear;
    WideInertia angular;
} WideMass;

typedef struct WideEnds {
    uint32_t members[2][LANES]; // 0 in a lane that is not used
    WideVec anchors[2];         // from each centre, in its body's frame
    WideVec apart;              // from b's centre to a's, before they moved
    Wide rocking[2];            // the square of the rate at which a unit force would rock each body
    Wide mending;               // the greatest speed at which a gap is mended
    uint32_t ids[LANES];        // or NONE
} WideEnds;

// Starts each of the `moving` members from its pose in the world.
void joint_bodies_start(Step *step);
// Follows them through the move of one substep.
void joint_bodies_move(Step *step);
// Sets their masses for the next substep, from the loads that have been noted since the last call.
void joint_bodies_steady(Step *step, bool under_way);
void joint_bodies_finish(Step *step);

// `lanes` has NULL for a lane that is not used.
void wide_ends_fill(WideEnds *ends, const Step *step, const AwakeJoint *const lanes[LANES]);

INLINE float *lanes_of(const void *wide) { return (float *)wide; }
INLINE Wide wide_reciprocal(Wide v) { return wide_select(v > FLT_MIN, 1 / v, ZERO_WIDE); }
INLINE Wide wide_clamp(Wide v, Wide low, Wide high) { return wide_least(wide_most(v, low), high); }
INLINE Wide wide_length(WideVec v) { return wide_root(wide_dot(v, v)); }

// From an array by member, whose items have a Velocity at `first` and then every `stride` bytes.
INLINE WideVelocity velocities_gather(const void *first, size_t stride, const uint32_t members[LANES]) {
    const void *from[LANES];
    WideVelocity result;
    EACH_LANE (lane) from[lane] = (const char *)first + members[lane] * stride;
    wide_twist_gather(from, &result.linear, &result.angular);
    return result;
}

INLINE void velocities_scatter(void *first, size_t stride, const uint32_t members[LANES], WideVelocity velocities) {
    void *to[LANES];
    EACH_LANE (lane) to[lane] = (char *)first + members[lane] * stride;
    wide_twist_scatter(to, velocities.linear, velocities.angular);
}

#define GATHER(items, field, members) velocities_gather(&(items)->field, sizeof *(items), members)
#define SCATTER(items, field, members, value) velocities_scatter(&(items)->field, sizeof *(items), members, value)
#define FOUR(items, members, field)                                                                                    \
    (items)[(members)[0]].field, (items)[(members)[1]].field, (items)[(members)[2]].field, (items)[(members)[3]].field

INLINE WideMass masses_gather(const JointBody *bodies, const uint32_t members[LANES]) {
    const Inertia *inertias[LANES];
    EACH_LANE (lane) inertias[lane] = &bodies[members[lane]].inverse_inertia;
    return (WideMass){wide_vec_gather(FOUR(bodies, members, inverse_mass)), wide_inertia_gather(inertias)};
}

// The change of velocity that an impulse makes.
INLINE WideVelocity mass_apply(const WideMass *mass, WideVelocity impulse) {
    EACH_AXIS (axis) impulse.linear.axis[axis] *= mass->linear.axis[axis];
    impulse.angular = wide_inertia_apply(&mass->angular, impulse.angular);
    return impulse;
}

// Where the bodies now hold the ends. Returns the gap from b's anchor to a's.
INLINE WideVec wide_ends_place(const WideEnds *ends, const JointBody *bodies, WideRot rots[2], WideVec arms[2]) {
    WideVec moved[2];
    EACH_SIDE(side) {
        rots[side] = wide_rot_gather(FOUR(bodies, ends->members[side], rot));
        arms[side] = wide_rotate(rots[side], ends->anchors[side]);
        moved[side] = wide_vec_gather(FOUR(bodies, ends->members[side], moved));
    }
    return wide_add(wide_add(ends->apart, wide_subtract(arms[0], arms[1])), wide_subtract(moved[0], moved[1]));
}

// How much faster than its tangent says the tip of an arm moves over a substep, since it curves.
INLINE WideVec arm_curve(WideSpin spin, WideVec arm, float substep) {
    Wide squared = wide_spin_dot(spin, spin), factor = substep / 2 / (1 + squared * (square(substep) / 12));
    WideVec tangent = wide_spin_cross(spin, arm);
    return wide_scale(wide_subtract(wide_spin_cross(spin, tangent), wide_scale(tangent, squared * (substep / 3))),
                      factor);
}

// Notes the size of the impulse that acts at the ends.
INLINE void wide_ends_load(const WideEnds *ends, JointBody *bodies, Wide impulse) {
    EACH_SIDE(side) {
        Wide rocking = impulse * ends->rocking[side];
        EACH_LANE (lane) bodies[ends->members[side][lane]].rocking += rocking[lane];
    }
}

// A force that has overflowed must not outlast the step.
INLINE void keep_force(float *kept, float impulse, const JointWork *work) {
    float force = *kept * (1 - work->trust) + impulse / work->substep * work->trust;
    *kept = absolute(force) < FAR ? force : 0;
}
