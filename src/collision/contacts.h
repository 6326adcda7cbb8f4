// The narrow phase: where the pairs that are due touch, and whose they are.
#pragma once

#include "model/step.h"

// Gives each pair that is due its route and its contacts, which carry on the forces of those that it had. Wakes the
// sleepers that are touched.
void contacts_update(Step *step, Worker *worker);
