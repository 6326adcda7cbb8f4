// Carom's public C interface: cars on cast wheels. It exists in 3D alone.
// A vehicle belongs to its chassis, a body that has at most one. It acts while that is dynamic, and goes with it.
#pragma once

#include "carom.h"

#define CAROM_MAX_WHEELS 24

// A vehicle is described by a run of floats: these, and then CAROM_WHEEL_FLOATS for each wheel. Vectors are in the
// chassis's frame.
typedef enum CaromVehicleField {
    CAROM_VEHICLE_LABEL, // the host's own
    CAROM_VEHICLE_WHEELS,
    CAROM_VEHICLE_STEER, // from -pi/2 to pi/2, toward up x forward
    CAROM_VEHICLE_DRIVE, // an acceleration
    CAROM_VEHICLE_BRAKE, // the same, and not negative
    CAROM_VEHICLE_FORWARD,
    CAROM_VEHICLE_UP = 8, // not along forward
    CAROM_VEHICLE_FLOATS = 11,
} CaromVehicleField;

typedef enum CaromWheelField {
    CAROM_WHEEL_AT, // its centre at full droop
    CAROM_WHEEL_RADIUS = 3,
    CAROM_WHEEL_TRAVEL,
    CAROM_WHEEL_FREQUENCY, // 0 for the one at which gravity takes a third of the travel
    CAROM_WHEEL_DAMPING_RATIO,
    CAROM_WHEEL_GRIP,
    CAROM_WHEEL_STEERS,
    CAROM_WHEEL_DRIVES,
    CAROM_WHEEL_BRAKE, // added to the vehicle's
    // Steps write the rest, which is 0 in a new wheel.
    CAROM_WHEEL_LIFT,  // how far it is above full droop
    CAROM_WHEEL_TURN,  // about up
    CAROM_WHEEL_ROLL,  // about its axle
    CAROM_WHEEL_SPEED, // of its rim
    CAROM_WHEEL_SLIP,  // how fast its tyre slides
    CAROM_WHEEL_GROUNDED,
    CAROM_WHEEL_FLOATS = 20,
} CaromWheelField;

#if CAROM_DIM == 3
// Gives the body this vehicle, in place of any that it had. False, with nothing done, where a number is refused.
CAROM_API bool carom_set_vehicle(CaromWorld *world, uint32_t body, const float *numbers);
CAROM_API void carom_remove_vehicle(CaromWorld *world, uint32_t body);
// Its numbers, or NULL where the body has no vehicle. Valid until the next call that changes the world.
CAROM_API const float *carom_vehicle(const CaromWorld *world, uint32_t body);
// The first body, from this index on, that has a vehicle; or CAROM_NO_BODY.
CAROM_API uint32_t carom_next_vehicle(const CaromWorld *world, uint32_t body);
#endif
