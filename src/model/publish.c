// What the host is told.
#include "model/publish.h"
#include "base/fault.h"
#include "shapes/member.h"

void publish_body(World *world, uint32_t body) {
    Columns columns = columns_of(world);
    publish_motion(&columns, body, motion_of(world, body));
    if (PRECESSES) body_publish_turn(world, body);
}

CaromEvent *publish_event(Step *step, CaromEventKind kind, uint32_t a, uint32_t b, float time) {
    if (step->events.count >= CAROM_MAX_EVENTS) fault(CAROM_FAULT_EVENTS);
    CaromEvent *event = ARRAY_EXTEND(step->events, 1);
    *event =
        (CaromEvent){.kind = kind, .a = (int32_t)a - FIRST_BODY, .b = (int32_t)b - FIRST_BODY, .column = -1, .row = -1};
    event->time = step->elapsed + time;
    return event;
}

static uint32_t place_of(const World *world, uint32_t body, uint32_t part) {
    return flags_of(world, body) & (BALL | UPRIGHT | WALL) ? NONE
                                                           : shape_member(body_shape(world, body).shape, part).place;
}

void publish_touch(Step *step, CaromEventKind kind, const TouchRecord *record) {
    const World *world = step->world;
    if (kind > CAROM_EVENT_JUMP && !publish_hears(world, kind)) return;
    uint32_t a = key_high(record->pair), b = key_low(record->pair);
    CaromEvent *event = publish_event(step, kind, a, b, record->time);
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
    if (!publish_hears(world, CAROM_EVENT_PARTS)) return;
    uint32_t first = place_of(world, a, key_high(record->parts)), second = place_of(world, b, key_low(record->parts));
    if ((first & second) != NONE)
        publish_event(step, CAROM_EVENT_PARTS, first + FIRST_BODY, second + FIRST_BODY, record->time);
}

void publish_tile(const World *world, uint32_t body, uint32_t part, int32_t *column, int32_t *row) {
    shape_locate(body_of(world, body)->shape, part, column, row);
}
