// Distance joints: rods, springs and strings.
#pragma once

#include "joints/forms.h"

void rod_describe(Lane *lane);
void spring_describe(Lane *lane);
void distance_aim(Aim *aim);
