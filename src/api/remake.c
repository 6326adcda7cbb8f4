// What a host needs to make a world again, and cannot read from its bodies and joints.
#include "api/queries.h"
#include "model/filter.h"

uint32_t carom_vacant_joints(const World *world) {
    query_results.count = 0;
    for (uint32_t end = world->settings.vacant_joint; end; end = world->lasting.joints.items[end / 2 - 1].next[0])
        query_add_word(end / 2 - 1);
    return query_results.count / sizeof(uint32_t);
}

static bool is_rope(const World *world, uint32_t label) {
    const Bytes *labels = &world->lasting.ruled_labels;
    return label - CAROM_LABEL < labels->count && labels->items[label - CAROM_LABEL] == LABEL_ROPE;
}

static void add_tie(uint32_t rope, uint32_t other, bool link) {
    query_add_word(rope - CAROM_LABEL);
    query_add_word(other < CAROM_LABEL ? other - FIRST_BODY : other);
    query_add_word(link);
}

uint32_t carom_rope_ties(const World *world) {
    query_results.count = 0;
    for (uint32_t slot = FIRST_BODY; slot < slot_count(world); slot++) {
        uint32_t rope = CAROM_LABEL + body_of(world, slot)->group;
        if (body_exists(world, slot) && is_rope(world, rope)) add_tie(rope, slot, true);
    }
    ARRAY_EACH (rule, world->lasting.rules) {
        uint32_t other = key_high(rule->labels), rope = key_low(rule->labels);
        if (!rule->uses || !is_rope(world, rope) || other == rope) continue;
        if (is_rope(world, other) || slot_of_index(world, other - FIRST_BODY) != NONE) add_tie(rope, other, false);
    }
    return query_results.count / sizeof(uint32_t);
}
