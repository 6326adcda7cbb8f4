// The one kind of shape that only space has: the hull of a cloud of points.
#include "shapes/members.h"

void read_special_member(Reader *reader, uint32_t kind, Pose pose, uint32_t depth) {
    (void)depth;
    if (kind != CAROM_SHAPE_POLYTOPE) reader->error.flaw = CAROM_FLAW_RECIPE;
    const Points *points = read_points(reader);
    if (reader->error.flaw) return;
    float thickness = builder_add_polytope(pose, points->items, points->count);
    if (thickness < 0) reader->error.flaw = CAROM_FLAW_NO_AREA;
    builder_note_thickness(thickness);
}
