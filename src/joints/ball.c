// A point, and then the turn between the bodies: free, locked, on a spring, or within a cone.
#include "joints/ball.h"
#include "joints/aim.h"
#include "joints/controls.h"

void pin_aim(Aim *aim) { aim_point(aim); }

void weld_aim(Aim *aim) {
    aim_point(aim);
    aim_turn(aim, &aim->turn);
}

void bend_describe(Lane *lane) {
    const float *numbers = lane->joint->numbers;
    bool ball = DIM == 3 && joint_type(lane->joint) == CAROM_JOINT_BALL;
    Rot target = ball ? rot_load(numbers + CAROM_FIELD_TARGET) : NO_ROT;
    LANE_PUT(lane, target, &target);
    for (Control *control = lane->controls; control < lane->controls + SPIN_FLOATS; control++) {
        control_spring(control, numbers, 0);
        if (ball) control->force = numbers[CAROM_FIELD_MOTOR_FORCE];
        if (control->rate == 0 && control->force <= FAR) control->speed = 0;
    }
}

void bend_aim(Aim *aim) {
    WideRot wanted = wide_rot_compose(aim->rots[1], aim->wide->setup.target);
    WideRot error = wide_rot_compose(aim->rots[0], wide_rot_inverse(wanted));
    aim_point(aim);
#if DIM == 2
    aim_turn(aim, &error);
#else
    // A spring keeps its energy only if each row's speed is the rate of its part of the turn t. That is the spin about
    // e + t x e / 2 + t x (t x e) (1 / 12 + t^2 / 720 + ...), for its axis e. Friction has no such need.
    WideSpin turn = wide_rot_to_spin(error);
    WideVec t = wide_scale(turn, wide_select(aim->freedoms->stiffness > ZERO_WIDE, wide_all(1), ZERO_WIDE));
    EACH_AXIS (i) {
        WideVec once = wide_cross(t, aim->axes[i]), axis = wide_spin_add(aim->axes[i], once, wide_all(0.5f));
        axis = wide_spin_add(axis, wide_cross(t, once), (1 + wide_dot(t, t) / 60) / 12);
        aim_about(aim, &axis, wide_dot(turn, aim->axes[i]));
    }
#endif
}

#if DIM == 3
void socket_describe(Lane *lane) {
    bend_describe(lane);
    control_limits(&lane->controls[SPIN_FLOATS], lane->joint->numbers);
    lane->controls[SPIN_FLOATS + 1].max = lane->joint->numbers[CAROM_FIELD_SWING];
}

// The turn is a twist about the axis, and then the shortest swing that takes b's axis to a's. The twist changes with
// the spin about the sum of those two axes, over 1 + their cosine, which is held off 0 where they point
// apart, to within what one substep may turn.
void socket_aim(Aim *aim) {
    bend_aim(aim);
    WideVec own = aim->axes[0], swung = wide_rotate(aim->turn, own), across = wide_cross(own, swung);
    Wide cosine = wide_dot(own, swung), sine = wide_length(across);
    WideVec middle = wide_scale(wide_add(own, swung), 1 / wide_most(1 + cosine, wide_all(square(MENDING_TURN))));
    aim_about(aim, &middle, wide_twist_about(aim->turn, own));
    // On the axis itself, any way across will do.
    across = wide_add(across, wide_scale(aim->axes[1], wide_select(sine < LEAST_FREEDOM, wide_all(1), ZERO_WIDE)));
    across = wide_scale(across, wide_reciprocal(wide_length(across)));
    aim_about(aim, &across, wide_arc_tangent(sine, cosine));
}
#endif
