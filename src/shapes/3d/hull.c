// Quickhull (Barber, Dobkin and Huhdanpaa, 1996), and the merging of its triangles into faces.
#include "hull.h"
#include "base/sort.h"
#include "geometry/core.h"

// The working memory for a cloud of up to this many points is kept for the next one.
enum { KEPT_POINTS = 1024 };

// A face with too many corners lists one for each turn of 12 degrees, of which 30 at most fit. This is its cosine.
#define LISTED_TURN 0.978f

static HullMesh mesh;
static Indices queue, members, ring, starts, corners;
static Keys by_area;
static ARRAY(Vec) kept;
static ARRAY(Plane) planes;

typedef struct Cloud {
    const Vec *points;
    uint32_t count;
} Cloud;

static Fine cloud_extreme(const void *body, Vec direction) {
    const Cloud *cloud = body;
    return fine_of(cloud->points[farthest_point(cloud->points, cloud->count, direction)]);
}

// Puts the point on the list of a fresh triangle that it is outside of, if there is one.
static void assign(uint32_t point) {
    ARRAY_EACH (fresh, mesh.fresh) {
        if (hull_mesh_height(&mesh, *fresh, point) <= 0) continue;
        uint32_t *first = &mesh.triangles.items[*fresh].link;
        if (*first == NONE) ARRAY_PUSH(queue) = *fresh;
        mesh.points.items[point].link = *first;
        *first = point;
        return;
    }
}

static uint32_t highest_outside(uint32_t triangle) {
    uint32_t best = NONE;
    double highest = 0;
    for (uint32_t point = mesh.triangles.items[triangle].link; point != NONE; point = mesh.points.items[point].link) {
        double height = hull_mesh_height(&mesh, triangle, point);
        if (height <= highest) continue;
        highest = height;
        best = point;
    }
    return best;
}

const HullMesh *hull_wrap(const Vec *points, uint32_t count) {
    Vec across;
    if (count < 4 || !hull_mesh_start(&mesh, cloud_extreme, &(Cloud){points, count}, &across)) return NULL;
    queue.count = 0;
    for (uint32_t i = 0; i < count; i++) assign(hull_mesh_snap(&mesh, fine_of(points[i])));
    for (uint32_t i = 0; i < queue.count; i++) {
        uint32_t apex = highest_outside(queue.items[i]);
        if (apex == NONE) continue;
        hull_mesh_grow(&mesh, queue.items[i], apex);
        ARRAY_EACH (lost, mesh.lost) {
            uint32_t *first = &mesh.triangles.items[*lost].link;
            while (*first != NONE) {
                uint32_t point = *first;
                *first = mesh.points.items[point].link;
                assign(point);
            }
        }
    }
    return &mesh;
}

static Vec point_at(uint32_t point) { return hull_mesh_point(&mesh, point); }

// Floods from a triangle over those that lie in its plane, and lists their corners as `members`.
static void gather_face(uint32_t seed, Fine normal, float tolerance) {
    Fine origin = fine_of(point_at(mesh.triangles.items[seed].corners[0]));
    queue.count = members.count = 0;
    ARRAY_PUSH(queue) = seed;
    for (uint32_t i = 0; i < queue.count; i++) {
        HullTriangle *triangle = mesh.triangles.items + queue.items[i];
        bool joins = !triangle->gone && fine_dot(hull_mesh_normal(&mesh, queue.items[i]), normal) > 0;
        for (int k = 0; k < 3 && joins; k++)
            joins = fine_dot(normal, fine_subtract(origin, fine_of(point_at(triangle->corners[k])))) <= tolerance;
        if (!joins) continue;
        triangle->gone = true;
        memcpy(ARRAY_EXTEND(members, 3), triangle->corners, sizeof triangle->corners);
        memcpy(ARRAY_EXTEND(queue, 3), triangle->neighbours, sizeof triangle->neighbours);
    }
}

// How far a point of a face lies outside the line between two others.
static float bulge(uint32_t from, uint32_t to, uint32_t point, Vec normal) {
    Vec start = point_at(from);
    return dot(cross(unit_or(point_at(to) - start, ZERO_VEC), normal), point_at(point) - start);
}

// Quickhull in the face's plane: adds to `ring` the corners from `from` up to `to`, chosen among these points.
static void trace(uint32_t from, uint32_t to, uint32_t *points, uint32_t count, Vec normal, float tolerance) {
    uint32_t outside = 0, apex = NONE;
    float farthest = 0;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t point = points[i];
        float distance = bulge(from, to, point, normal);
        if (distance <= tolerance || point == to) continue;
        points[i] = points[outside];
        points[outside++] = point;
        if (distance <= farthest) continue;
        farthest = distance;
        apex = point;
    }
    if (apex == NONE) {
        ARRAY_PUSH(ring) = from;
        return;
    }
    trace(from, apex, points, outside, normal, tolerance);
    trace(apex, to, points, outside, normal, tolerance);
}

static uint32_t farthest_member(uint32_t from) {
    uint32_t best = from;
    ARRAY_EACH (member, members)
        if (length_squared(point_at(*member) - point_at(from)) > length_squared(point_at(best) - point_at(from)))
            best = *member;
    return best;
}

// Lists the ring's corners. A tie in tracing can leave a point in the middle of a side, which is dropped.
static void list_corners(Vec normal, float tolerance) {
    uint32_t count = ring.count, first = corners.count;
    bool dropped = false;
    Vec listed = ZERO_VEC;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t point = ring.items[i], previous = ring.items[(i + count - 1) % count];
        uint32_t next = ring.items[(i + 1) % count], *number = &mesh.points.items[point].link;
        Vec heading = unit_or(point_at(next) - point_at(point), ZERO_VEC);
        dropped = !dropped && count > 3 && bulge(previous, next, point, normal) <= tolerance &&
                  dot(heading, point_at(point) - point_at(previous)) > 0;
        if (dropped) continue;
        if (*number == NONE) {
            *number = kept.count;
            ARRAY_PUSH(kept) = point_at(point);
        }
        if (count > MAX_FACE_CORNERS && dot(heading, listed) > LISTED_TURN) continue;
        listed = heading;
        if (corners.count - first < MAX_FACE_CORNERS) ARRAY_PUSH(corners) = *number;
    }
}

static void add_face(uint32_t seed, float tolerance) {
    Fine exact = fine_unit(hull_mesh_normal(&mesh, seed));
    Vec normal = fine_round(exact);
    gather_face(seed, exact, tolerance);
    uint32_t from = farthest_member(members.items[0]), to = farthest_member(from);
    ring.count = 0;
    trace(from, to, members.items, members.count, normal, tolerance);
    trace(to, from, members.items, members.count, normal, tolerance);
    list_corners(normal, tolerance);
    ARRAY_PUSH(planes) = (Plane){normal, dot(normal, point_at(from))};
    ARRAY_PUSH(starts) = corners.count;
}

Hull hull_merge(float tolerance) {
    by_area.count = kept.count = planes.count = starts.count = corners.count = 0;
    ARRAY_EACH (point, mesh.points) point->link = NONE;
    // The largest triangle of a face gives the truest plane.
    for (uint32_t i = 0; i < mesh.triangles.count; i++) {
        Fine normal = hull_mesh_normal(&mesh, i);
        ARRAY_PUSH(by_area) = key_of(~float_bits((float)__builtin_sqrt(fine_dot(normal, normal))), i);
    }
    sort_keys_by_high(by_area.items, by_area.count, host_worker());
    ARRAY_PUSH(starts) = 0;
    ARRAY_EACH (key, by_area)
        if (!mesh.triangles.items[key_low(*key)].gone) add_face(key_low(*key), tolerance);
    return (Hull){kept.items, planes.items, starts.items, corners.items, kept.count, planes.count};
}

void hull_release(void) {
    static Array *const arrays[] = {&queue.raw,   &members.raw, &ring.raw, &starts.raw,
                                    &corners.raw, &by_area.raw, &kept.raw, &planes.raw};
    if (mesh.points.count <= KEPT_POINTS) return;
    hull_mesh_free(&mesh);
    for (size_t i = 0; i < sizeof arrays / sizeof *arrays; i++) array_free(arrays[i]);
}
