// The kinds of shape that only space has: hulls, solids, cylinders, cones, meshes and height fields.
#include "shapes/members.h"
#include "mesh_build.h"
#include "round.h"
#include "terrain.h"

static void add_hull(Reader *reader, Pose pose) {
    const Points *points = read_points(reader);
    if (reader->error.flaw) return;
    float thickness = builder_add_polytope(pose, points->items, points->count);
    if (thickness < 0) reader->error.flaw = CAROM_FLAW_NO_AREA;
    builder_note_thickness(thickness);
}

static void add_solid(Reader *reader, Pose pose) {
    uint32_t before = builder.pieces.count;
    builder_note_thickness(read_length(reader, 0, (float)CAROM_MAX_SIZE));
    for (uint32_t left = read_count(reader, 0, CAROM_MAX_PARTS); left && !reader->error.flaw; left--) {
        float fullness = read_number(reader, FLT_MIN, 1);
        const Points *points = read_points(reader);
        if (reader->error.flaw || builder_add_polytope(pose, points->items, points->count) < 0) continue;
        builder.masses.items[builder.masses.count - 1].measure *= fullness;
        builder.pieces.items[builder.pieces.count - 1].hollow = 1 - fullness;
    }
    if (!reader->error.flaw && builder.pieces.count == before) reader->error.flaw = CAROM_FLAW_NO_AREA;
}

static void add_round(Reader *reader, Pose pose, bool cone) {
    float radius = read_size(reader), height = read_size(reader);
    if (reader->error.flaw) return;
    uint32_t offset = builder.blocks->count - builder.start;
    round_build(radius, height, cone, builder.blocks);
    builder_note_thickness(builder_add_block(pose, offset));
}

void read_special_member(Reader *reader, uint32_t kind, Pose pose, uint32_t depth) {
    if (kind == CAROM_SHAPE_POLYTOPE)
        add_hull(reader, pose);
    else if (kind == CAROM_SHAPE_SOLID)
        add_solid(reader, pose);
    else if (kind == CAROM_SHAPE_CYLINDER || kind == CAROM_SHAPE_CONE)
        add_round(reader, pose, kind == CAROM_SHAPE_CONE);
    else if (kind == CAROM_SHAPE_MESH && !depth)
        mesh_read(reader);
    else if (kind == CAROM_SHAPE_HEIGHTFIELD && !depth)
        terrain_read(reader);
    else
        reader->error.flaw = CAROM_FLAW_RECIPE;
}
