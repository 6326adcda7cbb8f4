// The table of rules: open addressing, at most half full.
#include "model/filter.h"
#include "step/sleep.h"

// The rule with these labels, or the free place where it belongs.
static Rule *find(const World *world, uint64_t labels) {
    uint32_t mask = world->lasting.rules.count - 1, place = key_high(labels * 0x9e3779b97f4a7c15u);
    for (;; place++) {
        Rule *rule = &world->lasting.rules.items[place & mask];
        if (rule->labels == labels || !rule->labels) return rule;
    }
}

static bool has_rule(const World *world, uint32_t a, uint32_t b) {
    return world->lasting.rules.count && find(world, pair_of(a, b))->uses;
}

static bool names_removed_body(const World *world, uint32_t label) {
    return label < CAROM_LABEL && !(flags_of(world, label) & LIVE);
}

void filter_prune(World *world) {
    static ARRAY(Rule) kept;
    kept.count = 0;
    ARRAY_EACH (rule, world->lasting.rules) {
        if (!rule->uses || names_removed_body(world, key_high(rule->labels))) continue;
        if (!names_removed_body(world, key_low(rule->labels))) ARRAY_PUSH(kept) = *rule;
    }
    uint32_t size = 16;
    while (size < 4 * kept.count) size *= 2;
    ARRAY_RESIZE(world->lasting.rules, size);
    memset(world->lasting.rules.items, 0, size * sizeof(Rule));
    ARRAY_EACH (rule, kept) *find(world, rule->labels) = *rule;
    world->settings.rule_places = kept.count;
}

static bool is_ruled(const World *world, uint32_t label) {
    return label < world->lasting.ruled_labels.count && world->lasting.ruled_labels.items[label];
}

void filter_mark(World *world, uint32_t index) {
    const Body *body = body_of(world, index);
    if (is_ruled(world, body->tag) || is_ruled(world, body->group)) motion_of(world, index)->flags |= FILTERED;
}

// Makes a body look at the rules and at its pairs, and wakes it, since its support may be gone.
static void alert_body(World *world, uint32_t body) {
    motion_of(world, body)->flags |= FILTERED;
    sleep_alert(motion_of(world, body));
    sleep_disturb(world, body);
}

static void alert(World *world, uint32_t label) {
    if (label < CAROM_LABEL) {
        alert_body(world, label);
        return;
    }
    label -= CAROM_LABEL;
    if (is_ruled(world, label) && !world->settings.sleepers && !(world->settings.types & KINEMATIC)) return;
    while (world->lasting.ruled_labels.count <= label) ARRAY_PUSH(world->lasting.ruled_labels) = false;
    world->lasting.ruled_labels.items[label] = true;
    for (uint32_t index = 0; index < slot_count(world); index++) {
        const Body *body = body_of(world, index);
        if (flags_of(world, index) & LIVE && (body->tag == label || body->group == label)) alert_body(world, index);
    }
}

void filter_set(World *world, uint32_t a, uint32_t b, bool on) {
    if (!on && !has_rule(world, a, b)) return;
    if (2 * (world->settings.rule_places + 1) > world->lasting.rules.count) filter_prune(world);
    alert(world, a);
    alert(world, b);
    Rule *rule = find(world, pair_of(a, b));
    if (!rule->labels) world->settings.rule_places++;
    if (on || rule->uses) *rule = (Rule){pair_of(a, b), on ? rule->uses + 1 : rule->uses - 1};
}

static uint32_t labels_of(const World *world, uint32_t index, uint32_t labels[3]) {
    const Body *body = body_of(world, index);
    uint32_t count = 0;
    labels[count++] = index;
    if (is_ruled(world, body->tag)) labels[count++] = body->tag + CAROM_LABEL;
    if (is_ruled(world, body->group)) labels[count++] = body->group + CAROM_LABEL;
    return count;
}

bool filter_ignores(const World *world, uint32_t a, uint32_t b) {
    uint32_t first[3], second[3], first_count = labels_of(world, a, first), second_count = labels_of(world, b, second);
    for (uint32_t i = 0; i < first_count; i++) {
        for (uint32_t j = 0; j < second_count; j++) {
            if (has_rule(world, first[i], second[j])) return true;
        }
    }
    return false;
}
