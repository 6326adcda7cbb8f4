// What a joint measures: its load, its angle, its position and its speed.
#pragma once

#include "joints/joint_bodies.h"

float joint_reading(const World *world, const Joint *joint, CaromReading reading);
// A pin has no row for a hinge's angle, so this counts its turns, after the last substep.
Wide pins_count_turns(Step *step, const WideEnds *ends, Joint *const joints[LANES], Wide turned);
