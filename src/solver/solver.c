// The solver's stages, in order.
#include "solver/solver.h"
#include "joints/joints.h"
#include "solver/depenetrate.h"
#include "solver/energy.h"
#include "solver/islands.h"
#include "solver/paths.h"
#include "solver/rates.h"
#include "solver/substeps.h"
#include "solver/wide_contact.h"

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
    choose_members(step, members, solving);
    choose_members(step, carriers, solving);
    wide_contacts_plan(step, worker, links.items, links.count, share->whole ? SHARE_SIZE : links.count);
    wide_contacts_pack(step, substep);
    substeps_run(step, worker, solving, joints, class, substeps, share->whole && links.count > 16 * joints.count);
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
