// Asks a sweep for the parts that are near.
#include "collision/swept.h"
#include "collision/contact_points.h"
#include "collision/facets.h"
#include "collision/pairs.h"

static void describe(Candidate *candidate, const Narrow *narrow, const Queued *queued, const PairSweep *sweep,
                     float scale) {
    candidate_describe(candidate, narrow, queued, scale);
    candidate->centres[0] = sweep->sides[0].centre, candidate->centres[1] = sweep->sides[1].centre;
}

static void consider_facets(const Narrow *narrow, const Queued *queued, uint32_t olds, const PairSweep *sweep,
                            float margin) {
    BORROW(PartsManifolds, manifolds, narrow->worker);
    int mover = !faceted_side(sweep);
    // A pair on the timeline has contacts only where it rests. But those stand for all that lies under the same face.
    bool ahead = queued_ahead(queued) > 0;
    if (!ahead) facets_manifolds(sweep, 0, margin, manifolds, narrow->worker);
    if (ahead || (manifolds->count && sweep->sides[mover].reach > 0))
        facets_manifolds(sweep, narrow->step->seconds, margin, manifolds, narrow->worker);
    const Motion *motion = motion_of(sweep->world, sweep->sides[mover].body);
    ARRAY_EACH (made, *manifolds) {
        Candidate candidate;
        sweep_place(sweep, made->parts, 0, candidate.parts);
        describe(&candidate, narrow, queued, sweep, part_scale(&candidate.parts[mover], motion));
        candidate.ids = made->parts, candidate.merged = true;
        candidate.old = facets_old_contact(sweep, queued->old, queued->old + olds, made);
        wide_copy(&candidate.manifold, &made->manifold, sizeof(Manifold));
        manifold_spread(&candidate.manifold);
        candidate_consider(narrow, &candidate);
    }
}

static void consider_parts(const Narrow *narrow, const Queued *queued, uint32_t olds, const PairSweep *sweep,
                           float margin) {
    BORROW(Keys, parts, narrow->worker);
    const Motion *a = motion_of(sweep->world, sweep->sides[0].body), *b = motion_of(sweep->world, sweep->sides[1].body);
    const Contact *old = queued->old, *end = old + olds;
    sweep_parts(sweep, queued_ahead(queued) * narrow->step->seconds, margin, parts, narrow->worker);
    ARRAY_EACH (ids, *parts) {
        Candidate candidate;
        sweep_place(sweep, *ids, 0, candidate.parts);
        describe(&candidate, narrow, queued, sweep,
                 least(part_scale(&candidate.parts[0], a), part_scale(&candidate.parts[1], b)));
        while (old != end && (old->parts < *ids || !sweep_is_of(sweep, old))) old++;
        candidate.ids = *ids, candidate.old = old != end && old->parts == *ids ? old : NULL;
        candidate_collide(narrow, &candidate);
        candidate_consider(narrow, &candidate);
    }
}

// Those of each image are in order already.
static void sort_by_parts(Contact *first, const Contact *end) {
    for (Contact *next = first; next < end; next++) {
        for (Contact *at = next; at > first && at->parts < at[-1].parts; at--) {
            Contact moved = *at;
            *at = at[-1], at[-1] = moved;
        }
    }
}

STAGE void swept_consider(const Narrow *narrow, const Queued *queued, uint32_t olds) {
    const Step *step = narrow->step;
    Pair *pair = queued->pair;
    uint32_t a = key_high(pair->key), b = key_low(pair->key), first = step->made.count;
    const PlacedPart *parts = narrow->placed.parts->items;
    PairSweep sweep;
    sweep_open(&sweep, step->world, a, b, 0);
    float size = least(a < FIRST_BODY ? FAR : body_size(step->world, a), body_size(step->world, b));
    float jolt = most(parts[queued->placed[0]].jolt, parts[queued->placed[1]].jolt) * queued_ahead(queued);
    float margin = CONTACT_MARGIN * size + sweep.tolerance + jolt;
    if (pair_is_faceted(&sweep)) {
        pair->room = -1;
        EACH_IMAGE (&sweep, step->seconds, margin) consider_facets(narrow, queued, olds, &sweep, margin);
    } else {
        // A pair that had no contact looks as far again as it goes in the next few steps, so that it can be kept.
        pair->room = olds ? 0 : FIRST_AGE * least(sweep_travel(&sweep, step->seconds), 2 * size);
        margin += pair->room;
        EACH_IMAGE (&sweep, step->seconds, margin) consider_parts(narrow, queued, olds, &sweep, margin);
    }
    if (step->world->settings.wraps && step->made.count > first)
        sort_by_parts(step->made.items + first, step->made.items + step->made.count);
    // Contacts wear out before their pair has drifted by the margin, within which every part has been seen.
    if (step->made.count > first && pair->room >= 0) pair->room = FAR;
    for (uint32_t i = first; i < step->made.count; i++) pair_allow(pair, contact_room(&step->made.items[i]));
}
