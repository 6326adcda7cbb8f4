// Joints that contradict each other stay open, and each pass then fights the last. A body on such a joint is kept to
// the speed that would cross the joint's own span in a step, so that the fight ends in a compromise.
#pragma once

#include "joints/joint_bodies.h"

// A joint is torn once it is open by this share of its span, or by this many radians. Pins are iterated, and in a net
// of them that is sound some open farther.
#define TORN 0.1f
#define PIN_TORN 0.25f

// After the last substep. `errors` are how far four joints are open, as lengths or else as angles.
void tears_note(Step *step, const WideEnds *ends, Wide errors, float torn, bool angles);
// Then, for each member that has joints.
void tears_calm(Step *step, uint32_t member);
