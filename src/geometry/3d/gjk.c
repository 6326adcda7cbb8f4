// Searches of the Minkowski difference b - a of two solids. Its point nearest to the origin gives their distance
// (Gilbert, Johnson and Keerthi, 1988), and from inside, its nearest face gives their depth (van den Bergen, 2001).
#include "gjk.h"
#include "hull_mesh.h"

// Each step of either search adds a new corner. Only two round solids, one near the other's centre, use them all.
enum { MAX_NEAREST_STEPS = 96, MAX_CORNERS = 384, MAX_TRIANGLES = 1024 };

// Below this share of the solids' size, doubles no longer give a direction as exact as a float.
#define LEAST_DISTANCE 1e-9

// Up to four points of the difference, each with the point of a that it came from.
typedef struct Simplex {
    Fine points[4];
    Vec on_a[4];
    uint32_t count;
} Simplex;

// The point of a simplex that is nearest to the origin, and its weights on the corners.
typedef struct SimplexPoint {
    Fine point;
    double squared, weights[4];
} SimplexPoint;

// In doubles, so that the points of one face stay in one plane.
static Fine fine_support(const Solid *solid, Vec direction) {
    Vec local = local_support(solid->part, frame_unrotate(&solid->frame, direction));
    Fine point = fine_of(solid->frame.origin);
    EACH_AXIS (axis) point = fine_add_scaled(point, fine_of(solid->frame.axes[axis]), local[axis]);
    return point;
}

static void try_edge(const Simplex *simplex, int i, int j, SimplexPoint *best) {
    Fine from = simplex->points[i], edge = fine_subtract(simplex->points[j], from);
    double share = -fine_dot(from, edge) / fine_dot(edge, edge);
    share = share > 0 ? share < 1 ? share : 1 : 0;
    Fine point = fine_add_scaled(from, edge, share);
    double squared = fine_dot(point, point);
    if (squared >= best->squared) return;
    *best = (SimplexPoint){point, squared, {0}};
    best->weights[i] = 1 - share;
    best->weights[j] = share;
}

// Corner k is the newest, so the edge from i to j has been tried already.
static void try_triangle(const Simplex *simplex, int i, int j, int k, SimplexPoint *best) {
    Fine apex = simplex->points[k];
    Fine u = fine_subtract(simplex->points[i], apex), v = fine_subtract(simplex->points[j], apex);
    Fine normal = fine_cross(u, v), across = fine_cross(normal, apex);
    double area = fine_dot(normal, normal), on_u = -fine_dot(across, v), on_v = fine_dot(across, u);
    if (!(on_u > 0 && on_v > 0 && on_u + on_v < area)) {
        try_edge(simplex, k, i, best);
        try_edge(simplex, k, j, best);
        return;
    }
    Fine point = fine_scale(normal, fine_dot(normal, apex) / area);
    double squared = fine_dot(point, point);
    if (squared >= best->squared) return;
    *best = (SimplexPoint){point, squared, {0}};
    best->weights[i] = on_u / area;
    best->weights[j] = on_v / area;
    best->weights[k] = (area - on_u - on_v) / area;
}

// False where the origin is inside.
static bool try_tetrahedron(const Simplex *simplex, SimplexPoint *best) {
    Fine apex = simplex->points[3];
    bool outside = false;
    for (int i = 0; i < 3; i++) {
        int j = (i + 1) % 3;
        Fine normal = fine_cross(fine_subtract(simplex->points[i], apex), fine_subtract(simplex->points[j], apex));
        if (fine_dot(normal, apex) * fine_dot(normal, fine_subtract(simplex->points[(i + 2) % 3], apex)) < 0) continue;
        outside = true;
        try_triangle(simplex, i, j, 3, best);
    }
    return outside;
}

// Drops the corners that have no weight, and gives the point of a that the weights make.
static Vec simplex_reduce(Simplex *simplex, const SimplexPoint *nearest) {
    uint32_t count = simplex->count;
    Vec first = ZERO_VEC, offset = ZERO_VEC;
    simplex->count = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (nearest->weights[i] <= 0) continue;
        if (!simplex->count) first = simplex->on_a[i];
        offset += (simplex->on_a[i] - first) * (float)nearest->weights[i];
        simplex->on_a[simplex->count] = simplex->on_a[i];
        simplex->points[simplex->count++] = simplex->points[i];
    }
    return first + offset;
}

bool solids_nearest(const Solid solids[2], Vec shift, Vec normal, Separation *nearest) {
    double least_distance = LEAST_DISTANCE * (part_reach(solids[0].part) + part_reach(solids[1].part));
    // A rim has no last corner to find, and its points are only as exact as floats.
    double close_enough =
        least_distance + FLT_EPSILON / 4 * (part_rim(solids[0].part, 0) + part_rim(solids[1].part, 0));
    double distance = DBL_MAX;
    Simplex simplex;
    simplex.count = 0;
    SimplexPoint best = {.squared = DBL_MAX};
    Vec on_a = ZERO_VEC;
    bool apart = true;
    for (int step = 0; step < MAX_NEAREST_STEPS && apart; step++) {
        Fine from = fine_support(solids, normal);
        Fine point = fine_add_scaled(fine_subtract(fine_support(solids + 1, -normal), from), fine_of(shift), 1);
        if (step && best.squared - fine_dot(best.point, point) <= close_enough * distance) break;
        simplex.on_a[simplex.count] = fine_round(from);
        simplex.points[simplex.count++] = point;
        double before = best.squared;
        if (simplex.count == 1)
            best = (SimplexPoint){point, fine_dot(point, point), {1}};
        else if (simplex.count == 2)
            try_edge(&simplex, 1, 0, &best);
        else if (simplex.count == 3)
            try_triangle(&simplex, 0, 1, 2, &best);
        else
            apart = try_tetrahedron(&simplex, &best);
        if (best.squared >= before) break;
        on_a = simplex_reduce(&simplex, &best);
        distance = __builtin_sqrt(best.squared);
        apart = distance > least_distance;
        if (apart) normal = fine_round(fine_scale(best.point, 1 / distance));
    }
    *nearest = (Separation){normal, on_a, on_a + fine_round(best.point), (float)distance};
    return apart;
}

// Of a - b, whose outward normals point from a to b.
static Fine difference_extreme(const void *body, Vec direction) {
    const Solid *solids = body;
    return fine_subtract(fine_support(solids, direction), fine_support(solids + 1, -direction));
}

// Gives the fresh triangles their signed distances from the origin, and finds the least of all.
static uint32_t nearest_triangle(HullMesh *mesh) {
    ARRAY_EACH (fresh, mesh->fresh) {
        HullTriangle *triangle = mesh->triangles.items + *fresh;
        Fine corner = fine_of(hull_mesh_point(mesh, triangle->corners[0]));
        triangle->distance = (float)fine_dot(fine_unit(hull_mesh_normal(mesh, *fresh)), corner);
    }
    uint32_t best = mesh->fresh.items[0];
    for (uint32_t i = 0; i < mesh->triangles.count; i++)
        if (!mesh->triangles.items[i].gone && mesh->triangles.items[i].distance < mesh->triangles.items[best].distance)
            best = i;
    return best;
}

#define FIXED(storage)                                                                                                 \
    { .items = (storage), .capacity = sizeof(storage) / sizeof *(storage) }

// The mesh need not start around the origin: a triangle that has it outside has a negative distance, and goes first.
Vec solids_way_out(const Solid solids[2], float leeway) {
    HullPoint points[MAX_CORNERS];
    HullTriangle triangles[MAX_TRIANGLES];
    uint32_t fresh[MAX_CORNERS], lost[MAX_TRIANGLES], spare[MAX_TRIANGLES];
    HullMesh mesh = {ZERO_VEC, FIXED(points), FIXED(triangles), FIXED(fresh), FIXED(lost), FIXED(spare)};
    Vec best;
    double least_depth = DBL_MAX;
    if (!hull_mesh_start(&mesh, difference_extreme, solids, &best)) return best;
    // A new corner makes at most one triangle for each old one, so the mesh never outgrows its storage.
    while (mesh.points.count < MAX_CORNERS && mesh.triangles.count + mesh.points.count <= MAX_TRIANGLES) {
        uint32_t triangle = nearest_triangle(&mesh);
        Fine exact = fine_unit(hull_mesh_normal(&mesh, triangle));
        Vec normal = fine_round(exact);
        Fine point = difference_extreme(solids, normal);
        double depth = fine_dot(exact, point);
        if (depth < least_depth) {
            least_depth = depth;
            best = normal;
        }
        float bound = mesh.triangles.items[triangle].distance;
        if (least_depth - bound <= most(dot(vec_absolute(normal), mesh.cell), leeway * bound)) break;
        uint32_t apex = hull_mesh_snap(&mesh, point);
        if (hull_mesh_height(&mesh, triangle, apex) <= 0) break;
        hull_mesh_grow(&mesh, triangle, apex);
    }
    return best;
}
