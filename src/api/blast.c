// Pushes bodies away from a point.
#include "api/optional.h"
#include "api/owners.h"
#include "api/queries.h"
#include "collision/broad.h"
#include "model/gravity.h"
#include "model/traits.h"
#include "model/wrap.h"
#include "shapes/placed_shape.h"

// Returns whether the body is within reach.
static bool push_away(World *world, const CaromFilter *filter, uint32_t body, Vec centre, float radius, float speed) {
    Box box = box_around(centre, vec_all(radius));
    Separation nearest = {.gap = radius};
    Vec shift = ZERO_VEC, from = centre;
    EACH_SHIFT (shift, world, &box, body, 0) {
        PlacedShape placement = query_shape(world, filter, body);
        placement.pose.position -= centre - shift;
        Separation found = shape_separation(&(PlacedShape){.pose = NO_POSE}, &placement);
        if (found.gap < nearest.gap) nearest = found, from = centre - shift;
    }
    if (!(nearest.gap < radius)) return false;
    bool holds = nearest.gap < 0;
    Vec away = holds ? unit_or(body_centre(world, body) - from, world_up(world)) : nearest.normal;
    float impulse[DIM], point[DIM];
    vec_store(impulse, away * (body_mass(world, body) * speed * (1 - most(nearest.gap, 0) / radius)));
    vec_store(point, from + nearest.on_b);
    carom_apply_impulse(world, body - FIRST_BODY, impulse, holds ? NULL : point);
    return true;
}

uint32_t carom_explode(World *world, const double *blast, const CaromFilter *filter) {
    static Indices found;
    Vec centre = precise_round(*(const Precise *)blast);
    float radius = (float)blast[DIM], speed = (float)blast[DIM + 1];
    query_results.count = 0;
    bool valid = !vec_any(~(vec_absolute(centre) <= (float)CAROM_MAX_COORDINATE)) && radius > 0 &&
                 radius <= (float)CAROM_MAX_SIZE && absolute(speed) <= (float)CAROM_MAX_SPEED;
    if (!valid) return 0;
    matters_explode(world, filter, blast);
    broad_refresh(step_of(world), host_worker());
    broad_query(world, box_around(centre, vec_all(radius)), &found);
    sort_indices(found.items, found.count);
    ARRAY_EACH (body, found) {
        if (flags_of(world, *body) & DYNAMIC && query_accepts(world, filter, *body) &&
            push_away(world, filter, *body, centre, radius, speed))
            query_add_index(*body);
    }
    return query_results.count / sizeof(uint32_t);
}
