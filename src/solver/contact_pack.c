// Moves contacts into bundles, and the solver's results back.
#include "model/material.h"
#include "solver/bounce.h"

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

INLINE void couple(WidePoint *points, uint32_t count, Wide inverse_mass) {
    for (WidePoint *one = points, *other = one + 1; other < points + count; one += 2, other += 2) {
        Wide speed = inverse_mass + wide_spin_dot(one->levers.lever_a, other->levers.turn_a) +
                     wide_spin_dot(one->levers.lever_b, other->levers.turn_b);
        one->shared = one->press.mass * speed, other->shared = other->press.mass * speed;
    }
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
    couple(bundle->points, count, lanes->inverse_mass);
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
        bundle->twist[i].impulse = FLOATS_OF(lanes->contact, torques[SPIN_FLOATS - 1]) * lanes->substep;
        bundle->twist_radius[i] = ZERO_WIDE;
        for (uint32_t j = 0; j < count; j++) {
            WideVec spoke = wide_subtract(arms[j], middle);
            bundle->twist_radius[i] += wide_root(wide_dot(spoke, spoke)) * weights[j];
        }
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

STAGE static void fill_rare(FullContact *bundle, uint32_t kind, const Lanes *lanes, const World *world) {
    RareRows *rare = rare_rows(&bundle->head, kind);
    WideVec tangents[TANGENTS], slide = wide_vec_all(ZERO_VEC);
    rare->free_a = rare->free_b = wide_vec_all(vec_all(1));
    rare->roll_radius = ZERO_WIDE;
    for (uint32_t lane = 0; lane < LANES; lane++) {
        const Contact *contact = lanes->contact[lane];
        if (!contact->count) continue;
        uint32_t a = key_high(contact->pair), b = key_low(contact->pair);
        Material material = material_of_rare(world, a, b, contact->parts);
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
        roll->impulse = FLOATS_OF(lanes->contact, torques[i]) * lanes->substep;
    }
}

INLINE void pack(const WideCursor *at, const Step *step, const Vec *shifts, float substep) {
    Lanes lanes;
    lanes.substep = substep;
    fill_head(at->head, &lanes, at->links, &step->islands, step->world);
    if (shifts) lanes.offset = wide_add(lanes.offset, wide_vec_of(shifts));
    if (!shifts && at->kind == ROUND)
        fill_round((RoundContact *)at->head, &lanes);
    else
        fill_full((FullContact *)at->head, &lanes, kind_points(at->kind));
    if (at->kind > RARE_KINDS) fill_rare((FullContact *)at->head, at->kind, &lanes, step->world);
}

void wide_contact_pack(const WideCursor *at, const Step *step, const Vec shifts[LANES], float substep) {
    pack(at, step, shifts, substep);
}

STAGE void wide_contacts_pack(Step *step, float substep) {
    EACH_WIDE_CONTACT (at, &step->rows) pack(&at, step, NULL, substep);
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

// The torques of friction, which most contacts in the plane have none of.
static void unpack_torques(const WideCursor *at, Contact *contact, uint32_t lane, float kept, float rate) {
    const RareRows *rare = rare_rows(at->head, at->kind);
    float *torques = contact->torques;
    for (int i = 0; i < TANGENTS && rare; i++)
        torques[i] = torques[i] * kept + lane_of(&rare->rolls[i].impulse, lane) * rate;
    for (int i = 0; i < TWISTS; i++) {
        float *twist = &torques[SPIN_FLOATS - 1];
        const FrictionRow *row = &((const FullContact *)at->head)->twist[i];
        *twist = kind_points(at->kind) > 1 ? *twist * kept + lane_of(&row->impulse, lane) * rate : 0;
    }
}

// Past the range of a float, they would spoil every later step.
static void forget_forces(Contact *contact) {
    contact->rub = ZERO_VEC, contact->impulse = 0;
    memset(contact->torques, 0, sizeof contact->torques);
    for (uint32_t i = 0; i < contact->count; i++) contact->points[i].force = 0;
}

// The speed of a point that lands at the very end of the step, which it was not foreseen to.
INLINE float landing_speed(const NormalRow *press, uint32_t lane, float per_second) {
    float closed = lane_of(&press->first_gap, lane) - lane_of(&press->gap, lane);
    return closed * per_second * (float)(lane_of(&press->impulse, lane) > 0);
}

STAGE void wide_contact_unpack(const WideCursor *at, Step *step, float substep) {
    const WideContact *head = at->head;
    Member *members = step->islands.members.items;
    Contact *contacts = step->world->lasting.contacts.items;
    const Link *links = step->islands.links.items;
    uint32_t kind = at->kind, count = kind_points(kind);
    float trust = step_trust(step), rate = trust / substep, kept = 1 - trust;
    float per_second = 1 / step->seconds;
    bool sunk = false;
    const WidePoint *points =
        kind == ROUND ? (const WidePoint *)&((const RoundContact *)head)->press : ((const FullContact *)head)->points;
    WideVec rub = wide_scale(rub_of(head, kind), wide_all(rate));
    for (uint32_t lane = 0; lane < LANES; lane++) {
        if (at->links[lane] == NONE) continue;
        const Link *link = &links[at->links[lane]];
        Contact *contact = &contacts[link->contact];
        Member *a = &members[link->a], *b = &members[link->b];
        EACH_AXIS (axis) ((float *)&contact->rub)[axis] = contact->rub[axis] * kept + lane_of(&rub.axis[axis], lane);
        if (DIM == 3 || kind > RARE_KINDS) unpack_torques(at, contact, lane, kept, rate);
        // A blow takes several passes to spread through joints, and what is left of it would throw the bodies back.
        bool struck = a->jointed | b->jointed && contact->speed > solver_bounce_threshold(step, a, b), deep = false;
        float forgiven = contact->forgiven, deepest = -DEEPEST_SINK * contact->scale;
        for (uint32_t i = 0; i < count; i++) {
            const NormalRow *press = &points[i].press;
            ContactPoint *point = &contact->points[i];
            float force = point->force * kept + lane_of(&press->impulse, lane) * rate;
            if (!struck || force < point->force) point->force = force;
            deep |= (point->gap = lane_of(&press->gap, lane) - forgiven) < deepest;
            contact->speed = most(contact->speed, landing_speed(press, lane, per_second));
        }
        uint8_t pressed = (contact->impulse += lane_of(&head->total, lane)) > 0;
        if (!(contact->impulse * rate < FAR)) forget_forces(contact);
        uint8_t felt = pressed * (FELT_PRESSURE | (contact->friction > 0) * FELT_GRIP);
        contact->level = a->level | b->level;
        contact->touching |= pressed;
        a->felt |= felt | (DIM == 3 ? (a->felt & pressed) * FELT_MORE : 0);
        b->felt |= felt | (DIM == 3 ? (b->felt & pressed) * FELT_MORE : 0);
        sunk |= deep & link->walled;
    }
    step->islands.sunk |= sunk;
}

STAGE void wide_contacts_unpack(Step *step, float substep) {
    EACH_WIDE_CONTACT (at, &step->rows) wide_contact_unpack(&at, step, substep);
}
