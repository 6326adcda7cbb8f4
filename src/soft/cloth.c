// One pass in a substep h leaves a thread between points of mass m as a spring of about m / h^2. So the substep
// follows from the load, and from the stretch that may be.
#include "soft/cloth.h"
#include "base/sort.h"
#include "matter/touches.h"
#include "soft/flesh.h"
#include "soft/links.h"
#include "soft/plan.h"
#include "soft/substep.h"

// The wind veers by this share of its speed, which is what starts a flag flapping.
#define GUST 0.05f
// The air's drag along a cloth, over that across it.
#define RUB (DIM == 2 ? 0.25f : 0.05f)

// The substeps in a cycle of the shortest ripple, near enough.
enum { RIPPLE = 8 };

// The force that the bodies near it may bring to bear: the weight of those on it, and what stops them in an eighth of
// its size.
static float foreseen_load(const Group *group, const Matter *matter) {
    const World *world = group->world;
    float load = 0;
    ARRAY_EACH (cast, group->work->cast) {
        const Motion *motion = motion_of(world, cast->body);
        if (cast->near != matter->id || motion->inverse_mass == 0) continue;
        float acceleration = 4 * length_squared(motion->velocity) / matter->numbers.soft.size;
        if (cast->pinned || matter_touched(world, matter, cast->body)) acceleration += length(world->settings.gravity);
        load += acceleration / motion->inverse_mass;
    }
    return load;
}

float cloth_choose_give(Group *group, Soft *soft) {
    SoftNumbers *numbers = &soft->matter->numbers.soft;
    float nominal = group->step->nominal, gravity = length(group->world->settings.gravity) + FLT_MIN;
    float across = numbers->size / numbers->spacing, points = (float)soft->matter->alive.count;
    float most_give = least(root(HANGING_STRAIN * numbers->spacing / (gravity * across)), nominal / LEAST_SUBSTEPS);
    float least_give = nominal / MOST_SUBSTEPS;
    // One that tears has the strength for one thread to bear twice the whole, and gets no more.
    if (numbers->tear > 0)
        least_give =
            most(least_give, least(most_give, root(numbers->tear * numbers->spacing / (2 * gravity * points))));
    // A load is borne by a quarter of the threads across it, with twice the usual stretch until that has been seen.
    float borne = foreseen_load(group, soft->matter) * points / numbers->mass * 4 / (DIM == 2 ? 4 : across);
    most_give = least(most_give, root(2 * WORST_STRAIN * numbers->spacing / (borne + FLT_MIN)));
    float give = numbers->give > 0 ? numbers->give : most_give, share = group->step->seconds / nominal;
    // To stiffen a thread that is stretched takes work, so this is slower than any bounce.
    if (numbers->strain > WORST_STRAIN) give /= 1 + share / SLEEP_STEPS;
    if (numbers->strain < WORST_STRAIN / 2) give *= 1 + share / (4 * SLEEP_STEPS);
    soft->give = most(least(give, most_give), least_give);
    if (numbers->give == 0) numbers->give = soft->give;
    // The worst strain is remembered through a bounce. To soften while slack and stiffen while taut would pump one up.
    numbers->strain *= square(soft->give / numbers->give) * (1 - least(share, 1) / (2 * SLEEP_STEPS));
    return soft->give;
}

float cloth_damping(const Group *group, const Soft *soft) {
    const SoftNumbers *numbers = &soft->matter->numbers.soft;
    float swing = root(length(group->world->settings.gravity) / numbers->size);
    return 2 * numbers->damping_ratio * most(swing, numbers->frequency / 2);
}

// Ripples are damped more than the whole, as they are faster: the ends of each thread lose a share of their relative
// speed. That goes by substeps, since so do the ripples that the order of the threads raises in a taut cloth.
void cloth_damp(Group *group, const Soft *soft) {
    Vec *strides = group->strides + soft->first;
    const Spans *spans = group->work->spans.items + soft->spans;
    uint32_t since = group->now % RIPPLE + 1;
    bool last = group->now + 1 == group->substeps;
    if (since < RIPPLE && !last) return;
    float loss = 1 - decay(soft->matter->numbers.soft.damping_ratio * (float)since / RIPPLE * group->substep /
                           most(soft->give, group->substep));
    ARRAY_EACH (threads, soft->matter->soft.threads) {
        Vec apart[LANES];
        EACH_LANE (lane) apart[lane] = strides[threads->points[1][lane]] - strides[threads->points[0][lane]];
        threads_pull(threads, spans++, strides, apart, wide_all(loss));
    }
    if (last && is_cloth(soft->matter)) flesh_damp(group, soft, cloth_damping(group, soft) * group->step->seconds);
}

// Drag goes as the square of the speed, and takes no more than all of that in a step.
static void blow(Group *group, const Soft *soft) {
    const Matter *matter = soft->matter;
    const SoftNumbers *numbers = &matter->numbers.soft;
    Vec *normals = group->normals + soft->first, wind = vec_load(numbers->wind);
    float speed = length(wind), seconds = group->step->seconds;
    double sine, cosine, turns = (group->world->settings.time + group->step->elapsed) * speed / numbers->size;
    sine_cosine(2 * PI * (turns - __builtin_floor(turns)), &sine, &cosine);
    if (speed > 0) {
        Vec aside = perpendicular(wind / speed);
        wind += aside * (GUST * speed * (float)sine);
#if DIM == 3
        wind += cross(wind, aside) * (GUST * (float)cosine);
#endif
    }
    ARRAY_EACH (face, matter->soft.faces) {
        Vec normal = face_normal(group->bases + soft->first, face->points);
        EACH_AXIS (i) normals[face->points[i]] += dot(normals[face->points[i]], normal) < 0 ? -normal : normal;
    }
    EACH_POINT (point, matter) {
        Vec air = wind - matter_load(matter->velocity, point);
        Vec normal = DIM == 3 ? unit_or(normals[point], ZERO_VEC) : ZERO_VEC;
        float rate = length(air) / (AIR_DEPTH * numbers->size);
        Vec felt = air * RUB + normal * ((1 - RUB) * dot(normal, air));
        group->pulls[soft->first + point] += felt * (rate / (1 + rate * seconds) * square(group->substep));
        normals[point] = ZERO_VEC;
    }
}

void cloth_begin(Group *group, Soft *soft) {
    const Matter *matter = soft->matter;
    const SoftNumbers *numbers = &matter->numbers.soft;
    const Vec *bases = group->bases + soft->first;
    const float *weights = group->weights + soft->first;
    float stiffness = square(soft->sound * group->substep) * numbers->mass / (float)soft->count / numbers->spacing;
    soft->spans = group->work->spans.count;
    Spans *spans = ARRAY_EXTEND(group->work->spans, matter->soft.threads.count);
    ARRAY_EACH (threads, matter->soft.threads) {
        const uint32_t *a = threads->points[0], *b = threads->points[1];
        Wide first = {weights[a[0]], weights[a[1]], weights[a[2]], weights[a[3]]};
        Wide second = {weights[b[0]], weights[b[1]], weights[b[2]], weights[b[3]]}, both = first + second + FLT_MIN;
        EACH_LANE (lane) spans->spans[lane] = bases[b[lane]] - bases[a[lane]];
        spans->shares[0] = first / both, spans->shares[1] = second / both;
        spans++->gain = stiffness * both / (stiffness * both + threads->rest + FLT_MIN);
    }
    if (!is_cloth(matter)) return;
    if (numbers->air > 0) blow(group, soft);
#if DIM == 3
    // No cloth is so true that it could stand on its edge. These pulls cancel in pairs.
    for (uint32_t i = soft->first; i + 1 < soft->first + soft->count; i += 2) {
        Vec aside = lanes_yzx(group->pulls[i]) + lanes_yzx(lanes_yzx(group->pulls[i]));
        aside *= TOLERANCE * (float)((i - soft->first) % 3);
        group->pulls[i] += aside, group->pulls[i + 1] -= aside;
    }
#endif
}

void cloth_end(Group *group, Soft *soft) {
    BORROW(Keys, torn, group->worker);
    BORROW(Floats, strains, group->worker);
    Matter *matter = soft->matter;
    SoftNumbers *numbers = &matter->numbers.soft;
    const Vec *moves = group->moves + soft->first;
    const Spans *spans = group->work->spans.items + soft->spans;
    Wide peak = ZERO_WIDE, sum = ZERO_WIDE;
    ARRAY_EACH (threads, matter->soft.threads) {
        const uint32_t *a = threads->points[0], *b = threads->points[1];
        Vec now[LANES];
        // More substeps do nothing for one that is held at both ends, or that is far shorter than the rest.
        WideMask counts = threads->firm & (spans->shares[0] + spans->shares[1] > 0);
        Wide stretch = threads_measure(threads, spans, moves, now) - threads->rest;
        Wide strain =
            wide_select(counts, stretch / wide_most(threads->rest, wide_all(numbers->spacing / 2)), ZERO_WIDE);
        peak = wide_most(peak, strain), sum += wide_most(strain, ZERO_WIDE);
        for (uint32_t lanes = numbers->tear > 0 ? wide_bits(strain > numbers->tear) : 0; lanes; lanes &= lanes - 1) {
            int lane = __builtin_ctz(lanes);
            ARRAY_PUSH(*torn) = pair_of(a[lane], b[lane]), ARRAY_PUSH(*strains) = strain[lane];
        }
        spans++;
    }
    // A stretch that is spread counts for more, since it all shows in the sag.
    float worst = wide_peak(peak)[0], spread = 6 * (sum[0] + sum[1] + sum[2] + sum[3]) / (float)soft->count;
    numbers->strain = least(most(most(worst, spread), numbers->strain), 1);
    // The worst go first, which may spare the rest.
    torn->count = 0;
    for (uint32_t i = 0; i < strains->count; i++)
        if (2 * strains->items[i] >= numbers->tear + worst) torn->items[torn->count++] = torn->items[i];
    if (!torn->count) return;
    sort_keys(torn->items, torn->count, group->worker);
    soft_tear(matter, torn, group->worker);
}
