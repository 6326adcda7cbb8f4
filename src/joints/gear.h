// Gears.
#pragma once

#include "joints/forms.h"

void gear_describe(Lane *lane);
void gear_aim(Aim *aim);
