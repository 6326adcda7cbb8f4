// Makes manifolds at the places that the solver's bodies have reached, and puts them in the lanes of the old ones.
#include "solver/refresh.h"
#include "collision/contact_points.h"
#include "collision/facets.h"

static bool mark_stale(Islands *islands, const Indices *members) {
    bool any = false;
    ARRAY_EACH (i, *members) {
        Member *member = &islands->members.items[*i];
        Spin turn = islands->bodies.items[*i].moved.angular, since = turn - member->turn_seen;
        member->stale = spin_dot(since, since) > member->stale_turn;
        if (member->stale) member->turn_seen = turn, any = true;
    }
    return any;
}

// The lane has room for so many points. It keeps the deepest, and fills the rest with ones that are out of reach.
static void fit_points(Manifold *manifold, uint32_t count, float far) {
    while (manifold->count > count) {
        uint32_t widest = 0;
        for (uint32_t i = 1; i < manifold->count; i++) widest = manifold->gaps[i] > manifold->gaps[widest] ? i : widest;
        manifold->count--;
        manifold->points[widest] = manifold->points[manifold->count],
        manifold->gaps[widest] = manifold->gaps[manifold->count];
    }
    for (; manifold->count < count; manifold->count++)
        manifold->points[manifold->count] = manifold->points[0], manifold->gaps[manifold->count] = far;
}

INLINE bool is_stale_wall(const Islands *islands, uint32_t member) {
    return islands->members.items[member].stale && islands->members.items[member].inverse_mass == 0;
}

// Of the manifolds after a second of the sweep, the one that carries the contact on.
static bool find_on_facets(const PairSweep *start, const Contact *contact, Manifold *manifold, Worker *worker) {
    BORROW(PartsManifolds, manifolds, worker);
    PairSweep sweep = sweep_after(start, 1);
    // It has come through a substep at least, so this is all that it has yet to go.
    float margin = CONTACT_MARGIN * sweep.scale + most(contact->gap, 0) + (SUBSTEPS - 1) * sweep_travel(&sweep, 1);
    int mover = !faceted_side(&sweep);
    facets_manifolds(&sweep, 0, least(margin, sweep.sides[mover].reach), manifolds, worker);
    ARRAY_EACH (made, *manifolds) {
        if (part_on(made->parts, mover) != part_on(contact->parts, mover)) continue;
        if (dot(made->manifold.normal, contact->normal) < MERGED) continue;
        wide_copy(manifold, &made->manifold, sizeof *manifold);
        return true;
    }
    return false;
}

// Finds the contact's manifold as it will be after `lead` seconds, with the gaps wound back, and the offset from a's
// centre to b's. False where the old one stays.
static bool find_manifold(const Step *step, Worker *worker, Bond bond, float lead, Manifold *manifold, Vec *offset) {
    const Contact *contact = &step->world->lasting.contacts.items[bond.contact];
    uint32_t a = key_high(contact->pair), b = key_low(contact->pair);
    if (a < FIRST_BODY && flags_of(step->world, b) & OUTSIDE) return false;
    PairSweep sweep;
    sweep_open_at(&sweep, step->world, contact->pair, 0, contact->offset);
    bool faceted = pair_is_faceted(&sweep);
    // The seam that a new manifold may bring back does less harm than an old one on a wall that has turned.
    if (contact->mended && !faceted && !is_stale_wall(&step->islands, bond.a) && !is_stale_wall(&step->islands, bond.b))
        return false;
    for (int side = 0; side < 2; side++) {
        const SolverBody *body = &step->islands.bodies.items[side ? bond.b : bond.a];
        sweep.sides[side].velocity = body->moved.linear + body->velocity.linear * lead;
        sweep.sides[side].spin = body->moved.angular + body->velocity.angular * lead;
        sweep.sides[side].acceleration = ZERO_VEC;
    }
    Part placed[2];
    sweep_place(&sweep, contact->parts, 1, placed);
    float far = 2 * (sweep.sides[0].reach + sweep.sides[1].reach) + most(contact->gap, 0) + contact->scale;
    if (faceted ? !find_on_facets(&sweep, contact, manifold, worker) : !placed_manifold(placed, far, manifold))
        return false;
    bool turned_far = dot(manifold->normal, contact->normal) < SAME_SIDE, pieced = !bond.a || !bond.b;
    if (turned_far && (pieced || manifold_gap(manifold) < -CONTACT_MARGIN * contact->scale)) return false;
    fit_points(manifold, contact->count, far);
    *offset = sweep.sides[1].centre + sweep.sides[1].velocity - (sweep.sides[0].centre + sweep.sides[0].velocity);
    for (uint32_t i = 0; i < manifold->count; i++) {
        Vec arm = manifold->points[i] -= sweep.sides[1].centre + sweep.sides[1].velocity;
        manifold->gaps[i] -= lead * dot(bond_parting(&step->islands, &bond, arm, *offset), manifold->normal);
    }
    return true;
}

void refresh_lanes(Step *step, Worker *worker, const WideCursor *at, uint32_t due, Wide leads, float substep) {
    const Islands *islands = &step->islands;
    Bond bonds[LANES];
    Manifold manifolds[LANES];
    Vec offsets[LANES];
    WideMask fresh = {0};
    for (int lane = 0; lane < LANES; lane++) {
        Bond bond = at->bonds[lane];
        fresh[lane] =
            -(due >> lane & 1 && find_manifold(step, worker, bond, leads[lane], &manifolds[lane], &offsets[lane]));
        bonds[lane] = fresh[lane] ? bond : (Bond){.contact = step->world->lasting.contacts.count};
    }
    if (!wide_bits(fresh)) return;
    // Lanes of zeros do nothing, so the others stay as they are to the last bit.
    WideMask lanes[LARGEST_WIDE_CONTACT / sizeof(WideMask)], *own = (WideMask *)at->head;
    WideCursor part = {.head = (WideContact *)lanes, .bonds = bonds, .kind = at->kind};
    uint32_t size = kind_bytes(at->kind) / sizeof *lanes;
    for (uint32_t i = 0; i < size; i++) lanes[i] = own[i] & fresh;
    wide_contact_apply(&part, islands->bodies.items, -1);
    wide_contact_unpack(&part, step, substep);
    for (int lane = 0; lane < LANES; lane++) {
        if (!fresh[lane]) continue;
        Contact *contact = &step->world->lasting.contacts.items[bonds[lane].contact];
        contact_replace_manifold(contact, &manifolds[lane], ZERO_VEC);
        contact->offset = offsets[lane];
        contact->approach = contact->speed;
    }
    RareRows *rare = rare_rows(part.head, at->kind);
    Wide total = part.head->total, budget = rare ? rare->budget : total, credit = rare ? rare->credit : total;
    wide_contact_pack(&part, step, substep);
    part.head->total = total;
    if (rare) rare->budget = budget, rare->credit = credit;
    wide_contact_rebase(&part, islands->bodies.items);
    wide_contact_apply(&part, islands->bodies.items, 1);
    for (uint32_t i = 0; i < size; i++) own[i] = (lanes[i] & fresh) | (own[i] & ~fresh);
}

STAGE void refresh_stale(Step *step, Worker *worker, const Indices *members, float substep) {
    if (!mark_stale(&step->islands, members)) return;
    const Member *all = step->islands.members.items;
    EACH_WIDE_CONTACT (at, &step->rows) {
        uint32_t due = 0;
        EACH_LANE (lane) due |= (uint32_t)(all[at.bonds[lane].a].stale | all[at.bonds[lane].b].stale) << lane;
        if (due && at.kind != ROUND) refresh_lanes(step, worker, &at, due, ZERO_WIDE, substep);
    }
}
