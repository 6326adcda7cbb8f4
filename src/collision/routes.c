// Finds heaps by union and find, over the pairs whose swept boxes overlap.
#include "collision/routes.h"
#include "base/sets.h"

// The cosine, against its string, of a blow that still leaves a hanging ball free.
#define ACROSS_STRING 0.25f

static Vec anchor_of(const World *world, const Joint *joint, size_t side) {
    Vec anchor = vec_load(joint->numbers + CAROM_FIELD_VECTORS + side * DIM);
    uint32_t body = joint->bodies[side];
    return body == THE_WORLD ? anchor : pose_apply(body_shape(world, body).pose, anchor);
}

bool joints_feel_blow(const World *world, uint32_t body, Vec direction) {
    if (!(flags_of(world, body) & BALL)) return true;
    for (uint32_t end = body_of(world, body)->joints; end;) {
        const Joint *joint = &world->lasting.joints.items[end / 2 - 1];
        if (joint->numbers[CAROM_FIELD_TYPE] != CAROM_JOINT_DISTANCE) return true;
        if (flags_of(world, joint->bodies[!(end & 1)]) & DYNAMIC) return true;
        Vec string = anchor_of(world, joint, 0) - anchor_of(world, joint, 1);
        if (absolute(dot(string, direction)) > ACROSS_STRING * length(string) * length(direction)) return true;
        end = joint->next[end & 1];
    }
    return false;
}

// Bullets, and exactly elastic bodies under no load, keep to the timeline.
INLINE bool may_heap(const Step *step, uint32_t body, const Motion *motion) {
    if ((motion->flags & (DYNAMIC | SENSOR)) != DYNAMIC) return false;
    if (motion->restitution >= 1 && !(motion->flags & (SUPPORTED | JOINTED))) return false;
    float travel = length_squared(motion->velocity) * square(step->seconds);
    return travel < square(BULLET_SIZES * motion->scale) ||
           travel < square(BULLET_SIZES * body_size(step->world, body));
}

STAGE void routes_mark_heaps(Step *step, Worker *worker) {
    if (!step->lossy || step->pairs.count * SHAPED_WORK <= HEAP_BUDGET) return;
    BORROW(Indices, storage, worker);
    uint32_t slots = slot_count(step->world);
    ARRAY_RESERVE(*storage, 2 * slots);
    // By body: its parent, or 0 where it keeps apart, and the work of its pairs with later bodies.
    uint32_t *parents = storage->items, *work = parents + slots;
    Motion *motions = step->world->lasting.motions.items;
    ARRAY_EACH (body, step->awake) parents[*body] = may_heap(step, *body, &motions[*body]) ? *body : 0, work[*body] = 0;
    ARRAY_EACH (pair, step->pairs) {
        uint32_t a = key_high(*pair), b = key_low(*pair), both = motions[a].flags & motions[b].flags;
        if (!(both & AWAKE) || !parents[a] || !parents[b]) continue;
        work[a] += both & (BALL | UPRIGHT) ? 1 : SHAPED_WORK;
        sets_join(parents, a, b);
    }
    ARRAY_EACH (body, step->awake) {
        if (parents[*body] && sets_root(parents, *body) != *body) work[parents[*body]] += work[*body];
    }
    ARRAY_EACH (body, step->awake) {
        if (parents[*body] && work[parents[*body]] > HEAP_BUDGET) marks_add(&motions[*body], HEAPED);
    }
}
