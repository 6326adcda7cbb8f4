// Which pairs of bodies collide, which only notice each other, and which pass unseen.
#pragma once

#include "base/worker.h"
#include "model/world.h"
#include "shapes/member.h"

typedef enum Relation { RELATION_NONE, RELATION_SOLID, RELATION_SENSE } Relation;

// What is known of a tag or group, in `ruled_labels`.
enum { LABEL_UNRULED, LABEL_RULED, LABEL_ROPE, LABEL_SPARE };

INLINE uint32_t filter_kind(uint32_t a, uint32_t b) { return 1u << ((a >= CAROM_LABEL) + (b >= CAROM_LABEL)); }

// The rule with these labels, or the free place where it belongs.
Rule *filter_find(const World *world, uint64_t labels);
bool filter_has(const World *world, uint32_t a, uint32_t b);
// Whether a rule has ever named this tag or group.
bool filter_names(const World *world, uint32_t label);
// Whether any rule covers these two bodies.
bool filter_ignores(const World *world, uint32_t a, uint32_t b);
// The same, for two parts of them with these tags of their own, or 0.
bool filter_ignores_parts(const World *world, uint32_t a, uint32_t tag_a, uint32_t b, uint32_t tag_b);
// A body's tag and group as one key. Either half may be made NONE, for one that no rule names.
INLINE uint64_t filter_labels(const World *world, uint32_t body) {
    return key_of(body_of(world, body)->tag, body_of(world, body)->group);
}
// Whether a rule parts all the bodies with one such key from all those with another.
bool filter_ignores_labels(const World *world, uint64_t a, uint64_t b);
// A body's tag, or else its group, if that ignores itself; or NONE.
uint32_t filter_aloof_label(const World *world, uint32_t body);
// Whether one of a body's parts has this tag of its own.
bool filter_has_part(const World *world, uint32_t body, uint32_t tag);
// Sets `bodies` to those with this tag or group, or a part with this tag, but for any that it has given already since
// they were last edited or stepped. Between steps it keeps a table of chains, so that many rules take linear time.
void filter_take_named(World *world, uint32_t label, Indices *bodies);
// Sets FILTERED if a rule names the body's tag or group, or a part's tag.
void filter_mark(World *world, uint32_t body);
// Takes the pairs that a rule covers out of a list.
void filter_pairs(const World *world, Keys *pairs);
// Drops the rules that name removed bodies, or ropes with no links left. Those ropes' groups become spare.
void filter_prune(World *world, Worker *worker);

// For a pair that no rule covers.
INLINE Relation unruled_relation(const World *world, uint32_t a, uint32_t b) {
    uint32_t first = flags_of(world, a), second = flags_of(world, b), either = first | second;
    if (either & WALL) return either & DYNAMIC ? RELATION_SOLID : RELATION_NONE;
    if (either & SENSOR) return RELATION_SENSE;
    if (!(either & DYNAMIC)) return RELATION_NONE;
    if (!(either & (CHARACTER | CROWD))) return RELATION_SOLID;
    if (either & CROWD) return RELATION_SENSE; // The crowd gets out of the way by itself.
    bool rides = first & CHARACTER ? body_of(world, a)->mount == b : body_of(world, b)->mount == a;
    return rides ? RELATION_NONE : RELATION_SOLID;
}

INLINE Relation relation_of(const World *world, uint32_t a, uint32_t b) {
    bool ignored = flags_of(world, a) & flags_of(world, b) & FILTERED && filter_ignores(world, a, b);
    return ignored ? RELATION_NONE : unruled_relation(world, a, b);
}
