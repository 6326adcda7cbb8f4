// The 'begin' and 'end' events that mark each change in which pairs are touching.
#pragma once

#include "model/step.h"

// Once the bodies are at the end of the step: takes in its touch records and contacts.
void touches_update(Step *step, Worker *worker);
