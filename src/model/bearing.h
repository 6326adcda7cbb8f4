// What a wheel or a foot asks of the solver for one step.
#pragma once

#include "model/body.h"

enum { RIDER, GROUND };
// The ways in which a bearing pushes.
enum { BEARING_LOAD, BEARING_AHEAD, BEARING_SIDE };

// A rider on its ground: a spring that ends in a hard stop, and friction. It is a force on the rider, and the opposite
// one on the ground.
typedef struct Bearing {
    Vec axes[DIM];          // in the middle of the step; the first is out of the ground
    Vec arms[2], shifts[2]; // from each centre as the step begins, and how those change in it
    Vec slide;              // the velocity that the rider is to have against the ground's body
    Vec spared;    // the part of the first axis along which something fixed takes the load, in place of the ground
    Vec fall;      // a character's acceleration
    Spin turn;     // of the axes, in the step
    Vec *bulk;     // the velocity of a character's mass, which is not that of its body. NULL for a wheel
    float *forces; // along the axes. They last, and the next step starts from them
    uint32_t bodies[2];
    float spared_speed;       // the ground's own, along that part
    float mass;               // of a character; or a wheel's share of its car's
    float sag, room;          // how far the spring is pressed, and how much farther it can be
    float stiffness, damping; // of that spring
    float drive, brake;       // forces ahead
    float grip;               // a wheel's friction. A character does not slip
    bool firm;                // a wheel does not move this ground
    // What the solver leaves: the speeds along the axes, and the force ahead for which there was no grip.
    float speeds[DIM], unmet;
} Bearing;
