// Two passes over a tree of the mechanism: from its leaves to its root, and back.
#include "joints/burdens.h"
#include "joints/plan.h"

// The floor of a pivot is then under 2% of it.
#define BURDEN_SHARE (64 * LEAST_FREEDOM)

// The lanes of a bulk.
enum { MASS, MOMENT };

// A body's bulk, and the greatest on each of its two heaviest sides.
typedef struct Sides {
    Wide own, first, second;
} Sides;

static void note_side(Sides *sides, Wide bulk) {
    sides->second = wide_most(sides->second, wide_least(sides->first, bulk));
    sides->first = wide_most(sides->first, bulk);
}

static Wide burden_of(const World *world, const Jointed *jointed, Wide bulk) {
    Inertia inverse = body_of(world, jointed->body)->inverse_inertia;
    Wide burden = ZERO_WIDE;
    for (int i = 0; i < (DIM == 3); i++) {
        Spin line = spin_about(jointed->line[i]);
        burden[1] = spin_dot(line, inertia_apply(inverse, line));
    }
    burden[0] = (inertia_trace(inverse) - burden[1]) / ROCKINGS;
    burden *= bulk[MASS] * square(jointed->arm) + (jointed->braced ? bulk[MOMENT] : 0);
    burden[BURDEN_MASS] = bulk[MASS] * motion_of(world, jointed->body)->inverse_mass;
    burden *= BURDEN_SHARE;
    return wide_select((burden > 1) & (burden < FAR), burden, ZERO_WIDE);
}

void burdens_find(Step *step, Worker *worker, const Indices *members) {
    Jointed *jointed = step->joints.jointed.items;
    BORROW(Bytes, storage, worker);
    ARRAY_RESERVE(*storage, step->joints.jointed.count * sizeof(Sides));
    Sides *sides = (Sides *)storage->items;
    Wide heaviest = ZERO_WIDE;
    ARRAY_EACH (index, *members) {
        const Member *member = step->islands.members.items + *index;
        Wide inverse = {member->inverse_mass,
                        inertia_trace(body_of(step->world, member->body)->inverse_inertia) / SPIN_FLOATS};
        sides[*index] = (Sides){.own = wide_reciprocal(inverse)};
        heaviest = wide_most(heaviest, sides[*index].own);
    }
    for (uint32_t i = members->count; i-- > 0;) {
        const uint32_t *index = members->items + i;
        Sides *own = sides + *index;
        if (jointed[*index].tied) note_side(own, heaviest);
        if (jointed[*index].parent) note_side(sides + jointed[*index].parent, wide_most(own->first, own->own));
    }
    ARRAY_EACH (index, *members) {
        Sides *own = sides + *index, *parent = sides + jointed[*index].parent;
        if (jointed[*index].parent) {
            WideMask leads = parent->first == wide_most(own->first, own->own);
            note_side(own, wide_most(wide_select(leads, parent->second, parent->first), parent->own));
        }
        jointed[*index].burden = burden_of(step->world, jointed + *index, own->second);
    }
}
