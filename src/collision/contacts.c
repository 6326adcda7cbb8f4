// Decides, for each two parts that are near, between a solver contact and the timeline.
#include "collision/contacts.h"
#include "collision/seams.h"
#include "collision/touches.h"
#include "collision/wake.h"
#include "model/filter.h"

// A pair that is being looked at.
typedef struct Pair {
    Step *step;
    World *world;
    Worker *worker;
    Indices *touched_sleepers;
    uint8_t *deep_overlaps; // by body
    uint64_t key;
    Motion *a, *b;
    Vec centre_a, centre_b; // in the frame of the manifolds
    float scale, tolerance;
    const Contact *old, *old_end; // its contacts in the last step
} Pair;

INLINE const Contact *find_old(Pair *pair, uint64_t parts) {
    while (pair->old != pair->old_end && pair->old->parts < parts) pair->old++;
    return pair->old != pair->old_end && pair->old->parts == parts ? pair->old : NULL;
}

INLINE float approach_at(const Pair *pair, Vec point, Vec normal) {
    Vec first = pair->a->velocity + spin_cross(pair->a->spin, point - pair->centre_a);
    return dot(first - pair->b->velocity - spin_cross(pair->b->spin, point - pair->centre_b), normal);
}

INLINE void set_points(Contact *contact, const Manifold *manifold, uint32_t count, Vec centre) {
    contact->normal = manifold->normal;
    contact->count = (uint16_t)count;
    for (uint32_t i = 0; i < count; i++) {
        contact->points[i] = (ContactPoint){manifold->points[i] - centre, manifold->gaps[i], 0};
    }
}

// Each old point hands its force to the nearest new one, which needs no names for features and loses no load.
INLINE void inherit_forces(Contact *contact, uint32_t count, const Contact *old) {
    contact->rub = old->rub;
    contact->twist = old->twist;
    for (uint32_t i = 0; i < old->count; i++) {
        uint32_t nearest = 0;
        float least_squared = FAR;
        for (uint32_t j = 0; j < count && count > 1; j++) {
            float squared = length_squared(contact->points[j].arm - old->points[i].arm);
            nearest = squared < least_squared ? j : nearest;
            least_squared = least(least_squared, squared);
        }
        contact->points[nearest].force += old->points[i].force;
    }
}

void contact_replace_manifold(Contact *contact, const Manifold *manifold, Vec centre, float touch_gap) {
    Contact old = *contact;
    set_points(contact, manifold, manifold->count, centre);
    inherit_forces(contact, manifold->count, &old);
    contact->forgiven = least(contact->forgiven, most(-contact_gap(contact), 0));
    contact->touching = contact_gap(contact) < touch_gap;
}

// An overlap that no load made, such as from bodies added on top of each other, must not turn into speed.
INLINE float forgiven_overlap(const Pair *pair, const Contact *old, float depth) {
    uint32_t either = pair->a->flags | pair->b->flags;
    if (depth <= 0) return 0;
    if (either & MOVED || !(either & (SUPPORTED | JOINTED))) return depth;
    if (depth > DEEP_OVERLAP * pair->scale && !(old && old->impulse > 0)) return depth;
    return old && old->forgiven > CONTACT_MARGIN * pair->scale ? least(old->forgiven, depth) : 0;
}

// Whether an elastic pair is the timeline's: it will bounce, or it only touches, under no load.
INLINE bool will_bounce(const Pair *pair, Vec normal, float gap, float speed) {
    float threshold = pair_bounce_threshold(pair->step, key_high(pair->key), key_low(pair->key), normal);
    bool overlapping = gap < -pair->tolerance;
    if (speed > threshold) return !overlapping || speed * pair->step->seconds > pair->tolerance;
    return !overlapping && (threshold == 0 || speed < -threshold);
}

// The solver would stop it too, but never quite dead.
INLINE bool is_first_blow(const Pair *pair, float gap, float speed) {
    if ((pair->a->flags | pair->b->flags) & (SUPPORTED | JOINTED) || gap < -pair->tolerance) return false;
    return speed * pair->step->seconds > CONTACT_MARGIN * pair->scale && !touches_has(pair->world, pair->key);
}

INLINE bool is_one_overlap_too_many(const Pair *pair) {
    uint8_t *first = &pair->deep_overlaps[key_high(pair->key)], *second = &pair->deep_overlaps[key_low(pair->key)];
    if (*first >= DEEP_CONTACTS && *second >= DEEP_CONTACTS) return true;
    if (!(pair->a->flags & pair->b->flags & DYNAMIC)) return false;
    *first += *first < DEEP_CONTACTS;
    *second += *second < DEEP_CONTACTS;
    return false;
}

INLINE void add_contact(Pair *pair, uint64_t parts, const Contact *old, const Manifold *manifold, uint32_t count,
                        float gap, float speed) {
    uint32_t a = key_high(pair->key), b = key_low(pair->key);
    if ((pair->a->flags | pair->b->flags) & BOUNCY && will_bounce(pair, manifold->normal, gap, speed)) return;
    if (!old && is_first_blow(pair, gap, speed)) return;
    if (gap < -2 * DEEP_OVERLAP * pair->scale && is_one_overlap_too_many(pair)) return;
    Contact *contact = ARRAY_EXTEND(pair->world->lasting.contacts, 1);
    contact->pair = pair->key;
    contact->parts = parts;
    contact->rub = ZERO_VEC;
    contact->twist = contact->impulse = 0;
    contact->friction = pair_friction(pair->world, a, b);
    contact->forgiven = forgiven_overlap(pair, old, -gap);
    contact->gap = gap;
    contact->speed = speed;
    contact->touching = gap < (old && old->touching ? CONTACT_MARGIN : TOUCH_GAP) * pair->scale;
    set_points(contact, manifold, count, pair->centre_b);
    if (old) inherit_forces(contact, count, old);
    if (is_asleep(pair->a->flags)) ARRAY_PUSH(*pair->touched_sleepers) = a;
    if (is_asleep(pair->b->flags)) ARRAY_PUSH(*pair->touched_sleepers) = b;
}

// A free pair that is still apart is the timeline's, which is exact. But holding a body of a pile or a mechanism
// disturbs the rest, so those get their contacts ahead of time, unless something fast is flying at them.
static bool may_speculate(const Pair *pair, float travel) {
    uint32_t either = pair->a->flags | pair->b->flags;
    if (!(either & (SUPPORTED | JOINTED)) || either & BOUNCY) return false;
    if (travel <= pair_fast_distance(pair->world, key_high(pair->key), key_low(pair->key))) return true;
    const Motion *faster = length_squared(pair->a->velocity) > length_squared(pair->b->velocity) ? pair->a : pair->b;
    return faster->flags & JOINTED;
}

// The manifold at the time when the paths meet, wound back to now. One taken now would stop a body that passes by.
static bool foresee(const PairSweep *sweep, uint64_t parts, float seconds, Manifold *manifold) {
    float time = sweep_impact_time(sweep, parts, seconds, 0, FAR);
    if (time == FAR) return false;
    Part placed[2];
    sweep_place(sweep, parts, time, placed);
    if (!placed_manifold(placed, CONTACT_MARGIN * sweep->scale + sweep->tolerance, manifold)) return false;
    const BodySweep *carrier = &sweep->sides[sweep->sides[1].flags & DYNAMIC ? 1 : 0];
    Vec move = carrier->velocity * time; // Without its fall, which its other contacts will not let happen.
    for (uint32_t i = 0; i < manifold->count; i++) {
        manifold->points[i] -= move;
        float closed = sweep_approach(sweep, manifold->points[i], manifold->normal, time / 2) * time;
        manifold->gaps[i] += closed;
        // The point lies midway between the two surfaces.
        manifold->points[i] += manifold->normal * (carrier == sweep->sides ? closed / 2 : -closed / 2);
    }
    return true;
}

// The fastest approach among the points that are nearest, and whether any point closes its gap within the step.
static float manifold_approach(const Pair *pair, const Manifold *manifold, float gap, bool *closes) {
    float fastest = -FAR, seconds = pair->step->seconds;
    float pull = dot(pair->a->acceleration - pair->b->acceleration, manifold->normal) * seconds;
    *closes = false;
    for (uint32_t i = 0; i < manifold->count; i++) {
        float speed = approach_at(pair, manifold->points[i], manifold->normal);
        if (manifold->gaps[i] <= most(gap, 0) + TOUCH_GAP * pair->scale) fastest = most(fastest, speed);
        *closes |= manifold->gaps[i] < (speed + pull) * seconds;
    }
    return fastest;
}

// For a body that started outside, the wall stands where the body is.
static void bring_wall_out(Manifold *manifold) {
    float depth = most(-manifold_gap(manifold), 0);
    for (uint32_t i = 0; i < manifold->count; i++) {
        manifold->points[i] -= manifold->normal * (depth / 2);
        manifold->gaps[i] += depth;
    }
}

// Bodies at one point part the way they are moving, or else in a direction drawn from their indices.
INLINE Vec parting_direction(const Pair *pair) {
    Vec drawn = ZERO_VEC;
    uint64_t bits = pair->key;
    EACH_AXIS (axis) {
        bits = (bits ^ bits >> 29) * 0x9e3779b97f4a7c15u;
        drawn[axis] = (float)(int32_t)key_high(bits);
    }
    return unit_or(pair->b->velocity - pair->a->velocity, unit_or(drawn, vec_axis(X, 1)));
}

static void collide_parts(Pair *pair, const PairSweep *sweep, uint64_t parts, float travel, bool speculate) {
    float margin = CONTACT_MARGIN * pair->scale + pair->tolerance;
    Part placed[2];
    Manifold manifold;
    sweep_place(sweep, parts, 0, placed);
    if (!placed_manifold(placed, speculate ? margin + travel : margin, &manifold)) return;
    bool outside = pair->a->flags & WALL && pair->b->flags & OUTSIDE, closes;
    if (outside) bring_wall_out(&manifold);
    const Contact *old = find_old(pair, parts);
    // Boxes at one point would all take the same face, and part in one long line.
    if (pair->a->flags & pair->b->flags & DYNAMIC && vec_is_zero(pair->centre_b - pair->centre_a) && !parts &&
        manifold_gap(&manifold) < -pair->scale) {
        manifold.normal = parting_direction(pair);
    }
    float gap = manifold_gap(&manifold), speed = manifold_approach(pair, &manifold, gap, &closes);
    if (outside && !closes && !old) return;
    if (gap > TOUCH_GAP * pair->scale && closes && (gap > margin || (!old && travel > margin))) {
        if (!speculate || !foresee(sweep, parts, pair->step->seconds, &manifold)) return;
        gap = manifold_gap(&manifold);
        speed = manifold_approach(pair, &manifold, gap, &closes);
    } else if (gap > margin) {
        return;
    }
    if ((pair->a->flags | pair->b->flags) & ONE_WAY || placed[0].one_way || placed[1].one_way) {
        if (sweep_passes(sweep, placed, manifold.normal, old ? 0 : gap) || (!old && !closes)) return;
    }
    add_contact(pair, parts, old, &manifold, manifold.count, gap, speed);
}

STAGE static void collide_shapes(Pair *pair) {
    BORROW(Keys, parts, pair->worker);
    PairSweep sweep;
    float seconds = pair->step->seconds;
    sweep_open(&sweep, pair->world, key_high(pair->key), key_low(pair->key), 0);
    pair->centre_a = sweep.sides[0].centre;
    pair->centre_b = sweep.sides[1].centre;
    pair->tolerance = sweep.tolerance;
    float travel = sweep_travel(&sweep, seconds);
    bool speculate = may_speculate(pair, travel);
    sweep_parts(&sweep, speculate ? seconds : 0, CONTACT_MARGIN * pair->scale + pair->tolerance, parts, pair->worker);
    ARRAY_EACH (key, *parts) collide_parts(pair, &sweep, *key, travel, speculate);
}

// The same decisions as collide_shapes, for the commonest pair. Returns false where it needs that function's foresight.
INLINE bool collide_balls(Pair *pair) {
    const Motion *a = pair->a, *b = pair->b;
    Vec offset = b->position - a->position;
    float distance = length(offset), gap = distance - a->half[X] - b->half[X], seconds = pair->step->seconds;
    Vec normal = distance > FLT_EPSILON * pair->scale ? offset * (1 / distance) : parting_direction(pair);
    float speed = dot(a->velocity - b->velocity, normal);
    if (gap > CONTACT_MARGIN * pair->scale)
        return gap >= (speed + dot(a->acceleration - b->acceleration, normal) * seconds) * seconds;
    Manifold manifold;
    manifold.normal = normal;
    manifold.points[0] = normal * -(b->half[X] + gap / 2);
    manifold.gaps[0] = gap;
    pair->centre_b = ZERO_VEC;
    pair->tolerance = pair_tolerance(a, b);
    add_contact(pair, 0, pair->old != pair->old_end ? pair->old : NULL, &manifold, 1, gap, speed);
    return true;
}

INLINE void keep_contact(World *world, const Contact *old) {
    wide_copy(ARRAY_EXTEND(world->lasting.contacts, 1), old, sizeof *old);
}

// A pair that has all but stopped keeps what it had, a contact or none. The pairs take turns at being looked at anew.
INLINE bool keep_settled(const Pair *pair) {
    World *world = pair->world;
    if (!(pair->a->flags & pair->b->flags & SETTLED) ||
        (pair->a->flags | pair->b->flags) & (MOVED | ALERT | CUSTOM_ACCELERATION))
        return false;
    if ((key_high(pair->key) / 16 + world->settings.steps) % SETTLED_STEPS == 0) return false;
    if (pair->old == pair->old_end) return true;
    if (pair->old->forgiven > 0) return false;
    keep_contact(world, pair->old);
    return true;
}

// Keeps the dormant ones among the old contacts from `old` that come before `key`, and returns the first that does not.
STAGE static const Contact *carry_dormant(Step *step, const Contact *old, const Contact *end, uint64_t key) {
    World *world = step->world;
    uint32_t first = world->lasting.contacts.count;
    for (; old != end && old->pair < key; old++) {
        if (is_dormant(flags_of(world, key_high(old->pair)), flags_of(world, key_low(old->pair)))) {
            keep_contact(world, old);
        }
    }
    if (world->lasting.contacts.count > first)
        ARRAY_PUSH(step->dormant_runs) = key_of(first, world->lasting.contacts.count);
    return old;
}

STAGE static void merge_with_old(Step *step, Worker *worker, Indices *touched_sleepers) {
    World *world = step->world;
    BORROW(Bytes, deep, worker);
    ARRAY_RESIZE(*deep, slot_count(world));
    memset(deep->items, 0, deep->count);
    const Keys *near = &step->near;
    ARRAY_RESERVE(step->old_contacts, 1);
    ARRAY_RESERVE(world->lasting.contacts, 1);
    ARRAY_SWAP(world->lasting.contacts, step->old_contacts);
    world->lasting.contacts.count = 0;
    const Contact *old = step->old_contacts.items, *end = old + step->old_contacts.count;
    ARRAY_EACH (key, *near) {
        uint32_t a = key_high(*key), b = key_low(*key);
        if (relation_of(world, a, b) != RELATION_SOLID) continue;
        Pair pair = {.step = step,
                     .world = world,
                     .worker = worker,
                     .touched_sleepers = touched_sleepers,
                     .deep_overlaps = deep->items,
                     .key = *key,
                     .a = motion_of(world, a),
                     .b = motion_of(world, b)};
        pair.scale = pair_scale(pair.a, pair.b);
        if (old != end && old->pair < *key) old = carry_dormant(step, old, end, *key);
        pair.old = old;
        while (old != end && old->pair == *key) old++;
        pair.old_end = old;
        if (keep_settled(&pair)) continue;
        if (pair.a->flags & pair.b->flags & BALL && !((pair.a->flags | pair.b->flags) & ONE_WAY) &&
            collide_balls(&pair))
            continue;
        Pair copy = pair; // So that `pair` itself can stay in registers.
        collide_shapes(&copy);
    }
    carry_dormant(step, old, end, UINT64_MAX);
}

void contacts_update(Step *step, Worker *worker) {
    World *world = step->world;
    BORROW(Indices, touched_sleepers, worker);
    step->dormant_runs.count = 0;
    if (!step->awake.count && !world->lasting.moved.count && !world->lasting.removed.count) {
        ARRAY_PUSH(step->dormant_runs) = key_of(0, world->lasting.contacts.count);
        return;
    }
    sort_keys(step->near.items, step->near.count, worker);
    merge_with_old(step, worker, touched_sleepers);
    seams_mend_contacts(step, worker);
    ARRAY_EACH (body, *touched_sleepers) sleep_wake_in_step(step, *body);
}

bool contact_exists(const World *world, uint64_t pair, uint64_t parts) {
    const Contact *contacts = world->lasting.contacts.items;
    uint32_t count = world->lasting.contacts.count;
    for (uint32_t i = search_keys(contacts, count, sizeof(Contact), pair); i < count && contacts[i].pair == pair; i++) {
        if (contacts[i].parts == parts) return true;
    }
    return false;
}
