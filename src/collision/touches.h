// Which pairs are touching, and the 'begin' and 'end' events that mark each change.
#pragma once

#include "model/world.h"

// Notes that two bodies met in this step. Each pair's touch records come in time order.
void touches_report(World *world, const TouchRecord *record);
// Whether the pair was touching at the end of the last step.
bool touches_has(const World *world, uint64_t pair);
// Once the bodies are at the end of the step: takes in its touch records and contacts.
void touches_update(World *world);
// Sets `others` to the bodies that touch this one, in rising order.
void touches_of(World *world, uint32_t body, Indices *others);
