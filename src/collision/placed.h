// Each body's parts are placed once in a step, when a pair first needs them.
#pragma once

#include "faces.h"
#include "model/step.h"
#include "shapes/piece.h"

// A body with more parts than this is asked for those near each other body.
enum { FEW_PARTS = 8 };
// In 2D, parts of up to this many points are met four pairs at a time.
enum { WIDE_POINTS = DIM == 2 ? 8 : 0 };

// How a part's manifolds are made. As a rule, a pair takes the later of its two parts' ways.
typedef enum Way {
    WAY_BALLS,
    WAY_OUTLINES, // in 2D
    WAY_BOXES,    // in 3D
    WAY_HULLS,    // small ones, likewise
    WAY_SINGLY,
    WAY_SWEEP, // its body has very many parts, or is a line, which may have a skin
} Way;

// A point of an outline, and the normal of the face that starts there.
typedef struct OutlinePoint {
    _Alignas(16) Vec point;
    Vec normal;
} OutlinePoint;

// A body's records lie side by side. The first two fields are in the world, and other places are from its origin.
typedef struct PlacedPart {
    _Alignas(16) Box box; // beyond which it needs no contact in this step
    Vec middle;           // the body's centre of mass
    float turned;         // as in its Lodging
    uint32_t flags;
    _Alignas(16) uint32_t body;
    uint8_t id, count; // which part it is, of how many
    uint8_t way;
    bool odd; // its body is not convex, or does not lie in a heap
    uint32_t points;
    float reach;
    Vec position, centre;

    Velocity velocity;
    Vec acceleration;
    float scale, radius; // of this part
    // One row.
    _Alignas(16) float swing; // how far its turning moves any point in this step
    float jolt; // how much farther it may close on a neighbour than their velocities say, as the solver changes them
    float bend; // how far its turning bends a contact from its plane in this step
    float rounding; // of its position
    OutlinePoint outline[WIDE_POINTS];
} PlacedPart;

typedef ARRAY(PlacedPart) PlacedParts;

typedef struct Placed {
    PlacedParts *parts;
    uint32_t *first; // by body; meaningful only where `parts` agrees
} Placed;

// Places every lodger, in order, which is quicker than one by one where most will be needed.
void placed_add_lodgers(const Placed *placed, const Step *step);
uint32_t placed_add(const Placed *placed, const Step *step, uint32_t body);

// The place of a body's first record.
INLINE uint32_t placed_find(const Placed *placed, const Step *step, uint32_t body) {
    uint32_t first = placed->first[body];
    if (first < placed->parts->count && placed->parts->items[first].body == body) return first;
    return placed_add(placed, step, body);
}

// One of a body's few parts, with the body's origin at `origin`.
INLINE Part body_part(const World *world, uint32_t body, uint32_t id, Vec origin) {
    const Shape *shape = body_of(world, body)->shape;
    Pose pose = {origin, body_of(world, body)->rot};
    if (body < FIRST_BODY) return (Part){.pose = {origin, NO_ROT}, .points = &motion_of(world, body)->inward};
    if (!shape) return ball_part(pose, motion_of(world, body)->half[X]);
    const Piece *piece = shape_pieces(shape) + id;
    return piece_part(shape, piece, piece->posed ? pose_compose(pose, piece->pose) : pose);
}

// Half the thickness of one part of a body. It is never less than the body's scale, which is its thinnest member's.
INLINE float part_scale(const Part *part, const Motion *motion) {
    return most(part->faces ? part->faces->thickness + part->radius : part->radius, motion->scale);
}
