// The constants that the joints' files share.
#pragma once

#include "model/tuning.h"

// A lock that is iterated is a spring. In a substep it mends this share of its error, and forgets half that share of
// its impulse. The passes lag behind a net's slowest motion, which grows unless what is forgotten outweighs the part
// of the passes that mends, 1 in 2.5, times this.
#define LOCK_MENDING 0.25f
#define LOCK_GIVE (LOCK_MENDING / 2)
// What is solved directly has no lag to allow for, and could mend all of its error. With half, a rod whose length is
// set in each step is reeled in smoothly.
#define DIRECT_MENDING 0.5f
// A loop's locks are springs too, since they may contradict each other. One that stiffened would throw its load, so at
// any rate they are as stiff as with this many substeps, as the stiffest contact is. What they give takes energy.
#define LOOP_SUBSTEPS CONTACT_SUBSTEPS
// The most that mending may turn a body in a substep.
#define MENDING_TURN SMALL_TURN
// Mending by speed leaves behind the square of the turn that it makes, as a share of an arm in each substep. Past
// this turn that would be seen as motion, so the error is mended by position alone.
#define TORN_TURN 0.05f
// The most that a body's joints may rock it, as the square of that rocking's phase per substep. Past 4 it grows.
// Neighbours that rock against each other double it, and the load is known only a substep late.
#define ROCKING_LIMIT 0.25f
// An explicit spring keeps its energy, and its period is off by its phase per substep squared over 24: 0.3% where a
// sine is still its first term. An implicit one is stable however stiff. One goes over from the first to the second as
// its phase grows by 1 more.
#define EXPLICIT_PHASE MENDING_TURN
