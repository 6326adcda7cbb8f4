// A point and an axis held together, and the angle about that axis. A wheel with no spring is one too.
#include "joints/hinge.h"
#include "joints/aim.h"
#include "joints/controls.h"

void hinge_describe(Lane *lane) {
    const Joint *joint = lane->joint;
    control_drive(lane->controls, joint->numbers, true);
    if (joint_type(joint) == CAROM_JOINT_HINGE) control_limits(lane->controls, joint->numbers);
}

void aim_tilt(Aim *aim) {
    WideVec swung = wide_rotate(aim->turn, aim->axes[0]);
    Travel own = aim_travel(aim, 0, &swung);
    for (int i = 1; i < SPIN_FLOATS; i++) {
        // A turn about one tangent takes a's axis along the other.
        WideVec way = wide_spin_cross(wide_spin_along(aim->axes[i]), aim->axes[0]);
        Travel across = aim_travel(aim, 1, &way);
        aim_about(aim, &aim->axes[i], wide_dot(swung, way))->curve = product_curve(&own, &across, aim->substep);
    }
}

// Of the angles that give this turn, it takes the nearest to where the bodies' spins have brought the last one.
void aim_angle(Aim *aim) {
    WideSpin spin = wide_spin_add(aim->velocities[0].angular, aim->velocities[1].angular, wide_all(-1));
    Wide expected = aim->wide->angle + wide_spin_dot(spin, wide_spin_along(aim->axes[0])) * aim->elapsed;
    Wide twist = wide_twist_about(aim->turn, aim->axes[0]), turns = (expected - twist) * (float)(0.5 / PI);
    const float rounder = 0x1.8p23f; // Adding it leaves no room for a fraction.
    Wide angle = twist + (turns + rounder - rounder) * (float)(2 * PI);
    aim->wide->angle = wide_select(wide_absolute(angle) < FAR, angle, ZERO_WIDE);
    aim_about(aim, &aim->axes[0], aim->wide->angle);
}

void hinge_aim(Aim *aim) {
    aim_point(aim);
    if (DIM == 3) aim_tilt(aim);
    aim_angle(aim);
}
