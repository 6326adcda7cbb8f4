// Which pairs of bodies collide, which only notice each other, and which pass unseen.
#pragma once

#include "base/sort.h"
#include "model/world.h"
#include "shapes/member.h"

typedef enum Relation { RELATION_NONE, RELATION_SOLID, RELATION_SENSE } Relation;

// What is known of a tag or group, in `ruled_labels`.
enum { LABEL_UNRULED, LABEL_RULED, LABEL_ROPE, LABEL_SPARE };

INLINE uint32_t filter_kind(uint32_t a, uint32_t b) { return 1u << ((a >= CAROM_LABEL) + (b >= CAROM_LABEL)); }

// Each option of a rule has a place of its own in the table, so that an ignore takes no more room than it needs.
typedef enum RuleOption {
    RULE_IGNORE,
    RULE_FRICTION,
    RULE_RESTITUTION,
    RULE_MAX_IMPULSE,
    RULE_SOLID,
    RULE_MOVES,   // only the first label does
    RULE_OPTIONS, // for rule_key: only the second does
} RuleOption;

// A key has its option in bits that no label uses.
enum { OPTION_SHIFT = 27, OPTION_BITS = 7 << OPTION_SHIFT };
_Static_assert(CAROM_MAX_BODIES + FIRST_BODY < 1 << OPTION_SHIFT && CAROM_MAX_LABEL < 1 << OPTION_SHIFT,
               "they are free");

static inline uint64_t rule_key(uint32_t a, uint32_t b, uint32_t option) {
    uint64_t labels = option < RULE_MOVES ? pair_of(a, b) : option == RULE_MOVES ? key_of(a, b) : key_of(b, a);
    return labels | least_count(option, RULE_MOVES) << OPTION_SHIFT;
}

// All that rules may know a body, or one of its parts, by.
typedef struct Labels {
    uint32_t count, own_count, own[4];
    const uint64_t *more;
} Labels;

void filter_labels_of(const World *world, uint32_t body, uint32_t part_tag, Labels *labels);
INLINE uint32_t label_at(const Labels *labels, uint32_t i) {
    return i < labels->own_count ? labels->own[i] : key_low(labels->more[i - labels->own_count]) + CAROM_LABEL;
}

// A body's further tags, as the low halves of keys.
const uint64_t *filter_more_tags(const World *world, uint32_t body, uint32_t *count);
bool filter_has_more(const World *world, uint32_t body, uint32_t tag);
INLINE bool body_has_tag(const World *world, uint32_t body, uint32_t tag) {
    return body_of(world, body)->tag == tag || (body_of(world, body)->tagged && filter_has_more(world, body, tag));
}

// The members of a body, if any has a tag of its own.
const ShapeMember *filter_tagged_parts(const World *world, uint32_t body, uint32_t *count);

// The rule with these labels, or the free place where it belongs.
Rule *filter_find(const World *world, uint64_t labels);
bool filter_has(const World *world, uint32_t a, uint32_t b);
// Whether a rule has ever named this tag or group.
bool filter_names(const World *world, uint32_t label);
// Whether an ignore covers these two bodies, whatever other rules say.
bool filter_has_any(const World *world, uint32_t a, uint32_t b);
// Whether they pass unseen, by all the rules; and what else they are to each other. These are in terms.c.
bool filter_ignores(const World *world, uint32_t a, uint32_t b);
Relation filter_relation(const World *world, uint32_t a, uint32_t b);
// A body's tag and group as one key. Either half may be made NONE, for one that no rule names.
INLINE uint64_t filter_labels(const World *world, uint32_t body) {
    return key_of(body_of(world, body)->tag, body_of(world, body)->group);
}
// Whether a rule parts all the bodies with one such key from all those with another.
bool filter_ignores_labels(const World *world, uint64_t a, uint64_t b);
// A body's tag, or else its group, if that ignores itself; or NONE.
uint32_t filter_aloof_label(const World *world, uint32_t body);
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
    return flags_of(world, a) & flags_of(world, b) & FILTERED ? filter_relation(world, a, b)
                                                              : unruled_relation(world, a, b);
}
