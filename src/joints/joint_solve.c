// Joints within a step: which take part, a rope's hidden limits, the impulses, and breaking.
#include "collision/wake.h"
#include "joint_axes.h"
#include "joints/joint_rows.h"
#include "joints/joints.h"
#include "model/publish.h"

// A drag's greatest acceleration: this share of the held body's size per step squared, plus this many times gravity.
#define DRAG_SIZE_SHARE 0.2f
#define DRAG_GRAVITIES 15.0f
// The most that a joint's force may rock a body, as the square of that rocking's phase per substep. Past 4 it grows.
#define ROCKING_LIMIT 1.0f
// How far a link of a rope may move in a substep, as a share of its reach.
#define ROPE_TRAVEL 0.05f
// A hanging body is still swinging while it accelerates by more than this share of gravity.
#define SWING_SHARE 0.003f

static bool is_driven(const float *numbers) {
    float speed = numbers[CAROM_FIELD_MOTOR_SPEED];
    return numbers[CAROM_FIELD_TYPE] == CAROM_JOINT_DRAG ||
           (speed != 0 && speed <= FAR && numbers[CAROM_FIELD_MOTOR_FORCE] > 0);
}

void joints_wake(Step *step) {
    World *world = step->world;
    ARRAY_EACH (joint, world->lasting.joints) {
        for (int side = 0; side < 2 && joint->live; side++) {
            uint32_t body = joint->bodies[side], other = joint->bodies[!side], flags = flags_of(world, other);
            bool pulled = other != THE_WORLD && flags & (ACTIVE | MOVED) &&
                          (!(flags & DYNAMIC) || is_asleep(flags_of(world, body)));
            if (pulled || is_driven(joint->numbers)) sleep_wake_in_step(step, body);
        }
    }
}

// Between the anchors at two ends, which for a hidden limit belong to different joints.
static JointConstraint *add_constraint(Islands *into, Step *step, uint32_t end_a, uint32_t end_b) {
    World *world = step->world;
    JointConstraint *constraint = ARRAY_EXTEND(step->joints.constraints, 1);
    *constraint = (JointConstraint){.joint = joint_at(world, end_a)};
    for (int side = 0; side < 2; side++) {
        uint32_t end = side ? end_b : end_a, body = end_body(world, end);
        Pose frame = joint_frame(world, body);
        Vec offset = body == THE_WORLD ? end_anchor(world, end) : body_offset(world, body);
        constraint->member_ids[side] = body == THE_WORLD ? 0 : islands_enlist(into, world, body);
        constraint->rots[side] = frame.rot;
        constraint->arms[side] = rotate(frame.rot, end_anchor(world, end)) - offset;
        constraint->apart = side ? constraint->apart - (frame.position + offset) : frame.position + offset;
    }
    constraint->rots[0] =
        rot_compose(constraint->rots[0], rot_from_spin(spin_load(constraint->joint->numbers + JOINT_REST)));
    islands_tie(into, constraint->member_ids[0], constraint->member_ids[1]);
    return constraint;
}

// A whipping rope stretches as its speed times the substep, over the length of a link.
static void ask_for_substeps(Islands *into, const Step *step, const JointConstraint *constraint) {
    float speed = 0;
    for (int side = 0; side < 2; side++)
        speed = most(speed, length(into->bodies.items[constraint->member_ids[side]].velocity.linear));
    uint8_t class = 1;
    if (DIM == 2 && constraint->joint->numbers[CAROM_FIELD_ROPE] > 0) {
        float allowed =
            ROPE_TRAVEL * SUBSTEPS * body_of(step->world, constraint->joint->bodies[0])->reach / step->seconds;
        while (class < ISLAND_CLASSES - 1 && speed > allowed * (float)(1 << class)) class ++;
    }
    for (int side = 0; side < 2; side++) {
        Member *member = &into->members.items[constraint->member_ids[side]];
        if (member->inverse_mass > 0 && member->least_class < class) member->least_class = class;
    }
}

// A joint that can break must bear the whole load itself, so no hidden limit reaches across it.
static float rope_of(const Joint *joint) {
    return joint->numbers[CAROM_FIELD_BREAK_FORCE] > FAR ? joint->numbers[CAROM_FIELD_ROPE] : 0;
}

// The end at the other tip of a rope's link, or 0 where the rope stops.
static uint32_t across_link(const World *world, uint32_t end) {
    const Body *link = body_of(world, end_body(world, end));
    float rope = rope_of(joint_at(world, end));
    if ((float)link->group != rope || !(flags_of(world, end_body(world, end)) & DYNAMIC)) return 0;
    uint32_t found = 0, count = 0;
    for (uint32_t other = link->joints; other; other = end_next(world, other)) {
        if (other != end && rope_of(joint_at(world, other)) == rope) found = other, count++;
    }
    return count == 1 ? found : 0;
}

// Light links pass a heavy load on only slowly, and so would stretch. Each is therefore also kept within its length of
// rope from where the rope stops (Kim and others, "Long Range Attachments", 2012). A cut rope has new places to stop.
static void add_tethers(Islands *into, Step *step, uint32_t start) {
    World *world = step->world;
    if (across_link(world, start)) return;
    float reach = 0;
    for (uint32_t end = start ^ 1, next; (next = across_link(world, end));) {
        reach += length(end_anchor(world, next) - end_anchor(world, end));
        end = next ^ 1;
        JointConstraint *constraint = add_constraint(into, step, end, start);
        constraint->tether = &constraint->joint->tethers[end & 1];
        constraint->reach = reach;
    }
}

static bool is_moving(const World *world, uint32_t body) {
    return (flags_of(world, body) & (DYNAMIC | AWAKE)) == (DYNAMIC | AWAKE);
}

void joints_enlist(Step *step) {
    World *world = step->world;
    Islands *into = &step->islands;
    step->joints.constraints.count = 0;
    for (uint32_t id = 0; id < world->lasting.joints.count; id++) {
        const Joint *joint = &world->lasting.joints.items[id];
        uint32_t a = joint->bodies[0];
        if (!joint->live || !(is_moving(world, a) || is_moving(world, joint->bodies[1]))) continue;
        JointConstraint *constraint = add_constraint(into, step, end_of(id, 0), end_of(id, 1));
        ask_for_substeps(into, step, constraint);
        if (DIM != 2) continue; // Drags and ropes.
        float size = most(motion_of(world, a)->scale, body_of(world, a)->reach);
        constraint->most_acceleration =
            DRAG_SIZE_SHARE * size / square(step->nominal) + DRAG_GRAVITIES * length(body_fall(world, a));
        for (uint32_t side = 0; side < 2 && rope_of(joint) > 0; side++) add_tethers(into, step, end_of(id, side));
    }
}

// A light link under great tension rocks faster than the substeps can follow, and would fly apart. It gets just enough
// more inertia to slow that down (Andrews and others, "Geometric Stiffness for Real-time Constrained Multibody
// Dynamics", 2017).
static void steady(const Step *step, const JointConstraint *constraint, float force) {
    for (int side = 0; side < 2; side++) {
        Inertia *inverse = &constraint->members[side]->inverse_inertia;
        float rocking = force * inertia_trace(*inverse) * length(constraint->arms[side]) * square(step->joints.substep);
        if (rocking > ROCKING_LIMIT) *inverse = inertia_scale(*inverse, ROCKING_LIMIT / rocking);
    }
}

static void aim_all(Step *step) {
    ARRAY_EACH (constraint, step->joints.solving) {
        const float *forces = (*constraint)->joint->forces;
        float force = most(vec_largest(vec_absolute(vec_load(forces))), most(forces[MIN_ROW], forces[MAX_ROW]));
        steady(step, *constraint, (*constraint)->tether ? *(*constraint)->tether : force);
    }
    step->joints.rows.count = 0;
    ARRAY_EACH (each, step->joints.solving) {
        JointConstraint *constraint = *each;
        constraint->first_row = step->joints.rows.count;
        constraint_aim(constraint, ARRAY_EXTEND(step->joints.rows, JOINT_ROWS), step->joints.substep, step->nominal);
        step->joints.rows.count = constraint->first_row + constraint->row_count;
    }
}

static void keep_all(Step *step) {
    ARRAY_EACH (constraint, step->joints.solving)
        constraint_keep(*constraint, step->joints.rows.items + (*constraint)->first_row, step->joints.substep);
}

bool joints_prepare(Step *step, Worker *worker, uint32_t class, float length) {
    (void)worker;
    step->joints.substep = length;
    step->joints.solving.count = 0;
    ARRAY_EACH (constraint, step->joints.constraints) {
        if (link_class(&step->islands, constraint->member_ids[0], constraint->member_ids[1]) != class) continue;
        for (int side = 0; side < 2; side++) {
            constraint->members[side] = &step->islands.members.items[constraint->member_ids[side]];
            constraint->bodies[side] = &step->islands.bodies.items[constraint->member_ids[side]];
        }
        ARRAY_PUSH(step->joints.solving) = constraint;
    }
    aim_all(step);
    return step->joints.solving.count;
}

static void push(JointConstraint *constraint, const JointRow *row, float impulse) {
    for (int side = 0; side < 2; side++)
        velocity_add(&constraint->bodies[side]->velocity, &row->response[side], impulse);
    constraint->impulse += row->along[0].linear * impulse;
}

typedef enum Pass { WARM, SOLVE, RELAX } Pass;

static void run_pass(Step *step, Pass pass, float overshoot) {
    ARRAY_EACH (each, step->joints.solving) {
        JointConstraint *constraint = *each;
        JointRow *first = step->joints.rows.items + constraint->first_row;
        for (JointRow *row = first; row < first + constraint->row_count; row++) {
            if (pass == RELAX && row->place == SPRING_ROW) continue;
            float change = row->impulse;
            if (pass != WARM) {
                float speed = row_speed(row, &constraint->bodies[0]->velocity, &constraint->bodies[1]->velocity);
                float less = pass == RELAX && row->firm
                                 ? row->mass * speed * overshoot
                                 : row->mass * (row->mass_scale * (speed + row->bias)) + row->impulse_scale * change;
                row->impulse = clamp(change - less, row->low, row->high);
                change = row->impulse - change;
            }
            push(constraint, row, change);
        }
    }
}

void joints_solve(Step *step) {
    run_pass(step, WARM, 1);
    run_pass(step, SOLVE, 1);
}

void joints_relax(Step *step, float overshoot) {
    keep_all(step);
    aim_all(step);
    run_pass(step, RELAX, overshoot);
}

void joints_bounce(Step *step) { joints_relax(step, 1); }

// A slow pendulum looks still at the end of each swing, but must not fall asleep there.
void joints_finish(Step *step) {
    keep_all(step);
    ARRAY_EACH (constraint, step->joints.solving) {
        for (int side = 0; side < 2; side++) {
            const Member *member = (*constraint)->members[side];
            if (member->inverse_mass == 0) continue;
            Motion *motion = motion_of(step->world, member->body);
            float change = length((*constraint)->bodies[side]->velocity.linear - motion->velocity);
            float fall = length(motion->acceleration) * step->seconds;
            if (!(motion->flags & SUPPORTED) && fall > 0 && change > SWING_SHARE * fall) status_clear(motion, DROWSY);
        }
    }
}

static Vec end_point(const World *world, uint32_t end) {
    return pose_apply(joint_frame(world, end_body(world, end)), end_anchor(world, end));
}

bool joints_allow(const Step *step, uint32_t body, Velocity change) {
    const World *world = step->world;
    float slack = CONTACT_MARGIN * motion_of(world, body)->scale / step->seconds;
    for (uint32_t end = body_of(world, body)->joints; end; end = end_next(world, end)) {
        Vec point = end_point(world, end), way = unit_or(point - end_point(world, end ^ 1), ZERO_VEC);
        float strain = absolute(dot(velocity_at(change, point - body_centre(world, body)), way));
        if (joint_at(world, end)->numbers[CAROM_FIELD_TYPE] != CAROM_JOINT_DISTANCE || strain > slack) return false;
    }
    return true;
}

void joints_break(Step *step, Worker *worker) {
    World *world = step->world;
    ARRAY_EACH (constraint, step->joints.constraints) {
        float limit = constraint->joint->numbers[CAROM_FIELD_BREAK_FORCE] * step->seconds;
        if (!(length(constraint->impulse / limit) > 1)) continue;
        uint32_t id = (uint32_t)(constraint->joint - world->lasting.joints.items);
        publish_event(step, CAROM_EVENT_BREAK, id + FIRST_BODY, FIRST_BODY, step->seconds);
        world->stepping = false; // What this wakes has no part left in the step.
        joint_remove(world, worker, id);
        world->stepping = true;
    }
}
