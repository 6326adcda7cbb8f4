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

STAGE static void run_substeps(Step *step, const Indices *solving, const Indices *unjointed, uint32_t class, uint32_t substeps, bool large) {
    float substep = step->seconds / (float)substeps;
    Softness soft =
        softness_of(coarsest_stiffness(step) * (float)class_substeps(class) / SUBSTEPS, CONTACT_DAMPING_RATIO, substep);
    SolverBody *bodies = step->islands.bodies.items;
    bool jointed = class & CLASS_JOINTED, touching = step->rows.batches.count;
    uint32_t refresh_every = large ? (substeps + 1) / 2 : 1;
    for (uint32_t i = 0; i < substeps; i++) {
        accelerate(step, unjointed, substep, i > 0);
        if (jointed) joints_warm(step, touching);
        if (i == 0) wide_contacts_warm(&step->rows, bodies);
        if (i > 0 && touching && i % refresh_every == 0) refresh_stale(step, solving, substep);
        wide_contacts_solve(&step->rows, bodies, soft, 0, substep, false);
        // Joints are last, since a torn joint shows far more than a contact that gives a little.
        if (jointed) joints_move(step, touching);
        integrate(step, unjointed, substep);
        // Takes back the speed that the springs gave, so that pushing apart does not become bouncing.
        float overshoot = i + 1 < substeps ? OVERSHOOT : 0;
        wide_contacts_solve(&step->rows, bodies, RIGID, overshoot, substep, true);
        if (jointed) joints_relax(step, touching, 1 + overshoot);
    }
}

typedef ARRAY(SolverBody) Changes;

static void give_bounces(Step *step, Worker *worker, const Indices *solving, BounceRows *bounces, bool jointed, float substep) {
    BORROW(Changes, storage, worker);
    SolverBody *changes = ARRAY_EXTEND(*storage, step->islands.members.count);
    changes[0].velocity = (Velocity){0};
    ARRAY_EACH (i, *solving) changes[*i].velocity = (Velocity){0};
    bounce_aim(step, bounces, substep);
    if (jointed) joints_expect_blow(step, changes);
    for (int pass = 0; pass < (jointed ? JOINTED_BOUNCE_PASSES : BOUNCE_PASSES); pass++) {
        bounce_pass(step, bounces, changes);
        if (jointed) joints_yield(step, changes);
    }
    if (jointed) joints_take_blow(step);
    bounce_finish(step, bounces);
    ARRAY_EACH (i, *solving) {
        for (size_t k = 0; k < VELOCITY_WIDES; k++)
            wides(&step->islands.bodies.items[*i].velocity)[k] += wides(&changes[*i].velocity)[k];
    }
}

void substeps_run(Step *step, Worker *worker, const Indices *solving, Places joints, uint32_t class, uint32_t substeps, bool large) {
    BORROW(BounceRows, bounces, worker);
    BORROW(Indices, unjointed, worker);
    float substep = step->seconds / (float)substeps;
    if (class & CLASS_JOINTED) {
        memcpy(ARRAY_EXTEND(*unjointed, solving->count), solving->items, solving->count * sizeof(uint32_t));
        joints_prepare(step, worker, unjointed, joints.items, joints.count, class, substep);
    }
    if (class & CLASS_BOUNCING) bounce_measure(step, bounces);
    run_substeps(step, solving, class & CLASS_JOINTED ? unjointed : solving, class, substeps, large);
    if (class & CLASS_BOUNCING) give_bounces(step, worker, solving, bounces, class & CLASS_JOINTED, substep);
    if (class & CLASS_JOINTED) joints_finish(step);
}
