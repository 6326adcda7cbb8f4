// The values that few bodies have. They lie in a side table, so that the rest pay nothing for them.
#pragma once

#include "model/body.h"

typedef struct Extras {
    union {
        Vec vectors[CAROM_VECTOR_COUNT];
        struct {
            Vec centre;           // of mass, in its own frame and before scaling
            Vec inertia;          // about each of its axes; in 2D only the first counts
            Vec surface_velocity; // in its own frame
            Vec one_way, gravity, field, flow;
        };
    };
    union {
        float options[12]; // the same, to compare and to hash
        struct {
            float rolling_friction;
            float fixed_moves, fixed_turns; // a bit for each world axis
            float physical, push_force;
            float disabled;
            float ground_friction, pull, falloff, water_density, water_drag;
            float scale;
        };
    };
    uint32_t given; // a bit for each CaromVector
    uint32_t body;
    uint32_t next_zone; // in the list of the fields and waters, by rising slot; or 0
} Extras;

_Static_assert(offsetof(Extras, given) == offsetof(Extras, options) + sizeof((Extras *)0)->options, "options has all");

// What a body with no row has.
extern const Extras NO_EXTRAS;

INLINE bool extras_has(const Extras *extras, CaromVector which) { return extras->given >> which & 1; }

INLINE bool extras_is_zone(const Extras *extras) { return extras->given >> CAROM_VECTOR_FIELD; }

// 1 on each axis that has no bit in `fixed`, and 0 on the rest.
INLINE Vec free_axes(float fixed) {
    Vec axes = ZERO_VEC;
    EACH_AXIS (axis) axes[axis] = (float)(~(uint32_t)fixed >> axis & 1);
    return axes;
}

// An inverse inertia in the world's frame, of a body that is kept from turning about its fixed axes.
Inertia extras_restrain(const Extras *extras, Inertia inverse);
// Makes room for one more row.
void extras_reserve(CaromWorld *world);
// After that: gives a body these values, with a row only if any is not the default.
void extras_store(CaromWorld *world, uint32_t body, Extras extras);
