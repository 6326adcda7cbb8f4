// Steps particles: pool by pool, in substeps, once the bodies have moved.
#include "liquid/liquid.h"
#include "base/sort.h"
#include "carom_particles.h"
#include "liquid/grid.h"
#include "liquid/heads.h"
#include "liquid/motes.h"
#include "liquid/pools.h"
#include "liquid/pressure.h"
#include "liquid/shear.h"
#include "liquid/shores.h"
#include "liquid/skins.h"
#include "liquid/transfer.h"
#include "liquid/travel.h"
#include "matter/meeting.h"
#include "model/wrap.h"

// A solve may leave this share of a pool's speed as error, beside a tenth of what counts as still.
#define ERROR_SHARE 0.005f

static void list_substances(Flow *flow) {
    LiquidWork *work = flow->work;
    float densest = 0;
    work->substances.count = 0;
    EACH_MATTER (matter, flow->world) {
        if (matter->kind != CAROM_MATTER_PARTICLES) continue;
        bool loose = !matters_meet(flow->world, matter, matter);
        uint32_t family = work->substances.count;
        ARRAY_EACH (other, work->substances)
            if (!loose && !other->loose && matters_meet(flow->world, matter, other->matter))
                family = least_count(family, other->family);
        ARRAY_PUSH(work->substances) = (Substance){.matter = matter, .family = family, .loose = loose};
        densest = most(densest, matter->numbers.liquid.density);
        flow->cell_mass = most(flow->cell_mass, matter->point_mass * CELL_PARTICLES);
        flow->sheared |= matter->friction > 0 || matter->numbers.liquid.viscosity > 0;
    }
    ARRAY_EACH (substance, work->substances) {
        const Matter *matter = substance->matter;
        // The solves have no precision for a wider range.
        float density = substance->density = most(matter->numbers.liquid.density / densest, TOLERANCE / 10);
        // With shear at most k times the pressure, a slope stops flowing at a tangent of k, and starts at a sine of k.
        // A heap lies between, so k is the geometric mean of those two for the angle that is wanted.
        float friction = matter->friction / root(root(1 + square(matter->friction)));
        substance->traits = (Wide){1, square(density), friction, density * matter->numbers.liquid.viscosity};
    }
}

// False where the world has no particles.
static bool open_flow(Flow *flow, Step *step, Worker *worker) {
    World *world = step->world;
    *flow = (Flow){step,
                   world,
                   worker,
                   &world->matters->liquid,
                   .seconds = step->seconds,
                   .share = 1,
                   .portion = 1.0f / CELL_PARTICLES};
    list_substances(flow);
    if (!flow->work->substances.count) return false;
    flow->keeper = substance_of(flow, 0)->matter;
    flow->mixed = flow->work->substances.count > 1;
    flow->spacing = flow->keeper->numbers.liquid.spacing;
    float size = flow_cell_size(flow);
    flow->origin = wide_padded(vec_all(size / 2)), flow->per_cell = wide_padded(vec_all(1 / size));
    for (int axis = 0; axis < DIM; axis++) {
        float period = world->settings.period[axis], tiles = most(__builtin_rintf(period / (4 * size)), 1);
        if (period == 0 || period > CAROM_PARTICLE_RANGE * size) continue;
        flow->portion *= 4 * tiles * size / period;
        flow->laps[axis] = (int32_t)tiles;
        flow->origin[axis] = world->settings.bounds.low[axis], flow->per_cell[axis] = 4 * tiles / period;
    }
    LiquidNumbers *numbers = &flow->keeper->numbers.liquid;
    if (numbers->record != grid_record_floats(flow)) flow->keeper->liquid.stresses.count = 0;
    numbers->record = grid_record_floats(flow);
    return true;
}

// Gives the particles a substep of gravity, and of their bed's friction.
static void fall(const Flow *flow) {
    const World *world = flow->world;
    LiquidWork *work = flow->work;
    Particle *particle = flow->particles, *end = particle + flow->count;
    for (uint32_t i = flow->first_block; particle < end; i++) {
        const Block *block = work->blocks.items + key_low(work->order.items[i]);
        float lost = block->settling * flow->share;
        Wide gain = wide_padded(world->settings.gravity * flow->seconds + block->bed * lost);
        for (const Particle *last = particle + block->count; particle < last; particle++)
            particle->wide_velocity += gain - particle->wide_velocity * lost;
    }
    for (uint32_t i = 0; (world->settings.first_zone || world->settings.wraps) && i < work->substances.count; i++) {
        matter_zones(world, substance_of(flow, i)->matter, substance_of(flow, i)->matter->box, &work->zones);
        for (particle = flow->particles; particle < end; particle++) {
            if (particle->substance != i) continue;
            particle->position += wrap_homeward(world, particle->position);
            particle->velocity +=
                (matter_gravity(world, &work->zones, particle->position) - world->settings.gravity) * flow->seconds;
        }
    }
}

// Takes back this substep's share of the last step's forces, from the bodies that the pools in hand are near.
static void repay(const Flow *flow, uint32_t substeps_left) {
    ARRAY_EACH (mover, flow->work->movers) {
        const Block *block = flow->work->blocks.items + mover->block;
        if (mover->block && block->batch == flow->batch) mover_repay(mover, 1 / (float)substeps_left);
    }
}

static void run_batch(Flow *flow, uint32_t substeps) {
    LiquidWork *work = flow->work;
    flow->share = 1 / (float)most_count(substeps, 1), flow->seconds = flow->step->seconds * flow->share, flow->done = 0;
    for (uint32_t i = 0; i < substeps; i++) {
        flow->done = (float)i * flow->share;
        fall(flow);
        repay(flow, substeps - i);
        grid_lay_out(flow);
        grid_recall(flow, i ? &work->handed : &flow->keeper->liquid.stresses);
        transfer_to_grid(flow);
        shores_cut(flow);
        motes_displace(flow);
        pressure_assemble(flow);
        heads_apply(flow);
        if (flow->sheared) shear_solve(flow);
        pressure_project(flow);
        transfer_to_particles(flow);
        work->handed.count = 0;
        grid_remember(flow, i + 1 < substeps ? &work->handed : &work->stresses);
    }
    if (substeps) return;
    fall(flow);
    repay(flow, 1);
    for (Particle *particle = flow->particles; particle < flow->particles + flow->count; particle++)
        travel_slide(flow, particle, NULL, particle->velocity * flow->seconds);
}

void liquid_before(Step *step, Worker *worker) {
    Flow flow;
    if (!open_flow(&flow, step, worker)) return;
    Box box = EMPTY_BOX;
    ARRAY_EACH (substance, flow.work->substances) box = box_union(box, substance->matter->box);
    box = box_grow(box, 2 * MAX_SUBSTEPS * flow_cell_size(&flow));
    movers_begin(&flow, box);
    skins_begin(&flow, box);
    ARRAY_EACH (load, flow.keeper->liquid.loads) {
        uint32_t place = load->soft ? skins_mover(&flow, load->soft, load->body) : mover_of(&flow, load->body);
        if (place != NONE) mover_lend(&flow, place, load);
    }
}

void liquid_after(Step *step, Worker *worker) {
    Flow flow;
    if (!open_flow(&flow, step, worker)) return;
    LiquidWork *work = flow.work;
    bool awake = skins_follow(&flow);
    movers_follow(&flow);
    ARRAY_EACH (substance, work->substances) awake |= !substance->matter->asleep;
    ARRAY_EACH (mover, work->movers) awake |= mover->moves || mover->yields;
    if (!awake) return;
    pools_gather(&flow);
    work->stresses.count = 0;
    for (uint32_t i = 0; i < work->order.count;) {
        float speed = 0;
        flow.first_block = i, flow.batch = key_high(work->order.items[i]), flow.family = batch_family(flow.batch);
        flow.particles = work->particles.items + work->blocks.items[key_low(work->order.items[i])].first;
        for (flow.count = 0; i < work->order.count && key_high(work->order.items[i]) == flow.batch; i++) {
            const Block *block = work->blocks.items + key_low(work->order.items[i]);
            flow.count += block->count, speed += wide_sum(block->vigour);
        }
        flow.tolerance =
            STILL_SPACINGS / 10 * flow.spacing / step->nominal + ERROR_SHARE * root(speed / (float)flow.count);
        run_batch(&flow, batch_substeps(flow.batch));
    }
    pools_scatter(&flow);
    movers_end(&flow);
}

void liquid_shift(Matter *matter, const double *vector) {
    (void)vector;
    matter->liquid.calms.count = matter->liquid.stresses.count = 0;
}
