// Convex parts against slow references: separation, rays, sweeps, manifolds and the building of polytopes.
// An argument multiplies the number of random cases.
#include "convex_reference.h"
#include "faces.h"
#include "geometry/manifold.h"
#include "geometry/part_cast.h"
#include <stdio.h>
#include <stdlib.h>
#if DIM == 3
#include "hulls.h"
#include "wide_boxes.h"
#include "wide_hulls.h"
#endif

// As a share of the larger part's size.
#define PRECISION 1e-5
// A manifold may keep to a face that is this much worse than the best axis, as a share of the smaller part's size.
#define STEADINESS 2e-3

static int failures, current;
static Sample a, b;
static Bytes block, other_block;

static void expect(bool holds, const char *what, const char *test, int line, double value) {
    if (!holds && failures++ < 25)
        printf("%s, case %d, line %d: %s (%g; parts of %u and %u points)\n", test, current, line, what, value, a.count,
               b.count);
}

#define EXPECT(condition) expect(condition, #condition, __func__, __LINE__, 0)
#define AT_MOST(value, limit)                                                                                          \
    expect((value) <= (limit), #value " <= " #limit, __func__, __LINE__, (value) / (double)(limit))
#define NEAR(value, wanted, tolerance) AT_MOST(fabs((double)(value) - (wanted)), tolerance)

static Pose at(Vec position) { return (Pose){position, NO_ROT}; }

// Sets a and b: whole numbers, turned alike or nearly so, coincident, brought to a touch, or anyhow. Gives their size.
static double random_pair(float size) {
    int style = pick(8);
    if (style < 2) {
        sample_any(&a, 1, true, at(whole_vec(1)));
        sample_any(&b, 1, true, at(whole_vec(3)));
        return fmax(1, fmax(a.size, b.size));
    }
    Rot rot = pick(4) ? random_rot(3) : NO_ROT;
    Rot near = rot_compose(rot, random_rot(pick(2) ? 0 : pow(10, uniform(-7, -1))));
    bool small = !pick(4), first = pick(2);
    sample_any(first ? &a : &b, size, false, (Pose){ZERO_VEC, rot});
    sample_any(first ? &b : &a, small ? size * (float)pow(10, uniform(-4, 0)) : size, false,
               (Pose){ZERO_VEC, style < 4 ? near : random_rot(3)});
    double larger = fmax(a.size, b.size);
    if (larger == 0) larger = size;
    if (pick(8)) b.part.pose.position = random_vec(larger * 0.5);
    if (pick(2)) {
        Separation separation = part_separation(&a.part, &b.part);
        float left = pick(3) ? (float)(larger * uniform(-1, 1) * pow(10, uniform(-8, -2))) : 0;
        b.part.pose.position += separation.normal * (left - separation.gap);
    }
    return larger;
}

static float random_size(void) { return (float)pow(10, uniform(-3, 5)); }

static void separation_is_exact(void) {
    double tolerance = PRECISION * random_pair(random_size()), gap = true_gap(&a, &b);
    Separation found = part_separation(&a.part, &b.part);
    double off_a = true_gap_to_point(&a, found.on_a), off_b = true_gap_to_point(&b, found.on_b);
    NEAR(found.gap, gap, tolerance);
    AT_MOST(part_least_depth(&a.part, &b.part) + gap, tolerance);
    NEAR(length(found.normal), 1, 1e-5);
    NEAR(gap_along(&a, &b, found.normal), gap, tolerance);
    NEAR(off_a, 0, tolerance);
    NEAR(off_b, 0, tolerance);
    AT_MOST(length(found.on_b - found.on_a - found.normal * found.gap), tolerance);
}

static void whole_numbers_touch_exactly(void) {
    sample_any(&a, 1, true, at(whole_vec(1000)));
    sample_any(&b, 1, true, at(a.part.pose.position + whole_vec(3)));
    float gap = part_separation(&a.part, &b.part).gap;
    if (absolute(gap) < 1e-3f) EXPECT((gap == 0) == (fabs(true_gap(&a, &b)) < 1e-9));
}

static void support_and_box_bound_the_part(void) {
    double tolerance = PRECISION * random_pair(random_size());
    Box box = part_box(&b.part);
    int axis = pick(DIM);
    Vec direction = random_direction();
    sample_round(&a, 1, 0, at(part_support(&b.part, direction)));
    a.points[0] = ZERO_VEC;
    NEAR(gap_along(&b, &a, direction), 0, tolerance);
    a.part.pose.position = box.high;
    NEAR(gap_along(&b, &a, vec_axis(axis, 1)), 0, tolerance);
    a.part.pose.position = box.low;
    NEAR(gap_along(&b, &a, vec_axis(axis, -1)), 0, tolerance);
}

static float gap_after(Vec move, double fraction) {
    Part moved = a.part;
    moved.pose.position += move * (float)fraction;
    return part_separation(&moved, &b.part).gap;
}

// The gap is convex in time, so a ternary search finds its least.
static float least_gap(Vec move) {
    double low = 0, high = 1;
    for (int i = 0; i < 24; i++) {
        double third = (high - low) / 3;
        if (gap_after(move, low + third) < gap_after(move, high - third))
            high -= third;
        else
            low += third;
    }
    return gap_after(move, low);
}

// A hit is the first if the parts touch there, across a plane that a is heading through.
static void check_cast(bool hits, const Hit *hit, Vec move, double tolerance) {
    double start = fmin(gap_after(move, 0), 0);
    if (!hits) {
        double deepest = least_gap(move);
        AT_MOST(start - deepest, tolerance);
        return;
    }
    EXPECT(hit->fraction >= 0 && hit->fraction <= 1 && dot(hit->normal, move) < 0);
    if (start < -tolerance) EXPECT(hit->fraction == 0);
    a.part.pose.position += move * hit->fraction;
    double off_b = true_gap_to_point(&b, hit->point), off_a = true_gap_to_point(&a, hit->point);
    NEAR(gap_along(&a, &b, -hit->normal), start, tolerance);
    NEAR(off_b, 0, tolerance);
    AT_MOST(off_a + start, tolerance);
}

static Vec random_move(double size) {
    if (!pick(4)) return whole_vec(2) * (float)size;
    return (b.part.pose.position - a.part.pose.position) * (float)uniform(0, 2) + random_vec(size / 2);
}

static void sweeps_stop_at_the_first_touch(void) {
    double size = random_pair(random_size());
    Vec move = random_move(size);
    if (pick(2)) a.part.pose.position -= move * 0.5f;
    Hit hit;
    check_cast(part_sweep(&a.part, move, &b.part, 1, &hit), &hit, move, PRECISION * size);
}

static void rays_stop_where_they_enter(void) {
    double size = random_pair(random_size());
    Vec move = random_move(size), from = a.part.pose.position - move * (pick(2) ? 0.5f : 0);
    a.points[0] = ZERO_VEC;
    sample_round(&a, 1, 0, at(from));
    Hit hit;
    bool hits = part_raycast(&b.part, from, move, 1, &hit);
    double start = true_gap(&a, &b);
    if (start < -PRECISION * size)
        EXPECT(!hits);
    else if (hits || start > PRECISION * size || start == 0)
        check_cast(hits, &hit, move, PRECISION * size);
}

static void sliding_and_grazing_do_not_hit(void) {
    Rot rot = pick(2) ? random_rot(3) : NO_ROT;
    float size = random_size();
    Vec along = rotate(rot, vec_axis(X, size)), up = rotate(rot, vec_axis(Y, size));
    sample_box(&b, NO_POSE, vec_all(size), (Pose){ZERO_VEC, rot});
    Pose pose = {up * 2 - along * (float)pick(5), rot};
    a.points[0] = ZERO_VEC;
    if (pick(2))
        sample_box(&a, NO_POSE, vec_all(size), pose);
    else
        sample_round(&a, 1, size, pose);
    Hit hit;
    EXPECT(!part_sweep(&a.part, along * 8, &b.part, 1, &hit));
    EXPECT(!part_raycast(&b.part, pose.position - up, along * 8, 1, &hit));
    a.part.pose.position = up * 2;
    EXPECT(!part_sweep(&a.part, along + up, &b.part, 1, &hit));
    EXPECT(part_sweep(&a.part, along - up * 0.01f, &b.part, 1, &hit) && hit.fraction < 1e-3f);
}

static void nothing_passes_through_what_is_thin(void) {
    float size = random_size();
    Rot rot = pick(2) ? random_rot(3) : NO_ROT;
    Vec half = vec_all(size), move = rotate(rot, vec_axis(X, size * (float)pow(10, uniform(0, 4))));
    half[X] *= 1e-6f;
    for (int i = 0; i < 2; i++) {
        b.points[i] = vec_axis(Y, i ? size : -size);
        a.points[i] = vec_axis(DIM - 1, i ? size : -size);
    }
    if (pick(2))
        sample_box(&b, NO_POSE, half, (Pose){ZERO_VEC, rot});
    else
        sample_round(&b, 2, 0, (Pose){ZERO_VEC, rot});
    sample_round(&a, 2, 0, (Pose){move * -0.5f, rot});
    Hit hit;
    EXPECT(part_sweep(&a.part, move, &b.part, 1, &hit) && absolute(hit.fraction - 0.5f) < 1e-5f);
    if (DIM == 2 || b.part.faces)
        EXPECT(part_raycast(&b.part, move * -0.5f, move, 1, &hit) && absolute(hit.fraction - 0.5f) < 1e-5f);
}

static float lowest_gap(const Manifold *manifold) {
    float lowest = FAR;
    for (uint32_t i = 0; i < manifold->count; i++) lowest = least(lowest, manifold->gaps[i]);
    return lowest;
}

// `manifold` is that of a and b, for this margin.
static void check_manifold(Manifold manifold, double size, float margin) {
    double gap = true_gap(&a, &b), tolerance = PRECISION * size + STEADINESS * fmin(a.size, b.size);
    if (!manifold.count) {
        AT_MOST(fmaxf(margin, manifold.gaps[0]) - gap, PRECISION * size);
        return;
    }
    double along = gap_along(&a, &b, manifold.normal);
    EXPECT(manifold.count <= MAX_MANIFOLD_POINTS);
    NEAR(length(manifold.normal), 1, 1e-5);
    AT_MOST(along - margin, tolerance);
    AT_MOST(along - lowest_gap(&manifold), tolerance);
    if (gap > 0 && a.part.radius + b.part.radius == 0) {
        AT_MOST(-along, tolerance);
        return;
    }
    NEAR(along, gap, tolerance);
    NEAR(lowest_gap(&manifold), gap, tolerance);
    for (uint32_t i = 0; i < manifold.count; i++) {
        Vec half = manifold.normal * (manifold.gaps[i] / 2);
        double off_a = true_gap_to_point(&a, manifold.points[i] - half);
        double off_b = true_gap_to_point(&b, manifold.points[i] + half);
        AT_MOST(fmax(off_a, off_b), tolerance);
    }
}

static void manifolds_lie_between_the_surfaces(void) {
    double size = random_pair(random_size());
    float margin = (float)(size * 0.02);
    Manifold manifold;
    bool meet = manifold_of_parts(&a.part, &b.part, margin, &manifold);
    EXPECT(meet == (manifold.count > 0));
    check_manifold(manifold, size, margin);
}

#if DIM == 3
static int touching_fours, settled_fours;

// Four unlike pairs go together, each with a guess that is true, a little off, or anything.
static void four_manifolds_do_so_too(void) {
    static Bytes blocks[LANES][2];
    bool boxes = pick(3) == 0, near[LANES];
    Part parts[LANES][2];
    const Part *pairs[LANES];
    Manifold made[LANES], *manifolds[LANES];
    float margins[LANES];
    double sizes[LANES];
    uint64_t seeds[LANES];
    for (int lane = 0; lane < LANES; lane++) {
        do seeds[lane] = seed, sizes[lane] = random_pair(random_size());
        while (boxes ? !is_box(&a.part) || !is_box(&b.part) : !is_small_hull(&a.part) || !is_small_hull(&b.part));
        for (int side = 0; side < 2; side++) {
            const Sample *sample = side ? &b : &a;
            Bytes *kept = &blocks[lane][side];
            ARRAY_RESIZE(*kept, sample->block.count);
            memcpy(kept->items, sample->block.items, kept->count);
            parts[lane][side] = part_of_block(kept, sample->part.pose);
        }
        Separation truth = part_separation(&a.part, &b.part);
        int guess = pick(3);
        made[lane].normal =
            guess == 2 ? random_direction() : unit_or(truth.normal + random_vec(0.01 * guess), truth.normal);
        pairs[lane] = parts[lane], manifolds[lane] = made + lane, margins[lane] = (float)(sizes[lane] * 0.02);
        near[lane] = guess < 2 && absolute(truth.gap) < 1e-3f * fmin(a.size, b.size);
    }
    uint32_t unsettled = (boxes ? wide_boxes_manifolds : wide_hulls_manifolds)(pairs, margins, manifolds);
    for (int lane = 0; lane < LANES; lane++) {
        touching_fours += near[lane];
        if (unsettled >> lane & 1) continue;
        settled_fours += near[lane];
        seed = seeds[lane];
        random_pair(random_size());
        check_manifold(made[lane], sizes[lane], margins[lane]);
    }
}
#endif

// A box on its twin, or a capsule on a box, shaken by a hair.
static void resting_contacts_hold_still(void) {
    Vec half = vec_all(16), up = vec_axis(Y, 1);
    Rot rot = random_rot(pick(2) * 3);
    sample_box(&a, NO_POSE, half, (Pose){ZERO_VEC, rot});
    Pose pose = {rotate(rot, up * 31.9f) + random_vec(1e-3), rot_compose(rot, random_rot(1e-4))};
    bool capsule = pick(2);
    for (int i = 0; i < 2; i++) b.points[i] = vec_axis(X, i ? 40 : -40);
    if (capsule)
        sample_round(&b, 2, 16, pose);
    else
        sample_box(&b, NO_POSE, half, pose);
    // As a hull, a box takes the general path.
    if (DIM == 3 && pick(2)) {
        a.block.count = 0;
        EXPECT(polytope_build(a.points, a.count, &a.block));
        a.part = part_of_block(&a.block, a.part.pose);
    }
    Manifold manifold;
    EXPECT(manifold_of_parts(&a.part, &b.part, 1, &manifold));
    EXPECT(manifold.count == (capsule ? 2 : MAX_MANIFOLD_POINTS));
    AT_MOST(length(manifold.normal - rotate(rot, up)), 1e-6);
    Vec sum = ZERO_VEC;
    for (uint32_t i = 0; i < manifold.count; i++) {
        NEAR(manifold.gaps[i], -0.1, 0.01);
        NEAR(absolute(unrotate(rot, manifold.points[i])[X]), 16, 0.05);
        sum += unrotate(rot, manifold.points[i]) - up * 16;
    }
    AT_MOST(length(sum), 0.3);
}

// Far out on a huge level floor, heights are good to a billionth of its size.
static void a_huge_floor_blurs_nothing(void) {
    Vec half = vec_all(1e5f), place = random_vec(9e4);
    half[Y] = 1;
    place[Y] = 1.5f;
    sample_box(&a, NO_POSE, half, NO_POSE);
    sample_any(&b, 2, false, (Pose){place, random_rot(pick(2) ? 3 : pow(10, uniform(-8, -5)))});
    double gap = gap_along(&a, &b, vec_axis(Y, 1));
    bool floor_first = pick(2);
    const Part *first = floor_first ? &a.part : &b.part, *second = floor_first ? &b.part : &a.part;
    Manifold manifold;
    EXPECT(manifold_of_parts(first, second, (float)gap + 1e-3f, &manifold));
    NEAR(manifold.normal[Y], floor_first ? 1 : -1, 1e-6);
    NEAR(lowest_gap(&manifold), gap, STEADINESS * b.size + 1e-9 * a.size);
    NEAR(part_separation(first, second).gap, gap, 1e-9 * a.size);
}

static void capsules_side_by_side_meet_at_both_ends(void) {
    for (int i = 0; i < 2; i++) a.points[i] = b.points[i] = vec_axis(X, i ? 10 : -10);
    sample_round(&a, 2, 2, NO_POSE);
    sample_round(&b, 2, 2, (Pose){vec_axis(Y, 3.9f) + random_vec(1e-3), random_rot(1e-4)});
    Manifold manifold;
    EXPECT(manifold_of_parts(&a.part, &b.part, 0, &manifold) && manifold.count == 2);
    NEAR(length(manifold.points[1] - manifold.points[0]), 20, 0.01);
}

static void planes_meet_the_deepest_point(void) {
    double size = random_pair(random_size());
    Plane plane = {pick(2) ? random_direction() : vec_axis(Y, 1), (float)uniform(-size, size)};
    a.points[0] = ZERO_VEC;
    sample_round(&a, 1, 0, at(plane.normal * plane.offset));
    double gap = gap_along(&a, &b, plane.normal), tolerance = PRECISION * size;
    Manifold manifold;
    bool meets = manifold_of_plane(plane, &b.part, 0, &manifold);
    AT_MOST(meets ? gap : -gap, tolerance);
    if (!meets) return;
    NEAR(lowest_gap(&manifold), gap, tolerance + STEADINESS * b.size);
    for (uint32_t i = 0; i < manifold.count; i++) {
        NEAR(plane_height(plane, manifold.points[i]), manifold.gaps[i] / 2, tolerance);
        AT_MOST(true_gap_to_point(&b, manifold.points[i] + plane.normal * (manifold.gaps[i] / 2)), tolerance);
    }
}

// A box that has sunk a little into a floor comes to the next slab, which is flush and then a step up.
static void only_a_step_blocks_the_way(void) {
    Plane floor = {vec_axis(Y, 1), 10};
    sample_box(&b, NO_POSE, vec_all(2), at((Vec){-11.99f, 11.9f}));
    sample_box(&a, NO_POSE, vec_all(10), NO_POSE);
    Manifold manifold;
    EXPECT(!manifold_beyond(&a.part, &b.part, floor, 0.01f, 1, &manifold));
    a.part.pose.position[Y] = 1;
    EXPECT(manifold_beyond(&a.part, &b.part, floor, 0.01f, 1, &manifold));
    EXPECT(manifold.normal[X] == -1 && manifold.count == MAX_MANIFOLD_POINTS);
    NEAR(lowest_gap(&manifold), -0.01, 1e-5);
}

static bool is_finite(Vec v) { return isfinite(dot(v, vec_all(1))); }

static void extreme_sizes_stay_finite(void) {
    float sizes[] = {1e-6f, 1, 1e9f};
    sample_any(&a, sizes[pick(3)], false, (Pose){ZERO_VEC, random_rot(3 * pick(2))});
    sample_any(&b, sizes[pick(3)], false, (Pose){random_vec(sizes[pick(3)] * (float)pick(2)), random_rot(3 * pick(2))});
    Separation found = part_separation(&a.part, &b.part);
    EXPECT(is_finite(found.on_a + found.on_b) && isfinite(found.gap));
    NEAR(length(found.normal), 1, 1e-5);
    Manifold manifold;
    if (manifold_of_parts(&a.part, &b.part, sizes[pick(3)], &manifold)) {
        NEAR(length(manifold.normal), 1, 1e-5);
        for (uint32_t i = 0; i < manifold.count; i++)
            EXPECT(is_finite(manifold.points[i]) && isfinite(manifold.gaps[i]));
    }
    Vec move = random_vec(sizes[pick(3)]);
    Hit hit;
    if (part_sweep(&a.part, move, &b.part, 1, &hit)) EXPECT(is_finite(hit.point + hit.normal) && hit.fraction <= 1);
    if (part_raycast(&b.part, ZERO_VEC, move, 1, &hit)) EXPECT(is_finite(hit.point + hit.normal) && hit.fraction <= 1);
}

// Points all over a box, with its corners among them. In the plane they go in order, along its sides.
static uint32_t box_cloud(Pose pose, Vec half, Vec *points) {
    uint32_t count = 0;
    for (int corner = 0; corner < 1 << DIM; corner++) {
        int gray = corner ^ corner >> 1, next = (corner + 1) % (1 << DIM), changed = gray ^ next ^ next >> 1;
        for (int i = 0; i < 12; i++) {
            Vec point = ZERO_VEC;
            EACH_AXIS (axis) {
                point[axis] = (gray >> axis & 1 ? 1 : -1) * (changed >> axis & 1 ? 1 - i / 6.0f : 1);
                if (DIM == 3 && i && pick(2)) point[axis] = (float)(pick(9) - 4) / 4;
            }
            points[count++] = pose_apply(pose, point * half);
        }
    }
    return count;
}

static void a_cloud_over_a_box_makes_that_box(void) {
    float size = random_size();
    Vec points[12 << DIM], half = (vec_absolute(random_vec(1)) + vec_all(0.2f)) * size;
    Pose pose = {random_vec(size), random_rot(3 * pick(2))};
    uint32_t count = box_cloud(pose, half, points);
    block.count = other_block.count = 0;
    EXPECT(polytope_build(points, count, &block));
    const Polytope *built = (const Polytope *)block.items;
    double measure = 1;
    EACH_AXIS (axis) measure *= 2 * half[axis];
    NEAR(built->measure / measure, 1, PRECISION);
    AT_MOST(length(built->centre - pose.position), PRECISION * size);
    Vec direction = random_direction();
    Spin spin = spin_load((const float *)&direction);
    double wanted = 0;
    EACH_AXIS (axis) wanted += length_squared(spin_cross(spin, rotate(pose.rot, vec_axis(axis, half[axis])))) / 3;
    NEAR(spin_dot(spin, inertia_apply(built->inertia, spin)) / wanted, 1, PRECISION);
    NEAR(built->thickness, -vec_largest(-half), PRECISION * size);
    EXPECT(built->count == 1 << DIM && polytope_faces(built)->count == 2 * DIM);

    // The same bytes, whatever the memory held.
    memset(ARRAY_EXTEND(other_block, 2 * block.count), 0xab, 2 * block.count);
    other_block.count = 0;
    EXPECT(polytope_build(points, count, &other_block) && other_block.count == built->bytes && built->bytes % 16 == 0);
    EXPECT(!memcmp(block.items, other_block.items, block.count));

    other_block.count = 0;
    polytope_build_box(pose, half, &other_block);
    built = (const Polytope *)other_block.items;
    NEAR(built->measure / measure, 1, PRECISION);
    NEAR(spin_dot(spin, inertia_apply(built->inertia, spin)) / wanted, 1, PRECISION);
}

static void flat_clouds_are_refused(void) {
    Vec points[12 << DIM], half = vec_all(random_size());
    for (int flat = 1 + pick(DIM); flat; flat--) half[flat - 1] = 0;
    uint32_t count = box_cloud((Pose){ZERO_VEC, random_rot(3 * pick(2))}, half, points);
    block.count = 0;
    EXPECT(!polytope_build(points, count, &block) && block.count == 0);
}

// Thousands of points around a unit ball act as that ball, to within how far its faces lie inside.
static void fine_hulls_act_as_balls(void) {
    enum { COUNT = 3000 };
    static Vec points[COUNT];
    double sag = DIM == 2 ? 1e-5 : 5e-3;
    for (int i = 0; i < COUNT; i++) {
        double z = DIM == 2 ? 0 : 1 - (2 * i + 1.0) / COUNT,
               angle = DIM == 2 ? 2 * PI * i / COUNT : i * PI * (3 - sqrt(5));
        points[i] = (Vec){(float)cos(angle), (float)sin(angle)} * (float)sqrt(1 - z * z) + vec_axis(Z, (float)z);
    }
    block.count = 0;
    EXPECT(polytope_build(points, COUNT, &block));
    const Polytope *built = (const Polytope *)block.items;
    NEAR(built->measure, DIM == 2 ? PI : 4 * PI / 3, 4 * sag);
    for (int i = 0; i < 20; i++) {
        Vec offset = random_direction() * (float)uniform(0.5, 3);
        Part first = part_of_block(&block, (Pose){ZERO_VEC, random_rot(3)});
        Part second = part_of_block(&block, (Pose){offset, random_rot(3)});
        Manifold manifold;
        Hit hit;
        float gap = part_separation(&first, &second).gap;
        NEAR(gap, length(offset) - 2, sag);
        EXPECT(manifold_of_parts(&first, &second, 2, &manifold));
        NEAR(lowest_gap(&manifold), gap, sag + STEADINESS);
        EXPECT(part_raycast(&first, offset * 4, offset * -4, 1, &hit));
        NEAR(length(hit.point), 1, sag);
    }
}

static void run(void (*test)(void), int cases) {
    for (current = 0; current < cases; current++) {
        seed = (uint64_t)(current + 1) * 0x9e3779b97f4a7c15u;
        seed ^= seed >> 29;
        test();
    }
}

int main(int argc, char **argv) {
    int cases = (DIM == 2 ? 20000 : 6000) * (argc > 1 ? atoi(argv[1]) : 1);
    run(separation_is_exact, cases);
    run(whole_numbers_touch_exactly, cases);
    run(support_and_box_bound_the_part, cases / 10);
    run(sweeps_stop_at_the_first_touch, cases / 2);
    run(rays_stop_where_they_enter, cases / 2);
    run(sliding_and_grazing_do_not_hit, cases / 5);
    run(nothing_passes_through_what_is_thin, cases / 5);
    run(manifolds_lie_between_the_surfaces, cases);
#if DIM == 3
    run(four_manifolds_do_so_too, cases / 4);
    AT_MOST(touching_fours - settled_fours, touching_fours / 2.0);
#endif
    run(resting_contacts_hold_still, cases / 10);
    run(a_huge_floor_blurs_nothing, cases / 10);
    run(capsules_side_by_side_meet_at_both_ends, cases / 10);
    run(planes_meet_the_deepest_point, cases / 5);
    run(only_a_step_blocks_the_way, 1);
    run(extreme_sizes_stay_finite, cases);
    run(a_cloud_over_a_box_makes_that_box, cases / 20);
    run(flat_clouds_are_refused, cases / 20);
    run(fine_hulls_act_as_balls, 1);
    if (failures) printf("%d checks failed\n", failures);
    return failures > 0;
}
