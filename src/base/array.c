// Allocation for arrays.
#include "base/array.h"
#include "base/fault.h"
#include "base/memory.h"

// No one array may pass this, which keeps every byte offset within 31 bits.
#define MAX_ARRAY_BYTES 0x7fff0000u

void array_grow(Array *array, uint64_t capacity, uint32_t item_size) {
    if (capacity * item_size > MAX_ARRAY_BYTES) fault(CAROM_FAULT_MEMORY);
    // Memory is never given back, so it grows by little.
    uint64_t roomy = (uint64_t)array->capacity + array->capacity / 8;
    if (capacity < roomy && roomy * item_size <= MAX_ARRAY_BYTES) capacity = roomy;
    size_t bytes = ((size_t)capacity * item_size + ARRAY_ALIGNMENT - 1) / ARRAY_ALIGNMENT * ARRAY_ALIGNMENT;
    void *items = memory_grow(array->items, (size_t)array->count * item_size, bytes + ARRAY_PADDING);
    if (!items) fault(CAROM_FAULT_MEMORY);
    *array = (Array){items, array->count, (uint32_t)(bytes / item_size), item_size, (uint32_t)bytes};
}

void array_free(Array *array) {
    memory_free(array->items);
    *array = (Array){0};
}

void *carom_inbox(uint32_t bytes) {
    static Bytes inbox;
    ARRAY_RESERVE(inbox, bytes);
    inbox.count = inbox.capacity;
    return inbox.items;
}
