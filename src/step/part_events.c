// For each pair with such parts, gathers how they met in this step, and compares that with how they touched before.
#include "step/part_events.h"
#include "collision/pair_sweep.h"
#include "collision/touches.h"
#include "geometry/part_cast.h"
#include "model/material.h"
#include "model/publish.h"
#include "step/touch_events.h"

typedef ARRAY(TouchRecord) Records;
typedef ARRAY(PartTouch) PartTouches;

static bool has_parts(const World *world, uint32_t body) {
    const Shape *shape = flags_of(world, body) & RARE ? body_shape(world, body).shape : NULL;
    return shape && shape->own & (OWN_TAG | OWN_SENSOR);
}

static bool either_has_parts(const World *world, uint64_t pair) {
    return has_parts(world, key_high(pair)) || has_parts(world, key_low(pair));
}

static Vec offset_of(const World *world, uint64_t pair) {
    return motion_of(world, key_high(pair))->position - motion_of(world, key_low(pair))->position;
}

void parts_note_pairs(Step *step) {
    step->parted.count = 0;
    if (!(step->world->settings.types & RARE)) return;
    ARRAY_EACH (pair, step->pairs) {
        if (either_has_parts(step->world, *pair))
            ARRAY_PUSH(step->parted) = (PartedPair){*pair, offset_of(step->world, *pair)};
    }
    ARRAY_EACH (pair, step->world->lasting.pairs) {
        uint32_t a = flags_of(step->world, key_high(pair->key)), b = flags_of(step->world, key_low(pair->key));
        if ((a | b) & RARE && a & LIVE && b & LIVE && (a | b) & AWAKE && either_has_parts(step->world, pair->key))
            ARRAY_PUSH(step->parted) = (PartedPair){pair->key, offset_of(step->world, pair->key)};
    }
}

// Adds the sensor parts that overlap as the step ends, and those that crossed on a straight way there.
static void sense(const Step *step, Worker *worker, uint64_t pair, Vec move, Records *records) {
    const World *world = step->world;
    uint32_t a = key_high(pair), b = key_low(pair), first = flags_of(world, a), second = flags_of(world, b);
    if (first & WALL || first & second & STATIC) return;
    bool whole = relation_of(world, a, b) == RELATION_SENSE;
    BORROW(Keys, parts, worker);
    PairSweep sweep;
    sweep_open(&sweep, world, a, b, 0);
    EACH_IMAGE (&sweep, 0, length(move)) {
        sweep_parts(&sweep, 0, length(move), parts, worker);
        ARRAY_EACH (key, *parts) {
            Relation relation = pair_material(world, a, b, *key).relation;
            if (relation == RELATION_NONE || (relation == RELATION_SOLID && !whole)) continue;
            Part placed[2];
            sweep_place(&sweep, *key, 0, placed);
            Separation apart = placed_separation(placed);
            TouchRecord record = {.pair = pair,
                                  .parts = *key,
                                  .point = (apart.on_a + apart.on_b) / 2,
                                  .normal = apart.normal,
                                  .kind = apart.gap < 0 ? TOUCH_STAY : TOUCH_SENSE};
            Hit hit;
            placed[0].pose.position -= move;
            // A part that was already inside is leaving, or is turning away.
            if (placed_separation(placed).gap > sweep.tolerance && part_sweep(&placed[0], move, &placed[1], 1, &hit))
                record.point = hit.point, record.normal = -hit.normal, record.time = hit.fraction * step->seconds;
            else if (apart.gap >= 0)
                continue;
            if (apart.gap >= 0 && apart.gap <= sweep.tolerance) continue; // It only arrives, and is the next step's.
            record.point += sweep.origin;
            record.speed = most(dot(move, record.normal) / step->seconds, 0);
            ARRAY_PUSH(*records) = record;
        }
    }
}

static void add_contacts(const Step *step, uint64_t pair, Records *records) {
    const Contact *contacts = step->world->lasting.contacts.items;
    uint32_t count = step->world->lasting.contacts.count;
    for (uint32_t i = search_keys(contacts, count, sizeof *contacts, pair); i < count && contacts[i].pair == pair;
         i++) {
        if (contacts[i].touching) ARRAY_PUSH(*records) = record_of_contact(step, &contacts[i]);
    }
}

// Parts with no tag are all alike.
static bool is_same(const PartTouch *a, const PartTouch *b) {
    for (int side = 0; side < 2; side++) {
        if (a->tags[side] != b->tags[side] || (a->tags[side] && a->places[side] != b->places[side])) return false;
    }
    return true;
}

static void publish(Step *step, CaromEventKind kind, const PartTouch *touch, const TouchRecord *record) {
    if (touch->tags[0] | touch->tags[1]) publish_parts(step, kind, record, touch);
}

// `open` holds the pair's touches from before the step, and is left with those after it.
static void announce(Step *step, uint64_t pair, const Records *records, PartTouches *open) {
    float last = 0;
    ARRAY_EACH (touch, *open) touch->stays = false;
    ARRAY_EACH (record, *records) {
        PartTouch met = part_touch_of(step->world, pair, record->parts);
        last = record->time = clamp(record->time, last, step->seconds);
        uint32_t place = 0;
        while (place < open->count && !is_same(&open->items[place], &met)) place++;
        bool bounce = record->kind == TOUCH_BOUNCE, fresh = place == open->count;
        if (fresh) ARRAY_PUSH(*open) = met;
        PartTouch *touch = &open->items[place];
        bool anew = bounce || touch->bounced || record->kind == TOUCH_BREAK;
        if (!fresh && anew) publish(step, CAROM_EVENT_PART_END, touch, record);
        if (fresh || anew) *touch = met, publish(step, CAROM_EVENT_PART_BEGIN, touch, record);
        touch->bounced = bounce;
        touch->stays |= record->kind == TOUCH_STAY || record->kind == TOUCH_BREAK;
    }
    uint32_t kept = 0;
    ARRAY_EACH (touch, *open) {
        if (touch->stays)
            open->items[kept++] = *touch;
        else
            publish(step, CAROM_EVENT_PART_END, touch, &(TouchRecord){.pair = pair, .time = last});
    }
    open->count = kept;
}

// The pairs to look at, sorted, each with its place among the noted pairs or the records, or NONE.
typedef struct Clue {
    uint64_t pair;
    uint32_t noted, record;
} Clue;
typedef ARRAY(Clue) Clues;

static void gather(const Step *step, Worker *worker, Clues *sorted) {
    const World *world = step->world;
    BORROW(Clues, clues, worker);
    BORROW(Keys, order, worker);
    for (uint32_t i = 0; i < step->parted.count; i++) ARRAY_PUSH(*clues) = (Clue){step->parted.items[i].pair, i, NONE};
    for (uint32_t i = 0; i < step->records.count; i++) {
        const TouchRecord *record = &step->records.items[i];
        if (record->kind != TOUCH_SENSE && either_has_parts(world, record->pair))
            ARRAY_PUSH(*clues) = (Clue){record->pair, NONE, i};
    }
    ARRAY_EACH (touch, world->lasting.part_touches) ARRAY_PUSH(*clues) = (Clue){touch->pair, NONE, NONE};
    sort_places(clues->items, clues->count, sizeof(Clue), order, worker);
    ARRAY_EACH (key, *order) ARRAY_PUSH(*sorted) = clues->items[key_low(*key)];
}

// Sets `records` to all that is known of one pair. Sensor parts are reported as a touch of their bodies too.
static void find_records(Step *step, Worker *worker, const Clue *first, const Clue *end, Records *records) {
    const World *world = step->world;
    uint32_t a = key_high(first->pair), b = key_low(first->pair);
    if (!(flags_of(world, a) & LIVE) || !(flags_of(world, b) & LIVE) || filter_ignores(world, a, b)) return;
    Vec move = ZERO_VEC;
    for (const Clue *clue = first; clue < end; clue++) {
        if (clue->noted != NONE) move = offset_of(world, clue->pair) - step->parted.items[clue->noted].offset;
        if (clue->record != NONE) ARRAY_PUSH(*records) = step->records.items[clue->record];
    }
    add_contacts(step, first->pair, records);
    uint32_t solid = records->count;
    sense(step, worker, first->pair, move, records);
    for (uint32_t i = solid; i < records->count && relation_of(world, a, b) != RELATION_SENSE; i++)
        touches_report(step, &records->items[i]);
}

STAGE void parts_update(Step *step, Worker *worker) {
    World *world = step->world;
    if (!(world->settings.types & RARE)) return;
    BORROW(Clues, clues, worker);
    BORROW(Records, records, worker);
    BORROW(PartTouches, open, worker);
    BORROW(PartTouches, fresh, worker);
    gather(step, worker, clues);
    const PartTouch *old = world->lasting.part_touches.items;
    for (uint32_t first = 0, end = 0, place = 0; first < clues->count; first = end) {
        uint64_t pair = clues->items[first].pair;
        while (end < clues->count && clues->items[end].pair == pair) end++;
        records->count = open->count = 0;
        while (place < world->lasting.part_touches.count && old[place].pair == pair) ARRAY_PUSH(*open) = old[place++];
        bool noted = clues->items[first].noted != NONE;
        if (noted || !is_dormant(flags_of(world, key_high(pair)), flags_of(world, key_low(pair)))) {
            find_records(step, worker, &clues->items[first], &clues->items[end], records);
            announce(step, pair, records, open);
        }
        ARRAY_EACH (touch, *open) ARRAY_PUSH(*fresh) = *touch;
    }
    ARRAY_RESIZE(world->lasting.part_touches, fresh->count);
    if (fresh->count) memcpy(world->lasting.part_touches.items, fresh->items, fresh->count * sizeof *old);
}
