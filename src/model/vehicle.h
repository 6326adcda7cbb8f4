// What is stored for each vehicle: the floats that carom_vehicles.h describes, by name.
#pragma once

#include "base/vec.h"
#include "carom_vehicles.h"

typedef struct Wheel {
    float at[3], radius, travel, frequency, damping_ratio, grip, steers, drives, brake;
    float lift, turn, roll, speed, slip, grounded;
    float forces[3]; // see bearing.h
} Wheel;

typedef struct Vehicle {
    uint64_t body;
    float label, count, steer, drive, brake, forward[3], up[3];
    Wheel wheels[CAROM_MAX_WHEELS];
} Vehicle;

_Static_assert(sizeof(Wheel) == CAROM_WHEEL_FLOATS * sizeof(float), "a wheel is its fields");
_Static_assert(offsetof(Vehicle, wheels) - offsetof(Vehicle, label) == CAROM_VEHICLE_FLOATS * sizeof(float),
               "a vehicle is its fields");

#define EACH_WHEEL(wheel, vehicle)                                                                                     \
    for (__typeof__(&*(vehicle)->wheels) wheel = (vehicle)->wheels;                                                    \
         (wheel) < (vehicle)->wheels + (uint32_t)(vehicle)->count; (wheel)++)

// How far its wheels reach from its chassis's origin, at full droop.
static inline float vehicle_reach(const Vehicle *vehicle) {
    float reach = 0;
    EACH_WHEEL(wheel, vehicle) reach = most(reach, length(vec_load(wheel->at)) + wheel->radius);
    return reach;
}

INLINE float *vehicle_numbers(const Vehicle *vehicle) { return (float *)((char *)vehicle + offsetof(Vehicle, label)); }
INLINE uint32_t vehicle_floats(float wheels) { return CAROM_VEHICLE_FLOATS + CAROM_WHEEL_FLOATS * (uint32_t)wheels; }
