// Hands candidates to the routines that take four pairs of parts, and what those leave to the general way.
#include "wide_manifold.h"
#include "wide_boxes.h"
#include "wide_hulls.h"

typedef uint32_t FourManifolds(const Part *const pairs[LANES], const float margins[LANES],
                               Manifold *const manifolds[LANES]);

STAGE static void make_fours(Candidate **list, uint32_t count, FourManifolds *make) {
    for (uint32_t first = 0; first < count; first += LANES) {
        const Part *pairs[LANES];
        Manifold *manifolds[LANES];
        float margins[LANES];
        EACH_LANE (lane) {
            Candidate *candidate = list[least_count(first + lane, count - 1)];
            pairs[lane] = candidate->parts, manifolds[lane] = &candidate->manifold, margins[lane] = candidate->margin;
        }
        for (uint32_t left = make(pairs, margins, manifolds); left; left &= left - 1) {
            uint32_t place = first + (uint32_t)__builtin_ctz(left);
            if (place < count) candidate_collide(list[place]);
        }
    }
}

INLINE Vec guess_normal(const Candidate *candidate) {
    if (candidate->old) return candidate->old->normal;
    return unit_or(candidate->centres[1] - candidate->centres[0], vec_axis(X, 1));
}

STAGE void wide_manifolds_make(Candidate **suited, uint32_t count) {
    uint32_t boxes = 0;
    for (uint32_t i = 0; i < count; i++) {
        Candidate *candidate = suited[i];
        suited[i] = suited[boxes], suited[boxes] = candidate;
        boxes += candidate->parts[0].faces->is_box & candidate->parts[1].faces->is_box;
    }
    for (uint32_t i = boxes; i < count; i++) suited[i]->manifold.normal = guess_normal(suited[i]);
    make_fours(suited, boxes, wide_boxes_manifolds);
    make_fours(suited + boxes, count - boxes, wide_hulls_manifolds);
}
