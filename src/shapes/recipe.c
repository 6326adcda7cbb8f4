// Reads and checks a recipe, which may hold anything at all.
#include "shapes/recipe.h"
#include "carom.h"
#include "shapes/members.h"

// A point may be given relative to another, and each may be at the limit.
#define MAX_OFFSET ((float)(2 * CAROM_MAX_COORDINATE))

static CaromShapeError last_error;

const CaromShapeError *carom_shape_error(void) { return &last_error; }

float read_number(Reader *reader, float low, float high) {
    if (reader->error.flaw) return 0;
    if (reader->next < reader->end && *reader->next >= low && *reader->next <= high) return *reader->next++;
    reader->error.flaw = CAROM_FLAW_RECIPE;
    return 0;
}

float read_length(Reader *reader, float low, float high) {
    float length = read_number(reader, -FAR, FAR) * reader->scale;
    if (reader->error.flaw || (length >= low && length <= high)) return length;
    reader->error.flaw = CAROM_FLAW_RECIPE;
    return 0;
}

float read_size(Reader *reader) { return read_length(reader, (float)CAROM_MIN_SIZE, (float)CAROM_MAX_SIZE); }

uint32_t read_count(Reader *reader, uint32_t low, uint32_t high) {
    float number = read_number(reader, (float)low, (float)high);
    if (number == (float)(uint32_t)number) return (uint32_t)number;
    reader->error.flaw = CAROM_FLAW_RECIPE;
    return 0;
}

bool read_has(Reader *reader, uint32_t floats) {
    if (!reader->error.flaw && (size_t)(reader->end - reader->next) < floats) reader->error.flaw = CAROM_FLAW_RECIPE;
    return !reader->error.flaw;
}

Vec read_point(Reader *reader) {
    Vec point = ZERO_VEC;
    EACH_AXIS (axis) point[axis] = read_length(reader, -MAX_OFFSET, MAX_OFFSET);
    return point;
}

Pose read_pose(Reader *reader) {
    Vec position = read_point(reader);
    float turn[TURN_FLOATS];
    for (int i = 0; i < TURN_FLOATS; i++) turn[i] = read_number(reader, -MAX_OFFSET, MAX_OFFSET);
    return (Pose){position, rot_load(turn)};
}

Points *read_points(Reader *reader) {
    static Points points;
    points.count = 0;
    for (uint32_t left = read_count(reader, 0, CAROM_MAX_POINTS); left && !reader->error.flaw; left--) {
        Vec point = read_point(reader);
        ARRAY_PUSH(points) = point;
    }
    return &points;
}

// Whether the next recipe is of this kind, and if so, reads the kind.
static bool read_kind(Reader *reader, CaromShapeKind kind) {
    bool found = reader->next < reader->end && *reader->next == (float)kind;
    reader->next += found;
    return found;
}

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

bool shape_build(const float *recipe, uint32_t floats, Bytes *blocks) {
    Reader reader = {recipe, recipe, floats ? recipe + floats : recipe, 1, {0}};
    if (read_kind(&reader, CAROM_SHAPE_SCALED)) reader.scale = read_number(&reader, FLT_MIN, FAR);
    const float *first = reader.next;
    builder_begin(blocks, read_count(&reader, 0, UINT16_MAX));
    reader.next = first;
    read_members(&reader, NO_POSE, 0);
    if (reader.error.flaw) {
        last_error = reader.error;
        blocks->count = builder.start;
        return false;
    }
    if (!builder_shape()->bytes) builder_finish();
    return true;
}
