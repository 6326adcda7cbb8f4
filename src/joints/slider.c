// a's anchor keeps to a line of b's. A slider does not turn, and a wheel turns freely.
#include "joints/slider.h"
#include "joints/aim.h"
#include "joints/controls.h"
#include "joints/hinge.h"

static void aim_track_axis(Aim *aim, const Travel *gap, int axis) {
    Travel way = aim_travel(aim, 1, &aim->axes[axis]);
    aim_along(aim, &aim->axes[axis])->curve = product_curve(gap, &way, aim->substep);
}

// Returns the travel of the gap.
static Travel aim_track(Aim *aim) {
    Travel gap = aim_gap_travel(aim);
    aim->arms[1] = wide_add(aim->arms[1], aim->gap); // The track turns with b, so b bears the load where a is.
    for (int i = 1; i < DIM; i++) aim_track_axis(aim, &gap, i);
    return gap;
}

void slider_describe(Lane *lane) {
    control_drive(lane->controls, lane->joint->numbers, true);
    control_limits(lane->controls, lane->joint->numbers);
}

void slider_aim(Aim *aim) {
    Travel gap = aim_track(aim);
    aim_turn(aim, &aim->turn);
    aim_track_axis(aim, &gap, 0);
}

// Its freedoms are its travel and then its angle.
void wheel_describe(Lane *lane) {
    control_spring(&lane->controls[0], lane->joint->numbers, 0);
    control_drive(&lane->controls[1], lane->joint->numbers, false);
    control_limits(&lane->controls[0], lane->joint->numbers);
}

void wheel_aim(Aim *aim) {
    Travel gap = aim_track(aim);
    if (DIM == 3) aim_tilt(aim);
    aim_track_axis(aim, &gap, 0);
    aim_angle(aim);
}
