// A substep must be short against each turn and each spring that it follows.
#include "joints/needs.h"
#include "joints/ends.h"
#include "joints/forms.h"
#include "joints/plan.h"
#include "model/terms.h"

// An iterated lock sags by the square of the substep, and with fewer than this a hanging net is seen to.
#define LEAST_SUBSTEPS 4.0f
// What a driven arm throws, or a mechanism bounces off, leaves along its normal, so there the error is the turn itself:
// this is 3 degrees.
#define ARM_TURN 0.05f
// A pendulum that touches nothing is watched for many swings, over which its errors add up. They go as the square of
// the substep, so this leaves a quarter of what LEAST_SUBSTEPS would.
#define PENDULUM_SUBSTEPS (2 * LEAST_SUBSTEPS)

// From one body's centre to the other's, by way of the anchors, with their own thickness.
static float span_of(const Step *step, const AwakeJoint *awake, const Joint *joint) {
    const World *world = step->world;
    float span = 0;
    if (joint_type(joint) == CAROM_JOINT_DISTANCE)
        span = joint->numbers[joint->form == FORM_STRING ? CAROM_FIELD_MAX : CAROM_FIELD_LENGTH];
    Vec arms[2] = {ZERO_VEC, ZERO_VEC};
    for (uint32_t side = 0; side < 2; side++) {
        uint32_t body = joint->bodies[side];
        if (!awake->members[side]) continue;
        arms[side] = joint_anchor(joint, side) - body_of(world, body)->centre;
        span += motion_of(world, body)->scale;
    }
    if (awake->form != FORM_SLIDER) return span + length(arms[0]) + length(arms[1]);
    // Its bodies swing fastest where their centres pass each other.
    Vec apart = arms[1] - unrotate(rot_from_spin(spin_load(joint->numbers + JOINT_REST)), arms[0]);
    return span + spin_length(cross(apart, vec_load(joint->numbers + JOINT_AXIS)));
}

// How fast a motor swings an arm, such as a flipper. A wheel strikes nothing.
static float arm_speed(const World *world, const Joint *joint) {
    if (!joint->driven || joint->form != FORM_HINGE) return 0;
    for (uint32_t side = 0; side < 2; side++) {
        uint32_t body = joint->bodies[side];
        float arm = length(joint_anchor(joint, side) - body_of(world, body)->centre);
        if (flags_of(world, body) & DYNAMIC && arm < motion_of(world, body)->scale) return 0;
    }
    return absolute(joint->numbers[CAROM_FIELD_MOTOR_SPEED]);
}

// Whether it turns its bodies' speed against each other into a swing. A fixed track does not.
static bool can_swing(const AwakeJoint *awake, const Joint *joint) {
    if (awake->form == FORM_SLIDER || awake->form == FORM_WHEEL) return awake->members[1];
    return joint_pins(joint) || joint_type(joint) == CAROM_JOINT_DISTANCE;
}

void needs_note(Step *step) {
    JointWork *work = &step->joints;
    work->fragile = work->dragged = false;
    ARRAY_EACH (mechanism, work->mechanisms) mechanism->spring = mechanism->motor = 0;
    ARRAY_EACH (jointed, work->jointed) jointed->per_span = 0;
    ARRAY_EACH (awake, work->awake) {
        const Joint *joint = &step->world->lasting.joints.items[awake->id];
        Mechanism *mechanism = joint_mechanism(work, awake);
        work->fragile |= joint->fragile;
        work->dragged |= awake->form == FORM_DRAG;
        mechanism->spring = most(mechanism->spring, (float)(2 * PI) * joint->numbers[CAROM_FIELD_FREQUENCY]);
        mechanism->motor = most(mechanism->motor, arm_speed(step->world, joint));
        if (!can_swing(awake, joint)) continue;
        float span = span_of(step, awake, joint), per_span = inverse_or_zero(square(span));
        for (uint32_t side = 0; side < 2; side++) {
            Jointed *jointed = &work->jointed.items[awake->members[side]];
            if (per_span <= jointed->per_span) continue;
            jointed->per_span = per_span;
            jointed->partner = awake->members[!side];
        }
    }
}

// The square of how fast a member swings its anchors or axes, or will once its joints have taken up its speed.
INLINE float swing_squared(const Step *step, const Jointed *jointed, uint32_t member) {
    const SolverBody *bodies = step->islands.bodies.items;
    const Velocity *own = &bodies[member].velocity;
    float turning = DIM == 3 || jointed->arm > 0 ? spin_dot(own->angular, own->angular) : 0;
    if (jointed->per_span == 0) return turning;
    // All of a bounce may go into turning it, about its lightest axis.
    if (step->islands.bonds.count)
        turning = most(turning, square(lodging_of(step->world, jointed->body)->blow) *
                                    member_turning(&step->islands.members.items[member]));
    return most(turning, length_squared(own->linear - bodies[jointed->partner].velocity.linear) * jointed->per_span);
}

static float substeps_for(const Step *step, const Mechanism *mechanism) {
    // The mean of the fourth powers is near to the fastest of a few bodies, and is not ruled by one of thousands.
    float swing = root(root(mechanism->swings / (float)mechanism->bodies));
    // Blows and friction take far more energy than a coarse turn does, so there the rows need only stay true.
    float turns = swing / (mechanism->touching ? MENDING_TURN : mechanism->bouncy ? ARM_TURN : FREE_TURN);
    turns = most(turns, mechanism->motor / ARM_TURN);
    // A spring that goes through over half a cycle in a step is too fast to be seen, and need only be stable.
    float spring = least(mechanism->spring * step->nominal, (float)PI) / EXPLICIT_PHASE;
    bool swings_free = mechanism->anchored && !mechanism->looped && !mechanism->touching;
    return most(most(turns * step->nominal, spring), swings_free         ? PENDULUM_SUBSTEPS
                                                     : mechanism->looped ? LEAST_SUBSTEPS
                                                                         : 0);
}

STAGE void needs_measure(Step *step) {
    JointWork *work = &step->joints;
    ARRAY_EACH (mechanism, work->mechanisms) {
        mechanism->swings = 0;
        mechanism->touching = mechanism->bouncy = false;
    }
    ARRAY_EACH (member, work->listed) {
        const Jointed *jointed = &work->jointed.items[*member];
        Mechanism *mechanism = mechanism_of(work, *member);
        mechanism->swings += square(swing_squared(step, jointed, *member));
        uint32_t flags = flags_of(step->world, jointed->body) & (SUPPORTED | bouncy_flags(step->world));
        mechanism->touching |= flags == SUPPORTED;
        mechanism->bouncy |= flags & ~SUPPORTED;
    }
    for (uint32_t i = 1; i < work->mechanisms.count; i++)
        work->mechanisms.items[i].substeps = substeps_for(step, &work->mechanisms.items[i]);
    ARRAY_EACH (index, work->listed) {
        Member *member = &step->islands.members.items[*index];
        member->substeps_wanted = mechanism_of(work, *index)->substeps;
        member->anchored = mechanism_of(work, *index)->anchored;
        member->falling &= !member->anchored && !work->jointed.items[*index].tied;
        member->pinned = work->jointed.items[*index].pinned;
    }
}
