// Moves bodies that overlap apart, by position alone.
#include "solver/depenetrate.h"
#include "collision/contacts.h"
#include "collision/pair_sweep.h"
#include "collision/routes.h"
#include "joints/mechanism.h"

enum { PASSES = 4 };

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

INLINE Demand demand_of(Step *step, const Link *link, float distance) {
    Contact *contact = &step->world->lasting.contacts.items[link->contact];
    Member *a = &step->islands.members.items[link->a], *b = &step->islands.members.items[link->b];
    Vec normal = contact->normal, first = normal * body_free_axes(step->world, key_high(contact->pair)),
        second = normal * body_free_axes(step->world, key_low(contact->pair));
    return (Demand){normal, {first * (a->pinned ? 0 : a->inverse_mass), second * (b->pinned ? 0 : b->inverse_mass)}, a, b, contact, distance};
}

INLINE uint32_t island_of(const Demand *demand) {
    return (demand->b->inverse_mass > 0 ? demand->b : demand->a)->island;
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

// Sets how far each member may be moved: not at all in an island with no overlap to undo. False where all are so.
static bool set_limits(Step *step, float *limits) {
    const Islands *islands = &step->islands;
    float share = DEPENETRATION_STEP * step->seconds / step->nominal;
    bool any = false;
    memset(limits, 0, islands->members.count * sizeof *limits);
    ARRAY_EACH (link, islands->links) {
        Demand demand = demand_of(step, link, 0);
        if (!needs_parting(step->world, demand.contact)) continue;
        limits[link->a] = most(limits[link->a], share * demand.contact->scale);
        limits[link->b] = most(limits[link->b], share * demand.contact->scale);
        limits[island_of(&demand)] = most(limits[island_of(&demand)], FLT_MIN);
        any = true;
    }
    for (uint32_t i = islands->members.count; any && --i > 0;) {
        const Member *member = &islands->members.items[i];
        if (limits[member->island] > 0)
            limits[i] = most(limits[i], share * motion_of(step->world, member->body)->scale);
    }
    return any;
}

// Many overlaps add up, and could fling a body far.
static void limit_drifts(Islands *islands, const float *limits) {
    for (uint32_t i = 1; i < islands->members.count; i++) {
        Member *member = &islands->members.items[i];
        float distance = length(member->drift);
        if (distance > limits[i]) member->drift *= limits[i] / distance;
        if (distance < TOLERANCE * limits[i]) member->drift = ZERO_VEC;
    }
}

static void part_forgiven(Step *step, Worker *worker) {
    BORROW(Floats, limits, worker);
    BORROW(Demands, demands, worker);
    ARRAY_RESERVE(*limits, step->islands.members.count);
    if (!set_limits(step, limits->items)) return;
    float share = DEPENETRATION_STEP * step->seconds / step->nominal;
    ARRAY_EACH (link, step->islands.links) {
        Demand demand = demand_of(step, link, 0);
        const Contact *contact = demand.contact;
        if (limits->items[island_of(&demand)] == 0) continue;
        demand.distance = needs_parting(step->world, contact) ? least(contact->forgiven, share * contact->scale)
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
    ARRAY_EACH (member, step->islands.members) member->parted = !vec_is_zero(member->drift);
    ARRAY_EACH (demand, *demands) {
        Contact *contact = demand->contact;
        contact->forgiven = most(contact->forgiven - parted(demand) - most(contact_gap(contact), 0), 0);
        contact->misplaced = contact->forgiven > 0;
    }
}

// As `meet`, but a member takes its mechanism along.
static void meet_whole(Step *step, const Demand *demand) {
    if (demand->distance <= parted(demand)) return;
    Member *members[2] = {demand->a, demand->b};
    Vec before[2] = {demand->a->drift, demand->b->drift};
    meet(demand);
    Vec moves[2] = {demand->a->drift - before[0], demand->b->drift - before[1]};
    for (int side = 0; side < 2; side++) {
        Mechanism mechanism;
        if (!members[side]->jointed) continue;
        mechanism_find(step->world, members[side]->body, &mechanism);
        for (const uint32_t *body = mechanism.bodies + 1; body < mechanism.bodies + mechanism.count; body++) {
            Member *member = &step->islands.members.items[islands_find(&step->islands, *body)];
            member->drift += moves[side] * body_free_axes(step->world, *body);
        }
    }
}

// Walls have the last word: hollow bodies, then kinematic ones, and then what is static. So depth never adds up.
static void keep_out_of_walls(Step *step, Worker *worker) {
    const World *world = step->world;
    BORROW(Demands, demands, worker);
    ARRAY_EACH (link, step->islands.links) {
        if (!step->islands.members.items[link->a].wall_like && !step->islands.members.items[link->b].wall_like) continue;
        Demand demand = demand_of(step, link, 0);
        uint32_t a = key_high(demand.contact->pair), b = key_low(demand.contact->pair);
        if (!is_wall_to(world, a, b) && !is_wall_to(world, b, a)) continue;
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
    if (step->islands.misplaced) part_forgiven(step, worker);
    if (step->islands.misplaced || step->islands.sunk) keep_out_of_walls(step, worker);
}
