// Rays and sweeps against one part.
#include "geometry/part_cast.h"
#include "geometry/core.h"

// Newton's method is slowest at a graze of a round part, where a step quarters the gap. This many cross a float's range
// of precision several times over.
enum { MAX_SWEEP_STEPS = 48 };

// A move that closes a gap by less than this share of its length only slides: normals are no more exact.
#define SLIDE_SLOPE 1e-6f
// Two normals whose dot product is below this belong to the two sides of one sheet.
#define OPPOSITE (-0.999f)

// Two parts during a sweep. b stays at the origin, and a moves by steps, so that a long move costs no precision.
typedef struct PartCast {
    Part a, b;
    Vec move, rounding;
    Separation now;
    float fraction, least_approach;
} PartCast;

INLINE float sweep_tolerance(const PartCast *sweep) { return dot(vec_absolute(sweep->now.normal), sweep->rounding); }

// One step of Newton's method toward a gap of `target`. The gap is convex in time, so a step never passes the target,
// and parts that have stopped closing never close again. False where it is not reached by the fraction `limit`.
static bool sweep_advance(PartCast *sweep, float target, float limit) {
    float approach = dot(sweep->now.normal, sweep->move);
    if (!(approach > sweep->least_approach)) return false;
    float step = (sweep->now.gap - target) / approach;
    if (!(sweep->fraction + step <= limit)) return false;
    sweep->fraction += step;
    sweep->a.pose.position += sweep->move * step;
    sweep->now = part_separation(&sweep->a, &sweep->b);
    return true;
}

// Whether going on from a touch takes a into b, or through it where they have no thickness. If not, it was a graze.
static bool sweep_enters(PartCast *sweep, bool came_from_afar) {
    Separation touch = sweep->now;
    for (int i = 0; i < MAX_SWEEP_STEPS; i++) {
        float tolerance = sweep_tolerance(sweep), inside = least(touch.gap, 0) - tolerance;
        if (!sweep_advance(sweep, inside - 2 * tolerance, FAR)) return false;
        if (dot(sweep->now.normal, touch.normal) < OPPOSITE) return came_from_afar || touch.gap < 0;
        if (sweep->now.gap < least(touch.gap, 0) - sweep_tolerance(sweep)) return true;
    }
    return false;
}

bool part_sweep(const Part *a, Vec move, const Part *b, float limit, Hit *hit) {
    PartCast sweep = {.a = *a, .b = *b, .move = move, .least_approach = SLIDE_SLOPE * length(move)};
    sweep.a.pose.position -= b->pose.position;
    sweep.b.pose.position = ZERO_VEC;
    sweep.now = part_separation(&sweep.a, &sweep.b);
    Vec rounding = (part_rounding(a) + part_rounding(b)) * DIM;
    // A part with no extent along the normal still needs a step that carries it across the other.
    sweep.rounding = rounding + vec_all(vec_largest(rounding) / 1024);
    bool apart = sweep.now.gap > 0;
    for (int i = 0; i < MAX_SWEEP_STEPS && sweep.now.gap > (i ? sweep_tolerance(&sweep) : 0); i++) {
        Vec arrival = sweep.now.normal;
        if (!sweep_advance(&sweep, 0, limit + limit * ROUNDING)) return false;
        if (dot(sweep.now.normal, arrival) < OPPOSITE) {
            // Rounding has carried a through a part with no thickness.
            sweep.a.pose.position += sweep.now.normal * sweep.now.gap;
            sweep.now.normal = arrival;
            sweep.now.gap = 0;
        }
    }
    *hit = (Hit){sweep.now.on_b + b->pose.position, -sweep.now.normal, least(sweep.fraction, limit)};
    return sweep_enters(&sweep, apart);
}

static bool raycast_by_sweep(const Part *part, Vec from, Vec move, float limit, Hit *hit) {
    Part point = ball_part((Pose){from, NO_ROT}, 0);
    return part_separation(&point, part).gap >= 0 && part_sweep(&point, move, part, limit, hit);
}

// Works from the ray's nearest pass by the centre, which keeps its precision when the ball is far away.
INLINE bool raycast_ball(const Part *ball, Vec from, Vec move, float limit, Hit *hit) {
    Vec arm = vec_is_zero(ball->points[0]) ? ZERO_VEC : rotate(ball->pose.rot, ball->points[0]);
    Vec start = from - ball->pose.position - arm;
    float approach = -dot(start, move), speed_squared = length_squared(move), radius_squared = square(ball->radius);
    if (!(approach > 0)) return false;
    float nearest = approach / speed_squared;
    Vec pass = start + move * nearest;
    float half_chord_squared = radius_squared - length_squared(pass);
    if (!(half_chord_squared > ROUNDING * radius_squared)) return false;
    if (length_squared(start) < radius_squared * (1 - 2 * ROUNDING)) return false;
    float lead = root(half_chord_squared) / root(speed_squared), fraction = most(nearest - lead, 0);
    if (!(fraction <= limit)) return false;
    Vec normal = unit_or(pass - move * lead, vec_axis(X, 1));
    *hit = (Hit){ball->pose.position + (arm + normal * ball->radius), normal, fraction};
    return true;
}

// Each plane's dot product with `v`, less `offset`; zero where rounding alone could explain it.
// Turning a vector spreads the rounding of its largest coordinate to all of them.
INLINE Wide heights_of(WideVec normals, Vec v, Wide offset, bool turned) {
    Wide sum = -offset, size = wide_all(turned ? DIM * vec_largest(vec_absolute(v)) : 0);
    EACH_AXIS (axis) {
        Wide term = normals.axis[axis] * v[axis];
        sum += term;
        size += wide_absolute(term);
    }
    return wide_select(wide_absolute(sum) > size * ROUNDING, sum, ZERO_WIDE);
}

// The ray is inside from the last plane that it enters to the first that it leaves.
INLINE bool raycast_faces(const Part *part, Vec from, Vec move, float limit, Hit *hit) {
    Vec start = from - part->pose.position, heading = move;
    bool turned = !rot_is_none(part->pose.rot);
    if (turned) {
        start = unrotate(part->pose.rot, start);
        heading = unrotate(part->pose.rot, move);
    }
    const PlaneGroup *group = part->faces->planes;
    FaceGap entry = {0, -FAR};
    Wide exits = wide_all(FAR);
    for (uint32_t first = 0; first < part->faces->count; first += LANES, group++) {
        WideVec normals = group_normals(group);
        Wide height = heights_of(normals, start, wide_load(group->offset), turned);
        Wide approach = -heights_of(normals, heading, ZERO_WIDE, turned);
        if (wide_bits((height >= 0) & (approach <= 0))) return false;
        Wide crossing = height / approach;
        keep_widest(&entry, wide_select(approach > 0, crossing, wide_all(-FAR)), first);
        exits = wide_least(exits, wide_select(approach < 0, crossing, exits));
    }
    float fraction = entry.gap, inside = -wide_peak(-exits)[0] - fraction;
    if (!(fraction >= 0 && fraction <= limit) || inside < -ROUNDING * fraction) return false;
    // From here, a graze of a corner and a hit on a thin, distant part look alike.
    if (inside <= ROUNDING * fraction) return raycast_by_sweep(part, from, move, limit, hit);
    Plane plane = plane_at(part->faces->planes, entry.face);
    Vec point = start + heading * fraction;
    point -= plane.normal * plane_height(plane, point);
    if (turned) {
        point = rotate(part->pose.rot, point);
        plane.normal = rotate(part->pose.rot, plane.normal);
    }
    *hit = (Hit){part->pose.position + point, plane.normal, absolute(fraction)};
    return true;
}

#if DIM == 2
// An end counts as a hit, and each end's side of the ray is found by itself, so no ray slips between two links of a
// chain. A ray that starts on the segment has no side to come from, and leaves it.
INLINE bool raycast_segment(const Part *part, Vec from, Vec move, float limit, Hit *hit) {
    Vec start = pose_unapply(part->pose, from), heading = unrotate(part->pose.rot, move);
    Vec p = part->points[0], q = part->points[1], edge = q - p;
    float side_p = cross(heading, p - start), side_q = cross(heading, q - start);
    if (least(side_p, side_q) > 0 || most(side_p, side_q) < 0 || side_p == side_q) return false;
    Vec normal = unit_or(perpendicular(edge), ZERO_VEC);
    if (dot(normal, heading) > 0) normal = -normal;
    float height = dot(normal, start - p), approach = -dot(normal, heading);
    if (height <= ROUNDING * dot(vec_absolute(normal), vec_absolute(start - p))) return false;
    if (approach <= ROUNDING * dot(vec_absolute(normal), vec_absolute(heading)) || height / approach > limit)
        return false;
    Vec point = p + edge * (side_p / (side_p - side_q));
    *hit = (Hit){pose_apply(part->pose, point), rotate(part->pose.rot, normal), height / approach};
    return true;
}
#endif

bool part_raycast(const Part *part, Vec from, Vec move, float limit, Hit *hit) {
    if (part->count == 1) return raycast_ball(part, from, move, limit, hit);
    if (part->faces && part->radius == 0 && !part_has_rims(part)) return raycast_faces(part, from, move, limit, hit);
#if DIM == 2
    if (part->radius == 0) return raycast_segment(part, from, move, limit, hit);
#endif
    return raycast_by_sweep(part, from, move, limit, hit);
}
