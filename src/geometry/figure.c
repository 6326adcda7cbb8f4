// Whether two whole shapes overlap, and how far apart they are.
#include "geometry/duo.h"
#include "geometry/manifold.h"

// Where a segment lies along a face, it is tried this share of the way in from each end of that stretch.
#define INSET (1.0f / 64)

// Depths that differ by less than this share differ by rounding.
#define SAME_DEPTH 2e-6f

typedef struct SeamWalk {
    Walk walk;
    bool found;
} SeamWalk;

// A thin part can be inside the other figure and yet only touch its parts, by lying on a seam.
static void look_for_seam(Walk *walk) {
    int thin = part_is_thin(walk->parts + B);
    const Part *part = walk->parts + thin;
    if (!part_is_thin(part) || part_is_thin(walk->parts + !thin)) return;
    Duo spot = *walk->duo;
    Manifold manifold;
    if (!manifold_of_parts(walk->parts + !thin, part, spot.slack, &manifold)) return;
    spot.figures[B] = spot.figures[!thin];
    for (uint32_t i = 0; i < manifold.count; i++) {
        Vec at = manifold.points[i];
        if (manifold.gaps[i] > spot.slack) continue;
        if (manifold.count == 2 && manifold.gaps[1 - i] <= spot.slack) at += (manifold.points[1 - i] - at) * INSET;
        spot.figures[A] = point_figure(at);
        if (!duo_is_buried(&spot)) continue;
        ((SeamWalk *)walk)->found = true;
        walk->limit = -1;
    }
}

static bool nearest_overlaps(Duo *duo, const Nearest *nearest) {
    if (nearest->separation.gap != 0 || nearest->touching < 2) return nearest->separation.gap < 0;
    SeamWalk search = {{.duo = duo, .visit = look_for_seam}, false};
    duo_walk(&search.walk);
    return search.found;
}

bool duo_overlaps(Duo *duo) {
    Nearest nearest = duo_nearest(duo, ZERO_VEC, NEAREST_WITHIN_REACH | NEAREST_ANY_OVERLAP);
    return nearest_overlaps(duo, &nearest);
}

Separation duo_separation(Duo *duo) {
    Nearest nearest = duo_nearest(duo, ZERO_VEC, NEAREST_ANY_OVERLAP);
    return nearest_overlaps(duo, &nearest) ? duo_escape(duo) : nearest.separation;
}

// Relative to a's position.
static Separation convex_separation(Figure a, Figure b) {
    b.pose.position -= a.pose.position;
    a.pose.position = ZERO_VEC;
    Part part_a = figure_part(&a, 0), part_b = figure_part(&b, 0);
    return part_separation(&part_a, &part_b);
}

bool figure_overlaps(const Figure *a, const Figure *b) {
    if (!a->shape && !b->shape) return balls_overlap(b->pose.position - a->pose.position, a->radius + b->radius);
    if (figure_is_convex(a) && figure_is_convex(b)) return convex_separation(*a, *b).gap < 0;
    Duo duo = duo_of(a, b, ZERO_VEC);
    return duo_overlaps(&duo);
}

static Separation one_way_round(const Figure *a, const Figure *b, bool convex) {
    Separation separation;
    if (convex) {
        separation = convex_separation(*a, *b);
    } else {
        Duo duo = duo_of(a, b, ZERO_VEC);
        separation = duo_separation(&duo);
    }
    separation.on_a += a->pose.position;
    separation.on_b += a->pose.position;
    return separation;
}

Separation figure_separation(const Figure *a, const Figure *b) {
    bool convex = figure_is_convex(a) && figure_is_convex(b);
    Separation forward = one_way_round(a, b, convex);
    if (convex || forward.gap >= 0) return forward;
    // The search for a way out may find another from each side. Taking the shorter keeps the depth symmetric.
    Separation back = one_way_round(b, a, false);
    bool shorter = back.gap < 0 && back.gap > forward.gap * (1 - SAME_DEPTH);
    return shorter ? separation_reversed(back) : forward;
}
