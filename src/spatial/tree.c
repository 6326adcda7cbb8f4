// Builds and searches the tiers of a tree.
#include "spatial/tree.h"

enum {
    LIST_LIMIT = 32,  // ids that may wait unsorted
    TIER_GROWTH = 3,  // each tier holds 2 to this power times as many as the one before
    TIER_SHIFT = 28,  // of the tier within a place
    STACK_LIMIT = 64, // three waiting children for each level of a balanced tree
};

#define LEAF 0x80000000u

static void set_child(TreeNode *node, uint32_t lane, uint32_t child, Box box) {
    wide_vec_put(&node->boxes.low, lane, box.low);
    wide_vec_put(&node->boxes.high, lane, box.high);
    node->children[lane] = child;
}

static Box child_box(const TreeNode *node, uint32_t lane) {
    return (Box){wide_vec_get(&node->boxes.low, lane), wide_vec_get(&node->boxes.high, lane)};
}

static uint32_t add_node(Tree *tree, uint32_t tier) {
    ARRAY_PUSH(tree->tiers[tier]) = (TreeNode){wide_box_all(EMPTY_BOX), {NONE, NONE, NONE, NONE}};
    return tree->tiers[tier].count - 1;
}

static void set_leaf(Tree *tree, uint32_t tier, uint32_t place, uint32_t id, Box box) {
    set_child(&tree->tiers[tier].items[place / LANES], place % LANES, id | LEAF, box);
    tree->places.items[id] = tier << TIER_SHIFT | place;
}

// The node that holds an id, or NULL.
static TreeNode *find(const Tree *tree, uint32_t id, uint32_t *lane) {
    uint32_t place = id < tree->places.count ? tree->places.items[id] : NONE;
    if (place == NONE) return NULL;
    *lane = place % LANES;
    return &tree->tiers[place >> TIER_SHIFT].items[(place & ((1u << TIER_SHIFT) - 1)) / LANES];
}

void tree_remove(Tree *tree, uint32_t id) {
    uint32_t lane;
    TreeNode *node = find(tree, id, &lane);
    if (!node) return;
    set_child(node, lane, NONE, EMPTY_BOX);
    tree->places.items[id] = NONE;
    if (--tree->count == 0) tree_clear(tree);
}

void tree_reserve(Tree *tree, uint32_t id) {
    ARRAY_RESERVE(tree->tiers[0], tree->tiers[0].count + 1);
    ARRAY_RESERVE(tree->places, id + 1);
}

void tree_put(Tree *tree, uint32_t id, Box box) {
    uint32_t lane;
    TreeNode *node = find(tree, id, &lane);
    if (node && (box_contains(child_box(node, lane), box) || tree->places.items[id] >> TIER_SHIFT == 0)) {
        set_child(node, lane, id | LEAF, box);
        return;
    }
    tree_reserve(tree, id);
    while (tree->places.count <= id) tree->places.items[tree->places.count++] = NONE;
    tree_remove(tree, id);
    if (tree->listed % LANES == 0) add_node(tree, 0);
    set_leaf(tree, 0, tree->listed++, id, box);
    tree->count++;
}

static void collect(Tree *tree, uint32_t tier) {
    ARRAY_EACH (node, tree->tiers[tier]) {
        for (uint32_t lane = 0; lane < LANES; lane++) {
            uint32_t child = node->children[lane];
            if (child != NONE && child & LEAF)
                ARRAY_PUSH(tree->entries) = (TreeEntry){child_box(node, lane), child & ~LEAF};
        }
    }
}

void tree_clear(Tree *tree) {
    for (uint32_t tier = 0; tier < TREE_TIERS; tier++) {
        tree->entries.count = 0;
        if (tree->count) collect(tree, tier);
        ARRAY_EACH (entry, tree->entries) tree->places.items[entry->id] = NONE;
        tree->tiers[tier].count = 0;
    }
    tree->count = tree->top = tree->listed = 0;
}

INLINE float middle_of(const TreeEntry *entry, int axis) {
    return ((const float *)&entry->box.low)[axis] + ((const float *)&entry->box.high)[axis];
}

// Puts the `split` entries that are lowest along the axis of widest spread first, by Hoare's selection.
static void divide(TreeEntry *items, uint32_t count, uint32_t split) {
    if (split >= count) return;
    Box spread = EMPTY_BOX;
    for (uint32_t i = 0; i < count; i++) spread = box_include(spread, box_centre(items[i].box));
    Vec size = spread.high - spread.low;
    int axis = X;
    EACH_AXIS (other)
        if (size[other] == vec_largest(size)) axis = other;
    for (int32_t low = 0, high = (int32_t)count - 1; low < high;) {
        float pivot = middle_of(&items[low + (high - low) * 5 / 13], axis);
        int32_t left = low, right = high;
        while (left <= right) {
            while (middle_of(&items[left], axis) < pivot) left++;
            while (middle_of(&items[right], axis) > pivot) right--;
            if (left > right) break;
            TreeEntry held = items[left];
            items[left++] = items[right];
            items[right--] = held;
        }
        if (right < (int32_t)split) low = left;
        if ((int32_t)split < left) high = right;
    }
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the tree, which is balanced
static Box build_node(Tree *tree, uint32_t tier, TreeEntry *items, uint32_t count) {
    uint32_t node = add_node(tree, tier);
    // Each child takes a quarter, rounded up to fill the lowest nodes.
    uint32_t share = count <= LANES ? 1 : (count + LANES * LANES - 1) / (LANES * LANES) * LANES;
    if (share > 1) {
        divide(items, count, 2 * share);
        divide(items, least_count(count, 2 * share), share);
        if (count > 2 * share) divide(items + 2 * (size_t)share, count - 2 * share, share);
    }
    Box whole = EMPTY_BOX;
    for (uint32_t lane = 0, first = 0; first < count; lane++, first += share) {
        uint32_t size = least_count(share, count - first), child = tree->tiers[tier].count;
        Box box = size == 1 ? items[first].box : build_node(tree, tier, items + first, size);
        if (size == 1)
            set_leaf(tree, tier, node * LANES + lane, items[first].id, box);
        else
            set_child(&tree->tiers[tier].items[node], lane, child, box);
        whole = box_union(whole, box);
    }
    return whole;
}

static void settle(Tree *tree) {
    uint32_t tier = 0;
    tree->entries.count = 0;
    collect(tree, 0);
    do collect(tree, ++tier);
    while (tier < TREE_TIERS - 1 && tree->entries.count > (uint32_t)LIST_LIMIT << TIER_GROWTH * tier);
    ARRAY_RESERVE(tree->tiers[tier], tree->entries.count * 2 / 3 + 1);
    for (uint32_t emptied = 0; emptied <= tier; emptied++) tree->tiers[emptied].count = 0;
    tree->listed = 0;
    tree->top = most_count(tree->top, tier);
    if (tree->entries.count) build_node(tree, tier, tree->entries.items, tree->entries.count);
    if (tree->entries.count > 64 * LIST_LIMIT) array_free(&tree->entries.raw); // Large merges are rare.
}

// A search starts from every node of the list, and from the root of each other tier.
INLINE uint32_t root_count(const Tree *tree, uint32_t tier) {
    return tier == 0 ? tree->tiers[0].count : least_count(tree->tiers[tier].count, 1);
}

void tree_query(Tree *tree, Box box, Indices *ids) {
    if (tree->listed > LIST_LIMIT) settle(tree);
    WideBox wide = wide_box_all(box);
    uint32_t stack[STACK_LIMIT];
    for (uint32_t tier = 0; tier <= tree->top; tier++) {
        uint32_t depth = root_count(tree, tier);
        for (uint32_t i = 0; i < depth; i++) stack[i] = i;
        while (depth > 0) {
            const TreeNode *node = &tree->tiers[tier].items[stack[--depth]];
            for (uint32_t bits = wide_box_overlaps(&wide, &node->boxes); bits; bits &= bits - 1) {
                uint32_t child = node->children[__builtin_ctz(bits)];
                if (!(child & LEAF))
                    stack[depth++] = child;
                else if (child != NONE)
                    ARRAY_PUSH(*ids) = child & ~LEAF;
            }
        }
    }
}

// A moving box, set up for the slab test: for each axis, the side of a box that it meets first, and last.
typedef struct Ray {
    WideVec leading, trailing, rate;
    uint32_t near_side[DIM], far_side[DIM];
} Ray;

INLINE Ray ray_of(Box box, Vec move) {
    VecMask backward = move < ZERO_VEC;
    Vec rate = 1 / vec_most(vec_absolute(move), vec_all(1e-25f));
    Ray ray = {.leading = wide_vec_all(vec_select(backward, box.low, box.high)),
               .trailing = wide_vec_all(vec_select(backward, box.high, box.low)),
               .rate = wide_vec_all(vec_select(backward, -rate, rate))};
    EACH_AXIS (axis) {
        ray.near_side[axis] = axis + (DIM & backward[axis]);
        ray.far_side[axis] = axis + (DIM & ~backward[axis]);
    }
    return ray;
}

// One round of a sorting network: of each two lanes that `other` swaps, the one marked `first` takes the greater.
INLINE Wide sort_round(Wide keys, Wide other, WideMask first) {
    return wide_select(first, wide_most(keys, other), wide_least(keys, other));
}

// Returns how many children the ray enters, and sets a key for each, the farthest first. A key is one more than the
// fraction at which the child is entered, rounded down, with its lane in the lowest bits.
INLINE uint32_t ray_enters(const Ray *ray, const TreeNode *node, float limit, float *out) {
    const Wide *sides = (const Wide *)&node->boxes;
    Wide enter = ZERO_WIDE, leave = wide_all(limit);
    EACH_AXIS (axis) {
        enter = wide_most(enter, (sides[ray->near_side[axis]] - ray->leading.axis[axis]) * ray->rate.axis[axis]);
        leave = wide_least(leave, (sides[ray->far_side[axis]] - ray->trailing.axis[axis]) * ray->rate.axis[axis]);
    }
    WideMask entered = enter * (1 - 4 * FLT_EPSILON) <= leave;
    Wide keys = (Wide)((((WideMask)(enter + 1) & -LANES) | (WideMask){0, 1, 2, 3}) & entered);
    keys = sort_round(keys, __builtin_shufflevector(keys, keys, 1, 0, 3, 2), (WideMask){-1, 0, -1, 0});
    keys = sort_round(keys, __builtin_shufflevector(keys, keys, 2, 3, 0, 1), (WideMask){-1, -1, 0, 0});
    wide_store(out, sort_round(keys, __builtin_shufflevector(keys, keys, 0, 2, 1, 3), (WideMask){-1, -1, 0, 0}));
    return (uint32_t)__builtin_popcount(wide_bits(entered));
}

// Keeps the waiting children whose keys are within the limit, and returns how many they are.
INLINE uint32_t drop_beyond(float *keys, int32_t *parents, uint32_t count, float limit) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++) {
        float key = keys[kept] = keys[i];
        parents[kept] = parents[i];
        kept += key <= limit;
    }
    return kept;
}

float tree_cast(Tree *tree, Box box, Vec move, float limit, TreeVisit *visit, void *context) {
    const float slack = 1 + 16 * FLT_EPSILON;
    if (tree->listed > LIST_LIMIT) settle(tree);
    Ray ray = ray_of(box, move);
    float keys[STACK_LIMIT]; // The nearest is on top.
    int32_t parents[STACK_LIMIT];
    for (uint32_t tier = 0; tier <= tree->top; tier++) {
        const TreeNode *nodes = tree->tiers[tier].items;
        for (uint32_t root = root_count(tree, tier); root-- > 0;) {
            for (uint32_t next = root, depth = 0;;) {
                if (!(next & LEAF)) {
                    wide_store(parents + depth, (Wide)((WideMask){0} + (int32_t)next));
                    depth += ray_enters(&ray, &nodes[next], limit, keys + depth);
                } else if (next != NONE) {
                    float before = limit;
                    limit = visit(context, next & ~LEAF, limit);
                    if (limit < before) depth = drop_beyond(keys, parents, depth, limit + slack);
                }
                if (depth-- == 0) break;
                next = nodes[parents[depth]].children[float_bits(keys[depth]) % LANES];
            }
        }
    }
    return limit;
}
