// Merges three lists that are sorted by pair: the old touches, the contacts, and the records.
#include "base/fault.h"
#include "collision/contacts.h"
#include "collision/touches.h"
#include "model/filter.h"
#include "model/publish.h"
#include "shapes/placed_shape.h"

static Keys order; // of the records: by pair, and then by time

void touches_report(World *world, const TouchRecord *record) {
    if (record->kind == TOUCH_BOUNCE && !world->step.listening) return;
    if (world->scratch.records.count >= CAROM_MAX_EVENTS) fault(CAROM_FAULT_EVENTS);
    wide_copy(ARRAY_EXTEND(world->scratch.records, 1), record, sizeof *record);
}

static uint32_t place_of(const Keys *keys, uint64_t key) {
    return search_keys(keys->items, keys->count, sizeof key, key);
}

bool touches_has(const World *world, uint64_t pair) {
    uint32_t place = place_of(&world->lasting.touches, pair);
    return place < world->lasting.touches.count && world->lasting.touches.items[place] == pair;
}

static void sort_meetings(const World *world) {
    const TouchRecord *records = world->scratch.records.items;
    ARRAY_RESIZE(order, world->scratch.records.count);
    for (uint32_t i = 0; i < order.count; i++) order.items[i] = key_of(key_low(records[i].pair), i);
    sort_keys_by_high(order.items, order.count);
    ARRAY_EACH (key, order) *key = key_of(key_high(records[key_low(*key)].pair), key_low(*key));
    sort_keys_by_high(order.items, order.count);
}

static void begin(World *world, const TouchRecord *record) {
    uint32_t a = key_high(record->pair), b = key_low(record->pair);
    CaromEvent *event = publish_event(world, CAROM_EVENT_BEGIN, a, b, record->time);
    event->speed = record->speed;
    event->impulse = record->impulse;
    vec_store(event->point, record->point);
    vec_store(event->normal, record->normal);
    // Masses and speeds near their limits can overflow together.
    for (float *number = &event->speed; number < (float *)(event + 1); number++) {
        if (!(absolute(*number) < FAR)) *number = 0;
    }
    publish_tile(world, a, key_high(record->parts), &event->column, &event->row);
    publish_tile(world, b, key_low(record->parts), &event->column, &event->row);
}

static void end(World *world, uint64_t pair, float time) {
    publish_event(world, CAROM_EVENT_END, key_high(pair), key_low(pair), time);
}

static TouchRecord meeting_of_contact(const World *world, const Contact *contact) {
    float gap = contact_gap(contact), seconds = world->step.seconds, count = 0;
    float time = contact->gap > 0 && contact->speed > 0 ? least(contact->gap / contact->speed, seconds) : 0;
    Vec arm = ZERO_VEC;
    for (uint32_t i = 0; i < contact->count; i++) {
        const ContactPoint *point = &contact->points[i];
        if (point->gap > most(gap, 0) + TOUCH_GAP * motion_of(world, key_low(contact->pair))->scale) continue;
        arm += point->arm + contact->normal * (most(contact->gap, 0) / 2);
        count++;
    }
    Vec point = body_centre(world, key_low(contact->pair)) + arm / most(count, 1);
    return (TouchRecord){contact->pair,           contact->parts,   point,     contact->normal, time,
                         most(contact->speed, 0), contact->impulse, TOUCH_STAY};
}

// What is known of one pair.
typedef struct History {
    uint64_t pair;
    bool was;               // touching at the end of the last step
    const Contact *contact; // the one that it touches by, if any
    uint32_t first, after;  // its records, as places in `order`
} History;

static const TouchRecord *meeting_at(const World *world, uint32_t place) {
    return &world->scratch.records.items[key_low(order.items[place])];
}

static bool touches_now(const World *world, const History *history) {
    uint32_t a = key_high(history->pair), b = key_low(history->pair);
    bool sensed = false;
    if (history->contact) return true;
    for (uint32_t i = history->first; i < history->after; i++) {
        if (meeting_at(world, i)->kind == TOUCH_STAY) return true;
        sensed |= meeting_at(world, i)->kind == TOUCH_SENSE;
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
static void announce(World *world, const History *history, bool now) {
    bool open = history->was, bounced = false;
    float last = 0;
    if (!open && history->first == history->after && now) {
        TouchRecord record = meeting_of_contact(world, history->contact);
        begin(world, &record);
        return;
    }
    for (uint32_t i = history->first; i < history->after; i++) {
        // A character's own move is reported apart from the timeline, but a pair's events must keep their order.
        TouchRecord *record = (TouchRecord *)meeting_at(world, i);
        record->time = clamp(record->time, last, world->step.seconds);
        bool anew = bounced || record->kind == TOUCH_BOUNCE;
        if (open && anew) end(world, history->pair, bounced ? last : record->time);
        if (!open || anew) begin(world, record);
        open = true, bounced = record->kind == TOUCH_BOUNCE, last = record->time;
    }
    if (open && !now)
        end(world, history->pair, bounced || history->first == history->after ? last : world->step.seconds);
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

STAGE void touches_update(World *world) {
    sort_meetings(world);
    Keys *fresh = &world->scratch.old_touches;
    const Contact *contacts = world->lasting.contacts.items;
    const uint64_t *old = world->lasting.touches.items;
    uint32_t old_count = world->lasting.touches.count, contact_count = world->lasting.contacts.count;
    fresh->count = world->scratch.touches_by_b.count = 0;
    ARRAY_RESERVE(*fresh, old_count + contact_count + order.count);
    for (uint32_t o = 0, c = 0, m = 0, run = 0;;) {
        c = contacts_skip_dormant(world, c, &run);
        uint64_t news = c < contact_count ? contacts[c].pair : UINT64_MAX;
        if (m < order.count && meeting_at(world, m)->pair < news) news = meeting_at(world, m)->pair;
        if (o < old_count && old[o] < news) o = keep_dormant(world, o, news, fresh);
        History history = {.pair = o < old_count && old[o] < news ? old[o] : news, .first = m};
        if (history.pair == UINT64_MAX) break;
        o += history.was = o < old_count && old[o] == history.pair;
        for (; c < contact_count && contacts[c].pair == history.pair; c++) {
            if (contacts[c].touching && (!history.contact || contacts[c].impulse > history.contact->impulse))
                history.contact = &contacts[c];
        }
        while (m < order.count && meeting_at(world, m)->pair == history.pair) m++;
        history.after = m;
        History copy = history; // So that `history` itself can stay in registers.
        bool now = history.contact || touches_now(world, &copy);
        if (now) fresh->items[fresh->count++] = history.pair;
        if (world->step.listening && (now != history.was || m > history.first)) announce(world, &copy, now);
    }
    ARRAY_SWAP(world->lasting.touches, *fresh);
}

void touches_of(World *world, uint32_t body, Indices *others) {
    const Keys *touches = &world->lasting.touches;
    Keys *swapped = &world->scratch.touches_by_b;
    if (swapped->count != touches->count) {
        ARRAY_RESERVE(*swapped, touches->count);
        for (uint32_t i = 0; i < touches->count; i++)
            swapped->items[i] = key_of(key_low(touches->items[i]), key_high(touches->items[i]));
        sort_keys_by_high(swapped->items, touches->count);
        swapped->count = touches->count;
    }
    others->count = 0;
    for (int side = 0; side < 2; side++) {
        const Keys *keys = side ? touches : swapped;
        for (uint32_t i = place_of(keys, key_of(body, 0)); i < keys->count && key_high(keys->items[i]) == body; i++) {
            if (flags_of(world, key_low(keys->items[i])) & LIVE) ARRAY_PUSH(*others) = key_low(keys->items[i]);
        }
    }
}
