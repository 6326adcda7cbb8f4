// Making, changing, reading and removing joints.
#include "joints/joints.h"
#include "api/owners.h"

#define ENDLESS __builtin_inff()
// Of an anchor in a body's frame: the body and the anchor may lie at opposite corners of space.
#define MAX_ANCHOR (float)(4 * CAROM_MAX_COORDINATE)

// The last is for every number from there on.
static const float RANGES[CAROM_FIELD_VECTORS + 1][2] = {
    [CAROM_FIELD_TYPE] = {0, DIM == 2 ? CAROM_JOINT_DRAG : CAROM_JOINT_BALL},
    [CAROM_FIELD_ROPE] = {0, CAROM_MAX_LABEL},
    [CAROM_FIELD_COLLIDE] = {0, 1},
    [CAROM_FIELD_MIN] = {-ENDLESS, MAX_ANCHOR},
    [CAROM_FIELD_MAX] = {-MAX_ANCHOR, ENDLESS},
    [CAROM_FIELD_MOTOR_SPEED] = {-CAROM_MAX_SPEED, ENDLESS},
    [CAROM_FIELD_MOTOR_FORCE] = {0, ENDLESS},
    [CAROM_FIELD_BREAK_FORCE] = {0, ENDLESS},
    [CAROM_FIELD_LENGTH] = {0, MAX_ANCHOR},
    [CAROM_FIELD_FREQUENCY] = {0, CAROM_MAX_FREQUENCY},
    [CAROM_FIELD_DAMPING_RATIO] = {0, CAROM_MAX_FACTOR},
    [CAROM_FIELD_ANGLE] = {-FAR, FAR},
    [CAROM_FIELD_VECTORS] = {-MAX_ANCHOR, MAX_ANCHOR},
};

static bool are_valid(const float *numbers) {
    for (uint32_t i = 0; i < CAROM_JOINT_FLOATS; i++) {
        const float *range = RANGES[least_count(i, CAROM_FIELD_VECTORS)];
        if (!(numbers[i] >= range[0] && numbers[i] <= range[1])) return false;
    }
    float speed = numbers[CAROM_FIELD_MOTOR_SPEED];
    return numbers[CAROM_FIELD_MIN] <= numbers[CAROM_FIELD_MAX] && (speed <= (float)CAROM_MAX_SPEED || speed > FAR);
}

// The frame of a's anchor, b's anchor or the axis.
static Pose vector_frame(const World *world, const Joint *joint, size_t vector) {
    Pose frame = joint_frame(world, joint->bodies[vector > 0]);
    if (vector == 2) frame.position = ZERO_VEC;
    return frame;
}

static Joint *live_joint(const World *world, uint32_t id) {
    Joint *joints = world->lasting.joints.items;
    return id < world->lasting.joints.count && joints[id].live ? &joints[id] : NULL;
}

static void take_numbers(World *world, Joint *joint, const float *numbers, uint32_t placed) {
    memcpy(joint->numbers, numbers, sizeof joint->numbers);
    for (size_t i = 0; i < 3; i++) {
        float *stored = joint->numbers + CAROM_FIELD_VECTORS + i * DIM;
        Vec vector = vec_load(stored);
        if (placed >> i & 1) vector = pose_unapply(vector_frame(world, joint, i), vector);
        bool needs_scaling = i == 2 && absolute(length_squared(vector) - 1) > 8 * FLT_EPSILON;
        vec_store(stored, needs_scaling ? unit_or(vector, vec_axis(X, 1)) : vector);
    }
    if (!(placed & CAROM_PLACED_TURN)) return;
    Rot rest = rot_compose(rot_inverse(vector_frame(world, joint, 0).rot), vector_frame(world, joint, 1).rot);
    spin_store(joint->numbers + JOINT_REST, rot_to_spin(rest));
}

uint32_t carom_join(World *world, uint32_t a, uint32_t b, const float *numbers, uint32_t placed) {
    Joint joint = {.bodies = {slot_of_index(world, a), b == CAROM_NO_BODY ? THE_WORLD : slot_of_index(world, b)},
                   .numbers[CAROM_FIELD_COLLIDE] = 1,
                   .live = true};
    if (joint.bodies[0] == NONE || joint.bodies[1] == NONE || a == b || !are_valid(numbers)) return CAROM_NO_JOINT;
    ARRAY_RESERVE(world->lasting.joints, world->lasting.joints.count + 1);
    joint_set_collide(world, worker_of(world), &joint, numbers[CAROM_FIELD_COLLIDE] != 0);
    take_numbers(world, &joint, numbers, placed);
    uint32_t *vacant = &world->settings.vacant_joint,
             end = *vacant ? *vacant : end_of(world->lasting.joints.count++, 0);
    if (*vacant) *vacant = end_next(world, end);
    *joint_at(world, end) = joint;
    for (uint32_t side = 0; side < 2; side++) {
        uint32_t body = joint.bodies[side];
        joint_chain_ends(world, body, end + side, body_of(world, body)->joints);
        joint_chain_ends(world, body, 0, end + side);
    }
    return end / 2 - 1;
}

void carom_unjoin(World *world, uint32_t id) {
    if (live_joint(world, id)) joint_remove(world, worker_of(world), id);
}

void carom_set_joint(World *world, uint32_t id, const float *numbers, uint32_t placed) {
    Joint *joint = live_joint(world, id);
    if (!joint || !are_valid(numbers) || numbers[CAROM_FIELD_TYPE] != joint->numbers[CAROM_FIELD_TYPE]) return;
    joint_set_collide(world, worker_of(world), joint, numbers[CAROM_FIELD_COLLIDE] != 0);
    take_numbers(world, joint, numbers, placed);
}

const float *carom_joint(const World *world, uint32_t id) {
    static float numbers[CAROM_JOINT_FLOATS + 3 * DIM];
    if (id >= world->lasting.joints.count) return NULL;
    const Joint *joint = &world->lasting.joints.items[id];
    memcpy(numbers, joint->numbers, sizeof joint->numbers);
    for (size_t i = 0; i < 3; i++) {
        Vec vector = pose_apply(vector_frame(world, joint, i), vec_load(numbers + CAROM_FIELD_VECTORS + i * DIM));
        vec_store(numbers + CAROM_JOINT_FLOATS + i * DIM, vector);
    }
    return numbers;
}

uint32_t carom_next_joint(const World *world, uint32_t index, uint32_t id) {
    uint32_t body = slot_of_index(world, index);
    const Joint *joint = live_joint(world, id);
    uint32_t end = body == NONE ? 0 : joint ? joint->next[joint->bodies[1] == body] : body_of(world, body)->joints;
    return end ? end / 2 - 1 : CAROM_NO_JOINT;
}
