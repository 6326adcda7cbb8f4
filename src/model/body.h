// What is stored for each body. The walls of the bounds are bodies too, and come first.
#pragma once

#include "base/wide.h"
#include "carom.h"
#include "model/tuning.h"
#include "shapes/shape.h"

enum { FIRST_BODY = CAROM_WALLS };
enum {
    TURN_COLUMN = DIM,
    VELOCITY_COLUMN = POSE_FLOATS,
    SPIN_COLUMN = POSE_FLOATS + DIM,
    COLUMNS = CAROM_STATE_FLOATS
};

// A body's flags are read as one word. They come in three parts, by how long they live, and each part is written by one
// module alone.

// Traits change only by an edit: see traits.h.
enum {
    // One bit for each CaromType. A slot with none of them holds no body, or a disabled one.
    DYNAMIC = 1 << CAROM_TYPE_DYNAMIC,
    STATIC = 1 << CAROM_TYPE_STATIC,
    KINEMATIC = 1 << CAROM_TYPE_KINEMATIC,
    CHARACTER = 1 << CAROM_TYPE_CHARACTER,
    CROWD = 1 << CAROM_TYPE_CROWD,
    LIVE = DYNAMIC | STATIC | KINEMATIC | CHARACTER | CROWD,

    // What follows from the shape and the options.
    RARE = 1 << 5,   // it has Extras that bear on its contacts, or parts with values of their own
    SENSOR = 1 << 6, // all of it is one
    ONE_WAY = 1 << 7,
    WALL = 1 << 8,
    BALL = 1 << 9,      // a ball about its origin
    UPRIGHT = 1 << 10,  // a box about its origin that is not turned and will not turn
    BOUNCY = 1 << 11,   // it has restitution
    ROUGH = 1 << 12,    // it has friction
    DAMPED = 1 << 13,   // it has damping of either kind
    FILTERED = 1 << 14, // some rule may cover it
    JOINTED = 1 << 15,
    TRAITS = 0xffff,
};

// Status lasts from step to step: see status.h.
enum {
    AWAKE = 1 << 16,     // neither static nor asleep
    SUPPORTED = 1 << 17, // a contact bore on it in the last step, against its acceleration
    DROWSY = 1 << 18,    // it was still in the last step
    OUTSIDE = 1 << 19,   // it started beyond a wall, and is not yet wholly in
    ESCAPED = 1 << 20,
    MOVED = 1 << 21,   // it was added, placed or resized since the last step
    ACTIVE = 1 << 22,  // its pairs are looked at: it was awake as the step began, and not a kinematic body at rest
    SETTLED = 1 << 23, // it is where its contacts take it to be: its path in the last step was the solver's
    STATUS = 0xff0000,
};

// Marks are cleared when a step ends: see marks.h.
enum {
    PRESSED = 1 << 30,             // it will be SUPPORTED
    DETOURED = 1 << 24,            // its path is not its velocity; see Detour
    CUSTOM_ACCELERATION = 1 << 25, // its acceleration is not that of gravity
    SWERVED = 1 << 26,             // its path is far from the one that its contacts were made for
    SIMULTANEOUS = 1 << 27,        // two of its impacts fall at one instant
    TURNED = 1 << 28,
};
// These two outlast the step that sets them.
#define HEAPED 0x20000000u // its blows are the solver's; see collision/routes.h
#define ALERT 0x80000000u  // set between steps: an edit or a hold has put its pairs in doubt, even at rest
#define MARKS 0xff000000u

// What the hot loops read: one cache line in 2D. Within a step it describes the body's path from `time` on.
typedef struct Motion {
    Vec position; // of its origin
    Vec velocity; // of its centre of mass
    Vec acceleration;
    union {
        Vec half;   // of a body's own box, which for a BALL is its radius on every axis
        Vec inward; // a WALL has a normal and no size
    };
    Spin spin;
    float time;         // since the step began
    float inverse_mass; // 0 unless it is dynamic
    float restitution;
    float soonest; // the time of its next known impact
    float scale;   // its half thickness, or a stand-in for a line's
    uint32_t flags;
    uint16_t version; // counts its changes of path in this step, which outdate the impacts found before
    uint8_t impacts;  // in this step
    uint8_t holds;    // in this step
} Motion;

typedef struct Body {
    Rot rot;
    Vec centre;              // of mass, in its own frame
    Inertia inverse_inertia; // in its own frame; zero where impulses do not turn it
    const Shape *shape;      // a reference into the store, or NULL for a BALL
    float thickness;         // half of it; 0 for a line
    float reach;             // from the centre to its farthest point; 0 for a BALL, whose turning moves nothing
    float amount;            // its mass where that was given, and else its density
    float friction, damping, spin_damping, gravity_scale;
    float max_slope, step_height;
    uint32_t tag : 24, type : 3, mass_given : 1, fixed_rotation : 1, sensor : 1;
    uint32_t told_asleep : 1; // as the last event had it
    uint32_t drifted : 1;     // depenetration moved it when it was last solved
    uint32_t group : 29, many_parts : 1;
    uint32_t tagged : 1;  // it has more tags
    uint32_t stepped : 1; // it has been through a step
    uint32_t extras;      // its row in the side table, from 1, or 0
    uint32_t joints;      // the first in its list of joint ends, or 0
    union {
        uint32_t detour;      // while it is DETOURED
        uint32_t next_asleep; // while it sleeps: a ring through its island
    };
    union {
        float still_steps; // while it is DROWSY
        uint32_t mount;    // a CHARACTER's ground, or one that it is leaving or nearing, which it must not press on
    };
} Body;

// The velocity and spin of a rigid body, or a small move and turn.
typedef struct Velocity {
    _Alignas(16) Vec linear;
    Spin angular;
} Velocity;

// The solver works on a Velocity as whole vectors, padding and all. What memory held there before would often be a
// subnormal float, which many processors take a hundred times as long to multiply.
INLINE void velocity_put(Velocity *to, Vec linear, Spin angular) {
#if DIM == 2
    *(Wide *)to = (Wide){linear[X], linear[Y], angular, 0};
#else
    *to = (Velocity){linear, angular};
#endif
}

INLINE Vec velocity_at(Velocity velocity, Vec arm) { return velocity.linear + spin_cross(velocity.angular, arm); }
INLINE bool is_awake_dynamic(uint32_t flags) { return (flags & (DYNAMIC | AWAKE)) == (DYNAMIC | AWAKE); }
INLINE bool is_asleep(uint32_t flags) { return (flags & (DYNAMIC | AWAKE)) == DYNAMIC; }
// Whether a pair is just as it was at the end of the last step.
INLINE bool is_dormant(uint32_t a, uint32_t b) { return !((a | b) & (ACTIVE | MOVED)) && a & LIVE && b & LIVE; }
