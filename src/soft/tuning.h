// The constants of soft bodies. A length is a fraction of the spacing.
#pragma once

#include "model/tuning.h"

// ---- Substeps

// They bound the cost of a step. Past this a jelly is softer than it was asked to be, and a cloth gives.
#define MOST_SUBSTEPS 256.0f
// With fewer, a contact would be too coarse for friction to hold.
#define LEAST_SUBSTEPS 6.0f

// ---- Jelly

// Across its size, at the default spacing.
enum { USUAL_CELLS = 8 };
// A square or cube of side L that stands on its base sways at the speed of shear waves over this many L. Measured.
#define SWAY_LENGTHS (DIM == 2 ? 5.35f : 5.45f)
// The share of that sway's energy that is no rigid motion, which is all that damping can see. Measured.
#define SWAY_STRAIN 0.04f
// The stiffness of a cell's volume, over that of its shear. Pressure waves are then twice as fast as shear waves, and
// set the substep. With more, simplices lock.
#define BULK 3.0f
// The substeps leave room for cells to grow this many times as stiff under strain, or for what they did in the last
// step, up to the second. Past that their pressure is cut short.
#define LEAST_STIFFENING 1.35f
#define MOST_STIFFENING 6.0f
// The pressure that holds the whole volume is at most this many times the shear modulus, which is what it takes at a
// fifth of the height. It stiffens the cells as their own does.
#define MOST_PRESSURE 4.0f

// ---- Cloth

// The stretch that a thread has where it bears a line of cloth as long as the whole.
#define HANGING_STRAIN 0.015f
// Substeps are added while the worst thread stretches more than this, and taken away below half of it.
#define WORST_STRAIN 0.025f
// The stiffness of a thread that is pushed, over that of one that is pulled. Near 1 wrinkles snap to and fro for ever,
// and near 0 a cloth shrivels in its own plane.
#define SQUEEZED 0.1f
// Its thickness for its mass, and the depth of air that weighs as much as it does, over its size: those of a flag.
#define CLOTH_DEPTH 0.01f
#define AIR_DEPTH 0.25f

// ---- Contacts

// How far a surface stands off from its points. A cloth has no inside by which to tell its sides, so it has several
// times the overlap that its worst load leaves.
#define SOLID_MARGIN (2 * TOUCH_GAP)
#define CLOTH_MARGIN (4 * WORST_STRAIN)
// A search covers the points' straight paths and this much more, at the least and at the most.
#define LEAST_SKIN CONTACT_MARGIN
#define MOST_SKIN DEEP_OVERLAP
