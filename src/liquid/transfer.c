// Multilinear weights, between a particle and the corners of its cell.
#include "liquid/transfer.h"
#include "liquid/motes.h"
#include "liquid/shores.h"
#include "liquid/travel.h"

// A substep moves a particle this many cells down a unit slope of excess. The repair cannot see an excess that changes
// sign from node to node, and at a quarter this would level one in a substep.
#define LEVELLING 0.2f
// A node that holds this many times its share has particles at one point, which the grid alone could never part.
#define CROWDED 2.0f

INLINE void spread(const Flow *flow, const Substance *substances, const Particle *particle) {
    Wide *sums = flow_records(flow, SUMS), *mixes = flow_records(flow, MIXES);
    const Substance *substance = substances + particle->substance;
    Wide carried = particle->wide_velocity;
    Stencil stencil;
    stencil_open_visible(&stencil, flow, particle);
    carried[W] = 1, carried *= substance->density * flow->portion;
    EACH_CORNER (corner) sums[stencil.cells[corner]] += carried * stencil_weight(&stencil, corner);
    if (!flow->mixed) return;
    EACH_CORNER (corner)
        mixes[stencil.cells[corner]] += substance->traits * (flow->portion * stencil_weight(&stencil, corner));
}

STAGE void transfer_to_grid(Flow *given) {
    shores_open(given);
    const Flow copy = *given, *flow = &copy;
    const Tile *tiles = flow->work->tiles.items;
    const Substance *substances = substance_of(flow, 0);
    Wide *sums = flow_records(flow, SUMS), *mixes = flow_records(flow, MIXES), fullest = ZERO_WIDE;
    for (uint32_t i = 0; i < flow->count; i++) {
        Particle *particle = flow->particles + i;
        particle->hidden = 0;
        particle->coastal = barriers_near(flow, &tiles[particle->cell / TILE_CELLS].nearby, particle->position,
                                          COAST * flow_cell_size(flow));
        if (particle->coastal)
            shores_vote(given, i);
        else
            spread(flow, substances, particle);
    }
    shores_find(given);
    ARRAY_EACH (index, flow->work->coastal) spread(flow, substances, flow->particles + *index);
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

// Lists the excess at the corners of the cell that each node starts.
INLINE void list_excess(const Flow *flow, const Row *row) {
    const Row *rows = flow->work->rows.items, *line = row;
    EACH_AXIS (half) {
        if (half == DIM - 1) break;
        const Row *beyond = rows + line->next[Y] / LANES;
        Wide four[LANES] = {FOUR(EXCESS, line->cell), NEXT(EXCESS, line, X), FOUR(EXCESS, beyond->cell),
                            NEXT(EXCESS, beyond, X)};
        wide_transpose(four);
        EACH_LANE (lane) flow_records(flow, EXCESSES + half * LANES)[row->cell + lane] = four[lane];
        line = rows + row->next[DIM - 1] / LANES;
    }
}

// Minus the slope of the excess at a particle.
INLINE Wide downhill(const Flow *flow, const Stencil *stencil, Wide within) {
    Wide near = flow_records(flow, EXCESSES)[stencil->cells[0]], own = near, up = ZERO_WIDE;
    if (DIM == 3) {
        up = flow_records(flow, EXCESSES + LANES)[stencil->cells[0]] - near, own += up * within[Z];
        up = (Wide){0, 0, -wide_sum(up * (stencil->weights[0] + stencil->weights[CORNERS / LANES - 1])), 0};
    }
    Wide drops = __builtin_shufflevector(own, own, 0, 0, 2, 1) - __builtin_shufflevector(own, own, 1, 2, 3, 3);
    drops += (__builtin_shufflevector(drops, drops, 2, 3, 2, 3) - drops) *
             __builtin_shufflevector(within, within, 1, 0, 3, 3);
    return __builtin_shufflevector(drops, up, 0, 1, 6, 7);
}

STAGE static void settle_nodes(const Flow *flow) {
    ARRAY_EACH (row, flow->work->live) sum_edges(flow, row), list_excess(flow, row);
    ARRAY_EACH (row, flow->work->live) {
        float blend = flow->work->tiles.items[row->cell / TILE_CELLS].blend;
        Wide results[2 * LANES] = {0}, mass = FOUR(MASS, row->cell);
        EACH_AXIS (axis) {
            WideMask lacks = (FOUR(WEIGHT + axis, row->cell) == 0) & (mass > 0);
            Wide sums[4];
            EACH_LANE (i) sums[i] = sum_beside(flow, row, WEIGHT + i * DIM, axis, lacks);
            Wide share = 1 / (sums[0] + FLT_EPSILON);
            Wide after = wide_select(sums[0] > 0, sums[1] * share, FOUR(MOMENTUM + axis, row->cell) / (mass + FLT_MIN));
            results[axis] = after * flow->seconds + sums[3] * share * flow_cell_size(flow);
            results[(DIM == 2 ? 2 : LANES) + axis] = sums[2] * share * (1 - blend) + after * blend;
            FOUR(BEFORE + axis, row->cell) = sums[2] * share, FOUR(MOMENTUM + axis, row->cell) = after;
        }
        EACH_AXIS (half) {
            if (half == DIM - 1) break;
            wide_transpose(results + half * LANES);
            EACH_LANE (lane) flow_records(flow, half ? KICKS : SUMS)[row->cell + lane] = results[half * LANES + lane];
        }
    }
}

// The moves that are finer than the grid. Particles at one point scatter. One that is in the minority among others of
// another density rises or sinks through them, as a drop of its size would.
static Vec stray(const Flow *flow, const Particle *particle) {
    Stencil stencil;
    stencil_open_visible(&stencil, flow, particle);
    Wide mix = ZERO_WIDE;
    float volume = FLT_MIN, mass = 0;
    for (int corner = 0; corner < CORNERS; corner++) {
        float weight = ((float *)stencil.weights)[corner];
        volume += weight * ONE(VOLUME, stencil.cells[corner]), mass += weight * ONE(MASS, stencil.cells[corner]);
        if (flow->mixed) mix += weight * flow_records(flow, MIXES)[stencil.cells[corner]];
    }
    Vec move = ZERO_VEC;
    uint32_t dice = particle->place * 0x9e3779b1u + particle->substance + float_bits(volume);
    for (int axis = 0; axis < DIM && volume > CROWDED; axis++) {
        dice = (dice ^ dice >> 15) * 0x85ebca77u;
        move[axis] = (float)(int32_t)dice / 0x1p31f * least(volume - CROWDED, WALL_GAP) * flow->spacing;
    }
    if (!flow->mixed || mass < TOLERANCE * TOLERANCE) return move;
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
    const Tile *tiles = flow->work->tiles.items;
    settle_nodes(flow);
    motes_carry(given);
    // One that is not coastal can go this far along each axis and be no nearer to a wall than a spacing.
    Wide clear = wide_all((COAST * flow_cell_size(flow) - flow->spacing) / root(DIM));
    for (Particle *particle = flow->particles; particle < flow->particles + flow->count; particle++) {
        Stencil stencil;
        stencil_open_visible(&stencil, flow, particle);
        const Tile *tile = tiles + particle->cell / TILE_CELLS;
        Wide move = ZERO_WIDE, kick = ZERO_WIDE, velocity = particle->wide_velocity;
        EACH_CORNER (corner) {
            move += flow_records(flow, SUMS)[stencil.cells[corner]] * stencil_weight(&stencil, corner);
            if (DIM == 3) kick += flow_records(flow, KICKS)[stencil.cells[corner]] * stencil_weight(&stencil, corner);
        }
        if (DIM == 2) {
            kick = __builtin_shufflevector(move, ZERO_WIDE, 2, 3, 6, 7);
            move = __builtin_shufflevector(move, ZERO_WIDE, 0, 1, 6, 7);
        }
        if (particle->hidden) {
            float seen = wide_sum(stencil.weights[0]) + (DIM == 3 ? wide_sum(stencil.weights[CORNERS / LANES - 1]) : 0);
            move = seen > 0 ? move / seen : velocity * flow->seconds;
            kick = seen > 0 ? kick / seen : velocity * tile->blend;
        }
        move += downhill(flow, &stencil, particle->within) * (LEVELLING * flow_cell_size(flow));
        if (flow->mixed || flow->crowded) move += wide_padded(stray(given, particle));
        particle->wide_velocity = velocity - velocity * tile->blend + kick;
        if (!particle->coastal && !wide_bits(wide_absolute(move) > clear))
            particle->wide_position += move;
        else
            travel(given, particle, &tile->nearby, wide_narrowed(move));
    }
}
