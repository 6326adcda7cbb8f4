// A point that is held fast has no weight, and is put in its place. Any other is pulled there, and pulls back.
#include "soft/ties.h"
#include "model/wrap.h"

// As for a body that is dragged; see joints/drag.c.
#define DRAG_CLOSING 0.4f
#define DRAG_GRAVITIES 15.0f

static void tie_pin(Group *group, Soft *soft, const SoftPin *pin) {
    const World *world = group->world;
    bool fixed = pin->body == NONE;
    if (!fixed && !(flags_of(world, pin->body) & LIVE)) return;
    Tie tie = {.soft = soft, .point = soft->first + pin->point, .proxy = proxy_of(group, fixed ? 0 : pin->body)};
    Proxy *proxy = group->work->proxies.items + tie.proxy;
    if (!fixed) tie.arm = pin->at - body_of(world, pin->body)->centre;
    Vec place = fixed ? pin->at - group->origin : proxy->centre + rotate(proxy->rot, tie.arm);
    tie.error = wrap_nearest(world, place - group->bases[tie.point]);
    tie.start = rotate(proxy->rot, tie.arm);
    ARRAY_PUSH(group->work->ties) = tie;
    group->holders[tie.point] = pin->body;
    proxy->near = proxy->held = true;
    if (!fixed && flags_of(world, pin->body) & DYNAMIC) return;
    group->weights[tie.point] = 0;
    soft->anchored = true;
    soft->anchor += velocity_at(proxy->stride, tie.start) / (float)soft->matter->soft.pins.count;
}

void ties_begin(Group *group, Soft *soft) {
    const Matter *matter = soft->matter;
    const SoftNumbers *numbers = &matter->numbers.soft;
    ARRAY_EACH (pin, matter->soft.pins)
        if (matter->alive.items[pin->point]) tie_pin(group, soft, pin);
    ARRAY_EACH (tie, group->work->ties)
        if (tie->soft == soft && soft->anchored && is_cloth(matter))
            group->work->proxies.items[tie->proxy].cradle = soft;
    float acceleration = square(DRAG_CLOSING / group->step->nominal) * numbers->size / 2 +
                         DRAG_GRAVITIES * length(group->world->settings.gravity);
    ARRAY_EACH (pin, matter->soft.grip) {
        uint32_t point = soft->first + pin->point;
        ARRAY_PUSH(group->work->ties) =
            (Tie){.error = wrap_nearest(group->world, numbers->hand + pin->at - group->origin - group->bases[point]),
                  .soft = soft,
                  .point = point,
                  .proxy = NONE,
                  .limit = acceleration * square(group->substep)};
    }
}

// It goes no faster than it can brake from.
static void pull(Group *group, const Tie *tie) {
    const Matter *matter = tie->soft->matter;
    Vec gap = tie->error - group->befores[tie->point], stride = group->moves[tie->point] - group->befores[tie->point];
    float rate =
        least(DRAG_CLOSING * group->substep / group->step->nominal, root(tie->limit * inverse_or_zero(length(gap))));
    float limit = tie->limit * matter->numbers.soft.mass / (float)matter->soft.grip.count * group->weights[tie->point];
    Vec change = gap * rate - stride;
    group->moves[tie->point] += change * least(limit * inverse_or_zero(length(change)), 1);
}

void ties_solve(Group *group, bool fast) {
    float done = (float)(group->now + 1) / (float)group->substeps;
    ARRAY_EACH (tie, group->work->ties) {
        float weight = group->weights[tie->point];
        Vec *move = group->moves + tie->point;
        if ((weight == 0) != fast) continue;
        if (tie->proxy == NONE) {
            pull(group, tie);
            continue;
        }
        Proxy *proxy = group->work->proxies.items + tie->proxy;
        Vec arm = rotate(proxy->rot, tie->arm), rest = tie->error * done + (arm - tie->start);
        for (int axis = 0; axis < (fast ? 1 : DIM); axis++) {
            Vec gap = rest + proxy->move.linear + spin_cross(proxy->move.angular - proxy->before.angular, arm) - *move;
            Vec way = vec_axis(axis, 1),
                push = fast ? gap : way * (dot(gap, way) / (weight + proxy_ease(proxy, arm, way)));
            *move += fast ? push : push * weight;
            if (!fast) proxy_push(proxy, arm, -push);
        }
    }
}
