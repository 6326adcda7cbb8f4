// What a joint's options put on one of its freedoms.
#pragma once

#include "joints/forms.h"

#define ENDLESS __builtin_inff()
#define NO_CONTROL ((Control){.min = -ENDLESS, .max = ENDLESS, .speed = ENDLESS, .force = ENDLESS})

// The spring of the joint's FREQUENCY and DAMPING_RATIO.
void control_spring(Control *control, const float *numbers, float target);
// Its motor, its friction or, with `sprung`, its spring toward TARGET.
void control_drive(Control *control, const float *numbers, bool sprung);
void control_limits(Control *control, const float *numbers);
