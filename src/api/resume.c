// The fields of each lasting item that a resumed world gets and that the checksum takes; see EACH_LASTING. Whatever is
// read is checked, so that no words at all can lead a later step astray in memory. A passed item starts as zeros.
#include "api/resume.h"
#include "api/optional.h"
#include "api/owners.h"
#include "api/queries.h"
#include "api/slots.h"
#include "collision/pairs.h"
#include "model/filter.h"
#include "model/path.h"
#include "model/traits.h"
#include "model/wrap.h"

// Past any length that a world within its limits has, and far enough below a float's range to add up.
#define HUGE 1e30f

static uint32_t pass_slot(Tape *tape, const World *world, uint32_t slot) {
    return tape_word(tape, slot, slot_count(world));
}
static bool pass_bool(Tape *tape, bool value) { return tape_word(tape, value, 2); }
static void pass_finite(Tape *tape, void *floats, size_t count) { tape_floats(tape, floats, count, -FAR, FAR); }

// For numbers that may have overflowed, which whatever reads them allows for.
static void pass_any(Tape *tape, void *floats, size_t count) {
    tape_floats(tape, floats, count, -__builtin_inff(), FAR);
}

static uint64_t pass_key(Tape *tape, uint64_t key) {
    uint32_t high = tape_word(tape, key_high(key), ANY_WORD);
    return key_of(high, tape_word(tape, key_low(key), ANY_WORD));
}

// Two slots in their order, of a list in which this one may be no less than `least`.
static uint64_t pass_pair(Tape *tape, const World *world, uint64_t pair, uint64_t least) {
    pair = pass_key(tape, pair);
    tape_require(tape, pair >= least && key_high(pair) < key_low(pair));
    tape_require(tape, key_low(pair) >= FIRST_BODY && key_low(pair) < slot_count(world));
    return tape->bad ? 0 : pair;
}

static void pass_rot(Tape *tape, Rot *rot) {
    tape_floats(tape, rot, DIM == 2 ? 2 : 4, -2, 2);
    float squared = 0;
    for (int i = 0; i < (DIM == 2 ? 2 : 4); i++) squared += square(((const float *)rot)[i]);
    tape_require(tape, absolute(squared - 1) < 1e-4f);
}

static bool holds_body(const World *world, uint32_t slot) { return slot >= FIRST_BODY && body_exists(world, slot); }

static void pass_motions(Tape *tape, World *world, Motion *motion, uint32_t slot) {
    if (!body_exists(world, slot)) return;
    // The flags that only say what an edit has been, or may have.
    const uint32_t edits = MOVED | ALERT | FILTERED | UPRIGHT, marks = ALERT | HEAPED | SIMULTANEOUS;
    uint32_t had = motion->flags, flags = tape_word(tape, tape_sums(tape) ? had & ~edits : had, ANY_WORD);
    tape_require(tape, !((flags ^ had) & (LIVE | WALL | JOINTED | (had & DYNAMIC ? 0 : AWAKE))));
    tape_require(tape, flags & AWAKE || !(flags & (ACTIVE | DROWSY)));
    if (is_asleep(flags)) tape_floats(tape, &motion->soonest, 1, 0, FAR);
    if (!tape_reads(tape) || tape->bad) return;
    tape_require(tape, !is_asleep(flags) || (vec_is_zero(motion->velocity) && spin_is_zero(motion->spin)));
    const Shape *shape = body_of(world, slot)->shape;
    status_set(motion, STATUS, flags & STATUS & ~MOVED & ~(shape && shape->part_count == NONE ? SETTLED : 0));
    marks_set(motion, marks, flags & (flags & AWAKE ? ALERT | HEAPED : marks));
    traits_set(motion, UPRIGHT | FILTERED, (had & flags & UPRIGHT) | ((had | flags) & FILTERED));
    motion->acceleration = body_fall(world, slot);
}

static void pass_bodies(Tape *tape, World *world, Body *body, uint32_t slot) {
    if (!holds_body(world, slot)) return;
    uint32_t flags = flags_of(world, slot);
    pass_rot(tape, &body->rot);
    body->drifted = pass_bool(tape, body->drifted);
    body->stepped = tape_aside(tape, body->stepped, 2);
    body->told_asleep = tape_aside(tape, body->told_asleep, 2);
    if (flags & CHARACTER) body->mount = tape_word(tape, body->mount, ANY_WORD);
    if (flags & DROWSY && flags & DYNAMIC) tape_floats(tape, &body->still_steps, 1, 0, HUGE);
    if (is_asleep(flags)) body->next_asleep = pass_slot(tape, world, body->next_asleep);
}

static void pass_slips(Tape *tape, World *world, Vec *slip, uint32_t slot) {
    if (holds_body(world, slot)) tape_vec(tape, slip, FLT_EPSILON * (float)(CAROM_MAX_SPEED * CAROM_MAX_STEP));
}

static void pass_moved(Tape *tape, World *world, uint32_t *slot, uint32_t place) {
    (void)place;
    *slot = pass_slot(tape, world, *slot);
    if (!tape_reads(tape) || !body_exists(world, *slot)) return;
    tape_require(tape, !(flags_of(world, *slot) & MOVED));
    status_add(motion_of(world, *slot), MOVED);
}

static void pass_removed(Tape *tape, World *world, uint32_t *slot, uint32_t place) {
    (void)place;
    *slot = pass_slot(tape, world, *slot);
    tape_require(tape, *slot >= FIRST_BODY && !body_exists(world, *slot));
}

#define pass_discarded pass_removed
#define pass_vacant pass_removed

static void pass_lodgings(Tape *tape, World *world, Lodging *lodging, uint32_t slot) {
    tape_require(tape, slot < slot_count(world));
    for (Vec *corner = &lodging->box.low; corner <= &lodging->roam.high; corner++) tape_vec(tape, corner, HUGE);
    tape_floats(tape, &lodging->turned, 1, 0, HUGE);
    lodging->step = tape_word(tape, lodging->step, ANY_WORD);
    tape_floats(tape, &lodging->strain, 2, 0, MOST_STRAIN);
    tape_floats(tape, &lodging->level, 1, 0, RATES - 0.75f);
    tape_floats(tape, &lodging->losses, 1, 0, HEAP_LOSS + 1);
}

static void pass_pairs(Tape *tape, World *world, Pair *pair, uint32_t place) {
    pair->key = pass_pair(tape, world, pair->key, place ? pair[-1].key + 1 : 0);
    tape_require(tape, key_low(pair->key) < world->lasting.lodgings.count);
    tape_vec(tape, &pair->offset, HUGE);
    pass_finite(tape, &pair->turned, 2);
    pair->step = tape_word(tape, pair->step, ANY_WORD);
    uint32_t facts = tape_word(tape, pair->facts % PAIR_CONTACT, PAIR_FOUND);
    if (tape_reads(tape)) pair->facts = facts;
}

// Whether a contact could be with this part of a body. One that may be kept as it is must name a part that is there.
static bool may_touch(World *world, uint32_t body, uint32_t part, uint32_t other) {
    const Shape *shape = body_of(world, body)->shape;
    uint32_t flags = flags_of(world, other);
    if ((flags | flags_of(world, body)) & MOVED) return true;
    if (shape_part_count(shape) != NONE) return part < shape_part_count(shape);
    if (is_awake_dynamic(flags) || !(flags & DYNAMIC)) return flags & DYNAMIC;
    BORROW(Indices, near, worker_of(world));
    PlacedShape placement = body_shape(world, body);
    Box box = path_box(world, other, motion_of(world, other), 0);
    box = box_grow(box, body_size(world, other));
    Vec shift = ZERO_VEC;
    EACH_SHIFT (shift, world, &box, body, 0) shape_parts_in(&placement, (Box){box.low - shift, box.high - shift}, near);
    ARRAY_EACH (id, *near)
        if (*id == part) return true;
    return false;
}

// The solver takes a contact as it finds it, unless an edit brings its pair due.
static void check_contact(Tape *tape, World *world, Contact *contact) {
    uint32_t a = key_high(contact->pair), b = key_low(contact->pair);
    uint32_t first = flags_of(world, a), second = flags_of(world, b);
    Pair *pair = pairs_find(world, contact->pair);
    tape_require(tape, pair && pair->facts & PAIR_WEARS);
    tape_require(tape, (first | second) & (DYNAMIC | MOVED) || !(first & LIVE) || !(second & LIVE));
    tape_require(tape, contact->count && contact->scale > 0 && absolute(length(contact->normal) - 1) < 1e-2f);
    if (tape->bad || !pair) return;
    if (first & LIVE && second & LIVE &&
        (!may_touch(world, a, key_high(contact->parts), b) || !may_touch(world, b, key_low(contact->parts), a)))
        contact->count = 0;
    else
        pair->facts += PAIR_CONTACT;
}

static void pass_contacts(Tape *tape, World *world, Contact *contact, uint32_t place) {
    contact->pair = pass_pair(tape, world, contact->pair, place ? contact[-1].pair : 0);
    contact->parts = pass_key(tape, contact->parts);
    contact->count = (uint8_t)tape_word(tape, contact->count, MAX_MANIFOLD_POINTS + 1);
    uint32_t struck = contact->struck && !tape_sums(tape); // It is kept up only while hits are heard.
    uint32_t bits = tape_word(tape,
                              contact->touching | contact->mended << 1 | struck << 2 | contact->misplaced << 3 |
                                  contact->brittle << 4 | contact->firm << 5,
                              128);
    if (tape_reads(tape))
        contact->touching = bits & 1, contact->mended = bits >> 1 & 1, contact->struck = bits & 4,
        contact->misplaced = bits >> 3 & 1, contact->brittle = bits >> 4 & 1, contact->firm = bits >> 5 & 3;
    tape_vec(tape, &contact->normal, 2), tape_vec(tape, &contact->rub, FAR);
    pass_finite(tape, contact->torques, SPIN_FLOATS);
    tape_floats(tape, &contact->friction, 1, 0, (float)CAROM_MAX_FACTOR);
    tape_floats(tape, &contact->restitution, 1, 0, 1);
    tape_floats(tape, &contact->scale, 2, 0, 4 * (float)CAROM_MAX_COORDINATE);
    pass_finite(tape, &contact->impulse, 4);
    tape_vec(tape, &contact->offset, HUGE);
    for (ContactPoint *point = contact->points; point < contact->points + contact->count; point++) {
        tape_vec(tape, &point->arm, HUGE);
        tape_floats(tape, &point->gap, 1, -HUGE, HUGE), tape_floats(tape, &point->force, 1, 0, FAR);
    }
    if (tape_reads(tape)) check_contact(tape, world, contact);
}

static void pass_touches(Tape *tape, World *world, uint64_t *touch, uint32_t place) {
    *touch = pass_pair(tape, world, *touch, place ? touch[-1] + 1 : 0);
}

#define pass_broken pass_touches
#define pass_overtaken pass_touches

static void pass_part_touches(Tape *tape, World *world, PartTouch *touch, uint32_t place) {
    touch->pair = pass_pair(tape, world, touch->pair, place ? touch[-1].pair : 0);
    touch->parts = pass_key(tape, touch->parts);
    for (int side = 0; side < 2; side++) {
        touch->places[side] = tape_word(tape, touch->places[side], ANY_WORD);
        touch->tags[side] = tape_aside(tape, touch->tags[side], CAROM_MAX_LABEL + 1);
    }
}

static void pass_forces(Tape *tape, World *world, Force *force, uint32_t place) {
    (void)place;
    if (tape_sums(tape) && !holds_body(world, force->body)) return;
    force->body = pass_slot(tape, world, force->body);
    tape_vec(tape, &force->force, FAR), pass_finite(tape, &force->torque, SPIN_FLOATS);
}

static void pass_pushes(Tape *tape, World *world, Push *push, uint32_t place) {
    (void)place;
    push->sum.body = pass_slot(tape, world, push->sum.body);
    pass_any(tape, &push->sum.force, DIM), pass_any(tape, &push->sum.torque, SPIN_FLOATS);
    pass_any(tape, &push->change.linear, DIM), pass_any(tape, &push->change.angular, SPIN_FLOATS);
}

static void pass_targets(Tape *tape, World *world, Target *target, uint32_t place) {
    (void)place;
    if (tape_sums(tape) && !holds_body(world, target->body)) return;
    target->body = pass_slot(tape, world, target->body), target->begun = pass_bool(tape, target->begun);
    tape_floats(tape, target->pose, POSE_FLOATS, -(float)CAROM_MAX_COORDINATE, (float)CAROM_MAX_COORDINATE);
    tape_floats(tape, &target->seconds, 1, 0, (float)(CAROM_MAX_STEP * CAROM_MAX_STEPS));
}

static void pass_stances(Tape *tape, World *world, Stance *stance, uint32_t place) {
    const float far = 8 * (float)CAROM_MAX_COORDINATE;
    stance->body = pass_slot(tape, world, (uint32_t)stance->body);
    tape_require(tape, stance->body > (place ? stance[-1].body : 0) && world->settings.types & CHARACTER);
    stance->ground = tape_word(tape, stance->ground + 1, slot_count(world) + 1ull) - 1;
    tape_require(tape, stance->ground != stance->body);
    stance->cushion = tape_aside(tape, stance->cushion, CAROM_NO_BODY);
    if (stance->ground != NONE) pass_rot(tape, &stance->ground_pose.rot);
    tape_vec(tape, &stance->ground_pose.position, far), tape_vec(tape, &stance->position, far);
    tape_vec(tape, &stance->foot, far), tape_vec(tape, &stance->slope, 2);
    tape_vec(tape, &stance->drift, (float)CAROM_MAX_SPEED);
    tape_vec(tape, &stance->bulk, (float)CAROM_MAX_SPEED), tape_vec(tape, &stance->stride, (float)CAROM_MAX_SPEED);
    tape_floats(tape, &stance->sole, 3, -far, far), pass_finite(tape, stance->forces, DIM);
    for (bool *flag = &stance->on_one_way; flag <= &stance->stalled; flag++) *flag = pass_bool(tape, *flag);
}

static void pass_joints(Tape *tape, World *world, Joint *joint, uint32_t id) {
    (void)world, (void)id;
    if (!joint->live) return;
    pass_any(tape, joint->load, DIM + SPIN_FLOATS), pass_finite(tape, joint->forces, JOINT_FORCES);
}

static void pass_vehicles(Tape *tape, World *world, Vehicle *vehicle, uint32_t place) {
    (void)world, (void)place;
    if (DIM == 2) return;
    EACH_WHEEL(wheel, vehicle) {
        pass_finite(tape, &wheel->lift, (sizeof *wheel - offsetof(Wheel, lift)) / sizeof(float));
    }
}

static void pass_length(Tape *tape, Array *array, uint32_t item_size) {
    uint32_t count = tape_count(tape, array->count);
    if (!tape_reads(tape)) return;
    array->count = 0;
    if (count) memset(array_append(array, count, item_size), 0, (size_t)count * item_size);
}

// A tag that a rule has ever named keeps its bodies from the plain bounce, which rounds differently.
static void pass_ruled_labels(Tape *tape, Bytes *labels) {
    for (uint32_t i = 0, count = tape_count(tape, labels->count); i < count && !tape->bad; i++) {
        if (i == labels->count) ARRAY_PUSH(*labels) = LABEL_UNRULED;
        if (pass_bool(tape, labels->items[i] == LABEL_RULED) && !labels->items[i]) labels->items[i] = LABEL_RULED;
    }
}

static void pass_settings(Tape *tape, World *world) {
    Settings *settings = &world->settings;
    tape_require(tape, tape_word(tape, slot_count(world), ANY_WORD) == slot_count(world));
    settings->steps = tape_word(tape, settings->steps, ANY_WORD);
    settings->types |= tape_word(tape, settings->types, ANY_WORD) & (LIVE | RARE);
    settings->ruled |= tape_word(tape, settings->ruled, ANY_WORD) & FILTERED;
    settings->rule_options |= tape_word(tape, settings->rule_options, 1 << RULE_OPTIONS);
    pass_ruled_labels(tape, &world->lasting.ruled_labels);
    settings->releasable = tape_word(tape, settings->releasable, ANY_WORD);
    settings->told = pass_bool(tape, settings->told);
    settings->materials_changed = pass_bool(tape, settings->materials_changed);
    settings->refilter = pass_bool(tape, settings->refilter);
    tape_floats(tape, &settings->last_step, 1, 0, (float)(CAROM_MAX_STEP * CAROM_MAX_STEPS));
}

#define PASS(kept, Type, name) PASS_##kept(name, pass_##name)
#define PASS_MADE(name, pass)
#define PASS_AMENDED(name, pass)                                                                                       \
    for (uint32_t i = 0; i < world->lasting.name.count && !tape->bad; i++)                                             \
        pass(tape, world, &world->lasting.name.items[i], i);
#define PASS_PASSED(name, pass)                                                                                        \
    pass_length(tape, &world->lasting.name.raw, sizeof *world->lasting.name.items);                                    \
    PASS_AMENDED(name, pass)
#define PASS_NOTED(name, pass)                                                                                         \
    if (!tape_sums(tape)) {                                                                                            \
        PASS_PASSED(name, pass)                                                                                        \
    }

void world_pass(Tape *tape, World *world) {
    if (!tape_sums(tape)) pass_settings(tape, world);
    EACH_LASTING(PASS)
    matters_pass(tape, world);
}

uint32_t carom_memories(World *world) {
    query_results.count = 0;
    world_pass(&(Tape){.mode = TAPE_WRITES, .written = &query_results}, world);
    return query_results.count / sizeof(uint32_t);
}

// Each sleeper follows one other in a ring, and each free slot is listed once. Whatever has a pair and is not live
// must have been edited, so that the next step drops that pair.
static bool slots_add_up(World *world) {
    enum { FREE = 1, REMOVED = 2, FOLLOWS = 4 };
    BORROW(Bytes, storage, worker_of(world));
    const Lasting *lasting = &world->lasting;
    uint8_t *named = memset(ARRAY_EXTEND(*storage, slot_count(world)), 0, slot_count(world));
    bool bad = world->settings.releasable > lasting->removed.count;
    ARRAY_EACH (slot, lasting->discarded) bad |= named[*slot], named[*slot] = FREE;
    ARRAY_EACH (slot, lasting->vacant) bad |= named[*slot], named[*slot] = FREE;
    for (uint32_t i = 0; i < lasting->removed.count; i++) {
        uint32_t slot = lasting->removed.items[i];
        bad |= named[slot], named[slot] = i < world->settings.releasable ? FREE : REMOVED;
    }
    world->settings.sleepers = 0;
    for (uint32_t slot = FIRST_BODY; slot < slot_count(world); slot++) {
        bad |= body_exists(world, slot) && !body_of(world, slot)->stepped && !(flags_of(world, slot) & MOVED);
        if (!is_asleep(flags_of(world, slot))) continue;
        uint32_t next = body_of(world, slot)->next_asleep;
        bad |= !is_asleep(flags_of(world, next)) || named[next], named[next] = FOLLOWS;
        world->settings.sleepers++;
    }
    ARRAY_EACH (pair, lasting->pairs) {
        uint32_t a = key_high(pair->key), b = key_low(pair->key);
        bool edited = (flags_of(world, a) | flags_of(world, b)) & MOVED || (named[a] | named[b]) & REMOVED;
        bad |= !edited && !(pair->facts & PAIR_OVER) && !(flags_of(world, a) & LIVE && flags_of(world, b) & LIVE);
    }
    return !bad;
}

bool carom_resume(World *world, const uint32_t *words, uint32_t count) {
    Tape tape = {.mode = TAPE_READS, .next = words, .end = count ? words + count : words};
    world_pass(&tape, world);
    if (tape.bad || tape.next != tape.end || !slots_add_up(world)) return false;
    Contacts *contacts = &world->lasting.contacts;
    uint32_t kept = 0;
    ARRAY_EACH (contact, *contacts) {
        if (contact->count) contacts->items[kept++] = *contact;
    }
    contacts->count = kept;
    world->settings.resumed = true;
    slots_place_all(world);
    return true;
}
