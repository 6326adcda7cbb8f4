// Flat patches of contact: the face or side of one core, clipped to another's and cut down to a manifold.
#pragma once

#include "solid.h"

// Clipping adds at most a corner for each side, and there is room for the nearest point too.
enum { MAX_PATCH_CORNERS = 2 * MAX_FACE_CORNERS + 2 };

// Among corners that are about as deep, the one farthest this way is first, so that the choice holds from step to step.
// It is a slope of a thousandth, in a direction that no usual edge lies across.
#define TIE_BREAK ((Vec){0.00079f, 0.00053f, 0.00031f, 0})

// A face that is tilted further from the contact's normal than this cosine, 60 degrees, takes no part in the contact.
#define FACING 0.5f

// How deep a part may be and still take a way out that is only the best of those near it, in units of the bias: a
// tenth of its thickness.
#define SHALLOW (0.1f / FACE_BIAS)

typedef struct Patch {
    Plane plane;
    uint32_t count;
    Vec corners[MAX_PATCH_CORNERS];
} Patch;

// The corners of a patch on b's core, each with its height above a's core in the fourth lane.
INLINE Vec with_height(Vec point, float height) {
    point[W] = height;
    return point;
}

INLINE Vec without_height(Vec point) { return with_height(point, 0); }

void patch_of_face(const Solid *solid, uint32_t face, Patch *patch);
// The face, side or point of a solid that is foremost along `direction`, at its point `foremost`.
void patch_facing(const Solid *solid, Vec foremost, Vec direction, Patch *patch);

// Keeps what lies within `slack` of the face as seen along the axis, and gives each corner its height. `flipped` says
// that the face is b's and the patch a's. No height is below the axis's gap.
void patch_clip(Patch *patch, const Patch *face, Axis axis, bool flipped, float slack);
// Adds the nearest point unless a corner is within `slack` of its height.
void patch_include(Patch *patch, Vec on_b, float height, float slack);
// Keeps four corners at most: the deepest, and those that span the most area with it.
void patch_reduce(Patch *patch, Vec normal);

// `normal` is already in the frame that the corners are placed in.
void patch_place(const Patch *patch, const Frame *frame, Vec normal, float radius_a, float radius_b,
                 Manifold *manifold);
// Reduces a patch and places it by `pose`.
void patch_finish(Patch *patch, Vec normal, Pose pose, float radius_a, float radius_b, Manifold *manifold);
