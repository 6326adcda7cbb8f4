// Files clans apart, and searches them.
#include "collision/clans.h"
#include "model/filter.h"

// Fewer than this are two runs of slots, which are sifted more quickly than a layer is laid out.
enum { LEAST_CLAN = 2 * sizeof(WideBytes) };

// The key of a body's clan and itself, for each that has one, with each clan's together.
static void list_members(const Step *step, Worker *worker, Keys *members) {
    const World *world = step->world;
    ARRAY_EACH (body, step->awake) {
        uint32_t label = flags_of(world, *body) & FILTERED ? filter_aloof_label(world, *body) : NONE;
        if (label != NONE) ARRAY_PUSH(*members) = key_of(label, *body);
    }
    sort_keys_by_high(members->items, members->count, worker);
    uint32_t kept = 0;
    for (uint32_t first = 0, end = 0; first < members->count; first = end) {
        while (end < members->count && key_high(members->items[end]) == key_high(members->items[first])) end++;
        for (uint32_t i = first; i < end && end - first >= LEAST_CLAN; i++) members->items[kept++] = members->items[i];
    }
    members->count = kept;
}

// Keeps the tag and the group where they are the same.
static uint64_t shared_labels(uint64_t a, uint64_t b) {
    return key_of(key_high(a) == key_high(b) ? key_high(a) : NONE, key_low(a) == key_low(b) ? key_low(a) : NONE);
}

STAGE void clans_split(Step *step, Worker *worker, float roam) {
    World *world = step->world;
    Grid *grid = &world->broad.grid;
    // A rule on what is solid may be an exception to what a clan ignores.
    if (!grid->crowded || !world->settings.rule_places || world->settings.rule_options >> RULE_SOLID & 1) return;
    BORROW(Keys, members, worker);
    BORROW(Indices, ids, worker);
    list_members(step, worker, members);
    if (!members->count) return;
    const Box *boxes = world->lasting.boxes.items;
    ARRAY_EACH (member, *members) grid_remove(grid, key_low(*member));
    ARRAY_EACH (body, grid->ids)
        if (*body != NONE) ARRAY_PUSH(*ids) = *body;
    grid_begin(grid, step->awake.count, slot_count(world));
    grid_add(grid, boxes, ids->items, ids->count, roam, 0, worker);
    for (uint32_t i = 0; i < members->count;) {
        uint32_t label = key_high(members->items[i]);
        uint64_t labels = filter_labels(world, key_low(members->items[i]));
        for (ids->count = 0; i < members->count && key_high(members->items[i]) == label; i++) {
            ARRAY_PUSH(*ids) = key_low(members->items[i]);
            labels = shared_labels(labels, filter_labels(world, key_low(members->items[i])));
        }
        grid_add(grid, boxes, ids->items, ids->count, roam, labels, worker);
    }
}

STAGE void clans_pairs(const World *world, Keys *pairs, Worker *worker) {
    const Grid *grid = &world->broad.grid;
    const GridLayer *layers = grid->layers.items;
    for (uint32_t i = grid->common_layers; i < grid->layers.count; i++) {
        grid_pairs_across(grid, i, 0, grid->common_layers, pairs, worker);
        for (uint32_t j = grid->common_layers; j < i; j++) {
            if (box_overlaps(layers[i].bounds, layers[j].bounds) &&
                !filter_ignores_labels(world, layers[i].clan, layers[j].clan))
                grid_pairs_across(grid, i, j, j + 1, pairs, worker);
        }
    }
}

void clans_query(const World *world, uint32_t body, const Box *box, Indices *found) {
    const Grid *grid = &world->broad.grid;
    for (uint32_t i = grid->common_layers; i < grid->layers.count; i++) {
        const GridLayer *layer = &grid->layers.items[i];
        if (box_overlaps(layer->bounds, *box) && !filter_ignores_labels(world, layer->clan, filter_labels(world, body)))
            grid_query_layers(grid, i, i + 1, box, found);
    }
}
