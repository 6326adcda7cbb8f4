// Finds what is joined to a body, and moves all of it by whole periods.
#include "step/laps.h"
#include "collision/broad.h"
#include "collision/wake.h"
#include "joints/ends.h"
#include "model/publish.h"
#include "model/wrap.h"

// Lists a body and all that are joined to it, and marks them as seen. False where they are tied to their place.
static bool list_joined(const World *world, uint32_t body, Indices *joined, Bytes *seen) {
    bool free = flags_of(world, body) & AWAKE;
    if (!seen->count) memset(ARRAY_EXTEND(*seen, slot_count(world)), 0, slot_count(world));
    joined->count = 0;
    seen->items[ARRAY_PUSH(*joined) = body] = true;
    for (uint32_t next = 0; next < joined->count; next++) {
        for (uint32_t end = body_of(world, joined->items[next])->joints; end; end = end_next(world, end)) {
            const Joint *joint = joint_at(world, end);
            uint32_t other = end_body(world, end ^ 1);
            if (!joint_acts(world, joint) || joint_type(joint) == CAROM_JOINT_DRAG) continue;
            bool moves = flags_of(world, other) & AWAKE;
            free &= moves && joint_type(joint) != CAROM_JOINT_PULLEY;
            if (moves && !seen->items[other]) seen->items[ARRAY_PUSH(*joined) = other] = true;
        }
    }
    return free;
}

static void carry(World *world, uint32_t body, Vec jump) {
    Vec position = motion_of(world, body)->position += jump;
    EACH_AXIS (axis) world->lasting.columns[axis].items[body] = position[axis];
    broad_place(world, body);
    ARRAY_EACH (stance, world->lasting.stances) {
        if (stance->body == body) stance->position += jump;
        if (stance->ground == body) stance->ground_pose.position += jump;
    }
    for (uint32_t end = body_of(world, body)->joints; end; end = end_next(world, end)) {
        Joint *joint = joint_at(world, end);
        if (joint_type(joint) != CAROM_JOINT_DRAG) continue;
        vec_store(joint->numbers + CAROM_FIELD_VECTORS + DIM, joint_anchor(joint, 1) + jump);
        joint->edited = world->joints_edited = true;
    }
}

STAGE void laps_keep(Step *step, Worker *worker) {
    World *world = step->world;
    BORROW(Indices, joined, worker);
    BORROW(Bytes, seen, worker);
    Box bounds = world->settings.bounds;
    ARRAY_EACH (body, step->awake) {
        Vec centre = body_centre(world, *body), sum = ZERO_VEC;
        if (!vec_any(((centre < bounds.low) | (centre > bounds.high)) & (world->settings.period > ZERO_VEC))) continue;
        if ((seen->count && seen->items[*body]) || !list_joined(world, *body, joined, seen)) continue;
        ARRAY_EACH (each, *joined) sum += body_centre(world, *each) - centre;
        Vec jump = wrap_homeward(world, centre + sum / (float)joined->count);
        if (vec_is_zero(jump)) continue;
        // An event may not fit, and no joint must then be left torn.
        ARRAY_EACH (each, *joined) publish_event(step, CAROM_EVENT_JUMP, *each, *each, step->seconds);
        ARRAY_EACH (each, *joined) carry(world, *each, jump);
    }
}

bool laps_gather(World *world, Worker *worker, uint32_t a, uint32_t b) {
    BORROW(Indices, joined, worker);
    BORROW(Bytes, seen, worker);
    Vec offset = body_centre(world, b) - body_centre(world, a), jump = -wrap_laps(world, offset);
    float reach = 2 * (body_size(world, a) + body_size(world, b));
    if (length(offset) <= reach || length(offset + jump) > reach) return false;
    sleep_wake(world, a), sleep_wake(world, b);
    bool free = list_joined(world, b, joined, seen);
    if (seen->items[a]) return false;
    if (!free && !list_joined(world, a, joined, seen)) return false;
    ARRAY_EACH (each, *joined) carry(world, *each, free ? jump : -jump);
    return true;
}
