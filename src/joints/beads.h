// The mass that steadies a light body between rods.
#pragma once

#include "model/step.h"

// Leaves a member this share of its inverse mass. While `under_way`, that must follow beads_repay.
void bead_borrow(Step *step, uint32_t member, float moving_left, bool under_way);
// Hands back the momentum that the borrowed mass has taken up since, less its fall if it has been `accelerated`.
void beads_repay(Step *step, bool accelerated);
