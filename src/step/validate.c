// What must be true of a world after every step.
#include "step/validate.h"
#include "collision/broad.h"

#ifndef NDEBUG

static bool is_finite(Vec vector) {
    bool finite = true;
    EACH_AXIS (axis) finite &= absolute(vector[axis]) <= FLT_MAX;
    return finite;
}

static bool is_live(const World *world, uint32_t body) {
    return body < slot_count(world) && flags_of(world, body) & LIVE;
}

static void validate_body(const World *world, uint32_t index) {
    const Motion *motion = motion_of(world, index);
    const Body *body = body_of(world, index);
    uint32_t flags = motion->flags;
    ASSERT(__builtin_popcount(flags & LIVE) == 1 && !(flags & WALL));
    ASSERT(!(flags & STATIC && flags & AWAKE) && !(flags & MOVED));
    ASSERT(!(flags & AWAKE) || !(flags & MARKS & ~(ALERT | HEAPED)));
    const Bytes *quiet = &world->broad.quiet;
    ASSERT(!(flags & AWAKE) || index / QUIET_BLOCK >= quiet->count || !quiet->items[index / QUIET_BLOCK]);
    ASSERT(motion->time == 0);
    ASSERT(is_finite(motion->position) && is_finite(motion->velocity) && is_finite(motion->acceleration));
    ASSERT(spin_length(motion->spin) <= FLT_MAX && absolute(length(rotate(body->rot, vec_axis(X, 1))) - 1) < 1e-3f);
    ASSERT(motion->scale > 0 && (flags & DYNAMIC ? motion->inverse_mass > 0 : motion->inverse_mass >= 0));
    ASSERT(!(flags & BALL) == (body_shape(world, index).shape != NULL));
    ASSERT(!(flags & JOINTED) == !body->joints);
    ASSERT(flags & AWAKE || (vec_is_zero(motion->velocity) && spin_length(motion->spin) == 0));
    EACH_AXIS (axis) ASSERT(world->lasting.columns[axis].items[index] == motion->position[axis]);
}

static void validate_bodies(const World *world) {
    const Lasting *lasting = &world->lasting;
    uint32_t slots = slot_count(world), live = 0, sleepers = 0;
    uint64_t asleep = 0, followed = 0;
    ASSERT(lasting->bodies.count == slots && lasting->boxes.count == slots);
    for (int i = 0; i < COLUMNS; i++) ASSERT(lasting->columns[i].count == slots);
    for (uint32_t body = FIRST_BODY; body < slots; body++) {
        live += body_exists(world, body);
        if (!is_live(world, body)) continue;
        validate_body(world, body);
        if (!is_asleep(flags_of(world, body))) continue;
        uint32_t next = body_of(world, body)->next_asleep;
        ASSERT(next < slots && is_asleep(flags_of(world, next)));
        sleepers++, asleep += (uint64_t)body * body, followed += (uint64_t)next * next;
    }
    ASSERT(live == world->settings.live && sleepers == world->settings.sleepers);
    ASSERT(asleep == followed); // In rings, each sleeper follows exactly one.
    ASSERT(!lasting->moved.count && world->settings.releasable <= lasting->removed.count);
    ARRAY_EACH (body, lasting->removed) ASSERT(*body < slots && !is_live(world, *body));
    ARRAY_EACH (body, lasting->discarded) ASSERT(*body < slots && !is_live(world, *body));
    ARRAY_EACH (body, lasting->vacant) ASSERT(*body < slots && !is_live(world, *body));
}

// The list at each body holds exactly the ends of the live joints that name it.
static void validate_joints(const World *world) {
    uint32_t ends = 0;
    ARRAY_EACH (joint, world->lasting.joints) {
        for (int side = 0; joint->live && side < 2; side++) {
            ASSERT(joint->bodies[side] == THE_WORLD || body_exists(world, joint->bodies[side]));
            ends += joint->bodies[side] != THE_WORLD;
        }
    }
    for (uint32_t body = FIRST_BODY; body < slot_count(world); body++) {
        for (uint32_t before = 0, end = body_of(world, body)->joints; end; ends--) {
            ASSERT(ends && end / 2 - 1 < world->lasting.joints.count);
            const Joint *joint = &world->lasting.joints.items[end / 2 - 1];
            ASSERT(joint->live && joint->bodies[end & 1] == body && joint->previous[end & 1] == before);
            before = end, end = joint->next[end & 1];
        }
    }
    ASSERT(!ends);
}

void world_validate(const Step *step) {
    validate_bodies(step->world);
    validate_joints(step->world);
    graph_validate(step->world);
    caches_validate(step);
}

#endif
