// One source of memory for each kind of build.
#include "base/memory.h"
#include "base/allocator.h"

#ifdef __wasm__

extern char __heap_base; // NOLINT(bugprone-reserved-identifier): the linker's name
__attribute__((import_module("env"), import_name("grown"))) void host_memory_has_grown(void);

static bool reach(const void *end) {
    enum { PAGE = 65536 };
    size_t pages = __builtin_wasm_memory_size(0), wanted = ((size_t)end + PAGE - 1) / PAGE;
    if (wanted <= pages) return true;
    // Growing is slow, so it takes a little to spare where it can.
    if (__builtin_wasm_memory_grow(0, wanted - pages + pages / 64) == SIZE_MAX &&
        __builtin_wasm_memory_grow(0, wanted - pages) == SIZE_MAX)
        return false;
    host_memory_has_grown();
    return true;
}

static Allocator allocator = {.reach = reach};

void *memory_grow(void *old, size_t used, size_t bytes) {
    allocator.lines = (BlockHead *)(((size_t)&__heap_base + CACHE_LINE - 1) / CACHE_LINE * CACHE_LINE);
    return allocator_grow(&allocator, old, used, bytes);
}

void memory_free(void *block) { allocator_free(&allocator, block); }

#else

#include <stdlib.h>
#include <string.h>

void *memory_grow(void *old, size_t used, size_t bytes) {
    void *block = aligned_alloc(CACHE_LINE, (bytes + CACHE_LINE - 1) / CACHE_LINE * CACHE_LINE);
    if (!block) return NULL;
    if (used) memcpy(block, old, used);
    free(old);
    return block;
}

void memory_free(void *block) { free(block); }

#endif
