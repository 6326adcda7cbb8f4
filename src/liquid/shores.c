// Cuts the grid's cells by the planes of walls.
#include "liquid/shores.h"
#include "liquid/skins.h"

// An edge with less than this share open is closed. It would carry next to nothing, and stiffen the shear stress.
#define LEAST_OPEN 0.05f
// Planes within this cosine, 45 degrees, are one curved wall, whose nearest piece stands for it.
#define SAME_WALL 0.7f

INLINE uint32_t *shore_places(const Flow *flow) { return (uint32_t *)flow_column(flow, SHORE); }

INLINE Shore *shore_at(const Flow *flow, uint32_t cell) {
    uint32_t place = shore_places(flow)[cell];
    return place ? flow->work->shores.items + place - 1 : NULL;
}

INLINE bool sees(const Shore *shore, Vec offset) {
    for (uint32_t i = 0; i < shore->count; i++)
        if (shore->heights[i] + dot(shore->normals[i], offset) < 0) return false;
    return true;
}

// Sets the work's sides to those within `reach` of a place that is this far from a shore's particle.
static void look_from(Flow *flow, const Shore *shore, Vec offset, float reach) {
    const Particle *particle = flow->particles + shore->particle;
    barriers_look(flow, &flow->work->tiles.items[particle->cell / TILE_CELLS].nearby, particle->substance,
                  particle->position + offset, 0, reach);
}

// A plane goes on past the end of its wall, and would close a part of every hole. So this asks the walls themselves
// whether one may lie between a shore's particle and a place, which is in cells from the node.
static bool is_screened(Flow *flow, const Shore *shore, Vec place) {
    Vec half = (place - shore->offset) * (flow_cell_size(flow) / 2);
    look_from(flow, shore, half, length(half));
    ARRAY_EACH (side, flow->work->sides)
        if (side->gap < absolute(dot(side->normal, half)) + TOUCH_GAP * flow->spacing) return true;
    return false;
}

void shores_vote(const Flow *flow, uint32_t index) {
    LiquidWork *work = flow->work;
    const Particle *particle = flow->particles + index;
    Stencil stencil;
    stencil_open(&stencil, flow, particle->cell, particle->within);
    ARRAY_PUSH(work->coastal) = index;
    for (int corner = 0; corner < CORNERS; corner++) {
        uint32_t cell = stencil.cells[corner], *place = shore_places(flow) + cell;
        if (!*place) ARRAY_EXTEND(work->shores, 1)->weight = -1, *place = work->shores.count;
        Shore *shore = work->shores.items + *place - 1;
        float weight = ((float *)stencil.weights)[corner];
        if (weight <= shore->weight) continue;
        shore->weight = weight, shore->offset = corner_offset(particle, corner);
        shore->cell = cell, shore->particle = index;
    }
}

static void find_planes(Flow *flow, Shore *shore) {
    LiquidWork *work = flow->work;
    const Particle *particle = flow->particles + shore->particle;
    float size = flow_cell_size(flow);
    look_from(flow, shore, ZERO_VEC, 2 * COAST * size);
    shore->first = work->banks.count, shore->count = 0;
    ARRAY_EACH (side, work->sides) {
        float height = side->gap / size - dot(side->normal, shore->offset);
        bool cuts = !side->shadowed && shore->count < DIM && height < dot(vec_absolute(side->normal), vec_all(1));
        for (uint32_t i = 0; i < shore->count; i++) cuts &= dot(shore->normals[i], side->normal) < SAME_WALL;
        const Barrier *barrier = work->barriers.items + side->barrier;
        if (!cuts ||
            (mover_at(flow, side->mover)->small && substance_of(flow, particle->substance)->matter->friction == 0))
            continue;
        // Pressure may stop it short of a wall that it was about to strike.
        if (side->gap + dot(side->normal, particle->velocity) * flow->seconds - side->advance < flow->spacing / 2)
            barrier_tell(flow, particle, side, true);
        if (barrier->part.radius > 0 || part_has_rims(&barrier->part) || barrier->part.count > CORNERS) {
            // A curve is seen from over the node, so that its plane does not hang on which particle is nearest.
            Vec offset = side->normal * dot(side->normal, shore->offset);
            Side over = barrier_side(flow, barrier, particle->position + (offset - shore->offset) * size, 0);
            if (dot(over.normal, side->normal) > 0)
                side->normal = over.normal, height = over.gap / size - dot(over.normal, offset);
        }
        shore->normals[shore->count] = side->normal, shore->heights[shore->count++] = height;
        // Pressure cannot turn a ball, but on the steps that the grid makes of it, it would.
        Vec arm = side->arm - shore->offset * size;
        ARRAY_PUSH(work->banks) =
            (Bank){.arm = arm,
                   .lever = barrier->part.count == 1 ? barrier->part.pose.position - barrier->centre : arm,
                   .belt = barrier_belt(flow, barrier),
                   .normal = side->normal,
                   .height = height,
                   .friction = barrier->friction,
                   .cell = shore->cell,
                   .mover = side->mover,
                   .barrier = side->barrier};
    }
    if (!shore->count) shore_places(flow)[shore->cell] = 0;
}

STAGE void shores_open(Flow *flow) {
    LiquidWork *work = flow->work;
    work->shores.count = work->banks.count = work->barriers.count = work->coastal.count = 0;
    for (uint32_t i = 1; i < flow->level_tiles[1]; i++) {
        if (!work->tiles.items[i].spills) continue;
        Vec middle = wide_narrowed(__builtin_convertvector(work->tile_set.keys.items[i] * 4 + 2, Wide));
        middle = wide_narrowed(flow->origin + wide_padded(middle) / flow->per_cell);
        work->tiles.items[i].nearby =
            barriers_gather(flow, box_around(middle, vec_all((2 + 2 * COAST) * flow_cell_size(flow))));
    }
}

STAGE void shores_find(Flow *flow) {
    LiquidWork *work = flow->work;
    ARRAY_EACH (shore, work->shores) find_planes(flow, shore);
    ARRAY_EACH (index, work->coastal) {
        Particle *particle = flow->particles + *index;
        Stencil stencil;
        stencil_open(&stencil, flow, particle->cell, particle->within);
        for (int corner = 0; corner < CORNERS; corner++) {
            const Shore *shore = shore_at(flow, stencil.cells[corner]);
            if (shore && !sees(shore, corner_offset(particle, corner))) particle->hidden |= 1 << corner;
        }
    }
}

// The share of an edge that one plane leaves open, and that all of them do.
INLINE float open_past(const Shore *shore, uint32_t plane, Vec way) {
    return clamp(shore->heights[plane] + dot(shore->normals[plane], way) / 2 + 0.5f, 0, 1);
}

static float open_share(const Shore *shore, Vec way) {
    float open = 1;
    for (uint32_t i = 0; i < shore->count; i++) open *= open_past(shore, i, way);
    return open;
}

// Deals what is closed of an edge among the planes, so that in a corner each wall gets just its own area. What the
// planes do not explain goes to the one that the other end is farthest behind.
static void add_areas(const Shore *shore, Bank *banks, Vec way, float closed) {
    uint32_t farthest = 0;
    float lowest = FAR;
    for (uint32_t i = 0; i < shore->count; i++) {
        float own = -open_past(shore, i, way), height = shore->heights[i] + dot(shore->normals[i], way);
        for (uint32_t k = 0; k < shore->count; k++)
            if (k != i) own *= (open_past(shore, k, way) + open_past(shore, k, -way)) / 2;
        banks[i].area += way * own;
        if (height < lowest) lowest = height, farthest = i;
    }
    banks[farthest].area += way * (closed - 1 + open_share(shore, way));
}

#define EACH_EDGE(number) for (int number = 0; (number) < 2 * DIM; (number)++)

typedef struct Edge {
    Vec way;
    uint32_t other;
    float *closed;
} Edge;

INLINE Edge edge_of(const Flow *flow, uint32_t cell, int number) {
    int axis = number / 2;
    const Row *rows = flow->work->rows.items;
    uint32_t other = number % 2 ? cell_next(rows, cell, axis) : cell_back(rows, cell, axis);
    Wide way = wide_where((WideMask){X, Y, Z, W} == axis, wide_all(number % 2 ? 1 : -1));
    return (Edge){wide_narrowed(way), other, &ONE(CLOSED + axis, number % 2 ? cell : other)};
}

static void close_edges(Flow *flow, const Shore *shore) {
    float room = 1;
    // What a node gathers falls off as a tent, and this is its integral in front of a plane.
    for (uint32_t i = 0; i < shore->count; i++) {
        float height = clamp(shore->heights[i], -1, 1);
        room *= 0.5f + height * (1 - absolute(height) / 2);
    }
    ONE(SOLID, shore->cell) = 1 - room;
    EACH_EDGE (number) {
        Edge edge = edge_of(flow, shore->cell, number);
        const Shore *other = shore_at(flow, edge.other);
        float open = open_share(shore, edge.way);
        bool parted = other ? !sees(shore, edge.way + other->offset) && !sees(other, shore->offset - edge.way) &&
                                  is_screened(flow, shore, edge.way + other->offset)
                            : !sees(shore, edge.way);
        *edge.closed = most(*edge.closed, parted || open < LEAST_OPEN ? 1 : 1 - open);
    }
}

// A node with little room has few particles to judge by, so its neighbours have a say in its fill.
static void measure(const Flow *flow, Shore *shore) {
    float solid = ONE(SOLID, shore->cell), volume = ONE(VOLUME, shore->cell), room = 1 - solid, widest = 0;
    Bank *banks = flow->work->banks.items + shore->first;
    uint32_t held = shore->cell;
    EACH_EDGE (number) {
        Edge edge = edge_of(flow, shore->cell, number);
        if (shore->count == 1)
            banks->area += edge.way * *edge.closed;
        else
            add_areas(shore, banks, edge.way, *edge.closed);
        float say = (1 - *edge.closed) * solid, beside = 1 - ONE(SOLID, edge.other);
        volume += say * ONE(VOLUME, edge.other), room += say * beside;
        if (solid > 0.5f && say * beside > widest && ONE(VOLUME, edge.other) > 0)
            widest = say * beside, held = edge.other;
    }
    for (uint32_t i = 0; i < shore->count; i++) banks[i].held = held;
    ONE(FILL, shore->cell) = volume / (room + FLT_EPSILON);
}

// Deals a bank on a soft body among the points of its face.
static void deal(const Flow *flow, uint32_t index) {
    LiquidWork *work = flow->work;
    Bank whole = work->banks.items[index];
    const Barrier *barrier = work->barriers.items + whole.barrier;
    float shares[DIM];
    skins_shares(flow, barrier, whole.arm, 0, shares);
    for (int i = 0; i < DIM; i++) {
        Bank *part = i ? ARRAY_EXTEND(work->banks, 1) : work->banks.items + index;
        *part = whole, part->area *= shares[i], part->mover = barrier->movers[i];
    }
}

STAGE void shores_cut(Flow *flow) {
    ARRAY_EACH (shore, flow->work->shores)
        if (shore->count) close_edges(flow, shore);
    ARRAY_EACH (shore, flow->work->shores)
        if (shore->count) measure(flow, shore);
    for (uint32_t i = 0, end = flow->work->skins.count ? flow->work->banks.count : 0; i < end; i++)
        if (mover_at(flow, flow->work->banks.items[i].mover)->soft) deal(flow, i);
}
