// Gathers soft bodies into groups, wakes them, and puts them to sleep with the bodies that they hold.
#include "soft/soft.h"
#include "base/sort.h"
#include "collision/broad.h"
#include "collision/wake.h"
#include "game/character.h"
#include "matter/meeting.h"
#include "model/path.h"
#include "model/wrap.h"
#include "soft/links.h"
#include "soft/surface.h"

static bool is_awake_soft(const Matter *matter) { return matter->kind == CAROM_MATTER_SOFT && !matter->asleep; }

// All that each point may cover in this step.
static Box sweep_points(const Step *step, const Matter *matter, Boxes *boxes) {
    float room = matter->margin + MOST_SKIN * matter->numbers.soft.spacing;
    if (matter->asleep && !boxes) return box_grow(matter->box, room);
    room += length(step->world->settings.gravity) * square(step->seconds);
    Box all = EMPTY_BOX;
    if (boxes) ARRAY_RESIZE(*boxes, matter->alive.count);
    ARRAY_EACH (point, matter->soft.skin) {
        Vec at = matter_load(matter->position, *point);
        Box box = box_grow(box_sweep((Box){at, at}, matter_load(matter->velocity, *point) * step->seconds), room);
        all = box_union(all, box);
        if (boxes) boxes->items[*point] = box;
    }
    return all;
}

static bool is_moving(const World *world, uint32_t body) {
    const Motion *motion = motion_of(world, body);
    const Stance *stance = stance_of(world, body);
    if (stance && stance->cushion) return true;
    if (motion->flags & MOVED || (motion->flags & (DYNAMIC | AWAKE)) == (DYNAMIC | AWAKE)) return true;
    return !vec_is_zero(motion->velocity) || !spin_is_zero(motion->spin);
}

static void enter(SoftWork *work, const Matter *matter, uint32_t set, uint32_t body, bool pinned) {
    Cast *cast = cast_add(work, body, 0, set);
    if (!cast->near || is_cloth(matter)) cast->near = matter->id;
    cast->pinned |= pinned;
}

// Wakes it for what moves near it, and enters what it may push in the cast.
static void look_about(Step *step, Worker *worker, Matter *matter, uint32_t set, Box box) {
    World *world = step->world;
    SoftWork *work = &world->matters->soft;
    BORROW(Indices, near, worker);
    bool fitted = false;
    ARRAY_EACH (pin, matter->soft.pins) {
        if (pin->body == NONE) continue;
        matter->asleep &= !is_moving(world, pin->body);
        if (flags_of(world, pin->body) & DYNAMIC) enter(work, matter, set, pin->body, true);
    }
    broad_query(world, box, near);
    sort_indices(near->items, near->count);
    ARRAY_EACH (body, *near) {
        bool moves = is_moving(world, *body), yields = flags_of(world, *body) & (DYNAMIC | CHARACTER);
        if (!yields && !(moves && matter->asleep)) continue;
        Relation relation = matter_terms(world, matter, *body, 0).relation;
        const Extras *extras = extras_of(world, *body);
        bool is_zone = extras_has(extras, CAROM_VECTOR_FIELD) || extras_has(extras, CAROM_VECTOR_FLOW);
        if (relation != RELATION_NONE && moves && is_zone) matter->asleep = false;
        if (relation != RELATION_SOLID) continue;
        // Nothing that sleeps beside it needs a closer look until it wakes.
        if (moves || !matter->asleep) {
            if (!fitted)
                sweep_points(step, matter, &work->boxes), surface_refit(matter, work->boxes.items, &work->face_boxes);
            fitted = true;
            Box path = path_box(world, *body, motion_of(world, *body), step->seconds);
            Vec lap = wrap_laps(world, box_centre(box) - box_centre(path));
            surface_query(matter, box_shift(path, lap), 0, &work->found);
            if (!work->found.count) continue;
        }
        matter->asleep &= !moves;
        if (yields) enter(work, matter, set, *body, false);
    }
}

// Sets `order` to each soft body's place among all matter, after that of the first of its group.
static void form_groups(Step *step, Worker *worker) {
    Matters *matters = step->world->matters;
    SoftWork *work = &matters->soft;
    BORROW(Boxes, boxes, worker);
    BORROW(Keys, pairs, worker);
    Matter *all = matters->all.items;
    uint32_t count = matters->all.count;
    for (uint32_t i = 0; i < count; i++) {
        ARRAY_PUSH(work->parents) = i;
        ARRAY_PUSH(*boxes) = all[i].kind == CAROM_MATTER_SOFT ? sweep_points(step, all + i, NULL) : EMPTY_BOX;
    }
    for (uint32_t i = 0; i < count; i++)
        if (boxes->items[i].low[X] <= boxes->items[i].high[X]) look_about(step, worker, all + i, i, boxes->items[i]);
    boxes_pair(step->world, ZERO_VEC, boxes, pairs, worker);
    ARRAY_EACH (pair, *pairs)
        if (matters_meet(step->world, all + key_high(*pair), all + key_low(*pair)))
            sets_join(work->parents.items, key_high(*pair), key_low(*pair));
    bool any = false;
    for (uint32_t i = 0; i < count; i++) any |= is_awake_soft(all + i);
    if (!any) return;
    links_find(step->world, work);
    uint32_t *parents = work->parents.items;
    for (uint32_t i = 0; i < count; i++)
        if (is_awake_soft(all + i)) all[sets_root(parents, i)].asleep = false;
    for (uint32_t i = 0; i < count; i++)
        if (is_awake_soft(all + sets_root(parents, i))) ARRAY_PUSH(work->order) = key_of(sets_root(parents, i), i);
    for (uint32_t i = 0; i < work->cast.count; i++) work->cast.items[i].group = all[sets_root(parents, count + i)].id;
    ARRAY_EACH (link, work->links) *link = key_of(sets_root(parents, key_high(*link)), key_low(*link));
    sort_keys(work->order.items, work->order.count, worker);
    sort_keys(work->links.items, work->links.count, worker);
}

void soft_before(Step *step, Worker *worker) {
    World *world = step->world;
    SoftWork *work = &world->matters->soft;
    work->order.count = work->parents.count = work->cast.count = work->outcomes.count = 0;
    ARRAY_RESERVE(work->nodes, slot_count(world));
    ARRAY_RESERVE(work->places, slot_count(world));
    form_groups(step, worker);
    ARRAY_EACH (stance, world->lasting.stances) stance->cushion = 0;
    for (uint32_t next = 0; next < work->order.count;) {
        uint32_t root = key_high(work->order.items[next]), first = keys_place(&work->links, key_of(root, 0));
        for (work->softs.count = 0; next < work->order.count && key_high(work->order.items[next]) == root; next++) {
            Matter *matter = world->matters->all.items + key_low(work->order.items[next]);
            SoftNumbers *numbers = &matter->numbers.soft;
            if (matter_is_stirred(matter)) numbers->still = 0;
            matter->asleep = false, matter->moved = true;
            ARRAY_PUSH(work->softs) = (Soft){.matter = matter, .was_tangled = numbers->tangled > 0};
            numbers->tangled = 0;
        }
        uint32_t links = keys_place(&work->links, key_of(root + 1, 0)) - first;
        group_run(&(Group){step, world, worker, .work = work}, links ? work->links.items + first : NULL, links);
    }
}

static bool is_still(const Step *step, const Matter *matter, uint32_t body) {
    const Motion *motion = motion_of(step->world, body);
    float speed = length(motion->velocity) + spin_length(motion->spin) * body_size(step->world, body);
    return speed * step->nominal <= matter->numbers.soft.creep;
}

// Whether a body and its island are still. With `lull`, they are made ready to sleep.
static bool visit_island(Step *step, const Matter *matter, uint32_t body, bool lull) {
    const Islands *islands = &step->islands;
    uint32_t own = islands_find(islands, body);
    bool still = true;
    for (uint32_t i = 0; i < (own == NONE ? 1 : islands->members.count); i++) {
        if (own != NONE && (!i || islands->members.items[i].island != islands->members.items[own].island)) continue;
        uint32_t member = own == NONE ? body : islands->members.items[i].body;
        Motion *motion = motion_of(step->world, member);
        if ((motion->flags & (DYNAMIC | AWAKE)) != (DYNAMIC | AWAKE)) continue;
        if (motion->flags & DROWSY && body_of(step->world, member)->still_steps >= SLEEP_STEPS) continue;
        still &= is_still(step, matter, member);
        if (!lull) continue;
        status_add(motion, DROWSY);
        body_of(step->world, member)->still_steps = SLEEP_STEPS;
        ARRAY_PUSH(step->drowsy) = member;
    }
    return still;
}

// Keeps each body's lag. One that is held sleeps only with its group.
static void take_outcomes(Step *step) {
    World *world = step->world;
    uint32_t kept = 0;
    ARRAY_EACH (outcome, world->matters->soft.outcomes) {
        uint32_t body = outcome->body;
        if (!(flags_of(world, body) & AWAKE)) continue;
        Spin turn = rot_to_spin(rot_compose(outcome->rot, rot_inverse(body_of(world, body)->rot)));
        Vec by = wrap_nearest(world, outcome->centre - body_centre(world, body));
        if (length(by) + spin_length(turn) < (float)CAROM_MAX_COORDINATE) {
            SoftLag *lag = memset(ARRAY_EXTEND(outcome->matter->soft.lags, 1), 0, sizeof *lag);
            lag->by.linear = by, lag->by.angular = turn, lag->body = body;
        }
        if (!outcome->held) continue;
        status_clear(motion_of(world, body), DROWSY);
        if (!is_still(step, outcome->matter, body)) outcome->matter->numbers.soft.still = 0;
    }
    ARRAY_EACH (body, step->drowsy)
        if (flags_of(world, *body) & DROWSY) step->drowsy.items[kept++] = *body;
    step->drowsy.count = kept;
}

void soft_after(Step *step, Worker *worker) {
    (void)worker;
    Matters *matters = step->world->matters;
    const Keys *order = &matters->soft.order;
    take_outcomes(step);
    for (uint32_t first = 0, end = 0; first < order->count; first = end) {
        const Matter *leader = matters->all.items + key_high(order->items[first]);
        bool ready = step->world->settings.sleep;
        for (; end < order->count && key_high(order->items[end]) == key_high(order->items[first]); end++)
            ready &= matters->all.items[key_low(order->items[end])].numbers.soft.still >= SLEEP_STEPS;
        for (int lull = 0; lull < 2 && ready; lull++)
            ARRAY_EACH (outcome, matters->soft.outcomes)
                if (outcome->matter == leader && outcome->held)
                    ready &= visit_island(step, leader, outcome->body, lull);
        for (uint32_t i = first; i < end && ready; i++) {
            Matter *matter = matters->all.items + key_low(order->items[i]);
            matter->asleep = true;
            matter->soft.lags.count = 0;
            EACH_POINT (point, matter) matter_store(matter->velocity, point, ZERO_VEC);
        }
    }
}

void soft_release(World *world, Matter *matter) {
    ARRAY_EACH (pin, matter->soft.pins)
        if (pin->body != NONE) sleep_wake(world, pin->body);
}

void soft_shift(Matter *matter, const double *vector) {
    EACH_AXIS (axis) {
        matter->numbers.soft.hand[axis] = (float)(matter->numbers.soft.hand[axis] + vector[axis]);
        ARRAY_EACH (pin, matter->soft.pins)
            if (pin->body == NONE) pin->at[axis] = (float)(pin->at[axis] + vector[axis]);
    }
}
