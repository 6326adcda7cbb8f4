// Each type of joint as a list of rows: locks first, and then a spring, a motor and limits.
//
// Every row is made orthogonal to the locks before it, in the metric of the bodies' masses (Gram and Schmidt). One
// pass then solves a joint exactly, as a block solver would, and a motor or a limit feels the mass that it really
// moves.
#include "joints/joint_rows.h"
#include "joint_axes.h"

// A lock is a spring, whose angular frequency times the substep is this: a quarter of the substep rate.
// At twice that, chains gain energy.
#define LOCK_STIFFNESS 1.5708f
#define LOCK_DAMPING_RATIO 2.0f
// The most that mending an error may turn a body in a substep, in radians. A row is true only for small turns.
#define MENDING_TURN 0.1f
// A row of which the locks leave less than this share is only their rounding error.
#define DEPENDENT_SHARE 1e-10f
// The share of the way to its target that a drag closes in a step, and of a held body's spin that it takes away.
#define DRAG_SHARE 0.4f
#define DRAG_SPIN_SHARE 0.3f
// The share of its speed of bending that a rope loses per radian bent. With none, a shaken rope whips ever faster.
#define ROPE_DAMPING 4.0f

// A length or an angle of a joint, and how the bodies' velocities change it.
typedef struct Freedom {
    Vec direction;
    Spin levers[2];
    float position;
} Freedom;

// The constraint in hand.
static struct {
    JointConstraint *constraint;
    JointRow *rows;
    const float *numbers;
    Vec arms[2], gap; // the gap is from b's anchor to a's
    Freedom freedom;  // what the next row acts on
    uint32_t locks;
    float substep;
} now;

static float *force_of(const JointConstraint *constraint, uint32_t place) {
    return constraint->tether ? constraint->tether : &constraint->joint->forces[place];
}

static void along(Vec direction) {
    now.freedom =
        (Freedom){direction, {cross(now.arms[0], direction), cross(direction, now.arms[1])}, dot(now.gap, direction)};
}

static void about(Spin axis, float angle) { now.freedom = (Freedom){ZERO_VEC, {axis, -axis}, angle}; }

static float inverse_mass(const JointRow *row) { return row_speed(row, row->response, row->response + 1); }

// A rigid row with no bounds, whose error is `sign` times the way from `target` to the freedom's position.
static JointRow *add_row(uint32_t place, float sign, float target) {
    JointRow *row = &now.rows[now.constraint->row_count++];
    float impulse = *force_of(now.constraint, place) * now.substep;
    for (int side = 0; side < 2; side++) {
        const Member *member = now.constraint->members[side];
        Velocity twist = row->along[side] =
            (Velocity){now.freedom.direction * (side ? -sign : sign), now.freedom.levers[side] * sign};
        row->response[side] =
            (Velocity){twist.linear * member->inverse_mass, inertia_apply(member->inverse_inertia, twist.angular)};
    }
    row->error = sign * (now.freedom.position - target);
    float whole = inverse_mass(row);
    for (uint32_t i = 0; i < MAX_LOCKS; i++) {
        row->shares[i] = 0;
        if (i >= now.locks) continue;
        JointRow *lock = &now.rows[i];
        float share = row->shares[i] = row_speed(row, lock->response, lock->response + 1) * lock->mass;
        for (int side = 0; side < 2; side++) {
            velocity_add(&row->along[side], &lock->along[side], -share);
            velocity_add(&row->response[side], &lock->response[side], -share);
        }
        row->error -= share * lock->error;
        lock->impulse += share * impulse;
    }
    float left = inverse_mass(row);
    row->mass = left > DEPENDENT_SHARE * whole ? inverse_or_zero(left) : 0;
    row->impulse = impulse;
    row->place = place;
    row->low = -FAR, row->high = FAR;
    row->bias = row->impulse_scale = 0;
    row->mass_scale = 1;
    row->firm = false;
    return row;
}

static void soften(JointRow *row, Softness softness) {
    row->bias = row->error * softness.bias_rate;
    row->mass_scale = softness.mass_scale;
    row->impulse_scale = softness.impulse_scale;
}

static void make_firm(JointRow *row) {
    soften(row, softness_of(LOCK_STIFFNESS / now.substep, LOCK_DAMPING_RATIO, now.substep));
    float spin = most(spin_length(row->response[0].angular), spin_length(row->response[1].angular));
    row->bias /= most(1, absolute(row->bias) * (row->mass * spin) * now.substep / MENDING_TURN);
    row->firm = true;
}

static void add_lock(float target) {
    make_firm(add_row(now.locks, 1, target));
    now.locks++;
}

// A limit that is not yet reached lets just the rest of the way close.
static void add_limit(uint32_t place, float limit) {
    if (absolute(limit) > FAR) return;
    JointRow *row = add_row(place, place == MIN_ROW ? 1 : -1, limit);
    row->low = 0;
    row->bias = row->error / now.substep;
    if (row->error < 0) make_firm(row);
}

// With no frequency it is a lock. An implicit spring damps itself, by half its phase per substep; that is taken off
// again for as long as the spring is slow enough to be stable without it.
static void add_spring(float target) {
    float rate = (float)(2 * PI) * now.numbers[CAROM_FIELD_FREQUENCY], phase = rate * now.substep;
    if (rate == 0) {
        add_lock(target);
        return;
    }
    float spared = phase / 2 * (1 - clamp(phase, 0.001f, 1));
    Softness softness = softness_of(rate, now.numbers[CAROM_FIELD_DAMPING_RATIO] - spared, now.substep);
    soften(add_row(SPRING_ROW, 1, target), softness);
}

// The freedom's speed decays at this rate.
static void add_damper(float rate) {
    float kept = 1 / (1 + rate * now.substep);
    soften(add_row(SPRING_ROW, 1, 0), (Softness){0, 1 - kept, kept});
}

static void add_drive(uint32_t place, float speed, float force) {
    JointRow *row = add_row(place, 1, 0);
    row->bias = -speed;
    row->high = force * now.substep;
    row->low = -row->high;
}

// A motor stops at a limit, or else one of unlimited force would fight it.
static void add_motor_and_limits(void) {
    float speed = now.numbers[CAROM_FIELD_MOTOR_SPEED], force = now.numbers[CAROM_FIELD_MOTOR_FORCE];
    float min = now.numbers[CAROM_FIELD_MIN], max = now.numbers[CAROM_FIELD_MAX], position = now.freedom.position;
    if (least(speed, force) <= FAR) {
        float rate = 1 / (4 * now.substep); // About that at which a limit mends its error.
        add_drive(MOTOR_ROW, clamp(speed > FAR ? 0 : speed, (min - position) * rate, (max - position) * rate), force);
    }
    add_limit(MIN_ROW, min);
    add_limit(MAX_ROW, max);
}

static void lock_point(void) {
    for (int axis = 0; axis < DIM; axis++) along(vec_axis(axis, 1)), add_lock(0);
}

static void aim_distance(void) {
    const float *numbers = now.numbers;
    bool ranged = numbers[CAROM_FIELD_MIN] >= -FAR || numbers[CAROM_FIELD_MAX] <= FAR;
    bool sprung = numbers[CAROM_FIELD_FREQUENCY] > 0;
    along(unit_or(now.gap, vec_axis(Y, 1)));
    if (now.constraint->tether)
        add_limit(MAX_ROW, now.constraint->reach);
    else if (!sprung && numbers[ranged ? CAROM_FIELD_MAX : CAROM_FIELD_LENGTH] == 0)
        lock_point(); // A length of nothing has no direction.
    else {
        if (sprung || !ranged) add_spring(numbers[CAROM_FIELD_LENGTH]);
        add_motor_and_limits();
    }
}

// It goes no faster than it can brake from, so the body does not overshoot.
static void aim_drag(float nominal) {
    float distance = length(now.gap), acceleration = now.constraint->most_acceleration;
    float rate = least(DRAG_SHARE / nominal, root(acceleration * inverse_or_zero(distance)));
    for (int axis = 0; axis < DIM; axis++) {
        along(vec_axis(axis, 1));
        add_drive((uint32_t)axis, -now.freedom.position * rate, acceleration * now.numbers[CAROM_FIELD_MOTOR_FORCE]);
    }
    about(spin_about(vec_axis(DIM - 1, 1)), 0);
    add_damper(DRAG_SPIN_SHARE / nominal);
}

// The types that have an axis or keep an angle.
static void aim_framed(uint32_t type, const Rot rots[2]) {
    Vec axes[DIM];
    axes_around(rots[1], vec_load(now.numbers + JOINT_AXIS), axes);
    Rot turn = rot_compose(rots[0], rot_inverse(rots[1]));
    bool slides = type == CAROM_JOINT_SLIDER || type == CAROM_JOINT_WHEEL;
    bool spins = type == CAROM_JOINT_HINGE || type == CAROM_JOINT_WHEEL;
    if (slides) {
        now.arms[1] += now.gap; // The track turns with b, so b bears the load where a is.
        for (int i = 1; i < DIM; i++) along(axes[i]), add_lock(0);
    } else {
        lock_point();
    }
    Spin error = spins ? cross(axes[0], rotate(turn, axes[0])) : rot_to_spin(turn);
    for (int i = spins; i < SPIN_FLOATS; i++) {
        about(spin_about(axes[i]), spin_dot(error, spin_about(axes[i])));
        add_lock(0);
    }
    if (slides) along(axes[0]);
    if (type == CAROM_JOINT_WHEEL) add_spring(0);
    if (spins) {
        float *angle = &now.constraint->joint->numbers[CAROM_FIELD_ANGLE], twist = twist_about(turn, axes[0]);
        if (twist == twist) *angle = twist + (float)(2 * PI) * __builtin_rintf((*angle - twist) / (float)(2 * PI));
        about(spin_about(axes[0]), *angle);
    }
    if (type != CAROM_JOINT_WELD) add_motor_and_limits();
}

void constraint_aim(JointConstraint *constraint, JointRow *rows, float substep, float nominal) {
    now.constraint = constraint, now.rows = rows, now.numbers = constraint->joint->numbers, now.substep = substep;
    now.locks = constraint->row_count = 0;
    Rot rots[2];
    for (int side = 0; side < 2; side++) {
        Rot turned = rot_from_spin(constraint->bodies[side]->moved.angular);
        rots[side] = rot_compose(turned, constraint->rots[side]);
        now.arms[side] = rotate(turned, constraint->arms[side]);
    }
    now.gap = constraint->apart + (now.arms[0] - now.arms[1]) +
              (constraint->bodies[0]->moved.linear - constraint->bodies[1]->moved.linear);
    uint32_t type = (uint32_t)now.numbers[CAROM_FIELD_TYPE];
    if (constraint->tether || type == CAROM_JOINT_DISTANCE)
        aim_distance();
    else if (DIM == 2 && type == CAROM_JOINT_DRAG)
        aim_drag(nominal);
    else if (type >= CAROM_JOINT_BALL)
        lock_point();
    else
        aim_framed(type, rots);
    if (DIM == 2 && type == CAROM_JOINT_HINGE && !constraint->tether && now.numbers[CAROM_FIELD_ROPE] > 0) {
        add_damper(ROPE_DAMPING *
                   spin_length(constraint->bodies[0]->velocity.angular - constraint->bodies[1]->velocity.angular));
    }
}

void constraint_keep(const JointConstraint *constraint, JointRow *rows, float substep) {
    if (!constraint->tether) memset(constraint->joint->forces, 0, sizeof constraint->joint->forces);
    for (uint32_t i = constraint->row_count; i-- > 0;) {
        float impulse = rows[i].impulse;
        for (uint32_t j = 0; j < least_count(i, MAX_LOCKS); j++) rows[j].impulse -= rows[i].shares[j] * impulse;
        float force = impulse / substep; // One that has overflowed must not outlast the step.
        *force_of(constraint, rows[i].place) = rows[i].mass > 0 && absolute(force) < FAR ? force : 0;
    }
}
