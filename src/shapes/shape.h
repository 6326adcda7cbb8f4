// A shape is one block of bytes that, as built, holds no pointers, so it can be copied. It is made of convex parts.
#pragma once

#include "base/array.h"
#include "carom_shapes.h"
#include "geometry/part.h"

enum { SHAPE_ALIGNMENT = 16 };

typedef struct Shape {
    Box box;             // in its own frame
    Vec centre;          // of mass
    Inertia inertia;     // about the centre, for a mass of 1
    float measure;       // area or volume; 0 for segments, chains and shapes with no count of parts
    float reach;         // from the centre to its farthest point
    float thickness;     // half the least width of its thinnest member as given, not as cut up; 0 for a line
    uint32_t kind;       // a CaromShapeKind
    uint32_t bytes;      // of the whole block; a multiple of SHAPE_ALIGNMENT
    uint32_t part_count; // where it is 1, that part's id is 0. NONE for tiles, voxels, a mesh or a height field
    uint32_t pieces;     // where its pieces start in the block, in bytes
    uint32_t index;      // the same for what finds them: a tree of boxes, or Tiles, a Mesh or a Terrain
    uint32_t members;    // the same for a compound's MemberList, or 0
    uint32_t own;        // a sum of Own: what some part has of its own. Mass above is then that at a density of 1
    uint32_t cells;      // where its cells start, or 0; see cells.h
    uint32_t patched;    // whether some are kept apart, or a patchwork's patches
} Shape;

typedef struct PlacedShape {
    Pose pose;
    const Shape *shape; // NULL for a ball about the origin, which needs no block
    float radius;       // of that ball. Any other shape has no use for one, but see shape_keep_solids
} PlacedShape;

// Has every search pass over the parts that are sensors, on a body that is one or is not.
INLINE void shape_keep_solids(PlacedShape *placement, bool sensor) { placement->radius = sensor ? -2 : -1; }

// Has every search pass over the parts that `shape_sieve` refuses instead. A query sets that, and no step uses it.
extern _Thread_local bool (*shape_sieve)(uint32_t id);
INLINE void shape_keep_sieved(PlacedShape *placement) { placement->radius = -3; }

INLINE const void *shape_at(const Shape *shape, uint32_t offset) { return (const char *)shape + offset; }
// It may be NULL.
INLINE uint32_t shape_part_count(const Shape *shape) { return shape ? shape->part_count : 1; }
INLINE bool shape_is_convex(const PlacedShape *placement) {
    return !placement->shape || placement->shape->part_count == 1;
}

// Whether it is a mesh, a height field or voxels, whose many small parts make one surface. It may be NULL.
INLINE bool shape_is_faceted(const Shape *shape) { return DIM == 3 && shape && shape->part_count == NONE; }

// See patchwork.h. It may be NULL.
INLINE bool shape_is_patchwork(const Shape *shape) { return DIM == 2 && shape && shape->kind == CAROM_SHAPE_PATCHWORK; }

// For a shape with no mass, whose centre is its origin.
static inline void shape_set_box(Shape *shape, Box box) {
    shape->box = box;
    shape->reach = length(box_extent(box));
}

// The tight box; but for a turned shape with no count of parts, the one around its own box.
Box shape_box(const PlacedShape *placement);
Part shape_part(const PlacedShape *placement, uint32_t id);
// Appends the ids of the parts whose boxes may meet `box`, in rising order.
void shape_parts_in(const PlacedShape *placement, Box box, Indices *ids);
bool shape_has_part_in(const PlacedShape *placement, Box box);

// Sets the column and row of a hit on this part, where the shape has such; see CaromShapeKind. It may be NULL.
void shape_locate(const Shape *shape, uint32_t id, int32_t *column, int32_t *row);

// On a faceted shape, normals within this cosine, 2.5 degrees, are those of one contact.
#define MERGED 0.999f
// A normal that leans by less than this angle does not lean.
#define LEAST_LEAN 1e-4f

// Whether a normal out of this part belongs to no real surface: it leans over an edge at which a sheet goes on, or
// toward a solid voxel. Another part then gives a truer contact.
bool shape_hides(const PlacedShape *placement, uint32_t id, Vec normal);
