// Making, changing, reading and removing joints.
#include "api/joints.h"
#include "api/owners.h"
#include "collision/wake.h"
#include "joints/ends.h"
#include "joints/forms.h"
#include "joints/readings.h"
#include "model/wrap.h"
#include "step/laps.h"

#define ENDLESS __builtin_inff()
#define ANCHOR (float)CAROM_MAX_ANCHOR

// A field that is not here has the range of a vector's parts. A range leaves out what stands for none.
static const struct {
    uint16_t types; // a bit for each that it holds for; 0 for all
    uint8_t field;
    float low, high;
} RANGES[] = {
    {1 << CAROM_JOINT_DISTANCE, CAROM_FIELD_MIN, 0, ANCHOR},
    {1 << CAROM_JOINT_DISTANCE, CAROM_FIELD_MAX, 0, ANCHOR},
    {1 << CAROM_JOINT_BALL, CAROM_FIELD_MIN, -PI, PI},
    {1 << CAROM_JOINT_BALL, CAROM_FIELD_MAX, -PI, PI},
    {1 << CAROM_JOINT_HINGE | 1 << CAROM_JOINT_WHEEL, CAROM_FIELD_MOTOR_SPEED, -CAROM_MAX_SPIN, CAROM_MAX_SPIN},
    {1 << CAROM_JOINT_PULLEY, CAROM_FIELD_RATIO, 1 / CAROM_MAX_FACTOR, CAROM_MAX_FACTOR},
    {1 << CAROM_JOINT_PULLEY, CAROM_FIELD_LENGTH, 0, 2 * ANCHOR *CAROM_MAX_FACTOR},

    {0, CAROM_FIELD_TYPE, 0, CAROM_JOINT_PULLEY},
    {0, CAROM_FIELD_ROPE, 0, CAROM_MAX_LABEL},
    {0, CAROM_FIELD_COLLIDE, 0, 1},
    {0, CAROM_FIELD_MOTOR_SPEED, -CAROM_MAX_SPEED, CAROM_MAX_SPEED},
    {0, CAROM_FIELD_MOTOR_FORCE, 0, FAR},
    {0, CAROM_FIELD_BREAK_FORCE, 0, FAR},
    {0, CAROM_FIELD_LENGTH, 0, ANCHOR},
    {0, CAROM_FIELD_FREQUENCY, 0, CAROM_MAX_FREQUENCY},
    {0, CAROM_FIELD_DAMPING_RATIO, 0, CAROM_MAX_FACTOR},
    {0, CAROM_FIELD_ANGLE, -FAR, FAR},
    {0, CAROM_FIELD_BREAK_TORQUE, 0, FAR},
    {0, CAROM_FIELD_SWING, 0, PI},
    {0, CAROM_FIELD_RATIO, -CAROM_MAX_FACTOR, CAROM_MAX_FACTOR},
};

// The fields in which infinity stands for none. For MIN, minus infinity does.
enum {
    OPTIONAL = 1 << CAROM_FIELD_MAX | 1 << CAROM_FIELD_MOTOR_SPEED | 1 << CAROM_FIELD_MOTOR_FORCE |
               1 << CAROM_FIELD_BREAK_FORCE | 1 << CAROM_FIELD_BREAK_TORQUE | 1 << CAROM_FIELD_SWING,
};

float carom_joint_limit(CaromJointType type, uint32_t field, bool greatest) {
    uint32_t type_bit = (uint32_t)type <= CAROM_JOINT_PULLEY ? 1u << type : 0;
    for (size_t i = 0; i < sizeof RANGES / sizeof *RANGES; i++) {
        if (RANGES[i].field != field || (RANGES[i].types && !(RANGES[i].types & type_bit))) continue;
        return greatest ? RANGES[i].high : RANGES[i].low;
    }
    return greatest ? ANCHOR : -ANCHOR;
}

_Static_assert(CAROM_FIELD_TARGET == CAROM_FIELD_RATIO + 1, "the shared floats follow the plain fields");

void carom_default_joint(CaromJointType type, float *numbers) {
    bool turns = type == CAROM_JOINT_HINGE || type == CAROM_JOINT_BALL || type == CAROM_JOINT_GEAR;
    for (uint32_t i = 0; i < CAROM_JOINT_FLOATS; i++) numbers[i] = (uint64_t)OPTIONAL >> i & 1 ? ENDLESS : 0;
    numbers[CAROM_FIELD_TYPE] = (float)type;
    numbers[CAROM_FIELD_MIN] = -ENDLESS;
    numbers[CAROM_FIELD_RATIO] = 1;
    // A wheel is sprung, and a distance joint's spring is seen to bounce. The rest settle with next to no overshoot.
    numbers[CAROM_FIELD_FREQUENCY] = type == CAROM_JOINT_WHEEL ? 4 : 0;
    numbers[CAROM_FIELD_DAMPING_RATIO] = type == CAROM_JOINT_DISTANCE ? 0.1f : 0.7f;
    numbers[JOINT_AXIS + (type == CAROM_JOINT_WHEEL ? Y : turns ? DIM - 1 : X)] = 1;
    if (type == CAROM_JOINT_GEAR) numbers[CAROM_FIELD_OTHER_AXIS + DIM - 1] = 1;
    if (type == CAROM_JOINT_BALL && DIM == 3) numbers[CAROM_FIELD_TARGET + 3] = 1; // The w of no turn.
}

static bool are_valid(const float *numbers) {
    float type = numbers[CAROM_FIELD_TYPE];
    if (!(type >= 0 && type <= CAROM_JOINT_PULLEY)) return false;
    CaromJointType kind = (CaromJointType)type;
    for (uint32_t i = 0; i < CAROM_JOINT_FLOATS; i++) {
        float number = numbers[i];
        if (i == CAROM_FIELD_MIN ? number < -FAR : (uint64_t)OPTIONAL >> i & 1 && number > FAR) continue;
        if (!(number >= carom_joint_limit(kind, i, false) && number <= carom_joint_limit(kind, i, true))) return false;
    }
    if (kind == CAROM_JOINT_GEAR && numbers[CAROM_FIELD_RATIO] == 0) return false;
    return numbers[CAROM_FIELD_MIN] <= numbers[CAROM_FIELD_MAX];
}

// The vectors are a's anchor, b's anchor, the axis and a gear's other axis.
static size_t vector_field(size_t vector) {
    return vector < 3 ? CAROM_FIELD_VECTORS + vector * DIM : CAROM_FIELD_OTHER_AXIS;
}

static Pose vector_frame(const World *world, const Joint *joint, size_t vector) {
    bool on_a = vector == 0 || (vector == 2 && joint_type(joint) == CAROM_JOINT_GEAR);
    Pose frame = joint_frame(world, joint->bodies[!on_a]);
    if (vector >= 2) frame.position = ZERO_VEC;
    return frame;
}

static Joint *live_joint(const World *world, uint32_t id) {
    Joint *joints = world->lasting.joints.items;
    return id < world->lasting.joints.count && joints[id].live ? &joints[id] : NULL;
}

static float present_length(const World *world, const Joint *joint) {
    Vec a = joint_point(world, joint, 0), b = joint_point(world, joint, 1);
    if (joint_type(joint) != CAROM_JOINT_PULLEY) return least(length(a - b), ANCHOR);
    const float *over = joint->numbers + CAROM_FIELD_OVER;
    return length(a - vec_load(over)) + joint->numbers[CAROM_FIELD_RATIO] * length(b - vec_load(over + DIM));
}

// The image of a given anchor that is meant: one on the joint's bodies or, for a drag, the one by its last.
static Vec anchor_meant(const World *world, const Joint *joint, Vec point, const Vec *last) {
    if (last) return point - wrap_laps(world, point - *last);
    bool larger = body_size(world, joint->bodies[0]) > body_size(world, joint->bodies[1]);
    for (int i = 0; i < 2; i++) { // The smaller body first, since a large one may reach several.
        uint32_t body = joint->bodies[i ^ larger];
        if (body != THE_WORLD && length(body_arm(world, body, point)) <= 2 * body_size(world, body))
            return wrap_onto(world, body, point);
    }
    return point;
}

static void take_numbers(World *world, Joint *joint, const float *numbers, uint32_t placed) {
    joint_set_collide(world, worker_of(world), joint, numbers[CAROM_FIELD_COLLIDE] != 0);
    Vec last = joint_anchor(joint, 1);
    bool drags = joint_type(joint) == CAROM_JOINT_DRAG; // and is not new
    memcpy(joint->numbers, numbers, sizeof joint->numbers);
    bool gear = joint_type(joint) == CAROM_JOINT_GEAR;
    for (size_t i = 0; i < 3u + gear; i++) {
        float *stored = joint->numbers + vector_field(i);
        Vec vector = vec_load(stored);
        if (world->settings.wraps && i < 2 && placed >> i & 1)
            vector = anchor_meant(world, joint, vector, drags && i ? &last : NULL);
        if (i == 2 && joint_type(joint) == CAROM_JOINT_DISTANCE && placed & CAROM_PLACED_AXIS)
            vector = unit_or(joint_point(world, joint, 0) - joint_point(world, joint, 1), vec_axis(X, 1));
        if (placed & (i < 3 ? 1u << i : CAROM_PLACED_OTHER_AXIS))
            vector = pose_unapply(vector_frame(world, joint, i), vector);
        // An axis that was scaled once stays as it is, so that a stored joint opens with the same bits.
        bool needs_scaling = i >= 2 && absolute(length_squared(vector) - 1) > 8 * FLT_EPSILON;
        vec_store(stored, needs_scaling ? unit_or(vector, vec_axis(X, 1)) : vector);
    }
    Rot rest = rot_compose(rot_inverse(vector_frame(world, joint, 0).rot), vector_frame(world, joint, 1).rot);
    if (gear || placed & CAROM_PLACED_TURN)
        spin_store(joint->numbers + JOINT_REST, gear ? ZERO_SPIN : rot_to_spin(rest));
    if (placed & CAROM_PLACED_LENGTH) joint->numbers[CAROM_FIELD_LENGTH] = present_length(world, joint);
    joint_choose_form(joint);
}

uint32_t carom_join(World *world, uint32_t a, uint32_t b, const float *numbers, uint32_t placed) {
    Joint joint = {.bodies = {slot_of_index(world, a), b == CAROM_NO_BODY ? THE_WORLD : slot_of_index(world, b)},
                   .numbers = {[CAROM_FIELD_COLLIDE] = 1},
                   .live = true};
    if (joint.bodies[0] == NONE || joint.bodies[1] == NONE || a == b || !are_valid(numbers)) return CAROM_NO_JOINT;
    if (numbers[CAROM_FIELD_TYPE] >= CAROM_JOINT_GEAR && b == CAROM_NO_BODY) return CAROM_NO_JOINT;
    ARRAY_RESERVE(world->lasting.joints, world->lasting.joints.count + 1);
    take_numbers(world, &joint, numbers, placed);
    return joint_insert(world, &joint);
}

bool carom_gather(World *world, uint32_t a, uint32_t b) {
    a = slot_of_index(world, a), b = slot_of_index(world, b);
    return a != NONE && b != NONE && laps_gather(world, worker_of(world), a, b);
}

void carom_unjoin(World *world, uint32_t id) {
    if (live_joint(world, id)) joint_remove(world, worker_of(world), id);
}

void carom_set_joint(World *world, uint32_t id, const float *numbers, uint32_t placed) {
    Joint *joint = live_joint(world, id);
    if (!joint || !are_valid(numbers) || numbers[CAROM_FIELD_TYPE] != joint->numbers[CAROM_FIELD_TYPE]) return;
    uint8_t form = joint->form, check = joint->check;
    Vec anchors[] = {joint_anchor(joint, 0), joint_anchor(joint, 1)};
    take_numbers(world, joint, numbers, placed);
    joint->edited = world->joints_edited = true;
    world->joints_planned &= joint->form == form && joint->check == check;
    for (size_t side = 0; side < 2; side++)
        world->joints_planned &=
            joint->bodies[side] == THE_WORLD || vec_is_zero(joint_anchor(joint, side) - anchors[side]);
}

const float *carom_joint(const World *world, uint32_t id) {
    enum { VECTORS = 4 };
    static float numbers[CAROM_JOINT_FLOATS + VECTORS * DIM];
    if (id >= world->lasting.joints.count) return NULL;
    const Joint *joint = &world->lasting.joints.items[id];
    memcpy(numbers, joint->numbers, sizeof joint->numbers);
    for (size_t i = 0; i < VECTORS; i++) {
        Vec vector = pose_apply(vector_frame(world, joint, i), vec_load(joint->numbers + vector_field(i)));
        vec_store(numbers + CAROM_JOINT_FLOATS + i * DIM, vector);
    }
    return numbers;
}

void body_adjust_joints(World *world, uint32_t body, float ratio) {
    for (uint32_t end = body_of(world, body)->joints; end; end = end_next(world, end)) {
        sleep_wake(world, end_body(world, end ^ 1));
        Vec anchor = vec_within(end_anchor(world, end) * ratio, (float)CAROM_MAX_ANCHOR);
        vec_store(joint_at(world, end)->numbers + CAROM_FIELD_VECTORS + (size_t)(end & 1) * DIM, anchor);
    }
}

float carom_joint_reading(const World *world, uint32_t id, CaromReading reading) {
    return id < world->lasting.joints.count ? joint_reading(world, &world->lasting.joints.items[id], reading) : 0;
}

uint32_t carom_next_joint(const World *world, uint32_t index, uint32_t id) {
    uint32_t body = slot_of_index(world, index);
    const Joint *joint = live_joint(world, id);
    uint32_t end = body == NONE ? 0 : joint ? joint->next[joint->bodies[1] == body] : body_of(world, body)->joints;
    return end ? end / 2 - 1 : CAROM_NO_JOINT;
}
