// What lasts from step to step: plain arrays that point only at shapes, so that a snapshot is a few copies.
#pragma once

#include "model/extras.h"
#include "model/graph.h"
#include "model/joint.h"
#include "model/marks.h"
#include "model/status.h"
#include "model/vehicle.h"
#include "spatial/grid.h"
#include "spatial/tree.h"

// That two parts touch, of which one has a tag of its own or is a sensor.
typedef struct PartTouch {
    uint64_t pair, parts;
    uint32_t places[2], tags[2]; // as they were when it began
    uint32_t stays, bounced;     // within a step
} PartTouch;

// One option of how two labels meet; see rule_key in filter.h. A label is a body's slot, or a tag or group plus
// CAROM_LABEL.
typedef struct Rule {
    uint64_t labels; // 0 where the place in the table is free
    uint32_t uses;   // of an ignore. Any other option has the bits of its value here, inverted. 0 is none
    uint32_t order;  // the later has more. Joints and ropes have 0
} Rule;

typedef struct Force {
    Vec force;
    Spin torque;
    uint32_t body;
} Force;

// The sum of the forces on a body in the last step, and how that differed from the step before.
typedef struct Push {
    Force sum;
    Velocity change;
} Push;

typedef struct Target {
    float pose[POSE_FLOATS];
    float seconds; // until it arrives, or within a step from that step's end. 0 is the end of the next step
    uint32_t body;
    uint32_t begun;           // it has been through a step
    float centre[DIM], reach; // the body's own, within a step in which it turns about its origin
} Target;

// What a character carries from step to step.
typedef struct Stance {
    uint64_t body;
    Pose ground_pose;   // when it last stood there
    Vec foot, slope;    // where it touched its ground then, from its origin, and the normal there
    Vec velocity;       // its own, while its Motion holds its path
    Vec drift;          // in the air: the level velocity of the ground that it left
    Vec bulk;           // where it is physical: the velocity of its mass, which the solver shares with a dynamic ground
    Vec stride;         // the part of that which its feet have given it against that ground
    Vec owed;           // the part of this step's move that waits for a dynamic body to make way
    Vec position;       // where the last step left it
    float sole, height; // how far below that its feet were, and how tall it was
    float stoop;        // while it has no room for the size that it has been given: its height before; else 0
    float forces[DIM];  // with which its ground bears it; see bearing.h
    uint32_t ground;    // or NONE
    uint32_t cushion;   // with no ground: the id of a soft body that bears it, or 0
    bool on_one_way, dropping, crushed;
    bool turned;  // it stands upright to a gravity that is not the world's
    bool stalled; // what it pushed in the last step did not give way
} Stance;

typedef struct Settings {
    Vec gravity;
    Box bounds;
    Box solid;  // the bounds on their solid sides, and endless on the others
    Box free;   // the bounds, or the coordinate limit where there are none or they wrap
    Vec period; // their size along each axis that wraps, and 0 along the rest; see wrap.h
    double time;
    uint32_t steps;
    uint32_t live, sleepers;
    uint32_t types;         // the flag of each type that any body has had, and RARE
    uint32_t releasable;    // how many of the removed bodies have been through a step
    uint32_t rule_places;   // places in the table of rules that are not free
    uint32_t rule_kinds;    // a bit for each number of tags or groups that a rule has ever had: 0, 1 or 2
    uint32_t rule_options;  // a bit for each RuleOption that one has ever had
    uint32_t rule_order;    // of the latest
    uint32_t ruled;         // FILTERED, once there has been a rule that does more than ignore; else 0
    uint32_t vacant_joint;  // the first end in the list of removed joints, or 0
    uint32_t first_zone;    // see gravity.h
    uint32_t impacts, held; // in the last step
    uint8_t edges[2 * DIM]; // a CaromEdge for each side
    uint32_t heard;         // a bit for each CaromEventKind that the host wants
    float last_step;        // its length, or 0 if it was cut into pieces
    bool sleep, wraps;
    bool ambient; // some body has had its own gravity, a field, water or ground friction
    bool resumed; // its pairs and lodgings came from outside. They are safe, but nobody can vouch for their places
    bool told;    // each body's `told_asleep` has been kept up
    bool materials_changed; // since the last step
    bool refilter;          // an edit since then may have parted any pair, or made one
} Settings;

// The one list of what lasts, beside the settings. A snapshot copies every array. What a world that is resumed gets of
// each, and what the checksum takes beyond the options that the host can read, is the first word:
//   MADE     nothing: the host makes it again, by adding what it has stored
//   AMENDED  the host makes its items, and they get the fields that pass_NAME in api/resume.c names
//   PASSED   its length, and those fields
//   NOTED    the same, but the checksum leaves it out: it is only an account of edits
// They are passed in this order, and each is checked against those before it.
#define EACH_LASTING(X)                                                                                                \
    X(AMENDED, ARRAY(Motion), motions)                                                                                 \
    X(AMENDED, ARRAY(Body), bodies)                                                                                    \
    X(AMENDED, ARRAY(Vec), slips) /* by body: what rounding has left out of its position */                            \
    X(MADE, ARRAY(Extras), extras)                                                                                     \
    X(MADE, ARRAY(Box), boxes)        /* what each body was entered in the broad phase with */                         \
    X(MADE, Floats, columns[COLUMNS]) /* the state as the host last saw it. A 2D body's angle lives here alone */      \
    X(MADE, ARRAY(Rule), rules)       /* a hash table */                                                               \
    X(MADE, Bytes, ruled_labels)      /* by tag or group: whether a rule has ever named it; see filter.h */            \
    X(MADE, Keys, tags)               /* key_of(body, tag), by body. They count only while it is `tagged` */           \
    X(NOTED, Indices, moved)                                                                                           \
    X(NOTED, Indices, removed)                                                                                         \
    X(NOTED, Indices, discarded) /* removed before their first step, so that no event waits for them */                \
    X(NOTED, Keys,                                                                                                     \
      overtaken) /* pairs of a body and a ground that has changed beside it, sorted; see step/unearth.h */             \
    X(NOTED, Indices, vacant)                                                                                          \
    X(PASSED, ARRAY(Lodging), lodgings)       /* by body, as far as any has had one */                                 \
    X(PASSED, ARRAY(Pair), pairs)             /* sorted */                                                             \
    X(PASSED, Contacts, contacts)             /* sorted */                                                             \
    X(PASSED, Keys, touches)                  /* the pairs that have begun and not ended, sorted */                    \
    X(PASSED, Keys, broken)                   /* the pairs that a blow has broken through, sorted */                   \
    X(PASSED, ARRAY(PartTouch), part_touches) /* by pair */                                                            \
    X(PASSED, ARRAY(Force), forces)                                                                                    \
    X(PASSED, ARRAY(Push), pushes) /* by body */                                                                       \
    X(PASSED, ARRAY(Target), targets)                                                                                  \
    X(PASSED, ARRAY(Stance), stances) /* sorted */                                                                     \
    X(AMENDED, ARRAY(Joint), joints)                                                                                   \
    X(AMENDED, ARRAY(Vehicle), vehicles) /* sorted */

typedef struct Lasting {
#define DECLARE(kept, Type, name) Type name;
    EACH_LASTING(DECLARE)
#undef DECLARE
} Lasting;

// Where bodies are. It follows from what lasts, and its history never affects a result.
typedef struct Broad {
    Grid grid;                  // the bodies that were awake when it was built
    Tree strays;                // awake bodies that have since left their place in it, or had none
    Tree resting;               // static and sleeping bodies
    Box extent, resting_extent; // where the world wraps, they hold all the boxes, and those of the resting tree
    Bytes quiet;                // by block of slots: that none of them is awake. Those past its end are not known to be
    bool stale;                 // the grid and the strays must be rebuilt before use
    bool intact;                // the grid is as a step built it
    uint32_t edits;             // since they were
    bool torn;                  // memory ran out while the resting tree was being changed
} Broad;

typedef struct CaromWorld {
    Settings settings;
    Lasting lasting;
    Broad broad;
    Keys touches_by_b;       // the touches with their halves swapped, sorted on demand
    Indices by_label;        // the bodies that have each tag or group, listed on demand between steps; see filter.h
    Indices changes;         // see carom_changes
    struct Matters *matters; // its soft bodies and particles, or NULL; see matter/matter.h
    void (*stir)(struct CaromWorld *world, const Box *box); // with those: wakes the ones in a box, or all for NULL
    bool stepping;
    // What a step keeps for the next follows from what lasts. These say that it no longer does.
    bool replan;  // the solver's plan: a contact, a joint or a body in one has come, gone, woken or changed its kind
    bool retouch; // which touches have no contact to keep them up
    bool joints_planned; // the plan for the joints holds; see joints/enlist.c
    bool joints_edited;  // but some joint is `edited`
} World;

INLINE Motion *motion_of(const World *world, uint32_t body) { return &world->lasting.motions.items[body]; }
INLINE Body *body_of(const World *world, uint32_t body) { return &world->lasting.bodies.items[body]; }
INLINE uint32_t flags_of(const World *world, uint32_t body) { return motion_of(world, body)->flags; }
INLINE Lodging *lodging_of(const World *world, uint32_t body) { return &world->lasting.lodgings.items[body]; }
INLINE uint32_t slot_count(const World *world) { return world->lasting.motions.count; }

// After what lasts has been replaced.
static inline void world_drop_caches(World *world) {
    world->touches_by_b.count = world->by_label.count = world->broad.quiet.count = 0;
    world->broad.stale = world->replan = world->retouch = true;
    world->joints_planned = false;
}

// Gives every slot a lodging.
static inline void world_lodge_all(World *world) {
    uint32_t more = slot_count(world) - world->lasting.lodgings.count;
    if (more) memset(ARRAY_EXTEND(world->lasting.lodgings, more), 0, more * sizeof(Lodging));
}

// The contact past the last is all zeros, for lanes that are not used to read and write.
static inline void contacts_clear_spare(World *world) {
    ARRAY_RESERVE(world->lasting.contacts, world->lasting.contacts.count + 1);
    memset(world->lasting.contacts.items + world->lasting.contacts.count, 0, sizeof(Contact));
}

INLINE const Extras *extras_of(const World *world, uint32_t body) {
    uint32_t row = body_of(world, body)->extras;
    return row ? &world->lasting.extras.items[row - 1] : &NO_EXTRAS;
}

// Whether a slot holds a body, which may be disabled.
INLINE bool body_exists(const World *world, uint32_t body) {
    return flags_of(world, body) & LIVE || body_of(world, body)->extras;
}

// The slot of a public index, or NONE where it holds no body.
static inline uint32_t slot_of_index(const World *world, uint32_t index) {
    return index < slot_count(world) - FIRST_BODY && body_exists(world, index + FIRST_BODY) ? index + FIRST_BODY : NONE;
}

// 1 on each world axis along which a body may move, and 0 on the rest.
INLINE Vec body_free_axes(const World *world, uint32_t body) {
    bool rare = (flags_of(world, body) & (RARE | DYNAMIC)) == (RARE | DYNAMIC);
    return rare ? free_axes(extras_of(world, body)->fixed_moves) : vec_all(1);
}

INLINE PlacedShape body_shape(const World *world, uint32_t index) {
    const Motion *motion = motion_of(world, index);
    const Body *body = body_of(world, index);
    return (PlacedShape){{motion->position, body->rot}, body->shape, motion->half[X]};
}

// From its centre to its farthest point.
INLINE float body_size(const World *world, uint32_t body) {
    return flags_of(world, body) & BALL ? motion_of(world, body)->scale : body_of(world, body)->reach;
}

INLINE bool body_is_slender(const World *world, uint32_t body) {
    return !(flags_of(world, body) & BALL) &&
           body_of(world, body)->reach > SLENDER_RATIO * motion_of(world, body)->scale;
}

// Whether it is a character that has weight, and that pushes can move.
INLINE bool body_is_physical(const World *world, uint32_t body) {
    return flags_of(world, body) & CHARACTER && extras_of(world, body)->physical > 0;
}

// From a body's origin to its centre of mass.
INLINE Vec body_offset(const World *world, uint32_t index) {
    if (flags_of(world, index) & (BALL | UPRIGHT | WALL)) return ZERO_VEC;
    return rotate(body_of(world, index)->rot, body_of(world, index)->centre);
}

INLINE Vec body_centre(const World *world, uint32_t body) {
    return motion_of(world, body)->position + body_offset(world, body);
}

// In the world's frame. No torque turns it about a fixed axis.
INLINE Inertia body_inverse_inertia(const World *world, uint32_t index) {
    const Body *body = body_of(world, index);
    uint32_t flags = flags_of(world, index);
    Inertia inverse = flags & BALL ? body->inverse_inertia : inertia_rotate(body->rot, body->inverse_inertia);
    return DIM > 2 && flags & RARE ? extras_restrain(extras_of(world, index), inverse) : inverse;
}
