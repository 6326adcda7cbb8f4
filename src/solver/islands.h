// Finds the islands that contacts and joints tie bodies into.
#pragma once

#include "model/step.h"

// Starts again, with the bodies of the contacts that are not dormant.
void islands_gather(Islands *islands, const Step *step);
