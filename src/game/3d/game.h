// Characters and crowds are 2D only, so their stages of the step are empty here. 2d/game.h has the same names.
#pragma once

#include "model/step.h"

INLINE void characters_move(Step *step, Worker *worker) { (void)step, (void)worker; }
INLINE void crowd_move(Step *step, Worker *worker) { (void)step, (void)worker; }
INLINE void characters_settle(Step *step, Worker *worker) { (void)step, (void)worker; }
