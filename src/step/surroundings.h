// The stages for fields, water and ground friction; see model/ambient.h. A world that has had none needs none of them.
#pragma once

#include "model/step.h"

// Before forces: gives each awake body the gravity and buoyancy that it has in this step.
void surroundings_begin(Step *step);
// Once the broad phase is built: a zone that moves wakes what it reaches.
void surroundings_wake(Step *step, Worker *worker);
// Before the timeline: notes which bodies the solver has seen to.
void surroundings_note_solved(Step *step);
// After it: gives the rest the velocities that they end the step with.
void surroundings_end(Step *step);
