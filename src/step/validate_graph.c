// What must be true of the pairs, lodgings, contacts and touches after every step.
#include "collision/lodging.h"
#include "collision/pairs.h"
#include "collision/touches.h"
#include "model/filter.h"
#include "step/validate.h"

#ifndef NDEBUG

static void validate_key(const World *world, uint64_t pair) {
    ASSERT(key_high(pair) < key_low(pair) && key_low(pair) >= FIRST_BODY && key_low(pair) < slot_count(world));
    ASSERT(flags_of(world, key_low(pair)) & LIVE);
    ASSERT(key_high(pair) < FIRST_BODY || flags_of(world, key_high(pair)) & LIVE);
}

static void validate_pairs(const World *world) {
    uint64_t last = 0;
    uint32_t place = 0;
    ASSERT(world->lasting.lodgings.count <= slot_count(world));
    ARRAY_EACH (pair, world->lasting.pairs) {
        ASSERT(pair->key > last && key_low(pair->key) < world->lasting.lodgings.count && !(pair->facts & PAIR_FOUND));
        uint32_t first = place;
        place = contacts_end(&world->lasting.contacts, first, pair->key);
        ASSERT(pair_contacts(pair) == place - first);
        last = pair->key;
        if (!(pair->facts & PAIR_OVER)) validate_key(world, pair->key);
    }
}

static void validate_contacts(const World *world) {
    uint64_t last = 0;
    ARRAY_EACH (contact, world->lasting.contacts) {
        ASSERT(contact->pair >= last && contact->count && contact->count <= MAX_MANIFOLD_POINTS);
        validate_key(world, last = contact->pair);
        const Pair *pair = pairs_find(world, contact->pair);
        ASSERT(pair && pair->facts & PAIR_WEARS);
        ASSERT(!contact->touching || touches_has(world, contact->pair));
        ASSERT(absolute(length(contact->normal) - 1) < 1e-2f);
        for (uint32_t i = 0; i < contact->count; i++) {
            EACH_AXIS (axis) ASSERT(absolute(contact->points[i].arm[axis]) <= FAR);
            ASSERT(contact->points[i].force >= 0 && contact->points[i].force <= FAR);
        }
    }
    last = 0;
    ARRAY_EACH (touch, world->lasting.touches) {
        ASSERT(*touch > last);
        validate_key(world, last = *touch);
    }
}

// It was a lodger in this step, and would keep its box and its pairs in the next.
static bool is_lodged(const World *world, uint32_t body) {
    uint32_t flags = flags_of(world, body);
    if (!(flags & AWAKE) || !is_lodger(flags) || lodging_of(world, body)->step != world->settings.steps) return false;
    const Lodging *lodging = lodging_of(world, body);
    return box_contains(lodging->roam, box_around(body_centre(world, body), vec_all(lodging->turned)));
}

static void validate_lodging(const World *world, uint32_t body) {
    PlacedShape placement = body_shape(world, body);
    Box box = lodging_of(world, body)->box;
    float rounding = 8 * FLT_EPSILON * vec_largest(vec_most(vec_absolute(box.low), vec_absolute(box.high)));
    ASSERT(box_contains(box_grow(box, rounding + TOLERANCE * body_size(world, body)), shape_box(&placement)));
}

// Two lodgers whose boxes overlap have a pair, unless a rule parts them.
static void validate_neighbours(const World *world, uint32_t body) {
    for (uint32_t other = FIRST_BODY; other < world->lasting.lodgings.count; other++) {
        if (other == body || !box_overlaps(lodging_of(world, body)->box, lodging_of(world, other)->box)) continue;
        if (!is_lodged(world, other) || filter_ignores(world, body, other)) continue;
        const Pair *pair = pairs_find(world, pair_of(body, other));
        ASSERT(pair && !(pair->facts & PAIR_OVER));
    }
}

void graph_validate(const World *world) {
    // Each step compares about this many bodies with all the rest, and the next step others.
    enum { COMPARED = 64 };
    validate_pairs(world);
    validate_contacts(world);
    if (world->settings.resumed) return;
    uint32_t count = world->lasting.lodgings.count, stride = count / COMPARED + 1;
    for (uint32_t body = FIRST_BODY; body < count; body++) {
        if (!is_lodged(world, body)) continue;
        validate_lodging(world, body);
        if (!world->settings.refilter && (body + world->settings.steps) % stride == 0) validate_neighbours(world, body);
    }
}

#endif
