// Which form a joint takes, and the parts that the forms share.
#include "joints/forms.h"
#include "joints/ball.h"
#include "joints/distance.h"
#include "joints/drag.h"
#include "joints/gear.h"
#include "joints/hinge.h"
#include "joints/pulley.h"
#include "joints/slider.h"

// The share of its speed of bending that a rope loses per radian bent.
#define ROPE_DAMPING 4.0f
// The friction in a limb's joint, as a share of the most torque that its own weight gives.
#define LIMB_FRICTION 0.1f

const JointForm JOINT_FORMS[FORM_COUNT] = {
    [FORM_PIN] = {DIM, 0, .unframed = true, .aim = pin_aim},
    [FORM_ROD] = {1, 0, .taut = true, .unframed = true, .describe = rod_describe, .aim = distance_aim},
    [FORM_SPRING] = {0, 1, .taut = true, .unframed = true, .describe = spring_describe, .aim = distance_aim},
    [FORM_HINGE] = {DOF - 1, 1, .describe = hinge_describe, .aim = hinge_aim},
    [FORM_SLIDER] = {DOF - 1, 1, .describe = slider_describe, .aim = slider_aim},
    [FORM_WHEEL] = {DOF - 2, 2, .describe = wheel_describe, .aim = wheel_aim},
    [FORM_WELD] = {DOF, 0, .aim = weld_aim},
    [FORM_BEND] = {DIM, SPIN_FLOATS, .shared_cap = true, .describe = bend_describe, .aim = bend_aim},
#if DIM == 3
    [FORM_SOCKET] = {DIM, SPIN_FLOATS + 2, .shared_cap = true, .describe = socket_describe, .aim = socket_aim},
#endif
    [FORM_DRAG] = {0, DOF, .describe = drag_describe, .aim = drag_aim},
    [FORM_GEAR] = {1, 0, .describe = gear_describe, .aim = gear_aim},
    [FORM_PULLEY] = {0, 1, .taut = true, .unframed = true, .describe = pulley_describe, .aim = pulley_aim},
};

static FormId form_of(const Joint *joint) {
    const float *numbers = joint->numbers;
    bool limited = numbers[CAROM_FIELD_MIN] >= -FAR || numbers[CAROM_FIELD_MAX] <= FAR;
    bool sprung = numbers[CAROM_FIELD_FREQUENCY] > 0;
    bool braked = numbers[CAROM_FIELD_MOTOR_FORCE] <= FAR, roped = numbers[CAROM_FIELD_ROPE] > 0;
    switch (joint_type(joint)) {
    case CAROM_JOINT_DISTANCE:
        // A length of nothing has no direction.
        if (!sprung && numbers[limited ? CAROM_FIELD_MAX : CAROM_FIELD_LENGTH] == 0) return FORM_PIN;
        return sprung || limited ? FORM_SPRING : FORM_ROD;
    case CAROM_JOINT_HINGE:
        return DIM == 3 || limited || sprung || braked || roped || numbers[CAROM_FIELD_MOTOR_SPEED] <= FAR ? FORM_HINGE
                                                                                                           : FORM_PIN;
    case CAROM_JOINT_SLIDER: return FORM_SLIDER;
    case CAROM_JOINT_WELD: return sprung ? FORM_BEND : FORM_WELD;
    case CAROM_JOINT_WHEEL: return sprung ? FORM_WHEEL : FORM_HINGE;
    case CAROM_JOINT_BALL:
        if (DIM == 2) return FORM_PIN;
        if (limited || numbers[CAROM_FIELD_SWING] <= FAR) return FORM_SOCKET;
        return sprung || braked || roped ? FORM_BEND : FORM_PIN;
    case CAROM_JOINT_DRAG: return FORM_DRAG;
    case CAROM_JOINT_GEAR: return FORM_GEAR;
    default: return FORM_PULLEY;
    }
}

void joint_choose_form(Joint *joint) {
    FormId form = form_of(joint);
    if (form != joint->form) memset(joint->forces, 0, sizeof joint->forces);
    joint->form = (uint8_t)form;
    float speed = joint->numbers[CAROM_FIELD_MOTOR_SPEED];
    joint->driven = form == FORM_DRAG || (speed != 0 && speed <= FAR && joint->numbers[CAROM_FIELD_MOTOR_FORCE] > 0);
    joint->fragile = least(joint->numbers[CAROM_FIELD_BREAK_FORCE], joint->numbers[CAROM_FIELD_BREAK_TORQUE]) <= FAR;
}

JointRow *aim_along(Aim *aim, const WideVec *direction) {
    JointRow *row = aim->row++;
    WideVec way = *direction;
    EACH_AXIS (axis) row->along[0].at[axis] = way.axis[axis], row->along[1].at[axis] = -way.axis[axis];
    row->along[0].angular = wide_cross(aim->arms[0], way);
    row->along[1].angular = wide_cross(way, aim->arms[1]);
    row->position = wide_dot(aim->gap, way);
    return row;
}

// The linear parts of these rows stay 0, as they were made.
void aim_about(Aim *aim, const WideVec *axis, Wide angle) {
    JointRow *row = aim->row++;
    WideVelocity way = {.angular = wide_spin_along(*axis)};
    EACH_DOF(i)
    if (i >= DIM) row->along[0].at[i] = way.at[i], row->along[1].at[i] = -way.at[i];
    row->position = angle;
}

void aim_point(Aim *aim) {
    WideVec curve = wide_subtract(arm_curve(aim->velocities[0].angular, aim->arms[0], aim->substep),
                                  arm_curve(aim->velocities[1].angular, aim->arms[1], aim->substep));
    EACH_AXIS (axis) {
        JointRow *row = aim->row++;
        row->along[0].at[axis] = wide_all(1), row->along[1].at[axis] = wide_all(-1);
        row->along[0].angular = wide_lever(aim->arms[0], axis);
        row->along[1].angular = wide_lever(wide_scale(aim->arms[1], wide_all(-1)), axis);
        row->position = aim->gap.axis[axis];
        row->curve = curve.axis[axis];
    }
}

void aim_turn(Aim *aim, const WideRot *turn) {
    WideSpin error = wide_rot_to_spin(*turn);
    for (int i = 0; i < SPIN_FLOATS; i++)
        aim_about(aim, &aim->axes[i], wide_spin_dot(error, wide_spin_along(aim->axes[i])));
}

void control_spring(Control *control, const float *numbers, float target) {
    control->rate = (float)(2 * PI) * numbers[CAROM_FIELD_FREQUENCY];
    control->damping = 2 * numbers[CAROM_FIELD_DAMPING_RATIO] * control->rate;
    control->target = target;
}

void control_drive(Control *control, const float *numbers, bool sprung) {
    control->speed = numbers[CAROM_FIELD_MOTOR_SPEED];
    control->force = numbers[CAROM_FIELD_MOTOR_FORCE];
    if (control->speed <= FAR) return;
    if (sprung && numbers[CAROM_FIELD_FREQUENCY] > 0)
        control_spring(control, numbers, numbers[CAROM_FIELD_TARGET]);
    else if (control->force <= FAR)
        control->speed = 0;
}

void control_limits(Control *control, const float *numbers) {
    control->min = numbers[CAROM_FIELD_MIN];
    control->max = numbers[CAROM_FIELD_MAX];
}

void brake_limb(const Lane *lane, Control *control) {
    const Step *step = lane->step;
    const Member *member = &step->islands.members.items[lane->wide->ends.members[0][lane->index]];
    if (!member->lying || control->rate > 0 || control->speed <= FAR) return;
    float arm = length(wide_vec_get(&lane->wide->ends.anchors[0], lane->index));
    control->speed = 0;
    control->force = LIMB_FRICTION * arm * length(member->acceleration.linear) / member->inverse_mass;
}

void damp_rope(Aim *aim, uint32_t freedoms) {
    WideSpin bending = wide_spin_add(aim->velocities[0].angular, aim->velocities[1].angular, wide_all(-1));
    Wide damping = ROPE_DAMPING * aim->substep * wide_root(wide_spin_dot(bending, bending));
    for (Freedom *freedom = aim->freedoms; freedom < aim->freedoms + freedoms; freedom++) {
        WideMask damped = (aim->wide->roped > ZERO_WIDE) & (freedom->stiffness == ZERO_WIDE);
        freedom->damping = wide_select(damped, damping, freedom->damping);
    }
}
