// What a physical character's mass does. To the solver it still gives no way, so all of this is settled before that
// runs.
#pragma once

#include "game/gait.h"

// Before it makes this move: changes its velocity by what strikes it and by its distance joints, and gives the change.
Vec physique_take_pushes(Gait *gait, Vec move);
// After that move, which it began on `ground` with `velocity`, of which gravity had just given `gain`: presses on what
// it stands on, lands on or jumps from.
void physique_press(const Gait *gait, uint32_t ground, Vec velocity, Vec gain);
