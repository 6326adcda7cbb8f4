// Queues the parts of the pairs that are due, and that their boxes do not show to be apart.
#include "collision/contacts.h"
#include "collision/contact_merge.h"
#include "collision/pairs.h"
#include "collision/queue.h"
#include "collision/seams.h"
#include "collision/wake.h"
#include "model/terms.h"
#include "model/wrap.h"
#include "wide_manifold.h"

// Sets the facts of a pair. Returns whether it is solid.
INLINE bool classify(const Narrow *narrow, Pair *pair) {
    Step *step = narrow->step;
    const World *world = step->world;
    uint32_t a = key_high(pair->key), b = key_low(pair->key), first = flags_of(world, a), second = flags_of(world, b);
    // A sleeper wakes when what it touched moves, whether or not they still touch.
    if (pair_contacts(pair) && is_asleep(first) && second & ACTIVE) ARRAY_PUSH(*narrow->disturbed) = a;
    if (pair_contacts(pair) && is_asleep(second) && first & ACTIVE) ARRAY_PUSH(*narrow->disturbed) = b;
    Relation relation = pair->facts & PAIR_OVER                 ? RELATION_NONE
                        : terms_may_apply(world, first, second) ? filter_relation(world, a, b)
                                                                : unruled_relation(world, a, b);
    if (relation == RELATION_SENSE || (relation == RELATION_SOLID && route_of(step, a, b) == ROUTE_TIMELINE)) {
        pair->facts |= PAIR_TIMELINE;
        ARRAY_PUSH(step->watched) = (uint32_t)(pair - world->lasting.pairs.items);
    }
    if (relation == RELATION_SOLID && seam_side(world, a, b) >= 0) {
        pair->facts |= PAIR_FLOORED;
        ARRAY_PUSH(step->floored) = pair->key;
    }
    return relation == RELATION_SOLID;
}

INLINE Queued *enqueue(Queue *queue, uint32_t way) {
    if (queue->count == QUEUE_LENGTH) queue_flush(queue);
    queue->ways[queue->count] = (uint8_t)way;
    return &queue->items[queue->count++];
}

static void queue_ends(Queue *queue, Pair *pair, Contact *old, const Contact *end) {
    for (; old != end; old++) {
        Queued *queued = enqueue(queue, WAY_END);
        queued->pair = pair, queued->old = old;
    }
}

INLINE void open_pair(const World *world, Pair *pair, const PlacedPart *a, const PlacedPart *b) {
    pair->offset = b->middle - a->middle;
    pair->turned = a->turned + b->turned;
    pair->step = world->settings.steps;
}

// How far two parts may drift before they could need a contact. It is FAR for those that must be looked at now.
INLINE float room_between(const PlacedPart *a, const PlacedPart *b, bool had, bool *wanted) {
    float clear = vec_largest(vec_most(a->box.low - b->box.high, b->box.low - a->box.high));
    *wanted = had | !(clear > 0);
    return float_from_bits(*wanted ? float_bits(FAR) : float_bits(clear));
}

// Any pair, whatever its bodies are like.
STAGE static void queue_pair(Queue *queue, Pair *pair, Contact *old) {
    const Step *step = queue->narrow.step;
    const Contact *end = old + pair_contacts(pair);
    bool solid = classify(&queue->narrow, pair);
    pair->room = solid ? FAR : -1;
    if (!solid) {
        queue_ends(queue, pair, old, end);
        return;
    }
    uint32_t one = placed_find(&queue->narrow.placed, step, key_high(pair->key));
    uint32_t other = placed_find(&queue->narrow.placed, step, key_low(pair->key));
    const PlacedPart *a = &queue->narrow.placed.parts->items[one], *b = &queue->narrow.placed.parts->items[other];
    open_pair(step->world, pair, a, b);
    if (way_between(a, b) == WAY_SWEEP || !wrap_is_direct(step->world, a->body, b->body, step->seconds)) {
        *enqueue(queue, WAY_SWEEP) = (Queued){pair, old, {one, other}};
        return;
    }
    for (uint32_t i = 0; i < a->count; i++) {
        for (uint32_t j = 0; j < b->count; j++) {
            // These are of parts that the bodies no longer have.
            for (; old != end && old->parts < key_of(i, j); old++) queue_ends(queue, pair, old, old + 1);
            bool had = (old != end) & (old->parts == key_of(i, j)), wanted;
            *enqueue(queue, way_between(&a[i], &b[j])) = (Queued){pair, had ? old : NULL, {one + i, other + j}};
            pair_allow(pair, room_between(&a[i], &b[j], had, &wanted));
            queue->count -= !wanted;
            old += had;
        }
    }
    if (old != end) queue_ends(queue, pair, old, end);
}

INLINE void reset_facts(Pair *pair) {
    pair->facts = (pair->facts & (PAIR_OVER | -PAIR_CONTACT)) | (pair_contacts(pair) ? PAIR_WEARS : 0);
}

// The same for the most common pairs, until one is not so or the queue is full: two convex bodies in a heap, which
// have been placed. It calls nothing, and so keeps its registers.
STAGE static const Due *queue_heaped(Queue *queue, const Due *due, const Due *end) {
    const World *world = queue->narrow.step->world;
    Pair *pairs = world->lasting.pairs.items;
    Contact *contacts = world->lasting.contacts.items;
    const PlacedPart *parts = queue->narrow.placed.parts->items;
    const uint32_t *firsts = queue->narrow.placed.first;
    uint32_t count = queue->count, last = queue->narrow.placed.parts->count - 1;
    for (; due != end && count < QUEUE_LENGTH; due++) {
        Pair *pair = &pairs[due->pair];
        uint32_t first = key_high(pair->key), second = key_low(pair->key);
        uint32_t one = least_count(firsts[first], last), other = least_count(firsts[second], last);
        const PlacedPart *a = &parts[one], *b = &parts[other];
        uint32_t unusual = (pair->facts & PAIR_OVER) | pair_contacts(pair) / 2 | a->odd | b->odd;
        if ((a->body ^ first) | (b->body ^ second) | unusual) break;
        bool had = pair_contacts(pair), wanted;
        ASSERT(route_of(queue->narrow.step, first, second) == ROUTE_SOLVER);
        reset_facts(pair);
        open_pair(world, pair, a, b);
        pair->room = room_between(a, b, had, &wanted);
        queue->ways[count] = (uint8_t)way_between(a, b);
        queue->items[count] = (Queued){pair, had ? &contacts[due->contact] : NULL, {one, other}};
        count += wanted;
    }
    queue->count = count;
    return due;
}

STAGE static void queue_due(Queue *queue) {
    const Step *step = queue->narrow.step;
    const Lasting *lasting = &step->world->lasting;
    if (step->due.count > step->lodgers.count) placed_add_lodgers(&queue->narrow.placed, step);
    for (const Due *due = step->due.items, *end = due + step->due.count; due != end;) {
        if (queue->narrow.placed.parts->count) due = queue_heaped(queue, due, end);
        if (queue->count == QUEUE_LENGTH) {
            queue_flush(queue);
        } else if (due != end) {
            reset_facts(&lasting->pairs.items[due->pair]);
            queue_pair(queue, &lasting->pairs.items[due->pair], &lasting->contacts.items[due->contact]);
            due++;
        }
    }
    queue_flush(queue);
}

// A pair that was met just as it lies must be due before another image could matter. The sweep has seen to the rest.
STAGE static void allow_for_images(Step *step) {
    ARRAY_EACH (due, step->due) {
        Pair *pair = &step->world->lasting.pairs.items[due->pair];
        if (pair->room < 0) continue;
        float clearance = wrap_clearance(step->world, key_high(pair->key), key_low(pair->key), step->seconds);
        if (clearance > 0) pair_allow(pair, clearance);
    }
}

static void make_contacts(Step *step, Worker *worker, Indices *disturbed) {
    BORROW(PlacedParts, parts, worker);
    BORROW(Indices, firsts, worker);
    BORROW(Bytes, deep, worker);
    BORROW(Indices, ended, worker);
    uint32_t floored = step->floored.count;
    ARRAY_RESERVE(*firsts, slot_count(step->world));
    contacts_clear_spare(step->world);
    Queue queue;
    queue.narrow = (Narrow){step, worker, {parts, firsts->items}, ended, disturbed, deep};
    queue.count = step->made.count = 0;
    memset(queue.ways, 0, sizeof queue.ways);
    queue_due(&queue);
    if (step->world->settings.wraps) allow_for_images(step);
    contacts_merge(step, ended);
    if (step->floored.count > floored) sort_keys(step->floored.items, step->floored.count, worker);
}

void contacts_update(Step *step, Worker *worker) {
    BORROW(Indices, disturbed, worker);
    step->misplaced = false;
    if (step->due.count) make_contacts(step, worker, disturbed);
    step->world->settings.refilter = false;
    seams_mend_contacts(step, worker);
    ARRAY_EACH (body, *disturbed) sleep_wake_in_step(step, *body);
}
