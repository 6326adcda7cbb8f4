// Measures the drops past a triangle's edges, and tries normals against them.
#include "drops.h"
#include "triangle.h"

// Stands for an angle up to a right angle, from its sine and cosine times any one factor. It runs from 0 to 1.
static float steepness(float sine, float cosine) { return sine <= 0 ? 0 : cosine <= 0 ? 1 : sine / (sine + cosine); }

void drops_meet(Drops *drops, const Vec corners[3], int edge, Vec beyond) {
    Vec start = corners[edge], along = unit_or(corners[next_corner(edge)] - start, ZERO_VEC);
    Vec normal = unit_or(cross(along, corners[next_corner(next_corner(edge))] - start), ZERO_VEC);
    float out = dot(cross(along, normal), beyond - start), up = dot(normal, beyond - start);
    if (absolute(up) < -out * LEAST_LEAN) return; // It lies on this one, as a repeated face does.
    for (int side = 0; side < 2; side++) {
        // The root keeps slight bends precise. It is rounded up, so that a real surface is never hidden.
        uint8_t code = (uint8_t)(root(steepness(side ? up : -up, out)) * 255 + 0.999f);
        drops->codes[edge][side] = (uint8_t)least_count(drops->codes[edge][side], code);
    }
}

bool drops_hide(const Drops *drops, const Vec corners[3], Vec normal) {
    // A normal this near to a right angle with an edge touches along that edge, and not at one end of it.
    const float across = 2e-3f;
    Vec edges[3];
    for (int i = 0; i < 3; i++) edges[i] = unit_or(corners[next_corner(i)] - corners[i], ZERO_VEC);
    Vec face = unit_or(cross(edges[0], edges[1]), normal);
    float up = dot(face, normal);
    bool hidden = false;
    for (int i = 0; i < 3; i++) {
        float out = dot(cross(edges[i], face), normal), along = dot(edges[i], normal);
        bool over = steepness(out, absolute(up)) > square((float)drops->codes[i][up < 0] / 255) + LEAST_LEAN;
        if (out > 0 && absolute(along) <= across * out) return over;
        Vec foremost = corners[along > 0 ? next_corner(i) : i], opposite = corners[next_corner(next_corner(i))];
        hidden |= over && dot(normal, foremost - opposite) >= 0;
    }
    return hidden;
}
