// Samples are spread over the surface, and moved out from it by the depth that is allowed. One that is then in the open
// and still in the hull marks a dent. A plane is judged by how much surface it leaves in front of each dent, since in
// a convex piece there is none.
#include "dents.h"
#include "mesh.h"
#include "triangle.h"

enum {
    // Enough to stand for all the dents, and for all the surface, when planes are compared.
    DENTS = 32,
    WITNESSES = 128,
    // Samples lie about as far apart as the depth, but a small or a crumpled piece keeps within these.
    LEAST_SAMPLES = 4 * WITNESSES,
    MOST_SAMPLES = 1 << 15,
};

// A moved sample is in the open if no triangle is nearer than this share of the depth. Its own is at the whole of it.
#define CLEAR 0.9f

static Indices near;
static Floats weights; // the sum up to each shard
static ARRAY(Plane) faces;

typedef struct Survey {
    Vec witnesses[WITNESSES], places[DENTS], normals[DENTS];
    float heights[DENTS][WITNESSES]; // of each witness over each dent
    uint32_t dents;
    float least; // the cost of the best plane so far
    Plane best;
} Survey;

static void find_near(const Shape *mesh, Box box) {
    near.count = 0;
    shape_parts_in(&(PlacedShape){NO_POSE, mesh, 0}, box, &near);
}

// By the winding of the triangles that lie beyond it along z. Two that share an edge work out the same number for it.
bool mesh_holds(const Shape *mesh, Vec point) {
    find_near(mesh, (Box){point, {point[X], point[Y], mesh->box.high[Z], 0}});
    int winding = 0;
    ARRAY_EACH (id, near) {
        Vec corners[3];
        mesh_corners(mesh, *id, corners);
        int turns = 0;
        for (int i = 0; i < 3; i++) {
            Vec a = corners[i] - point, b = corners[next_corner(i)] - point;
            int rises = (b[Y] > 0) - (a[Y] > 0);
            turns += (float)rises * cross(a, b)[Z] > 0 ? rises : 0;
        }
        Vec normal = cross(corners[1] - corners[0], corners[2] - corners[0]);
        winding += (float)turns * dot(normal, corners[0] - point) > 0 ? turns : 0;
    }
    return winding;
}

static bool is_in_the_open(const Shape *mesh, Vec point, float clearance) {
    find_near(mesh, box_around(point, vec_all(clearance)));
    Part spot = ball_part((Pose){point, NO_ROT}, 0);
    ARRAY_EACH (id, near) {
        Part triangle = shape_part(&(PlacedShape){NO_POSE, mesh, 0}, *id);
        if (part_separation(&triangle, &spot).gap < clearance) return false;
    }
    return !mesh_holds(mesh, point);
}

static void list_faces(const HullMesh *hull) {
    faces.count = 0;
    for (uint32_t i = 0; i < hull->triangles.count; i++) {
        if (hull->triangles.items[i].gone) continue;
        Vec normal = fine_round(fine_unit(hull_mesh_normal(hull, i)));
        Vec corner = hull_mesh_point(hull, hull->triangles.items[i].corners[0]);
        ARRAY_PUSH(faces) = (Plane){normal, dot(normal, corner)};
    }
}

static bool is_in_hull(Vec point) {
    ARRAY_EACH (face, faces) {
        if (dot(face->normal, point) <= face->offset) continue;
        Plane parting = *face; // It is likely to part off later ones too, so it moves up.
        Plane *earlier = faces.items + (face - faces.items) / 2;
        *face = *earlier;
        *earlier = parting;
        return false;
    }
    return true;
}

// A shard weighs by its area, and by its length too, so that the rim of a thin plate is not passed over.
static float weigh_shards(const Shard *shards, uint32_t count, float depth) {
    double total = 0;
    ARRAY_RESIZE(weights, count);
    for (uint32_t i = 0; i < count; i++) {
        Vec u = shards[i].corners[1] - shards[i].corners[0], v = shards[i].corners[2] - shards[i].corners[0];
        if (!vec_is_zero(shards[i].normal)) total += length(cross(u, v)) / 2 + (length(u) + length(v)) * depth / 16;
        weights.items[i] = (float)total;
    }
    return (float)total;
}

// The nth of a sequence that is evenly spread however soon it ends (Roberts, 2018).
static const Shard *sample(const Shard *shards, uint32_t n, Vec *place) {
    static const uint32_t steps[] = {0xd1b54a33, 0xabc98389, 0x8cb92ba7};
    Vec shares = ZERO_VEC;
    EACH_AXIS (axis) shares[axis] = (float)((n + 1) * steps[axis] >> 8) * 0x1p-24f;
    float weight = shares[X] * weights.items[weights.count - 1];
    uint32_t low = 0;
    for (uint32_t high = weights.count - 1; low < high;) {
        uint32_t middle = (low + high) / 2;
        if (weights.items[middle] > weight)
            high = middle;
        else
            low = middle + 1;
    }
    if (shares[Y] + shares[Z] > 1) shares = 1 - shares;
    const Vec *corners = shards[low].corners;
    *place = corners[0] + (corners[1] - corners[0]) * shares[Y] + (corners[2] - corners[0]) * shares[Z];
    return shards + low;
}

// `point` is on the plane. The cost is multiplied by `handicap`.
static void try_plane(Survey *survey, Vec direction, Vec point, float handicap) {
    Vec normal = unit_or(direction, vec_axis(X, 1));
    float offset = dot(normal, point), sides[2][WITNESSES], counts[2] = {0}, cost = 0;
    for (int j = 0; j < WITNESSES; j++) {
        bool side = dot(normal, survey->witnesses[j]) > offset;
        sides[side][j] = 1, sides[!side][j] = 0, counts[side]++;
    }
    for (uint32_t i = 0; i < survey->dents; i++) {
        const float *with = sides[dot(normal, survey->places[i]) > offset];
        Wide highest = ZERO_WIDE;
        for (int j = 0; j < WITNESSES; j += LANES)
            highest = wide_most(highest, wide_load(survey->heights[i] + j) * wide_load(with + j));
        cost += wide_peak(highest)[0];
    }
    // Of two planes that gain alike, the one that halves the piece leaves less to do.
    cost = (cost + FLT_MIN) * handicap * (1 + square((counts[0] - counts[1]) / WITNESSES) / 4);
    if (cost < survey->least) survey->least = cost, survey->best = (Plane){normal, offset};
}

// `sink` is how far the survey's points lie under the surface, which puts a face behind its own plane.
static Plane best_plane(Survey *survey, float sink) {
    // A plane along a face or an axis leaves flat faces flat, so any other must be clearly better.
    const float slanted = 1.15f;
    Vec mean = ZERO_VEC;
    for (uint32_t i = 0; i < survey->dents; i++) {
        mean += survey->places[i] / (float)survey->dents;
        for (int j = 0; j < WITNESSES; j++)
            survey->heights[i][j] = dot(survey->normals[i], survey->witnesses[j] - survey->places[i]);
    }
    for (uint32_t i = 0; i < survey->dents; i++) {
        Vec place = survey->places[i], normal = survey->normals[i];
        uint32_t other = (i + 1) % survey->dents;
        try_plane(survey, normal, place + normal * sink, 1);
        try_plane(survey, normal - survey->normals[other], mean, slanted);
        try_plane(survey, place - survey->places[other], mean, slanted);
    }
    EACH_AXIS (axis) try_plane(survey, vec_axis(axis, 1), mean, 1);
    return survey->best;
}

// A hull may be too thin for any moved sample to lie in it, as where it reaches across to a speck. Its edges show that.
static bool find_bridge(const Shape *mesh, const HullMesh *hull, float depth, Plane *plane) {
    ARRAY_EACH (triangle, hull->triangles) {
        for (int k = 0; k < 3 && !triangle->gone; k++) {
            if (triangle->corners[k] > triangle->corners[next_corner(k)]) continue;
            Vec from = hull_mesh_point(hull, triangle->corners[k]);
            Vec edge = hull_mesh_point(hull, triangle->corners[next_corner(k)]) - from;
            uint32_t steps = (uint32_t)(length(edge) / (2 * depth) + 0.5f);
            for (uint32_t i = 1; i < steps; i++) {
                Vec point = from + edge * ((float)i / (float)steps), along = edge / length(edge);
                *plane = (Plane){along, dot(along, point)};
                if (is_in_the_open(mesh, point, depth / CLEAR)) return true;
            }
        }
    }
    return false;
}

bool dents_choose_plane(const Shape *mesh, const Shard *shards, uint32_t count, const HullMesh *hull, float depth,
                        Plane *plane) {
    static Survey survey;
    float weight = weigh_shards(shards, count, depth), sink = depth / 64;
    if (!(weight > 0)) return false;
    list_faces(hull);
    uint32_t samples = (uint32_t)clamp(weight / square(depth), LEAST_SAMPLES, MOST_SAMPLES);
    survey.dents = 0;
    survey.least = FAR;
    for (uint32_t n = 0; n < samples && (n < WITNESSES || survey.dents < DENTS); n++) {
        Vec place, normal = sample(shards, n, &place)->normal, sunk = place - normal * sink;
        if (n < WITNESSES) survey.witnesses[n] = sunk;
        Vec moved = place + normal * depth;
        if (survey.dents == DENTS || !is_in_hull(moved) || !is_in_the_open(mesh, moved, CLEAR * depth)) continue;
        survey.places[survey.dents] = sunk;
        survey.normals[survey.dents++] = normal;
    }
    if (!survey.dents) return find_bridge(mesh, hull, depth, plane);
    *plane = best_plane(&survey, sink);
    return true;
}
