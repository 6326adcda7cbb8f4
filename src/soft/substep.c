// Small steps (Macklin and others, 2019): one pass over the threads in each, four at a time.
#include "soft/substep.h"
#include "soft/flesh.h"
#include "soft/water.h"

STAGE void substep_begin(Group *group, Soft *soft) {
    const Matter *matter = soft->matter;
    Vec *moves = group->moves, *befores = group->befores;
    const Vec *strides = group->strides, *pulls = group->pulls;
    float damping = matter->numbers.soft.damping, keep = damping > 0 ? decay(damping * group->substep) : 1;
    if (!is_cloth(matter)) flesh_damp(group, soft, flesh_damping(soft) * group->substep);
    for (uint32_t i = soft->first, end = i + soft->count; i < end; i++) {
        befores[i] = moves[i];
        moves[i] += strides[i] * keep + pulls[i];
    }
    if (is_jelly(matter)) flesh_strain(group, soft);
    if (!is_cloth(matter)) flesh_inflate(group, soft);
    if (soft->wet) soft_drag(group, soft);
}

STAGE void threads_solve(Group *group, Soft *soft) {
    SoftNumbers *numbers = &soft->matter->numbers.soft;
    Vec *moves = group->moves + soft->first;
    const Spans *spans = group->work->spans.items + soft->spans;
    // Threads stiffen no faster than a wave crosses the cloth and comes back, or they would twang.
    numbers->give = most(soft->give, numbers->give * (1 - numbers->spacing / (4 * (numbers->size + numbers->spacing))));
    Wide firm = wide_all(least(square(group->substep * inverse_or_zero(numbers->give)), 1));
    // A thread that is pushed along its length goes slack in the plane. In space it gives a little, as if it bowed.
    Wide squeezed = firm * (DIM == 2 ? 0 : SQUEEZED);
    ARRAY_EACH (threads, soft->matter->soft.threads) {
        Vec now[LANES];
        Wide length = threads_measure(threads, spans, moves, now), error = length - threads->rest;
        Wide mend = wide_select(threads->firm, wide_select(error > 0, firm, squeezed), spans->gain) * error /
                    (length + FLT_MIN);
        threads_pull(threads, spans++, moves, now, wide_most(mend, wide_all(-1)));
    }
}

STAGE bool substep_end(Group *group, const Soft *soft) {
    const Vec *moves = group->moves, *befores = group->befores, *marks = group->marks, *paces = group->paces;
    Vec *strides = group->strides, strayed = ZERO_VEC;
    float since = (float)(group->now + 1 - group->searched);
    for (uint32_t i = soft->first, end = i + soft->count; i < end; i++) {
        strides[i] = moves[i] - befores[i];
        strayed = vec_most(strayed, vec_absolute(moves[i] - marks[i] - paces[i] * since));
    }
    return vec_largest(strayed) > 2 * soft->skin;
}
