// The separating axis test for two small hulls, four faces or edges at a time. Two edges give an axis only where their
// arcs cross on the sphere of normals (Gregorius, 2013), and only edges that reach the other hull's best face are
// tried.
#include "hulls.h"

// Edges nearer to parallel than this squared sine cross only by rounding.
#define PARALLEL 1e-10f

// A hull's points as the other hull sees them, and that one's face which they lie farthest outside of.
typedef struct HullView {
    Vec points[MAX_SMALL_POINTS];
    FaceGap face;
} HullView;

// Four edges, each with its start, its run, and the normals of the faces to either side.
typedef struct WideEdge {
    WideVec from, run, left, right;
} WideEdge;

typedef struct EdgePair {
    HullEdge own, other;
    Vec normal;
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
    return best.gap <= limit;
}

// Lists the edges with an end that is less than `reach` above the face, and gives the lowest point.
static uint32_t edges_near(const Faces *owner, const Part *seen, const HullView *view, float reach, HullEdge *edges,
                           uint32_t *lowest) {
    Plane plane = plane_at(owner->planes, view->face.face);
    uint64_t near = 0;
    FaceGap deepest = {0, -FAR};
    for (uint32_t i = 0; i < seen->count; i += LANES) {
        uint32_t first = least_count(i, seen->count - LANES);
        Wide depths = plane.offset - wide_dot(wide_vec_of(view->points + first), wide_vec_all(plane.normal));
        near |= (uint64_t)wide_bits(depths >= -reach) << first;
        keep_widest(&deepest, depths, first);
    }
    *lowest = deepest.face;
    uint32_t count = 0;
    for (const HullEdge *edge = face_edges(seen->faces), *end = edge + seen->faces->edge_count; edge != end; edge++) {
        edges[count] = *edge;
        count += (near >> edge->from | near >> edge->to) & 1;
    }
    return count;
}

INLINE Vec normal_at(const Part *part, uint32_t face) { return plane_at(part->faces->planes, face).normal; }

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
    for (const HullEdge *edge = edges; edge != edges + count; edge++) {
        Vec from = larger->points[edge->from], left = normal_at(larger, edge->left);
        Vec right = normal_at(larger, edge->right);
        WideVec run = wide_vec_all(larger->points[edge->to] - from);
        Wide on_left = wide_dot(four->left, run), on_right = wide_dot(four->right, run);
        Wide under_left = wide_dot(four->run, wide_vec_all(left)),
             under_right = wide_dot(four->run, wide_vec_all(right));
        // The last sign tells crossing arcs from those on opposite sides of the sphere.
        WideMask crosses = signs_differ(on_left, on_right) & signs_differ(under_left, under_right) &
                           signs_differ(on_left, under_right);
        for (uint32_t lanes = wide_bits(crosses < 0); lanes; lanes &= lanes - 1) {
            uint32_t lane = (uint32_t)__builtin_ctz(lanes);
            float to_left = absolute(under_right[lane]), to_right = absolute(under_left[lane]);
            if (square(to_left + to_right) <= PARALLEL * length_squared(wide_vec_get(&four->run, lane))) continue;
            Vec normal = unit_or(left * to_left + right * to_right, ZERO_VEC);
            float gap = dot(normal, wide_vec_get(&four->from, lane) - from);
            if (gap > best->gap && !vec_is_zero(normal)) *best = (EdgePair){*edge, others[lane], normal, gap};
        }
    }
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

// Makes two edges the best axis, if the hulls' shadows on it bear out their gap.
static bool take_edges(const Solid solids[2], int large, const Vec *points, const EdgePair *pair, float to_beat,
                       HullAxis *best) {
    const Part *larger = solids[large].part, *smaller = solids[!large].part;
    Vec normal = pair->normal, inward = frame_unrotate(&solids[!large].frame, -normal);
    float gap =
        dot(normal, frame_apply(&solids[!large].frame, local_support(smaller, inward)) - local_support(larger, normal));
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

bool hulls_best_axis(const Solid solids[2], float bias, float limit, HullAxis *best) {
    int large = solids[1].part->faces->reach > solids[0].part->faces->reach;
    const Part *larger = solids[large].part, *smaller = solids[!large].part;
    const Frame *frame = &solids[!large].frame;
    // On any axis but its own, the larger hull's size blurs the gap, so such an axis must win by more than that.
    float blur = 4 * ROUNDING * larger->faces->reach;
    HullView views[2]; // from each side
    if (!view_from(larger->faces, smaller, frame, limit, views + large)) return false;
    Frame inverse = frame_inverse(frame);
    if (!view_from(smaller->faces, larger, &inverse, limit + blur, views + !large)) return false;
    float sure[2] = {views[0].face.gap - (large ? blur : 0), views[1].face.gap - (large ? 0 : blur)};
    int owner = sure[1] > sure[0] + bias;

    // The nearest or deepest points are no farther apart than this, if they matter.
    float reach = most(-most(sure[0], sure[1]), limit) + bias + blur, to_beat = most(sure[0], sure[1]) + bias + blur;
    HullEdge edges[2][MAX_SMALL_EDGES + 1];
    uint32_t counts[2], lowest[2];
    for (int side = 0; side < 2; side++)
        counts[side] =
            edges_near(solids[!side].part->faces, solids[side].part, views + !side, reach, edges[side], lowest + side);
    EdgePair pair = {.gap = to_beat};
    best_edges(larger, edges[large], counts[large], solids + !large, views[large].points, edges[!large], counts[!large],
               &pair);
    if (pair.gap > to_beat && take_edges(solids, large, views[large].points, &pair, to_beat, best))
        return best->axis.gap <= limit + blur;

    const Solid *other = solids + !owner;
    Vec normal = frame_rotate(&solids[owner].frame, normal_at(solids[owner].part, views[owner].face.face));
    best->axis = (Axis){owner ? -normal : normal, views[owner].face.gap};
    best->faces[owner] = views[owner].face.face;
    best->faces[!owner] = local_face_at(other->part->faces, other->part->points[lowest[!owner]],
                                        frame_unrotate(&other->frame, -normal), 0);
    best->crossed = false;
    return true;
}
