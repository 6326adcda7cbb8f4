// The bodies that the solver has in this step, and the islands that contacts and joints tie them into.
#pragma once

#include "model/world.h"

// Islands are solved in classes, each with twice the substeps of the one before.
enum { ISLAND_CLASSES = 5 };

// What the solver's inner loops gather and scatter.
typedef struct SolverBody {
    Velocity velocity;
    Velocity moved; // since the step began
} SolverBody;

// That some contact gave a member an impulse, and that such a contact has friction.
enum { FELT_PRESSURE = 1, FELT_GRIP = 2 };

typedef struct Member {
    Velocity free; // the velocity that it began this substep with, before any impulse
    Velocity acceleration;
    Inertia inverse_inertia;
    Vec centre;
    Vec drift; // how far parting moves it
    float inverse_mass;
    uint32_t body;
    uint32_t island; // the member that stands for its island
    uint32_t colours;
    uint8_t class; // before islands_close, the least that its joints need
    uint8_t felt;
} Member;

// A bundle's kind is its number of points, or ROUND: one point, on the line through both centres, which turns neither.
enum { ROUND, BUNDLE_KINDS = MAX_MANIFOLD_POINTS + 1 };

// A contact, by the members that it acts on.
typedef struct Link {
    uint32_t a, b, contact;
    uint32_t kind; // of the bundles that can take it
} Link;

typedef struct Islands {
    ARRAY(SolverBody) bodies; // by member. Member 0 stands for every static body
    ARRAY(Member) members;
    ARRAY(Link) links;
    Indices member_of; // by body; meaningful only where `members` agrees
    Indices sizes;     // by the member that stands for an island
    uint32_t carriers; // how many members, but for the first, are not dynamic
    bool forgiving;    // some contact has an overlap that the solver leaves alone
} Islands;

// Starts again, with the bodies of the contacts that are not dormant.
void islands_gather(Islands *islands, const World *world);
// A body's member, which is added if it has none.
uint32_t islands_enlist(Islands *islands, const World *world, uint32_t body);
// Puts two members in one island, if both are dynamic.
void islands_tie(Islands *islands, uint32_t a, uint32_t b);
// Sets each member's island and class, and returns a bit for each class in use.
uint32_t islands_close(Islands *islands);

// A body's member, or NONE.
INLINE uint32_t islands_find(const Islands *islands, uint32_t body) {
    uint32_t member = islands->member_of.items[body];
    return member < islands->members.count && islands->members.items[member].body == body ? member : NONE;
}

INLINE uint32_t link_class(const Islands *islands, uint32_t a, uint32_t b) {
    return islands->members.items[a].class | islands->members.items[b].class; // One that is not dynamic has class 0.
}
