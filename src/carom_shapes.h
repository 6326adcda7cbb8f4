// Shapes as they cross the public C interface.
#pragma once

#include "carom_base.h"

#define CAROM_MAX_POINTS 100000
#define CAROM_MAX_PARTS 100000
#define CAROM_MAX_NESTING 16
#define CAROM_MAX_TILES 67108864
#define CAROM_MAX_TILE_KINDS 65535
#define CAROM_MAX_TRIANGLES 4000000
#define CAROM_MAX_MESH_POINTS 12000000
#define CAROM_MAX_HEIGHTS 33554432
#define CAROM_MAX_VOXELS 134217728
#define CAROM_MAX_VOXEL_SIDE 32768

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
    // 2D: the radius that its outer corners are rounded to, the number of outlines, and for each a count and points.
    // The first is a polygon's, and the rest are holes in it.
    CAROM_SHAPE_REGION,
    CAROM_SHAPE_CYLINDER, // 3D: radius, height. It lies along y, about the origin
    CAROM_SHAPE_CONE,     // 3D: the same, with its tip at +y
    // Only within a compound: density, friction, restitution, 1 for a sensor or 0 for none, tag, and the recipe of the
    // part that has these of its own. Each may be -1, to take it from what holds the part.
    CAROM_SHAPE_MATERIAL,
    CAROM_SHAPE_SCALED, // only outermost: a factor, and the recipe whose lengths it multiplies
    // The next three are 3D, and never within a compound. A hit on one has a column and a row, as a hit on a tile has.
    // The number of points, that of triangles, the points, and three places in that list for each triangle. A hit's
    // column is its triangle's place, and its row is -1.
    CAROM_SHAPE_MESH,
    // Columns, rows, the distance between them, and the heights row by row, with NaN for a hole. Columns run along x
    // and rows along z. Hits are as on a mesh that lists two triangles for each cell, row by row.
    CAROM_SHAPE_HEIGHTFIELD,
    // How many cells lie along x, y and z, and their size. Each is a uint16_t, solid unless 0, with x changing fastest.
    // They start empty. A hit on cell (i, j, k) has the column i, and the row j + k * CAROM_MAX_VOXEL_SIDE.
    CAROM_SHAPE_VOXELS,
    // 2D, only for a body and never within a compound: a count of at least 2, and for each patch one more than the part
    // that its hits name, or 0, and the recipe of a polygon or region. It is one shape, that can be changed by degrees.
    CAROM_SHAPE_PATCHWORK,
    CAROM_SHAPE_KEPT, // in place of a patch's recipe: the place of one in the patchwork that the body has, as it is
    // 3D, and may be within a compound: what carom_decompose gives. Half its thickness, a count, and for each convex
    // piece the share of it that is solid, a count and points.
    CAROM_SHAPE_SOLID,
} CaromShapeKind;

typedef enum CaromShapeFlaw {
    CAROM_FLAW_NONE,
    CAROM_FLAW_RECIPE,   // an unknown kind, or a number that is not finite or is past a limit
    CAROM_FLAW_NO_AREA,  // too few distinct points, or all of them on one line (2D) or plane (3D)
    CAROM_FLAW_CROSSING, // the outline crosses itself
    CAROM_FLAW_HOLE,     // a hole reaches outside the outline, or into another hole
    CAROM_FLAW_CORNER,   // a rounded corner cuts through another edge
} CaromShapeFlaw;

// Why the last recipe was refused.
typedef struct CaromShapeError {
    uint32_t flaw;      // a CaromShapeFlaw
    uint32_t offset;    // where the faulty recipe starts within the whole, in floats
    uint32_t points[4]; // for a crossing, the ends of the two edges, as places in the given list
    uint32_t outline;   // which of a region's outlines has the flaw
} CaromShapeError;

CAROM_API const CaromShapeError *carom_shape_error(void);

#if CAROM_DIM == 3
// For the recipe of a closed mesh: the length of the recipe of a solid that is within 3% of its size, and then that
// recipe. Valid until the next call. NULL where the mesh is refused, is open or holds nothing.
CAROM_API const float *carom_decompose(const float *recipe, uint32_t floats);
#endif

// Questions about shapes, with no world.
//
// Places go in, and answers come out, through the slate: one array of doubles that never moves. They are in the
// caller's own coordinates; the core subtracts positions and shortens long rays in doubles, so a shape is as precise
// far from the origin as near it. A recipe is floats, so give its points relative to a place on or near the shape.
//
// A call takes each shape as a recipe and its length in floats. The cells of a tilemap or of voxels lie straight after
// the recipe, and are not counted in that length. Recent recipes are remembered, so asking about the same shape again
// builds nothing.
CAROM_API double *carom_slate(void);

// Places in the slate. A vector takes CAROM_DIM doubles, and a pose is a vector and then a turn.
typedef enum CaromSlate {
    CAROM_SLATE_A = 0,     // in: the pose of a, or of the only shape
    CAROM_SLATE_B = 7,     // in: the pose of b
    CAROM_SLATE_FROM = 14, // in: where a ray starts
    CAROM_SLATE_MOVE = 17, // in: from a ray's start to its end, or a sweep's move
    CAROM_SLATE_POINT = 20,
    CAROM_SLATE_NORMAL = 23,
    CAROM_SLATE_ON_A = 26,
    CAROM_SLATE_ON_B = 29,
    CAROM_SLATE_DISTANCE = 32,
    CAROM_SLATE_FRACTION = 33,
    CAROM_SLATE_COLUMN = 34, // of the tile that was hit, or -1 where the shape is no tilemap
    CAROM_SLATE_ROW = 35,
    CAROM_SLATE_LOW = 36,
    CAROM_SLATE_HIGH = 39,
    CAROM_SLATE_TURN = 42,
    CAROM_SLATE_LENGTH = 46,
} CaromSlate;

// What a question returns. After a refusal, carom_shape_error says why.
typedef enum CaromAnswer {
    CAROM_ANSWER_NO,
    CAROM_ANSWER_YES,
    CAROM_ANSWER_REFUSED_A,
    CAROM_ANSWER_REFUSED_B,
} CaromAnswer;

// Whether they overlap. To ask whether a shape contains a point, make b a ball of radius 0.
CAROM_API CaromAnswer carom_overlaps(const float *a, uint32_t a_floats, const float *b, uint32_t b_floats);

// Whether they overlap. Either way it sets DISTANCE (minus the depth where they overlap), NORMAL (from a to b), ON_A,
// ON_B, and POINT midway between those two. Where one is a tilemap with no tiles, DISTANCE is infinite.
CAROM_API CaromAnswer carom_separation(const float *a, uint32_t a_floats, const float *b, uint32_t b_floats);

// The same, but quicker, since it sets the slate only where they overlap.
CAROM_API CaromAnswer carom_contact(const float *a, uint32_t a_floats, const float *b, uint32_t b_floats);

// Whether the ray FROM along MOVE hits a. A hit sets POINT, NORMAL, DISTANCE, FRACTION, COLUMN and ROW.
CAROM_API CaromAnswer carom_raycast(const float *a, uint32_t a_floats);

// The same for a, moved by MOVE, against b.
CAROM_API CaromAnswer carom_sweep(const float *a, uint32_t a_floats, const float *b, uint32_t b_floats);

// Sets LOW and HIGH to the corners of the tight box. A tilemap's is that of its whole grid and what may overhang it.
CAROM_API CaromAnswer carom_bounding_box(const float *a, uint32_t a_floats);

// Sets POINT and DISTANCE to the centre and radius of the smallest ball that holds the shape.
CAROM_API CaromAnswer carom_bounding_ball(const float *a, uint32_t a_floats);

// Two balls or points, with no recipes and wholly in doubles. In 2D each z is 0. `x, y, z` is from a's centre to b's,
// and `reach` is the sum of the radii.
CAROM_API bool carom_balls_overlap(double x, double y, double z, double reach);

// Returns DISTANCE, and sets all that carom_separation does.
CAROM_API double carom_balls_separation(double ax, double ay, double az, double a_radius, double bx, double by,
                                        double bz, double b_radius);

// Sets POINT to FROM, turned by the turn of pose A about the position of pose A. A quaternion may have any length.
CAROM_API void carom_rotate(void);

// Sets TURN to the quaternion for this angle about an axis of any length but 0. In 2D, TURN is the angle.
CAROM_API void carom_axis_angle(double x, double y, double z, double angle);
