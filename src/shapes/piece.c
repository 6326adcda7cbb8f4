// Reads the pieces of a shape, and finds them in its tree.
#include "shapes/piece.h"

Pose pose_compose(Pose outer, Pose inner) {
    return (Pose){pose_apply(outer, inner.position), rot_compose(outer.rot, inner.rot)};
}

static Part placed_piece(const Shape *shape, Pose pose, uint32_t id) {
    const Piece *piece = shape_pieces(shape) + id;
    return piece_part(shape, piece, piece->posed ? pose_compose(pose, piece->pose) : pose);
}

Box piece_box(const Shape *shape, const Piece *piece, Pose pose) {
    if (DIM == 2 && piece->ellipse[X] > 0) {
        Vec half = ZERO_VEC;
        EACH_AXIS (axis) half[axis] = length(unrotate(pose.rot, vec_axis(axis, 1)) * piece->ellipse);
        return box_around(pose.position, half);
    }
    Part part = piece_part(shape, piece, pose);
    return part_box(&part);
}

static Box pieces_box(const Shape *shape, Pose pose) {
    Box box = EMPTY_BOX;
    for (const Piece *piece = shape_pieces(shape), *end = piece + shape->part_count; piece < end; piece++)
        box = box_union(box, piece_box(shape, piece, piece->posed ? pose_compose(pose, piece->pose) : pose));
    return box;
}

static float run_rank(const Shape *shape, const Probe *probe, uint32_t first, uint32_t end) {
    const Box *tree = shape_at(shape, shape->index);
    return probe_rank(probe, end - first > 1 ? tree[run_middle(first, end)] : shape_pieces(shape)[first].box);
}

static void probe_run(const Shape *shape, Probe *probe, uint32_t first, uint32_t end) {
    if (end - first == 1) {
        probe->visit(probe, first);
        return;
    }
    uint32_t cuts[] = {first, run_middle(first, end), end};
    float ranks[] = {run_rank(shape, probe, first, cuts[1]), run_rank(shape, probe, cuts[1], end)};
    for (uint32_t turn = 0, half = ranks[1] < ranks[0]; turn < 2; turn++, half ^= 1)
        if (ranks[half] <= probe->limit) probe_run(shape, probe, cuts[half], cuts[half + 1]);
}

// The same where the order does not count.
static void visit_overlaps(const Shape *shape, Probe *probe, uint32_t first, uint32_t end) {
    const Box *tree = shape_at(shape, shape->index);
    for (uint32_t middle; end - first > 1; first = middle) {
        if (probe->limit < 0 || !box_overlaps(tree[middle = run_middle(first, end)], probe->box)) return;
        visit_overlaps(shape, probe, first, middle);
    }
    if (probe->limit >= 0 && box_overlaps(shape_pieces(shape)[first].box, probe->box)) probe->visit(probe, first);
}

static void probe_pieces(const Shape *shape, Probe *probe) {
    if (probe_is_plain(probe))
        visit_overlaps(shape, probe, 0, shape->part_count);
    else if (shape->part_count > 1 || probe_rank(probe, shape->box) <= probe->limit)
        probe_run(shape, probe, 0, shape->part_count);
}

const ShapeKind PIECES_KIND = {probe_pieces, placed_piece, .box = pieces_box};
