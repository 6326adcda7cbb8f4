// Chooses a group's substeps, and runs them.
#include "soft/group.h"
#include "matter/meeting.h"
#include "matter/touches.h"
#include "model/wrap.h"
#include "soft/cloth.h"
#include "soft/flesh.h"
#include "soft/links.h"
#include "soft/press.h"
#include "soft/search.h"
#include "soft/substep.h"
#include "soft/ties.h"
#include "soft/water.h"

enum { COLUMNS_OF_POINTS = 11 };

// The longest substep that it can take.
static float substep_of(Group *group, Soft *soft) {
    const SoftNumbers *numbers = &soft->matter->numbers.soft;
    float shortest = group->step->nominal / MOST_SUBSTEPS;
    soft->sound = numbers->frequency * numbers->size;
    if (is_cloth(soft->matter)) return cloth_choose_give(group, soft);
    ARRAY_EACH (cast, group->work->cast)
        if (cast->near && matter_touched(group->world, soft->matter, cast->body))
            soft->load += inverse_or_zero(motion_of(group->world, cast->body)->inverse_mass);
    // An explicit substep h follows a vibration w that is damped at the rate d while (w h)^2 < 4 - 2 d h, in which d h
    // is at most 1. A skin's is held to half of that.
    float pitch = is_jelly(soft->matter) ? numbers->pitch : 4 / numbers->spacing;
    soft->sound = least(soft->sound * SWAY_LENGTHS, root(2 / LEAST_STIFFENING) / (pitch * shortest));
    float fastest = pitch * soft->sound * root(clamp(numbers->strain * 1.2f, LEAST_STIFFENING, MOST_STIFFENING));
    float damping = flesh_damping(soft);
    return most(4 / (damping + root(square(damping) + 4 * square(fastest))), root(2) / fastest);
}

// Nothing goes more than a spacing in one.
static void choose_substeps(Group *group) {
    float rate = LEAST_SUBSTEPS / group->step->nominal, fastest = 0;
    group->spacing = FAR;
    EACH_SOFT(soft, group) {
        rate = most(rate, 1 / substep_of(group, soft));
        group->spacing = least(group->spacing, soft->matter->numbers.soft.spacing);
        EACH_POINT (point, soft->matter)
            fastest = most(fastest, length_squared(matter_load(soft->matter->velocity, point)));
    }
    ARRAY_EACH (cast, group->work->cast)
        if (cast->group == group->work->softs.items->matter->id && cast->ring == 0)
            fastest = most(fastest, length_squared(motion_of(group->world, cast->body)->velocity));
    rate = least(most(rate, root(fastest) / group->spacing), MOST_SUBSTEPS / group->step->nominal);
    group->substeps = (uint32_t)most(__builtin_ceilf(rate * group->step->seconds - TOLERANCE), 1);
    group->substep = group->step->seconds / (float)group->substeps;
}

static void make_room(Group *group) {
    SoftWork *work = group->work;
    uint32_t count = 0;
    EACH_SOFT(soft, group) soft->first = count, count += (soft->count = soft->matter->alive.count) + 1;
    ARRAY_RESIZE(work->vectors, COLUMNS_OF_POINTS * count);
    ARRAY_RESIZE(work->weights, count);
    ARRAY_RESIZE(work->holders, count);
    ARRAY_RESIZE(work->boxes, count);
    // A soft body may have no threads or faces, and still points at where they would start.
    ARRAY_RESERVE(work->spans, 1);
    ARRAY_RESERVE(work->face_normals, 1);
    ARRAY_RESERVE(work->sharp, 1);
    memset(work->vectors.items, 0, work->vectors.count * sizeof(Vec));
    for (size_t i = 0; i < COLUMNS_OF_POINTS; i++) (&group->bases)[i] = work->vectors.items + i * count;
    group->weights = memset(work->weights.items, 0, count * sizeof(float));
    group->holders = memset(work->holders.items, 0xff, count * sizeof(uint32_t));
    work->spans.count = work->ties.count = work->rows.count = work->proxies.count = 0;
    work->meetings[0].count = work->meetings[1].count = 0;
}

static void load(Group *group, Soft *soft) {
    const Matter *matter = soft->matter;
    Indices *zones = &group->work->found;
    float substep = group->substep;
    matter_zones(group->world, matter, matter->box, zones);
    EACH_POINT (point, matter) {
        uint32_t i = soft->first + point;
        Vec position = matter_load(matter->position, point), velocity = matter_load(matter->velocity, point);
        Vec gravity = group->world->settings.gravity;
        if (zones->count)
            gravity = matter_gravity(group->world, zones, position + velocity * (group->step->seconds / 2));
        if (matter->soft.pressed.count) gravity += matter->soft.pressed.items[point];
        group->bases[i] = position - group->origin;
        group->strides[i] = velocity * substep;
        group->pulls[i] = gravity * square(substep);
        group->weights[i] = 1 / matter->masses.items[point];
    }
    soft_immerse(group, soft, zones);
}

// A soft body whose numbers have overflowed stays where it was.
static void store(Group *group, Soft *soft) {
    Matter *matter = soft->matter;
    SoftNumbers *numbers = &matter->numbers.soft;
    const Vec *moves = group->moves + soft->first, *strides = group->strides + soft->first;
    Vec check = ZERO_VEC, lap = soft->anchored ? ZERO_VEC : wrap_homeward(group->world, box_centre(matter->box));
    float farthest = 0, fall = 0, rate = 1 / group->substep, share = group->step->seconds / group->step->nominal;
    EACH_POINT (point, matter) check += moves[point] * 0;
    bool sound = vec_is_zero(check);
    EACH_POINT (point, matter) {
        Vec position = matter_load(matter->position, point) + lap + (sound ? moves[point] : ZERO_VEC);
        matter_store(matter->position, point, vec_within(position, (float)CAROM_MAX_COORDINATE));
        matter_store(matter->velocity, point,
                     sound ? vec_within(strides[point] * rate, (float)CAROM_MAX_SPEED) : ZERO_VEC);
        farthest = most(farthest, length_squared(moves[point]));
        fall = most(fall, length_squared(group->pulls[soft->first + point]));
    }
    if (!(numbers->strain < FAR)) numbers->strain = 0;
    numbers->creep =
        least(STILL_TRAVEL * numbers->size / 16, STILL_FALL / 2 * root(fall) * square(rate * group->step->nominal));
    numbers->creep = most(numbers->creep, TOLERANCE * STILL_TRAVEL * numbers->size);
    bool still = farthest <= square(numbers->creep * share) && !matter->soft.grip.count;
    numbers->still = still ? least(numbers->still + share, SLEEP_STEPS) : 0;
}

static void run_substep(Group *group, bool *strayed) {
    EACH_SOFT(soft, group) substep_begin(group, soft);
    proxies_advance(group);
    links_warm(group);
    ties_solve(group, true);
    EACH_SOFT(soft, group) threads_solve(group, soft);
    ties_solve(group, false);
    if (*strayed || group->now == group->due) search_run(group);
    press_run(group);
    links_solve(group);
    *strayed = proxies_settle(group);
    EACH_SOFT(soft, group) {
        *strayed |= substep_end(group, soft);
        if (!is_jelly(soft->matter)) cloth_damp(group, soft);
    }
}

void group_run(Group *group, const uint64_t *links, uint32_t count) {
    group->origin = box_centre(group->work->softs.items->matter->box);
    group->first_touch = group->world->matters->met.count;
    choose_substeps(group);
    make_room(group);
    EACH_SOFT(soft, group) load(group, soft);
    proxies_begin(group);
    links_begin(group, links, count);
    EACH_SOFT(soft, group) {
        ties_begin(group, soft);
        cloth_begin(group, soft);
        flesh_begin(group, soft);
    }
    bool strayed = false;
    for (group->now = 0; group->now < group->substeps; group->now++) run_substep(group, &strayed);
    press_report(group);
    proxies_hand_over(group);
    EACH_SOFT(soft, group) {
        store(group, soft);
        if (is_cloth(soft->matter)) cloth_end(group, soft);
    }
}
