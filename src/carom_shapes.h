// Shapes as they cross the public C interface.
#pragma once

#include "carom_base.h"

#define CAROM_MAX_POINTS 100000
#define CAROM_MAX_PARTS 100000
#define CAROM_MAX_NESTING 16
#define CAROM_MAX_TILES 67108864
#define CAROM_MAX_TILE_KINDS 65535

// A recipe describes a shape in its own frame, as a run of floats: one of these kinds, and then what its comment lists.
// A point is CAROM_DIM floats.
typedef enum CaromShapeKind {
    CAROM_SHAPE_BALL,     // radius; 0 makes a point
    CAROM_SHAPE_BOX,      // the full size along each axis
    CAROM_SHAPE_CAPSULE,  // radius, two points; radius 0 makes a segment
    CAROM_SHAPE_POLYTOPE, // count, points: a polygon's outline in 2D, and any cloud of points for a hull in 3D
    CAROM_SHAPE_COMPOUND, // count, and for each part a pose and a recipe
    CAROM_SHAPE_ELLIPSE,  // 2D: width, height
    CAROM_SHAPE_CHAIN,    // 2D: 1 for a loop or else 0, count, points
    // 2D, never within a compound: columns, rows, tile width, tile height, count, and for each kind of tile 1 if it is
    // one-way or else 0, a pose from the tile's top left, and a recipe. The origin is the map's top left. Each cell is
    // a uint16_t, row by row: 0 is empty, and n is the nth kind. Cells start empty.
    CAROM_SHAPE_TILEMAP,
} CaromShapeKind;

typedef enum CaromShapeFlaw {
    CAROM_FLAW_NONE,
    CAROM_FLAW_RECIPE,   // an unknown kind, or a number that is not finite or is past a limit
    CAROM_FLAW_NO_AREA,  // too few distinct points, or all of them on one line (2D) or plane (3D)
    CAROM_FLAW_CROSSING, // the outline crosses itself
} CaromShapeFlaw;

// Why the last recipe was refused.
typedef struct CaromShapeError {
    uint32_t flaw;      // a CaromShapeFlaw
    uint32_t offset;    // where the faulty recipe starts within the whole, in floats
    uint32_t points[4]; // for a crossing, the ends of the two edges, as places in the given list
} CaromShapeError;

CAROM_API const CaromShapeError *carom_shape_error(void);
