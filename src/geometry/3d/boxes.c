// The separating axis test for two boxes, three axes at a time.
#include "solid.h"

// Edges nearer to parallel than this squared sine have no axis that the faces do not give as well.
#define PARALLEL 1e-12f

// The widest of three gaps, and which it is.
INLINE FaceGap widest_lane(Vec gaps) {
    FaceGap best = {0, -FAR};
    gaps[W] = -FAR;
    keep_widest(&best, gaps, 0);
    return best;
}

Axis boxes_axis(Vec half_a, Vec half_b, const Frame *b, float bias, float limit) {
    Vec offset = b->origin, sizes[DIM];
    EACH_AXIS (axis) sizes[axis] = vec_absolute(b->axes[axis]);
    Vec shadow = sizes[X] * half_b[X] + sizes[Y] * half_b[Y] + sizes[Z] * half_b[Z];
    FaceGap of_a = widest_lane(vec_absolute(offset) - half_a - shadow);
    Axis best = {vec_axis((int)of_a.face, 1), of_a.gap};
    if (of_a.gap > limit) return best;

    shadow = dots_with(sizes[X], sizes[Y], sizes[Z], half_a);
    FaceGap of_b = widest_lane(vec_absolute(frame_unrotate(b, offset)) - half_b - shadow);
    if (of_b.gap > least(best.gap + bias, limit)) best = (Axis){b->axes[of_b.face], of_b.gap};
    if (of_b.gap > limit) return best;

    // Lane i holds a's axis i crossed with one of b's. Every term has a factor from that short product, so the rounding
    // shrinks with it, and edges that are nearly parallel still give a true gap.
    Vec turns[DIM], half_next = lanes_yzx(half_a), half_last = lanes_yzx(half_next);
    EACH_AXIS (axis) turns[axis] = vec_absolute(cross(b->axes[axis], b->axes[(axis + 1) % DIM]));
    float to_beat = least(most(of_a.gap, of_b.gap) + bias, limit);
    EACH_AXIS (axis) {
        Vec next = lanes_yzx(sizes[axis]), last = lanes_yzx(next), squared = next * next + last * last;
        shadow = half_next * last + half_last * next + turns[axis] * half_b[(axis + 1) % DIM] +
                 turns[(axis + 2) % DIM] * half_b[(axis + 2) % DIM];
        Vec gaps = (vec_absolute(cross(b->axes[axis], offset)) - shadow) / wide_root(squared);
        WideMask better = (squared > PARALLEL) & (gaps > to_beat);
        if (!wide_bits(better)) continue;
        FaceGap edge = widest_lane(wide_select(better, gaps, wide_all(-FAR)));
        best = (Axis){cross(vec_axis((int)edge.face, 1), b->axes[axis]) / root(squared[edge.face]), edge.gap};
        to_beat = edge.gap;
    }
    if (dot(best.normal, offset) < 0) best.normal = -best.normal;
    return best;
}
