// Ropes: capsules that are joined end to end.
#include "api/owners.h"
#include "api/queries.h"
#include "carom_joints.h"
#include "collision/rules.h"
#include "joints/ends.h"
#include "model/filter.h"

uint32_t carom_rope_group(const World *world, uint32_t unused) {
    const Bytes *labels = &world->lasting.ruled_labels;
    for (uint32_t label = 0; label < labels->count; label++) {
        if (labels->items[label] == LABEL_SPARE) return label;
    }
    return unused;
}

// As with a joint, any rule of the host's counts as later than this.
static void pass_through(World *world, uint32_t group, uint32_t label) {
    filter_set(world, worker_of(world), CAROM_LABEL + group, label, true);
}

void carom_tie_to_rope(World *world, uint32_t group, uint32_t index, bool link) {
    if (slot_of_index(world, index) == NONE || !group || group > CAROM_MAX_LABEL) return;
    if (!link) {
        pass_through(world, group, index + FIRST_BODY);
        return;
    }
    carom_set_option(world, index, CAROM_OPTION_GROUP, (float)group);
    if (!filter_has(world, CAROM_LABEL + group, CAROM_LABEL + group)) pass_through(world, group, CAROM_LABEL + group);
    world->lasting.ruled_labels.items[group] = LABEL_ROPE;
}

// Ropes that are tied to one body meet there, and would push each other out of the knot for ever.
static void tie_end(World *world, uint32_t group, uint32_t index) {
    if (index == CAROM_NO_BODY) return;
    carom_tie_to_rope(world, group, index, false);
    for (uint32_t end = body_of(world, slot_of_index(world, index))->joints; end; end = end_next(world, end)) {
        uint32_t other = (uint32_t)joint_at(world, end)->numbers[CAROM_FIELD_ROPE];
        if (other && !filter_has(world, CAROM_LABEL + group, CAROM_LABEL + other))
            pass_through(world, group, CAROM_LABEL + other);
    }
}

// The point that lies this many half links along.
static void place_along(float *point, const double *ends, uint32_t links, uint32_t halves) {
    for (int i = 0; i < DIM; i++) point[i] = (float)(ends[i] + (ends[DIM + i] - ends[i]) / links / 2 * halves);
}

static uint32_t add_link(World *world, const double *ends, uint32_t links, uint32_t link, float radius,
                         const CaromOptions *options) {
    float state[COLUMNS] = {[POSE_FLOATS - 1] = DIM == 3}, recipe[2 + 2 * DIM] = {CAROM_SHAPE_CAPSULE, radius};
    place_along(state, ends, links, 2 * link + 1);
    for (int i = 0; i < DIM; i++)
        recipe[2 + i] = -(recipe[2 + DIM + i] = (float)((ends[DIM + i] - ends[i]) / links / 2));
    return carom_add(world, state, options, recipe, sizeof recipe / sizeof *recipe);
}

static uint32_t add_joint(World *world, uint32_t link, uint32_t other, const float *at, Vec line, uint32_t group) {
    float numbers[CAROM_JOINT_FLOATS];
    carom_default_joint(DIM == 2 ? CAROM_JOINT_HINGE : CAROM_JOINT_BALL, numbers);
    numbers[CAROM_FIELD_ROPE] = (float)group;
    for (int i = 0; i < 2 * DIM; i++) numbers[CAROM_FIELD_VECTORS + i] = at[i % DIM];
    if (DIM == 3) vec_store(numbers + JOINT_AXIS, line); // So that a limit on twist or swing is about the rope.
    return carom_join(world, link, other, numbers,
                      CAROM_PLACED_A | CAROM_PLACED_B | CAROM_PLACED_AXIS | CAROM_PLACED_TURN);
}

bool carom_rope(World *world, uint32_t a, uint32_t b, const double *ends, uint32_t links, float radius,
                const CaromOptions *options) {
    bool valid = links > 0 && links <= CAROM_MAX_LINKS && options->numbers[CAROM_OPTION_GROUP] >= 1;
    for (int i = 0; i < 2 * DIM; i++) valid &= __builtin_fabs(ends[i]) <= CAROM_MAX_COORDINATE;
    for (int i = 0; i < 2; i++) valid &= (i ? b : a) == CAROM_NO_BODY || slot_of_index(world, i ? b : a) != NONE;
    if (!valid) return false;
    carom_reserve(world, links);
    ARRAY_RESERVE(world->lasting.joints, world->lasting.joints.count + links + 1);
    ARRAY_RESIZE(query_results, (2 * links + 1) * sizeof(uint32_t));
    uint32_t *bodies = (uint32_t *)query_results.items, group = 0;
    for (uint32_t i = 0; i < links; i++) {
        // All the links are alike, so only the first can be refused.
        if ((bodies[i] = add_link(world, ends, links, i, radius, options)) == CAROM_NO_BODY) return false;
        carom_tie_to_rope(world, group = (uint32_t)options->numbers[CAROM_OPTION_GROUP], bodies[i], true);
    }
    for (int i = 0; i < 2; i++) tie_end(world, group, i ? b : a);
    Vec line = ZERO_VEC;
    EACH_AXIS (axis) line[axis] = (float)(ends[DIM + axis] - ends[axis]);
    line = unit_or(line, vec_axis(X, 1));
    for (uint32_t i = 0; i <= links; i++) {
        float at[DIM];
        place_along(at, ends, links, 2 * i);
        uint32_t other = i == 0 ? a : i == links ? b : bodies[i - 1];
        bodies[links + i] = add_joint(world, bodies[least_count(i, links - 1)], other, at, line, group);
    }
    return true;
}
