// Rays against the triangles of a sheet.
#include "sheet.h"
#include "triangle.h"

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

// A ray from inside crosses a closed sheet an odd number of times. One in each of six directions, none along a usual
// edge, tells that from a cup or a tube, and does not mind the cracks that rounding leaves in a model.
bool sheet_encloses(const PlacedShape *placement, Vec point) {
    const Shape *shape = placement->shape;
    PlacedShape own = {NO_POSE, shape, 0};
    point = pose_unapply(placement->pose, point);
    if (!box_contains(shape->box, (Box){point, point})) return false;
    Vec move = (Vec){1, 0.0137f, 0.0291f, 0} * (2 * length(shape->box.high - shape->box.low));
    for (int way = 0; way < 2 * DIM; way++, move = -lanes_yzx(move)) {
        Hit hit = {.point = point};
        uint32_t part, last = NONE, crossed = 0;
        while (sheet_raycast(&own, hit.point, move, 1, &hit, &part) && part != last) crossed++, last = part;
        if (crossed % 2 == 0) return false;
    }
    return true;
}
