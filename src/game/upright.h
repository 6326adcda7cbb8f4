// Turns a character upright to a gravity that is not the world's.
#pragma once

#include "model/step.h"

// Against the gravity at a body, before its gravity scale; or the world's up, where there is none.
Vec upright_direction(const World *world, uint32_t body);
// Does so in a field or under its own gravity, and once more when it has left them for the world's.
void upright_turn(Step *step, Stance *stance);
