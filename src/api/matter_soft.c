// Makes soft bodies, and reads and changes what they are.
#include "api/matter.h"
#include "api/queries.h"
#include "soft/fill.h"
#include "soft/plan.h"

Matter *soft_find(const World *world, uint32_t id) {
    Matter *matter = matter_find(world, id);
    return matter && matter->kind == CAROM_MATTER_SOFT ? matter : NULL;
}

static bool is_allowed(uint32_t option, float value) {
    if (option >= CAROM_SOFT_WIND) return absolute(value) <= (float)CAROM_MAX_SPEED;
    float limit =
        option >= CAROM_SOFT_SPACING && option <= CAROM_SOFT_MASS ? (float)CAROM_MAX_MASS : (float)CAROM_MAX_FACTOR;
    return value >= (option == CAROM_SOFT_FREQUENCY ? (float)CAROM_MIN_SIZE : 0) && value <= limit;
}

static Matter *draft_of(World *world, const float *options) {
    for (uint32_t i = 0; i < CAROM_SOFT_FLOATS; i++)
        if (!is_allowed(i, options[i])) return NULL;
    Matter *matter = matter_draft(world, CAROM_MATTER_SOFT);
    memcpy(matter->numbers.soft.options, options, sizeof matter->numbers.soft.options);
    if (is_cloth(matter)) matter->numbers.soft.inflation = 0;
    return matter;
}

static int32_t commit(World *world, Matter *matter, Pose pose, uint32_t refusal) {
    if (!refusal) refusal = soft_complete(matter, host_worker());
    for (uint32_t point = 0; !refusal && point < matter->alive.count; point++) {
        Vec position = pose_apply(pose, matter->soft.rest.items[point]);
        matter_store(matter->position, point, position);
        if (vec_any(~(vec_absolute(position) <= (float)CAROM_MAX_COORDINATE))) refusal = CAROM_SOFT_BAD_NUMBER;
    }
    if (!refusal) return (int32_t)matter_commit(world);
    matters_drop_drafts(world->matters);
    return -(int32_t)refusal;
}

int32_t carom_soft_fill(World *world, const float *options) {
    Matter *matter = draft_of(world, options);
    if (!matter || is_cloth(matter)) return -CAROM_SOFT_BAD_NUMBER;
    uint32_t refusal = soft_fill(matter, &query_probe.placement, host_worker());
    if (!refusal && !is_jelly(matter)) {
        soft_find_faces(matter, host_worker());
        soft_keep_points(matter, &matter->soft.indices, host_worker());
        array_free(&matter->soft.cells.raw);
    }
    return commit(world, matter, (Pose){precise_round(query_probe.position), query_probe.placement.pose.rot}, refusal);
}

static void append(Array *array, const void *words, uint32_t count) {
    if (count) memcpy(array_append(array, count, sizeof count), words, count * sizeof count);
}

int32_t carom_soft_add(World *world, const float *options, const CaromSoftMesh *mesh, const float *pose) {
    if (mesh->points > CAROM_MAX_SOFT_POINTS || most_count(mesh->faces, mesh->cells) > 16 * CAROM_MAX_SOFT_POINTS)
        return -CAROM_SOFT_TOO_FINE;
    Matter *matter = draft_of(world, options);
    if (!matter) return -CAROM_SOFT_BAD_NUMBER;
    uint32_t refusal = 0;
    for (size_t i = 0; i < mesh->points; i++) {
        Vec rest = ARRAY_PUSH(matter->soft.rest) = vec_load(mesh->rest + DIM * i);
        if (vec_any(~(vec_absolute(rest) <= (float)CAROM_MAX_COORDINATE))) refusal = CAROM_SOFT_BAD_NUMBER;
    }
    append(&matter->masses.raw, mesh->masses, mesh->masses ? mesh->points : 0);
    append(&matter->soft.indices.raw, mesh->face_points, DIM * mesh->faces);
    if (is_jelly(matter) || (DIM == 2 && is_cloth(matter)))
        append(&matter->soft.cells.raw, mesh->cell_points, CELL * mesh->cells);
    return commit(world, matter, pose_load(pose), refusal);
}

void carom_soft_set(World *world, uint32_t id, CaromSoftOption option, float value) {
    Matter *matter = soft_find(world, id);
    if (!matter || option >= CAROM_SOFT_FLOATS || !is_allowed(option, value)) return;
    float *own = matter->numbers.soft.options + option;
    bool free = option >= CAROM_SOFT_FREQUENCY || (option == CAROM_SOFT_INFLATION && *own > 0 && value > 0);
    if (!free || *own == value) return;
    *own = value;
    matter_edited(world, matter);
}

uint32_t carom_soft_face_count(const World *world, uint32_t id) {
    const Matter *matter = soft_find(world, id);
    return matter ? matter->soft.faces.count : 0;
}

static void give(const void *words, uint32_t count) {
    if (count) memcpy(ARRAY_EXTEND(query_results, count * sizeof count), words, count * sizeof count);
}

static void give_measures(const Matter *matter) {
    BORROW(Vecs, places, host_worker());
    double sums[CELL] = {0};
    for (uint32_t point = 0; point < matter->alive.count; point++)
        ARRAY_PUSH(*places) = matter_load(matter->position, point);
    EACH_POINT (point, matter)
        for (int i = 0; i < CELL; i++)
            sums[i] += (double)matter->masses.items[point] * (i < DIM ? places->items[point][i] : 1);
    for (int i = 0; i < CELL; i++)
        give(&(float){i < DIM ? (float)(sums[i] / (sums[DIM] + DBL_MIN)) : soft_volume(matter, places->items)}, 1);
}

uint32_t carom_soft_list(const World *world, uint32_t id, CaromSoftList list) {
    const Matter *matter = soft_find(world, id);
    query_results.count = 0;
    if (!matter) return 0;
    const SoftArrays *soft = &matter->soft;
    switch (list) {
    case CAROM_SOFT_OPTIONS: give(matter->numbers.soft.options, CAROM_SOFT_FLOATS); break;
    case CAROM_SOFT_MASSES: give(matter->masses.items, matter->masses.count); break;
    case CAROM_SOFT_FACES: give(soft->indices.items, soft->indices.count); break;
    case CAROM_SOFT_CELLS: give(soft->cells.items, soft->cells.count); break;
    case CAROM_SOFT_MEASURES: give_measures(matter); break;
    case CAROM_SOFT_REST:
        ARRAY_EACH (rest, soft->rest) give(rest, DIM);
        break;
    case CAROM_SOFT_PINS:
        ARRAY_EACH (pin, soft->pins) {
            give(&pin->at, DIM);
            give((uint32_t[]){pin->point, pin->body == NONE ? CAROM_NO_BODY : pin->body - FIRST_BODY, pin->name}, 3);
        }
    }
    return query_results.count / sizeof id;
}

static void pass_pins(Tape *tape, const Matter *matter, SoftPins *pins) {
    uint32_t count = tape_count(tape, pins->count);
    if (tape_reads(tape)) ARRAY_RESIZE(*pins, count);
    ARRAY_EACH (pin, *pins) {
        if (tape_reads(tape)) *pin = (SoftPin){.body = NONE};
        pin->point = tape_word(tape, pin->point, matter->alive.count);
        tape_vec(tape, &pin->at, FAR);
        if (tape_sums(tape)) tape_word(tape, pin->body, ANY_WORD);
    }
}

void soft_pass(Tape *tape, World *world, Matter *matter) {
    SoftArrays *soft = &matter->soft;
    SoftNumbers *numbers = &matter->numbers.soft;
    if (tape_sums(tape)) {
        numbers->friction = matter->friction;
        tape_floats(tape, numbers->options, CAROM_SOFT_FLOATS, 0, 0);
        tape_floats(tape, matter->masses.items, matter->masses.count, 0, 0);
        ARRAY_EACH (point, soft->indices) tape_word(tape, *point, ANY_WORD);
        pass_pins(tape, matter, &soft->pins);
    }
    tape_floats(tape, &numbers->filled, 5, 0, FAR);
    tape_vec(tape, &numbers->hand, FAR);
    pass_pins(tape, matter, &soft->grip);
    uint32_t count = tape_count(tape, soft->lags.count);
    if (tape_reads(tape)) ARRAY_RESIZE(soft->lags, count);
    ARRAY_EACH (lag, soft->lags) {
        if (tape_reads(tape)) memset(lag, 0, sizeof *lag);
        lag->body = tape_word(tape, lag->body, slot_count(world));
        tape_vec(tape, &lag->by.linear, (float)CAROM_MAX_COORDINATE);
        tape_floats(tape, &lag->by.angular, SPIN_FLOATS, -4, 4);
    }
}
