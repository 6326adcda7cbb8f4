// A libFuzzer target that drives every exported function, and makes allocations fail. See fuzz.sh.
// Besides what the sanitizers find, it checks that the state stays within its limits, that questions change nothing,
// that steps repeat after a restore, and that begins and ends alternate.
#define _POSIX_C_SOURCE 200809L // NOLINT(bugprone-reserved-identifier): for posix_memalign
#include "carom_faces.h"
#include "carom_game.h"
#include "carom_joints.h"
#include "check.h"
#include "fuzz_input.h"
#include <setjmp.h>
#include <stdlib.h>

enum { MOST_BODIES = 40, MOST_STEPS = 120, SLOTS = CAROM_WALLS + MOST_BODIES };

static CaromWorld *world;
static jmp_buf escape;
static uint32_t allocations_left; // until one fails; 0 for never
static int steps_left;
static bool marred; // a step has been cut short, or a world has taken altered memories
static Recipe first, second;
static void *saved;
static uint32_t other_kinds; // of event that are heard, beside begins and ends

// Which pairs have begun and not ended. After a fault the step's own events are lost, so this is not known.
static struct { bool known, open[SLOTS][SLOTS]; } touches, saved_touches;

// Takes the place of the C library's, through which the core gets all its memory.
void *aligned_alloc(size_t alignment, size_t size) {
    void *memory = NULL;
    if (allocations_left && !--allocations_left) return NULL;
    return posix_memalign(&memory, alignment, size) ? NULL : memory;
}

static void leave(CaromFault fault) { longjmp(escape, 1 + (int)fault); }
static uint32_t slots(void) { return (uint32_t)carom_stat(world, CAROM_STAT_SLOTS); }

static float option_value(uint32_t option) {
    switch (option) {
    case CAROM_OPTION_TYPE: return below(2) ? (float)below(5) : 0;
    case CAROM_OPTION_DENSITY:
    case CAROM_OPTION_MASS: return 1e-20f + positive(100);
    case CAROM_OPTION_RESTITUTION: return below(2) ? 1 : positive(1);
    case CAROM_OPTION_TAG:
    case CAROM_OPTION_GROUP: return (float)below(5);
    case CAROM_OPTION_FIXED_ROTATION:
    case CAROM_OPTION_SENSOR:
    case CAROM_OPTION_PHYSICAL:
    case CAROM_OPTION_DISABLED:
    case CAROM_OPTION_ONE_WAY: return (float)below(2);
    case CAROM_OPTION_FIXED_MOVES:
    case CAROM_OPTION_FIXED_TURNS: return (float)below(9);
    case CAROM_OPTION_PUSH_FORCE: return below(4) ? positive(1e6f) : INFINITY;
    default: return positive(2);
    }
}

static bool is_fixed_kind(float kind) {
    return kind == CAROM_SHAPE_CHAIN || kind == CAROM_SHAPE_TILEMAP || kind >= CAROM_SHAPE_MESH;
}

static void add(void) {
    float state[CAROM_STATE_FLOATS] = {0};
    float vectors[CAROM_VECTOR_COUNT][DIM];
    CaromOptions options = carom_default_options();
    read_recipe(&first);
    float *velocity = pose(state, 60);
    if (below(2)) numbers(numbers(velocity, DIM, below(4) ? 300 : 30000), DIM == 2 ? 1 : 3, 20);
    options.numbers[CAROM_OPTION_TYPE] =
        is_fixed_kind(first.floats[0]) ? (float)(1 + below(2)) : option_value(CAROM_OPTION_TYPE);
    for (uint32_t count = below(4); count--;) {
        uint32_t option = below(CAROM_OPTION_COUNT);
        options.numbers[option] = option_value(option);
    }
    for (uint32_t which = 0; which < CAROM_VECTOR_COUNT; which++) {
        if (below(8)) continue;
        for (int i = 0; i < DIM; i++) vectors[which][i] = which == CAROM_VECTOR_INERTIA ? positive(1e5f) : number(50);
        options.vectors[which] = vectors[which];
    }
    if (slots() >= MOST_BODIES) return;
    uint64_t before = carom_checksum(world);
    uint32_t body = carom_add(world, state, &options, first.floats, first.count);
    if (body == CAROM_NO_BODY) CHECK(carom_checksum(world) == before && carom_shape_error());
    uint16_t *cells = carom_cells(world, body);
    const float *own = first.floats + (first.floats[0] == CAROM_SHAPE_SCALED ? 2 : 0);
    int count = cells ? (int)own[1] * (int)own[2] * (DIM == 3 ? (int)own[3] : 1) : 0;
    for (int i = 0; i < count; i++) cells[i] = (uint16_t)below(DIM == 3 ? 2 : (uint32_t)own[5] + 1);
}

static void check_event(const CaromEvent *event, float after) {
    CHECK(event->time >= after && isfinite(event->time));
    if (event->kind > CAROM_EVENT_END) return;
    CHECK(event->a >= -CAROM_WALLS && event->a < event->b && event->b < (int32_t)slots());
    bool *open = &touches.open[event->a + CAROM_WALLS][event->b + CAROM_WALLS];
    CHECK(!touches.known || *open == (event->kind == CAROM_EVENT_END));
    *open = event->kind == CAROM_EVENT_BEGIN;
    CHECK(isfinite(event->speed) && isfinite(event->impulse));
    for (int i = 0; i < DIM; i++) CHECK(isfinite(event->point[i]) && isfinite(event->normal[i]));
}

static void take_steps(uint32_t count, double seconds, double longest, bool listening) {
    const uint32_t paired = 1 << CAROM_EVENT_BEGIN | 1 << CAROM_EVENT_END;
    touches.known &= listening;
    carom_listen(world, listening ? paired | other_kinds : 0);
    while (count--) {
        uint32_t events = carom_step(world, seconds, longest);
        CHECK(listening || !events);
        const CaromEvent *event = carom_events(world);
        // Times in successive pieces of a step are rounded apart.
        for (uint32_t i = 0; i < events; i++) check_event(event + i, i ? event[i - 1].time * (1 - 1e-6f) : 0);
        carom_release(world);
    }
}

static void step(void) {
    uint32_t count = 1 + below(16);
    double longest = below(8) ? 1. / 60 : positive(1), seconds = below(8) ? longest : longest * fmin(positive(3), 3);
    if ((steps_left -= (int)count) > 0) take_steps(count, seconds, longest, true);
}

static void save(void) {
    free(saved);
    CHECK(saved = malloc(carom_snapshot_size(world)));
    carom_snapshot(world, saved);
    saved_touches = touches;
}

static void restore(void) {
    if (!saved) return;
    carom_restore(world, saved);
    touches = saved_touches;
}

static void repeat(void) {
    uint32_t count = 1 + below(8);
    if ((steps_left -= 2 * (int)count) <= 0) return;
    save();
    take_steps(count, 1. / 60, 1. / 60, false);
    uint64_t expected = carom_checksum(world);
    restore();
    take_steps(count, 1. / 60, 1. / 60, true);
    CHECK(carom_checksum(world) == expected);
}

static void write_state(void) {
    float state[CAROM_STATE_FLOATS];
    uint32_t body = any_index(), column = below(CAROM_STATE_FLOATS);
    for (uint32_t i = 0; i < COUNT(state); i++) state[i] = body < slots() ? carom_column(world, i)[body] : 0;
    state[column] = number(column < POSE_FLOATS ? 60 : 600);
    carom_set_states(world, body, 1, state);
}

static void set_bounds(void) {
    float bounds[4 * DIM];
    for (int i = 0; i < 2 * DIM; i++) bounds[i] = (i < DIM ? -60.f : 60.f) + number(50);
    for (int i = 2 * DIM; i < 4 * DIM; i++) bounds[i] = below(2) ? (float)below(5) : CAROM_EDGE_SOLID;
    carom_set_bounds(world, bounds);
}

static void edit_rules(uint32_t body) {
    uint32_t a = any_label(), b = any_label(), tags[] = {a % 4, b % 4 + 1};
    float rule[sizeof(CaromRule) / sizeof(float)];
    switch (below(4)) {
    case 0:
        for (size_t i = 0; i < sizeof rule / sizeof *rule; i++) rule[i] = below(4) ? (float)below(3) - 1 : number(2);
        carom_rule(world, a, b, below(8) ? &(CaromRule){rule[0], rule[1], rule[2], rule[3], rule[4]} : NULL);
        break;
    case 1: carom_set_tags(world, body, tags, below(3)), carom_tags(world, body); break;
    default: carom_ignore(world, a, b, below(3));
    }
}

static void edit(void) {
    float floats[2 * POSE_FLOATS];
    uint32_t body = any_index(), option = below(CAROM_OPTION_COUNT + 1);
    switch (below(13)) {
    case 0: carom_remove(world, body); break;
    case 1: read_recipe(&first), carom_reshape(world, body, first.floats, first.count); break;
    case 2: carom_set_option(world, body, option, option_value(option)); break;
    case 3: numbers(floats, DIM, 1000), carom_set_gravity(world, floats); break;
    case 4: carom_set_sleep(world, below(2)); break;
    case 5: edit_rules(body); break;
    case 6:
    case 7:
        numbers(numbers(floats, DIM, 1e5f), DIM, 60);
        (option % 2 ? carom_apply_impulse : carom_apply_force)(world, body, floats, below(2) ? floats + DIM : NULL);
        break;
    case 8: carom_drop_forces(world, option % 3, body); break;
    case 9: pose(floats, 60), carom_move_to(world, body, floats); break;
    case 10: carom_set_time(world, positive(100)); break;
    case 11:
        if (option % 2)
            carom_shift(world, (double[3]){number(60), number(60), number(60)}, NULL);
        else
            carom_explode(world, (double[5]){number(60), number(60), number(60), number(60), number(60)}, NULL);
        break;
    default: carom_reserve(world, below(2) ? option : CAROM_MAX_BODIES + 1);
    }
}

static void read_joint(float *to) {
    static const float MOST[CAROM_FIELD_TARGET] = {[CAROM_FIELD_MIN] = -2,
                                                   [CAROM_FIELD_MAX] = 50,
                                                   [CAROM_FIELD_SWING] = 3,
                                                   [CAROM_FIELD_MOTOR_SPEED] = 20,
                                                   [CAROM_FIELD_MOTOR_FORCE] = 1e6f,
                                                   [CAROM_FIELD_BREAK_FORCE] = 1e6f,
                                                   [CAROM_FIELD_BREAK_TORQUE] = 1e8f,
                                                   [CAROM_FIELD_LENGTH] = 100,
                                                   [CAROM_FIELD_FREQUENCY] = 20,
                                                   [CAROM_FIELD_DAMPING_RATIO] = 2,
                                                   [CAROM_FIELD_RATIO] = 4};
    carom_default_joint(below(CAROM_JOINT_PULLEY + 2), to);
    to[CAROM_FIELD_ROPE] = below(4) ? 0 : (float)below(5);
    to[CAROM_FIELD_COLLIDE] = (float)below(2);
    for (int i = CAROM_FIELD_MIN; i < CAROM_FIELD_TARGET; i++) {
        if (!below(3)) to[i] = positive(MOST[i]);
    }
    numbers(to + CAROM_FIELD_TARGET, CAROM_FIELD_VECTORS - CAROM_FIELD_TARGET, below(2) ? 1 : 60);
    float *axis = numbers(to + CAROM_FIELD_VECTORS, 2 * DIM, 40);
    numbers(axis, CAROM_JOINT_FLOATS - CAROM_FIELD_VECTORS - 2 * DIM, 1);
}

static void join(void) {
    float joint[CAROM_JOINT_FLOATS];
    uint32_t kind = below(6), a = any_index(), b = below(4) ? any_index() : CAROM_NO_BODY, placed = below(64);
    if (kind < 4) read_joint(joint);
    if (kind == 0) carom_gather(world, a, b);
    if (kind < 3) carom_join(world, a, b, joint, placed);
    if (kind == 3) carom_set_joint(world, a, joint, placed);
    if (kind == 4) carom_unjoin(world, a);
    const float *stored = carom_joint(world, a);
    for (int i = CAROM_FIELD_LENGTH; stored && i < CAROM_JOINT_FLOATS + 4 * DIM; i++) CHECK(isfinite(stored[i]));
    CHECK(!isnan(carom_joint_reading(world, a, below(CAROM_READING_COUNT + 1))));
    for (uint32_t id = CAROM_NO_JOINT; (id = carom_next_joint(world, a, id)) != CAROM_NO_JOINT;)
        CHECK(carom_joint(world, id));
}

#include "fuzz_games.h"

// The host checks the doubles that it gives, so these are always within the limits.
static void read_doubles(double *to, int count) {
    for (int i = 0; i < count; i++) to[i] = fmin(fmax(number(100), -CAROM_MAX_COORDINATE), CAROM_MAX_COORDINATE);
}

static void read_pose(CaromSlate place) {
    double *to = carom_slate() + place;
    read_doubles(to, POSE_FLOATS);
    if (DIM == 3 && fabs(to[6]) < 1e-3) to[6] = 1;
}

static void check_hits(uint32_t count) {
    const CaromHit *hits = carom_found();
    for (uint32_t i = 0; i < count; i++) {
        CHECK(isfinite(hits[i].fraction) && hits[i].body < (int32_t)slots());
        for (int k = 0; k < DIM; k++) CHECK(isfinite(hits[i].point[k]) && isfinite(hits[i].normal[k]));
    }
}

static void query(void) {
    uint64_t before = carom_checksum(world);
    double rays[4 * DIM];
    uint32_t body = any_index(), kind = below(10);
    const CaromFilter *filter = read_filter();
    if (kind < 3 && below(2))
        carom_probe_body(world, body);
    else if (kind < 3)
        read_recipe(&first), read_pose(CAROM_SLATE_A), carom_probe(first.floats, first.count);
    switch (kind) {
    case 0: carom_query(world, filter); break;
    case 1: check_hits(carom_nearest(world, filter)); break;
    case 2: read_doubles(rays, DIM), check_hits(carom_world_sweep(world, rays, filter)); break;
    case 3: read_doubles(rays, 2 * DIM), check_hits(carom_world_raycast(world, rays, body % 2, filter)); break;
    case 4: read_doubles(rays, 4 * DIM), carom_cast_rays(world, rays, 2, filter); break;
    case 5: carom_pairs(world, body % 4, below(4), (float)below(3)); break;
    case 6: check_hits(carom_contacts(world, body)); break;
    case 7: carom_touching(world, body), carom_moved(world); break;
    case 8: {
        uint32_t option = below(CAROM_OPTION_COUNT + 1);
        float value = carom_get_option(world, body, option);
        CHECK(isfinite(value) || (option == CAROM_OPTION_PUSH_FORCE && value == INFINITY));
        CHECK(isfinite(carom_fact(world, body, below(CAROM_FACT_SCALE + 2))));
        break;
    }
    default: CHECK(isfinite(carom_stat(world, below(CAROM_STAT_TIME + 2))));
    }
    CHECK(carom_checksum(world) == before);
}

static void ask(void) {
    static CaromAnswer (*const OF_TWO[])(const float *, uint32_t, const float *,
                                         uint32_t) = {carom_overlaps, carom_separation, carom_contact, carom_sweep};
    static CaromAnswer (*const OF_ONE[])(const float *, uint32_t) = {carom_raycast, carom_bounding_box,
                                                                     carom_bounding_ball};
    uint32_t kind = below(9);
    const double *from = carom_slate() + CAROM_SLATE_FROM, *move = carom_slate() + CAROM_SLATE_MOVE;
    read_recipe(&first), read_pose(CAROM_SLATE_A), read_doubles(carom_slate() + CAROM_SLATE_FROM, 6);
    if (kind < 4) {
        read_recipe(&second), read_pose(CAROM_SLATE_B);
        OF_TWO[kind](first.floats, first.count, second.floats, second.count);
    } else if (kind < 7) {
        OF_ONE[kind - 4](first.floats, first.count);
    } else if (kind == 7) {
#if CAROM_DIM == 3
        carom_faces(first.floats, first.count);
#else
        carom_arcs(first.floats, first.count);
#endif
    } else {
        carom_balls_overlap(from[0], from[1], 0, fabs(from[2]));
        carom_balls_separation(from[0], from[1], 0, fabs(from[2]), move[0], move[1], 0, fabs(move[2]));
        carom_rotate();
        carom_axis_angle(from[0], from[1], 1, from[2]);
        carom_inbox(next_byte());
    }
}

#include "fuzz_matter.h"

static void check_state(void) {
    check_points();
    for (uint32_t column = 0; column < CAROM_STATE_FLOATS; column++) {
        float limit = column < POSE_FLOATS         ? CAROM_MAX_COORDINATE
                      : column < POSE_FLOATS + DIM ? CAROM_MAX_SPEED
                                                   : CAROM_MAX_SPIN;
        for (uint32_t body = 0; body < slots(); body++) CHECK(fabsf(carom_column(world, column)[body]) <= limit);
    }
}

static void starve(void) { allocations_left = below(4) ? 0 : 1 + below(24); }

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static void (*const CALLS[])(void) = {play,  join,  join,   add,      add,       add,  add,        step,
                                          step,  step,  repeat, edit,     edit,      edit, set_bounds, write_state,
                                          query, ask,   save,   restore,  starve,    tune, tune,       lay_rope,
                                          drive, lease, resume, add_soft, edit_soft, pour, pour,       edit_matter};
    input = data, input_left = size, steps_left = MOST_STEPS, allocations_left = 0, other_kinds = 0;
    memset(&touches, 0, sizeof touches);
    touches.known = true, marred = false;
    carom_on_fault(leave);
    world = carom_world_create();
    int fault = setjmp(escape);
    if (fault) {
        touches.known &= fault == 1 + CAROM_FAULT_BODIES;
        marred |= fault != 1 + CAROM_FAULT_BODIES;
        carom_recover(world);
    }
    while (check_state(), input_left) CALLS[below(COUNT(CALLS))]();
    carom_world_destroy(world);
    free(saved);
    saved = NULL;
    return 0;
}
