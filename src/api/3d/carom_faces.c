// Lists the faces of a box or a hull for a renderer.
#include "carom_faces.h"
#include "shapes/shape_build.h"

#include "faces.h"
#include "shapes/shape.h"

static Bytes block;
static Floats list;

static void append(Vec vector) {
    EACH_AXIS (axis) ARRAY_PUSH(list) = vector[axis];
}

const float *carom_faces(const float *recipe, uint32_t floats) {
    block.count = list.count = 0;
    if (!shape_build(recipe, floats, &block)) return NULL;
    const Shape *shape = (const Shape *)block.items;
    if (shape->kind != CAROM_SHAPE_BOX && shape->kind != CAROM_SHAPE_POLYTOPE) return NULL;

    Part part = shape_part(&(PlacedShape){NO_POSE, shape, 0}, 0);
    const uint32_t *starts = face_starts(part.faces), *corners = face_corners(part.faces);
    ARRAY_PUSH(list) = (float)part.faces->count;
    for (uint32_t face = 0; face < part.faces->count; face++) {
        append(plane_at(part.faces->planes, face).normal);
        ARRAY_PUSH(list) = (float)(starts[face + 1] - starts[face]);
        for (uint32_t i = starts[face]; i < starts[face + 1]; i++) append(part.points[corners[i]]);
    }
    return list.items;
}
