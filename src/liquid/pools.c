// Pools are found anew in each step in which anything near them moves.
#include "liquid/pools.h"
#include "base/sets.h"
#include "base/sort.h"
#include "carom_particles.h"
#include "liquid/barriers.h"
#include "liquid/grid.h"
#include "liquid/tiles.h"
#include "matter/meeting.h"
#include "matter/touches.h"
#include "model/wrap.h"

// Liquid may cross this many cells in a substep. A particle reaches one, and its neighbours see the next.
#define CELLS_CROSSED 2.0f
// Motion against a pool's mean is slowed by at most this share of gravity. Viscosity would never stop a wave, and this
// takes 4 / pi^2 of it times a tank's width from the height of the slowest in each period.
#define SETTLING 0.005f

static uint32_t block_at(LiquidWork *work, WideMask key) {
    uint32_t block = tiles_find(&work->block_set, key, true);
    if (block < work->blocks.count) return block;
    ARRAY_PUSH(work->pools) = block;
    ARRAY_PUSH(work->blocks) = (Block){.box = EMPTY_BOX, .calm = -1};
    return block;
}

static Block *pool_of(const LiquidWork *work, uint32_t block) {
    return work->blocks.items + sets_root(work->pools.items, block);
}

INLINE WideMask key_at(const Flow *flow, Vec point, uint32_t family) {
    return (wide_floor(flow_place(flow, point)) >> 2) + (WideMask){0, 0, 0, (int32_t)family};
}

INLINE bool is_in_range(const Flow *flow, Vec point) {
    return !vec_any(~(vec_absolute(point) <= least(CAROM_PARTICLE_RANGE * flow->spacing, (float)CAROM_MAX_COORDINATE)));
}

// Whether it has left by an open edge, and will not fall back.
static bool has_escaped(const Flow *flow, Vec point, Vec velocity) {
    const Settings *settings = &flow->world->settings;
    bool gone = !is_in_range(flow, point);
    for (int side = 0; side < 2 * DIM; side++) {
        float out = side % 2 ? 1 : -1, edge = (side % 2 ? settings->bounds.high : settings->bounds.low)[side / 2];
        gone |= settings->edges[side] == CAROM_EDGE_OPEN && (point[side / 2] - edge) * out > flow->spacing &&
                least(velocity[side / 2] * out, settings->gravity[side / 2] * out) >= 0;
    }
    return gone;
}

static void count_particles(const Flow *flow, uint32_t index) {
    LiquidWork *work = flow->work;
    Matter *matter = substance_of(flow, index)->matter;
    uint32_t *home = ARRAY_EXTEND(work->homes, matter->alive.count), block = 0, family = substance_of(flow, index)->family;
    Box free = flow->world->settings.free;
    WideMask last = {0, 0, 0, -1};
    EACH_POINT (point, matter) {
        Vec position = matter_load(matter->position, point), velocity = matter_load(matter->velocity, point);
        if (!(is_in_range(flow, position) && box_contains(free, (Box){position, position})) &&
            has_escaped(flow, position, velocity)) {
            matter->alive.items[point] = false, matter->moved = true;
            matter->numbers.liquid.count--, matter->numbers.liquid.vacant = 0;
            continue;
        }
        WideMask key = key_at(flow, position + wrap_homeward(flow->world, position), family);
        if (wide_bits(key != last)) block = block_at(work, tile_wrapped(flow, last = key));
        Block *own = work->blocks.items + (home[point] = block);
        own->box = box_include(own->box, position);
        own->momentum += velocity, own->vigour += length_squared(velocity);
        own->count++, own->substance = index;
    }
}

// Joins a block to what it shares with others, and finds what disturbs it.
static void link_block(Flow *flow, uint32_t index) {
    LiquidWork *work = flow->work;
    WideMask key = work->block_set.keys.items[index];
    Block own = work->blocks.items[index];
    Vec move = vec_within(own.momentum * (flow->step->seconds / (float)own.count), 64 * flow->spacing);
    Vec goal = box_centre(own.box) + move;
    for (uint32_t corner = 0; corner < CORNERS; corner++) {
        WideMask other = corner ? key : key_at(flow, goal + wrap_homeward(flow->world, goal), (uint32_t)key[W]);
        uint32_t joined = block_at(work, tile_ahead(flow, other, corner));
        sets_join(work->pools.items, index, joined);
    }
    // Spray needs no substeps, so a block counts as far as it could fill a few cells.
    float speed = root(own.vigour / (float)own.count) * least((float)own.count / (2 * CORNERS * CELL_PARTICLES), 1);
    Box box = box_grow(own.box, flow->spacing);
    ARRAY_EACH (substance, work->substances)
        if (box_overlaps(substance->matter->stirred, box)) own.calm = 0;
    work->barriers.count = 0;
    if (flow->step->awake.count || work->movers.count) barriers_gather(flow, box_sweep(box, move));
    ARRAY_EACH (barrier, work->barriers) {
        Mover *mover = mover_at(flow, barrier->mover);
        uint32_t flags = flags_of(flow->world, mover->body);
        if (!(flags & (DYNAMIC | ACTIVE | MOVED)) || !barrier_stops(flow, barrier, own.substance)) continue;
        own.runs |= mover->moves || mover->yields;
        if (flags & MOVED) own.calm = 0;
        speed = most(speed, length(velocity_at(mover->path, box_centre(box) - barrier->centre)) / flow->step->seconds);
        if (flags & DYNAMIC && mover->block) sets_join(work->pools.items, index, mover->block);
        mover->block = index;
    }
    own.speed = speed;
    work->blocks.items[index] = own;
}

static void sum_pools(const Flow *flow, uint32_t end) {
    for (uint32_t i = 1; i < end; i++) {
        Block *own = flow->work->blocks.items + i, *pool = pool_of(flow->work, i);
        pool->total += own->count;
        pool->runs |= own->runs || own->vigour > 0;
        if (own == pool) continue;
        pool->momentum += own->momentum, pool->speed = most(pool->speed, own->speed);
        if (own->calm >= 0) pool->calm = pool->calm < 0 ? own->calm : least(pool->calm, own->calm);
    }
}

static uint32_t batch_of(const Flow *flow, const Block *own, const Block *pool) {
    const Substance *substance = substance_of(flow, own->substance);
    float seconds = flow->step->seconds, size = flow_cell_size(flow);
    // A fall from rest may cross a quarter of a cell, which keeps the shortest waves stable.
    float need = most(pool->speed / (CELLS_CROSSED * size), root(4 * length(flow->world->settings.gravity) / size));
    uint32_t substeps = (uint32_t)least(need * seconds + 1, MAX_SUBSTEPS);
    return substance->family * BATCHES + (substance->loose || pool->total <= CELL_PARTICLES / 2 ? 0 : substeps);
}

// A pool that sleeps keeps its touches.
static void keep_touches(Flow *flow, const Block *block) {
    LiquidWork *work = flow->work;
    work->barriers.count = 0;
    barriers_gather(flow, box_grow(block->box, flow->spacing));
    ARRAY_EACH (barrier, work->barriers) {
        const Matter *matter = substance_of(flow, block->substance)->matter;
        uint32_t body = mover_at(flow, barrier->mover)->body;
        if (matter_touched(flow->world, matter, body)) matter_touch(flow->step, matter, body, ZERO_VEC, ZERO_VEC, 0, 0);
    }
}

static void take_particles(const Flow *flow, uint32_t index, const uint32_t *homes) {
    LiquidWork *work = flow->work;
    Matter *matter = substance_of(flow, index)->matter;
    float seconds = flow->step->seconds, still = 2 * STILL_SPACINGS * flow->spacing / flow->step->nominal;
    matter_fields(flow->world, matter, matter->box, &work->fields);
    matter->asleep = true;
    EACH_POINT (point, matter) {
        Block *own = work->blocks.items + homes[point];
        const Block *pool = work->blocks.items + work->pools.items[homes[point]];
        if (!pool->runs) continue;
        Vec position = matter_load(matter->position, point), velocity = matter_load(matter->velocity, point);
        Vec gravity = work->fields.count ? matter_gravity(flow->world, &work->fields, position) : flow->world->settings.gravity;
        Vec relative = velocity - pool->momentum;
        velocity -= relative * least(SETTLING * length(gravity) * seconds / most(length(relative), still), 1);
        work->particles.items[own->first++] =
            (Particle){position + wrap_homeward(flow->world, position), velocity, point, .substance = index, .calm = pool->calm >= CALM_STEPS};
        matter->asleep = false;
    }
}

STAGE void pools_gather(Flow *flow) {
    LiquidWork *work = flow->work;
    tiles_clear(&work->block_set);
    work->blocks.count = work->pools.count = work->homes.count = work->order.count = 0;
    ARRAY_PUSH(work->blocks) = (Block){0}, ARRAY_PUSH(work->pools) = 0;
    for (uint32_t i = 0; i < work->substances.count; i++) count_particles(flow, i);
    uint32_t end = work->blocks.count, count = 0;
    const Floats *calms = &flow->keeper->liquid.calms;
    for (uint32_t at = 0; at < calms->count; at += LANES + 1)
        work->blocks.items[tiles_find(&work->block_set, tile_key_load(calms->items + at), false)].calm = calms->items[at + LANES];
    for (uint32_t i = 1; i < end; i++) link_block(flow, i);
    sum_pools(flow, end);
    for (uint32_t i = 1; i < end; i++) {
        Block *own = work->blocks.items + i, *pool = pool_of(work, i);
        if (own == pool) pool->momentum /= (float)pool->total, pool->runs |= pool->calm < CALM_STEPS;
        if (pool->runs)
            ARRAY_PUSH(work->order) = key_of(own->batch = batch_of(flow, own, pool), i);
        else
            keep_touches(flow, own);
    }
    sort_keys_by_high(work->order.items, work->order.count, flow->worker);
    ARRAY_EACH (key, work->order) {
        Block *block = work->blocks.items + key_low(*key);
        block->first = count, count += block->count;
    }
    ARRAY_RESIZE(work->particles, count);
    const uint32_t *homes = work->homes.items;
    for (uint32_t i = 0; i < work->substances.count; homes += substance_of(flow, i++)->matter->alive.count)
        take_particles(flow, i, homes);
    ARRAY_EACH (key, work->order) work->blocks.items[key_low(*key)].first -= work->blocks.items[key_low(*key)].count;
}

static void judge_calm(const Flow *flow, Block *pool) {
    const Step *step = flow->step;
    float still = square(STILL_SPACINGS * flow->spacing * step->seconds / step->nominal);
    // One particle may move ten times as far as the rest, which a trickle does not.
    bool is_still = pool->travel <= still * (float)pool->total && pool->farthest <= 100 * still && flow->world->settings.sleep;
    pool->calm = is_still ? least(most(pool->calm, 0) + step->seconds / step->nominal, CALM_STEPS) : 0;
}

static void keep_memories(const Flow *flow) {
    LiquidWork *work = flow->work;
    LiquidArrays *kept = &flow->keeper->liquid;
    uint32_t floats = grid_record_floats(flow);
    kept->calms.count = 0;
    for (uint32_t i = 1; i < work->blocks.count && work->blocks.items[i].count; i++) {
        float *record = ARRAY_EXTEND(kept->calms, LANES + 1);
        tile_key_store(record, work->block_set.keys.items[i]);
        record[LANES] = pool_of(work, i)->calm;
    }
    for (uint32_t at = 0; at < kept->stresses.count; at += floats) {
        uint32_t block = tiles_find(&work->block_set, tile_key_load(kept->stresses.items + at), false);
        if (block && !pool_of(work, block)->runs)
            memcpy(ARRAY_EXTEND(work->stresses, floats), kept->stresses.items + at, floats * sizeof(float));
    }
    ARRAY_SWAP(kept->stresses, work->stresses);
}

STAGE void pools_scatter(Flow *flow) {
    LiquidWork *work = flow->work;
    ARRAY_EACH (key, work->order) {
        const Block *own = work->blocks.items + key_low(*key);
        Block *pool = pool_of(work, key_low(*key));
        float travel = 0, farthest = 0;
        for (const Particle *particle = work->particles.items + own->first, *end = particle + own->count; particle < end; particle++) {
            Matter *matter = substance_of(flow, particle->substance)->matter;
            float moved = length_squared(particle->position - matter_load(matter->position, particle->place));
            travel += moved, farthest = most(farthest, moved);
            matter_store(matter->position, particle->place, vec_within(particle->position, (float)CAROM_MAX_COORDINATE));
            Vec velocity = vec_within(particle->velocity, (float)CAROM_MAX_SPEED);
            matter_store(matter->velocity, particle->place, particle->calm && !(moved > 100 * square(STILL_SPACINGS * flow->spacing)) ? ZERO_VEC : velocity);
        }
        pool->travel += travel, pool->farthest = most(pool->farthest, farthest);
    }
    ARRAY_EACH (key, work->order)
        if (work->pools.items[key_low(*key)] == key_low(*key)) judge_calm(flow, work->blocks.items + key_low(*key));
    keep_memories(flow);
}
