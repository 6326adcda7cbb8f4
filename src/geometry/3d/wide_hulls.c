// Along a good guess, each hull's foremost edge is at the contact. So the axis is one of three: the normal of a face
// beside either edge, or at right angles to both edges. The shadows on an axis bound the gap from below, and any point
// where the two faces overlap bounds it from above, so where the bounds meet no other axis need be tried.
#include "wide_hulls.h"
#include "wide_patch.h"

// Each corner of two such faces gives the patch three at most.
enum { MAX_WIDE_FACE = MAX_WIDE_CORNERS / 3 };
enum { POINT_NUMBERS = 64 };
_Static_assert((int)MAX_SMALL_POINTS <= POINT_NUMBERS, "a point's number fits into the lowest bits of its height");

// In their own frames.
typedef struct FourHulls {
    const Part *parts[LANES];
    WideVec points[MAX_SMALL_POINTS];
    uint32_t count;
    WideVec top, run; // the foremost edge
    WideMask face;    // the one beside it that is most nearly across the guess, and its plane
    WideVec normal;
    Wide offset;
} FourHulls;

// Gathers the points, and gives the numbers of the two that are foremost. The second is always next to the first.
INLINE void gather_points(FourHulls *hulls, WideVec direction, WideMask ends[2]) {
    const Vec *points[LANES];
    uint32_t lasts[LANES], last = 0;
    WideMask counts, number = {0};
    EACH_LANE (lane) {
        points[lane] = hulls->parts[lane]->points, lasts[lane] = hulls->parts[lane]->count - 1;
        last = most_count(last, lasts[lane]), counts[lane] = (int32_t)lasts[lane];
    }
    Wide first = wide_all(-FAR), second = first;
    for (uint32_t i = 0; i <= last; i++, number += 1) {
        Vec taken[LANES];
        EACH_LANE (lane) taken[lane] = points[lane][least_count(i, lasts[lane])];
        WideVec point = hulls->points[i] = wide_vec_of(taken);
        // What a lane repeats is made not a number, which is never the most.
        Wide height = (Wide)(((WideMask)wide_dot(point, direction) & -POINT_NUMBERS) | number | (number > counts));
        second = wide_most(second, wide_least(height, first));
        first = wide_most(first, height);
    }
    hulls->count = last + 1;
    ends[0] = ((WideMask)first & (POINT_NUMBERS - 1)) & (first > -FAR);
    ends[1] = ((WideMask)second & (POINT_NUMBERS - 1)) & (second > -FAR);
}

// Each lane's HullEdge between two points, or zero.
INLINE WideMask find_edges(const FourHulls *hulls, const WideMask ends[2]) {
    Wide found[LANES];
    for (int lane = 0; lane < LANES; lane++) {
        const Faces *faces = hulls->parts[lane]->faces;
        const HullEdge *edges = face_edges(faces), *last = edges + faces->edge_count - LANES;
        int32_t from = ((const int32_t *)ends)[lane], to = ((const int32_t *)(ends + 1))[lane];
        WideMask match = {0}, onward = match + (from | to << 8), backward = match + (to | from << 8);
        for (; edges < last + LANES; edges += LANES) {
            WideMask four = (WideMask)wide_load(edges < last ? edges : last), points = four & UINT16_MAX;
            match |= four & ((points == onward) | (points == backward));
        }
        found[lane] = (Wide)match;
    }
    wide_transpose(found);
    return (WideMask)found[0] | (WideMask)found[1] | (WideMask)found[2] | (WideMask)found[3];
}

INLINE WideVec gather_normals(const FourHulls *hulls, WideMask faces, Wide *offsets) {
    WideVec normals;
    EACH_LANE (lane) {
        uint32_t face = (uint32_t)faces[lane];
        const float *numbers = hulls->parts[lane]->faces->planes[face / LANES].normal[X] + face % LANES;
        EACH_AXIS (axis) normals.axis[axis][lane] = numbers[(size_t)axis * LANES];
        (*offsets)[lane] = numbers[(size_t)DIM * LANES];
    }
    return normals;
}

STAGE static void find_features(FourHulls *hulls, const WideVec *direction) {
    WideMask ends[2];
    gather_points(hulls, *direction, ends);
    Vec tops[LANES], runs[LANES];
    EACH_LANE (lane) {
        const Vec *points = hulls->parts[lane]->points;
        tops[lane] = points[ends[0][lane]], runs[lane] = points[ends[1][lane]] - tops[lane];
    }
    hulls->top = wide_vec_of(tops), hulls->run = wide_vec_of(runs);
    WideMask edges = find_edges(hulls, ends), left = edges >> 16 & UINT8_MAX, right = edges >> 24;
    Wide left_offset, right_offset;
    WideVec on_left = gather_normals(hulls, left, &left_offset), on_right = gather_normals(hulls, right, &right_offset);
    WideMask is_left = wide_dot(wide_subtract(on_left, on_right), *direction) > 0;
    hulls->face = (left & is_left) | (right & ~is_left);
    hulls->normal = wide_pick(is_left, on_left, on_right);
    hulls->offset = wide_select(is_left, left_offset, right_offset);
}

// How far the hulls reach along each of two directions.
INLINE void find_heights(const FourHulls *hulls, WideVec one, WideVec other, Wide heights[2]) {
    Wide first = wide_all(-FAR), second = first;
    for (const WideVec *point = hulls->points, *end = point + hulls->count; point != end; point++) {
        first = wide_most(first, wide_dot(*point, one));
        second = wide_most(second, wide_dot(*point, other));
    }
    heights[0] = first, heights[1] = second;
}

// In the larger hull's frame, where its faces lose nothing to rounding.
typedef struct HullMeeting {
    FourHulls large, small;
    WideVec axes[DIM], origin; // the smaller's
    WideMask swapped;          // the larger is b
    Wide bias, blur;           // on any axis but its own, the larger's size blurs the gap
    WideVec normal;            // from the larger
    Wide gap, apart;           // along that, and one that they have at least
} HullMeeting;

STAGE static void choose_axis(HullMeeting *meeting, const WideVec *guess) {
    const FourHulls *large = &meeting->large, *small = &meeting->small;
    WideVec back = wide_negate(wide_dots(meeting->axes, *guess));
    find_features(&meeting->large, guess);
    find_features(&meeting->small, &back);
    WideVec across = wide_cross(large->run, wide_combine(meeting->axes, small->run));
    across = wide_reverse(wide_dot(across, *guess) < 0, wide_scale(across, 1 / wide_root(wide_dot(across, across))));
    WideVec inward = wide_negate(wide_combine(meeting->axes, small->normal));
    Wide of_large[2], of_small[2], bias = meeting->bias, blur = meeting->blur;
    find_heights(large, inward, across, of_large);
    find_heights(small, wide_negate(wide_dots(meeting->axes, large->normal)),
                 wide_negate(wide_dots(meeting->axes, across)), of_small);
    Wide own = wide_dot(large->normal, meeting->origin) - large->offset - of_small[0];
    Wide other = wide_dot(inward, meeting->origin) - of_large[0] - small->offset;
    Wide edges = wide_dot(across, meeting->origin) - of_large[1] - of_small[1], faces = wide_most(own, other - blur);
    // Parallel edges give no direction, and so a gap that is infinite or not a number.
    WideMask crossed = (edges - blur > faces + bias) & (wide_absolute(wide_dot(across, across) - 1) < 4 * ROUNDING);
    WideMask theirs = other - blur > own + wide_select(meeting->swapped, -bias, bias);
    meeting->normal = wide_pick(crossed, across, wide_pick(theirs, inward, large->normal));
    meeting->gap = wide_select(crossed, edges, wide_select(theirs, other, own));
    // The points' numbers blur their heights along the guess.
    Wide guessed = wide_dot(*guess, wide_subtract(meeting->origin, large->top)) - wide_dot(back, small->top);
    meeting->apart = wide_most(wide_select(crossed, edges - blur, faces), guessed - POINT_NUMBERS * blur);
}

typedef struct FourPolygons {
    WideVec corners[MAX_WIDE_FACE + 1]; // a lane with fewer than the rest repeats its first
    WideVec normal;
} FourPolygons;

// Lists where the faces' corners are, and gives the most that one has. A face with too many gets a bit in `unfit`.
INLINE uint32_t list_corners(const FourHulls *hulls, const uint32_t *lists[LANES], uint32_t counts[LANES],
                             uint32_t *unfit) {
    uint32_t longest = 0;
    EACH_LANE (lane) {
        const Faces *faces = hulls->parts[lane]->faces;
        const uint32_t *start = face_starts(faces) + hulls->face[lane];
        lists[lane] = face_corners(faces) + start[0], counts[lane] = start[1] - start[0];
        *unfit |= (uint32_t)(counts[lane] > MAX_WIDE_FACE) << lane;
        longest = most_count(longest, counts[lane]);
    }
    return least_count(longest, MAX_WIDE_FACE);
}

INLINE WideVec gather_corner(const FourHulls *hulls, const uint32_t *const lists[LANES], const uint32_t counts[LANES],
                             uint32_t i) {
    Vec taken[LANES];
    EACH_LANE (lane) taken[lane] = hulls->parts[lane]->points[lists[lane][i < counts[lane] ? i : 0]];
    return wide_vec_of(taken);
}

// Sets `face` to the one that is less tilted, and `other` to the other. Gives the most corners that any has.
INLINE uint32_t gather_faces(const HullMeeting *meeting, WideMask theirs, FourPolygons *face, FourPolygons *other,
                             uint32_t *unfit) {
    const uint32_t *lists[2][LANES];
    uint32_t counts[2][LANES], count = list_corners(&meeting->large, lists[0], counts[0], unfit);
    count = most_count(count, list_corners(&meeting->small, lists[1], counts[1], unfit));
    for (uint32_t i = 0; i < count; i++) {
        WideVec large = gather_corner(&meeting->large, lists[0], counts[0], i);
        WideVec small = wide_add(meeting->origin,
                                 wide_combine(meeting->axes, gather_corner(&meeting->small, lists[1], counts[1], i)));
        face->corners[i] = wide_pick(theirs, small, large), other->corners[i] = wide_pick(theirs, large, small);
    }
    return count;
}

// From here on a corner is its x and y as seen along the normal, and its height above the face.
typedef struct Overlap {
    FourPolygons face, other;
    uint32_t count;
    Wide slack, gap;
    Wide lowest; // the least height so far
} Overlap;

INLINE void add_corner(Overlap *overlap, WidePatch *patch, WideVec point, WideMask real) {
    patch->corners[patch->count++] =
        (WideCorner){point.axis[X], point.axis[Y], wide_most(point.axis[Z], overlap->gap), real};
    overlap->lowest = wide_least(overlap->lowest, (Wide)((WideMask)point.axis[Z] | ~real));
}

// Adds the ends of what lies over the face of each of the other's edges. A corner within the slack is on the side.
INLINE void add_edges(Overlap *overlap, WidePatch *patch) {
    const WideVec *face = overlap->face.corners, *other = overlap->other.corners;
    Wide outside[MAX_WIDE_FACE + 1][MAX_WIDE_FACE];
    uint32_t count = overlap->count;
    for (uint32_t side = 0; side < count; side++) {
        Wide x = face[side].axis[X], y = face[side].axis[Y], run_x = face[side + 1].axis[X] - x,
             run_y = face[side + 1].axis[Y] - y;
        Wide slack = overlap->slack * wide_root(run_x * run_x + run_y * run_y);
        for (uint32_t i = 0; i < count; i++) {
            Wide way = run_y * (other[i].axis[X] - x) - run_x * (other[i].axis[Y] - y);
            outside[i][side] = (Wide)((WideMask)way & (wide_absolute(way) > slack));
        }
        outside[count][side] = outside[0][side];
    }
    for (uint32_t i = 0; i < count; i++) {
        Wide enter = ZERO_WIDE, leave = wide_all(1);
        for (uint32_t side = 0; side < count; side++) {
            Wide from = outside[i][side], to = outside[i + 1][side];
            WideMask share = (WideMask)(from / (from - to));
            enter = wide_most(enter, (Wide)(share & (from > 0)));
            leave = wide_least(leave, (Wide)(share | (to <= 0)));
        }
        WideVec run = wide_subtract(other[i + 1], other[i]);
        add_corner(overlap, patch, wide_add(other[i], wide_scale(run, enter)), enter <= leave);
        add_corner(overlap, patch, wide_add(other[i], wide_scale(run, leave)), (enter < leave) & (leave < 1));
    }
}

// Adds the face's corners that lie under the other, whose corners run clockwise. Its height falls by `slopes`.
INLINE void add_covered(Overlap *overlap, WidePatch *patch, const Wide slopes[2], WideMask facing) {
    const WideVec *face = overlap->face.corners, *other = overlap->other.corners;
    for (uint32_t i = 0; i < overlap->count; i++) {
        WideVec point = face[i];
        WideMask under = facing;
        for (const WideVec *from = other; from < other + overlap->count; from++) {
            under &= (from[1].axis[X] - from->axis[X]) * (point.axis[Y] - from->axis[Y]) <=
                     (from[1].axis[Y] - from->axis[Y]) * (point.axis[X] - from->axis[X]);
        }
        point.axis[Z] = other->axis[Z] - slopes[X] * (point.axis[X] - other->axis[X]) -
                        slopes[Y] * (point.axis[Y] - other->axis[Y]);
        add_corner(overlap, patch, point, under);
    }
}

// Makes the patch in the larger's frame, and gives a bit for each pair whose axis it does not bear out.
STAGE static uint32_t clip_polygons(const HullMeeting *meeting, WidePatch *patch) {
    Overlap overlap;
    WideVec own = meeting->large.normal, turned = wide_combine(meeting->axes, meeting->small.normal), view[DIM];
    Wide tilt = wide_distance_squared(own, meeting->normal),
         their_tilt = wide_distance_squared(turned, wide_negate(meeting->normal));
    WideMask theirs = their_tilt < tilt;
    uint32_t unfit = 0, count = overlap.count = gather_faces(meeting, theirs, &overlap.face, &overlap.other, &unfit);
    WideVec normal = wide_pick(theirs, turned, own), other = wide_pick(theirs, own, turned);
    WideVec outward = patch->outward = wide_reverse(theirs, meeting->normal),
            origin = patch->origin = overlap.face.corners[0];
    Wide cosine = wide_dot(normal, outward), other_cosine = wide_dot(other, outward), slopes[2];
    wide_tangents(outward, view);
    view[Z] = wide_scale(normal, 1 / cosine);
    for (uint32_t i = 0; i < count; i++) {
        WideVec corner = wide_subtract(overlap.face.corners[i], origin);
        overlap.face.corners[i].axis[X] = wide_dot(view[X], corner),
        overlap.face.corners[i].axis[Y] = wide_dot(view[Y], corner);
        overlap.other.corners[i] = wide_dots(view, wide_subtract(overlap.other.corners[i], origin));
    }
    overlap.face.corners[count] = overlap.face.corners[0], overlap.other.corners[count] = overlap.other.corners[0];
    for (int i = 0; i < 2; i++) {
        patch->along[i] = wide_subtract(view[i], wide_scale(outward, wide_dot(view[Z], view[i])));
        patch->near[i] = wide_select(theirs, ZERO_WIDE, overlap.other.corners[0].axis[i]);
        slopes[i] = wide_dot(other, patch->along[i]) / other_cosine;
    }
    patch->flipped = theirs ^ meeting->swapped;
    patch->count = 0;
    overlap.slack = meeting->bias, overlap.gap = meeting->gap, overlap.lowest = wide_all(FAR);
    add_edges(&overlap, patch);
    add_covered(&overlap, patch, slopes, other_cosine < -FACE_BIAS);
    WideMask borne_out = (wide_absolute(overlap.lowest - meeting->gap) <= 2 * meeting->bias) & (cosine > FACING);
    return unfit | wide_bits(~(borne_out & (meeting->gap >= -SHALLOW * meeting->bias)));
}

// Gives the larger's axes and place too.
INLINE void open_meeting(HullMeeting *meeting, const Part *const pairs[LANES], WideVec axes[DIM], WideVec *place) {
    Vec places[LANES], offsets[LANES];
    Rot rots[2][LANES];
    EACH_LANE (lane) {
        bool swapped = pairs[lane][1].faces->reach > pairs[lane][0].faces->reach;
        const Part *large = meeting->large.parts[lane] = pairs[lane] + swapped,
                   *small = meeting->small.parts[lane] = pairs[lane] + !swapped;
        meeting->swapped[lane] = -swapped;
        meeting->bias[lane] = FACE_BIAS * least(large->faces->thickness, small->faces->thickness);
        meeting->blur[lane] = 4 * ROUNDING * large->faces->reach;
        places[lane] = large->pose.position, offsets[lane] = small->pose.position - large->pose.position;
        rots[0][lane] = large->pose.rot, rots[1][lane] = small->pose.rot;
    }
    wide_axes(rots[0], axes);
    wide_axes(rots[1], meeting->axes);
    for (int axis = 0; axis < DIM; axis++) meeting->axes[axis] = wide_dots(axes, meeting->axes[axis]);
    meeting->origin = wide_dots(axes, wide_vec_of(offsets));
    *place = wide_vec_of(places);
}

uint32_t wide_hulls_manifolds(const Part *const pairs[LANES], const float margins[LANES],
                              Manifold *const manifolds[LANES]) {
    HullMeeting meeting;
    WideVec axes[DIM], place;
    open_meeting(&meeting, pairs, axes, &place);
    WideVec guess =
        wide_vec_gather(manifolds[0]->normal, manifolds[1]->normal, manifolds[2]->normal, manifolds[3]->normal);
    guess = wide_reverse(meeting.swapped, wide_dots(axes, guess));
    choose_axis(&meeting, &guess);
    uint32_t apart = wide_bits(meeting.apart > wide_load(margins)), unsettled = 0;
    if (apart != ALL_LANES) {
        WidePatch patch;
        unsettled = clip_polygons(&meeting, &patch);
        WideVec *placed[] = {&patch.origin, patch.along, patch.along + 1, &patch.outward};
        for (size_t i = 0; i < sizeof placed / sizeof *placed; i++) *placed[i] = wide_combine(axes, *placed[i]);
        patch.origin = wide_add(place, patch.origin);
        wide_patch_finish(&patch, manifolds);
    }
    return (unsettled | wide_patch_part(manifolds, apart, meeting.apart)) & ~apart;
}
