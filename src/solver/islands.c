// Finds islands by union and find, and decides how finely each is solved.
#include "solver/islands.h"
#include "collision/contacts.h"

// A light body under a load sinks as the load over its mass, times the square of the substep. These are the ratios of
// load to mass up to which each class keeps that small. The finest is for a rope that whips.
static const float LOAD_RATIOS[ISLAND_CLASSES - 1] = {10, 40, 160, FAR};
// A column buckles long before it sinks much, so the sum of its masses counts this many times.
#define HEIGHT_WEIGHT 2.5f
// Extra substeps for the mere height of an island stop where its members, times four for each class, would pass this:
// a heap of thousands is not worth several times its cost. A great difference in mass always earns some.
enum { FINE_MEMBERS = 2048, LARGE_ISLAND = 1000 };
// A load that swings on joints pulls with several times its weight.
#define SWING_WEIGHT 5.0f

typedef struct Masses {
    float total, lightest, heaviest;
    uint32_t jointed; // the least class that its joints need
} Masses;

typedef ARRAY(Masses) MassList;

STAGE void islands_gather(Islands *islands, const Step *step) {
    const World *world = step->world;
    ARRAY_RESERVE(islands->member_of, slot_count(world));
    ARRAY_RESERVE(islands->links, world->lasting.contacts.count);
    islands->bodies.count = islands->members.count = islands->links.count = islands->carriers = 0;
    islands->forgiving = false;
    ARRAY_PUSH(islands->bodies) = (SolverBody){0};
    ARRAY_PUSH(islands->members) = (Member){.body = NONE};
    for (uint32_t i = 0, run = 0; (i = contacts_skip_dormant(step, i, &run)) < world->lasting.contacts.count; i++) {
        const Contact *contact = &world->lasting.contacts.items[i];
        uint64_t pair = contact->pair;
        uint32_t first = flags_of(world, key_high(pair)), second = flags_of(world, key_low(pair));
        if (!((first | second) & ACTIVE) || is_asleep(first) || is_asleep(second)) continue;
        bool round = first & (BALL | STATIC) && second & (BALL | STATIC) && contact->count == 1;
        Link link = {islands_enlist(islands, world, key_high(pair)), islands_enlist(islands, world, key_low(pair)), i,
                     round ? ROUND : contact->count};
        islands->forgiving |= contact->forgiven > 0;
        islands->links.items[islands->links.count++] = link;
        islands_tie(islands, link.a, link.b);
    }
}

static uint8_t class_for(float ratio) {
    uint8_t class = 0;
    while (class < ISLAND_CLASSES - 1 && ratio > LOAD_RATIOS[class]) class ++;
    return class;
}

static uint8_t island_class(Masses masses, uint32_t size) {
    uint32_t class = class_for(HEIGHT_WEIGHT * masses.total / masses.lightest);
    while (class > 0 && size > FINE_MEMBERS >> 2 * class) class --;
    float ratio = masses.heaviest / masses.lightest * (masses.jointed ? SWING_WEIGHT : 1);
    if (size <= FINE_MEMBERS) class = most_count(class, masses.jointed);
    uint32_t uneven = most_count(class_for(ratio), masses.jointed);
    return (uint8_t)most_count(class, least_count(uneven, size > LARGE_ISLAND ? 1 : size > FINE_MEMBERS / 8 ? 2 : 3));
}

STAGE uint32_t islands_close(Islands *islands, Worker *worker) {
    BORROW(MassList, masses, worker);
    uint32_t count = islands->members.count, classes = 0;
    ARRAY_RESERVE(*masses, count);
    ARRAY_RESERVE(islands->sizes, count);
    Member *members = islands->members.items;
    for (uint32_t i = 1; i < count; i++) {
        // A root comes before the rest of its island, so each parent already points at its root.
        uint32_t island = members[i].island = members[members[i].island].island;
        Masses *sum = &masses->items[island];
        if (island == i) *sum = (Masses){.lightest = FAR}, islands->sizes.items[i] = 0;
        float mass = inverse_or_zero(members[i].inverse_mass);
        *sum = (Masses){sum->total + mass, least(sum->lightest, mass), most(sum->heaviest, mass),
                        most_count(sum->jointed, members[i].least_class)};
        islands->sizes.items[island]++;
    }
    for (uint32_t i = 1; i < count; i++) {
        islands->carriers += members[i].inverse_mass == 0;
        if (members[i].inverse_mass == 0) continue;
        uint32_t island = members[i].island;
        members[i].class =
            island == i ? island_class(masses->items[i], islands->sizes.items[i]) : members[island].class;
        classes |= 1u << members[i].class;
    }
    return classes;
}
