// A hash of a simulation. It reads numbers alone: no padding, no address, and none of the host's labels.
#include "model/world.h"

static uint64_t hash;

static void mix(uint32_t word) {
    hash = (hash ^ word) * 0x9e3779b97f4a7c15u;
    hash ^= hash >> 29;
}

static void mix_float(float number) {
    uint32_t word;
    number += 0; // Makes -0 into 0.
    memcpy(&word, &number, sizeof word);
    mix(word);
}

static void mix_floats(const void *first, int count) {
    for (int i = 0; i < count; i++) mix_float(((const float *)first)[i]);
}

static void mix_shape(Shape *shape) {
    mix(shape->kind);
    mix_floats(&shape->centre, DIM);
    mix_float(shape->measure);
    mix_float(shape->reach);
    for (uint32_t i = 0, count = DIM == 2 ? shape_cell_count(shape) : 0; i < count; i++) mix(shape_cells(shape)[i]);
}

static void mix_body(const World *world, uint32_t slot) {
    const Motion *motion = motion_of(world, slot);
    mix(slot);
    mix(motion->flags & (LIVE | AWAKE));
    mix_floats(&motion->half, DIM);
    for (int i = 0; i < COLUMNS; i++) mix_float(world->lasting.columns[i].items[slot]);
    for (int i = CAROM_OPTION_MASS; i < CAROM_OPTION_TAG; i++) mix_float(carom_get_option(world, slot - FIRST_BODY, i));
    Shape *shape = (Shape *)body_shape(world, slot).shape;
    if (shape) mix_shape(shape);
}

static void mix_joint(const Joint *joint) {
    mix(joint->bodies[0]);
    mix(joint->bodies[1]);
    for (int i = 0; i < CAROM_JOINT_FLOATS; i++) mix_float(i == CAROM_FIELD_ROPE ? 0 : joint->numbers[i]);
}

uint64_t carom_checksum(const World *world) {
    const Settings *settings = &world->settings;
    uint32_t rules = 0;
    hash = 1;
    mix_float((float)settings->time);
    mix_floats(&settings->gravity, DIM);
    mix_floats(&settings->bounds.low, DIM);
    mix_floats(&settings->bounds.high, DIM);
    for (int side = 0; side < 2 * DIM; side++) mix(settings->edges[side]);
    for (uint32_t slot = FIRST_BODY; slot < slot_count(world); slot++) {
        if (flags_of(world, slot) & LIVE) mix_body(world, slot);
    }
    ARRAY_EACH (joint, world->lasting.joints) {
        if (joint->live) mix_joint(joint);
    }
#if DIM == 3
    ARRAY_EACH (vehicle, world->lasting.vehicles) {
        mix((uint32_t)vehicle->body);
        mix_floats(vehicle_numbers(vehicle) + 1, (int)vehicle_floats(vehicle->count) - 1); // All but its label.
    }
#endif
    ARRAY_EACH (force, world->lasting.forces) mix(force->body), mix_floats(&force->force, DIM);
    ARRAY_EACH (target, world->lasting.targets) mix(target->body), mix_floats(target->pose, POSE_FLOATS);
    ARRAY_EACH (rule, world->lasting.rules) rules += rule->uses;
    mix(rules);
    return hash;
}
