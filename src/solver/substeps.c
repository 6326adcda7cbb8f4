// Soft constraints in small steps (Macklin and others, 2019; Catto, 2024).
#include "solver/substeps.h"
#include "joints/joints.h"
#include "solver/bounce.h"
#include "solver/rates.h"
#include "solver/refresh.h"

// Passes that give restitution. A blow on a mechanism must spread through its joints.
enum { BOUNCE_PASSES = 2, JOINTED_BOUNCE_PASSES = 4 };

enum { VELOCITY_WIDES = sizeof(Velocity) / sizeof(Wide) };

INLINE Wide *wides(Velocity *velocity) { return (Wide *)velocity; }

// With `repeat`, each body also gets again the impulses that it had in the last substep. Since a contact's rows stay
// the same through the step, that is the whole warm start, at the cost of one subtraction per body.
static void accelerate(Step *step, const Indices *solving, float substep, bool repeat) {
    SolverBody *bodies = step->islands.bodies.items;
    Member *members = step->islands.members.items;
    float again = repeat;
    ARRAY_EACH (i, *solving) {
        for (size_t k = 0; k < VELOCITY_WIDES; k++) {
            Wide *velocity = wides(&bodies[*i].velocity) + k, *free = wides(&members[*i].free) + k;
            Wide pushed = *velocity - *free;
            *free = *velocity + wides(&members[*i].acceleration)[k] * substep;
            *velocity = *free + pushed * again;
        }
    }
}

static void integrate(Step *step, const Indices *solving, float substep) {
    SolverBody *bodies = step->islands.bodies.items;
    ARRAY_EACH (i, *solving) {
        for (size_t k = 0; k < VELOCITY_WIDES; k++)
            wides(&bodies[*i].moved)[k] += wides(&bodies[*i].velocity)[k] * substep;
    }
}

// A joint's rows turn within the step, so what they gave cannot be repeated. Called before and after joints act, with
// -1 and 1, this counts that as part of the free velocity.
static void set_joints_apart(Step *step, float sign) {
    ARRAY_EACH (i, step->joints.moving) {
        for (size_t k = 0; k < VELOCITY_WIDES; k++)
            wides(&step->islands.members.items[*i].free)[k] +=
                wides(&step->islands.bodies.items[*i].velocity)[k] * sign;
    }
}

// `heap` is an island of many contacts, and few joints if any.
STAGE static void run_substeps(Step *step, const Indices *solving, uint32_t class, uint32_t substeps, bool heap) {
    float substep = step->seconds / (float)substeps;
    Softness soft =
        softness_of(coarsest_stiffness(step) * (float)class_substeps(class) / SUBSTEPS, CONTACT_DAMPING_RATIO, substep);
    SolverBody *bodies = step->islands.bodies.items;
    bool jointed = class & CLASS_JOINTED, repeats = !jointed || heap, apart = jointed && heap;
    uint32_t refresh_every = heap ? (substeps + 1) / 2 : 1;
    for (uint32_t i = 0; i < substeps; i++) {
        accelerate(step, solving, substep, i > 0 && repeats);
        if (i == 0 || !repeats) wide_contacts_warm(&step->rows, bodies);
        if (i > 0 && i % refresh_every == 0) refresh_stale(step, solving, substep);
        if (apart) set_joints_apart(step, -1);
        if (jointed) joints_warm(step);
        if (apart) set_joints_apart(step, 1);
        wide_contacts_solve(&step->rows, bodies, soft, 0, substep, false);
        if (apart) set_joints_apart(step, -1);
        if (jointed) joints_solve(step); // Last, since a torn joint shows far more than a contact that gives a little.
        integrate(step, solving, substep);
        float overshoot = i + 1 < substeps ? OVERSHOOT : 0;
        if (jointed) joints_relax(step, 1 + overshoot);
        if (apart) set_joints_apart(step, 1);
        // Takes back the speed that the springs gave, so that pushing apart does not become bouncing.
        wide_contacts_solve(&step->rows, bodies, RIGID, overshoot, substep, true);
    }
}

static void give_bounces(Step *step, BounceRows *bounces, bool jointed, float substep) {
    bounce_aim(step, bounces, substep);
    for (int pass = 0; pass < (jointed ? JOINTED_BOUNCE_PASSES : BOUNCE_PASSES); pass++) {
        bounce_pass(step, bounces);
        if (jointed) joints_bounce(step);
    }
    bounce_finish(step, bounces);
}

void substeps_run(Step *step, Worker *worker, const Indices *solving, Places joints, uint32_t class, uint32_t substeps,
                  bool heap) {
    BORROW(BounceRows, bounces, worker);
    float substep = step->seconds / (float)substeps;
    if (class & CLASS_JOINTED) joints_prepare(step, worker, joints.items, joints.count, class, substep);
    if (class & CLASS_BOUNCING) bounce_measure(step, bounces);
    run_substeps(step, solving, class, substeps, heap);
    if (class & CLASS_BOUNCING) give_bounces(step, bounces, class & CLASS_JOINTED, substep);
    if (class & CLASS_JOINTED) joints_finish(step);
}
