// Finds the pairs of parts of two shapes that are near each other.
#include "shapes/shape_pair.h"
#include "geometry/planes.h"
#include "shapes/tiles.h"

// How far beyond a part a walk looks, as a multiple of the slack: past any padding.
#define WALK_MARGIN (PADDING + 2)

static Box own_box(const PlacedShape *placement) {
    return placement->shape ? placement->shape->box : box_around(ZERO_VEC, vec_all(placement->radius));
}

ShapePair shape_pair_of(const PlacedShape *a, const PlacedShape *b, Vec move) {
    ShapePair shapes = {.placements = {*a, *b}, .origin = a->pose.position};
    Vec offset = b->pose.position - a->pose.position;
    shapes.placements[A].pose.position = ZERO_VEC;
    shapes.placements[B].pose.position = offset;
    for (const PlacedShape *placement = shapes.placements; placement < shapes.placements + 2; placement++) {
        Vec extent = box_extent(own_box(placement));
        if (placement->shape && shape_is_tiled(placement->shape)) // Only the tiles out to the other shape matter.
            extent =
                vec_least(extent, box_extent(shape_tiles(placement->shape)->cover) + (length(offset) + length(move)));
        shapes.blur += rotate_extent(placement->pose.rot, extent) * ROUNDING;
    }
    shapes.slack = length(shapes.blur);
    return shapes;
}

// The shape with fewer parts is the outer one. Each of its parts that is near the other shape probes that one.
typedef struct Level {
    Probe probe;
    Walk *walk;
    const PlacedShape *placements;
    int side;
} Level;

static void probe_side(Level level, Box box) {
    const PlacedShape *placement = &level.placements[level.side];
    const Walk *walk = level.walk;
    level.probe.box = box_grow(box, WALK_MARGIN * walk->shapes->slack);
    level.probe.move = unrotate(placement->pose.rot, level.side == B ? walk->move : -walk->move);
    level.probe.limit = walk->limit;
    shape_probe(placement, &level.probe);
}

static Walk *take_part(const Level *level, uint32_t id) {
    Walk *walk = level->walk;
    walk->parts[level->side] = shape_part(&level->placements[level->side], walk->ids[level->side] = id);
    walk->shapes->tests++;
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
    part.pose = pose_relative(level->placements[!level->side].pose, part.pose);
    probe_side((Level){{.visit = visit_inner}, walk, level->placements, !level->side}, part_box(&part));
    probe->limit = walk->limit;
}

void shape_pair_walk(Walk *walk) {
    PlacedShape placements[] = {walk->shapes->placements[A], walk->shapes->placements[B]};
    placements[A].pose.position += walk->shift;
    int side = shape_part_count(placements[B].shape) < shape_part_count(placements[A].shape);
    Level outer = {{.visit = visit_outer}, walk, placements, side};
    if (shape_is_convex(placements + side))
        visit_outer(&outer.probe, 0);
    else
        probe_side(outer, box_place(pose_relative(placements[side].pose, placements[!side].pose),
                                    own_box(placements + !side)));
}

typedef struct NearestWalk {
    Walk walk;
    uint32_t modes;
    NearestParts nearest;
} NearestWalk;

static void keep_nearest(Walk *walk) {
    NearestWalk *search = (NearestWalk *)walk;
    Part parts[] = {walk->parts[A], walk->parts[B]};
    bool thin_a = part_is_thin(parts + A), thin_b = part_is_thin(parts + B);
    if (search->modes & NEAREST_PADDED && (thin_a || thin_b)) parts[thin_b].radius = PADDING * walk->shapes->slack;
    Separation separation = part_separation(parts + A, parts + B);
    if (absolute(separation.gap) <= shape_pair_tolerance(walk->shapes, separation.normal)) separation.gap = 0;
    search->nearest.touching += separation.gap == 0 && thin_a != thin_b;
    if (separation.gap >= search->nearest.separation.gap) return;
    search->nearest =
        (NearestParts){separation, {parts[A], parts[B]}, {walk->ids[A], walk->ids[B]}, search->nearest.touching};
    bool done = separation.gap < 0 && search->modes & NEAREST_ANY_OVERLAP;
    walk->limit = done ? -1 : clamp(separation.gap, 0, walk->limit);
}

NearestParts shape_pair_nearest(ShapePair *shapes, Vec shift, uint32_t modes) {
    NearestWalk search = {{shapes, keep_nearest, shift, .limit = modes & NEAREST_WITHIN_REACH ? 0 : FAR},
                          modes,
                          {.separation = {.normal = vec_axis(X, 1), .gap = FAR}}};
    shape_pair_walk(&search.walk);
    return search.nearest;
}
