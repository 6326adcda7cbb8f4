// What the searches among soft bodies and among bodies share.
#pragma once

#include "soft/meeting.h"

// Measures a meeting, and keeps it if the two could touch by the next search, given this much more room.
bool meeting_offer(Group *group, Meeting *meeting, float room, int list);
// Those of a soft body with bodies and walls. `room` is as above.
void search_bodies(Group *group, Soft *soft, float room);
