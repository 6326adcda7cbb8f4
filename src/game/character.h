// The stages that characters add to the step. In a world that has had none, each returns at once.
#pragma once

#include "model/step.h"

// Once the broad phase is built: gives each character a straight path to where it walks or falls, which dynamic bodies
// and sensors then meet as they would a kinematic body's.
void characters_move(Step *step, Worker *worker);
// Once all bodies are at the end of the step: characters follow what they push or ride, and report what they touch.
void characters_settle(Step *step, Worker *worker);

// NULL unless the body is a character that has been through a step.
Stance *stance_of(const World *world, uint32_t body);
// Of the slope of the steepest ground that it stands on.
float character_floor_cosine(const World *world, uint32_t body);
