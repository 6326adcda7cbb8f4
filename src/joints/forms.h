// The table of the forms that joints take in the solver. A joint's form follows from its type and its options.
#pragma once

#include "joints/wide_joint.h"

typedef enum FormId {
    FORM_PIN,    // two points together: a plain ball joint, a plain hinge in 2D, a rod of no length
    FORM_ROD,    // two points at one distance
    FORM_SPRING, // two points, on a spring
    FORM_STRING, // the same, or with no spring, between limits
    FORM_HINGE,
    FORM_SLIDER,
    FORM_WHEEL,
    FORM_WELD,
    FORM_BEND,   // a pin with a spring or friction about every axis
    FORM_SOCKET, // the same, with limits on twist and swing
    FORM_DRAG,
    FORM_GEAR, // it has no wide rows; see gears.h
    FORM_PULLEY,
    FORM_COUNT,
} FormId;

// Where four joints' bodies are, and the next row to write.
typedef struct Aim {
    WideJoint *wide;
    JointRow *row;
    Freedom *freedoms;
    const JointBody *bodies;
    const Member *members;
    WideVec arms[2], gap; // the gap is from b's anchor to a's
    WideRot rots[2];      // equal at rest
    WideRot turn;         // from b's of those to a's
    WideVec axes[DIM];    // the joint's own, and others at right angles, as b holds them
    WideVelocity velocities[2];
    float substep, elapsed; // the latter since the last aim
} Aim;

// One joint, on its way into a record; see describe.h.
typedef struct Lane {
    const Step *step;
    const Joint *joint;
    const uint32_t *members;
    float mass; // of its mechanism
    float *record;
    Control *controls; // they start as none
} Lane;

// Gives a field of the WideSetup its floats for this joint.
#define LANE_PUT(lane, field, floats)                                                                                  \
    memcpy((lane)->record + ENDS_FLOATS + offsetof(WideSetup, field) / sizeof(Wide), floats,                           \
           sizeof((WideSetup *)0)->field / LANES)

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

// How many of its first freedoms are capped as one.
INLINE uint32_t shared_freedoms(const JointForm *form) { return DIM == 3 && form->shared_cap ? SPIN_FLOATS : 0; }

// Whether it holds two points together.
INLINE bool joint_pins(const Joint *joint) {
    return JOINT_FORMS[joint->form].locks >= DIM && joint->form != FORM_SLIDER;
}

// Sets what follows from a joint's numbers.
void joint_choose_form(Joint *joint);
