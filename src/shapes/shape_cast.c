// Rays and sweeps against whole shapes.
//
// Hits on single parts go wrong at seams in three ways. One may lie inside the shape, and is dropped. One at the very
// end of a seam may have the seam's normal. And a ray may run along a seam and hit nothing. More casts, a hair to
// each side, show the true surface in those last two cases.
#include "shapes/shape_cast.h"
#include "geometry/manifold.h"
#include "geometry/part_cast.h"
#include "shapes/penetration.h"
#if DIM == 3
#include "sheet.h"
#endif

// How far to the side those casts are, as a multiple of the slack.
#define HAIR 3
// How many hairs later than the first cast they may hit, on a steep face.
#define LAG 16
// Normals whose dot product is above this belong to one surface.
#define SAME_SURFACE 0.999f
// A move may slide along a face only if it closes by less than this share of its length.
#define SLIDE_SLOPE 1e-3f

typedef struct Cast {
    Walk walk;
    Hit hit;
    uint32_t part; // NONE until there is a hit
    uint32_t visits;
    Vec side;       // how far it is beside the first cast
    float earliest; // fraction, for a cast that only checks a normal
    bool ray;
    bool needle;   // one shape is a point or segment, and so could run along a seam
    bool embedded; // a starts on or in b
    bool sunk;     // a starts in b, and would leave by this surface
    Plane surface;
} Cast;

// Another pair of parts, at the time of a hit, that may hide it.
typedef struct Cover {
    Walk walk;
    const Walk *cast;
    Part hit[2];
    bool skip_hit, by_plane, found;
} Cover;

// Whether the whole move closes a gap along this normal by no more than rounding.
static bool only_slides(const Walk *cast, Vec normal) {
    return dot(cast->move, normal) <=
           least(shape_pair_tolerance(cast->shapes, normal), SLIDE_SLOPE * length(cast->move));
}

static void look_for_cover(Walk *walk) {
    Cover *cover = (Cover *)walk;
    if (cover->skip_hit && walk->ids[A] == cover->cast->ids[A] && walk->ids[B] == cover->cast->ids[B]) return;
    if (!cover->by_plane && part_is_thin(walk->parts + A) && part_is_thin(walk->parts + B)) return;
    Separation pair = part_separation(walk->parts + A, walk->parts + B);
    float slack = walk->shapes->slack;
    if (pair.gap > slack) return;
    if (cover->by_plane) {
        if (pair.gap < -slack && ((const Cast *)cover->cast)->sunk) return;
        // What lies behind a surface that a slides along, or is sunk in, cannot be reached.
        Vec between = part_support(cover->hit + B, -pair.normal) - part_support(cover->hit + A, pair.normal);
        if (dot(between, pair.normal) < least(pair.gap, 0) - slack) return;
        if (pair.gap >= -slack && !only_slides(cover->cast, pair.normal)) return;
    }
    cover->found = true;
    walk->limit = -1;
}

// Whether the shapes touch, with a shifted, in some way other than two lines record.
static bool is_covered(ShapePair *shapes, const Walk *cast, Vec shift, bool skip_hit, bool by_plane) {
    Cover cover = {
        {shapes, look_for_cover, shift, .limit = 0}, cast, {cast->parts[A], cast->parts[B]}, skip_hit, by_plane, false};
    cover.hit[A].pose.position += shift - cast->shift;
    shape_pair_walk(&cover.walk);
    return cover.found;
}

static bool is_point(const Part *part) { return part->count == 1 && part->radius == 0; }

// Whether all that the pair of parts touch on is inside b, as when a sunken tip runs into a seam.
static bool touch_is_buried(const Walk *walk, Vec travel) {
    ShapePair spot = *walk->shapes;
    Part mover = walk->parts[A];
    mover.pose.position += travel;
    float hair = HAIR * spot.slack;
    Manifold manifold;
    if (!manifold_of_parts(&mover, walk->parts + B, hair, &manifold)) return false;
    for (uint32_t i = 0; i < manifold.count; i++) {
        spot.placements[A] = point_shape(manifold.points[i]);
        if (manifold.gaps[i] <= hair && !shape_pair_overlaps(&spot)) return false;
    }
    return true;
}

static bool is_on_seam(const Cast *cast, const Hit *hit) {
    const Walk *walk = &cast->walk;
    ShapePair *shapes = walk->shapes;
    Vec travel = walk->move * hit->fraction, shift = walk->shift + travel;
    bool exposed = !cast->embedded && vec_is_zero(walk->shift);
    if (is_point(walk->parts + A) || is_point(walk->parts + B)) {
        float hair = HAIR * shapes->slack;
        Vec back = unit_or(walk->move, ZERO_VEC) * hair;
        if (vec_is_zero(walk->shift)) return !exposed && is_covered(shapes, walk, shift - back, true, false);
        // A cast to the side that was inside a moment ago has merely cut the tip of a notch.
        return is_covered(shapes, walk, shift - back * (2.0f * LAG), true, false) ||
               (is_covered(shapes, walk, shift - back, true, false) &&
                is_covered(shapes, walk, shift + hit->normal * hair, true, false));
    }
    if (is_covered(shapes, walk, shift, true, true)) return true;
    if (exposed) return false;
    if (cast->sunk) {
        Plane surface = cast->surface;
        float height = dot(surface.normal, part_support(walk->parts + B, surface.normal)) - surface.offset;
        if (height <= HAIR * shapes->slack || touch_is_buried(walk, travel)) return true;
    }
    // Nor does a part that is sunk past its centre meet a surface.
    ShapePair centre = *shapes;
    centre.placements[A] = point_shape(box_centre(part_box(walk->parts + A)) + travel);
    return shape_pair_nearest(&centre, ZERO_VEC, NEAREST_WITHIN_REACH | NEAREST_ANY_OVERLAP).separation.gap < 0;
}

static bool hit_pair(const Cast *cast, Hit *hit) {
    const Walk *walk = &cast->walk;
    const Part *a = walk->parts + A, *b = walk->parts + B;
    bool hits = cast->ray ? part_raycast(b, a->pose.position, walk->move, walk->limit, hit)
                          : part_sweep(a, walk->move, b, walk->limit, hit);
    if (!hits || only_slides(walk, -hit->normal)) return false;
    // Parts that start out overlapping were judged with the whole.
    return hit->fraction > 0 || part_separation(a, b).gap >= -walk->shapes->slack;
}

static void keep_first_hit(Walk *walk) {
    Cast *cast = (Cast *)walk;
    Hit hit;
    cast->visits++;
    if (!hit_pair(cast, &hit) || is_on_seam(cast, &hit)) return;
    if (!vec_is_zero(walk->shift)) {
        bool thin = part_is_thin(walk->parts + A), lines = thin && part_is_thin(walk->parts + B);
        if (cast->needle && !lines) {
            // A needle has gone in once the casts on both sides have.
            if (!is_covered(walk->shapes, walk, walk->shift + walk->move * hit.fraction - cast->side * 2, false, false))
                return;
        } else if (hit.fraction < cast->earliest) {
            return;
        }
    }
    walk->limit = hit.fraction;
    cast->hit = hit;
    cast->part = walk->ids[B];
}

static bool is_needle(const PlacedShape *placement) {
    if (!shape_is_convex(placement)) return false;
    Part part = shape_part(placement, 0);
    return part_is_thin(&part);
}

// Whether a could slide on from the hit, which shows that its normal is a true surface's.
static bool can_slide(const Cast *cast) {
    ShapePair *shapes = cast->walk.shapes;
    Vec move = cast->walk.move, normal = cast->hit.normal;
    Vec step = normal + unit_or(move - normal * dot(move, normal), ZERO_VEC);
    Vec shift = move * cast->hit.fraction + step * (HAIR * shapes->slack);
    float gap = shape_pair_nearest(shapes, shift, NEAREST_WITHIN_REACH | NEAREST_ANY_OVERLAP).separation.gap;
    return cast->needle ? gap > 0 : gap >= 0;
}

static void cast_beside(Cast *cast, Vec side, float limit) {
    Vec move = cast->walk.move;
    float hair = length(side) / length(move), first = cast->part == NONE ? FAR : cast->hit.fraction;
    Cast beside = *cast;
    beside.part = NONE;
    beside.earliest = first - LAG * hair;
    beside.side = side;
    // A needle starts a little way back, where it is clear of a hollow that the first cast starts in.
    Vec shift = beside.walk.shift = cast->needle ? side - move * (LAG / 4.0f * hair) : side;
    beside.walk.limit = least(first, limit) + LAG * hair;
    shape_pair_walk(&beside.walk);
    if (beside.part == NONE) return;
    // Where the cast itself meets the plane that was found.
    Hit hit = beside.hit;
    float lag = dot(shift, hit.normal) / dot(move, hit.normal);
    if (hit.fraction + lag < -hair) return;
    hit.fraction = most(hit.fraction + lag, 0);
    if (cast->ray) hit.point += move * lag - shift;
    if (!(hit.fraction <= least(first, limit) + hair)) return;
    if (hit.fraction >= first - hair) {
        if (dot(hit.normal, cast->hit.normal) > SAME_SURFACE || can_slide(cast)) return;
        hit.fraction = first;
    } else if (!cast->needle) {
        return;
    }
    hit.fraction = least(hit.fraction, limit);
    cast->hit = hit;
    cast->part = beside.part;
}

// To both sides in the plane. In space, to four, along no likely face, so that one is in the open beside any crease.
static void cast_around(Cast *cast, float limit) {
    Vec ahead = unit_or(cast->walk.move, ZERO_VEC), side = perpendicular(ahead) * (HAIR * cast->walk.shapes->slack);
#if DIM == 2
    cast_beside(cast, side, limit);
    cast_beside(cast, -side, limit);
#else
    side = side * 0.8f + cross(ahead, side) * 0.6f;
    for (int i = 0; i < 4; i++, side = cross(ahead, side)) cast_beside(cast, side, limit);
#endif
}

static void cast_parts(Cast *cast) {
    ShapePair *shapes = cast->walk.shapes;
    float limit = cast->walk.limit;
    NearestParts start = shape_pair_nearest(shapes, ZERO_VEC, NEAREST_WITHIN_REACH | NEAREST_ANY_OVERLAP);
    cast->embedded = start.separation.gap <= 0;
    if (cast->embedded && !cast->ray && shape_pair_overlaps(shapes)) {
        Separation whole = shape_pair_penetration(shapes);
        if (!only_slides(&cast->walk, whole.normal)) {
            cast->hit = (Hit){whole.on_b, -whole.normal, 0};
            cast->part = start.ids[B];
            return;
        }
        cast->sunk = true;
        cast->surface = (Plane){-whole.normal, -dot(whole.normal, whole.on_b)};
    }
    cast->needle = is_needle(shapes->placements + A) || is_needle(shapes->placements + B);
    shape_pair_walk(&cast->walk);
    if (cast->visits < 2 || (cast->part == NONE && !cast->needle)) return;
    cast_around(cast, limit);
}

static bool cast_shape(PlacedShape a, Vec move, PlacedShape b, float limit, bool ray, Hit *hit, uint32_t *part) {
    Vec origin = b.pose.position;
    a.pose.position -= origin;
    b.pose.position = ZERO_VEC;
    if (shape_is_convex(&a) && shape_is_convex(&b)) {
        Part mover = shape_part(&a, 0), target = shape_part(&b, 0);
        if (!(ray ? part_raycast(&target, a.pose.position, move, limit, hit)
                  : part_sweep(&mover, move, &target, limit, hit)))
            return false;
        hit->point += origin;
        *part = 0;
        return true;
    }
    // A cast from afar starts closer, where a hair is wider than rounding.
    float speed = length(move), reach = 2 * (shape_radius(&a) + shape_radius(&b));
    if (!(speed > 0)) return false;
    float ahead = -dot(a.pose.position, move / speed), skipped = most(ahead * (1 - 8 * FLT_EPSILON) - reach, 0) / speed;
    if (skipped > limit) return false;
    a.pose.position += move * skipped;
    float useful = least(limit - skipped, 2 * reach / speed + 16 * FLT_EPSILON * skipped);
    ShapePair shapes = shape_pair_of(&a, &b, move * useful);
    Cast cast = {{&shapes, keep_first_hit, .move = move, .limit = useful}, .part = NONE, .ray = ray};
    cast_parts(&cast);
    if (cast.part == NONE) return false;
    *hit = (Hit){cast.hit.point + shapes.origin + origin, cast.hit.normal, least(skipped + cast.hit.fraction, limit)};
    *part = cast.part;
    return true;
}

bool shape_raycast(const PlacedShape *placement, Vec from, Vec move, float limit, Hit *hit, uint32_t *part) {
#if DIM == 3
    if (placement->shape && kind_of(placement->shape)->corners)
        return sheet_raycast(placement, from, move, limit, hit, part);
#endif
    if (placement->shape) return cast_shape(point_shape(from), move, *placement, limit, true, hit, part);
    Part ball = shape_part(placement, 0);
    if (!part_raycast(&ball, from, move, limit, hit)) return false;
    *part = 0;
    return true;
}

bool shape_sweep(const PlacedShape *a, Vec move, const PlacedShape *b, float limit, Hit *hit, uint32_t *part) {
    return cast_shape(*a, move, *b, limit, false, hit, part);
}

bool shape_encloses(const PlacedShape *outer, const PlacedShape *inner) {
#if DIM == 3
    if (outer->shape && outer->shape->kind == CAROM_SHAPE_MESH && !shape_is_faceted(inner->shape))
        return sheet_encloses(outer, pose_apply(inner->pose, inner->shape ? inner->shape->centre : ZERO_VEC));
#endif
    return (void)outer, (void)inner, false;
}
