// Takes in what the host writes to the state.
#include "api/states.h"
#include "api/owners.h"
#include "api/queries.h"
#include "collision/wake.h"
#include "model/path.h"
#include "model/publish.h"
#include "model/traits.h"
#include "step/unearth.h"

enum { POSE_BITS = (1 << POSE_FLOATS) - 1, POSITION_BITS = (1 << DIM) - 1 };

const float *carom_column(const World *world, uint32_t column) {
    return column < COLUMNS ? world->lasting.columns[column].items + FIRST_BODY : NULL;
}

// `changed` has a bit for each column that now holds a new number.
static void take_state(World *world, uint32_t body, uint32_t changed) {
    Motion *motion = motion_of(world, body);
    // A crowd is steered by the thousand, and nothing follows from its velocity.
    if (DIM == 2 && (motion->flags & (CROWD | RARE)) == CROWD && !(changed & ~(POSITION_BITS << VELOCITY_COLUMN))) {
        EACH_AXIS (axis) motion->velocity[axis] = world->lasting.columns[VELOCITY_COLUMN + axis].items[body];
        return;
    }
    if (motion->flags & DYNAMIC || changed & POSE_BITS) {
        if (world->settings.sleepers) sleep_disturb(world, worker_of(world), body);
        status_clear(motion, DROWSY);
    }
    float pose[POSE_FLOATS];
#pragma clang loop unroll(full)
    for (int i = 0; i < POSE_FLOATS; i++) pose[i] = world->lasting.columns[i].items[body];
    if (changed & POSE_BITS && is_height_field(world, body) && motion->flags & LIVE) {
        Box box = path_box(world, body, motion, 0);
        float turned = changed & POSE_BITS & ~POSITION_BITS ? 2 * body_of(world, body)->reach : 0;
        unearth_note(step_of(world), worker_of(world), body,
                     box_grow(box_sweep(box, vec_load(pose) - motion->position), turned));
    }
    motion->position = vec_load(pose);
    if (changed & POSE_BITS & ~POSITION_BITS) body_of(world, body)->rot = rot_load(pose + DIM);
    if (changed & ~POSITION_BITS) body_load_velocity(world, body);
    if (changed & ~POSE_BITS && motion->flags & HEAPED) sleep_alert(motion);
    if (changed & POSE_BITS) body_placed(world, worker_of(world), body);
}

// Takes new positions for four awake bodies, where no sleeper or grid could be affected. False, with nothing changed,
// if they need take_state.
INLINE bool take_positions(World *world, const Columns *own, uint32_t slot, const Wide given[COLUMNS], uint32_t moved) {
    Motion *four = motion_of(world, slot);
    WideMask valid = {-1, -1, -1, -1};
    EACH_AXIS (axis) valid &= wide_absolute(given[axis]) <= (float)CAROM_MAX_COORDINATE;
    if (wide_bits(~valid) || !(four[0].flags & four[1].flags & four[2].flags & four[3].flags & AWAKE)) return false;
    ARRAY_RESERVE(world->lasting.moved, world->lasting.moved.count + LANES);
    uint32_t *listed = world->lasting.moved.items, count = world->lasting.moved.count;
    EACH_AXIS (axis) wide_store(own->column[axis] + slot, given[axis]);
    EACH_LANE (lane) {
        if (!(moved >> lane & 1)) continue;
        EACH_AXIS (axis) four[lane].position[axis] = given[axis][lane];
        if (!(four[lane].flags & MOVED)) listed[count++] = slot + lane;
        status_set(&four[lane], DROWSY | MOVED, MOVED);
    }
    world->lasting.moved.count = count;
    return true;
}

// Takes one body's numbers, which are `stride` apart. Returns the first column whose number is refused, or NONE.
STAGE static uint32_t take_numbers(World *world, uint32_t body, const float *numbers, size_t stride) {
    if (!body_exists(world, body)) return NONE;
    uint32_t changed = 0, refused = NONE;
#pragma clang loop unroll(full)
    for (uint32_t i = 0; i < COLUMNS; i++) {
        float number = numbers[i * stride], *own = &world->lasting.columns[i].items[body];
        if (number == *own) continue;
        if (state_is_valid(i, number))
            *own = number, changed |= 1u << i;
        else
            refused = least_count(refused, i);
    }
    if (changed) take_state(world, body, changed);
    return refused;
}

int32_t carom_set_states(World *world, uint32_t first, uint32_t count, const float *columns) {
    uint32_t slots = slot_count(world) - FIRST_BODY, refused = NONE;
    if (first > slots || count > slots - first) return -1;
    const Columns own = columns_of(world);
    for (uint32_t block = 0; block < count; block += LANES) {
        uint32_t lanes = least_count(count - block, LANES), slot = FIRST_BODY + first + block;
        if (lanes == LANES) {
            Wide given[COLUMNS];
            WideMask differs[2] = {{0}, {0}}; // in position, and in the rest
#pragma clang loop unroll(full)
            for (size_t i = 0; i < COLUMNS; i++) {
                given[i] = wide_load(columns + i * count + block);
                differs[i >= DIM] |= given[i] != wide_load(own.column[i] + slot);
            }
            if (!wide_bits(differs[0] | differs[1])) continue;
            bool simple = !wide_bits(differs[1]) && world->broad.stale && !world->settings.sleepers;
            if (simple && take_positions(world, &own, slot, given, wide_bits(differs[0]))) continue;
        }
        for (uint32_t lane = 0; lane < lanes; lane++) {
            uint32_t column = take_numbers(world, slot + lane, columns + block + lane, count);
            if (column != NONE && refused == NONE) refused = column * count + block + lane;
        }
    }
    return (int32_t)refused;
}

uint32_t carom_moved(const World *world) {
    uint32_t count = world->lasting.moved.count;
    query_results.count = 0;
    uint32_t *out = (uint32_t *)ARRAY_EXTEND(query_results, (count + 1) * sizeof *out);
    for (uint32_t i = 0; i < count; i++) out[i] = world->lasting.moved.items[i] - FIRST_BODY;
    return count;
}
