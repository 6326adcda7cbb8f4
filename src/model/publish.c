// What the host is told.
#include "model/publish.h"
#include "base/fault.h"
#include "model/wrap.h"
#include "shapes/member.h"

void publish_body(World *world, uint32_t body) {
    Columns columns = columns_of(world);
    publish_motion(&columns, body, motion_of(world, body));
    if (PRECESSES) body_publish_turn(world, body);
}

static CaromEvent *add_event(Step *step, CaromEventKind kind, uint32_t a, uint32_t b, float time) {
    if (step->events.count >= CAROM_MAX_EVENTS) fault(CAROM_FAULT_EVENTS);
    CaromEvent *event = ARRAY_EXTEND(step->events, 1);
    *event =
        (CaromEvent){.kind = kind, .a = (int32_t)a - FIRST_BODY, .b = (int32_t)b - FIRST_BODY, .column = -1, .row = -1};
    event->part_a = event->part_b = -1;
    event->time = step->elapsed + time;
    return event;
}

void publish_event(Step *step, CaromEventKind kind, uint32_t a, uint32_t b, float time) {
    if (publish_hears(step->world, kind)) add_event(step, kind, a, b, time);
}

PartTouch part_touch_of(const World *world, uint64_t pair, uint64_t parts) {
    PartTouch touch = {pair, parts, {NONE, NONE}, {0, 0}, false, false};
    for (int side = 0; side < 2; side++) {
        uint32_t body = side ? key_low(pair) : key_high(pair);
        if (flags_of(world, body) & (BALL | UPRIGHT | WALL)) continue;
        ShapeMember member = shape_member(body_shape(world, body).shape, side ? key_low(parts) : key_high(parts));
        touch.places[side] = member.place, touch.tags[side] = member.tag;
    }
    return touch;
}

void publish_touch(Step *step, CaromEventKind kind, const TouchRecord *record) {
    PartTouch touch = part_touch_of(step->world, record->pair, record->parts);
    publish_parts(step, kind, record, &touch);
}

void publish_parts(Step *step, CaromEventKind kind, const TouchRecord *record, const PartTouch *touch) {
    const World *world = step->world;
    if (!publish_hears(world, kind)) return;
    uint32_t a = key_high(record->pair), b = key_low(record->pair);
    CaromEvent *event = add_event(step, kind, a, b, record->time);
    event->broke = record->kind == TOUCH_BREAK;
    event->speed = record->speed;
    event->impulse = record->impulse;
    vec_store(event->point,
              world->settings.wraps ? record->point + wrap_homeward(world, record->point) : record->point);
    vec_store(event->normal, record->normal);
    // Masses and speeds near their limits can overflow together.
    for (float *number = &event->speed; number < (float *)(event + 1); number++) {
        if (!(absolute(*number) < FAR)) *number = 0;
    }
    publish_tile(world, a, key_high(record->parts), &event->column, &event->row);
    publish_tile(world, b, key_low(record->parts), &event->column, &event->row);
    event->part_a = (int32_t)touch->places[0], event->part_b = (int32_t)touch->places[1];
    event->tag_a = touch->tags[0], event->tag_b = touch->tags[1];
}

void publish_tile(const World *world, uint32_t body, uint32_t part, int32_t *column, int32_t *row) {
    shape_locate(body_of(world, body)->shape, part, column, row);
}
