// Carom's public C interface: soft bodies. Each is a piece of matter; see carom_matter.h.
#pragma once

#include "carom_matter.h"

#define CAROM_MAX_SOFT_POINTS 300000

// A soft body is described by a run of floats, with these at these places.
typedef enum CaromSoftOption {
    CAROM_SOFT_CLOTH,     // 1 for a cloth
    CAROM_SOFT_INFLATION, // above 0 for a balloon. With neither it is a jelly
    CAROM_SOFT_SPACING,   // 0 to have one chosen
    CAROM_SOFT_SIZE,      // the length that its frequency goes with; 0 to have it measured
    CAROM_SOFT_DENSITY,
    CAROM_SOFT_MASS, // 0 to have it follow from the density
    CAROM_SOFT_FRICTION,
    CAROM_SOFT_FREQUENCY, // this and the rest may be changed
    CAROM_SOFT_DAMPING_RATIO,
    CAROM_SOFT_DAMPING,
    CAROM_SOFT_TEAR, // 0 for never
    CAROM_SOFT_AIR,  // 1 where the wind counts
    CAROM_SOFT_WIND,
} CaromSoftOption;

#define CAROM_SOFT_FLOATS (CAROM_SOFT_WIND + CAROM_DIM)

// What is given in place of an id, negated.
typedef enum CaromSoftRefusal {
    CAROM_SOFT_BAD_NUMBER = 1,
    CAROM_SOFT_TOO_FINE, // it would have more than CAROM_MAX_SOFT_POINTS
    CAROM_SOFT_EMPTY,
    CAROM_SOFT_BAD_INDEX, // out of range, or twice in one cell or face
    CAROM_SOFT_BAD_CELL,  // flat, or inside out
    CAROM_SOFT_LEAKY,     // a balloon's skin is open, or inside out
} CaromSoftRefusal;

// A face is CAROM_DIM points, and a cell one more. A jelly has cells, from which its faces follow. A balloon and a
// cloth have faces, which in 2D are a cloth's threads; its cells there are only for drawing.
typedef struct CaromSoftMesh {
    uint32_t points, faces, cells;
    const float *rest;   // a vector for each point
    const float *masses; // or NULL, to share out the mass
    const uint32_t *face_points, *cell_points;
} CaromSoftMesh;

// Fills the shape of the last carom_probe with a jelly or a balloon.
CAROM_API int32_t carom_soft_fill(CaromWorld *world, const float *options);
// Makes one of this mesh, at rest in this pose.
CAROM_API int32_t carom_soft_add(CaromWorld *world, const float *options, const CaromSoftMesh *mesh, const float *pose);
// Changes nothing where the number is refused.
CAROM_API void carom_soft_set(CaromWorld *world, uint32_t id, CaromSoftOption option, float value);

typedef enum CaromSoftList {
    CAROM_SOFT_OPTIONS,
    CAROM_SOFT_MASSES,
    CAROM_SOFT_FACES,
    CAROM_SOFT_CELLS,
    CAROM_SOFT_REST,
    CAROM_SOFT_PINS,     // each a vector in its body's frame, and as integers its point, its body and its name
    CAROM_SOFT_MEASURES, // its centre of mass, and its area or volume
} CaromSoftList;

// Leaves a list in carom_found, and gives its length in words.
CAROM_API uint32_t carom_soft_list(const CaromWorld *world, uint32_t id, CaromSoftList list);
CAROM_API uint32_t carom_soft_face_count(const CaromWorld *world, uint32_t id);

// Ties the point nearest to `near`, or for NULL those in the shape of the last carom_probe, to a body or to
// CAROM_NO_BODY, in place of any pins that they had. The caller gives the pins a name. Returns how many it made.
CAROM_API uint32_t carom_soft_pin(CaromWorld *world, uint32_t id, const float *near, uint32_t body, uint32_t name);
// Ties one point, which has no pin, to this place in the body's frame.
CAROM_API void carom_soft_pin_at(CaromWorld *world, uint32_t id, uint32_t point, const float *at, uint32_t body,
                                 uint32_t name);
CAROM_API void carom_soft_unpin(CaromWorld *world, uint32_t id, uint32_t name);

// The id of the one that a character stood on at the end of the last step, or CAROM_NO_MATTER.
CAROM_API uint32_t carom_soft_under(const CaromWorld *world, uint32_t body);

// As carom_world_raycast, with each soft body's first hit, in no order. A hit's `body` is the id.
CAROM_API uint32_t carom_soft_raycast(CaromWorld *world, const double *ray, const CaromFilter *filter);
#if CAROM_DIM == 2
// The last soft body that covers a point, or CAROM_NO_MATTER.
CAROM_API uint32_t carom_soft_at(const CaromWorld *world, const float *point);
#endif
// Takes hold of one about this point, if it is not yet held, and pulls that part toward it. NULL lets go.
CAROM_API void carom_soft_drag(CaromWorld *world, uint32_t id, const float *point);
