// Finds where the hull of a piece of a solid stands off from the solid, and the plane that best cuts that away.
#pragma once

#include "hull_mesh.h"
#include "shapes/shape.h"

// A triangle of the piece's surface.
typedef struct Shard {
    Vec corners[3];
    Vec normal; // outward; zero for one that only closes a cut, and may reach outside the solid
} Shard;

bool mesh_holds(const Shape *mesh, Vec point);
// False where the hull holds no point that lies as far as `depth` outside the mesh.
bool dents_choose_plane(const Shape *mesh, const Shard *shards, uint32_t count, const HullMesh *hull, float depth,
                        Plane *plane);
