// Crowds are 2D only, so their stage of the step is empty here.
#pragma once

#include "model/step.h"

INLINE void crowd_move(Step *step, Worker *worker) { (void)step, (void)worker; }
