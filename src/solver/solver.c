// Soft constraints in small steps (Macklin and others, 2019; Catto, 2024).
#include "solver/solver.h"
#include "joints/joints.h"
#include "solver/bounce.h"
#include "solver/depenetrate.h"
#include "solver/energy.h"
#include "solver/islands.h"
#include "solver/paths.h"
#include "solver/rates.h"
#include "solver/refresh.h"
#include "solver/shares.h"

// Passes that give restitution. A blow on a mechanism must spread through its joints.
enum { BOUNCE_PASSES = 2, JOINTED_BOUNCE_PASSES = 4 };

INLINE Places places_of(const Share *share, bool first, int list, Indices *const lists[SHARE_LISTS]) {
    uint32_t start = first ? 0 : share[-1].ends[list];
    return (Places){lists[list]->items + start, share->ends[list] - start};
}

static void choose_members(Step *step, Places members, Indices *solving) {
    ARRAY_EACH (member, members) {
        ARRAY_PUSH(*solving) = *member;
        step->islands.bodies.items[*member].moved = (Velocity){0};
        step->islands.members.items[*member].turn_seen = ZERO_SPIN;
    }
}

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

STAGE static void solve_share(Step *step, Worker *worker, const Share *share, Places carriers,
                              Indices *const lists[SHARE_LISTS]) {
    uint32_t class = share->class;
    Places members = places_of(share, false, SHARE_MEMBERS, lists);
    Places links = places_of(share, false, SHARE_LINKS, lists), joints = places_of(share, false, SHARE_JOINTS, lists);
    // A short step takes fewer substeps, and no shorter ones than it must.
    float usual = (float)class_substeps(class), wanted = usual * step->seconds / step->nominal;
    uint32_t substeps = (uint32_t)clamp(__builtin_ceilf(wanted - TOLERANCE), least(SUBSTEPS, usual), 2 * usual);
    float substep = step->seconds / (float)substeps;
    BORROW(Indices, solving, worker);
    BORROW(BounceRows, bounces, worker);
    choose_members(step, members, solving);
    choose_members(step, carriers, solving);
    wide_contacts_plan(step, worker, links.items, links.count, share->whole ? SHARE_SIZE : links.count);
    wide_contacts_pack(step, substep);
    if (class & CLASS_JOINTED) joints_prepare(step, worker, joints.items, joints.count, class, substep);
    if (class & CLASS_BOUNCING) bounce_measure(step, bounces);
    run_substeps(step, solving, class, substeps, share->whole && links.count > 16 * joints.count);
    if (class & CLASS_BOUNCING) give_bounces(step, bounces, class & CLASS_JOINTED, substep);
    if (class & CLASS_JOINTED) joints_finish(step);
    wide_contacts_unpack(step, substep);
    if (class & (CLASS_JOINTED | CLASS_RATE) && !share->whole) energy_limit(step, worker, members, links, joints);
}

static void solve_shares(Step *step, Worker *worker) {
    BORROW(Shares, shares, worker);
    BORROW(Indices, members, worker);
    BORROW(Indices, links, worker);
    BORROW(Indices, joints, worker);
    Indices *lists[SHARE_LISTS] = {members, links, joints};
    shares_deal(step, worker, shares, lists);
    ARRAY_RESIZE(step->islands.colours, step->islands.members.count);
    memset(step->islands.colours.items, 0, step->islands.colours.count * sizeof(uint32_t));
    for (uint32_t i = 1; i < shares->count; i++)
        solve_share(step, worker, &shares->items[i], places_of(shares->items, true, SHARE_MEMBERS, lists), lists);
}

void solver_run(Step *step, Worker *worker) {
    joints_wake(step);
    islands_gather(&step->islands, step);
    joints_enlist(step);
    if (step->islands.members.count == 1) return;
    rates_choose(step, worker);
    solve_shares(step, worker);
    depenetrate_run(step, worker);
    paths_hand_out(step);
}
