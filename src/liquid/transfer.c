// Multilinear weights, between a particle and the corners of its cell.
#include "liquid/transfer.h"
#include "liquid/shores.h"
#include "liquid/travel.h"

// In each usual step a particle trades this share of its velocity for the grid's. That calms what is too fine for the
// grid to see, and is a viscosity of about this many fifths of a cell's area in a step.
#define BLEND 0.05f
// A node that holds this many times its share has particles at one point, which the grid alone could never part.
#define CROWDED 2.0f

INLINE Stencil visible_stencil(const Flow *flow, const Row *rows, const Particle *particle) {
    Stencil stencil = stencil_of(flow, rows, particle);
    if (!particle->coastal) return stencil;
    Stencil hidden = stencil;
    shores_hide(flow, &hidden);
    return hidden;
}

STAGE void transfer_to_grid(Flow *given) {
    const Flow copy = *given, *flow = &copy;
    const Row *rows = flow->work->rows.items;
    Wide *sums = flow_records(flow, SUMS), *mixes = flow_records(flow, MIXES), fullest = ZERO_WIDE;
    for (const Particle *particle = flow->particles; particle < flow->particles + flow->count; particle++) {
        Stencil stencil = visible_stencil(flow, rows, particle);
        const Substance *substance = substance_of(flow, particle->substance);
        Wide carried = (wide_padded(particle->velocity) + (Wide){0, 0, 0, 1}) * (substance->density / CELL_PARTICLES);
        EACH_CORNER (corner) sums[stencil.cells[corner]] += carried * stencil_weight(&stencil, corner);
        if (!flow->mixed) continue;
        EACH_CORNER (corner) mixes[stencil.cells[corner]] += substance->traits * stencil_weight(&stencil, corner);
    }
    for (uint32_t cell = TILE_CELLS; cell < flow->level_tiles[1] * TILE_CELLS; cell += LANES) {
        Wide four[LANES] = {sums[cell], sums[cell + 1], sums[cell + 2], sums[cell + 3]};
        wide_transpose(four);
        EACH_AXIS (axis) FOUR(MOMENTUM + axis, cell) = four[axis];
        Wide volume = FOUR(MASS, cell) = four[W];
        if (flow->mixed) volume = (Wide){mixes[cell][0], mixes[cell + 1][0], mixes[cell + 2][0], mixes[cell + 3][0]};
        FOUR(FILL, cell) = FOUR(VOLUME, cell) = volume;
        fullest = wide_most(fullest, volume);
    }
    given->crowded = wide_peak(fullest)[0] > CROWDED;
}

// Along each axis, a node takes the mean of its two edges, as far as they are open and wet.
INLINE void sum_edges(const Flow *flow, const Row *row) {
    uint32_t cell = row->cell;
    EACH_AXIS (axis) {
        Wide ahead = wide_where(FOUR(GAIN + axis, cell) > 0, 1 - FOUR(CLOSED + axis, cell));
        Wide behind = wide_where(BACK(GAIN + axis, row, axis) > 0, 1 - BACK(CLOSED + axis, row, axis));
        Wide after = ahead * FOUR(SPEED + axis, cell) + behind * BACK(SPEED + axis, row, axis);
        FOUR(WEIGHT + axis, cell) = ahead + behind;
        FOUR(AFTER + axis, cell) = after;
        FOUR(CHANGE + axis, cell) = after - ahead * FOUR(BEFORE + axis, cell) - behind * BACK(BEFORE + axis, row, axis);
        FOUR(REPAIR + axis, cell) = FOUR(CONDUCT + axis, cell) * (FOUR(SPREAD, cell) - NEXT(SPREAD, row, axis)) +
                                    BACK(CONDUCT + axis, row, axis) * (BACK(SPREAD, row, axis) - FOUR(SPREAD, cell));
    }
}

// One of those sums. A node just off the surface has no such edges along it, and takes those of the nodes below.
INLINE Wide sum_beside(const Flow *flow, const Row *row, uint32_t column, int axis, WideMask lacks) {
    Wide sum = ZERO_WIDE;
    if (wide_bits(lacks)) {
        EACH_AXIS (across) {
            if (across == axis) continue;
            sum += NEXT(column + axis, row, across) * (1 - FOUR(CLOSED + across, row->cell)) +
                   BACK(column + axis, row, across) * (1 - BACK(CLOSED + across, row, across));
        }
    }
    return wide_select(lacks, sum, FOUR(column + axis, row->cell));
}

static void settle_nodes(const Flow *flow, float blend) {
    ARRAY_EACH (row, flow->work->live) sum_edges(flow, row);
    ARRAY_EACH (row, flow->work->live) {
        Wide results[2 * LANES] = {0}, mass = FOUR(MASS, row->cell);
        EACH_AXIS (axis) {
            WideMask lacks = (FOUR(WEIGHT + axis, row->cell) == 0) & (mass > 0);
            Wide sums[4];
            for (int i = 0; i < 4; i++) sums[i] = sum_beside(flow, row, WEIGHT + i * DIM, axis, lacks);
            Wide share = 1 / (sums[0] + FLT_EPSILON);
            Wide after = wide_select(sums[0] > 0, sums[1] * share, FOUR(MOMENTUM + axis, row->cell) / (mass + FLT_MIN));
            results[axis] = after * flow->seconds + sums[3] * share * flow_cell_size(flow);
            results[(DIM == 2 ? 2 : LANES) + axis] = sums[2] * share * (1 - blend) + after * blend;
        }
        for (int half = 0; half < DIM - 1; half++) {
            wide_transpose(results + half * LANES);
            EACH_LANE (lane) flow_records(flow, half ? KICKS : SUMS)[row->cell + lane] = results[half * LANES + lane];
        }
    }
}

// The moves that are finer than the grid. Particles at one point scatter. One that is in the minority among others of
// another density rises or sinks through them, as a drop of its size would.
static Vec stray(const Flow *flow, const Particle *particle, Stencil stencil) {
    Wide mix = ZERO_WIDE;
    float volume = FLT_MIN, mass = 0;
    for (int corner = 0; corner < CORNERS; corner++) {
        float weight = ((float *)stencil.weights)[corner];
        volume += weight * ONE(VOLUME, stencil.cells[corner]), mass += weight * ONE(MASS, stencil.cells[corner]);
        mix += weight * flow_records(flow, MIXES)[stencil.cells[corner]];
    }
    Vec move = ZERO_VEC;
    uint32_t dice = particle->place * 0x9e3779b1u + particle->substance + float_bits(volume);
    for (int axis = 0; axis < DIM && volume > CROWDED; axis++) {
        dice = (dice ^ dice >> 15) * 0x85ebca77u;
        move[axis] = (float)(int32_t)dice / 0x1p31f * least(volume - CROWDED, WALL_GAP) * flow->spacing;
    }
    if (!flow->mixed) return move;
    // In a mixture of two, the others' share follows from how far the mean is from its own, and from the variance.
    float own = substance_of(flow, particle->substance)->density, mean = mass / volume, excess = own - mean;
    float others = square(excess) / (square(excess) + most(mix[TRAIT_SQUARED_DENSITY] / volume - square(mean), 1e-5f));
    if (others <= 0.5f) return move;
    Vec gravity = flow->world->settings.gravity;
    float seconds = root(flow->spacing * absolute(excess) / most(own, mean) / (length(gravity) + FLT_EPSILON));
    float viscosity = mix[TRAIT_VISCOSITY] / mass * seconds / square(flow->spacing);
    float ease = most(1 - mix[TRAIT_FRICTION] / volume * 4, 0) / (1 + viscosity);
    return move + gravity * (__builtin_copysignf(seconds, excess) * (2 * others - 1) * ease * flow->seconds);
}

STAGE void transfer_to_particles(Flow *given) {
    const Flow copy = *given, *flow = &copy;
    const Row *rows = flow->work->rows.items;
    const Tile *tiles = flow->work->tiles.items;
    float blend = least(BLEND * flow->seconds / flow->step->nominal, 1);
    settle_nodes(flow, blend);
    for (Particle *particle = flow->particles; particle < flow->particles + flow->count; particle++) {
        Stencil stencil = visible_stencil(flow, rows, particle);
        Wide first = ZERO_WIDE, second = ZERO_WIDE;
        EACH_CORNER (corner) {
            first += flow_records(flow, SUMS)[stencil.cells[corner]] * stencil_weight(&stencil, corner);
            if (DIM == 3) second += flow_records(flow, KICKS)[stencil.cells[corner]] * stencil_weight(&stencil, corner);
        }
        Vec move = wide_narrowed(first);
        Vec kick = wide_narrowed(DIM == 2 ? __builtin_shufflevector(first, first, 2, 3, 2, 3) : second);
        if (particle->coastal) {
            float seen = wide_sum(stencil.weights[0]) + (DIM == 3 ? wide_sum(stencil.weights[CORNERS / LANES - 1]) : 0);
            move = seen > 0 ? move / seen : particle->velocity * flow->seconds;
            kick = seen > 0 ? kick / seen : particle->velocity * blend;
        }
        if (flow->mixed || flow->crowded) move += stray(given, particle, stencil);
        particle->velocity = particle->velocity * (1 - blend) + kick;
        travel(given, particle, &tiles[particle->tile].nearby, move);
    }
}
