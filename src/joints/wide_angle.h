// The angles of four points at once.
#pragma once

#include "base/wide.h"

// From -pi to pi, and good to a few roundings.
Wide wide_arc_tangent(Wide y, Wide x);
