// Counts the uses of rules, and alerts the bodies that they name.
#include "collision/rules.h"
#include "collision/wake.h"
#include "model/traits.h"

// Makes a body look at the rules and at its pairs, and wakes it, since its support may be gone. To one that is awake
// and dynamic it does nothing that could be seen, so `alert` may pass over a label that only such bodies have.
static void alert_body(World *world, Worker *worker, uint32_t body) {
    traits_set(motion_of(world, body), FILTERED, FILTERED);
    sleep_alert(motion_of(world, body));
    if ((flags_of(world, body) & (DYNAMIC | AWAKE)) != (DYNAMIC | AWAKE)) sleep_disturb(world, worker, body);
}

static void alert(World *world, Worker *worker, uint32_t label) {
    if (label < CAROM_LABEL) {
        alert_body(world, worker, label);
        return;
    }
    label -= CAROM_LABEL;
    if (filter_names(world, label) && !world->settings.sleepers && !(world->settings.types & KINEMATIC)) return;
    while (world->lasting.ruled_labels.count <= label) ARRAY_PUSH(world->lasting.ruled_labels) = LABEL_UNRULED;
    BORROW(Indices, bodies, worker);
    filter_take_named(world, label, bodies);
    if (!filter_names(world, label)) world->lasting.ruled_labels.items[label] = LABEL_RULED;
    ARRAY_EACH (body, *bodies) alert_body(world, worker, *body);
}

static void put(World *world, Worker *worker, uint32_t a, uint32_t b, uint32_t option, Rule rule) {
    if (2 * (world->settings.rule_places + 1) > world->lasting.rules.count) filter_prune(world, worker);
    world->settings.refilter = true;
    alert(world, worker, a);
    alert(world, worker, b);
    world->settings.rule_kinds |= filter_kind(a, b);
    world->settings.rule_options |= 1u << least_count(option, RULE_MOVES);
    Rule *place = filter_find(world, rule.labels);
    world->settings.rule_places += !place->labels;
    *place = rule;
}

static Rule rule_now(const World *world, uint64_t labels) {
    Rule rule = world->lasting.rules.count ? *filter_find(world, labels) : (Rule){0};
    rule.labels = labels;
    return rule;
}

void filter_set(World *world, Worker *worker, uint32_t a, uint32_t b, bool on) {
    Rule rule = rule_now(world, pair_of(a, b));
    if (!on && !rule.uses) return;
    rule.uses += on ? 1 : -1;
    put(world, worker, a, b, RULE_IGNORE, rule);
}

void filter_order(World *world, Worker *worker, uint32_t a, uint32_t b, bool latest) {
    Rule rule = rule_now(world, pair_of(a, b));
    if (!rule.uses && !rule.order) return;
    filter_find(world, rule.labels)->order = rule.order = latest ? ++world->settings.rule_order : 0;
    if (world->settings.rule_options >> RULE_SOLID & 1) put(world, worker, a, b, RULE_IGNORE, rule);
}

void filter_rule(World *world, Worker *worker, uint32_t a, uint32_t b, const CaromRule *given) {
    uint32_t order = ++world->settings.rule_order;
    for (uint32_t option = RULE_FRICTION; option <= RULE_OPTIONS; option++) {
        float value = ((const float *)given)[least_count(option, RULE_MOVES) - RULE_FRICTION] + 0;
        bool has = option < RULE_MOVES ? value >= 0 : value == (float)(option - RULE_MOVES);
        Rule rule = {rule_key(a, b, option), has ? ~float_bits(option < RULE_MOVES ? value : 1) : 0, order};
        if (!has && !rule_now(world, rule.labels).uses) continue;
        world->settings.ruled = FILTERED;
        world->settings.materials_changed = world->replan = true;
        put(world, worker, a, b, option, rule);
    }
}
