// The forces between a car's tyres and the ground, over one step.
#pragma once

#include "model/step.h"

// The chassis, or a body under it, as the tyres see it.
typedef struct Bearer {
    Velocity velocity; // that it will have at the end of the step
    Velocity push;     // the impulse and moment that the tyres give it
    Inertia inverse_inertia;
    Vec centre;
    float inverse_mass;
    uint32_t body;
} Bearer;

typedef struct Tyre {
    Vec axes[TYRE_ROWS];
    Vec hub, point; // where it pushes the chassis, and the ground
    Vec surface;    // the velocity of the ground there, beyond that of its body
    Bearer *ground; // NULL in the air
    Wheel *wheel;
    float mass;               // its share of the chassis's
    float sag, room;          // how far its spring is pressed, and how much farther it can be, along the normal
    float stiffness, damping; // of that spring
    float drive, brake;       // the impulses that it is asked for
    float grip;
    float impulses[TYRE_ROWS], responses[TYRE_ROWS];
    float unmet; // the part of the impulse ahead for which it had no grip
} Tyre;

typedef struct Car {
    Bearer chassis, grounds[CAROM_MAX_WHEELS];
    Tyre tyres[CAROM_MAX_WHEELS];
    uint32_t count, ground_count;
    float seconds;
} Car;

// How fast a tyre's hub will move along one of its axes, against the ground.
float tyre_speed(const Car *car, const Tyre *tyre, int row);
// Sets the tyres' impulses, and what they do to the bearers.
void tyres_solve(Car *car);
