// The limits on the columns of the state.
#pragma once

#include "model/world.h"

INLINE bool state_is_valid(uint32_t column, float value) {
    float limit = column < POSE_FLOATS ? CAROM_MAX_COORDINATE : column < SPIN_COLUMN ? CAROM_MAX_SPEED : CAROM_MAX_SPIN;
    return absolute(value) <= limit;
}
