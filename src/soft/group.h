// Soft bodies that may meet in a step, and the bodies about them, go through its substeps together.
//
// Within a step, a place is from the group's origin, a move is since the step began, and a stride is the move in one
// substep. So rounding goes with how far things move, and not with where they are. A push is a mass times a stride.
#pragma once

#include "soft/mesh.h"

// One of a group.
typedef struct Soft {
    Matter *matter;
    uint32_t first, count;   // of its points among the group's. A spare one follows them
    uint32_t spans, normals; // where those of its threads and faces start
    float sound;             // the speed of its shear waves
    float give;              // the one that a cloth is heading for
    float allowed;           // how many times as stiff its cells may grow
    float load;              // the mass of the bodies that it touches
    float pressure;          // that held its volume in the last substep, over its shear modulus
    float skin;              // of the last search
    Box box;                 // the same
    bool anchored;           // a pin holds it to what it cannot move
    bool wet;                // water may drag it
    bool was_tangled;        // in the last step; see tangles.h
    Vec anchor;              // the stride of that
} Soft;

typedef struct Group {
    Step *step;
    World *world;
    Worker *worker;
    SoftWork *work;
    Vec origin;
    float substep, spacing; // the latter the finest
    uint32_t substeps, now;
    uint32_t searched, due; // the substeps of the last search and of the next
    uint32_t first_touch;   // among those that the step has met
    float closing;          // the stride at which two points may be thought to close, since then
    Vec pace;               // the mean stride, at that search
    // By point.
    Vec *bases;   // its place as the step began
    Vec *places;  // as the substep began, where that has been worked out
    Vec *befores; // its move then
    Vec *moves, *strides;
    Vec *pulls;         // what gravity and the air add to its stride
    Vec *marks, *paces; // its move and stride at the last search
    Vec *normals, *forces;
    Vec *drags;        // the rate at which water drags it, times the substep
    float *weights;    // one over its mass, or 0 where it is held fast
    uint32_t *holders; // the body that it is pinned to, or NONE
} Group;

#define EACH_SOFT(soft, group) ARRAY_EACH (soft, (group)->work->softs)

// Takes the soft bodies in `softs` through a step. The bodies of these links come with them; see links.h.
void group_run(Group *group, const uint64_t *links, uint32_t count);
