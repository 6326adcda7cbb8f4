// Moves bodies that overlap apart, by position alone.
#include "solver/depenetrate.h"
#include "collision/contacts.h"
#include "collision/pair_sweep.h"

enum { PASSES = 4 };

// How far a contact's bodies are to move apart, or, where that is negative, may move together.
typedef struct Demand {
    Vec normal;
    Member *a, *b;
    Contact *contact;
    float distance, push;
} Demand;

typedef ARRAY(Demand) Demands;

static bool needs_parting(const World *world, const Contact *contact) {
    if (contact->forgiven == 0) return false;
    return contact->forgiven >
           pair_tolerance(motion_of(world, key_high(contact->pair)), motion_of(world, key_low(contact->pair)));
}

static bool any_needs_parting(const Islands *islands, const World *world) {
    ARRAY_EACH (link, islands->links) {
        if (needs_parting(world, &world->lasting.contacts.items[link->contact])) return true;
    }
    return false;
}

static void list_demands(Islands *islands, Step *step, Demands *demands) {
    World *world = step->world;
    ARRAY_EACH (link, islands->links) {
        Contact *contact = &world->lasting.contacts.items[link->contact];
        float scale = pair_scale(motion_of(world, key_high(contact->pair)), motion_of(world, key_low(contact->pair)));
        float limit = DEPENETRATION_STEP * scale * step->seconds / step->nominal;
        float distance =
            needs_parting(world, contact) ? least(contact->forgiven, limit) : -most(contact_gap(contact), 0);
        ARRAY_PUSH(*demands) = (Demand){
            contact->normal, &islands->members.items[link->a], &islands->members.items[link->b], contact, distance, 0};
    }
}

INLINE float parted(const Demand *demand) { return dot(demand->b->drift - demand->a->drift, demand->normal); }

static void meet_demands(const Demands *demands, const Member *only) {
    ARRAY_EACH (demand, *demands) {
        float shortfall = demand->distance - parted(demand);
        if (shortfall <= 0) continue;
        float first = demand->a->inverse_mass, second = demand->b->inverse_mass;
        if (only && demand->a != only && demand->b != only) continue;
        Vec push = demand->normal * (shortfall / (first + second));
        demand->a->drift -= push * first;
        demand->b->drift += push * second;
    }
}

// Many overlaps add up, and could fling a body far.
static void limit_drifts(Islands *islands, const Step *step) {
    for (uint32_t i = 1; i < islands->members.count; i++) {
        Member *member = &islands->members.items[i];
        float distance = length(member->drift), scale = motion_of(step->world, member->body)->scale;
        float limit = DEPENETRATION_STEP * scale * step->seconds / step->nominal;
        if (distance > limit) member->drift *= limit / distance;
        if (distance < TOLERANCE * limit) member->drift = ZERO_VEC;
    }
}

STAGE void depenetrate_run(Islands *islands, Step *step, Worker *worker) {
    if (!islands->forgiving || !any_needs_parting(islands, step->world)) return;
    BORROW(Demands, demands, worker);
    list_demands(islands, step, demands);
    for (int pass = 0; pass < PASSES; pass++) meet_demands(demands, NULL);
    limit_drifts(islands, step);
    meet_demands(demands,
                 islands->members.items); // What is static has the last word, so that nothing is pushed through it.
    limit_drifts(islands, step);
    ARRAY_EACH (demand, *demands) {
        Contact *contact = demand->contact;
        float room = most(contact_gap(contact), 0);
        contact->forgiven = most(contact->forgiven - parted(demand) - room, 0);
    }
}
