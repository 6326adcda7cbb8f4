// The stages that characters and crowds add to the step. In a world that has had none, each returns at once.
#pragma once

#include "model/world.h"

// Once the broad phase is built: gives each character a straight path to where it walks or falls, which dynamic bodies
// and sensors then meet as they would a kinematic body's.
void characters_move(World *world);
// Once the pairs are listed: gives the crowd its paths, and takes out the pairs that need nothing more.
void crowd_move(World *world);
// Once all bodies are at the end of the step: characters follow what they push or ride, and report what they touch.
void characters_settle(World *world);
