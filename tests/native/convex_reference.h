// Seeded random parts, and slow, obvious answers about them in doubles. Points have three coordinates in both
// dimensions.
#pragma once

#include "random.h"
#include "shapes/polytope.h"
#include <math.h>

typedef double Real __attribute__((vector_size(32)));

enum { MOST_POINTS = 8 };

// A part, with the points it was made from.
typedef struct Sample {
    Part part;
    Vec points[MOST_POINTS];
    uint32_t count;
    Bytes block;
    double size;
} Sample;

typedef struct Cloud {
    Real points[MOST_POINTS];
    uint32_t count;
} Cloud;

#define REAL_DOT(a, b) ((a)[X] * (b)[X] + (a)[Y] * (b)[Y] + (a)[Z] * (b)[Z])
#define REAL_CROSS(a, b)                                                                                               \
    ((Real){(a)[Y] * (b)[Z] - (a)[Z] * (b)[Y], (a)[Z] * (b)[X] - (a)[X] * (b)[Z], (a)[X] * (b)[Y] - (a)[Y] * (b)[X], 0})
#define REAL(v) ((Real){(v)[X], (v)[Y], DIM == 3 ? (v)[DIM - 1] : 0, 0})

static Vec random_vec(double size) {
    Vec v = ZERO_VEC;
    EACH_AXIS (axis) v[axis] = (float)uniform(-size, size);
    return v;
}

static Vec random_direction(void) { return unit_or(random_vec(1), vec_axis(X, 1)); }

static Vec whole_vec(int size) {
    Vec v = ZERO_VEC;
    EACH_AXIS (axis) v[axis] = (float)(pick(2 * size + 1) - size);
    return v;
}

static Rot random_rot(double angle) {
    Vec v = random_vec(angle);
    return rot_from_spin(spin_load((const float *)&v));
}

static Part part_of_block(const Bytes *block, Pose pose) {
    const Polytope *polytope = (const Polytope *)block->items;
    return (Part){pose, polytope_points(polytope), polytope_faces(polytope), .count = polytope->count};
}

static void sample_box(Sample *sample, Pose local, Vec half, Pose pose) {
    sample->block.count = 0;
    polytope_build_box(local, half, &sample->block);
    sample->part = part_of_block(&sample->block, pose);
    sample->count = 1 << DIM;
    sample->size = 2 * length(half) + length(local.position);
    for (uint32_t i = 0; i < sample->count; i++) {
        Vec corner = half;
        EACH_AXIS (axis) corner[axis] *= i >> axis & 1 ? 1 : -1;
        sample->points[i] = pose_apply(local, corner);
    }
}

static void sample_round(Sample *sample, uint32_t count, float radius, Pose pose) {
    sample->count = count;
    sample->part = (Part){pose, sample->points, NULL, count, .radius = radius};
    sample->size = 2 * (radius + most(length(sample->points[0]), length(sample->points[count - 1])));
}

// In the plane the points lie in order on an ellipse; `whole` ones make a triangle.
static bool sample_hull(Sample *sample, Vec half, bool whole, Pose pose) {
    sample->count = DIM == 2 && whole ? 3 : DIM + 1 + pick(MOST_POINTS - DIM);
    sample->size = whole ? 6 : 2 * length(half);
    for (uint32_t i = 0; i < sample->count; i++) {
        double angle = 2 * PI * (i + uniform(0, 0.95)) / sample->count;
        sample->points[i] = (Vec){(float)cos(angle), (float)sin(angle)} * half;
        if (whole || DIM == 3) sample->points[i] = whole ? whole_vec(2) : random_vec(1) * half;
    }
    sample->block.count = 0;
    if (!polytope_build(sample->points, sample->count, &sample->block)) return false;
    sample->part = part_of_block(&sample->block, pose);
    return true;
}

// Any kind of part, a third of them long and thin. `whole` ones have small whole numbers throughout.
static void sample_any(Sample *sample, float size, bool whole, Pose pose) {
    Vec half = (vec_absolute(random_vec(0.4)) + vec_all(0.1f)) * size;
    if (!pick(3)) half[pick(DIM)] *= (float)pow(10, uniform(-4, 0));
    if (!pick(6)) half[pick(DIM)] *= 0.03f;
    if (whole) half = vec_absolute(whole_vec(1)) + vec_all(1);
    int kind = pick(6);
    if (kind < 2) {
        for (int i = 0; i < 2; i++) sample->points[i] = whole ? whole_vec(2) : random_vec(size / 2);
        if (!pick(kind ? 20 : 2)) sample->points[0] = sample->points[1] = ZERO_VEC;
        sample_round(sample, kind + 1, pick(3) ? half[X] : 0, pose);
    } else if (kind < 4 || !sample_hull(sample, half, whole, pose)) {
        sample_box(sample, whole || pick(4) ? NO_POSE : (Pose){random_vec(size / 4), random_rot(3)}, half, pose);
    }
}

static Cloud cloud_of(const Sample *sample) {
    Cloud cloud = {.count = sample->count};
    Vec rot = sample->part.pose.rot.v;
    for (uint32_t i = 0; i < cloud.count; i++) {
        Real p = REAL(sample->points[i]);
#if DIM == 2
        p = (Real){p[X] * rot[X] - p[Y] * rot[Y], p[X] * rot[Y] + p[Y] * rot[X], 0, 0};
#else
        Real axis = REAL(rot), twice = REAL_CROSS(axis, p) * 2;
        p += twice * (double)rot[W] + REAL_CROSS(axis, twice);
#endif
        cloud.points[i] = p + REAL(sample->part.pose.position);
    }
    return cloud;
}

// The gap between the shadows of two clouds on a direction from a to b, and on its opposite.
__attribute__((no_sanitize("address", "undefined"))) static void shadow_gaps(const Cloud clouds[2],
                                                                             const Real *direction, double gaps[2]) {
    double low[2] = {INFINITY, INFINITY}, high[2] = {-INFINITY, -INFINITY},
           size = sqrt(REAL_DOT(*direction, *direction));
    for (int side = 0; side < 2; side++)
        for (uint32_t i = 0; i < clouds[side].count; i++) {
            double height = REAL_DOT(*direction, clouds[side].points[i]);
            low[side] = height < low[side] ? height : low[side];
            high[side] = height > high[side] ? height : high[side];
        }
    gaps[0] = size > 0 ? (low[1] - high[0]) / size : -INFINITY;
    gaps[1] = size > 0 ? (low[0] - high[1]) / size : -INFINITY;
}

static double gap_along(const Sample *a, const Sample *b, Vec direction) {
    double gaps[2];
    shadow_gaps((Cloud[]){cloud_of(a), cloud_of(b)}, &REAL(direction), gaps);
    return gaps[0] - a->part.radius - b->part.radius;
}

static void try_axis(const Cloud clouds[2], const Real *direction, double *best) {
    double gaps[2];
    shadow_gaps(clouds, direction, gaps);
    *best = fmax(*best, fmax(gaps[0], gaps[1]));
}

// The signed distance is the widest gap on any axis, and the best axis joins two points, joins a point to a line, or is
// at right angles to two lines.
static double true_gap(const Sample *a, const Sample *b) {
    Cloud clouds[2] = {cloud_of(a), cloud_of(b)};
    Real lines[MOST_POINTS * MOST_POINTS + 3] = {{0, 0, 1, 0}, {0, 1, 0, 0}, {1, 0, 0, 0}};
    uint32_t count = 3;
    double best = -INFINITY;
    for (int side = 0; side < 2; side++) {
        const Cloud *own = clouds + side, *other = clouds + !side;
        for (uint32_t i = 0; i < own->count; i++) {
            for (uint32_t k = 0; k < other->count; k++) {
                Real offset = other->points[k] - own->points[i];
                if (side) try_axis(clouds, &offset, &best);
                for (uint32_t j = 0; j < i && DIM == 3; j++) {
                    Real line = own->points[j] - own->points[i], across = REAL_CROSS(line, offset);
                    try_axis(clouds, &REAL_CROSS(across, line), &best);
                }
            }
            for (uint32_t j = 0; j < i; j++) lines[count++] = own->points[j] - own->points[i];
        }
    }
    for (uint32_t i = 0; i < (DIM == 2 ? 1 : count); i++)
        for (uint32_t j = i + 1; j < count; j++) try_axis(clouds, &REAL_CROSS(lines[i], lines[j]), &best);
    return best - a->part.radius - b->part.radius;
}

static double true_gap_to_point(const Sample *sample, Vec point) {
    Sample probe = {0};
    sample_round(&probe, 1, 0, (Pose){point, NO_ROT});
    return true_gap(sample, &probe);
}
