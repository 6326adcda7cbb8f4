// The touches of parts that have a tag of their own, or that are sensors on a body that is not.
#pragma once

#include "model/step.h"

// Just after seek_pairs: notes the pairs that have such parts.
void parts_note_pairs(Step *step);
// Before touches_update, to which it reports the overlaps of sensor parts.
void parts_update(Step *step, Worker *worker);
