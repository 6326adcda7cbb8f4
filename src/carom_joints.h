// Carom's public C interface: joints. A joint is its id, which the next carom_join may reuse once it is removed.
// One that breaks is removed, with a CAROM_EVENT_BREAK whose `a` is its id. Removing a body removes its joints.
#pragma once

#include "carom.h"

#define CAROM_NO_JOINT 2147483647
// In hertz.
#define CAROM_MAX_FREQUENCY 1e6
// Of an anchor in a body's frame: the body and the anchor may lie at opposite corners of space.
#define CAROM_MAX_ANCHOR 4e9

typedef enum CaromJointType {
    CAROM_JOINT_DISTANCE,
    CAROM_JOINT_HINGE,
    CAROM_JOINT_SLIDER,
    CAROM_JOINT_WELD,
    CAROM_JOINT_WHEEL,
    CAROM_JOINT_BALL,
    CAROM_JOINT_DRAG, // pulls a's anchor toward b's. Its MOTOR_FORCE is the mass that it is to move
    CAROM_JOINT_GEAR, // this and the next need two bodies
    CAROM_JOINT_PULLEY,
} CaromJointType;

// A joint is described by a run of floats, with these at these places. Positions and speeds are a's relative to b.
typedef enum CaromJointField {
    CAROM_FIELD_TYPE,
    CAROM_FIELD_ROPE, // the group of the links of the rope that it is part of, or 0
    CAROM_FIELD_COLLIDE,
    CAROM_FIELD_MIN, // infinite for none, as are the next six. A wheel's limits are stops to its travel
    CAROM_FIELD_MAX,
    CAROM_FIELD_SWING,
    CAROM_FIELD_MOTOR_SPEED,
    CAROM_FIELD_MOTOR_FORCE,
    CAROM_FIELD_BREAK_FORCE,
    CAROM_FIELD_BREAK_TORQUE,
    CAROM_FIELD_LENGTH,
    CAROM_FIELD_FREQUENCY, // 0 for no spring
    CAROM_FIELD_DAMPING_RATIO,
    CAROM_FIELD_ANGLE, // a hinge's, with its whole turns
    CAROM_FIELD_RATIO,
    // No type has more than one of these three, so they share six floats.
    CAROM_FIELD_TARGET = 15,     // of a spring: a number, or for a ball joint a turn in b's frame
    CAROM_FIELD_OTHER_AXIS = 15, // a gear's, in b's frame. Its first axis is in a's
    CAROM_FIELD_OVER = 15,       // a pulley's two fixed points. Its LENGTH is a's side plus RATIO times b's
    // a's anchor in a's frame, b's anchor and the axis in b's frame, and last b's turn as seen from a when the joint is
    // at rest, as a spin.
    CAROM_FIELD_VECTORS = 21,
} CaromJointField;

#define CAROM_JOINT_FLOATS (CAROM_FIELD_VECTORS + 3 * CAROM_DIM + (CAROM_DIM == 2 ? 1 : 3))

// Fills CAROM_JOINT_FLOATS with a joint that has no limits or motor, never breaks, and is anchored at both origins.
CAROM_API void carom_default_joint(CaromJointType type, float *numbers);

// Bits for the vectors that are given in the world's frame instead, and for taking the present turn as the one at rest.
typedef enum CaromPlaced {
    CAROM_PLACED_A = 1,
    CAROM_PLACED_B = 2,
    CAROM_PLACED_AXIS = 4, // a distance joint takes its present line, to which its spring is tuned
    CAROM_PLACED_TURN = 8,
    CAROM_PLACED_OTHER_AXIS = 16,
    CAROM_PLACED_LENGTH = 32, // takes the present length of a distance joint or pulley
} CaromPlaced;

// `b` may be CAROM_NO_BODY, for the world. Returns the id, or CAROM_NO_JOINT where a body or a number is refused.
CAROM_API uint32_t carom_join(CaromWorld *world, uint32_t a, uint32_t b, const float *numbers, uint32_t placed);
// Where the bounds wrap, a joint never spans the seam. Call this before carom_join: where the two bodies are side by
// side only across it, one is moved by whole laps, with all that is joined to it. Returns whether any was.
CAROM_API bool carom_gather(CaromWorld *world, uint32_t a, uint32_t b);
CAROM_API void carom_unjoin(CaromWorld *world, uint32_t joint);
// Changes nothing where a number is refused or the type differs.
CAROM_API void carom_set_joint(CaromWorld *world, uint32_t joint, const float *numbers, uint32_t placed);
// Its numbers, and then its anchors, its axis and a gear's other axis in the world's frame. NULL for an id never used.
// Valid until the next call.
CAROM_API const float *carom_joint(const CaromWorld *world, uint32_t joint);
// The body's joint that follows this one of its joints, or its first for CAROM_NO_JOINT; CAROM_NO_JOINT at the end.
CAROM_API uint32_t carom_next_joint(const CaromWorld *world, uint32_t body, uint32_t joint);
// The least or the greatest value that a joint of this type may have in a field.
CAROM_API float carom_joint_limit(CaromJointType type, uint32_t field, bool greatest);

typedef enum CaromReading {
    CAROM_READING_FORCE, // the mean in the last step that it was awake. A distance joint's is negative in compression
    CAROM_READING_TORQUE,
    CAROM_READING_ANGLE,    // about the axis, with its whole turns
    CAROM_READING_POSITION, // along the axis, or a distance joint's length
    CAROM_READING_SPEED,    // of the position for a slider or a distance joint, and else of the angle
    CAROM_READING_COUNT,
} CaromReading;

CAROM_API float carom_joint_reading(const CaromWorld *world, uint32_t joint, CaromReading reading);

// ---- Ropes. A rope's links share a group, and pass through each other and through the bodies at its ends.

#define CAROM_MAX_LINKS 10000

// Leaves three words in carom_found for each link of a rope, and then for each body or other rope that one passes
// through: the rope's group, the other as in carom_ignore, and whether that is a link. Gives the number of words.
CAROM_API uint32_t carom_rope_ties(const CaromWorld *world);
// The group of a rope that has no links left, or else `unused`.
CAROM_API uint32_t carom_rope_group(const CaromWorld *world, uint32_t unused);
// Makes a body a link of the rope with this group, or else one that its links pass through. Tie a link first.
CAROM_API void carom_tie_to_rope(CaromWorld *world, uint32_t group, uint32_t body, bool link);
// Lays a straight rope of capsules between the two points in `ends`. Either body may be CAROM_NO_BODY, for the world.
// `options` gives the group. It leaves in carom_found the links' indices, and then the ids of
// the joints from a to b. False, with nothing done, where a number or a body is refused.
CAROM_API bool carom_rope(CaromWorld *world, uint32_t a, uint32_t b, const double *ends, uint32_t links, float radius,
                          const CaromOptions *options);
