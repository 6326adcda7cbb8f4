// Deals islands into shares and regions, and sorts their members and joints by counting.
#include "solver/shares.h"
#include "solver/islands.h"
#include "solver/lanes.h"

// A share of small islands closes once it has this many contacts and bodies, which is about what a region has.
enum { SHARE_SIZE = 3 * REGION_BODIES };

// Gives each member its share, and counts each share's members.
static void deal_islands(const Islands *islands, Plan *plan, uint32_t *share_of) {
    uint32_t open[CLASS_COUNT] = {0}, filled[CLASS_COUNT];
    plan->shares.count = 0;
    ARRAY_PUSH(plan->shares) = (Share){0};
    share_of[0] = 0;
    for (uint32_t i = 1; i < islands->members.count; i++) {
        uint32_t island = islands->parents.items[i];
        share_of[i] = island == i ? 0 : share_of[island];
        if (island != i) continue;
        const Member *member = &islands->members.items[i];
        IslandSize size = islands->sizes.items[i];
        uint32_t class = member->class;
        if (size.bodies > REGION_BODIES) {
            share_of[i] = plan->shares.count;
            ARRAY_PUSH(plan->shares) = (Share){.island = i};
        } else if (member->inverse_mass > 0) {
            if (!open[class] || filled[class] >= SHARE_SIZE) {
                open[class] = plan->shares.count, filled[class] = 0;
                ARRAY_PUSH(plan->shares) = (Share){.class = class};
            }
            share_of[i] = open[class], filled[class] += size.bonds + size.bodies;
        }
        plan->shares.items[share_of[i]].ends[SHARE_MEMBERS] += size.bodies;
    }
}

INLINE uint32_t share_at(const Step *step, const uint32_t *share_of, int list, uint32_t place) {
    if (list == SHARE_MEMBERS) return share_of[place];
    const uint32_t *ends = step->joints.awake.items[place].members;
    return share_of[ends[0]] | share_of[ends[1]];
}

// Turns the shares' counts into ends. Most places follow one of the same share, so the cursor stays in a register.
INLINE void sort_by_share(Step *step, const uint32_t *share_of, int list, uint32_t end, Indices *places) {
    ARRAY_RESERVE(*places, end + 1);
    Share *shares = step->plan.shares.items;
    uint32_t sum = 0, *items = places->items;
    ARRAY_EACH (share, step->plan.shares) sum += share->ends[list], share->ends[list] = sum - share->ends[list];
    for (uint32_t i = list == SHARE_MEMBERS; i < end;) {
        uint32_t share = share_at(step, share_of, list, i), cursor = shares[share].ends[list];
        do items[cursor++] = i++;
        while (i < end && share_at(step, share_of, list, i) == share);
        shares[share].ends[list] = cursor;
    }
}

// Numbers a share's regions from `first`, and returns the number of its border. Each takes whole clumps until it is at
// least half full.
static uint32_t cut_regions(const Step *step, const Share *share, uint32_t first, uint32_t *sizes, Quarter *quarters) {
    const uint32_t *clumps = step->islands.clumps.items;
    Places members = share_places(&step->plan, share, SHARE_MEMBERS);
    uint32_t region = first, filled = 0;
    if (share->island) {
        ARRAY_EACH (member, members) sizes[*member] = 0, sizes[clumps[*member]]++;
    }
    ARRAY_EACH (member, members) {
        if (share->island && clumps[*member] == *member) {
            if (2 * filled >= REGION_BODIES) region++, filled = 0;
            filled += sizes[*member];
        }
        quarters[*member].region = clumps[*member] == *member ? region : quarters[clumps[*member]].region;
    }
    ARRAY_EACH (member, members) {
        if (step->backward) quarters[*member].region = first + region - quarters[*member].region;
        quarters[*member].border = region + !!share->island;
    }
    return region + !!share->island;
}

STAGE void shares_plan(Step *step, Worker *worker) {
    BORROW(Indices, storage, worker);
    BORROW(Quarters, quarters, worker);
    Plan *plan = &step->plan;
    uint32_t members = step->islands.members.count, joints = step->joints.awake.count, regions = 0;
    ARRAY_RESERVE(*storage, members);
    memset(ARRAY_EXTEND(*quarters, members), 0, members * sizeof(Quarter));
    uint32_t *share_of = storage->items;
    deal_islands(&step->islands, plan, share_of);
    for (uint32_t i = 0; i < joints; i++)
        plan->shares.items[share_at(step, share_of, SHARE_JOINTS, i)].ends[SHARE_JOINTS]++;
    sort_by_share(step, share_of, SHARE_MEMBERS, members, &plan->members);
    sort_by_share(step, share_of, SHARE_JOINTS, joints, &plan->joints);
    for (uint32_t i = 1; i < plan->shares.count; i++) {
        Share *share = &plan->shares.items[i];
        regions = share->regions = cut_regions(step, share, regions, storage->items, quarters->items) + 1;
    }
    lanes_plan(step, worker, quarters->items, regions);
}
