// How finely each island is solved, from the errors that its contacts were measured to have.
#pragma once

#include "model/step.h"

// Sets each member's class. Returns whether that of any small island has changed.
bool rates_choose(Step *step, Worker *worker);
