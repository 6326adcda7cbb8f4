// What the stages of one step hand to each other. None of it outlasts the step, but its arrays are kept for the next.
#pragma once

#include "base/worker.h"
#include "model/joint_work.h"
#include "model/members.h"

// The velocity that a body really has, while the solver or a hold sets its path for the rest of the step.
typedef struct Detour {
    Velocity velocity;
    Vec acceleration;
    uint32_t body;
} Detour;

typedef enum TouchKind {
    TOUCH_BOUNCE, // they part again at once
    TOUCH_STAY,   // they touch at the end of the step
    TOUCH_SENSE,  // they pass through each other, and touch for as long as they overlap
} TouchKind;

typedef struct TouchRecord {
    uint64_t pair, parts;
    Vec point, normal;
    float time, speed, impulse;
    TouchKind kind;
} TouchRecord;

// A pair of which one has parts with events of their own, and a's position less b's as the step began.
typedef struct PartedPair {
    uint64_t pair;
    Vec offset;
} PartedPair;

// The impacts that are known to lie ahead; see timeline/impact_queue.h.
typedef struct Impact {
    _Alignas(16) float time;
    uint32_t a, b;
    uint32_t versions; // of both bodies' paths when it was found; it is stale once either changes
} Impact;

typedef struct ImpactQueue {
    ARRAY(Impact) heap;    // those of the open slices, earliest first
    ARRAY(Impact) waiting; // those of the rest
    Indices next;          // by place in `waiting`: the next of its slice, or of the vacant places
    Indices slices;        // each one's first place in `waiting`, or NONE
    uint32_t open, vacant;
    float slices_per_second, instant;
} ImpactQueue;

enum { IMPACT_QUEUE_ARRAYS = 4 };

// A run of bundles of one kind.
typedef struct Batch {
    uint32_t kind, count;
} Batch;

// The solver's rows; see solver/wide_contact.h.
typedef struct WideContacts {
    Bytes blocks;
    ARRAY(Batch) batches;
    Indices links; // four for each bundle; NONE for a lane that is not used
} WideContacts;

typedef enum Phase {
    PHASE_PLAN, // every body is still where the step found it
    PHASE_MOVE, // the timeline has begun
} Phase;

typedef struct Step {
    World *world;
    float seconds;
    float nominal;       // the world's usual step
    float now;           // the timeline's clock
    float elapsed;       // the earlier pieces of a long step
    uint32_t old_events; // how many those pieces made
    uint64_t futile;     // the pair in hand, where its impact came too early to do anything
    Phase phase;
    bool listening;
    bool lossy; // some awake body may be part of a heap

    // Arrays alone, from here to `islands`, since measuring and freeing walk them.
    Indices awake;
    Indices coasting; // those of them that path_coast changes
    Indices at_walls; // those whose swept boxes reach a wall
    Keys pairs;       // whose swept boxes overlap; after timeline_sort_pairs, those that can only bounce
    Keys near;        // the rest, which may need a contact
    Bytes routes;     // a Route for each of those
    Indices rerouted; // bodies whose paths may have left their swept boxes before the timeline
    Indices drowsy;   // bodies that have been still for long enough
    ARRAY(Detour) detours;
    ARRAY(TouchRecord) records;
    ARRAY(CaromEvent) events;
    ARRAY(Contact) old_contacts;
    ARRAY(struct Surface) surfaces; // that the contacts lie on, by body; see collision/seams.h
    Keys dormant_runs; // key_of(first, end) for runs of contacts that are dormant; emptied once that may not hold
    Keys old_touches;
    ARRAY(PartedPair) parted;

    Islands islands;
    WideContacts rows;
    JointWork joints;
    ImpactQueue queue;
} Step;

// The impulses of a short step tell little of the load, so they change the forces that are kept only by this share.
INLINE float step_trust(const Step *step) { return least(step->seconds / (SHORT_STEP * step->nominal), 1); }
