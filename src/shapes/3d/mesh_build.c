// Welds equal points, plants a tree over the triangles by the areas of their boxes (Wald, 2007), and finds which of
// them share edges. Triangles with no area are left out.
#include "mesh_build.h"
#include "base/sort.h"
#include "mesh.h"
#include "triangle.h"

enum {
    BINS = 16,
    // A run this short is cut at the middle of its extent, which is nearly as good and much quicker.
    SHORT_RUN = 24,
    // From this depth on, runs are cut into equal counts, which bounds the depth.
    UNEVEN_DEPTH = 24,
    // Of the triangles at one edge, only so many are compared with the rest.
    MOST_AT_EDGE = 8,
};

// Each is as long as the mesh, so they are freed once it is built. A triangle's number is in its box's fourth lane.
static Indices welded, table;
static ARRAY(Box) boxes;

// Empties the table, with at least this many places and then `more`. Gives the shift that makes a hash a place.
static uint32_t clear_table(uint32_t places, uint32_t more) {
    uint32_t shift = (uint32_t)__builtin_clz(places | 1), count = (1u << (32 - shift)) + more;
    table.count = 0;
    ARRAY_RESIZE(table, count);
    memset(table.items, 0xff, count * sizeof *table.items);
    return shift;
}

INLINE uint32_t mix(uint32_t hash, uint32_t word) { return (hash ^ hash >> 15 ^ word ^ word >> 16) * 0x9e3779b1u; }
INLINE Mesh *builder_mesh(void) { return (Mesh *)shape_mesh(builder_shape()); }

static void weld_points(Reader *reader, uint32_t count) {
    uint32_t shift = clear_table(count + count / 2, 0), offset = builder_append(3 * count * sizeof(float) + 4),
             kept = 0;
    ARRAY_RESIZE(welded, count);
    builder_mesh()->points = offset;
    Shape *shape = builder_shape();
    for (uint32_t i = 0; i < count; i++) {
        Vec point = read_point(reader) + 0; // Makes -0 into 0.
        uint32_t at = mix(mix(mix(0, float_bits(point[X])), float_bits(point[Y])), float_bits(point[Z])) >> shift;
        while (table.items[at] != NONE && vec_any(mesh_point(shape, table.items[at]) != point))
            at = (at + 1) & (table.count - 1);
        if (table.items[at] == NONE)
            vec_store((float *)shape_at(shape, offset) + 3 * (size_t)(table.items[at] = kept++), point);
        welded.items[i] = table.items[at];
    }
    builder.blocks->count = builder.start + offset + (3 * kept * sizeof(float) / SHAPE_ALIGNMENT + 1) * SHAPE_ALIGNMENT;
}

static void box_triangles(Reader *reader, uint32_t count) {
    ARRAY_RESERVE(boxes, count);
    boxes.count = 0;
    for (uint32_t i = 0; i < count; i++) {
        Vec corners[3];
        for (int k = 0; k < 3; k++)
            corners[k] = mesh_point(builder_shape(), welded.items[read_count(reader, 0, welded.count - 1)]);
        if (vec_is_zero(cross(corners[1] - corners[0], corners[2] - corners[0]))) continue;
        Box *box = &boxes.items[boxes.count++];
        *box = box_of_corners(corners);
        box->low[W] = (float)i;
    }
}

INLINE float area_of(Box box) { return dot(box.high - box.low, lanes_yzx(box.high - box.low)); }
INLINE float place_along(const Box *box, int axis) {
    return ((const float *)&box->low)[axis] + ((const float *)&box->high)[axis];
}

// The bin that starts the second half of the cheapest cut.
static int cheapest_cut(const Box *run, uint32_t count, int axis, float start, float scale) {
    Box bins[BINS], sum = EMPTY_BOX;
    uint32_t counts[BINS] = {0}, total = 0;
    float costs[BINS], cheapest = __builtin_inff();
    for (int i = 0; i < BINS; i++) bins[i] = EMPTY_BOX;
    for (const Box *box = run; box < run + count; box++) {
        uint32_t bin = least_count((uint32_t)((place_along(box, axis) - start) * scale), BINS - 1);
        bins[bin] = box_union(bins[bin], *box);
        counts[bin]++;
    }
    for (int i = 0; i < BINS; i++) costs[i] = area_of(sum = box_union(sum, bins[i])) * (float)(total += counts[i]);
    int best = BINS / 2;
    sum = EMPTY_BOX, total = 0;
    for (int i = BINS - 1; i > 0; i--) {
        float cost = area_of(sum = box_union(sum, bins[i])) * (float)(total += counts[i]) + costs[i - 1];
        if (cost < cheapest) cheapest = cost, best = i;
    }
    return best;
}

// Sorts a run into two, and gives the length of the first.
static uint32_t split(Box *run, uint32_t count) {
    Box centres = EMPTY_BOX;
    for (const Box *box = run; box < run + count; box++) centres = box_include(centres, box->low + box->high);
    Vec spread = centres.high - centres.low;
    float widest = vec_largest(spread);
    if (!(widest > 1e-30f)) return count / 2;
    int axis = spread[X] == widest ? X : spread[Y] == widest ? Y : Z;
    int bin = count > SHORT_RUN ? cheapest_cut(run, count, axis, centres.low[axis], BINS / widest) : BINS / 2;
    float cut = centres.low[axis] + widest * (float)bin / BINS;
    uint32_t lower = 0;
    for (uint32_t i = 0; i < count; i++) { // With no branch, since it could not be foretold.
        Box box = run[i];
        bool is_lower = place_along(run + i, axis) < cut;
        run[i] = run[lower];
        run[lower] = box;
        lower += is_lower;
    }
    return lower && lower < count ? lower : count / 2;
}

// Adds the node over a run of triangles, and all below it. Gives the box around them.
static Box plant(uint32_t first, uint32_t end, uint32_t depth) {
    uint32_t cuts[LANES + 1] = {first, end, end, end, end}, offset = builder_append(sizeof(MeshNode));
    for (uint32_t runs = 1; runs < LANES; runs++) {
        uint32_t longest = 0;
        for (uint32_t i = 1; i < runs; i++)
            if (cuts[i + 1] - cuts[i] > cuts[longest + 1] - cuts[longest]) longest = i;
        uint32_t start = cuts[longest], count = cuts[longest + 1] - start;
        if (count <= LANES) break;
        for (uint32_t i = runs; i > longest; i--) cuts[i + 1] = cuts[i];
        cuts[longest + 1] = start + (depth < UNEVEN_DEPTH ? split(boxes.items + start, count) : count / 2);
    }
    Box four[LANES], whole = EMPTY_BOX;
    MeshNode node;
    for (uint32_t lane = 0; lane < LANES; lane++) {
        uint32_t start = cuts[lane], count = cuts[lane + 1] - start;
        uint32_t next_node = (builder.blocks->count - builder.start - builder_mesh()->nodes) / sizeof(MeshNode);
        node.children[lane] = count > LANES ? 8 * next_node : count ? 8 * start + count : 0;
        four[lane] = count > LANES ? plant(start, start + count, depth + 1) : EMPTY_BOX;
        for (uint32_t i = 0; i < count && count <= LANES; i++)
            four[lane] = box_union(four[lane], boxes.items[start + i]);
        whole = box_union(whole, four[lane]);
    }
    node.boxes = wide_box_of(four);
    *(MeshNode *)shape_at(builder_shape(), offset) = node;
    return whole;
}

static void meet(const Shape *shape, uint32_t edge, uint32_t other) {
    MeshTriangle *triangles = (MeshTriangle *)mesh_triangles(shape);
    Vec corners[3], beyond = mesh_point(shape, triangles[other / 3].corners[(other + 2) % 3]);
    mesh_corners(shape, edge / 3, corners);
    drops_meet(&triangles[edge / 3].drops, corners, (int)(edge % 3), beyond);
}

INLINE uint64_t ends_of(const MeshTriangle *triangles, uint32_t edge) {
    const uint32_t *corners = triangles[edge / 3].corners;
    return pair_of(corners[edge % 3], corners[next_corner((int)(edge % 3))]);
}

// An edge is its triangle times 3, plus the corner that it starts at. Those with one hash are chained.
static void join_edges(uint32_t count) {
    uint32_t shift = clear_table(count, 3 * count), *nexts = table.items + table.count - 3 * (size_t)count;
    const Shape *shape = builder_shape();
    for (uint32_t edge = 0; edge < 3 * count; edge++) {
        uint64_t ends = ends_of(mesh_triangles(shape), edge);
        uint32_t *head = &table.items[mix(mix(0, key_high(ends)), key_low(ends)) >> shift], met = 0;
        for (uint32_t other = *head; other != NONE; other = nexts[other]) {
            if (ends_of(mesh_triangles(shape), other) != ends) continue;
            meet(shape, edge, other);
            meet(shape, other, edge);
            met++;
        }
        if (met < MOST_AT_EDGE) nexts[edge] = *head, *head = edge;
    }
}

static void build(Reader *reader, uint32_t points, uint32_t given) {
    // About all that it will take, so that the block need not be moved as it grows.
    ARRAY_RESERVE(*builder.blocks, builder.blocks->count + 12ull * points + 38ull * given + 1024);
    uint32_t index = builder_append(sizeof(Mesh));
    builder_shape()->index = index;
    weld_points(reader, points);
    array_free(&table.raw);
    const float *numbers = reader->next;
    box_triangles(reader, given);
    if (!reader->error.flaw && !boxes.count) reader->error.flaw = CAROM_FLAW_NO_AREA;
    if (reader->error.flaw) return;
    uint32_t count = boxes.count, offset = builder_append(count * sizeof(MeshTriangle));
    builder_mesh()->triangles = offset;
    builder_mesh()->count = count;
    builder_mesh()->nodes = builder.blocks->count - builder.start;
    Box box = plant(0, count, 0);
    box.low[W] = 0;
    shape_set_box(builder_shape(), box);
    for (uint32_t i = 0; i < count; i++) {
        MeshTriangle *triangle = (MeshTriangle *)mesh_triangles(builder_shape()) + i;
        triangle->number = (uint32_t)boxes.items[i].low[W];
        triangle->drops = OPEN_EDGES;
        for (int k = 0; k < 3; k++) triangle->corners[k] = welded.items[(uint32_t)numbers[3 * triangle->number + k]];
    }
    array_free(&boxes.raw);
    join_edges(count);
    builder_finish_indexed(0);
}

void mesh_read(Reader *reader) {
    uint32_t points = read_count(reader, 1, CAROM_MAX_MESH_POINTS),
             triangles = read_count(reader, 1, CAROM_MAX_TRIANGLES);
    if (read_has(reader, 3 * (points + triangles))) build(reader, points, triangles);
    array_free(&welded.raw);
    array_free(&table.raw);
    array_free(&boxes.raw);
}
