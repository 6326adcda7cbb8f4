// The stages of a step that move particles.
#pragma once

#include "matter/matter.h"

// Before the bodies and soft bodies move, and after.
void liquid_before(Step *step, Worker *worker);
void liquid_after(Step *step, Worker *worker);
// Moves whatever one keeps in the world's coordinates, beside its points.
void liquid_shift(Matter *matter, const double *vector);
