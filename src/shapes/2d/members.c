// The kinds of shape that only the plane has: polygons, ellipses and chains.
#include "shapes/members.h"
#include "region.h"

// An ellipse is at most 1 - cos(pi / 48) of its longer half axis outside this polygon: 0.11% of the whole axis.
enum { ELLIPSE_CORNERS = 48 };

static void add_ellipse(Reader *reader, Pose pose) {
    Vec half = ZERO_VEC, corners[ELLIPSE_CORNERS], round = {1, 0};
    EACH_AXIS (axis) half[axis] = read_size(reader) / 2;
    if (reader->error.flaw) return;
    for (int i = 0; i < ELLIPSE_CORNERS / 4; i++) {
        if (i) round = rot_from_spin((float)(2 * PI / ELLIPSE_CORNERS) * (float)i).v;
        for (int at = i; at < ELLIPSE_CORNERS; at += ELLIPSE_CORNERS / 4, round = perpendicular(round))
            corners[at] = round * half;
    }
    if (builder_add_polytope(pose, corners, ELLIPSE_CORNERS) < 0) {
        // It is too thin to have sides, so a capsule is as close.
        float radius = least(half[X], half[Y]);
        builder_add_round(pose, radius - half, half - radius, radius);
    }
    Piece *piece = &builder.pieces.items[builder.pieces.count - 1];
    piece->ellipse = half;
    piece->box = piece_box(builder_shape(), piece, pose);
    builder_set_mass(builder.pieces.count - 1, pose,
                     (Mass){ZERO_VEC, length_squared(half) / 4, (float)PI * half[X] * half[Y], 0});
    builder_note_thickness(least(half[X], half[Y]));
}

static void add_chain(Reader *reader, Pose pose) {
    uint32_t loop = read_count(reader, 0, 1), before = builder.pieces.count;
    const Points *points = read_points(reader);
    if (reader->error.flaw) return;
    for (uint32_t i = 1; i < points->count + (loop && points->count > 2); i++) {
        Vec from = points->items[i - 1], to = points->items[i % points->count];
        if (!vec_is_zero(to - from)) builder_add_round(pose, from, to, 0);
    }
    if (builder.pieces.count == before) reader->error.flaw = CAROM_FLAW_NO_AREA;
}

void read_special_member(Reader *reader, uint32_t kind, Pose pose, uint32_t depth) {
    (void)depth; // Each of these may be a part of a compound.
    if (kind == CAROM_SHAPE_POLYTOPE || kind == CAROM_SHAPE_REGION)
        region_add(reader, pose, kind == CAROM_SHAPE_REGION);
    else if (kind == CAROM_SHAPE_ELLIPSE)
        add_ellipse(reader, pose);
    else if (kind == CAROM_SHAPE_CHAIN)
        add_chain(reader, pose);
    else
        reader->error.flaw = CAROM_FLAW_RECIPE;
}
