// Notes and looks up touches.
#include "collision/touches.h"
#include "base/fault.h"
#include "collision/facets.h"
#include "collision/pairs.h"
#include "model/wrap.h"
#include "shapes/placed_shape.h"

void touches_report(Step *step, const TouchRecord *record) {
    if (record->kind == TOUCH_BOUNCE && !step->listening) return;
    if (step->records.count >= CAROM_MAX_EVENTS) fault(CAROM_FAULT_EVENTS);
    wide_copy(ARRAY_EXTEND(step->records, 1), record, sizeof *record);
}

void touches_break(Step *step, TouchRecord *record) {
    Keys *broken = &step->world->lasting.broken;
    if (keys_have(broken, record->pair)) return;
    uint32_t place = keys_place(broken, record->pair);
    ARRAY_EXTEND(*broken, 1);
    memmove(broken->items + place + 1, broken->items + place, (broken->count - place - 1) * sizeof(uint64_t));
    broken->items[place] = record->pair;
    Pair *pair = pairs_find(step->world, record->pair);
    if (pair) pair->room = -1;
    record->kind = TOUCH_BREAK;
    touches_report(step, record);
}

bool touches_has(const World *world, uint64_t pair) { return keys_have(&world->lasting.touches, pair); }

void touches_of(World *world, Worker *worker, uint32_t body, Indices *others) {
    const Keys *touches = &world->lasting.touches;
    Keys *swapped = &world->touches_by_b;
    if (swapped->count != touches->count) {
        ARRAY_RESERVE(*swapped, touches->count);
        for (uint32_t i = 0; i < touches->count; i++)
            swapped->items[i] = key_of(key_low(touches->items[i]), key_high(touches->items[i]));
        sort_keys_by_high(swapped->items, touches->count, worker);
        swapped->count = touches->count;
    }
    others->count = 0;
    for (int side = 0; side < 2; side++) {
        const Keys *keys = side ? touches : swapped;
        for (uint32_t i = keys_place(keys, key_of(body, 0)); i < keys->count && key_high(keys->items[i]) == body; i++) {
            if (flags_of(world, key_low(keys->items[i])) & LIVE) ARRAY_PUSH(*others) = key_low(keys->items[i]);
        }
    }
}

bool bodies_overlap(const World *world, uint32_t a, uint32_t b) {
    PlacedShape one = body_shape(world, a), other = body_shape(world, b);
    if (a < FIRST_BODY) {
        Box own = shape_box(&other);
        return dot((a % 2 ? own.high : own.low) - one.pose.position, motion_of(world, a)->inward) < 0;
    }
    Box box = world->settings.wraps ? shape_box(&one) : EMPTY_BOX;
    Vec offset = other.pose.position - one.pose.position, shift = one.pose.position = ZERO_VEC;
    EACH_SHIFT (shift, world, &box, b, 0) {
        other.pose.position = offset + shift;
        if (shape_overlaps(&one, &other) || sensor_encloses(flags_of(world, a), &one, flags_of(world, b), &other))
            return true;
    }
    return false;
}
