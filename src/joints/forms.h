// The table of the forms that joints take in the solver. A joint's form follows from its type and its options.
#pragma once

#include "joints/wide_joint.h"

typedef enum FormId {
    FORM_PIN,    // two points together: a plain ball joint, a plain hinge in 2D, a rod of no length
    FORM_ROD,    // two points at one distance
    FORM_SPRING, // two points, on a spring or a string
    FORM_HINGE,
    FORM_SLIDER,
    FORM_WHEEL,
    FORM_WELD,
    FORM_BEND,   // a pin with a spring or friction about every axis
    FORM_SOCKET, // the same, with limits on twist and swing
    FORM_DRAG,
    FORM_GEAR,
    FORM_PULLEY,
    FORM_COUNT,
} FormId;

// Where four joints' bodies are, and the next row to write.
typedef struct Aim {
    WideJoint *wide;
    JointRow *row;
    Freedom *freedoms;
    const JointBody *bodies;
    WideVec arms[2], gap; // the gap is from b's anchor to a's
    WideRot rots[2];      // equal at rest
    WideRot turn;         // from b's of those to a's
    WideVec axes[DIM];    // the joint's own, and others at right angles, as b holds them
    WideVelocity velocities[2];
    float substep, elapsed; // the latter since the last aim
} Aim;

// One joint, on its way into a lane.
typedef struct Lane {
    const Step *step;
    const Joint *joint;
    WideJoint *wide;
    uint32_t index;
    Control controls[MOST_ROWS]; // they start as none
} Lane;

typedef struct JointForm {
    uint8_t locks, freedoms;
    bool taut;       // its load is the tension in its first row
    bool unframed;   // it needs no `turn` or `axes`
    bool shared_cap; // its first SPIN_FLOATS freedoms are one torque, whose size is what is capped
    void (*describe)(Lane *lane);
    void (*aim)(Aim *aim);
} JointForm;

extern const JointForm JOINT_FORMS[FORM_COUNT];

// Runs a statement with `form` set to a wide joint's. Hinges get a copy of their own, whose loops have known lengths.
#define BY_FORM(wide, form, statement)                                                                                 \
    do {                                                                                                               \
        const JointForm *form = &(const JointForm){DOF - 1, 1, .taut = false};                                         \
        if ((wide)->form == FORM_HINGE) {                                                                              \
            statement;                                                                                                 \
        } else {                                                                                                       \
            form = &JOINT_FORMS[(wide)->form];                                                                         \
            statement;                                                                                                 \
        }                                                                                                              \
    } while (0)

// Whether it holds two points together.
INLINE bool joint_pins(const Joint *joint) {
    return JOINT_FORMS[joint->form].locks >= DIM && joint->form != FORM_SLIDER;
}

// Sets what follows from a joint's numbers.
void joint_choose_form(Joint *joint);

// ---- The parts that the forms are made of. Each of the first four writes rows.

JointRow *aim_along(Aim *aim, const WideVec *direction);
void aim_about(Aim *aim, const WideVec *axis, Wide angle);
// Along each of the world's axes.
void aim_point(Aim *aim);
// About each of the joint's axes, by the parts of a rotation.
void aim_turn(Aim *aim, const WideRot *turn);

// The spring of the joint's FREQUENCY and DAMPING_RATIO.
void control_spring(Control *control, const float *numbers, float target);
// Its motor, its friction or, with `sprung`, its spring toward TARGET.
void control_drive(Control *control, const float *numbers, bool sprung);
void control_limits(Control *control, const float *numbers);

// With none, a limb that dangles from a fallen ragdoll swings for ever. It is for a joint with limits and no drive.
void brake_limb(const Lane *lane, Control *control);
// With none, a shaken rope whips ever faster.
void damp_rope(Aim *aim, uint32_t freedoms);

INLINE void lane_put(const Lane *lane, void *wides, const void *floats, size_t count) {
    for (size_t i = 0; i < count; i++) lanes_of(wides)[i * LANES + lane->index] = ((const float *)floats)[i];
}
