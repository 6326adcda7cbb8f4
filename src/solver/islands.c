// Finds islands by union and find, in two tiers: contacts tie bodies into clumps of bounded size, and the contacts that
// would make one too large tie the clumps into islands, as joints do.
#include "solver/islands.h"
#include "collision/lodging.h"
#include "joints/joints.h"
#include "solver/bearings.h"

// What the bonds need to know of a body, in a byte, since they come to it in no order. It is 0 until it is looked up.
enum { KNOWN = 1, MOVES = 2, BALLED = 4, FIXED = 8, SPECIAL = 16, PIECED = 32, SLEEPING = 64, BONDED = 128 };

INLINE uint8_t code_of(const World *world, uint32_t body) {
    uint32_t flags = flags_of(world, body);
    // A round contact is never made anew within a step, as one must be that is to bounce a mechanism.
    uint32_t shape = flags & BALL && !may_whip(world, flags) ? BALLED : body_of(world, body)->many_parts * PIECED;
    return (uint8_t)(KNOWN | shape | (flags & DYNAMIC ? MOVES : 0) | (flags & STATIC ? FIXED : 0) |
                     (flags & RARE ? SPECIAL : 0) | (is_asleep(flags) ? SLEEPING : 0));
}

INLINE uint8_t kind_of(uint32_t points, uint32_t a, uint32_t b) {
    if ((a | b) & SPECIAL) return (uint8_t)(points + RARE_KINDS);
    bool round = (points == 1) & ((a & (BALLED | FIXED)) != 0) & ((b & (BALLED | FIXED)) != 0);
    return (uint8_t)(round ? ROUND : points);
}

// Makes a bond for each contact whose bodies are not asleep, with their slots in place of their members.
STAGE static void list_bonds(Islands *islands, const World *world, uint8_t *codes) {
    Bond *bond = islands->bonds.items;
    uint32_t contact = 0;
    ARRAY_EACH (pair, world->lasting.pairs) {
        uint32_t a = key_high(pair->key), b = key_low(pair->key), count = pair_contacts(pair);
        uint32_t first = codes[a], second = codes[b];
        if (!(first & second & KNOWN)) first = code_of(world, a), second = code_of(world, b);
        uint32_t bonded = (first | second) & SLEEPING ? 0 : count, mark = bonded ? BONDED : 0;
        codes[a] = (uint8_t)(codes[a] | first | mark), codes[b] = (uint8_t)(codes[b] | second | mark);
        bond->a = a, bond->b = b, bond->contact = contact;
        for (uint32_t i = 1; i < bonded; i++) bond[i].a = a, bond[i].b = b, bond[i].contact = contact + i;
        bond += bonded, contact += count;
    }
    islands->bonds.count = (uint32_t)(bond - islands->bonds.items);
}

// In the order of their slots, so that each pass over the members runs straight through the bodies.
STAGE static void enlist_bonded(Step *step, const uint8_t *codes) {
    const World *world = step->world;
    uint32_t slots = slot_count(world);
    for (uint32_t first = 0; first < slots; first += sizeof(WideBytes)) {
        for (uint32_t bits = wide_byte_signs((WideBytes)wide_load(codes + first)); bits; bits &= bits - 1) {
            uint32_t body = first + (uint32_t)__builtin_ctz(bits);
            step->islands.member_of.items[body] = islands_enlist(&step->islands, world, body);
        }
    }
}

INLINE void tie(Islands *islands, uint32_t *sizes, uint32_t a, uint32_t b) {
    uint32_t *clumps = islands->clumps.items;
    a = sets_root(clumps, a), b = sets_root(clumps, b);
    if (a == b) return;
    if (sizes[a] + sizes[b] > REGION_BODIES) {
        sets_join(islands->parents.items, a, b);
        return;
    }
    clumps[most_count(a, b)] = least_count(a, b);
    sizes[least_count(a, b)] = sizes[a] + sizes[b];
}

// Finishes the bonds, ties their bodies together, and counts each for one of them.
STAGE static void bond_members(Islands *islands, const World *world, const uint8_t *codes, uint32_t *clump_sizes) {
    const Contact *contacts = world->lasting.contacts.items;
    const uint32_t *member_of = islands->member_of.items;
    Member *members = islands->members.items;
    IslandSize *sizes = islands->sizes.items;
    uint64_t last = 0;
    ARRAY_EACH (bond, islands->bonds) {
        uint32_t first = codes[bond->a], second = codes[bond->b], both = first & second, points = 1;
        uint32_t a = member_of[bond->a], b = member_of[bond->b];
        ASSERT((first | second) & MOVES && contacts[bond->contact].pair == key_of(bond->a, bond->b));
        if (!(both & BALLED)) {
            const Contact *contact = &contacts[bond->contact];
            points = contact->count;
            members[a].least_scale = least(members[a].least_scale, contact->scale);
            members[b].least_scale = least(members[b].least_scale, contact->scale);
        }
        bond->a = a, bond->b = b, bond->kind = kind_of(points, first, second);
        bond->a_moves = first & MOVES, bond->b_moves = second & MOVES;
        bond->walled = (~both & MOVES) | ((first | second) & PIECED);
        IslandSize *size = &sizes[bond_owner(bond)];
        size->bonds++, size->pairs += key_of(a, b) != last;
        last = key_of(a, b);
        if (both & MOVES) tie(islands, clump_sizes, a, b);
    }
}

// Only the rare kinds of bundle push one side alone, or limit a blow.
static void mark_ruled(Islands *islands, const World *world) {
    ARRAY_EACH (bond, islands->bonds) {
        const Contact *contact = &world->lasting.contacts.items[bond->contact];
        if (contact->firm || contact->brittle) bond->kind = contact->count + RARE_KINDS;
    }
}

// Gives each member the root of its clump and of its island, and counts what each island holds.
STAGE static void close_islands(Islands *islands, const World *world) {
    uint32_t *parents = islands->parents.items, *clumps = islands->clumps.items, count = islands->members.count;
    IslandSize *sizes = islands->sizes.items;
    // A parent is always the lower, and so has been given its root already.
    for (uint32_t i = 1; i < count; i++) sets_join(parents, i, clumps[i] = clumps[clumps[i]]);
    islands->carriers = 0;
    for (uint32_t i = 1; i < count; i++) {
        Member *member = &islands->members.items[i];
        member->island = parents[i] = parents[parents[i]];
        sizes[member->island].bodies++;
        if (member->island != i)
            sizes[member->island].bonds += sizes[i].bonds, sizes[member->island].pairs += sizes[i].pairs;
        sizes[member->island].scales += float_bits(motion_of(world, member->body)->scale);
        islands->carriers += member->inverse_mass == 0;
    }
}

// Bodies with joints come first, so that their numbers do not depend on the contacts.
static void gather(Step *step, Worker *worker) {
    Islands *islands = &step->islands;
    const World *world = step->world;
    BORROW(Indices, sizes, worker);
    BORROW(Bytes, codes, worker);
    ARRAY_RESERVE(islands->bonds, world->lasting.contacts.count + 1);
    islands->bodies.count = islands->members.count = islands->parents.count = islands->bonds.count = 0;
    islands->sleepers = world->settings.sleepers;
    ARRAY_PUSH(islands->bodies) = (SolverBody){0};
    ARRAY_PUSH(islands->members) = (Member){.body = NONE};
    ARRAY_PUSH(islands->parents) = 0;
    joints_enlist(step, worker);
    uint32_t bytes = slot_count(world) + sizeof(WideBytes);
    memset(ARRAY_EXTEND(*codes, bytes), 0, bytes);
    ARRAY_EACH (body, step->lodgers) codes->items[*body] = code_of(world, *body);
    list_bonds(islands, world, codes->items);
    enlist_bonded(step, codes->items);
    bearings_enlist(step);
    uint32_t count = islands->members.count;
    ARRAY_RESERVE(islands->clumps, count);
    ARRAY_RESERVE(*sizes, count);
    ARRAY_RESIZE(islands->sizes, count);
    memset(islands->sizes.items, 0, count * sizeof(IslandSize));
    for (uint32_t i = 0; i < count; i++) islands->clumps.items[i] = i, sizes->items[i] = 1;
    bond_members(islands, world, codes->items, sizes->items);
    ARRAY_EACH (joint, step->joints.awake)
        islands->sizes.items[joint->members[islands->members.items[joint->members[0]].inverse_mass == 0]].pairs++;
    if (world->settings.ruled) mark_ruled(islands, world);
    bearings_tie(step);
    close_islands(islands, world);
}

STAGE static void load_members(Islands *islands, const World *world) {
    // An impulse that overflowed has moved even the member that stands for what is static.
    memset(islands->bodies.items, 0, sizeof(SolverBody));
    islands->members.items->drift = ZERO_VEC;
    for (uint32_t i = 1; i < islands->members.count; i++)
        member_load(&islands->members.items[i], &islands->bodies.items[i], world);
}

bool islands_update(Step *step, Worker *worker) {
    Islands *islands = &step->islands;
    const World *world = step->world;
    bool stale = bearings_changed(step) || world->replan || islands->sleepers != world->settings.sleepers ||
                 !islands->members.count || !world->joints_planned;
    ARRAY_RESERVE(islands->member_of, slot_count(world));
    if (stale) {
        gather(step, worker);
    } else {
        load_members(islands, world);
        ASSERT(islands->members.count == islands->sizes.count);
    }
    ARRAY_RESIZE(islands->felt, islands->members.count);
    memset(islands->felt.items, 0, islands->felt.count * sizeof(Felt));
    islands->sunk = false;
    return stale;
}
