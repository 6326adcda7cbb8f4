// Makes the pieces of a polygon. A convex one with round corners is one piece, a core with a radius. Any other is cut
// into convex pieces along chords of its arcs, since a whole disc in its corner could stick out of a thin arm.
#include "region.h"

// A chord across this angle lies at most 0.1% of the radius inside its arc.
#define CHORD_TURN 0.089f
// A core that is thinner than this share of the radius is a segment or a point.
#define THIN_CORE 4e-6f
// Where there are very many corners, their chords are longer, so as to add no more points than this.
enum { MAX_CHORDS = 2 * CAROM_MAX_POINTS };

static Loops loops;
static RoundedOutlines rounded;

const RoundedOutlines *region_outlines(void) { return &rounded; }

static const Partition *cut_loops(Reader *reader) {
    if (reader->error.flaw) return NULL;
    return outline_partition(loops.points.items, loops.ends.items, loops.ends.count, &reader->error);
}

static void add_parts(Reader *reader, Pose pose, const Partition *partition) {
    uint32_t before = builder.pieces.count, first = 0;
    float area = 0, thickness = 0;
    ARRAY_EACH (end, partition->parts.ends) {
        thickness = builder_add_polytope(pose, partition->parts.points.items + first, *end - first);
        if (thickness >= 0) area += builder.masses.items[builder.masses.count - 1].measure;
        first = *end;
    }
    if (builder.pieces.count == before) reader->error.flaw = CAROM_FLAW_NO_AREA;
    // Area over perimeter is half the width of a strip, however it winds.
    builder_note_thickness(partition->parts.ends.count == 1 ? thickness : area / partition->perimeter);
}

static Vec farthest_centre(Vec from) {
    Vec best = from;
    ARRAY_EACH (fillet, rounded.fillets)
        if (length_squared(fillet->centre - from) > length_squared(best - from)) best = fillet->centre;
    return best;
}

static void add_core(Pose pose) {
    float radius = rounded.fillets.items->radius, least_size = THIN_CORE * radius, width = 0, thickness = -1;
    Vec from = farthest_centre(rounded.fillets.items->centre), to = farthest_centre(from);
    loops.points.count = 0;
    ARRAY_EACH (fillet, rounded.fillets) {
        ARRAY_PUSH(loops.points) = fillet->centre;
        width = most(width, absolute(cross(unit_or(to - from, ZERO_VEC), fillet->centre - from)));
    }
    if (width > least_size) thickness = builder_add_polytope(pose, loops.points.items, loops.points.count);
    if (thickness < 0) {
        builder_add_round(pose, from, length(to - from) > least_size ? to : from, radius);
        return;
    }
    Piece *piece = &builder.pieces.items[builder.pieces.count - 1];
    piece->radius = radius;
    piece->box = box_grow(piece->box, radius);
    builder_note_thickness(thickness + radius);
}

static void add_chords(Reader *reader, Pose pose) {
    uint32_t most_chords = MAX_CHORDS / most_count(rounded.fillets.count, 1), at = 0;
    loops.points.count = loops.ends.count = 0;
    ARRAY_EACH (end, rounded.ends) {
        for (; at < *end; at++) {
            const Fillet *fillet = rounded.fillets.items + at;
            float turn = fillet_turn(fillet);
            uint32_t chords = fillet->radius > 0 ? least_count((uint32_t)(turn / CHORD_TURN) + 1, most_chords) : 0;
            for (uint32_t i = 0; i <= chords; i++) {
                Vec out =
                    i == chords ? fillet->to : rotate(rot_from_spin(turn * (float)i / (float)chords), fillet->from);
                ARRAY_PUSH(loops.points) = fillet->centre + out * fillet->radius;
            }
        }
        ARRAY_PUSH(loops.ends) = loops.points.count;
    }
    const Partition *partition = cut_loops(reader);
    if (partition)
        add_parts(reader, pose, partition);
    else
        reader->error = (CaromShapeError){.flaw = CAROM_FLAW_CORNER, .offset = reader->error.offset};
}

static void read_loops(Reader *reader, uint32_t count) {
    loops.points.count = loops.ends.count = 0;
    for (; count && !reader->error.flaw; count--) {
        const Points *points = read_points(reader);
        if (loops.points.count + points->count > CAROM_MAX_POINTS) reader->error.flaw = CAROM_FLAW_RECIPE;
        ARRAY_EACH (point, *points) ARRAY_PUSH(loops.points) = *point;
        ARRAY_PUSH(loops.ends) = loops.points.count;
    }
}

static void round_outlines(const Loops *outlines, float radius, bool convex) {
    uint32_t first = 0;
    rounded.fillets.count = rounded.ends.count = 0;
    ARRAY_EACH (end, outlines->ends) {
        const Vec *points = outlines->points.items + first;
        if (convex) corners_round_convex(points, *end, radius, &rounded.fillets);
        // A sliver may have no core at all.
        if (!convex || !rounded.fillets.count)
            corners_round_each(points, *end - first, convex ? 0 : radius, &rounded.fillets);
        ARRAY_PUSH(rounded.ends) = rounded.fillets.count;
        first = *end;
    }
}

void region_add(Reader *reader, Pose pose, bool is_region) {
    float radius = is_region ? read_length(reader, 0, FAR) : 0;
    read_loops(reader, is_region ? read_count(reader, 1, CAROM_MAX_POINTS) : 1);
    const Partition *partition = cut_loops(reader);
    if (!partition) return;
    bool convex = partition->parts.ends.count == 1 && partition->perimeter == 0;
    if (is_region) round_outlines(&partition->outlines, radius, convex && radius > 0);
    if (radius == 0 || (convex && rounded.fillets.items->radius == 0)) {
        add_parts(reader, pose, partition);
        return;
    }
    uint32_t first = builder.pieces.count;
    if (convex)
        add_core(pose);
    else
        add_chords(reader, pose);
    builder_set_mass(first, pose, fillets_weigh(rounded.fillets.items, rounded.ends.items, rounded.ends.count));
}
