// The pairs that last. What the narrow phase finds of one holds until its bodies have drifted too far against each
// other: by the change in the offset between their centres, plus how far the turning of each has carried any point.
//
// With no contact, a pair may drift until it could need one. With contacts, the solver follows their gaps, but not
// their normals and arms. Those are off by the drift, for as long as the pair is kept, so it is the product of the two
// that is bounded: a pair that creeps is looked at now and then, and one at rest never.
#pragma once

#include "model/path.h"

// A pair's drift, times its age in steps, may be this fraction of its scale. Its age starts from the ratio of that to
// the contact margin, less one, so that no drift passes the margin. So it is over the margin; and a steady creep then
// misplaces an arm by the root of this times its pace, which is under the margin for a body that is still.
#define WEAR 0.25f
// In a heap, a contact that has lasted may drift until its pair would have slid by what a spring takes on at once.
#define HEAP_WEAR (DEEP_OVERLAP / 2 * (FIRST_AGE + 1))
#define FIRST_AGE (WEAR / CONTACT_MARGIN - 1)

// The solver's last pass slows what would land in the substep after it, so a contact acts for this many steps.
#define LOOK_AHEAD (1 + 1.0f / SUBSTEPS)

// An overlap that is being undone needs the narrow phase in every step, and so does a limit on blows. Parts that are
// apart need it before their gap has closed, since they may only be passing by.
INLINE float contact_room(const Contact *contact) {
    float room = contact->gap > TOUCH_GAP * contact->scale ? FIRST_AGE * contact->gap / LOOK_AHEAD : FAR;
    return contact->forgiven > 0 || contact->brittle ? -1 : least(room, WEAR * contact->scale);
}

// Takes in the step's near pairs, drops those that have parted, and lists those that are due, watched or floored.
void pairs_update(Step *step, Worker *worker);

// The pair with this key, or NULL.
Pair *pairs_find(const World *world, uint64_t key);

// Whether a pair is known to stay apart all along the paths that its bodies have as the timeline begins.
bool pair_stays_clear(const Step *step, const Pair *pair);

// Brings every pair due, since its contacts may not be those that it was last given.
void pairs_doubt_all(World *world);
