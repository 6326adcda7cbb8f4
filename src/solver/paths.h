// What the solver's results mean for each body.
#pragma once

#include "model/step.h"

// Gives each member that was pushed a straight path to where it was solved to be. Any other keeps its exact parabola.
void paths_hand_out(Step *step);
