// The joints' part in a step, in the order of its calls.
#pragma once

#include "joints/ends.h"
#include "model/step.h"

// Before the islands are gathered: wakes what a joint is about to move.
void joints_wake(Step *step);
// While they are gathered: lists the joints that are awake, and ties their bodies together.
void joints_enlist(Step *step, Worker *worker);
// In each step, once the members have been loaded: takes in edits, and tells each member what its joints need.
void joints_begin(Step *step);

// Takes up a share. The joints accelerate and move their own bodies, and list its `others`.
void joints_prepare(Step *step, Worker *worker, const Indices *members, Indices *others, Places joints, uint32_t class,
                    float substep);
// Stops the speed that a kick or a new joint has left across the locks. A substep would take that blow for a load,
// which it would repeat, and steady the bodies against.
void joints_take_up(Step *step);
// Once in each substep. Moving and relaxing each follow a pass over the contacts, if the share is `touching` anything.
// An elastic share's move takes a second pass. Overshooting carries a load across a net sooner.
// Branches are relaxed only where their velocities will be `seen`, since their next move is exact from any start.
void joints_warm(Step *step, bool touching);
// Impulses that balanced on a light link in its last pose send it whirling in this one, until the next pass. This is a
// pass that comes before the contacts', which would hand that speed on.
void joints_balance(Step *step);
void joints_move(Step *step, bool touching);
void joints_relax(Step *step, bool touching, float overshoot, bool seen);
// Between substeps, a blow changes the velocities by `changes`, by member. The first call comes while those
// are all 0, the second passes them on, and the third adds what that took to the loads, unless it was only a trial.
void joints_expect_blow(Step *step, const SolverBody *changes);
void joints_yield(Step *step, SolverBody *changes);
void joints_end_blow(Step *step, bool real);
// Before that end: adds, by member, the power of those impulses against joints that are not at rest, motors apart.
void joints_blow_work(const Step *step, float *works);
// Moves any member by this much more, and leaves its velocity as it is.
void joints_shift(Step *step, uint32_t member, Velocity move);
// Last for those joints, and before its bodies' moves are read: in 3D it puts their turns right.
void joints_finish(Step *step);

// Once the step is over: removes those that bore too much.
void joints_break(Step *step, Worker *worker);
