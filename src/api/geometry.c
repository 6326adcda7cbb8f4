// The public questions about shapes with no world. Each is asked in floats, with one shape at the origin.
#include "shapes/bounding_ball.h"
#include "shapes/far_cast.h"
#include "shapes/shape_cache.h"
#include "shapes/shape_pair.h"

// Shapes farther apart than this many times their radii are measured from that far.
#define NEARBY 8
// Each round of that leaves about 1 / NEARBY of the error in the nearest points.
enum { FAR_ROUNDS = 6 };
// As in balls_overlap: the share of their radii by which balls that touch may seem apart or overlapping.
#define BALL_ROUNDING (4.0 * FLT_EPSILON)

static double query_io[CAROM_SLATE_LENGTH];

#define QUERY_IO(place) (*(Precise *)(query_io + CAROM_SLATE_##place))

double *carom_slate(void) { return query_io; }

static void put(Precise *place, Precise origin, Vec offset) { *place = precise_add(origin, precise_of(offset), 1); }

// Builds a at the origin, and b, if there is one, relative to it. Gives a refusal, or else CAROM_ANSWER_NO.
static CaromAnswer fetch(const Recipe *recipes, uint32_t count, PlacedShape *placements) {
    uint32_t built = shape_cache_fetch(recipes, count, placements);
    if (built < count) return CAROM_ANSWER_REFUSED_A + built;
    placements[A].pose = (Pose){ZERO_VEC, precise_rot(query_io + CAROM_SLATE_A + DIM)};
    if (count > 1)
        placements[B].pose = (Pose){precise_round(precise_add(QUERY_IO(B), QUERY_IO(A), -1)),
                                    precise_rot(query_io + CAROM_SLATE_B + DIM)};
    return CAROM_ANSWER_NO;
}

static float joint_radius(const PlacedShape *placements) {
    return shape_radius(placements + A) + shape_radius(placements + B);
}

static bool clearly_apart(const PlacedShape *placements) {
    return length_squared(placements[B].pose.position) > square(joint_radius(placements));
}

static bool both_convex(const PlacedShape *placements) {
    return shape_is_convex(placements + A) && shape_is_convex(placements + B);
}

static void put_midpoint(void) {
    QUERY_IO(POINT) = precise_add(QUERY_IO(ON_A), precise_add(QUERY_IO(ON_B), QUERY_IO(ON_A), -1), 0.5);
}

static CaromAnswer put_separation(Separation separation) {
    QUERY_IO(NORMAL) = precise_of(separation.normal);
    put(&QUERY_IO(ON_A), QUERY_IO(A), separation.on_a);
    put(&QUERY_IO(ON_B), QUERY_IO(A), separation.on_b);
    put_midpoint();
    query_io[CAROM_SLATE_DISTANCE] = separation.gap == FAR ? __builtin_inf() : separation.gap;
    return separation.gap < 0;
}

// Bringing two parts closer along the line between their nearest points keeps those points.
static void measure_from_afar(PlacedShape *placements, double pull) {
    ShapePair shapes = shape_pair_of(placements + A, placements + B, ZERO_VEC);
    NearestParts pair = shape_pair_nearest(&shapes, ZERO_VEC, 0);
    put_separation(pair.separation);
    if (pair.separation.gap == FAR) return;
    Precise offset = precise_add(QUERY_IO(B), QUERY_IO(A), -1), between = precise_of(pair.separation.normal);
    for (int i = 0; i < FAR_ROUNDS; i++) {
        Precise pulled = precise_add(ZERO_PRECISE, between, pull / precise_length(between));
        placements[B].pose.position = precise_round(precise_add(offset, pulled, -1));
        Part part = shape_part(placements + B, pair.ids[B]);
        Separation near = part_separation(pair.parts + A, &part);
        put(&QUERY_IO(ON_A), QUERY_IO(A), near.on_a);
        put(&QUERY_IO(ON_B), QUERY_IO(B), near.on_b - placements[B].pose.position);
        between = precise_add(QUERY_IO(ON_B), QUERY_IO(ON_A), -1);
    }
    double distance = query_io[CAROM_SLATE_DISTANCE] = precise_length(between);
    QUERY_IO(NORMAL) = precise_add(ZERO_PRECISE, between, 1 / distance);
    put_midpoint();
}

CaromAnswer carom_overlaps(const float *a, uint32_t a_floats, const float *b, uint32_t b_floats) {
    PlacedShape placements[2];
    CaromAnswer refusal = fetch((Recipe[]){{a, a_floats}, {b, b_floats}}, 2, placements);
    return refusal || clearly_apart(placements) ? refusal : shape_overlaps(placements + A, placements + B);
}

CaromAnswer carom_contact(const float *a, uint32_t a_floats, const float *b, uint32_t b_floats) {
    PlacedShape placements[2];
    CaromAnswer refusal = fetch((Recipe[]){{a, a_floats}, {b, b_floats}}, 2, placements);
    if (refusal || clearly_apart(placements)) return refusal;
    if (!both_convex(placements) && !shape_overlaps(placements + A, placements + B)) return CAROM_ANSWER_NO;
    Separation separation = shape_separation(placements + A, placements + B);
    return separation.gap < 0 ? put_separation(separation) : CAROM_ANSWER_NO;
}

CaromAnswer carom_separation(const float *a, uint32_t a_floats, const float *b, uint32_t b_floats) {
    PlacedShape placements[2];
    CaromAnswer refusal = fetch((Recipe[]){{a, a_floats}, {b, b_floats}}, 2, placements);
    if (refusal) return refusal;
    double near = NEARBY * joint_radius(placements),
           pull = precise_length(precise_add(QUERY_IO(B), QUERY_IO(A), -1)) - near;
    if (pull <= near) return put_separation(shape_separation(placements + A, placements + B));
    measure_from_afar(placements, pull);
    return CAROM_ANSWER_NO;
}

// With no mover, it is a ray.
static CaromAnswer cast(PlacedShape *mover, Precise from, const PlacedShape *target, Precise origin) {
    FarCast request = {mover, from, QUERY_IO(MOVE), precise_length(QUERY_IO(MOVE))};
    FarHit hit;
    if (!far_cast(&request, target, origin, &hit)) return CAROM_ANSWER_NO;
    QUERY_IO(POINT) = hit.point;
    QUERY_IO(NORMAL) = precise_of(hit.normal);
    query_io[CAROM_SLATE_DISTANCE] = hit.distance;
    query_io[CAROM_SLATE_FRACTION] = hit.distance / request.span;
    int32_t column = -1, row = -1;
    shape_locate(target->shape, hit.part, &column, &row);
    query_io[CAROM_SLATE_COLUMN] = column;
    query_io[CAROM_SLATE_ROW] = row;
    return CAROM_ANSWER_YES;
}

CaromAnswer carom_raycast(const float *a, uint32_t a_floats) {
    PlacedShape placement;
    CaromAnswer refusal = fetch(&(Recipe){a, a_floats}, 1, &placement);
    return refusal ? refusal : cast(NULL, QUERY_IO(FROM), &placement, QUERY_IO(A));
}

CaromAnswer carom_sweep(const float *a, uint32_t a_floats, const float *b, uint32_t b_floats) {
    PlacedShape placements[2];
    CaromAnswer refusal = fetch((Recipe[]){{a, a_floats}, {b, b_floats}}, 2, placements);
    placements[B].pose.position = ZERO_VEC;
    return refusal ? refusal : cast(placements + A, QUERY_IO(A), placements + B, QUERY_IO(B));
}

CaromAnswer carom_bounding_box(const float *a, uint32_t a_floats) {
    PlacedShape placement;
    CaromAnswer refusal = fetch(&(Recipe){a, a_floats}, 1, &placement);
    if (refusal) return refusal;
    Box box = shape_box(&placement);
    put(&QUERY_IO(LOW), QUERY_IO(A), box.low);
    put(&QUERY_IO(HIGH), QUERY_IO(A), box.high);
    return CAROM_ANSWER_YES;
}

CaromAnswer carom_bounding_ball(const float *a, uint32_t a_floats) {
    PlacedShape placement;
    CaromAnswer refusal = fetch(&(Recipe){a, a_floats}, 1, &placement);
    if (refusal) return refusal;
    Precise centre;
    query_io[CAROM_SLATE_DISTANCE] = shape_bounding_ball(&placement, centre.axis);
    QUERY_IO(POINT) = precise_add(QUERY_IO(A), centre, 1);
    return CAROM_ANSWER_YES;
}

bool carom_balls_overlap(double x, double y, double z, double reach) {
    reach -= reach * BALL_ROUNDING;
    return x * x + y * y + z * z < reach * reach;
}

double carom_balls_separation(double ax, double ay, double az, double a_radius, double bx, double by, double bz,
                              double b_radius) {
    double a[] = {ax, ay, az}, b[] = {bx, by, bz}, x = bx - ax, y = by - ay, z = bz - az, reach = a_radius + b_radius;
    double span = __builtin_sqrt(x * x + y * y + z * z), gap = span - reach;
    if (gap <= reach * BALL_ROUNDING && !carom_balls_overlap(x, y, z, reach)) gap = 0;
    EACH_AXIS (axis) {
        double normal = span > 0 ? (b[axis] - a[axis]) / span : axis == X;
        double on_a = a[axis] + normal * a_radius, on_b = b[axis] - normal * b_radius;
        query_io[CAROM_SLATE_NORMAL + axis] = normal;
        query_io[CAROM_SLATE_ON_A + axis] = on_a;
        query_io[CAROM_SLATE_ON_B + axis] = on_b;
        query_io[CAROM_SLATE_POINT + axis] = (on_a + on_b) / 2;
    }
    return query_io[CAROM_SLATE_DISTANCE] = gap;
}

void carom_rotate(void) {
    const double *turn = query_io + CAROM_SLATE_A + DIM;
    Precise arm = precise_add(QUERY_IO(FROM), QUERY_IO(A), -1);
#if DIM == 2
    double sine, cosine;
    sine_cosine(turn[0], &sine, &cosine);
    QUERY_IO(POINT) = precise_add(precise_add(QUERY_IO(A), arm, cosine), (Precise){{-arm.axis[Y], arm.axis[X]}}, sine);
#else
    Precise axis = *(const Precise *)turn, across;
    double lean = precise_dot(axis, axis), scale = 1 / (lean + turn[W] * turn[W]);
    EACH_AXIS (i)
        across.axis[i] = turn[(i + 1) % 3] * arm.axis[(i + 2) % 3] - turn[(i + 2) % 3] * arm.axis[(i + 1) % 3];
    Precise turned = precise_add(QUERY_IO(A), arm, (turn[W] * turn[W] - lean) * scale);
    turned = precise_add(turned, axis, 2 * precise_dot(axis, arm) * scale);
    QUERY_IO(POINT) = precise_add(turned, across, 2 * turn[W] * scale);
#endif
}

void carom_axis_angle(double x, double y, double z, double angle) {
    double *turn = query_io + CAROM_SLATE_TURN, sine;
    turn[0] = angle;
    if (DIM == 2) return;
    sine_cosine(angle / 2, &sine, turn + W);
    double scale = sine / __builtin_sqrt(x * x + y * y + z * z);
    turn[X] = x * scale;
    turn[Y] = y * scale;
    turn[Z] = z * scale;
}
