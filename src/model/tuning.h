// The simulation's constants. A length is a share of a pair's scale: the half thickness of its thinner shape.
#pragma once

// The scale of a shape with no thickness, as a share of its reach.
#define LINE_SCALE 0.05f
// Two lines have no depth by which to tell their sides, so against a line a dynamic one has a skin this thick.
#define LINE_SKIN 0.5f
// Gaps and overlaps below this are too small to act on.
#define TOLERANCE 0.001f
// Bodies this close are touching.
#define TOUCH_GAP 0.01f
// Bodies this close get a contact, so that one is ready before it is needed and does not flicker.
#define CONTACT_MARGIN 0.05f
// A pair that moves this share of its summed half thicknesses in one step is fast: it could pass through unseen.
#define FAST_TRAVEL 0.5f
// How far a fast pair may sink into a solver contact before the timeline stops it, as a share of that fast distance.
#define BACKSTOP_SINK 0.5f
// A pair under load bounces only if it approaches faster than this many steps of its acceleration.
#define BOUNCE_STEPS 2.0f
// The cosine of the steepest side of a one-way body that still blocks, and the overlap past which it lets through.
#define ONE_WAY_COSINE 0.5f
#define ONE_WAY_DEPTH 0.1f

// A body that reaches this many times its scale is slender, and one this many times another's size could hold it.
#define SLENDER_RATIO 3.0f
#define HOLLOW_RATIO 3.0f

// A blow of restitution e leaves e of its speed. Once a body's losses in a step, each 1 - e, add up to this, under a
// twentieth of its motion against its neighbours is left for the timeline to be exact about.
#define HEAP_LOSS 3.0f
// A body that travels this many times its size in a step is a bullet, and is never part of a heap.
#define BULLET_SIZES 12.0f
// However hard a body is squeezed, it sinks no farther than this into a wall.
#define DEEPEST_SINK 0.5f
// A manifold is made anew within a step once a body's turning has bent the path of its farthest point by this much.
#define STALE_BEND 0.05f

// Impacts this share of a step apart are at one instant.
#define INSTANT 0.001f
// Impacts that one body may have in a step before it is held. A break shot needs about a dozen.
#define IMPACT_BUDGET 48
// Times that a body may be held in a step before it stops dead and yields to no dynamic body.
#define HOLD_BUDGET 6
// It yields to kinematic ones this many times, since to pass through a wall is worse than to overlap a neighbour, and
// to static ones once more, so that they have the last word.
#define CARRY_BUDGET 24

// Overlap that a contact's spring takes on at once, and how much more of it in each step.
#define DEEP_OVERLAP 0.25f
#define HANDED_OVER 0.1f
// How far overlapping bodies are moved apart in one step.
#define DEPENETRATION_STEP 0.25f
// Deep overlaps that a body is given contacts for. In a heap of thousands at one point, more add only work.
#define DEEP_CONTACTS 8

// Substeps for an island of the coarsest class. Each has one pass with springs and one without.
#define SUBSTEPS 3
// A step shorter than this share of the usual one is short.
#define SHORT_STEP 0.25f
// A contact is a spring, whose angular frequency times the substep is this. The passes lag behind a deep pile's slowest
// motion, and past about 1.3 that lag makes the pile shake for ever.
#define CONTACT_STIFFNESS 1.15f
#define CONTACT_DAMPING_RATIO 5.0f
// The passes without springs overshoot by this share, which carries a load down a pile in fewer of them. The step's
// last pass does not, since what it leaves is the velocity.
#define OVERSHOOT 0.5f

// A contact's strain counts up to what the finest class leaves as deep as a body may ever sink; see solver/rates.c.
#define MOST_STRAIN (256 * DEEPEST_SINK)

// A push that fixed axes leave less than this share of its effect moves nothing.
#define LEAST_FREEDOM 1e-6f

// A contact of one point is really a small patch, whose friction stops a sphere from spinning on the spot. This is the
// patch's radius.
#define PATCH_RADIUS 0.1f

// A body falls asleep after being still for this many steps.
#define SLEEP_STEPS 30
// A supported body is still if it moves less than this share of its scale in a step,
#define STILL_TRAVEL 0.005f
// and less than this share of the speed that gravity gives in a step, so that large bodies do not stop short.
#define STILL_FALL 0.3f
// It is gathering speed while it gains more than this share of what a fall would give.
#define STILL_GAIN 0.001f
// A damped body is still if all the way that it has left to glide is below this share of its scale.
#define STILL_GLIDE 0.01f
