// What the rules say of how two bodies meet. A rule that names more bodies wins, and among equals the later one.
#pragma once

#include "model/filter.h"

// Which body of a pair the other does not push.
enum { FIRM_A = 1, FIRM_B = 2 };

typedef struct Terms {
    float friction, restitution, max_impulse; // negative where no rule gives one
    Relation relation;                        // RELATION_SOLID where none has anything against that
    uint32_t firm;
} Terms;

// Whether a rule with options may cover bodies with these flags.
INLINE bool terms_may_apply(const World *world, uint32_t a, uint32_t b) { return a & b & world->settings.ruled; }

// For whatever has these labels.
Terms terms_of_labels(const World *world, const Labels *first, const Labels *second);
// For two parts with these tags of their own, or 0.
Terms terms_of_parts(const World *world, uint32_t a, uint32_t tag_a, uint32_t b, uint32_t tag_b);
// For whole bodies. They are solid if an exception makes any of their parts so.
Terms terms_of(const World *world, uint32_t a, uint32_t b);

// The flags with any of which a body may bounce off something.
INLINE uint32_t bouncy_flags(const World *world) {
    return world->settings.rule_options >> RULE_RESTITUTION & 1 ? BOUNCY | FILTERED : BOUNCY;
}

// The flags of either body, with BOUNCY where a rule makes them so.
INLINE uint32_t pair_flags(const World *world, uint32_t a, uint32_t b) {
    uint32_t first = flags_of(world, a), second = flags_of(world, b);
    bool bouncy = terms_may_apply(world, first, second) && terms_of(world, a, b).restitution > 0;
    return first | second | (bouncy ? BOUNCY : 0);
}
