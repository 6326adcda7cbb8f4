// The exact separation of two solids.
#pragma once

#include "solid.h"

// A cylinder or cone that is sunk by no more than `shallow` takes the nearest way out, without a search of all others.
Separation solids_separation(const Solid solids[2], float shallow);
