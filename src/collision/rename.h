// Carries a body's contacts over to a shape that is mostly the same.
#pragma once

#include "model/world.h"

// For a body that is not dynamic and has just got its new shape. Its centre lay at `centre` before.
void contacts_rename(World *world, Worker *worker, uint32_t body, Vec centre);
