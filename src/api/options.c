// Reads and changes options. Each kind of change has its own effect, and a value that is the same has none.
#include "api/options.h"
#include "api/draft_shape.h"
#include "api/joints.h"
#include "api/owners.h"
#include "api/queries.h"
#include "collision/broad.h"
#include "collision/wake.h"
#include "model/filter.h"
#include "model/traits.h"

typedef enum Effect {
    EFFECT_WAKE,     // it and what rests on it
    EFFECT_MATERIAL, // its contacts take their material anew
    EFFECT_FILTER,   // rules may cover it differently
    EFFECT_PLACE,    // its pairs may be of another kind, as if it had just been put there
} Effect;

enum { ALL_AXES = (1 << DIM) - 1 };

static const struct {
    double range[2];
    Effect effect;
} OPTIONS[CAROM_OPTION_COUNT] = {
    [CAROM_OPTION_TYPE] = {{0, DIM == 2 ? CAROM_TYPE_CROWD : CAROM_TYPE_CHARACTER}, EFFECT_PLACE},
    [CAROM_OPTION_DENSITY] = {{CAROM_MIN_MASS, CAROM_MAX_MASS}, EFFECT_WAKE},
    [CAROM_OPTION_MASS] = {{CAROM_MIN_MASS, CAROM_MAX_MASS}, EFFECT_WAKE},
    [CAROM_OPTION_RESTITUTION] = {{0, 1}, EFFECT_MATERIAL},
    [CAROM_OPTION_FRICTION] = {{0, CAROM_MAX_FACTOR}, EFFECT_MATERIAL},
    [CAROM_OPTION_DAMPING] = {{0, CAROM_MAX_FACTOR}, EFFECT_WAKE},
    [CAROM_OPTION_SPIN_DAMPING] = {{0, CAROM_MAX_FACTOR}, EFFECT_WAKE},
    [CAROM_OPTION_GRAVITY_SCALE] = {{-CAROM_MAX_FACTOR, CAROM_MAX_FACTOR}, EFFECT_WAKE},
    [CAROM_OPTION_MAX_SLOPE] = {{0, (float)(PI / 2)}, EFFECT_WAKE},
    [CAROM_OPTION_STEP_HEIGHT] = {{0, CAROM_MAX_SIZE}, EFFECT_WAKE},
    [CAROM_OPTION_FIXED_ROTATION] = {{0, 1}, EFFECT_WAKE},
    [CAROM_OPTION_SENSOR] = {{0, 1}, EFFECT_PLACE},
    [CAROM_OPTION_ONE_WAY] = {{0, 1}, EFFECT_PLACE},
    [CAROM_OPTION_TAG] = {{0, CAROM_MAX_LABEL}, EFFECT_FILTER},
    [CAROM_OPTION_GROUP] = {{0, CAROM_MAX_LABEL}, EFFECT_FILTER},
    [CAROM_OPTION_ROLLING_FRICTION] = {{0, CAROM_MAX_FACTOR}, EFFECT_MATERIAL},
    [CAROM_OPTION_FIXED_MOVES] = {{0, ALL_AXES}, EFFECT_WAKE},
    [CAROM_OPTION_FIXED_TURNS] = {{0, DIM == 2 ? 0 : ALL_AXES}, EFFECT_WAKE},
    [CAROM_OPTION_PHYSICAL] = {{0, 1}, EFFECT_WAKE},
    [CAROM_OPTION_PUSH_FORCE] = {{0, CAROM_MAX_MASS}, EFFECT_WAKE},
    [CAROM_OPTION_DISABLED] = {{0, 1}, EFFECT_PLACE},
    [CAROM_OPTION_GROUND_FRICTION] = {{0, CAROM_MAX_SPEED}, EFFECT_WAKE},
    [CAROM_OPTION_PULL] = {{-CAROM_MAX_MASS, CAROM_MAX_MASS}, EFFECT_WAKE},
    [CAROM_OPTION_FALLOFF] = {{-CAROM_MAX_FALLOFF, CAROM_MAX_FALLOFF}, EFFECT_WAKE},
    [CAROM_OPTION_WATER_DENSITY] = {{0, CAROM_MAX_MASS}, EFFECT_WAKE},
    [CAROM_OPTION_WATER_DRAG] = {{0, CAROM_MAX_FACTOR}, EFFECT_WAKE},
};

static const double VECTOR_RANGES[CAROM_VECTOR_COUNT][2] = {
    [CAROM_VECTOR_CENTER_OF_MASS] = {-CAROM_MAX_COORDINATE, CAROM_MAX_COORDINATE},
    [CAROM_VECTOR_INERTIA] = {CAROM_MIN_MASS, CAROM_MAX_MASS},
    [CAROM_VECTOR_SURFACE_VELOCITY] = {-CAROM_MAX_SPEED, CAROM_MAX_SPEED},
    [CAROM_VECTOR_ONE_WAY] = {-CAROM_MAX_COORDINATE, CAROM_MAX_COORDINATE},
    [CAROM_VECTOR_GRAVITY] = {-CAROM_MAX_SPEED, CAROM_MAX_SPEED},
    [CAROM_VECTOR_FIELD] = {-CAROM_MAX_SPEED, CAROM_MAX_SPEED},
    [CAROM_VECTOR_FLOW] = {-CAROM_MAX_SPEED, CAROM_MAX_SPEED},
};

CaromOptions carom_default_options(void) {
    return (CaromOptions){.numbers = {[CAROM_OPTION_TYPE] = CAROM_TYPE_DYNAMIC,
                                      [CAROM_OPTION_DENSITY] = 1,
                                      [CAROM_OPTION_FRICTION] = 0.3f,
                                      [CAROM_OPTION_GRAVITY_SCALE] = 1,
                                      [CAROM_OPTION_MAX_SLOPE] = (float)(50 * PI / 180),
                                      [CAROM_OPTION_PUSH_FORCE] = NO_EXTRAS.push_force}};
}

double carom_option_limit(CaromOption option, bool high) {
    return (uint32_t)option < CAROM_OPTION_COUNT ? OPTIONS[option].range[high] : 0;
}

double carom_vector_limit(CaromVector which, bool high) {
    return (uint32_t)which < CAROM_VECTOR_COUNT ? VECTOR_RANGES[which][high] : 0;
}

static bool is_within(const double range[2], float value) {
    return value >= (float)range[0] && value <= (float)range[1];
}

// Where an option that is a plain number is kept, or NULL.
static float *option_number(Motion *motion, Body *body, Extras *extras, uint32_t option) {
    switch (option) {
    case CAROM_OPTION_DENSITY:
    case CAROM_OPTION_MASS: return &body->amount;
    case CAROM_OPTION_RESTITUTION: return &motion->restitution;
    case CAROM_OPTION_FRICTION: return &body->friction;
    case CAROM_OPTION_DAMPING: return &body->damping;
    case CAROM_OPTION_SPIN_DAMPING: return &body->spin_damping;
    case CAROM_OPTION_GRAVITY_SCALE: return &body->gravity_scale;
    case CAROM_OPTION_MAX_SLOPE: return &body->max_slope;
    case CAROM_OPTION_STEP_HEIGHT: return &body->step_height;
    default: // The extras lie in the order of their options.
        return option >= CAROM_OPTION_ROLLING_FRICTION && option < CAROM_OPTION_COUNT
                   ? &extras->options[option - CAROM_OPTION_ROLLING_FRICTION]
                   : NULL;
    }
}

Draft draft_of(const World *world, uint32_t body) {
    return (Draft){*motion_of(world, body), *body_of(world, body), *extras_of(world, body)};
}

static bool draft_set_option(Draft *draft, uint32_t option, float value) {
    Body *body = &draft->body;
    bool unlimited = option == CAROM_OPTION_PUSH_FORCE && value > FAR;
    if (option >= CAROM_OPTION_COUNT || !(unlimited || is_within(OPTIONS[option].range, value))) return false;
    float *number = option_number(&draft->motion, body, &draft->extras, option);
    if (number) *number = value;
    switch (option) {
    case CAROM_OPTION_DENSITY:
    case CAROM_OPTION_MASS: body->mass_given = option == CAROM_OPTION_MASS; break;
    case CAROM_OPTION_FIXED_ROTATION: body->fixed_rotation = value != 0; break;
    case CAROM_OPTION_SENSOR: body->sensor = value != 0 || extras_is_zone(&draft->extras); break;
    case CAROM_OPTION_ONE_WAY: traits_set(&draft->motion, ONE_WAY, value != 0 ? ONE_WAY : 0); break;
    case CAROM_OPTION_TAG: body->tag = (uint32_t)value; break;
    case CAROM_OPTION_GROUP: body->group = (uint32_t)value; break;
    case CAROM_OPTION_TYPE: body->type = (uint32_t)value; break;
    default: break;
    }
    return true;
}

static bool draft_set_vector(Draft *draft, uint32_t which, const float *value) {
    if (which >= CAROM_VECTOR_COUNT) return false;
    Vec vector = ZERO_VEC;
    for (int i = 0; value && i < (which == CAROM_VECTOR_INERTIA ? SPIN_FLOATS : DIM); i++) {
        if (!is_within(VECTOR_RANGES[which], vector[i] = value[i])) return false;
    }
    bool given = which == CAROM_VECTOR_SURFACE_VELOCITY ? !vec_is_zero(vector) : value != NULL;
    draft->extras.vectors[which] = vector;
    draft->extras.given = (draft->extras.given & ~(1u << which)) | (uint32_t)given << which;
    draft->body.sensor |= extras_is_zone(&draft->extras);
    return true;
}

bool draft_take_options(Draft *draft, const CaromOptions *options) {
    draft->extras = NO_EXTRAS;
    for (uint32_t option = 0; option < CAROM_OPTION_COUNT; option++) {
        if (option == CAROM_OPTION_MASS && options->numbers[option] == 0) continue;
        if (!draft_set_option(draft, option, options->numbers[option])) return false;
    }
    for (uint32_t which = 0; which < CAROM_VECTOR_COUNT; which++) {
        if (!draft_set_vector(draft, which, options->vectors[which])) return false;
    }
    return true;
}

void draft_commit(World *world, uint32_t slot, const Draft *draft) {
    Motion *motion = motion_of(world, slot);
    uint32_t type = draft->extras.disabled != 0 ? 0 : 1u << draft->body.type;
    *motion = draft->motion;
    *body_of(world, slot) = draft->body;
    extras_store(world, slot, draft->extras);
    if ((motion->flags & LIVE) != type) {
        traits_set(motion, LIVE, type);
        status_set(motion, AWAKE | ACTIVE | SUPPORTED, type & ~STATIC ? AWAKE : 0);
        broad_note_awake(&world->broad, slot);
        marks_clear(motion, ALERT | HEAPED);
    }
    body_refresh(world, slot);
}

float carom_get_option(const World *world, uint32_t index, CaromOption option) {
    uint32_t slot = slot_of_index(world, index);
    if (slot == NONE) return 0;
    Motion *motion = motion_of(world, slot);
    Body *body = body_of(world, slot);
    const float *number = option_number(motion, body, (Extras *)extras_of(world, slot), option);
    switch (option) {
    case CAROM_OPTION_TYPE: return body->type;
    case CAROM_OPTION_DENSITY: return body_density(world, slot);
    case CAROM_OPTION_MASS: return body_mass(world, slot);
    case CAROM_OPTION_FIXED_ROTATION: return body->fixed_rotation;
    case CAROM_OPTION_SENSOR: return body->sensor;
    case CAROM_OPTION_ONE_WAY: return (motion->flags & ONE_WAY) != 0;
    case CAROM_OPTION_TAG: return (float)body->tag;
    case CAROM_OPTION_GROUP: return (float)body->group;
    default: return number ? *number : 0;
    }
}

float carom_fact(const World *world, uint32_t index, CaromFact fact) {
    uint32_t slot = slot_of_index(world, index);
    if (slot == NONE) return 0;
    switch (fact) {
    case CAROM_FACT_SLEEPING: return is_asleep(flags_of(world, slot));
    case CAROM_FACT_MASS_GIVEN: return body_of(world, slot)->mass_given;
    case CAROM_FACT_SCALE: return extras_of(world, slot)->scale;
    }
    return 0;
}

// Waking changes a body, so it comes before a draft is taken.
static Draft begin_edit(World *world, uint32_t slot) {
    extras_reserve(world);
    sleep_wake(world, slot);
    return draft_of(world, slot);
}

static void finish_edit(World *world, uint32_t slot, Draft *draft, Effect effect) {
    Worker *worker = worker_of(world);
    bool solid = flags_of(world, slot) & LIVE;
    if (solid) sleep_disturb(world, worker, slot);
    draft_fit_ball(draft);
    draft_commit(world, slot, draft);
    if (solid != (draft->extras.disabled == 0)) body_adjust_joints(world, slot, 1);
    if (effect == EFFECT_MATERIAL || (effect == EFFECT_FILTER && world->settings.ruled))
        world->settings.materials_changed = true;
    if (effect == EFFECT_FILTER) sleep_alert(motion_of(world, slot));
    world->settings.refilter |= effect == EFFECT_FILTER;
    if (effect == EFFECT_PLACE || (effect == EFFECT_FILTER && flags_of(world, slot) & STATIC))
        body_placed(world, worker, slot);
}

void carom_set_option(World *world, uint32_t index, CaromOption option, float value) {
    uint32_t slot = slot_of_index(world, index);
    if (slot == NONE) return;
    Draft draft = draft_of(world, slot);
    if (!draft_set_option(&draft, option, value) || !draft_suits(&draft, body_shape(world, slot).shape)) return;
    bool same =
        value == carom_get_option(world, index, option) && draft.body.mass_given == body_of(world, slot)->mass_given;
    draft = begin_edit(world, slot);
    if (same) return;
    draft_set_option(&draft, option, value);
    finish_edit(world, slot, &draft, OPTIONS[option].effect);
}

bool carom_get_vector(const World *world, uint32_t index, CaromVector which, float *value) {
    uint32_t slot = slot_of_index(world, index);
    if (slot == NONE || (uint32_t)which >= CAROM_VECTOR_COUNT) return false;
    const Extras *extras = extras_of(world, slot);
    bool given = extras_has(extras, which);
    Vec vector = extras->vectors[which];
    if (!given && which == CAROM_VECTOR_CENTER_OF_MASS) vector = body_of(world, slot)->centre / extras->scale;
    if (!given && which == CAROM_VECTOR_INERTIA) vector = body_moments(world, slot);
    vec_store(value, vector);
    return given;
}

void carom_set_vector(World *world, uint32_t index, CaromVector which, const float *value) {
    uint32_t slot = slot_of_index(world, index);
    if (slot == NONE) return;
    Draft draft = draft_of(world, slot);
    if (!draft_set_vector(&draft, which, value) || !draft_suits(&draft, body_shape(world, slot).shape)) return;
    const Extras *old = extras_of(world, slot);
    bool same = draft.extras.given == old->given && vec_is_zero(draft.extras.vectors[which] - old->vectors[which]);
    draft = begin_edit(world, slot);
    if (same) return;
    draft_set_vector(&draft, which, value);
    Effect effect = which == CAROM_VECTOR_SURFACE_VELOCITY ? EFFECT_MATERIAL : EFFECT_PLACE;
    bool was_zone = extras_is_zone(extras_of(world, slot));
    if (which == CAROM_VECTOR_GRAVITY || (which > CAROM_VECTOR_GRAVITY && was_zone)) effect = EFFECT_WAKE;
    finish_edit(world, slot, &draft, effect);
}

// What a removed body had stays in the list, and as a rule the next in its slot just writes over it.
void carom_set_tags(World *world, uint32_t index, const uint32_t *tags, uint32_t count) {
    uint32_t slot = slot_of_index(world, index);
    if (slot == NONE) return;
    for (uint32_t i = 0; i < count; i++) {
        if (!tags[i] || tags[i] > CAROM_MAX_LABEL) return;
    }
    Keys *all = &world->lasting.tags;
    ARRAY_RESERVE(*all, (uint64_t)all->count + count + 1);
    Draft draft = begin_edit(world, slot);
    uint32_t first = keys_place(all, key_of(slot, 0)), end = keys_place(all, key_of(slot + 1, 0));
    bool same = draft.body.tagged ? count == end - first : !count;
    if (first + count != end)
        memmove(all->items + first + count, all->items + end, (all->count - end) * sizeof(uint64_t));
    all->count += first + count - end;
    for (uint32_t i = 0; i < count; i++) {
        same = same && key_low(all->items[first + i]) == tags[i];
        all->items[first + i] = key_of(slot, tags[i]);
    }
    draft.body.tagged = count > 0;
    if (!same) finish_edit(world, slot, &draft, EFFECT_FILTER);
}

uint32_t carom_tags(const World *world, uint32_t index) {
    uint32_t slot = slot_of_index(world, index), count;
    if (slot == NONE) return index == CAROM_NO_BODY && world->lasting.tags.count;
    const uint64_t *more = filter_more_tags(world, slot, &count);
    query_results.count = 0;
    for (uint32_t i = 0; i < count; i++) query_add_word(key_low(more[i]));
    return count;
}

void carom_wake(World *world, uint32_t index) {
    uint32_t slot = slot_of_index(world, index);
    if (slot != NONE) sleep_wake(world, slot);
}
