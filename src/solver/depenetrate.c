// Moves bodies that overlap apart, by position alone.
#include "solver/depenetrate.h"
#include "collision/pair_sweep.h"
#include "collision/routes.h"
#include "joints/assembly.h"

// Room is made for an overlap by the bodies within this many bonds of it, and a pass carries a move across one. With
// fewer it is only passed on to a neighbour, and with many more one new body would stir a whole pile.
enum { NEIGHBOURHOOD = 4, PASSES = NEIGHBOURHOOD };

// How far a contact's bodies are to move apart, or, where that is negative, may move together.
typedef struct Demand {
    Vec normal;
    Vec gives[2]; // how far a unit push moves each
    Member *a, *b;
    Contact *contact;
    float distance;
} Demand;

typedef ARRAY(Demand) Demands;

INLINE bool needs_parting(const World *world, const Contact *contact) {
    if (!contact->misplaced) return false;
    return contact->forgiven >
           pair_tolerance(motion_of(world, key_high(contact->pair)), motion_of(world, key_low(contact->pair)));
}

INLINE Demand demand_of(Step *step, const Bond *bond, float distance) {
    Contact *contact = &step->world->lasting.contacts.items[bond->contact];
    Member *a = &step->islands.members.items[bond->a], *b = &step->islands.members.items[bond->b];
    Vec normal = contact->normal, first = normal * body_free_axes(step->world, key_high(contact->pair)),
        second = normal * body_free_axes(step->world, key_low(contact->pair));
    return (Demand){normal,
                    {first * (a->pinned || contact->firm & FIRM_A ? 0 : a->inverse_mass),
                     second * (b->pinned || contact->firm & FIRM_B ? 0 : b->inverse_mass)},
                    a,
                    b,
                    contact,
                    distance};
}

INLINE float parted(const Demand *demand) { return dot(demand->b->drift - demand->a->drift, demand->normal); }

INLINE void meet(const Demand *demand) {
    float shortfall = demand->distance - parted(demand);
    if (shortfall <= 0) return;
    // Along a normal that fixed axes all but forbid, a body would have to go very far.
    float give = most(dot(demand->gives[0] + demand->gives[1], demand->normal),
                      (demand->a->inverse_mass + demand->b->inverse_mass) * TOLERANCE);
    float push = shortfall * inverse_or_zero(give);
    demand->a->drift -= demand->gives[0] * push;
    demand->b->drift += demand->gives[1] * push;
}

// Lets a member be moved, by a fraction of a length or of its own scale. Its joints open by as much for a step.
static void loosen(const Step *step, float *limits, uint32_t member, float scale) {
    if (!member) return;
    scale = most(scale, motion_of(step->world, step->islands.members.items[member].body)->scale);
    float pace = step->islands.members.items[member].jointed ? HANDED_OVER : DEEP_OVERLAP;
    limits[member] = most(limits[member], pace * step->seconds / step->nominal * scale);
}

// Sets how far each member may be moved, and lists the bonds that have a say in that. Room is made for an overlap by
// the bodies within a few bonds of it.
static void choose_bonds(const Step *step, Worker *worker, float *limits, Indices *chosen) {
    const Islands *islands = &step->islands;
    BORROW(Bytes, storage, worker);
    ARRAY_RESERVE(*storage, islands->members.count);
    uint8_t *hops = memset(storage->items, NEIGHBOURHOOD, islands->members.count);
    memset(limits, 0, islands->members.count * sizeof *limits);
    ARRAY_EACH (bond, islands->bonds) {
        const Contact *contact = &step->world->lasting.contacts.items[bond->contact];
        if (!needs_parting(step->world, contact)) continue;
        hops[bond->a] = hops[bond->b] = 0;
        loosen(step, limits, bond->a, contact->scale), loosen(step, limits, bond->b, contact->scale);
    }
    // Bonds lead from lower bodies to higher ones, so one sweep each way finds nearly all the shortest ways.
    for (uint32_t count = islands->bonds.count, i = 0; i < 2 * count; i++) {
        uint32_t place = i < count ? count - 1 - i : i - count;
        const Bond *bond = &islands->bonds.items[place];
        uint8_t a = bond->a_moves ? hops[bond->a] : NEIGHBOURHOOD, b = bond->b_moves ? hops[bond->b] : NEIGHBOURHOOD;
        if (least_count(a, b) >= NEIGHBOURHOOD) continue;
        hops[bond->a] = (uint8_t)least_count(a, b + 1u), hops[bond->b] = (uint8_t)least_count(b, a + 1u);
        if (i < count) continue;
        ARRAY_PUSH(*chosen) = place;
        if (limits[bond->a] == 0) loosen(step, limits, bond->a, 0);
        if (limits[bond->b] == 0) loosen(step, limits, bond->b, 0);
    }
}

// Many overlaps add up, and could fling a body far.
static void limit_drifts(Islands *islands, const float *limits) {
    for (uint32_t i = 1; i < islands->members.count; i++) {
        if (limits[i] == 0) continue;
        Member *member = &islands->members.items[i];
        float distance = length(member->drift);
        if (distance > limits[i]) member->drift *= limits[i] / distance;
        member->parted = distance >= TOLERANCE * limits[i];
        if (!member->parted) member->drift = ZERO_VEC;
    }
}

static void part_forgiven(Step *step, Worker *worker) {
    BORROW(Floats, limits, worker);
    BORROW(Indices, chosen, worker);
    BORROW(Demands, demands, worker);
    ARRAY_RESERVE(*limits, step->islands.members.count);
    choose_bonds(step, worker, limits->items, chosen);
    float pace = DEEP_OVERLAP * step->seconds / step->nominal;
    ARRAY_EACH (place, *chosen) {
        Demand demand = demand_of(step, &step->islands.bonds.items[*place], 0);
        const Contact *contact = demand.contact;
        demand.distance = needs_parting(step->world, contact) ? least(contact->forgiven, pace * contact->scale)
                                                              : -most(contact_gap(contact), 0);
        ARRAY_PUSH(*demands) = demand;
    }
    for (int pass = 0; pass < PASSES; pass++) {
        ARRAY_EACH (demand, *demands) meet(demand);
    }
    limit_drifts(&step->islands, limits->items);
    ARRAY_EACH (demand, *demands) {
        if (demand->a->body == NONE || demand->b->body == NONE) meet(demand);
    }
    limit_drifts(&step->islands, limits->items);
    ARRAY_EACH (demand, *demands) {
        Contact *contact = demand->contact;
        contact->forgiven = most(contact->forgiven - parted(demand) - most(contact_gap(contact), 0), 0);
        contact->misplaced = contact->forgiven > 0;
    }
}

// As `meet`, but a member takes its assembly along.
static void meet_whole(Step *step, const Demand *demand) {
    if (demand->distance <= parted(demand)) return;
    Member *members[2] = {demand->a, demand->b};
    Vec before[2] = {demand->a->drift, demand->b->drift};
    meet(demand);
    Vec moves[2] = {demand->a->drift - before[0], demand->b->drift - before[1]};
    for (int side = 0; side < 2; side++) {
        Assembly assembly;
        if (!members[side]->jointed) continue;
        assembly_find(step->world, members[side]->body, &assembly);
        if (assembly.anchored) continue;
        for (const uint32_t *body = assembly.bodies + 1; body < assembly.bodies + assembly.count; body++) {
            Member *member = &step->islands.members.items[islands_find(&step->islands, *body)];
            member->drift += moves[side] * body_free_axes(step->world, *body);
        }
    }
}

// Walls have the last word: hollow bodies, then kinematic ones, and then what is static. So depth never adds up.
static void keep_out_of_walls(Step *step, Worker *worker) {
    const World *world = step->world;
    BORROW(Demands, demands, worker);
    ARRAY_EACH (bond, step->islands.bonds) {
        if (!bond->walled) continue;
        Demand demand = demand_of(step, bond, 0);
        uint32_t a = key_high(demand.contact->pair), b = key_low(demand.contact->pair);
        if (!pair_is_walled(world, a, b)) continue;
        // What is too deep already gains a little, which outweighs what a turning wall hides from its contacts.
        float scale = demand.contact->scale, gain = HANDED_OVER * scale * step->seconds / step->nominal;
        demand.distance = least(demand.contact->gap + gain, -DEEPEST_SINK * scale) - contact_gap(demand.contact);
        ARRAY_PUSH(*demands) = demand;
    }
    for (int rank = 0; rank < 3; rank++) {
        ARRAY_EACH (demand, *demands) {
            bool fixed = demand->a->inverse_mass == 0 || demand->b->inverse_mass == 0;
            if (rank <= fixed + (demand->a->body == NONE || demand->b->body == NONE)) meet_whole(step, demand);
        }
    }
}

STAGE void depenetrate_run(Step *step, Worker *worker) {
    if (step->misplaced) part_forgiven(step, worker);
    if (step->misplaced || step->islands.sunk) keep_out_of_walls(step, worker);
}
