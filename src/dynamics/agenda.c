// Files impacts by slice, and orders the nearest in a heap.
#include "dynamics/agenda.h"
#include "base/fault.h"

enum { IMPACTS_PER_SLICE = 6 };

void agenda_begin(Agenda *agenda, float seconds, uint32_t expected) {
    uint32_t slices = expected / IMPACTS_PER_SLICE + 1;
    ARRAY_RESIZE(agenda->slices, slices);
    memset(agenda->slices.items, 0xff, slices * sizeof(uint32_t));
    agenda->heap.count = agenda->waiting.count = agenda->next.count = 0;
    agenda->open = 1;
    agenda->vacant = NONE;
    agenda->slices_per_second = (float)slices / seconds;
    agenda->instant = INSTANT * seconds;
}

INLINE uint32_t slice_of(const Agenda *agenda, float time) {
    return least_count((uint32_t)(int32_t)(time * agenda->slices_per_second), agenda->slices.count - 1);
}

INLINE void rise(Impact *heap, uint32_t place, Impact impact) {
    for (; place > 0 && impact.time < heap[(place - 1) / 2].time; place = (place - 1) / 2)
        heap[place] = heap[(place - 1) / 2];
    heap[place] = impact;
}

INLINE void heap_push(Agenda *agenda, Impact impact) {
    ARRAY_EXTEND(agenda->heap, 1);
    rise(agenda->heap.items, agenda->heap.count - 1, impact);
}

// The hole at the top sinks all the way down, with no branch on the data, and the last item rises from there.
INLINE Impact heap_pop(Agenda *agenda) {
    Impact *heap = agenda->heap.items, first = heap[0];
    uint32_t count = --agenda->heap.count, place = 0;
    for (uint32_t child = 1; child < count; place = child, child = 2 * child + 1) {
        child += heap[child + 1].time < heap[child].time;
        heap[place] = heap[child];
    }
    if (place < count) rise(heap, place, heap[count]);
    return first;
}

void agenda_push(Agenda *agenda, float time, uint32_t a, uint32_t b, uint32_t versions) {
    if (agenda->heap.count + agenda->waiting.count >= CAROM_MAX_EVENTS) fault(CAROM_FAULT_EVENTS);
    Impact impact = {time, a, b, versions};
    uint32_t slice = slice_of(agenda, time), place = agenda->vacant;
    if (slice < agenda->open) {
        heap_push(agenda, impact);
        return;
    }
    if (place == NONE) {
        place = agenda->waiting.count;
        ARRAY_EXTEND(agenda->waiting, 1);
        ARRAY_PUSH(agenda->next) = NONE;
    }
    agenda->vacant = agenda->next.items[place];
    agenda->waiting.items[place] = impact;
    agenda->next.items[place] = agenda->slices.items[slice];
    agenda->slices.items[slice] = place;
}

INLINE void open_slice(Agenda *agenda, const Motion *motions) {
    uint32_t *next = agenda->next.items;
    for (uint32_t place = agenda->slices.items[agenda->open++]; place != NONE;) {
        const Impact *impact = &agenda->waiting.items[place];
        if (!impact_is_stale(impact, motions)) heap_push(agenda, *impact);
        uint32_t following = next[place];
        next[place] = agenda->vacant;
        agenda->vacant = place;
        place = following;
    }
}

// The heap must hold all of the instant that its first impact begins.
INLINE bool heap_runs_short(const Agenda *agenda) {
    if (!agenda->heap.count) return agenda->open < agenda->slices.count;
    return agenda->open <= slice_of(agenda, agenda->heap.items[0].time + agenda->instant);
}

bool agenda_pop(Agenda *agenda, const Motion *motions, Impact *impact) {
    do {
        while (heap_runs_short(agenda)) open_slice(agenda, motions);
        if (!agenda->heap.count) return false;
        *impact = heap_pop(agenda);
    } while (impact_is_stale(impact, motions));
    return true;
}

bool agenda_is_crowded(const Agenda *agenda, const Motion *motions, uint32_t a, uint32_t b, float now) {
    enum { LOOKS = 256 };
    uint32_t places[LOOKS + 2], count = 1;
    places[0] = 0;
    for (uint32_t next = 0; next < count; next++) {
        if (places[next] >= agenda->heap.count) continue;
        const Impact *other = &agenda->heap.items[places[next]];
        if (other->time > now + agenda->instant) continue;
        uint32_t shared = (other->a == a) + (other->a == b) + (other->b == a) + (other->b == b);
        if ((shared == 1 && !impact_is_stale(other, motions)) || count >= LOOKS) return true;
        places[count++] = 2 * places[next] + 1;
        places[count++] = 2 * places[next] + 2;
    }
    return false;
}
