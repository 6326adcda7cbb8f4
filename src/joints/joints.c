// Joints within a step: which take part, the order of the passes, and breaking.
#include "joints/joints.h"
#include "collision/wake.h"
#include "joints/forms.h"
#include "joints/pins.h"
#include "joints/plan.h"
#include "joints/readings.h"
#include "joints/row_factor.h"
#include "joints/row_pack.h"
#include "joints/row_solve.h"
#include "model/publish.h"

// A driven arm, such as a flipper, throws what lies on it, so its speed counts this many times.
#define MOTOR_CARE 8.0f
// The phase that a spring may go through in a substep, and the most substeps in a usual step that it asks for.
#define SPRING_PHASE 0.3f
#define SPRING_SUBSTEPS 12

static void wake_pulled(Step *step, const Joint *joint) {
    World *world = step->world;
    for (int side = 0; side < 2; side++) {
        uint32_t body = joint->bodies[side], other = joint->bodies[!side], flags = flags_of(world, other);
        bool pulled =
            other != THE_WORLD && flags & (ACTIVE | MOVED) && (!(flags & DYNAMIC) || is_asleep(flags_of(world, body)));
        if (pulled || joint->driven) sleep_wake_in_step(step, body);
    }
}

void joints_wake(Step *step) {
    if (!step->world->settings.sleep) return;
    ARRAY_EACH (joint, step->world->lasting.joints) {
        if (joint_acts(step->world, joint)) wake_pulled(step, joint);
    }
}

// The square of how fast a joint swings an anchor or an axis, or will once it has taken up its bodies' speeds.
INLINE float swing_squared(const World *world, const Joint *joint) {
    float squared = 0, span = joint->form == FORM_ROD ? square(joint->numbers[CAROM_FIELD_LENGTH]) : 0;
    float motor = joint->driven && joint->form == FORM_HINGE ? MOTOR_CARE * joint->numbers[CAROM_FIELD_MOTOR_SPEED] : 0;
    Vec apart = ZERO_VEC;
    EACH_SIDE(side) {
        uint32_t body = joint->bodies[side];
        if (body == THE_WORLD) continue;
        const Motion *motion = motion_of(world, body);
        float arm = length_squared(joint_anchor(joint, side) - body_of(world, body)->centre);
        if (DIM == 3 || arm > 0) squared = most(squared, spin_dot(motion->spin, motion->spin));
        if (motion->flags & DYNAMIC && arm < square(motion->scale)) motor = 0; // A wheel strikes nothing.
        apart = motion->velocity - apart, span += 2 * arm + square(motion->scale);
    }
    squared = most(squared, square(motor));
    bool tied = JOINT_FORMS[joint->form].locks && joint->form != FORM_SLIDER && joint->form != FORM_GEAR;
    return tied ? most(squared, length_squared(apart) / span) : squared;
}

INLINE bool is_moving(const World *world, uint32_t body) {
    return (flags_of(world, body) & (DYNAMIC | AWAKE)) == (DYNAMIC | AWAKE);
}

void joints_enlist(Step *step) {
    World *world = step->world;
    Islands *islands = &step->islands;
    step->joints.awake.count = 0;
    step->joints.fragile = false;
    for (uint32_t id = 0; id < world->lasting.joints.count; id++) {
        Joint *joint = &world->lasting.joints.items[id];
        if (!joint->live) continue;
        uint32_t a = joint->bodies[0], b = joint->bodies[1];
        bool acts = joint_acts(world, joint);
        if (acts && (is_asleep(flags_of(world, a)) || is_asleep(flags_of(world, b)))) continue;
        // A physical character has had its own pull already.
        bool pulled = (flags_of(world, a) | flags_of(world, b)) & CHARACTER &&
                      joint_type(joint) == CAROM_JOINT_DISTANCE &&
                      (body_is_physical(world, a) || body_is_physical(world, b));
        EACH_DOF(i) joint->load[i] = pulled && acts ? joint->load[i] : 0;
        if (!acts || !(is_moving(world, a) || is_moving(world, b) || pulled)) continue;
        AwakeJoint *awake = ARRAY_EXTEND(step->joints.awake, 1);
        step->joints.fragile |= joint->fragile;
        awake->id = id, awake->form = joint->form;
        awake->members[0] = islands_enlist(islands, world, a);
        awake->members[1] = b == THE_WORLD ? 0 : islands_enlist(islands, world, b);
        if (is_moving(world, a) && is_moving(world, b))
            sets_join(islands->parents.items, awake->members[0], awake->members[1]);
        if (!is_moving(world, a) && !is_moving(world, b)) continue;
        // Both ends are in one island, so one speaks for the joint.
        Member *first = &islands->members.items[awake->members[0]],
               *second = &islands->members.items[awake->members[1]];
        JointNeeds *needs = &(first->inverse_mass > 0 ? first : second)->needs;
        float spring = (float)(2 * PI) * joint->numbers[CAROM_FIELD_FREQUENCY] / SPRING_PHASE * step->nominal;
        needs->swing = most(needs->swing, swing_squared(world, joint));
        needs->substeps = (uint8_t)most(needs->substeps, __builtin_ceilf(least(spring, SPRING_SUBSTEPS)));
        if (first->inverse_mass == 0 || second->inverse_mass == 0)
            first->pinned |= joint_pins(joint), second->pinned |= joint_pins(joint);
        uint8_t *count = first->inverse_mass > 0 && second->inverse_mass > 0 ? &needs->inner : &needs->grounded;
        *count += *count < UINT8_MAX;
    }
}

void joints_prepare(Step *step, Worker *worker, const uint32_t *places, uint32_t count, uint32_t class, float substep) {
    BORROW(Keys, order, worker);
    JointWork *work = &step->joints;
    work->substep = substep, work->kept = false, work->trust = step_trust(step);
    work->mending_step = most(substep, step->nominal / (float)class_substeps(class));
    work->moving.count = work->with_rows.count = work->iterated = 0;
    work->pins.count = work->wides.count = work->rows.count = work->freedoms.count = 0;
    if (!count) return;
    for (uint32_t i = 0; i < count; i++) ARRAY_PUSH(*order) = places[i];
    joints_plan(step, worker, order);
    ARRAY_RESERVE(work->bodies, step->islands.members.count);
    ARRAY_RESERVE(work->subtrees, step->islands.members.count);
    joint_bodies_start(step);
    for (uint32_t at = 0; at < order->count;) {
        const AwakeJoint *lanes[LANES];
        uint32_t group = key_high(order->items[at]);
        for (int lane = 0; lane < LANES; lane++) {
            bool taken = at < order->count && key_high(order->items[at]) == group;
            lanes[lane] = taken ? &work->awake.items[key_low(order->items[at++])] : NULL;
        }
        if (lanes[0]->form == FORM_PIN && lanes[0]->method == JOINT_ITERATED)
            pins_add(step, lanes);
        else
            rows_add(step, lanes);
    }
    joint_bodies_steady(step, false);
    pins_aim(step, 0);
    rows_aim(step, 0);
}

void joints_warm(Step *step) {
    pins_warm(step);
    rows_warm(step);
}

void joints_solve(Step *step) {
    pins_solve(step);
    rows_solve(step, true);
}

void joints_relax(Step *step, float overshoot) {
    joint_bodies_move(step);
    joint_bodies_steady(step, true);
    rows_aim(step, step->joints.substep);
    pins_aim(step, overshoot);
    rows_solve(step, false);
}

static void keep_forces(Step *step) {
    if (step->joints.kept) return;
    step->joints.kept = true;
    pins_keep(step);
    rows_keep(step);
}

void joints_bounce(Step *step) {
    keep_forces(step);
    pins_aim(step, 1);
    rows_solve(step, false);
}

void joints_finish(Step *step) {
    if (!step->joints.kept) rows_keep(step);
    pins_finish(step);
    rows_finish(step);
    joint_bodies_finish(step);
}

static bool is_past(const World *world, const Joint *joint, CaromReading reading, uint32_t field) {
    return joint->numbers[field] <= FAR && absolute(joint_reading(world, joint, reading)) > joint->numbers[field];
}

void joints_break(Step *step, Worker *worker) {
    World *world = step->world;
    if (!step->joints.fragile) return;
    ARRAY_EACH (awake, step->joints.awake) {
        const Joint *joint = &world->lasting.joints.items[awake->id];
        if (!joint->fragile || !(is_past(world, joint, CAROM_READING_FORCE, CAROM_FIELD_BREAK_FORCE) ||
                                 is_past(world, joint, CAROM_READING_TORQUE, CAROM_FIELD_BREAK_TORQUE)))
            continue;
        publish_event(step, CAROM_EVENT_BREAK, awake->id + FIRST_BODY, FIRST_BODY, step->seconds);
        world->stepping = false; // What this wakes has no part left in the step.
        joint_remove(world, worker, awake->id);
        world->stepping = true;
    }
}
