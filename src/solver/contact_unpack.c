// Writes the solver's results back into the contacts, and tells each member the most that its contacts had.
#include "solver/bounce.h"
#include "solver/contact_rows.h"
#include "solver/rates.h"

// How a step's impulses become the forces that the next starts from; see step_trust.
typedef struct Keeping {
    Wide kept, rate;
} Keeping;

// Past the range of a float, a force would spoil every later step.
INLINE Wide keep(Keeping keeping, Wide force, Wide impulse) {
    force = force * keeping.kept + impulse * keeping.rate;
    return wide_select(wide_absolute(force) < FAR, force, ZERO_WIDE);
}

INLINE void unpack_rub(const WideContact *head, uint32_t kind, FourContacts four, Keeping keeping) {
    WideVec rub = VECS_OF(four.at, rub), impulse = wide_vec_all(ZERO_VEC), tangents[TANGENTS];
    if (kind == ROUND) {
        impulse = ((const RoundContact *)head)->rub;
    } else {
        wide_tangents(head->normal, tangents);
        for (int i = 0; i < TANGENTS; i++)
            impulse = wide_add(impulse, wide_scale(tangents[i], ((const FullContact *)head)->rubs[i].impulse));
    }
    EACH_AXIS (axis) rub.axis[axis] = keep(keeping, rub.axis[axis], impulse.axis[axis]);
    wide_vecs_scatter(FIELDS_OF(four.at, rub), rub);
}

INLINE void unpack_torque(FourContacts four, int place, Wide impulse, Keeping keeping) {
    Wide torque = keep(keeping, FLOATS_OF(four.at, torques[place]), impulse);
    EACH_LANE (lane) four.at[lane]->torques[place] = torque[lane];
}

INLINE void unpack_torques(const WideContact *head, uint32_t kind, FourContacts four, Keeping keeping) {
    const RareRows *rare = rare_rows(head, kind);
    for (int i = 0; i < TANGENTS && rare; i++) unpack_torque(four, i, rare->rolls[i].impulse, keeping);
    for (int i = 0; i < TWISTS; i++) {
        Wide impulse = kind == ROUND ? ((const RoundContact *)head)->twist[i].impulse
                                     : ((const FullContact *)head)->twist[i].impulse;
        unpack_torque(four, SPIN_FLOATS - 1, impulse, keeping);
    }
}

// A blow takes several passes to spread through joints, and what is left of it would throw the bodies back.
STAGE static WideMask struck_lanes(const Step *step, const Bond *bonds, Wide approach) {
    Bouncing bouncing = bouncing_of(step, bonds);
    return bouncing.tied & (approach > bouncing.threshold);
}

INLINE void tell_members(Islands *islands, const Bond *bonds, Wide felt[LANES]) {
    wide_transpose(felt);
    Felt *all = islands->felt.items;
    EACH_LANE (lane) {
        all[bonds[lane].a].all = wide_most(all[bonds[lane].a].all, felt[lane]);
        all[bonds[lane].b].all = wide_most(all[bonds[lane].b].all, felt[lane]);
    }
}

// The rare things that a contact's outcome sets off.
INLINE void note_lanes(Step *step, const Bond *bonds, FourContacts four, uint32_t pressed, uint32_t deep) {
    EACH_LANE (lane) pressed &= ~((uint32_t)four.at[lane]->touching << lane);
    for (int lane = 0; (pressed | deep) >> lane; lane++) {
        step->islands.sunk |= deep >> lane & bonds[lane].walled;
        if (!(pressed >> lane & 1)) continue;
        Contact *contact = &step->world->lasting.contacts.items[bonds[lane].contact];
        contact->touching = true;
        ARRAY_PUSH(step->retouched) = contact->pair;
    }
}

STAGE void wide_contact_unpack(const WideCursor *at, Step *step, float substep) {
    const WideContact *head = at->head;
    uint32_t kind = at->kind, count = kind_points(kind);
    FourContacts four = contacts_of(step->world, at->bonds);
    Keeping keeping = {wide_all(1 - step_trust(step)), wide_all(step_trust(step) / substep)};
    WideMaterial material = materials_of(four);
    WideOutcome outcome = outcomes_of(four);
    unpack_rub(head, kind, four, keeping);
    unpack_torques(head, kind, four, keeping);
    WideMask struck = {0};
    if (step->joints.awake.count && wide_bits(outcome.approach > 0))
        struck = struck_lanes(step, at->bonds, outcome.approach);
    Wide load = ZERO_WIDE, deepest = ZERO_WIDE, landing = ZERO_WIDE;
    for (uint32_t i = 0; i < count; i++) {
        const NormalRow *press =
            kind == ROUND ? &((const RoundContact *)head)->press : &((const FullContact *)head)->points[i].press;
        Wide before = press->load / substep, force = keep(keeping, before, press->impulse);
        // What slows a point that has yet to land is a blow. Taken for a load, it would be overshot, and so bounce.
        force = wide_select(struck | (press->gap > 0), wide_least(force, before), force);
        wide_twos_scatter(FIELDS_OF(four.at, points[i].gap), 0, press->gap - material.forgiven, force);
        load += force, deepest = wide_least(deepest, press->gap - material.forgiven);
        // A point may land at the very end of the step, which it was not foreseen to.
        landing = wide_most(landing, wide_select(press->impulse > 0, press->first_gap - press->gap, ZERO_WIDE));
    }
    Wide per_scale = 1 / wide_most(material.scale, wide_all(FLT_MIN));
    Wide give =
        (head->inverse_mass_a + head->inverse_mass_b) * ((kind == ROUND ? 2 : 1) / square(coarsest_stiffness(step)));
    Wide impulse = wide_select(head->total < FAR, head->total, ZERO_WIDE);
    Wide loss = wide_select(material.restitution > 0, 1 - material.restitution, ZERO_WIDE) + FLT_MIN;
    WideMask rests = (material.restitution == 0) & ~struck; // A blow that is still to come is to be given whole.
    WideMask heaping = ((impulse > 0) | rests) & (wide_least(head->inverse_mass_a, head->inverse_mass_b) > 0);
    Bond pushed[LANES];
    tell_members(
        &step->islands, kind > RARE_KINDS ? bonds_pushed(step->world, at->bonds, pushed) : at->bonds,
        (Wide[]){wide_least(load * give * per_scale, wide_all(MOST_STRAIN)),
                 wide_least(wide_absolute(outcome.approach) * per_scale * step->nominal, wide_all(1)),
                 wide_select(impulse > 0, wide_most(-(deepest + material.forgiven) * per_scale, wide_all(FLT_MIN)),
                             ZERO_WIDE),
                 wide_select(heaping, loss, ZERO_WIDE)});
    outcomes_put(
        four, (WideOutcome){{impulse, wide_most(outcome.approach, landing / step->seconds), ZERO_WIDE, outcome.gap}});
    for (uint32_t lanes = kind > RARE_KINDS ? wide_bits(rare_rows(head, kind)->budget < 0) : 0; lanes;
         lanes &= lanes - 1)
        step->world->lasting.contacts.items[at->bonds[__builtin_ctz(lanes)].contact].firm = FIRM_A | FIRM_B;
    note_lanes(step, at->bonds, four, wide_bits(impulse > 0), wide_bits(deepest * per_scale < -DEEPEST_SINK));
}

STAGE void wide_contacts_unpack(Step *step, float substep) {
    EACH_WIDE_CONTACT (at, &step->rows) wide_contact_unpack(&at, step, substep);
}
