// The bodies that the solver has in a step, and the islands that they are tied into.
#pragma once

#include "base/sets.h"
#include "model/world.h"

// Islands that need the same work are solved together, as a class. Its number is a rate, and these bits. An elastic
// one has joints, and no contacts or some that bounce, so that nothing hides an error in its energy.
// One that clatters is about to have a blow, and has neither joints nor a heap; see solver/clatter.h.
enum {
    CLASS_RATE = 15,
    CLASS_JOINTED = 16,
    CLASS_BOUNCING = 32,
    CLASS_ELASTIC = 64,
    CLASS_CLATTERING = 128,
    CLASS_COUNT = 256
};

// The substeps of a class in a usual step: 3, 4, 6, 8, 12 and so on, so that each rate is about twice as stiff as the
// one before.
INLINE uint32_t class_substeps(uint32_t class) { return (SUBSTEPS + (class & 1)) << (class & CLASS_RATE) / 2; }

enum { VELOCITY_WIDES = sizeof(Velocity) / sizeof(Wide) };

INLINE Wide *wides(Velocity *velocity) { return (Wide *)velocity; }

// What the solver's inner loops gather and scatter.
typedef struct SolverBody {
    Velocity velocity;
    Velocity moved; // since the step began
} SolverBody;

typedef ARRAY(SolverBody) SolverBodies;

// The most that any contact of a member had in this step.
typedef union Felt {
    Wide all;
    struct {
        float strain, stir; // see solver/rates.c
        float depth;        // above 0 where it gave an impulse: how far its spring is pressed, over its scale
        float heaping; // above 0 where its other body is dynamic, and it gave an impulse or rests with no bounce: its
                       // loss
    };
} Felt;

typedef struct Member {
    Velocity free; // the velocity that it began this substep with, before any impulse
    Velocity acceleration;
    Inertia inverse_inertia;
    Vec centre;
    Vec drift; // how far parting moves it
    float inverse_mass;
    Spin turn_seen;    // how far it had turned when its manifolds were made
    float stale_turn;  // the square of how far it may turn from there
    float least_scale; // of itself and its contacts
    float size;        // see body_size
    uint32_t body;
    uint32_t island;       // the member that stands for its island
    float substeps_wanted; // by its joints, in a usual step
    uint8_t class;
    bool round, slender, stale, jointed;
    bool tied;     // it has joints, or is a stray in an island that has: blows pass between it and a mechanism
    bool pinned;   // a joint holds a point of it to something fixed
    bool parted;   // it drifts out of a misplacement
    bool eased;    // some of its contacts' overlap has just been forgiven
    bool struck;   // it has had a blow that passed through joints
    bool anchored; // joints lead from it to something fixed
    bool falling;  // nothing holds it up. Once rates are chosen, that is so of its whole island
} Member;

// A bundle's kind is its number of points, or ROUND: one point, on the line through both centres, which turns neither.
// For a pair with a RARE body it is that number plus RARE_KINDS.
enum { ROUND, RARE_KINDS = MAX_MANIFOLD_POINTS, BUNDLE_KINDS = 2 * MAX_MANIFOLD_POINTS + 1 };

// A contact, by the members that it acts on. In a lane that is not used, those are member 0, and the contact is the one
// past the last, which is all zeros.
typedef struct Bond {
    _Alignas(16) uint32_t a;
    uint32_t b, contact;
    uint8_t kind;          // of the bundles that can take it
    bool a_moves, b_moves; // whether each is dynamic
    bool walled;           // either is fixed, or could be hollow
} Bond;

INLINE bool bond_is_used(const Bond *bond) { return bond->a | bond->b; }

// A member of a bond's island.
INLINE uint32_t bond_owner(const Bond *bond) { return bond->b_moves ? bond->b : bond->a; }

typedef struct IslandSize {
    uint32_t bodies, bonds;
    uint32_t pairs;  // that those bonds, or joints, tie
    uint64_t scales; // the sum of the bits of its bodies' scales, which go as their logarithms
} IslandSize;

// They are kept from step to step, with the same numbers, until the world must be planned again.
typedef struct Islands {
    SolverBodies bodies; // by member. Member 0 stands for every static body
    ARRAY(Member) members;
    ARRAY(Felt) felt; // by member
    ARRAY(Bond) bonds;
    Indices member_of;       // by body; meaningful only where `members` agrees
    Indices parents;         // by member: its island, as in base/sets.h
    Indices clumps;          // by member: the same for the pieces of bounded size that regions are made of
    ARRAY(IslandSize) sizes; // by the member that stands for an island
    uint32_t carriers;       // how many members, but for the first, are not dynamic
    uint32_t sleepers;       // how many the world had when these were gathered
    bool sunk;               // some body may be too deep in a wall
} Islands;

enum { ISLANDS_ARRAYS = 8 };

// The square of the most spin that a blow gives a dynamic member, for each unit of speed: about its lightest axis.
INLINE float member_turning(const Member *member) {
    return inertia_trace(member->inverse_inertia) / member->inverse_mass;
}

// How fast b's point leaves a's.
INLINE Vec parting_at(const SolverBody *a, const SolverBody *b, Vec arm_a, Vec arm_b) {
    return velocity_at(b->velocity, arm_b) - velocity_at(a->velocity, arm_a);
}

// The same at b's arm. `offset` is from a's centre to b's.
INLINE Vec bond_parting(const Islands *islands, const Bond *bond, Vec arm, Vec offset) {
    return parting_at(&islands->bodies.items[bond->a], &islands->bodies.items[bond->b], arm + offset, arm);
}

// A move is at the velocity that its substep ends with. A body that falls freely goes this much less, on a parabola.
INLINE Vec member_lag(const Member *member, float substep) {
    return member->acceleration.linear * (member->falling ? square(substep) / 2 : 0);
}

// A body's member, or NONE.
INLINE uint32_t islands_find(const Islands *islands, uint32_t body) {
    uint32_t member = islands->member_of.items[body];
    return member < islands->members.count && islands->members.items[member].body == body ? member : NONE;
}

// Starts a member's step from its body. Field by field, for the reason given at wide_copy.
INLINE void member_load(Member *member, SolverBody *solved, const World *world) {
    uint32_t body = member->body;
    const Motion *motion = motion_of(world, body);
    velocity_put(&solved->velocity, motion->velocity, motion->spin);
    velocity_put(&member->free, motion->velocity, motion->spin);
    velocity_put(&member->acceleration, motion->acceleration, ZERO_SPIN);
    member->inverse_inertia = body_inverse_inertia(world, body);
    member->centre = body_centre(world, body);
    member->drift = ZERO_VEC;
    member->inverse_mass = motion->inverse_mass;
    member->size = body_size(world, body), member->round = motion->flags & BALL;
    member->slender = motion->flags & DYNAMIC && body_is_slender(world, body);
    member->falling = !(motion->flags & SUPPORTED);
    member->stale = member->tied = member->anchored = member->struck = member->pinned = member->parted = member->eased =
        false;
    member->jointed = (motion->flags & (JOINTED | DYNAMIC)) == (JOINTED | DYNAMIC);
    member->substeps_wanted = 0;
}

// A body's member, which is added if it has none.
INLINE uint32_t islands_enlist(Islands *islands, const World *world, uint32_t body) {
    if (!(flags_of(world, body) & AWAKE)) return 0;
    uint32_t member = islands_find(islands, body);
    if (member != NONE) return member;
    member = islands->member_of.items[body] = islands->members.count;
    Member *added = ARRAY_EXTEND(islands->members, 1);
    added->body = body;
    added->least_scale = motion_of(world, body)->scale;
    member_load(added, ARRAY_EXTEND(islands->bodies, 1), world);
    ARRAY_PUSH(islands->parents) = member;
    return member;
}
