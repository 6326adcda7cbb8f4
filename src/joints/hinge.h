// Hinges.
#pragma once

#include "joints/forms.h"

void hinge_describe(Lane *lane);
void hinge_aim(Aim *aim);
// The rows that keep a's axis on b's, and the freedom about it.
void aim_tilt(Aim *aim);
void aim_angle(Aim *aim);
