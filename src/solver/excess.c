// A search along one line, in three passes over the contacts that have an excess.
#include "solver/excess.h"
#include "solver/bounce.h"

typedef struct Overload {
    Wide share; // of its impulses, that is excess
    Wide lone;  // the response that this would have if its two bodies were alone, and did not turn
    WideCursor at;
} Overload;

typedef ARRAY(Overload) Overloads;

STAGE void excess_begin(const Step *step, const Indices *solving, const Footings *footings, Excesses *islands,
                        float substep) {
    const Member *members = step->islands.members.items;
    ARRAY_RESERVE(*islands, step->islands.members.count);
    *islands->items = (Excess){0};
    ARRAY_EACH (index, *solving) {
        const Member *member = &members[*index];
        if (member->island == *index) islands->items[*index].weight = 0;
        float fall = length(member->acceleration.linear);
        if (flags_of(step->world, member->body) & ALERT) fall = FAR; // It may be kicked in every step.
        islands->items[member->island].weight += fall * substep * inverse_or_zero(member->inverse_mass);
    }
    // A foot or a wheel brings a load from outside its ground's island.
    ARRAY_EACH (footing, *footings) islands->items[members[footing->members[GROUND]].island].weight = FAR;
    float lightest = FAR;
    ARRAY_EACH (index, *solving) {
        float weight = islands->items[members[*index].island].weight;
        if (weight > 0) lightest = least(lightest, weight);
    }
    islands->items->weight = lightest;
}

static Excess *island_of(const Step *step, Excess *islands, const Bond *bond) {
    return &islands[step->islands.members.items[bond_owner(bond)].island];
}

// Gives the bodies this share of a bundle's impulses.
static void give(const WideCursor *at, SolverBody *bodies, Wide share) {
    WidePair pair = gather(at->head, &bodies->velocity);
    for (uint32_t i = 0; i < kind_points(at->kind); i++)
        press_point(&pair, at, i, normal_row(at->head, at->kind, i)->impulse * share);
    scatter(at->head, &bodies->velocity, &pair);
}

// The power of its excess at these velocities. A point may close its gap at this rate.
static Wide power_of(const Overload *overload, SolverBody *bodies, float rate) {
    const WideCursor *at = &overload->at;
    WidePair pair = gather(at->head, &bodies->velocity);
    Wide sum = ZERO_WIDE;
    for (uint32_t i = 0; i < kind_points(at->kind); i++) {
        const NormalRow *press = normal_row(at->head, at->kind, i);
        sum += press->impulse * (parting_speed(&pair, at->head, at->kind, i) + wide_most(press->gap, ZERO_WIDE) * rate);
    }
    return sum * overload->share;
}

// A turning body makes overlap of its own, which contacts do not see coming, and faster than any that is forgiven goes.
static bool hides_overlap(const Step *step, uint32_t index) {
    const Member *member = &step->islands.members.items[index];
    Spin turn = step->islands.bodies.items[index].velocity.angular * step->nominal;
    return spin_dot(turn, turn) * member->size > STILL_TRAVEL * member->least_scale;
}

// A pass takes back an island's response over its lone one. What the next would leave is shed. What all a step's
// passes would leave has its overlap forgiven too, or the springs would give it again.
static void shed(Step *step, const Overload *overload, Excess *islands) {
    const WideCursor *at = &overload->at;
    Wide depth = ZERO_WIDE, share;
    for (uint32_t i = 0; i < kind_points(at->kind); i++)
        depth = wide_most(depth, -normal_row(at->head, at->kind, i)->gap);
    for (int lane = 0; lane < LANES; lane++) {
        const Bond *bond = &at->bonds[lane];
        const Excess *island = island_of(step, islands, bond);
        float taken = island->response * inverse_or_zero(island->lone);
        float surplus = clamp(island->work * inverse_or_zero(island->response), -1, 1) * overload->share[lane];
        share[lane] = most(surplus, 0) * most(1 - taken, 0);
        Contact *contact = &step->world->lasting.contacts.items[bond->contact];
        // The next blow takes that back, or a hammer would drive one body through another.
        float overlap = surplus > 0 ? most(depth[lane] - TOUCH_GAP * contact->scale, 0) : contact->forgiven;
        if (contact->misplaced || hides_overlap(step, bond->a) || hides_overlap(step, bond->b)) overlap = 0;
        depth[lane] = overlap * surplus * most(1 - 2 * SUBSTEPS * taken, 0);
        contact->forgiven += depth[lane];
        step->islands.members.items[bond_owner(bond)].eased |= depth[lane] > 0;
    }
    give(at, step->islands.bodies.items, -share);
    for (uint32_t i = 0; i < kind_points(at->kind); i++) {
        NormalRow *press = normal_row(at->head, at->kind, i);
        press->impulse *= 1 - share, press->gap += depth, press->first_gap += depth;
    }
}

STAGE void excess_shed(Step *step, Worker *worker, const Indices *solving, Excess *islands, float substep) {
    BORROW(Overloads, overloads, worker);
    BORROW(SolverBodies, storage, worker);
    SolverBody *changes = ARRAY_EXTEND(*storage, step->islands.members.count);
    changes->velocity = (Velocity){0};
    ARRAY_EACH (index, *solving) {
        changes[*index].velocity = (Velocity){0};
        islands[*index].work = islands[*index].response = islands[*index].lone = 0;
    }
    EACH_WIDE_CONTACT (at, &step->rows) {
        Wide pressure = ZERO_WIDE, weight;
        for (uint32_t i = 0; i < kind_points(at.kind); i++) pressure += normal_row(at.head, at.kind, i)->impulse;
        if (!wide_bits(pressure > islands->weight)) continue;
        for (int lane = 0; lane < LANES; lane++) {
            Vec fall = step->islands.members.items[bond_owner(&at.bonds[lane])].acceleration.linear;
            float upright = absolute(dot(wide_vec_get(&at.head->normal, lane), unit_or(fall, ZERO_VEC)));
            weight[lane] = upright > SAME_SIDE ? island_of(step, islands, &at.bonds[lane])->weight : FAR;
        }
        Wide excess = wide_most(pressure - weight, ZERO_WIDE), share = excess * wide_reciprocal(pressure);
        if (!wide_bits(excess > 0)) continue;
        ARRAY_PUSH(*overloads) =
            (Overload){share, excess * (excess * (at.head->inverse_mass_a + at.head->inverse_mass_b)), at};
        give(&at, changes, share);
    }
    ARRAY_EACH (overload, *overloads) {
        Wide work = power_of(overload, step->islands.bodies.items, 1 / substep);
        Wide response = power_of(overload, changes, 0);
        for (int lane = 0; lane < LANES; lane++) {
            Excess *island = island_of(step, islands, &overload->at.bonds[lane]);
            island->work += work[lane], island->response += response[lane], island->lone += overload->lone[lane];
        }
    }
    ARRAY_EACH (overload, *overloads) shed(step, overload, islands);
}
