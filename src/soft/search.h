// Lists the meetings of a group. A search holds while everything keeps near to its straight path.
#pragma once

#include "soft/meeting.h"

// Once the points have made their free moves in a substep.
void search_run(Group *group);
