// Keeps the features that meet apart, with friction.
#pragma once

#include "soft/meeting.h"

// In each substep.
void press_run(Group *group);
// Tells of the bodies that have been touched since the last search.
void press_report(Group *group);
