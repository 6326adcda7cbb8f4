// A pin's rows are the world's axes, and are solved as one block.
#include "joints/pins.h"
#include "joints/describe.h"
#include "joints/readings.h"

#define AT(row, column) ((row) * ((row) + 1) / 2 + (column))
#define EACH_BELOW(i, end) UNROLLED for (int i = 0; (i) < DIM; (i)++) if ((i) < (end))

static void fetch(WidePin *pin, const Step *step, const AwakeJoint *const lanes[LANES]) {
    Joint *joints[LANES];
    pin->fixed = wide_ends_fill(&pin->ends, step, lanes);
    wide_ends_joints(&pin->ends, step, joints);
    EACH_AXIS (axis) pin->forces.axis[axis] = kept_force(joints, axis);
    pin->turned = kept_force(joints, DIM);
}

STAGE void pins_add(Step *step, const AwakeJoint *const lanes[LANES]) {
    JointWork *work = &step->joints;
    // An array that grows keeps only what it counts, but it has room for all the old ones.
    WidePin *pin = ARRAY_EXTEND(work->pins, 1);
    bool kept = work->pins.count <= work->old_pins;
    EACH_LANE (lane) kept = kept && pin->ends.ids[lane] == (lanes[lane] ? lanes[lane]->id : NONE);
    if (!kept) fetch(pin, step, lanes);
    wide_ends_start(&pin->ends, step, pin->fixed);
    pin->impulse = wide_scale(pin->forces, wide_all(work->substep));
    pin->total = wide_scale(pin->impulse, wide_all(-1)); // The first warm start adds it again.
    wide_ends_load(&pin->ends, step->joints.bodies.items, wide_length(pin->impulse));
}

INLINE void factor(WidePin *pin) {
    Wide k[AT(DIM, 0)];
    EACH_AXIS (i) {
        WideVec speeds[2];
        EACH_SIDE(side) {
            WideSpin spin = wide_inertia_apply(&pin->masses[side].angular, wide_lever(pin->arms[side], i));
            speeds[side] = wide_spin_cross(spin, pin->arms[side]);
        }
        EACH_BELOW(j, i + 1) k[AT(i, j)] = speeds[0].axis[j] + speeds[1].axis[j];
        k[AT(i, i)] += pin->masses[0].linear.axis[i] + pin->masses[1].linear.axis[i];
    }
    EACH_AXIS (i) {
        Wide pivot = k[AT(i, i)];
        EACH_BELOW(j, i) {
            EACH_BELOW(m, j) k[AT(i, j)] -= k[AT(i, m)] * pin->factors[AT(j, m)];
            pin->factors[AT(i, j)] = k[AT(i, j)] * pin->factors[AT(j, j)];
            pivot -= pin->factors[AT(i, j)] * k[AT(i, j)];
        }
        pin->factors[AT(i, i)] = wide_reciprocal(wide_most(pivot, LEAST_FREEDOM * k[AT(i, i)]));
    }
}

INLINE void push(const WidePin *pin, SolverBody *bodies, WideVelocity velocities[2], WideVec impulse) {
    EACH_SIDE(side) {
        WideVelocity change = {{impulse, wide_cross(pin->arms[side], impulse)}};
        change = mass_apply(&pin->masses[side], change);
        EACH_DOF(i) velocities[side].at[i] += side ? -change.at[i] : change.at[i];
        SCATTER(bodies, velocity, pin->ends.members[side], velocities[side]);
    }
}

INLINE WideVec speed_of(const WidePin *pin, const SolverBody *bodies, WideVelocity velocities[2]) {
    WideVec speeds[2];
    EACH_SIDE(side) {
        velocities[side] = GATHER(bodies, velocity, pin->ends.members[side]);
        speeds[side] = wide_add(velocities[side].linear, wide_spin_cross(velocities[side].angular, pin->arms[side]));
    }
    return wide_subtract(speeds[0], speeds[1]);
}

// The impulse that adds this to the speed.
INLINE WideVec impulse_for(const WidePin *pin, WideVec v) {
    EACH_AXIS (i) EACH_BELOW(j, i) v.axis[i] -= pin->factors[AT(i, j)] * v.axis[j];
    EACH_AXIS (i) v.axis[i] *= pin->factors[AT(i, i)];
    EACH_AXIS (i) EACH_BELOW(j, DIM - 1 - i) v.axis[j] -= pin->factors[AT(DIM - 1 - i, j)] * v.axis[DIM - 1 - i];
    return v;
}

// Takes this share of the speed away, and adds the impulse to `sum`.
INLINE void stop(const WidePin *pin, SolverBody *bodies, float share, WideVec *sum) {
    WideVelocity velocities[2];
    WideVec impulse = impulse_for(pin, wide_scale(speed_of(pin, bodies, velocities), wide_all(-share)));
    *sum = wide_add(*sum, impulse);
    push(pin, bodies, velocities, impulse);
}

STAGE void pins_aim(Step *step, float overshoot) {
    const JointBody *bodies = step->joints.bodies.items;
    SolverBody *solved = step->islands.bodies.items;
    float rate = LOCK_MENDING / step->joints.mending_step;
    EACH_PIN(pin, &step->joints) {
        WideRot rots[2];
        WideVec gap = wide_ends_place(&pin->ends, bodies, rots, pin->arms);
        Wide share = pin->ends.stride * (MENDING_TURN / LOCK_MENDING) / (wide_length(gap) + FLT_MIN);
        pin->bias = wide_scale(gap, rate * wide_least(wide_all(1), share));
        EACH_SIDE(side) pin->masses[side] = masses_gather(bodies, pin->ends.members[side]);
        factor(pin);
        if (overshoot > 0) stop(pin, solved, overshoot, &pin->impulse);
    }
}

STAGE void pins_warm(Step *step) {
    SolverBody *bodies = step->islands.bodies.items;
    EACH_PIN(pin, &step->joints) {
        WideVelocity velocities[2];
        EACH_SIDE(side) velocities[side] = GATHER(bodies, velocity, pin->ends.members[side]);
        push(pin, bodies, velocities, pin->impulse);
        pin->total = wide_add(pin->total, pin->impulse);
    }
}

STAGE void pins_solve(Step *step) {
    SolverBody *bodies = step->islands.bodies.items;
    EACH_PIN(pin, &step->joints) {
        WideVelocity velocities[2];
        WideVec excess = wide_add(speed_of(pin, bodies, velocities), pin->bias);
        WideVec more = wide_add(impulse_for(pin, excess), wide_scale(pin->impulse, wide_all(LOCK_GIVE)));
        more = wide_scale(more, wide_all(-1 / (1 + LOCK_GIVE)));
        pin->impulse = wide_add(pin->impulse, more);
        push(pin, bodies, velocities, more);
        wide_ends_load(&pin->ends, step->joints.bodies.items, wide_length(pin->impulse));
    }
}

void pins_yield(Step *step, SolverBody *changes) {
    EACH_PIN(pin, &step->joints) {
        pin->blow = wide_vec_all(ZERO_VEC);
        stop(pin, changes, 1, &pin->blow);
    }
}

STAGE void pins_finish(Step *step) {
    EACH_PIN(pin, &step->joints) {
        WideVec load = wide_scale(wide_add(pin->total, pin->impulse), wide_all(1 / step->seconds));
        Joint *joints[LANES];
        wide_ends_joints(&pin->ends, step, joints);
        EACH_AXIS (axis) {
            pin->forces.axis[axis] = keep_impulse(joints, axis, pin->impulse.axis[axis], &step->joints);
            EACH_LANE (lane) joints[lane]->load[axis] = load.axis[axis][lane];
        }
        pin->turned = pins_count_turns(step, &pin->ends, joints, pin->turned);
    }
}
