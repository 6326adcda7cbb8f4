// Both parts are hydrostatic.
#include "liquid/heads.h"
#include "base/sort.h"
#include "liquid/shores.h"

// Seepage leaves out this share of a body's thickness in depth. The grid makes a body up to a cell wider than it is,
// and one that should sink must not hover.
#define SEEP_MARGIN 0.25f

// What a body's wet banks tell of the ground that it stands on.
typedef struct Footing {
    float over, under;             // the wet areas that face up and down
    float count, pressure, weight; // the last is what a cell of depth adds to the pressure
    Vec arm;                       // the sum of the points where the two meet
    float across, along, skewed;   // the sums of the products of their places on the ground
    const Bank *ground;
} Footing;

static float density_at(const Flow *flow, const Bank *bank) {
    return ONE(MASS, bank->held) / (ONE(VOLUME, bank->held) + FLT_MIN);
}

static void tangents_of(Vec up, Vec tangents[2]) {
    tangents[0] = perpendicular(up);
#if DIM == 3
    tangents[1] = cross(up, tangents[0]);
#else
    tangents[1] = ZERO_VEC;
#endif
}

static void add_bank(const Flow *flow, Footing *footing, const Bank *bank, Vec fall) {
    Vec up = world_up(flow->world), tangents[2];
    float rise = dot(bank->area, up);
    footing->over -= least(rise, 0), footing->under += most(rise, 0);
    const Bank *first = flow->work->banks.items, *end = first + flow->work->banks.count;
    for (const Bank *other = bank - least_count(DIM - 1, (uint32_t)(bank - first)); other < end && other < bank + DIM;
         other++) {
        if (other->cell != bank->cell || other->mover == bank->mover) continue;
        if (dot(other->normal, up) < ONE_WAY_COSINE || dot(bank->normal, up) >= ONE_WAY_COSINE) continue;
        Vec point = bank->arm / flow_cell_size(flow) - bank->normal * bank->height;
        tangents_of(up, tangents);
        float u = dot(point, tangents[0]), v = dot(point, tangents[1]);
        footing->count++, footing->arm += point, footing->ground = other;
        footing->across += u * u, footing->along += v * v, footing->skewed += u * v;
        footing->weight += length(fall) * density_at(flow, bank);
        footing->pressure +=
            ONE(PRESSURE, bank->cell) - dot(fall, other->normal) * other->height * density_at(flow, bank);
    }
}

// No particle fits under a body that stands on the bed, but a liquid would seep there, and a boat would float as its
// dock fills. The dry patch is what the wet top has over the wet bottom. Where the top is dry, it is what the line of
// contact encloses: for a circle, 2 pi times the root of the determinant of its covariance.
static void seep(const Flow *flow, Mover *mover, const Footing *footing) {
    if (!footing->ground) return;
    Vec up = world_up(flow->world), middle = footing->arm / footing->count, tangents[2];
    tangents_of(up, tangents);
    float u = dot(middle, tangents[0]), v = dot(middle, tangents[1]);
    float across = footing->across / footing->count - u * u, along = footing->along / footing->count - v * v;
    float determinant = across * along - square(footing->skewed / footing->count - u * v);
    float spread = across * (3 - DIM) + determinant * (float)(PI * PI); // Each is 0 in the other dimension.
    float enclosed = 2 * root(most(spread, 0));
    float dry = most((footing->over > enclosed / 2 ? footing->over : enclosed) - footing->under, 0);
    float spare = SEEP_MARGIN * 2 * motion_of(flow->world, mover->body)->scale / flow_cell_size(flow) * footing->weight;
    Vec impulse = up * (dry * most(footing->pressure - spare, 0) / footing->count * flow->cell_mass);
    Vec arm = middle * flow_cell_size(flow);
    Mover *ground = mover_at(flow, footing->ground->mover);
    mover_push(mover, impulse, cross(arm, impulse));
    mover_push(ground, -impulse, cross(ground->start.position - mover->start.position - arm, impulse));
}

// A wall lies up to a cell from its nodes. Without the liquid in between, a thin body would float as if it were a cell
// thick.
STAGE void heads_apply(const Flow *flow) {
    BORROW(Keys, order, flow->worker);
    const Bank *banks = flow->work->banks.items;
    Vec fall = flow->world->settings.gravity * flow->seconds;
    float deepest = 0;
    ARRAY_EACH (bank, flow->work->banks) deepest = most(deepest, ONE(PRESSURE, bank->cell));
    fall *= least(deepest / (length(fall) + FLT_MIN), 1); // What falls freely has no weight.
    ARRAY_EACH (bank, flow->work->banks) {
        Mover *mover = mover_at(flow, bank->mover);
        if (ONE(INVERSE, bank->cell) == 0) continue;
        float head =
            most(-dot(fall, bank->normal) * bank->height * density_at(flow, bank), -most(ONE(PRESSURE, bank->cell), 0));
        ONE(FLOOR, bank->cell) = least(ONE(FLOOR, bank->cell), -head);
        if (mover->body < FIRST_BODY && !mover->soft) continue;
        Vec impulse = bank->area * (head * flow->cell_mass);
        mover_push(mover, impulse, cross(bank->lever, impulse));
        mover->wet = true;
        if (mover->yields && !mover->soft && node_traits(flow, bank->cell)[TRAIT_FRICTION] == 0)
            ARRAY_PUSH(*order) = key_of(bank->mover, (uint32_t)(bank - banks));
    }
    sort_keys_by_high(order->items, order->count, flow->worker);
    Footing footing = {0};
    ARRAY_EACH (key, *order) {
        add_bank(flow, &footing, banks + key_low(*key), fall);
        if (key + 1 != key_end && key_high(key[1]) == key_high(*key)) continue;
        seep(flow, mover_at(flow, key_high(*key)), &footing);
        footing = (Footing){0};
    }
}
