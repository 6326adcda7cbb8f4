// The tree's levels lie one after another, with the leaves first.
#include "soft/surface.h"
#include "base/sort.h"
#include "model/wrap.h"

enum { MOST_LEVELS = 16 };

// Its nodes are kept past its count, which stays 0, so that no snapshot holds them.
STAGE Box surface_refit(Matter *matter, const Box *points, Boxes *scratch) {
    SoftArrays *soft = &matter->soft;
    uint32_t count = 0;
    ARRAY_RESERVE(*scratch, soft->faces.count + LANES);
    ARRAY_RESERVE(soft->tree, soft->faces.count / (LANES - 1) + MOST_LEVELS);
    Box *boxes = scratch->items;
    WideBox *node = soft->tree.items;
    ARRAY_EACH (face, soft->faces) {
        Box box = points[face->points[0]];
        EACH_AXIS (i)
            if (i) box = box_union(box, points[face->points[i]]);
        boxes[count++] = box;
    }
    do {
        EACH_LANE (lane) boxes[count + lane] = EMPTY_BOX;
        count = (count + LANES - 1) / LANES;
        for (size_t i = 0; i < count; i++) {
            const Box *four = boxes + LANES * i;
            WideBox wide = wide_box_of(four);
            wide_copy(node++, &wide, sizeof wide);
            boxes[i] = box_union(box_union(four[0], four[1]), box_union(four[2], four[3]));
        }
    } while (count > 1);
    return boxes[0];
}

// It goes a level at a time, from one half of the list to the other, so that no branch turns on a box.
STAGE void surface_query(const Matter *matter, Box box, uint32_t height, Indices *faces) {
    const WideBox *levels[MOST_LEVELS],
        *next = matter->soft.tree.items,
        wide = wide_box_all((Box){vec_most(box.low, vec_all(-FAR / 2)), vec_least(box.high, vec_all(FAR / 2))});
    uint32_t level = 0, count = matter->soft.faces.count, half = count + LANES, found = count > 0;
    ARRAY_RESERVE(*faces, 2 * half);
    for (; levels[level] = next, count > LANES; level++) next += count = (count + LANES - 1) / LANES;
    uint32_t *from = faces->items + ((level - height) % 2 ? 0 : half);
    *from = 0;
    for (level++; level-- > height && found;) {
        uint32_t *to = faces->items + (from == faces->items ? half : 0), *end = to;
        // Meetings are pressed in the order found, so a change to it changes paths.
        uint32_t backward = level > height ? LANES - 1 : 0;
        for (const uint32_t *node = from; node < from + found; node++) {
            uint32_t first = *node * LANES, hits = wide_box_overlaps(levels[level] + *node, &wide);
            EACH_LANE (lane) *end = first + (lane ^ backward), end += hits >> (lane ^ backward) & 1;
        }
        from = to, found = (uint32_t)(end - to);
    }
    faces->count = found;
}

// Of two that meet across the seam, at least one reaches past the bounds.
static void pair_across(const World *world, Box bounds, const Boxes *boxes, Keys *pairs) {
    for (uint32_t i = 0; i < boxes->count; i++) {
        Box box = boxes->items[i];
        for (uint32_t k = 0; k < boxes->count && !box_contains(bounds, box); k++) {
            Box other = boxes->items[k], image = box_shift(box, wrap_round(world, box_centre(other) - box_centre(box)));
            if (box_overlaps(image, other) && !box_overlaps(box, other) && (k < i || box_contains(bounds, other)))
                ARRAY_PUSH(*pairs) = pair_of(i, k);
        }
    }
}

void boxes_pair(const World *world, Vec origin, const Boxes *boxes, Keys *pairs, Worker *worker) {
    BORROW(Keys, order, worker);
    for (uint32_t i = 0; i < boxes->count; i++) ARRAY_PUSH(*order) = key_of(float_order(boxes->items[i].low[X]), i);
    sort_keys(order->items, order->count, worker);
    ARRAY_EACH (key, *order) {
        Box box = boxes->items[key_low(*key)];
        for (const uint64_t *next = key + 1; next != key_end && boxes->items[key_low(*next)].low[X] <= box.high[X];
             next++)
            if (box_overlaps(box, boxes->items[key_low(*next)]))
                ARRAY_PUSH(*pairs) = pair_of(key_low(*key), key_low(*next));
    }
    if (world->settings.wraps) pair_across(world, box_shift(world->settings.bounds, -origin), boxes, pairs);
}
