// The gravity at a body: its own or the world's, and that of the fields that hold its centre.
#include "model/gravity.h"
#include "model/filter.h"
#include "model/wrap.h"
#include "shapes/placed_shape.h"

// By the exponent's binary digits, each of which is a square root of the one before.
static double power_of(double base, float exponent) {
    double result = 1, factor = base * base * (base * base);
    float left = absolute(exponent);
    for (float digit = CAROM_MAX_FALLOFF; left > FLT_EPSILON; digit /= 2, factor = __builtin_sqrt(factor)) {
        if (left >= digit) left -= digit, result *= factor;
    }
    return exponent < 0 ? 1 / result : result;
}

bool zone_reaches(const World *world, uint32_t zone, Vec shift, uint32_t body, float seconds, float reach,
                  Vec *offset) {
    const Motion *motion = motion_of(world, zone);
    if (zone == body || !(motion->flags & LIVE)) return false;
    *offset = motion_of(world, body)->position - (motion->position + shift) + body_offset(world, body) +
              (motion_of(world, body)->velocity - motion->velocity) * seconds;
    PlacedShape placement = body_shape(world, zone);
    if (length_squared(*offset) > square(shape_radius(&placement) + reach)) return false;
    return !filter_ignores(world, zone, body);
}

Vec field_gravity(const World *world, uint32_t zone, Vec offset) {
    const Extras *field = extras_of(world, zone);
    PlacedShape placement = body_shape(world, zone);
    placement.pose.position = ZERO_VEC;
    if (!shape_overlaps(&placement, &(PlacedShape){.pose = {offset, NO_ROT}})) return ZERO_VEC;
    float pull = (float)(field->pull / power_of(most(length(offset), (float)CAROM_MIN_SIZE), field->falloff));
    return field->field - unit_or(offset, ZERO_VEC) * clamp(pull, -(float)CAROM_MAX_SPEED, (float)CAROM_MAX_SPEED);
}

Vec gravity_after(const World *world, uint32_t body, float seconds) {
    const Extras *own = extras_of(world, body);
    Vec sum = extras_has(own, CAROM_VECTOR_GRAVITY) ? own->gravity : world->settings.gravity, offset;
    EACH_ZONE(zone, world) {
        Vec shift = wrap_between(world, zone, body);
        if (extras_has(extras_of(world, zone), CAROM_VECTOR_FIELD) &&
            zone_reaches(world, zone, shift, body, seconds, 0, &offset))
            sum += field_gravity(world, zone, offset);
    }
    return sum;
}

Vec body_weight(const World *world, uint32_t body) {
    return body_gravity(world, body) * body_of(world, body)->gravity_scale;
}

Vec one_way_side(const World *world, uint32_t body, uint32_t other) {
    Vec own = rotate(body_of(world, body)->rot, extras_of(world, body)->one_way);
    uint32_t moving = flags_of(world, other) & (STATIC | KINEMATIC) ? body : other;
    return unit_or(vec_is_zero(own) ? -body_gravity(world, moving) : own, world_up(world));
}
