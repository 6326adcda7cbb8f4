// The samples are Gauss's points of the body's own box.
#include "liquid/motes.h"
#include "liquid/movers.h"
#include "liquid/pools.h"
#include "liquid/stencil.h"
#include "liquid/tiles.h"
#include "model/wrap.h"

typedef struct Sample {
    Stencil stencil;
    Vec arm;
    float volume, size; // in cells; and half the body's thickness
} Sample;

static bool sample_of(const Flow *flow, const Mover *mover, uint32_t number, Sample *sample) {
    if (!mover->small || !mover->block || flow->work->blocks.items[mover->block].batch != flow->batch) return false;
    const Body *body = body_of(flow->world, mover->body);
    float radius = motion_of(flow->world, mover->body)->half[X], cell = flow_cell_size(flow);
    Vec half = body->shape ? box_half(body->shape->box) : vec_all(radius);
    for (int axis = 0; axis < DIM; axis++) half[axis] *= number >> axis & 1 ? 0.577f : -0.577f;
    float ball = DIM == 2 ? (float)PI * square(radius) : (float)(4 * PI / 3) * radius * square(radius);
    sample->volume = (body->shape ? body->shape->measure : ball) / (square(cell) * (DIM == 3 ? cell : 1) * CORNERS);
    sample->size = motion_of(flow->world, mover->body)->scale;
    sample->arm = rotate(body->rot, half);
    Vec point = mover->start.position + mover->path.linear * flow->done + sample->arm;
    Wide within;
    WideMask place = flow_locate(flow, wide_padded(point + wrap_homeward(flow->world, point)), &within);
    uint32_t tile = tiles_find(&flow->work->tile_set, tile_wrapped(flow, place >> 2), false);
    stencil_open(&sample->stencil, flow, tile * TILE_CELLS + cell_within(place & 3), within);
    return true;
}

#define EACH_SAMPLE(mover, sample)                                                                                     \
    ARRAY_EACH (mover, flow->work->movers)                                                                             \
        for (uint32_t number = 0; number < CORNERS && sample_of(flow, mover, number, &(sample)); number++)

void motes_displace(const Flow *flow) {
    Sample sample;
    EACH_SAMPLE (mover, sample) {
        for (int corner = 0; corner < CORNERS; corner++) {
            uint32_t cell = sample.stencil.cells[corner];
            if (cell < TILE_CELLS || node_traits(flow, cell)[TRAIT_FRICTION] > 0) continue;
            float room = 1 - ONE(SOLID, cell),
                  taken = least(sample.volume * stencil_weight(&sample.stencil, corner), room / 2);
            ONE(SOLID, cell) += taken;
            if (taken > 0) ONE(FILL, cell) *= room / (room - taken);
        }
    }
}

static void carry(const Flow *flow, Mover *mover, const Sample *sample) {
    float fill = 0, mass = FLT_MIN, volume = FLT_MIN, viscosity = 0;
    Vec velocity = ZERO_VEC, change = ZERO_VEC;
    for (int corner = 0; corner < CORNERS; corner++) {
        uint32_t cell = sample->stencil.cells[corner];
        float weight = stencil_weight(&sample->stencil, corner), own = weight * ONE(MASS, cell);
        if (node_traits(flow, cell)[TRAIT_FRICTION] > 0) continue;
        fill += weight * least(ONE(FILL, cell), 1), mass += own, volume += weight * ONE(VOLUME, cell);
        viscosity += weight * ONE(VOLUME, cell) * node_traits(flow, cell)[TRAIT_VISCOSITY];
        for (int axis = 0; axis < DIM; axis++)
            velocity[axis] += own * ONE(MOMENTUM + axis, cell), change[axis] += own * ONE(BEFORE + axis, cell);
    }
    // The fill falls from 1 to 0 over about two cells of height, and the share of the body over its own.
    float size = sample->size, share = clamp(0.5f + (fill - 0.5f) * clamp(flow->spacing * 2 / size, 1.5f, 3), 0, 1);
    float displaced = sample->volume * mass / volume * flow->cell_mass;
    // A node by a wall may have its fill from its neighbours, and no liquid of its own to divide by.
    if (!mover->yields || !(least(fill, volume) > FLT_EPSILON)) return;
    mover->wet |= share > 0, mover->immersed |= fill > 0.5f;
    Vec lift = change * (displaced * share / mass);
    mover_push(mover, lift, cross(sample->arm, lift));
    // The drag of its wake, of the waves that it makes, and of viscosity.
    Vec slip = velocity / mass - velocity_at(mover->velocity, sample->arm);
    float rate = (length(slip) + root(length(flow->world->settings.gravity) * size)) / (2 * size) +
                 4 * viscosity / mass / square(size);
    float dragged = displaced * fill * least(rate * flow->seconds, 1);
    Vec drag = slip * (dragged / (1 + dragged * CORNERS * DIM * vec_largest(mover->inverse_mass)));
    mover_push(mover, drag, cross(sample->arm, drag));
    for (int corner = 0; corner < CORNERS; corner++) {
        uint32_t cell = sample->stencil.cells[corner];
        float *kick = (float *)(flow_records(flow, DIM == 2 ? SUMS : KICKS) + cell) + (DIM == 2 ? 2 : 0);
        float part =
            stencil_weight(&sample->stencil, corner) / (most(mass, dragged / flow->cell_mass) * flow->cell_mass);
        vec_store(kick, vec_load(kick) - drag * part);
    }
}

void motes_carry(const Flow *flow) {
    Sample sample;
    EACH_SAMPLE (mover, sample) carry(flow, mover, &sample);
}
