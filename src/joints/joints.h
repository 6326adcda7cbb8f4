// The joints' part in a step, in the order of its calls.
#pragma once

#include "joints/links.h"
#include "model/step.h"

// Before the islands are gathered: wakes what a joint is about to move.
void joints_wake(Step *step);
// While they are gathered: lists the joints that are awake, and ties their bodies together.
void joints_enlist(Step *step, Worker *worker);
// In each step, once the members have been loaded: takes in edits, and tells each member what its joints need.
void joints_begin(Step *step);

// Takes up a share: the awake joints at these places, which rise. The members that have joints leave their list.
void joints_prepare(Step *step, Worker *worker, Indices *members, const uint32_t *places, uint32_t count,
                    uint32_t class, float substep);
// Once in each substep. The joints accelerate and move their own bodies. Each of the last two follows a pass over the
// contacts, if the share is `touching` anything. Overshooting carries a load across a net sooner.
void joints_warm(Step *step, bool touching);
void joints_move(Step *step, bool touching);
void joints_relax(Step *step, bool touching, float overshoot);
// Between substeps: a blow has changed the velocities by `changes`, by member. The first call comes while those are
// all 0, the second passes them on after each pass over the contacts, and the third adds what that took to the loads.
void joints_expect_blow(Step *step, const SolverBody *changes);
void joints_yield(Step *step, SolverBody *changes);
void joints_take_blow(Step *step);
// Last for those joints, and before its bodies' moves are read: in 3D it puts their turns right.
void joints_finish(Step *step);

// Once the step is over: removes those that bore too much.
void joints_break(Step *step, Worker *worker);
