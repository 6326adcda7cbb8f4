// Shortens a cast in doubles, and makes it in floats.
#include "shapes/far_cast.h"

bool far_cast(const FarCast *cast, const PlacedShape *target, Precise origin, FarHit *hit) {
    PlacedShape *mover = cast->mover;
    Precise start = precise_add(cast->from, origin, -1);
    double span = cast->span, reach = 2 * (shape_radius(target) + (mover ? shape_radius(mover) : 0));
    if (!(span > 0 && reach > 0)) return false;
    // The stretch starts and ends at binary fractions of the move, so that whole numbers stay exact.
    double rate = 1 / span, ahead = -precise_dot(start, cast->move) * rate;
    uint32_t exponent = float_bits(clamp((float)(8 * reach * rate), FLT_MIN, 1)) & float_bits(__builtin_inff());
    double share = float_from_bits(exponent), shares = float_from_bits(2 * float_bits(1) - exponent);

    double skip = ahead > 2 * reach ? __builtin_floor((ahead - reach) * rate * 4 * shares) * share / 4 : 0;
    if (skip >= 1) return false;
    if (share > 1 - skip) share = 1 - skip;
    Vec near = precise_round(precise_add(start, cast->move, skip));
    Vec stretch = precise_round(precise_add(ZERO_PRECISE, cast->move, share));
    Hit found;
    if (mover) mover->pose.position = near;
    if (!(mover ? shape_sweep(mover, stretch, target, 1, &found, &hit->part)
                : shape_raycast(target, near, stretch, 1, &found, &hit->part)))
        return false;
    hit->point = precise_add(origin, precise_of(found.point), 1);
    hit->normal = found.normal;
    double distance = (skip + share * found.fraction) * span;
    // A ray's point is rounded less than its fraction is, and is exact on a whole-number face.
    if (!mover && found.fraction > 0)
        distance = precise_dot(precise_add(precise_of(found.point), start, -1), cast->move) / span;
    hit->distance = distance < 0 ? 0 : distance > span ? span : distance;
    return true;
}
