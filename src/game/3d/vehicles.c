// A car is one body on springs, each of which finds the ground by a ray.
#include "vehicles.h"
#include "collision/broad.h"
#include "collision/wake.h"
#include "game/load.h"
#include "model/filter.h"
#include "model/path.h"
#include "model/traits.h"
#include "model/wrap.h"
#include "shapes/shape_cast.h"
#include "tyres.h"

// The cosine of the steepest surface, against the chassis's up, that a wheel rolls on.
#define STEEPEST_ROAD 0.2f
// A tyre has its full grip on ground of a body's default friction. On less, it loses grip as any pair loses friction.
#define ROAD_FRICTION 0.3f
// The share of its travel that gravity takes from a wheel with no frequency of its own, and the least that this gives.
#define USUAL_SAG (1 / 3.0f)
#define SLOWEST_SPRING 1.0f // in radians a second
// No wheel is sprung for less than this share of an even load, wherever the centre of mass is.
#define LEAST_LOAD 0.1f
// The seconds in which a wheel that has lost its grip gains the speed that the car did not, or in the air loses it.
#define SPIN_TIME 0.5f

// A vehicle's axes in the world, and where its wheels lie on the plane of the first two.
typedef struct Layout {
    Pose pose;
    Vec forward, left, up;
    Vec places[CAROM_MAX_WHEELS]; // from the centre of mass
} Layout;

static void lay_out(Layout *layout, const World *world, const Vehicle *vehicle) {
    const Body *body = body_of(world, (uint32_t)vehicle->body);
    Vec up = unit_or(vec_load(vehicle->up), vec_axis(Y, 1));
    Vec left = unit_or(cross(up, vec_load(vehicle->forward)), perpendicular(up)), forward = cross(left, up);
    layout->pose = (Pose){motion_of(world, (uint32_t)vehicle->body)->position, body->rot};
    layout->forward = rotate(body->rot, forward);
    layout->left = rotate(body->rot, left);
    layout->up = rotate(body->rot, up);
    for (uint32_t i = 0; i < (uint32_t)vehicle->count; i++) {
        Vec arm = vec_load(vehicle->wheels[i].at) - body->centre;
        layout->places[i] = (Vec){dot(arm, forward), dot(arm, left)};
    }
}

// Shares the mass among the wheels as evenly as balances it about its centre, so that equal springs sag alike and the
// car rests level. That is the solution of least norm: 1/n - mean . covariance^-1 (place - mean).
static void share_mass(Car *car, const Layout *layout, float mass) {
    const float ridge = 1e-4f; // Keeps wheels that stand in a line solvable.
    float even = 1 / (float)car->count, xx = 0, xy = 0, yy = 0, total = 0;
    Vec mean = ZERO_VEC;
    for (uint32_t i = 0; i < car->count; i++) mean += layout->places[i] * even;
    for (uint32_t i = 0; i < car->count; i++) {
        Vec place = layout->places[i] - mean;
        xx += square(place[X]), xy += place[X] * place[Y], yy += square(place[Y]);
    }
    float scale = inverse_or_zero(xx + yy);
    xx = xx * scale + ridge, xy *= scale, yy = yy * scale + ridge;
    Vec slope = (Vec){yy * mean[X] - xy * mean[Y], xx * mean[Y] - xy * mean[X]} * (scale / (xx * yy - xy * xy));
    for (uint32_t i = 0; i < car->count; i++)
        total += car->tyres[i].mass = clamp(even - dot(slope, layout->places[i] - mean), LEAST_LOAD * even, 1);
    for (uint32_t i = 0; i < car->count; i++) car->tyres[i].mass *= mass / total;
}

// Ackermann's rule: every axle points at one centre, which lies abreast of the wheels that do not steer.
static void steer_wheels(Vehicle *vehicle, const Layout *layout) {
    uint32_t count = (uint32_t)vehicle->count;
    Vec sums[2] = {0}; // of all the wheels, and of the fixed ones; each with its count in z
    for (uint32_t i = 0; i < count; i++) {
        for (int k = 0; k <= (vehicle->wheels[i].steers == 0); k++) sums[k] += layout->places[i] + vec_axis(Z, 1);
    }
    Vec fixed = sums[sums[1][Z] > 0], pivot = fixed / fixed[Z];
    float wheelbase = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (vehicle->wheels[i].steers != 0) wheelbase = most(wheelbase, absolute(layout->places[i][X] - pivot[X]));
    }
    double sine, cosine;
    sine_cosine(vehicle->steer, &sine, &cosine);
    for (uint32_t i = 0; i < count; i++) {
        Vec place = (layout->places[i] - pivot) * (float)sine;
        float turn = wheelbase > 0 ? arc_tangent(place[X], wheelbase * (float)cosine - place[Y]) : vehicle->steer;
        vehicle->wheels[i].turn = vehicle->wheels[i].steers != 0 ? turn : 0;
    }
}

// The first body along a ray that the chassis would collide with, or NONE.
static uint32_t cast(World *world, Worker *worker, uint32_t chassis, Vec from, Vec move, Hit *first) {
    BORROW(Indices, found, worker);
    Box box = box_sweep((Box){from, from}, move);
    broad_query(world, box, found);
    broad_add_walls(world, box, found);
    uint32_t ground = NONE, part;
    first->fraction = 1;
    ARRAY_EACH (body, *found) {
        if (*body == chassis || relation_of(world, chassis, *body) != RELATION_SOLID) continue;
        const Motion *motion = motion_of(world, *body);
        Vec shift = ZERO_VEC;
        EACH_SHIFT (shift, world, &box, *body, 0) {
            Hit hit;
            if (motion->flags & WALL) {
                float fraction = dot(motion->position - from, motion->inward) / dot(move, motion->inward);
                hit = (Hit){from + move * fraction, motion->inward, fraction};
            } else {
                PlacedShape shape = body_shape(world, *body);
                shape.pose.position += shift;
                if (shape.shape) shape_keep_solids(&shape, body_of(world, *body)->sensor);
                if (!shape_raycast(&shape, from, move, first->fraction, &hit, &part)) continue;
            }
            bool rolls = hit.fraction >= 0 && -dot(hit.normal, move) > STEEPEST_ROAD * length(move);
            if (rolls && hit.fraction < first->fraction) *first = hit, ground = *body;
        }
    }
    return ground;
}

static Bearer bearer_of(const World *world, uint32_t body, float share) {
    const Motion *motion = motion_of(world, body);
    return (Bearer){.velocity = {motion->velocity, motion->spin},
                    .inverse_inertia = inertia_scale(body_inverse_inertia(world, body), share),
                    .centre = body_centre(world, body),
                    .inverse_mass = motion->inverse_mass * share,
                    .body = body};
}

// A plank may be free, or may lie on the floor, and only the solver knows. Either way it is expected to gain speed as
// it did in the last step, and to feel only the change in the tyres' forces.
static Bearer *ground_under(Car *car, const World *world, const Wheel *wheel, uint32_t body) {
    for (Bearer *known = car->grounds; known < car->grounds + car->ground_count; known++) {
        if (known->body == body) return known;
    }
    Bearer *ground = &car->grounds[car->ground_count++];
    bool loose = flags_of(world, body) & DYNAMIC && flags_of(world, body) & AWAKE;
    *ground = bearer_of(world, body, loose ? load_share(world, body, 1 / car->chassis.inverse_mass) : 0);
    if (loose && wheel->ground == (float)body) {
        ground->velocity.linear += ground->velocity.linear - vec_load(wheel->ground_velocity);
        ground->velocity.angular += ground->velocity.angular - vec_load(wheel->ground_spin);
    }
    return ground;
}

// Finds the ground under a wheel, and as far below as the wheel can fall in this step. Returns whether that moves, or
// has changed.
static bool touch_down(Step *step, Worker *worker, Car *car, Tyre *tyre, const Layout *layout) {
    World *world = step->world;
    Wheel *wheel = tyre->wheel;
    uint32_t chassis = car->chassis.body;
    Vec droop = pose_apply(layout->pose, vec_load(wheel->at)), up = layout->up;
    float above = wheel->travel + wheel->radius, reach = above + wheel->radius, lift = wheel->lift;
    float span = reach + length(velocity_at(car->chassis.velocity, droop - car->chassis.centre)) * step->seconds;
    Hit hit;
    uint32_t body = cast(world, worker, chassis, droop + up * above, up * -span, &hit);
    float rise = body == NONE ? 0 : reach - span * hit.fraction;
    wheel->lift = clamp(rise, 0, wheel->travel);
    bool changed = absolute(wheel->lift - lift) > TOUCH_GAP * wheel->travel;
    if (body == NONE) return changed;
    if (flags_of(world, body) & DYNAMIC && !(flags_of(world, chassis) & DROWSY) && flags_of(world, chassis) & AWAKE)
        sleep_wake_in_step(step, body);
    const Motion *motion = motion_of(world, body);
    Vec axle = rotate(rot_from_spin(up * wheel->turn), layout->left);
    Vec ahead = unit_or(cross(axle, hit.normal), layout->forward),
        moving = surface_velocity(world, body, hit.point, hit.normal);
    tyre->ground = ground_under(car, world, wheel, body);
    if (world->settings.wraps) tyre->ground->centre = hit.point - body_arm(world, body, hit.point);
    tyre->axes[TYRE_LOAD] = hit.normal, tyre->axes[TYRE_AHEAD] = ahead,
    tyre->axes[TYRE_SIDE] = cross(hit.normal, ahead);
    tyre->point = hit.point;
    tyre->hub = hit.point + hit.normal * wheel->radius;
    tyre->surface = moving - motion->velocity - cross(motion->spin, hit.point - tyre->ground->centre);
    tyre->sag = rise * dot(hit.normal, up);
    tyre->room = wheel->travel * dot(hit.normal, up) - tyre->sag;
    tyre->grip =
        wheel->grip * (motion->flags & WALL ? 1 : root(least(body_of(world, body)->friction / ROAD_FRICTION, 1)));
    return changed || (!vec_is_zero(moving) && !(motion->flags & DROWSY));
}

static void tune(Car *car, const Vehicle *vehicle, float gravity) {
    float driven = 0;
    for (Tyre *tyre = car->tyres; tyre < car->tyres + car->count; tyre++)
        driven += tyre->wheel->drives != 0 ? tyre->mass : 0;
    for (Tyre *tyre = car->tyres; tyre < car->tyres + car->count; tyre++) {
        const Wheel *wheel = tyre->wheel;
        float usual = most(root(gravity / (USUAL_SAG * wheel->travel)), SLOWEST_SPRING);
        float rate = wheel->frequency > 0 ? 2 * (float)PI * wheel->frequency : usual;
        tyre->stiffness = tyre->mass * square(rate);
        tyre->damping = 2 * tyre->mass * wheel->damping_ratio * rate;
        tyre->drive =
            wheel->drives != 0 ? vehicle->drive * car->seconds * (tyre->mass / driven) / car->chassis.inverse_mass : 0;
        tyre->brake = vehicle->brake * car->seconds * tyre->mass;
    }
}

static void record(const World *world, const Car *car, const Tyre *tyre) {
    Wheel *wheel = tyre->wheel;
    for (int row = 0; row < TYRE_ROWS; row++) wheel->forces[row] = tyre->impulses[row] / car->seconds;
    bool grounded = tyre->ground && (tyre->sag > 0 || tyre->impulses[TYRE_LOAD] > 0);
    wheel->grounded = grounded;
    wheel->ground = wheel->slip = 0;
    if (grounded) {
        float speed = tyre_speed(car, tyre, TYRE_AHEAD), spin = tyre->unmet / (tyre->mass * car->seconds) * SPIN_TIME;
        if (tyre->brake > absolute(tyre->drive)) spin = clamp(spin, -absolute(speed), absolute(speed));
        wheel->speed = speed + spin;
        wheel->slip = root(square(spin) + square(tyre_speed(car, tyre, TYRE_SIDE)));
        wheel->ground = (float)tyre->ground->body;
        vec_store(wheel->ground_velocity, motion_of(world, tyre->ground->body)->velocity);
        vec_store(wheel->ground_spin, motion_of(world, tyre->ground->body)->spin);
    } else {
        float braked = most(absolute(wheel->speed) - tyre->brake / tyre->mass, 0);
        wheel->speed =
            __builtin_copysignf(braked, wheel->speed) * decay(car->seconds / SPIN_TIME) + tyre->drive / tyre->mass;
    }
    float turns = (wheel->roll + wheel->speed * car->seconds / wheel->radius) / (2 * (float)PI);
    wheel->roll = (turns - __builtin_floorf(turns)) * (2 * (float)PI);
}

static void drive(Step *step, Worker *worker, Vehicle *vehicle) {
    World *world = step->world;
    uint32_t body = (uint32_t)vehicle->body;
    Motion *motion = motion_of(world, body);
    Layout layout;
    Car car;
    car.chassis = bearer_of(world, body, 1);
    car.count = (uint32_t)vehicle->count, car.ground_count = 0, car.seconds = step->seconds;
    lay_out(&layout, world, vehicle);
    steer_wheels(vehicle, &layout);
    bool restless = vehicle->drive != 0;
    for (uint32_t i = 0; i < car.count; i++) {
        car.tyres[i] = (Tyre){.wheel = &vehicle->wheels[i]};
        restless |= touch_down(step, worker, &car, &car.tyres[i], &layout);
    }
    if (restless) sleep_wake_in_step(step, body);
    if (!(motion->flags & AWAKE)) return;
    car.chassis.velocity.linear += motion->acceleration * step->seconds;
    share_mass(&car, &layout, 1 / motion->inverse_mass);
    tune(&car, vehicle, length(body_fall(world, body)));
    tyres_solve(&car);
    for (uint32_t i = 0; i < car.count; i++) record(world, &car, &car.tyres[i]);
    if (vec_is_zero(car.chassis.push.linear)) return;
    marks_add(motion, PRESSED);
    load_apply(step, body, car.chassis.push.linear, car.chassis.push.angular);
    for (const Bearer *ground = car.grounds; ground < car.grounds + car.ground_count; ground++) {
        float share = load_share(world, ground->body, 1 / motion->inverse_mass);
        if (ground->inverse_mass > 0)
            load_apply(step, ground->body, ground->push.linear * share, ground->push.angular * share);
    }
}

STAGE void vehicles_drive(Step *step, Worker *worker) {
    uint32_t sleepers = step->world->settings.sleepers;
    ARRAY_EACH (vehicle, step->world->lasting.vehicles) {
        if (flags_of(step->world, (uint32_t)vehicle->body) & DYNAMIC) drive(step, worker, vehicle);
    }
    if (step->world->settings.sleepers != sleepers) broad_rebuild(step, worker, step->seconds);
}
