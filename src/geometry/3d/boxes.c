// Two boxes: the separating axis test, three axes at a time, and the clipping of their faces, four edges at a time.
#include "boxes.h"

// The widest of three gaps, and which it is.
INLINE FaceGap widest_lane(Vec gaps) {
    gaps[W] = -FAR;
    Wide peak = wide_peak(gaps);
    return (FaceGap){(uint32_t)__builtin_ctz(wide_bits(gaps == peak) | 1u << Z), peak[0]};
}

// The best of the fifteen axes, in a's frame, given b's frame in that, and the same offset on b's own axes.
// False, and early, where a gap is over `limit`.
INLINE bool best_axis(const Faces *box_a, const Faces *box_b, const Frame *b, Vec offset_on_b, float bias, float limit,
                      Axis *best) {
    // On any axis but its own, the larger box's size blurs the gap, so such an axis must win by more than that.
    bool a_larger = box_a->reach >= box_b->reach;
    float blur = 2 * ROUNDING * most(box_a->reach, box_b->reach);
    Vec half_a = box_a->half, half_b = box_b->half, offset = b->origin, sizes[DIM];
    EACH_AXIS (axis) sizes[axis] = vec_absolute(b->axes[axis]);
    Vec shadow = sizes[X] * half_b[X] + sizes[Y] * half_b[Y] + sizes[Z] * half_b[Z];
    FaceGap of_a = widest_lane(vec_absolute(offset) - half_a - shadow);
    float sure_a = of_a.gap - (a_larger ? 0 : blur);
    if (sure_a > limit) return axis_apart(best, sure_a);

    shadow = dots_with(sizes[X], sizes[Y], sizes[Z], half_a);
    FaceGap of_b = widest_lane(vec_absolute(offset_on_b) - half_b - shadow);
    float sure_b = of_b.gap - (a_larger ? blur : 0);
    if (sure_b > limit) return axis_apart(best, sure_b);
    *best =
        sure_b > sure_a + bias ? (Axis){b->axes[of_b.face], of_b.gap} : (Axis){vec_axis((int)of_a.face, 1), of_a.gap};

    // Lane i holds a's axis i crossed with one of b's. Every term has a factor from that short product, so the rounding
    // shrinks with it, and edges that are nearly parallel still give a true gap.
    Vec turns[DIM], half_next = lanes_yzx(half_a), half_last = lanes_yzx(half_next);
    EACH_AXIS (axis) turns[axis] = vec_absolute(cross(b->axes[axis], b->axes[(axis + 1) % DIM]));
    float to_beat = least(most(sure_a, sure_b) + bias, limit) + blur;
    EACH_AXIS (axis) {
        Vec next = lanes_yzx(sizes[axis]), last = lanes_yzx(next), squared = next * next + last * last;
        shadow = half_next * last + half_last * next + turns[axis] * half_b[(axis + 1) % DIM] +
                 turns[(axis + 2) % DIM] * half_b[(axis + 2) % DIM];
        Vec gaps = (vec_absolute(cross(b->axes[axis], offset)) - shadow) / wide_root(squared);
        WideMask better = (squared > PARALLEL_EDGES) & (gaps > to_beat);
        if (!wide_bits(better)) continue;
        FaceGap edge = widest_lane(wide_select(better, gaps, wide_all(-FAR)));
        if (edge.gap > limit + blur) return axis_apart(best, edge.gap - blur);
        *best = (Axis){cross(vec_axis((int)edge.face, 1), b->axes[axis]) / root(squared[edge.face]), edge.gap};
        to_beat = edge.gap;
    }
    if (dot(best->normal, offset) < 0) best->normal = -best->normal;
    return true;
}

// A face of a box, as a frame: two axes along it, then its normal, from its centre.
typedef struct Rectangle {
    Frame frame;
    float half_x, half_y;
} Rectangle;

// The face whose normal is nearest to `direction`, which is given in the box's own frame.
INLINE Rectangle face_toward(const Frame *box, const Vec *half, Vec direction) {
    FaceGap nearest = widest_lane(vec_absolute(direction));
    uint32_t axis = nearest.face, next = axis == Z ? X : axis + 1, last = DIM - axis - next;
    const float *halves = (const float *)half;
    Vec normal = box->axes[axis] * (wide_bits(direction < 0) >> axis & 1 ? -1.0f : 1.0f);
    return (Rectangle){
        {{box->axes[next], box->axes[last], normal}, box->origin + normal * halves[axis]}, halves[next], halves[last]};
}

INLINE void add_corners(Patch *patch, Wide x, Wide y, Wide height, WideMask wanted) {
    uint32_t bits = wide_bits(wanted), count = patch->count;
    if (!bits) return;
    Wide corners[LANES] = {x, y, height, height};
    wide_transpose(corners);
    EACH_LANE (lane) {
        patch->corners[count] = corners[lane];
        count += bits >> lane & 1;
    }
    patch->count = count;
}

// The corners of the overlap of an upright rectangle about the origin with a parallelogram: the ends of what is inside
// of each of the parallelogram's edges, and the rectangle's own corners. The third coordinate is a height.
INLINE void overlap_corners(float half_x, float half_y, Vec centre, Vec u, Vec v, Patch *patch) {
    const Wide on_u = {-1, 1, 1, -1}, on_v = {-1, -1, 1, 1};
    WideVec from, edge;
    Wide enter = ZERO_WIDE, leave = wide_all(1);
    EACH_AXIS (axis) {
        from.axis[axis] = centre[axis] + on_u * u[axis] + on_v * v[axis];
        edge.axis[axis] = (Wide){2, 0, -2, 0} * u[axis] + (Wide){0, 2, 0, -2} * v[axis];
        if (axis == Z) continue;
        float half = axis == X ? half_x : half_y;
        Wide low = (-half - from.axis[axis]) / edge.axis[axis], high = (half - from.axis[axis]) / edge.axis[axis];
        enter = wide_most(enter, wide_least(low, high));
        leave = wide_least(leave, wide_most(low, high));
    }
    patch->count = 0;
    WideVec end = wide_add(from, wide_scale(edge, enter));
    add_corners(patch, end.axis[X], end.axis[Y], end.axis[Z], enter < leave);
    end = wide_add(from, wide_scale(edge, leave));
    add_corners(patch, end.axis[X], end.axis[Y], end.axis[Z], (enter < leave) & (leave < 1));

    Wide x = on_u * half_x, y = on_v * half_y, area = wide_all(u[X] * v[Y] - u[Y] * v[X]);
    Wide along_u = ((x - centre[X]) * v[Y] - (y - centre[Y]) * v[X]) / area;
    Wide along_v = ((y - centre[Y]) * u[X] - (x - centre[X]) * u[Y]) / area;
    add_corners(patch, x, y, centre[Z] + along_u * u[Z] + along_v * v[Z],
                (wide_absolute(along_u) < 1) & (wide_absolute(along_v) < 1));
}

bool boxes_meet(const Part *a, const Part *b, float bias, float limit, BoxContact *contact) {
    // Worked out with a's centre at the origin.
    Pose pose_a = box_pose(a), pose_b = box_pose(b);
    Frame frames[2] = {frame_of((Pose){ZERO_VEC, pose_a.rot}),
                       frame_of((Pose){pose_b.position - pose_a.position, pose_b.rot})};
    Wide rows[LANES] = {frames[0].axes[X], frames[0].axes[Y], frames[0].axes[Z], ZERO_WIDE};
    wide_transpose(rows);
    Frame inverse = {{rows[X], rows[Y], rows[Z]}, ZERO_VEC}, relative;
    EACH_AXIS (axis) relative.axes[axis] = frame_rotate(&inverse, frames[1].axes[axis]);
    relative.origin = frame_rotate(&inverse, frames[1].origin);
    Axis axis;
    Vec offset_on_b = frame_unrotate(frames + 1, frames[1].origin);
    if (!best_axis(a->faces, b->faces, &relative, offset_on_b, bias, limit, &axis))
        return axis_apart(&contact->axis, axis.gap);
    Vec normal = frame_rotate(frames, axis.normal);

    Rectangle faces[2] = {face_toward(frames, &a->faces->half, axis.normal),
                          face_toward(frames + 1, &b->faces->half, frame_unrotate(&relative, -axis.normal))};
    bool flipped = length_squared(faces[1].frame.axes[Z] + normal) < length_squared(faces[0].frame.axes[Z] - normal);
    const Rectangle *face = faces + flipped, *other = faces + !flipped;
    // The other face as seen along the axis: where it falls on this one, and how high above it is.
    const Vec *axes = face->frame.axes;
    Vec outward = flipped ? -normal : normal;
    outward = length_squared(outward - axes[Z]) < PARALLEL_EDGES ? axes[Z] : outward / length(outward);
    contact->axis = (Axis){flipped ? -outward : outward, axis.gap};
    Vec tilt = frame_unrotate(&face->frame, outward);
    Vec up = axes[Z] / tilt[Z], x = axes[X] - up * tilt[X], y = axes[Y] - up * tilt[Y];
    // The face is grown a little, so that the corners of a box that is flush with it are plainly inside.
    float slack = bias + ROUNDING * (face->half_x + face->half_y);
    overlap_corners(face->half_x + slack, face->half_y + slack,
                    dots_with(x, y, up, other->frame.origin - face->frame.origin),
                    dots_with(x, y, up, other->frame.axes[X] * other->half_x),
                    dots_with(x, y, up, other->frame.axes[Y] * other->half_y), &contact->patch);
    contact->frame = (Frame){{axes[X], axes[Y], flipped ? ZERO_VEC : outward}, pose_a.position + face->frame.origin};
    return true;
}
