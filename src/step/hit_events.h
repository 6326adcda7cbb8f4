// Blows: approaches that are faster than a pair's load could explain.
#pragma once

#include "model/step.h"

void hits_announce(Step *step, Worker *worker);
