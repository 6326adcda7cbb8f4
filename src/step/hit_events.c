// Finds the blows among the timeline's records and the solver's contacts.
#include "step/hit_events.h"
#include "model/publish.h"
#include "step/touch_events.h"

// The approach speed that a pair's load explains. With no load, it is one that would close the touching gap in a step.
static float explained_speed(const Step *step, uint64_t pair) {
    const World *world = step->world;
    float load = 0, scale = FAR;
    for (int side = 0; side < 2; side++) {
        uint32_t body = side ? key_low(pair) : key_high(pair);
        scale = least(scale, motion_of(world, body)->scale);
        if (!(flags_of(world, body) & (DYNAMIC | CHARACTER))) continue;
        Vec pull = body_weight(world, body);
        uint32_t place = 0, count = world->lasting.pushes.count;
        for (uint32_t stride = count; stride > 1; stride = (stride + 1) / 2) {
            uint32_t next = place + stride / 2;
            if (next < count && world->lasting.pushes.items[next].sum.body <= body) place = next;
        }
        if (count && world->lasting.pushes.items[place].sum.body == body)
            pull += world->lasting.pushes.items[place].sum.force * motion_of(world, body)->inverse_mass;
        load = most(load, length(pull));
    }
    return most(BOUNCE_STEPS * step->nominal * load, TOUCH_GAP * scale / step->nominal);
}

// A character's records tell of all that blocks or bears it, in every step. Only its first touch is a blow.
static bool is_blow(const Step *step, const TouchRecord *record, const Keys *recorded) {
    uint32_t either = flags_of(step->world, key_high(record->pair)) | flags_of(step->world, key_low(record->pair));
    if (!(either & CHARACTER) || record->kind == TOUCH_BOUNCE) return record->kind != TOUCH_SENSE;
    bool repeated = recorded->count && recorded->items[recorded->count - 1] == record->pair;
    return record->impulse > 0 && !(either & SENSOR) && !repeated && keys_have(&step->begun, record->pair);
}

// One event for the contacts of a pair from `contact` on, by the hardest of them. Returns the next pair's first.
static Contact *announce_pair(Step *step, Contact *contact, const Contact *end, const Keys *recorded) {
    const Contact *hardest = NULL;
    uint64_t pair = contact->pair;
    float impulse = 0;
    for (; contact < end && contact->pair == pair; contact++) {
        bool blow = contact->impulse > 0 && contact->speed > 0 && contact->speed > explained_speed(step, pair);
        // A blow that falls at the very end of one step is finished in the next.
        if (blow && !contact->struck && (!hardest || contact->impulse > hardest->impulse)) hardest = contact;
        impulse += blow ? contact->impulse : 0;
        contact->struck = blow;
    }
    if (!hardest || keys_have(recorded, pair)) return contact;
    TouchRecord record = record_of_contact(step, hardest);
    record.impulse = impulse;
    publish_touch(step, CAROM_EVENT_HIT, &record);
    return contact;
}

STAGE void hits_announce(Step *step, Worker *worker) {
    const World *world = step->world;
    if (!publish_hears(world, CAROM_EVENT_HIT)) return;
    BORROW(Keys, recorded, worker);
    ARRAY_EACH (record, step->records) {
        bool blow = record->speed > explained_speed(step, record->pair) && is_blow(step, record, recorded);
        if (!blow && record->kind != TOUCH_BREAK) continue;
        publish_touch(step, CAROM_EVENT_HIT, record);
        ARRAY_PUSH(*recorded) = record->pair;
    }
    sort_keys(recorded->items, recorded->count, worker);
    Contact *contacts = world->lasting.contacts.items;
    uint32_t count = world->lasting.contacts.count, done = 0;
    // Those that the solver had, unless they have all just been forgotten.
    ARRAY_EACH (bond, step->islands.bonds) {
        if (bond->contact < done || bond->contact >= count) continue;
        done = (uint32_t)(announce_pair(step, contacts + bond->contact, contacts + count, recorded) - contacts);
    }
}
