// Reads the numbers of a recipe.
#pragma once

#include "shapes/shape.h"

typedef ARRAY(Vec) Points;

// The unread rest of a recipe. A read that is past its end or out of range gives 0 and sets `error.flaw`.
typedef struct Reader {
    const float *start, *next, *end;
    float scale; // of every length
    CaromShapeError error;
} Reader;

float read_number(Reader *reader, float low, float high);
uint32_t read_count(Reader *reader, uint32_t low, uint32_t high);
// Whether there is no flaw, and this many floats are left. Too few are a flaw.
bool read_has(Reader *reader, uint32_t floats);
// The rest are scaled.
float read_length(Reader *reader, float low, float high);
float read_size(Reader *reader);
Vec read_point(Reader *reader);
Pose read_pose(Reader *reader);
// A count and that many points. They last until the next call.
Points *read_points(Reader *reader);
// Whether the next recipe is of this kind, and if so, reads the kind.
bool read_kind(Reader *reader, CaromShapeKind kind);
