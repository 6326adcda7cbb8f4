// Walks the near pairs beside the last step's contacts, and queues their parts so that manifolds are made in batches.
#include "collision/contacts.h"
#include "collision/candidate.h"
#include "collision/facets.h"
#include "collision/seams.h"
#include "collision/wake.h"
#include "model/filter.h"
#include "wide_manifold.h"

enum { QUEUE_LENGTH = 48 };

typedef enum Job { JOB_KEEP, JOB_BALLS, JOB_PARTS } Job;

// Contacts must come out in order, so whatever follows a queued candidate waits too.
typedef struct Walker {
    Narrow narrow;
    Candidate queue[QUEUE_LENGTH];
    uint8_t jobs[QUEUE_LENGTH];
    uint32_t count;
    const Contact *old, *old_end; // of the pair in hand
} Walker;

void contact_replace_manifold(Contact *contact, const Manifold *manifold, Vec centre) {
    Contact old = *contact;
    contact_set_points(contact, manifold, manifold->count, centre);
    contact_inherit(contact, manifold->count, &old);
    contact->forgiven = least(contact->forgiven, most(-contact_gap(contact), 0));
    contact->touching = contact_gap(contact) < TOUCH_GAP * contact->scale;
}

INLINE void keep_contact(World *world, const Contact *old) {
    Contact *contact = ARRAY_EXTEND(world->lasting.contacts, 1);
    wide_copy(contact, old, sizeof *old);
    contact->speed = 0;
}

static void make_manifolds(Walker *walker) {
    Candidate *suited[QUEUE_LENGTH + LANES];
    uint32_t count = 0;
    for (uint32_t i = 0; i < walker->count; i++) {
        Candidate *candidate = &walker->queue[i];
        if (walker->jobs[i] != JOB_PARTS || candidate->merged) continue;
        if (wide_manifold_suits(candidate))
            suited[count++] = candidate;
        else if (!placed_manifold(candidate->parts, candidate->margin, &candidate->manifold))
            candidate->manifold.count = 0;
    }
    for (uint32_t i = count; i % LANES; i++) suited[i] = suited[count - 1];
    for (uint32_t i = 0; i < count; i += LANES) wide_manifolds(suited + i);
}

static void collide_late(const Narrow *narrow, Candidate *candidate);

STAGE static void flush(Walker *walker) {
    make_manifolds(walker);
    for (uint32_t i = 0; i < walker->count; i++) {
        Candidate *candidate = &walker->queue[i];
        if (walker->jobs[i] == JOB_KEEP) {
            keep_contact(walker->narrow.step->world, candidate->old);
        } else if (walker->jobs[i] == JOB_BALLS) {
            if (!candidate_balls(&walker->narrow, candidate->pair, candidate->route, candidate->old))
                collide_late(&walker->narrow, candidate);
        } else if (candidate->manifold.count) {
            candidate_consider(&walker->narrow, candidate);
        }
    }
    walker->count = 0;
}

INLINE Candidate *enqueue(Walker *walker, Job job) {
    if (walker->count == QUEUE_LENGTH) flush(walker);
    walker->jobs[walker->count] = (uint8_t)job;
    return &walker->queue[walker->count++];
}

INLINE const Contact *find_old(Walker *walker, uint64_t parts) {
    while (walker->old != walker->old_end && walker->old->parts < parts) walker->old++;
    return walker->old != walker->old_end && walker->old->parts == parts ? walker->old : NULL;
}

// What all the candidates of one pair share.
typedef struct Pair {
    uint64_t key;
    Route route;
    const PlacedPart *bodies[2];
    Vec origins[2];
    Vec move; // of b against a in this step, as far as contacts are made ahead
    float tolerance, slack;
} Pair;

INLINE void pair_open(Pair *pair, const Narrow *narrow, uint64_t key, Route route) {
    const World *world = narrow->step->world;
    uint32_t a = key_high(key), b = key_low(key);
    const Motion *first = motion_of(world, a), *second = motion_of(world, b);
    uint32_t one = placed_find(&narrow->placed, narrow->step, a), other = placed_find(&narrow->placed, narrow->step, b);
    const PlacedPart *on_a = &narrow->placed.parts->items[one], *on_b = &narrow->placed.parts->items[other];
    bool from_a = pair_is_framed_by_first(world, a, b), ahead = route == ROUTE_SOLVER;
    Vec origin = from_a ? first->position : second->position;
    pair->key = key, pair->route = route;
    pair->bodies[0] = on_a, pair->bodies[1] = on_b;
    pair->origins[0] = first->position - origin, pair->origins[1] = second->position - origin;
    pair->tolerance = from_a ? pair_tolerance(second, first) : pair_tolerance(first, second);
    pair->move = (second->velocity - first->velocity) * (ahead ? narrow->step->seconds : 0);
    pair->slack = ahead ? on_a->swing + on_b->swing + most(on_a->jolt, on_b->jolt) : 0;
}

// All but its parts.
INLINE void describe(Candidate *candidate, const Pair *pair, uint64_t ids, const Contact *old, float scale) {
    candidate->pair = pair->key, candidate->ids = ids, candidate->old = old, candidate->route = pair->route;
    candidate->merged = false;
    for (int side = 0; side < 2; side++) candidate->centres[side] = pair->origins[side] + pair->bodies[side]->centre;
    candidate->scale = scale, candidate->tolerance = pair->tolerance, candidate->slack = pair->slack;
    candidate->near = CONTACT_MARGIN * scale + pair->tolerance;
    candidate->margin = candidate->near + pair->slack + length(pair->move);
}

INLINE void set_part(Candidate *candidate, const Pair *pair, int side, const Part *part) {
    wide_copy(&candidate->parts[side], part, sizeof *part);
    candidate->parts[side].pose.position += pair->origins[side];
}

// Two balls that turn out to need the general way.
STAGE static void collide_late(const Narrow *narrow, Candidate *candidate) {
    Pair pair;
    pair_open(&pair, narrow, candidate->pair, candidate->route);
    describe(candidate, &pair, 0, candidate->old, least(pair.bodies[0]->scale, pair.bodies[1]->scale));
    for (int side = 0; side < 2; side++) set_part(candidate, &pair, side, &pair.bodies[side]->part);
    if (placed_manifold(candidate->parts, candidate->margin, &candidate->manifold))
        candidate_consider(narrow, candidate);
}

static void queue_facets(Walker *walker, const Pair *pair, const PairSweep *sweep, float seconds, float margin) {
    BORROW(PartsManifolds, manifolds, walker->narrow.worker);
    facets_manifolds(sweep, seconds, margin, manifolds, walker->narrow.worker);
    int mover = !faceted_side(sweep);
    const Motion *motion = motion_of(sweep->world, sweep->sides[mover].body);
    ARRAY_EACH (made, *manifolds) {
        Candidate *candidate = enqueue(walker, JOB_PARTS);
        sweep_place(sweep, made->parts, 0, candidate->parts);
        describe(candidate, pair, made->parts, facets_old_contact(sweep, walker->old, walker->old_end, made),
                 part_scale(&candidate->parts[mover], motion));
        wide_copy(&candidate->manifold, &made->manifold, sizeof(Manifold));
        candidate->merged = true;
    }
}

// For a body of very many parts, and for lines, which may have a skin.
STAGE static void queue_by_sweep(Walker *walker, const Pair *pair) {
    const Step *step = walker->narrow.step;
    const Motion *a = motion_of(step->world, key_high(pair->key)), *b = motion_of(step->world, key_low(pair->key));
    BORROW(Keys, parts, walker->narrow.worker);
    PairSweep sweep;
    sweep_open(&sweep, step->world, key_high(pair->key), key_low(pair->key), 0);
    bool ahead = pair->route == ROUTE_SOLVER;
    float margin = CONTACT_MARGIN * least(pair->bodies[0]->reach, pair->bodies[1]->reach) + pair->tolerance;
    if (ahead) margin += most(pair->bodies[0]->jolt, pair->bodies[1]->jolt);
    if (pair_is_faceted(&sweep)) {
        queue_facets(walker, pair, &sweep, ahead ? step->seconds : 0, margin);
        return;
    }
    sweep_parts(&sweep, ahead ? step->seconds : 0, margin, parts, walker->narrow.worker);
    ARRAY_EACH (ids, *parts) {
        Candidate *candidate = enqueue(walker, JOB_PARTS);
        sweep_place(&sweep, *ids, 0, candidate->parts);
        float scale = least(part_scale(&candidate->parts[0], a), part_scale(&candidate->parts[1], b));
        describe(candidate, pair, *ids, find_old(walker, *ids), scale);
    }
}

STAGE static void queue_parts(Walker *walker, uint64_t key, Route route) {
    const World *world = walker->narrow.step->world;
    Pair pair;
    pair_open(&pair, &walker->narrow, key, route);
    const PlacedPart *a = pair.bodies[0], *b = pair.bodies[1];
    if (!a->count || !b->count || is_dynamic_line(world, key_high(key)) || is_dynamic_line(world, key_low(key))) {
        Pair copy = pair; // So that `pair` itself can stay in registers.
        queue_by_sweep(walker, &copy);
        return;
    }
    Vec offset = pair.origins[1] - pair.origins[0], apart = offset + b->centre - a->centre;
    float spare = pair.slack + pair.tolerance, reach = (a->reach + b->reach) * (1 + CONTACT_MARGIN) + spare;
    if (length_squared(apart) + 2 * least(dot(apart, pair.move), 0) > square(reach)) return;
    for (uint32_t i = 0; i < a->count; i++) {
        for (uint32_t j = 0; j < b->count; j++) {
            float scale = least(a[i].scale, b[j].scale);
            Box box = box_sweep((Box){b[j].box.low + offset, b[j].box.high + offset}, pair.move);
            if (!box_overlaps(a[i].box, box_grow(box, CONTACT_MARGIN * scale + spare))) continue;
            Candidate *candidate = enqueue(walker, JOB_PARTS);
            describe(candidate, &pair, key_of(i, j), find_old(walker, key_of(i, j)), scale);
            set_part(candidate, &pair, 0, &a[i].part);
            set_part(candidate, &pair, 1, &b[j].part);
        }
    }
}

// About the square of the speed at which a body's turning moves its farthest point. A ball's moves no contact.
INLINE float swing_squared(const Motion *motion) {
    return spin_dot(motion->spin, motion->spin) * length_squared(motion->half) * !(motion->flags & (BALL | STATIC));
}

// Whether a pair moves all but as one. Such pairs take turns at being looked at anew, the more often the more they
// move.
INLINE bool is_settled(const Step *step, uint32_t first, const Motion *a, const Motion *b) {
    if (!(a->flags & b->flags & SETTLED) || (a->flags | b->flags) & (MOVED | ALERT | CUSTOM_ACCELERATION)) return false;
    uint32_t period = 2u << __builtin_ctz((first / 16 + step->world->settings.steps) | SETTLED_STEPS);
    float squared = 2 * (length_squared(a->velocity - b->velocity) + swing_squared(a) + swing_squared(b));
    return period <= SETTLED_STEPS &&
           squared * square(step->seconds * (float)period) <= square(SETTLED_MOVE * pair_scale(a, b));
}

// Keeps what a settled pair had, contacts or none. False where an overlap is still being undone.
INLINE bool keep_settled(Walker *walker, const Contact *old, const Contact *end) {
    World *world = walker->narrow.step->world;
    if (walker->count >= 2 * LANES) flush(walker);
    if (!walker->count && end - old <= 1) { // Whether it had one cannot be predicted, so the copy is made either way.
        if ((old != end) & (old->forgiven > 0)) return false;
        keep_contact(world, old);
        world->lasting.contacts.count -= old == end;
        return true;
    }
    for (const Contact *each = old; each != end; each++) {
        if (each->forgiven > 0) return false;
    }
    for (; old != end; old++) {
        if (walker->count)
            enqueue(walker, JOB_KEEP)->old = old;
        else
            keep_contact(world, old);
    }
    return true;
}

INLINE void queue_balls(Walker *walker, uint64_t key, Route route) {
    const Contact *old = walker->old != walker->old_end ? walker->old : NULL;
    if (!walker->count && candidate_balls(&walker->narrow, key, route, old)) return;
    Candidate *candidate = enqueue(walker, JOB_BALLS);
    candidate->pair = key, candidate->route = route, candidate->old = old;
}

// A sleeper wakes when what it touched moves, whether or not they still touch.
INLINE void disturb(const Narrow *narrow, uint64_t key) {
    const World *world = narrow->step->world;
    uint32_t a = flags_of(world, key_high(key)), b = flags_of(world, key_low(key));
    if (is_asleep(a) && b & ACTIVE) ARRAY_PUSH(*narrow->disturbed) = key_high(key);
    if (is_asleep(b) && a & ACTIVE) ARRAY_PUSH(*narrow->disturbed) = key_low(key);
}

// Keeps the dormant ones among the old contacts from `old` that come before `key`, and returns the first that does not.
STAGE static const Contact *carry_dormant(Walker *walker, const Contact *old, const Contact *end, uint64_t key) {
    Step *step = walker->narrow.step;
    World *world = step->world;
    uint32_t first = NONE;
    for (; old != end && old->pair < key; old++) {
        if (!is_dormant(flags_of(world, key_high(old->pair)), flags_of(world, key_low(old->pair)))) {
            disturb(&walker->narrow, old->pair);
            continue;
        }
        if (walker->count) flush(walker);
        if (first == NONE) first = world->lasting.contacts.count;
        keep_contact(world, old);
    }
    if (first != NONE) ARRAY_PUSH(step->dormant_runs) = key_of(first, world->lasting.contacts.count);
    return old;
}

STAGE static void merge_with_old(Walker *walker) {
    Step *step = walker->narrow.step;
    World *world = step->world;
    ARRAY_RESERVE(step->old_contacts, 1);
    ARRAY_RESERVE(world->lasting.contacts, world->lasting.contacts.count + 1);
    ARRAY_SWAP(world->lasting.contacts, step->old_contacts);
    world->lasting.contacts.count = 0;
    const Contact *old = step->old_contacts.items, *end = old + step->old_contacts.count;
    step->old_contacts.items[step->old_contacts.count] = (Contact){.pair = UINT64_MAX}; // Ends every search.
    for (uint32_t i = 0; i < step->near.count; i++) {
        uint64_t key = step->near.items[i];
        uint32_t a = key_high(key), b = key_low(key), first = flags_of(world, a), second = flags_of(world, b);
        step->routes.items[i] = ROUTE_TIMELINE;
        if (unruled_relation(world, a, b) != RELATION_SOLID) continue;
        Route route = step->routes.items[i] = pair_route(step, a, b);
        if (old->pair < key) old = carry_dormant(walker, old, end, key);
        const Contact *own = old;
        for (old += old->pair == key; old->pair == key;) old++;
        if (is_settled(step, a, motion_of(world, a), motion_of(world, b)) && keep_settled(walker, own, old)) continue;
        walker->old = own, walker->old_end = old;
        if (!(first & second & AWAKE) && walker->old != old) disturb(&walker->narrow, key);
        if (first & second & BALL && !((first | second) & ONE_WAY))
            queue_balls(walker, key, route);
        else
            queue_parts(walker, key, route);
    }
    carry_dormant(walker, old, end, UINT64_MAX);
    flush(walker);
}

static void make_contacts(Step *step, Worker *worker, Indices *disturbed) {
    BORROW(PlacedParts, parts, worker);
    BORROW(Indices, firsts, worker);
    BORROW(Bytes, deep, worker);
    if (step->near.count) ARRAY_RESERVE(*firsts, slot_count(step->world));
    Walker walker;
    walker.narrow = (Narrow){step, worker, {parts, firsts->items}, disturbed, deep};
    walker.count = 0;
    merge_with_old(&walker);
}

void contacts_update(Step *step, Worker *worker) {
    World *world = step->world;
    step->dormant_runs.count = step->surfaces.count = 0;
    ARRAY_RESIZE(step->routes, step->near.count);
    if (!step->awake.count && !world->lasting.moved.count && !world->lasting.removed.count) {
        ARRAY_PUSH(step->dormant_runs) = key_of(0, world->lasting.contacts.count);
        return;
    }
    sort_keys(step->near.items, step->near.count, worker);
    BORROW(Indices, disturbed, worker);
    make_contacts(step, worker, disturbed);
    seams_mend_contacts(step, worker);
    ARRAY_EACH (body, *disturbed) sleep_wake_in_step(step, *body);
}

const Contact *contact_find(const World *world, uint64_t pair, uint64_t parts) {
    const Contact *contacts = world->lasting.contacts.items;
    uint32_t count = world->lasting.contacts.count;
    for (uint32_t i = search_keys(contacts, count, sizeof(Contact), pair); i < count && contacts[i].pair == pair; i++) {
        if (contacts[i].parts == parts) return &contacts[i];
    }
    return NULL;
}
