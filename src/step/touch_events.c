// A touch that a contact keeps up costs nothing until that contact changes. Only the pairs that have records, or whose
// contacts began or ceased to touch, and the touches that have no contact, are looked at.
#include "step/touch_events.h"
#include "collision/touches.h"
#include "model/filter.h"
#include "model/publish.h"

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
        TouchKind kind = record_at(step, history->order, i)->kind;
        if (kind == TOUCH_STAY || kind == TOUCH_BREAK) return true;
        sensed |= kind == TOUCH_SENSE;
    }
    if (!sensed && (!history->was || !(flags_of(world, a) & LIVE) || !(flags_of(world, b) & LIVE))) return false;
    if (is_dormant(flags_of(world, a), flags_of(world, b)) && !sensed) return true;
    if (relation_of(world, a, b) != RELATION_SENSE || flags_of(world, a) & flags_of(world, b) & STATIC) return false;
    return bodies_overlap(world, a, b);
}

// Every bounce or break is a 'begin' of its own, even of a pair that was touching somewhere else.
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
        bool anew = bounced || record->kind == TOUCH_BOUNCE || record->kind == TOUCH_BREAK;
        if (open && anew) end(step, history->pair, bounced ? last : record->time);
        if (!open || anew) publish_touch(step, CAROM_EVENT_BEGIN, record);
        open = true, bounced = record->kind == TOUCH_BOUNCE, last = record->time;
    }
    if (open && !now) end(step, history->pair, bounced || history->first == history->after ? last : step->seconds);
}

// Sets the step's `retouched` to all the pairs to look at but those that have records alone, sorted.
static void list_doubts(Step *step, Worker *worker) {
    World *world = step->world;
    const Keys *loose = world->retouch ? &world->lasting.touches : &step->loose_touches;
    ARRAY_EACH (pair, *loose) ARRAY_PUSH(step->retouched) = *pair;
    for (uint32_t i = 0; world->retouch && i < world->lasting.contacts.count; i++)
        ARRAY_PUSH(step->retouched) = world->lasting.contacts.items[i].pair;
    world->retouch = true; // Until the new touches are whole.
    sort_keys(step->retouched.items, step->retouched.count, worker);
}

// The touching contact of a pair that took most, or NULL. The search starts at `place`, and moves it on.
static const Contact *touching_contact(const Contacts *contacts, uint32_t *place, uint64_t pair) {
    const Contact *best = NULL;
    *place = contacts_seek(contacts, *place, pair);
    for (uint32_t end = contacts_end(contacts, *place, pair); *place < end; ++*place) {
        const Contact *contact = &contacts->items[*place];
        if (contact->touching && (!best || contact->impulse > best->impulse)) best = contact;
    }
    return best;
}

// Takes each of these sorted pairs out of the touches if it is there, and else puts it in.
static void toggle(Step *step, const Keys *changed) {
    Keys *old = &step->world->lasting.touches, *fresh = &step->spare_touches;
    ARRAY_RESERVE(*fresh, old->count + changed->count);
    uint64_t *out = fresh->items;
    uint32_t place = 0;
    ARRAY_EACH (pair, *changed) {
        while (place < old->count && old->items[place] < *pair) *out++ = old->items[place++];
        if (place < old->count && old->items[place] == *pair)
            place++;
        else
            *out++ = *pair;
    }
    while (place < old->count) *out++ = old->items[place++];
    fresh->count = (uint32_t)(out - fresh->items);
    step->world->touches_by_b.count = 0;
    ARRAY_SWAP(*old, *fresh);
}

STAGE void touches_update(Step *step, Worker *worker) {
    World *world = step->world;
    BORROW(Keys, order, worker);
    BORROW(Keys, changed, worker);
    sort_places(step->records.items, step->records.count, sizeof(TouchRecord), order, worker);
    list_doubts(step, worker);
    const Keys *doubts = &step->retouched, *old = &world->lasting.touches;
    step->loose_touches.count = step->begun.count = 0;
    for (uint32_t d = 0, m = 0, c = 0, o = 0;;) {
        History history = {.pair = d < doubts->count ? doubts->items[d] : UINT64_MAX, .order = order, .first = m};
        if (m < order->count && record_at(step, order, m)->pair < history.pair)
            history.pair = record_at(step, order, m)->pair;
        if (history.pair == UINT64_MAX) break;
        while (d < doubts->count && doubts->items[d] == history.pair) d++;
        while (m < order->count && record_at(step, order, m)->pair == history.pair) m++;
        while (o < old->count && old->items[o] < history.pair) o++;
        history.after = m;
        history.was = o < old->count && old->items[o] == history.pair;
        history.contact = touching_contact(&world->lasting.contacts, &c, history.pair);
        bool now = touches_now(step, &history);
        if (now && !history.contact) ARRAY_PUSH(step->loose_touches) = history.pair;
        if (now != history.was) ARRAY_PUSH(*changed) = history.pair;
        if (!history.was && publish_hears(world, CAROM_EVENT_HIT)) ARRAY_PUSH(step->begun) = history.pair;
        if (step->listening && (now != history.was || m > history.first)) announce(step, &history, now);
    }
    if (changed->count) toggle(step, changed);
    world->retouch = false;
}
