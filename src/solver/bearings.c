// Solves bearings by sequential impulses, with the masses of both bodies. Their axes and arms are those of the middle
// of each substep, so that a wheel follows a curved road or a turntable to second order.
#include "solver/bearings.h"

// A constraint that turns by x radians in a substep takes x / 2 of the speed for each radian: here a quarter percent.
#define BEARING_TURN (TOUCH_GAP / 2)
// The share of its depth beyond the stop that a substep undoes, as a contact's spring would.
#define RECOVERY (CONTACT_STIFFNESS / (2 * CONTACT_DAMPING_RATIO + CONTACT_STIFFNESS))

// What legs bear for long, in weights: about what a runner's do. Beyond that they give only the blow that the ground's
// own mass takes. So a hard landing on a light ground is taken as by bent knees, where passes that built up a greater
// load would drive it into its floor and give that back as a bounce.
#define LEG_STRENGTH 3.0f

// The body whose island it belongs to, or NONE while that sleeps.
static uint32_t owner_of(const World *world, const Bearing *bearing) {
    uint32_t body = bearing->bodies[bearing->bulk ? GROUND : RIDER];
    return flags_of(world, body) & AWAKE ? body : NONE;
}

static uint32_t member_at(Step *step, const Bearing *bearing, int side) {
    return side == RIDER && bearing->bulk ? 0 : islands_enlist(&step->islands, step->world, bearing->bodies[side]);
}

bool bearings_changed(Step *step) {
    Keys *borne = &step->borne;
    uint32_t count = borne->count;
    bool changed = count != step->bearings.count;
    ARRAY_RESERVE(*borne, step->bearings.count);
    borne->count = 0;
    ARRAY_EACH (bearing, step->bearings) {
        uint64_t key = key_of(bearing->bodies[RIDER], bearing->bodies[GROUND]);
        changed = changed || borne->items[borne->count] != key;
        borne->items[borne->count++] = key;
    }
    return changed;
}

void bearings_enlist(Step *step) {
    ARRAY_EACH (bearing, step->bearings) {
        for (int side = 0; side < 2 && owner_of(step->world, bearing) != NONE; side++) member_at(step, bearing, side);
    }
}

void bearings_tie(Step *step) {
    Islands *islands = &step->islands;
    ARRAY_EACH (bearing, step->bearings) {
        uint32_t owner = owner_of(step->world, bearing);
        if (owner == NONE) continue;
        uint32_t member = islands_find(islands, owner), ground = member_at(step, bearing, GROUND);
        islands->sizes.items[member].bonds++;
        if (islands->members.items[ground].inverse_mass > 0) sets_join(islands->parents.items, member, ground);
    }
}

// A character gives what it pushes its own speed, however heavy that is, and then stands fast behind it. So whatever
// lighter body that runs into must not sink far: by the speed over the rate at which the heavy one would swing on its
// spring. Each body of the island hides a touching gap.
static void stiffen_pushed(Step *step, Worker *worker) {
    BORROW(Bytes, storage, worker);
    const Islands *islands = &step->islands;
    Member *members = islands->members.items;
    uint8_t *pushed = memset(ARRAY_EXTEND(*storage, islands->members.count), 0, islands->members.count);
    ARRAY_EACH (body, step->shoved) {
        if (islands_find(islands, *body) != NONE) pushed[islands_find(islands, *body)] = true;
    }
    ARRAY_EACH (bond, islands->bonds) {
        uint32_t heavy = members[bond->a].inverse_mass < members[bond->b].inverse_mass ? bond->a : bond->b;
        if (!pushed[heavy]) continue;
        Member *member = &members[heavy];
        const Contact *contact = &step->world->lasting.contacts.items[bond->contact];
        float speed = dot(member->free.linear, heavy == bond->a ? contact->normal : -contact->normal);
        float ratio = members[bond->a + bond->b - heavy].inverse_mass / member->inverse_mass;
        float unseen = TOUCH_GAP * contact->scale * (float)islands->sizes.items[member->island].bodies;
        float sink = speed * root(ratio - 1) / coarsest_stiffness(step);
        member->substeps_wanted = most(member->substeps_wanted, SUBSTEPS * sink / unseen);
    }
}

void bearings_begin(Step *step, Worker *worker) {
    const World *world = step->world;
    if (step->shoved.count) stiffen_pushed(step, worker);
    ARRAY_EACH (bearing, step->bearings) {
        if (owner_of(world, bearing) == NONE) continue;
        Member *rider = &step->islands.members.items[member_at(step, bearing, RIDER)];
        float turn = spin_length(rider->free.angular) * step->nominal;
        rider->substeps_wanted = most(rider->substeps_wanted, turn / BEARING_TURN);
        // The passes would take many steps to find the strain that a heavy rider puts on what a light ground lies on.
        const Motion *ground = motion_of(world, bearing->bodies[GROUND]);
        if ((ground->flags & (DYNAMIC | SUPPORTED)) != (DYNAMIC | SUPPORTED)) continue;
        float load = bearing->mass * length(bearing->fall + rider->acceleration.linear);
        float strain = load * ground->inverse_mass / (square(coarsest_stiffness(step)) * ground->scale);
        Lodging *lodging = lodging_of(world, bearing->bodies[GROUND]);
        lodging->strain = most(lodging->strain, least(strain, MOST_STRAIN));
    }
}

void bearings_prepare(Step *step, Places members, Footings *footings, float substep) {
    ARRAY_EACH (bearing, step->bearings) {
        uint32_t owner = owner_of(step->world, bearing), place = 0;
        if (owner == NONE) continue;
        owner = islands_find(&step->islands, owner);
        for (uint32_t stride = members.count; stride > 1; stride -= stride / 2)
            if (place + stride / 2 < members.count && members.items[place + stride / 2] <= owner) place += stride / 2;
        if (members.items[place] != owner) continue;
        Footing *footing = memset(ARRAY_EXTEND(*footings, 1), 0, sizeof *footing);
        footing->bearing = bearing;
        for (int side = 0; side < 2; side++) footing->members[side] = member_at(step, bearing, side);
        for (int row = 0; row < DIM; row++) footing->rows[row].impulse = bearing->forces[row] * substep;
        if (!bearing->bulk) continue;
        Vec ground = velocity_at(step->islands.bodies.items[owner].velocity, bearing->arms[GROUND]);
        footing->own.linear = *bearing->bulk;
        // A lever that rises takes the whole mass along, however light it is, since something heavier may drive it.
        float lift =
            dot(ground, bearing->axes[BEARING_LOAD]) - most(dot(*bearing->bulk, bearing->axes[BEARING_LOAD]), 0);
        lift = step->islands.members.items[owner].jointed ? most(lift, 0) / step->seconds : 0;
        footing->strength = bearing->mass * (LEG_STRENGTH * length(bearing->fall) + lift) * substep;
        footing->blow = length(*bearing->bulk - bearing->slide - ground);
    }
}

static Velocity *velocity_of(Step *step, Footing *footing, int side) {
    return side == RIDER && footing->bearing->bulk ? &footing->own
                                                   : &step->islands.bodies.items[footing->members[side]].velocity;
}

INLINE float power(const Velocity *a, const Velocity *b) {
    return dot(a->linear, b->linear) + spin_dot(a->angular, b->angular);
}

static float speed_of(Step *step, Footing *footing, const BearingRow *row) {
    float speed = -row->slide;
    for (int side = 0; side < 2; side++) speed += power(velocity_of(step, footing, side), &row->levers[side]);
    return speed;
}

static void push(Step *step, Footing *footing, const BearingRow *row, float impulse, int side) {
    Velocity *velocity = velocity_of(step, footing, side);
    velocity->linear += row->changes[side].linear * impulse;
    velocity->angular += row->changes[side].angular * impulse;
}

static void set_impulse(Step *step, Footing *footing, BearingRow *row, float impulse) {
    if (footing->bearing->bulk) {
        float limit = footing->strength + footing->blow / row->response;
        impulse = clamp(impulse, -limit, limit);
    }
    for (int side = 0; side < 2; side++) push(step, footing, row, impulse - row->impulse, side);
    row->impulse = impulse;
}

// The solver has just given each member its impulses again, along the axes of the last substep.
void bearings_warm(Step *step, Footings *footings, uint32_t index, float substep) {
    float time = ((float)index + 0.5f) * substep / step->seconds;
    ARRAY_EACH (footing, *footings) {
        Bearing *bearing = footing->bearing;
        Rot turn = rot_from_spin(bearing->turn * (time - 0.5f));
        footing->own.linear += bearing->fall * substep;
        for (int i = 0; i < DIM; i++) {
            BearingRow *row = &footing->rows[i];
            Vec axis = rotate(turn, bearing->axes[i]);
            row->slide = dot(bearing->slide, axis);
            if (i == BEARING_LOAD) row->slide += bearing->spared_speed;
            row->response = 0;
            for (int side = 0; side < 2; side++) {
                if (side == GROUND) axis = i == BEARING_LOAD ? bearing->spared - axis : -axis;
                const Member *member = &step->islands.members.items[footing->members[side]];
                Spin lever = cross(bearing->arms[side] + bearing->shifts[side] * time, axis);
                Vec give = body_free_axes(step->world, bearing->bodies[side]) * member->inverse_mass;
                if (side == RIDER && bearing->bulk)
                    give = vec_all(1 / bearing->mass);
                else
                    push(step, footing, row, -row->impulse, side);
                row->levers[side] = (Velocity){axis, lever};
                row->changes[side] = (Velocity){axis * give, inertia_apply(member->inverse_inertia, lever)};
                if (side == GROUND && bearing->firm) row->changes[side] = (Velocity){0};
                row->response += power(&row->levers[side], &row->changes[side]);
                push(step, footing, row, row->impulse, side);
            }
            row->response = most(row->response, LEAST_FREEDOM / bearing->mass);
        }
    }
}

static Vec impulses_of(const Footing *footing) {
    Vec impulses = ZERO_VEC;
    EACH_AXIS (i) impulses[i] = footing->rows[i].impulse;
    return impulses;
}

// The impulse that would bring a row to rest.
static float rest_of(Step *step, Footing *footing, const BearingRow *row) {
    return row->impulse - speed_of(step, footing, row) / row->response;
}

// The spring's force is taken at the end of the substep, so that no stiffness is too great for it, and its damper acts
// on as much of the move as presses it. With the speed v = response (J - rest) that an impulse J leaves,
// J = h k (sag - h v) + c (min(sag, 0) - h v).
static void solve_load(Step *step, Footing *footing, float h, bool moved) {
    const Bearing *bearing = footing->bearing;
    BearingRow *row = &footing->rows[BEARING_LOAD];
    float rest = rest_of(step, footing, row), sag = bearing->sag + (moved ? footing->risen : 0);
    float drag = h * (h * bearing->stiffness + bearing->damping) * row->response;
    float spring = (h * bearing->stiffness * sag + bearing->damping * least(sag, 0) + drag * rest) / (1 + drag);
    float stop = rest - most(bearing->room, moved ? 0 : RECOVERY * bearing->room) / (h * row->response);
    set_impulse(step, footing, row, most(most(spring, stop), 0));
}

static void solve_grip(Step *step, Footing *footing, float h) {
    Bearing *bearing = footing->bearing;
    BearingRow *rows = footing->rows;
    if (DIM == 2 || bearing->bulk) {
        bool landed = bearing->room <= 0 || rows[BEARING_LOAD].impulse > 0;
        for (int i = BEARING_AHEAD; i < DIM; i++)
            set_impulse(step, footing, &rows[i], landed ? rest_of(step, footing, &rows[i]) : 0);
        return;
    }
    float ahead = clamp(rest_of(step, footing, &rows[BEARING_AHEAD]), (bearing->drive - bearing->brake) * h,
                        (bearing->drive + bearing->brake) * h);
    float limit = bearing->grip * rows[BEARING_LOAD].impulse;
    // Each is cut to the limit first, or a skid's demand, which is all its speed at once, would leave no drive.
    Vec wanted = vec_within((Vec){ahead, rest_of(step, footing, &rows[DIM - 1])}, limit);
    wanted *= least(limit * inverse_or_zero(length(wanted)), 1);
    bearing->unmet = (ahead - wanted[X]) / h;
    for (int i = BEARING_AHEAD; i < DIM; i++) set_impulse(step, footing, &rows[i], wanted[i - 1]);
}

// The wheels of one car, or the feet of one character. To and fro, so that no side is favoured, until little changes.
static void solve_rider(Step *step, Footing *first, uint32_t count, float substep, bool moved) {
    for (uint32_t round = 0; round < BLOW_ROUNDS; round++) {
        float change = 0, whole = 0;
        for (uint32_t i = 0; i < count; i++) {
            Footing *footing = first + (round % 2 == moved ? i : count - 1 - i);
            Vec before = impulses_of(footing);
            solve_load(step, footing, substep, moved);
            solve_grip(step, footing, substep);
            change += length(impulses_of(footing) - before), whole += length(impulses_of(footing));
            for (int side = 0; side < 2 && !vec_is_zero(impulses_of(footing)); side++) {
                Felt *felt = &step->islands.felt.items[footing->members[side]];
                felt->depth = most(felt->depth, FLT_MIN);
            }
        }
        if (change <= TOLERANCE * whole) return;
    }
}

void bearings_solve(Step *step, Footings *footings, float substep, bool moved) {
    Footing *first = footings->items, *end = first + footings->count;
    for (Footing *footing = first; moved && footing < end; footing++) {
        footing->risen = speed_of(step, footing, &footing->rows[BEARING_LOAD]) * substep;
        Bearing *bearing = footing->bearing;
        // A character that has landed goes with its ground, and has no gap to keep.
        if (bearing->bulk) footing->risen = clamp(footing->risen, -bearing->room, 0);
        bearing->sag -= footing->risen;
        bearing->room += footing->risen;
    }
    for (Footing *next = first; first < end; first = next) {
        while (next < end && next->bearing->bodies[RIDER] == first->bearing->bodies[RIDER]) next++;
        solve_rider(step, first, (uint32_t)(next - first), substep, moved);
    }
}

// Past the range of a float, a force or a speed would spoil every later step.
static float finite_or_zero(float value) { return absolute(value) < FAR ? value : 0; }

void bearings_finish(Step *step, Footings *footings, float substep) {
    ARRAY_EACH (footing, *footings) {
        Bearing *bearing = footing->bearing;
        if (bearing->bulk) *bearing->bulk = vec_within(footing->own.linear, (float)CAROM_MAX_SPEED);
        for (int i = 0; i < DIM; i++) {
            float force = bearing->forces[i];
            force += (footing->rows[i].impulse / substep - force) * step_trust(step);
            bearing->forces[i] = finite_or_zero(force);
            bearing->speeds[i] = finite_or_zero(speed_of(step, footing, &footing->rows[i]));
        }
        bearing->unmet = finite_or_zero(bearing->unmet);
    }
}
