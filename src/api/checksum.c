// A hash of a simulation: of what the host can read back, and then of all that a resumed world would get. It reads
// numbers alone: no padding, no address, and none of the host's labels.
#include "api/owners.h"
#include "api/resume.h"
#include "model/filter.h"
#include "shapes/member.h"
#include "shapes/store.h"
#include "shapes/tiles.h"
#if DIM == 3
#include "terrain.h"
#endif

static Tape tape;

static void mix(uint32_t word) { tape_word(&tape, word, ANY_WORD); }
static void mix_floats(const void *first, size_t count) { tape_floats(&tape, (void *)first, count, 0, 0); }
static void mix_float(float number) { mix_floats(&number, 1); }

static void mix_shape(const Shape *shape) {
    mix(shape->kind);
    mix_floats(&shape->centre, DIM);
    mix_float(shape->measure);
    mix_float(shape->reach);
    uint32_t count;
    for (const ShapeMember *members = shape_members(shape, &count); shape->own && count--;)
        mix_floats(&members[count].density, 3), mix((uint32_t)members[count].sensor);
    for (uint32_t i = 0, cells = shape_tile_count(shape); i < cells; i++) mix(shape_tile(shape, i));
#if DIM == 3
    for (uint32_t i = 0, heights = shape_height_count(shape); i < heights; i++)
        mix_floats(shape_cell(shape, i * sizeof(float)), 1);
    if (shape->kind == CAROM_SHAPE_MESH) mix(shape_hash(shape));
#endif
}

static void mix_body(const World *world, uint32_t slot) {
    const Motion *motion = motion_of(world, slot);
    mix(slot);
    mix_floats(&motion->half, DIM);
    for (int i = 0; i < COLUMNS; i++) mix_float(world->lasting.columns[i].items[slot]);
    for (int i = CAROM_OPTION_MASS; i < CAROM_OPTION_TAG; i++) mix_float(carom_get_option(world, slot - FIRST_BODY, i));
    const Shape *shape = body_of(world, slot)->shape;
    if (shape) mix_shape(shape);
    if (!body_of(world, slot)->extras) return;
    const Extras *extras = extras_of(world, slot);
    mix(extras->given | body_of(world, slot)->type << CAROM_VECTOR_COUNT);
    for (int i = 0; i < CAROM_VECTOR_COUNT; i++) mix_floats(&extras->vectors[i], DIM);
    mix_floats(extras->options, sizeof extras->options / sizeof(float));
}

static void mix_joint(const Joint *joint) {
    mix(joint->bodies[0]);
    mix(joint->bodies[1]);
    for (int i = 0; i < CAROM_JOINT_FLOATS; i++) mix_float(i == CAROM_FIELD_ROPE ? 0 : joint->numbers[i]);
}

static uint32_t scatter(uint32_t word) { return key_high((word + 1ull) * 0x9e3779b97f4a7c15u * (word | 1ull << 32)); }

static void sign(Indices *signs, uint32_t label, uint32_t word) {
    if (label < signs->count) signs->items[label] += scatter(word);
}

// A tag or group stands for the bodies that have it, and the table's order does not count.
static uint32_t sum_rules(const World *world) {
    BORROW(Indices, signs, worker_of(world));
    while (signs->count < world->lasting.ruled_labels.count) ARRAY_PUSH(*signs) = 0;
    for (uint32_t slot = 0; slot < slot_count(world) && signs->count; slot++) {
        if (slot >= FIRST_BODY && !body_exists(world, slot)) continue;
        sign(signs, body_of(world, slot)->tag, slot);
        sign(signs, body_of(world, slot)->group, slot);
        uint32_t count;
        for (const ShapeMember *members = shape_members(body_shape(world, slot).shape, &count); count--;)
            sign(signs, members[count].tag, slot + scatter(count));
        for (const uint64_t *more = filter_more_tags(world, slot, &count); count--;)
            sign(signs, key_low(more[count]), slot);
    }
    uint32_t sum = 0;
    ARRAY_EACH (rule, world->lasting.rules) {
        uint32_t sides[2] = {key_high(rule->labels), key_low(rule->labels) & ~OPTION_BITS};
        uint32_t option = key_low(rule->labels) & OPTION_BITS, weight = option >> OPTION_SHIFT == RULE_MOVES ? 3 : 1;
        for (uint32_t *side = sides; side < sides + 2; side++) {
            *side = *side >= CAROM_LABEL ? signs->items[*side - CAROM_LABEL]
                                         : (*side < FIRST_BODY || body_exists(world, *side)) * scatter(*side);
        }
        if (sides[0] && sides[1]) sum += rule->uses * scatter(scatter(sides[0]) * weight + scatter(sides[1]) + option);
    }
    return sum;
}

uint64_t carom_checksum(const World *world) {
    const Settings *settings = &world->settings;
    tape = (Tape){.mode = TAPE_SUMS, .sum = 1};
    mix_float((float)settings->time);
    mix_floats(&settings->gravity, DIM);
    mix_floats(&settings->bounds.low, DIM);
    mix_floats(&settings->bounds.high, DIM);
    for (int side = 0; side < 2 * DIM; side++) mix(settings->edges[side]);
    for (uint32_t slot = FIRST_BODY; slot < slot_count(world); slot++) {
        if (body_exists(world, slot)) mix_body(world, slot);
    }
    ARRAY_EACH (joint, world->lasting.joints) {
        if (joint->live) mix_joint(joint);
    }
#if DIM == 3
    ARRAY_EACH (vehicle, world->lasting.vehicles) {
        mix((uint32_t)vehicle->body);
        mix_floats(vehicle_numbers(vehicle) + 1, vehicle_floats(vehicle->count) - 1); // All but its label.
    }
#endif
    mix(sum_rules(world) + !settings->sleep);
    world_pass(&tape, (World *)world);
    return tape.sum;
}
