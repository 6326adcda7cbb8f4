// The optional stages, for soft bodies and particles. The plain engines link api/no_matter.c in their place.
#pragma once

#include "model/step.h"

// Once the broad phase is built, while every body is still where the step found it.
void matter_before(Step *step, Worker *worker);
// Once the bodies are where the step leaves them.
void matter_after(Step *step, Worker *worker);
