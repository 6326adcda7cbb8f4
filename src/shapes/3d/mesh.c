// Finds the triangles of a mesh that lie in a region.
#include "mesh.h"
#include "triangle.h"

typedef struct MeshSearch {
    WideProbe wide;
    const Shape *shape;
    Probe *probe;
    bool plain;
} MeshSearch;

static void corners_of(const Shape *shape, uint32_t id, Vec corners[3]) { mesh_corners(shape, id, corners); }

static void probe_leaf(const MeshSearch *search, uint32_t first, uint32_t count) {
    Box boxes[LANES];
    EACH_LANE (lane) {
        Vec corners[3];
        mesh_corners(search->shape, first + least_count(lane, count - 1), corners);
        boxes[lane] = box_of_corners(corners);
    }
    WideBox four = wide_box_of(boxes);
    Probe *probe = search->probe;
    uint32_t near = search->plain ? wide_box_overlaps(&search->wide.box, &four)
                                  : wide_bits(wide_probe_ranks(&search->wide, &four) <= probe->limit);
    for (uint32_t bits = near & ((1u << count) - 1); bits && probe->limit >= 0; bits &= bits - 1)
        probe->visit(probe, first + (uint32_t)__builtin_ctz(bits));
}

static void probe_node(const MeshSearch *search, const MeshNode *node) {
    Wide ranks = wide_probe_ranks(&search->wide, &node->boxes);
    for (uint32_t bits = 15; (bits &= wide_bits(ranks <= search->probe->limit));) {
        uint32_t child = node->children[take_soonest_lane(ranks, &bits)];
        if (child % 8)
            probe_leaf(search, child / 8, child % 8);
        else if (child)
            probe_node(search, mesh_nodes(search->shape) + child / 8);
    }
}

// The same where the order does not count.
static void visit_overlaps(const MeshSearch *search, const MeshNode *node) {
    for (uint32_t bits = wide_box_overlaps(&search->wide.box, &node->boxes); bits && search->probe->limit >= 0;
         bits &= bits - 1) {
        uint32_t child = node->children[__builtin_ctz(bits)];
        if (child % 8)
            probe_leaf(search, child / 8, child % 8);
        else if (child)
            visit_overlaps(search, mesh_nodes(search->shape) + child / 8);
    }
}

static void probe_mesh(const Shape *shape, Probe *probe) {
    MeshSearch search = {wide_probe_of(probe), shape, probe, probe_is_plain(probe)};
    (search.plain ? visit_overlaps : probe_node)(&search, mesh_nodes(shape));
}

static void locate_triangle(const Shape *shape, uint32_t id, int32_t *column, int32_t *row) {
    *column = (int32_t)mesh_triangles(shape)[id].number;
    *row = -1;
}

static bool mesh_hides(const Shape *shape, uint32_t id, Vec normal) {
    Vec corners[3];
    corners_of(shape, id, corners);
    return drops_hide(&mesh_triangles(shape)[id].drops, corners, normal);
}

static bool mesh_is_gentle(const Shape *shape, uint32_t id, bool back) {
    return drops_are_gentle(&mesh_triangles(shape)[id].drops, back);
}

static Part mesh_part(const Shape *shape, Pose pose, uint32_t id) {
    Vec corners[3];
    corners_of(shape, id, corners);
    return triangle_part(pose, corners[0], corners[1], corners[2]);
}

const ShapeKind MESH_KIND = {probe_mesh, mesh_part, NULL, locate_triangle, mesh_hides, corners_of, mesh_is_gentle};
