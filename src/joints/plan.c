// Finds the trees among the joints by plucking leaves, and colours the joints that are left.
#include "joints/plan.h"
#include "joints/forms.h"

// A body with more iterated joints than this gives each of the rest a group to itself.
enum { COLOURS = 31 };

// By member. Node 0 stands for all that are not dynamic.
typedef struct Node {
    uint32_t degree;  // its joints that may be in a tree, and have not been plucked
    uint32_t edges;   // the exclusive or of their places, which is the place of the last one
    uint32_t colours; // that its iterated joints have taken
    uint32_t rank;    // of the last joint that was plucked from it
    uint32_t set;     // union and find, over the edges
    float mass;       // of its set; negative until it has been listed
} Node;

typedef ARRAY(Node) Nodes;

typedef struct Graph {
    const Member *members;
    AwakeJoint *joints;
    Node *nodes;
    Indices *leaves, *plucked;
} Graph;

INLINE uint32_t node_of(const Graph *graph, const AwakeJoint *joint, int side) {
    return graph->members[joint->members[side]].inverse_mass > 0 ? joint->members[side] : 0;
}

// A drag locks nothing, but as the root of a tree it feels all that it has to move.
INLINE bool is_edge(const AwakeJoint *joint) { return JOINT_FORMS[joint->form].locks || joint->form == FORM_DRAG; }

static uint32_t set_of(Node *nodes, uint32_t node) {
    while (nodes[node].set != node) node = nodes[node].set = nodes[nodes[node].set].set;
    return node;
}

static void pluck(Graph *graph, uint32_t place, int child, JointMethod method) {
    AwakeJoint *joint = &graph->joints[place];
    joint->method = (uint8_t)method, joint->child = (uint8_t)child;
    ARRAY_PUSH(*graph->plucked) = place;
    for (int side = 0; side < 2; side++) {
        uint32_t index = node_of(graph, joint, side);
        Node *node = &graph->nodes[index];
        node->edges ^= place;
        if (index && --node->degree == 1) ARRAY_PUSH(*graph->leaves) = index;
    }
}

static void pluck_leaves(Graph *graph, JointMethod method) {
    for (uint32_t i = 0; i < graph->leaves->count; i++) {
        uint32_t leaf = graph->leaves->items[i], place = graph->nodes[leaf].edges;
        if (graph->nodes[leaf].degree == 1) pluck(graph, place, graph->joints[place].members[1] == leaf, method);
    }
    graph->leaves->count = 0;
}

static void enter(Graph *graph, uint32_t place, Indices *moving) {
    AwakeJoint *joint = &graph->joints[place];
    joint->method = JOINT_ITERATED, joint->child = 0;
    for (int side = 0; side < 2; side++) {
        uint32_t member = joint->members[side];
        Node *node = &graph->nodes[member];
        if (member && node->mass < 0) {
            *node = (Node){.set = member, .mass = inverse_or_zero(graph->members[member].inverse_mass)};
            ARRAY_PUSH(*moving) = member;
        }
        if (is_edge(joint) && node_of(graph, joint, side)) node->degree++, node->edges ^= place;
    }
    uint32_t a = node_of(graph, joint, 0), b = node_of(graph, joint, 1);
    if (!a || !b || !is_edge(joint)) return;
    a = set_of(graph->nodes, a), b = set_of(graph->nodes, b);
    if (a != b) graph->nodes[b].mass += graph->nodes[a].mass, graph->nodes[a].set = b;
}

// Free branches go first. Then each joint to what does not move is a leaf of its own, which opens every loop that runs
// through the ground.
static void find_trees(Graph *graph, const Keys *order, const Indices *moving) {
    ARRAY_EACH (member, *moving) {
        if (graph->nodes[*member].degree == 1) ARRAY_PUSH(*graph->leaves) = *member;
    }
    pluck_leaves(graph, JOINT_RIGID);
    ARRAY_EACH (key, *order) {
        const AwakeJoint *joint = &graph->joints[key_low(*key)];
        bool a = node_of(graph, joint, 0), b = node_of(graph, joint, 1);
        if (joint->method == JOINT_ITERATED && is_edge(joint) && a != b) pluck(graph, key_low(*key), a, JOINT_SPANNING);
    }
    pluck_leaves(graph, JOINT_SPANNING);
}

INLINE uint64_t order_key(const AwakeJoint *joint, uint32_t rank, uint32_t place) {
    return key_of((rank * FORM_COUNT + joint->form) * 2 + joint->child, place);
}

void joints_plan(Step *step, Worker *worker, Keys *order) {
    BORROW(Nodes, nodes, worker);
    BORROW(Indices, leaves, worker);
    BORROW(Indices, plucked, worker);
    JointWork *work = &step->joints;
    ARRAY_RESERVE(*nodes, step->islands.members.count);
    Graph graph = {step->islands.members.items, work->awake.items, nodes->items, leaves, plucked};
    ARRAY_EACH (place, *order) {
        const uint32_t *members = graph.joints[*place].members;
        graph.nodes[members[0]].mass = graph.nodes[members[1]].mass = -1;
    }
    graph.nodes[0] = (Node){0};
    ARRAY_EACH (key, *order) enter(&graph, key_low(*key), &work->moving);
    find_trees(&graph, order, &work->moving);

    // A joint from the ground straight to a loop is iterated with it.
    ARRAY_EACH (place, *plucked) {
        AwakeJoint *joint = &graph.joints[*place];
        if (!node_of(&graph, joint, joint->child) && graph.nodes[node_of(&graph, joint, !joint->child)].degree)
            joint->method = JOINT_ITERATED, joint->child = 0;
    }
    uint32_t count = 0, rank = COLOURS;
    ARRAY_EACH (key, *order) {
        const AwakeJoint *joint = &graph.joints[key_low(*key)];
        if (joint->method != JOINT_ITERATED) continue;
        Node *a = &graph.nodes[node_of(&graph, joint, 0)], *b = &graph.nodes[node_of(&graph, joint, 1)];
        uint32_t colour = (uint32_t)__builtin_ctz(~(a->colours | b->colours));
        if (colour < COLOURS) a->colours |= 1u << colour, b->colours |= 1u << colour;
        graph.nodes[0].colours = 0;
        order->items[count++] = order_key(joint, colour < COLOURS ? colour : rank++, key_low(*key));
    }
    ARRAY_EACH (place, *plucked) {
        AwakeJoint *joint = &graph.joints[*place];
        if (joint->method == JOINT_ITERATED) continue;
        uint32_t a = node_of(&graph, joint, 0), b = node_of(&graph, joint, 1);
        uint32_t level = most_count(graph.nodes[a].rank, graph.nodes[b].rank);
        graph.nodes[a].rank = graph.nodes[b].rank = level + 1;
        graph.nodes[0].rank = 0;
        joint->mass = graph.nodes[set_of(graph.nodes, a ? a : b)].mass;
        order->items[count++] = order_key(joint, rank + level, *place);
    }
    ASSERT(count == order->count);
    sort_keys_by_high(order->items, count, worker);
}
