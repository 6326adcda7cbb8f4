// Cuts the grid's cells by the planes of walls.
#include "liquid/shores.h"
#include "liquid/tiles.h"

// A particle farther than this many cells from every wall is the nearest of no node that one cuts.
#define COAST 1.25f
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

static void vote(Flow *flow, uint32_t index) {
    LiquidWork *work = flow->work;
    Stencil stencil = stencil_of(flow, work->rows.items, flow->particles + index);
    EACH_CORNER (corner) {
        uint32_t cell = stencil.cells[corner], *place = shore_places(flow) + cell;
        if (!*place) ARRAY_EXTEND(work->shores, 1)->weight = -1, *place = work->shores.count;
        Shore *shore = work->shores.items + *place - 1;
        if (stencil_weight(&stencil, corner) <= shore->weight) continue;
        shore->weight = stencil_weight(&stencil, corner), shore->offset = stencil_offset(&stencil, corner);
        shore->cell = cell, shore->particle = index;
    }
}

static void find_planes(Flow *flow, Shore *shore) {
    LiquidWork *work = flow->work;
    const Particle *particle = flow->particles + shore->particle;
    float size = flow_cell_size(flow);
    barriers_look(flow, &work->tiles.items[particle->tile].nearby, particle->substance, particle->position, 0,
                  (COAST + length(shore->offset)) * size);
    shore->first = work->faces.count, shore->count = 0;
    ARRAY_EACH (side, work->sides) {
        float height = side->gap / size - dot(side->normal, shore->offset);
        bool cuts = !side->shadowed && shore->count < DIM && height < dot(vec_absolute(side->normal), vec_all(1));
        for (uint32_t i = 0; i < shore->count; i++) cuts &= dot(shore->normals[i], side->normal) < SAME_WALL;
        if (!cuts) continue;
        const Barrier *barrier = work->barriers.items + side->barrier;
        shore->normals[shore->count] = side->normal, shore->heights[shore->count++] = height;
        ARRAY_PUSH(work->faces) = (Face){.arm = side->arm - shore->offset * size,
                                         .belt = barrier_belt(flow, barrier), .normal = side->normal,
                                         .friction = barrier->friction,
                                         .cell = shore->cell,
                                         .mover = barrier->mover};
    }
    if (!shore->count) shore_places(flow)[shore->cell] = 0;
}

STAGE void shores_find(Flow *flow) {
    LiquidWork *work = flow->work;
    float size = flow_cell_size(flow);
    work->shores.count = work->faces.count = work->barriers.count = 0;
    for (uint32_t i = 1; i < flow->level_tiles[1]; i++) {
        if (!work->tiles.items[i].spills) continue;
        Vec middle = wide_narrowed(__builtin_convertvector(work->tile_set.keys.items[i] * 4 + 2, Wide));
        Box box = box_around(flow->origin + middle / flow->per_cell, (vec_all(2 + 2 * COAST)) * size);
        work->tiles.items[i].nearby = barriers_gather(flow, box);
    }
    const Row *rows = work->rows.items;
    for (uint32_t i = 0; i < flow->count; i++) {
        Particle *particle = flow->particles + i;
        EACH_AXIS (axis) particle->cell = cell_next(rows, particle->cell, axis);
        const Nearby *nearby = &work->tiles.items[particle->tile].nearby;
        particle->coastal = barriers_may_meet(flow, nearby, particle->position, ZERO_VEC, COAST * size);
        if (particle->coastal) vote(flow, i);
    }
    ARRAY_EACH (shore, work->shores) find_planes(flow, shore);
}

void shores_hide(const Flow *flow, Stencil *stencil) {
    EACH_CORNER (corner) {
        const Shore *shore = shore_at(flow, stencil->cells[corner]);
        if (shore && !sees(shore, stencil_offset(stencil, corner))) ((float *)stencil->weights)[corner] = 0;
    }
}

// The share of an edge that its planes leave open, and which of them closes most.
static float open_share(const Shore *shore, Vec way, uint32_t *plane) {
    float open = 1, narrowest = FAR;
    for (uint32_t i = 0; i < shore->count; i++) {
        float height = shore->heights[i] + dot(shore->normals[i], way) / 2;
        open *= clamp(height + 0.5f, 0, 1);
        if (height < narrowest) narrowest = height, *plane = i;
    }
    return open;
}

typedef struct Edge {
    Vec way;
    uint32_t other;
    float *closed;
} Edge;

static Edge edge_of(const Flow *flow, uint32_t cell, int number) {
    int axis = number / 2;
    const Row *rows = flow->work->rows.items;
    uint32_t other = number % 2 ? cell_next(rows, cell, axis) : cell_back(rows, cell, axis);
    return (Edge){vec_axis(axis, number % 2 ? 1 : -1), other, &ONE(CLOSED + axis, number % 2 ? cell : other)};
}

static void close_edges(const Flow *flow, const Shore *shore) {
    float room = 1;
    uint32_t plane;
    // What a node gathers falls off as a tent, and this is its integral in front of a plane.
    for (uint32_t i = 0; i < shore->count; i++) {
        float height = clamp(shore->heights[i], -1, 1);
        room *= 0.5f + height * (1 - absolute(height) / 2);
    }
    ONE(SOLID, shore->cell) = 1 - room;
    for (int number = 0; number < 2 * DIM; number++) {
        Edge edge = edge_of(flow, shore->cell, number);
        const Shore *other = shore_at(flow, edge.other);
        float open = open_share(shore, edge.way, &plane);
        bool parted = other ? !sees(shore, edge.way + other->offset) && !sees(other, shore->offset - edge.way)
                            : !sees(shore, edge.way);
        *edge.closed = most(*edge.closed, parted || open < LEAST_OPEN ? 1 : 1 - open);
    }
}

// A node with little room has few particles to judge by, so its neighbours have a say in its fill.
static void measure(const Flow *flow, Shore *shore) {
    float solid = ONE(SOLID, shore->cell), volume = ONE(VOLUME, shore->cell), room = 1 - solid, widest = 0;
    Face *faces = flow->work->faces.items + shore->first;
    uint32_t held = shore->cell, plane = 0;
    for (int number = 0; number < 2 * DIM; number++) {
        Edge edge = edge_of(flow, shore->cell, number);
        open_share(shore, edge.way, &plane);
        faces[plane].area += edge.way * *edge.closed;
        float say = (1 - *edge.closed) * solid, beside = 1 - ONE(SOLID, edge.other);
        volume += say * ONE(VOLUME, edge.other), room += say * beside;
        if (solid > 0.5f && say * beside > widest && ONE(VOLUME, edge.other) > 0) widest = say * beside, held = edge.other;
    }
    for (uint32_t i = 0; i < shore->count; i++) faces[i].held = held;
    ONE(FILL, shore->cell) = volume / (room + FLT_EPSILON);
}

STAGE void shores_cut(Flow *flow) {
    ARRAY_EACH (shore, flow->work->shores)
        if (shore->count) close_edges(flow, shore);
    ARRAY_EACH (shore, flow->work->shores)
        if (shore->count) measure(flow, shore);
}
