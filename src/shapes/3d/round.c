// Builds the block of a cylinder or a cone, with its exact mass properties.
#include "round.h"
#include "faces.h"

void round_build(float radius, float height, bool cone, Bytes *blocks) {
    uint32_t bytes = sizeof(Polytope) + 2 * sizeof(Vec) + sizeof(Faces);
    Polytope *head = memset(ARRAY_EXTEND(*blocks, bytes), 0, bytes);
    float wide = square(radius), tall = square(height);
    float axial = wide * (cone ? 0.3f : 0.5f), across = axial / 2 + tall * (cone ? 3.0f / 80 : 1.0f / 12);
    EACH_AXIS (axis) head->inertia.column[axis][axis] = axis == Y ? axial : across;
    head->centre[Y] = cone ? -height / 4 : 0;
    head->measure = (float)PI * wide * height / (cone ? 3.0f : 1.0f);
    // The radius of the largest ball inside it.
    head->thickness = cone ? radius * height / (radius + root(wide + tall)) : least(radius, height / 2);
    head->count = 2;
    head->bytes = bytes;
    Vec *ends = (Vec *)polytope_points(head);
    ends[0][Y] = -height / 2, ends[1][Y] = height / 2;
    Faces *faces = (Faces *)polytope_faces(head);
    faces->reach = most(radius, height / 2);
    faces->thickness = head->thickness;
    faces->pose.position[Y] = cone ? head->thickness - height / 2 : 0;
    faces->rims[0] = radius, faces->rims[1] = cone ? 0 : radius;
}
