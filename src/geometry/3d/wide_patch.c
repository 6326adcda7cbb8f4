// Chooses the best corners of four patches. A score carries its corner's number, so that the greatest says whose it is.
#include "wide_patch.h"

void wide_axes(const Rot rots[LANES], WideVec axes[DIM]) {
    Wide q[LANES] = {rots[0].v, rots[1].v, rots[2].v, rots[3].v};
    wide_transpose(q);
    EACH_AXIS (axis) {
        int next = (axis + 1) % DIM, last = (axis + 2) % DIM;
        axes[axis].axis[axis] = 1 - (q[next] + q[next]) * q[next] - (q[last] + q[last]) * q[last];
        axes[axis].axis[next] = (q[axis] + q[axis]) * q[next] + (q[last] + q[last]) * q[W];
        axes[next].axis[axis] = (q[axis] + q[axis]) * q[next] - (q[last] + q[last]) * q[W];
    }
}

typedef struct Choice {
    Wide x, y, height, score;
} Choice;

INLINE Wide numbered(Wide score, WideMask number) { return (Wide)(((WideMask)score & -MAX_WIDE_CORNERS) | number); }
INLINE Wide if_real(const WideCorner *corner, Wide score) { return (Wide)((WideMask)score & corner->real); }

INLINE Choice choice_of(const WidePatch *patch, Wide best) {
    WideMask numbers = (WideMask)best & (MAX_WIDE_CORNERS - 1);
    Choice choice = {.score = (Wide)((WideMask)best ^ numbers)};
    EACH_LANE (lane) {
        const float *corner = (const float *)&patch->corners[numbers[lane]] + lane;
        choice.x[lane] = corner[0], choice.y[lane] = corner[LANES], choice.height[lane] = corner[(size_t)2 * LANES];
    }
    return choice;
}

// Sets `choice` to the corner with the greatest `score`, which is a formula in `corner`.
#define CHOOSE(choice, score)                                                                                          \
    do {                                                                                                               \
        Wide best = numbered(wide_all(-FAR), (WideMask){0});                                                           \
        WideMask number = {0};                                                                                         \
        for (const WideCorner *corner = patch->corners; corner < end; corner++, number += 1)                           \
            best = wide_most(best, numbered(score, number));                                                           \
        (choice) = choice_of(patch, best);                                                                             \
    } while (0)

// The area of the parallelogram on a side and a corner, which is positive to the left.
typedef struct Side {
    Wide x, y, run_x, run_y;
} Side;

INLINE Side side_of(Choice from, Choice to, Wide sign) {
    return (Side){from.x, from.y, (to.x - from.x) * sign, (to.y - from.y) * sign};
}

INLINE Wide area_to(Side side, Wide x, Wide y) { return side.run_x * (y - side.y) - side.run_y * (x - side.x); }

INLINE Wide squared_to(Choice from, const WideCorner *to) {
    return (to->x - from.x) * (to->x - from.x) + (to->y - from.y) * (to->y - from.y);
}

// Gives how many there are.
INLINE WideMask choose_corners(const WidePatch *patch, Choice chosen[MAX_MANIFOLD_POINTS]) {
    const WideCorner *end = patch->corners + patch->count;
    Wide level = TIE_BREAK[X] * patch->near[X] + TIE_BREAK[Y] * patch->near[Y];
    CHOOSE(chosen[0],
           wide_select(corner->real, TIE_BREAK[X] * corner->x + TIE_BREAK[Y] * corner->y - level - corner->height,
                       wide_all(-FAR)));
    CHOOSE(chosen[1], if_real(corner, squared_to(chosen[0], corner)));
    Side base = side_of(chosen[0], chosen[1], wide_all(1));
    CHOOSE(chosen[2], if_real(corner, wide_absolute(area_to(base, corner->x, corner->y))));
    // The last is the farthest outside the triangle of the others. The three areas to its sides add up to its own.
    Wide area = area_to(base, chosen[2].x, chosen[2].y), sign = wide_select(area > 0, wide_all(-1), wide_all(1));
    Side first = side_of(chosen[0], chosen[1], sign), second = side_of(chosen[2], chosen[0], sign);
    area *= sign;
    CHOOSE(chosen[3], ({
               Wide one = area_to(first, corner->x, corner->y), two = area_to(second, corner->x, corner->y);
               if_real(corner, wide_most(wide_most(one, two), area - one - two));
           }));
    Wide least_area = 4 * ROUNDING * chosen[1].score;
    WideMask one = chosen[0].score > -FAR / 2, two = one & (chosen[1].score > 0);
    WideMask three = two & (chosen[2].score > least_area), four = three & (chosen[3].score > least_area);
    return -(one + two + three + four);
}

STAGE void wide_patch_finish(const WidePatch *patch, Manifold *const manifolds[LANES]) {
    Choice chosen[MAX_MANIFOLD_POINTS];
    WideMask counts = choose_corners(patch, chosen);
    Wide gaps[MAX_MANIFOLD_POINTS];
    _Static_assert(offsetof(Manifold, points) == sizeof(Vec), "the points follow the normal");
    wide_vec_scatter((void *const *)manifolds, 0, wide_reverse(patch->flipped, patch->outward));
    for (int i = 0; i < MAX_MANIFOLD_POINTS; i++) {
        WideVec point = wide_add(wide_scale(patch->along[X], chosen[i].x), wide_scale(patch->along[Y], chosen[i].y));
        point = wide_add(point, wide_scale(patch->outward, chosen[i].height * 0.5f));
        wide_vec_scatter((void *const *)manifolds, 1 + i, wide_add(patch->origin, point));
        gaps[i] = chosen[i].height;
    }
    wide_transpose(gaps);
    EACH_LANE (lane) {
        wide_store(manifolds[lane]->gaps, gaps[lane]);
        manifolds[lane]->count = (uint32_t)counts[lane];
    }
}

uint32_t wide_patch_part(Manifold *const manifolds[LANES], uint32_t apart, Wide gaps) {
    uint32_t empty = 0;
    Manifold spare;
    EACH_LANE (lane) {
        manifold_apart(apart >> lane & 1 ? manifolds[lane] : &spare, gaps[lane]);
        empty |= (uint32_t)!manifolds[lane]->count << lane;
    }
    return empty;
}
