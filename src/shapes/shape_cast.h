// Rays and sweeps against whole shapes, by the rules of placed_shape.h.
#pragma once

#include "shapes/placed_shape.h"

// As part_raycast and part_sweep. `part` receives the id of the part that was hit.
bool shape_raycast(const PlacedShape *placement, Vec from, Vec move, float limit, Hit *hit, uint32_t *part);
bool shape_sweep(const PlacedShape *a, Vec move, const PlacedShape *b, float limit, Hit *hit, uint32_t *part);

// Whether the first is a closed mesh that has the other's centre inside it.
bool shape_encloses(const PlacedShape *outer, const PlacedShape *inner);
