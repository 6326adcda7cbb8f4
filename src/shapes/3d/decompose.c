// Halves the solid by planes, until the hull of each piece is close to it. A piece is the triangles that lie in its
// cell. They are cut exactly, so the hulls cover the solid, and its flat faces stay where they are.
#include "decompose.h"
#include "dents.h"
#include "hull.h"
#include "mesh.h"
#include "triangle.h"

// As shares of the longest side. The first is half of what is promised, since a dent may lie between two samples.
#define DEPTH 0.015f
#define BLUR 1e-5f
// A mesh is open if more than this share of its area faces one way.
#define OPEN 0.02

enum {
    MAX_PLANES = 32,
    // With more, the pieces that are left are taken as they are.
    MAX_PIECES = 2048,
    RECENT_BITS = 10,
};

static ARRAY(Shard) shards; // those of each piece in hand, the innermost last
static ARRAY(Vec) points;

typedef struct Division {
    const Shape *mesh;
    Floats *recipe;
    float depth, blur;
    uint32_t pieces, plane_count;
    Plane planes[MAX_PLANES]; // the cell lies behind them all
} Division;

static void add_shard(Vec a, Vec b, Vec c, Vec normal) { ARRAY_PUSH(shards) = (Shard){{a, b, c}, normal}; }

static double volume_from(Vec apex, Vec a, Vec b, Vec c) { return dot(a - apex, cross(b - a, c - a)) / 6; }

static double volume_of(uint32_t first) {
    double volume = 0;
    for (const Shard *shard = shards.items + first; shard < shards.items + shards.count; shard++)
        volume += volume_from(shards.items[first].corners[0], shard->corners[0], shard->corners[1], shard->corners[2]);
    return volume;
}

// Appends what lies behind a plane. A fan from one point of the cut closes it, which serves to find the volume.
static void keep_behind(uint32_t first, uint32_t end, Plane plane, float blur) {
    Vec apex = ZERO_VEC;
    bool has_apex = false;
    for (uint32_t i = first; i < end; i++) {
        Shard shard = shards.items[i];
        float heights[3];
        for (int k = 0; k < 3; k++) {
            float height = dot(plane.normal, shard.corners[k]) - plane.offset;
            heights[k] = absolute(height) > blur ? height : 0;
        }
        if (heights[0] >= 0 && heights[1] >= 0 && heights[2] >= 0) continue;
        Vec kept[4];
        bool on_plane[4];
        int count = 0;
        for (int k = 0; k < 3; k++) {
            float from = heights[k], to = heights[next_corner(k)];
            Vec a = shard.corners[k], b = shard.corners[next_corner(k)];
            if (from <= 0) kept[count] = a, on_plane[count++] = from == 0;
            if (from * to < 0) kept[count] = a + (b - a) * (from / (from - to)), on_plane[count++] = true;
        }
        for (int k = 0; k < count; k++) {
            int next = (k + 1) % count;
            if (k > 1) add_shard(kept[0], kept[k - 1], kept[k], shard.normal);
            if (!on_plane[k] || !on_plane[next]) continue;
            if (!has_apex) apex = kept[k], has_apex = true;
            add_shard(apex, kept[next], kept[k], ZERO_VEC);
        }
    }
}

// Adds the point where three of the cell's planes meet, if it is a corner of the cell and lies in the solid.
static void add_corner(const Division *division, const Plane *const three[3]) {
    Vec point = ZERO_VEC;
    float volume = dot(three[0]->normal, cross(three[1]->normal, three[2]->normal));
    if (absolute(volume) < BLUR) return;
    for (int k = 0; k < 3; k++) { // Just within the cell, since a plane may lie along a face.
        Vec edge = cross(three[next_corner(k)]->normal, three[next_corner(next_corner(k))]->normal);
        point += edge * ((three[k]->offset - 2 * division->blur) / volume);
    }
    for (uint32_t i = 0; i < division->plane_count; i++)
        if (dot(division->planes[i].normal, point) > division->planes[i].offset) return;
    if (mesh_holds(division->mesh, point)) ARRAY_PUSH(points) = point;
}

static void gather_points(const Division *division, uint32_t first) {
    // A corner belongs to about six triangles, which mostly lie near each other in the list.
    uint32_t recent[1 << RECENT_BITS] = {0};
    points.count = 0;
    for (const Shard *shard = shards.items + first; shard < shards.items + shards.count; shard++) {
        for (int k = 0; k < 3 && !vec_is_zero(shard->normal); k++) {
            Vec point = shard->corners[k];
            uint32_t hash = 0;
            EACH_AXIS (axis) hash = (hash ^ float_bits(point[axis])) * 0x9e3779b1u;
            uint32_t *last = &recent[hash >> (32 - RECENT_BITS)];
            if (*last && vec_is_zero(points.items[*last - 1] - point)) continue;
            ARRAY_PUSH(points) = point;
            *last = points.count;
        }
    }
    const Plane *planes = division->planes;
    for (const Plane *a = planes; a < planes + division->plane_count; a++)
        for (const Plane *b = planes; b < a; b++)
            for (const Plane *c = planes; c < b; c++) add_corner(division, (const Plane *[]){a, b, c});
}

static void add_piece(Division *division, const HullMesh *mesh, uint32_t first) {
    double volume = 0;
    ARRAY_EACH (triangle, mesh->triangles) {
        Vec corners[3];
        for (int k = 0; k < 3 && !triangle->gone; k++) corners[k] = hull_mesh_point(mesh, triangle->corners[k]);
        if (!triangle->gone) volume += volume_from(*points.items, corners[0], corners[1], corners[2]);
    }
    float fullness = (float)(volume_of(first) / volume);
    if (!(fullness > BLUR)) return;
    Hull hull = hull_merge(division->blur);
    float *numbers = ARRAY_EXTEND(*division->recipe, 2 + 3 * hull.point_count);
    numbers[0] = least(fullness, 1); // Where shells overlap, the volume counts them twice.
    numbers[1] = (float)hull.point_count;
    for (size_t i = 0; i < hull.point_count; i++) vec_store(numbers + 2 + 3 * i, hull.points[i]);
    division->pieces++;
}

// The piece is the shards from `first` on.
static void divide(Division *division, uint32_t first) {
    uint32_t end = shards.count;
    gather_points(division, first);
    const HullMesh *hull = hull_wrap(points.items, points.count);
    if (!hull) return;
    Plane plane;
    if (division->plane_count == MAX_PLANES || division->pieces >= MAX_PIECES ||
        !dents_choose_plane(division->mesh, shards.items + first, end - first, hull, division->depth, &plane)) {
        add_piece(division, hull, first);
        return;
    }
    for (int side = 0; side < 2; side++, plane = (Plane){-plane.normal, -plane.offset}) {
        division->planes[division->plane_count++] = plane;
        keep_behind(first, end, plane, division->blur);
        divide(division, end);
        division->plane_count--;
        shards.count = end;
    }
}

// Takes the triangles, facing outward. Gives the volume over the area, which for a wall is half its width.
static float take_mesh(const Shape *mesh) {
    Fine facing = {0};
    double area = 0;
    shards.count = 0;
    for (uint32_t id = 0; id < shape_mesh(mesh)->count; id++) {
        Vec corners[3];
        mesh_corners(mesh, id, corners);
        Vec across = cross(corners[1] - corners[0], corners[2] - corners[0]) / 2;
        add_shard(corners[0], corners[1], corners[2],
                  triangle_normal(corners[1] - corners[0], corners[2] - corners[0]));
        facing = fine_add_scaled(facing, fine_of(across), 1);
        area += length(across);
    }
    double volume = volume_of(0);
    for (Shard *shard = shards.items; volume < 0 && shard < shards.items + shards.count; shard++)
        *shard = (Shard){{shard->corners[0], shard->corners[2], shard->corners[1]}, -shard->normal};
    return length(fine_round(facing)) > OPEN * area ? 0 : absolute((float)(volume / area));
}

bool decompose(const Shape *mesh, Floats *recipe) {
    float size = 2 * vec_largest(box_half(mesh->box)), thickness = take_mesh(mesh);
    Division division = {mesh, recipe, DEPTH * size, BLUR * size + ROUNDING * mesh->reach, 0, 0, {{ZERO_VEC, 0}}};
    uint32_t start = recipe->count;
    ARRAY_EXTEND(*recipe, 3);
    if (thickness > division.blur) divide(&division, 0);
    memcpy(recipe->items + start, (float[]){CAROM_SHAPE_SOLID, thickness, (float)division.pieces}, 3 * sizeof(float));
    array_free(&shards.raw);
    array_free(&points.raw);
    hull_release();
    return division.pieces;
}
