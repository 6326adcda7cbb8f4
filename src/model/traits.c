// Derives a body's working values.
#include "model/traits.h"
#include "model/filter.h"
#include "model/path.h"

// A solid ball's inertia, over its mass and squared radius.
#define BALL_INERTIA (DIM == 2 ? 0.5f : 0.4f)

// At this density, about the centre of mass that the body has.
static Weight weigh(const World *world, uint32_t index, float density) {
    PlacedShape placement = body_shape(world, index);
    if (!placement.shape) {
        float radius = placement.radius;
        return (Weight){.inertia = inertia_uniform(BALL_INERTIA * square(radius)),
                        .mass = ball_measure(radius) * density};
    }
    Weight weight = shape_weigh(placement.shape, density, body_of(world, index)->sensor);
    const Extras *extras = extras_of(world, index);
    if (!extras_has(extras, CAROM_VECTOR_CENTER_OF_MASS)) return weight;
    Vec centre = vec_within(extras->centre * extras->scale, (float)CAROM_MAX_COORDINATE);
    Vec shift = centre - weight.centre;
    return (Weight){centre, inertia_add(weight.inertia, inertia_of_point(shift)), weight.mass,
                    weight.reach + length(shift)};
}

// A mass that is given is spread as it would be at a density of 1.
static Weight weight_of(const World *world, uint32_t index) {
    const Body *body = body_of(world, index);
    Weight weight = weigh(world, index, body->mass_given ? 1 : body->amount);
    const Shape *shape = body_shape(world, index).shape;
    if (!shape || shape->measure > 0) weight.mass = clamp(weight.mass, (float)CAROM_MIN_MASS, (float)CAROM_MAX_MASS);
    if (body->mass_given) weight.mass = body->amount;
    return weight;
}

float body_mass(const World *world, uint32_t index) { return weight_of(world, index).mass; }

float body_density(const World *world, uint32_t index) {
    const Body *body = body_of(world, index);
    if (!body->mass_given) return body->amount;
    float measure = weigh(world, index, 1).mass;
    return measure > 0 ? least(body->amount / measure, FAR) : 0;
}

// The floats of an Inertia that lie on its diagonal are this far apart.
enum { DIAGONAL = sizeof(Vec) / sizeof(float) + 1 };

Vec body_moments(const World *world, uint32_t index) {
    Weight weight = weight_of(world, index);
    Vec moments = ZERO_VEC;
    for (size_t i = 0; i < SPIN_FLOATS; i++)
        moments[i] = least(((float *)&weight.inertia)[i * DIAGONAL] * weight.mass, FAR);
    return moments;
}

static bool may_turn(const World *world, uint32_t index) {
    const Body *body = body_of(world, index);
    uint32_t type = 1u << body->type;
    bool fixed = body->fixed_rotation || extras_of(world, index)->fixed_turns == (1 << DIM) - 1;
    return !(type & (CHARACTER | CROWD)) && !(type == DYNAMIC && fixed);
}

static void set_mass(World *world, uint32_t index) {
    Motion *motion = motion_of(world, index);
    Body *body = body_of(world, index);
    const Extras *extras = extras_of(world, index);
    Weight weight = weight_of(world, index);
    body->centre = weight.centre;
    body->reach = weight.reach;
    motion->inverse_mass = motion->flags & DYNAMIC ? 1 / weight.mass : 0;
    body->inverse_inertia = ZERO_INERTIA;
    if (!(motion->flags & DYNAMIC) || !may_turn(world, index)) return;
    if (!extras_has(extras, CAROM_VECTOR_INERTIA)) {
        body->inverse_inertia = inertia_scale(inertia_invert(weight.inertia), motion->inverse_mass);
        return;
    }
    for (size_t i = 0; i < SPIN_FLOATS; i++) ((float *)&body->inverse_inertia)[i * DIAGONAL] = 1 / extras->inertia[i];
}

void body_load_velocity(World *world, uint32_t index) {
    Motion *motion = motion_of(world, index);
    const Body *body = body_of(world, index);
    const Extras *extras = extras_of(world, index);
    float numbers[DIM + SPIN_FLOATS];
    bool turns = may_turn(world, index), driven = 1u << body->type & (STATIC | KINEMATIC);
    uint32_t fixed = driven ? 0 : (uint32_t)extras->fixed_moves | (turns ? (uint32_t)extras->fixed_turns : ~0u) << DIM;
    for (int i = 0; i < DIM + SPIN_FLOATS; i++) {
        float *number = &world->lasting.columns[VELOCITY_COLUMN + i].items[index];
        if (fixed >> i & 1) *number = 0;
        numbers[i] = motion->flags & LIVE & ~STATIC ? *number : 0;
    }
    motion->velocity = vec_load(numbers);
    motion->spin = spin_load(numbers + DIM);
    if (motion->flags & BALL) return;
    bool still = !(turns && motion->flags & DYNAMIC) && spin_is_zero(motion->spin) && vec_is_zero(body->centre);
    const Shape *shape = body_shape(world, index).shape;
    bool upright = still && shape && shape->kind == CAROM_SHAPE_BOX && rot_is_none(body->rot);
    traits_set(motion, UPRIGHT, upright ? UPRIGHT : 0);
}

// The traits that its parts' materials give a body.
static uint32_t material_traits(const World *world, uint32_t index, const Shape *shape) {
    const Body *body = body_of(world, index);
    const Extras *extras = extras_of(world, index);
    bool own = shape && shape->own & ~OWN_DENSITY;
    bool rare = own || extras->rolling_friction + extras->fixed_moves + extras->fixed_turns > 0 ||
                extras_has(extras, CAROM_VECTOR_SURFACE_VELOCITY);
    uint32_t traits = (rare ? RARE : 0) | SENSOR, count = 1;
    const ShapeMember *members = own ? shape_members(shape, &count) : &NO_MEMBER;
    for (const ShapeMember *member = members; member < members + count; member++) {
        if ((member->restitution < 0 ? motion_of(world, index)->restitution : member->restitution) > 0)
            traits |= BOUNCY;
        if ((member->friction < 0 ? body->friction : member->friction) > 0) traits |= ROUGH;
        if (!member_senses(member, body->sensor)) traits &= ~SENSOR;
    }
    return traits;
}

void body_refresh(World *world, uint32_t index) {
    Motion *motion = motion_of(world, index);
    Body *body = body_of(world, index);
    const Shape *shape = body_shape(world, index).shape;
    if (shape) motion->half = box_half(shape->box);
    body->thickness = shape ? shape->thickness : motion->half[X];
    body->many_parts = shape && shape->part_count != 1;
    float scale = shape && body->thickness == 0 ? LINE_SCALE * shape->reach : body->thickness;
    motion->scale = most(scale, (float)CAROM_MIN_SIZE / 2);
    bool damped = body->damping + body->spin_damping > 0 && !(motion->flags & (KINEMATIC | CHARACTER));
    traits_set(motion, BALL | UPRIGHT | BOUNCY | ROUGH | DAMPED | SENSOR | RARE,
               (shape ? 0 : BALL) | material_traits(world, index, shape) | (damped ? DAMPED : 0));
    // Cells can be edited under a contact.
    bool steady = motion->flags & (STATIC | KINEMATIC) && !(shape && shape->part_count == NONE);
    status_set(motion, SETTLED, steady ? SETTLED : 0);
    world->replan = true;
    world->settings.types |= motion->flags & (LIVE | RARE);
    motion->acceleration = body_fall(world, index);
    set_mass(world, index);
    if (body->joints) world->joints_planned = false;
    filter_mark(world, index);
    body_load_velocity(world, index);
}
