// Finds torn joints, and slows their bodies.
#include "joints/tears.h"
#include "joints/forms.h"

void tears_note(Step *step, const WideEnds *ends, Wide errors, float torn, bool angles) {
    Wide arms = wide_length(ends->anchors[0]) + wide_length(ends->anchors[1]);
    int open = wide_bits(~(errors <= torn * (angles ? wide_all(1) : arms)));
    for (uint32_t lane = 0; open && lane < LANES && ends->ids[lane] != NONE; lane++) {
        Joint *joint = &step->world->lasting.joints.items[ends->ids[lane]];
        float span = lanes_of(&arms)[lane] + (joint->form == FORM_ROD ? joint->numbers[CAROM_FIELD_LENGTH] : 0);
        EACH_SIDE(side) span += ends->members[side][lane] ? body_size(step->world, joint->bodies[side]) : 0;
        if (lanes_of(&errors)[lane] <= torn * (angles ? 1 : span)) continue;
        memset(joint->forces, 0, sizeof joint->forces);
        EACH_SIDE(side) {
            float *limit = &step->joints.bodies.items[ends->members[side][lane]].torn_span;
            *limit = most(*limit, span);
        }
    }
}

static Velocity within(Velocity velocity, float speed, float spin) {
    float moving = length(velocity.linear), turning = spin_length(velocity.angular);
    if (!(moving < FAR && turning < FAR)) return (Velocity){0};
    return (Velocity){velocity.linear * (speed / most(moving, speed)), velocity.angular * (spin / most(turning, spin))};
}

void tears_calm(Step *step, uint32_t member) {
    float span = step->joints.bodies.items[member].torn_span, rate = 1 / step->nominal;
    if (span == 0) return;
    SolverBody *solved = &step->islands.bodies.items[member];
    solved->velocity = within(solved->velocity, span * rate / 2, rate / 2);
    solved->moved = within(solved->moved, 4 * span * rate * step->seconds, 4 * rate * step->seconds);
}
