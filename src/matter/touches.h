// Which bodies matter touches, and the events of that.
#pragma once

#include "matter/matter.h"

// Says that it touches a solid body in this step. The normal points at the body, and the speed is that of their
// approach. One call for each body is enough, and of several the first is kept. Matter that sleeps all through a step
// keeps its touches.
void matter_touch(Step *step, const Matter *matter, uint32_t body, Vec point, Vec normal, float speed, float impulse);
// Whether it touched the body at the end of the last step.
bool matter_touched(const World *world, const Matter *matter, uint32_t body);
// Once it has moved: finds the sensors that it is in, and makes the begins and ends.
void matter_touches_update(Step *step, Worker *worker);
