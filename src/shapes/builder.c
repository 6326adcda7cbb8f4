// Lays a shape's pieces out in a block, with their summed mass and a tree of boxes over them.
#include "shapes/builder.h"
#include "base/sort.h"
#include "shapes/polytope.h"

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
    builder.pieces.count = builder.masses.count = builder.members.count = 0;
    builder.member = NO_MEMBER;
    builder_append(sizeof(Shape));
    builder_shape()->kind = kind;
}

void builder_set_mass(uint32_t first, Pose pose, Mass mass) {
    if (!vec_is_zero(pose.position) || !rot_is_none(pose.rot)) {
        mass.centre = pose_apply(pose, mass.centre);
        mass.inertia = inertia_rotate(pose.rot, mass.inertia);
    }
    for (uint32_t i = first; i < builder.masses.count; i++) builder.masses.items[i] = mass_scale(mass, i == first);
}

static void add_piece(Pose pose, uint32_t points, uint32_t count, float radius, bool faced, Mass mass) {
    uint32_t known = builder.members.count;
    if (!known || !member_equals(builder.members.items + known - 1, &builder.member))
        ARRAY_PUSH(builder.members) = builder.member;
    Piece *piece = ARRAY_EXTEND(builder.pieces, 1);
    *piece = (Piece){.pose = pose, .points = points, .count = count, .radius = radius};
    piece->member = builder.members.count - 1;
    piece->faced = faced;
    piece->posed = !vec_is_zero(pose.position) || !rot_is_none(pose.rot);
    piece->box = piece_box(builder_shape(), piece, pose);
    ARRAY_EXTEND(builder.masses, 1);
    builder_set_mass(builder.pieces.count - 1, pose, mass);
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
    add_piece(pose, points, count, radius, false, round_mass(from, to, radius));
    builder_note_thickness(radius);
}

float builder_add_block(Pose pose, uint32_t offset) {
    const Polytope *polytope = shape_at(builder_shape(), offset);
    add_piece(pose, offset + sizeof *polytope, polytope->count, 0, true,
              (Mass){polytope->centre, polytope->inertia, polytope->measure, 0});
    return polytope->thickness;
}

void builder_add_box(Pose pose, Vec half) {
    uint32_t offset = builder.blocks->count - builder.start;
    polytope_build_box(NO_POSE, half, builder.blocks);
    builder_note_thickness(builder_add_block(pose, offset));
}

float builder_add_polytope(Pose pose, const Vec *points, uint32_t count) {
    uint32_t offset = builder.blocks->count - builder.start;
    return count > DIM && polytope_build(points, count, builder.blocks) ? builder_add_block(pose, offset) : -1;
}

// The sum over the pieces that have a density of their own, or over the rest. It may take only those that are solid
// on a body that is a `sensor`, or is not.
static Mass mass_of_pieces(bool dense, bool solids, bool sensor) {
    static ARRAY(Mass) chosen;
    chosen.count = 0;
    for (uint32_t i = 0; i < builder.pieces.count; i++) {
        const ShapeMember *member = &builder.members.items[builder.pieces.items[i].member];
        float density = member->density;
        if (solids && member_senses(member, sensor)) continue;
        if (dense == (density >= 0)) ARRAY_PUSH(chosen) = mass_scale(builder.masses.items[i], dense ? density : 1);
    }
    return mass_sum(chosen.items, chosen.count);
}

// Gives the mass at a density of 1.
static Mass add_members(void) {
    Mass plain = mass_of_pieces(false, false, false), dense = mass_of_pieces(true, false, false);
    if (builder_shape()->kind != CAROM_SHAPE_COMPOUND) return plain;
    uint32_t count = builder.members.count, offset = builder_append(sizeof(MemberList) + count * sizeof(ShapeMember));
    Shape *shape = builder_shape();
    MemberList *members = (MemberList *)shape_at(shape, shape->members = offset);
    memcpy(members->items, builder.members.items, count * sizeof(ShapeMember));
    members->count = count;
    for (int i = 0; i < 4; i++) {
        bool sensor = i / 2, solids = false;
        ARRAY_EACH (member, builder.members) solids |= !member_senses(member, sensor);
        Mass mass = mass_of_pieces(i % 2, solids, sensor);
        // Without its padding, so that a block's bytes are the same on every run.
        memcpy(&members->masses[sensor][i % 2], &mass, offsetof(Mass, length) + sizeof mass.length);
    }
    ARRAY_EACH (member, builder.members) shape->own |= member_own(member);
    return shape->own & OWN_DENSITY ? mass_sum((Mass[]){plain, dense}, 2) : plain;
}

static float reach_from(const Shape *shape, Vec centre) {
    float reach = 0;
    ARRAY_EACH (piece, builder.pieces) {
        Part part = piece_part(shape, piece, piece->pose);
        Vec local = pose_unapply(piece->pose, centre);
        float farthest = 0;
        for (uint32_t i = 0; i < piece->count; i++) {
            Vec offset = part.points[i] - local;
            float rim = part_rim(&part, i), across = rim > 0 ? length(offset - vec_axis(Y, offset[Y])) : 0;
            farthest = most(farthest, length_squared(offset) + rim * (rim + 2 * across));
        }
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
    sort_keys_by_high(order + first, end - first, host_worker());
    uint32_t middle = run_middle(first, end);
    Box *tree = (Box *)shape_at(shape, shape->index), lower = plant_run(shape, order, first, middle);
    return tree[middle] = box_union(lower, plant_run(shape, order, middle, end));
}

void builder_finish(void) {
    static Keys order;
    Mass mass = add_members();
    uint32_t count = builder.pieces.count, pieces = builder_append(count * sizeof(Piece));
    uint32_t tree = count > 1 ? builder_append(count * sizeof(Box)) : 0;
    Shape *shape = builder_shape();
    shape->pieces = pieces;
    shape->bytes = builder.blocks->count - builder.start;
    shape->thickness = builder.thickness;
    shape->part_count = count;
    ARRAY_RESERVE(order, count);
    for (uint32_t i = 0; i < count; i++) order.items[i] = i;
    shape->index = tree;
    shape->box = plant_run(shape, order.items, 0, count);
    shape->centre = mass.centre;
    shape->inertia = mass.inertia;
    shape->measure = mass.measure;
    shape->reach = reach_from(shape, mass.centre);
}

void builder_finish_indexed(uint32_t cell_bytes) {
    uint32_t count = builder.pieces.count, pieces = builder_append(count * sizeof(Piece));
    uint32_t cells = builder_append(cell_bytes);
    Shape *shape = builder_shape();
    shape->pieces = pieces;
    shape->cells = cell_bytes ? cells : 0;
    shape->bytes = builder.blocks->count - builder.start;
    shape->thickness = count ? builder.thickness : 0;
    shape->part_count = NONE;
    if (count) memcpy((Piece *)shape_pieces(shape), builder.pieces.items, count * sizeof(Piece));
}
