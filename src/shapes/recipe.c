// Reads the members that both dimensions have, and compounds of any.
#include "shapes/recipe.h"
#include "carom.h"
#include "shapes/members.h"

// A number from 0 up, or the one that is inherited.
static float read_own(Reader *reader, float high, float inherited) {
    float own = read_number(reader, -1, high);
    if (own < 0 && own != -1) reader->error.flaw = CAROM_FLAW_RECIPE;
    return own < 0 ? inherited : own;
}

static void read_material(Reader *reader, ShapeMember *member) {
    member->density = read_own(reader, (float)CAROM_MAX_MASS, member->density);
    member->friction = read_own(reader, (float)CAROM_MAX_FACTOR, member->friction);
    member->restitution = read_own(reader, 1, member->restitution);
    member->sensor = (int32_t)read_own(reader, 1, (float)member->sensor);
    member->tag = (uint32_t)read_own(reader, CAROM_MAX_LABEL, (float)member->tag);
}

static void read_compound(Reader *reader, Pose pose, uint32_t depth) {
    uint32_t count = read_count(reader, 1, depth <= CAROM_MAX_NESTING ? CAROM_MAX_PARTS : 0);
    ShapeMember whole = builder.member;
    for (uint32_t place = 0; place < count && !reader->error.flaw; place++) {
        Pose own = read_pose(reader);
        if (!depth) builder.member.place = place;
        if (read_kind(reader, CAROM_SHAPE_MATERIAL)) read_material(reader, &builder.member);
        read_members(reader, pose_compose(pose, own), depth + 1);
        builder.member = whole;
    }
}

void read_members(Reader *reader, Pose pose, uint32_t depth) {
    if (reader->error.flaw) return;
    reader->error.offset = (uint32_t)(reader->next - reader->start);
    uint32_t kind = read_count(reader, 0, UINT16_MAX);
    if (kind == CAROM_SHAPE_BALL || kind == CAROM_SHAPE_CAPSULE) {
        float radius = read_length(reader, 0, (float)CAROM_MAX_SIZE);
        Vec from = kind == CAROM_SHAPE_BALL ? ZERO_VEC : read_point(reader);
        builder_add_round(pose, from, kind == CAROM_SHAPE_BALL ? ZERO_VEC : read_point(reader), radius);
    } else if (kind == CAROM_SHAPE_BOX) {
        Vec half = ZERO_VEC;
        EACH_AXIS (axis) half[axis] = read_size(reader) / 2;
        if (!reader->error.flaw) builder_add_box(pose, half);
    } else if (kind == CAROM_SHAPE_COMPOUND) {
        read_compound(reader, pose, depth);
    } else {
        read_special_member(reader, kind, pose, depth);
    }
}
