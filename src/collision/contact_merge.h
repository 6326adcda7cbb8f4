// Puts the contacts that were made in a step among the old ones.
#pragma once

#include "model/step.h"

// `ended` has the places of the old ones that go, rising. Also lists the pairs that are retouched.
void contacts_merge(Step *step, Indices *ended);
