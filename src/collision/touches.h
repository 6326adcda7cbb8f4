// Which pairs are touching.
#pragma once

#include "model/step.h"

// Notes that two bodies met in this step. Each pair's touch records come in time order.
void touches_report(Step *step, const TouchRecord *record);
// Whether the pair was touching at the end of the last step.
bool touches_has(const World *world, uint64_t pair);
// Reports a blow that did not stop a pair, whose bodies then pass through each other until they part.
void touches_break(Step *step, TouchRecord *record);
// Sets `others` to the bodies that touch this one, in rising order.
void touches_of(World *world, Worker *worker, uint32_t body, Indices *others);
// Whether two bodies overlap as they lie, or by any images. `a` may be a wall.
bool bodies_overlap(const World *world, uint32_t a, uint32_t b);
