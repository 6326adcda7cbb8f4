// A motor along each axis that closes the gap, and a damper about each.
#include "joints/drag.h"
#include "joints/aim.h"

// The fraction of the way to its target that it closes in a step, and of the held body's spin that it takes away. That
// leaves a twentieth after six steps, or a tenth of a second, which a hand feels as no delay.
#define DRAG_CLOSING 0.4f
// Its greatest acceleration brakes that approach from one size of the held body away, and bears this many weights too:
// enough to lift a body from under a pile that is as deep.
#define DRAG_GRAVITIES 15.0f

void drag_describe(Lane *lane) {
    const World *world = lane->step->world;
    uint32_t body = lane->joint->bodies[0];
    float size = most(motion_of(world, body)->scale, body_of(world, body)->reach), nominal = lane->step->nominal;
    float acceleration = square(DRAG_CLOSING / nominal) * size + DRAG_GRAVITIES * length(body_fall(world, body));
    float drag[] = {acceleration, DRAG_CLOSING / nominal};
    LANE_PUT(lane, drag, drag);
    for (int i = 0; i < DIM; i++)
        lane->controls[i].force = acceleration * lane->joint->numbers[CAROM_FIELD_MOTOR_FORCE];
    for (int i = DIM; i < DOF; i++) lane->controls[i].damping = DRAG_CLOSING / nominal;
}

// It goes no faster than it can brake from, so the body does not overshoot.
void drag_aim(Aim *aim) {
    Wide braking = wide_root(aim->wide->setup.drag.acceleration * wide_reciprocal(wide_length(aim->gap)));
    Wide rate = wide_least(aim->wide->setup.drag.rate, braking);
    EACH_AXIS (axis) aim->freedoms[axis].speed = -aim->gap.axis[axis] * rate;
    aim_point(aim);
    aim_turn(aim, &aim->turn);
}
