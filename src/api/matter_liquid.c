// The calls on particles.
#include "api/matter.h"
#include "api/owners.h"
#include "api/queries.h"
#include "carom_particles.h"
#include "collision/broad.h"
#include "collision/wake.h"
#include "matter/meeting.h"
#include "model/wrap.h"
#include "shapes/placed_shape.h"
#include "soft/mesh.h"

static Matter *liquid_of(const World *world, uint32_t id) {
    Matter *matter = matter_find(world, id);
    return matter && matter->kind == CAROM_MATTER_PARTICLES ? matter : NULL;
}

// False, with nothing changed, where a number is out of range.
static bool set_numbers(Matter *matter, LiquidNumbers numbers) {
    float mass = numbers.density * square(numbers.spacing) * (DIM == 3 ? numbers.spacing : 1);
    if (!(numbers.spacing >= (float)CAROM_MIN_SIZE && numbers.spacing <= (float)CAROM_MAX_SIZE)) return false;
    if (!(mass >= (float)CAROM_MIN_MASS && mass <= (float)CAROM_MAX_MASS)) return false;
    if (!(numbers.viscosity >= 0 && numbers.viscosity <= (float)CAROM_MAX_SPEED)) return false;
    matter->numbers.liquid = numbers, matter->point_mass = mass, matter->margin = numbers.spacing / 2;
    return true;
}

uint32_t carom_particles_add(World *world, float spacing, float density, float viscosity, float friction) {
    Matter *draft = matter_draft(world, CAROM_MATTER_PARTICLES);
    bool valid = set_numbers(draft, (LiquidNumbers){spacing, density, .viscosity = viscosity});
    uint32_t others = 0;
    EACH_MATTER (other, world)
        if (other->kind == draft->kind)
            valid &= other->numbers.liquid.spacing == spacing && ++others < CAROM_MAX_LIQUIDS;
    draft->friction = friction;
    return valid && friction >= 0 && friction <= (float)CAROM_MAX_FACTOR ? matter_commit(world) : CAROM_NO_MATTER;
}

float carom_particles_get(const World *world, uint32_t id, CaromParticlesOption option) {
    const Matter *matter = liquid_of(world, id);
    return matter && option <= CAROM_PARTICLES_VISCOSITY ? ((const float *)&matter->numbers.liquid)[option] : 0;
}

void carom_particles_set(World *world, uint32_t id, CaromParticlesOption option, float value) {
    Matter *matter = liquid_of(world, id);
    if (!matter || !option || option > CAROM_PARTICLES_VISCOSITY) return;
    LiquidNumbers numbers = matter->numbers.liquid;
    float *own = (float *)&numbers + option;
    if (*own == value) return;
    *own = value;
    if (set_numbers(matter, numbers)) matter_edited(world, matter);
}

static uint32_t room_for_particles(const World *world) {
    uint32_t room = CAROM_MAX_PARTICLES;
    EACH_MATTER (matter, world)
        if (matter->kind == CAROM_MATTER_PARTICLES) room -= matter->numbers.liquid.count;
    return room;
}

int32_t carom_particles_emit(World *world, uint32_t id, uint32_t count, const float *columns) {
    Matter *matter = liquid_of(world, id);
    if (!matter || count > CAROM_MAX_PARTICLES) return -1;
    LiquidNumbers *numbers = &matter->numbers.liquid;
    float range = least(CAROM_PARTICLE_RANGE * numbers->spacing, (float)CAROM_MAX_COORDINATE);
    uint32_t made = 0, places = matter->alive.count, place = numbers->vacant;
    for (uint32_t i = 0; i < count; i++) {
        if (columns[i] != columns[i]) continue;
        for (uint32_t k = 0; k < CAROM_POINT_FLOATS; k++)
            if (!(absolute(columns[k * count + i]) <= (k < DIM ? range : (float)CAROM_MAX_SPEED))) return -1;
        made++;
    }
    if (made > room_for_particles(world)) return -1;
    query_results.count = 0;
    ARRAY_RESERVE(query_results, count * sizeof place);
    matter_resize(matter, most_count(places, numbers->count + count));
    Box box = EMPTY_BOX;
    for (uint32_t i = 0; i < count; i++, place++) {
        while (matter->alive.items[place]) place++;
        if (columns[i] != columns[i]) continue;
        for (uint32_t k = 0; k < CAROM_POINT_FLOATS; k++) ((Floats *)matter)[k].items[place] = columns[k * count + i];
        matter->alive.items[place] = true;
        box = box_include(box, matter_load(matter->position, place));
        query_add_word(place);
    }
    numbers->count += made;
    if (made == count) numbers->vacant = place;
    if (!made) return 0;
    matter->box = box_union(matter->box, box_grow(box, matter->margin));
    matter_stir(matter, box);
    return (int32_t)made;
}

// The places that a fill may take: a lattice that is centred in the probe's box, as far as it is within the walls.
typedef struct Lattice {
    Vec first;
    float spacing;
    uint32_t counts[DIM];
    uint8_t *taken;
} Lattice;

// Goes through the sites in a box. Each call gives the next one's number and place, from a `turn` of 0.
static bool next_site(const Lattice *lattice, Box box, uint32_t turn, uint32_t *site, Vec *point) {
    uint32_t stride = 1;
    *site = 0, *point = lattice->first;
    EACH_AXIS (axis) {
        float low = __builtin_ceilf(most((box.low[axis] - lattice->first[axis]) / lattice->spacing, 0));
        float end = least(__builtin_floorf((box.high[axis] - lattice->first[axis]) / lattice->spacing) + 1,
                          (float)lattice->counts[axis]);
        if (!(low < end)) return false;
        uint32_t span = (uint32_t)(end - low), along = (uint32_t)low + turn % span;
        *site += along * stride, (*point)[axis] += (float)along * lattice->spacing;
        stride *= lattice->counts[axis], turn /= span;
    }
    return !turn;
}

#define EACH_SITE(site, point, lattice, box)                                                                           \
    for (uint32_t turn = 0, site; next_site(lattice, box, turn, &(site), &(point)); turn++)

static void take_jelly(const Matter *jelly, const Lattice *lattice) {
    Vec places[CELL + 1], point;
    for (uint32_t first = 0; first < jelly->soft.cells.count; first += CELL) {
        Box box = EMPTY_BOX;
        for (uint32_t i = 0; i < CELL; i++)
            box = box_include(box, places[i] = matter_load(jelly->position, jelly->soft.cells.items[first + i]));
        EACH_SITE (site, point, lattice, box) {
            // It is inside if the cell keeps its sign with it in place of any one corner.
            uint32_t signs = 0;
            places[CELL] = point;
            for (uint32_t i = 0; i < CELL; i++) {
                uint32_t corners[] = {0, 1, 2, 3};
                corners[i] = CELL;
                float determinant = cell_determinant(places, corners);
                signs |= (determinant > 0) | (determinant < 0) << 1;
            }
            lattice->taken[site] |= signs != 3;
        }
    }
}

static void take_sites(World *world, const Matter *matter, const Lattice *lattice, Box box) {
    // A little less than a particle's room, so that rounding leaves no gap beside a wall or an earlier fill.
    float reach = lattice->spacing * 0.95f;
    Vec point, shift = ZERO_VEC;
    BORROW(Indices, found, host_worker());
    box = box_grow(box, reach);
    EACH_MATTER (other, world) {
        if (!box_overlaps(other->box, box) || !matters_meet(world, matter, other)) continue;
        if (other->kind == CAROM_MATTER_SOFT && is_jelly(other)) take_jelly(other, lattice);
        if (other->kind == CAROM_MATTER_SOFT) continue;
        EACH_POINT (place, other) {
            Vec centre = matter_load(other->position, place);
            if (!box_contains(box, (Box){centre, centre})) continue;
            EACH_SITE (site, point, lattice, box_around(centre, vec_all(reach))) lattice->taken[site] = true;
        }
    }
    broad_refresh(step_of(world), host_worker());
    broad_query(world, box, found);
    ARRAY_EACH (body, *found) {
        if (*body == query_probe.body || matter_terms(world, matter, *body, 0).relation != RELATION_SOLID) continue;
        EACH_SHIFT (shift, world, &box, *body, 0) {
            PlacedShape placement = query_shape(world, NULL, *body);
            placement.pose.position += shift;
            Box near = box_grow(shape_box(&placement), reach / 2);
            EACH_SITE (site, point, lattice, near) {
                if (lattice->taken[site]) continue;
                lattice->taken[site] = shape_overlaps(&placement, &(PlacedShape){{point, NO_ROT}, .radius = reach / 2});
            }
        }
    }
}

int32_t carom_particles_fill(World *world, uint32_t id, const float *velocity) {
    Matter *matter = liquid_of(world, id);
    if (!matter) return -1;
    BORROW(Bytes, taken, host_worker());
    BORROW(Floats, columns, host_worker());
    Lattice lattice = {.spacing = matter->numbers.liquid.spacing};
    Box box = query_probe_box(), shape = shape_box(&query_probe.placement);
    Box solid = box_grow(world->settings.solid, -0.475f * lattice.spacing);
    double sites = 1;
    EACH_AXIS (axis) {
        double size = lattice.spacing,
               along = most(__builtin_rintf((shape.high - shape.low)[axis] / lattice.spacing), 1);
        double first = query_probe.position.axis[axis] + box_centre(shape)[axis] - (along - 1) * size / 2;
        double low = most((float)__builtin_ceil((solid.low[axis] - first) / size), 0);
        double count =
            most(least((float)__builtin_floor((solid.high[axis] - first) / size) + 1, (float)along) - (float)low, 0);
        lattice.first[axis] = (float)(first + low * size);
        lattice.counts[axis] = (uint32_t)least((float)count, CAROM_MAX_FILL), sites *= count;
    }
    if (!(sites <= CAROM_MAX_FILL)) return -1;
    lattice.taken = memset(ARRAY_EXTEND(*taken, (uint32_t)sites + 1), 0, (size_t)sites);
    take_sites(world, matter, &lattice, box);
    uint32_t count = 0, room = room_for_particles(world), made = 0;
    Vec point;
    EACH_SITE (site, point, &lattice, box) {
        // The sites that are free get a 2.
        if (!lattice.taken[site] && probe_holds(world, box, point)) lattice.taken[site] = 2, count++;
        if (count > room) return -1;
    }
    ARRAY_RESERVE(*columns, count * CAROM_POINT_FLOATS);
    EACH_SITE (site, point, &lattice, box) {
        if (lattice.taken[site] != 2) continue;
        EACH_AXIS (axis)
            columns->items[axis * count + made] = point[axis],
                                          columns->items[(DIM + axis) * count + made] = velocity[axis];
        made++;
    }
    return carom_particles_emit(world, id, count, columns->items);
}

// Lists their places, and gives the box around them.
static Box find_in_probe(const World *world, const Matter *matter) {
    Box box = query_probe_box(), around = EMPTY_BOX;
    query_results.count = 0;
    if (!matter || (!world->settings.wraps && !box_overlaps(box, matter->box))) return around;
    EACH_POINT (point, matter) {
        Vec position = matter_load(matter->position, point);
        if (probe_holds(world, box, position)) query_add_word(point), around = box_include(around, position);
    }
    return around;
}

uint32_t carom_particles_count(const World *world, uint32_t id, bool in_probe) {
    const Matter *matter = liquid_of(world, id);
    if (!in_probe) return matter ? matter->numbers.liquid.count : 0;
    find_in_probe(world, matter);
    return query_results.count / sizeof(uint32_t);
}

uint32_t carom_particles_drain(World *world, uint32_t id) {
    Matter *matter = liquid_of(world, id);
    Box box = find_in_probe(world, matter);
    const uint32_t *places = (const uint32_t *)query_results.items, count = query_results.count / sizeof *places;
    if (!count) return 0;
    sleep_wake_within(world, host_worker(), box_grow(box, 2 * matter->numbers.liquid.spacing));
    for (uint32_t i = 0; i < count; i++) matter->alive.items[places[i]] = false;
    matter->numbers.liquid.count -= count;
    matter->numbers.liquid.vacant = least_count(matter->numbers.liquid.vacant, places[0]);
    matter_measure(matter);
    return count;
}

static void pass_floats(Tape *tape, Floats *floats, uint32_t record) {
    uint32_t count = tape_count(tape, floats->count);
    tape_require(tape, record ? count % record == 0 : !count);
    if (tape_reads(tape)) ARRAY_RESIZE(*floats, tape->bad ? 0 : count);
    tape_floats(tape, floats->items, floats->count, -FAR, FAR);
}

void liquid_pass(Tape *tape, World *world, Matter *matter) {
    LiquidArrays *kept = &matter->liquid;
    if (tape_sums(tape)) tape_floats(tape, &matter->numbers.liquid, CAROM_PARTICLES_VISCOSITY + 1, 0, 0);
    matter->numbers.liquid.record = tape_word(tape, matter->numbers.liquid.record, ANY_WORD);
    pass_floats(tape, &kept->calms, CALM_FLOATS);
    pass_floats(tape, &kept->stresses, matter->numbers.liquid.record);
    uint32_t count = tape_count(tape, kept->loads.count);
    if (tape_reads(tape)) kept->loads.count = 0;
    if (tape_reads(tape) && count) memset(ARRAY_EXTEND(kept->loads, count), 0, count * sizeof(Load));
    ARRAY_EACH (load, kept->loads) {
        tape_vec(tape, &load->force, FAR);
        tape_floats(tape, &load->torque, SPIN_FLOATS, -FAR, FAR);
        tape_floats(tape, &load->still_steps, 1, 0, SLEEP_STEPS);
        load->soft = tape_aside(tape, load->soft, ANY_WORD);
        load->body = tape_word(tape, load->body, load->soft ? ANY_WORD : slot_count(world));
        load->stirs = tape_word(tape, load->stirs, 2);
    }
}
