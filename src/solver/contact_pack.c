// Moves contacts into bundles.
#include "model/material.h"
#include "solver/contact_rows.h"

// The sources of one bundle.
typedef struct Lanes {
    FourContacts four;
    WideInertia inertia_a, inertia_b;
    WideVec offset; // from a's centre to b's
    Wide inverse_mass, forgiven, scale;
    float substep;
} Lanes;

INLINE void fill_head(WideContact *bundle, Lanes *lanes, const Bond *bonds, const Step *step) {
    const Member *a[LANES], *b[LANES];
    const Inertia *inertia_a[LANES], *inertia_b[LANES];
    lanes->four = contacts_of(step->world, bonds);
    EACH_LANE (lane) {
        a[lane] = &step->islands.members.items[bonds[lane].a], b[lane] = &step->islands.members.items[bonds[lane].b];
        inertia_a[lane] = &a[lane]->inverse_inertia, inertia_b[lane] = &b[lane]->inverse_inertia;
        bundle->a[lane] = bonds[lane].a * sizeof(SolverBody), bundle->b[lane] = bonds[lane].b * sizeof(SolverBody);
    }
    WideMaterial material = materials_of(lanes->four);
    bundle->inverse_mass_a = FLOATS_OF(a, inverse_mass);
    bundle->inverse_mass_b = FLOATS_OF(b, inverse_mass);
    bundle->normal = VECS_OF(lanes->four.at, normal);
    bundle->friction = material.friction;
    bundle->total = ZERO_WIDE;
    lanes->inertia_a = wide_inertia_gather(inertia_a);
    lanes->inertia_b = wide_inertia_gather(inertia_b);
    lanes->offset = VECS_OF(lanes->four.at, offset);
    lanes->inverse_mass = bundle->inverse_mass_a + bundle->inverse_mass_b;
    lanes->forgiven = material.forgiven, lanes->scale = material.scale;
}

INLINE void fill_press(NormalRow *press, const Lanes *lanes, uint32_t point, Wide mass) {
    Wide gap, force;
    wide_twos_gather(FIELDS_OF(lanes->four.at, points[point].gap), 0, &gap, &force);
    press->first_gap = press->gap = gap + lanes->forgiven;
    press->load = press->impulse = force * lanes->substep;
    press->mass = mass;
}

INLINE void fill_round(RoundContact *bundle, const Lanes *lanes) {
    WideVec normal = bundle->head.normal, rub = wide_scale(VECS_OF(lanes->four.at, rub), wide_all(lanes->substep));
    fill_press(&bundle->press, lanes, 0, wide_reciprocal(lanes->inverse_mass));
    // On what does not yield, a ball rolls by its whole radius, however far it has sunk.
    Wide sunk = wide_most(lanes->forgiven - bundle->press.gap, ZERO_WIDE) / 2;
    sunk = wide_select(bundle->head.inverse_mass_a == 0, sunk,
                       wide_select(bundle->head.inverse_mass_b == 0, -sunk, ZERO_WIDE));
    bundle->arm_b = sunk - wide_dot(VECS_OF(lanes->four.at, points[0].arm), normal);
    bundle->arm_a = wide_dot(lanes->offset, normal) - bundle->arm_b;
    bundle->turn_a = wide_inertia_moment(&lanes->inertia_a) * bundle->arm_a;
    bundle->turn_b = wide_inertia_moment(&lanes->inertia_b) * bundle->arm_b;
    bundle->rub_mass =
        wide_reciprocal(lanes->inverse_mass + bundle->turn_a * bundle->arm_a + bundle->turn_b * bundle->arm_b);
    bundle->rub = wide_subtract(rub, wide_scale(normal, wide_dot(rub, normal)));
    for (int i = 0; i < TWISTS; i++) {
        RoundTwist *twist = &bundle->twist[i];
        twist->turn_a = wide_inertia_moment(&lanes->inertia_a), twist->turn_b = wide_inertia_moment(&lanes->inertia_b);
        twist->mass = wide_reciprocal(twist->turn_a + twist->turn_b);
        twist->radius = PATCH_RADIUS * lanes->scale;
        twist->impulse = FLOATS_OF(lanes->four.at, torques[SPIN_FLOATS - 1]) * lanes->substep;
    }
}

// Each of these returns the mass that an impulse meets.
INLINE Wide set_levers(Levers *levers, const Lanes *lanes, WideSpin lever_a, WideSpin lever_b, Wide inverse_mass) {
    *levers = (Levers){lever_a, lever_b, wide_inertia_apply(&lanes->inertia_a, lever_a),
                       wide_inertia_apply(&lanes->inertia_b, lever_b)};
    return wide_reciprocal(inverse_mass + wide_spin_dot(lever_a, levers->turn_a) +
                           wide_spin_dot(lever_b, levers->turn_b));
}

INLINE Wide aim_levers(Levers *levers, const Lanes *lanes, const WideVec *arm, const WideVec *direction) {
    return set_levers(levers, lanes, wide_cross(wide_add(*arm, lanes->offset), *direction),
                      wide_cross(*arm, *direction), lanes->inverse_mass);
}

INLINE void couple(WidePoint *points, uint32_t count, Wide inverse_mass) {
    for (WidePoint *one = points, *other = one + 1; other < points + count; one += 2, other += 2) {
        Wide speed = inverse_mass + wide_spin_dot(one->levers.lever_a, other->levers.turn_a) +
                     wide_spin_dot(one->levers.lever_b, other->levers.turn_b);
        one->shared = one->press.mass * speed, other->shared = other->press.mass * speed;
    }
}

INLINE void fill_full(FullContact *bundle, const Lanes *lanes, uint32_t count) {
    WideVec arms[MAX_MANIFOLD_POINTS], middle = wide_vec_all(ZERO_VEC), tangents[TANGENTS];
    Wide weights[MAX_MANIFOLD_POINTS], load = ZERO_WIDE, weight = ZERO_WIDE, nearest = wide_all(FAR);
    for (uint32_t i = 0; i < count; i++) {
        WidePoint *point = &bundle->points[i];
        arms[i] = VECS_OF(lanes->four.at, points[i].arm);
        fill_press(&point->press, lanes, i, aim_levers(&point->levers, lanes, &arms[i], &bundle->head.normal));
        load += point->press.load;
        nearest = wide_least(nearest, point->press.gap);
    }
    couple(bundle->points, count, lanes->inverse_mass);
    // Friction acts at the centre of the last step's pressure, or with none, of the points that are about to touch.
    for (uint32_t i = 0; i < count; i++) {
        const NormalRow *press = &bundle->points[i].press;
        Wide nearness = wide_most(TOUCH_GAP * lanes->scale - (press->gap - nearest), ZERO_WIDE);
        weight += weights[i] = wide_select(load > ZERO_WIDE, press->load, nearness);
    }
    for (uint32_t i = 0; i < count; i++) {
        weights[i] = wide_select(weight > ZERO_WIDE, weights[i] / weight, ZERO_WIDE);
        middle = wide_add(middle, wide_scale(arms[i], weights[i]));
    }
    wide_tangents(bundle->head.normal, tangents);
    WideVec rub = VECS_OF(lanes->four.at, rub);
    for (int i = 0; i < TANGENTS; i++) {
        bundle->rubs[i].mass = aim_levers(&bundle->rubs[i].levers, lanes, &middle, &tangents[i]);
        bundle->rubs[i].impulse = wide_dot(rub, tangents[i]) * lanes->substep;
    }
    level_rubs(bundle);
    for (int i = 0; i < TWISTS; i++) {
        WideSpin about = wide_spin_about(bundle->head.normal);
        bundle->twist[i].mass = set_levers(&bundle->twist[i].levers, lanes, about, about, ZERO_WIDE);
        bundle->twist[i].impulse = FLOATS_OF(lanes->four.at, torques[SPIN_FLOATS - 1]) * lanes->substep;
        bundle->twist_radius[i] = ZERO_WIDE;
        for (uint32_t j = 0; j < count; j++) {
            WideVec spoke = wide_subtract(arms[j], middle);
            bundle->twist_radius[i] += wide_root(wide_dot(spoke, spoke)) * weights[j];
        }
        bundle->twist_radius[i] = wide_most(bundle->twist_radius[i], PATCH_RADIUS * lanes->scale);
    }
}

// Of the bodies that can roll on it, how far the nearer one's centre is from a contact.
static float rolling_radius(const World *world, const Contact *contact, Vec offset) {
    float radius = FAR;
    for (uint32_t i = 0; i < contact->count; i++) {
        if (flags_of(world, key_high(contact->pair)) & DYNAMIC)
            radius = least(radius, length(contact->points[i].arm + offset));
        if (flags_of(world, key_low(contact->pair)) & DYNAMIC) radius = least(radius, length(contact->points[i].arm));
    }
    return radius;
}

// What an impulse along a direction does to the speed there, without turning.
INLINE Wide free_inverse_mass(const WideContact *head, const RareRows *rare, WideVec direction) {
    EACH_AXIS (axis) direction.axis[axis] *= direction.axis[axis];
    return head->inverse_mass_a * wide_dot(direction, rare->free_a) +
           head->inverse_mass_b * wide_dot(direction, rare->free_b);
}

static Wide restrained_mass(const Levers *levers, const Lanes *lanes, Wide inverse_mass) {
    Wide sum =
        inverse_mass + wide_spin_dot(levers->lever_a, levers->turn_a) + wide_spin_dot(levers->lever_b, levers->turn_b);
    return wide_select(sum > LEAST_FREEDOM * lanes->inverse_mass, 1 / sum, ZERO_WIDE);
}

STAGE const Bond *bonds_pushed(const World *world, const Bond bonds[LANES], Bond copy[LANES]) {
    for (int lane = 0; lane < LANES; lane++) {
        uint32_t firm = world->lasting.contacts.items[bonds[lane].contact].firm;
        copy[lane] = bonds[lane];
        if (firm & FIRM_A) copy[lane].a = 0;
        if (firm & FIRM_B) copy[lane].b = 0;
    }
    return copy;
}

STAGE static void fill_rare(const WideCursor *at, const Lanes *lanes, const Step *step) {
    const World *world = step->world;
    FullContact *bundle = (FullContact *)at->head;
    uint32_t kind = at->kind;
    RareRows *rare = rare_rows(&bundle->head, kind);
    WideVec tangents[TANGENTS], slide = wide_vec_all(ZERO_VEC);
    rare->contacts = (WideMask){0};
    rare->free_a = rare->free_b = wide_vec_all(vec_all(1));
    rare->roll_radius = rare->credit = ZERO_WIDE, rare->budget = wide_all(__builtin_inff());
    for (uint32_t lane = 0; lane < LANES; lane++) {
        const Contact *contact = lanes->four.at[lane];
        if (!contact->count) continue;
        uint32_t a = key_high(contact->pair), b = key_low(contact->pair);
        Material material = material_of_rare(world, a, b, contact->parts);
        bundle->head.a[lane] = at->bonds[lane].a * sizeof(SolverBody);
        bundle->head.b[lane] = at->bonds[lane].b * sizeof(SolverBody);
        if (contact->brittle && contact->approach > 0) rare->budget[lane] = material.max_impulse;
        rare->credit[lane] = contact->impulse, rare->contacts[lane] = (int32_t)at->bonds[lane].contact;
        wide_vec_put(&rare->free_a, lane, body_free_axes(world, a));
        wide_vec_put(&rare->free_b, lane, body_free_axes(world, b));
        wide_vec_put(&slide, lane, material.surface_velocity);
        ((float *)&rare->roll_radius)[lane] =
            material.rolling_friction * rolling_radius(world, contact, wide_vec_get(&lanes->offset, lane));
    }
    rare->inverse_mass = free_inverse_mass(&bundle->head, rare, bundle->head.normal);
    for (WidePoint *point = bundle->points; point < bundle->points + kind_points(kind); point++)
        point->press.mass = restrained_mass(&point->levers, lanes, rare->inverse_mass);
    couple(bundle->points, kind_points(kind), rare->inverse_mass);
    wide_tangents(bundle->head.normal, tangents);
    for (int i = 0; i < TANGENTS; i++) {
        FrictionRow *rub = &bundle->rubs[i], *roll = &rare->rolls[i];
        rub->mass = restrained_mass(&rub->levers, lanes, free_inverse_mass(&bundle->head, rare, tangents[i]));
        rare->slides[i] = wide_dot(slide, tangents[i]);
        WideSpin about = wide_cross(bundle->head.normal, tangents[i]);
        roll->mass = set_levers(&roll->levers, lanes, about, about, ZERO_WIDE);
        roll->impulse = FLOATS_OF(lanes->four.at, torques[i]) * lanes->substep;
    }
    level_rubs(bundle);
}

INLINE void pack(const WideCursor *at, const Step *step, float substep) {
    Lanes lanes;
    lanes.substep = substep;
    Bond pushed[LANES];
    fill_head(at->head, &lanes, at->kind > RARE_KINDS ? bonds_pushed(step->world, at->bonds, pushed) : at->bonds, step);
    if (at->kind == ROUND)
        fill_round((RoundContact *)at->head, &lanes);
    else
        fill_full((FullContact *)at->head, &lanes, kind_points(at->kind));
    if (at->kind <= RARE_KINDS) return;
    Lanes copy = lanes; // So that `lanes` itself can stay in registers.
    fill_rare(at, &copy, step);
}

STAGE void wide_contact_pack(const WideCursor *at, const Step *step, float substep) { pack(at, step, substep); }

void wide_contacts_pack(Step *step, float substep) {
    EACH_WIDE_CONTACT (at, &step->rows) wide_contact_pack(&at, step, substep);
}
