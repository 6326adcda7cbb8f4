// Queues the parts of the pairs that are due, so that manifolds are made in batches.
#include "collision/contacts.h"
#include "collision/candidate.h"
#include "collision/contact_merge.h"
#include "collision/facets.h"
#include "collision/pairs.h"
#include "collision/seams.h"
#include "collision/wake.h"
#include "model/filter.h"
#include "wide_manifold.h"

enum { QUEUE_LENGTH = 48 };

// Contacts must come out in order, so whatever follows a queued candidate waits too.
typedef struct Queue {
    Narrow narrow;
    Candidate candidates[QUEUE_LENGTH];
    uint32_t count;
    const Contact *old, *old_end; // of the pair in hand
} Queue;

static void make_manifolds(Queue *queue) {
    Candidate *suited[QUEUE_LENGTH + LANES];
    uint32_t count = 0;
    for (Candidate *candidate = queue->candidates; candidate < queue->candidates + queue->count; candidate++) {
        if (candidate->job != JOB_PARTS || candidate_spare(&queue->narrow, candidate)) continue;
        if (wide_manifold_suits(candidate))
            suited[count++] = candidate;
        else
            candidate_collide(candidate);
    }
    wide_manifolds_make(suited, count);
}

static void collide_late(const Narrow *narrow, Candidate *candidate);

STAGE static void flush(Queue *queue) {
    make_manifolds(queue);
    for (Candidate *candidate = queue->candidates; candidate < queue->candidates + queue->count; candidate++) {
        if (candidate->job == JOB_BALLS) {
            if (!candidate_balls(&queue->narrow, candidate->pair, candidate->old))
                collide_late(&queue->narrow, candidate);
        } else if (candidate->manifold.count) {
            candidate_consider(&queue->narrow, candidate);
        } else {
            pair_allow(candidate->pair, candidate->manifold.gaps[0] - candidate->near - candidate->jolt);
        }
    }
    queue->count = 0;
}

INLINE Candidate *enqueue(Queue *queue, Job job) {
    if (queue->count == QUEUE_LENGTH) flush(queue);
    queue->candidates[queue->count].job = job;
    return &queue->candidates[queue->count++];
}

INLINE const Contact *find_old(Queue *queue, uint64_t parts) {
    while (queue->old != queue->old_end && queue->old->parts < parts) queue->old++;
    return queue->old != queue->old_end && queue->old->parts == parts ? queue->old : NULL;
}

// What all the candidates of one pair share.
typedef struct Meeting {
    Pair *pair;
    const PlacedPart *bodies[2];
    Vec origins[2];
    Vec move;     // of b against a in this step, as far as contacts are made ahead
    float travel; // the length of that
    float tolerance, swing, jolt;
} Meeting;

INLINE void meeting_open(Meeting *meeting, const Narrow *narrow, Pair *pair) {
    const World *world = narrow->step->world;
    uint32_t a = key_high(pair->key), b = key_low(pair->key);
    const Motion *first = motion_of(world, a), *second = motion_of(world, b);
    uint32_t one = placed_find(&narrow->placed, narrow->step, a), other = placed_find(&narrow->placed, narrow->step, b);
    const PlacedPart *on_a = &narrow->placed.parts->items[one], *on_b = &narrow->placed.parts->items[other];
    bool from_a = pair_is_framed_by_first(world, a, b);
    float ahead = pair->facts & PAIR_TIMELINE ? 0 : 1;
    Vec origin = from_a ? first->position : second->position;
    meeting->pair = pair;
    meeting->bodies[0] = on_a, meeting->bodies[1] = on_b;
    meeting->origins[0] = first->position - origin, meeting->origins[1] = second->position - origin;
    meeting->tolerance = from_a ? pair_tolerance(second, first) : pair_tolerance(first, second);
    meeting->move = (second->velocity - first->velocity) * (ahead * narrow->step->seconds);
    meeting->travel = length(meeting->move);
    meeting->swing = (on_a->swing + on_b->swing) * ahead;
    meeting->jolt = most(on_a->jolt, on_b->jolt) * ahead;
    pair->offset = (second->position + on_b->centre) - (first->position + on_a->centre);
}

// All but its parts.
INLINE void describe(Candidate *candidate, const Meeting *meeting, uint64_t ids, const Contact *old, float scale) {
    candidate->pair = meeting->pair, candidate->ids = ids, candidate->old = old;
    for (int side = 0; side < 2; side++)
        candidate->centres[side] = meeting->origins[side] + meeting->bodies[side]->centre;
    candidate->scale = scale, candidate->tolerance = meeting->tolerance;
    candidate->jolt = meeting->jolt, candidate->slack = meeting->swing + meeting->jolt;
    candidate->near = CONTACT_MARGIN * scale + meeting->tolerance;
    candidate->margin = candidate->near + candidate->slack + meeting->travel;
}

INLINE void set_part(Candidate *candidate, const Meeting *meeting, int side, const Part *part) {
    wide_copy(&candidate->parts[side], part, sizeof *part);
    candidate->parts[side].pose.position += meeting->origins[side];
}

// Two balls that turn out to need the general way.
STAGE static void collide_late(const Narrow *narrow, Candidate *candidate) {
    // The pair that filled the queue still points into the step's placed parts, so those must not grow.
    BORROW(PlacedParts, parts, narrow->worker);
    Narrow apart = *narrow;
    apart.placed.parts = parts;
    Meeting meeting;
    meeting_open(&meeting, &apart, candidate->pair);
    describe(candidate, &meeting, 0, candidate->old, least(meeting.bodies[0]->scale, meeting.bodies[1]->scale));
    for (int side = 0; side < 2; side++) set_part(candidate, &meeting, side, &meeting.bodies[side]->part);
    candidate_collide(candidate);
    if (candidate->manifold.count) candidate_consider(narrow, candidate);
}

static void queue_facets(Queue *queue, const Meeting *meeting, const PairSweep *sweep, float seconds, float margin) {
    BORROW(PartsManifolds, manifolds, queue->narrow.worker);
    facets_manifolds(sweep, seconds, margin, manifolds, queue->narrow.worker);
    int mover = !faceted_side(sweep);
    const Motion *motion = motion_of(sweep->world, sweep->sides[mover].body);
    ARRAY_EACH (made, *manifolds) {
        Candidate *candidate = enqueue(queue, JOB_MERGED);
        sweep_place(sweep, made->parts, 0, candidate->parts);
        describe(candidate, meeting, made->parts, facets_old_contact(sweep, queue->old, queue->old_end, made),
                 part_scale(&candidate->parts[mover], motion));
        wide_copy(&candidate->manifold, &made->manifold, sizeof(Manifold));
    }
}

// For a body of very many parts, and for lines, which may have a skin.
STAGE static void queue_by_sweep(Queue *queue, const Meeting *meeting) {
    const Step *step = queue->narrow.step;
    Pair *pair = meeting->pair;
    const Motion *a = motion_of(step->world, key_high(pair->key)), *b = motion_of(step->world, key_low(pair->key));
    BORROW(Keys, parts, queue->narrow.worker);
    PairSweep sweep;
    sweep_open(&sweep, step->world, key_high(pair->key), key_low(pair->key), 0);
    float seconds = pair->facts & PAIR_TIMELINE ? 0 : step->seconds;
    float size = least(meeting->bodies[0]->reach, meeting->bodies[1]->reach);
    float margin = CONTACT_MARGIN * size + meeting->tolerance + meeting->jolt;
    if (pair_is_faceted(&sweep)) {
        pair->room = -1;
        queue_facets(queue, meeting, &sweep, seconds, margin);
        return;
    }
    // A pair that had no contact looks as far again as it goes in the next few steps, so that it can be kept for those.
    pair->room = queue->old == queue->old_end ? FIRST_AGE * least(sweep_travel(&sweep, step->seconds), 2 * size) : 0;
    sweep_parts(&sweep, seconds, margin + pair->room, parts, queue->narrow.worker);
    ARRAY_EACH (ids, *parts) {
        Candidate *candidate = enqueue(queue, JOB_PARTS);
        sweep_place(&sweep, *ids, 0, candidate->parts);
        float scale = least(part_scale(&candidate->parts[0], a), part_scale(&candidate->parts[1], b));
        describe(candidate, meeting, *ids, find_old(queue, *ids), scale);
    }
}

STAGE static void queue_parts(Queue *queue, Pair *pair) {
    const World *world = queue->narrow.step->world;
    Meeting meeting;
    meeting_open(&meeting, &queue->narrow, pair);
    const PlacedPart *a = meeting.bodies[0], *b = meeting.bodies[1];
    if (!a->count || !b->count || is_dynamic_line(world, key_high(pair->key)) ||
        is_dynamic_line(world, key_low(pair->key))) {
        Meeting copy = meeting; // So that `meeting` itself can stay in registers.
        queue_by_sweep(queue, &copy);
        return;
    }
    Vec offset = meeting.origins[1] - meeting.origins[0];
    float still = meeting.tolerance + meeting.jolt, moving = meeting.swing + meeting.travel;
    for (uint32_t i = 0; i < a->count; i++) {
        for (uint32_t j = 0; j < b->count; j++) {
            float scale = least(a[i].scale, b[j].scale);
            Vec apart = vec_most(a[i].box.low - (b[j].box.high + offset), b[j].box.low + offset - a[i].box.high);
            float clear = length(vec_most(apart, ZERO_VEC)) - CONTACT_MARGIN * scale - still;
            if (clear > moving) {
                pair_allow(pair, clear);
                continue;
            }
            Candidate *candidate = enqueue(queue, JOB_PARTS);
            describe(candidate, &meeting, key_of(i, j), find_old(queue, key_of(i, j)), scale);
            set_part(candidate, &meeting, 0, &a[i].part);
            set_part(candidate, &meeting, 1, &b[j].part);
        }
    }
}

INLINE void queue_balls(Queue *queue, Pair *pair) {
    const Contact *old = queue->old != queue->old_end ? queue->old : NULL;
    if (!queue->count && candidate_balls(&queue->narrow, pair, old)) return;
    Candidate *candidate = enqueue(queue, JOB_BALLS);
    candidate->pair = pair, candidate->old = old;
}

// A sleeper wakes when what it touched moves, whether or not they still touch.
static void disturb(const Narrow *narrow, uint64_t key) {
    const World *world = narrow->step->world;
    uint32_t a = flags_of(world, key_high(key)), b = flags_of(world, key_low(key));
    if (is_asleep(a) && b & ACTIVE) ARRAY_PUSH(*narrow->disturbed) = key_high(key);
    if (is_asleep(b) && a & ACTIVE) ARRAY_PUSH(*narrow->disturbed) = key_low(key);
}

INLINE void queue_pair(Queue *queue, Pair *pair) {
    const Step *step = queue->narrow.step;
    const World *world = step->world;
    uint32_t a = key_high(pair->key), b = key_low(pair->key), first = flags_of(world, a), second = flags_of(world, b);
    if (!(first & second & AWAKE) && queue->old != queue->old_end) disturb(&queue->narrow, pair->key);
    pair->facts &= PAIR_OVER;
    pair->room = -1;
    if (pair->facts) return;
    Relation relation = unruled_relation(world, a, b);
    if (relation == RELATION_SENSE) pair->facts = PAIR_TIMELINE;
    if (relation != RELATION_SOLID) return;
    pair->facts = route_of(step, a, b) == ROUTE_TIMELINE ? PAIR_TIMELINE : 0;
    pair->turned = lodging_of(world, a)->turned + lodging_of(world, b)->turned;
    pair->step = world->settings.steps;
    pair->room = FAR;
    if (first & second & BALL && !((first | second) & ONE_WAY))
        queue_balls(queue, pair);
    else
        queue_parts(queue, pair);
}

STAGE static void queue_due(Queue *queue, Span *spans) {
    const Step *step = queue->narrow.step;
    const Contacts *old = &step->world->lasting.contacts;
    uint32_t end = 0;
    ARRAY_EACH (place, step->due) {
        Pair *pair = &step->world->lasting.pairs.items[*place];
        uint32_t first = contacts_seek(old, end, pair->key);
        end = contacts_end(old, first, pair->key);
        *spans++ = (Span){first, end};
        queue->old = old->items + first, queue->old_end = old->items + end;
        queue_pair(queue, pair);
    }
    flush(queue);
}

static void make_contacts(Step *step, Worker *worker, Indices *disturbed) {
    BORROW(PlacedParts, parts, worker);
    BORROW(Indices, firsts, worker);
    BORROW(Bytes, deep, worker);
    BORROW(Spans, spans, worker);
    ARRAY_RESERVE(*firsts, slot_count(step->world));
    ARRAY_RESIZE(*spans, step->due.count);
    ARRAY_RESERVE(step->world->lasting.contacts, 1);
    ARRAY_RESERVE(step->made, 1);
    Queue queue;
    queue.narrow = (Narrow){step, worker, {parts, firsts->items}, disturbed, deep};
    queue.count = step->made.count = 0;
    queue_due(&queue, spans->items);
    contacts_merge(step, worker, spans);
}

void contacts_update(Step *step, Worker *worker) {
    BORROW(Indices, disturbed, worker);
    step->misplaced = false;
    if (step->due.count) make_contacts(step, worker, disturbed);
    seams_mend_contacts(step, worker);
    ARRAY_EACH (body, *disturbed) sleep_wake_in_step(step, *body);
}
