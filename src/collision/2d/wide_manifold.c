// Separating axes and clipping, with one pair in each lane and no branch on the data.
#include "wide_manifold.h"
#include "geometry/core.h"
#include "wide_rotation.h"

// A lane with fewer points than the rest repeats its first, which makes faces of no length.
typedef struct WideOutline {
    WideVec points[WIDE_POINTS + 1], normals[WIDE_POINTS];
    WideMask real[WIDE_POINTS], counts;
    Wide radius;
    uint32_t count;
} WideOutline;

typedef struct WideFace {
    WideVec normal, from, to;
    Wide gap;
} WideFace;

INLINE WideVec pick(WideMask mask, WideVec yes, WideVec no) {
    EACH_AXIS (axis) no.axis[axis] = wide_select(mask, yes.axis[axis], no.axis[axis]);
    return no;
}

INLINE WideVec quarter_turn(WideVec v) { return (WideVec){{-v.axis[Y], v.axis[X]}}; }
INLINE Wide between(Wide value, Wide low, Wide high) { return wide_least(wide_most(value, low), high); }

STAGE static void gather_outline(WideOutline *outline, const PlacedPart *const parts[LANES], const WideVec *origin) {
    uint32_t count = 0;
    EACH_LANE (lane) count = most_count(count, parts[lane]->points);
    outline->radius = FLOATS_OF(parts, radius), outline->counts = WORDS_OF(parts, points);
    outline->count = count;
    for (uint32_t i = 0; i < count; i++) {
        const OutlinePoint *taken[LANES];
        WideVec vecs[2];
        EACH_LANE (lane) taken[lane] = &parts[lane]->outline[i < parts[lane]->points ? i : 0];
        wide_vec_pair_gather(FIELDS_OF(taken, point), vecs);
        outline->points[i] = wide_add(*origin, vecs[0]), outline->normals[i] = vecs[1];
        outline->real[i] = (outline->counts > (int32_t)i) & (wide_dot(vecs[1], vecs[1]) > 0);
    }
    outline->points[count] = outline->points[0];
}

INLINE void keep_face(WideFace *best, const WideOutline *outline, uint32_t face, Wide gap) {
    WideMask better = (gap > best->gap) & outline->real[face];
    *best =
        (WideFace){pick(better, outline->normals[face], best->normal), pick(better, outline->points[face], best->from),
                   pick(better, outline->points[face + 1], best->to), wide_select(better, gap, best->gap)};
}

INLINE WideFace no_face(const WideOutline *outline) {
    return (WideFace){outline->normals[0], outline->points[0], outline->points[0], wide_all(-FAR)};
}

// The face of `owner` that `other` is farthest outside of.
INLINE WideFace widest_face(const WideOutline *owner, const WideOutline *other) {
    WideFace best = no_face(owner);
    for (uint32_t face = 0; face < owner->count; face++) {
        Wide lowest = wide_all(FAR);
        for (uint32_t i = 0; i < other->count; i++)
            lowest = wide_least(lowest, wide_dot(owner->normals[face], other->points[i]));
        keep_face(&best, owner, face, lowest - wide_dot(owner->normals[face], owner->points[face]));
    }
    return best;
}

INLINE WideFace opposite_face(const WideOutline *outline, WideVec normal) {
    WideFace best = no_face(outline);
    for (uint32_t face = 0; face < outline->count; face++)
        keep_face(&best, outline, face, -wide_dot(outline->normals[face], normal));
    return best;
}

// From here on x runs along the chosen face from its start, and y is the height above it.
typedef struct Nearest {
    Wide place;     // on the face
    WideVec toward; // from there to the other's side
    Wide squared;
} Nearest;

INLINE void keep_nearest(Nearest *best, Wide place, WideVec point) {
    WideVec toward = {{point.axis[X] - place, point.axis[Y]}};
    Wide squared = wide_dot(toward, toward);
    WideMask nearer = squared < best->squared;
    *best = (Nearest){wide_select(nearer, place, best->place), pick(nearer, toward, best->toward),
                      wide_least(squared, best->squared)};
}

INLINE Nearest nearest_points(Wide span, WideVec p, WideVec q) {
    Nearest best = {ZERO_WIDE, p, wide_all(FAR)};
    WideVec side = wide_subtract(q, p);
    Wide inverse = 1 / wide_most(wide_dot(side, side), wide_all(FLT_MIN)), start = -wide_dot(p, side);
    keep_nearest(&best, between(p.axis[X], ZERO_WIDE, span), p);
    keep_nearest(&best, between(q.axis[X], ZERO_WIDE, span), q);
    keep_nearest(&best, ZERO_WIDE, wide_add(p, wide_scale(side, between(start * inverse, ZERO_WIDE, wide_all(1)))));
    keep_nearest(
        &best, span,
        wide_add(p, wide_scale(side, between((start + span * side.axis[X]) * inverse, ZERO_WIDE, wide_all(1)))));
    return best;
}

typedef struct Clipped {
    WideVec normal, points[2];
    Wide gaps[2], distance;
    WideMask two;
} Clipped;

typedef struct Margins {
    Wide radii, middle; // their sum, and half the face's less the other's
    Wide bias;
    WideMask sharp; // both are polygons with corners
    Wide parted;    // the separation above which they may be apart: below 0 for segments, which may lie in one line
} Margins;

// Where corners are nearest, the normal runs between them. Sharp corners that all but touch keep the face's.
static void take_corners(Clipped *clipped, Wide span, WideVec p, WideVec q, Wide separation, const Margins *margins) {
    Nearest nearest = nearest_points(span, p, q);
    Wide distance = wide_root(nearest.squared), height = clipped->distance + margins->radii;
    WideMask apart = (separation > margins->parted) & (nearest.squared > FLT_MIN) & (distance > -2 * margins->parted);
    WideMask level =
        clipped->two &
        (margins->sharp | ((height <= distance + margins->bias) & (nearest.toward.axis[Y] > ALONGSIDE * distance)));
    WideMask corners = apart & ~level & ~(margins->sharp & (distance < CORNERS_TOUCH * margins->bias));
    WideVec normal = wide_scale(nearest.toward, 1 / distance),
            point = wide_scale(normal, distance * 0.5f + margins->middle);
    point.axis[X] += nearest.place;
    clipped->normal = pick(corners, normal, clipped->normal);
    clipped->points[0] = pick(corners, point, clipped->points[0]);
    clipped->gaps[0] = wide_select(corners, distance - margins->radii, clipped->gaps[0]);
    clipped->distance = wide_select(apart, distance - margins->radii, clipped->distance);
    clipped->two &= ~corners;
}

INLINE Clipped clip(Wide span, WideVec p, WideVec q, Wide separation, const Margins *margins) {
    WideMask flip = q.axis[Y] < p.axis[Y];
    WideVec low = pick(flip, q, p), high = pick(flip, p, q);
    Wide from = between(low.axis[X], ZERO_WIDE, span), to = between(high.axis[X], ZERO_WIDE, span);
    WideMask two = from != to;
    Wide slope = wide_select(two, (high.axis[Y] - low.axis[Y]) / (high.axis[X] - low.axis[X]), ZERO_WIDE);
    Wide first = low.axis[Y] + (from - low.axis[X]) * slope, second = low.axis[Y] + (to - low.axis[X]) * slope;
    Clipped clipped = {{{ZERO_WIDE, wide_all(1)}},
                       {{{wide_select(two, from, (from + low.axis[X]) * 0.5f), first * 0.5f + margins->middle}},
                        {{to, second * 0.5f + margins->middle}}},
                       {first - margins->radii, second - margins->radii},
                       first - margins->radii,
                       two};
    WideMask over = (from == low.axis[X]) | (two & margins->sharp);
    if (wide_bits(~over & (separation > margins->parted)))
        take_corners(&clipped, span, low, high, wide_select(over, wide_all(-FAR), separation), margins);
    return clipped;
}

STAGE void outlines_meet(const FourQueued *four, WideManifold *made) {
    WideOutline a, b;
    gather_outline(&a, four->parts[0], &four->origins[0]);
    gather_outline(&b, four->parts[1], &four->origins[1]);
    Wide scale = wide_least(FLOATS_OF(four->parts[0], scale), FLOATS_OF(four->parts[1], scale));
    Margins margins = {.radii = a.radius + b.radius, .bias = FACE_BIAS * scale};
    WideFace of_a = widest_face(&a, &b), of_b = widest_face(&b, &a);
    WideMask swapped = of_b.gap > of_a.gap + margins.bias;
    WideVec normal = pick(swapped, of_b.normal, of_a.normal), along = quarter_turn(normal),
            start = pick(swapped, of_b.from, of_a.from);
    WideFace on_a = opposite_face(&a, of_b.normal), on_b = opposite_face(&b, of_a.normal);
    WideVec p = wide_subtract(pick(swapped, on_a.from, on_b.from), start),
            q = wide_subtract(pick(swapped, on_a.to, on_b.to), start);
    margins.middle = wide_select(swapped, b.radius - a.radius, a.radius - b.radius) * 0.5f;
    WideMask polygon_a = a.counts > 2, polygon_b = b.counts > 2;
    margins.sharp = polygon_a & polygon_b & (margins.radii == 0);
    margins.parted = wide_select(polygon_a | polygon_b, ZERO_WIDE, -margins.bias);
    Wide separation = wide_most(of_a.gap, of_b.gap),
         span = wide_dot(wide_subtract(pick(swapped, of_b.to, of_a.to), start), along);
    Clipped clipped = clip(span, (WideVec){{wide_dot(p, along), wide_dot(p, normal)}},
                           (WideVec){{wide_dot(q, along), wide_dot(q, normal)}}, separation, &margins);
    made->normal =
        wide_scale(wide_add(wide_scale(along, clipped.normal.axis[X]), wide_scale(normal, clipped.normal.axis[Y])),
                   wide_select(swapped, wide_all(-1), wide_all(1)));
    for (int i = 0; i < 2; i++) {
        WideVec point = clipped.points[i];
        made->points[i] =
            wide_add(start, wide_add(wide_scale(along, point.axis[X]), wide_scale(normal, point.axis[Y])));
    }
    made->gaps[0] = clipped.gaps[0], made->gaps[1] = wide_select(clipped.two, clipped.gaps[1], wide_all(FAR));
    made->distance = wide_most(clipped.distance, separation - margins.radii);
}
