// Moves contacts into bundles, and the solver's results back.
#include "solver/wide_contact.h"

// The sources of one bundle.
typedef struct Lanes {
    const Contact *contact[LANES];
    WideInertia inertia_a, inertia_b;
    WideVec offset; // from a's centre to b's
    Wide inverse_mass, forgiven;
    float substep;
} Lanes;

#define FLOATS_OF(from, field) ((Wide){(from)[0]->field, (from)[1]->field, (from)[2]->field, (from)[3]->field})
#define VECS_OF(from, field) wide_vec_gather((from)[0]->field, (from)[1]->field, (from)[2]->field, (from)[3]->field)

INLINE Wide wide_inverse_or_zero(Wide value) { return wide_select(value > ZERO_WIDE, 1 / value, ZERO_WIDE); }

INLINE void fill_head(WideContact *bundle, Lanes *lanes, const uint32_t *indices, const Islands *islands,
                      const World *world) {
    static const Contact unused = {.normal = {1}};
    const Member *a[LANES], *b[LANES];
    const Inertia *inertia_a[LANES], *inertia_b[LANES];
    Vec offsets[LANES];
    EACH_LANE (lane) {
        Link link = indices[lane] == NONE ? (Link){0} : islands->links.items[indices[lane]];
        const Contact *contact = indices[lane] == NONE ? &unused : &world->lasting.contacts.items[link.contact];
        lanes->contact[lane] = contact;
        a[lane] = &islands->members.items[link.a], b[lane] = &islands->members.items[link.b];
        inertia_a[lane] = &a[lane]->inverse_inertia, inertia_b[lane] = &b[lane]->inverse_inertia;
        bundle->a[lane] = link.a * sizeof(SolverBody), bundle->b[lane] = link.b * sizeof(SolverBody);
        offsets[lane] =
            (link.b || !link.a ? b[lane]->centre : body_centre(world, key_low(contact->pair))) - a[lane]->centre;
    }
    bundle->inverse_mass_a = FLOATS_OF(a, inverse_mass);
    bundle->inverse_mass_b = FLOATS_OF(b, inverse_mass);
    bundle->normal = VECS_OF(lanes->contact, normal);
    bundle->friction = FLOATS_OF(lanes->contact, friction);
    bundle->total = ZERO_WIDE;
    lanes->inertia_a = wide_inertia_gather(inertia_a);
    lanes->inertia_b = wide_inertia_gather(inertia_b);
    lanes->offset = wide_vec_of(offsets);
    lanes->inverse_mass = bundle->inverse_mass_a + bundle->inverse_mass_b;
    lanes->forgiven = FLOATS_OF(lanes->contact, forgiven);
}

INLINE void fill_press(NormalRow *press, const Lanes *lanes, uint32_t point, Wide mass) {
    press->first_gap = press->gap = FLOATS_OF(lanes->contact, points[point].gap) + lanes->forgiven;
    press->load = press->impulse = FLOATS_OF(lanes->contact, points[point].force) * lanes->substep;
    press->mass = mass;
}

INLINE void fill_round(RoundContact *bundle, const Lanes *lanes) {
    WideVec normal = bundle->head.normal, rub = wide_scale(VECS_OF(lanes->contact, rub), wide_all(lanes->substep));
    fill_press(&bundle->press, lanes, 0, wide_inverse_or_zero(lanes->inverse_mass));
    bundle->arm_b = -wide_dot(VECS_OF(lanes->contact, points[0].arm), normal);
    bundle->arm_a = wide_dot(lanes->offset, normal) - bundle->arm_b;
    bundle->turn_a = wide_inertia_moment(&lanes->inertia_a) * bundle->arm_a;
    bundle->turn_b = wide_inertia_moment(&lanes->inertia_b) * bundle->arm_b;
    bundle->rub_mass =
        wide_inverse_or_zero(lanes->inverse_mass + bundle->turn_a * bundle->arm_a + bundle->turn_b * bundle->arm_b);
    bundle->rub = wide_subtract(rub, wide_scale(normal, wide_dot(rub, normal)));
}

// Each of these returns the mass that an impulse meets.
INLINE Wide set_levers(Levers *levers, const Lanes *lanes, WideSpin lever_a, WideSpin lever_b, Wide inverse_mass) {
    *levers = (Levers){lever_a, lever_b, wide_inertia_apply(&lanes->inertia_a, lever_a),
                       wide_inertia_apply(&lanes->inertia_b, lever_b)};
    return wide_inverse_or_zero(inverse_mass + wide_spin_dot(lever_a, levers->turn_a) +
                                wide_spin_dot(lever_b, levers->turn_b));
}

static Wide aim_levers(Levers *levers, const Lanes *lanes, const WideVec *arm, const WideVec *direction) {
    return set_levers(levers, lanes, wide_cross(wide_add(*arm, lanes->offset), *direction),
                      wide_cross(*arm, *direction), lanes->inverse_mass);
}

static void fill_full(FullContact *bundle, const Lanes *lanes, uint32_t count) {
    WideVec arms[MAX_MANIFOLD_POINTS], middle = wide_vec_all(ZERO_VEC), tangents[TANGENTS];
    Wide weights[MAX_MANIFOLD_POINTS], weight = ZERO_WIDE;
    for (uint32_t i = 0; i < count; i++) {
        WidePoint *point = &bundle->points[i];
        arms[i] = VECS_OF(lanes->contact, points[i].arm);
        fill_press(&point->press, lanes, i, aim_levers(&point->levers, lanes, &arms[i], &bundle->head.normal));
        weight += point->press.load;
    }
    // Friction acts at the centre of the last step's pressure.
    for (uint32_t i = 0; i < count; i++) {
        weights[i] = wide_select(weight > ZERO_WIDE, bundle->points[i].press.load / weight, wide_all(1 / (float)count));
        middle = wide_add(middle, wide_scale(arms[i], weights[i]));
    }
    wide_tangents(bundle->head.normal, tangents);
    WideVec rub = VECS_OF(lanes->contact, rub);
    for (int i = 0; i < TANGENTS; i++) {
        bundle->rubs[i].mass = aim_levers(&bundle->rubs[i].levers, lanes, &middle, &tangents[i]);
        bundle->rubs[i].impulse = wide_dot(rub, tangents[i]) * lanes->substep;
    }
    for (int i = 0; i < TWISTS && count > 1; i++) {
        WideSpin about = wide_spin_about(bundle->head.normal);
        bundle->twist[i].mass = set_levers(&bundle->twist[i].levers, lanes, about, about, ZERO_WIDE);
        bundle->twist[i].impulse = FLOATS_OF(lanes->contact, twist) * lanes->substep;
        bundle->twist_radius[i] = ZERO_WIDE;
        for (uint32_t j = 0; j < count; j++) {
            WideVec spoke = wide_subtract(arms[j], middle);
            bundle->twist_radius[i] += wide_root(wide_dot(spoke, spoke)) * weights[j];
        }
    }
}

STAGE void wide_contacts_pack(WideContacts *bundles, const Islands *islands, const World *world, float substep) {
    uint8_t *block = bundles->blocks.items;
    const uint32_t *indices = bundles->links.items;
    Lanes lanes = {.substep = substep};
    ARRAY_EACH (batch, bundles->batches) {
        for (uint32_t i = 0; i < batch->count; i++, block += kind_bytes(batch->kind), indices += LANES) {
            fill_head((WideContact *)block, &lanes, indices, islands, world);
            if (batch->kind == ROUND)
                fill_round((RoundContact *)block, &lanes);
            else
                fill_full((FullContact *)block, &lanes, batch->kind);
        }
    }
}

INLINE float lane_of(const Wide *wide, uint32_t lane) { return ((const float *)wide)[lane]; }

INLINE WideVec rub_of(const WideContact *head, uint32_t kind) {
    if (kind == ROUND) return ((const RoundContact *)head)->rub;
    WideVec tangents[TANGENTS], rub = wide_vec_all(ZERO_VEC);
    wide_tangents(head->normal, tangents);
    for (int i = 0; i < TANGENTS; i++)
        rub = wide_add(rub, wide_scale(tangents[i], ((const FullContact *)head)->rubs[i].impulse));
    return rub;
}

INLINE void empty_bundle(const WideContact *head, uint32_t kind, const uint32_t *indices, Islands *islands,
                         World *world, float rate) {
    const FullContact *full = (const FullContact *)head;
    WideVec rub = wide_scale(rub_of(head, kind), wide_all(rate));
    for (uint32_t lane = 0; lane < LANES && indices[lane] != NONE; lane++) {
        Link link = islands->links.items[indices[lane]];
        Contact *contact = &world->lasting.contacts.items[link.contact];
        contact->rub = wide_vec_get(&rub, lane);
        for (int i = 0; i < TWISTS; i++) contact->twist = kind > 1 ? lane_of(&full->twist[i].impulse, lane) * rate : 0;
        for (uint32_t i = 0; i < most_count(kind, 1); i++) {
            const NormalRow *press = kind == ROUND ? &((const RoundContact *)head)->press : &full->points[i].press;
            contact->points[i].force = lane_of(&press->impulse, lane) * rate;
            contact->points[i].gap = lane_of(&press->gap, lane) - contact->forgiven;
        }
        contact->impulse = lane_of(&head->total, lane);
        uint8_t pressed = contact->impulse > 0, felt = pressed * (FELT_PRESSURE | (contact->friction > 0) * FELT_GRIP);
        contact->touching |= pressed;
        islands->members.items[link.a].felt |= felt;
        islands->members.items[link.b].felt |= felt;
    }
}

STAGE void wide_contacts_unpack(const WideContacts *bundles, Islands *islands, World *world, float substep) {
    const uint8_t *block = bundles->blocks.items;
    const uint32_t *indices = bundles->links.items;
    ARRAY_EACH (batch, bundles->batches) {
        for (uint32_t i = 0; i < batch->count; i++, block += kind_bytes(batch->kind), indices += LANES) {
            empty_bundle((const WideContact *)block, batch->kind, indices, islands, world, 1 / substep);
        }
    }
}
