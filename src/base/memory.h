// Where memory comes from: the core's own allocator in WebAssembly, and the C library in a native build.
#pragma once

#include <stddef.h>

// As allocator_grow. Blocks start on a cache line.
void *memory_grow(void *old, size_t used, size_t bytes);
void memory_free(void *block);
