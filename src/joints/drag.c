// A motor along each axis that closes the gap, and a damper about each.
#include "joints/drag.h"
#include "joints/aim.h"

// The share of the way to its target that it closes in a step, and of the held body's spin that it takes away.
#define DRAG_SHARE 0.4f
#define DRAG_SPIN_SHARE 0.3f
// Its greatest acceleration: this share of the held body's size per step squared, plus this many times gravity.
#define DRAG_SIZE_SHARE 0.2f
#define DRAG_GRAVITIES 15.0f

void drag_describe(Lane *lane) {
    const World *world = lane->step->world;
    uint32_t body = lane->joint->bodies[0];
    float size = most(motion_of(world, body)->scale, body_of(world, body)->reach), nominal = lane->step->nominal;
    float acceleration = DRAG_SIZE_SHARE * size / square(nominal) + DRAG_GRAVITIES * length(body_fall(world, body));
    float drag[] = {acceleration, DRAG_SHARE / nominal};
    LANE_PUT(lane, drag, drag);
    for (int i = 0; i < DIM; i++)
        lane->controls[i].force = acceleration * lane->joint->numbers[CAROM_FIELD_MOTOR_FORCE];
    for (int i = DIM; i < DOF; i++) lane->controls[i].damping = DRAG_SPIN_SHARE / nominal;
}

// It goes no faster than it can brake from, so the body does not overshoot.
void drag_aim(Aim *aim) {
    Wide braking = wide_root(aim->wide->setup.drag.acceleration * wide_reciprocal(wide_length(aim->gap)));
    Wide rate = wide_least(aim->wide->setup.drag.rate, braking);
    EACH_AXIS (axis) aim->freedoms[axis].speed = -aim->gap.axis[axis] * rate;
    aim_point(aim);
    aim_turn(aim, &aim->turn);
}
