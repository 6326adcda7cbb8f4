// Parts that are bare triangles, solid from both sides: what meshes and height fields are made of.
#pragma once

#include "solid.h"

// A triangle's corners and unit normal, in a frame near to whatever it is tried against.
typedef struct Facet {
    Vec corners[3], normal;
} Facet;

// Room for a triangle as a polytope with two faces.
typedef struct FlatPolytope {
    Vec points[3];
    _Alignas(Faces) char faces[sizeof(Faces) + sizeof(PlaneGroup) + 9 * sizeof(uint32_t)];
    Part part;
} FlatPolytope;

INLINE int next_corner(int corner) { return corner == 2 ? 0 : corner + 1; }

Part triangle_part(Pose pose, Vec a, Vec b, Vec c);
// Of length 1, from two sides that start at one corner.
Vec triangle_normal(Vec first, Vec second);
// Gives any other part back as it is.
const Part *triangle_unfold(const Part *part, FlatPolytope *room);
Facet facet_of(const Part *triangle, Vec origin);

// The side of a triangle that most of another part's core is on, and that core's extremes along its normal.
typedef struct FacetSide {
    Vec normal, low, high;
    float bottom, top; // their heights
} FacetSide;

FacetSide facet_side(const Facet *facet, const Solid *other);
// How far inside the nearest edge a point lies, as seen along the normal.
float facet_inset(const Facet *facet, Vec point);

// The nearest points of a triangle's and another part's cores, where a short way finds them: always for a ball, for a
// capsule that does not cross it, and for a part whose lowest point is well over the face.
bool facet_nearest(const Facet *facet, const Solid *other, const FacetSide *side, Separation *nearest);
// The best of the 13 axes that can part a triangle from a box. It is `face` unless another beats that by `bias`.
Axis facet_box_axis(const Facet *facet, const Solid *box, Axis face, float bias);
