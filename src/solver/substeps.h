// The passes that take a share of islands through a step.
#pragma once

#include "solver/bearings.h"
#include "solver/shares.h"

// `solving` lists its members, and the step's rows hold its contacts.
void substeps_run(Step *step, Worker *worker, const Indices *solving, Places joints, Footings *footings, uint32_t class,
                  uint32_t substeps);
