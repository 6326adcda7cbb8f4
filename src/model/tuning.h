// The constants that the dynamics share. A length is a fraction of a pair's scale: the half thickness of its thinner
// shape. A number is a choice, and its comment says what bounds it. The rest follow from those.
#pragma once

// ---- Lengths

// Gaps and overlaps below this are too small to act on. A float's rounding is as large some 4,000 scales from the
// origin, beyond which it takes over, and a tenth of TOUCH_GAP lets no error of this size decide a touch.
#define TOLERANCE 0.001f
// Bodies this close are touching. It is the largest gap that cannot be seen: a pixel, on a body 200 across.
#define TOUCH_GAP 0.01f
// Bodies this close get a contact, so that one is ready before it is needed. It must be several times TOUCH_GAP, or
// touches would flicker, and each increase adds contacts that bear nothing.
#define CONTACT_MARGIN 0.05f
// However hard a body is squeezed, it sinks no farther than this into a wall. At 1 its centre is at the surface, and
// the way out of a thin wall turns round, so this leaves as much again for what one step adds.
#define DEEPEST_SINK 0.5f
// The overlap that one step may undo, by a spring or by position. It is over what loads leave, which rates keep near
// the margin, and under DEEPEST_SINK, so that to part two bodies cannot press a third too deep into a wall.
#define DEEP_OVERLAP 0.25f
// How much more than that a spring takes on in each step. With more it would throw the bodies apart, and with less
// than the margin an overlap would outlast a tenth of a second.
#define HANDED_OVER 0.1f
// A shape with no thickness has this fraction of its reach as its scale, as a rod twenty times as long as thick has.
// With more its gaps would show, and with less it would be fast at any speed.
#define LINE_SCALE 0.05f

// Two lines have no depth by which to tell their sides, so against a line a dynamic one has a skin to sink into.
#define LINE_SKIN DEEPEST_SINK
// A pair is fast if in one step it moves this fraction of its summed half thicknesses, and so could sink too deep.
#define FAST_TRAVEL DEEPEST_SINK
// A manifold is made anew within a step once turning has bent the path of a point out of the margin that it covers.
#define STALE_BEND CONTACT_MARGIN
// On a shape of many pieces, a new normal within this cosine of a contact's carries it on, and any other is that of a
// seam or another face. It is 45 degrees, half way from a floor to the side of its next tile.
#define SAME_SIDE 0.7f
// A contact of one point is really a small patch, whose friction stops a sphere from spinning on the spot. One that is
// pressed in by d has a radius of the root of d (Hertz).
#define PATCH_RADIUS __builtin_sqrtf(TOUCH_GAP)

// ---- Turns

// The most, in radians, for which a sine is its first term to within 1%. Rows and Euler's equations are followed so far
// at once.
#define SMALL_TURN 0.25f
// A turn of x radians in a substep swings the energy by about x² of itself, so this keeps it within 1%.
#define FREE_TURN 0.1f

// ---- Kinds of body

// A body that reaches this many times its scale is slender. A cube reaches 1.7 times and a brick about 4, and bodies
// can lie crossed within each other only when they are longer than they are thick.
#define SLENDER_RATIO 3.0f
// A body of many parts that reaches this many times another's size could hold it. Under 2 there is no room to move
// about inside, and with much more a small cup would lose its ball.
#define HOLLOW_RATIO 3.0f
// A body that travels this many times its size in a step is a bullet, and is never part of a heap. What falls into a
// pile goes at a few, and what is shot at tens to hundreds.
#define BULLET_SIZES 12.0f
// The cosine of the steepest side of a one-way body that still blocks: 60 degrees, between a ramp and a wall.
#define ONE_WAY_COSINE 0.5f
// The overlap past which it lets a body through: what its spring takes on in a step. So what rests on it stays, and a
// jump that falls short is not lifted.
#define ONE_WAY_DEPTH HANDED_OVER

// ---- Impacts

// A pair under load bounces only if it approaches faster than this many steps of its acceleration. A resting body
// gains one step's worth, and at two a bounce lasts four steps, which is about the least that can be seen.
#define BOUNCE_STEPS 2.0f
// A blow of restitution e leaves e of its speed. Once a body's recent losses, each 1 - e, add up to this, under a
// twentieth of its motion against its neighbours is left for the timeline to be exact about.
#define HEAP_LOSS 3.0f
// Impacts this fraction of a step apart are at one instant: a body that goes its scale in a step moves too little.
#define INSTANT TOLERANCE
// Impacts that one body may have in a step before it is held. A break shot needs about a dozen, and a step's worst
// cost grows with it.
#define IMPACT_BUDGET 48
// Times that a body may be held in a step before it stops dead and yields to no dynamic body: once for each neighbour
// that a ball has in the plane.
#define HOLD_BUDGET 6
// It yields to kinematic ones as often as it may be struck, since to pass through a wall is worse than to overlap a
// neighbour, and to static ones once more, so that they have the last word.
#define CARRY_BUDGET IMPACT_BUDGET
// A pair that would take this many steps to close by the tolerance is not approaching. A search finds an impact at half
// the tolerance, so with under 2 the same one could be found again and again. It leaves a speed that is over the
// rounding of a bounce.
#define CREEP_STEPS 10.0f

// ---- The solver

// Substeps at the coarsest rate. Each has one pass with springs and one without, and with fewer passes piles shake.
#define SUBSTEPS 3
// Each rate is about twice as stiff as the one before. The finest that contacts ask for has 48 substeps, costs 16
// times the least, and bears 256 times the load. A whipped mechanism may have twice as many.
enum { CONTACT_RATES = 9, RATES = CONTACT_RATES + 2 };
#define CONTACT_SUBSTEPS ((float)(SUBSTEPS << CONTACT_RATES / 2))
// A contact's strain counts up to what the finest rate leaves as deep as a body may ever sink; see solver/rates.c.
#define MOST_STRAIN ((1 << (CONTACT_RATES - 1)) * DEEPEST_SINK)
// A contact is a spring, whose angular frequency times the substep is this. The passes lag behind a deep pile's slowest
// motion, and past about 1.3 that lag makes the pile shake for ever.
#define CONTACT_STIFFNESS 1.15f
// A stack of n springs is damped about 1 / n as well as one, so this must be well over 1. An overlap closes by
// 1.15 / (2 * 5 + 1.15), a tenth, in each substep, and with more it would linger.
#define CONTACT_DAMPING_RATIO 5.0f
// The passes without springs overshoot by this fraction, which carries a load down a pile in fewer of them. They
// converge below 1, and this is half way. The step's last pass does not, since what it leaves is the velocity.
#define OVERSHOOT 0.5f
// Within a substep, a point may be struck this many times: there and back for each of four wheels or corners that land
// together. A blow is followed until its losses, each 1 - e, add up to as much. What is left is for the passes.
enum { BLOW_ROUNDS = 8 };
// A step shorter than this fraction of the usual one is short. A display four times as fast still takes whole ones,
// and much below that a step's impulses are mostly those of blows.
#define SHORT_STEP 0.25f
// Overlaps beyond DEEPEST_SINK that a body is given contacts for. It needs one from each side, which is six in space.
// Among thousands at one point, more add only work.
#define DEEP_CONTACTS 8
// What is left of an inverse mass, once fixed axes or other rows have taken theirs, is nothing below this share of it.
// That is the rounding of the dozen products that make it.
#define LEAST_FREEDOM (16 * FLT_EPSILON)

// ---- Sleep

// A body falls asleep after being still for this many steps. Half a second is longer than a body hangs at the top of a
// tilt, and a longer wait only costs time.
#define SLEEP_STEPS 30
// A supported body is still if it moves less than this fraction of its scale in a step, which over that wait comes to
// under DEEP_OVERLAP. Near TOLERANCE the solver's own unrest would keep a pile awake.
#define STILL_TRAVEL 0.005f
// It must also go at less than this fraction of the speed that gravity gives in a step, so that large bodies do not
// stop short. A body that has fallen freely from rest for one step has gone at a half.
#define STILL_FALL 0.3f
// It is gathering speed while it gains more than this fraction of what a fall would give: as on a slope that rises by
// the tolerance under it.
#define STILL_GAIN TOLERANCE
// A damped body is still if all the way that it has left to glide could not be seen.
#define STILL_GLIDE TOUCH_GAP
