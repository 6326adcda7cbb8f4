// What differs between the kinds of shape. Places and directions are in the shape's own frame.
#pragma once

#include "shapes/probe.h"
#include "shapes/shape.h"

typedef struct ShapeKind {
    // Visits the parts whose boxes the probe reaches, roughly nearest first. For a plain probe, ids rise.
    void (*probe)(const Shape *shape, Probe *probe);
    Part (*part)(const Shape *shape, Pose pose, uint32_t id);
    // Each of the rest may be NULL.
    // The box of the turned shape, where a tighter one than that around its own box is cheap.
    Box (*box)(const Shape *shape, Pose pose);
    // As shape_locate.
    void (*locate)(const Shape *shape, uint32_t id, int32_t *column, int32_t *row);
    // As shape_hides.
    bool (*hides)(const Shape *shape, uint32_t id, Vec normal);
    // Where its parts are triangles, which gives it watertight rays.
    void (*corners)(const Shape *shape, uint32_t id, Vec corners[3]);
    // Whether it all but goes on level, or rises, past every edge of a triangle, seen from its front or its back.
    bool (*is_gentle)(const Shape *shape, uint32_t id, bool back);
} ShapeKind;

extern const ShapeKind PIECES_KIND, PATCHWORK_KIND, TILES_KIND, MESH_KIND, TERRAIN_KIND;

#define TILED_KIND (DIM == 2 ? CAROM_SHAPE_TILEMAP : CAROM_SHAPE_VOXELS)

INLINE bool shape_is_tiled(const Shape *shape) { return shape->kind == TILED_KIND; }

INLINE const ShapeKind *kind_of(const Shape *shape) {
#if DIM == 2
    if (shape->kind == CAROM_SHAPE_PATCHWORK) return &PATCHWORK_KIND;
#endif
    if (shape->part_count != NONE) return &PIECES_KIND;
#if DIM == 3
    if (!shape_is_tiled(shape)) return shape->kind == CAROM_SHAPE_MESH ? &MESH_KIND : &TERRAIN_KIND;
#endif
    return &TILES_KIND;
}

// The same as its kind's, for a ball too.
void shape_probe(const PlacedShape *placement, Probe *probe);
