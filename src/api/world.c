// Making, measuring and freeing worlds, and their settings.
#include "api/optional.h"
#include "api/owners.h"
#include "api/slots.h"
#include "base/fault.h"
#include "base/memory.h"
#include "collision/rules.h"
#include "collision/wake.h"
#include "model/path.h"
#include "model/traits.h"
#include "shapes/store.h"
#include "step/bounds.h"

// Calls `visit` for each array of a world, and sums the results.
static double each_array(World *world, size_t (*visit)(Array *)) {
    Step *step = step_of(world);
    const struct {
        void *first;
        size_t count;
    } runs[] = {{&world->lasting, sizeof(Lasting) / sizeof(Array)},
                {&world->touches_by_b, 1},
                {&world->by_label, 1},
                {&world->changes, 1},
                {&world->broad.quiet, 1},
                {&step->awake, (offsetof(Step, islands) - offsetof(Step, awake)) / sizeof(Array)},
                {&step->islands, ISLANDS_ARRAYS},
                {&step->plan, sizeof(Plan) / sizeof(Array)},
                {&step->rows.blocks, 1},
                {&step->joints, JOINT_WORK_ARRAYS},
                {&step->queue, IMPACT_QUEUE_ARRAYS},
                {&world->broad.grid, GRID_ARRAYS},
                {&world->broad.strays, TREE_ARRAYS},
                {&world->broad.resting, TREE_ARRAYS}};
    size_t sum = matters_each_array(world, visit);
    for (size_t run = 0; run < sizeof runs / sizeof *runs; run++) {
        for (size_t i = 0; i < runs[run].count; i++) sum += visit((Array *)runs[run].first + i);
    }
    for (int i = 0; i < WORKER_ARRAYS; i++) sum += visit(&owners_of(world)->worker.loans[i].array);
    return (double)sum;
}

static size_t array_bytes(Array *array) { return array->bytes; }

static size_t release_array(Array *array) {
    array_free(array);
    return 0;
}

World *carom_world_create(void) {
    static World *unfinished; // Kept for the next call if memory runs out part of the way.
    if (!unfinished)
        unfinished = memory_grow(NULL, 0, sizeof(Owners));
    else
        each_array(unfinished, release_array);
    World *world = unfinished;
    if (!world) fault(CAROM_FAULT_MEMORY);
    memset(world, 0, sizeof(Owners));
    step_of(world)->world = world;
    slots_reserve(world, FIRST_BODY);
    ARRAY_RESERVE(world->changes, 3);
    ARRAY_PUSH(world->changes) = 0;
    unfinished = NULL;
    for (uint32_t wall = 0; wall < FIRST_BODY; wall++) {
        ARRAY_PUSH(world->lasting.motions) = (Motion){0};
        ARRAY_PUSH(world->lasting.bodies) =
            (Body){.rot = NO_ROT, .thickness = (float)CAROM_MAX_SIZE, .tag = CAROM_BOUNDS_TAG};
        ARRAY_PUSH(world->lasting.boxes) = EMPTY_BOX;
        ARRAY_PUSH(world->lasting.slips) = ZERO_VEC;
        for (int i = 0; i < COLUMNS; i++) ARRAY_PUSH(world->lasting.columns[i]) = 0;
    }
    world->settings.sleep = world->broad.stale = true;
    world->broad.resting_extent = EMPTY_BOX;
    bounds_refresh(world);
    return world;
}

void carom_world_destroy(World *world) {
    ARRAY_EACH (body, world->lasting.bodies) shape_release(body->shape);
    each_array(world, release_array);
    matters_destroy(world);
    memory_free(world);
}

static bool all_within(const float *numbers, int count, float limit) {
    for (int i = 0; i < count; i++) {
        if (!(absolute(numbers[i]) <= limit)) return false;
    }
    return true;
}

void carom_set_gravity(World *world, const float *gravity) {
    if (!all_within(gravity, DIM, (float)CAROM_MAX_SPEED) || vec_is_zero(vec_load(gravity) - world->settings.gravity))
        return;
    world->settings.gravity = vec_load(gravity);
    sleep_wake_all(world);
    for (uint32_t body = FIRST_BODY; body < slot_count(world); body++)
        motion_of(world, body)->acceleration = body_fall(world, body);
}

void carom_set_bounds(World *world, const float *bounds) {
    if (!all_within(bounds, 2 * DIM, (float)CAROM_MAX_COORDINATE)) return;
    const float *edges = bounds + 2 * (size_t)DIM;
    Settings *settings = &world->settings;
    Box before = settings->solid, box = {vec_load(bounds), vec_load(bounds + DIM)};
    bool same = vec_is_zero(box.low - settings->bounds.low) && vec_is_zero(box.high - settings->bounds.high);
    for (int side = 0; side < 2 * DIM; side++) {
        uint8_t edge = edges[side] >= 0 && edges[side] <= CAROM_EDGE_OPEN ? (uint8_t)edges[side] : 0;
        same &= edge == settings->edges[side];
        settings->edges[side] = edge;
    }
    if (same) return;
    settings->bounds = box;
    bounds_refresh(world);
    world->broad.stale = true;
    sleep_wake_all(world);
    for (uint32_t side = 0; side < 2 * DIM; side++) filter_mark(world, side);
    for (uint32_t body = FIRST_BODY; body < slot_count(world); body++) {
        if (!(flags_of(world, body) & AWAKE)) continue;
        bounds_bring_in(world, body, before);
        body_placed(world, worker_of(world), body);
    }
}

void carom_set_sleep(World *world, bool sleep) {
    world->settings.sleep = sleep;
    if (!sleep) sleep_wake_all(world);
}

void carom_set_time(World *world, double seconds) {
    if (seconds >= 0 && seconds <= DBL_MAX) world->settings.time = seconds;
}

// The label that rules know a public one by, or NONE.
static uint32_t rule_label(const World *world, uint32_t label) {
    if (label > CAROM_LABEL && label <= CAROM_LABEL + CAROM_MAX_LABEL) return label;
    uint32_t slot = label + FIRST_BODY; // A wall's index is negative.
    return slot < 2 * DIM || slot_of_index(world, label) != NONE ? slot : NONE;
}

static bool are_two(uint32_t a, uint32_t b) { return a != NONE && b != NONE && (a != b || a > CAROM_LABEL); }

void carom_ignore(World *world, uint32_t a, uint32_t b, bool on) {
    a = rule_label(world, a), b = rule_label(world, b);
    if (!are_two(a, b)) return;
    filter_set(world, worker_of(world), a, b, on);
    filter_order(world, worker_of(world), a, b, on);
}

void carom_ignore_again(World *world, uint32_t a, uint32_t b) {
    a = rule_label(world, a), b = rule_label(world, b);
    if (are_two(a, b)) filter_order(world, worker_of(world), a, b, true);
}

void carom_rule(World *world, uint32_t a, uint32_t b, const CaromRule *rule) {
    static const CaromRule none = {-1, -1, -1, -1, -1};
    a = rule_label(world, a), b = rule_label(world, b);
    if (!rule) rule = &none;
    bool valid = rule->friction <= (float)CAROM_MAX_FACTOR && rule->restitution <= 1 && rule->max_impulse <= FAR &&
                 rule->solid <= 1 && (rule->moves < 0 || (a != b && rule->moves <= 1));
    if (valid && are_two(a, b)) filter_rule(world, worker_of(world), a, b, rule);
}

static double kinetic_energy(const World *world) {
    double sum = matters_energy(world);
    for (uint32_t index = FIRST_BODY; index < slot_count(world); index++) {
        const Motion *motion = motion_of(world, index);
        if (!(motion->flags & DYNAMIC)) continue;
        Velocity velocity = {motion->velocity, motion->spin};
        sum += (double)body_vigour(world, index, velocity, body_of(world, index)->rot) * body_mass(world, index) / 2;
    }
    return sum;
}

static uint32_t count_awake(const World *world) {
    uint32_t count = 0;
    ARRAY_EACH (motion, world->lasting.motions) count += (motion->flags & AWAKE) != 0;
    return count;
}

// Each shape counts once, however many bodies have it.
static double shape_bytes(const World *world) {
    double bytes = 0;
    for (uint32_t mark = 2; mark-- > 0;) {
        ARRAY_EACH (body, world->lasting.bodies) {
            if (!body->shape) continue;
            if (*shape_mark(body->shape) < mark) bytes += (double)shape_stored_bytes(body->shape);
            *shape_mark(body->shape) = mark;
        }
    }
    return bytes;
}

double carom_stat(const World *world, CaromStat stat) {
    switch (stat) {
    case CAROM_STAT_BODIES: return world->settings.live;
    case CAROM_STAT_AWAKE: return count_awake(world);
    case CAROM_STAT_CONTACTS: return world->lasting.contacts.count;
    case CAROM_STAT_IMPACTS: return world->settings.impacts;
    case CAROM_STAT_HELD: return world->settings.held;
    case CAROM_STAT_KINETIC_ENERGY: return kinetic_energy(world);
    case CAROM_STAT_BYTES: return sizeof(Owners) + each_array((World *)world, array_bytes) + shape_bytes(world);
    case CAROM_STAT_SLOTS: return slot_count(world) - FIRST_BODY;
    case CAROM_STAT_TIME: return world->settings.time;
    }
    return 0;
}
