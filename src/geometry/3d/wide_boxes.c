// The separating axis test and the clipping of boxes.c, with one pair in each lane.
#include "wide_boxes.h"
#include "boxes.h"
#include "wide_patch.h"

typedef struct FourBoxes {
    WideVec centre, half, axes[DIM];
} FourBoxes;

INLINE Wide largest_of(WideVec v) { return wide_most(wide_most(v.axis[X], v.axis[Y]), v.axis[Z]); }
INLINE Wide smallest_of(WideVec v) { return wide_least(wide_least(v.axis[X], v.axis[Y]), v.axis[Z]); }

INLINE WideVec sizes_of(WideVec v) {
    EACH_AXIS (axis) v.axis[axis] = wide_absolute(v.axis[axis]);
    return v;
}

static void gather_boxes(const Part *const pairs[LANES], int side, FourBoxes *boxes) {
    Vec centres[LANES], halves[LANES];
    Rot rots[LANES];
    EACH_LANE (lane) {
        const Part *box = pairs[lane] + side;
        Pose pose = box->faces->is_placed ? box_pose(box) : box->pose;
        centres[lane] = pose.position, rots[lane] = pose.rot, halves[lane] = box->faces->half;
    }
    boxes->centre = wide_vec_of(centres), boxes->half = wide_vec_of(halves);
    wide_axes(rots, boxes->axes);
}

// Which of three numbers is the largest. The first wins a tie.
typedef struct Largest {
    WideMask is_x, is_y;
} Largest;

INLINE Largest which_is_largest(WideVec v) {
    Wide peak = largest_of(v);
    return (Largest){v.axis[X] == peak, v.axis[Y] == peak};
}

// Of the largest, or of the one that comes so many after it.
INLINE Wide number_at(Largest which, WideVec v, int after) {
    return wide_select(which.is_x, v.axis[after],
                       wide_select(which.is_y, v.axis[(after + 1) % DIM], v.axis[(after + 2) % DIM]));
}

INLINE WideVec axis_at(Largest which, const WideVec axes[DIM], int after) {
    return wide_pick(which.is_x, axes[after], wide_pick(which.is_y, axes[(after + 1) % DIM], axes[(after + 2) % DIM]));
}

// In a's frame.
typedef struct Meeting {
    WideVec axes[DIM], offset; // b's
    WideVec normal;
    Wide apart; // a gap that they have at least
} Meeting;

// Tries each of a's axes crossed with each of b's, and gives the widest gap.
INLINE Wide try_edges(const FourBoxes *a, const FourBoxes *b, Meeting *meeting, Wide to_beat) {
    WideVec turns[DIM], normal = meeting->normal;
    EACH_AXIS (axis) turns[axis] = sizes_of(wide_cross(meeting->axes[axis], meeting->axes[(axis + 1) % DIM]));
    Wide widest = wide_all(-FAR);
    for (int own = 0; own < DIM; own++) {
        int after = own == Z ? X : own + 1, before = DIM - own - after;
        WideVec edge = meeting->axes[own], across = wide_cross(edge, meeting->offset);
        EACH_AXIS (axis) {
            int next = (axis + 1) % DIM, last = (axis + 2) % DIM;
            Wide squared = edge.axis[next] * edge.axis[next] + edge.axis[last] * edge.axis[last];
            Wide shadow = a->half.axis[next] * wide_absolute(edge.axis[last]) +
                          a->half.axis[last] * wide_absolute(edge.axis[next]) +
                          turns[own].axis[axis] * b->half.axis[after] + turns[before].axis[axis] * b->half.axis[before];
            Wide gap = (wide_absolute(across.axis[axis]) - shadow) / wide_root(squared);
            WideMask better = (squared > PARALLEL_EDGES) & (gap > wide_most(widest, to_beat));
            WideVec crossed;
            crossed.axis[axis] = ZERO_WIDE, crossed.axis[next] = -edge.axis[last], crossed.axis[last] = edge.axis[next];
            normal = wide_pick(better, crossed, normal);
            widest = wide_select(better, gap, widest);
        }
    }
    meeting->normal = normal;
    return widest;
}

STAGE static void find_axis(const FourBoxes *a, const FourBoxes *b, Wide bias, Wide limit, Meeting *meeting) {
    WideVec offset = wide_subtract(b->centre, a->centre), sizes[DIM];
    meeting->offset = wide_dots(a->axes, offset);
    for (int axis = 0; axis < DIM; axis++)
        sizes[axis] = sizes_of(meeting->axes[axis] = wide_dots(a->axes, b->axes[axis]));
    WideVec of_a = wide_subtract(wide_subtract(sizes_of(meeting->offset), a->half), wide_combine(sizes, b->half));
    WideVec of_b =
        wide_subtract(wide_subtract(sizes_of(wide_dots(b->axes, offset)), b->half), wide_dots(sizes, a->half));
    // On any axis but its own, the larger box's size blurs the gap, so such an axis must win by more than that.
    Wide reach_a = largest_of(a->half), reach_b = largest_of(b->half),
         blur = 2 * ROUNDING * wide_most(reach_a, reach_b);
    Wide sure_a = largest_of(of_a) - wide_select(reach_a >= reach_b, ZERO_WIDE, blur);
    Wide sure_b = largest_of(of_b) - wide_select(reach_a >= reach_b, blur, ZERO_WIDE), sure = wide_most(sure_a, sure_b);
    const Wide one = wide_all(1);
    const WideVec upright[DIM] = {
        {{one, ZERO_WIDE, ZERO_WIDE}}, {{ZERO_WIDE, one, ZERO_WIDE}}, {{ZERO_WIDE, ZERO_WIDE, one}}};
    meeting->normal = wide_pick(sure_b > sure_a + bias, axis_at(which_is_largest(of_b), meeting->axes, 0),
                                axis_at(which_is_largest(of_a), upright, 0));
    meeting->apart = wide_most(sure, try_edges(a, b, meeting, wide_least(sure + bias, limit) + blur) - blur);
    WideVec normal = wide_scale(meeting->normal, 1 / wide_root(wide_dot(meeting->normal, meeting->normal)));
    meeting->normal = wide_reverse(wide_dot(normal, meeting->offset) < 0, normal);
}

typedef struct FourFaces {
    WideVec centre, along[2], normal;
    Wide half[2];
} FourFaces;

// The face whose normal is nearest to `direction`, which is given in the box's own frame. Its centre is from the box's.
static void face_toward(const FourBoxes *box, const WideVec *direction, FourFaces *face) {
    Largest nearest = which_is_largest(sizes_of(*direction));
    face->normal = wide_reverse((WideMask)number_at(nearest, *direction, 0), axis_at(nearest, box->axes, 0));
    face->centre = wide_scale(face->normal, number_at(nearest, box->half, 0));
#pragma clang loop unroll(full)
    for (int i = 0; i < 2; i++)
        face->along[i] = axis_at(nearest, box->axes, 1 + i), face->half[i] = number_at(nearest, box->half, 1 + i);
}

INLINE void swap_faces(FourFaces faces[2], WideMask swapped) {
    WideMask *first = (WideMask *)faces, *second = (WideMask *)(faces + 1);
#pragma clang loop unroll(full)
    for (size_t i = 0; i < sizeof *faces / sizeof(Wide); i++) {
        WideMask change = (first[i] ^ second[i]) & swapped;
        first[i] ^= change, second[i] ^= change;
    }
}

INLINE WideCorner corner_at(WideVec from, WideVec run, Wide share, WideMask real) {
    WideVec point = wide_add(from, wide_scale(run, share));
    return (WideCorner){point.axis[X], point.axis[Y], point.axis[Z], real};
}

// The corners of the overlap of an upright rectangle about the origin with a parallelogram: the ends of what is inside
// of each of the parallelogram's edges, and the rectangle's own corners. The third coordinate is a height.
INLINE void overlap_corners(const Wide half[2], WideVec centre, WideVec u, WideVec v, WidePatch *patch) {
    Wide inverse_area = 1 / (u.axis[X] * v.axis[Y] - u.axis[Y] * v.axis[X]), x = half[X], y = half[Y];
    WideVec from = wide_subtract(wide_subtract(centre, u), v), run = wide_add(u, u), next = wide_add(v, v);
    patch->count = 3 * 4;
    for (size_t i = 0; i < 4; i++) {
        Wide enter = ZERO_WIDE, leave = wide_all(1);
#pragma clang loop unroll(full)
        for (int axis = X; axis <= Y; axis++) {
            Wide low = (-half[axis] - from.axis[axis]) / run.axis[axis],
                 high = (half[axis] - from.axis[axis]) / run.axis[axis];
            enter = wide_most(enter, wide_least(low, high));
            leave = wide_least(leave, wide_most(low, high));
        }
        patch->corners[3 * i] = corner_at(from, run, enter, enter < leave);
        patch->corners[3 * i + 1] = corner_at(from, run, leave, (enter < leave) & (leave < 1));
        WideVec back = wide_negate(run);
        from = wide_add(from, run), run = next, next = back;

        Wide along_u = ((x - centre.axis[X]) * v.axis[Y] - (y - centre.axis[Y]) * v.axis[X]) * inverse_area;
        Wide along_v = ((y - centre.axis[Y]) * u.axis[X] - (x - centre.axis[X]) * u.axis[Y]) * inverse_area;
        patch->corners[3 * i + 2] = (WideCorner){x, y, centre.axis[Z] + along_u * u.axis[Z] + along_v * v.axis[Z],
                                                 (wide_absolute(along_u) < 1) & (wide_absolute(along_v) < 1)};
        if (i % 2)
            y = -y;
        else
            x = -x;
    }
    for (int axis = X; axis <= Y; axis++)
        patch->near[axis] = wide_least(wide_most(centre.axis[axis], -half[axis]), half[axis]);
}

STAGE static void clip_faces(const FourBoxes *a, const FourBoxes *b, const Meeting *meeting, Wide bias,
                             WidePatch *patch) {
    WideVec normal = wide_combine(a->axes, meeting->normal),
            back = wide_negate(wide_dots(meeting->axes, meeting->normal));
    FourFaces faces[2], *face = faces, *other = faces + 1;
    face_toward(a, &meeting->normal, faces);
    face_toward(b, &back, faces + 1);
    faces[1].centre = wide_add(wide_subtract(b->centre, a->centre), faces[1].centre);
    patch->flipped =
        wide_distance_squared(faces[1].normal, wide_negate(normal)) < wide_distance_squared(faces[0].normal, normal);
    swap_faces(faces, patch->flipped);
    WideVec outward = wide_reverse(patch->flipped, normal);
    patch->outward = outward =
        wide_pick(wide_distance_squared(outward, face->normal) < PARALLEL_EDGES, face->normal, outward);
    patch->origin = wide_add(a->centre, face->centre);
    // The other face as seen along the axis: where it falls on this one, and how high above it is.
    WideVec view[DIM];
    view[Z] = wide_scale(face->normal, 1 / wide_dot(face->normal, outward));
    // The face is grown a little, so that the corners of a box that is flush with it are plainly inside.
    Wide slack = bias + ROUNDING * (face->half[X] + face->half[Y]), half[2];
    for (int i = 0; i < 2; i++) {
        view[i] = wide_subtract(face->along[i], wide_scale(view[Z], wide_dot(face->along[i], outward)));
        patch->along[i] = face->along[i];
        half[i] = face->half[i] + slack;
    }
    overlap_corners(half, wide_dots(view, wide_subtract(other->centre, face->centre)),
                    wide_dots(view, wide_scale(other->along[X], other->half[X])),
                    wide_dots(view, wide_scale(other->along[Y], other->half[Y])), patch);
}

uint32_t wide_boxes_manifolds(const Part *const pairs[LANES], const float margins[LANES],
                              Manifold *const manifolds[LANES]) {
    FourBoxes boxes[2];
    for (int side = 0; side < 2; side++) gather_boxes(pairs, side, boxes + side);
    Wide bias = FACE_BIAS * wide_least(smallest_of(boxes[0].half), smallest_of(boxes[1].half)),
         limit = wide_load(margins);
    Meeting meeting;
    find_axis(boxes, boxes + 1, bias, limit, &meeting);
    uint32_t apart = wide_bits(meeting.apart > limit);
    if (apart != ALL_LANES) {
        WidePatch patch;
        clip_faces(boxes, boxes + 1, &meeting, bias, &patch);
        wide_patch_finish(&patch, manifolds);
    }
    return wide_patch_part(manifolds, apart, meeting.apart) & ~apart;
}
