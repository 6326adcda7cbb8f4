// The smallest ball around a shape, which is that around the balls at its parts' points.
//
// At most DIM + 1 of them hold it in place. Each round takes in the one that sticks out farthest, and solves for those
// few alone (Elzinga and Hearn's method). A handful of rounds is usual, whatever the number of points.
#include "shapes/bounding_ball.h"
#include "geometry/precise.h"
#include "shapes/piece.h"

enum { MAX_ROUNDS = 64 };

// A ball that sticks out by less than this share of the radius is inside.
#define CLOSE_ENOUGH 1e-10

typedef struct Ball {
    Precise centre;
    double radius;
} Ball;

typedef struct BallSearch {
    Probe probe;
    const PlacedShape *placement;
    Precise centre;
    Ball farthest;
    double reach;
} BallSearch;

static double reach_to(Precise from, const Ball *ball) {
    return precise_length(precise_add(ball->centre, from, -1)) + ball->radius;
}

static void keep_farthest(Probe *probe, uint32_t id) {
    BallSearch *search = (BallSearch *)probe;
    Part part = shape_part(search->placement, id);
    for (uint32_t i = 0; i < part.count; i++) {
        Ball ball = {precise_of(pose_apply(part.pose, part_point(&part, i))), part.radius};
        double reach = reach_to(search->centre, &ball);
        if (reach <= search->reach) continue;
        search->reach = reach;
        search->farthest = ball;
    }
}

// The centre of a ball that touches the first ball and the chosen others from around them. For a radius r it lies at
// u + v r from the first, which leaves a quadratic; `sign` picks the root. Not finite where there is none.
static Precise touching_centre(const Ball *balls, uint32_t chosen, double sign) {
    Precise u = ZERO_PRECISE, v = ZERO_PRECISE, basis[DIM + 1];
    double first = balls->radius;
    int count = 0;
    for (const Ball *ball = balls + 1; chosen; chosen >>= 1, ball++) {
        if (!(chosen & 1)) continue;
        Precise arm = precise_add(ball->centre, balls->centre, -1), way = arm;
        for (int i = 0; i < count; i++)
            way = precise_add(way, basis[i], -precise_dot(way, basis[i]) / precise_dot(basis[i], basis[i]));
        basis[count++] = way;
        double level = (precise_dot(arm, arm) + first * first - ball->radius * ball->radius) / 2;
        u = precise_add(u, way, (level - precise_dot(arm, u)) / precise_dot(way, way));
        v = precise_add(v, way, (ball->radius - first - precise_dot(arm, v)) / precise_dot(way, way));
    }
    double a = 1 - precise_dot(v, v), b = first + precise_dot(u, v), c = first * first - precise_dot(u, u);
    // This form of the roots holds where a is 0, as it is when one line touches all the balls.
    double larger = b + __builtin_copysign(__builtin_sqrt(__builtin_fabs(b * b - a * c)), b);
    double radius = sign > 0 ? larger / a : c / larger;
    return precise_add(precise_add(balls->centre, u, 1), v, radius);
}

// The smallest ball around a few, of which the first is known to touch it. Keeps those that hold it, after the first
// place.
static Ball enclose_few(Ball balls[DIM + 2], uint32_t *count) {
    Ball best = {balls->centre, FAR}, all[DIM + 2];
    uint32_t holders = 0, total = *count + 1;
    for (uint32_t choice = 0; choice < 1u << total; choice++) {
        if (__builtin_popcount(choice / 2) > DIM) continue;
        Ball ball = {touching_centre(balls, choice / 2, choice % 2 ? -1 : 1), 0};
        for (uint32_t i = 0; i < total; i++) {
            double reach = reach_to(ball.centre, balls + i);
            if (!(reach <= ball.radius)) ball.radius = reach;
        }
        if (!(ball.radius < best.radius * (1 - CLOSE_ENOUGH / 100))) continue;
        best = ball;
        holders = choice | 1;
    }
    memcpy(all, balls, sizeof all);
    *count = 0;
    for (uint32_t i = 0; i < total; i++)
        if (holders >> i & 1) balls[++*count] = all[i];
    return best;
}

double shape_bounding_ball(const PlacedShape *placement, double centre[DIM]) {
    Ball balls[DIM + 2] = {0}, best = {precise_of(placement->pose.position), -1};
    for (uint32_t round = 0, count = 0;; round++) {
        BallSearch search = {
            {{vec_all(-FAR), vec_all(FAR)}, .visit = keep_farthest}, placement, best.centre, .reach = -1};
        shape_probe(placement, &search.probe);
        if (search.reach < 0 || search.reach <= best.radius * (1 + CLOSE_ENOUGH) || round == MAX_ROUNDS) {
            memcpy(centre, &best.centre, sizeof best.centre);
            return search.reach < 0 ? 0 : search.reach;
        }
        balls[0] = search.farthest;
        best = enclose_few(balls, &count);
    }
}
