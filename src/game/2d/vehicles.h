// Vehicles are 3D only, so their stage of the step is empty here.
#pragma once

#include "model/step.h"

INLINE void vehicles_drive(Step *step, Worker *worker) { (void)step, (void)worker; }
