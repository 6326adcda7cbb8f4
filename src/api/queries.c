// Which bodies overlap a shape or each other, and which is nearest.
#include "api/queries.h"
#include "api/owners.h"
#include "base/fault.h"
#include "collision/broad.h"
#include "collision/facets.h"
#include "collision/seek.h"
#include "collision/touches.h"
#include "model/material.h"
#include "model/path.h"
#include "model/terms.h"
#include "model/wrap.h"
#include "shapes/placed_shape.h"
#include "shapes/shape_cache.h"
#include "shapes/store.h"

QueryShape query_probe = {.placement.pose.rot = NO_ROT, .body = NONE};
Bytes query_results;

static Indices found;

const void *carom_found(void) { return query_results.items; }

void query_add_word(uint32_t word) { *(uint32_t *)ARRAY_EXTEND(query_results, sizeof word) = word; }

// Whether the filter's asker could meet a part of the body, with any of its own.
static bool could_meet(const World *world, const CaromFilter *filter, uint32_t body, uint32_t part) {
    uint32_t asker = query_asker(world, filter), count;
    ShapeMember member = part_material(world, body, part);
    bool senses = filter[0] & 1;
    if (member.sensor && !senses) return false;
    if (!(flags_of(world, asker) & flags_of(world, body) & FILTERED)) return true;
    const ShapeMember *own = filter_tagged_parts(world, asker, &count);
    for (uint32_t i = 0; i <= count; i++) {
        Relation relation = terms_of_parts(world, asker, i < count ? own[i].tag : 0, body, member.tag).relation;
        if (senses ? relation != RELATION_NONE : relation == RELATION_SOLID) return true;
    }
    return false;
}

static struct {
    const World *world;
    const CaromFilter *filter;
    uint32_t body;
    Keys passed;
} sieved;

static bool sieve(uint32_t part) {
    return !keys_have(&sieved.passed, part) && could_meet(sieved.world, sieved.filter, sieved.body, part);
}

// A search of a mesh's or of voxels' parts may go round the sieve, but they are all alike.
static bool has_parts(const World *world, uint32_t body) {
    PlacedShape placement = body_shape(world, body);
    return !shape_is_convex(&placement) && !shape_is_faceted(placement.shape);
}

void query_sieve(const World *world, const CaromFilter *filter, uint32_t body, PlacedShape *placement) {
    sieved.world = world, sieved.filter = filter, sieved.body = body, sieved.passed.count = 0;
    shape_sieve = sieve;
    if (query_asker(world, filter) != NONE && has_parts(world, body)) shape_keep_sieved(placement);
}

bool query_pass_over(uint32_t part) {
    if (keys_have(&sieved.passed, part)) return false;
    ARRAY_PUSH(sieved.passed) = part;
    sort_keys(sieved.passed.items, sieved.passed.count, host_worker());
    return true;
}

bool query_filter_accepts(const World *world, const CaromFilter *filter, uint32_t body) {
    uint32_t asker = query_asker(world, filter);
    if (body == asker || (flags_of(world, body) & SENSOR && !(filter[0] & 1))) return false;
    if (asker != NONE && !has_parts(world, body) && !could_meet(world, filter, body, 0)) return false;
    uint32_t wanted = filter[1] == CAROM_NO_BODY ? 0 : filter[1];
    bool accepted = filter[1] == CAROM_NO_BODY;
    const uint32_t *labels = filter + 3;
    for (uint32_t i = 0; i < wanted; i++) accepted |= body_has_tag(world, body, *labels++);
    for (uint32_t i = 0; i < filter[2]; i++, labels++)
        accepted &= *labels != body - FIRST_BODY && !body_has_tag(world, body, *labels - CAROM_LABEL);
    return accepted;
}

// The probe owns a body's shape too, since the body may be removed before the query.
static void clear_probe(void) {
    if (query_probe.body != NONE) shape_release(query_probe.placement.shape);
    query_probe = (QueryShape){.placement.pose.rot = NO_ROT, .body = NONE};
}

CaromAnswer carom_probe(const float *recipe, uint32_t recipe_floats) {
    const double *pose = carom_slate() + CAROM_SLATE_A;
    clear_probe();
    PlacedShape placement;
    if (!shape_cache_fetch(&(Recipe){recipe, recipe_floats}, 1, &placement)) return CAROM_ANSWER_REFUSED_A;
    placement.pose = (Pose){ZERO_VEC, precise_rot(pose + DIM)};
    query_probe = (QueryShape){placement, *(const Precise *)pose, NONE};
    return CAROM_ANSWER_YES;
}

void carom_probe_body(const World *world, uint32_t index) {
    uint32_t body = slot_of_index(world, index);
    clear_probe();
    if (body == NONE) return;
    query_probe = (QueryShape){body_shape(world, body), precise_of(motion_of(world, body)->position), body};
    query_probe.placement.pose.position = ZERO_VEC;
    shape_retain(query_probe.placement.shape);
}

Box query_probe_box(void) {
    Vec position = precise_round(query_probe.position);
    Box box = shape_box(&query_probe.placement);
    return box_grow(box_shift(box, position), 2 * FLT_EPSILON * vec_largest(vec_absolute(position)));
}

// An image of the body, as seen from the probe's position.
static PlacedShape beside_probe(const World *world, const CaromFilter *filter, uint32_t body, Vec shift) {
    PlacedShape placement = query_shape(world, filter, body);
    Precise position = precise_add(precise_of(placement.pose.position), precise_of(shift), 1);
    placement.pose.position = precise_round(precise_add(position, query_probe.position, -1));
    return placement;
}

uint32_t carom_query(World *world, const CaromFilter *filter) {
    static Keys order;
    broad_refresh(step_of(world), host_worker());
    Box box = query_probe_box();
    Vec shift = ZERO_VEC;
    broad_query(world, box, &found);
    order.count = query_results.count = 0;
    ARRAY_EACH (body, found) {
        if (*body == query_probe.body || !query_accepts(world, filter, *body)) continue;
        EACH_SHIFT (shift, world, &box, *body, 0) {
            PlacedShape placement = beside_probe(world, filter, *body, shift);
            if (!shape_overlaps(&query_probe.placement, &placement) &&
                !sensor_encloses(0, &query_probe.placement, flags_of(world, *body), &placement))
                continue;
            ARRAY_PUSH(order) = *body;
            break;
        }
    }
    sort_keys(order.items, order.count, host_worker());
    ARRAY_EACH (key, order) query_add_index(key_low(*key));
    return order.count;
}

// Looks in ever larger boxes, until the nearest body so far is nearer than anything outside could be.
uint32_t carom_nearest(World *world, const CaromFilter *filter) {
    broad_refresh(step_of(world), host_worker());
    Box box = query_probe_box();
    float best = FAR, searched = -1, margin = most(vec_largest(box_half(box)), 1e-3f);
    uint32_t nearest = NONE;
    Vec shift = ZERO_VEC, half = world->settings.period / 2;
    Box lap = {box.low - half, box.high + half}; // It holds the nearest image of any point.
    while (best > searched && searched < 8 * (float)CAROM_MAX_COORDINATE) {
        broad_query(world, box_grow(box, margin), &found);
        ARRAY_EACH (body, found) {
            if (*body == query_probe.body || !query_accepts(world, filter, *body)) continue;
            EACH_SHIFT (shift, world, &lap, *body, 0) {
                PlacedShape placement = beside_probe(world, filter, *body, shift);
                float least_gap =
                    length(placement.pose.position) - shape_radius(&placement) - shape_radius(&query_probe.placement);
                if (least_gap > most(best, 0) * (1 + 8 * FLT_EPSILON)) continue;
                float gap = shape_separation(&query_probe.placement, &placement).gap;
                if (gap < best || (gap == best && gap < FAR && *body < nearest)) best = gap, nearest = *body;
            }
        }
        searched = margin;
        margin = least(4 * margin, best);
        if (found.count == world->settings.live) break;
    }
    query_results.count = 0;
    if (nearest != NONE) query_add_hit(nearest)->fraction = best;
    return nearest != NONE;
}

INLINE bool pair_overlaps(const World *world, uint32_t a, uint32_t b) {
    const Motion *first = motion_of(world, a), *second = motion_of(world, b);
    if (!(first->flags & second->flags & BALL)) return bodies_overlap(world, a, b);
    return balls_overlap(wrap_nearest(world, second->position - first->position), first->half[X] + second->half[X]);
}

static void list_resting_pairs(World *world, Keys *pairs) {
    for (uint32_t body = FIRST_BODY; body < slot_count(world); body++) {
        if (!(flags_of(world, body) & LIVE)) continue;
        broad_query_resting(world, world->lasting.boxes.items[body], &found);
        if (world->settings.wraps && !(flags_of(world, body) & AWAKE))
            broad_add_images(world, world->lasting.boxes.items[body], false, &found);
        ARRAY_EACH (other, found) {
            if (flags_of(world, body) & AWAKE || *other > body) ARRAY_PUSH(*pairs) = pair_of(body, *other);
        }
        if (pairs->count > CAROM_MAX_PAIRS) fault(CAROM_FAULT_PAIRS);
    }
}

INLINE bool has_tag(const World *world, uint32_t body, uint32_t tag) { return !tag || body_has_tag(world, body, tag); }

static uint32_t pairs_within(World *world, uint32_t tag_a, uint32_t tag_b, float within) {
    broad_refresh(step_of(world), host_worker());
    query_results.count = 0;
    for (uint32_t a = FIRST_BODY; a < slot_count(world); a++) {
        if (!(flags_of(world, a) & LIVE) || !has_tag(world, a, tag_a)) continue;
        Box box = box_grow(path_box(world, a, motion_of(world, a), 0), within);
        broad_query(world, box, &found);
        sort_indices(found.items, found.count);
        ARRAY_EACH (b, found) {
            if (!has_tag(world, *b, tag_b) || (*b <= a && has_tag(world, *b, tag_a) && has_tag(world, a, tag_b)))
                continue;
            Vec shift = ZERO_VEC;
            EACH_SHIFT (shift, world, &box, *b, 0) {
                PlacedShape one = body_shape(world, a), other = body_shape(world, *b);
                other.pose.position += shift;
                if (!shape_overlaps(&one, &other) &&
                    !sensor_encloses(flags_of(world, a), &one, flags_of(world, *b), &other) &&
                    shape_separation(&one, &other).gap >= within)
                    continue;
                query_add_index(a), query_add_index(*b);
                break;
            }
        }
        if (query_results.count / sizeof(uint64_t) > CAROM_MAX_PAIRS) fault(CAROM_FAULT_PAIRS);
    }
    return query_results.count / sizeof(uint32_t);
}

uint32_t carom_pairs(World *world, uint32_t tag_a, uint32_t tag_b, float within) {
    if (within > 0) return pairs_within(world, tag_a, tag_b, least(within, 4 * (float)CAROM_MAX_COORDINATE));
    Keys *pairs = &step_of(world)->pairs;
    broad_rebuild(step_of(world), host_worker(), 0);
    pairs->count = query_results.count = 0;
    grid_pairs(&world->broad.grid, pairs, host_worker());
    if (world->broad.resting.count) list_resting_pairs(world, pairs);
    if (world->settings.wraps) seek_across(world, host_worker(), &step_of(world)->awake, pairs);
    ARRAY_RESERVE(query_results, (uint64_t)(pairs->count + 1) * sizeof(uint64_t));
    uint32_t *out = (uint32_t *)query_results.items, count = 0;
    ARRAY_EACH (pair, *pairs) {
        uint32_t a = key_high(*pair), b = key_low(*pair);
        if (!has_tag(world, a, tag_a) || !has_tag(world, b, tag_b)) {
            a = key_low(*pair), b = key_high(*pair);
            if (!has_tag(world, a, tag_a) || !has_tag(world, b, tag_b)) continue;
        }
        out[count] = a - FIRST_BODY, out[count + 1] = b - FIRST_BODY;
        count += 2 * pair_overlaps(world, a, b);
    }
    return count;
}
