// The separating axis test for two small hulls, four faces or edges at a time. Two edges give an axis only where their
// arcs cross on the sphere of normals (Gregorius, 2013), and only the few edges near the contact are tried.
#include "hulls.h"

// Edges nearer to parallel than this sine cross only by rounding.
#define PARALLEL 1e-5f

// A hull's points as the other hull sees them, and that one's face which they lie farthest outside of.
typedef struct HullView {
    Vec points[MAX_SMALL_POINTS];
    FaceGap face;
    uint32_t lowest; // the point that is least outside that face
} HullView;

// Four edges, each with its start, its run, and the normals of the faces to either side.
typedef struct WideEdge {
    WideVec from, run, left, right;
} WideEdge;

typedef struct EdgePair {
    HullEdge own, other;
    Vec other_run;
    float gap;
} EdgePair;

INLINE Frame frame_inverse(const Frame *frame) {
    Wide rows[LANES] = {frame->axes[X], frame->axes[Y], frame->axes[Z], ZERO_WIDE};
    wide_transpose(rows);
    Frame inverse = {{rows[X], rows[Y], rows[Z]}, ZERO_VEC};
    inverse.origin = -frame_rotate(&inverse, frame->origin);
    return inverse;
}

INLINE WideVec spread_point(const Vec *point) {
    WideVec result;
    EACH_AXIS (axis) result.axis[axis] = wide_all(((const float *)point)[axis]);
    return result;
}

static float farthest_height(const Part *part, Vec direction) {
    WideVec along = wide_vec_all(direction);
    Wide heights = wide_dot(wide_vec_of(part->points + part->count - LANES), along);
    for (uint32_t i = 0; i + LANES < part->count; i += LANES)
        heights = wide_most(heights, wide_dot(wide_vec_of(part->points + i), along));
    return wide_peak(heights)[0];
}

// False, and early, where the gap is over `limit`.
static bool view_from(const Faces *owner, const Part *seen, const Frame *frame, float limit, HullView *view) {
    const Vec *points = view->points, *end = points + seen->count;
    for (uint32_t i = 0; i < seen->count; i++) view->points[i] = frame_apply(frame, seen->points[i]);
    FaceGap best = {0, -FAR};
    // Two groups at a time share the loads of each point.
    for (uint32_t first = 0; first < owner->count && best.gap <= limit; first += 2 * LANES) {
        const PlaneGroup *group = owner->planes + first / LANES, *next = group + (first + LANES < owner->count);
        WideVec normals = group_normals(group), more = group_normals(next);
        Wide lowest = wide_all(FAR), more_lowest = lowest;
        for (const Vec *point = points; point != end; point++) {
            WideVec spread = spread_point(point);
            lowest = wide_least(lowest, wide_dot(normals, spread));
            more_lowest = wide_least(more_lowest, wide_dot(more, spread));
        }
        keep_widest(&best, lowest - wide_load(group->offset), first);
        keep_widest(&best, more_lowest - wide_load(next->offset), first + LANES);
    }
    view->face = best;
    if (best.gap > limit) return false;
    WideVec inward = wide_vec_all(-plane_at(owner->planes, best.face).normal);
    FaceGap lowest = {0, -FAR};
    for (uint32_t i = 0; i < seen->count; i += LANES) {
        uint32_t first = least_count(i, seen->count - LANES);
        keep_widest(&lowest, wide_dot(wide_vec_of(points + first), inward), first);
    }
    view->lowest = lowest.face;
    return true;
}

// Marks the faces that the lowest point is higher above than `level`, and counts them. An edge between two others
// gives no gap above that level, if it is not positive, since that one point already rules it out.
static uint32_t mark_faces(const Faces *owner, const HullView *view, float level, uint8_t *marks) {
    WideVec point = spread_point(view->points + view->lowest);
    uint32_t count = 0;
    for (uint32_t first = 0; first < owner->count; first += LANES) {
        const PlaneGroup *group = owner->planes + first / LANES;
        WideMask above = wide_dot(group_normals(group), point) - wide_load(group->offset) > level;
        wide_store_bytes(marks + first, above);
        count += (uint32_t)__builtin_popcount(wide_bits(above));
    }
    return count;
}

// Lists the edges beside a marked face that have an end less than `reach` above the other hull's best face.
static uint32_t edges_near(const Faces *other, const Part *part, const HullView *view, float reach,
                           const uint8_t *marks, HullEdge *edges) {
    Plane plane = plane_at(other->planes, view->face.face);
    uint8_t near[MAX_SMALL_POINTS];
    for (uint32_t i = 0; i < part->count; i += LANES) {
        uint32_t first = least_count(i, part->count - LANES);
        wide_store_bytes(near + first, wide_dot(wide_vec_of(view->points + first), wide_vec_all(plane.normal)) <=
                                           plane.offset + reach);
    }
    uint32_t count = 0;
    for (const HullEdge *edge = face_edges(part->faces), *end = edge + part->faces->edge_count; edge != end; edge++) {
        edges[count] = *edge;
        count += (near[edge->from] | near[edge->to]) & (marks[edge->left] | marks[edge->right]) & 1;
    }
    return count;
}

INLINE Vec normal_at(const Part *part, uint32_t face) { return plane_at(part->faces->planes, face).normal; }

INLINE WideVec spread_normal(const Part *part, uint32_t face) {
    const float *numbers = part->faces->planes[face / LANES].normal[X] + face % LANES;
    WideVec result;
    EACH_AXIS (axis) result.axis[axis] = wide_all(numbers[(size_t)axis * LANES]);
    return result;
}

INLINE WideVec wide_rotate(const Frame *frame, WideVec v) {
    WideVec result = wide_scale(spread_point(frame->axes), v.axis[X]);
    result = wide_add(result, wide_scale(spread_point(frame->axes + Y), v.axis[Y]));
    return wide_add(result, wide_scale(spread_point(frame->axes + Z), v.axis[Z]));
}

// Negative where they do.
INLINE WideMask signs_differ(Wide a, Wide b) { return (WideMask)a ^ (WideMask)b; }

// Tries four edges of the smaller hull against those of the larger, in whose frame they are.
INLINE void try_edges(const Part *larger, const HullEdge *edges, uint32_t count, const WideEdge *four,
                      const HullEdge others[LANES], EdgePair *best) {
    Wide widest = wide_all(-FAR), winners = ZERO_WIDE,
         least_size = wide_root(wide_dot(four->run, four->run)) * PARALLEL;
    for (const HullEdge *edge = edges; edge != edges + count; edge++) {
        Vec from = larger->points[edge->from];
        WideVec run = wide_vec_all(larger->points[edge->to] - from);
        WideVec left = spread_normal(larger, edge->left), right = spread_normal(larger, edge->right);
        Wide on_left = wide_dot(four->left, run), on_right = wide_dot(four->right, run);
        Wide under_left = wide_dot(four->run, left), under_right = wide_dot(four->run, right);
        // The last sign tells crossing arcs from those on opposite sides of the sphere.
        WideMask crosses = signs_differ(on_left, on_right) & signs_differ(under_left, under_right) &
                           signs_differ(on_left, under_right);
        Wide to_left = wide_absolute(under_right), to_right = wide_absolute(under_left);
        WideVec normal = wide_add(wide_scale(left, to_left), wide_scale(right, to_right));
        Wide size = wide_root(wide_dot(normal, normal));
        Wide gaps = wide_dot(normal, wide_subtract(four->from, wide_vec_all(from))) / size;
        WideMask better = (crosses < 0) & (size > least_size) & (gaps > widest);
        widest = wide_select(better, gaps, widest);
        winners = wide_select(better, (Wide)((WideMask){0} + (int32_t)(edge - edges)), winners);
    }
    FaceGap found = {NONE, best->gap};
    keep_widest(&found, widest, 0);
    if (found.face != NONE)
        *best = (EdgePair){edges[((WideMask)winners)[found.face]], others[found.face],
                           wide_vec_get(&four->run, found.face), found.gap};
}

static void best_edges(const Part *larger, const HullEdge *own, uint32_t own_count, const Solid *smaller,
                       const Vec *points, const HullEdge *other, uint32_t other_count, EdgePair *best) {
    for (uint32_t first = 0; first < other_count; first += LANES) {
        HullEdge edges[LANES];
        Vec from[LANES], to[LANES], left[LANES], right[LANES];
        EACH_LANE (lane) {
            HullEdge edge = edges[lane] = other[least_count(first + lane, other_count - 1)];
            from[lane] = points[edge.from];
            to[lane] = points[edge.to];
            left[lane] = normal_at(smaller->part, edge.left);
            right[lane] = normal_at(smaller->part, edge.right);
        }
        WideEdge four = {wide_vec_of(from), wide_subtract(wide_vec_of(to), wide_vec_of(from)),
                         wide_rotate(&smaller->frame, wide_vec_of(left)),
                         wide_rotate(&smaller->frame, wide_vec_of(right))};
        try_edges(larger, own, own_count, &four, edges, best);
    }
}

static uint32_t nearer_side(const Part *part, HullEdge edge, Vec direction) {
    return dot(normal_at(part, edge.left) - normal_at(part, edge.right), direction) > 0 ? edge.left : edge.right;
}

// In the larger hull's frame.
INLINE float shadow_gap(const Part *larger, const Solid *smaller, Vec normal) {
    return dot(normal, smaller->frame.origin) - farthest_height(larger, normal) -
           farthest_height(smaller->part, frame_unrotate(&smaller->frame, -normal));
}

// Makes two edges the best axis, if the hulls' shadows on it bear out their gap.
static bool take_edges(const Solid solids[2], int large, const Vec *points, const EdgePair *pair, float to_beat,
                       HullAxis *best) {
    const Part *larger = solids[large].part, *smaller = solids[!large].part;
    Vec left = normal_at(larger, pair->own.left), right = normal_at(larger, pair->own.right);
    Vec normal = left * absolute(dot(right, pair->other_run)) + right * absolute(dot(left, pair->other_run));
    normal /= length(normal);
    Vec inward = frame_unrotate(&solids[!large].frame, -normal);
    float gap = shadow_gap(larger, solids + !large, normal);
    if (!(gap > to_beat)) return false;
    Vec from = larger->points[pair->own.from], run = larger->points[pair->own.to] - from;
    Vec start = points[pair->other.from], line = points[pair->other.to] - start, side = cross(normal, run);
    float along = dot(side, from - start) / dot(side, line);
    Vec point = start + line * along;
    float share = dot(point - from, run);
    best->axis = (Axis){large ? -normal : normal, gap};
    best->faces[large] = nearer_side(larger, pair->own, normal);
    best->faces[!large] = nearer_side(smaller, pair->other, inward);
    best->crossed = along >= 0 && along <= 1 && share >= 0 && share <= length_squared(run);
    best->on_b = large ? point - normal * gap : point;
    return true;
}

static void take_face(const Solid solids[2], int owner, const HullView *view, HullAxis *best) {
    const Solid *other = solids + !owner;
    Vec normal = frame_rotate(&solids[owner].frame, normal_at(solids[owner].part, view->face.face));
    best->axis = (Axis){owner ? -normal : normal, view->face.gap};
    best->faces[owner] = view->face.face;
    best->faces[!owner] =
        local_face_at(other->part->faces, other->part->points[view->lowest], frame_unrotate(&other->frame, -normal), 0);
    best->crossed = false;
}

bool hulls_best_axis(const Solid solids[2], float bias, float limit, HullAxis *best) {
    int large = solids[1].part->faces->reach > solids[0].part->faces->reach;
    const Part *larger = solids[large].part, *smaller = solids[!large].part;
    const Frame *frame = &solids[!large].frame;
    // On any axis but its own, the larger hull's size blurs the gap, so such an axis must win by more than that.
    float blur = 4 * ROUNDING * larger->faces->reach;
    // The line between their origins parts most hulls of which only the boxes meet.
    float between = shadow_gap(larger, solids + !large, unit_or(frame->origin, ZERO_VEC)) - blur;
    if (between > limit) return axis_apart(&best->axis, between);
    HullView views[2]; // from each side
    uint8_t marks[2][2 * MAX_SMALL_POINTS];
    if (!view_from(larger->faces, smaller, frame, limit, views + large))
        return axis_apart(&best->axis, views[large].face.gap);
    float gap = views[large].face.gap;
    if (mark_faces(larger->faces, views + large, least(gap + bias, 0), marks[large]) <= (gap > 0)) {
        take_face(solids, large, views + large, best);
        return true;
    }
    Frame inverse = frame_inverse(frame);
    if (!view_from(smaller->faces, larger, &inverse, limit + blur, views + !large))
        return axis_apart(&best->axis, views[!large].face.gap - blur);
    float sure[2] = {views[0].face.gap - (large ? blur : 0), views[1].face.gap - (large ? 0 : blur)};
    gap = most(sure[0], sure[1]);

    // The nearest or deepest points are no farther apart than this, if they matter.
    float reach = most(-gap, limit) + bias + blur, to_beat = gap + bias + blur;
    if (mark_faces(smaller->faces, views + !large, least(to_beat, 0), marks[!large])) {
        HullEdge edges[2][MAX_SMALL_EDGES + 1];
        uint32_t counts[2];
        for (int side = 0; side < 2; side++)
            counts[side] = edges_near(solids[!side].part->faces, solids[side].part, views + !side, reach, marks[side],
                                      edges[side]);
        EdgePair pair = {.gap = to_beat};
        best_edges(larger, edges[large], counts[large], solids + !large, views[large].points, edges[!large],
                   counts[!large], &pair);
        if (pair.gap > to_beat && take_edges(solids, large, views[large].points, &pair, to_beat, best))
            return best->axis.gap <= limit + blur || axis_apart(&best->axis, best->axis.gap - blur);
    }
    int owner = sure[1] > sure[0] + bias;
    take_face(solids, owner, views + owner, best);
    return true;
}
