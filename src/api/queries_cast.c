// Rays and sweeps through a world.
#include "api/owners.h"
#include "api/queries.h"
#include "collision/broad.h"
#include "model/publish.h"
#include "model/wrap.h"
#include "shapes/far_cast.h"
#include "shapes/member.h"

// A long cast searches the grid in stretches of about this many cells, but in no more than this many stretches.
enum { STRETCH_CELLS = 4, MAX_STRETCHES = 256 };

typedef struct CastSearch {
    World *world;
    const CaromFilter *filter;
    FarCast cast;
    uint32_t skipped; // a body that is not looked for
    bool all;
    Vec shift;     // of the cast, to the lap that is being searched
    uint32_t body; // the first that is hit so far, or NONE
    FarHit first;
} CastSearch;

static void add_hit(const CastSearch *search, uint32_t body, const FarHit *found) {
    double fraction = found->distance / search->cast.span;
    CaromHit *hit = (CaromHit *)query_results.items, *end = hit ? hit + query_results.count / sizeof *hit : hit;
    // A cast may meet several images of one body.
    while (search->world->settings.wraps && hit != end && hit->body != (int32_t)body - FIRST_BODY) hit++;
    if (!search->world->settings.wraps || hit == end)
        hit = query_add_hit(body);
    else if (hit->fraction <= fraction)
        return;
    hit->fraction = fraction;
    *(Precise *)hit->point = found->point;
    *(Precise *)hit->normal = precise_of(found->normal);
    publish_tile(search->world, body, found->part, &hit->column, &hit->row);
    hit->part = (int32_t)shape_member(body_shape(search->world, body).shape, found->part).place;
}

// Whoever asks as a body passes a one-way body from its open sides, and likewise each one-way tile.
INLINE bool cast_as_asker(const CastSearch *search, uint32_t body, const PlacedShape *placement, Precise origin,
                          FarHit *hit) {
    const World *world = search->world;
    while (far_cast(&search->cast, placement, origin, hit)) {
        uint32_t asker = query_asker(world, search->filter);
        if (asker == NONE) return true;
        bool whole = flags_of(world, body) & ONE_WAY;
        if (!whole && !shape_part(placement, hit->part).one_way) return true;
        if (dot(hit->normal, one_way_side(world, body, asker)) >= ONE_WAY_COSINE) return true;
        if (whole || !query_pass_over(hit->part)) break;
    }
    return false;
}

static float visit(void *context, uint32_t body, float limit) {
    CastSearch *search = context;
    // First, so that all that it reads is fetched at once.
    PlacedShape placement = query_shape(search->world, search->filter, body);
    if (body == search->skipped || !query_accepts(search->world, search->filter, body)) return limit;
    Precise origin = precise_of(placement.pose.position);
    if (search->world->settings.wraps) origin = precise_add(origin, precise_of(search->shift), -1);
    placement.pose.position = ZERO_VEC;
    FarHit hit;
    if (!cast_as_asker(search, body, &placement, origin, &hit)) return limit;
    if (search->all) {
        add_hit(search, body, &hit);
        return limit;
    }
    double best = search->first.distance;
    if (search->body != NONE && (hit.distance > best || (hit.distance == best && body > search->body))) return limit;
    search->body = body;
    wide_copy(&search->first, &hit, sizeof hit);
    return (float)(hit.distance / search->cast.span) * (1 + 4 * FLT_EPSILON);
}

static float search_grid(CastSearch *search, Box box, Vec move, float limit) {
    static Indices found;
    const Grid *grid = &search->world->broad.grid;
    if (!grid->layers.count) return limit;
    float cells = vec_largest(vec_absolute(move)) * grid->layers.items->cells_per_length;
    uint32_t stretches = (uint32_t)clamp(cells / STRETCH_CELLS, 1, least(MAX_STRETCHES, (float)grid->ids.count));
    Vec stretch = move / (float)stretches;
    for (uint32_t i = 0; i < stretches && (float)i <= limit * (float)stretches; i++) {
        found.count = 0;
        grid_query(grid, box_sweep((Box){box.low + stretch * (float)i, box.high + stretch * (float)i}, stretch),
                   &found);
        ARRAY_EACH (body, found) limit = visit(search, *body, limit);
    }
    return limit;
}

static float search_lap(CastSearch *search, Box box, Vec move, float limit) {
    Broad *broad = &search->world->broad;
    limit = tree_cast(&broad->resting, box, move, limit, visit, search);
    if (broad->strays.count) limit = tree_cast(&broad->strays, box, move, limit, visit, search);
    return broad->grid.ids.count ? search_grid(search, box, move, limit) : limit;
}

// Its own lap comes first, since a hit there spares most of the others.
STAGE static void search_laps(CastSearch *search, Box box, Vec move, float limit) {
    const World *world = search->world;
    Box extent = broad_extent(world), swept = box_sweep(box, move * least(limit, 1));
    Vec about = box_centre(world->settings.bounds) - box_centre(box);
    for (uint32_t image = 0; wrap_shift(world, &extent, &swept, about, image, &search->shift); image++) {
        Box moved = box_shift(box, search->shift);
        if (vec_is_zero(search->shift) || !box_overlaps(extent, box_sweep(moved, move * limit))) continue;
        limit =
            search_lap(search, box_grow(moved, 4 * FLT_EPSILON * vec_largest(vec_absolute(moved.low))), move, limit);
    }
    search->shift = ZERO_VEC;
}

// `box` is that of what is cast, where it starts.
static void search_world(CastSearch *search, Box box) {
    Vec move = precise_round(search->cast.move);
    search->body = NONE;
    search->cast.span = precise_length(search->cast.move);
    float size = vec_largest(vec_absolute(box.low) + vec_absolute(move));
    if (!(search->cast.span > 0 && size < 8 * (float)CAROM_MAX_COORDINATE)) return;
    box = box_grow(box, 4 * FLT_EPSILON * size);
    float limit = search_lap(search, box, move, 1);
    if (search->world->settings.wraps) search_laps(search, box, move, limit);
}

static void search_ray(CastSearch *search, const double *ray) {
    const Precise *ends = (const Precise *)ray;
    search->cast = (FarCast){NULL, ends[0], precise_add(ends[1], ends[0], -1), 0};
    search_world(search, box_around(precise_round(ends[0]), ZERO_VEC));
}

static CastSearch begin_search(World *world, const CaromFilter *filter) {
    broad_refresh(step_of(world), host_worker());
    query_results.count = 0;
    return (CastSearch){.world = world, .filter = filter, .skipped = NONE};
}

static uint32_t first_hit(const CastSearch *search) {
    if (search->body != NONE) add_hit(search, search->body, &search->first);
    return search->body != NONE;
}

// Nearest first, and each body once: it may lie in two stretches.
static uint32_t sort_hits(void) {
    static Keys order;
    static ARRAY(CaromHit) unsorted;
    CaromHit *hits = (CaromHit *)query_results.items;
    uint32_t count = query_results.count / sizeof(CaromHit), kept = 0;
    if (!count) return 0;
    ARRAY_RESIZE(order, count);
    ARRAY_RESERVE(unsorted, count);
    memcpy(unsorted.items, hits, query_results.count);
    for (uint32_t i = 0; i < count; i++) order.items[i] = key_of((uint32_t)hits[i].body, i);
    sort_keys_by_high(order.items, count, host_worker());
    ARRAY_EACH (key, order) *key = key_of((uint32_t)(hits[key_low(*key)].fraction * UINT32_MAX), key_low(*key));
    sort_keys_by_high(order.items, count, host_worker());
    ARRAY_EACH (key, order) {
        const CaromHit *hit = &unsorted.items[key_low(*key)];
        if (!kept || hits[kept - 1].body != hit->body) hits[kept++] = *hit;
    }
    return kept;
}

uint32_t carom_world_raycast(World *world, const double *ray, bool all, const CaromFilter *filter) {
    CastSearch search = begin_search(world, filter);
    search.all = all;
    search_ray(&search, ray);
    return all ? sort_hits() : first_hit(&search);
}

uint32_t carom_world_sweep(World *world, const double *move, const CaromFilter *filter) {
    CastSearch search = begin_search(world, filter);
    PlacedShape mover = query_probe.placement;
    search.skipped = query_probe.body;
    search.cast = (FarCast){&mover, query_probe.position, *(const Precise *)move, 0};
    search_world(&search, query_probe_box());
    return first_hit(&search);
}

// Rays that start near each other meet the same bodies, which are then still in the processor's cache.
static const Keys *order_by_place(const double *rays, uint32_t count) {
    enum { BITS = 12 / DIM };
    static Keys order;
    const Precise *ends = (const Precise *)rays;
    Box box = EMPTY_BOX;
    ARRAY_RESIZE(order, count);
    for (size_t i = 0; i < count; i++) box = box_include(box, precise_round(ends[2 * i]));
    float cells_per_length = (1 << BITS) * inverse_or_zero(vec_largest(box.high - box.low));
    for (size_t i = 0; i < count; i++) {
        Vec place = (precise_round(ends[2 * i]) - box.low) * cells_per_length;
        WideMask cell = wide_floor(wide_of(vec_least(vec_all((1 << BITS) - 1), place)));
        uint32_t code = 0;
        EACH_AXIS (axis) code = code << BITS | (uint32_t)cell[axis];
        order.items[i] = key_of(code, (uint32_t)i);
    }
    sort_keys_by_high(order.items, count, host_worker());
    return &order;
}

uint32_t carom_cast_rays(World *world, const double *rays, uint32_t count, const CaromFilter *filter) {
    CastSearch search = begin_search(world, filter);
    ARRAY_RESERVE(query_results, ((uint64_t)count + 1) * (sizeof(float) + sizeof(int32_t)));
    float *fractions = (float *)query_results.items;
    int32_t *indices = (int32_t *)(fractions + count);
    const Keys *order = order_by_place(rays, count);
    ARRAY_EACH (key, *order) {
        uint32_t i = key_low(*key);
        search_ray(&search, rays + (size_t)i * 2 * DIM);
        fractions[i] = search.body == NONE ? -1 : (float)(search.first.distance / search.cast.span);
        indices[i] = search.body == NONE ? -1 : (int32_t)search.body - FIRST_BODY;
    }
    return count;
}
