// Makes each allocation in a world's life fail in turn. That world must stay usable, and no other may notice.
// LeakSanitizer sees to it that nothing is lost on the way, and that destroying a world frees all that it had.
#define _POSIX_C_SOURCE 200809L // NOLINT(bugprone-reserved-identifier): for posix_memalign
#include "busy_world.h"
#include <sanitizer/allocator_interface.h>
#include <setjmp.h>

static jmp_buf escape;
static uint32_t allocations_left; // until one fails; 0 for never

// Takes the place of the C library's, through which the core gets all its memory.
void *aligned_alloc(size_t alignment, size_t size) {
    void *memory = NULL;
    if (allocations_left && !--allocations_left) return NULL;
    return posix_memalign(&memory, alignment, size) ? NULL : memory;
}

static void leave(CaromFault fault) {
    CHECK(fault == CAROM_FAULT_MEMORY);
    longjmp(escape, 1);
}

static void live(CaromWorld *world) {
    fill_busy_world(world, 0);
    run(world, 12);
    carom_remove(world, 2);
    run(world, 2);
}

// False once the whole life takes fewer allocations than that.
static bool fail_allocation(uint32_t number, const void *snapshot, uint64_t expected) {
    CaromWorld *world = carom_world_create();
    if (!setjmp(escape)) {
        allocations_left = number;
        live(world);
        allocations_left = 0;
        carom_world_destroy(world);
        return false;
    }
    carom_recover(world);
    run(world, 2); // Which validates it.
    add_at(world, &LOOSE[1], CAROM_TYPE_DYNAMIC, 0, -90, 0);
    run(world, 1);
    carom_restore(world, snapshot);
    run(world, 1);
    CHECK(carom_checksum(world) == expected);
    carom_world_destroy(world);
    return true;
}

static void each_failure_leaves_every_world_usable(void) {
    CaromWorld *bystander = carom_world_create();
    live(bystander);
    void *snapshot = malloc(carom_snapshot_size(bystander));
    carom_snapshot(bystander, snapshot);
    run(bystander, 1);
    uint64_t expected = carom_checksum(bystander);
    uint32_t failures = 0;
    while (fail_allocation(failures + 1, snapshot, expected)) failures++;
    CHECK(failures > 50 && carom_checksum(bystander) == expected);
    free(snapshot);
    carom_world_destroy(bystander);
}

// The host's own scratch has grown by now, so all that is taken here is this world's.
static void a_world_counts_its_scratch_and_frees_it(void) {
    size_t before = __sanitizer_get_current_allocated_bytes();
    CaromWorld *world = carom_world_create();
    live(world);
    double taken = (double)(__sanitizer_get_current_allocated_bytes() - before);
    double counted = carom_stat(world, CAROM_STAT_BYTES);
    CHECK(counted <= taken && counted > 0.85 * taken); // Each array has a little padding, which is not counted.
    carom_world_destroy(world);
    CHECK(__sanitizer_get_current_allocated_bytes() == before);
}

int main(void) {
    carom_on_fault(leave);
    each_failure_leaves_every_world_usable();
    a_world_counts_its_scratch_and_frees_it();
    return 0;
}
