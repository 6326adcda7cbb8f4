// What is stored for each joint.
#pragma once

#include "carom_joints.h"
#include "model/body.h"

enum {
    JOINT_AXIS = CAROM_FIELD_VECTORS + 2 * DIM,
    JOINT_REST = CAROM_FIELD_VECTORS + 3 * DIM,
    // Where a body's slot would be.
    THE_WORLD = 0,
    // One for each lock and two for each freedom, in the form that has most.
    JOINT_FORCES = DIM == 2 ? 6 : 13,
};

// What may stop the motion that a joint leaves free.
enum { CHECK_NONE, CHECK_LIMIT, CHECK_MOTOR };

// An end of a joint is 2 * (id + 1), plus 1 for b's. 0 is none. The ends at one body form a list.
typedef struct Joint {
    uint32_t bodies[2]; // slots
    bool live;
    bool driven;   // it moves its bodies by itself, so they never sleep
    bool fragile;  // some load would break it
    bool edited;   // its record is out of date; see joints/describe.h
    uint8_t form;  // its row in the table of forms
    uint8_t check; // the greatest CHECK_ that it has. Friction counts as a limit
    // The mean force and torque on a in the last step. A distance joint or a pulley has its tension first instead.
    float load[DIM + SPIN_FLOATS];
    float forces[JOINT_FORCES]; // in the last substep, for the next step to start from
    float numbers[CAROM_JOINT_FLOATS];
    uint32_t next[2], previous[2];
} Joint;

INLINE uint32_t joint_type(const Joint *joint) { return (uint32_t)joint->numbers[CAROM_FIELD_TYPE]; }
