// A light body between heavy ones hands on their loads. The factors find what those do as a difference of its own far
// greater responses, which rounding would swamp. So its joints take it to have at least a small share of the mass and
// inertia of the lighter of its two heaviest sides. What only hangs from a heavy body keeps its own.
#pragma once

#include "joints/joint_bodies.h"

// A burden's lanes are how many times its own it is taken to have: of inertia, for each of the ROCKINGS, and then of
// mass. Each is 0 where its own is enough.
enum { BURDEN_MASS = ROCKINGS };

// Sets the `burden` of the members of one mechanism, each of which comes after its `parent`.
void burdens_find(Step *step, Worker *worker, const Indices *members);
