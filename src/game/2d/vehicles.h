// Vehicles are 3D only, so their stages of the step are empty here.
#pragma once

#include "model/step.h"

INLINE void vehicles_drive(Step *step, Worker *worker) { (void)step, (void)worker; }
INLINE void vehicles_roll(Step *step) { (void)step; }
