// Builds the block of a hull or a box, with its exact mass properties.
#include "shapes/polytope.h"
#include "hull.h"

enum { BOX_POINTS = 8, BOX_FACES = 6 };

// Sums over the tetrahedra from one point of the mesh to each triangle. The second moments of one with a corner at the
// origin are its volume / 20 times the sum of p p' over its corners and over their sum (Tonon, 2004).
static void weigh(const HullMesh *mesh, Polytope *head) {
    Fine origin = fine_of(hull_mesh_point(mesh, 0)), moment = {0}, second[DIM] = {0};
    double volume = 0;
    for (uint32_t i = 0; i < mesh->triangles.count; i++) {
        if (mesh->triangles.items[i].gone) continue;
        double share = -hull_mesh_height(mesh, i, 0) * mesh->cell[X] * mesh->cell[Y] * mesh->cell[Z] / 6;
        Fine sum = {0};
        for (int k = 0; k < 4; k++) {
            Fine p = sum;
            if (k < 3) p = fine_subtract(fine_of(hull_mesh_point(mesh, mesh->triangles.items[i].corners[k])), origin);
            if (k < 3) sum = fine_add_scaled(sum, p, 1);
            for (int axis = 0; axis < DIM; axis++)
                second[axis] = fine_add_scaled(second[axis], p, (double[]){p.x, p.y, p.z}[axis] * share / 20);
        }
        volume += share;
        moment = fine_add_scaled(moment, sum, share / 4);
    }
    Fine centre = fine_scale(moment, 1 / volume);
    Vec spread = ZERO_VEC;
    for (int axis = 0; axis < DIM; axis++) {
        double along = (double[]){centre.x, centre.y, centre.z}[axis];
        head->inertia.column[axis] = fine_round(fine_add_scaled(fine_scale(second[axis], -1 / volume), centre, along));
        spread[axis] = -head->inertia.column[axis][axis];
    }
    EACH_AXIS (axis) head->inertia.column[axis][axis] = spread[(axis + 1) % DIM] + spread[(axis + 2) % DIM];
    head->centre = fine_round(fine_add_scaled(origin, centre, 1));
    head->measure = (float)volume;
}

static float reach_of(const Vec *points, uint32_t count) {
    Vec reach = ZERO_VEC;
    for (uint32_t i = 0; i < count; i++) reach = vec_most(reach, vec_absolute(points[i]));
    return vec_largest(reach);
}

// Lists a small hull's edges. It gives none where faces that were merged or thinned out do not meet edge to edge.
static uint32_t list_edges(const Hull *hull, HullEdge edges[MAX_SMALL_EDGES]) {
    uint32_t count = 0, sides = hull->starts[hull->face_count];
    if (hull->point_count > MAX_SMALL_POINTS || sides > 2 * MAX_SMALL_EDGES) return 0;
    uint8_t lefts[MAX_SMALL_POINTS][MAX_SMALL_POINTS]; // one more than the face to the left of each edge so far
    memset(lefts, 0, hull->point_count * sizeof *lefts);
    for (uint32_t face = 0; face < hull->face_count; face++) {
        uint32_t first = hull->starts[face], end = hull->starts[face + 1];
        if (end - first < 3) return 0;
        for (uint32_t i = first; i < end; i++) {
            uint8_t from = (uint8_t)hull->corners[i], to = (uint8_t)hull->corners[i + 1 < end ? i + 1 : first];
            if (lefts[from][to]) return 0;
            lefts[from][to] = (uint8_t)(face + 1);
            if (lefts[to][from]) edges[count++] = (HullEdge){from, to, (uint8_t)face, (uint8_t)(lefts[to][from] - 1)};
        }
    }
    return 2 * count == sides ? count : 0;
}

static Faces *append_block(const Polytope *head, const Hull *hull, Bytes *blocks) {
    HullEdge list[MAX_SMALL_EDGES];
    size_t edges = list_edges(hull, list) * sizeof *list;
    size_t points = hull->point_count * sizeof(Vec), starts = (hull->face_count + 1) * sizeof(uint32_t);
    size_t corners = hull->starts[hull->face_count] * sizeof(uint32_t);
    size_t planes = plane_group_count(hull->face_count) * sizeof(PlaneGroup);
    uint32_t bytes =
        (uint32_t)(sizeof(Polytope) + points + sizeof(Faces) + planes + starts + corners + edges + 15) & ~15u;
    Polytope *polytope = memset(ARRAY_EXTEND(*blocks, bytes), 0, bytes);
    *polytope = *head;
    polytope->count = hull->point_count;
    polytope->bytes = bytes;
    memcpy(polytope + 1, hull->points, points);
    Faces *faces = (Faces *)polytope_faces(polytope);
    faces->count = hull->face_count;
    faces->reach = reach_of(hull->points, hull->point_count);
    faces->thickness = head->thickness;
    faces->pose.position = head->centre;
    for (uint32_t i = 0; i < hull->face_count; i++) plane_put(faces->planes, i, hull->planes[i]);
    memcpy((uint32_t *)face_starts(faces), hull->starts, starts);
    memcpy((uint32_t *)face_corners(faces), hull->corners, corners);
    memcpy((HullEdge *)face_edges(faces), list, edges);
    faces->edge_count = (uint16_t)(edges / sizeof *list);
    return faces;
}

// The distance from the centre to the nearest face, which is between a quarter and a half of the least width.
static float thickness_of(const HullMesh *mesh, Vec centre) {
    float thickness = FAR;
    for (uint32_t i = 0; i < mesh->triangles.count; i++) {
        if (mesh->triangles.items[i].gone) continue;
        Vec corner = hull_mesh_point(mesh, mesh->triangles.items[i].corners[0]);
        thickness = least(thickness, dot(fine_round(fine_unit(hull_mesh_normal(mesh, i))), corner - centre));
    }
    return thickness;
}

bool polytope_build(const Vec *points, uint32_t count, Bytes *blocks) {
    const HullMesh *mesh = hull_wrap(points, count);
    float rounding = ROUNDING * reach_of(points, count);
    Polytope head = {0};
    if (mesh) {
        weigh(mesh, &head);
        head.thickness = thickness_of(mesh, head.centre);
    }
    bool solid = head.thickness > 2 * rounding;
    if (solid) {
        Hull hull = hull_merge(2 * rounding);
        append_block(&head, &hull, blocks);
    }
    hull_release();
    return solid;
}

void polytope_build_box(Pose pose, Vec half, Bytes *blocks) {
    // Point i is on the high side of each axis whose bit is set. The faces are -x, +x, -y, +y, -z, +z.
    static const uint32_t starts[] = {0, 4, 8, 12, 16, 20, 24};
    static const uint32_t corners[] = {0, 4, 6, 2, 1, 3, 7, 5, 0, 1, 5, 4, 2, 6, 7, 3, 0, 2, 3, 1, 4, 5, 7, 6};
    Vec points[BOX_POINTS], squares = half * half / 3;
    Plane planes[BOX_FACES];
    for (int i = 0; i < BOX_POINTS; i++)
        points[i] = pose_apply(pose, half * (Vec){i & 1 ? 1 : -1, i & 2 ? 1 : -1, i & 4 ? 1 : -1, 0});
    for (int i = 0; i < BOX_FACES; i++) {
        Vec normal = rotate(pose.rot, vec_axis(i / 2, i % 2 ? 1 : -1));
        planes[i] = (Plane){normal, dot(normal, pose.position) + half[i / 2]};
    }
    Polytope head = {.centre = pose.position, .measure = 8 * half[X] * half[Y] * half[Z]};
    head.thickness = -vec_largest(-half);
    EACH_AXIS (axis) head.inertia.column[axis][axis] = squares[(axis + 1) % DIM] + squares[(axis + 2) % DIM];
    head.inertia = inertia_rotate(pose.rot, head.inertia);
    Faces *faces = append_block(&head, &(Hull){points, planes, starts, corners, BOX_POINTS, BOX_FACES}, blocks);
    faces->is_box = true;
    faces->is_placed = !vec_is_zero(pose.position) || !rot_is_none(pose.rot);
    faces->pose = pose;
    faces->half = half;
}
