// Where a wheel meets the ground. It is a disc, which is let down along its suspension.
#pragma once

#include "model/step.h"

typedef struct Tread {
    Vec hub, point, normal;
    Vec up, axle;
    Vec road;   // the normal of the highest static surface that it would reach, or zero
    float lift; // of the hub above full droop. It may be below that, or beyond its travel
    uint32_t ground, part;
    bool buried; // it was in the ground before it was let down
} Tread;

// As things will be in `seconds`. It looks `above` farther up than it would, and `below` full droop. Returns whether
// there is ground.
bool tread_find(World *world, Worker *worker, const Vehicle *vehicle, const Wheel *wheel, float seconds, float above,
                float below, Tread *tread);

// The cosine of the steepest surface, against the chassis's up, that a wheel rolls on.
#define STEEPEST_ROAD 0.2f

// In the chassis's frame.
INLINE Vec vehicle_up(const Vehicle *vehicle) { return unit_or(vec_load(vehicle->up), vec_axis(Y, 1)); }
Vec vehicle_left(const Vehicle *vehicle);
