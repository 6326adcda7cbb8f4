// Merges three lists that are sorted by pair: the old touches, the contacts, and the records.
#include "step/touch_events.h"
#include "collision/contacts.h"
#include "collision/touches.h"
#include "model/filter.h"
#include "model/publish.h"
#include "shapes/placed_shape.h"

// By pair, and then by time.
static void sort_records(const Step *step, Worker *worker, Keys *order) {
    const TouchRecord *records = step->records.items;
    ARRAY_RESIZE(*order, step->records.count);
    for (uint32_t i = 0; i < order->count; i++) order->items[i] = key_of(key_low(records[i].pair), i);
    sort_keys_by_high(order->items, order->count, worker);
    ARRAY_EACH (key, *order) *key = key_of(key_high(records[key_low(*key)].pair), key_low(*key));
    sort_keys_by_high(order->items, order->count, worker);
}

static void end(Step *step, uint64_t pair, float time) {
    publish_event(step, CAROM_EVENT_END, key_high(pair), key_low(pair), time);
}

TouchRecord record_of_contact(const Step *step, const Contact *contact) {
    float gap = contact_gap(contact), seconds = step->seconds, count = 0;
    float time = contact->gap > 0 && contact->speed > 0 ? least(contact->gap / contact->speed, seconds) : 0;
    Vec arm = ZERO_VEC;
    for (uint32_t i = 0; i < contact->count; i++) {
        const ContactPoint *point = &contact->points[i];
        if (point->gap > most(gap, 0) + TOUCH_GAP * motion_of(step->world, key_low(contact->pair))->scale) continue;
        arm += point->arm + contact->normal * (most(contact->gap, 0) / 2);
        count++;
    }
    Vec point = body_centre(step->world, key_low(contact->pair)) + arm / most(count, 1);
    return (TouchRecord){contact->pair,           contact->parts,   point,     contact->normal, time,
                         most(contact->speed, 0), contact->impulse, TOUCH_STAY};
}

// What is known of one pair.
typedef struct History {
    uint64_t pair;
    bool was;               // touching at the end of the last step
    const Contact *contact; // the one that it touches by, if any
    const Keys *order;
    uint32_t first, after; // its records, as places in `order`
} History;

static const TouchRecord *record_at(const Step *step, const Keys *order, uint32_t place) {
    return &step->records.items[key_low(order->items[place])];
}

static bool touches_now(const Step *step, const History *history) {
    const World *world = step->world;
    uint32_t a = key_high(history->pair), b = key_low(history->pair);
    bool sensed = false;
    if (history->contact) return true;
    for (uint32_t i = history->first; i < history->after; i++) {
        if (record_at(step, history->order, i)->kind == TOUCH_STAY) return true;
        sensed |= record_at(step, history->order, i)->kind == TOUCH_SENSE;
    }
    if (!sensed && (!history->was || !(flags_of(world, a) & LIVE) || !(flags_of(world, b) & LIVE))) return false;
    if (is_dormant(flags_of(world, a), flags_of(world, b)) && !sensed) return true;
    if (relation_of(world, a, b) != RELATION_SENSE || flags_of(world, a) & flags_of(world, b) & STATIC) return false;
    PlacedShape first = body_shape(world, a), second = body_shape(world, b);
    second.pose.position -= first.pose.position;
    first.pose.position = ZERO_VEC;
    return shape_overlaps(&first, &second);
}

// Every bounce is a 'begin' of its own, even of a pair that was touching somewhere else.
static void announce(Step *step, const History *history, bool now) {
    bool open = history->was, bounced = false;
    float last = 0;
    if (!open && history->first == history->after && now) {
        TouchRecord record = record_of_contact(step, history->contact);
        publish_touch(step, CAROM_EVENT_BEGIN, &record);
        return;
    }
    for (uint32_t i = history->first; i < history->after; i++) {
        // A character's own move is reported apart from the timeline, but a pair's events must keep their order.
        TouchRecord *record = (TouchRecord *)record_at(step, history->order, i);
        record->time = clamp(record->time, last, step->seconds);
        bool anew = bounced || record->kind == TOUCH_BOUNCE;
        if (open && anew) end(step, history->pair, bounced ? last : record->time);
        if (!open || anew) publish_touch(step, CAROM_EVENT_BEGIN, record);
        open = true, bounced = record->kind == TOUCH_BOUNCE, last = record->time;
    }
    if (open && !now) end(step, history->pair, bounced || history->first == history->after ? last : step->seconds);
}

// Keeps the old touches from this place on, while they are dormant and come before `until`. Returns the next place.
STAGE static uint32_t keep_dormant(const World *world, uint32_t place, uint64_t until, Keys *fresh) {
    const uint64_t *old = world->lasting.touches.items;
    const Motion *motions = world->lasting.motions.items;
    uint64_t *out = fresh->items + fresh->count;
    for (uint32_t count = world->lasting.touches.count; place < count && old[place] < until; place++) {
        if (!is_dormant(motions[key_high(old[place])].flags, motions[key_low(old[place])].flags)) break;
        *out++ = old[place];
    }
    fresh->count = (uint32_t)(out - fresh->items);
    return place;
}

STAGE void touches_update(Step *step, Worker *worker) {
    World *world = step->world;
    BORROW(Keys, order, worker);
    sort_records(step, worker, order);
    Keys *fresh = &step->old_touches;
    const Contact *contacts = world->lasting.contacts.items;
    const uint64_t *old = world->lasting.touches.items;
    uint32_t old_count = world->lasting.touches.count, contact_count = world->lasting.contacts.count;
    fresh->count = world->touches_by_b.count = 0;
    ARRAY_RESERVE(*fresh, old_count + contact_count + order->count);
    for (uint32_t o = 0, c = 0, m = 0, run = 0;;) {
        c = contacts_skip_dormant(step, c, &run);
        uint64_t news = c < contact_count ? contacts[c].pair : UINT64_MAX;
        if (m < order->count && record_at(step, order, m)->pair < news) news = record_at(step, order, m)->pair;
        if (o < old_count && old[o] < news) o = keep_dormant(world, o, news, fresh);
        History history = {.pair = o < old_count && old[o] < news ? old[o] : news, .order = order, .first = m};
        if (history.pair == UINT64_MAX) break;
        o += history.was = o < old_count && old[o] == history.pair;
        for (; c < contact_count && contacts[c].pair == history.pair; c++) {
            if (contacts[c].touching && (!history.contact || contacts[c].impulse > history.contact->impulse))
                history.contact = &contacts[c];
        }
        while (m < order->count && record_at(step, order, m)->pair == history.pair) m++;
        history.after = m;
        History copy = history; // So that `history` itself can stay in registers.
        bool now = history.contact || touches_now(step, &copy);
        if (now) fresh->items[fresh->count++] = history.pair;
        if (step->listening && (now != history.was || m > history.first)) announce(step, &copy, now);
    }
    ARRAY_SWAP(world->lasting.touches, *fresh);
}
