// The time of impact of one pair that has a formula.
#include "collision/closed_form.h"

// A body that is already past the wall meets it where it is.
INLINE float wall_time(float gap, float speed, float pull, float creep) {
    float discriminant = square(speed) + 2 * pull * most(gap, 0);
    if (discriminant < 0 || (pull <= 0 && speed <= creep)) return FAR;
    return speed > 0 ? 2 * most(gap, 0) / (speed + root(discriminant)) : (root(discriminant) - speed) / pull;
}

float closed_form_time(const Motion *a, const Motion *b, float now, float seconds) {
    Vec offset = b->position - a->position + (path_move(b, now - b->time) - path_move(a, now - a->time));
    Vec velocity = path_velocity(b, now) - path_velocity(a, now);
    float tolerance = TOLERANCE * least(a->scale, b->scale), creep = tolerance * creep_rate(seconds);
    if (a->flags & WALL) {
        return wall_time(wall_gap(a, offset, b), -dot(velocity, a->inward), -dot(b->acceleration, a->inward), creep);
    }
    Approach pair = {wide_vec_all(offset), wide_vec_all(velocity), wide_vec_all(a->half + b->half), wide_all(tolerance),
                     wide_all(creep)};
    return (a->flags & b->flags & BALL ? balls_times(&pair) : uprights_times(&pair))[0];
}
