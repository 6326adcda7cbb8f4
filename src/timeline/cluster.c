// Solves for the points that are approaching, and repeats while any is. One round gives a symmetric break and a flat
// bounce; the repeats give Newton's cradle. Restitution is Poisson's: a share of the impulse that stopped the approach.
#include "timeline/cluster.h"

// A round hands a blow on by one body, and a pass carries an impulse across at least one.
enum { PASSES = CLUSTER_BODIES };
// Speeds below this fraction of the fastest approach are settled. It is the rounding of a hundred sums, and small
// multiples of it allow for that of several rounds.
#define SETTLED 1e-5f
// Impulses that are too small to change a fast body's velocity seem to meet no response, and would be scaled without
// end. This keeps their rounding within the tolerance.
#define MOST_SCALING (TOLERANCE / SETTLED)

#define EACH_POINT(point)                                                                                              \
    for (ClusterPoint *point = cluster->points; (point) < cluster->points + cluster->point_count; (point)++)

INLINE Vec closing(const ClusterPoint *point) {
    return velocity_at(point->a->velocity, point->arm_a) - velocity_at(point->b->velocity, point->arm_b);
}

float cluster_approach(const ClusterPoint *point) { return dot(closing(point), point->normal) - point->allowed; }

static void apply(const ClusterPoint *point, Vec impulse) {
    ClusterBody *a = point->a, *b = point->b;
    a->velocity.linear -= impulse * a->give;
    a->velocity.angular -= inertia_apply(a->inverse_inertia, cross(point->arm_a, impulse));
    b->velocity.linear += impulse * b->give;
    b->velocity.angular += inertia_apply(b->inverse_inertia, cross(point->arm_b, impulse));
}

static float mass_along(const ClusterPoint *point, Vec direction) {
    Spin first = cross(point->arm_a, direction), second = cross(point->arm_b, direction);
    float give = dot(direction * direction, point->a->give + point->b->give) +
                 spin_dot(first, inertia_apply(point->a->inverse_inertia, first)) +
                 spin_dot(second, inertia_apply(point->b->inverse_inertia, second));
    return give > LEAST_FREEDOM * (point->a->inverse_mass + point->b->inverse_mass) ? 1 / give : 0;
}

static void press(ClusterPoint *point, float more) {
    if (more == 0) return;
    point->impulse += more;
    apply(point, point->normal * more);
}

// Scales the impulses to the size that takes the most energy out. Doubling them then gives all of it back, exactly,
// whether or not the passes have converged.
static void scale_to_least_energy(Cluster *cluster) {
    float work = 0, response = 0;
    EACH_POINT (point) {
        if (point->impulse == 0) continue;
        work += point->impulse * point->before;
        response += point->impulse * (point->before - cluster_approach(point));
    }
    float more = response > 0 ? clamp(work / response, 0, MOST_SCALING) - 1 : -1;
    EACH_POINT (point) press(point, point->impulse * more);
}

// Gauss-Seidel over the active points. Each impulse may fall back, but not below zero.
static void stop_approach(Cluster *cluster, float settled) {
    for (int pass = 0; pass < PASSES; pass++) {
        float worst = 0;
        EACH_POINT (point) {
            if (!point->active) continue;
            float speed = cluster_approach(point), more = most(speed * point->mass, -point->impulse);
            press(point, more);
            if (more != 0) worst = most(worst, absolute(speed));
        }
        if (worst <= settled) return;
    }
}

INLINE float restitution_of(const ClusterPoint *point) {
    return point->before > point->threshold ? point->restitution : 0;
}

static void compress(Cluster *cluster, float settled) {
    // Starting from all the points at once keeps a symmetric hit symmetric.
    EACH_POINT (point)
        if (point->before > settled) press(point, point->before * point->mass);
    if (cluster->point_count == 1) return;
    scale_to_least_energy(cluster);
    stop_approach(cluster, settled);
    scale_to_least_energy(cluster);
}

// Unequal restitutions can make energy, as in a wedge. Then all the points take the least of them, which cannot.
static void expand(Cluster *cluster, float settled) {
    float compression[CLUSTER_POINTS] = {0}, lowest = 1, highest = 0, gain = 0;
    EACH_POINT (point) {
        compression[point - cluster->points] = point->impulse;
        if (point->impulse == 0) continue;
        lowest = least(lowest, restitution_of(point));
        highest = most(highest, restitution_of(point));
        press(point, point->impulse * restitution_of(point));
        point->active = restitution_of(point) == 0;
    }
    if (lowest >= highest) return;
    stop_approach(cluster, settled);
    float work = 0;
    EACH_POINT (point) {
        gain -= point->impulse * (point->before + cluster_approach(point));
        work += point->impulse * absolute(point->before);
    }
    if (gain <= 10 * SETTLED * work) return;
    EACH_POINT (point) press(point, compression[point - cluster->points] * (1 + lowest) - point->impulse);
}

// Returns the fastest approach, or 0 where nothing was approaching.
static float run_round(Cluster *cluster, float settled) {
    float fastest = 0;
    EACH_POINT (point) fastest = most(fastest, point->before = cluster_approach(point));
    if (fastest <= settled) return 0;
    settled = most(settled, SETTLED * fastest);
    EACH_POINT (point) {
        point->active = point->before > settled || point->restitution == 0;
        point->impulse = 0;
    }
    compress(cluster, settled);
    expand(cluster, settled);
    EACH_POINT (point) {
        if (point->impulse <= 0) continue;
        if (point->total == 0) point->speed = most(point->before, 0);
        point->total += point->impulse;
        point->bounced |= restitution_of(point) > 0;
    }
    return fastest;
}

// Each change here is the best along its own direction, so friction only ever takes energy out.
static void rub(Cluster *cluster, float settled) {
    EACH_POINT (point) point->impulse = point->bounced ? 0 : point->total, point->total -= point->impulse;
    for (int pass = 0; pass < PASSES; pass++) {
        float worst = 0;
        EACH_POINT (point) {
            float limit = point->friction * (point->total + point->impulse);
            if (point->total + point->impulse == 0 && vec_is_zero(point->rub)) continue;
            Vec slip = closing(point) - point->slide;
            slip -= point->normal * dot(slip, point->normal);
            float mass = mass_along(point, unit_or(slip, point->normal));
            Vec wanted = point->rub + slip * mass;
            if (length(wanted) > limit) wanted *= limit / length(wanted);
            apply(point, wanted - point->rub);
            float more = most(cluster_approach(point) * point->mass, -point->impulse);
            press(point, more);
            worst = most(worst, most(length(wanted - point->rub) / mass, absolute(more) / point->mass));
            point->rub = wanted;
        }
        if (worst <= settled) break;
    }
    EACH_POINT (point) point->total += point->impulse;
}

STAGE void cluster_solve(Cluster *cluster) {
    float fastest = 0, friction = 0;
    EACH_POINT (point) point->mass = mass_along(point, point->normal);
    for (int round = 0; round < PASSES; round++) {
        float speed = run_round(cluster, 4 * SETTLED * fastest);
        fastest = most(fastest, speed);
        if (speed == 0 || cluster->point_count == 1) break;
    }
    EACH_POINT (point) friction += point->friction * point->total;
    if (friction > 0) rub(cluster, 4 * SETTLED * fastest);
}

static bool share_limit(const ClusterPoint *one, const ClusterPoint *other) {
    return one->a->body == other->a->body && one->b->body == other->b->body && other->max_impulse > 0;
}

// A point of the pair that has gone farthest past what is left of its limit, or NULL. Sets the share of its impulses
// that it may keep.
static const ClusterPoint *most_overdone(Cluster *cluster, const float *given, float *share) {
    const ClusterPoint *worst = NULL;
    *share = 1;
    EACH_POINT (point) {
        float total = 0, left = point->max_impulse;
        EACH_POINT (other)
            if (share_limit(point, other)) total += other->total, left -= given[other - cluster->points];
        if (point->max_impulse > 0 && most(left, 0) < total * *share) *share = most(left, 0) / total, worst = point;
    }
    return worst;
}

// The whole blow is given along its normals, but only as far as that pair's limit, which cannot make energy. The pair
// is then left out, and the rest are solved again.
STAGE void cluster_solve_limited(Cluster *cluster) {
    float given[CLUSTER_POINTS] = {0}, share;
    for (Cluster before = *cluster;; before = *cluster) {
        cluster_solve(cluster);
        const ClusterPoint *worst = most_overdone(cluster, given, &share);
        if (!worst) break;
        for (uint32_t i = 0; i < cluster->point_count; i++) {
            ClusterPoint *point = &before.points[i];
            point->impulse = cluster->points[i].total * share, point->speed = cluster->points[i].speed;
            if (share_limit(worst, point)) point->allowed = (float)CAROM_MAX_MASS;
        }
        *cluster = before;
        EACH_POINT (point) {
            apply(point, point->normal * point->impulse);
            given[point - cluster->points] += point->impulse;
        }
    }
    EACH_POINT (point) {
        point->total += given[point - cluster->points];
        if (point->allowed == 0) continue;
        point->allowed = 0, point->bounced = true;
        point->broke = point->total > 0 && cluster_approach(point) > SETTLED * point->speed;
    }
}

// How fast turning alone draws a point's two surfaces apart, as an acceleration.
static float lift_of(const ClusterPoint *point) {
    Spin first = point->a->velocity.angular, second = point->b->velocity.angular;
    Vec on_a = spin_cross(first, spin_cross(first, point->arm_a - point->normal * point->radii[0]));
    Vec on_b = spin_cross(second, spin_cross(second, point->arm_b + point->normal * point->radii[1]));
    return most(dot(on_b - on_a, point->normal), 0);
}

// What the bodies would gain in this time is stopped as a blow with no bounce would be.
STAGE void cluster_bear(Cluster *cluster, float seconds) {
    ClusterPoint struck[CLUSTER_POINTS];
    uint32_t count = cluster->point_count;
    bool loaded = false;
    EACH_POINT (point) {
        float pull = dot(point->a->acceleration - point->b->acceleration, point->normal);
        loaded |= !point->bounced && pull > 0 && cluster_approach(point) + (pull - lift_of(point)) * seconds > 0;
    }
    if (!loaded) return;
    memcpy(struck, cluster->points, count * sizeof *struck);
    cluster->point_count = 0;
    for (const ClusterPoint *point = struck; point < struck + count; point++) {
        if (point->bounced) continue;
        ClusterPoint *bearing = &cluster->points[cluster->point_count++];
        *bearing = *point;
        bearing->allowed = lift_of(point) * seconds;
        bearing->restitution = bearing->total = 0, bearing->rub = ZERO_VEC;
    }
    Vec before[CLUSTER_BODIES];
    ClusterBody *bodies = cluster->bodies;
    for (uint32_t i = 0; i < cluster->body_count; i++) {
        before[i] = bodies[i].velocity.linear;
        bodies[i].borne = bodies[i].velocity.linear += bodies[i].acceleration * seconds;
    }
    cluster_solve(cluster);
    for (uint32_t i = 0; i < cluster->body_count; i++)
        bodies[i].borne = bodies[i].velocity.linear - bodies[i].borne, bodies[i].velocity.linear = before[i];
    memcpy(cluster->points, struck, (cluster->point_count = count) * sizeof *struck);
}
