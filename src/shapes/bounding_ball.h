// The smallest ball around a shape.
#pragma once

#include "shapes/shape.h"

// Sets its centre, and returns its radius.
double shape_bounding_ball(const PlacedShape *placement, double centre[DIM]);
