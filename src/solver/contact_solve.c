// The contact solver's inner loop: sequential impulses, on four contacts at a time.
#include "solver/wide_pair.h"

// Two points that act all but alike have no one way to share a load. This bounds the search for it: their
// difference is magnified no more than keeps an error of TOLERANCE within the margin.
#define LEAST_SPREAD (TOLERANCE / CONTACT_MARGIN)

INLINE void push_round(WidePair *pair, const RoundContact *bundle, Wide pressure, WideVec rub) {
    WideSpin moment = wide_cross(rub, bundle->head.normal);
    push(pair, &bundle->head, wide_add(wide_scale(bundle->head.normal, pressure), rub));
    pair->angular_a = wide_spin_add(pair->angular_a, moment, bundle->turn_a);
    pair->angular_b = wide_spin_add(pair->angular_b, moment, bundle->turn_b);
}

INLINE void twist_round(WidePair *pair, const RoundContact *bundle, const RoundTwist *twist, Wide impulse) {
    WideSpin about = wide_spin_about(bundle->head.normal);
    pair->angular_a = wide_spin_add(pair->angular_a, about, -twist->turn_a * impulse);
    pair->angular_b = wide_spin_add(pair->angular_b, about, twist->turn_b * impulse);
}

// These, and those that solve a bundle, return its pressure.
INLINE Wide warm_round(WidePair *pair, const RoundContact *bundle) {
    push_round(pair, bundle, bundle->press.impulse, bundle->rub);
    for (int i = 0; i < TWISTS; i++) twist_round(pair, bundle, &bundle->twist[i], bundle->twist[i].impulse);
    return bundle->press.impulse;
}

INLINE Wide warm_full(WidePair *pair, const FullContact *bundle, uint32_t kind) {
    const RareRows *rare = rare_rows(&bundle->head, kind);
    uint32_t count = kind_points(kind);
    Wide sum = ZERO_WIDE;
    for (uint32_t i = 0; i < count; i++) {
        turn(pair, &bundle->points[i].levers, bundle->points[i].press.impulse);
        sum += bundle->points[i].press.impulse;
    }
    WideVec tangents[TANGENTS], impulse = wide_scale(bundle->head.normal, sum);
    wide_tangents(bundle->head.normal, tangents);
    for (int i = 0; i < TANGENTS; i++) {
        turn(pair, &bundle->rubs[i].levers, bundle->rubs[i].impulse);
        impulse = wide_add(impulse, wide_scale(tangents[i], bundle->rubs[i].impulse));
    }
    for (int i = 0; i < TWISTS; i++) turn(pair, &bundle->twist[i].levers, bundle->twist[i].impulse);
    for (int i = 0; i < TANGENTS && rare; i++) turn(pair, &rare->rolls[i].levers, rare->rolls[i].impulse);
    push(pair, &bundle->head, impulse);
    restrain(pair, rare);
    return sum;
}

STAGE void wide_contacts_warm(WideContacts *bundles, SolverBody *bodies) {
    Wide peak = ZERO_WIDE;
    uint8_t *block = bundles->blocks.items;
    ARRAY_EACH (batch, bundles->batches) {
        for (uint32_t n = 0; n < batch->count; n++, block += kind_bytes(batch->kind)) {
            const RoundContact *round = (const RoundContact *)block;
            WidePair pair = gather((const WideContact *)block, &bodies->velocity);
            peak = wide_most(peak, batch->kind == ROUND ? warm_round(&pair, round)
                                                        : warm_full(&pair, (const FullContact *)block, batch->kind));
            scatter((const WideContact *)block, &bodies->velocity, &pair);
        }
    }
    bundles->peak = wide_peak(peak)[0];
}

void wide_contact_apply(const WideCursor *at, SolverBody *bodies, float sign) {
    WidePair pair = gather(at->head, &bodies->velocity), change = {0};
    warm_full(&change, (const FullContact *)at->head, at->kind);
    Wide factor = wide_all(sign);
    pair = (WidePair){wide_add(pair.linear_a, wide_scale(change.linear_a, factor)),
                      wide_add(pair.linear_b, wide_scale(change.linear_b, factor)),
                      wide_spin_add(pair.angular_a, change.angular_a, factor),
                      wide_spin_add(pair.angular_b, change.angular_b, factor)};
    scatter(at->head, &bodies->velocity, &pair);
}

typedef struct Pass {
    Wide bias_rate, mass_scale, lost, overshoot, substep_rate;
    Contact *contacts;
    bool moved;
} Pass;

INLINE Wide within(Wide value, Wide limit) { return wide_least(wide_most(value, -limit), limit); }

// The change in a point's impulse if it were alone and could pull. With a gap it may close just that gap; without, it
// is a spring.
INLINE Wide wanted_change(const NormalRow *press, Wide speed, const Pass *pass) {
    Wide bias = wide_most(press->gap * pass->substep_rate, press->gap * pass->bias_rate);
    Wide excess = press->mass * pass->mass_scale * (speed + bias);
    // Overshooting a blow would make it bounce, so only as much as the point's steady load is overshot.
    excess += within(excess * pass->overshoot, press->load);
    return press->impulse * pass->lost - excess;
}

// Returns as much of a change as leaves the point pushing.
INLINE Wide press_by(NormalRow *press, Wide change) {
    change = wide_most(change, -press->impulse);
    press->impulse += change;
    return change;
}

// Coulomb's law: the share of an impulse along the surface that friction can give.
INLINE Wide grip(Wide squared, Wide limit) { return wide_least(wide_all(1), limit / wide_root(squared + FLT_MIN)); }

// For balls, pressure and friction do not affect each other's speeds, so both are applied at once.
INLINE Wide solve_round(RoundContact *bundle, WidePair *pair, const Pass *pass) {
    WideVec normal = bundle->head.normal, slip = wide_subtract(pair->linear_b, pair->linear_a);

    Wide speed = wide_dot(slip, normal), more = press_by(&bundle->press, wanted_change(&bundle->press, speed, pass));
    if (pass->moved) bundle->head.total += bundle->press.impulse;
    WideSpin rolling =
        wide_spin_add(wide_spin_add((WideSpin){0}, pair->angular_a, bundle->arm_a), pair->angular_b, bundle->arm_b);
    slip = wide_subtract(wide_subtract(slip, wide_scale(normal, speed)), wide_spin_cross(rolling, normal));
    WideVec before = bundle->rub, wanted = wide_subtract(before, wide_scale(slip, bundle->rub_mass));
    bundle->rub = wide_scale(wanted, grip(wide_dot(wanted, wanted), bundle->head.friction * bundle->press.impulse));
    push_round(pair, bundle, more, wide_subtract(bundle->rub, before));
    for (int i = 0; i < TWISTS; i++) {
        RoundTwist *twist = &bundle->twist[i];
        WideSpin turning = wide_spin_add(pair->angular_b, pair->angular_a, wide_all(-1));
        Wide free = twist->impulse - twist->mass * wide_spin_dot(turning, wide_spin_about(normal));
        Wide limit = bundle->head.friction * bundle->press.impulse * twist->radius;
        twist_round(pair, bundle, twist, settle(&twist->impulse, within(free, limit)));
    }
    return bundle->press.impulse;
}

INLINE void solve_friction(FullContact *bundle, WidePair *pair, Wide limit, const RareRows *rare) {
    WideVec tangents[TANGENTS], change = wide_vec_all(ZERO_VEC);
    Wide wanted[TANGENTS], squared = ZERO_WIDE;
    wide_tangents(bundle->head.normal, tangents);
    EACH_AXIS (i) {
        if (i == TANGENTS) break;
        const FrictionRow *rub = &bundle->rubs[i];
        Wide slip = linear_rate(pair, tangents[i]) + angular_rate(pair, &rub->levers);
        wanted[i] = rub->impulse - rub->mass * (rare ? slip + rare->slides[i] : slip);
        squared += wanted[i] * wanted[i];
    }
    EACH_AXIS (i) {
        if (i == TANGENTS) break;
        Wide more = settle(&bundle->rubs[i].impulse,
                           TANGENTS == 1 ? within(wanted[i], limit) : wanted[i] * grip(squared, limit));
        turn(pair, &bundle->rubs[i].levers, more);
        change = i == 0 ? wide_scale(tangents[i], more) : wide_add(change, wide_scale(tangents[i], more));
    }
    push(pair, &bundle->head, change);
    restrain(pair, rare);
}

INLINE void solve_rolling(RareRows *rare, WidePair *pair, Wide pressure) {
    Wide wanted[TANGENTS], squared = ZERO_WIDE;
    for (int i = 0; i < TANGENTS; i++) {
        wanted[i] = rare->rolls[i].impulse - rare->rolls[i].mass * angular_rate(pair, &rare->rolls[i].levers);
        squared += wanted[i] * wanted[i];
    }
    Wide held = grip(squared, rare->roll_radius * pressure);
    for (int i = 0; i < TANGENTS; i++)
        turn(pair, &rare->rolls[i].levers, settle(&rare->rolls[i].impulse, wanted[i] * held));
}

// Two points at once, since the one that went first would take too much of a blow and set the body turning. The
// second's share is foreseen as if both could pull, and a round of Gauss-Seidel from there is exact. Returns their
// summed change.
INLINE Wide solve_two(WidePoint *points, WidePair *pair, Wide speed, const Pass *pass) {
    Wide alone[2], taken[2];
    for (int i = 0; i < 2; i++) {
        alone[i] = wanted_change(&points[i].press, speed + angular_rate(pair, &points[i].levers), pass);
        taken[i] = points[i].shared * pass->mass_scale;
    }
    Wide foreseen = (alone[1] - taken[1] * alone[0]) / wide_most(1 - taken[0] * taken[1], wide_all(LEAST_SPREAD));
    Wide first = press_by(&points[0].press, alone[0] - taken[0] * wide_most(foreseen, -points[1].press.impulse));
    Wide second = press_by(&points[1].press, alone[1] - taken[1] * first);
    turn(pair, &points[0].levers, first);
    turn(pair, &points[1].levers, second);
    return first + second;
}

STAGE float wide_contact_allowance(const Contact *contacts, const RareRows *rare, uint32_t lane) {
    const Contact *own = contacts + rare->contacts[lane], *other = own;
    float sum = rare->budget[lane] + rare->credit[lane];
    while (other > contacts && other[-1].pair == own->pair) other--;
    for (; other->pair == own->pair; other++) sum += other != own && other->approach > 0 ? other->impulse : 0;
    return sum;
}

// Takes back what a blow has had beyond its budget, and returns that. A contact that needs more in the pass that
// counts has given way, and does nothing from then on.
INLINE Wide give_way(FullContact *bundle, uint32_t count, RareRows *rare, WidePair *pair, Wide pressure,
                     const Pass *pass) {
    Wide excess = ZERO_WIDE;
    for (uint32_t lanes = wide_bits(rare->budget < FAR); lanes; lanes &= lanes - 1) {
        uint32_t lane = (uint32_t)__builtin_ctz(lanes);
        float total = bundle->head.total[lane], left = wide_contact_allowance(pass->contacts, rare, lane) - total;
        float given = clamp(left, 0, pressure[lane]);
        excess[lane] = pressure[lane] - given;
        pass->contacts[rare->contacts[lane]].impulse = rare->credit[lane] - total - given;
    }
    WideMask over = excess > 0;
    if (!wide_bits(over)) return ZERO_WIDE;
    Wide share = wide_select(over, excess / pressure, ZERO_WIDE);
    WideMask broken = over & -(int32_t)pass->moved;
    for (WidePoint *point = bundle->points; point < bundle->points + count; point++) {
        turn(pair, &point->levers, press_by(&point->press, -share * point->press.impulse));
        point->press.mass = wide_select(broken, ZERO_WIDE, point->press.mass);
    }
    bundle->head.friction = wide_select(over, ZERO_WIDE, bundle->head.friction);
    rare->budget = wide_select(broken, wide_all(-1), rare->budget);
    return wide_select(over, excess, ZERO_WIDE);
}

INLINE Wide solve_full(FullContact *bundle, uint32_t count, RareRows *rare, WidePair *pair, const Pass *pass) {
    WideContact *head = &bundle->head;
    Wide speed = linear_rate(pair, head->normal), pushed = ZERO_WIDE, pressure = ZERO_WIDE;
    WidePoint *point = bundle->points;
    for (; count - (point - bundle->points) >= 2; point += 2) {
        Wide more = solve_two(point, pair, speed, pass);
        speed += more * (rare ? rare->inverse_mass : head->inverse_mass_a + head->inverse_mass_b);
        pushed += more;
        pressure += point[0].press.impulse + point[1].press.impulse;
    }
    if (count & 1) {
        Wide more =
            press_by(&point->press, wanted_change(&point->press, speed + angular_rate(pair, &point->levers), pass));
        turn(pair, &point->levers, more);
        pushed += more;
        pressure += point->press.impulse;
    }
    if (rare) {
        Wide excess = give_way(bundle, count, rare, pair, pressure, pass);
        pushed -= excess, pressure -= excess;
    }
    push(pair, head, wide_scale(head->normal, pushed));
    restrain(pair, rare);
    if (rare) solve_rolling(rare, pair, pressure);
    if (pass->moved) head->total += pressure;
    Wide limit = head->friction * pressure;
    for (int i = 0; i < TWISTS; i++) {
        FrictionRow *twist = &bundle->twist[i];
        Wide wanted = twist->impulse - twist->mass * angular_rate(pair, &twist->levers);
        turn(pair, &twist->levers, settle(&twist->impulse, within(wanted, limit * bundle->twist_radius[i])));
    }
    solve_friction(bundle, pair, limit, rare);
    return pressure;
}

// `count` is 0 for ROUND.
INLINE void measure_gaps(WideContact *head, uint32_t count, SolverBody *bodies) {
    WidePair moved = gather(head, &bodies->moved);
    Wide slid = linear_rate(&moved, head->normal);
    if (!count) ((RoundContact *)head)->press.gap = ((RoundContact *)head)->press.first_gap + slid;
    for (uint32_t i = 0; i < count; i++) {
        WidePoint *point = &((FullContact *)head)->points[i];
        point->press.gap = point->press.first_gap + slid + angular_rate(&moved, &point->levers);
    }
}

STAGE void wide_contact_measure(const WideCursor *at, SolverBody *bodies) {
    measure_gaps(at->head, at->kind == ROUND ? 0 : kind_points(at->kind), bodies);
}

void wide_contact_rebase(const WideCursor *at, SolverBody *bodies) {
    wide_contact_measure(at, bodies);
    for (uint32_t i = 0; i < kind_points(at->kind); i++) {
        NormalRow *press = &((FullContact *)at->head)->points[i].press;
        Wide gap = press->first_gap;
        press->first_gap -= press->gap - gap;
        press->gap = gap;
    }
}

// `family` is ROUND, 1 for the plain kinds, or BUNDLE_KINDS for the rare ones. It is a constant, so each gets its own
// loop.
INLINE void solve_batch(uint8_t *block, Batch batch, uint32_t family, SolverBody *bodies, const Pass *pass,
                        Wide *peak) {
    uint32_t points = family == ROUND ? 0 : kind_points(batch.kind), bytes = kind_bytes(batch.kind);
    for (; batch.count > 0; batch.count--, block += bytes) {
        WideContact *head = (WideContact *)block;
        if (pass->moved) measure_gaps(head, points, bodies);
        WidePair pair = gather(head, &bodies->velocity);
        RareRows *rare = family == BUNDLE_KINDS ? (RareRows *)(((FullContact *)head)->points + points) : NULL;
        *peak = wide_most(*peak, family == ROUND ? solve_round((RoundContact *)head, &pair, pass)
                                                 : solve_full((FullContact *)head, points, rare, &pair, pass));
        scatter(head, &bodies->velocity, &pair);
    }
}

STAGE void wide_contacts_solve(WideContacts *bundles, SolverBody *bodies, Softness softness, float overshoot,
                               float substep, bool moved) {
    const Pass pass = {wide_all(softness.bias_rate),
                       wide_all(softness.mass_scale),
                       wide_all(-softness.impulse_scale),
                       wide_all(overshoot),
                       wide_all(1 / substep),
                       bundles->contacts,
                       moved};
    Wide peak = ZERO_WIDE;
    uint8_t *block = bundles->blocks.items;
    ARRAY_EACH (batch, bundles->batches) {
        if (batch->kind == ROUND)
            solve_batch(block, *batch, ROUND, bodies, &pass, &peak);
        else if (batch->kind <= RARE_KINDS)
            solve_batch(block, *batch, 1, bodies, &pass, &peak);
        else
            solve_batch(block, *batch, BUNDLE_KINDS, bodies, &pass, &peak);
        block += (size_t)batch->count * kind_bytes(batch->kind);
    }
    bundles->peak = wide_peak(peak)[0];
}
