// A contact that only replaces another takes its place, so that the rest stay where they are, and so does the solver's
// plan.
#include "collision/contact_merge.h"

static void append(Contacts *to, const Contact *from, uint32_t count) {
    // A call out of WebAssembly costs about what this many copies do.
    enum { FEW = 6 };
    Contact *out = to->items + to->count;
    to->count += count;
    if (count > FEW)
        memcpy(out, from, count * sizeof *from);
    else
        for (uint32_t i = 0; i < count; i++) wide_copy(&out[i], &from[i], sizeof *from);
}

INLINE bool comes_before(const Contact *a, const Contact *b) {
    return a->pair < b->pair || (a->pair == b->pair && a->parts < b->parts);
}

// Leaves in both lists those that have no counterpart.
STAGE static void replace_alike(Step *step, Indices *ended) {
    Contact *contacts = step->world->lasting.contacts.items, *made = step->made.items;
    uint32_t i = 0, j = 0, ends = ended->count, begins = step->made.count;
    ended->count = step->made.count = 0;
    while (i < ends || j < begins) {
        Contact *old = i < ends ? &contacts[ended->items[i]] : NULL;
        if (old && (j == begins || comes_before(old, &made[j]))) {
            if (old->touching) ARRAY_PUSH(step->retouched) = old->pair;
            ended->items[ended->count++] = ended->items[i++];
        } else if (!old || comes_before(&made[j], old)) {
            if (made[j].touching) ARRAY_PUSH(step->retouched) = made[j].pair;
            wide_copy(&made[step->made.count++], &made[j++], sizeof *made);
        } else {
            if (old->touching != made[j].touching) ARRAY_PUSH(step->retouched) = old->pair;
            step->world->replan |= old->count != made[j].count;
            wide_copy(old, &made[j], sizeof *old);
            i++, j++;
        }
    }
}

STAGE void contacts_merge(Step *step, Indices *ended) {
    World *world = step->world;
    Contacts *contacts = &world->lasting.contacts, *merged = &step->spare;
    ARRAY_RESERVE(*merged, contacts->count + step->made.count + 1);
    replace_alike(step, ended);
    if (!ended->count && !step->made.count) return;
    world->replan = true;
    merged->count = 0;
    uint32_t place = 0, gone = 0;
    for (uint32_t i = 0; i <= step->made.count; i++) {
        const Contact *made = i < step->made.count ? &step->made.items[i] : NULL;
        uint32_t end = made ? contacts_seek(contacts, place, made->pair) : contacts->count;
        while (end < contacts->count && comes_before(&contacts->items[end], made)) end++;
        for (; gone < ended->count && ended->items[gone] < end; place = ended->items[gone++] + 1)
            append(merged, contacts->items + place, ended->items[gone] - place);
        append(merged, contacts->items + place, end - place);
        if (made) append(merged, made, 1);
        place = end;
    }
    ARRAY_SWAP(*contacts, *merged);
}
