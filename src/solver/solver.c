// The solver's stages, in order.
#include "solver/solver.h"
#include "joints/joints.h"
#include "solver/bearings.h"
#include "solver/depenetrate.h"
#include "solver/islands.h"
#include "solver/paths.h"
#include "solver/rates.h"
#include "solver/resistance.h"
#include "solver/substeps.h"
#include "solver/wide_contact.h"

static void choose_members(Step *step, Places members, Indices *solving) {
    uint32_t *chosen = ARRAY_EXTEND(*solving, members.count);
    ARRAY_EACH (member, members) {
        *chosen++ = *member;
        velocity_put(&step->islands.bodies.items[*member].moved, ZERO_VEC, ZERO_SPIN);
        step->islands.members.items[*member].turn_seen = ZERO_SPIN;
    }
}

static void choose_rows(Step *step, const Share *share) {
    const Plan *plan = &step->plan;
    uint32_t first = share_start(plan, share, SHARE_BATCHES);
    ARRAY_RESERVE(step->rows.blocks, share->bytes);
    ARRAY_RESERVE(step->plan.batches, 1);
    ARRAY_RESERVE(step->plan.lanes, 1);
    step->rows.batches.items = plan->batches.items + first;
    step->rows.batches.count = share->ends[SHARE_BATCHES] - first;
    step->rows.contacts = step->world->lasting.contacts.items;
    step->rows.bonds = plan->lanes.items + share_start(plan, share, SHARE_LANES);
}

STAGE static void solve_share(Step *step, Worker *worker, const Share *share) {
    const Plan *plan = &step->plan;
    uint32_t class = share->island ? step->islands.members.items[share->island].class : share->class;
    // A short step takes fewer substeps, and no shorter ones than it must.
    float usual = (float)class_substeps(class), wanted = usual * step->seconds / step->nominal;
    uint32_t substeps = (uint32_t)clamp(__builtin_ceilf(wanted - TOLERANCE), SUBSTEPS, 2 * usual);
    float substep = step->seconds / (float)substeps;
    BORROW(Indices, solving, worker);
    BORROW(Footings, footings, worker);
    Places joints = share_places(plan, share, SHARE_JOINTS);
    choose_members(step, share_places(plan, share, SHARE_MEMBERS), solving);
    choose_members(step, share_places(plan, plan->shares.items, SHARE_MEMBERS), solving);
    choose_rows(step, share);
    wide_contacts_pack(step, substep);
    bearings_prepare(step, share_places(plan, share, SHARE_MEMBERS), footings, substep);
    substeps_run(step, worker, solving, joints, footings, class, substeps);
    bearings_finish(step, footings, substep);
    wide_contacts_unpack(step, substep);
}

void solver_run(Step *step, Worker *worker) {
    World *world = step->world;
    joints_wake(step);
    world->replan = islands_update(step, worker);
    if (step->islands.members.count > 1) world_lodge_all(world);
    joints_begin(step);
    if (step->islands.members.count > 1) {
        resistance_begin(step);
        bearings_begin(step, worker);
        world->replan |= rates_choose(step, worker);
        if (world->replan) shares_plan(step, worker);
        contacts_clear_spare(world);
        for (uint32_t i = 1; i < step->plan.shares.count; i++) solve_share(step, worker, &step->plan.shares.items[i]);
        depenetrate_run(step, worker);
        paths_hand_out(step);
    }
    world->replan = false;
}
