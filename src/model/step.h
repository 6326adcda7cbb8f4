// What the stages of one step hand to each other. Its arrays are kept for the next, and so is what follows from
// the world that lasts, for as long as it does.
#pragma once

#include "base/worker.h"
#include "model/bearing.h"
#include "model/gravity.h"
#include "model/joint_work.h"
#include "model/members.h"

// The velocity that a body really has, while the solver or a hold sets its path for the rest of the step.
typedef struct Detour {
    Velocity velocity;
    Vec acceleration;
    uint32_t body;
} Detour;

// For a body that is in water or has ground friction; see ambient.h.
typedef struct Ambient {
    Velocity push;     // its accelerations, but for resistance
    Velocity foreseen; // what its path has been given: the acceleration of resistance, and half a step's spin
    Velocity given;    // what resistance adds to its velocity in a substep
    Velocity start;    // its velocity as that substep began
    Spin torque;
    Vec current;       // the water's velocity, times `drag`
    float drag, share; // the latter of its volume, that is under water
    float friction, spin_friction;
    uint32_t body;
    bool solved;
} Ambient;

typedef enum TouchKind {
    TOUCH_BOUNCE, // they part again at once
    TOUCH_STAY,   // they touch at the end of the step
    TOUCH_SENSE,  // they pass through each other, and touch for as long as they overlap
    TOUCH_BREAK,  // a blow did not stop them, and they touch at the end of the step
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
    ARRAY(Impact) front;   // those of the open slices, earliest first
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

// A run of places in a list.
typedef struct Places {
    const uint32_t *items;
    uint32_t count;
} Places;

// The solver's rows for the share in hand; see solver/wide_contact.h.
typedef struct WideContacts {
    Bytes blocks;
    struct {
        const Batch *items;
        uint32_t count;
    } batches;
    const Bond *bonds; // four for each bundle
    Contact *contacts; // the world's
    float peak;        // the greatest impulse of any contact, after the last pass
} WideContacts;

enum { SHARE_MEMBERS, SHARE_JOINTS, SHARE_BATCHES, SHARE_LANES, SHARE_LISTS };

// Islands of one class that are solved together; see solver/shares.h.
typedef struct Share {
    uint32_t ends[SHARE_LISTS]; // in each list of the plan. They start where the share before ends
    uint32_t island;            // where it is one large island, the member that stands for it; else 0
    uint32_t class;             // of its islands, where they are small
    uint32_t regions;           // the number after that of its last
    uint32_t bytes;             // of its rows
} Share;

// The order of the solver's work. It follows from the islands and their classes, and is kept while they are.
typedef struct Plan {
    ARRAY(Share) shares;
    Indices members, joints; // the latter as places among the awake joints
    ARRAY(Batch) batches;
    ARRAY(Bond) lanes;
} Plan;

// Where a body with a lodging will be when the step ends, if nothing stops it; see collision/pairs.c.
typedef struct Outlook {
    _Alignas(16) Vec centre;
    float turned;
    uint32_t flags; // its own, or 0 where this is not known
} Outlook;

// A lodger that has a new box, and the one that it had in the last step, which may be empty.
typedef struct Seeker {
    Box before;
    uint32_t body;
} Seeker;

// The places of a pair and of its first contact.
typedef struct Due {
    uint32_t pair, contact;
} Due;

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
    bool backward;  // for a test: the regions of each island are taken in the other order
    bool swerved;   // the solver has made some body swerve
    bool misplaced; // some contact that was made in this step is

    // Arrays alone, from here to `islands`, since measuring and freeing walk them.
    Indices awake;
    Indices coasting;        // those of them that path_coast changes
    Indices at_walls;        // those whose boxes reach a wall
    Indices lodgers;         // those that keep their boxes, and so their pairs, from step to step
    ARRAY(Seeker) seekers;   // the lodgers whose pairs must be found again. Every other awake body's always must
    Bytes paired;            // by body, while there are lodgers: that it is one, and no seeker
    ARRAY(Outlook) outlooks; // by body; all zeros but within pairs_update
    Keys pairs;              // those that were found; after timeline_sort_pairs, those that can only bounce
    Keys near;               // the rest, which join the pairs that last
    ARRAY(Due) due;          // the lasting pairs that the narrow phase must look at
    Indices watched;         // the places of those that are the timeline's
    Keys floored;            // the pairs that may have contacts with a floor, sorted
    Indices rerouted;        // bodies whose paths may have left their swept boxes before the timeline
    Indices drowsy;          // bodies that have been still for long enough
    ARRAY(Detour) detours;
    ARRAY(TouchRecord) records;
    ARRAY(CaromEvent) events;
    Contacts made;                  // for the pairs that are due
    Contacts spare;                 // the lasting contacts are merged into this, and change places with it
    ARRAY(struct Surface) surfaces; // that the contacts lie on, by body; see collision/seams.h
    Keys retouched;                 // the pairs whose contacts have begun or ceased to touch
    Keys loose_touches;             // the touches that no contact keeps up, which every step looks at again
    Keys begun; // while hits are heard: the pairs that met in this step and had no touch before it, sorted
    Keys spare_touches;
    ARRAY(PartedPair) parted;
    ARRAY(Ambient) ambients;
    Indices ambient_places; // by body; meaningful only where `ambients` agrees
    ARRAY(Bearing) bearings;
    Indices shoved; // the bodies that characters push
    Keys borne;     // the bodies of each bearing, when the islands were last looked at

    Islands islands;
    Plan plan;
    WideContacts rows;
    JointWork joints;
    ImpactQueue queue;
} Step;

// The impulses of a short step tell little of the load, so they change the forces that are kept only by this share.
INLINE float step_trust(const Step *step) { return least(step->seconds / (SHORT_STEP * step->nominal), 1); }

// A contact's spring in the coarsest class, as an angular frequency. It follows the usual step, never a short one.
INLINE float coarsest_stiffness(const Step *step) { return CONTACT_STIFFNESS * SUBSTEPS / step->nominal; }
