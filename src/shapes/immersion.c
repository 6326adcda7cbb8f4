// Cuts a part into simplices, which are triangles or tetrahedra, and splits each at the water's sides until every piece
// is wholly in or out.
#include "shapes/immersion.h"
#include "geometry/core.h"

// The sides that stand for a circle, and how far out their corners lie so that they hold its area.
enum { SIDES = DIM == 2 ? 48 : 24 };
#define SIDE_ANGLE (float)(2 * PI / SIDES)
#define SWELL (1 + SIDE_ANGLE * SIDE_ANGLE / 12)

// A curved surface of water is followed as closely as those sides follow a circle in the plane: to this fraction of the
// smaller of the two shapes.
#define CURVE_ERROR 1e-3f

// A split leaves about half of a piece, so after a float's digits of them along each axis only rounding is left.
enum { MOST_SPLITS = DIM * FLT_MANT_DIG };
// A whole sphere has about 5 / CURVE_ERROR faces that close, and each takes several splits. Only rounding asks for
// more of one part, and then its remaining pieces count as in or out by which way they reach farther.
#define ALL_SPLITS (uint32_t)(32 / CURVE_ERROR)

typedef struct Simplex {
    Vec corners[DIM + 1];
} Simplex;

static float measure_of(const Vec *corners) {
    Spin area = cross(corners[1] - corners[0], corners[2] - corners[0]);
#if DIM == 3
    return absolute(dot(area, corners[3] - corners[0])) / 6;
#else
    return absolute(area) / 2;
#endif
}

static bool has_flat_sides(const Part *part) { return part->count > 2 && part->radius == 0; }

// How far a point is outside the water, and the normal of a plane that parts them. `next` is how far it is outside any
// other side, where those are flat.
static float height_of(const Immersion *immersion, Vec point, Vec *normal, float *next) {
    const Part *water = &immersion->water;
    if (immersion->flat) {
        *normal = immersion->surface.normal, *next = -FAR;
        return plane_height(immersion->surface, point);
    }
    if (!has_flat_sides(water)) {
        Part probe = ball_part((Pose){immersion->origin + point, NO_ROT}, 0);
        Separation apart = part_separation(water, &probe);
        *normal = apart.normal;
        return *next = apart.gap;
    }
    float highest = *next = -FAR;
    for (uint32_t face = 0; face < water->faces->count; face++) {
        Plane plane = plane_at(water->faces->planes, face);
        float height = plane_height(plane, immersion->origin) + dot(plane.normal, point);
        *next = most(*next, least(height, highest));
        if (height > highest) highest = height, *normal = plane.normal;
    }
    return highest;
}

bool immersion_begin(Immersion *immersion, float reach) {
    float next, height = height_of(immersion, ZERO_VEC, &immersion->surface.normal, &next);
    immersion->surface.offset = -height;
    immersion->flat = next < -reach;
    immersion->low = FAR, immersion->high = -FAR;
    immersion->tolerance =
        has_flat_sides(&immersion->water)
            ? 0
            : CURVE_ERROR * least(reach, part_reach(&immersion->water)) + 4 * ROUNDING * length(immersion->origin);
    immersion->tolerance = most(immersion->tolerance, 16 * ROUNDING * reach);
    return height < reach;
}

static void reach_to(Immersion *immersion, Vec point) {
    immersion->low = least(immersion->low, dot(point, immersion->up));
    immersion->high = most(immersion->high, dot(point, immersion->up));
}

// Splits it at the sides of one water: the first, or one that covers that. The corners before `out` are known to be
// inside.
static void soak(Immersion *immersion, const Immersion *water, Simplex simplex, int out, int splits) {
    Vec *corners = simplex.corners, normal = ZERO_VEC, sum = ZERO_VEC;
    bool covering = water != immersion, inside = true;
    for (float next; out <= DIM; out++) {
        float height = height_of(water, covering ? rotate(water->turn, corners[out]) : corners[out], &normal, &next);
        if (height <= water->tolerance) continue;
        if (covering) normal = unrotate(water->turn, normal);
        float depth = 0;
        int in = 0;
        for (int i = 0; i <= DIM; i++) {
            float below = dot(normal, corners[out] - corners[i]) - height;
            if (below > depth) depth = below, in = i;
        }
        inside = depth > water->tolerance / 2 && splits < MOST_SPLITS;
        if (!inside || immersion->splits++ >= ALL_SPLITS) {
            inside &= depth >= height;
            break;
        }
        Vec cut = corners[out] + (corners[in] - corners[out]) * (height / (height + depth));
        Simplex outer = simplex;
        outer.corners[in] = corners[out] = cut;
        soak(immersion, water, outer, in < out ? in : out, splits + 1);
        soak(immersion, water, simplex, out, splits + 1);
        return;
    }
    if (inside == covering) return;
    if (water < immersion + immersion->covers) {
        soak(immersion, water + 1, simplex, 0, 0);
        return;
    }
    float measure = measure_of(corners);
    for (int i = 0; i <= DIM; i++) sum += corners[i], reach_to(immersion, corners[i]);
    immersion->under += measure;
    immersion->moment += sum * (measure / (DIM + 1));
}

static void add_simplex(Immersion *immersion, const Vec *corners) {
    float measure = measure_of(corners);
    immersion->whole += measure;
    if (measure > 0) soak(immersion, immersion, *(const Simplex *)corners, 0, 0);
}

// Adds what lies within `depth` of a ball's farthest point along a direction.
static void add_cap(Immersion *immersion, Vec centre, float radius, Vec direction, float depth) {
    depth = clamp(depth, 0, 2 * radius);
    float rim = depth * (2 * radius - depth); // Its radius, squared.
#if DIM == 3
    float under = (float)(PI / 3) * square(depth) * (3 * radius - depth), moment = (float)(PI / 4) * square(rim);
#else
    float under = arc_tangent(root(rim), radius - depth) * square(radius) - (radius - depth) * root(rim);
    float moment = rim * root(rim) * (2.0f / 3);
#endif
    immersion->under += under;
    immersion->moment += centre * under + direction * moment;
}

// False where it may be cut by more than one flat side or sphere.
static bool add_ball(Immersion *immersion, Vec centre, float radius) {
    Vec normal = ZERO_VEC;
    float next, height = height_of(immersion, centre, &normal, &next), bulge = 0;
    if (DIM == 3 && immersion->water.count == 1) {
        // Two spheres share a cap of each.
        float sea = immersion->water.radius, apart = most(sea + height, CURVE_ERROR * least(radius, sea));
        if (apart > sea + height) height = apart - sea;
        bulge = (radius - height) * (radius + height) / (2 * apart);
        add_cap(immersion, centre - normal * apart, sea, normal, bulge);
    } else if (next > -radius && height < radius) {
        return false;
    }
    add_cap(immersion, centre, radius, -normal, radius - height - bulge);
    immersion->whole += ball_measure(radius);
    if (height < radius)
        reach_to(immersion, centre - normal * radius), reach_to(immersion, centre - normal * most(height, -radius));
    return true;
}

#if DIM == 3
// A ball, capsule, cylinder or cone, as rings about its axis. Between two rings, each side is a prism of three pieces.
static void add_round(Immersion *immersion, const Part *part) {
    Vec ends[2] = {pose_apply(part->pose, part->points[0]), pose_apply(part->pose, part->points[part->count - 1])};
    Vec axis = unit_or(ends[1] - ends[0], immersion->up), centres[2] = {0};
    // The sides do not roll with it, or it would rock from one to the next.
    Vec spoke = unit_or(cross(axis, immersion->up), perpendicular(axis));
    spoke = unit_or(cross(axis, spoke), perpendicular(axis));
    Rot turn = rot_from_spin(axis * SIDE_ANGLE);
    float radii[2] = {0};
    for (int bands = part->radius > 0 ? SIDES / 4 : 0, ring = 0; ring < 2 * bands + 2; ring++) {
        int end = ring > bands;
        double sine, cosine;
        sine_cosine(SIDE_ANGLE * (float)(ring - end), &sine, &cosine);
        centres[0] = centres[1], centres[1] = ends[end] - axis * (part->radius * SWELL * (float)cosine);
        radii[0] = radii[1], radii[1] = (part_rim(part, end) + part->radius * SWELL * (float)sine) * SWELL;
        for (int side = 0; ring && side < SIDES; side++) {
            Vec spokes[3] = {ZERO_VEC, spoke, rotate(turn, spoke)}, prism[6];
            spoke = spokes[2];
            for (int i = 0; i < 6; i++) prism[i] = centres[i / 3] + spokes[i % 3] * radii[i / 3];
            for (int i = 0; i < 3; i++) add_simplex(immersion, prism + i);
        }
    }
}

static void add_outside(Immersion *immersion, const Part *part) {
    if (!has_flat_sides(part)) {
        add_round(immersion, part);
        return;
    }
    const uint32_t *starts = face_starts(part->faces), *numbers = face_corners(part->faces);
    Vec corners[4] = {pose_apply(part->pose, part->points[0])};
    for (uint32_t face = 0; face < part->faces->count; face++) {
        for (uint32_t i = starts[face]; i < starts[face + 1]; i++) {
            corners[2] = corners[3], corners[3] = pose_apply(part->pose, part->points[numbers[i]]);
            if (i == starts[face]) corners[1] = corners[3];
            if (i > starts[face] + 1) add_simplex(immersion, corners);
        }
    }
}
#else
static void add_outside(Immersion *immersion, const Part *part) {
    Vec corners[3] = {0}, way = unit_or(part->points[part->count > 1] - part->points[0], vec_axis(X, 1));
    // No corner lies straight out from a flat side, where either of its ends would be farthest.
    way = rotate(part->count > 1 ? part->pose.rot : NO_ROT, way) * SWELL;
    for (uint32_t i = 0; i < (part->radius > 0 ? SIDES : part->count); i++) {
        corners[1] = corners[2];
        corners[2] = part->radius > 0 ? part_support(part, rotate(rot_from_spin(SIDE_ANGLE * ((float)i + 0.5f)), way))
                                      : pose_apply(part->pose, part->points[i]);
        if (!i) corners[0] = corners[2];
        if (i > 1) add_simplex(immersion, corners);
    }
}
#endif

void immersion_add(Immersion *immersion, const Part *part) {
    if (part_is_thin(part)) return;
    immersion->splits = 0;
    if (part->count > 1 || immersion->covers ||
        !add_ball(immersion, pose_apply(part->pose, part->points[0]), part->radius))
        add_outside(immersion, part);
}
