// The edges of triangles, and rays against them.
#include "sheet.h"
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

Part sheet_part(const Shape *shape, Pose pose, uint32_t id) {
    Vec corners[3];
    kind_of(shape)->corners(shape, id, corners);
    return triangle_part(pose, corners[0], corners[1], corners[2]);
}

typedef struct SheetRay {
    Probe probe;
    const Shape *shape;
    Vec from, sideways, upward; // the last two are at right angles to the move
    Hit hit;
    uint32_t part;
} SheetRay;

// Each corner is placed as seen down the ray, by itself, and two triangles that share an edge work out the same two
// products for it. So whatever rounding does, they agree on which side of it the ray passes (Woop and others, 2013).
static void try_triangle(Probe *probe, uint32_t id) {
    SheetRay *ray = (SheetRay *)probe;
    Vec corners[3];
    kind_of(ray->shape)->corners(ray->shape, id, corners);
    Vec a = corners[0] - ray->from, b = corners[1] - ray->from, c = corners[2] - ray->from, move = probe->move;
    Vec sides = cross(dots_with(a, b, c, ray->sideways), dots_with(a, b, c, ray->upward));
    if (vec_any(sides < 0) == vec_any(sides > 0)) return;
    Vec normal = triangle_normal(corners[1] - corners[0], corners[2] - corners[0]);
    if (dot(normal, move) > 0) normal = -normal;
    float height = -dot(normal, a);
    if (height <= ROUNDING * dot(vec_absolute(normal), vec_absolute(a) + vec_absolute(ray->from))) return;
    // A ray that all but lies in the plane could be given a fraction far off the triangle.
    Vec depths = dots_with(a, b, c, move) / length_squared(move);
    float fraction = clamp(height / -dot(normal, move), -vec_largest(-depths) * (1 - 2 * ROUNDING),
                           vec_largest(depths) * (1 + 2 * ROUNDING));
    if (!(fraction > 0 && fraction <= probe->limit)) return;
    Vec point = ray->from + move * fraction;
    ray->hit = (Hit){point - normal * dot(normal, point - corners[0]), normal, probe->limit = fraction};
    ray->part = id;
}

bool sheet_raycast(const PlacedShape *placement, Vec from, Vec move, float limit, Hit *hit, uint32_t *part) {
    const Shape *shape = placement->shape;
    Pose pose = placement->pose;
    from = pose_unapply(pose, from), move = unrotate(pose.rot, move);
    Vec ahead = unit_or(move, ZERO_VEC), sideways = perpendicular(ahead);
    Vec blur = vec_all(2 * ROUNDING * (vec_largest(vec_absolute(from)) + shape->reach));
    SheetRay ray = {{box_around(from, blur), move, limit, try_triangle},
                    shape,
                    from,
                    sideways,
                    cross(ahead, sideways),
                    .part = NONE};
    if (!vec_is_zero(ahead)) kind_of(shape)->probe(shape, &ray.probe);
    if (ray.part == NONE) return false;
    *hit = (Hit){pose_apply(pose, ray.hit.point), rotate(pose.rot, ray.hit.normal), ray.hit.fraction};
    *part = ray.part;
    return true;
}
