// What the host is told.
#include "model/publish.h"
#include "base/fault.h"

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

void publish_tile(const World *world, uint32_t body, uint32_t part, int32_t *column, int32_t *row) {
    if (DIM != 2 || flags_of(world, body) & (BALL | UPRIGHT | WALL)) return;
    const Shape *shape = body_shape(world, body).shape;
    if (shape && shape->kind == CAROM_SHAPE_TILEMAP)
        shape_cell_of_part(shape, part, (uint32_t *)column, (uint32_t *)row);
}
