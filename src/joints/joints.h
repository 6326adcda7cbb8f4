// The joints' part in a step, in the order of its calls.
#pragma once

#include "joints/links.h"
#include "model/step.h"

// Before the islands are gathered: wakes what a joint is about to move.
void joints_wake(Step *step);
// Before the islands are closed: adds the joints that are awake, and starts their loads from nothing.
void joints_enlist(Step *step);
// Takes up the awake joints at these places, where their bodies now are.
void joints_prepare(Step *step, Worker *worker, const uint32_t *places, uint32_t count, uint32_t class, float substep);
// Once in each substep, before the bodies move and after. Overshooting carries a load across a net sooner.
void joints_warm(Step *step);
void joints_solve(Step *step);
void joints_relax(Step *step, float overshoot);
// After the last substep, any number of times: passes on what a bounce did to the bodies.
void joints_bounce(Step *step);
// Last for those joints, and before its bodies' moves are read: in 3D it puts their turns right.
void joints_finish(Step *step);
// Once the step is over: removes those that bore too much.
void joints_break(Step *step, Worker *worker);
