// The convex hull of a cloud of points, as flat faces.
#pragma once

#include "faces.h"
#include "hull_mesh.h"

// Lists in the form that Faces keeps them.
typedef struct Hull {
    const Vec *points;
    const Plane *planes;
    const uint32_t *starts, *corners;
    uint32_t point_count, face_count;
} Hull;

// The hull as triangles, or NULL where the cloud is exactly flat.
const HullMesh *hull_wrap(const Vec *points, uint32_t count);
// Joins the last mesh's triangles that lie within `tolerance` of one plane, and drops the points that are no corner.
Hull hull_merge(float tolerance);
// Gives back the memory of a large hull. The last mesh and hull end here.
void hull_release(void);
