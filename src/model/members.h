// The bodies that the solver has in a step, and the islands that they are tied into.
#pragma once

#include "base/sets.h"
#include "model/world.h"

// Islands that need the same work are solved together, as a class. Its number is a rate, each with twice the substeps
// of the one before, and these bits.
enum { ISLAND_CLASSES = 5, CLASS_RATE = 7, CLASS_JOINTED = 8, CLASS_BOUNCING = 16, CLASS_COUNT = 32 };
// The steps that an island stays at a rate that its load no longer needs.
enum { LINGER = 24 };

// The substeps of a class in a usual step. Joints are felt more keenly than contacts, and take one more in the
// coarsest.
INLINE uint32_t class_substeps(uint32_t class) {
    return (SUBSTEPS + !!(class & CLASS_JOINTED)) << (class & CLASS_RATE);
}

// What the solver's inner loops gather and scatter.
typedef struct SolverBody {
    Velocity velocity;
    Velocity moved; // since the step began
} SolverBody;

// That some contact gave a member an impulse, that such a contact has friction, and that there was more than one.
enum { FELT_PRESSURE = 1, FELT_GRIP = 2, FELT_MORE = 4 };

// What the joints that a member speaks for ask of their island's rate.
typedef struct JointNeeds {
    float swing;             // the square of the fastest turning
    uint8_t substeps;        // in a usual step, for springs
    uint8_t inner, grounded; // how many lead to dynamic bodies, and to others
} JointNeeds;

typedef struct Member {
    Velocity free; // the velocity that it began this substep with, before any impulse
    Velocity acceleration;
    Inertia inverse_inertia;
    Vec centre;
    Vec drift; // how far parting moves it
    float inverse_mass;
    Spin turn_seen;    // how far it had turned when its manifolds were made
    float stale_turn;  // the square of how far it may turn from there
    float stale_share; // that square, for each unit of its contacts' least scale
    uint32_t body;
    uint32_t island; // the member that stands for its island
    JointNeeds needs;
    uint8_t class, level; // see rates.c
    uint8_t felt;
    bool slender, stale, jointed;
    bool pinned; // a joint holds a point of it to something fixed
    bool parted; // it drifts out of a misplacement
    bool lying;  // its island touches something, and no joint holds it to anything fixed
} Member;

// A bundle's kind is its number of points, or ROUND: one point, on the line through both centres, which turns neither.
// For a pair with a RARE body it is that number plus RARE_KINDS.
enum { ROUND, RARE_KINDS = MAX_MANIFOLD_POINTS, BUNDLE_KINDS = 2 * MAX_MANIFOLD_POINTS + 1 };

// A contact, by the members that it acts on.
typedef struct Link {
    uint32_t a, b, contact;
    uint8_t kind;                  // of the bundles that can take it
    uint8_t weight;                // how many it stands for in the survey of a large island; see solver/survey.h
    bool a_moves : 1, b_moves : 1; // whether each is dynamic
    bool walled;                   // either is fixed, or could be hollow
} Link;

// A member of a link's island.
INLINE uint32_t link_owner(const Link *link) { return link->b_moves ? link->b : link->a; }

typedef struct IslandSize {
    uint32_t bodies, links;
} IslandSize;

typedef struct Islands {
    ARRAY(SolverBody) bodies; // by member. Member 0 stands for every static body
    ARRAY(Member) members;
    ARRAY(Link) links;
    Indices member_of;       // by body; meaningful only where `members` agrees
    Indices parents;         // by member: see base/sets.h
    Indices colours;         // by member: a bit for each that its contacts have taken. All zero between plans
    Indices misplaced;       // the places of the links whose contacts are
    ARRAY(IslandSize) sizes; // by the member that stands for an island
    uint32_t carriers;       // how many members, but for the first, are not dynamic
    bool sunk;               // some body may be too deep in a wall
} Islands;

enum { ISLANDS_ARRAYS = 8 };

// A body's member, or NONE.
INLINE uint32_t islands_find(const Islands *islands, uint32_t body) {
    uint32_t member = islands->member_of.items[body];
    return member < islands->members.count && islands->members.items[member].body == body ? member : NONE;
}

// A body's member, which is added if it has none.
INLINE uint32_t islands_enlist(Islands *islands, const World *world, uint32_t body) {
    const Motion *motion = motion_of(world, body);
    if (!(motion->flags & AWAKE)) return 0;
    uint32_t member = islands_find(islands, body);
    if (member != NONE) return member;
    member = islands->member_of.items[body] = islands->members.count;
    ARRAY_PUSH(islands->bodies) = (SolverBody){.velocity = {motion->velocity, motion->spin}};
    Member *added = ARRAY_EXTEND(islands->members, 1); // Field by field, for the reason given at wide_copy.
    added->free = (Velocity){0};
    added->acceleration = (Velocity){motion->acceleration, ZERO_SPIN};
    added->inverse_inertia = body_inverse_inertia(world, body);
    added->centre = body_centre(world, body);
    added->drift = ZERO_VEC;
    added->inverse_mass = motion->inverse_mass;
    added->turn_seen = ZERO_SPIN;
    added->stale_share = motion->flags & BALL ? FAR : 2 * STALE_BEND / body_of(world, body)->reach;
    added->stale_turn = added->stale_share * motion->scale;
    added->slender = motion->flags & DYNAMIC && body_is_slender(world, body);
    added->stale = added->lying = added->pinned = added->parted = false;
    added->jointed = (motion->flags & (JOINTED | DYNAMIC)) == (JOINTED | DYNAMIC);
    added->body = body;
    ARRAY_PUSH(islands->parents) = member;
    added->class = added->level = added->felt = 0;
    added->needs = (JointNeeds){0};
    return member;
}
