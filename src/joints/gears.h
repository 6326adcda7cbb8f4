// A gear ties a's turn on what bears it to b's turn on what bears that. With four bodies, it is a row of a loop.
#pragma once

#include "joints/loops.h"

typedef struct Gear {
    uint32_t id, loop_row;
    Vec axes[2]; // each in its body's frame
    float ratio, lightness;
} Gear;

// `starts` a loop, or goes on with the last.
void gears_add(Step *step, const AwakeJoint *awake, bool starts);
// Writes their rows, `elapsed` seconds after the last time.
void gears_aim(Step *step, float elapsed);
void gears_warm(Step *step);
// Sets their goals, for loops_solve.
void gears_set_goals(JointWork *work, JointPass pass);
void gears_finish(Step *step);
