// Copies one body into a world of its own, and then its neighbours as it comes near them. Each of those is static, and
// has the slot of its original as its `mount`.
#include "api/options.h"
#include "api/owners.h"
#include "api/slots.h"
#include "carom_vehicles.h"
#include "collision/broad.h"
#include "collision/touches.h"
#include "collision/wake.h"
#include "joints/ends.h"
#include "model/filter.h"
#include "model/traits.h"
#include "shapes/store.h"
#include "step/bounds.h"

// Every label of a body and of its parts. The first is its slot.
static void list_labels(const World *world, uint32_t body, Indices *list) {
    Labels labels;
    uint32_t count;
    filter_labels_of(world, body, 0, &labels);
    for (uint32_t i = 0; i < labels.count; i++) ARRAY_PUSH(*list) = label_at(&labels, i);
    for (const ShapeMember *parts = filter_tagged_parts(world, body, &count); count--;) {
        if (parts[count].tag) ARRAY_PUSH(*list) = parts[count].tag + CAROM_LABEL;
    }
}

// Copies what the world holds about the body and another, which has this slot in the copy.
static void copy_pair(World *copy, const World *world, uint32_t body, uint32_t other, uint32_t slot) {
    Worker *worker = host_worker();
    BORROW(Indices, firsts, worker);
    BORROW(Indices, seconds, worker);
    if (touches_has(world, pair_of(body, other))) ARRAY_PUSH(copy->lasting.touches) = pair_of(FIRST_BODY, slot);
    if (keys_have(&world->lasting.broken, pair_of(body, other)))
        ARRAY_PUSH(copy->lasting.broken) = pair_of(FIRST_BODY, slot);
    copy->retouch = true;
    if (!(flags_of(world, body) & flags_of(world, other) & FILTERED) || !world->settings.rule_places) return;
    list_labels(world, body, firsts), list_labels(world, other, seconds);
    for (uint32_t i = 0; i < firsts->count * seconds->count; i++) {
        uint32_t a = firsts->items[i / seconds->count], b = seconds->items[i % seconds->count];
        for (uint32_t option = 0; option <= RULE_OPTIONS; option++) {
            Rule rule = *filter_find(world, rule_key(a, b, option));
            if (!rule.uses) continue;
            if (2 * (copy->settings.rule_places + 1) > copy->lasting.rules.count) filter_prune(copy, worker);
            rule.labels = rule_key(a == body ? FIRST_BODY : a, b == other ? slot : b, option);
            Rule *place = filter_find(copy, rule.labels);
            copy->settings.rule_places += !place->labels;
            *place = rule;
        }
    }
}

// Returns its slot in the copy.
static uint32_t copy_body(World *copy, const World *world, uint32_t body, bool still) {
    Draft draft = draft_of(world, body);
    uint32_t flags = draft.motion.flags, count;
    traits_set(&draft.motion, TRAITS & ~(ONE_WAY | FILTERED), 0);
    status_clear(&draft.motion, STATUS);
    marks_clear(&draft.motion, MARKS);
    draft.body.extras = draft.body.joints = 0;
    draft.body.mount = still ? body : 0;
    if (still) draft.body.type = CAROM_TYPE_STATIC, draft.body.sensor |= (flags & CROWD) != 0;
    carom_reserve(copy, 1);
    extras_reserve(copy);
    const uint64_t *tags = filter_more_tags(world, body, &count);
    for (uint32_t i = 0; i < count; i++) ARRAY_PUSH(copy->lasting.tags) = key_of(slot_count(copy), key_low(tags[i]));
    uint32_t slot = slots_take(copy);
    for (int i = 0; i < COLUMNS; i++) copy->lasting.columns[i].items[slot] = world->lasting.columns[i].items[body];
    shape_retain(draft.body.shape);
    draft_commit(copy, slot, &draft);
    body_placed(copy, worker_of(copy), slot);
    return slot;
}

static uint32_t copy_neighbour(World *copy, const World *world, uint32_t body, uint32_t other) {
    for (uint32_t slot = FIRST_BODY + 1; slot < slot_count(copy); slot++) {
        if (body_of(copy, slot)->mount == other) return slot;
    }
    uint32_t slot = copy_body(copy, world, other, true);
    copy_pair(copy, world, body, other, slot);
    return slot;
}

static void copy_settings(World *copy, const World *world) {
    Settings *own = &copy->settings;
    const Settings *given = &world->settings;
    own->gravity = given->gravity, own->bounds = given->bounds, own->time = given->time, own->sleep = given->sleep;
    own->rule_kinds = given->rule_kinds, own->rule_options = given->rule_options, own->ruled = given->ruled;
    memcpy(own->edges, given->edges, sizeof own->edges);
    bounds_refresh(copy);
    ARRAY_EACH (label, world->lasting.ruled_labels) ARRAY_PUSH(copy->lasting.ruled_labels) = *label != LABEL_UNRULED;
    filter_prune(copy, host_worker());
}

void carom_isolate(World *copy, const World *world, uint32_t index) {
    uint32_t body = slot_of_index(world, index);
    if (body == NONE || slot_count(copy) != FIRST_BODY) return;
    ASSERT(body >= FIRST_BODY);
    copy_settings(copy, world);
    copy_body(copy, world, body, false);
    for (uint32_t wall = 0; wall < 2 * DIM; wall++) {
        traits_set(motion_of(copy, wall), FILTERED, flags_of(world, wall) & FILTERED);
        copy_pair(copy, world, body, wall, wall);
    }
    for (uint32_t end = body_of(world, body)->joints; end; end = end_next(world, end)) {
        Joint joint = *joint_at(world, end);
        uint32_t *other = &joint.bodies[!(end & 1)];
        joint.bodies[end & 1] = FIRST_BODY;
        if (*other != THE_WORLD) *other = copy_neighbour(copy, world, body, *other);
        ARRAY_RESERVE(copy->lasting.joints, copy->lasting.joints.count + 1);
        joint_insert(copy, &joint);
    }
    ARRAY_EACH (force, world->lasting.forces) {
        if (force->body == body) ARRAY_PUSH(copy->lasting.forces) = (Force){force->force, force->torque, FIRST_BODY};
    }
    ARRAY_EACH (target, world->lasting.targets) {
        if (target->body != body) continue;
        ARRAY_PUSH(copy->lasting.targets) = *target;
        copy->lasting.targets.items[copy->lasting.targets.count - 1].body = FIRST_BODY;
    }
#if DIM == 3
    if (carom_vehicle(world, index)) carom_set_vehicle(copy, 0, carom_vehicle(world, index));
#endif
}

// How far from its centre the body could touch anything in this time. Nothing that is still can speed it up, but a blow
// can turn its spin into speed; twice that leaves room for motors, belts and the steps that a character climbs.
static float range_of(const World *copy, float seconds) {
    const Motion *motion = motion_of(copy, FIRST_BODY);
    float size = body_size(copy, FIRST_BODY);
    float speed = length(motion->velocity) + length(motion->acceleration) * seconds + spin_length(motion->spin) * size;
    ARRAY_EACH (force, copy->lasting.forces) speed += length(force->force) * motion->inverse_mass * seconds;
    ARRAY_EACH (target, copy->lasting.targets) speed += length(vec_load(target->pose) - motion->position) / seconds;
    if (DIM == 3)
        ARRAY_EACH (vehicle, copy->lasting.vehicles) size = most(size, vehicle_reach(vehicle));
    return 2 * (size + speed * seconds);
}

void carom_surround(World *copy, World *world, uint32_t index, double seconds) {
    static Indices found;
    uint32_t body = slot_of_index(world, index);
    if (body == NONE || slot_count(copy) == FIRST_BODY || !(seconds >= CAROM_MIN_STEP && seconds <= CAROM_MAX_STEP))
        return;
    broad_refresh(step_of(world), host_worker());
    broad_query(world, box_around(body_centre(copy, FIRST_BODY), vec_all(range_of(copy, (float)seconds))), &found);
    sort_indices(found.items, found.count);
    ARRAY_EACH (other, found) {
        if (*other != body) copy_neighbour(copy, world, body, *other);
    }
}

uint32_t carom_original(const World *copy, uint32_t index) {
    uint32_t slot = slot_of_index(copy, index);
    return slot == NONE ? index : body_of(copy, slot)->mount - FIRST_BODY;
}
