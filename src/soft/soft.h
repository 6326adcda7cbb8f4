// The stages of a step that move soft bodies.
#pragma once

#include "matter/matter.h"

// Before the bodies move, and after.
void soft_before(Step *step, Worker *worker);
void soft_after(Step *step, Worker *worker);
// Moves whatever one keeps in the world's coordinates, beside its points.
void soft_shift(Matter *matter, const double *vector);
