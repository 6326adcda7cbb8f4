// Hands each part of a body to the surface that it may touch.
#include "collision/facets.h"
#include "model/terms.h"
#include "shapes/placed_shape.h"
#include "surface.h"

void facets_manifolds(const PairSweep *sweep, float seconds, float margin, PartsManifolds *manifolds, Worker *worker) {
    int side = faceted_side(sweep);
    const BodySweep *surface = &sweep->sides[side], *other = &sweep->sides[!side];
    Vec move =
        (other->velocity - surface->velocity + (other->acceleration - surface->acceleration) * seconds) * seconds;
    // A turning surface moves, under the other body, as its distance from the centre says.
    float arm = least(length(other->centre - surface->centre) + shape_radius(&other->placement), surface->reach);
    margin += least(spin_length(other->spin) * seconds, 2) * other->reach +
              least(spin_length(surface->spin) * seconds, 2) * arm;
    Nearness nearness = {move, margin, TOUCH_GAP * sweep->scale + sweep->tolerance};
    BORROW(PartsManifolds, unsorted, worker);
    BORROW(Keys, order, worker);
    for (uint32_t id = 0; id < (other->placement.shape ? other->placement.shape->part_count : 1); id++) {
        SurfaceContact contacts[MAX_SURFACE_CONTACTS];
        Part part = shape_part(&other->placement, id);
        for (uint32_t i = 0, count = surface_contacts(&surface->placement, &part, nearness, contacts, worker);
             i < count; i++) {
            ARRAY_PUSH(*order) = key_of(contacts[i].id, unsorted->count);
            PartsManifold *made = ARRAY_EXTEND(*unsorted, 1);
            made->parts = side ? key_of(id, contacts[i].id) : key_of(contacts[i].id, id);
            wide_copy(&made->manifold, &contacts[i].manifold, sizeof(Manifold));
            if (side) made->manifold.normal *= -1;
        }
    }
    sort_keys_by_high(order->items, order->count, worker);
    if (side) {
        ARRAY_EACH (key, *order) *key = key_of(key_high(unsorted->items[key_low(*key)].parts), key_low(*key));
        sort_keys_by_high(order->items, order->count, worker);
    }
    manifolds->count = 0;
    ARRAY_EACH (key, *order)
        wide_copy(ARRAY_EXTEND(*manifolds, 1), unsorted->items + key_low(*key), sizeof(PartsManifold));
}

bool facets_are_solved(const PairSweep *sweep, uint64_t parts) {
    const World *world = sweep->world;
    const Contact *contacts = world->lasting.contacts.items;
    uint64_t pair = key_of(sweep->sides[0].body, sweep->sides[1].body);
    uint32_t count = world->lasting.contacts.count;
    int side = faceted_side(sweep);
    for (uint32_t i = search_keys(contacts, count, sizeof(Contact), pair); i < count && contacts[i].pair == pair; i++) {
        if (part_on(contacts[i].parts, !side) != part_on(parts, !side) || !sweep_is_of(sweep, &contacts[i])) continue;
        // Only a bounce needs its exact time.
        if (contacts[i].parts == parts ||
            !((sweep->sides[0].flags | sweep->sides[1].flags) & bouncy_flags(sweep->world)))
            return true;
        const PlacedShape *surface = &sweep->sides[side].placement;
        Part own = shape_part(surface, part_on(parts, side)),
             named = shape_part(surface, part_on(contacts[i].parts, side));
        Vec outward = side ? -contacts[i].normal : contacts[i].normal;
        if (dot(outward, part_support(&own, outward) - part_support(&named, outward)) <= CONTACT_MARGIN * sweep->scale)
            return true;
    }
    return false;
}

bool facets_hide(const PairSweep *sweep, uint64_t parts, float seconds) {
    int side = faceted_side(sweep);
    Part placed[2];
    sweep_place(sweep, parts, seconds, placed);
    Separation found = placed_separation(placed);
    Vec normal = found.normal;
    if (found.gap > sweep->tolerance) return false; // The search stopped short, and is to go on from there.
    PlacedShape surface = sweep->sides[side].placement;
    surface.pose.rot = rot_compose(rot_from_spin(sweep->sides[side].spin * seconds), surface.pose.rot);
    return shape_hides(&surface, part_on(parts, side), side ? -normal : normal);
}

const Contact *facets_old_contact(const PairSweep *sweep, const Contact *old, const Contact *end,
                                  const PartsManifold *made) {
    int side = faceted_side(sweep);
    const Contact *best = NULL;
    float nearest = SAME_SIDE;
    for (; old != end; old++) {
        if (!sweep_is_of(sweep, old)) continue;
        float cosine = dot(old->normal, made->manifold.normal);
        if (cosine > nearest && part_on(old->parts, !side) == part_on(made->parts, !side)) nearest = cosine, best = old;
    }
    return best;
}
