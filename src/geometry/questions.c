// The public questions about shapes with no world. Each is asked in floats, with one shape at the origin.
#include "geometry/duo.h"
#include "geometry/far_cast.h"
#include "geometry/shelf.h"

// Shapes farther apart than this many times their radii are measured from that far.
#define NEARBY 8
// Each round of that leaves about 1 / NEARBY of the error in the nearest points.
enum { FAR_ROUNDS = 6 };
// As in balls_overlap: the share of their radii by which balls that touch may seem apart or overlapping.
#define BALL_ROUNDING (4.0 * FLT_EPSILON)

static double slate[CAROM_SLATE_LENGTH];

#define SLATE(place) (*(Precise *)(slate + CAROM_SLATE_##place))

double *carom_slate(void) { return slate; }

static void put(Precise *place, Precise origin, Vec offset) { *place = precise_add(origin, precise_of(offset), 1); }

// Builds a at the origin, and b, if there is one, relative to it. Gives a refusal, or else CAROM_ANSWER_NO.
static CaromAnswer fetch(const Recipe *recipes, uint32_t count, Figure *figures) {
    uint32_t built = shelf_fetch(recipes, count, figures);
    if (built < count) return CAROM_ANSWER_REFUSED_A + built;
    figures[A].pose = (Pose){ZERO_VEC, precise_rot(slate + CAROM_SLATE_A + DIM)};
    if (count > 1)
        figures[B].pose =
            (Pose){precise_round(precise_add(SLATE(B), SLATE(A), -1)), precise_rot(slate + CAROM_SLATE_B + DIM)};
    return CAROM_ANSWER_NO;
}

static float joint_radius(const Figure *figures) { return figure_radius(figures + A) + figure_radius(figures + B); }

static bool clearly_apart(const Figure *figures) {
    return length_squared(figures[B].pose.position) > square(joint_radius(figures));
}

static bool both_convex(const Figure *figures) {
    return figure_is_convex(figures + A) && figure_is_convex(figures + B);
}

static void put_midpoint(void) {
    SLATE(POINT) = precise_add(SLATE(ON_A), precise_add(SLATE(ON_B), SLATE(ON_A), -1), 0.5);
}

static CaromAnswer put_separation(Separation separation) {
    SLATE(NORMAL) = precise_of(separation.normal);
    put(&SLATE(ON_A), SLATE(A), separation.on_a);
    put(&SLATE(ON_B), SLATE(A), separation.on_b);
    put_midpoint();
    slate[CAROM_SLATE_DISTANCE] = separation.gap == FAR ? __builtin_inf() : separation.gap;
    return separation.gap < 0;
}

// Bringing two parts closer along the line between their nearest points keeps those points.
static void measure_from_afar(Figure *figures, double pull) {
    Duo duo = duo_of(figures + A, figures + B, ZERO_VEC);
    Nearest pair = duo_nearest(&duo, ZERO_VEC, 0);
    put_separation(pair.separation);
    if (pair.separation.gap == FAR) return;
    Precise offset = precise_add(SLATE(B), SLATE(A), -1), between = precise_of(pair.separation.normal);
    for (int i = 0; i < FAR_ROUNDS; i++) {
        Precise pulled = precise_add(ZERO_PRECISE, between, pull / precise_length(between));
        figures[B].pose.position = precise_round(precise_add(offset, pulled, -1));
        Part part = figure_part(figures + B, pair.ids[B]);
        Separation near = part_separation(pair.parts + A, &part);
        put(&SLATE(ON_A), SLATE(A), near.on_a);
        put(&SLATE(ON_B), SLATE(B), near.on_b - figures[B].pose.position);
        between = precise_add(SLATE(ON_B), SLATE(ON_A), -1);
    }
    double distance = slate[CAROM_SLATE_DISTANCE] = precise_length(between);
    SLATE(NORMAL) = precise_add(ZERO_PRECISE, between, 1 / distance);
    put_midpoint();
}

CaromAnswer carom_overlaps(const float *a, uint32_t a_floats, const float *b, uint32_t b_floats) {
    Figure figures[2];
    CaromAnswer refusal = fetch((Recipe[]){{a, a_floats}, {b, b_floats}}, 2, figures);
    return refusal || clearly_apart(figures) ? refusal : figure_overlaps(figures + A, figures + B);
}

CaromAnswer carom_contact(const float *a, uint32_t a_floats, const float *b, uint32_t b_floats) {
    Figure figures[2];
    CaromAnswer refusal = fetch((Recipe[]){{a, a_floats}, {b, b_floats}}, 2, figures);
    if (refusal || clearly_apart(figures)) return refusal;
    if (!both_convex(figures) && !figure_overlaps(figures + A, figures + B)) return CAROM_ANSWER_NO;
    Separation separation = figure_separation(figures + A, figures + B);
    return separation.gap < 0 ? put_separation(separation) : CAROM_ANSWER_NO;
}

CaromAnswer carom_separation(const float *a, uint32_t a_floats, const float *b, uint32_t b_floats) {
    Figure figures[2];
    CaromAnswer refusal = fetch((Recipe[]){{a, a_floats}, {b, b_floats}}, 2, figures);
    if (refusal) return refusal;
    double near = NEARBY * joint_radius(figures), pull = precise_length(precise_add(SLATE(B), SLATE(A), -1)) - near;
    if (pull <= near) return put_separation(figure_separation(figures + A, figures + B));
    measure_from_afar(figures, pull);
    return CAROM_ANSWER_NO;
}

// With no mover, it is a ray.
static CaromAnswer cast(Figure *mover, Precise from, const Figure *target, Precise origin) {
    FarCast request = {mover, from, SLATE(MOVE), precise_length(SLATE(MOVE))};
    FarHit hit;
    if (!far_cast(&request, target, origin, &hit)) return CAROM_ANSWER_NO;
    SLATE(POINT) = hit.point;
    SLATE(NORMAL) = precise_of(hit.normal);
    slate[CAROM_SLATE_DISTANCE] = hit.distance;
    slate[CAROM_SLATE_FRACTION] = hit.distance / request.span;
    slate[CAROM_SLATE_COLUMN] = slate[CAROM_SLATE_ROW] = -1;
    if (target->shape && shape_is_tilemap(target->shape)) {
        uint32_t column, row;
        shape_cell_of_part(target->shape, hit.part, &column, &row);
        slate[CAROM_SLATE_COLUMN] = column;
        slate[CAROM_SLATE_ROW] = row;
    }
    return CAROM_ANSWER_YES;
}

CaromAnswer carom_raycast(const float *a, uint32_t a_floats) {
    Figure figure;
    CaromAnswer refusal = fetch(&(Recipe){a, a_floats}, 1, &figure);
    return refusal ? refusal : cast(NULL, SLATE(FROM), &figure, SLATE(A));
}

CaromAnswer carom_sweep(const float *a, uint32_t a_floats, const float *b, uint32_t b_floats) {
    Figure figures[2];
    CaromAnswer refusal = fetch((Recipe[]){{a, a_floats}, {b, b_floats}}, 2, figures);
    figures[B].pose.position = ZERO_VEC;
    return refusal ? refusal : cast(figures + A, SLATE(A), figures + B, SLATE(B));
}

CaromAnswer carom_bounding_box(const float *a, uint32_t a_floats) {
    Figure figure;
    CaromAnswer refusal = fetch(&(Recipe){a, a_floats}, 1, &figure);
    if (refusal) return refusal;
    Box box = figure_box(&figure);
    put(&SLATE(LOW), SLATE(A), box.low);
    put(&SLATE(HIGH), SLATE(A), box.high);
    return CAROM_ANSWER_YES;
}

CaromAnswer carom_bounding_ball(const float *a, uint32_t a_floats) {
    Figure figure;
    CaromAnswer refusal = fetch(&(Recipe){a, a_floats}, 1, &figure);
    if (refusal) return refusal;
    Precise centre;
    slate[CAROM_SLATE_DISTANCE] = figure_bounding_ball(&figure, centre.axis);
    SLATE(POINT) = precise_add(SLATE(A), centre, 1);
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
        slate[CAROM_SLATE_NORMAL + axis] = normal;
        slate[CAROM_SLATE_ON_A + axis] = on_a;
        slate[CAROM_SLATE_ON_B + axis] = on_b;
        slate[CAROM_SLATE_POINT + axis] = (on_a + on_b) / 2;
    }
    return slate[CAROM_SLATE_DISTANCE] = gap;
}

void carom_rotate(void) {
    const double *turn = slate + CAROM_SLATE_A + DIM;
    Precise arm = precise_add(SLATE(FROM), SLATE(A), -1);
#if DIM == 2
    double sine, cosine;
    sine_cosine(turn[0], &sine, &cosine);
    SLATE(POINT) = precise_add(precise_add(SLATE(A), arm, cosine), (Precise){{-arm.axis[Y], arm.axis[X]}}, sine);
#else
    Precise axis = *(const Precise *)turn, across;
    double lean = precise_dot(axis, axis), scale = 1 / (lean + turn[W] * turn[W]);
    EACH_AXIS (i)
        across.axis[i] = turn[(i + 1) % 3] * arm.axis[(i + 2) % 3] - turn[(i + 2) % 3] * arm.axis[(i + 1) % 3];
    Precise turned = precise_add(SLATE(A), arm, (turn[W] * turn[W] - lean) * scale);
    turned = precise_add(turned, axis, 2 * precise_dot(axis, arm) * scale);
    SLATE(POINT) = precise_add(turned, across, 2 * turn[W] * scale);
#endif
}

void carom_axis_angle(double x, double y, double z, double angle) {
    double *turn = slate + CAROM_SLATE_TURN, sine;
    turn[0] = angle;
    if (DIM == 2) return;
    sine_cosine(angle / 2, &sine, turn + W);
    double scale = sine / __builtin_sqrt(x * x + y * y + z * z);
    turn[X] = x * scale;
    turn[Y] = y * scale;
    turn[Z] = z * scale;
}
