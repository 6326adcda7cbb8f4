// The contacts of a pair whose parts are too many to place, or of which one is a line.
#pragma once

#include "collision/candidate.h"

// `queued` stands for the whole pair, and its `old` is the first of `olds`.
void swept_consider(const Narrow *narrow, const Queued *queued, uint32_t olds);
