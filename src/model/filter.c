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
        if (rule->uses && !is_gone(world, key_high(rule->labels)) &&
            !is_gone(world, key_low(rule->labels) & ~OPTION_BITS))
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

const ShapeMember *filter_tagged_parts(const World *world, uint32_t body, uint32_t *count) {
    const Shape *shape = flags_of(world, body) & RARE ? body_shape(world, body).shape : NULL;
    return shape_members(shape && shape->own & OWN_TAG ? shape : NULL, count);
}

const uint64_t *filter_more_tags(const World *world, uint32_t body, uint32_t *count) {
    const Keys *tags = &world->lasting.tags;
    *count = 0;
    if (!body_of(world, body)->tagged) return NULL;
    uint32_t first = keys_place(tags, key_of(body, 0));
    while (first + *count < tags->count && key_high(tags->items[first + *count]) == body) ++*count;
    return tags->items + first;
}

bool filter_has_more(const World *world, uint32_t body, uint32_t tag) {
    uint32_t count;
    const uint64_t *more = filter_more_tags(world, body, &count);
    while (count && key_low(more[count - 1]) != tag) count--;
    return count;
}

// Whether one of a body's parts has this tag of its own.
static bool has_part(const World *world, uint32_t body, uint32_t tag) {
    uint32_t count;
    const ShapeMember *members = filter_tagged_parts(world, body, &count);
    while (count && members[count - 1].tag != tag) count--;
    return count && tag;
}

// `by_label` is the number of chains, which is a power of two, each one's first link, and then the links.
typedef struct LabelLink {
    uint32_t next, label, body;
} LabelLink;

enum { LINK_WORDS = sizeof(LabelLink) / sizeof(uint32_t) };

static uint32_t *chain_of(const Indices *table, uint32_t label) {
    return &table->items[1 + (label & (table->items[0] - 1))];
}

// An edit may not run out of memory here, so a table that is full is dropped.
static void link_label(Indices *table, uint32_t label, uint32_t body) {
    if (table->count + LINK_WORDS > table->capacity) table->count = 0;
    if (!table->count || !label) return;
    *(LabelLink *)(table->items + table->count) = (LabelLink){*chain_of(table, label), label, body};
    *chain_of(table, label) = table->count;
    table->count += LINK_WORDS;
}

static void link_labels(World *world, uint32_t body) {
    uint32_t count;
    link_label(&world->by_label, body_of(world, body)->tag, body);
    link_label(&world->by_label, body_of(world, body)->group, body);
    for (const ShapeMember *members = filter_tagged_parts(world, body, &count); count--;)
        link_label(&world->by_label, members[count].tag, body);
    for (const uint64_t *more = filter_more_tags(world, body, &count); count--;)
        link_label(&world->by_label, key_low(more[count]), body);
}

static void list_labels(World *world) {
    uint32_t chains = 1, links = world->lasting.tags.count, count;
    while (chains < slot_count(world)) chains *= 2;
    for (uint32_t body = 0; body < slot_count(world); body++) {
        filter_tagged_parts(world, body, &count);
        links += count + 2;
    }
    ARRAY_RESERVE(world->by_label, 1 + chains + (uint64_t)LINK_WORDS * (links + chains));
    memset(ARRAY_EXTEND(world->by_label, 1 + chains), 0, (1 + chains) * sizeof(uint32_t));
    world->by_label.items[0] = chains;
    for (uint32_t body = 0; body < slot_count(world); body++) link_labels(world, body);
}

void filter_take_named(World *world, uint32_t label, Indices *bodies) {
    if (!world->by_label.count) list_labels(world);
    ARRAY_RESERVE(*bodies, world->by_label.count / LINK_WORDS);
    for (uint32_t *place = chain_of(&world->by_label, label); *place;) {
        LabelLink *link = (LabelLink *)(world->by_label.items + *place);
        if (link->label != label) {
            place = &link->next;
            continue;
        }
        bool named = body_has_tag(world, link->body, label) || body_of(world, link->body)->group == label ||
                     has_part(world, link->body, label);
        if (named && (link->body < FIRST_BODY ? link->body < 2 * DIM : body_exists(world, link->body)))
            ARRAY_PUSH(*bodies) = link->body;
        *place = link->next;
    }
}

void filter_mark(World *world, uint32_t index) {
    if (world->by_label.count) link_labels(world, index);
    const Body *body = body_of(world, index);
    bool named = filter_names(world, body->tag) || filter_names(world, body->group);
    uint32_t count;
    for (const ShapeMember *members = filter_tagged_parts(world, index, &count); count--;)
        named |= filter_names(world, members[count].tag);
    for (const uint64_t *more = filter_more_tags(world, index, &count); count--;)
        named |= filter_names(world, key_low(more[count]));
    if (named) traits_set(motion_of(world, index), FILTERED, FILTERED);
}

void filter_labels_of(const World *world, uint32_t index, uint32_t part_tag, Labels *labels) {
    const Body *body = body_of(world, index);
    uint32_t count = 0, more = 0;
    labels->own[count++] = index;
    if (filter_names(world, body->tag)) labels->own[count++] = body->tag + CAROM_LABEL;
    if (filter_names(world, body->group)) labels->own[count++] = body->group + CAROM_LABEL;
    if (part_tag) labels->own[count++] = part_tag + CAROM_LABEL;
    labels->more = body->tagged ? filter_more_tags(world, index, &more) : NULL;
    labels->own_count = count, labels->count = count + more;
}

bool filter_has_any(const World *world, uint32_t a, uint32_t b) {
    Labels first, second;
    filter_labels_of(world, a, 0, &first), filter_labels_of(world, b, 0, &second);
    for (uint32_t i = first.count; i-- > 0;) { // Tags and groups first, since they cover most.
        for (uint32_t j = second.count; j-- > 0;) {
            if (filter_has(world, label_at(&first, i), label_at(&second, j))) return true;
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
