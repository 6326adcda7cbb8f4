// The order of the passes over a share's joints, and breaking.
#include "joints/joints.h"
#include "joints/describe.h"
#include "joints/gears.h"
#include "joints/pins.h"
#include "joints/readings.h"
#include "joints/row_factor.h"
#include "joints/row_pack.h"
#include "joints/row_solve.h"
#include "model/publish.h"

// Where a joint's rows are: its place in `awake`, and its wide joint and lane.
typedef struct Seat {
    uint32_t place, wide, lane;
} Seat;

typedef ARRAY(Seat) Seats;

static void add_loop_rows(JointWork *work, Seat seat, bool starts) {
    const WideJoint *wide = &work->wides.items[seat.wide];
    const JointForm *form = &JOINT_FORMS[wide->form];
    for (uint32_t i = 0; i < form->locks + form->freedoms; i++) {
        if (i >= form->locks && i - form->locks < shared_freedoms(form)) continue;
        LoopRow *row = loops_add(work, starts && i == 0, wide->first_row + i, seat.lane);
        EACH_SIDE(side) row->members[side] = wide->ends.members[side][seat.lane];
        if (i >= form->locks) row->freedom = wide->first_freedom + i - form->locks;
    }
}

// A gear in a mechanism that is too wide to factor is a loop by itself.
static void add_loops(Step *step, Worker *worker, const Seats *seats) {
    BORROW(Keys, order, worker);
    JointWork *work = &step->joints;
    for (uint32_t i = 0; i < seats->count; i++)
        ARRAY_PUSH(*order) = key_of(work->awake.items[seats->items[i].place].sequence, i);
    sort_keys_by_high(order->items, order->count, worker);
    const Mechanism *last = NULL;
    ARRAY_EACH (key, *order) {
        Seat seat = seats->items[key_low(*key)];
        const AwakeJoint *awake = &work->awake.items[seat.place];
        const Mechanism *mechanism = awake->method == JOINT_LOOPED ? joint_mechanism(work, awake) : NULL;
        if (awake->form == FORM_GEAR)
            gears_add(step, awake, !mechanism || mechanism != last);
        else
            add_loop_rows(work, seat, mechanism != last);
        last = mechanism;
    }
}

static void add_joints(Step *step, Worker *worker, const uint32_t *places, uint32_t count) {
    BORROW(Seats, seats, worker);
    JointWork *work = &step->joints;
    for (uint32_t at = 0; at < count;) {
        const AwakeJoint *lanes[LANES], *first = &work->awake.items[places[at]];
        ASSERT(first->method != JOINT_IDLE && (at == 0 || places[at - 1] < places[at]));
        bool seated = first->method == JOINT_LOOPED || first->form == FORM_GEAR;
        for (uint32_t lane = 0; lane < LANES; lane++) {
            bool taken = at < count && work->awake.items[places[at]].group == first->group;
            if (taken && seated) ARRAY_PUSH(*seats) = (Seat){places[at], work->wides.count, lane};
            lanes[lane] = taken ? &work->awake.items[places[at++]] : NULL;
        }
        if (is_wide_pin(first))
            pins_add(step, lanes);
        else if (first->form != FORM_GEAR)
            rows_add(step, lanes);
    }
    if (seats->count) add_loops(step, worker, seats);
}

static void aim(Step *step, float elapsed) {
    rows_aim(step, elapsed);
    gears_aim(step, elapsed);
    loops_aim(&step->joints);
}

void joints_prepare(Step *step, Worker *worker, const Indices *members, Indices *others, Places joints, uint32_t class,
                    float substep) {
    JointWork *work = &step->joints;
    work->substep = substep;
    work->trust = step_trust(step);
    work->mending_step = most(substep, step->nominal / (float)class_substeps(class));
    work->loop_give = LOCK_GIVE * square(step->nominal / LOOP_SUBSTEPS) / (substep * work->mending_step);
    memset(&work->spare, 0, sizeof work->spare);
    work->moving.count = work->with_rows.count = work->first_branch = 0;
    work->rods = false;
    work->elastic = class & CLASS_ELASTIC;
    work->first_pin = work->pins.count;
    work->wides.count = work->rows.count = work->freedoms.count = 0;
    work->gears.count = work->loops.count = work->loop_rows.count = 0;
    ARRAY_EACH (member, *members) {
        if (member_has_joints(work, *member))
            ARRAY_PUSH(work->moving) = *member;
        else
            ARRAY_PUSH(*others) = *member;
    }
    ARRAY_RESERVE(work->bodies, work->jointed.count + 1);
    ARRAY_RESERVE(work->subtrees, work->jointed.count + 1);
    joint_bodies_start(step);
    add_joints(step, worker, joints.items, joints.count);
    joint_bodies_steady(step);
    pins_aim(step, 0);
    aim(step, 0);
}

// Returns whether any joint is torn.
static bool solve_rows(JointWork *work, SolverBody *bodies, JointPass pass, bool branches) {
    bool torn = rows_solve(work, bodies, pass, branches);
    gears_set_goals(work, pass);
    loops_solve(work, bodies, pass);
    return torn;
}

void joints_take_up(Step *step) {
    solve_rows(&step->joints, step->islands.bodies.items, JOINTS_TAKE_UP, true);
    ARRAY_EACH (row, step->joints.rows) row->total += row->blow, row->blow = ZERO_WIDE;
}

void joints_warm(Step *step, bool touching) {
    pins_warm(step);
    rows_warm(step);
    gears_warm(step);
    joint_bodies_accelerate(step, touching);
}

void joints_balance(Step *step) {
    SolverBody *bodies = step->islands.bodies.items;
    joint_bodies_weigh(step, bodies, true);
    solve_rows(&step->joints, bodies, JOINTS_PRESS, true);
    joint_bodies_note(step, bodies);
}

// Near a pose in which a mechanism is stretched straight, the least gap can ask for any turn.
static void mend_torn(Step *step) {
    JointWork *work = &step->joints;
    ARRAY_RESERVE(work->mended, work->jointed.count);
    work->mended.items[0].velocity = (Velocity){0};
    ARRAY_EACH (member, work->moving) work->mended.items[*member].velocity = (Velocity){0};
    solve_rows(work, work->mended.items, JOINTS_MEND, true);
    ARRAY_EACH (row, work->rows) row->blow = ZERO_WIDE;
    ARRAY_EACH (member, work->moving) {
        Velocity speed = work->mended.items[*member].velocity;
        float seconds = work->substep / most(spin_length(speed.angular) * work->mending_step / MENDING_TURN, 1);
        if (seconds > 0) joints_shift(step, *member, (Velocity){speed.linear * seconds, speed.angular * seconds});
    }
}

void joints_move(Step *step, bool touching) {
    SolverBody *bodies = step->islands.bodies.items;
    if (touching) joint_bodies_weigh(step, bodies, true);
    pins_solve(step);
    if (step->joints.elastic) {
        // The rows' curves were for the last substep's velocities. That lag makes or takes energy in a whip.
        solve_rows(&step->joints, bodies, JOINTS_PRESS, true);
        joint_bodies_foresee(step);
        ARRAY_EACH (wide, step->joints.wides) {
            wide_joint_aim(step, wide, 0);
            wide_joint_allow_for_precession(step, wide);
        }
    }
    bool torn = solve_rows(&step->joints, bodies, JOINTS_PRESS, true);
    ARRAY_EACH (wide, step->joints.wides) wide_joint_load(step, wide);
    if (torn) mend_torn(step);
    joint_bodies_move(step, touching);
    aim(step, step->joints.substep);
}

void joints_relax(Step *step, bool touching, float overshoot, bool seen) {
    if (touching) joint_bodies_weigh(step, step->islands.bodies.items, true);
    pins_aim(step, overshoot);
    solve_rows(&step->joints, step->islands.bodies.items, JOINTS_RELAX, seen);
}

void joints_expect_blow(Step *step, const SolverBody *changes) { joint_bodies_note(step, changes); }

void joints_yield(Step *step, SolverBody *changes) {
    joint_bodies_weigh(step, changes, false);
    pins_yield(step, changes);
    // In a branch, a limit or a motor feels only what lies beyond it, and learns of the rest by turns. What one pass
    // leaves of a dead blow is for the substep's, but a bounce is not given again.
    for (int left = step->joints.elastic ? BLOW_ROUNDS : 1; left > 0; left--)
        if (!solve_rows(&step->joints, changes, JOINTS_YIELD, true)) break;
    // A light frame between heavy bodies has pivots near their floor, and the bounce would lose what that leaves.
    loops_solve(&step->joints, changes, JOINTS_YIELD);
}

void joints_shift(Step *step, uint32_t member, Velocity move) {
    SolverBody *solved = &step->islands.bodies.items[member];
    solved->moved.linear += move.linear;
    solved->moved.angular += move.angular;
    for (int i = 0; i < (DIM == 3) && member_has_joints(&step->joints, member); i++)
        step->joints.bodies.items[member].shift[i] += move.angular;
}

void joints_blow_work(const Step *step, float *works) {
    rows_blow_work(&step->joints, step->islands.bodies.items, works);
}

void joints_end_blow(Step *step, bool real) {
    EACH_PIN(pin, &step->joints) {
        if (real) pin->total = wide_add(pin->total, pin->blow);
    }
    ARRAY_EACH (row, step->joints.rows) {
        if (real) row->total += row->blow;
        row->blow = ZERO_WIDE;
    }
}

void joints_finish(Step *step) {
    pins_finish(step);
    rows_finish(step);
    gears_finish(step);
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
