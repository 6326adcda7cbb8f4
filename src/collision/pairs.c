// One walk through the pairs, four at a time, which reads sixteen bytes of each body in 2D.
#include "collision/pairs.h"
#include "base/fault.h"
#include "base/wide_record.h"
#include "collision/lodging.h"

// Merges from the back, so that the pairs below the first new one stay where they are.
static void take_in(Step *step, Worker *worker) {
    const Keys *near = &step->near;
    World *world = step->world;
    uint32_t old = world->lasting.pairs.count, to = old + near->count;
    sort_keys(near->items, near->count, worker);
    uint32_t end = to;
    ARRAY_RESERVE(world->lasting.pairs, end + LANES);
    Pair *pairs = world->lasting.pairs.items;
    for (uint32_t i = near->count; i-- > 0;) {
        uint64_t key = near->items[i];
        while (old && pairs[old - 1].key > key) wide_copy(&pairs[--to], &pairs[--old], sizeof(Pair));
        if (old && pairs[old - 1].key == key)
            pairs[old - 1].facts = (pairs[old - 1].facts & ~PAIR_OVER) | PAIR_FOUND;
        else
            wide_copy(&pairs[--to], &(Pair){.key = key, .room = -1, .facts = PAIR_FOUND}, sizeof(Pair));
    }
    if (to > old) memmove(&pairs[old], &pairs[to], (end - to) * sizeof(Pair));
    world->lasting.pairs.count = old + end - to;
    memset(&pairs[old + end - to], 0, LANES * sizeof(Pair));
}

INLINE Outlook outlook_of(const Step *step, uint32_t body) {
    const Motion *motion = motion_of(step->world, body);
    return (Outlook){body_centre(step->world, body) + motion->velocity * step->seconds, lodging_turned(step, body),
                     motion->flags};
}

// In an outlook, this flag marks a seeker. No body has it before the solver has run.
enum { REBOXED = DETOURED };

// What the walk sees of four pairs.
typedef struct Sighting {
    WideMask facts;
    WideMask known; // both bodies have outlooks, and no edit bears on them
    WideMask kept;
    WideMask dormant;
    WideMask reboxed; // either is a seeker
} Sighting;

INLINE Sighting sight(const Pair *const four[LANES], const Outlook *const a[LANES], const Outlook *const b[LANES],
                      uint32_t steps) {
    Wide heads[LANES];
    wide_words_gather(FIELDS_OF(four, key), heads);
    WideRow pair = wide_row_gather(FIELDS_OF(four, offset));
    WideRow first = wide_row_gather(FIELDS_OF(a, centre)), second = wide_row_gather(FIELDS_OF(b, centre));
    WideMask facts = (WideMask)heads[3], wears = (facts & PAIR_WEARS) != 0;
    WideMask both = (WideMask)first.second & (WideMask)second.second;
    WideMask either = (WideMask)first.second | (WideMask)second.second;
    Wide since = __builtin_convertvector((WideMask)(steps - (WideWords)heads[2]), Wide);
    Wide age = wide_select(wears, since + FIRST_AGE, wide_all(1));
    Wide turned = first.first + second.first - pair.first, left = pair.second - turned * age;
    WideVec drift = wide_subtract(wide_subtract(second.vec, first.vec), pair.vec);
    WideMask followed = ~wears | ((both & SETTLED) != 0), unedited = (either & (MOVED | ALERT)) == 0;
    WideMask near = (wide_least(turned, left) >= 0) & (wide_dot(drift, drift) * (age * age) <= left * left);
    return (Sighting){facts, ((both & AWAKE) != 0) & unedited, followed & unedited & near, either == 0,
                      (either & REBOXED) != 0};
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
        return pair_contacts(pair) ? DUE : DROPPED;
    }
    uint32_t doubtful = world->settings.refilter ? RARE | SENSOR | world->settings.ruled : 0;
    if (pair->room < 0 || (flags_of(world, a) | flags_of(world, b)) & doubtful) return DUE;
    if (doubtful && body_of(world, a)->many_parts | body_of(world, b)->many_parts)
        return DUE; // Cells may have changed.
    Outlook first = outlook_of(step, a), second = outlook_of(step, b);
    Sighting seen = sight((const Pair *[]){pair, pair, pair, pair}, (const Outlook *[]){&first, &first, &first, &first},
                          (const Outlook *[]){&second, &second, &second, &second}, world->settings.steps);
    return seen.kept[0] ? KEPT : DUE;
}

// A bit for each pair whose bodies' boxes overlap.
INLINE uint32_t boxes_overlap(const Box *boxes, const Pair *const four[LANES]) {
    uint32_t bits = 0;
    EACH_LANE (lane)
        bits |= (uint32_t)box_overlaps(boxes[key_high(four[lane]->key)], boxes[key_low(four[lane]->key)]) << lane;
    return bits;
}

// Where the walk has got to in what it writes.
typedef struct Written {
    uint32_t pair, contact;
    Due *due;
    uint32_t *watched;
    uint64_t *floored;
} Written;

// Without a branch, since in a rough scene none could be foreseen.
INLINE void list_pair(Written *written, Pair *to, const Pair *pair, bool kept, bool due) {
    uint32_t facts = pair->facts & ~PAIR_FOUND, contacts = facts / PAIR_CONTACT;
    *written->due = (Due){written->pair, written->contact}, written->due += due;
    *written->watched = written->pair, written->watched += kept & ((facts & PAIR_TIMELINE) != 0);
    *written->floored = pair->key, written->floored += kept & ((facts & PAIR_FLOORED) != 0) & (contacts > 0);
    wide_copy(to, pair, sizeof *pair);
    to->facts = facts;
    written->pair++, written->contact += contacts;
}

STAGE static void walk(Step *step) {
    World *world = step->world;
    Pair *pairs = world->lasting.pairs.items;
    const Outlook *outlooks = step->outlooks.items;
    uint32_t count = world->lasting.pairs.count, steps = world->settings.steps;
    uint32_t trusted = world->settings.refilter ? 0 : (1u << LANES) - 1;
    Written written = {0, 0, step->due.items, step->watched.items, step->floored.items};
    for (uint32_t i = 0; i < count; i += LANES) {
        const Pair *four[LANES];
        const Outlook *a[LANES], *b[LANES];
        EACH_LANE (lane) {
            four[lane] = &pairs[i + lane];
            a[lane] = &outlooks[key_high(four[lane]->key)], b[lane] = &outlooks[key_low(four[lane]->key)];
        }
        Sighting seen = sight(four, a, b, steps);
        uint32_t known = wide_bits(seen.known & ((seen.facts & PAIR_OVER) == 0)) & trusted;
        uint32_t kept = known & wide_bits(seen.kept);
        uint32_t quiet = (kept & wide_bits(((seen.facts & (PAIR_TIMELINE | PAIR_FLOORED)) == 0) & ~seen.reboxed)) |
                         (wide_bits(seen.dormant) & trusted);
        if ((quiet & wide_bits((seen.facts & PAIR_FOUND) == 0)) == (1u << LANES) - 1 && i + LANES <= count) {
            if (written.pair != i) wide_copy(&pairs[written.pair], &pairs[i], LANES * sizeof(Pair));
            WideWords contacts = (WideWords)seen.facts / PAIR_CONTACT;
            written.pair += LANES, written.contact += contacts[0] + contacts[1] + contacts[2] + contacts[3];
            continue;
        }
        if (wide_bits(seen.reboxed)) known &= boxes_overlap(world->lasting.boxes.items, four);
        for (uint32_t lane = 0, end = least_count(LANES, count - i); lane < end; lane++) {
            Verdict verdict = kept >> lane & 1 ? KEPT : DUE;
            if (!(known >> lane & 1)) verdict = judge(step, &pairs[i + lane]);
            if (verdict != DROPPED)
                list_pair(&written, &pairs[written.pair], &pairs[i + lane], verdict == KEPT, verdict == DUE);
        }
    }
    ASSERT(written.contact == world->lasting.contacts.count);
    world->lasting.pairs.count = written.pair;
    step->due.count = (uint32_t)(written.due - step->due.items);
    step->watched.count = (uint32_t)(written.watched - step->watched.items);
    step->floored.count = (uint32_t)(written.floored - step->floored.items);
}

// A body that is not ACTIVE, MOVED or gone keeps an outlook of zeros, so that dormant pairs are passed over at once.
STAGE static void set_outlooks(Step *step) {
    const World *world = step->world;
    Outlook *outlooks = step->outlooks.items;
    ARRAY_EACH (body, world->lasting.moved) outlooks[*body].flags = MOVED;
    ARRAY_EACH (body, world->lasting.removed) outlooks[*body].flags = MOVED;
    if (step->lodgers.count < step->awake.count)
        ARRAY_EACH (body, step->awake) outlooks[*body].flags |= flags_of(world, *body) & ACTIVE;
    ARRAY_EACH (body, step->lodgers) {
        if (flags_of(world, *body) & ACTIVE) outlooks[*body] = outlook_of(step, *body);
    }
    ARRAY_EACH (seeker, step->seekers) outlooks[seeker->body].flags |= REBOXED;
}

static void clear_outlooks(Step *step) {
    Outlook *outlooks = step->outlooks.items;
    ARRAY_EACH (body, step->world->lasting.moved) outlooks[*body].flags = 0;
    ARRAY_EACH (body, step->world->lasting.removed) outlooks[*body].flags = 0;
    ARRAY_EACH (body, step->awake) outlooks[*body].flags = 0;
}

static void take_in_and_walk(Step *step, Worker *worker, uint32_t most) {
    World *world = step->world;
    uint32_t slots = slot_count(world);
    if (step->near.count > CAROM_MAX_PAIRS) fault(CAROM_FAULT_PAIRS);
    world_lodge_all(world);
    ARRAY_RESERVE(step->due, most);
    ARRAY_RESERVE(step->watched, most);
    ARRAY_RESERVE(step->floored, most);
    if (step->outlooks.count < slots) {
        uint32_t more = slots - step->outlooks.count;
        memset(ARRAY_EXTEND(step->outlooks, more), 0, more * sizeof(Outlook));
    }
    take_in(step, worker);
    set_outlooks(step);
    walk(step);
    clear_outlooks(step);
}

void pairs_update(Step *step, Worker *worker) {
    World *world = step->world;
    step->due.count = step->watched.count = step->floored.count = 0;
    uint32_t most = world->lasting.pairs.count + step->near.count;
    if (most && (step->awake.count || world->lasting.moved.count || world->lasting.removed.count))
        take_in_and_walk(step, worker, most);
}

Pair *pairs_find(const World *world, uint64_t key) {
    uint32_t place = search_keys(world->lasting.pairs.items, world->lasting.pairs.count, sizeof(Pair), key);
    Pair *pairs = world->lasting.pairs.items;
    return place < world->lasting.pairs.count && pairs[place].key == key ? &pairs[place] : NULL;
}

// A parabola lies within the triangle of its ends and of where its first tangent has led by half the time.
bool pair_stays_clear(const Step *step, const Pair *pair) {
    if (pair->facts & PAIR_WEARS || pair->room <= 0) return false;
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
    uint32_t place = 0;
    ARRAY_EACH (pair, world->lasting.pairs) {
        uint32_t first = place;
        place = contacts_end(&world->lasting.contacts, first, pair->key);
        pair->room = -1;
        pair->facts = pair->facts % PAIR_CONTACT + (place - first) * PAIR_CONTACT;
    }
    world->settings.refilter = world->replan = world->retouch = true;
}
