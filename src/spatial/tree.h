// Boxes that seldom change, in trees of four children per node.
//
// A new box joins a short unsorted list. When a search finds that list long, it is merged with the smallest trees into
// one balanced tree, so any mix of changes and searches costs logarithmic time for each (Bentley and Saxe, 1980).
#pragma once

#include "base/array.h"
#include "base/wide.h"

enum { TREE_TIERS = 7 };

typedef struct TreeNode {
    WideBox boxes;
    uint32_t children[LANES]; // a node, or an id with its top bit set; NONE where the box is empty
} TreeNode;

typedef struct TreeEntry {
    Box box;
    uint32_t id;
} TreeEntry;

typedef struct Tree {
    ARRAY(TreeNode) tiers[TREE_TIERS]; // the first is the unsorted list; each other has its root first
    Indices places;                    // by id: its tier and lane, or NONE
    ARRAY(TreeEntry) entries;          // empty but while tiers are merged
    uint32_t listed;                   // ids put in the list since it was last empty
    uint32_t count;
    uint32_t top; // the last tier that is in use
} Tree;

enum { TREE_ARRAYS = TREE_TIERS + 2 };

// Is given each id whose box a ray passes through, nearer ones mostly first, and returns the fraction to search up to.
typedef float TreeVisit(void *context, uint32_t id, float limit);

// Makes sure that putting this id cannot run out of memory.
void tree_reserve(Tree *tree, uint32_t id);
// Adds the id, or moves it.
void tree_put(Tree *tree, uint32_t id, Box box);
void tree_remove(Tree *tree, uint32_t id);
void tree_clear(Tree *tree);
// Appends the ids whose boxes overlap `box`, in an order that depends on the tree's history.
void tree_query(Tree *tree, Box box, Indices *ids);
// Moves `box` by `move`, up to the fraction `limit`. Returns the last limit.
float tree_cast(Tree *tree, Box box, Vec move, float limit, TreeVisit *visit, void *context);
