// How finely each island is solved, from the errors that its contacts were measured to have.
#pragma once

#include "model/step.h"

// Sets each member's class. Returns whether that of any small island has changed.
bool rates_choose(Step *step, Worker *worker);

// One contact may overlap by what counts as touching, or by what its motion hides. The more bodies bear a load, the
// smaller each is drawn and the more a finer rate costs, so they may overlap by as much again for each so many.
// It is about nine bodies square, past which a view of them all shows no gap of TOUCH_GAP.
#define CROWDED 80.0f

// Keeps what a member has felt in this step, for the choice in the next. A load that comes and goes has no time to
// press a contact as deep as its strain says. One that stays does, and then motion may hide only a little of it, or a
// pile would be made softer for sinking.
INLINE void rates_note(const Step *step, uint32_t index, Lodging *lodging) {
    const Member *member = &step->islands.members.items[index];
    Felt felt = step->islands.felt.items[index];
    float crowd = 1 + (float)step->islands.sizes.items[member->island].bodies / CROWDED;
    float pressed = most(felt.depth, TOLERANCE) * square((float)class_substeps(member->class) / SUBSTEPS);
    // The worst overlap in a pile is several times the mean, and slender bodies must stay clear of lying crossed.
    float steady = member->slender ? HANDED_OVER : DEEP_OVERLAP;
    lodging->stir = least(least(felt.stir * crowd, 1), steady * most(felt.strain / pressed, 1));
    lodging->strain = felt.strain, lodging->blow = lodging->curving = 0, lodging->work = 0;
}
