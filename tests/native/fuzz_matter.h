// The calls of fuzz.c on soft bodies and particles.
#pragma once

#include "carom_particles.h"
#include "carom_soft.h"

enum { MOST_IDS = 6, MOST_POINTS = 400, MESH_POINTS = 6 };

static uint32_t any_id(void) { return below(MOST_IDS + 2); }
static uint32_t places_of(uint32_t id) { return (uint32_t)carom_matter_fact(world, id, CAROM_MATTER_PLACES); }

// More than a few hundred points would only make the steps slow.
static void keep_small(uint32_t id) {
    if (id > MOST_IDS || places_of(id) > MOST_POINTS) carom_matter_remove(world, id);
}

static void set_probe(void) { read_recipe(&first), read_pose(CAROM_SLATE_A), carom_probe(first.floats, first.count); }

static void add_soft(void) {
    float options[CAROM_SOFT_FLOATS] = {0}, rest[MESH_POINTS * DIM], place[POSE_FLOATS];
    uint32_t kind = below(3), corners[4 * (DIM + 1)];
    options[CAROM_SOFT_CLOTH] = kind == 1, options[CAROM_SOFT_INFLATION] = kind == 2 ? positive(3) : 0;
    options[CAROM_SOFT_SPACING] = 8 + positive(20), options[CAROM_SOFT_DENSITY] = 0.1f + positive(9);
    options[CAROM_SOFT_FREQUENCY] = 1 + positive(9), options[CAROM_SOFT_DAMPING_RATIO] = positive(1);
    options[CAROM_SOFT_FRICTION] = positive(1), options[below(CAROM_SOFT_FLOATS)] += positive(1);
    int32_t id;
    if (kind != 1 && below(4)) {
        set_probe();
        id = carom_soft_fill(world, options);
    } else {
        uint32_t count = 1 + below(4);
        for (size_t i = 0; i < COUNT(corners); i++) corners[i] = below(32) ? (i + i / DIM) % MESH_POINTS : next_byte();
        numbers(rest, COUNT(rest), 30), pose(place, 60);
        CaromSoftMesh mesh = {MESH_POINTS, kind ? count : 0, kind ? 0 : count, rest, NULL, corners, corners};
        id = carom_soft_add(world, options, &mesh, place);
    }
    if (id > 0) keep_small((uint32_t)id);
}

static void edit_soft(void) {
    float point[DIM];
    double ray[2 * DIM];
    uint32_t id = any_id(), body = below(2) ? any_index() : CAROM_NO_BODY, which = below(CAROM_SOFT_FLOATS + 1);
    numbers(point, DIM, 60);
    switch (below(8)) {
    case 0: carom_soft_set(world, id, which, positive(9)); break;
    case 1: carom_soft_pin(world, id, point, body, which); break;
    case 2: set_probe(), carom_soft_pin(world, id, NULL, body, which); break;
    case 3: carom_soft_pin_at(world, id, next_byte(), point, body, which); break;
    case 4: carom_soft_unpin(world, id, which); break;
    case 5: carom_soft_drag(world, id, which % 4 ? point : NULL); break;
    case 6: carom_soft_list(world, id, which), carom_soft_face_count(world, id); break;
    default: read_doubles(ray, 2 * DIM), carom_soft_raycast(world, ray, read_filter());
    }
}

static void pour(void) {
    enum { DROPS = 3 };
    float columns[DROPS * CAROM_POINT_FLOATS];
    uint32_t id = any_id(), which = below(CAROM_PARTICLES_VISCOSITY + 2);
    switch (below(8)) {
    case 0:
    case 1:
        id = carom_particles_add(world, below(8) ? 8 : wild(), positive(3), which ? 0 : positive(500),
                                 which % 2 ? positive(1) : 0);
        // fall through
    case 2: set_probe(), numbers(columns, DIM, 300), carom_particles_fill(world, id, columns); break;
    case 3: numbers(columns, COUNT(columns), 60), carom_particles_emit(world, id, DROPS, columns); break;
    case 4: set_probe(), carom_particles_drain(world, id); break;
    case 5: carom_particles_set(world, id, which, positive(9)), carom_particles_get(world, id, which); break;
    default: set_probe(); CHECK(carom_particles_count(world, id, true) <= carom_particles_count(world, id, false));
    }
    keep_small(id);
}

static void edit_matter(void) {
    float floats[CAROM_POINT_FLOATS];
    uint32_t id = any_id(), tags[] = {below(5), below(5)};
    numbers(floats, COUNT(floats), 60);
    switch (below(6)) {
    case 0: carom_matter_remove(world, id); break;
    case 1: carom_matter_set_friction(world, id, positive(2)); break;
    case 2: carom_matter_set_tags(world, id, tags, below(3)); break;
    case 3: carom_matter_set_states(world, id, below(16), 1, floats); break;
    default:
        if (tags[0] % 2) set_probe();
        numbers(floats, DIM, 1e5f), carom_matter_apply_impulse(world, id, floats, tags[0] % 2);
    }
}

static void check_points(void) {
    for (uint32_t id = 1; id <= MOST_IDS; id++) {
        const uint8_t *alive = carom_matter_column(world, id, CAROM_POINT_FLOATS);
        for (uint32_t column = 0; column < CAROM_POINT_FLOATS; column++) {
            const float *values = carom_matter_column(world, id, column);
            float limit = column < DIM ? CAROM_MAX_COORDINATE : CAROM_MAX_SPEED;
            for (uint32_t i = 0, end = places_of(id); i < end; i++) CHECK(!alive[i] || fabsf(values[i]) <= limit);
        }
    }
}
