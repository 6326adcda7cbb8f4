// A pin's rows are the world's axes, and are solved as one block.
#include "joints/pins.h"
#include "joints/readings.h"
#include "joints/tears.h"

#define AT(row, column) ((row) * ((row) + 1) / 2 + (column))
#define EACH_BELOW(i, end) UNROLLED for (int i = 0; (i) < DIM; (i)++) if ((i) < (end))

void pins_add(Step *step, const AwakeJoint *const lanes[LANES]) {
    WidePin *pin = ARRAY_EXTEND(step->joints.pins, 1);
    Vec forces[LANES];
    wide_ends_fill(&pin->ends, step, lanes);
    EACH_LANE (lane)
        forces[lane] = lanes[lane] ? vec_load(step->world->lasting.joints.items[lanes[lane]->id].forces) : ZERO_VEC;
    pin->impulse = wide_scale(wide_vec_of(forces), wide_all(step->joints.substep));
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
        pin->factors[AT(i, i)] = wide_reciprocal(wide_most(pivot, LEAST_PIVOT * k[AT(i, i)]));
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

// Gives the impulse that adds this to the speed, less a share of what it had.
INLINE void correct(WidePin *pin, SolverBody *bodies, WideVelocity velocities[2], WideVec v, float forgotten) {
    EACH_AXIS (i) EACH_BELOW(j, i) v.axis[i] -= pin->factors[AT(i, j)] * v.axis[j];
    EACH_AXIS (i) v.axis[i] *= pin->factors[AT(i, i)];
    EACH_AXIS (i) EACH_BELOW(j, DIM - 1 - i) v.axis[j] -= pin->factors[AT(DIM - 1 - i, j)] * v.axis[DIM - 1 - i];
    if (forgotten > 0) v = wide_subtract(v, wide_scale(pin->impulse, wide_all(forgotten)));
    pin->impulse = wide_add(pin->impulse, v);
    push(pin, bodies, velocities, v);
}

STAGE void pins_aim(Step *step, float overshoot) {
    const JointBody *bodies = step->joints.bodies.items;
    SolverBody *solved = step->islands.bodies.items;
    float rate = LOCK_MENDING / step->joints.mending_step;
    ARRAY_EACH (pin, step->joints.pins) {
        WideRot rots[2];
        WideVelocity velocities[2];
        WideVec gap = wide_ends_place(&pin->ends, bodies, rots, pin->arms);
        pin->gap = wide_length(gap);
        pin->bias = wide_scale(gap, wide_least(wide_all(rate), pin->ends.mending / (pin->gap + FLT_MIN)));
        EACH_SIDE(side) pin->masses[side] = masses_gather(bodies, pin->ends.members[side]);
        factor(pin);
        if (overshoot == 0) continue;
        correct(pin, solved, velocities, wide_scale(speed_of(pin, solved, velocities), wide_all(-overshoot)), 0);
    }
}

STAGE void pins_warm(Step *step) {
    SolverBody *bodies = step->islands.bodies.items;
    ARRAY_EACH (pin, step->joints.pins) {
        WideVelocity velocities[2];
        EACH_SIDE(side) velocities[side] = GATHER(bodies, velocity, pin->ends.members[side]);
        push(pin, bodies, velocities, pin->impulse);
        pin->total = wide_add(pin->total, pin->impulse);
    }
}

STAGE void pins_solve(Step *step) {
    SolverBody *bodies = step->islands.bodies.items;
    ARRAY_EACH (pin, step->joints.pins) {
        WideVelocity velocities[2];
        WideVec excess = wide_add(speed_of(pin, bodies, velocities), pin->bias);
        correct(pin, bodies, velocities, wide_scale(excess, wide_all(-1 / (1 + LOCK_GIVE))),
                LOCK_GIVE / (1 + LOCK_GIVE));
        wide_ends_load(&pin->ends, step->joints.bodies.items, wide_length(pin->impulse));
    }
}

INLINE void keep_lane(Step *step, const WidePin *pin, uint32_t lane) {
    Joint *joint = &step->world->lasting.joints.items[pin->ends.ids[lane]];
    EACH_AXIS (axis) keep_force(&joint->forces[axis], lanes_of(&pin->impulse.axis[axis])[lane], &step->joints);
}

void pins_keep(Step *step) {
    ARRAY_EACH (pin, step->joints.pins) {
        for (uint32_t lane = 0; lane < LANES && pin->ends.ids[lane] != NONE; lane++) keep_lane(step, pin, lane);
    }
}

void pins_finish(Step *step) {
    ARRAY_EACH (pin, step->joints.pins) {
        WideVec load = wide_scale(wide_add(pin->total, pin->impulse), wide_all(1 / step->seconds));
        for (uint32_t lane = 0; lane < LANES && pin->ends.ids[lane] != NONE; lane++) {
            Joint *joint = &step->world->lasting.joints.items[pin->ends.ids[lane]];
            if (!step->joints.kept) keep_lane(step, pin, lane);
            vec_store(joint->load, vec_load(joint->load) + wide_vec_get(&load, lane));
            pin_count_turn(step, &pin->ends, lane);
        }
        tears_note(step, &pin->ends, pin->gap, PIN_TORN, false);
    }
}
