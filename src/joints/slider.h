// Sliders and wheels, which run on a track that b carries.
#pragma once

#include "joints/forms.h"

void slider_describe(Lane *lane);
void slider_aim(Aim *aim);
void wheel_describe(Lane *lane);
void wheel_aim(Aim *aim);
