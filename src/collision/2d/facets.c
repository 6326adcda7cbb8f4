// The plane has no meshes, height fields or voxels, so no pair has facets. An optimised build drops the calls to these.
#include "collision/facets.h"

void facets_manifolds(const PairSweep *sweep, float seconds, float margin, PartsManifolds *manifolds, Worker *worker) {
    (void)sweep, (void)seconds, (void)margin, (void)worker;
    manifolds->count = 0;
}

bool facets_are_solved(const PairSweep *sweep, uint64_t parts) { return (void)sweep, (void)parts, false; }

bool facets_hide(const PairSweep *sweep, uint64_t parts, float seconds) {
    return (void)sweep, (void)parts, (void)seconds, false;
}

const Contact *facets_old_contact(const PairSweep *sweep, const Contact *old, const Contact *end,
                                  const PartsManifold *made) {
    return (void)sweep, (void)old, (void)end, (void)made, NULL;
}
