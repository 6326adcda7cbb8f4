// What a physical character's mass does. Its body gives no way to the solver's contacts, so blows and ropes are settled
// before that runs. Its mass does rest on a dynamic ground through the solver, as a bearing.
#pragma once

#include "game/gait.h"

// On any other ground, or on none, its mass just goes as it does.
void physique_follow(const World *world, Stance *stance);
// Takes in a change of its velocity that its feet did not make.
void physique_shove(Stance *stance, Vec change);
// Before it makes this move: changes its velocity by what strikes it and by its distance joints, and gives the change.
Vec physique_take_pushes(Gait *gait, Vec move);
// After that move: presses on what it stands on, lands on, or has left at this speed.
void physique_press(const Gait *gait, float jump);
// Where its ground has carried it far from where its mass has gone, it leaves that ground and goes there instead: a
// pebble that is shot away goes alone. Returns whether it has.
bool physique_slip(Gait *gait);
// What any character keeps of the velocity of a ground that it leaves.
Vec physique_parting_velocity(const Gait *gait);
// Whether its ground has stopped or dropped under it, so that it flies on.
bool physique_is_thrown(const Gait *gait);
