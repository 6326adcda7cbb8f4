// Where every pair has as many contacts as it had, the rest stay where they are, and so does the solver's plan.
#include "collision/contact_merge.h"
#include "collision/pairs.h"
#include "collision/seams.h"

static void append(Contacts *to, const Contact *from, uint32_t count) {
    // A call out of WebAssembly costs about what this many copies do.
    enum { FEW = 4 };
    Contact *out = to->items + to->count;
    to->count += count;
    if (count > FEW)
        memcpy(out, from, count * sizeof *from);
    else
        for (uint32_t i = 0; i < count; i++) wide_copy(&out[i], &from[i], sizeof *from);
}

INLINE void note_contacts(Step *step, Pair *pair, const Contact *made, const Contact *end) {
    pair->facts |= PAIR_CONTACTS;
    pair->room = FAR;
    // An overlap that is being undone needs the narrow phase in every step.
    for (; made != end; made++) pair->room = least(pair->room, made->forgiven > 0 ? -1 : WEAR * made->scale);
    if (seam_side(step->world, key_high(pair->key), key_low(pair->key)) < 0) return;
    pair->facts |= PAIR_FLOORED;
    ARRAY_PUSH(step->floored) = pair->key;
}

// Returns whether any pair has more or fewer contacts than it had.
STAGE static bool compare(Step *step, const Spans *spans) {
    World *world = step->world;
    const Contact *old = world->lasting.contacts.items, *made = step->made.items, *last = made + step->made.count;
    bool resized = false, changed = false;
    for (uint32_t i = 0; i < spans->count; i++) {
        Pair *pair = &world->lasting.pairs.items[step->due.items[i]];
        Span span = spans->items[i];
        const Contact *first = made;
        bool touched = false, touches = false;
        for (; made != last && made->pair == pair->key; made++) touches |= made->touching;
        bool alike = made - first == (ptrdiff_t)(span.end - span.first);
        for (uint32_t k = span.first; k < span.end; k++) {
            touched |= old[k].touching;
            changed |=
                alike && (old[k].count != first[k - span.first].count || old[k].parts != first[k - span.first].parts);
        }
        resized |= !alike;
        if (touched != touches) ARRAY_PUSH(step->retouched) = pair->key;
        if (made != first) note_contacts(step, pair, first, made);
        if (pair->facts & PAIR_TIMELINE) ARRAY_PUSH(step->watched) = step->due.items[i];
    }
    world->replan |= resized || changed;
    return resized;
}

STAGE void contacts_merge(Step *step, Worker *worker, const Spans *spans) {
    World *world = step->world;
    Contacts *contacts = &world->lasting.contacts, *merged = &step->spare;
    const Contact *made = step->made.items, *last = made + step->made.count;
    uint32_t floored = step->floored.count;
    bool resized = compare(step, spans);
    if (step->floored.count > floored) sort_keys(step->floored.items, step->floored.count, worker);
    if (!resized) {
        ARRAY_EACH (span, *spans) {
            for (uint32_t k = span->first; k < span->end; k++) wide_copy(&contacts->items[k], made++, sizeof *made);
        }
        return;
    }
    ARRAY_RESERVE(*merged, contacts->count + step->made.count + 1);
    merged->count = 0;
    uint32_t place = 0;
    for (uint32_t i = 0; i < spans->count; i++) {
        uint64_t key = world->lasting.pairs.items[step->due.items[i]].key;
        Span span = spans->items[i];
        if (span.first == span.end && (made == last || made->pair != key)) continue;
        append(merged, contacts->items + place, span.first - place);
        for (; made != last && made->pair == key; made++)
            wide_copy(&merged->items[merged->count++], made, sizeof *made);
        place = span.end;
    }
    append(merged, contacts->items + place, contacts->count - place);
    ARRAY_SWAP(*contacts, *merged);
}
