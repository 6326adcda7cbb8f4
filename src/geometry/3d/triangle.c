// Short ways to the gap between a triangle and another part. What they cannot settle goes to the general search.
#include "triangle.h"
#include <string.h>

// Two edges count as parallel where the sine of their angle is below this.
#define LEAST_SINE 1e-3f

Part triangle_part(Pose pose, Vec a, Vec b, Vec c) {
    pose.position += rot_is_none(pose.rot) ? a : rotate(pose.rot, a);
    return (Part){.pose = pose, .count = 3, .sides = {b - a, c - a}};
}

// The sides are scaled first, since the square of their product may be past a float's range.
Vec triangle_normal(Vec first, Vec second) {
    float scale = inverse_or_zero(vec_largest(vec_most(vec_absolute(first), vec_absolute(second))));
    return unit_or(cross(first * scale, second * scale), vec_axis(Y, 1));
}

const Part *triangle_unfold(const Part *part, FlatPolytope *room) {
    static const uint32_t lists[] = {0, 3, 6, 0, 1, 2, 0, 2, 1};
    if (!part_is_triangle(part)) return part;
    Faces *faces = memset(room->faces, 0, sizeof(Faces));
    Vec normal = triangle_normal(part->sides[0], part->sides[1]);
    for (uint32_t i = 0; i < 3; i++) room->points[i] = part_point(part, i);
    faces->count = 2;
    faces->reach = part_reach(part);
    faces->thickness = faces->reach / 2;
    plane_put(faces->planes, 0, (Plane){normal, 0});
    plane_put(faces->planes, 1, (Plane){-normal, 0});
    memcpy((uint32_t *)face_starts(faces), lists, sizeof lists);
    room->part = (Part){.pose = part->pose, .points = room->points, .faces = faces, .count = 3, .radius = part->radius};
    return &room->part;
}

Facet facet_of(const Part *triangle, Vec origin) {
    Vec start = triangle->pose.position - origin, first = triangle->sides[0], second = triangle->sides[1];
    if (!rot_is_none(triangle->pose.rot)) {
        first = rotate(triangle->pose.rot, first);
        second = rotate(triangle->pose.rot, second);
    }
    return (Facet){{start, start + first, start + second}, triangle_normal(first, second)};
}

float facet_inset(const Facet *facet, Vec point) {
    const Vec *corners = facet->corners;
    WideVec from = wide_vec_gather(corners[0], corners[1], corners[2], corners[2]);
    WideVec inward =
        wide_vec_gather(cross(facet->normal, corners[1] - corners[0]), cross(facet->normal, corners[2] - corners[1]),
                        cross(facet->normal, corners[0] - corners[2]), cross(facet->normal, corners[0] - corners[2]));
    Wide insets = wide_dot(inward, wide_subtract(wide_vec_all(point), from));
    return -wide_peak(-insets / wide_root(wide_dot(inward, inward) + FLT_MIN))[0];
}

// Keeps the nearest points of each edge and a segment, where they are nearer than the best. The gap is left squared.
static void try_edges(const Facet *facet, Vec start, Vec line, Separation *best) {
    float span = length_squared(line);
    for (int i = 0; i < 3; i++) {
        Vec from = facet->corners[i], edge = facet->corners[next_corner(i)] - from, offset = start - from;
        float inverse = inverse_or_zero(length_squared(edge)), along = 0;
        if (span > 0) {
            Vec across = line - edge * (dot(line, edge) * inverse);
            along = clamp(-dot(offset, across) * inverse_or_zero(length_squared(across)), 0, 1);
            along = dot(edge * clamp(dot(offset + line * along, edge) * inverse, 0, 1) - offset, line);
            along = clamp(along / span, 0, 1);
        }
        float share = dot(offset + line * along, edge) * inverse;
        Vec between = offset + line * along - edge * clamp(share, 0, 1);
        // Beside a long edge, rounding leaves some of the offset along it.
        if (share > 0 && share < 1) between -= edge * (dot(between, edge) * inverse);
        Vec on_b = start + line * along;
        if (length_squared(between) < best->gap)
            *best = (Separation){between, on_b - between, on_b, length_squared(between)};
    }
}

FacetSide facet_side(const Facet *facet, const Solid *other) {
    Vec normal = facet->normal, low = solid_support(other, -normal);
    Vec high = other->part->count == 1 ? low : solid_support(other, normal);
    float bottom = dot(normal, low - facet->corners[0]), top = dot(normal, high - facet->corners[0]);
    return bottom + top < 0 ? (FacetSide){-normal, high, low, -top, -bottom}
                            : (FacetSide){normal, low, high, bottom, top};
}

bool facet_nearest(const Facet *facet, const Solid *other, const FacetSide *side, Separation *nearest) {
    const Part *part = other->part;
    Vec normal = side->normal, low = side->low, high = side->high;
    float bottom = side->bottom, top = side->top;
    // Where it is sunk, no move as short as its depth may take the line from its bottom to its top off the face.
    float room = bottom < 0 ? -bottom * (1 + 2 * length(high - low) / (top - bottom)) : 0;
    *nearest = (Separation){normal, low - normal * bottom, low, bottom};
    if (facet_inset(facet, low) >= room) return true;
    if (part->faces) return false;
    if (bottom < 0 && facet_inset(facet, low + (high - low) * (bottom / (bottom - top))) >= 0) return false;
    Vec start = frame_apply(&other->frame, part->points[0]);
    Vec end = frame_apply(&other->frame, part->points[part->count - 1]);
    Separation best = {.gap = FAR};
    try_edges(facet, start, end - start, &best);
    for (uint32_t i = 0; i < 2 && part->count > 1; i++) {
        Vec point = i ? end : start;
        float height = dot(normal, point - facet->corners[0]);
        if (square(height) < best.gap && facet_inset(facet, point) >= 0)
            best = (Separation){normal * height, point - normal * height, point, square(height)};
    }
    *nearest = (Separation){unit_or(best.normal, normal), best.on_a, best.on_b, root(best.gap)};
    return best.gap > FLT_MIN || part->count == 1;
}

// Keeps the widest gap among three directions, one in each lane, on which the triangle's shadow runs from `low` to
// `high` and the box's is within `extent` of 0. Gives its lane, or -1, and sets the sign that leads to the box.
INLINE int keep_widest_lane(Vec low, Vec high, Vec extent, Vec scale, float bias, float *widest, float *sign) {
    Vec gaps = vec_select(scale > 0, (vec_most(low, -high) - extent) * scale, vec_all(-FAR));
    float gap = vec_largest(gaps);
    if (!(gap > *widest + bias)) return -1;
    int lane = gaps[X] == gap ? X : gaps[Y] == gap ? Y : Z;
    *widest = gap;
    *sign = low[lane] > -high[lane] ? -1 : 1;
    return lane;
}

Axis facet_box_axis(const Facet *facet, const Solid *box, Axis face, float bias) {
    Vec corners[3], half = box->part->faces->half, normal = ZERO_VEC;
    for (int i = 0; i < 3; i++) corners[i] = frame_unrotate(&box->frame, facet->corners[i]);
    float sign;
    int lane = keep_widest_lane(vec_least(corners[0], vec_least(corners[1], corners[2])),
                                vec_most(corners[0], vec_most(corners[1], corners[2])), half, vec_all(1), bias,
                                &face.gap, &sign);
    if (lane >= 0) normal = vec_axis(lane, sign);
    for (int i = 0; i < 3; i++) {
        // The shadow of a point p on the product of axis k and the edge is lane k of the product of the edge and p.
        Vec edge = unit_or(corners[next_corner(i)] - corners[i], ZERO_VEC);
        Vec near = cross(edge, corners[i]), far = cross(edge, corners[next_corner(next_corner(i))]);
        Vec next = lanes_yzx(vec_absolute(edge)), last = lanes_yzx(next), sines = wide_root(next * next + last * last);
        Vec extent = lanes_yzx(half) * last + lanes_yzx(lanes_yzx(half)) * next;
        Vec scale = vec_select(sines > LEAST_SINE, 1 / vec_most(sines, wide_all(LEAST_SINE)), ZERO_VEC);
        lane = keep_widest_lane(vec_least(near, far), vec_most(near, far), extent, scale, bias, &face.gap, &sign);
        if (lane >= 0) normal = cross(vec_axis(lane, sign * scale[lane]), edge);
    }
    return vec_is_zero(normal) ? face : (Axis){frame_rotate(&box->frame, normal), face.gap};
}
