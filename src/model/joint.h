// What is stored for each joint.
#pragma once

#include "carom_joints.h"
#include "model/body.h"

enum {
    JOINT_AXIS = CAROM_FIELD_VECTORS + 2 * DIM,
    JOINT_REST = CAROM_FIELD_VECTORS + 3 * DIM,
    // Where a body's slot would be.
    THE_WORLD = 0,
};

// Each row that a joint can have keeps its force in a place of its own. Locks come first.
enum { MAX_LOCKS = DIM + SPIN_FLOATS, SPRING_ROW = MAX_LOCKS, MOTOR_ROW, MIN_ROW, MAX_ROW, JOINT_ROWS };

// An end of a joint is 2 * (id + 1), plus 1 for b's. 0 is none. The ends at one body form a list.
typedef struct Joint {
    float numbers[CAROM_JOINT_FLOATS];
    float forces[JOINT_ROWS];
    float tethers[2];   // the forces of a rope's hidden limits, by the end that they pull on
    uint32_t bodies[2]; // slots
    uint32_t next[2], previous[2];
    uint32_t live;
} Joint;
