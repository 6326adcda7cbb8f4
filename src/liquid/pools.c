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

// Liquid may cross this many cells in a substep: less than a tile, so that it meets only what its pool has been joined
// to.
#define CELLS_CROSSED 3.0f
// Viscosity alone would never stop a wave. So a pool has a friction on its bed, which grows to this share of gravity
// over so many usual steps from the last push. A wave as fast as a fall of its pool's depth stops in about twice that.
#define SETTLING 0.015f
#define SETTLING_STEPS (30 * SLEEP_STEPS)
// In each usual step a particle trades this share of its velocity for the grid's, which calms what is too fine for the
// grid to see. A pool that is hardly moving trades all of it, and one that goes this many spacings in a step, half.
#define BLEND 0.05f
#define HALF_BLEND_SPACINGS (4 * STILL_SPACINGS)

// A substep repairs this share of the error in density. With all of it, the part that one round misses would ring. In a
// pool that has settled it fades, since the error that is left is the grid's own, and to repair it stirs the pool.
#define REPAIRED 0.5f
// In a pool that is still, one particle may move this many spacings in a step. A trickle goes farther.
#define STRAY_TRAVEL (6 * STILL_SPACINGS)

static uint32_t block_at(LiquidWork *work, WideMask key) {
    uint32_t block = tiles_find(&work->block_set, key, true);
    if (block < work->blocks.count) return block;
    ARRAY_PUSH(work->pools) = block;
    static const Block NEW = {{FAR, FAR, FAR, FAR}, {-FAR, -FAR, -FAR, -FAR}, .calm = FAR};
    wide_copy(ARRAY_EXTEND(work->blocks, 1), &NEW, sizeof NEW);
    return block;
}

static Block *pool_of(const LiquidWork *work, uint32_t block) {
    return work->blocks.items + sets_root(work->pools.items, block);
}

INLINE WideMask key_at(const Flow *flow, Wide point, uint32_t family) {
    Wide within;
    return (flow_locate(flow, point, &within) >> 2) + (WideMask){0, 0, 0, (int32_t)family};
}

INLINE Box block_box(const Flow *flow, const Block *block) {
    return box_grow((Box){wide_narrowed(block->low), wide_narrowed(block->high)}, flow->spacing);
}

INLINE Wide point_load(const float *const columns[DIM], uint32_t point) {
    return (Wide){columns[X][point], columns[Y][point], DIM == 3 ? columns[DIM - 1][point] : 0, 0};
}

#define COLUMNS_OF(floats)                                                                                             \
    { (floats)[X].items, (floats)[Y].items, (floats)[DIM - 1].items }

static Box range_of(const Flow *flow) {
    return box_around(ZERO_VEC, vec_all(least(CAROM_PARTICLE_RANGE * flow->spacing, (float)CAROM_MAX_COORDINATE)));
}

// Whether it has left by an open edge, and will not fall back.
static bool has_escaped(const Flow *flow, Vec point, Vec velocity) {
    const Settings *settings = &flow->world->settings;
    bool gone = !box_contains(range_of(flow), (Box){point, point});
    for (int side = 0; side < 2 * DIM; side++) {
        float out = side % 2 ? 1 : -1, edge = (side % 2 ? settings->bounds.high : settings->bounds.low)[side / 2];
        gone |= settings->edges[side] == CAROM_EDGE_OPEN && (point[side / 2] - edge) * out > flow->spacing &&
                least(velocity[side / 2] * out, settings->gravity[side / 2] * out) >= 0;
    }
    return gone;
}

// Wraps a particle that is outside the bounds, or removes it. False for the latter.
static bool bring_home(const Flow *flow, Matter *matter, uint32_t point) {
    Vec position = matter_load(matter->position, point);
    matter_store(matter->position, point, position += wrap_homeward(flow->world, position));
    if (!has_escaped(flow, position, matter_load(matter->velocity, point))) return true;
    matter->numbers.liquid.count--, matter->numbers.liquid.vacant = 0, matter->moved = true;
    return matter->alive.items[point] = false;
}

STAGE static void count_particles(const Flow *given, uint32_t index) {
    const Flow copy = *given, *flow = &copy;
    LiquidWork *work = flow->work;
    Matter *matter = substance_of(flow, index)->matter;
    const Settings *settings = &flow->world->settings;
    const float *positions[3] = COLUMNS_OF(matter->position), *velocities[3] = COLUMNS_OF(matter->velocity);
    uint32_t *homes = ARRAY_EXTEND(work->homes, matter->alive.count), family = substance_of(flow, index)->family;
    Box home = settings->wraps ? settings->bounds : settings->free;
    Wide low = wide_padded(vec_most(home.low, range_of(flow).low)),
         high = wide_padded(vec_least(home.high, range_of(flow).high));
    TileCache cache = {0};
    const uint8_t *alive = matter->alive.items;
    WideMask last = {0, 0, 0, -1};
    Block *own = work->blocks.items;
    for (uint32_t point = 0, end = matter->alive.count, block = 0; point < end; point++) {
        homes[point] = 0;
        if (!alive[point]) continue;
        Wide position = point_load(positions, point), velocity = point_load(velocities, point);
        if (wide_bits((position < low) | (position > high))) {
            if (!bring_home(given, matter, point)) continue;
            position = point_load(positions, point);
        }
        WideMask key = key_at(flow, position, family);
        if (wide_bits(key != last)) {
            uint32_t *number = tile_cached(&cache, last = key);
            if (!tile_is(&work->block_set, *number, key)) *number = block_at(work, tile_wrapped(flow, key));
            own = work->blocks.items + (block = *number), own->substance = index;
        }
        homes[point] = block;
        own->low = wide_least(own->low, position), own->high = wide_most(own->high, position);
        own->momentum += velocity, own->vigour += velocity * velocity;
        own->count++;
    }
}

// Notes what a block lies against, and whether that disturbs it.
static void meet_mover(const Flow *flow, uint32_t index, Mover *mover, Vec arm) {
    Block *own = flow->work->blocks.items + index;
    uint32_t flags = flags_of(flow->world, mover->body);
    Vec velocity = velocity_at(mover->path, arm) / flow->step->seconds;
    own->bed += velocity, own->beds++;
    own->speed = most(own->speed, length(velocity));
    own->runs |= mover->moves || mover->yields;
    if (flags & MOVED) own->calm = 0;
    own->pushed |= flags & MOVED || (mover->moves && !mover->known && !mover->soft);
    if ((flags & DYNAMIC || mover->soft) && mover->block) sets_join(flow->work->pools.items, index, mover->block);
    mover->block = index;
}

// Joins a block to what it shares with others, and finds what disturbs it.
static void link_block(Flow *flow, uint32_t index) {
    LiquidWork *work = flow->work;
    WideMask key = work->block_set.keys.items[index];
    Block *own = work->blocks.items + index;
    Box box = block_box(flow, own);
    float count = (float)own->count;
    own->mean = wide_narrowed(own->momentum) / count;
    own->spread = most(wide_sum(own->vigour) / count - length_squared(own->mean), 0);
    Vec move = vec_within(own->mean * flow->step->seconds, 64 * flow->spacing);
    // Spray needs no substeps, so a block counts as far as it could fill a few cells.
    own->speed = root(wide_sum(own->vigour) / count) * least(count / (2 * CORNERS * CELL_PARTICLES), 1);
    ARRAY_EACH (substance, work->substances)
        if (box_overlaps(substance->matter->stirred, box)) own->calm = 0, own->pushed = true;
    work->barriers.count = 0;
    barriers_gather(flow, box_sweep(box, move));
    ARRAY_EACH (barrier, work->barriers) {
        if (!barrier_stops(flow, barrier, own->substance)) continue;
        for (int i = 0; i < (mover_at(flow, barrier->movers[0])->soft ? DIM : 1); i++)
            meet_mover(flow, index, mover_at(flow, barrier->movers[i]), box_centre(box) - barrier->centre);
    }
    Vec goal = box_centre(box) + move;
    WideMask next = key_at(flow, wide_padded(goal + wrap_homeward(flow->world, goal)), (uint32_t)key[W]);
    for (uint32_t corner = 0; corner < CORNERS; corner++) {
        uint32_t joined = block_at(work, tile_ahead(flow, corner ? key : next, corner));
        sets_join(work->pools.items, index, joined);
    }
}

static void sum_pools(const Flow *flow, uint32_t end) {
    for (uint32_t i = 1; i < end; i++) {
        Block *own = flow->work->blocks.items + i, *pool = pool_of(flow->work, i);
        pool->total += own->count;
        pool->runs |= own->runs || wide_bits(own->vigour > 0);
        if (own == pool) continue;
        pool->bed += own->bed, pool->beds += own->beds;
        pool->momentum += own->momentum, pool->speed = most(pool->speed, own->speed);
        pool->calm = least(pool->calm, own->calm), pool->age = most(pool->age, own->age);
        pool->pushed |= own->pushed;
    }
}

static void open_pool(const Flow *flow, Block *pool) {
    if (pool->calm == FAR) pool->calm = 0;
    if (pool->pushed) pool->age = 0;
    pool->bed = pool->beds ? pool->bed / (float)pool->beds : wide_narrowed(pool->momentum) / (float)pool->total;
    pool->runs |= pool->calm < CALM_STEPS;
    float pace = pool->speed * flow->step->nominal / (HALF_BLEND_SPACINGS * flow->spacing);
    pool->blend = BLEND + (1 - BLEND) / (1 + square(pace));
    pool->mend = REPAIRED * (1 - (1 - BLEND) * pool->blend * pool->age / SETTLING_STEPS);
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
    barriers_gather(flow, block_box(flow, block));
    ARRAY_EACH (barrier, work->barriers) {
        const Matter *matter = substance_of(flow, block->substance)->matter;
        uint32_t body = mover_at(flow, barrier->movers[0])->body;
        if (!mover_at(flow, barrier->movers[0])->soft && matter_touched(flow->world, matter, body))
            matter_touch(flow->step, matter, body, ZERO_VEC, ZERO_VEC, 0, 0);
    }
}

STAGE static void take_particles(const Flow *flow, uint32_t index, const uint32_t *homes) {
    Matter *matter = substance_of(flow, index)->matter;
    const float *positions[3] = COLUMNS_OF(matter->position), *velocities[3] = COLUMNS_OF(matter->velocity);
    Block *blocks = flow->work->blocks.items;
    Particle *particles = flow->work->particles.items;
    bool asleep = true;
    for (uint32_t point = 0, end = matter->alive.count; point < end; point++) {
        Block *own = blocks + homes[point];
        if (!own->runs) continue;
        Particle *particle = particles + own->first++;
        particle->wide_position = point_load(positions, point), particle->wide_velocity = point_load(velocities, point);
        particle->place = point, particle->substance = index;
        asleep = false;
    }
    matter->asleep = asleep;
}

// The share of a block's speed against its bed that friction takes in this step. Under the speed that counts as still,
// it is a drag.
static float settling_of(const Flow *flow, const Block *own, const Block *pool) {
    LiquidWork *work = flow->work;
    Box box = block_box(flow, own);
    matter_zones(flow->world, substance_of(flow, own->substance)->matter, box, &work->zones);
    float gravity = length(matter_gravity(flow->world, &work->zones, box_centre(box)));
    float loss = SETTLING / SETTLING_STEPS * pool->age * gravity * flow->step->seconds;
    float squared = own->spread + length_squared(own->mean - pool->bed);
    return loss / most(root(squared), most(STILL_SPACINGS * flow->spacing / flow->step->nominal, loss));
}

STAGE void pools_gather(Flow *flow) {
    LiquidWork *work = flow->work;
    tiles_clear(&work->block_set);
    work->blocks.count = work->pools.count = work->homes.count = work->order.count = 0;
    ARRAY_PUSH(work->blocks) = (Block){0}, ARRAY_PUSH(work->pools) = 0;
    ARRAY_RESERVE(work->homes, 1), ARRAY_RESERVE(work->wet, 1); // Places in them are taken even while they are empty.
    for (uint32_t i = 0; i < work->substances.count; i++) count_particles(flow, i);
    uint32_t end = work->blocks.count, count = 0;
    const Floats *calms = &flow->keeper->liquid.calms;
    for (uint32_t at = 0; at < calms->count; at += CALM_FLOATS) {
        Block *block = work->blocks.items + tiles_find(&work->block_set, tile_key_load(calms->items + at), false);
        block->calm = calms->items[at + LANES], block->age = clamp(calms->items[at + LANES + 1], 0, SETTLING_STEPS);
    }
    for (uint32_t i = 1; i < end; i++) link_block(flow, i);
    sum_pools(flow, end);
    for (uint32_t i = 1; i < end; i++) {
        Block *own = work->blocks.items + i, *pool = pool_of(work, i);
        if (own == pool) open_pool(flow, pool);
        own->blend = pool->blend, own->mend = pool->mend;
        if ((own->runs = pool->runs))
            ARRAY_PUSH(work->order) = key_of(own->batch = batch_of(flow, own, pool), i);
        else
            keep_touches(flow, own);
    }
    ARRAY_EACH (mover, work->movers) {
        const Block *pool = pool_of(work, mover->block);
        mover->settling = SETTLING / SETTLING_STEPS * pool->age, mover->stirs = pool->calm < CALM_STEPS;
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
    ARRAY_EACH (key, work->order) {
        Block *own = work->blocks.items + key_low(*key), *pool = pool_of(work, key_low(*key));
        own->first -= own->count, own->settling = settling_of(flow, own, pool), own->bed = pool->bed;
    }
}

static void judge_calm(const Flow *flow, Block *pool) {
    const Step *step = flow->step;
    float still = square(STILL_SPACINGS * flow->spacing * step->seconds / step->nominal);
    bool is_still = pool->travel <= still * (float)pool->total &&
                    pool->farthest <= square(STRAY_TRAVEL / STILL_SPACINGS) * still && flow->world->settings.sleep;
    pool->calm = is_still ? least(pool->calm + step->seconds / step->nominal, CALM_STEPS) : 0;
    pool->age = least(pool->age + step->seconds / step->nominal, SETTLING_STEPS);
}

static void keep_memories(const Flow *flow) {
    LiquidWork *work = flow->work;
    LiquidArrays *kept = &flow->keeper->liquid;
    uint32_t floats = grid_record_floats(flow);
    kept->calms.count = 0;
    for (uint32_t i = 1; i < work->blocks.count && work->blocks.items[i].count; i++) {
        float *record = ARRAY_EXTEND(kept->calms, CALM_FLOATS);
        tile_key_store(record, work->block_set.keys.items[i]);
        record[LANES] = pool_of(work, i)->calm, record[LANES + 1] = pool_of(work, i)->age;
    }
    for (uint32_t at = 0; at < kept->stresses.count; at += floats) {
        uint32_t block = tiles_find(&work->block_set, tile_key_load(kept->stresses.items + at), false);
        if (block && !pool_of(work, block)->runs)
            memcpy(ARRAY_EXTEND(work->stresses, floats), kept->stresses.items + at, floats * sizeof(float));
    }
    ARRAY_SWAP(kept->stresses, work->stresses);
}

static void give_back(const Flow *flow, const Block *own, Block *pool) {
    Wide travel = ZERO_WIDE, farthest = ZERO_WIDE;
    Wide range = wide_all((float)CAROM_MAX_COORDINATE), fastest = wide_all((float)CAROM_MAX_SPEED);
    // A pool that is calm has no speed, unless something has just moved it.
    Wide stopped = wide_all(pool->calm >= CALM_STEPS ? square(STRAY_TRAVEL * flow->spacing) : 0);
    const Substance *substances = substance_of(flow, 0);
    for (const Particle *particle = flow->work->particles.items + own->first, *end = particle + own->count;
         particle < end; particle++) {
        Matter *matter = substances[particle->substance].matter;
        float *positions[3] = COLUMNS_OF(matter->position), *velocities[3] = COLUMNS_OF(matter->velocity);
        uint32_t place = particle->place;
        Wide position = wide_most(-range, wide_least(range, particle->wide_position));
        Wide velocity = wide_most(-fastest, wide_least(fastest, particle->wide_velocity));
        Wide moved = position - point_load((const float **)positions, place);
        moved *= moved, travel += moved, farthest = wide_most(farthest, moved);
        if (wide_bits(moved < stopped) == 15) velocity = ZERO_WIDE;
        EACH_AXIS (axis) positions[axis][place] = position[axis], velocities[axis][place] = velocity[axis];
    }
    pool->travel += wide_sum(travel), pool->farthest = most(pool->farthest, wide_peak(farthest)[0]);
}

STAGE void pools_scatter(Flow *flow) {
    LiquidWork *work = flow->work;
    ARRAY_EACH (key, work->order) give_back(flow, work->blocks.items + key_low(*key), pool_of(work, key_low(*key)));
    ARRAY_EACH (key, work->order)
        if (work->pools.items[key_low(*key)] == key_low(*key)) judge_calm(flow, work->blocks.items + key_low(*key));
    keep_memories(flow);
}
