// Checks a whole world against its invariants. A build with NDEBUG leaves it out.
#pragma once

#include "model/step.h"

#ifdef NDEBUG
#define world_validate(step) ((void)0)
#else
// For the world that has just finished this step.
void world_validate(const Step *step);
// Its parts: pairs, lodgings, contacts and touches; and what is kept though it follows from what lasts.
void graph_validate(const World *world);
void caches_validate(const Step *step);
#endif
