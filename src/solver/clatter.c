// Passes that follow a blow as it moves the pressure from point to point.
#include "solver/clatter.h"
#include "model/gravity.h"
#include "solver/wide_pair.h"

float clatter_substeps(const Step *step, const Bond *bond) {
    const Contact *contact = &step->world->lasting.contacts.items[bond->contact];
    const Member *member = &step->islands.members.items[bond_owner(bond)];
    float fall = length(body_weight(step->world, member->body)), fastest = 0;
    for (const ContactPoint *point = contact->points; point < contact->points + contact->count; point++) {
        Vec parting = bond_parting(&step->islands, bond, point->arm, contact->offset);
        fastest = most(fastest, absolute(dot(parting, contact->normal)));
    }
    if (fastest <= most(BOUNCE_STEPS * step->nominal * fall, TOUCH_GAP * contact->scale / step->nominal)) return 0;
    const SolverBody *bodies = step->islands.bodies.items;
    float spin = spin_length(bodies[bond->a].velocity.angular) + spin_length(bodies[bond->b].velocity.angular);
    const Member *other = bond->a_moves ? &step->islands.members.items[bond->a] : member;
    spin += fastest * root(most(member_turning(member), member_turning(other)));
    // However slow, it is solved twice as finely as what rests.
    return clamp(spin * step->nominal / FREE_TURN, 2 * SUBSTEPS, CONTACT_SUBSTEPS);
}

// Moves a contact's friction to the centre of its present pressure. A move within the surface adds to each lever a
// multiple of the twist's.
static void follow_pressure(FullContact *bundle, uint32_t count, SolverBody *bodies) {
    const FrictionRow *twist = bundle->twist;
    WideSpin about = wide_spin_about(bundle->head.normal);
    WideSpin centre = {0};
    Wide pressure = ZERO_WIDE, spread = ZERO_WIDE;
    const WidePoint *end = bundle->points + count;
    for (const WidePoint *point = bundle->points; point < end; point++) pressure += point->press.impulse;
    Wide share = wide_reciprocal(pressure);
    for (const WidePoint *point = bundle->points; point < end; point++)
        centre = wide_spin_add(centre, point->levers.lever_b, point->press.impulse * share);
    for (const WidePoint *point = bundle->points; point < end; point++) {
        WideSpin spoke = wide_spin_add(point->levers.lever_b, centre, wide_all(-1));
        spread += wide_root(wide_spin_dot(spoke, spoke)) * point->press.impulse * share;
    }
    bundle->twist_radius[0] = wide_select(pressure > 0, spread, bundle->twist_radius[0]);
    WideVec tangents[TANGENTS];
    wide_tangents(bundle->head.normal, tangents);
    WidePair pair = gather(&bundle->head, &bodies->velocity);
    for (int i = 0; i < TANGENTS; i++) {
        FrictionRow *rub = &bundle->rubs[i];
        Levers *levers = &rub->levers;
        Wide shift = -wide_spin_dot(centre, wide_spin_about(tangents[i])) - wide_spin_dot(levers->lever_b, about);
        shift = wide_select(pressure > 0, shift, ZERO_WIDE);
        levers->lever_a = wide_spin_add(levers->lever_a, about, shift);
        levers->lever_b = wide_spin_add(levers->lever_b, about, shift);
        levers->turn_a = wide_spin_add(levers->turn_a, twist->levers.turn_a, shift);
        levers->turn_b = wide_spin_add(levers->turn_b, twist->levers.turn_b, shift);
        Wide give = bundle->head.inverse_mass_a + bundle->head.inverse_mass_b +
                    wide_spin_dot(levers->lever_a, levers->turn_a) + wide_spin_dot(levers->lever_b, levers->turn_b);
        rub->mass = wide_select(rub->mass > 0, 1 / give, ZERO_WIDE);
        turn(&pair, &twist->levers, rub->impulse * shift);
    }
    level_rubs(bundle);
    scatter(&bundle->head, &bodies->velocity, &pair);
}

// With the last, there is a pass for each point that may have to hand its push on.
void clatter_settle(WideContacts *bundles, SolverBody *bodies, Softness softness, float substep) {
    for (uint32_t pass = 0; pass < MAX_MANIFOLD_POINTS - 1; pass++) {
        EACH_WIDE_CONTACT (at, bundles) {
            if (pass == 0) wide_contact_measure(&at, bodies);
            if (TWISTS && kind_points(at.kind) > 1)
                follow_pressure((FullContact *)at.head, kind_points(at.kind), bodies);
        }
        wide_contacts_solve(bundles, bodies, softness, 0, substep, false);
    }
}
