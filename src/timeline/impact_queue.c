// Files impacts by slice, and orders the nearest as the front, a binary tree with the earliest at its root.
#include "timeline/impact_queue.h"
#include "base/fault.h"

enum { IMPACTS_PER_SLICE = 6 };

void impact_queue_begin(ImpactQueue *queue, float seconds, uint32_t expected) {
    uint32_t slices = expected / IMPACTS_PER_SLICE + 1;
    ARRAY_RESIZE(queue->slices, slices);
    memset(queue->slices.items, 0xff, slices * sizeof(uint32_t));
    queue->front.count = queue->waiting.count = queue->next.count = 0;
    queue->open = 1;
    queue->vacant = NONE;
    queue->slices_per_second = (float)slices / seconds;
    queue->instant = INSTANT * seconds;
}

INLINE uint32_t slice_of(const ImpactQueue *queue, float time) {
    return least_count((uint32_t)(int32_t)(time * queue->slices_per_second), queue->slices.count - 1);
}

// Ties go by the bodies, since the order in which impacts are found depends on others far away.
INLINE bool is_before(const Impact *one, const Impact *other) {
    if (__builtin_expect(one->time == other->time, 0)) return key_of(one->a, one->b) < key_of(other->a, other->b);
    return one->time < other->time;
}

INLINE void rise(Impact *front, uint32_t place, Impact impact) {
    for (; place > 0 && is_before(&impact, &front[(place - 1) / 2]); place = (place - 1) / 2)
        front[place] = front[(place - 1) / 2];
    front[place] = impact;
}

INLINE void front_push(ImpactQueue *queue, Impact impact) {
    ARRAY_EXTEND(queue->front, 1);
    rise(queue->front.items, queue->front.count - 1, impact);
}

// The hole at the top sinks all the way down, with no branch on the data, and the last item rises from there.
INLINE Impact front_pop(ImpactQueue *queue) {
    Impact *front = queue->front.items, first = front[0];
    uint32_t count = --queue->front.count, place = 0;
    for (uint32_t child = 1; child < count; place = child, child = 2 * child + 1) {
        child += is_before(&front[child + 1], &front[child]);
        front[place] = front[child];
    }
    if (place < count) rise(front, place, front[count]);
    return first;
}

void impact_queue_push(ImpactQueue *queue, float time, uint32_t a, uint32_t b, uint32_t versions) {
    if (queue->front.count + queue->waiting.count >= CAROM_MAX_EVENTS) fault(CAROM_FAULT_EVENTS);
    Impact impact = {time, a, b, versions};
    uint32_t slice = slice_of(queue, time), place = queue->vacant;
    if (slice < queue->open) {
        front_push(queue, impact);
        return;
    }
    if (place == NONE) {
        place = queue->waiting.count;
        ARRAY_EXTEND(queue->waiting, 1);
        ARRAY_PUSH(queue->next) = NONE;
    }
    queue->vacant = queue->next.items[place];
    queue->waiting.items[place] = impact;
    queue->next.items[place] = queue->slices.items[slice];
    queue->slices.items[slice] = place;
}

INLINE void open_slice(ImpactQueue *queue, const Motion *motions) {
    uint32_t *next = queue->next.items;
    for (uint32_t place = queue->slices.items[queue->open++]; place != NONE;) {
        const Impact *impact = &queue->waiting.items[place];
        if (!impact_is_stale(impact, motions)) front_push(queue, *impact);
        uint32_t following = next[place];
        next[place] = queue->vacant;
        queue->vacant = place;
        place = following;
    }
}

// The front must hold all of the instant that its first impact begins.
INLINE bool front_runs_short(const ImpactQueue *queue) {
    if (!queue->front.count) return queue->open < queue->slices.count;
    return queue->open <= slice_of(queue, queue->front.items[0].time + queue->instant);
}

bool impact_queue_pop(ImpactQueue *queue, const Motion *motions, Impact *impact) {
    do {
        while (front_runs_short(queue)) open_slice(queue, motions);
        if (!queue->front.count) return false;
        *impact = front_pop(queue);
    } while (impact_is_stale(impact, motions));
    return true;
}

bool impact_queue_is_crowded(const ImpactQueue *queue, const Motion *motions, uint32_t a, uint32_t b, float now) {
    enum { LOOKS = 256 };
    uint32_t places[LOOKS + 2], count = 1;
    places[0] = 0;
    for (uint32_t next = 0; next < count; next++) {
        if (places[next] >= queue->front.count) continue;
        const Impact *other = &queue->front.items[places[next]];
        if (other->time > now + queue->instant) continue;
        uint32_t shared = (other->a == a) + (other->a == b) + (other->b == a) + (other->b == b);
        if ((shared == 1 && !impact_is_stale(other, motions)) || count >= LOOKS) return true;
        places[count++] = 2 * places[next] + 1;
        places[count++] = 2 * places[next] + 2;
    }
    return false;
}
