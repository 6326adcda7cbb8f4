// What the rules and the fields of a world say to matter.
#pragma once

#include "geometry/part.h"
#include "matter/matter.h"
#include "model/terms.h"
#include "shapes/member.h"

// How it meets a body or a wall, or one of a body's parts that has this tag of its own. A sensor is sensed. The
// friction is the rule's, or else mixed as between bodies.
Terms matter_terms(const World *world, const Matter *matter, uint32_t body, uint32_t part_tag);
// The same for a part with these values, which part_material gives.
Terms matter_part_terms(const World *world, const Matter *matter, uint32_t body, const ShapeMember *part);
// Whether no rule parts the two, which may be one.
bool matters_meet(const World *world, const Matter *a, const Matter *b);

// A soft body's face, which in 2D points at these corners. One that has shrunk to nothing is its first corner.
Part face_part(const Vec corners[DIM]);

// Sets `zones` to the fields and waters that may act on it within a box.
void matter_zones(const World *world, const Matter *matter, Box box, Indices *zones);
// The gravity at a point, with the fields among those.
Vec matter_gravity(const World *world, const Indices *zones, Vec point);
