// Whether two whole shapes overlap, and how far apart they are.
#include "geometry/manifold.h"
#include "shapes/penetration.h"

// Where a segment lies along a face, it is tried this share of the way in from each end of that stretch.
#define INSET (1.0f / 64)

// Depths that differ by less than this share differ by rounding.
#define SAME_DEPTH 2e-6f

typedef struct SeamWalk {
    Walk walk;
    bool found;
} SeamWalk;

// A thin part can be inside the other shape and yet only touch its parts, by lying on a seam.
static void look_for_seam(Walk *walk) {
    int thin = part_is_thin(walk->parts + B);
    const Part *part = walk->parts + thin;
    if (!part_is_thin(part) || part_is_thin(walk->parts + !thin)) return;
    ShapePair spot = *walk->shapes;
    Manifold manifold;
    if (!manifold_of_parts(walk->parts + !thin, part, spot.slack, &manifold)) return;
    spot.placements[B] = spot.placements[!thin];
    for (uint32_t i = 0; i < manifold.count; i++) {
        Vec at = manifold.points[i];
        if (manifold.gaps[i] > spot.slack) continue;
        if (manifold.count == 2 && manifold.gaps[1 - i] <= spot.slack) at += (manifold.points[1 - i] - at) * INSET;
        spot.placements[A] = point_shape(at);
        if (!shape_pair_is_buried(&spot)) continue;
        ((SeamWalk *)walk)->found = true;
        walk->limit = -1;
    }
}

static bool nearest_overlaps(ShapePair *shapes, const NearestParts *nearest) {
    if (nearest->separation.gap != 0 || nearest->touching < 2) return nearest->separation.gap < 0;
    SeamWalk search = {{.shapes = shapes, .visit = look_for_seam}, false};
    shape_pair_walk(&search.walk);
    return search.found;
}

bool shape_pair_overlaps(ShapePair *shapes) {
    NearestParts nearest = shape_pair_nearest(shapes, ZERO_VEC, NEAREST_WITHIN_REACH | NEAREST_ANY_OVERLAP);
    return nearest_overlaps(shapes, &nearest);
}

static Separation pair_separation(ShapePair *shapes) {
    NearestParts nearest = shape_pair_nearest(shapes, ZERO_VEC, NEAREST_ANY_OVERLAP);
    return nearest_overlaps(shapes, &nearest) ? shape_pair_penetration(shapes) : nearest.separation;
}

// Relative to a's position.
static Separation convex_separation(PlacedShape a, PlacedShape b) {
    b.pose.position -= a.pose.position;
    a.pose.position = ZERO_VEC;
    Part part_a = shape_part(&a, 0), part_b = shape_part(&b, 0);
    return part_separation(&part_a, &part_b);
}

bool shape_overlaps(const PlacedShape *a, const PlacedShape *b) {
    if (!a->shape && !b->shape) return balls_overlap(b->pose.position - a->pose.position, a->radius + b->radius);
    if (shape_is_convex(a) && shape_is_convex(b)) return convex_separation(*a, *b).gap < 0;
    ShapePair shapes = shape_pair_of(a, b, ZERO_VEC);
    return shape_pair_overlaps(&shapes);
}

static Separation one_way_round(const PlacedShape *a, const PlacedShape *b, bool convex) {
    Separation separation;
    if (convex) {
        separation = convex_separation(*a, *b);
    } else {
        ShapePair shapes = shape_pair_of(a, b, ZERO_VEC);
        separation = pair_separation(&shapes);
    }
    separation.on_a += a->pose.position;
    separation.on_b += a->pose.position;
    return separation;
}

Separation shape_separation(const PlacedShape *a, const PlacedShape *b) {
    bool convex = shape_is_convex(a) && shape_is_convex(b);
    Separation forward = one_way_round(a, b, convex);
    if (convex || forward.gap >= 0) return forward;
    // The search for a way out may find another from each side. Taking the shorter keeps the depth symmetric.
    Separation back = one_way_round(b, a, false);
    bool shorter = back.gap < 0 && back.gap > forward.gap * (1 - SAME_DEPTH);
    return shorter ? separation_reversed(back) : forward;
}
