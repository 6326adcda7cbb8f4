// The stage that crowds add to the step. In a world that has had none, it returns at once.
#pragma once

#include "model/step.h"

// Once the pairs are listed: gives the crowd its paths, and takes out the pairs that need nothing more.
void crowd_move(Step *step, Worker *worker);
