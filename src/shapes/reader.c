// Reads and checks the numbers of a recipe, which may hold anything at all.
#include "shapes/reader.h"

// A point may be given relative to another, and each may be at the limit.
#define MAX_OFFSET ((float)(2 * CAROM_MAX_COORDINATE))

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

bool read_kind(Reader *reader, CaromShapeKind kind) {
    bool found = reader->next < reader->end && *reader->next == (float)kind;
    reader->next += found;
    return found;
}
