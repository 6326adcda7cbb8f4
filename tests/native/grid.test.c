// The grid against a test of every pair: near and far from the origin, in thin worlds, in heaps, and with mixed sizes.
#include "spatial/grid.h"
#include "random.h"
#include <math.h>
#include <stdio.h>

enum { CASES = 150, MOST = 700 };

static Grid grid;
static Box boxes[MOST];
static uint32_t ids[MOST], clans[MOST], count;
static int failures, current;

#define EXPECT(condition)                                                                                              \
    ((condition) || failures++ >= 10 || printf("case %d, line %d: %s\n", current, __LINE__, #condition))

static float any_power(float low, float high) { return powf(10, (float)uniform(low, high)); }

static void scatter_boxes(void) {
    count = 1 + (uint32_t)pick(MOST - 1);
    float size = any_power(-3, 3), variety = current % 3 ? 0.2f : 2;
    Vec centre = ZERO_VEC, extent = ZERO_VEC;
    for (int axis = 0; axis < DIM; axis++) {
        centre[axis] = current % 2 ? (float)uniform(-size, size) * any_power(0, 8) : 0;
        extent[axis] = size * any_power(-0.5f, 6.0f / DIM - 0.5f);
    }
    for (uint32_t i = 0; i < count; i++) {
        Vec place = centre, half = ZERO_VEC;
        float own = size * any_power(0, variety * square((float)uniform(0, 1)));
        for (int axis = 0; axis < DIM; axis++) {
            place[axis] += (float)uniform(-1, 1) * extent[axis];
            half[axis] = own * (float)uniform(0.5f, 1);
        }
        boxes[ids[i] = i] = box_around(place, half);
    }
    // In half of the cases the later boxes are filed as clans.
    float roam = size * (float)uniform(0, 2);
    grid_begin(&grid, count, count);
    for (uint32_t first = 0, clan = 0; first < count; clan++) {
        uint32_t taken = current % 4 < 2 ? count : (uint32_t)pick((int)(count - first) + 1);
        grid_add(&grid, boxes, ids + first, taken, roam, clan, host_worker());
        for (; taken > 0; taken--) clans[first++] = clan;
    }
}

static void each_overlapping_pair_is_found_once(void) {
    static Keys pairs;
    pairs.count = 0;
    grid_pairs(&grid, &pairs, host_worker());
    for (uint32_t i = grid.common_layers, first = i; i < grid.layers.count; i++) {
        if (grid.layers.items[i].clan != grid.layers.items[first].clan) first = i;
        grid_pairs_across(&grid, i, 0, first, &pairs, host_worker());
    }
    sort_keys(pairs.items, pairs.count, host_worker());
    uint32_t next = 0;
    for (uint32_t a = 0; a < count; a++) {
        for (uint32_t b = a + 1; b < count; b++) {
            if (clans[a] && clans[a] == clans[b]) continue;
            if (box_overlaps(boxes[a], boxes[b])) EXPECT(next < pairs.count && pairs.items[next++] == key_of(a, b));
        }
    }
    EXPECT(next == pairs.count);
}

static Box nudged(Box box, float share) {
    Vec move = ZERO_VEC;
    for (int axis = 0; axis < DIM; axis++)
        move[axis] = (float)uniform(-share, share) * (box.high[axis] - box.low[axis]);
    return box_sweep(box, move);
}

static void a_query_finds_each_box_once_after_moves(void) {
    static Indices found;
    for (uint32_t i = 0; i < count; i += 2) {
        Box moved = nudged(boxes[i], 0.5f);
        boxes[i] = grid_move(&grid, i, boxes[i], moved) ? moved : EMPTY_BOX;
    }
    for (uint32_t i = 1; i < count; i += 8) {
        Box sought = nudged(boxes[i], any_power(-1, 1));
        uint8_t times[MOST] = {0};
        found.count = 0;
        grid_query(&grid, sought, &found);
        ARRAY_EACH (id, found) times[*id]++;
        for (uint32_t id = 0; id < count; id++) EXPECT(times[id] == box_overlaps(sought, boxes[id]));
    }
}

int main(void) {
    for (current = 0; current < CASES; current++) {
        scatter_boxes();
        each_overlapping_pair_is_found_once();
        a_query_finds_each_box_once_after_moves();
    }
    return failures > 0;
}
