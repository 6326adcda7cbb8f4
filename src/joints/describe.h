// What stays the same for a joint from step to step, as a record of floats. Four records, turned on their side, are
// the first fields of a WideEnds, then a WideSetup, and then the first fields of each Freedom.
#pragma once

#include "joints/forms.h"
#include "joints/plan.h"

INLINE bool is_wide_pin(const AwakeJoint *joint) { return joint->form == FORM_PIN && joint->method == JOINT_ITERATED; }

INLINE uint32_t record_floats(const AwakeJoint *joint) {
    return ENDS_FLOATS + (is_wide_pin(joint) ? 0 : SETUP_FLOATS + JOINT_FORMS[joint->form].freedoms * CONTROL_FLOATS);
}

// Writes its record.
void joint_describe(Step *step, const AwakeJoint *awake);
// Copies `count` floats from that far into each record, to the lanes of as many Wides. A lane with no joint gets zeros.
void records_to_lanes(const JointWork *work, const AwakeJoint *const lanes[LANES], uint32_t first, uint32_t count,
                      void *wides);
// The same for their ends. Returns the places of the anchors on what does not move, as a's less b's.
WideVec wide_ends_fill(WideEnds *ends, const Step *step, const AwakeJoint *const lanes[LANES]);
