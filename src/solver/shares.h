// Islands of one class are solved a share at a time, from first substep to last, so that their rows stay in the cache.
#pragma once

#include "model/step.h"

// A share closes once it has this many contacts and bodies. An island with more contacts has one to itself.
enum { SHARE_SIZE = 768 };

enum { SHARE_MEMBERS, SHARE_LINKS, SHARE_JOINTS, SHARE_LISTS };

// Share 0 holds the members that are not dynamic, which take part in every other.
typedef struct Share {
    uint32_t ends[SHARE_LISTS]; // in each list of places. They start where the share before ends
    uint32_t class;
    bool whole; // it is one large island
} Share;

typedef ARRAY(Share) Shares;

// A share's run of places in one of its lists.
typedef struct Places {
    const uint32_t *items;
    uint32_t count;
} Places;

// Lists the shares, and the places of the members, links and awake joints in their order.
void shares_deal(Step *step, Worker *worker, Shares *shares, Indices *lists[SHARE_LISTS]);
