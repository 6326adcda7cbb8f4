// Carom's public C interface: joints. A joint is its id, which the next carom_join may reuse once it is removed.
// One that breaks is removed, with a CAROM_EVENT_BREAK whose `a` is its id. Removing a body removes its joints.
#pragma once

#include "carom.h"

#define CAROM_NO_JOINT 2147483647
// In hertz.
#define CAROM_MAX_FREQUENCY 1e6

typedef enum CaromJointType {
    CAROM_JOINT_DISTANCE,
    CAROM_JOINT_HINGE,
    CAROM_JOINT_SLIDER,
    CAROM_JOINT_WELD,
    CAROM_JOINT_WHEEL,
    CAROM_JOINT_BALL,
    CAROM_JOINT_DRAG, // pulls a's anchor toward b's. Its MOTOR_FORCE is the mass that it is to move
} CaromJointType;

// A joint is described by a run of floats: these, then a's anchor in a's frame, b's anchor and the axis in b's frame,
// and last b's turn as seen from a when the joint is at rest, as a spin. Positions and speeds are a's relative to b.
typedef enum CaromJointField {
    CAROM_FIELD_TYPE,
    CAROM_FIELD_ROPE, // the group of the links of the rope that it is part of, or 0
    CAROM_FIELD_COLLIDE,
    CAROM_FIELD_MIN, // infinite for none, as are the next four
    CAROM_FIELD_MAX,
    CAROM_FIELD_MOTOR_SPEED,
    CAROM_FIELD_MOTOR_FORCE,
    CAROM_FIELD_BREAK_FORCE,
    CAROM_FIELD_LENGTH,
    CAROM_FIELD_FREQUENCY, // 0 for no spring
    CAROM_FIELD_DAMPING_RATIO,
    CAROM_FIELD_ANGLE, // a hinge's, with its whole turns
    CAROM_FIELD_VECTORS,
} CaromJointField;

#define CAROM_JOINT_FLOATS (CAROM_FIELD_VECTORS + 3 * CAROM_DIM + (CAROM_DIM == 2 ? 1 : 3))

// Bits for the vectors that are given in the world's frame instead, and for taking the present turn as the one at rest.
typedef enum CaromPlaced {
    CAROM_PLACED_A = 1,
    CAROM_PLACED_B = 2,
    CAROM_PLACED_AXIS = 4,
    CAROM_PLACED_TURN = 8,
} CaromPlaced;

// `b` may be CAROM_NO_BODY, for the world. Returns the id, or CAROM_NO_JOINT where a body or a number is refused.
CAROM_API uint32_t carom_join(CaromWorld *world, uint32_t a, uint32_t b, const float *numbers, uint32_t placed);
CAROM_API void carom_unjoin(CaromWorld *world, uint32_t joint);
// Changes nothing where a number is refused or the type differs.
CAROM_API void carom_set_joint(CaromWorld *world, uint32_t joint, const float *numbers, uint32_t placed);
// Its numbers, and then its three vectors in the world's frame; NULL for an id never used. Valid until the next call.
CAROM_API const float *carom_joint(const CaromWorld *world, uint32_t joint);
// The body's joint that follows this one of its joints, or its first for CAROM_NO_JOINT; CAROM_NO_JOINT at the end.
CAROM_API uint32_t carom_next_joint(const CaromWorld *world, uint32_t body, uint32_t joint);
