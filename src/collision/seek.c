// Asks the grid, the walls and the resting tree about the bodies whose boxes are new.
#include "collision/seek.h"
#include "base/fault.h"
#include "collision/broad.h"
#include "collision/clans.h"
#include "model/filter.h"
#include "model/wrap.h"

// To look for one body's neighbours costs about as much as to find this many bodies' all at once. Either way finds the
// same pairs.
enum { BODIES_PER_QUERY = 6 };

typedef ARRAY(Box) Boxes;

static void add_pairs(const World *world, uint32_t body, const Indices *found, Keys *pairs) {
    uint32_t filtered = flags_of(world, body) & FILTERED;
    ARRAY_EACH (other, *found) {
        if (!filtered || !(flags_of(world, *other) & FILTERED) || !filter_ignores(world, body, *other))
            ARRAY_PUSH(*pairs) = pair_of(body, *other);
    }
    if (pairs->count > CAROM_MAX_PAIRS) fault(CAROM_FAULT_PAIRS);
}

// Returns NULL where every awake body seeks.
static const uint8_t *mark_paired(Step *step) {
    if (step->world->settings.refilter || !step->lodgers.count) return NULL;
    ARRAY_RESERVE(step->paired, slot_count(step->world));
    uint8_t *paired = step->paired.items;
    if (step->lodgers.count < step->awake.count)
        ARRAY_EACH (body, step->awake) paired[*body] = false;
    ARRAY_EACH (body, step->lodgers) paired[*body] = true;
    ARRAY_EACH (seeker, step->seekers) paired[seeker->body] = false;
    return paired;
}

// Two lodgers whose boxes overlapped in the last step have their pair already, unless a rule parts them.
STAGE static void drop_paired(Step *step, Worker *worker) {
    BORROW(Boxes, storage, worker);
    ARRAY_RESERVE(*storage, slot_count(step->world));
    Box *before = storage->items;
    const Box *boxes = step->world->lasting.boxes.items;
    if (step->lodgers.count < step->awake.count)
        ARRAY_EACH (body, step->awake) before[*body] = EMPTY_BOX;
    ARRAY_EACH (body, step->lodgers) before[*body] = boxes[*body];
    // A body may have been given a new box twice, and it is the first that counts.
    for (uint32_t i = step->seekers.count; i-- > 0;)
        before[step->seekers.items[i].body] = step->seekers.items[i].before;
    uint64_t *kept = step->pairs.items;
    ARRAY_EACH (pair, step->pairs) {
        uint64_t key = *kept = *pair;
        kept += !box_overlaps(before[key_high(key)], before[key_low(key)]);
    }
    step->pairs.count = (uint32_t)(kept - step->pairs.items);
}

STAGE static void seek_awake(Step *step, Worker *worker, const uint8_t *paired, const Indices *seekers) {
    const World *world = step->world;
    Keys *pairs = &step->pairs;
    if (!paired || seekers->count * BODIES_PER_QUERY > step->awake.count) {
        grid_pairs(&world->broad.grid, pairs, worker);
        clans_pairs(world, pairs, worker);
        if (paired && pairs->count) drop_paired(step, worker);
        filter_pairs(world, pairs);
        return;
    }
    BORROW(Indices, found, worker);
    ARRAY_EACH (body, *seekers) {
        uint32_t kept = found->count = 0;
        clans_query_grid(world, *body, world->lasting.boxes.items[*body], found);
        ARRAY_EACH (other, *found) {
            found->items[kept] = *other;
            kept += paired[*other] | (*other > *body);
        }
        found->count = kept;
        add_pairs(world, *body, found, pairs);
    }
}

// The box of a room holds all that is in it, though few are near its walls.
static bool is_empty_room(const World *world, uint32_t room, uint32_t body) {
    if (!(flags_of(world, room) & STATIC) || !body_of(world, room)->many_parts) return false;
    PlacedShape placement = body_shape(world, room);
    Box box = box_grow(world->lasting.boxes.items[body], motion_of(world, body)->scale);
    if (!(flags_of(world, body) & DYNAMIC) || shape_is_faceted(placement.shape)) return false;
    Vec shift = ZERO_VEC;
    EACH_SHIFT (shift, world, &box, room, 0) {
        if (shape_has_part_in(&placement, (Box){box.low - shift, box.high - shift})) return false;
    }
    return true;
}

// Adds the pairs of a resting body with the awake ones that have their pairs already, or else with those that seek.
static void seek_from(Step *step, Indices *found, uint32_t body, const uint8_t *paired, bool wanted) {
    const World *world = step->world;
    uint32_t kept = found->count = 0;
    clans_query_grid(world, body, world->lasting.boxes.items[body], found);
    ARRAY_EACH (other, *found) {
        if ((paired && paired[*other]) == wanted && !is_empty_room(world, body, *other)) found->items[kept++] = *other;
    }
    found->count = kept;
    add_pairs(world, body, found, &step->pairs);
}

// Whichever side has fewer bodies does the asking.
STAGE static void seek_resting(Step *step, Worker *worker, const uint8_t *paired, const Indices *seekers) {
    World *world = step->world;
    BORROW(Indices, found, worker);
    if (2 * world->broad.resting.count < seekers->count) {
        BORROW(Indices, resting, worker);
        broad_query_resting(world, box_around(ZERO_VEC, vec_all(FAR)), resting);
        ARRAY_EACH (body, *resting) seek_from(step, found, *body, paired, false);
        return;
    }
    ARRAY_EACH (body, *seekers) {
        broad_query_resting(world, world->lasting.boxes.items[*body], found);
        uint32_t kept = 0;
        ARRAY_EACH (other, *found) {
            if (!is_empty_room(world, *other, *body)) found->items[kept++] = *other;
        }
        found->count = kept;
        add_pairs(world, *body, found, &step->pairs);
    }
}

// A resting body that has been placed looks for the lodgers that will not look for it.
static void seek_from_placed(Step *step, Worker *worker, const uint8_t *paired) {
    BORROW(Indices, found, worker);
    ARRAY_EACH (body, step->world->lasting.moved) {
        uint32_t flags = flags_of(step->world, *body);
        if (!(flags & AWAKE) && flags & LIVE) seek_from(step, found, *body, paired, true);
    }
}

STAGE void seek_across(World *world, Worker *worker, const Indices *awake, Keys *pairs) {
    BORROW(Indices, found, worker);
    const Box *boxes = world->lasting.boxes.items;
    ARRAY_EACH (body, *awake) {
        found->count = 0;
        broad_add_images(world, boxes[*body], true, found);
        ARRAY_EACH (other, *found) {
            bool asks = *other > *body || !(flags_of(world, *other) & AWAKE);
            if (asks && !box_overlaps(boxes[*body], boxes[*other]) && !is_empty_room(world, *other, *body))
                ARRAY_PUSH(*pairs) = pair_of(*body, *other);
        }
        if (pairs->count > CAROM_MAX_PAIRS) fault(CAROM_FAULT_PAIRS);
    }
}

void seek_pairs(Step *step, Worker *worker) {
    World *world = step->world;
    BORROW(Indices, some, worker);
    BORROW(Indices, walls, worker);
    const uint8_t *paired = mark_paired(step);
    const Indices *seekers = paired ? some : &step->awake;
    if (paired && (step->seekers.count || step->lodgers.count < step->awake.count)) {
        ARRAY_RESERVE(*some, step->awake.count + 1);
        ARRAY_EACH (body, step->awake) {
            some->items[some->count] = *body;
            some->count += !paired[*body];
        }
    }
    step->pairs.count = 0;
    seek_awake(step, worker, paired, seekers);
    ARRAY_EACH (body, step->at_walls) {
        if (paired && paired[*body]) continue;
        walls->count = 0;
        broad_add_walls(world, world->lasting.boxes.items[*body], walls);
        add_pairs(world, *body, walls, &step->pairs);
    }
    if (world->broad.resting.count) seek_resting(step, worker, paired, seekers);
    if (paired) seek_from_placed(step, worker, paired);
    if (!world->settings.wraps) return;
    seek_across(world, worker, &step->awake, &step->pairs);
    filter_pairs(world, &step->pairs);
}
