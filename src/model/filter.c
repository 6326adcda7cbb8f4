// The table of rules: open addressing, at most half full.
#include "model/filter.h"
#include "model/traits.h"

typedef ARRAY(Rule) Rules;

Rule *filter_find(const World *world, uint64_t labels) {
    uint32_t mask = world->lasting.rules.count - 1, place = key_high(labels * 0x9e3779b97f4a7c15u);
    for (;; place++) {
        Rule *rule = &world->lasting.rules.items[place & mask];
        if (rule->labels == labels || !rule->labels) return rule;
    }
}

bool filter_has(const World *world, uint32_t a, uint32_t b) {
    return world->settings.rule_kinds & filter_kind(a, b) && filter_find(world, pair_of(a, b))->uses;
}

static bool is_gone(const World *world, uint32_t label) {
    if (label >= CAROM_LABEL) return world->lasting.ruled_labels.items[label - CAROM_LABEL] == LABEL_SPARE;
    return label >= FIRST_BODY && !body_exists(world, label);
}

static void free_empty_ropes(World *world) {
    Bytes *labels = &world->lasting.ruled_labels;
    bool any = false;
    ARRAY_EACH (label, *labels)
        if (*label == LABEL_ROPE) *label = LABEL_SPARE, any = true;
    for (uint32_t slot = FIRST_BODY; any && slot < slot_count(world); slot++) {
        uint32_t group = body_of(world, slot)->group;
        if (group < labels->count && labels->items[group] == LABEL_SPARE && body_exists(world, slot))
            labels->items[group] = LABEL_ROPE;
    }
}

void filter_prune(World *world, Worker *worker) {
    BORROW(Rules, kept, worker);
    ARRAY_RESERVE(*kept, world->settings.rule_places);
    free_empty_ropes(world);
    ARRAY_EACH (rule, world->lasting.rules) {
        if (rule->uses && !is_gone(world, key_high(rule->labels)) && !is_gone(world, key_low(rule->labels)))
            ARRAY_PUSH(*kept) = *rule;
    }
    uint32_t size = 16;
    while (size < 4 * kept->count) size *= 2;
    ARRAY_RESIZE(world->lasting.rules, size);
    memset(world->lasting.rules.items, 0, size * sizeof(Rule));
    ARRAY_EACH (rule, *kept) *filter_find(world, rule->labels) = *rule;
    world->settings.rule_places = kept->count;
}

bool filter_names(const World *world, uint32_t label) {
    return label < world->lasting.ruled_labels.count && world->lasting.ruled_labels.items[label];
}

static const ShapeMember *tagged_members(const World *world, uint32_t body, uint32_t *count) {
    const Shape *shape = flags_of(world, body) & RARE ? body_shape(world, body).shape : NULL;
    return shape_members(shape && shape->own & OWN_TAG ? shape : NULL, count);
}

bool filter_has_part(const World *world, uint32_t body, uint32_t tag) {
    uint32_t count;
    const ShapeMember *members = tagged_members(world, body, &count);
    while (count && members[count - 1].tag != tag) count--;
    return count && tag;
}

void filter_mark(World *world, uint32_t index) {
    const Body *body = body_of(world, index);
    bool named = filter_names(world, body->tag) || filter_names(world, body->group);
    uint32_t count;
    for (const ShapeMember *members = tagged_members(world, index, &count); count--;)
        named |= filter_names(world, members[count].tag);
    if (named) traits_set(motion_of(world, index), FILTERED, FILTERED);
}

enum { MOST_LABELS = 4 };

static uint32_t labels_of(const World *world, uint32_t index, uint32_t part_tag, uint32_t labels[MOST_LABELS]) {
    const Body *body = body_of(world, index);
    uint32_t count = 0;
    labels[count++] = index;
    if (filter_names(world, body->tag)) labels[count++] = body->tag + CAROM_LABEL;
    if (filter_names(world, body->group)) labels[count++] = body->group + CAROM_LABEL;
    if (part_tag) labels[count++] = part_tag + CAROM_LABEL;
    return count;
}

bool filter_ignores(const World *world, uint32_t a, uint32_t b) { return filter_ignores_parts(world, a, 0, b, 0); }

bool filter_ignores_parts(const World *world, uint32_t a, uint32_t tag_a, uint32_t b, uint32_t tag_b) {
    uint32_t first[MOST_LABELS], first_count = labels_of(world, a, tag_a, first);
    uint32_t second[MOST_LABELS], second_count = labels_of(world, b, tag_b, second);
    for (uint32_t i = first_count; i-- > 0;) { // Tags and groups first, since they cover most.
        for (uint32_t j = second_count; j-- > 0;) {
            if (filter_has(world, first[i], second[j])) return true;
        }
    }
    return false;
}

static bool has_rule(const World *world, uint32_t a, uint32_t b) {
    return filter_names(world, a) && filter_names(world, b) && filter_has(world, a + CAROM_LABEL, b + CAROM_LABEL);
}

bool filter_ignores_labels(const World *world, uint64_t a, uint64_t b) {
    return has_rule(world, key_high(a), key_high(b)) || has_rule(world, key_high(a), key_low(b)) ||
           has_rule(world, key_low(a), key_high(b)) || has_rule(world, key_low(a), key_low(b));
}

uint32_t filter_aloof_label(const World *world, uint32_t body) {
    uint32_t tag = body_of(world, body)->tag, group = body_of(world, body)->group;
    return has_rule(world, tag, tag) ? tag : has_rule(world, group, group) ? group : NONE;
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
