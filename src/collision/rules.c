// Counts the uses of rules, and alerts the bodies that they name.
#include "collision/rules.h"
#include "collision/wake.h"
#include "model/traits.h"

// Makes a body look at the rules and at its pairs, and wakes it, since its support may be gone.
static void alert_body(World *world, Worker *worker, uint32_t body) {
    traits_set(motion_of(world, body), FILTERED, FILTERED);
    sleep_alert(motion_of(world, body));
    sleep_disturb(world, worker, body);
}

static void alert(World *world, Worker *worker, uint32_t label) {
    if (label < CAROM_LABEL) {
        alert_body(world, worker, label);
        return;
    }
    label -= CAROM_LABEL;
    if (filter_names(world, label) && !world->settings.sleepers && !(world->settings.types & KINEMATIC)) return;
    while (world->lasting.ruled_labels.count <= label) ARRAY_PUSH(world->lasting.ruled_labels) = LABEL_UNRULED;
    if (!filter_names(world, label)) world->lasting.ruled_labels.items[label] = LABEL_RULED;
    for (uint32_t index = 0; index < slot_count(world); index++) {
        const Body *body = body_of(world, index);
        bool named = body->tag == label || body->group == label || filter_has_part(world, index, label);
        if (named && (index < FIRST_BODY ? index < 2 * DIM : body_exists(world, index)))
            alert_body(world, worker, index);
    }
}

void filter_set(World *world, Worker *worker, uint32_t a, uint32_t b, bool on) {
    if (!on && !filter_has(world, a, b)) return;
    if (2 * (world->settings.rule_places + 1) > world->lasting.rules.count) filter_prune(world, worker);
    world->settings.refilter = true;
    alert(world, worker, a);
    alert(world, worker, b);
    world->settings.rule_kinds |= filter_kind(a, b);
    Rule *rule = filter_find(world, pair_of(a, b));
    if (!rule->labels) world->settings.rule_places++;
    if (on || rule->uses) *rule = (Rule){pair_of(a, b), on ? rule->uses + 1 : rule->uses - 1};
}
