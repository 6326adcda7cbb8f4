// Colours contacts so that no two of a colour share a dynamic body, and packs each colour four at a time.
#include "dynamics/bundle.h"

// A body with more contacts than colours gives each of the rest a bundle to itself.
enum { COLOURS = 24, GROUPS = (COLOURS + 1) * BUNDLE_KINDS };

INLINE uint32_t take_colour(Member *a, Member *b) {
    uint32_t colour = (uint32_t)__builtin_ctz(~(a->colours | b->colours)), bit = (1u << colour) & ((1u << COLOURS) - 1);
    a->colours |= a->inverse_mass > 0 ? bit : 0;
    b->colours |= b->inverse_mass > 0 ? bit : 0;
    return colour;
}

STAGE static void assign_lanes(Bundles *bundles, Islands *islands, uint32_t class) {
    static Bytes groups;
    uint32_t starts[GROUPS] = {0}, lanes = 0, bytes = 0, count = islands->links.count;
    ARRAY_RESERVE(groups, count);
    const Link *links = islands->links.items;
    for (uint32_t i = 0; i < count; i++) {
        groups.items[i] = GROUPS;
        if (link_class(islands, links[i].a, links[i].b) != class) continue;
        uint32_t colour = take_colour(&islands->members.items[links[i].a], &islands->members.items[links[i].b]);
        groups.items[i] = (uint8_t)(colour * BUNDLE_KINDS + links[i].kind);
        starts[groups.items[i]] += colour == COLOURS ? LANES : 1;
    }
    bundles->batches.count = bundles->links.count = bundles->blocks.count = 0;
    for (uint32_t group = 0; group < GROUPS; group++) {
        Batch batch = {group % BUNDLE_KINDS, (starts[group] + LANES - 1) / LANES};
        starts[group] = lanes;
        if (!batch.count) continue;
        ARRAY_PUSH(bundles->batches) = batch;
        ARRAY_RESERVE(bundles->blocks, bytes + (uint64_t)batch.count * kind_bytes(batch.kind));
        lanes += batch.count * LANES;
        bytes += batch.count * kind_bytes(batch.kind);
    }
    if (!lanes) return;
    ARRAY_RESIZE(bundles->links, lanes);
    memset(bundles->links.items, 0xff, lanes * sizeof(uint32_t));
    for (uint32_t i = 0; i < count; i++) {
        uint32_t group = groups.items[i];
        if (group == GROUPS) continue;
        bundles->links.items[starts[group]] = i;
        starts[group] += group >= COLOURS * BUNDLE_KINDS ? LANES : 1;
    }
}

// The sources of one bundle.
typedef struct Lanes {
    const Contact *contact[LANES];
    const Member *a[LANES], *b[LANES];
    WideInertia inertia_a, inertia_b;
    WideVec offset; // from a's centre to b's
} Lanes;

#define FLOATS_OF(from, field) ((Wide){(from)[0]->field, (from)[1]->field, (from)[2]->field, (from)[3]->field})
#define VECS_OF(from, field) wide_vec_gather((from)[0]->field, (from)[1]->field, (from)[2]->field, (from)[3]->field)

INLINE Wide wide_inverse_or_zero(Wide value) { return wide_select(value > ZERO_WIDE, 1 / value, ZERO_WIDE); }

INLINE void set_levers(Row *row, const Lanes *lanes, WideSpin lever_a, WideSpin lever_b, Wide inverse_mass) {
    row->lever_a = lever_a;
    row->lever_b = lever_b;
    row->turn_a = wide_inertia_apply(&lanes->inertia_a, lever_a);
    row->turn_b = wide_inertia_apply(&lanes->inertia_b, lever_b);
    inverse_mass += wide_spin_dot(lever_a, row->turn_a) + wide_spin_dot(lever_b, row->turn_b);
    row->mass = wide_inverse_or_zero(inverse_mass);
}

static void set_row(Row *row, const Lanes *lanes, const WideVec *arm, const WideVec *direction, Wide inverse_mass) {
    set_levers(row, lanes, wide_cross(wide_add(*arm, lanes->offset), *direction), wide_cross(*arm, *direction),
               inverse_mass);
}

INLINE void open_lanes(Lanes *lanes, Bundle *bundle, const uint32_t *indices, const Islands *islands,
                       const World *world) {
    static const Contact unused = {.normal = {1}};
    const Inertia *inertia_a[LANES], *inertia_b[LANES];
    Vec offsets[LANES];
    EACH_LANE (lane) {
        Link link = indices[lane] == NONE ? (Link){0} : islands->links.items[indices[lane]];
        const Contact *contact = indices[lane] == NONE ? &unused : &world->lasting.contacts.items[link.contact];
        const Member *a = &islands->members.items[link.a], *b = &islands->members.items[link.b];
        lanes->contact[lane] = contact, lanes->a[lane] = a, lanes->b[lane] = b;
        inertia_a[lane] = &a->inverse_inertia, inertia_b[lane] = &b->inverse_inertia;
        bundle->a[lane] = link.a * sizeof(SolverBody), bundle->b[lane] = link.b * sizeof(SolverBody);
        offsets[lane] = (link.b || !link.a ? b->centre : body_centre(world, key_low(contact->pair))) - a->centre;
    }
    lanes->inertia_a = wide_inertia_gather(inertia_a);
    lanes->inertia_b = wide_inertia_gather(inertia_b);
    lanes->offset = wide_vec_gather(offsets[0], offsets[1], offsets[2], offsets[3]);
}

STAGE static void fill_bundle(Bundle *bundle, uint32_t kind, const uint32_t *indices, const Islands *islands,
                              const World *world, float substep) {
    Lanes lanes;
    open_lanes(&lanes, bundle, indices, islands, world);
    bundle->inverse_mass_a = FLOATS_OF(lanes.a, inverse_mass);
    bundle->inverse_mass_b = FLOATS_OF(lanes.b, inverse_mass);
    bundle->normal = VECS_OF(lanes.contact, normal);
    bundle->friction = FLOATS_OF(lanes.contact, friction);
    bundle->total = ZERO_WIDE;
    Wide inverse_mass = bundle->inverse_mass_a + bundle->inverse_mass_b, forgiven = FLOATS_OF(lanes.contact, forgiven);
    uint32_t count = kind_points(kind);
    WideVec arms[MAX_MANIFOLD_POINTS], middle = wide_vec_all(ZERO_VEC), tangents[TANGENTS];
    Wide weights[MAX_MANIFOLD_POINTS], weight = ZERO_WIDE;
    for (uint32_t i = 0; i < count; i++) {
        BundlePoint *point = &bundle->points[i];
        arms[i] = VECS_OF(lanes.contact, points[i].arm);
        point->first_gap = point->gap = FLOATS_OF(lanes.contact, points[i].gap) + forgiven;
        point->row.impulse = FLOATS_OF(lanes.contact, points[i].force) * substep;
        if (kind == ROUND)
            point->row.mass = wide_inverse_or_zero(inverse_mass);
        else
            set_row(&point->row, &lanes, &arms[i], &bundle->normal, inverse_mass);
        weight += point->row.impulse;
    }
    // Friction acts at the centre of the last step's pressure.
    for (uint32_t i = 0; i < count; i++) {
        weights[i] =
            wide_select(weight > ZERO_WIDE, bundle->points[i].row.impulse / weight, wide_all(1 / (float)count));
        middle = wide_add(middle, wide_scale(arms[i], weights[i]));
    }
    wide_tangents(bundle->normal, tangents);
    WideVec rub = VECS_OF(lanes.contact, rub);
    for (int i = 0; i < TANGENTS; i++) {
        set_row(&bundle->rubs[i], &lanes, &middle, &tangents[i], inverse_mass);
        bundle->rubs[i].impulse = wide_dot(rub, tangents[i]) * substep;
    }
    for (int i = 0; i < TWISTS && count > 1; i++) {
        set_levers(&bundle->twist[i], &lanes, wide_spin_about(bundle->normal), wide_spin_about(bundle->normal),
                   ZERO_WIDE);
        bundle->twist[i].impulse = FLOATS_OF(lanes.contact, twist) * substep;
        bundle->twist_radius[i] = ZERO_WIDE;
        for (uint32_t j = 0; j < count; j++) {
            WideVec spoke = wide_subtract(arms[j], middle);
            bundle->twist_radius[i] += wide_root(wide_dot(spoke, spoke)) * weights[j];
        }
    }
}

void bundles_pack(Bundles *bundles, Islands *islands, const World *world, uint32_t class, float substep) {
    assign_lanes(bundles, islands, class);
    uint8_t *block = bundles->blocks.items;
    const uint32_t *indices = bundles->links.items;
    ARRAY_EACH (batch, bundles->batches) {
        for (uint32_t i = 0; i < batch->count; i++, block += kind_bytes(batch->kind), indices += LANES) {
            fill_bundle((Bundle *)block, batch->kind, indices, islands, world, substep);
        }
    }
}

INLINE float lane_of(const Wide *wide, uint32_t lane) { return ((const float *)wide)[lane]; }

static void empty_bundle(const Bundle *bundle, uint32_t count, const uint32_t *indices, Islands *islands, World *world,
                         float rate) {

    WideVec tangents[TANGENTS], rub = wide_vec_all(ZERO_VEC);
    wide_tangents(bundle->normal, tangents);
    for (int i = 0; i < TANGENTS; i++) rub = wide_add(rub, wide_scale(tangents[i], bundle->rubs[i].impulse * rate));
    for (uint32_t lane = 0; lane < LANES && indices[lane] != NONE; lane++) {
        Link link = islands->links.items[indices[lane]];
        Contact *contact = &world->lasting.contacts.items[link.contact];
        contact->rub = wide_vec_get(&rub, lane);
        for (int i = 0; i < TWISTS; i++)
            contact->twist = count > 1 ? lane_of(&bundle->twist[i].impulse, lane) * rate : 0;
        for (uint32_t i = 0; i < count; i++) {
            contact->points[i].force = lane_of(&bundle->points[i].row.impulse, lane) * rate;
            contact->points[i].gap = lane_of(&bundle->points[i].gap, lane) - contact->forgiven;
        }
        contact->impulse = lane_of(&bundle->total, lane);
        bool pressed = contact->impulse > 0;
        contact->touching |= pressed;
        islands->members.items[link.a].pressed |= pressed;
        islands->members.items[link.b].pressed |= pressed;
        if (!TWISTS || !pressed || contact->friction == 0) continue;
        islands->members.items[link.a].gripped = islands->members.items[link.b].gripped = true;
    }
}

STAGE void bundles_unpack(const Bundles *bundles, Islands *islands, World *world, float substep) {
    const uint8_t *block = bundles->blocks.items;
    const uint32_t *indices = bundles->links.items;
    ARRAY_EACH (batch, bundles->batches) {
        for (uint32_t i = 0; i < batch->count; i++, block += kind_bytes(batch->kind), indices += LANES) {
            empty_bundle((const Bundle *)block, kind_points(batch->kind), indices, islands, world, 1 / substep);
        }
    }
}
