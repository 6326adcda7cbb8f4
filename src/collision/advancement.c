// When two parts first meet, by conservative advancement (Mirtich, 1996): each round moves on by a time in which the
// gap along the present normal provably cannot close.
//
// It aims a tolerance past touching and then steps back, so that parts that only graze or slide never count as meeting.
#include "collision/pair_sweep.h"

// Most searches end within a few rounds, and only a graze while turning needs many. One that is cut short is taken up
// again, at the cost of an impact from its body's budget.
enum { ROUNDS = 40 };

// One part's motion at the time that has been reached.
typedef struct PartSweep {
    const Part *part;
    Vec centre, velocity, acceleration;
    Spin spin;
    float rate, reach; // the size of the spin, and of the body
} PartSweep;

static PartSweep part_sweep_of(const BodySweep *moving, const Part *part, float seconds) {
    Vec velocity = moving->velocity + moving->acceleration * seconds;
    Spin spin = moving->reach > 0 ? moving->spin : ZERO_SPIN;
    Vec centre = moving->centre + (moving->velocity + velocity) * (seconds * 0.5f);
    return (PartSweep){part, centre, velocity, moving->acceleration, spin, spin_length(spin), moving->reach};
}

// The first root of room - speed t - pull t^2 / 2.
static float time_to_close(float room, float speed, float pull) {
    if (room <= 0) return 0;
    float discriminant = square(speed) + 2 * pull * room;
    if (discriminant < 0) return FAR;
    if (speed > 0) return 2 * room / (speed + root(discriminant));
    return pull > 0 ? (root(discriminant) - speed) / pull : FAR;
}

// Along a fixed normal, counting every turn as if it closed the gap at full speed.
static float first_order_time(const PartSweep *a, const PartSweep *b, Vec normal, float room) {
    float speed = dot(a->velocity - b->velocity, normal) + a->rate * a->reach + b->rate * b->reach;
    return time_to_close(room, speed, dot(a->acceleration - b->acceleration, normal));
}

// Along a normal that turns with `a`, following each point of `b` with its true speed and a bound on its acceleration.
// This is what lets a spinning part that has just bounced get away in a few rounds.
static float second_order_time(const PartSweep *a, const PartSweep *b, Vec normal, float surface, float horizon) {
    Vec velocity = b->velocity - a->velocity, acceleration = b->acceleration - a->acceleration;
    float swing = b->rate * b->reach, speed = length(velocity) + length(acceleration) * horizon + swing;
    float pull = b->rate * swing + 2 * a->rate * speed;
    pull += a->rate > 0 ? length(acceleration) : most(-dot(acceleration, normal), 0);
    float time = FAR;
    for (uint32_t i = 0; i < b->part->count; i++) {
        Vec point = pose_apply(b->part->pose, part_point(b->part, i));
        Vec relative = velocity + spin_cross(b->spin, point - b->centre) - spin_cross(a->spin, point - a->centre);
        float inward = square(a->rate) * (length(point - a->centre) + speed * horizon);
        float room = dot(point, normal) - b->part->radius - surface;
        float closing = -dot(relative, normal), rim = DIM == 3 ? part_rim(b->part, i) : 0;
        if (rim > 0) { // A disc reaches farther only as its axis tilts against the normal.
            Vec axis = rotate(b->part->pose.rot, vec_axis(Y, 1));
            room -= rim * length(normal - axis * dot(axis, normal));
            closing += rim * (length(spin_cross(b->spin - a->spin, axis)) + 2 * a->rate * b->rate * horizon);
        }
        time = least(time, time_to_close(room, closing, pull + inward));
    }
    return time;
}

static float safe_time(const PartSweep moves[2], const Separation *found, float target, float horizon) {
    const PartSweep *a = &moves[0], *b = &moves[1];
    Vec normal = found->normal;
    float time = first_order_time(a, b, normal, found->gap - target);
    if (time > horizon || a->rate + b->rate == 0) return time;
    if (!a->part->count) return most(time, second_order_time(a, b, normal, dot(found->on_a, normal) + target, horizon));
    time = most(time, second_order_time(a, b, normal, dot(part_support(a->part, normal), normal) + target, horizon));
    return most(time, second_order_time(b, a, -normal, target - dot(part_support(b->part, -normal), normal), horizon));
}

float sweep_impact_time(const PairSweep *sweep, uint64_t parts, float horizon, float allowance, float deepest) {
    float time = 0, level = 0, tolerance = sweep->tolerance;
    for (int round = 0; round < ROUNDS; round++) {
        Part placed[2];
        sweep_place(sweep, parts, time, placed);
        Separation found = placed_separation(placed);
        if (round == 0) {
            if (found.gap < -deepest) return FAR;
            level = least(-allowance, found.gap);
        }
        PartSweep moves[2] = {part_sweep_of(&sweep->sides[0], &placed[0], time),
                              part_sweep_of(&sweep->sides[1], &placed[1], time)};
        if (found.gap < level - tolerance / 2) {
            if (sweep_passes(sweep, placed, found.normal, found.gap + allowance)) return FAR;
            if (sweep->insistent) return time;
            float speed = sweep_approach(sweep, found.on_b, found.normal, time);
            float back = speed > 0 ? (level - found.gap) / speed : FAR;
            // On a curved path that has only just turned inward, stepping back could reach a time when it had not.
            bool straight =
                moves[0].rate + moves[1].rate == 0 && vec_is_zero(moves[0].acceleration - moves[1].acceleration);
            return (straight && speed > 0) || back < time / 2 ? most(time - back, 0) : time;
        }
        float safe = safe_time(moves, &found, level - tolerance, horizon - time);
        if (!(safe <= horizon - time)) return FAR;
        if (time + safe == time) break;
        time += safe;
    }
    return time; // Safe this far; whoever looks then will find them apart, and ask again.
}
