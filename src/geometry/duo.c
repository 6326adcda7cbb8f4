// Finds the pairs of parts of two figures that are near each other.
#include "geometry/duo.h"
#include "geometry/planes.h"

// How far beyond a part a walk looks, as a multiple of the slack: past any padding.
#define WALK_MARGIN (PADDING + 2)

static Box own_box(const Figure *figure) {
    return figure->shape ? figure->shape->box : box_around(ZERO_VEC, vec_all(figure->radius));
}

static Vec box_extent(Box box) { return vec_most(-box.low, box.high); }

Duo duo_of(const Figure *a, const Figure *b, Vec move) {
    Duo duo = {.figures = {*a, *b}, .origin = a->pose.position};
    Vec offset = b->pose.position - a->pose.position;
    duo.figures[A].pose.position = ZERO_VEC;
    duo.figures[B].pose.position = offset;
    for (const Figure *figure = duo.figures; figure < duo.figures + 2; figure++) {
        Vec extent = box_extent(own_box(figure));
        if (figure->shape && shape_is_tilemap(figure->shape)) // Only the tiles out to the other figure matter.
            extent = vec_least(extent, box_extent(shape_tiles(figure->shape)->cover) + (length(offset) + length(move)));
        duo.blur += rotate_extent(figure->pose.rot, extent) * ROUNDING;
    }
    duo.slack = length(duo.blur);
    return duo;
}

// The figure with fewer parts is the outer one. Each of its parts that is near the other figure probes that one.
typedef struct Level {
    Probe probe;
    Walk *walk;
    const Figure *figures;
    int side;
} Level;

static void probe_side(Level level, Box box) {
    const Figure *figure = &level.figures[level.side];
    const Walk *walk = level.walk;
    level.probe.box = box_grow(box, WALK_MARGIN * walk->duo->slack);
    level.probe.move = unrotate(figure->pose.rot, level.side == B ? walk->move : -walk->move);
    level.probe.limit = walk->limit;
    figure_probe(figure, &level.probe);
}

static Walk *take_part(const Level *level, uint32_t id) {
    Walk *walk = level->walk;
    walk->parts[level->side] = figure_part(&level->figures[level->side], walk->ids[level->side] = id);
    walk->duo->tests++;
    return walk;
}

static void visit_inner(Probe *probe, uint32_t id) {
    Walk *walk = take_part((Level *)probe, id);
    walk->visit(walk);
    probe->limit = walk->limit;
}

static void visit_outer(Probe *probe, uint32_t id) {
    const Level *level = (Level *)probe;
    Walk *walk = take_part(level, id);
    Part part = walk->parts[level->side];
    part.pose = pose_relative(level->figures[!level->side].pose, part.pose);
    probe_side((Level){{.visit = visit_inner}, walk, level->figures, !level->side}, part_box(&part));
    probe->limit = walk->limit;
}

static uint32_t part_count(const Figure *figure) { return figure->shape ? figure->shape->part_count : 1; }

void duo_walk(Walk *walk) {
    Figure figures[] = {walk->duo->figures[A], walk->duo->figures[B]};
    figures[A].pose.position += walk->shift;
    int side = part_count(figures + B) < part_count(figures + A);
    Level outer = {{.visit = visit_outer}, walk, figures, side};
    if (figure_is_convex(figures + side))
        visit_outer(&outer.probe, 0);
    else
        probe_side(outer, box_place(pose_relative(figures[side].pose, figures[!side].pose), own_box(figures + !side)));
}

typedef struct NearestWalk {
    Walk walk;
    uint32_t modes;
    Nearest nearest;
} NearestWalk;

static void keep_nearest(Walk *walk) {
    NearestWalk *search = (NearestWalk *)walk;
    Part parts[] = {walk->parts[A], walk->parts[B]};
    bool thin_a = part_is_thin(parts + A), thin_b = part_is_thin(parts + B);
    if (search->modes & NEAREST_PADDED && (thin_a || thin_b)) parts[thin_b].radius = PADDING * walk->duo->slack;
    Separation separation = part_separation(parts + A, parts + B);
    if (absolute(separation.gap) <= duo_tolerance(walk->duo, separation.normal)) separation.gap = 0;
    search->nearest.touching += separation.gap == 0 && thin_a != thin_b;
    if (separation.gap >= search->nearest.separation.gap) return;
    search->nearest =
        (Nearest){separation, {parts[A], parts[B]}, {walk->ids[A], walk->ids[B]}, search->nearest.touching};
    bool done = separation.gap < 0 && search->modes & NEAREST_ANY_OVERLAP;
    walk->limit = done ? -1 : clamp(separation.gap, 0, walk->limit);
}

Nearest duo_nearest(Duo *duo, Vec shift, uint32_t modes) {
    NearestWalk search = {{duo, keep_nearest, shift, .limit = modes & NEAREST_WITHIN_REACH ? 0 : FAR},
                          modes,
                          {.separation = {.normal = vec_axis(X, 1), .gap = FAR}}};
    duo_walk(&search.walk);
    return search.nearest;
}
