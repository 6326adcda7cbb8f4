// Four contacts that share no dynamic body, laid out so that one instruction works on all four.
#pragma once

#include "joints/softness.h"
#include "model/step.h"
#include "wide_rotation.h"

// What an impulse along one direction does to the spins of two bodies.
typedef struct Levers {
    WideSpin lever_a, lever_b; // arm cross direction
    WideSpin turn_a, turn_b;   // inverse inertia times that
} Levers;

// One point's push along the normal.
typedef struct NormalRow {
    Wide first_gap, gap; // as the step began, and now
    Wide load, impulse;  // the same
    Wide mass;
} NormalRow;

// What every kind of bundle starts with.
typedef struct WideContact {
    uint32_t a[LANES], b[LANES]; // the byte offsets of their SolverBodies
    Wide inverse_mass_a, inverse_mass_b;
    WideVec normal;
    Wide friction;
    Wide total; // of the normal impulses over the substeps
} WideContact;

// Friction acts once, amid a contact's points. In 3D a further row resists twisting about the normal.
enum { TANGENTS = DIM - 1, TWISTS = DIM == 3 };

typedef struct RoundTwist {
    Wide mass, impulse, radius;
    Wide turn_a, turn_b; // the inverse inertias
} RoundTwist;

// Balls: the arms lie along the normal and inertia is the same about every axis, so a few numbers do for all levers.
typedef struct RoundContact {
    WideContact head;
    NormalRow press;
    Wide arm_a, arm_b;   // lengths
    Wide turn_a, turn_b; // inverse inertia times those
    Wide rub_mass;
    WideVec rub;
    RoundTwist twist[TWISTS];
} RoundContact;

typedef struct FrictionRow {
    Wide mass, impulse;
    Levers levers;
} FrictionRow;

typedef struct WidePoint {
    NormalRow press;
    Levers levers;
    Wide shared; // points are solved in twos: how much of its impulse a unit impulse of the other saves
} WidePoint;

typedef struct FullContact {
    WideContact head;
    FrictionRow rubs[TANGENTS];
    Wide twist_radius[TWISTS];
    FrictionRow twist[TWISTS];
    WidePoint points[];
} FullContact;

// Friction that slides ends up against the slip times these masses. It opposes the slip itself only if they are equal,
// so each takes the least of those that can move at all.
INLINE void level_rubs(FullContact *bundle) {
    if (TANGENTS == 1) return;
    Wide *one = &bundle->rubs[0].mass, *other = &bundle->rubs[TANGENTS - 1].mass;
    WideMask both = wide_least(*one, *other) > 0;
    *one = wide_select(both, wide_least(*one, *other), *one);
    *other = wide_select(both, *one, *other);
}

// What follows the points of a pair with a RARE body.
typedef struct RareRows {
    WideVec free_a, free_b; // 1 on each axis along which the body may move
    Wide inverse_mass;      // along the normal
    Wide slides[TANGENTS];  // the speeds of the surfaces themselves
    Wide budget;            // for the sum of its pair's impulses. It is negative once it has given way
    Wide credit;            // what it adds to that, for the load that it bore or the blow that it had before
    WideMask contacts;      // their places
    Wide roll_radius;       // the most torque for each unit of load
    FrictionRow rolls[TANGENTS];
} RareRows;

INLINE uint32_t kind_points(uint32_t kind) { return kind == ROUND ? 1 : kind > RARE_KINDS ? kind - RARE_KINDS : kind; }

INLINE uint32_t kind_bytes(uint32_t kind) {
    if (kind == ROUND) return sizeof(RoundContact);
    return sizeof(FullContact) + kind_points(kind) * sizeof(WidePoint) + (kind > RARE_KINDS ? sizeof(RareRows) : 0);
}

enum { LARGEST_WIDE_CONTACT = sizeof(FullContact) + MAX_MANIFOLD_POINTS * sizeof(WidePoint) + sizeof(RareRows) };

// NULL for the other kinds.
INLINE RareRows *rare_rows(const WideContact *head, uint32_t kind) {
    return kind > RARE_KINDS ? (RareRows *)(((FullContact *)head)->points + (kind - RARE_KINDS)) : NULL;
}

// A place in a walk through the wide contacts.
typedef struct WideCursor {
    WideContact *head;
    const Bond *bonds; // by lane
    uint32_t kind;
    uint32_t left; // in this batch
    const Batch *next;
} WideCursor;

INLINE bool cursor_settle(WideCursor *at, const WideContacts *all) {
    if (at->left) return true;
    if (at->next == all->batches.items + all->batches.count) return false;
    at->kind = at->next->kind, at->left = at->next->count, at->next++;
    return true;
}

#define EACH_WIDE_CONTACT(at, all)                                                                                     \
    for (WideCursor at = {(WideContact *)(all)->blocks.items, (all)->bonds, 0, 0, (all)->batches.items};               \
         (all)->batches.count && cursor_settle(&(at), all);                                                            \
         (at).head = (WideContact *)((char *)(at).head + kind_bytes((at).kind)), (at).bonds += LANES, (at).left--)

// Fills the step's rows from the contacts, and writes the results back.
void wide_contacts_pack(Step *step, float substep);
void wide_contacts_unpack(Step *step, float substep);
// The same for one.
void wide_contact_pack(const WideCursor *at, const Step *step, float substep);
void wide_contact_unpack(const WideCursor *at, Step *step, float substep);
// For one that is not ROUND: applies its impulses, or takes them back; and has its gaps count from where its bodies
// are.
void wide_contact_apply(const WideCursor *at, SolverBody *bodies, float sign);
void wide_contact_rebase(const WideCursor *at, SolverBody *bodies);
// Sets its gaps from how far its bodies have moved.
void wide_contact_measure(const WideCursor *at, SolverBody *bodies);

// What the sum of a lane's impulses may come to, with what the other contacts of its pair have had. Until they are
// unpacked, each one's `impulse` is its credit less that.
float wide_contact_allowance(const Contact *contacts, const RareRows *rare, uint32_t lane);

// Applies the impulses that the bundles hold.
void wide_contacts_warm(WideContacts *bundles, SolverBody *bodies);
// One pass over every row. The second of each substep comes after the bodies have `moved`, and measures the gaps anew.
void wide_contacts_solve(WideContacts *bundles, SolverBody *bodies, Softness softness, float overshoot, float substep,
                         bool moved);
