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
