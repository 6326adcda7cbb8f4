// The loop of impacts, with the plain bounce of two balls or boxes written out, since a gas is nothing else.
#include "timeline/timeline.h"
#include "collision/broad.h"
#include "collision/pairs.h"
#include "collision/plain.h"
#include "collision/routes.h"
#include "collision/touches.h"
#include "model/material.h"
#include "model/wrap.h"
#include "timeline/impact_queue.h"

// Marks a body whose two soonest impacts fall at one instant, in whatever order they are found.
INLINE void note_time(Motion *motion, float time, float instant) {
    uint32_t mark = absolute(time - motion->soonest) < instant && motion->flags & DYNAMIC ? SIMULTANEOUS : 0;
    marks_set(motion, time < motion->soonest ? SIMULTANEOUS : mark, mark);
    motion->soonest = least(motion->soonest, time);
}

static void plan(Step *step, uint32_t a, uint32_t b, float time) {
    Motion *first = motion_of(step->world, a), *second = motion_of(step->world, b);
    note_time(first, time, step->queue.instant);
    note_time(second, time, step->queue.instant);
    impact_queue_push(&step->queue, time, a, b, pair_versions(first, second));
}

// A body that gravity presses on a wall may have come to rest there.
INLINE float wall_bounce_time(const Motion *wall, const Motion *b, float seconds) {
    bool bounces = is_plain(wall, b) && dot(b->acceleration, wall->inward) >= 0;
    bool clear = wall_gap(wall, b->position - wall->position, b) >= -TOLERANCE * b->scale;
    return bounces && clear ? closed_form_time(wall, b, 0, seconds) : OVERLAPPING;
}

// Lists as near the pairs that may meet across the seam.
STAGE static void take_indirect(Step *step) {
    uint32_t kept = 0;
    ARRAY_EACH (pair, step->pairs) {
        if (wrap_is_direct(step->world, key_high(*pair), key_low(*pair), step->seconds))
            step->pairs.items[kept++] = *pair;
        else
            ARRAY_PUSH(step->near) = *pair;
    }
    step->pairs.count = kept;
}

STAGE void timeline_sort_pairs(Step *step, Worker *worker) {
    BORROW(Keys, found_first, worker);
    step->near.count = 0;
    if (step->world->settings.wraps) take_indirect(step);
    const Motion *motions = step->world->lasting.motions.items;
    float seconds = step->seconds, times[LANES];
    uint64_t *pairs = step->pairs.items;
    uint32_t plain = 0, hits = 0, count = step->pairs.count;
    ARRAY_RESERVE(*found_first, count);
    uint64_t *found = found_first->items;
    for (uint32_t i = count; i % LANES; i++) pairs[i] = 0;
    for (uint32_t first = 0; first < count; first += LANES) {
        FourPairs four;
        EACH_LANE (lane)
            four.a[lane] = &motions[key_high(pairs[first + lane])],
            four.b[lane] = &motions[key_low(pairs[first + lane])];
        wide_store(times, plain_times(&four, seconds));
        for (uint32_t i = first, end = least_count(first + LANES, count); i < end; i++) {
            uint64_t pair = pairs[i];
            float time = times[i % LANES];
            if (time < 0) {
                const Motion *a = &motions[key_high(pair)], *b = &motions[key_low(pair)];
                if (a->flags & WALL) time = wall_bounce_time(a, b, seconds);
                if (time < 0) ARRAY_PUSH(step->near) = pair;
                if (time < 0) continue;
            }
            found[hits] = key_of(float_bits(time), plain); // No branch, so that the next pairs are fetched meanwhile.
            hits += time <= seconds;
            pairs[plain++] = pair;
        }
    }
    impact_queue_begin(&step->queue, seconds, hits);
    for (uint32_t i = 0; i < hits; i++) {
        uint64_t pair = pairs[key_low(found[i])];
        plan(step, key_high(pair), key_low(pair), float_from_bits(key_high(found[i])));
    }
    step->pairs.count = plain;
}

static void look_at(Step *step, Worker *worker, uint32_t a, uint32_t b, bool first_look) {
    float time = time_of_impact(step, worker, a, b, first_look), now = step->now;
    if (time <= step->seconds - now) plan(step, a, b, now + time);
}

// Finds the impacts of a body that has been entered with a new path. `apart` is a body that it has just bounced off.
static void look_around(Step *step, Worker *worker, uint32_t body, Box box, uint32_t apart, bool first_look) {
    World *world = step->world;
    BORROW(Indices, neighbours, worker);
    const Motion *motions = world->lasting.motions.items;
    float now = step->now, seconds = step->seconds;
    broad_query_for(world, body, box, neighbours);
    if (!box_contains(world->settings.solid, box)) broad_add_walls(world, box, neighbours);
    ARRAY_EACH (other, *neighbours) {
        if ((*other == body) | (*other == apart)) continue;
        uint32_t a = least_count(body, *other), b = most_count(body, *other);
        bool plain = is_plain(&motions[a], &motions[b]) && wrap_is_direct(world, a, b, seconds);
        float time = plain ? closed_form_time(&motions[a], &motions[b], now, seconds) : OVERLAPPING;
        if (time < 0)
            look_at(step, worker, a, b, first_look);
        else if (time <= seconds - now)
            plan(step, a, b, now + time);
    }
}

INLINE Box reroute(Step *step, uint32_t body) {
    World *world = step->world;
    Motion *motion = motion_of(world, body);
    motion->version++;
    status_clear(motion, SETTLED);
    motion->soonest = FAR;
    marks_set(motion, SIMULTANEOUS | SWERVED, SWERVED);
    Box box = path_box(world, body, motion, step->seconds - motion->time);
    broad_move(world, body, box);
    return box;
}

// Friction between two balls does not change their approach, so it can follow the blow: it stops the slip if it can.
STAGE static void rub_balls(World *world, uint32_t a, uint32_t b, Vec normal, float impulse) {
    Motion *first = motion_of(world, a), *second = motion_of(world, b);
    Vec arm_a = normal * first->half[X], arm_b = normal * -second->half[X];
    Vec slip = first->velocity + spin_cross(first->spin, arm_a) - second->velocity - spin_cross(second->spin, arm_b);
    Vec along = unit_or(slip - normal * dot(slip, normal), ZERO_VEC);
    Spin turn_a = inertia_apply(body_of(world, a)->inverse_inertia, cross(arm_a, along));
    Spin turn_b = inertia_apply(body_of(world, b)->inverse_inertia, cross(arm_b, along));
    float give = first->inverse_mass + second->inverse_mass + spin_dot(turn_a, cross(arm_a, along)) +
                 spin_dot(turn_b, cross(arm_b, along));
    float rub = least(dot(slip, along) / give, pair_material(world, a, b, 0).friction * impulse);
    first->velocity -= along * (rub * first->inverse_mass), first->spin -= turn_a * rub;
    second->velocity += along * (rub * second->inverse_mass), second->spin += turn_b * rub;
}

// Returns false, with nothing changed, where the impact needs the general treatment.
INLINE bool bounce(Step *step, Worker *worker, uint32_t a, uint32_t b) {
    World *world = step->world;
    Motion *first = motion_of(world, a), *second = motion_of(world, b);
    bool rough = first->flags & second->flags & ROUGH;
    if (!is_plain(first, second) || (rough && !(first->flags & second->flags & BALL))) return false;
    if (!wrap_is_direct(world, a, b, step->seconds)) return false;
    float now = step->now;
    // SIMULTANEOUS may come from an impact that has since gone stale.
    if ((first->flags | second->flags) & SIMULTANEOUS &&
        impact_queue_is_crowded(&step->queue, motion_of(world, 0), a, b, now))
        return false;
    if (is_asleep(first->flags) || is_asleep(second->flags) || vec_any(first->acceleration != second->acceleration))
        return false;
    if (first->impacts >= IMPACT_BUDGET || second->impacts >= IMPACT_BUDGET) return false;
    if (first->flags & AWAKE) path_advance(world, a, first, now);
    if (second->flags & AWAKE) path_advance(world, b, second, now);
    Vec normal = closed_form_normal(first, second);
    float speed = dot(first->velocity - second->velocity, normal);
    if (!(speed > 0)) return false;
    float restitution = most(first->restitution, second->restitution);
    float impulse = (1 + restitution) * speed / (first->inverse_mass + second->inverse_mass);
    first->velocity -= normal * (impulse * first->inverse_mass);
    second->velocity += normal * (impulse * second->inverse_mass);
    if (rough) rub_balls(world, a, b, normal, impulse);
    (first->inverse_mass > second->inverse_mass ? first : second)->impacts++;
    if (step->listening) {
        Vec point = closed_form_point(first, second, normal);
        touches_report(step, &(TouchRecord){key_of(a, b), 0, point, normal, now, speed, impulse, TOUCH_BOUNCE});
    }
    bool first_moves = first->flags & DYNAMIC, second_moves = second->flags & DYNAMIC;
    Box first_box = first_moves ? reroute(step, a) : EMPTY_BOX,
        second_box = second_moves ? reroute(step, b) : EMPTY_BOX;
    if (restitution < 1 && first_moves && second_moves)
        route_note_loss(step, a, restitution), route_note_loss(step, b, restitution);
    if (first_moves) look_around(step, worker, a, first_box, b, false);
    if (second_moves) look_around(step, worker, b, second_box, a, false);
    return true;
}

static void look_again(Step *step, Worker *worker, const Indices *bodies, bool first_look) {
    ARRAY_EACH (body, *bodies) reroute(step, *body);
    ARRAY_EACH (body, *bodies) {
        const Motion *motion = motion_of(step->world, *body);
        look_around(step, worker, *body, path_box(step->world, *body, motion, step->seconds - motion->time), NONE,
                    first_look);
    }
}

// A body that the solver has moved out of its box is entered again, and looks around if it could now hit anything.
static void follow_solver(Step *step, Worker *worker) {
    World *world = step->world;
    BORROW(Indices, changed, worker);
    ARRAY_EACH (body, step->rerouted) {
        const Motion *motion = motion_of(world, *body);
        Box box = path_box(world, *body, motion, step->seconds);
        bool bounces = motion->flags & bouncy_flags(world) && !(motion->flags & HEAPED);
        bool calm = (motion->flags & (DETOURED | SWERVED)) == DETOURED && !bounces;
        if (calm) box = box_grow(box, -CONTACT_MARGIN * motion->scale);
        if (motion->flags & DETOURED && box_contains(world->lasting.boxes.items[*body], box)) continue;
        if (calm)
            broad_move(world, *body, box);
        else
            ARRAY_PUSH(*changed) = *body;
    }
    look_again(step, worker, changed, true);
}

STAGE static void look_at_pairs(Step *step, Worker *worker) {
    const World *world = step->world;
    const Motion *motions = world->lasting.motions.items;
    ARRAY_EACH (place, step->watched) {
        const Pair *pair = &world->lasting.pairs.items[*place];
        if (!pair_stays_clear(step, pair)) look_at(step, worker, key_high(pair->key), key_low(pair->key), true);
    }
    // The solver's contacts foresaw all but a swerve.
    for (uint32_t i = 0; step->swerved && i < world->lasting.pairs.count; i++) {
        const Pair *pair = &world->lasting.pairs.items[i];
        uint32_t a = key_high(pair->key), b = key_low(pair->key);
        if (!((motions[a].flags | motions[b].flags) & SWERVED) || pair->facts & (PAIR_TIMELINE | PAIR_OVER)) continue;
        if (!route_is_left(step, a, b) && !pair_stays_clear(step, pair)) look_at(step, worker, a, b, true);
    }
    if (!step->detours.count) return;
    ARRAY_EACH (pair, step->pairs) {
        if ((motions[key_high(*pair)].flags | motions[key_low(*pair)].flags) & DETOURED) {
            look_at(step, worker, key_high(*pair), key_low(*pair), true);
        }
    }
}

STAGE static void meet(Step *step, Worker *worker, uint32_t a, uint32_t b) {
    BORROW(Indices, changed, worker);
    if (relation_of(step->world, a, b) != RELATION_SENSE) {
        step->world->settings.impacts++;
        impact_resolve(step, worker, a, b, changed);
        look_again(step, worker, changed, false);
        step->futile = 0;
    } else if (!sensor_meet(step, worker, a, b)) {
        float time = time_of_impact(step, worker, a, b, false), now = step->now;
        if (time > INSTANT * step->seconds && time <= step->seconds - now) plan(step, a, b, now + time);
    }
}

STAGE void timeline_run(Step *step, Worker *worker) {
    step->phase = PHASE_MOVE;
    look_at_pairs(step, worker);
    follow_solver(step, worker);
    for (Impact impact; impact_queue_pop(&step->queue, step->world->lasting.motions.items, &impact);) {
        step->now = least(impact.time, step->seconds);
        if (bounce(step, worker, impact.a, impact.b))
            step->world->settings.impacts++;
        else
            meet(step, worker, impact.a, impact.b);
    }
}
