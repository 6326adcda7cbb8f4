// The values that few bodies have. They lie in a side table, so that the rest pay nothing for them.
#pragma once

#include "model/body.h"

// All zero is the default.
typedef struct Extras {
    union {
        Vec vectors[CAROM_VECTOR_COUNT];
        struct {
            Vec centre;           // of mass, in its own frame and before scaling
            Vec inertia;          // about each of its axes; in 2D only the first counts
            Vec surface_velocity; // in its own frame
        };
    };
    union {
        float options[CAROM_OPTION_END - CAROM_OPTION_ROLLING_FRICTION]; // by CaromOption
        struct {
            float rolling_friction;
            float fixed_moves, fixed_turns; // a bit for each world axis
            float physical, push_force;
            float disabled;
            float scale;
        };
    };
    uint32_t given; // a bit for each CaromVector
    uint32_t body;
} Extras;

extern const Extras NO_EXTRAS;

INLINE float extras_scale(const Extras *extras) { return extras->scale > 0 ? extras->scale : 1; }
INLINE bool extras_has(const Extras *extras, CaromVector which) { return extras->given >> which & 1; }

// 1 on each axis that has no bit in `fixed`, and 0 on the rest.
INLINE Vec free_axes(float fixed) {
    Vec axes = ZERO_VEC;
    EACH_AXIS (axis) axes[axis] = (float)(~(uint32_t)fixed >> axis & 1);
    return axes;
}

// An inverse inertia in the world's frame, of a body that is kept from turning about its fixed axes.
Inertia extras_restrain(const Extras *extras, Inertia inverse);
// Gives a body these values, with a row only if any is not the default. The table must have room for one more.
void extras_store(CaromWorld *world, uint32_t body, Extras extras);
