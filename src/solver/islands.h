// Finds the islands that contacts and joints tie bodies into, and how finely each is solved.
#pragma once

#include "model/step.h"

// Starts again, with the bodies of the contacts that are not dormant.
void islands_gather(Islands *islands, const Step *step);
// Sets each member's island and class, and returns a bit for each class in use.
uint32_t islands_close(Islands *islands, Worker *worker);
