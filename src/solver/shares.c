// Deals islands into shares, and sorts what they hold by counting.
#include "solver/shares.h"

static void deal_islands(Islands *islands, Shares *shares) {
    uint32_t open[CLASS_COUNT] = {0}, filled[CLASS_COUNT];
    Member *members = islands->members.items;
    ARRAY_PUSH(*shares) = (Share){0};
    for (uint32_t i = 1; i < islands->members.count; i++) {
        uint32_t class = members[i].class;
        if (members[i].island != i || members[i].inverse_mass == 0) {
            members[i].share = members[i].inverse_mass == 0 ? 0 : members[members[i].island].share;
            continue;
        }
        IslandSize size = islands->sizes.items[i];
        bool whole = size.links > SHARE_SIZE;
        if (whole || !open[class] || filled[class] >= SHARE_SIZE) {
            if (!whole) open[class] = shares->count, filled[class] = 0;
            ARRAY_PUSH(*shares) = (Share){.class = class, .whole = whole};
        }
        members[i].share = whole ? shares->count - 1 : open[class];
        if (!whole) filled[class] += size.links + size.bodies;
    }
}

INLINE uint32_t share_of(const Step *step, int list, uint32_t place) {
    const Member *members = step->islands.members.items;
    if (list == SHARE_MEMBERS) return members[place].share;
    const uint32_t *ends = list == SHARE_LINKS ? &step->islands.links.items[place].a : step->joints.awake.items[place].members;
    return members[ends[0]].share | members[ends[1]].share;
}

INLINE void sort_by_share(const Step *step, Shares *all, int list, uint32_t first, uint32_t end, Indices *places) {
    Share *shares = all->items;
    ARRAY_RESERVE(*places, end + 1);
    for (uint32_t i = first; i < end; i++) shares[share_of(step, list, i)].ends[list]++;
    for (uint32_t i = 0, sum = 0; i < all->count; i++) sum += shares[i].ends[list], shares[i].ends[list] = sum - shares[i].ends[list];
    for (uint32_t i = first; i < end; i++) places->items[shares[share_of(step, list, i)].ends[list]++] = i;
}

STAGE void shares_deal(Step *step, Shares *shares, Indices *lists[SHARE_LISTS]) {
    deal_islands(&step->islands, shares);
    sort_by_share(step, shares, SHARE_MEMBERS, 1, step->islands.members.count, lists[SHARE_MEMBERS]);
    sort_by_share(step, shares, SHARE_LINKS, 0, step->islands.links.count, lists[SHARE_LINKS]);
    sort_by_share(step, shares, SHARE_JOINTS, 0, step->joints.awake.count, lists[SHARE_JOINTS]);
}
