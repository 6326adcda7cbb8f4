// Checks a mesh, shares out its mass, and lays out its faces, threads and cells for the step.
#include "soft/plan.h"
#include "base/sort.h"

enum { POINT_BITS = 21, COLOURS = 64, POWERS = 24 };

// The face across from a corner, wound outward, and a key that is the same from its other side.
static uint64_t cell_face(const uint32_t *cell, uint32_t corner, uint32_t face[DIM]) {
    uint32_t low = NONE, high = 0, sum = 0, swap = DIM == 3 ? corner & 1 : 0;
    for (uint32_t i = 0; i < DIM; i++) {
        face[i] = cell[(corner + 1 + (i < 2 ? i ^ swap : i)) % CELL];
        low = least_count(low, face[i]), high = most_count(high, face[i]), sum += face[i];
    }
    return ((uint64_t)low << POINT_BITS | high) << POINT_BITS | sum;
}

void soft_find_faces(Matter *matter, Worker *worker) {
    BORROW(Keys, keys, worker);
    const Indices *cells = &matter->soft.cells;
    uint32_t face[DIM];
    matter->soft.indices.count = 0;
    for (uint32_t i = 0; i < cells->count; i++)
        ARRAY_PUSH(*keys) = cell_face(cells->items + i - i % CELL, i % CELL, face);
    sort_keys(keys->items, keys->count, worker);
    for (uint32_t i = 0; i < cells->count; i++) {
        uint64_t key = cell_face(cells->items + i - i % CELL, i % CELL, face);
        uint32_t next = keys_place(keys, key) + 1;
        if (next == keys->count || keys->items[next] != key)
            memcpy(ARRAY_EXTEND(matter->soft.indices, DIM), face, sizeof face);
    }
}

float soft_volume(const Matter *matter, const Vec *places) {
    bool flat = DIM == 2 && is_cloth(matter);
    const Indices *list = flat ? &matter->soft.cells : &matter->soft.indices;
    double sum = 0;
    for (uint32_t i = 0; i < list->count; i += DIM + flat) {
        const uint32_t *points = list->items + i;
        Vec normal = face_normal(places, points);
        sum += flat               ? absolute(cell_determinant(places, points))
               : is_cloth(matter) ? DIM * length(normal)
                                  : dot(normal, places[points[0]] - places[list->items[0]]);
    }
    return (float)(sum / CELL_FACTOR);
}

// Sorts faces so that each run that a node of the tree holds lies together. Each key's low half is a face.
static void order_faces(const Matter *matter, uint64_t *keys, uint32_t count, Worker *worker) {
    if (count <= LANES) return;
    const SoftArrays *soft = &matter->soft;
    Box box = EMPTY_BOX;
    uint32_t half = 1u << (31 - __builtin_clz(count - 1)), along = X;
    for (int pass = 0; pass < 2; pass++) {
        for (uint32_t i = 0; i < count; i++) {
            Vec centre = ZERO_VEC;
            EACH_AXIS (k) centre += soft->rest.items[soft->indices.items[DIM * key_low(keys[i]) + k]];
            box = box_include(box, centre);
            keys[i] = key_of(float_order(centre[along]), key_low(keys[i]));
        }
        EACH_AXIS (axis)
            if (box_half(box)[axis] > box_half(box)[along]) along = axis;
    }
    sort_keys(keys, count, worker);
    order_faces(matter, keys, half, worker);
    order_faces(matter, keys + half, count - half, worker);
}

// An edge is listed once for each face that has it, with that face's third point.
static uint64_t edge_key(uint32_t a, uint32_t b, uint32_t third) {
    return ((uint64_t)least_count(a, b) << POINT_BITS | most_count(a, b)) << POINT_BITS | third;
}

static uint32_t edge_point(uint64_t key, int which) {
    return key >> (2 - which) * POINT_BITS & ((1 << POINT_BITS) - 1);
}

static bool is_same_edge(const Keys *edges, uint32_t place, uint64_t key) {
    return place < edges->count && !((edges->items[place] ^ key) >> POINT_BITS);
}

static void plan_faces(Matter *matter, Keys *edges, Worker *worker) {
    BORROW(Keys, order, worker);
    SoftArrays *soft = &matter->soft;
    for (uint32_t i = 0; i < soft->indices.count; i++) {
        const uint32_t *face = soft->indices.items + i - i % DIM;
        if (i % DIM == 0) ARRAY_PUSH(*order) = i / DIM;
        ARRAY_PUSH(*edges) = edge_key(face[i % DIM], face[(i + 1) % DIM], face[(i + 2) % DIM]);
    }
    sort_keys(edges->items, edges->count, worker);
    order_faces(matter, order->items, order->count, worker);
    soft->faces.count = 0;
    ARRAY_EACH (key, *order) {
        Face *face = ARRAY_EXTEND(soft->faces, 1);
        memcpy(face->points, soft->indices.items + (size_t)DIM * key_low(*key), sizeof face->points);
#if DIM == 3
        for (int i = 0; i < DIM; i++) {
            uint64_t own = edge_key(face->points[i], face->points[(i + 1) % DIM], face->points[(i + 2) % DIM]);
            uint32_t place = keys_place(edges, own);
            face->beyond[i] = is_same_edge(edges, place - 1, own)   ? face->points[i]
                              : is_same_edge(edges, place + 1, own) ? edge_point(edges->items[place + 1], 2)
                                                                    : NONE;
        }
#endif
    }
}

// A triangle's side is a diagonal, which gives, where it is across from an angle of over 80 degrees.
static bool is_diagonal(const Vec *rest, uint64_t edge) {
    if (DIM == 2) return false;
    Vec a = rest[edge_point(edge, 0)] - rest[edge_point(edge, 2)],
        b = rest[edge_point(edge, 1)] - rest[edge_point(edge, 2)];
    return dot(a, b) < 0.17f * length(a) * length(b);
}

static void plan_threads(Matter *matter, const Keys *edges, Worker *worker) {
    BORROW(Keys, used, worker);
    BORROW(Keys, order, worker);
    SoftArrays *soft = &matter->soft;
    const Vec *rest = soft->rest.items;
    memset(ARRAY_EXTEND(*used, soft->rest.count), 0, soft->rest.count * sizeof(uint64_t));
    for (uint32_t i = 0; i < edges->count; i++) {
        if (is_same_edge(edges, i - 1, edges->items[i])) continue;
        uint64_t *a = used->items + edge_point(edges->items[i], 0), *b = used->items + edge_point(edges->items[i], 1);
        uint32_t colour = (uint32_t)__builtin_ctzll(~(*a | *b) | 1ull << (COLOURS - 1));
        *a |= 1ull << colour, *b |= 1ull << colour;
        ARRAY_PUSH(*order) = key_of(colour + 1 < COLOURS ? colour : COLOURS + i, i);
    }
    sort_keys_by_high(order->items, order->count, worker);
    soft->threads.count = 0;
    uint32_t lane = 0;
    ARRAY_EACH (key, *order) {
        if (lane % LANES == 0 || key_high(*key) != key_high(key[-1])) {
            Threads *fresh = memset(ARRAY_EXTEND(soft->threads, 1), lane = 0, sizeof *fresh);
            EACH_LANE (i) fresh->points[0][i] = fresh->points[1][i] = soft->rest.count;
        }
        Threads *threads = soft->threads.items + soft->threads.count - 1;
        uint64_t edge = edges->items[key_low(*key)];
        bool gives = !is_cloth(matter);
        if (is_diagonal(rest, edge))
            gives |=
                !is_same_edge(edges, key_low(*key) + 1, edge) || is_diagonal(rest, edges->items[key_low(*key) + 1]);
        threads->rest[lane] = length(rest[threads->points[0][lane] = edge_point(edge, 0)] -
                                     rest[threads->points[1][lane] = edge_point(edge, 1)]);
        threads->firm[lane++] = gives ? 0 : -1;
    }
}

// A point that no face or cell has is no more.
static void plan_surface(Matter *matter, Worker *worker) {
    BORROW(Keys, edges, worker);
    SoftArrays *soft = &matter->soft;
    plan_faces(matter, edges, worker);
    if (!is_jelly(matter)) plan_threads(matter, edges, worker);
    memset(matter->alive.items, 0, matter->alive.count);
    ARRAY_EACH (point, soft->indices) matter->alive.items[*point] = true;
    soft->skin.count = 0;
    EACH_POINT (point, matter) ARRAY_PUSH(soft->skin) = point;
    if (is_jelly(matter))
        ARRAY_EACH (point, soft->cells) matter->alive.items[*point] = true;
}

static void drop_torn(Indices *list, uint32_t size, const Keys *threads) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < list->count; i += size) {
        bool torn = false;
        for (uint32_t k = 0; k < size; k++)
            torn |= keys_have(threads, pair_of(list->items[i + k], list->items[i + (k + 1) % size]));
        for (uint32_t k = 0; k < size && !torn; k++) list->items[kept++] = list->items[i + k];
    }
    list->count = kept;
}

void soft_tear(Matter *matter, const Keys *threads, Worker *worker) {
    drop_torn(&matter->soft.indices, DIM, threads);
    drop_torn(&matter->soft.cells, CELL, threads);
    plan_surface(matter, worker);
}

// Sets the gradients of a cell's linear functions, and gives the sum of their squares.
static float cell_gradients(const Vec *rest, const uint32_t *cell, Vec gradients[CELL]) {
    float determinant = cell_determinant(rest, cell), sum = 0;
    for (uint32_t i = 0, face[DIM]; i < CELL; i++) {
        cell_face(cell, i, face);
        sum += length_squared(gradients[i] = face_normal(rest, face) / -determinant);
    }
    return sum;
}

// A sliver would need shorter substeps than all the rest, so none is more than twice as stiff as their harmonic mean.
// Adds each cell's stiffness and volume to its points.
static void plan_cells(Matter *matter, float *stiffness, float *volumes) {
    SoftArrays *soft = &matter->soft;
    const Vec *rest = soft->rest.items;
    uint32_t count = soft->cells.count / CELL;
    Vec gradients[CELL];
    double yielding = 0;
    for (const uint32_t *cell = soft->cells.items; cell < soft->cells.items + soft->cells.count; cell += CELL)
        yielding += CELL_FACTOR / (cell_gradients(rest, cell, gradients) * cell_determinant(rest, cell));
    for (uint32_t i = 0; i < count; i++) {
        if (i % LANES == 0) memset(ARRAY_EXTEND(soft->bundles, 1), 0, sizeof(Cells));
        Cells *cells = soft->bundles.items + i / LANES;
        const uint32_t *cell = soft->cells.items + (size_t)CELL * i;
        float determinant = cell_determinant(rest, cell), sum = cell_gradients(rest, cell, gradients);
        float volume = cells->volume[i % LANES] = least(determinant / CELL_FACTOR, (float)(2 * count / yielding) / sum);
        cells->inverse_determinant[i % LANES] = 1 / determinant;
        cells->inverse_trace[i % LANES] = 1 / (sum - length_squared(gradients[0]));
        for (int k = 0; k < CELL; k++) {
            cells->points[k][i % LANES] = cell[k];
            stiffness[cell[k]] += volume * length_squared(gradients[k]);
            volumes[cell[k]] += determinant;
            for (int j = 1; k && j < CELL; j++)
                cells->metric[k - 1][j - 1][i % LANES] = dot(gradients[k], gradients[j]);
        }
    }
}

// The fastest vibration, by the power method, which comes to it from a few hundredths below.
static float find_pitch(const Matter *matter, Worker *worker) {
    BORROW(Vecs, vectors, worker);
    const SoftArrays *soft = &matter->soft;
    const SoftNumbers *numbers = &matter->numbers.soft;
    uint32_t count = soft->rest.count, dice = 1;
    Vec *moves = ARRAY_EXTEND(*vectors, 2 * count), *forces = moves + count, gradients[CELL];
    for (uint32_t i = 0; i < count; i++) {
        moves[i] = forces[i] = ZERO_VEC;
        EACH_AXIS (axis) moves[i][axis] = (float)(int32_t)(dice = dice * 1664525 + 1013904223) * 0x1p-31f;
    }
    float gain = 0;
    for (int power = 0; power < POWERS; power++) {
        for (uint32_t i = 0; i < soft->cells.count / CELL; i++) {
            const uint32_t *cell = soft->cells.items + (size_t)CELL * i;
            float share = soft->bundles.items[i / LANES].volume[i % LANES] / numbers->volume;
            cell_gradients(soft->rest.items, cell, gradients);
            for (int k = 0; k < CELL * CELL; k++) {
                Vec own = gradients[k / CELL], other = gradients[k % CELL], move = moves[cell[k % CELL]] * share;
                forces[cell[k / CELL]] +=
                    move * dot(own, other) + other * dot(move, own) + own * ((BULK - 1) * dot(move, other));
            }
        }
        double before = 0, after = 0;
        EACH_POINT (point, matter) {
            before += length_squared(moves[point]);
            moves[point] = forces[point] * (square(numbers->spacing) * numbers->mass / matter->masses.items[point]);
            after += length_squared(moves[point]);
            forces[point] = ZERO_VEC;
        }
        gain = (float)__builtin_sqrt(after / before);
        EACH_POINT (point, matter) moves[point] /= gain;
    }
    return root(gain) / numbers->spacing;
}

static float cube_side(float volume) {
    float side = float_from_bits(float_bits(volume) / DIM + float_bits(1) / DIM * (DIM - 1));
    for (int i = 0; i < 4; i++) side += (volume / (DIM == 2 ? side : side * side) - side) / DIM;
    return side;
}

// Each point has the mass of what lies about it, but no less than keeps it from vibrating much faster than the rest.
static void share_mass(Matter *matter, const float *stiffness, float *shares) {
    double stiff = 0, whole = 0, raised = 0;
    EACH_POINT (point, matter) stiff += stiffness[point], whole += shares[point];
    EACH_POINT (point, matter)
        raised += shares[point] = most(shares[point], (float)(0.7 * stiffness[point] * whole / stiff));
    for (uint32_t point = 0; point < matter->alive.count; point++)
        ARRAY_PUSH(matter->masses) = (float)(shares[point] / raised * matter->numbers.soft.mass);
}

static uint32_t check_mesh(const Matter *matter) {
    const SoftArrays *soft = &matter->soft;
    uint64_t rim = 0; // Each side of a closed surface is met once in each direction.
    for (uint32_t size = DIM; size <= CELL; size++) {
        const Indices *list = size == DIM ? &soft->indices : &soft->cells;
        for (uint32_t i = 0; i < list->count; i++) {
            uint64_t own = list->items[i], next = list->items[i - i % size + (i + 1) % size];
            if (own >= soft->rest.count || own == next) return CAROM_SOFT_BAD_INDEX;
            if (size == DIM)
                rim += DIM == 3 ? (own * own * next * next + 1) * (own * own * own - next * next * next)
                                : own * own * own * (i % 2 ? 1 : UINT64_MAX);
        }
    }
    for (uint32_t i = 0; is_jelly(matter) && i < soft->cells.count; i += CELL)
        if (!(cell_determinant(soft->rest.items, soft->cells.items + i) > FLT_MIN)) return CAROM_SOFT_BAD_CELL;
    return matter->numbers.soft.inflation > 0 && rim ? CAROM_SOFT_LEAKY : 0;
}

// Sets its size, spacing and mass, where they are not given.
static void measure(Matter *matter, float *stiffness, float *shares) {
    const SoftArrays *soft = &matter->soft;
    SoftNumbers *numbers = &matter->numbers.soft;
    Box box = EMPTY_BOX;
    float lengths = 0;
    for (uint32_t i = 0; i < soft->indices.count; i++) {
        const uint32_t *face = soft->indices.items + i - i % DIM, point = face[i % DIM];
        float area = length(face_normal(soft->rest.items, face));
        box = box_include(box, soft->rest.items[point]);
        lengths += (DIM == 2 ? area : root(area)) / (float)soft->indices.count;
        if (!is_jelly(matter)) shares[point] += area, stiffness[point] = 1;
    }
    if (numbers->spacing == 0) numbers->spacing = lengths;
    if (numbers->size == 0)
        numbers->size = is_cloth(matter) ? 2 * vec_largest(box_half(box)) : cube_side(numbers->volume);
    if (numbers->mass == 0) numbers->mass = numbers->density * numbers->volume * soft_depth(matter);
}

uint32_t soft_complete(Matter *matter, Worker *worker) {
    BORROW(Floats, sums, worker);
    SoftArrays *soft = &matter->soft;
    SoftNumbers *numbers = &matter->numbers.soft;
    uint32_t count = soft->rest.count, refusal = check_mesh(matter);
    if (refusal) return refusal;
    if (is_jelly(matter)) soft_find_faces(matter, worker);
    numbers->volume = soft_volume(matter, soft->rest.items);
    // A cloth that has its masses may have been torn to nothing.
    if (!count || !(numbers->volume > 0 || (is_cloth(matter) && matter->masses.count)))
        return numbers->inflation > 0 ? CAROM_SOFT_LEAKY : CAROM_SOFT_EMPTY;
    matter_resize(matter, count);
    plan_surface(matter, worker);
    float *stiffness = memset(ARRAY_EXTEND(*sums, 2 * count), 0, sizeof(float) * 2 * count),
          *shares = stiffness + count;
    if (is_jelly(matter)) plan_cells(matter, stiffness, shares);
    measure(matter, stiffness, shares);
    if (!matter->masses.count) share_mass(matter, stiffness, shares);
    Vec centre = ZERO_VEC;
    float spread = 0;
    bool sound = numbers->size > 0 && numbers->spacing > 0 && numbers->mass <= (float)CAROM_MAX_MASS;
    EACH_POINT (point, matter) {
        sound &= matter->masses.items[point] >= (float)CAROM_MIN_MASS && matter->masses.items[point] <= numbers->mass;
        centre += soft->rest.items[point] * (matter->masses.items[point] / numbers->mass);
    }
    if (!sound) return CAROM_SOFT_BAD_NUMBER;
    EACH_POINT (point, matter)
        spread += length_squared(soft->rest.items[point] - centre) * (matter->masses.items[point] / numbers->mass);
    numbers->compact = least(square(numbers->size) * DIM / 12 / spread, 1);
    if (is_jelly(matter)) numbers->pitch = find_pitch(matter, worker);
    matter->margin = numbers->spacing * (is_cloth(matter) ? CLOTH_MARGIN : SOLID_MARGIN);
    matter->friction = numbers->friction;
    numbers->filled = 1;
    return 0;
}
