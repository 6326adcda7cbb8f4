// The WebAssembly build's allocator, on a buffer of its own.
#include "base/allocator.h"
#include "random.h"
#include <stdio.h>
#include <string.h>

enum { LINES = 1 << 14, BLOCKS = 60 };

static BlockHead lines[LINES];
static const BlockHead *farthest = lines;
static int failures;

#define EXPECT(condition) ((condition) || failures++ >= 10 || printf("line %d: %s\n", __LINE__, #condition))

static bool reach(const void *end) {
    if ((size_t)((const BlockHead *)end - lines) > LINES) return false;
    if ((const BlockHead *)end > farthest) farthest = end;
    return true;
}

static bool is_filled(const uint8_t *bytes, size_t size, uint8_t value) {
    return !size || (bytes[0] == value && !memcmp(bytes, bytes + 1, size - 1));
}

static void blocks_keep_their_bytes_and_all_room_comes_back(void) {
    Allocator allocator = {.lines = lines, .reach = reach};
    uint8_t *blocks[BLOCKS] = {0};
    size_t sizes[BLOCKS] = {0}, refusals = 0;
    for (int round = 0; round < 30000; round++) {
        uint8_t i = (uint8_t)pick(BLOCKS);
        EXPECT(is_filled(blocks[i], sizes[i], i));
        if (!pick(5)) {
            allocator_free(&allocator, blocks[i]);
            blocks[i] = NULL, sizes[i] = 0;
            continue;
        }
        size_t size = sizes[i] + 1 + (size_t)pick(1 << pick(17));
        uint8_t *grown = allocator_grow(&allocator, blocks[i], sizes[i], size);
        refusals += !grown;
        if (!grown) continue;
        EXPECT(is_filled(grown, sizes[i], i));
        blocks[i] = memset(grown, i, sizes[i] = size);
    }
    EXPECT(refusals > 0 && refusals < 3000);
    for (int i = 0; i < BLOCKS; i++) allocator_free(&allocator, blocks[i]);
    EXPECT(allocator_grow(&allocator, NULL, 0, (size_t)(LINES - 3) * CACHE_LINE));
}

static void arrays_that_grow_in_turn_waste_less_than_the_largest_on_average(void) {
    static const size_t item_sizes[] = {64, 88, 16, 4, 4, 4, 4, 4, 4};
    enum { ARRAYS = sizeof item_sizes / sizeof *item_sizes, ALL = 192, LARGEST = 88 };
    Allocator allocator = {.lines = lines, .reach = reach};
    void *arrays[ARRAYS] = {0};
    farthest = lines;
    size_t rounds = 0, bytes_per_item = 0;
    for (size_t count = 16; count < 3000; count += count / 8, rounds++) {
        for (int i = 0; i < ARRAYS; i++)
            EXPECT(arrays[i] = allocator_grow(&allocator, arrays[i], 0, count * item_sizes[i]));
        bytes_per_item += (size_t)(farthest - lines) * CACHE_LINE / count;
    }
    EXPECT(bytes_per_item / rounds < ALL + LARGEST);
}

int main(void) {
    blocks_keep_their_bytes_and_all_room_comes_back();
    arrays_that_grow_in_turn_waste_less_than_the_largest_on_average();
    return failures > 0;
}
