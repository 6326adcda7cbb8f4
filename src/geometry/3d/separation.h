// The exact separation of two solids.
#pragma once

#include "solid.h"

// A cylinder or cone that is sunk by no more than `shallow` takes the nearest way out, without a search of all others.
// One that is sunk deeper may take a way that is longer than the shortest by the share `leeway`.
Separation solids_separation(const Solid solids[2], float shallow, float leeway);
