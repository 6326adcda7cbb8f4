// The calls that soft bodies and particles share.
#include "api/matter.h"
#include "api/optional.h"
#include "api/queries.h"
#include "liquid/liquid.h"
#include "matter/meeting.h"
#include "model/wrap.h"
#include "shapes/placed_shape.h"
#include "soft/soft.h"

static bool has_tag(const Matter *matter, uint32_t tag) {
    ARRAY_EACH (own, matter->tags)
        if (*own == tag) return true;
    return false;
}

bool matter_accepts(const World *world, const CaromFilter *filter, const Matter *matter) {
    if (!filter) return true;
    uint32_t asker = query_asker(world, filter);
    if (asker != NONE && matter_terms(world, matter, asker, 0).relation == RELATION_NONE) return false;
    bool accepted = filter[1] == CAROM_NO_BODY;
    const uint32_t *labels = filter + 3;
    for (uint32_t wanted = accepted ? 0 : filter[1]; wanted; wanted--) accepted |= has_tag(matter, *labels++);
    for (uint32_t i = 0; i < filter[2]; i++) accepted &= !has_tag(matter, labels[i] - CAROM_LABEL);
    return accepted;
}

bool probe_holds(const World *world, Box box, Vec point) {
    point += wrap_laps(world, box_centre(box) - point);
    if (!box_contains(box, (Box){point, point})) return false;
    Vec offset = precise_round(precise_add(precise_of(point), query_probe.position, -1));
    return shape_overlaps(&query_probe.placement, &(PlacedShape){.pose = {offset, NO_ROT}});
}

double carom_matter_fact(const World *world, uint32_t id, CaromMatterFact fact) {
    const Matter *matter = matter_find(world, id);
    double mass = 0;
    if (!matter) return 0;
    switch (fact) {
    case CAROM_MATTER_KIND: return matter->kind;
    case CAROM_MATTER_PLACES: return matter->alive.count;
    case CAROM_MATTER_SLEEPING: return matter->asleep;
    case CAROM_MATTER_MOVED: return matter->changed;
    case CAROM_MATTER_FRICTION: return matter->friction;
    case CAROM_MATTER_MASS: EACH_POINT (point, matter) mass += matter_mass(matter, point);
    }
    return mass;
}

void carom_matter_remove(World *world, uint32_t id) {
    Matter *matter = matter_find(world, id);
    if (!matter) return;
    MatterList *all = &world->matters->all;
    matter_edited(world, matter);
    if (matter->kind == CAROM_MATTER_SOFT) soft_release(world, matter);
    world->stir(world, &matter->box);
    world->matters->replan |= 1u << matter->kind;
    matter_free(matter);
    memmove(matter, matter + 1, (size_t)(all->items + --all->count - matter) * sizeof *matter);
}

void carom_matter_skip_to(World *world, uint32_t id) {
    Matters *matters = matters_open(world);
    if (id > matters->last_id && id < CAROM_NO_BODY) matters->last_id = id - 1;
}

void carom_matter_set_friction(World *world, uint32_t id, float friction) {
    Matter *matter = matter_find(world, id);
    if (!matter || !(friction >= 0 && friction <= (float)CAROM_MAX_FACTOR) || friction == matter->friction) return;
    matter->friction = friction;
    world->matters->replan |= 1u << matter->kind;
    matter_edited(world, matter);
}

void carom_matter_set_tags(World *world, uint32_t id, const uint32_t *tags, uint32_t count) {
    Matter *matter = matter_find(world, id);
    if (!matter) return;
    ARRAY_RESERVE(matter->tags, count);
    bool ruled = false;
    ARRAY_EACH (tag, matter->tags) ruled |= filter_names(world, key_low(*tag));
    matter->tags.count = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (tags[i] && tags[i] <= CAROM_MAX_LABEL) ARRAY_PUSH(matter->tags) = tags[i];
        ruled |= filter_names(world, tags[i]);
    }
    if (ruled) matter_edited(world, matter);
}

const void *carom_matter_column(const World *world, uint32_t id, uint32_t column) {
    const Matter *matter = matter_find(world, id);
    return matter && column <= CAROM_POINT_FLOATS ? ((const Array *)matter)[column].items : NULL;
}

int32_t carom_matter_set_states(World *world, uint32_t id, uint32_t first, uint32_t count, const float *columns) {
    Matter *matter = matter_find(world, id);
    int32_t refused = -1;
    bool changed = false;
    if (!matter || first > matter->alive.count || count > matter->alive.count - first) return refused;
    for (uint32_t column = 0; count && column < CAROM_POINT_FLOATS; column++) {
        const float *given = columns + (size_t)column * count;
        float *own = ((Floats *)matter)[column].items + first;
        float limit = column < DIM ? (float)CAROM_MAX_COORDINATE : (float)CAROM_MAX_SPEED;
        for (uint32_t i = 0; i < count; i++) {
            while (i + LANES < count && !wide_bits(wide_load(given + i) != wide_load(own + i))) i += LANES;
            if (given[i] == own[i] || !matter->alive.items[first + i]) continue;
            if (absolute(given[i]) <= limit)
                own[i] = given[i], changed = true;
            else if (refused < 0)
                refused = (int32_t)(column * count + i);
        }
    }
    if (changed) matter_edited(world, matter);
    return refused;
}

static void push_point(Matter *matter, uint32_t point, Vec change) {
    Vec velocity = matter_load(matter->velocity, point) + vec_within(change, (float)CAROM_MAX_SPEED);
    matter_store(matter->velocity, point, vec_within(velocity, (float)CAROM_MAX_SPEED));
    matter_stir(matter, box_around(matter_load(matter->position, point), ZERO_VEC));
}

void carom_matter_apply_impulse(World *world, uint32_t id, const float *impulse, bool in_probe) {
    Matter *matter = matter_find(world, id);
    Vec push = vec_load(impulse);
    if (!matter || vec_any(~(vec_absolute(push) <= FAR)) || vec_is_zero(push)) return;
    BORROW(Indices, pushed, host_worker());
    Box box = in_probe ? query_probe_box() : matter->box;
    double mass = 0;
    EACH_POINT (point, matter) {
        if (in_probe && !probe_holds(world, box, matter_load(matter->position, point))) continue;
        ARRAY_PUSH(*pushed) = point;
        mass += matter_mass(matter, point);
    }
    ARRAY_EACH (point, *pushed) push_point(matter, *point, push / (float)mass);
}

void matters_explode(World *world, const CaromFilter *filter, const double *blast) {
    if (!world->matters) return;
    Vec centre = precise_round(*(const Precise *)blast);
    float radius = (float)blast[DIM], speed = (float)blast[DIM + 1];
    EACH_MATTER (matter, world) {
        bool near = world->settings.wraps || box_overlaps(matter->box, box_around(centre, vec_all(radius)));
        if (!near || !matter_accepts(world, filter, matter)) continue;
        EACH_POINT (point, matter) {
            Vec offset = wrap_nearest(world, matter_load(matter->position, point) - centre);
            float share = 1 - length(offset) / radius;
            if (share > 0) push_point(matter, point, unit_or(offset, world_up(world)) * (speed * share));
        }
    }
}

bool matters_shift(World *world, const double *vector, bool trial) {
    bool fits = true;
    if (!world->matters) return fits;
    EACH_MATTER (matter, world) {
        EACH_POINT (point, matter) {
            for (int axis = 0; axis < DIM; axis++) {
                double moved = matter->position[axis].items[point] + vector[axis];
                fits &= __builtin_fabs(moved) <= CAROM_MAX_COORDINATE;
                if (!trial) matter->position[axis].items[point] = (float)moved;
            }
        }
        if (trial) continue;
        matter_measure(matter);
        if (matter_is_stirred(matter)) matter->stirred = matter->box;
        (matter->kind == CAROM_MATTER_SOFT ? soft_shift : liquid_shift)(matter, vector);
        world->matters->replan = NONE;
    }
    return fits;
}

double matters_energy(const World *world) {
    double sum = 0;
    if (!world->matters) return sum;
    EACH_MATTER (matter, world) {
        EACH_POINT (point, matter)
            sum += (double)matter_mass(matter, point) * length_squared(matter_load(matter->velocity, point)) / 2;
    }
    return sum;
}

uint32_t carom_matter_event_count(const World *world) { return world->matters ? world->matters->events.count : 0; }

const CaromEvent *carom_matter_events(const World *world) {
    return world->matters ? world->matters->events.items : NULL;
}
