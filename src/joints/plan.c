// Walks each mechanism to learn its shape, plucks the branches leaf by leaf, and colours the joints that are left.
#include "joints/plan.h"
#include "base/colours.h"
#include "joints/burdens.h"
#include "joints/ends.h"
#include "joints/forms.h"

// A body with more iterated joints than this gives each of the rest a group to itself.
enum { COLOURS = 31 };
// Factoring costs each row half the square of how many rows back it reaches. Linkages, trusses and lifts are a few
// bodies across however long they are, which comes to some hundreds of products. Only a sheet is wider than this.
enum { WIDEST_LOOP = 10 * DOF };

// By member. Node 0 stands for all that are not dynamic.
typedef struct Node {
    uint32_t first_row; // of its joints, in the walk
    uint32_t degree;    // its joints that have not been plucked
    uint32_t edges;     // the exclusive or of their places, which is the place of the last one
    uint32_t colours;   // that its joints have taken
    float beyond;       // its mass, with that of all that the walk reached through it
    uint32_t rank;      // of the last joint that was plucked from it
} Node;

typedef ARRAY(Node) Nodes;
typedef ARRAY(AwakeJoint) AwakeJoints;

typedef struct Graph {
    Step *step;
    Worker *worker;
    JointWork *work;
    Node *nodes;
    const uint32_t *places; // by id; NONE for a joint that is not awake
    Indices *queue;         // of members
    Indices *walked;        // places
} Graph;

INLINE uint32_t node_of(const Graph *graph, const AwakeJoint *joint, uint32_t side) {
    return graph->step->islands.members.items[joint->members[side]].inverse_mass > 0 ? joint->members[side] : 0;
}

// A fixed axis is a tie to the world, which a joint may repeat. A fixed turn can be repeated only by one that locks
// turns.
static bool has_fixed_axis(const World *world, const Jointed *jointed) {
    uint32_t body = jointed->body;
    if (length_squared(body_free_axes(world, body)) < DIM) return true;
    return jointed->braced &&
           (body_of(world, body)->fixed_rotation || (DIM == 3 && extras_of(world, body)->fixed_turns));
}

// Adds a member to the last mechanism.
static void visit(Graph *graph, uint32_t member, uint32_t parent, uint32_t row) {
    JointWork *work = graph->work;
    work->jointed.items[member].mechanism = work->mechanisms.count - 1;
    mechanism_of(work, member)->bodies++;
    mechanism_of(work, member)->mass += 1 / graph->step->islands.members.items[member].inverse_mass;
    if (has_fixed_axis(graph->step->world, work->jointed.items + member)) {
        mechanism_of(work, member)->looped |= mechanism_of(work, member)->anchored;
        mechanism_of(work, member)->anchored = true;
    }
    graph->nodes[member].first_row = row;
    work->jointed.items[member].parent = parent;
    ARRAY_PUSH(*graph->queue) = member;
}

// Breadth first, so that joints that share a body come near each other (Cuthill and McKee, 1969). Returns whether the
// mechanism is narrow enough to factor in that order.
static bool walk(Graph *graph, uint32_t root) {
    const World *world = graph->step->world;
    JointWork *work = graph->work;
    Mechanism *mechanism = ARRAY_EXTEND(work->mechanisms, 1);
    *mechanism = (Mechanism){.root = root};
    uint32_t rows = 0;
    double cost = 0;
    graph->queue->count = 0;
    visit(graph, root, 0, 0);
    for (uint32_t next = 0; next < graph->queue->count; next++) {
        uint32_t member = graph->queue->items[next];
        for (uint32_t end = body_of(world, work->jointed.items[member].body)->joints; end; end = end_next(world, end)) {
            uint32_t place = graph->places[end / 2 - 1];
            if (place == NONE) continue;
            AwakeJoint *joint = &work->awake.items[place];
            if (joint->form == FORM_SPRING || joint->sequence != NONE) continue;
            uint32_t other = node_of(graph, joint, !(end & 1));
            bool known = other ? work->jointed.items[other].mechanism : mechanism->anchored;
            mechanism->looped |= known || joint->form == FORM_GEAR;
            mechanism->anchored |= !other;
            mechanism->check = most_count(mechanism->check, world->lasting.joints.items[joint->id].check);
            if (other && !known) visit(graph, other, joint->form == FORM_GEAR ? 0 : member, rows);
            joint->sequence = graph->walked->count;
            ARRAY_PUSH(*graph->walked) = place;
            uint32_t own_rows = most_count(JOINT_FORMS[joint->form].locks, 1);
            double width = rows - graph->nodes[member].first_row;
            cost += own_rows * width * width;
            rows += own_rows;
        }
    }
    burdens_find(graph->step, graph->worker, graph->queue);
    return cost <= (double)rows * (WIDEST_LOOP * WIDEST_LOOP);
}

// In a branch, a motor or limit moves only the link that it is on against what lies beyond, and the rest learn of that
// by turns. So a pass hands on the share of a load that the link has of the mass behind it, and a step's passes must
// hand on all of it. Only a limp body that lies free has a load that is known: the lighter of its own two sides.
static bool would_lag(const Graph *graph, const Mechanism *mechanism) {
    if (!mechanism->check || mechanism->bodies == 1) return false;
    bool lags = mechanism->anchored || mechanism->check == CHECK_MOTOR;
    const Member *members = graph->step->islands.members.items;
    for (uint32_t i = graph->queue->count; --i > 0;) {
        uint32_t member = graph->queue->items[i], parent = graph->work->jointed.items[member].parent;
        float beyond = graph->nodes[member].beyond += 1 / members[member].inverse_mass;
        graph->nodes[parent].beyond += beyond;
        float lightness = most(members[member].inverse_mass, members[parent].inverse_mass);
        lags |= least(beyond, mechanism->mass - beyond) * lightness > 2 * SUBSTEPS;
    }
    return lags;
}

static void find_mechanisms(Graph *graph) {
    JointWork *work = graph->work;
    work->mechanisms.count = 0;
    ARRAY_PUSH(work->mechanisms) = (Mechanism){0};
    ARRAY_EACH (member, work->listed) {
        if (work->jointed.items[*member].mechanism || graph->step->islands.members.items[*member].inverse_mass == 0)
            continue;
        uint32_t first = graph->walked->count;
        bool factored = walk(graph, *member) &&
                        (mechanism_of(work, *member)->looped || would_lag(graph, mechanism_of(work, *member)));
        for (uint32_t i = first; i < graph->walked->count; i++) {
            AwakeJoint *joint = &work->awake.items[graph->walked->items[i]];
            if (factored) joint->method = JOINT_LOOPED;
            for (uint32_t side = 0; side < 2 && !factored; side++) {
                Node *node = &graph->nodes[node_of(graph, joint, side)];
                node->degree += joint->form == FORM_GEAR ? 2 : 1; // A gear is never a leaf.
                node->edges ^= graph->walked->items[i];
            }
        }
    }
}

// A branch's joints get ranks that rise toward its root.
static void pluck_branches(Graph *graph) {
    Indices *leaves = graph->queue;
    leaves->count = 0;
    ARRAY_EACH (member, graph->work->listed) {
        if (graph->nodes[*member].degree == 1) ARRAY_PUSH(*leaves) = *member;
    }
    for (uint32_t i = 0; i < leaves->count; i++) {
        Node *leaf = &graph->nodes[leaves->items[i]];
        if (leaf->degree != 1) continue;
        AwakeJoint *joint = &graph->work->awake.items[leaf->edges];
        joint->method = JOINT_BRANCHED;
        joint->child = joint->members[1] == leaves->items[i];
        joint->group = leaf->rank;
        uint32_t index = node_of(graph, joint, !joint->child);
        if (!index) continue;
        Node *parent = &graph->nodes[index];
        joint->group = most_count(leaf->rank, parent->rank);
        parent->rank = joint->group + 1;
        parent->edges ^= leaf->edges;
        if (--parent->degree == 1) ARRAY_PUSH(*leaves) = index;
    }
}

// Returns a rank above all those that it gave.
static uint32_t colour_the_rest(Graph *graph) {
    uint32_t rank = COLOURS;
    ARRAY_EACH (joint, graph->work->awake) {
        if (joint->method > JOINT_LOOPED) continue;
        Node *a = &graph->nodes[node_of(graph, joint, 0)], *b = &graph->nodes[node_of(graph, joint, 1)];
        uint32_t colour = colours_take(&a->colours, &b->colours, COLOURS);
        joint->group = colour < COLOURS ? colour : rank++;
        graph->nodes[0].colours = 0;
    }
    return rank;
}

static void sort_into_groups(JointWork *work, Worker *worker, uint32_t first_branch_rank) {
    BORROW(Keys, order, worker);
    BORROW(AwakeJoints, unsorted, worker);
    ARRAY_EACH (joint, work->awake) {
        uint32_t rank = joint->group + (joint->method > JOINT_LOOPED ? first_branch_rank : 0);
        joint->group = (rank * FORM_COUNT + joint->form) * 2 + (joint->child || joint->method == JOINT_LOOPED);
        ARRAY_PUSH(*order) = key_of(joint->group, unsorted->count);
        ARRAY_PUSH(*unsorted) = *joint;
    }
    sort_keys_by_high(order->items, order->count, worker);
    for (uint32_t i = 0; i < order->count; i++) work->awake.items[i] = unsorted->items[key_low(order->items[i])];
}

void joints_plan(Step *step, Worker *worker) {
    BORROW(Nodes, nodes, worker);
    BORROW(Indices, places, worker);
    BORROW(Indices, queue, worker);
    BORROW(Indices, walked, worker);
    JointWork *work = &step->joints;
    uint32_t ids = step->world->lasting.joints.count;
    memset(ARRAY_EXTEND(*nodes, work->jointed.count), 0, work->jointed.count * sizeof(Node));
    memset(ARRAY_EXTEND(*places, ids + 1), 0xff, ids * sizeof(uint32_t));
    for (uint32_t i = 0; i < work->awake.count; i++) places->items[work->awake.items[i].id] = i;
    Graph graph = {step, worker, work, nodes->items, places->items, queue, walked};
    find_mechanisms(&graph);
    pluck_branches(&graph);
    sort_into_groups(work, worker, colour_the_rest(&graph));
}
