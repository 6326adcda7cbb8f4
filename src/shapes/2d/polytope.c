// Builds a polygon's block from its outline, with its exact mass properties.
#include "shapes/polytope.h"
#include "faces.h"
#include "shapes/2d/triangulate.h"

// One side is flattened by at most this many rounding errors in all, so that a fine curve stays a curve.
#define SIDE_SLACK 3

// Sums over a fan of triangles from the first point.
static void weigh(Polytope *polytope, const Vec *points) {
    double area = 0, moment[DIM] = {0}, second = 0;
    for (uint32_t i = 2; i < polytope->count; i++) {
        double share = orientation(points[0], points[i - 1], points[i]) / 2;
        area += share;
        for (int axis = 0; axis < DIM; axis++) {
            double u = (double)points[i - 1][axis] - points[0][axis], v = (double)points[i][axis] - points[0][axis];
            moment[axis] += share * (u + v) / 3;
            second += share * (u * u + u * v + v * v) / 6;
        }
    }
    double x = moment[X] / area, y = moment[Y] / area;
    polytope->measure = (float)area;
    polytope->centre = (Vec){(float)(points[0][X] + x), (float)(points[0][Y] + y)};
    polytope->inertia = (float)(second / area - x * x - y * y);
}

static void add_faces(Polytope *polytope, const Vec *points) {
    Faces *faces = (Faces *)polytope_faces(polytope);
    uint32_t count = polytope->count, opposite = 1;
    double width = FAR;
    for (uint32_t i = 0; i < count; i++) {
        Vec from = points[i], to = points[(i + 1) % count];
        double x = (double)to[X] - from[X], y = (double)to[Y] - from[Y], span = __builtin_sqrt(x * x + y * y);
        Vec normal = {(float)(y / span), (float)(-x / span)};
        plane_put(faces->planes, i, (Plane){normal, dot(normal, from)});
        faces->reach = most(faces->reach, vec_largest(vec_absolute(from)));
        // Rotating calipers: the point farthest behind a face moves on as the faces do.
        while (opposite <= i + 1 ||
               orientation(from, to, points[(opposite + 1) % count]) > orientation(from, to, points[opposite % count]))
            opposite++;
        double across = orientation(from, to, points[opposite % count]) / span;
        if (across < width) width = across;
    }
    faces->count = count;
    faces->thickness = polytope->thickness = (float)(width / 2);
}

// Whether the outline runs straight on through b, or is dented there. `blur` is the rounding of each coordinate, and
// `slack` is how many times that the side may yet be flattened by.
static bool runs_straight(Vec a, Vec b, Vec c, Vec blur, double *slack) {
    double turn = orientation(a, b, c), rounding = dot(vec_absolute(perpendicular(c - a)), blur);
    if (turn <= 0) return true;
    if (turn > rounding || turn > rounding * *slack || dot(b - a, c - b) <= 0) return false;
    *slack -= turn / rounding;
    return true;
}

// Copies the points at which the outline turns, so that a straight side is one face.
static uint32_t copy_corners(const Vec *points, uint32_t count, Vec blur, Vec *corners) {
    uint32_t kept = 0, first = 0;
    double slack = SIDE_SLACK;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t before = kept;
        while (kept >= 2 && runs_straight(corners[kept - 2], corners[kept - 1], points[i], blur, &slack)) kept--;
        if (kept == before) slack = SIDE_SLACK;
        corners[kept++] = points[i];
    }
    while (kept - first >= 3) {
        if (runs_straight(corners[kept - 2], corners[kept - 1], corners[first], blur, &slack))
            kept--;
        else if (runs_straight(corners[kept - 1], corners[first], corners[first + 1], blur, &slack))
            first++;
        else
            break;
    }
    memmove(corners, corners + first, (kept - first) * sizeof *corners);
    return kept - first;
}

static uint32_t block_bytes(uint32_t count) {
    size_t bytes =
        sizeof(Polytope) + count * sizeof(Vec) + sizeof(Faces) + plane_group_count(count) * sizeof(PlaneGroup);
    return (uint32_t)(bytes + 15) & ~15u;
}

// Where `blur` is zero, only an outline with no area at all is flat.
static bool append_block(const Vec *points, uint32_t count, Vec blur, Bytes *blocks) {
    ARRAY_RESERVE(*blocks, (uint64_t)blocks->count + block_bytes(count));
    Polytope *polytope = (Polytope *)(blocks->items + blocks->count);
    Vec *corners = (Vec *)polytope_points(polytope);
    count = copy_corners(points, count, blur, corners);
    if (count < 3) return false;
    uint32_t bytes = block_bytes(count);
    memset(polytope, 0, sizeof *polytope);
    memset(corners + count, 0, bytes - sizeof *polytope - count * sizeof *corners);
    polytope->count = count;
    polytope->bytes = bytes;
    weigh(polytope, corners);
    add_faces(polytope, corners);
    blocks->count += bytes;
    return true;
}

bool polytope_build(const Vec *points, uint32_t count, Bytes *blocks) {
    Vec extent = ZERO_VEC;
    for (uint32_t i = 0; i < count; i++) extent = vec_most(extent, vec_absolute(points[i]));
    return append_block(points, count, extent * ROUNDING, blocks);
}

void polytope_build_box(Pose pose, Vec half, Bytes *blocks) {
    static const Vec signs[4] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    // Far from the origin a small box would round to a line, so it is no smaller than rounding can tell.
    half = vec_most(half, vec_all(ROUNDING * vec_largest(vec_absolute(pose.position))));
    if (!rot_is_none(pose.rot)) half = vec_most(half, vec_all(ROUNDING * vec_largest(half)));
    Vec corners[4];
    for (int i = 0; i < 4; i++) corners[i] = pose_apply(pose, half * signs[i]);
    append_block(corners, 4, ZERO_VEC, blocks);
}
