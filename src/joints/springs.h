// How stiff a wide joint's springs are, from their frequencies.
#pragma once

#include "joints/forms.h"

// Sets the masses that they are tuned to. It leaves the rows and the angle to be aimed again.
void springs_weigh(Step *step, WideJoint *wide);
// Once the rows have their responses alone: keeps a spring stable where it now moves far less than that mass.
void springs_steady(Step *step, const WideJoint *wide);
