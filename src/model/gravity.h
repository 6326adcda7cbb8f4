// Which way is down, for each body. A zone is a body that is a field or water.
#pragma once

#include "model/world.h"

#define EACH_ZONE(zone, world)                                                                                         \
    for (uint32_t zone = (world)->settings.first_zone; zone; (zone) = extras_of(world, zone)->next_zone)

// Where two waters overlap, there is only the denser, or else the first. Wind, which has no density, blows anywhere.
static inline bool water_covers(const World *world, uint32_t water, uint32_t other) {
    float own = extras_of(world, water)->water_density, under = extras_of(world, other)->water_density;
    return under > 0 && (own > under || (own == under && water < other));
}

// What a field adds to the gravity at this offset from its origin.
Vec field_gravity(const World *world, uint32_t zone, Vec offset);

// The gravity at a body of any type, before its gravity scale: its own or the world's, and that of its fields. It is
// where the body's velocity takes it in this time.
Vec gravity_after(const World *world, uint32_t body, float seconds);

// The same, where it is now.
INLINE Vec body_gravity(const World *world, uint32_t body) {
    return world->settings.ambient ? gravity_after(world, body, 0) : world->settings.gravity;
}

// The acceleration that gravity would give a body that was free and awake.
Vec body_weight(const World *world, uint32_t body);
// And the one that it does give.
INLINE Vec body_fall(const World *world, uint32_t body) {
    return is_awake_dynamic(flags_of(world, body)) ? body_weight(world, body) * body_free_axes(world, body) : ZERO_VEC;
}

// Against the world's gravity, or -y where there is none.
static inline Vec world_up(const World *world) { return unit_or(-world->settings.gravity, vec_axis(Y, -1)); }

// The outward direction of the side on which a one-way body, or one of its tiles, blocks another.
Vec one_way_side(const World *world, uint32_t body, uint32_t other);

// Whether a zone may act on what is within `reach` of a body's centre after this time. Sets `offset`, from the zone's
// origin to that centre.
bool zone_reaches(const World *world, uint32_t zone, Vec shift, uint32_t body, float seconds, float reach, Vec *offset);
