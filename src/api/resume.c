// What a world remembers beyond what its bodies and joints read back: sleep, contacts, forces and the order of free
// slots. Whatever is read is checked, so that no words at all can lead a later step astray in memory.
#include "api/owners.h"
#include "api/queries.h"
#include "api/tape.h"
#include "collision/broad.h"
#include "collision/pairs.h"
#include "model/path.h"
#include "model/traits.h"
#include "shapes/member.h"

// Past any force or length that a world within its limits has, and far enough below a float's range to add up.
#define HUGE 1e30f
#define ANY_WORD (1ull << 32)

// A loop over a list, whose length is passed first. What is read starts as zeros.
#define PASS_EACH(item, array)                                                                                         \
    pass_length(tape, &(array).raw, sizeof *(array).items);                                                            \
    ARRAY_EACH (item, array)

static void pass_length(Tape *tape, Array *array, uint32_t item_size) {
    uint32_t count = tape_count(tape, array->count);
    if (!tape_reads(tape)) return;
    array->count = 0;
    if (count) memset(array_append(array, count, item_size), 0, (size_t)count * item_size);
}

static uint32_t pass_slot(Tape *tape, const World *world, uint32_t slot) {
    return tape_word(tape, slot, slot_count(world));
}
static bool pass_bool(Tape *tape, bool value) { return tape_word(tape, value, 2); }
static void pass_sizes(Tape *tape, void *floats, size_t count) { tape_floats(tape, floats, count, -HUGE, HUGE); }

static uint64_t pass_key(Tape *tape, uint64_t key) {
    uint32_t high = tape_word(tape, key_high(key), ANY_WORD);
    return key_of(high, tape_word(tape, key_low(key), ANY_WORD));
}

// Of a sorted list, after `last`.
static uint64_t pass_pair(Tape *tape, const World *world, uint64_t pair, uint64_t *last) {
    pair = pass_key(tape, pair);
    tape_require(tape, pair >= *last && key_high(pair) < key_low(pair));
    tape_require(tape, key_low(pair) >= FIRST_BODY && key_low(pair) < slot_count(world));
    return *last = tape->bad ? 0 : pair;
}

static void pass_rot(Tape *tape, Rot *rot) {
    tape_floats(tape, rot, DIM == 2 ? 2 : 4, -2, 2);
    float squared = 0;
    for (int i = 0; i < (DIM == 2 ? 2 : 4); i++) squared += square(((const float *)rot)[i]);
    tape_require(tape, absolute(squared - 1) < 1e-4f);
}

static void pass_body(Tape *tape, World *world, uint32_t slot) {
    Motion *motion = motion_of(world, slot);
    Body *body = body_of(world, slot);
    uint32_t had = motion->flags, flags = tape_word(tape, had, ANY_WORD), marks = ALERT | HEAPED | SIMULTANEOUS;
    tape_require(tape, !((flags ^ had) & (LIVE | WALL | JOINTED | (had & DYNAMIC ? 0 : AWAKE))));
    tape_require(tape, flags & AWAKE || !(flags & (ACTIVE | DROWSY)));
    if (tape->bad || !(had & (LIVE | WALL))) return;
    if (tape_reads(tape)) {
        bool endless = body->shape && body->shape->part_count == NONE;
        status_set(motion, STATUS, flags & STATUS & ~(endless ? SETTLED : 0));
        marks_set(motion, marks, flags & (flags & AWAKE ? ALERT | HEAPED : marks));
        traits_set(motion, UPRIGHT | FILTERED, (had & flags & UPRIGHT) | ((had | flags) & FILTERED));
        motion->acceleration = body_fall(world, slot);
        world->settings.sleepers += is_asleep(flags);
    }
    if (had & WALL) return;
    pass_rot(tape, &body->rot);
    tape_vec(tape, &world->lasting.slips.items[slot], 1);
    body->drifted = pass_bool(tape, body->drifted);
    if (had & CHARACTER) body->mount = tape_word(tape, body->mount, ANY_WORD);
    if (flags & DROWSY && had & DYNAMIC) tape_floats(tape, &body->still_steps, 1, 0, HUGE);
    if (!is_asleep(flags)) return;
    tape_require(tape, vec_is_zero(motion->velocity) && spin_is_zero(motion->spin));
    body->next_asleep = pass_slot(tape, world, body->next_asleep);
    tape_floats(tape, &motion->soonest, 1, 0, FAR);
}

// Marks a slot, which must not be named twice.
static void claim(Tape *tape, Bytes *named, uint32_t slot) { tape_require(tape, !named->items[slot]++); }

static void pass_bodies(Tape *tape, World *world) {
    BORROW(Bytes, named, worker_of(world));
    Lasting *lasting = &world->lasting;
    uint32_t slots = slot_count(world);
    memset(ARRAY_EXTEND(*named, slots), 0, slots);
    tape_require(tape, tape_word(tape, slots, ANY_WORD) == slots);
    if (tape_reads(tape)) lasting->moved.count = world->settings.sleepers = 0;
    for (uint32_t slot = 0; slot < slots && !tape->bad; slot++) pass_body(tape, world, slot);
    for (uint32_t slot = 0; slot < slots && !tape->bad && tape_reads(tape); slot++) {
        uint32_t flags = flags_of(world, slot), next = body_of(world, slot)->next_asleep;
        if (flags & MOVED) ARRAY_PUSH(lasting->moved) = slot;
        if (is_asleep(flags)) tape_require(tape, is_asleep(flags_of(world, next))), claim(tape, named, next);
    }
    for (Indices *list = &lasting->removed; list <= &lasting->vacant; list++) {
        PASS_EACH(slot, *list) {
            *slot = pass_slot(tape, world, *slot);
            tape_require(tape, *slot >= FIRST_BODY && !body_exists(world, *slot)), claim(tape, named, *slot);
        }
    }
    world->settings.releasable = tape_word(tape, world->settings.releasable, lasting->removed.count + 1ull);
}

// Whether a contact could be with this part of a body. One that may be kept as it is must name a part that is there.
static bool may_touch(World *world, uint32_t body, uint32_t part, uint32_t other) {
    const Shape *shape = body_of(world, body)->shape;
    uint32_t flags = flags_of(world, other);
    if ((flags | flags_of(world, body)) & MOVED) return true;
    if (!shape || shape->part_count != NONE) return part < (shape ? shape->part_count : 1);
    if ((flags & (DYNAMIC | AWAKE)) == (DYNAMIC | AWAKE) || !(flags & DYNAMIC)) return flags & DYNAMIC;
    BORROW(Indices, near, worker_of(world));
    PlacedShape placement = body_shape(world, body);
    Box box = path_box(world, other, motion_of(world, other), 0);
    shape_parts_in(&placement, box_grow(box, body_size(world, other)), near);
    ARRAY_EACH (id, *near)
        if (*id == part) return true;
    return false;
}

static void pass_contact(Tape *tape, Contact *contact) {
    contact->parts = pass_key(tape, contact->parts);
    contact->count = (uint8_t)tape_word(tape, contact->count, MAX_MANIFOLD_POINTS + 1);
    uint32_t bits =
        tape_word(tape, contact->touching | contact->mended << 1 | contact->struck << 2 | contact->misplaced << 3, 16);
    contact->touching = bits & 1, contact->mended = bits & 2, contact->struck = bits & 4, contact->misplaced = bits & 8;
    tape_vec(tape, &contact->normal, 2), tape_vec(tape, &contact->rub, HUGE);
    pass_sizes(tape, contact->torques, SPIN_FLOATS);
    tape_floats(tape, &contact->friction, 1, 0, (float)CAROM_MAX_FACTOR);
    tape_floats(tape, &contact->restitution, 1, 0, 1);
    tape_floats(tape, &contact->scale, 2, 0, 4 * (float)CAROM_MAX_COORDINATE);
    tape_floats(tape, &contact->impulse, 4, -FAR, FAR);
    tape_vec(tape, &contact->offset, 4 * (float)CAROM_MAX_COORDINATE);
    tape_require(tape, contact->count && contact->scale > 0 && absolute(length(contact->normal) - 1) < 1e-2f);
    for (ContactPoint *point = contact->points; point < contact->points + contact->count; point++) {
        tape_vec(tape, &point->arm, 4 * (float)CAROM_MAX_COORDINATE);
        pass_sizes(tape, &point->gap, 1), tape_floats(tape, &point->force, 1, 0, HUGE);
    }
}

static void pass_graph(Tape *tape, World *world) {
    uint64_t last = 0;
    PASS_EACH(lodging, world->lasting.lodgings) {
        for (Vec *corner = &lodging->box.low; corner <= &lodging->roam.high; corner++) tape_vec(tape, corner, HUGE);
        tape_floats(tape, &lodging->turned, 1, 0, HUGE);
        lodging->step = tape_word(tape, lodging->step, ANY_WORD);
        tape_floats(tape, &lodging->strain, 2, 0, MOST_STRAIN);
        tape_floats(tape, &lodging->level, 1, 0, RATES - 0.75f);
    }
    tape_require(tape, world->lasting.lodgings.count <= slot_count(world));
    if (tape->bad) world->lasting.lodgings.count = 0;
    PASS_EACH(pair, world->lasting.pairs) {
        pair->key = pass_pair(tape, world, pair->key, &last), last++;
        tape_vec(tape, &pair->offset, HUGE);
        tape_floats(tape, &pair->turned, 2, -FAR, FAR);
        pair->step = tape_word(tape, pair->step, ANY_WORD);
        pair->facts = tape_word(tape, pair->facts, PAIR_FOUND);
    }
}

static void pass_touches(Tape *tape, World *world) {
    Lasting *lasting = &world->lasting;
    uint64_t last = 0;
    uint32_t kept = 0;
    PASS_EACH(contact, lasting->contacts) {
        contact->pair = pass_pair(tape, world, contact->pair, &last);
        pass_contact(tape, contact);
        uint32_t a = key_high(contact->pair), b = key_low(contact->pair);
        bool stands = !tape_reads(tape) || (!tape->bad && may_touch(world, a, key_high(contact->parts), b) &&
                                            may_touch(world, b, key_low(contact->parts), a));
        const Pair *pair = tape->bad ? NULL : pairs_find(world, contact->pair);
        tape_require(tape, pair && pair->facts & PAIR_CONTACTS);
        if (stands) lasting->contacts.items[kept++] = *contact;
    }
    lasting->contacts.count = kept, last = 0;
    PASS_EACH(touch, lasting->touches) *touch = pass_pair(tape, world, *touch, &last), last++;
    last = 0;
    PASS_EACH(touch, lasting->part_touches) {
        touch->pair = pass_pair(tape, world, touch->pair, &last);
        touch->parts = pass_key(tape, touch->parts);
        for (int side = 0; side < 2 && tape_reads(tape); side++) { // The host numbers its tags anew.
            const Shape *shape = body_of(world, side ? key_low(touch->pair) : key_high(touch->pair))->shape;
            ShapeMember member = shape_member(shape, side ? key_low(touch->parts) : key_high(touch->parts));
            touch->places[side] = member.place, touch->tags[side] = member.tag;
        }
    }
}

static void pass_force(Tape *tape, const World *world, Force *force) {
    force->body = pass_slot(tape, world, force->body);
    tape_vec(tape, &force->force, FLT_MAX), tape_floats(tape, &force->torque, SPIN_FLOATS, -FLT_MAX, FLT_MAX);
}

static void pass_drives(Tape *tape, World *world) {
    Lasting *lasting = &world->lasting;
    PASS_EACH(force, lasting->forces) pass_force(tape, world, force);
    PASS_EACH(push, lasting->pushes) {
        pass_force(tape, world, &push->sum);
        tape_vec(tape, &push->change.linear, FLT_MAX);
        tape_floats(tape, &push->change.angular, SPIN_FLOATS, -FLT_MAX, FLT_MAX);
    }
    PASS_EACH(target, lasting->targets) {
        target->body = pass_slot(tape, world, target->body), target->begun = pass_bool(tape, target->begun);
        tape_floats(tape, target->pose, POSE_FLOATS, -(float)CAROM_MAX_COORDINATE, (float)CAROM_MAX_COORDINATE);
        tape_floats(tape, &target->seconds, 1, 0, (float)(CAROM_MAX_STEP * CAROM_MAX_STEPS));
    }
}

static void pass_stances(Tape *tape, World *world) {
    const float far = 2 * (float)CAROM_MAX_COORDINATE;
    uint64_t last = 0;
    PASS_EACH(stance, world->lasting.stances) {
        stance->body = pass_slot(tape, world, (uint32_t)stance->body);
        tape_require(tape, stance->body > last), last = stance->body;
        stance->ground = tape_word(tape, stance->ground + 1, slot_count(world) + 1ull) - 1;
        tape_require(tape, stance->ground != stance->body);
        if (stance->ground != NONE) pass_rot(tape, &stance->ground_pose.rot);
        tape_vec(tape, &stance->ground_pose.position, far), tape_vec(tape, &stance->position, far);
        tape_vec(tape, &stance->foot, far), tape_vec(tape, &stance->slope, 2);
        tape_vec(tape, &stance->drift, (float)CAROM_MAX_SPEED);
        tape_floats(tape, &stance->sole, 3, -far, far);
        for (bool *flag = &stance->on_one_way; flag <= &stance->stalled; flag++) *flag = pass_bool(tape, *flag);
    }
}

static void pass_machines(Tape *tape, World *world) {
    ARRAY_EACH (joint, world->lasting.joints) {
        if (!joint->live || joint_type(joint) == CAROM_JOINT_DRAG) continue;
        pass_sizes(tape, joint->load, DIM + SPIN_FLOATS), pass_sizes(tape, joint->forces, JOINT_FORCES);
    }
#if DIM == 3
    ARRAY_EACH (vehicle, world->lasting.vehicles) {
        for (Wheel *wheel = vehicle->wheels; wheel < vehicle->wheels + (uint32_t)vehicle->count; wheel++)
            pass_sizes(tape, &wheel->lift, (sizeof *wheel - offsetof(Wheel, lift)) / sizeof(float));
    }
#endif
}

static void pass_world(Tape *tape, World *world) {
    Settings *settings = &world->settings;
    settings->steps = tape_word(tape, settings->steps, ANY_WORD);
    settings->materials_changed = pass_bool(tape, settings->materials_changed);
    settings->refilter = pass_bool(tape, settings->refilter);
    tape_floats(tape, &settings->last_step, 1, 0, (float)(CAROM_MAX_STEP * CAROM_MAX_STEPS));
    pass_bodies(tape, world);
    pass_graph(tape, world);
    pass_touches(tape, world);
    pass_drives(tape, world);
    pass_stances(tape, world);
    pass_machines(tape, world);
}

uint32_t carom_memories(World *world) {
    query_results.count = 0;
    pass_world(&(Tape){.written = &query_results}, world);
    return query_results.count / sizeof(uint32_t);
}

bool carom_resume(World *world, const uint32_t *words, uint32_t count) {
    Tape tape = {NULL, words, count ? words + count : words, false};
    pass_world(&tape, world);
    if (tape.bad || tape.next != tape.end) return false;
    world->touches_by_b.count = 0;
    world->broad.stale = world->replan = world->retouch = true;
    for (uint32_t slot = FIRST_BODY; slot < slot_count(world); slot++) {
        if (flags_of(world, slot) & LIVE) broad_place(world, slot);
    }
    return true;
}

uint32_t carom_vacant_joints(const World *world) {
    query_results.count = 0;
    for (uint32_t end = world->settings.vacant_joint; end; end = world->lasting.joints.items[end / 2 - 1].next[0])
        *(uint32_t *)ARRAY_EXTEND(query_results, sizeof end) = end / 2 - 1;
    return query_results.count / sizeof(uint32_t);
}
