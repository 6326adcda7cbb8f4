// Derives a body's working values.
#include "model/traits.h"
#include "model/filter.h"
#include "model/path.h"

// A solid ball's inertia, over its mass and squared radius.
#define BALL_INERTIA (DIM == 2 ? 0.5f : 0.4f)

static Shape ball_shape(float radius) {
    float measure = (float)(DIM == 2 ? PI : PI * 4 / 3 * radius) * square(radius);
    return (Shape){.inertia = inertia_uniform(BALL_INERTIA * square(radius)),
                   .measure = measure,
                   .thickness = radius,
                   .part_count = 1};
}

static float measure_of(const World *world, uint32_t index) {
    PlacedShape placement = body_shape(world, index);
    return placement.shape ? placement.shape->measure : ball_shape(placement.radius).measure;
}

float body_mass(const World *world, uint32_t index) {
    const Body *body = body_of(world, index);
    if (body->mass_given) return body->amount;
    float measure = measure_of(world, index);
    return measure > 0 ? clamp(body->amount * measure, (float)CAROM_MIN_MASS, (float)CAROM_MAX_MASS) : 0;
}

float body_density(const World *world, uint32_t index) {
    const Body *body = body_of(world, index);
    if (!body->mass_given) return body->amount;
    float measure = measure_of(world, index);
    return measure > 0 ? least(body->amount / measure, FAR) : 0;
}

static void set_mass(Body *body, Motion *motion, const Shape *shape, float mass) {
    motion->inverse_mass = motion->flags & DYNAMIC ? 1 / mass : 0;
    bool turns = (motion->flags & (DYNAMIC | FIXED_ROTATION)) == DYNAMIC;
    body->inverse_inertia = turns ? inertia_scale(inertia_invert(shape->inertia), motion->inverse_mass) : ZERO_INERTIA;
}

void body_load_velocity(World *world, uint32_t index) {
    Motion *motion = motion_of(world, index);
    float numbers[DIM + SPIN_FLOATS];
    bool turns = !(motion->flags & (CHARACTER | CROWD)) &&
                 (motion->flags & (DYNAMIC | FIXED_ROTATION)) != (DYNAMIC | FIXED_ROTATION);
    for (int i = 0; i < DIM + SPIN_FLOATS; i++) {
        float *number = &world->lasting.columns[VELOCITY_COLUMN + i].items[index];
        if (i >= DIM && !turns) *number = 0;
        numbers[i] = motion->flags & STATIC ? 0 : *number;
    }
    motion->velocity = vec_load(numbers);
    motion->spin = spin_load(numbers + DIM);
    if (motion->flags & BALL) return;
    bool may_turn = (turns && motion->flags & DYNAMIC) || !spin_is_zero(motion->spin);
    const Shape *shape = body_shape(world, index).shape;
    bool upright = !may_turn && shape && shape->kind == CAROM_SHAPE_BOX && rot_is_none(body_of(world, index)->rot);
    traits_set(motion, UPRIGHT, upright ? UPRIGHT : 0);
}

void body_refresh(World *world, uint32_t index) {
    Motion *motion = motion_of(world, index);
    Body *body = body_of(world, index);
    const Shape *block = body_shape(world, index).shape;
    Shape shape = block ? *block : ball_shape(motion->half[X]);
    if (block) motion->half = box_half(shape.box);
    body->centre = shape.centre;
    body->thickness = shape.thickness;
    body->reach = shape.reach;
    body->many_parts = shape.part_count != 1;
    motion->scale = most(shape.thickness > 0 ? shape.thickness : LINE_SCALE * shape.reach, (float)CAROM_MIN_SIZE / 2);
    bool damped = body->damping + body->spin_damping > 0 && !(motion->flags & (KINEMATIC | CHARACTER));
    traits_set(motion, BALL | BOUNCY | ROUGH | DAMPED,
               (block ? 0 : BALL) | (motion->restitution > 0 ? BOUNCY : 0) | (body->friction > 0 ? ROUGH : 0) |
                   (damped ? DAMPED : 0));
    status_set(motion, SETTLED, motion->flags & STATIC && !body->many_parts ? SETTLED : 0);
    world->settings.types |= motion->flags & LIVE;
    motion->acceleration = body_fall(world, index);
    set_mass(body, motion, &shape, body_mass(world, index));
    filter_mark(world, index);
    body_load_velocity(world, index);
}
