// In space the lanes serve the faces and edges of one pair, so no pairs are taken four at a time.
#pragma once

#include "collision/candidate.h"

INLINE bool wide_manifold_suits(const Candidate *candidate) { return (void)candidate, false; }
INLINE void wide_manifolds(Candidate *const four[LANES]) { (void)four; }
