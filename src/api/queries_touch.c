// What touches a body, and where.
#include "api/owners.h"
#include "api/queries.h"
#include "collision/broad.h"
#include "collision/seams.h"
#include "collision/touches.h"
#include "game/character.h"
#include "model/material.h"
#include "model/publish.h"
#if DIM == 3
#include "tread.h"
#endif

static Indices found;

static void add_contact(const World *world, const PairSweep *sweep, uint64_t parts, const Manifold *manifold,
                        int side) {
    Vec normal = side ? manifold->normal : -manifold->normal, point = ZERO_VEC;
    uint32_t other = sweep->sides[!side].body;
    float count = 0, reach = most(manifold_gap(manifold), 0) + CONTACT_MARGIN * sweep->scale;
    int32_t part = (int32_t)part_touch_of(world, pair_of(other, sweep->sides[side].body), parts).places[!side];
    // Many tiles under one foot are one contact.
    for (CaromHit *hit = (CaromHit *)(query_results.items + query_results.count);
         (uint8_t *)hit-- != query_results.items;) {
        if (hit->body != (int32_t)other - FIRST_BODY) break;
        if (hit->part == part && dot(precise_round(*(Precise *)hit->normal), normal) > 0.999f) return;
    }
    for (uint32_t i = 0; i < manifold->count; i++) {
        if (manifold->gaps[i] <= reach) point += manifold->points[i], count++;
    }
    CaromHit *hit = query_add_hit(other);
    *(Precise *)hit->point =
        precise_of(wrap_onto(world, sweep->sides[side].body, sweep->origin + point / most(count, 1)));
    *(Precise *)hit->normal = precise_of(normal);
    hit->part = part;
    publish_tile(world, other, side ? key_high(parts) : key_low(parts), &hit->column, &hit->row);
}

// Gives the force of each of the solver's contacts to the hit that is most like it, among those from `first` on.
static void add_forces(const World *world, uint32_t body, uint32_t other, uint32_t first) {
    const Contact *contacts = world->lasting.contacts.items;
    CaromHit *hits = (CaromHit *)query_results.items;
    uint32_t count = world->lasting.contacts.count, end = query_results.count / sizeof *hits;
    uint64_t pair = pair_of(body, other);
    for (uint32_t i = search_keys(contacts, count, sizeof *contacts, pair); i < count && contacts[i].pair == pair;
         i++) {
        Vec normal = body > other ? contacts[i].normal : -contacts[i].normal;
        int32_t part = (int32_t)part_touch_of(world, pair, contacts[i].parts).places[other > body];
        CaromHit *best = NULL;
        float most_like = 0;
        for (CaromHit *hit = hits + first; hit < hits + end; hit++) {
            float like = dot(precise_round(*(Precise *)hit->normal), normal) * (hit->part == part ? 1 : 0.999f);
            if (like > most_like) best = hit, most_like = like;
        }
        for (uint32_t k = 0; best && k < contacts[i].count; k++) best->fraction += contacts[i].points[k].force;
    }
}

// The same for the load that a character puts on its ground.
static void add_weight(const World *world, uint32_t rider, uint32_t ground, uint32_t first, float sign) {
    const Stance *stance = stance_of(world, rider);
    if (!stance || stance->ground != ground || !body_is_physical(world, rider)) return;
    CaromHit *best = NULL, *end = (CaromHit *)(query_results.items + query_results.count);
    float most_like = 0;
    for (CaromHit *hit = (CaromHit *)query_results.items + first; hit < end; hit++) {
        float like = sign * dot(precise_round(*(Precise *)hit->normal), stance->slope);
        if (like > most_like) best = hit, most_like = like;
    }
    if (best) best->fraction += stance->forces[BEARING_LOAD];
}

#if DIM == 3
// Each wheel of the body, or on it.
static void add_wheels(World *world, uint32_t body) {
    broad_refresh(step_of(world), worker_of(world));
    ARRAY_EACH (vehicle, world->lasting.vehicles) {
        uint32_t chassis = (uint32_t)vehicle->body;
        bool own = chassis == body;
        EACH_WHEEL(wheel, vehicle) {
            Tread tread;
            if (wheel->grounded == 0 || !(flags_of(world, chassis) & DYNAMIC)) continue;
            Vec reach = vec_all(length(vec_load(wheel->at)) + wheel->travel + 2 * wheel->radius);
            Box near = box_around(motion_of(world, chassis)->position, reach);
            if (!own && !box_overlaps(near, path_box(world, body, motion_of(world, body), 0))) continue;
            if (!tread_find(world, worker_of(world), vehicle, wheel, 0, 0, CONTACT_MARGIN * wheel->radius, &tread) ||
                (!own && tread.ground != body))
                continue;
            CaromHit *hit = query_add_hit(own ? tread.ground : chassis);
            *(Precise *)hit->point = precise_of(tread.point);
            *(Precise *)hit->normal = precise_of(own ? tread.normal : -tread.normal);
            hit->fraction = wheel->forces[BEARING_LOAD];
            if (!own) continue;
            hit->part = (int32_t)shape_member(body_shape(world, tread.ground).shape, tread.part).place;
            publish_tile(world, tread.ground, tread.part, &hit->column, &hit->row);
        }
    }
}
#endif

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
        EACH_IMAGE (&sweep, 0, margin) {
            sweep_parts(&sweep, 0, margin, &parts, host_worker());
            for (uint32_t i = 0; i < parts.count && count < MOST; i++) {
                sweep_place(&sweep, keys[count] = parts.items[i], 0, placed[count]);
                if (pair_material(world, a, b, keys[count]).relation == RELATION_NONE) continue;
                if (!placed_manifold(placed[count], margin, &manifolds[count])) continue;
                surfaces[count] = seam_surface(&sweep, side > 0, &manifolds[count], count);
                count++;
            }
        }
    }
    uint32_t first = query_results.count / sizeof(CaromHit);
    for (uint32_t i = 0; i < count; i++) {
        surfaces[i].holds = seam_mend(&sweep, placed[i], 0, surfaces, count, i, margin, &manifolds[i]);
        if (surfaces[i].holds) add_contact(world, &sweep, keys[i], &manifolds[i], body == b);
    }
    add_forces(world, body, other, first);
    add_weight(world, body, other, first, 1);
    add_weight(world, other, body, first, -1);
}

uint32_t carom_contacts(World *world, uint32_t index) {
    uint32_t body = slot_of_index(world, index);
    query_results.count = 0;
    if (body == NONE || !(flags_of(world, body) & LIVE)) return 0;
    ARRAY_RESERVE(query_results, sizeof(CaromHit));
    touches_of(world, worker_of(world), body, &found);
    ARRAY_EACH (other, found) add_contacts(world, body, *other);
#if DIM == 3
    if (world->lasting.vehicles.count) add_wheels(world, body);
#endif
    return query_results.count / sizeof(CaromHit);
}

uint32_t carom_touching(World *world, uint32_t index) {
    uint32_t body = slot_of_index(world, index);
    query_results.count = found.count = 0;
    if (body != NONE && flags_of(world, body) & LIVE) touches_of(world, worker_of(world), body, &found);
    ARRAY_EACH (other, found) query_add_index(*other);
    return found.count;
}

bool carom_touches_part(const World *world, uint32_t body, uint32_t other, uint32_t tag) {
    const PartTouch *touches = world->lasting.part_touches.items;
    uint32_t count = world->lasting.part_touches.count, a = body + FIRST_BODY, b = other + FIRST_BODY;
    uint64_t pair = pair_of(a, b);
    for (uint32_t i = search_keys(touches, count, sizeof *touches, pair); i < count && touches[i].pair == pair; i++) {
        if (touches[i].tags[b > a] == tag) return true;
    }
    return false;
}
