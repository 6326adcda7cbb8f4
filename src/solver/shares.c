// Deals islands into shares, and sorts what they hold by counting.
#include "solver/shares.h"

// Gives each member its share, and counts each share's members and links.
static void deal_islands(const Islands *islands, Shares *shares, uint32_t *share_of) {
    uint32_t open[CLASS_COUNT] = {0}, filled[CLASS_COUNT];
    ARRAY_PUSH(*shares) = (Share){0};
    share_of[0] = 0;
    for (uint32_t i = 1; i < islands->members.count; i++) {
        uint32_t island = islands->parents.items[i];
        share_of[i] = island == i ? 0 : share_of[island];
        if (island != i) continue;
        const Member *member = &islands->members.items[i];
        IslandSize size = islands->sizes.items[i];
        uint32_t class = member->class;
        if (size.links > SHARE_SIZE) {
            share_of[i] = shares->count;
            ARRAY_PUSH(*shares) = (Share){.class = class, .whole = true};
        } else if (member->inverse_mass > 0) {
            if (!open[class] || filled[class] >= SHARE_SIZE) {
                open[class] = shares->count, filled[class] = 0;
                ARRAY_PUSH(*shares) = (Share){.class = class};
            }
            share_of[i] = open[class], filled[class] += size.links + size.bodies;
        }
        shares->items[share_of[i]].ends[SHARE_MEMBERS] += size.bodies;
        shares->items[share_of[i]].ends[SHARE_LINKS] += size.links;
    }
}

INLINE uint32_t share_at(const Step *step, const uint32_t *share_of, int list, uint32_t place) {
    if (list == SHARE_MEMBERS) return share_of[place];
    const uint32_t *ends =
        list == SHARE_LINKS ? &step->islands.links.items[place].a : step->joints.awake.items[place].members;
    return share_of[ends[0]] | share_of[ends[1]];
}

// Turns the shares' counts into ends. Most places follow one of the same share, so the cursor stays in a register.
INLINE void sort_by_share(const Step *step, Shares *shares, const uint32_t *share_of, int list, uint32_t end,
                          Indices *places) {
    ARRAY_RESERVE(*places, end + 1);
    uint32_t sum = 0, *items = places->items;
    ARRAY_EACH (share, *shares) sum += share->ends[list], share->ends[list] = sum - share->ends[list];
    for (uint32_t i = list == SHARE_MEMBERS; i < end;) {
        uint32_t share = share_at(step, share_of, list, i), cursor = shares->items[share].ends[list];
        do items[cursor++] = i++;
        while (i < end && share_at(step, share_of, list, i) == share);
        shares->items[share].ends[list] = cursor;
    }
}

STAGE void shares_deal(Step *step, Worker *worker, Shares *shares, Indices *lists[SHARE_LISTS]) {
    BORROW(Indices, storage, worker);
    ARRAY_RESERVE(*storage, step->islands.members.count);
    uint32_t *share_of = storage->items, joints = step->joints.awake.count;
    deal_islands(&step->islands, shares, share_of);
    for (uint32_t i = 0; i < joints; i++) shares->items[share_at(step, share_of, SHARE_JOINTS, i)].ends[SHARE_JOINTS]++;
    sort_by_share(step, shares, share_of, SHARE_MEMBERS, step->islands.members.count, lists[SHARE_MEMBERS]);
    sort_by_share(step, shares, share_of, SHARE_LINKS, step->islands.links.count, lists[SHARE_LINKS]);
    sort_by_share(step, shares, share_of, SHARE_JOINTS, joints, lists[SHARE_JOINTS]);
}
