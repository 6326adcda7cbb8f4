// Grows a convex mesh, in whole numbers.
#include "hull_mesh.h"

// Coordinates take 24 bits and a sign, so a normal takes 52, and half of one times an edge fits a double exactly.
enum { GRID_BITS = 24, HALF_NORMAL_BITS = 26 };

// No axis has a grid finer than for this share of the body's size, since rounding blurs its extent along each.
#define LEAST_EXTENT 1e-5f

uint32_t hull_mesh_snap(HullMesh *mesh, Fine point) {
    ARRAY_PUSH(mesh->points) =
        (HullPoint){{(int32_t)__builtin_rint(point.x / mesh->cell[X]), (int32_t)__builtin_rint(point.y / mesh->cell[Y]),
                     (int32_t)__builtin_rint(point.z / mesh->cell[Z])},
                    NONE,
                    NONE};
    return mesh->points.count - 1;
}

Vec hull_mesh_point(const HullMesh *mesh, uint32_t point) {
    const int32_t *cells = mesh->points.items[point].cells;
    return (Vec){(float)cells[X], (float)cells[Y], (float)cells[Z], 0} * mesh->cell;
}

Fine hull_mesh_normal(const HullMesh *mesh, uint32_t triangle) {
    const int64_t *normal = mesh->triangles.items[triangle].normal;
    Fine cell = fine_of(mesh->cell);
    return (Fine){(double)normal[X] * cell.y * cell.z, (double)normal[Y] * cell.z * cell.x,
                  (double)normal[Z] * cell.x * cell.y};
}

double hull_mesh_height(const HullMesh *mesh, uint32_t triangle, uint32_t point) {
    const HullTriangle *base = mesh->triangles.items + triangle;
    const int32_t *from = mesh->points.items[base->corners[0]].cells, *to = mesh->points.items[point].cells;
    int64_t high = 0, low = 0;
    EACH_AXIS (axis) {
        high += (base->normal[axis] >> HALF_NORMAL_BITS) * (to[axis] - from[axis]);
        low += (base->normal[axis] & ((1 << HALF_NORMAL_BITS) - 1)) * (to[axis] - from[axis]);
    }
    return (double)high * (1 << HALF_NORMAL_BITS) + (double)low;
}

// Its first edge is shared with `neighbour`.
static uint32_t add_triangle(HullMesh *mesh, uint32_t a, uint32_t b, uint32_t c, uint32_t neighbour) {
    if (!mesh->spare.count) {
        ARRAY_PUSH(mesh->spare) = mesh->triangles.count;
        ARRAY_EXTEND(mesh->triangles, 1);
    }
    uint32_t index = mesh->spare.items[--mesh->spare.count];
    HullTriangle *triangle = mesh->triangles.items + index;
    *triangle = (HullTriangle){{a, b, c}, {neighbour, neighbour, neighbour}, .link = NONE};
    const int32_t *p = mesh->points.items[a].cells, *q = mesh->points.items[b].cells, *r = mesh->points.items[c].cells;
    for (int axis = 0; axis < DIM; axis++) {
        int u = (axis + 1) % DIM, v = (axis + 2) % DIM;
        triangle->normal[axis] = (int64_t)(q[u] - p[u]) * (r[v] - p[v]) - (int64_t)(q[v] - p[v]) * (r[u] - p[u]);
    }
    ARRAY_PUSH(mesh->fresh) = index;
    return index;
}

static void lose(HullMesh *mesh, uint32_t triangle) {
    mesh->triangles.items[triangle].gone = true;
    ARRAY_PUSH(mesh->lost) = triangle;
}

void hull_mesh_grow(HullMesh *mesh, uint32_t triangle, uint32_t point) {
    ARRAY_EACH (lost, mesh->lost) ARRAY_PUSH(mesh->spare) = *lost;
    mesh->lost.count = mesh->fresh.count = 0;
    lose(mesh, triangle);
    // Floods the triangles that the point sees, and raises a new one on each edge of their horizon.
    for (uint32_t i = 0; i < mesh->lost.count; i++) {
        HullTriangle seen = mesh->triangles.items[mesh->lost.items[i]];
        for (int edge = 0; edge < 3; edge++) {
            uint32_t beyond = seen.neighbours[edge], from = seen.corners[edge], to = seen.corners[(edge + 1) % 3];
            if (mesh->triangles.items[beyond].gone) continue;
            if (hull_mesh_height(mesh, beyond, point) > 0) {
                lose(mesh, beyond);
                continue;
            }
            uint32_t fresh = mesh->points.items[from].fan = add_triangle(mesh, from, to, point, beyond);
            HullTriangle *kept = mesh->triangles.items + beyond;
            kept->neighbours[kept->corners[0] == to ? 0 : kept->corners[1] == to ? 1 : 2] = fresh;
        }
    }
    ARRAY_EACH (fresh, mesh->fresh) {
        HullTriangle *side = mesh->triangles.items + *fresh;
        side->neighbours[1] = mesh->points.items[side->corners[1]].fan;
        mesh->triangles.items[side->neighbours[1]].neighbours[2] = *fresh;
    }
}

static float cell_for(float extent) {
    uint32_t bits = (float_bits(most(extent, 1e-25f)) & 0x7f800000u) - ((GRID_BITS - 1u) << 23);
    float cell;
    memcpy(&cell, &bits, sizeof cell);
    return cell;
}

// Lays the grid, and snaps the two ends of the body along the axis on which it is longest. False for a body whose
// place has overflowed, as masses and speeds near their limits can make it.
static bool start_line(HullMesh *mesh, Extreme *extreme, const void *body) {
    Fine ends[DIM][2];
    Vec extent = ZERO_VEC, width = ZERO_VEC;
    int longest = X;
    for (int axis = 0; axis < DIM; axis++) {
        for (int side = 0; side < 2; side++) ends[axis][side] = extreme(body, vec_axis(axis, side ? 1 : -1));
        float low = fine_round(ends[axis][0])[axis], high = fine_round(ends[axis][1])[axis];
        extent[axis] = most(-low, high);
        width[axis] = high - low;
        if (width[axis] > width[longest]) longest = axis;
    }
    if (dot(width, ZERO_VEC) != 0) return false;
    for (int axis = 0; axis < DIM; axis++)
        mesh->cell[axis] = cell_for(most(extent[axis], LEAST_EXTENT * vec_largest(extent)));
    for (int side = 0; side < 2; side++) hull_mesh_snap(mesh, ends[longest][side]);
    return true;
}

// Snaps the extreme point that is farthest from the first, either way along any of these directions.
static uint32_t snap_farthest(HullMesh *mesh, Extreme *extreme, const void *body, const Vec *directions, int count) {
    Fine origin = fine_of(hull_mesh_point(mesh, 0)), best = origin;
    double farthest = 0;
    for (int i = 0; i < 2 * count; i++) {
        Vec direction = i % 2 ? -directions[i / 2] : directions[i / 2];
        Fine point = extreme(body, direction);
        double distance = fine_dot(fine_of(direction), fine_subtract(point, origin));
        if (distance <= farthest) continue;
        farthest = distance;
        best = point;
    }
    return hull_mesh_snap(mesh, best);
}

bool hull_mesh_start(HullMesh *mesh, Extreme *extreme, const void *body, Vec *across) {
    mesh->points.count = mesh->triangles.count = mesh->fresh.count = mesh->lost.count = mesh->spare.count = 0;
    *across = vec_axis(X, 1);
    if (!start_line(mesh, extreme, body)) return false;
    Vec line = unit_or(hull_mesh_point(mesh, 1) - hull_mesh_point(mesh, 0), vec_axis(X, 1)), side = perpendicular(line);
    snap_farthest(mesh, extreme, body, (Vec[]){side, cross(line, side)}, 2);
    // Two triangles back to back, one of which then makes way for the fourth point.
    add_triangle(mesh, 0, 1, 2, 1);
    add_triangle(mesh, 0, 2, 1, 0);
    *across = unit_or(fine_round(fine_unit(hull_mesh_normal(mesh, 0))), side);
    uint32_t apex = snap_farthest(mesh, extreme, body, across, 1);
    double height = hull_mesh_height(mesh, 0, apex);
    if (height == 0) return false;
    hull_mesh_grow(mesh, height < 0, apex);
    ARRAY_PUSH(mesh->fresh) = height > 0;
    return true;
}

void hull_mesh_free(HullMesh *mesh) {
    array_free(&mesh->points.raw);
    array_free(&mesh->triangles.raw);
    array_free(&mesh->fresh.raw);
    array_free(&mesh->lost.raw);
    array_free(&mesh->spare.raw);
}
