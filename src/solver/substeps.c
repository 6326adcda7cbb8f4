// Soft constraints in small steps (Macklin and others, 2019; Catto, 2024).
#include "solver/substeps.h"
#include "joints/joints.h"
#include "solver/blows.h"
#include "solver/bounce.h"
#include "solver/clatter.h"
#include "solver/excess.h"
#include "solver/rates.h"
#include "solver/refresh.h"
#include "solver/resistance.h"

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

// What stays the same through a share's substeps.
typedef struct Run {
    Worker *worker;
    const Indices *solving;
    Footings *footings;
    uint32_t class, substeps;
    float substep;
    Softness soft;
} Run;

// The second pass of a substep takes back the speed that the springs gave, so that pushing apart does not become
// bouncing.
INLINE float overshoot_of(const Run *run, uint32_t i) { return i + 1 < run->substeps ? OVERSHOOT : 0; }

INLINE void resist(Step *step, const Run *run, Resisting pass) {
    if (step->ambients.count) resistance_solve(step, run->solving, run->substep, pass);
}

// Bearings come before contacts, so that a light ground is not left moving into what it lies on.
INLINE void press_bearings(Step *step, const Run *run, uint32_t i) {
    if (!run->footings->count) return;
    bearings_warm(step, run->footings, i, run->substep);
    bearings_solve(step, run->footings, run->substep, false);
}

INLINE void relax_bearings(Step *step, const Run *run) {
    if (run->footings->count) bearings_solve(step, run->footings, run->substep, true);
}

STAGE static void run_plain(Step *step, const Run *run) {
    SolverBody *bodies = step->islands.bodies.items;
    BORROW(Excesses, islands, run->worker);
    float substep = run->substep;
    excess_begin(step, run->solving, run->footings, islands, substep);
    for (uint32_t i = 0; i < run->substeps; i++) {
        accelerate(step, run->solving, substep, i > 0);
        if (i == 0) wide_contacts_warm(&step->rows, bodies), resist(step, run, RESIST_FRESH);
        if (step->rows.peak > islands->items->weight)
            excess_shed(step, run->worker, run->solving, islands->items, substep);
        if (i > 0) refresh_stale(step, run->worker, run->solving, substep);
        press_bearings(step, run, i);
        if (run->class & CLASS_CLATTERING) clatter_settle(&step->rows, bodies, run->soft, substep);
        wide_contacts_solve(&step->rows, bodies, run->soft, 0, substep, false);
        resist(step, run, RESIST_AGAIN);
        integrate(step, run->solving, substep);
        relax_bearings(step, run);
        if (run->class & CLASS_CLATTERING) clatter_settle(&step->rows, bodies, RIGID, substep);
        wide_contacts_solve(&step->rows, bodies, RIGID, overshoot_of(run, i), substep, true);
        resist(step, run, RESIST_LAST);
    }
}

INLINE void solve_contacts(Step *step, const Watches *watches, Softness soft, float overshoot, float substep,
                           bool moved) {
    if (watches->count) blows_hide(watches, 1);
    wide_contacts_solve(&step->rows, step->islands.bodies.items, soft, overshoot, substep, moved);
    if (watches->count) blows_hide(watches, -1);
}

// Joints come after contacts, since a torn joint shows far more than a contact that gives a little.
STAGE static void run_jointed(Step *step, Worker *worker, const Run *run, Places joints) {
    BORROW(Indices, others, worker);
    BORROW(Watches, watches, worker);
    BORROW(Indices, struck, worker);
    float substep = run->substep;
    bool touching = step->rows.batches.count + run->footings->count, bouncing = touching && run->class & CLASS_BOUNCING;
    if (bouncing) blows_begin(step, worker, run->solving, watches, struck);
    joints_prepare(step, worker, run->solving, others, joints, run->class, substep);
    if (run->class & CLASS_ELASTIC) joints_take_up(step);
    for (uint32_t i = 0; i < run->substeps; i++) {
        if (watches->count) blows_give(step, worker, struck, watches, substep);
        accelerate(step, others, substep, i > 0);
        joints_warm(step, touching);
        if (i == 0) wide_contacts_warm(&step->rows, step->islands.bodies.items);
        resist(step, run, i == 0 || !touching ? RESIST_FRESH : RESIST_AGAIN);
        if (touching && run->class & CLASS_ELASTIC) joints_balance(step);
        press_bearings(step, run, i);
        solve_contacts(step, watches, run->soft, 0, substep, false);
        resist(step, run, RESIST_AGAIN);
        joints_move(step, touching);
        integrate(step, others, substep);
        ARRAY_EACH (other, *others)
            step->islands.bodies.items[*other].moved.linear -=
                member_lag(&step->islands.members.items[*other], substep);
        relax_bearings(step, run);
        if (touching && i + 1 < run->substeps) refresh_stale(step, run->worker, run->solving, substep);
        if (bouncing) blows_foresee(step, worker, watches, substep);
        solve_contacts(step, watches, RIGID, overshoot_of(run, i), substep, true);
        resist(step, run, RESIST_LAST);
        // Contacts would act on what the branches kept of their springs' speed, and a propped limb would shake.
        joints_relax(step, touching, 1 + overshoot_of(run, i), touching || i + 1 == run->substeps);
    }
    joints_finish(step);
}

void substeps_run(Step *step, Worker *worker, const Indices *solving, Places joints, Footings *footings, uint32_t class,
                  uint32_t substeps) {
    BORROW(BounceRows, bounces, worker);
    Run run = {worker, solving, footings, class, substeps, step->seconds / (float)substeps, RIGID};
    run.soft = softness_of(coarsest_stiffness(step) * (float)class_substeps(class) / SUBSTEPS, CONTACT_DAMPING_RATIO,
                           run.substep);
    if (class & CLASS_BOUNCING) bounce_measure(step, bounces);
    if (class & CLASS_JOINTED)
        run_jointed(step, worker, &run, joints);
    else
        run_plain(step, &run);
    bounce_give(step, bounces, run.substep);
}
