// Lays a shape's pieces out in a block, with their summed mass and a tree of boxes over them.
#include "shapes/builder.h"
#include "base/sort.h"
#include "shapes/polytope.h"

enum { INERTIA_FLOATS = sizeof(Inertia) / sizeof(float) };

Builder builder;

uint32_t builder_append(uint32_t bytes) {
    uint32_t offset = builder.blocks->count - builder.start;
    bytes = (bytes + SHAPE_ALIGNMENT - 1) / SHAPE_ALIGNMENT * SHAPE_ALIGNMENT;
    memset(ARRAY_EXTEND(*builder.blocks, bytes), 0, bytes);
    return offset;
}

void builder_begin(Bytes *blocks, uint32_t kind) {
    builder.blocks = blocks;
    builder.start = blocks->count;
    builder.thickness = FAR;
    builder.pieces.count = builder.masses.count = 0;
    builder_append(sizeof(Shape));
    builder_shape()->kind = kind;
}

static void add_piece(Pose pose, uint32_t points, uint32_t count, float radius, Mass mass) {
    Piece *piece = ARRAY_EXTEND(builder.pieces, 1);
    *piece = (Piece){.pose = pose, .points = points, .count = count, .radius = radius};
    piece->posed = !vec_is_zero(pose.position) || !rot_is_none(pose.rot);
    piece->box = piece_box(builder_shape(), piece, pose);
    if (piece->posed) {
        mass.centre = pose_apply(pose, mass.centre);
        mass.inertia = inertia_rotate(pose.rot, mass.inertia);
    }
    ARRAY_PUSH(builder.masses) = mass;
}

// A shaft and two half balls. Each has a moment about every axis, and a further one about those across the shaft.
static Mass round_mass(Vec from, Vec to, float radius) {
    float span = length(to - from), squared = square(radius);
    float shaft = span * (DIM == 2 ? 2 * radius : (float)PI * squared);
    float ends = (float)PI * squared * (DIM == 2 ? 1 : radius * 4 / 3);
    float end_share = ends > 0 ? ends / (shaft + ends) : 0, shaft_share = 1 - end_share;
    float end_centre = radius * (float)(DIM == 2 ? 4 / (3 * PI) : 3.0 / 8);
    float every = squared * (DIM == 2 ? shaft_share / 3 + end_share / 2 : shaft_share / 2 + end_share * 2 / 5);
    float across =
        shaft_share * (square(span) / 12 - (DIM == 2 ? 0 : squared / 4)) + end_share * span * (span / 4 + end_centre);
    Inertia extra = inertia_scale(inertia_of_point(unit_or(to - from, ZERO_VEC)), across);
    return (Mass){(from + to) * 0.5f, inertia_add(inertia_uniform(every), extra), shaft + ends, span};
}

void builder_add_round(Pose pose, Vec from, Vec to, float radius) {
    uint32_t count = vec_is_zero(to - from) ? 1 : 2, points = builder_append(count * sizeof(Vec));
    Vec *ends = (Vec *)shape_at(builder_shape(), points);
    ends[0] = from;
    ends[count - 1] = to;
    add_piece(pose, points, count, radius, round_mass(from, to, radius));
    builder_note_thickness(radius);
}

static float add_built_polytope(Pose pose, uint32_t offset) {
    const Polytope *polytope = shape_at(builder_shape(), offset);
    add_piece(pose, offset + sizeof *polytope, polytope->count, 0,
              (Mass){polytope->centre, polytope->inertia, polytope->measure, 0});
    return polytope->thickness;
}

void builder_add_box(Pose pose, Vec half) {
    uint32_t offset = builder.blocks->count - builder.start;
    polytope_build_box(NO_POSE, half, builder.blocks);
    builder_note_thickness(add_built_polytope(pose, offset));
}

float builder_add_polytope(Pose pose, const Vec *points, uint32_t count) {
    uint32_t offset = builder.blocks->count - builder.start;
    return count > DIM && polytope_build(points, count, builder.blocks) ? add_built_polytope(pose, offset) : -1;
}

// Sums are in doubles, since there may be 100,000 terms.
static Mass total_mass(void) {
    if (builder.masses.count == 1) return builder.masses.items[0];
    double measure = 0, length = 0, centre[DIM] = {0}, inertia[INERTIA_FLOATS] = {0};
    ARRAY_EACH (mass, builder.masses) {
        measure += mass->measure;
        length += mass->length;
    }
    Mass total = {.measure = (float)measure};
    for (int pass = 0; pass < 2; pass++) { // The first finds the centre, and the second the inertia about it.
        ARRAY_EACH (mass, builder.masses) {
            double share = measure > 0  ? mass->measure / measure
                           : length > 0 ? mass->length / length
                                        : 1.0 / builder.masses.count;
            Vec arm = mass->centre - total.centre;
            Inertia moved = inertia_add(mass->inertia, inertia_of_point(arm));
            EACH_AXIS (axis) centre[axis] += share * arm[axis];
            for (int i = 0; pass && i < INERTIA_FLOATS; i++) inertia[i] += share * ((float *)&moved)[i];
        }
        EACH_AXIS (axis) total.centre[axis] = (float)centre[axis];
    }
    for (int i = 0; i < INERTIA_FLOATS; i++) ((float *)&total.inertia)[i] = (float)inertia[i];
    return total;
}

static float reach_from(const Shape *shape, Vec centre) {
    float reach = 0;
    ARRAY_EACH (piece, builder.pieces) {
        const Vec *points = shape_at(shape, piece->points);
        Vec local = pose_unapply(piece->pose, centre);
        float farthest = 0;
        for (uint32_t i = 0; i < piece->count; i++) farthest = most(farthest, length_squared(points[i] - local));
        reach = most(reach, root(farthest) + piece->radius);
    }
    return reach;
}

// Stores a run of pieces, halved along the axis on which they are most spread out, and gives their box.
static Box plant_run(Shape *shape, uint64_t *order, uint32_t first, uint32_t end) {
    const Piece *pieces = builder.pieces.items;
    if (end - first == 1) return (((Piece *)shape_pieces(shape))[first] = pieces[key_low(order[first])]).box;
    Box centres = EMPTY_BOX;
    for (uint32_t i = first; i < end; i++) centres = box_include(centres, box_centre(pieces[key_low(order[i])].box));
    Vec spread = box_half(centres);
    int widest = X;
    EACH_AXIS (axis)
        if (spread[axis] > spread[widest]) widest = axis;
    for (uint32_t i = first; i < end; i++)
        order[i] = key_of(float_order(box_centre(pieces[key_low(order[i])].box)[widest]), key_low(order[i]));
    sort_keys_by_high(order + first, end - first);
    uint32_t middle = run_middle(first, end);
    Box *tree = (Box *)shape_at(shape, shape->index), lower = plant_run(shape, order, first, middle);
    return tree[middle] = box_union(lower, plant_run(shape, order, middle, end));
}

void builder_finish(void) {
    static Keys order;
    uint32_t count = builder.pieces.count, pieces = builder_append(count * sizeof(Piece));
    bool tiled = shape_is_tilemap(builder_shape());
    uint32_t tree = count > 1 && !tiled ? builder_append(count * sizeof(Box)) : 0;
    Shape *shape = builder_shape();
    shape->pieces = pieces;
    shape->bytes = builder.blocks->count - builder.start;
    shape->thickness = count ? builder.thickness : 0;
    shape->part_count = tiled ? NONE : count;
    if (tiled) {
        if (count) memcpy((Piece *)shape_pieces(shape), builder.pieces.items, count * sizeof(Piece));
        return;
    }
    ARRAY_RESERVE(order, count);
    for (uint32_t i = 0; i < count; i++) order.items[i] = i;
    shape->index = tree;
    shape->box = plant_run(shape, order.items, 0, count);
    Mass mass = total_mass();
    shape->centre = mass.centre;
    shape->inertia = mass.inertia;
    shape->measure = mass.measure;
    shape->reach = reach_from(shape, mass.centre);
}
