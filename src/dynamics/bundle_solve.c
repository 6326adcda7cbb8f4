// The contact solver's inner loop: sequential impulses, on four contacts at a time.
#include "dynamics/bundle.h"

// Both bodies of each of the four contacts.
typedef struct WidePair {
    WideVec linear_a, linear_b;
    WideSpin angular_a, angular_b;
} WidePair;

INLINE void addresses(const uint32_t offsets[LANES], void *base, void *out[LANES]) {
    EACH_LANE (lane) out[lane] = (char *)base + offsets[lane];
}

// `base` is the first body's velocity, or its move.
INLINE WidePair gather(const Bundle *bundle, Twist *base) {
    void *a[LANES], *b[LANES];
    WidePair pair;
    addresses(bundle->a, base, a);
    addresses(bundle->b, base, b);
    wide_twist_gather((const void *const *)a, &pair.linear_a, &pair.angular_a);
    wide_twist_gather((const void *const *)b, &pair.linear_b, &pair.angular_b);
    return pair;
}

INLINE void scatter(const Bundle *bundle, Twist *base, const WidePair *pair) {
    void *a[LANES], *b[LANES];
    addresses(bundle->a, base, a);
    addresses(bundle->b, base, b);
    wide_twist_scatter(a, pair->linear_a, pair->angular_a);
    wide_twist_scatter(b, pair->linear_b, pair->angular_b);
}

INLINE Wide linear_rate(const WidePair *pair, WideVec direction) {
    return wide_dot(wide_subtract(pair->linear_b, pair->linear_a), direction);
}

INLINE Wide angular_rate(const WidePair *pair, const Row *row) {
    return wide_spin_dot(pair->angular_b, row->lever_b) - wide_spin_dot(pair->angular_a, row->lever_a);
}

INLINE void push(WidePair *pair, const Bundle *bundle, WideVec impulse) {
    pair->linear_a = wide_subtract(pair->linear_a, wide_scale(impulse, bundle->inverse_mass_a));
    pair->linear_b = wide_add(pair->linear_b, wide_scale(impulse, bundle->inverse_mass_b));
}

INLINE void turn(WidePair *pair, const Row *row, Wide impulse) {
    pair->angular_a = wide_spin_add(pair->angular_a, row->turn_a, -impulse);
    pair->angular_b = wide_spin_add(pair->angular_b, row->turn_b, impulse);
}

// Sets a row's impulse, and returns the change.
INLINE Wide settle(Row *row, Wide impulse) {
    Wide change = impulse - row->impulse;
    row->impulse = impulse;
    return change;
}

STAGE void bundles_warm(Bundles *bundles, SolverBody *bodies) {
    uint8_t *block = bundles->blocks.items;
    ARRAY_EACH (batch, bundles->batches) {
        uint32_t kind = batch->kind;
        for (uint32_t n = 0; n < batch->count; n++, block += kind_bytes(kind)) {
            const Bundle *bundle = (const Bundle *)block;
            WidePair pair = gather(bundle, &bodies->velocity);
            Wide sum = kind == ROUND ? bundle->points[0].row.impulse : ZERO_WIDE;
            for (uint32_t i = 0; i < kind; i++) {
                turn(&pair, &bundle->points[i].row, bundle->points[i].row.impulse);
                sum += bundle->points[i].row.impulse;
            }
            WideVec tangents[TANGENTS], impulse = wide_scale(bundle->normal, sum);
            wide_tangents(bundle->normal, tangents);
            for (int i = 0; i < TANGENTS; i++) {
                turn(&pair, &bundle->rubs[i], bundle->rubs[i].impulse);
                impulse = wide_add(impulse, wide_scale(tangents[i], bundle->rubs[i].impulse));
            }
            for (int i = 0; i < TWISTS && kind > 1; i++) turn(&pair, &bundle->twist[i], bundle->twist[i].impulse);
            push(&pair, bundle, impulse);
            scatter(bundle, &bodies->velocity, &pair);
        }
    }
}

typedef struct Pass {
    Wide bias_rate, mass_scale, kept, substep_rate;
    bool moved;
} Pass;

// Returns the change in the point's impulse. A point with a gap may close just that gap; one without is a spring.
INLINE Wide solve_point(Row *row, Wide gap, Wide speed, const Pass *pass) {
    Wide bias = wide_most(gap * pass->substep_rate, gap * pass->bias_rate);
    return settle(row, wide_most(ZERO_WIDE, row->impulse * pass->kept - row->mass * pass->mass_scale * (speed + bias)));
}

// Coulomb's law: the impulse along the surface is at most `limit`, in any direction.
INLINE void solve_friction(Bundle *bundle, WidePair *pair, Wide limit) {
    WideVec tangents[TANGENTS], change = wide_vec_all(ZERO_VEC);
    Wide wanted[TANGENTS], squared = ZERO_WIDE;
    wide_tangents(bundle->normal, tangents);
    EACH_AXIS (i)
        if (i < TANGENTS) {
            const Row *row = &bundle->rubs[i];
            wanted[i] = row->impulse - row->mass * (linear_rate(pair, tangents[i]) + angular_rate(pair, row));
            squared += wanted[i] * wanted[i];
        }
    EACH_AXIS (i)
        if (i < TANGENTS) {
            Wide impulse = TANGENTS == 1 ? wide_least(wide_most(wanted[i], -limit), limit)
                                         : wanted[i] * wide_least(wide_all(1), limit / wide_root(squared + FLT_MIN));
            Wide more = settle(&bundle->rubs[i], impulse);
            turn(pair, &bundle->rubs[i], more);
            change = i == 0 ? wide_scale(tangents[i], more) : wide_add(change, wide_scale(tangents[i], more));
        }
    push(pair, bundle, change);
}

INLINE void solve_bundle(Bundle *bundle, SolverBody *bodies, uint32_t count, bool round, const Pass *pass) {
    if (pass->moved) {
        WidePair moved = gather(bundle, &bodies->moved);
        Wide slid = linear_rate(&moved, bundle->normal);
        for (BundlePoint *point = bundle->points; point < bundle->points + count; point++) {
            point->gap = point->first_gap + (round ? slid : slid + angular_rate(&moved, &point->row));
        }
    }
    WidePair pair = gather(bundle, &bodies->velocity);
    Wide speed = linear_rate(&pair, bundle->normal), pushed = ZERO_WIDE, pressure = ZERO_WIDE;
    for (uint32_t i = 0; i < count; i++) {
        Row *row = &bundle->points[i].row;
        Wide more = solve_point(row, bundle->points[i].gap, round ? speed : speed + angular_rate(&pair, row), pass);
        if (!round) turn(&pair, row, more);
        speed += more * (bundle->inverse_mass_a + bundle->inverse_mass_b);
        pushed += more;
        pressure += row->impulse;
    }
    push(&pair, bundle, wide_scale(bundle->normal, pushed));
    if (pass->moved) bundle->total += pressure;
    Wide limit = bundle->friction * pressure;
    for (int i = 0; i < TWISTS && count > 1; i++) {
        Row *row = &bundle->twist[i];
        Wide most_twist = limit * bundle->twist_radius[i], wanted = row->impulse - row->mass * angular_rate(&pair, row);
        turn(&pair, row, settle(row, wide_least(wide_most(wanted, -most_twist), most_twist)));
    }
    solve_friction(bundle, &pair, limit);
    scatter(bundle, &bodies->velocity, &pair);
}

void bundles_solve(Bundles *bundles, SolverBody *bodies, Softness softness, float substep, bool moved) {
    const Pass pass = {wide_all(softness.bias_rate), wide_all(softness.mass_scale),
                       wide_all(1 - softness.impulse_scale), wide_all(1 / substep), moved};
    uint8_t *block = bundles->blocks.items;
    ARRAY_EACH (batch, bundles->batches) {
        uint32_t kind = batch->kind, bytes = kind_bytes(kind);
        // Each common kind gets a loop of its own, with its point count known.
        for (uint8_t *end = block + (size_t)batch->count * bytes; block != end; block += bytes) {
            if (kind == ROUND)
                solve_bundle((Bundle *)block, bodies, 1, true, &pass);
            else if (DIM == 2 && kind == 2)
                solve_bundle((Bundle *)block, bodies, 2, false, &pass);
            else
                solve_bundle((Bundle *)block, bodies, DIM == 2 ? 1 : kind, false, &pass);
        }
    }
}
