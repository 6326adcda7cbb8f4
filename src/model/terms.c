// Chooses among the rules that cover a pair, for each option by itself.
#include "model/terms.h"

Terms terms_of_labels(const World *world, const Labels *first, const Labels *second) {
    uint64_t ranks[RULE_OPTIONS + 1] = {0};
    float values[RULE_OPTIONS + 1] = {-1, -1, -1, -1, -1, -1, -1};
    for (uint32_t i = 0; i < first->count * second->count; i++) {
        uint32_t one = label_at(first, i / second->count), other = label_at(second, i % second->count);
        uint32_t kind = filter_kind(one, other), options = world->settings.rule_options;
        if (!(world->settings.rule_kinds & kind)) continue;
        for (options |= options >> RULE_MOVES << RULE_OPTIONS; options; options &= options - 1) {
            uint32_t option = (uint32_t)__builtin_ctz(options);
            const Rule *rule = filter_find(world, rule_key(one, other, option));
            uint64_t rank = key_of(8 - kind, rule->order);
            if (rule->uses && rank > ranks[option]) ranks[option] = rank, values[option] = float_from_bits(~rule->uses);
        }
    }
    Terms terms = {values[RULE_FRICTION], values[RULE_RESTITUTION], values[RULE_MAX_IMPULSE], RELATION_SOLID, 0};
    if (terms.max_impulse >= (float)CAROM_MAX_MASS) terms.max_impulse = -1;
    if (ranks[RULE_MOVES] != ranks[RULE_OPTIONS])
        terms.firm = ranks[RULE_MOVES] > ranks[RULE_OPTIONS] ? FIRM_B : FIRM_A;
    if (values[RULE_SOLID] == 0) terms.relation = RELATION_SENSE;
    if (ranks[RULE_IGNORE] > ranks[RULE_SOLID]) terms.relation = RELATION_NONE;
    return terms;
}

Terms terms_of_parts(const World *world, uint32_t a, uint32_t tag_a, uint32_t b, uint32_t tag_b) {
    Labels first, second;
    filter_labels_of(world, a, tag_a, &first), filter_labels_of(world, b, tag_b, &second);
    Terms terms = terms_of_labels(world, &first, &second);
    // What alone may be pushed cannot be, so neither stops the other.
    bool stuck = terms.firm && flags_of(world, terms.firm == FIRM_A ? b : a) & (STATIC | KINEMATIC);
    if (terms.relation == RELATION_SOLID && (stuck || keys_have(&world->lasting.broken, pair_of(a, b))))
        terms.relation = RELATION_SENSE;
    return terms;
}

Terms terms_of(const World *world, uint32_t a, uint32_t b) {
    Terms terms = terms_of_parts(world, a, 0, b, 0);
    uint32_t firsts, seconds;
    const ShapeMember *first = filter_tagged_parts(world, a, &firsts),
                      *second = filter_tagged_parts(world, b, &seconds);
    for (uint32_t k = 1; terms.relation != RELATION_SOLID && k < (firsts + 1) * (seconds + 1); k++) {
        uint32_t i = k % (firsts + 1), j = k / (firsts + 1);
        Relation relation = terms_of_parts(world, a, i ? first[i - 1].tag : 0, b, j ? second[j - 1].tag : 0).relation;
        if (relation != RELATION_NONE && relation != terms.relation) terms.relation = RELATION_SOLID;
    }
    return terms;
}

bool filter_ignores(const World *world, uint32_t a, uint32_t b) {
    if (!(flags_of(world, a) & flags_of(world, b) & FILTERED)) return false;
    return world->settings.ruled ? terms_of(world, a, b).relation == RELATION_NONE : filter_has_any(world, a, b);
}

Relation filter_relation(const World *world, uint32_t a, uint32_t b) {
    if (!world->settings.ruled) return filter_has_any(world, a, b) ? RELATION_NONE : unruled_relation(world, a, b);
    Terms terms = terms_of(world, a, b);
    if (terms.relation != RELATION_SOLID) return terms.relation;
    Relation relation = unruled_relation(world, a, b);
    // A character that alone is pushed keeps out of the other by itself.
    bool walks = terms.firm && flags_of(world, terms.firm == FIRM_A ? b : a) & CHARACTER;
    return walks && relation == RELATION_SOLID ? RELATION_NONE : relation;
}

void filter_pairs(const World *world, Keys *pairs) {
    if (!world->settings.rule_places) return;
    uint32_t kept = 0;
    ARRAY_EACH (pair, *pairs) {
        uint32_t a = key_high(*pair), b = key_low(*pair);
        if (!(flags_of(world, a) & flags_of(world, b) & FILTERED) || !filter_ignores(world, a, b))
            pairs->items[kept++] = *pair;
    }
    pairs->count = kept;
}
