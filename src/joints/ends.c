// Keeps the lists of joints.
#include "joints/ends.h"
#include "collision/rules.h"
#include "collision/wake.h"
#include "model/traits.h"

Pose joint_frame(const World *world, uint32_t body) {
    return body == THE_WORLD ? NO_POSE : (Pose){motion_of(world, body)->position, body_of(world, body)->rot};
}

Vec joint_point(const World *world, const Joint *joint, size_t side) {
    return pose_apply(joint_frame(world, joint->bodies[side]), joint_anchor(joint, side));
}

void joint_set_collide(World *world, Worker *worker, Joint *joint, bool collide) {
    uint32_t a = joint->bodies[0], b = joint->bodies[1];
    if (b != THE_WORLD && collide != (joint->numbers[CAROM_FIELD_COLLIDE] != 0))
        filter_set(world, worker, a, b, !collide);
    sleep_wake(world, a);
    sleep_wake(world, b);
}

// Makes `after` follow `before` in a body's list. Either may be 0.
static void chain_ends(World *world, uint32_t body, uint32_t before, uint32_t after) {
    if (body == THE_WORLD) return;
    world->replan = true;
    world->joints_planned = false;
    uint32_t *first = &body_of(world, body)->joints;
    *(before ? &joint_at(world, before)->next[before & 1] : first) = after;
    if (after) joint_at(world, after)->previous[after & 1] = before;
    traits_set(motion_of(world, body), JOINTED, *first ? JOINTED : 0);
}

uint32_t joint_insert(World *world, const Joint *joint) {
    uint32_t *vacant = &world->settings.vacant_joint;
    uint32_t end = *vacant ? *vacant : end_of(world->lasting.joints.count++, 0);
    if (*vacant) *vacant = end_next(world, end);
    *joint_at(world, end) = *joint;
    for (uint32_t side = 0; side < 2; side++) {
        uint32_t body = joint->bodies[side];
        uint32_t before = 0, after = body_of(world, body)->joints;
        for (; after > end; after = end_next(world, after)) before = after; // By falling id, whatever their history.
        chain_ends(world, body, end + side, after);
        chain_ends(world, body, before, end + side);
    }
    return end / 2 - 1;
}

void joint_remove(World *world, Worker *worker, uint32_t id) {
    Joint *joint = &world->lasting.joints.items[id];
    joint_set_collide(world, worker, joint, true);
    for (int side = 0; side < 2; side++)
        chain_ends(world, joint->bodies[side], joint->previous[side], joint->next[side]);
    joint->live = false;
    joint->next[0] = world->settings.vacant_joint;
    world->settings.vacant_joint = end_of(id, 0);
}

void joints_drop(World *world, Worker *worker, uint32_t body) {
    for (uint32_t end; (end = body_of(world, body)->joints);) joint_remove(world, worker, end / 2 - 1);
}
