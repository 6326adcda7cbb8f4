// The impacts that are known to lie ahead in this step, earliest first: a binary heap.
#pragma once

#include "base/fault.h"
#include "dynamics/state.h"

typedef struct Impact {
    _Alignas(16) float time;
    uint32_t a, b;
    uint32_t versions; // of both bodies' paths when it was found; it is stale once either changes
} Impact;

typedef ARRAY(Impact) Agenda;

INLINE uint32_t pair_versions(const Motion *a, const Motion *b) { return (uint32_t)a->version << 16 | b->version; }

INLINE void agenda_rise(Impact *heap, uint32_t place, Impact impact) {
    for (; place > 0 && impact.time < heap[(place - 1) / 2].time; place = (place - 1) / 2)
        heap[place] = heap[(place - 1) / 2];
    heap[place] = impact;
}

INLINE void agenda_push(Agenda *agenda, Impact impact) {
    if (agenda->count >= CAROM_MAX_EVENTS) fault(CAROM_FAULT_EVENTS);
    ARRAY_EXTEND(*agenda, 1);
    agenda_rise(agenda->items, agenda->count - 1, impact);
}

// The hole at the top sinks all the way down, with no branch on the data, and the last item rises from there.
INLINE Impact agenda_pop(Agenda *agenda) {
    Impact *heap = agenda->items, first = heap[0];
    uint32_t count = --agenda->count, place = 0;
    for (uint32_t child = 1; child < count; place = child, child = 2 * child + 1) {
        child += heap[child + 1].time < heap[child].time;
        heap[place] = heap[child];
    }
    if (place < count) agenda_rise(heap, place, heap[count]);
    return first;
}
