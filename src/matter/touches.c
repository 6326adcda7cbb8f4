// Keeps the list of touches, from what the step has met.
#include "matter/touches.h"
#include "collision/broad.h"
#include "matter/meeting.h"
#include "model/wrap.h"
#include "shapes/placed_shape.h"

void matter_touch(Step *step, const Matter *matter, uint32_t body, Vec point, Vec normal, float speed, float impulse) {
    ARRAY_PUSH(step->world->matters->met) = (TouchRecord){
        .pair = key_of(matter->id, body), .point = point, .normal = normal, .speed = speed, .impulse = impulse};
}

bool matter_touched(const World *world, const Matter *matter, uint32_t body) {
    return keys_have(&world->matters->touches, key_of(matter->id, body));
}

// A sensor that is thin or small may cross a soft body's surface between its points.
static bool crosses_face(const Matter *matter, const PlacedShape *sensor, Vec origin, Worker *worker, uint32_t *point) {
    BORROW(Indices, ids, worker);
    const Indices *faces = &matter->soft.indices;
    for (uint32_t first = 0; first < faces->count; first += DIM) {
        Vec corners[DIM];
        EACH_AXIS (i) corners[i] = matter_load(matter->position, *point = faces->items[first + i]) - origin;
        Part face = face_part(corners);
        shape_parts_in(sensor, box_grow(part_box(&face), matter->margin), ids);
        ARRAY_EACH (id, *ids) {
            Part part = shape_part(sensor, *id);
            if (part_separation(&part, &face).gap < matter->margin) return true;
        }
    }
    return false;
}

static void sense(Step *step, Worker *worker, const Matter *matter, uint32_t body) {
    World *world = step->world;
    PlacedShape placement = body_shape(world, body);
    Vec origin = placement.pose.position;
    placement.pose.position = ZERO_VEC;
    // A soft body stays in a thin sensor while that lies between its points.
    bool stays = matter->kind == CAROM_MATTER_SOFT && matter_touched(world, matter, body);
    float radius = stays ? matter->numbers.soft.spacing * root(DIM) / 2 : matter->margin;
    Box box = box_grow(shape_box(&placement), radius);
    uint32_t found = NONE;
    EACH_POINT (point, matter) {
        Vec offset = wrap_nearest(world, matter_load(matter->position, point) - origin);
        if (!box_contains(box, (Box){offset, offset})) continue;
        if (!shape_overlaps(&placement, &(PlacedShape){.pose = {offset, NO_ROT}, .radius = radius})) continue;
        found = point;
        break;
    }
    Vec image = origin + wrap_laps(world, box_centre(matter->box) - origin);
    if (found == NONE &&
        !(matter->kind == CAROM_MATTER_SOFT && crosses_face(matter, &placement, image, worker, &found)))
        return;
    Vec point = origin + wrap_nearest(world, matter_load(matter->position, found) - origin);
    Vec velocity = matter_load(matter->velocity, found) - motion_of(world, body)->velocity;
    matter_touch(step, matter, body, point, unit_or(velocity, world_up(world)), length(velocity), 0);
}

// Neither has moved, so they are as they were.
static bool is_still(const World *world, const Matter *matter, uint32_t body) {
    return !matter->moved && !(flags_of(world, body) & (ACTIVE | MOVED));
}

static bool is_sensed(const World *world, const Matter *matter, uint32_t body) {
    return matter_terms(world, matter, body, 0).relation == RELATION_SENSE;
}

static bool stays(const World *world, uint64_t touch) {
    const Matter *matter = matter_find(world, key_high(touch));
    uint32_t body = key_low(touch);
    if (!matter || !(flags_of(world, body) & LIVE)) return false;
    return is_still(world, matter, body) || (!matter->moved && !is_sensed(world, matter, body));
}

static void announce(Step *step, CaromEventKind kind, const TouchRecord *record) {
    CaromEvent *event = ARRAY_EXTEND(step->world->matters->events, 1);
    *event = (CaromEvent){.kind = kind,
                          .a = (int32_t)key_high(record->pair),
                          .b = (int32_t)key_low(record->pair) - FIRST_BODY,
                          .column = -1,
                          .row = -1,
                          .part_a = -1,
                          .part_b = -1,
                          .time = step->elapsed + step->seconds,
                          .speed = record->speed,
                          .impulse = record->impulse};
    vec_store(event->point, record->point);
    vec_store(event->normal, record->normal);
}

static void sense_all(Step *step, Worker *worker) {
    World *world = step->world;
    BORROW(Indices, near, worker);
    EACH_MATTER (matter, world) {
        if (matter->box.low[X] > matter->box.high[X]) continue;
        broad_query(world, matter->box, near);
        ARRAY_EACH (body, *near)
            if (!is_still(world, matter, *body) && is_sensed(world, matter, *body)) sense(step, worker, matter, *body);
    }
}

void matter_touches_update(Step *step, Worker *worker) {
    Matters *matters = step->world->matters;
    BORROW(Keys, now, worker);
    BORROW(Bytes, told, worker);
    sense_all(step, worker);
    ARRAY_EACH (record, matters->met) ARRAY_PUSH(*now) = record->pair;
    ARRAY_EACH (touch, matters->touches)
        if (stays(step->world, *touch)) ARRAY_PUSH(*now) = *touch;
    sort_keys(now->items, now->count, worker);
    uint32_t count = 0;
    ARRAY_EACH (touch, *now)
        if (!count || now->items[count - 1] != *touch) now->items[count++] = *touch;
    now->count = count;
    ARRAY_RESERVE(matters->touches, count + 1);
    memset(ARRAY_EXTEND(*told, count + 1), 0, count);
    ARRAY_EACH (touch, matters->touches)
        if (!keys_have(now, *touch)) announce(step, CAROM_EVENT_END, &(TouchRecord){.pair = *touch});
    ARRAY_EACH (record, matters->met) {
        uint8_t *was_told = told->items + keys_place(now, record->pair);
        if (!*was_told && !keys_have(&matters->touches, record->pair)) announce(step, CAROM_EVENT_BEGIN, record);
        *was_told = true;
    }
    if (count) memcpy(matters->touches.items, now->items, count * sizeof *now->items);
    matters->touches.count = count;
}
