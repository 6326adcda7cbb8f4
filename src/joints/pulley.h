// Pulleys.
#pragma once

#include "joints/forms.h"

void pulley_describe(Lane *lane);
void pulley_aim(Aim *aim);
