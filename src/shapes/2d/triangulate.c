// Triangulates an outline, and finds where it crosses itself, in one sweep from left to right (after Hertel and
// Mehlhorn, "Fast triangulation of simple polygons"). An outline may touch itself: an edge is cut where a corner lies
// on it, and edges that run back over each other cancel.
#include "triangulate.h"
#include "base/sort.h"

// What is not yet triangulated between two edges ends, on its left, at a chain of corners that bulges to the right.
typedef struct ChainLink {
    uint32_t corner;
    uint32_t next[2]; // down and up the chain
} ChainLink;

enum { DOWN, UP };

typedef struct Chain {
    uint32_t ends[2], newest; // links
} Chain;

// Edge n runs between corner n and the next, and is shortened from the left as the sweep passes.
typedef struct Edge {
    uint32_t left, right; // corners
    uint32_t waiting;     // the next edge that starts at the same corner
    bool forward;         // whether the outline runs from left to right along it
    Chain chain;          // of the inside, where that lies above it
} Edge;

static struct {
    const OutlineCorner *corners;
    Indices *triangles;
    uint32_t *crossed;
    Keys order;
    Indices ranks;    // each corner's place in the order; the same for corners at one point
    Indices starting; // by corner, the first edge that starts there
    Indices active;   // the edges that the sweep line cuts, from below. The inside is above the even ones
    Indices leaving;  // those that leave the current corner
    ARRAY(Edge) edges;
    ARRAY(ChainLink) links;
    int winding; // `forward` of the edges that have the inside above them; -1 until one is seen
    int doubt;   // how well `crossed` shows where edges stop running each way in turn; 0 while they do
} sweep;

static double turn(uint32_t a, uint32_t b, uint32_t c) {
    return orientation(sweep.corners[a].point, sweep.corners[b].point, sweep.corners[c].point);
}

// Positive where the corner is above the edge.
static double side_of(uint32_t edge, uint32_t corner) {
    return turn(sweep.edges.items[edge].left, sweep.edges.items[edge].right, corner);
}

INLINE Chain *chain_above(uint32_t place) { return &sweep.edges.items[sweep.active.items[place]].chain; }
INLINE uint32_t corner_at(uint32_t rank) { return key_low(sweep.order.items[rank]); }

static void start_edge(uint32_t edge, uint32_t corner) {
    sweep.edges.items[edge].left = corner;
    sweep.edges.items[edge].waiting = sweep.starting.items[corner];
    sweep.starting.items[corner] = edge;
}

static void order_corners(uint32_t count) {
    uint64_t *order = sweep.order.items;
    for (uint32_t i = 0; i < count; i++) order[i] = i;
    for (int axis = Y; axis >= X; axis--) {
        // Adding 0 turns -0 into 0.
        for (uint32_t i = 0; i < count; i++)
            order[i] = key_of(float_order(sweep.corners[corner_at(i)].point[axis] + 0.0f), corner_at(i));
        sort_keys_by_high(order, count, host_worker());
    }
    for (uint32_t i = 0, rank = 0; i < count; i++) {
        if (vec_any(sweep.corners[corner_at(i)].point != sweep.corners[corner_at(rank)].point)) rank = i;
        sweep.ranks.items[corner_at(i)] = rank;
        sweep.starting.items[i] = NONE;
    }
    for (uint32_t i = 0; i < count; i++) {
        uint32_t from = sweep.ranks.items[i], to = sweep.ranks.items[sweep.corners[i].next];
        sweep.edges.items[i] = (Edge){.right = corner_at(most_count(from, to)), .forward = from < to};
        if (from != to) start_edge(i, corner_at(least_count(from, to)));
    }
}

static uint32_t new_link(uint32_t corner) {
    ARRAY_PUSH(sweep.links) = (ChainLink){corner, {NONE, NONE}};
    return sweep.links.count - 1;
}

// Puts the corner at one end of the chain, and cuts off every triangle that it can see from there.
static void extend_chain(Chain *chain, int end, uint32_t corner) {
    uint32_t link = new_link(corner), last = chain->ends[end];
    ChainLink *links = sweep.links.items;
    for (uint32_t inner; (inner = links[last].next[!end]) != NONE; last = inner) {
        uint32_t upper = links[end == UP ? last : inner].corner, lower = links[end == UP ? inner : last].corner;
        if (turn(corner, upper, lower) <= 0) break;
        memcpy(ARRAY_EXTEND(*sweep.triangles, 3), (uint32_t[]){corner, upper, lower}, 3 * sizeof corner);
    }
    links[last].next[end] = link;
    links[link].next[!end] = last;
    chain->ends[end] = chain->newest = link;
}

// Parts the chain at its newest corner, which both halves keep, and gives the upper half.
static Chain split_chain(Chain *chain) {
    uint32_t at = chain->newest, copy = new_link(sweep.links.items[at].corner);
    ChainLink *links = sweep.links.items;
    uint32_t above = links[copy].next[UP] = links[at].next[UP];
    Chain upper = {{copy, above == NONE ? copy : chain->ends[UP]}, copy};
    if (above != NONE) links[above].next[DOWN] = copy;
    links[at].next[UP] = NONE;
    chain->ends[UP] = at;
    return upper;
}

// The lower chain ends at the corner at which the upper one starts.
static void join_chains(Chain *lower, Chain upper) {
    ChainLink *links = sweep.links.items;
    uint32_t above = links[lower->ends[UP]].next[UP] = links[upper.ends[DOWN]].next[UP];
    links[above].next[DOWN] = lower->ends[UP];
    lower->ends[UP] = upper.ends[UP];
}

static bool report(uint32_t a, uint32_t b) {
    sweep.crossed[0] = least_count(a, b);
    sweep.crossed[1] = most_count(a, b);
    return false;
}

static bool straddles(uint32_t a, uint32_t b) {
    return side_of(a, sweep.edges.items[b].left) * side_of(a, sweep.edges.items[b].right) < 0;
}

// Whether the active edge at this place is clear of the one below it.
static bool clear_of_lower(uint32_t place) {
    if (place == 0 || place >= sweep.active.count) return true;
    uint32_t a = sweep.active.items[place - 1], b = sweep.active.items[place];
    return straddles(a, b) && straddles(b, a) ? report(a, b) : true;
}

// The first place in a list of edges, from below, whose edge is not below the corner.
static uint32_t place_among(const Indices *edges, uint32_t corner) {
    uint32_t low = 0;
    for (uint32_t high = edges->count; low < high;) {
        uint32_t middle = (low + high) / 2;
        if (side_of(edges->items[middle], corner) > 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

// Makes room for `added` items in place of `removed` ones.
static uint32_t *splice(Indices *list, uint32_t at, uint32_t removed, uint32_t added) {
    if (added != removed)
        memmove(list->items + at + added, list->items + at + removed, (list->count - at - removed) * sizeof(uint32_t));
    list->count = list->count - removed + added;
    return list->items + at;
}

// Sorts the edges that leave the corner. Of two that run back over each other, only the longer one's far end is left.
static void sort_leaving(uint32_t corner) {
    const Edge *edges = sweep.edges.items;
    sweep.leaving.count = 0;
    for (uint32_t edge = sweep.starting.items[corner], next; edge != NONE; edge = next) {
        next = edges[edge].waiting;
        uint32_t end = edges[edge].right, at = place_among(&sweep.leaving, end);
        uint32_t other = at < sweep.leaving.count ? sweep.leaving.items[at] : edge, other_end = edges[other].right;
        if (edges[other].forward == edges[edge].forward || side_of(other, end) != 0) {
            *splice(&sweep.leaving, at, 0, 1) = edge;
            continue;
        }
        splice(&sweep.leaving, at, 1, 0);
        if (sweep.ranks.items[end] > sweep.ranks.items[other_end])
            start_edge(edge, other_end);
        else if (end != other_end)
            start_edge(other, end);
    }
}

// Carries the chains past a corner at which the active edges from `first` up to `end` arrive. Gives the chain that
// goes on above the corner, if the inside lies there.
static Chain pass_chains(uint32_t corner, uint32_t first, uint32_t end) {
    Chain upper = {0};
    if (end % 2) {
        upper = first == end ? split_chain(chain_above(end - 1)) : *chain_above(end - 1);
        extend_chain(&upper, DOWN, corner);
    }
    for (uint32_t above = first | 1; above < most_count(end, first + 1); above += 2)
        extend_chain(chain_above(above - 1), UP, corner);
    if (end % 2 && !sweep.leaving.count) join_chains(chain_above(first - 1), upper);
    return upper;
}

// Edges must run each way in turn. Where they do not, the outline crosses itself somewhere, and unless two edges are
// found to cross, it does so at a corner where edges that run rightly and wrongly meet.
static void check_winding(uint32_t first, uint32_t end) {
    const uint32_t *lists[] = {sweep.active.items + first, sweep.leaving.items};
    uint32_t counts[] = {end - first, sweep.leaving.count}, wrong = 0;
    if (sweep.winding < 0) sweep.winding = sweep.edges.items[lists[1][0]].forward;
    for (int list = 0; list < 2; list++)
        for (uint32_t i = 0; i < counts[list]; i++)
            wrong += (sweep.edges.items[lists[list][i]].forward == sweep.winding) == (first + i) % 2;
    int doubt = (wrong > 0) + (wrong > 0 && wrong < counts[0] + counts[1]), longer = counts[1] >= counts[0];
    if (doubt <= sweep.doubt || counts[longer] < 2) return;
    sweep.doubt = doubt;
    report(lists[longer][0], lists[longer][1]);
}

static bool pass_corner(uint32_t corner) {
    uint32_t first = place_among(&sweep.active, corner), end = first;
    for (; end < sweep.active.count && side_of(sweep.active.items[end], corner) == 0; end++)
        if (sweep.edges.items[sweep.active.items[end]].right != corner) start_edge(sweep.active.items[end], corner);
    sort_leaving(corner);
    uint32_t count = sweep.leaving.count, *leaving = sweep.leaving.items;
    if (!count && first == end) return true;
    // Only an orientation too fine for a double can leave an edge without its partner.
    if ((end - first + count) % 2) return report(corner, count ? leaving[0] : sweep.active.items[first]);
    check_winding(first, end);
    Chain upper = pass_chains(corner, first, end);
    memcpy(splice(&sweep.active, first, end - first, count), leaving, count * sizeof *leaving);
    for (uint32_t i = 0; i < count; i++) {
        Edge *edge = &sweep.edges.items[leaving[i]];
        if ((first + i) % 2) continue;
        uint32_t link = new_link(corner);
        edge->chain = i + 1 < count ? (Chain){{link, link}, link} : upper;
    }
    return clear_of_lower(first) && clear_of_lower(first + count);
}

bool outline_triangulate(const OutlineCorner *corners, uint32_t count, bool oriented, Indices *triangles,
                         uint32_t crossed[2]) {
    sweep.corners = corners;
    sweep.triangles = triangles;
    sweep.crossed = crossed;
    sweep.winding = oriented ? 1 : -1;
    sweep.doubt = 0;
    triangles->count = sweep.active.count = sweep.links.count = 0;
    ARRAY_RESERVE(sweep.order, count);
    ARRAY_RESERVE(sweep.ranks, count);
    ARRAY_RESERVE(sweep.starting, count);
    ARRAY_RESERVE(sweep.active, 2 * (uint64_t)count);
    ARRAY_RESERVE(sweep.leaving, count);
    ARRAY_RESERVE(sweep.edges, count);
    order_corners(count);
    for (uint32_t rank = 0; rank < count; rank++)
        if (sweep.ranks.items[corner_at(rank)] == rank && !pass_corner(corner_at(rank))) return false;
    return !sweep.doubt;
}
