// Takes the items of each way four at a time, and then one by one those that need more than to be renewed.
#include "collision/queue.h"
#include "collision/renewal.h"
#include "collision/swept.h"
#include "wide_manifold.h"

// The items that are left for the second round, and their manifolds.
typedef struct Leftovers {
    uint64_t bits;
    Manifold manifolds[QUEUE_LENGTH];
} Leftovers;

INLINE void balls_meet(const FourQueued *four, WideManifold *made) {
    const WideVec *origins = four->origins;
    WideVec offset = wide_subtract(origins[1], origins[0]);
    Wide first = FLOATS_OF(four->parts[0], radius), second = FLOATS_OF(four->parts[1], radius);
    Wide distance = wide_root(wide_dot(offset, offset)), gap = distance - first - second;
    WideMask distinct = distance > FLT_EPSILON * wide_least(first, second);
    made->normal = wide_scale(offset, wide_select(distinct, 1 / distance, ZERO_WIDE));
    made->normal.axis[X] = wide_select(distinct, made->normal.axis[X], wide_all(1));
    for (int i = 0; i < MAX_MANIFOLD_POINTS; i++) {
        made->points[i] = wide_subtract(origins[1], wide_scale(made->normal, second + gap / 2));
        made->gaps[i] = i ? wide_all(FAR) : gap;
    }
    made->distance = gap;
}

INLINE void open_candidate(Candidate *candidate, const Narrow *narrow, const Queued *queued) {
    const PlacedPart *a = &narrow->placed.parts->items[queued->placed[0]];
    const PlacedPart *b = &narrow->placed.parts->items[queued->placed[1]];
    candidate_describe(candidate, narrow, queued, least(a->scale, b->scale));
    uint64_t key = queued->pair->key;
    candidate->parts[0] = body_part(narrow->step->world, key_high(key), a->id, origin_of(a, a, b));
    candidate->parts[1] = body_part(narrow->step->world, key_low(key), b->id, origin_of(b, a, b));
}

STAGE static void parts_meet(const Narrow *narrow, Way way, const FourQueued *four, WideManifold *made) {
    Candidate candidates[LANES];
    Manifold *manifolds[LANES];
    for (int lane = 0; lane < LANES; lane++) open_candidate(&candidates[lane], narrow, four->at[lane]);
    uint32_t left = way == WAY_SINGLY ? (1u << LANES) - 1 : solids_meet(way, candidates);
    for (int lane = 0; lane < LANES; lane++) {
        bool repeats = lane && four->at[lane] == four->at[lane - 1];
        manifolds[lane] = repeats ? manifolds[lane - 1] : &candidates[lane].manifold;
        if (!repeats && left >> lane & 1) candidate_collide(narrow, &candidates[lane]);
    }
    WideMask count = WORDS_OF(manifolds, count);
    made->normal = VECS_OF(manifolds, normal);
    made->distance = FLOATS_OF(manifolds, gaps[0]);
    EACH_AXIS (axis) made->normal.axis[axis] = wide_select(count > 0, made->normal.axis[axis], ZERO_WIDE);
    for (int i = 0; i < MAX_MANIFOLD_POINTS; i++) {
        WideVec point = VECS_OF(manifolds, points[i]);
        EACH_AXIS (axis) made->points[i].axis[axis] = wide_select(count > i, point.axis[axis], ZERO_WIDE);
        made->gaps[i] = wide_select(count > i, FLOATS_OF(manifolds, gaps[i]), wide_all(FAR));
        made->distance = wide_least(made->distance, made->gaps[i]);
    }
}

static void leave_over(Leftovers *left, uint32_t item, const WideManifold *made, uint32_t lane) {
    Manifold *manifold = &left->manifolds[item];
    left->bits |= (uint64_t)1 << item;
    manifold->normal = wide_vec_get(&made->normal, lane);
    manifold->count = 0;
    for (int i = 0; i < MAX_MANIFOLD_POINTS; i++) {
        manifold->points[i] = wide_vec_get(&made->points[i], lane);
        manifold->gaps[i] = ((const float *)&made->gaps[i])[lane];
        manifold->count += manifold->gaps[i] < FAR;
    }
    if (!manifold->count) manifold->gaps[0] = ((const float *)&made->distance)[lane];
}

// A bit for each item of this way.
INLINE uint64_t items_of(const Queue *queue, uint8_t way) {
    uint64_t bits = 0;
    for (uint32_t i = 0; i < QUEUE_LENGTH; i += sizeof(WideBytes)) {
        WideBytes ways = (WideBytes)wide_load(queue->ways + i);
        bits |= (uint64_t)wide_byte_signs((WideBytes)(ways == wide_bytes_all(way))) << i;
    }
    return bits & (UINT64_MAX >> (QUEUE_LENGTH - queue->count));
}

// Spare lanes repeat the last item.
STAGE static void meet_by_fours(Queue *queue, Way way, Leftovers *left) {
    const PlacedPart *parts = queue->narrow.placed.parts->items;
    for (uint64_t bits = items_of(queue, way); bits;) {
        FourQueued four;
        WideManifold made;
        uint32_t item = 0;
        EACH_LANE (lane) {
            item = bits ? (uint32_t)__builtin_ctzll(bits) : item;
            bits &= bits - 1;
            const Queued *queued = four.at[lane] = &queue->items[item];
            four.parts[0][lane] = &parts[queued->placed[0]], four.parts[1][lane] = &parts[queued->placed[1]];
        }
        four_set_frame(&four);
        if (way == WAY_BALLS)
            balls_meet(&four, &made);
        else if (DIM == 2 && way == WAY_OUTLINES)
            outlines_meet(&four, &made);
        else
            parts_meet(&queue->narrow, way, &four, &made);
        for (uint32_t lanes = contacts_renew(queue->narrow.step, &four, &made); lanes; lanes &= lanes - 1) {
            uint32_t lane = (uint32_t)__builtin_ctz(lanes);
            leave_over(left, (uint32_t)(four.at[lane] - queue->items), &made, lane);
        }
    }
}

static void end_contact(const Narrow *narrow, Pair *pair, const Contact *old) {
    ARRAY_PUSH(*narrow->ended) = (uint32_t)(old - narrow->step->world->lasting.contacts.items);
    pair->facts -= PAIR_CONTACT;
}

STAGE void queue_flush(Queue *queue) {
    if (!queue->count) return;
    const Narrow *narrow = &queue->narrow;
    Leftovers left;
    left.bits = items_of(queue, WAY_SWEEP) | items_of(queue, WAY_END);
    for (Way way = WAY_BALLS; way <= WAY_SINGLY; way++) meet_by_fours(queue, way, &left);
    for (; left.bits; left.bits &= left.bits - 1) {
        int item = __builtin_ctzll(left.bits);
        const Queued *queued = &queue->items[item];
        if (queue->ways[item] == WAY_SWEEP) {
            uint32_t olds = pair_contacts(queued->pair);
            for (uint32_t i = 0; i < olds; i++) end_contact(narrow, queued->pair, queued->old + i);
            swept_consider(narrow, queued, olds);
            continue;
        }
        if (queued->old) end_contact(narrow, queued->pair, queued->old);
        if (queue->ways[item] == WAY_END) continue;
        Candidate candidate;
        open_candidate(&candidate, narrow, queued);
        wide_copy(&candidate.manifold, &left.manifolds[item], sizeof(Manifold));
        candidate_consider(narrow, &candidate);
    }
    queue->count = 0;
}
