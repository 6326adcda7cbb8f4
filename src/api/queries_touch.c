// What touches a body, and where.
#include "api/owners.h"
#include "api/queries.h"
#include "collision/seams.h"
#include "collision/touches.h"
#include "model/publish.h"

static Indices found;

static void add_contact(const World *world, const PairSweep *sweep, uint64_t parts, const Manifold *manifold,
                        int side) {
    Vec normal = side ? manifold->normal : -manifold->normal, point = ZERO_VEC;
    uint32_t other = sweep->sides[!side].body;
    float count = 0, reach = most(manifold_gap(manifold), 0) + CONTACT_MARGIN * sweep->scale;
    // Many tiles under one foot are one contact.
    for (CaromHit *hit = (CaromHit *)(query_results.items + query_results.count);
         (uint8_t *)hit-- != query_results.items;) {
        if (hit->body != (int32_t)other - FIRST_BODY) break;
        if (dot(precise_round(*(Precise *)hit->normal), normal) > 0.999f) return;
    }
    for (uint32_t i = 0; i < manifold->count; i++) {
        if (manifold->gaps[i] <= reach) point += manifold->points[i], count++;
    }
    CaromHit *hit = query_add_hit(other);
    *(Precise *)hit->point = precise_of(sweep->origin + point / most(count, 1));
    *(Precise *)hit->normal = precise_of(normal);
    publish_tile(world, other, side ? key_high(parts) : key_low(parts), &hit->column, &hit->row);
}

// The parts of a pair that are within the contact margin, but for those at seams; or else the nearest.
static void add_contacts(World *world, uint32_t body, uint32_t other) {
    enum { MOST = 32 };
    static Keys parts;
    PairSweep sweep;
    Manifold manifolds[MOST];
    Surface surfaces[MOST];
    Part placed[MOST][2];
    uint64_t keys[MOST];
    uint32_t count = 0, a = least_count(body, other), b = most_count(body, other);
    sweep_open(&sweep, world, a, b, 0);
    int side = seam_side(world, a, b);
    float margin = 0;
    for (float share = CONTACT_MARGIN; !count && share < 1000; share *= 8) {
        margin = share * sweep.scale + sweep.tolerance;
        sweep_parts(&sweep, 0, margin, &parts, host_worker());
        for (uint32_t i = 0; i < parts.count && count < MOST; i++) {
            sweep_place(&sweep, keys[count] = parts.items[i], 0, placed[count]);
            if (!placed_manifold(placed[count], margin, &manifolds[count])) continue;
            surfaces[count] = seam_surface(&sweep, side > 0, &manifolds[count], count);
            count++;
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        surfaces[i].holds = seam_mend(&sweep, placed[i], 0, surfaces, count, i, margin, &manifolds[i]);
        if (surfaces[i].holds) add_contact(world, &sweep, keys[i], &manifolds[i], body == b);
    }
}

uint32_t carom_contacts(World *world, uint32_t index) {
    uint32_t body = slot_of_index(world, index);
    query_results.count = 0;
    if (body == NONE) return 0;
    ARRAY_RESERVE(query_results, sizeof(CaromHit));
    touches_of(world, worker_of(world), body, &found);
    ARRAY_EACH (other, found) add_contacts(world, body, *other);
    return query_results.count / sizeof(CaromHit);
}

uint32_t carom_touching(World *world, uint32_t index) {
    uint32_t body = slot_of_index(world, index);
    query_results.count = found.count = 0;
    if (body != NONE) touches_of(world, worker_of(world), body, &found);
    ARRAY_EACH (other, found) query_add_index(*other);
    return found.count;
}
