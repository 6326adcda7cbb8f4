// One walk through the pairs, which reads sixteen bytes of each body in 2D and writes nothing for a pair that is kept.
#include "collision/pairs.h"
#include "base/fault.h"
#include "collision/lodging.h"

// Merges from the back, so that the pairs below the first new one stay where they are. Returns how many places it has
// left empty between those and the rest, and sets `split` to where.
static uint32_t take_in(Step *step, Worker *worker, uint32_t *split) {
    const Keys *near = &step->near;
    World *world = step->world;
    uint32_t old = world->lasting.pairs.count, to = old + near->count;
    sort_keys(near->items, near->count, worker);
    ARRAY_RESIZE(world->lasting.pairs, to);
    Pair *pairs = world->lasting.pairs.items;
    for (uint32_t i = near->count; i-- > 0;) {
        uint64_t key = near->items[i];
        while (old && pairs[old - 1].key > key) wide_copy(&pairs[--to], &pairs[--old], sizeof(Pair));
        if (old && pairs[old - 1].key == key)
            pairs[old - 1].facts = (pairs[old - 1].facts & ~PAIR_OVER) | PAIR_FOUND;
        else
            wide_copy(&pairs[--to], &(Pair){.key = key, .room = -1, .facts = PAIR_FOUND}, sizeof(Pair));
    }
    *split = old;
    return to - old;
}

INLINE Outlook outlook_of(const Step *step, uint32_t body) {
    const Motion *motion = motion_of(step->world, body);
    return (Outlook){body_centre(step->world, body) + motion->velocity * step->seconds, lodging_turned(step, body),
                     motion->flags};
}

INLINE bool is_kept(const Pair *pair, const Outlook *a, const Outlook *b, uint32_t steps) {
    bool contacts = pair->facts & PAIR_CONTACTS;
    float age = (float)((steps - pair->step + (uint32_t)FIRST_AGE) * contacts + !contacts);
    float turned = a->turned + b->turned - pair->turned, left = pair->room - turned * age;
    bool followed = !contacts | ((a->flags & b->flags & SETTLED) != 0);
    bool unedited = !((a->flags | b->flags) & (MOVED | ALERT)), forward = least(turned, left) >= 0;
    bool near = length_squared(b->centre - a->centre - pair->offset) * square(age) <= square(left);
    return followed & unedited & forward & near;
}

// The pairs of a flyer, and those that an edit bears on, have all just been found. Any other lasts while its boxes
// overlap.
static bool is_over(const World *world, const Pair *pair) {
    if (pair->facts & PAIR_FOUND) return false;
    uint32_t a = key_high(pair->key), b = key_low(pair->key), first = flags_of(world, a), second = flags_of(world, b);
    if (pair->facts & PAIR_OVER || world->settings.refilter || (first | second) & MOVED) return true;
    if (!(first & LIVE) || !(second & LIVE) || !((first | second) & AWAKE)) return true;
    if ((first & AWAKE && !is_lodger(first)) || (second & AWAKE && !is_lodger(second))) return true;
    const Box *boxes = world->lasting.boxes.items;
    return first & WALL ? box_contains(world->settings.solid, boxes[b]) : !box_overlaps(boxes[a], boxes[b]);
}

typedef enum Verdict { KEPT, DORMANT, DUE, DROPPED } Verdict;

STAGE static Verdict judge(const Step *step, Pair *pair) {
    const World *world = step->world;
    uint32_t a = key_high(pair->key), b = key_low(pair->key);
    if (is_dormant(flags_of(world, a), flags_of(world, b))) return DORMANT;
    if (is_over(world, pair)) {
        pair->facts |= PAIR_OVER;
        return pair->facts & PAIR_CONTACTS ? DUE : DROPPED;
    }
    if (pair->room < 0 || (world->settings.refilter && (flags_of(world, a) | flags_of(world, b)) & (RARE | SENSOR)))
        return DUE;
    Outlook first = outlook_of(step, a), second = outlook_of(step, b);
    return is_kept(pair, &first, &second, world->settings.steps) ? KEPT : DUE;
}

STAGE static void walk(Step *step, uint32_t split, uint32_t hole) {
    World *world = step->world;
    Pair *pairs = world->lasting.pairs.items;
    const Outlook *outlooks = step->outlooks.items;
    const Motion *motions = world->lasting.motions.items;
    uint32_t count = world->lasting.pairs.count - hole, steps = world->settings.steps, place = 0;
    uint32_t known = world->settings.refilter ? 0 : AWAKE;
    for (uint32_t i = 0; i < count; i++) {
        Pair *pair = &pairs[i < split ? i : i + hole];
        uint32_t a = key_high(pair->key), b = key_low(pair->key);
        Verdict verdict = KEPT;
        if (!(outlooks[a].flags & outlooks[b].flags & known))
            verdict = is_dormant(motions[a].flags, motions[b].flags) ? DORMANT : judge(step, pair);
        else if (!is_kept(pair, &outlooks[a], &outlooks[b], steps))
            verdict = judge(step, pair);
        if (verdict == DROPPED) continue;
        if (verdict == DUE) ARRAY_PUSH(step->due) = place;
        if (verdict == KEPT && pair->facts & PAIR_TIMELINE) ARRAY_PUSH(step->watched) = place;
        if (verdict == KEPT && pair->facts & PAIR_FLOORED) ARRAY_PUSH(step->floored) = pair->key;
        if (pair->facts & PAIR_FOUND) pair->facts &= ~PAIR_FOUND;
        if (pair != &pairs[place]) wide_copy(&pairs[place], pair, sizeof *pair);
        place++;
    }
    world->lasting.pairs.count = place;
}

static void take_in_and_walk(Step *step, Worker *worker, uint32_t most) {
    World *world = step->world;
    uint32_t slots = slot_count(world), split;
    if (step->near.count > CAROM_MAX_PAIRS) fault(CAROM_FAULT_PAIRS);
    world_lodge_all(world);
    ARRAY_RESERVE(step->due, most);
    ARRAY_RESERVE(step->watched, most);
    ARRAY_RESERVE(step->floored, most);
    if (step->outlooks.count < slots) {
        uint32_t more = slots - step->outlooks.count;
        memset(ARRAY_EXTEND(step->outlooks, more), 0, more * sizeof(Outlook));
    }
    uint32_t hole = take_in(step, worker, &split);
    ARRAY_EACH (body, step->lodgers) {
        if (flags_of(world, *body) & ACTIVE) step->outlooks.items[*body] = outlook_of(step, *body);
    }
    walk(step, split, hole);
    ARRAY_EACH (body, step->lodgers) step->outlooks.items[*body].flags = 0;
}

void pairs_update(Step *step, Worker *worker) {
    World *world = step->world;
    step->due.count = step->watched.count = step->floored.count = 0;
    uint32_t most = world->lasting.pairs.count + step->near.count;
    if (most && (step->awake.count || world->lasting.moved.count || world->lasting.removed.count))
        take_in_and_walk(step, worker, most);
    world->settings.refilter = false;
}

const Pair *pairs_find(const World *world, uint64_t key) {
    uint32_t place = search_keys(world->lasting.pairs.items, world->lasting.pairs.count, sizeof(Pair), key);
    const Pair *pairs = world->lasting.pairs.items;
    return place < world->lasting.pairs.count && pairs[place].key == key ? &pairs[place] : NULL;
}

// A parabola lies within the triangle of its ends and of where its first tangent has led by half the time.
bool pair_stays_clear(const Step *step, const Pair *pair) {
    if (pair->facts & PAIR_CONTACTS || pair->room <= 0) return false;
    const World *world = step->world;
    uint32_t a = key_high(pair->key), b = key_low(pair->key);
    const Motion *first = motion_of(world, a), *second = motion_of(world, b);
    Vec start = body_centre(world, b) - body_centre(world, a) - pair->offset;
    Vec middle = start + (second->velocity - first->velocity) * (step->seconds / 2);
    Vec end = start + path_move(second, step->seconds) - path_move(first, step->seconds);
    float farthest = most(length_squared(start), most(length_squared(middle), length_squared(end)));
    return root(farthest) + lodging_turned(step, a) + lodging_turned(step, b) - pair->turned < pair->room;
}

void pairs_doubt_all(World *world) {
    ARRAY_EACH (pair, world->lasting.pairs) {
        pair->room = -1;
        pair->facts |= PAIR_CONTACTS;
    }
    world->settings.refilter = world->replan = world->retouch = true;
}
