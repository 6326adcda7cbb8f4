// Reads springs, motors and limits from a joint's numbers.
#include "joints/controls.h"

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
