// The pull of a pointer.
#pragma once

#include "joints/forms.h"

void drag_describe(Lane *lane);
void drag_aim(Aim *aim);
