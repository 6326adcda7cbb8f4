// Merges the manifolds on a surface's parts by their normals.
#include "surface.h"
#include "base/sort.h"
#include "facet_contact.h"
#include "patch.h"

// A ball's contacts must point at its centre, so their normals must be closer than MERGED.
#define MERGED_FOR_BALL 0.99999f

typedef struct Found {
    Manifold manifold;
    uint32_t id, group;
} Found;

typedef ARRAY(Found) Founds;
typedef ARRAY(Vec) Spots; // each with its gap in the fourth lane

INLINE Vec on_surface(const Manifold *manifold, uint32_t point) {
    return manifold->points[point] - manifold->normal * (manifold->gaps[point] / 2);
}

static bool lies_behind(const Manifold *manifold, const Manifold *surface, float touch) {
    float level = -FAR;
    for (uint32_t i = 0; i < surface->count; i++) level = most(level, dot(surface->normal, on_surface(surface, i)));
    for (uint32_t i = 0; i < manifold->count; i++)
        if (dot(surface->normal, on_surface(manifold, i)) > level + touch) return false;
    return true;
}

// The spot that lies farthest from `from`, or with a direction, farthest along that; or NONE. One that does not touch
// counts for less, since it bears no load. But over ground that is level with that under `from`, the farthest spots are
// the first that a turn brings down, whatever their gaps.
static uint32_t farthest_spot(const Spots *spots, Vec from, Vec normal, Vec direction, float touch) {
    uint32_t best = NONE;
    float farthest = 0, level = most(from[W], 0);
    for (uint32_t i = 0; i < spots->count; i++) {
        Vec offset = spots->items[i] - from;
        float reach = vec_is_zero(direction) ? length(offset) : dot(offset, direction);
        float slack = least(spots->items[i][W] - level, absolute(dot(offset, normal) - offset[W] / 2));
        float score = reach * square(touch / most(slack, touch));
        if (reach > touch && score > farthest) farthest = score, best = i;
    }
    return best;
}

// Keeps the deepest spot, and those that span the most with it. `face` is the normal of the ground there.
static void reduce(const Spots *spots, Vec face, float touch, Manifold *manifold) {
    uint32_t kept[] = {0, NONE, NONE, NONE};
    float lowest = FAR;
    for (uint32_t i = 0; i < spots->count; i++) {
        float rank = spots->items[i][W] - dot(TIE_BREAK, spots->items[i]);
        if (rank < lowest) lowest = rank, kept[0] = i;
    }
    Vec first = spots->items[kept[0]];
    kept[2] = farthest_spot(spots, first, face, ZERO_VEC, touch);
    if (kept[2] != NONE) {
        Vec side = unit_or(cross(manifold->normal, without_height(spots->items[kept[2]] - first)), ZERO_VEC);
        kept[1] = farthest_spot(spots, first, face, side, touch);
        kept[3] = farthest_spot(spots, first, face, -side, touch);
    }
    manifold->count = 0;
    for (int i = 0; i < MAX_MANIFOLD_POINTS; i++) {
        if (kept[i] == NONE) continue;
        manifold->points[manifold->count] = without_height(spots->items[kept[i]]);
        manifold->gaps[manifold->count++] = spots->items[kept[i]][W];
    }
}

// Lists the manifolds in `found`, and their order in `order`: true ones from the deepest on, and then forced ones from
// the shallowest on.
static void find_all(const Visitor *visitor, Founds *found, Keys *order, Worker *worker) {
    BORROW(Indices, ids, worker);
    Box box = box_grow(box_sweep(part_box(visitor->solid.part), visitor->nearness.move), visitor->nearness.margin);
    shape_parts_in(visitor->surface, box, ids);
    ARRAY_EACH (id, *ids) {
        ARRAY_RESERVE(*found, found->count + 1);
        Found *next = found->items + found->count;
        FacetContact kind = facet_contact(visitor, next->id = *id, &next->manifold);
        if (kind == NO_CONTACT) continue;
        uint32_t rank = float_order(manifold_gap(&next->manifold)) / 2;
        ARRAY_PUSH(*order) = key_of(kind == TRUE_CONTACT ? rank : ~rank, found->count++);
    }
    sort_keys_by_high(order->items, order->count, worker);
}

uint32_t surface_contacts(const PlacedShape *surface, const Part *other, Nearness nearness,
                          SurfaceContact contacts[MAX_SURFACE_CONTACTS], Worker *worker) {
    BORROW(Founds, found, worker);
    BORROW(Keys, order, worker);
    PlacedShape beside = *surface;
    Part centred = *other;
    beside.pose.position -= other->pose.position;
    centred.pose.position = ZERO_VEC;
    find_all(&(Visitor){{frame_of(centred.pose), &centred}, &beside, nearness, part_bias(other)}, found, order, worker);
    uint32_t count = 0, merged = 0;
    ARRAY_EACH (key, *order) {
        Found *one = found->items + key_low(*key);
        float best = other->count > 1 ? MERGED : MERGED_FOR_BALL;
        bool hidden = false, forced = *key >> 63;
        one->group = NONE;
        for (uint32_t i = 0; i < count; i++) {
            float cosine = dot(contacts[i].manifold.normal, one->manifold.normal);
            if (cosine > best) best = cosine, one->group = i;
            // A face that the part leans over, and is clear of, is where it will come down.
            bool under = cosine > FACING && manifold_gap(&one->manifold) > -nearness.touch;
            hidden |= forced && !under && lies_behind(&one->manifold, &contacts[i].manifold, nearness.touch);
        }
        if (one->group != NONE)
            merged |= (uint32_t)(other->count > 1) << one->group;
        else if (!hidden && count < MAX_SURFACE_CONTACTS)
            wide_copy(&contacts[one->group = count++].manifold, &one->manifold, sizeof(Manifold)),
                contacts[count - 1].id = one->id;
    }
    for (uint32_t group = 0; group < count; group++) {
        Manifold *manifold = &contacts[group].manifold;
        if (merged >> group & 1) {
            BORROW(Spots, spots, worker);
            ARRAY_EACH (one, *found) {
                for (uint32_t i = 0; one->group == group && i < one->manifold.count; i++)
                    ARRAY_PUSH(*spots) = with_height(one->manifold.points[i], one->manifold.gaps[i]);
            }
            Part deepest = shape_part(&beside, contacts[group].id);
            reduce(spots, part_is_triangle(&deepest) ? part_face_toward(&deepest, manifold->normal) : manifold->normal,
                   nearness.touch, manifold);
        }
        for (uint32_t i = 0; i < manifold->count; i++) manifold->points[i] += other->pose.position;
    }
    return count;
}
