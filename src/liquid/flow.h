// What the stages of a step of particles hand to each other.
//
// Particles carry the mass and the velocity (FLIP; Zhu and Bridson, 2005). Each substep spreads them over the nodes of
// a grid, solves for the pressure at the nodes and the velocity along each edge between two, and hands back the change.
// A pressure or a stress is kept as the change of speed that it gives the densest liquid over one cell and one substep.
#pragma once

#include "matter/matter.h"

// A cell is two spacings wide. With fewer particles, chance would leave holes in a liquid.
enum { CELL_SPACINGS = 2, CORNERS = 1 << DIM, CELL_PARTICLES = CORNERS };
// A tile has four nodes along each axis, and a row is four of them along x.
enum { TILE_CELLS = 1 << 2 * DIM, TILE_ROWS = TILE_CELLS / LANES, MAX_LEVELS = 10 };

// A particle farther than this many cells from every wall has no say in the nodes that one cuts.
#define COAST 1.0f

// A pool is still while its particles move less than this many spacings in a step, as a body whose scale is a cell is.
#define STILL_SPACINGS (CELL_SPACINGS * STILL_TRAVEL)
// The slowest wave of a wide pool hangs at its crest for longer than any body does, so a pool waits longer.
#define CALM_STEPS (3 * SLEEP_STEPS)

// A liquid or sand, with its density as a share of the greatest.
typedef struct Substance {
    Wide traits; // by Trait
    Matter *matter;
    float density;
    uint32_t family; // the first of those that it shares a grid with
    bool loose;      // it passes through itself
} Substance;

typedef enum Trait { TRAIT_VOLUME, TRAIT_SQUARED_DENSITY, TRAIT_FRICTION, TRAIT_VISCOSITY } Trait;

typedef struct Particle {
    union {
        Wide wide_position; // with zeros in the lanes that are left
        Vec position;
    };
    union {
        Wide wide_velocity;
        Vec velocity;
    };
    Wide within; // in its cell, from 0 to 1
    uint32_t cell, place;
    uint32_t substance;
    uint8_t hidden; // a bit for each corner that is behind a wall
    bool coastal;   // it is within COAST of one
} Particle;

// The particles of one family in one tile; see pools.h.
typedef struct Block {
    Wide low, high;              // around them
    Wide momentum, vigour;       // the sums of their velocities, and of the squares of those
    Vec mean;                    // of their velocities
    Vec bed;                     // the sum of the velocities of the barriers that they lie against
    float travel, farthest;      // the sum of the squares of their moves in this step, and the largest
    float calm;                  // the steps for which they have been still. FAR where that is not known
    float age;                   // the steps since they were last pushed
    float speed;                 // that the substeps must follow
    float spread;                // of their velocities about the mean, squared
    float blend, mend, settling; // see pools.c
    uint32_t count, first;       // among the work's particles
    uint32_t beds, batch;
    uint32_t substance; // of one of them
    uint32_t total;     // A pool's first block has this count, and the sums above, for the whole of it
    bool runs, pushed;
} Block;

// Four nodes, and the first node of each row beside them. Where there is none, that is in tile 0, which stays zero.
typedef struct Row {
    uint32_t cell, next[DIM], back[DIM];
    uint32_t parent; // the first of its two nodes in the next coarser level
} Row;

// A run of the work's barriers: all those that reach a box.
typedef struct Nearby {
    Box box;
    uint32_t first, end;
} Nearby;

typedef struct Tile {
    Nearby nearby;
    uint32_t spills; // a bit for each axis along which its particles reach the next tile, and CORNERS if it has any
    uint32_t next[DIM], back[DIM], parent; // as a Row has them
    float blend, mend;                     // see pools.c
} Tile;

// The grid's numbers, each in a column of floats by node. An edge is kept at its lower node.
enum { SHEARS = DIM * (DIM - 1) / 2, STRESSES = DIM + SHEARS };
enum {
    SUMS = 0,                          // four floats for each node: momentum, and mass in the last. Later, its move
    MIXES = SUMS + LANES,              // likewise, by Trait
    EXCESSES = MIXES + LANES,          // likewise, and twice in 3D: those of the corners of the cell that it starts
    KICKS = EXCESSES + CORNERS,        // likewise, in 3D: what it adds to a velocity
    SHORE = KICKS + (DIM - 2) * LANES, // its place among the shores, from 1, as a word
    MASS,
    VOLUME,
    SOLID,    // the share of its volume that is behind walls
    FILL,     // the share of the rest that is liquid. It is wet where that is over a half
    FLOOR,    // the least pressure that it may have, at which that on its wall is 0
    EXCESS,   // of its volume, to be repaired
    MOMENTUM, // Later, its velocity
    // By edge.
    CLOSED = MOMENTUM + DIM, // the share of its cross-section that is behind walls
    BEFORE = CLOSED + DIM,   // its velocity as the particles gave it. Later, the change in its node's
    SPEED = BEFORE + DIM,
    GAIN = SPEED + DIM,   // of speed, for a unit drop of pressure. 0 where it is closed, or neither end is wet
    CONDUCT = GAIN + DIM, // of flow, likewise
    // The solver's.
    DIAGONAL = CONDUCT + DIM,
    INVERSE, // of that; 0 where the pressure is held at 0
    RESIDUAL,
    ROUGH_GUESS,
    GUESS,
    HEADING,
    SPREAD, // the potential of the moves that repair density
    // By node and axis, summed over its two edges: their weight, velocity, change and repair.
    WEIGHT,
    AFTER = WEIGHT + DIM,
    CHANGE = AFTER + DIM,
    REPAIR = CHANGE + DIM,
    // What is kept for the next substep. Only sand and viscosity have any columns past the first.
    PRESSURE = REPAIR + DIM,
    STRESS,
    GRIP = STRESS + STRESSES,
    SHEAR_WORK = GRIP + DIM,
    ALL_COLUMNS = SHEAR_WORK + 2 * STRESSES + 5 * (1 + SHEARS) + 3 * DIM + 3,
};

typedef struct Flow {
    Step *step;
    World *world;
    Worker *worker;
    LiquidWork *work;
    Matter *keeper;
    float spacing, cell_mass; // the latter of the densest liquid
    Wide origin, per_cell;    // of the grid. Cells are stretched a little to fit bounds that wrap
    WideMask laps;            // the tiles along each axis that wraps, and 0 along the rest
    float portion;            // of a cell, that a particle fills
    bool mixed, sheared;      // there are several substances; some has friction or viscosity

    // Of the pools in hand.
    Particle *particles;
    uint32_t count, batch, family;
    uint32_t first_block;       // in the work's order
    float seconds, share, done; // of a substep; that as a share of the step; the share that has gone before
    float tolerance;            // of a velocity
    bool crowded;               // some node holds twice what it should

    float *cells;
    const uint32_t *corners;                      // for each cell, its nodes; see stencil.h
    uint32_t stride;                              // from one column to the next
    uint32_t levels, level_tiles[MAX_LEVELS + 1]; // where each level of the grid starts, among the tiles
    uint32_t level_rows[MAX_LEVELS + 1];          // and among the wet rows
} Flow;

INLINE float *flow_column(const Flow *flow, uint32_t column) { return flow->cells + (size_t)column * flow->stride; }
INLINE Wide *flow_records(const Flow *flow, uint32_t column) { return (Wide *)flow_column(flow, column); }

// Four nodes of a column, and one.
#define FOUR(column, cell) (*(Wide *)(flow_column(flow, column) + (cell)))
#define ONE(column, cell) (flow_column(flow, column)[cell])
// The same four, of the nodes one further along an axis and one back.
#define NEXT(column, row, axis) row_next(flow_column(flow, column), row, axis)
#define BACK(column, row, axis) row_back(flow_column(flow, column), row, axis)

INLINE Wide row_next(const float *column, const Row *row, int axis) {
    Wide other = wide_load(column + row->next[axis]);
    return axis ? other : __builtin_shufflevector(wide_load(column + row->cell), other, 1, 2, 3, 4);
}

INLINE Wide row_back(const float *column, const Row *row, int axis) {
    Wide other = wide_load(column + row->back[axis]);
    return axis ? other : __builtin_shufflevector(other, wide_load(column + row->cell), 3, 4, 5, 6);
}

INLINE uint32_t cell_next(const Row *rows, uint32_t cell, int axis) {
    uint32_t lane = cell % LANES, other = rows[cell / LANES].next[axis];
    return axis ? other + lane : lane == LANES - 1 ? other : cell + 1;
}

INLINE uint32_t cell_back(const Row *rows, uint32_t cell, int axis) {
    uint32_t lane = cell % LANES, other = rows[cell / LANES].back[axis];
    return axis ? other + lane : lane ? cell - 1 : other + LANES - 1;
}

INLINE Wide wide_where(WideMask mask, Wide value) { return (Wide)(mask & (WideMask)value); }
INLINE float wide_sum(Wide v) { return (v[0] + v[1]) + (v[2] + v[3]); }
// With zeros in the lanes that are left.
INLINE Wide wide_padded(Vec v) { return __builtin_shufflevector(v, ZERO_VEC, 0, 1, 2, 3); }

#if DIM == 2
INLINE Vec wide_narrowed(Wide v) { return __builtin_shufflevector(v, v, 0, 1); }
#else
INLINE Vec wide_narrowed(Wide v) { return __builtin_shufflevector(v, ZERO_WIDE, 0, 1, 2, 7); }
#endif

// The cell that a point is in, counted from the second node of tile 0. So the nodes that a particle reaches, and all
// their edges, lie in its own tile and those after it.
INLINE WideMask flow_locate(const Flow *flow, Wide point, Wide *within) {
    // The sum of this and a whole number under 2^22 has that number in its last bits.
    Wide place = (point - flow->origin) * flow->per_cell, magic = wide_all(0x1.8p23f), whole = place + magic;
    whole += wide_where(whole - magic > place, wide_all(-1));
    *within = place - (whole - magic);
    return (WideMask)((WideWords)whole - (WideWords)magic);
}

INLINE float flow_cell_size(const Flow *flow) { return CELL_SPACINGS * flow->spacing; }
INLINE Substance *substance_of(const Flow *flow, uint32_t index) { return flow->work->substances.items + index; }

// The means of those that it holds, by Trait.
static inline Wide node_traits(const Flow *flow, uint32_t cell) {
    Wide traits = flow->mixed ? flow_records(flow, MIXES)[cell] : substance_of(flow, 0)->traits;
    return traits / (traits[TRAIT_VOLUME] + FLT_MIN);
}
