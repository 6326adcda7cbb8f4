// Parts a solid soft body from another, or from a body, that an edit has left it too deep in for their surfaces to do
// so.
#pragma once

#include "soft/meeting.h"

// Once in a step, after their first sweep. `shift` brings the first to its image beside the second.
void tangle_with_soft(Group *group, const Soft *a, const Soft *b, Vec shift);
// Whether it is tangled with a body that lies so, given the least gap of its points. Then they must not meet.
bool tangle_with_body(Group *group, const Soft *soft, Proxy *proxy, const PlacedShape *placed, float gap);
