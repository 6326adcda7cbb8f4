// The bodies that have joints, as they turn through the substeps, and the two ends of four joints at a time.
#pragma once

#include "joint_axes.h"
#include "joints/tuning.h"
#include "model/step.h"

// The numbers in a velocity.
enum { DOF = DIM + SPIN_FLOATS };

#define UNROLLED _Pragma("clang loop unroll(full)")
#define EACH_DOF(i) UNROLLED for (int i = 0; (i) < DOF; (i)++)
#define EACH_SIDE(side) UNROLLED for (int side = 0; (side) < 2; (side)++)

// A load may rock a body across its line, and in space about it too; see Jointed.
enum { ROCKINGS = DIM - 1 };

typedef struct JointBody {
    _Alignas(16) Vec moved;
    Rot rot;
    // What its joints and contacts meet: the body's own, less what steadies it.
    Vec inverse_mass;        // along each of the world's axes
    Inertia inverse_inertia; // in the world's frame
    // The sums over its joints, in the last substep, of a rod's impulse over its length and of impulse times `rocking`.
    float swaying, rocking[ROCKINGS];
    float moving_left, turning_left[ROCKINGS]; // of its own inverse mass and inertia that those leave it
    bool steadied;                             // some share is below 1
    bool tumbles;                              // its inertia turns with it
    bool has_rows;                             // it is listed in `with_rows`
    Vec gain;                                  // of velocity in a substep, from its acceleration
    Vec lag;                                   // see member_lag
    Vec borrowed_at, owed;     // a bead's velocity when its mass was last set, and the momentum that it lost then
    Spin precession[DIM == 3]; // what tumbling adds to its mean spin in the next move
    Spin shift[DIM == 3];      // a turn that no spin makes, which waits for that move
    Rot first_rot;
    Velocity before;           // as it was before the contacts' pass
    Velocity pushed;           // what contacts gave it in the last substep, by its own mass
    Inertia inertia[DIM == 3]; // in its own frame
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
    WideVec anchors[2];         // from each centre, in its body's frame
    Wide rocking[2][ROCKINGS];  // the square of the rate at which a unit force would rock each body
    Wide stride;                // the gap whose closing would turn a body by one radian
    Wide lightness;             // the mass of the two bodies against each other, as a share of their mechanism's
    WideVec apart;              // from b's centre to a's, before they moved
    uint32_t members[2][LANES]; // 0 in a lane that is not used
    uint32_t ids[LANES];        // or NONE
} WideEnds;

// The place of one of the first fields in a joint's record; see describe.h.
#define ENDS_PLACE(field) (offsetof(WideEnds, field) / sizeof(Wide))
enum { ENDS_FLOATS = ENDS_PLACE(apart) };

// Starts each of the `moving` members from its pose in the world.
void joint_bodies_start(Step *step);
// Gives them their acceleration for a substep, and again what contacts gave them in the last one.
void joint_bodies_accelerate(Step *step, bool touching);
// Before contacts change these velocities.
void joint_bodies_note(Step *step, const SolverBody *bodies);
// And after: makes the change that of the masses that the joints work with.
void joint_bodies_weigh(Step *step, SolverBody *bodies, bool repeated);
// Moves them through one substep, and sets their masses for the next from the loads that have been noted.
void joint_bodies_move(Step *step, bool touching);
// The second half of that alone.
void joint_bodies_steady(Step *step);
// Sets the `precession` of those with rows.
void joint_bodies_foresee(Step *step);
void joint_bodies_finish(Step *step);

INLINE float *lanes_of(const void *wide) { return (float *)wide; }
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
#if DIM == 2
    WideVelocity masses = GATHER(bodies, inverse_mass, members);
    return (WideMass){masses.linear, masses.angular};
#else
    const Inertia *inertias[LANES];
    EACH_LANE (lane) inertias[lane] = &bodies[members[lane]].inverse_inertia;
    return (WideMass){wide_vec_gather(FOUR(bodies, members, inverse_mass)), wide_inertia_gather(inertias)};
#endif
}

INLINE void poses_gather(const JointBody *bodies, const uint32_t members[LANES], WideVec *moved, WideRot *rot) {
#if DIM == 2
    Wide rows[LANES];
    EACH_LANE (lane) rows[lane] = wide_load(&bodies[members[lane]].moved);
    wide_transpose(rows);
    *moved = (WideVec){{rows[0], rows[1]}};
    *rot = (WideRot){{rows[2], rows[3]}};
#else
    *moved = wide_vec_gather(FOUR(bodies, members, moved));
    *rot = wide_rot_gather(FOUR(bodies, members, rot));
#endif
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
        poses_gather(bodies, ends->members[side], &moved[side], &rots[side]);
        arms[side] = wide_rotate(rots[side], ends->anchors[side]);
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
        UNROLLED for (int i = 0; i < ROCKINGS; i++) {
            Wide rocking = impulse * ends->rocking[side][i];
            EACH_LANE (lane) bodies[ends->members[side][lane]].rocking[i] += rocking[lane];
        }
    }
}

// Four joints. A lane that is not used has the spare one.
INLINE void wide_ends_joints(const WideEnds *ends, const Step *step, Joint *joints[LANES]) {
    EACH_LANE (lane) {
        uint32_t id = ends->ids[lane];
        joints[lane] = id == NONE ? (Joint *)&step->joints.spare : &step->world->lasting.joints.items[id];
    }
}

// One of the forces that they kept from the last step.
INLINE Wide kept_force(Joint *const joints[LANES], uint32_t place) {
    Wide forces;
    EACH_LANE (lane) forces[lane] = joints[lane]->forces[place];
    return forces;
}

// The same as an impulse in a substep.
INLINE Wide kept_impulse(Joint *const joints[LANES], uint32_t place, const JointWork *work) {
    return kept_force(joints, place) * work->substep;
}

// The way back, which returns the forces. One that has overflowed must not outlast the step.
INLINE Wide keep_impulse(Joint *const joints[LANES], uint32_t place, Wide impulse, const JointWork *work) {
    if (work->trust < 1) impulse = impulse * work->trust + kept_impulse(joints, place, work) * (1 - work->trust);
    Wide forces = impulse / work->substep;
    forces = wide_select(wide_absolute(forces) < FAR, forces, ZERO_WIDE);
    EACH_LANE (lane) joints[lane]->forces[place] = forces[lane];
    return forces;
}

// Sets `apart`, given what wide_ends_fill returned.
INLINE void wide_ends_start(WideEnds *ends, const Step *step, WideVec fixed) {
    WideVec centres[2];
    EACH_SIDE(side) centres[side] = wide_vec_gather(FOUR(step->islands.members.items, ends->members[side], centre));
    ends->apart = wide_add(wide_subtract(centres[0], centres[1]), fixed);
}
