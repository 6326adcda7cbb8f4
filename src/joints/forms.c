// Which form a joint takes.
#include "joints/forms.h"
#include "joints/ball.h"
#include "joints/distance.h"
#include "joints/drag.h"
#include "joints/hinge.h"
#include "joints/pulley.h"
#include "joints/slider.h"

const JointForm JOINT_FORMS[FORM_COUNT] = {
    [FORM_PIN] = {DIM, 0, .unframed = true, .aim = pin_aim},
    [FORM_ROD] = {1, 0, .taut = true, .unframed = true, .describe = rod_describe, .aim = distance_aim},
    [FORM_SPRING] = {0, 1, .taut = true, .unframed = true, .describe = spring_describe, .aim = distance_aim},
    [FORM_STRING] = {0, 1, .taut = true, .unframed = true, .describe = spring_describe, .aim = distance_aim},
    [FORM_HINGE] = {DOF - 1, 1, .describe = hinge_describe, .aim = hinge_aim},
    [FORM_SLIDER] = {DOF - 1, 1, .describe = slider_describe, .aim = slider_aim},
    [FORM_WHEEL] = {DOF - 2, 2, .describe = wheel_describe, .aim = wheel_aim},
    [FORM_WELD] = {DOF, 0, .aim = weld_aim},
    [FORM_BEND] = {DIM, SPIN_FLOATS, .shared_cap = true, .describe = bend_describe, .aim = bend_aim},
#if DIM == 3
    [FORM_SOCKET] = {DIM, SPIN_FLOATS + 2, .shared_cap = true, .describe = socket_describe, .aim = socket_aim},
#endif
    [FORM_DRAG] = {0, DOF, .describe = drag_describe, .aim = drag_aim},
    [FORM_GEAR] = {1, 0, .unframed = true},
    [FORM_PULLEY] = {0, 1, .taut = true, .unframed = true, .describe = pulley_describe, .aim = pulley_aim},
};

INLINE bool is_limited(const float *numbers) {
    return least(-numbers[CAROM_FIELD_MIN], numbers[CAROM_FIELD_MAX]) <= FAR;
}
INLINE bool is_braked(const float *numbers) { return numbers[CAROM_FIELD_MOTOR_FORCE] <= FAR; }

static FormId form_of(const Joint *joint) {
    const float *numbers = joint->numbers;
    bool limited = is_limited(numbers), braked = is_braked(numbers), sprung = numbers[CAROM_FIELD_FREQUENCY] > 0;
    switch (joint_type(joint)) {
    case CAROM_JOINT_DISTANCE:
        // A length of nothing has no direction.
        if (!sprung && numbers[limited ? CAROM_FIELD_MAX : CAROM_FIELD_LENGTH] == 0) return FORM_PIN;
        return limited ? FORM_STRING : sprung ? FORM_SPRING : FORM_ROD;
    case CAROM_JOINT_HINGE:
        return DIM == 3 || limited || sprung || braked || numbers[CAROM_FIELD_MOTOR_SPEED] <= FAR ? FORM_HINGE
                                                                                                  : FORM_PIN;
    case CAROM_JOINT_SLIDER: return FORM_SLIDER;
    case CAROM_JOINT_WELD: return sprung ? FORM_BEND : FORM_WELD;
    case CAROM_JOINT_WHEEL: return sprung ? FORM_WHEEL : FORM_HINGE;
    case CAROM_JOINT_BALL:
        if (DIM == 2) return FORM_PIN;
        if (limited || numbers[CAROM_FIELD_SWING] <= FAR) return FORM_SOCKET;
        return sprung || braked ? FORM_BEND : FORM_PIN;
    case CAROM_JOINT_DRAG: return FORM_DRAG;
    case CAROM_JOINT_GEAR: return FORM_GEAR;
    default: return FORM_PULLEY;
    }
}

void joint_choose_form(Joint *joint) {
    FormId form = form_of(joint);
    if (form != joint->form) {
        memset(joint->forces, 0, sizeof joint->forces);
        memset(joint->load, 0, sizeof joint->load);
    }
    joint->form = (uint8_t)form;
    float speed = joint->numbers[CAROM_FIELD_MOTOR_SPEED];
    joint->driven = form == FORM_DRAG || (speed != 0 && speed <= FAR && joint->numbers[CAROM_FIELD_MOTOR_FORCE] > 0);
    bool checked = is_limited(joint->numbers) || is_braked(joint->numbers) || joint->numbers[CAROM_FIELD_SWING] <= FAR;
    joint->check = checked || form == FORM_PULLEY ? CHECK_LIMIT : CHECK_NONE;
    if (speed <= FAR) joint->check = CHECK_MOTOR;
    if (form == FORM_DRAG) joint->check = CHECK_NONE;
    joint->fragile = least(joint->numbers[CAROM_FIELD_BREAK_FORCE], joint->numbers[CAROM_FIELD_BREAK_TORQUE]) <= FAR;
}
