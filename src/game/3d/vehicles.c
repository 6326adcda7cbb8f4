// A car is one body on springs. Its wheels have no mass, and each is a bearing between the chassis and the ground.
#include "vehicles.h"
#include "collision/broad.h"
#include "collision/wake.h"
#include "game/load.h"
#include "model/material.h"
#include "model/path.h"
#include "model/wrap.h"
#include "tread.h"

// A tyre has its full grip on ground of a body's default friction. On less, it loses grip as any pair loses friction.
#define ROAD_FRICTION 0.3f
// The share of its travel that gravity takes from a wheel with no frequency of its own, and the least that this gives.
#define USUAL_SAG (1 / 3.0f)
#define SLOWEST_SPRING 1.0f // in radians a second
// No wheel is sprung for less than this share of an even load, wherever the centre of mass is.
#define LEAST_LOAD 0.1f
// The seconds in which a wheel that has lost its grip gains the speed that the car did not, or in the air loses it.
#define SPIN_TIME 0.5f

// Where a vehicle's wheels lie, ahead of its centre of mass and to the left, and how much of that mass each bears.
typedef struct Layout {
    Vec places[CAROM_MAX_WHEELS];
    float masses[CAROM_MAX_WHEELS];
    uint32_t count;
} Layout;

static void lay_out(Layout *layout, const World *world, const Vehicle *vehicle) {
    Vec left = vehicle_left(vehicle), forward = cross(left, vehicle_up(vehicle));
    layout->count = (uint32_t)vehicle->count;
    for (uint32_t i = 0; i < layout->count; i++) {
        Vec arm = vec_load(vehicle->wheels[i].at) - body_of(world, (uint32_t)vehicle->body)->centre;
        layout->places[i] = (Vec){dot(arm, forward), dot(arm, left)};
    }
}

// Shares the mass among the wheels as evenly as balances it about its centre, so that equal springs sag alike and the
// car rests level. That is the solution of least norm: 1/n - mean . covariance^-1 (place - mean).
static void share_mass(Layout *layout, float mass) {
    const float ridge = 1e-4f; // Keeps wheels that stand in a line solvable.
    float even = 1 / (float)layout->count, xx = 0, xy = 0, yy = 0, total = 0;
    Vec mean = ZERO_VEC;
    for (uint32_t i = 0; i < layout->count; i++) mean += layout->places[i] * even;
    for (uint32_t i = 0; i < layout->count; i++) {
        Vec place = layout->places[i] - mean;
        xx += square(place[X]), xy += place[X] * place[Y], yy += square(place[Y]);
    }
    float scale = inverse_or_zero(xx + yy);
    xx = xx * scale + ridge, xy *= scale, yy = yy * scale + ridge;
    Vec slope = (Vec){yy * mean[X] - xy * mean[Y], xx * mean[Y] - xy * mean[X]} * (scale / (xx * yy - xy * xy));
    for (uint32_t i = 0; i < layout->count; i++)
        total += layout->masses[i] = clamp(even - dot(slope, layout->places[i] - mean), LEAST_LOAD * even, 1);
    for (uint32_t i = 0; i < layout->count; i++) layout->masses[i] *= mass / total;
}

// Ackermann's rule: every axle points at one centre, which lies abreast of the wheels that do not steer.
static void steer_wheels(Vehicle *vehicle, const Layout *layout) {
    uint32_t count = layout->count;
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

// Of a point of the chassis, against the ground's own surface.
static Vec passing(const World *world, uint32_t chassis, const Tread *tread) {
    return point_velocity(world, chassis, tread->hub) - point_velocity(world, tread->ground, tread->point);
}

// Finds the ground under a wheel as the step begins, and where it is headed. One may stand in for the other.
static bool find_road(Step *step, Worker *worker, const Vehicle *vehicle, const Wheel *wheel, Tread treads[2]) {
    World *world = step->world;
    uint32_t chassis = (uint32_t)vehicle->body;
    float seconds = step->seconds, above = 0;
    Vec droop = pose_apply(body_shape(world, chassis).pose, vec_load(wheel->at));
    float below =
        (length(point_velocity(world, chassis, droop)) + length(motion_of(world, chassis)->acceleration) * seconds) *
            seconds +
        TOUCH_GAP * wheel->radius;
    Tread *now = &treads[0], *next = &treads[1];
    bool stands = tread_find(world, worker, vehicle, wheel, 0, 0, below, now);
    if (stands) {
        Vec move = passing(world, chassis, now) * seconds;
        above = most(now->lift - dot(move, now->normal) / dot(now->up, now->normal) - wheel->travel, 0);
        *next = *now;
        if (vec_is_zero(move) && !(flags_of(world, chassis) & AWAKE)) return true;
    }
    if (tread_find(world, worker, vehicle, wheel, seconds, above, below, next) == stands) return stands;
    // The plane of the one, where the hub will be at the other time.
    const Tread *known = stands ? now : next;
    Tread *other = stands ? next : now;
    float time = stands ? seconds : -seconds;
    Vec move = passing(world, chassis, known) * time;
    float rise = least(-dot(move, known->normal) / dot(known->up, known->normal), stands ? FAR : -known->lift);
    move += known->up * rise + point_velocity(world, known->ground, known->point) * time;
    *other = *known;
    other->lift += rise, other->hub += move, other->point += move;
    return true;
}

// The normal of the plane through the hub's two places on the ground. Pushed along that, the car pays for just the
// rise that its spring will be found to have, however sharp the kerb between them.
static Vec mean_normal(const Step *step, const Tread treads[2], float radius, Vec up) {
    const World *world = step->world;
    uint32_t ground = treads[0].ground;
    Vec normal = unit_or(treads[0].normal + treads[1].normal, up), way = treads[1].hub - treads[0].hub;
    Vec under =
        body_centre(world, ground) + body_arm(world, ground, treads[0].point) + (treads[0].hub - treads[0].point);
    way -= pose_shift(body_shape(world, ground).pose, pose_after(world, ground, step->seconds), under);
    way -= cross(motion_of(world, ground)->spin, way) * (step->seconds / 2);
    // Over a way too short to be seen, rounding would choose the plane.
    if (!treads[0].buried && !treads[1].buried)
        normal -= way * (dot(normal, way) / (length_squared(way) + square(TOUCH_GAP * radius)));
    normal = unit_or(normal, up);
    return unit_or(normal + up * most(STEEPEST_ROAD - dot(normal, up), 0), up);
}

// A tyre that rolls on the road drags a loose board under itself, where a bare push on its edge would only drive that
// along. So the road takes what would slide it, as far as it is the car that closes on the board.
static void spare(const World *world, Bearing *bearing, const Tread *tread) {
    if (!(flags_of(world, tread->ground) & DYNAMIC) || vec_is_zero(tread->road)) return;
    Vec normal = bearing->axes[BEARING_LOAD], lean = normal - tread->road * dot(normal, tread->road);
    float own = absolute(dot(point_velocity(world, bearing->bodies[RIDER], tread->hub), lean));
    float other = dot(point_velocity(world, tread->ground, tread->point), lean);
    float share = own * inverse_or_zero(own + most(other, 0));
    bearing->spared = lean * share;
    bearing->spared_speed = other * share;
}

// The chassis is pushed at the hub, and the ground where it is touched.
static void aim(const Step *step, Bearing *bearing, const Wheel *wheel, const Tread treads[2]) {
    const World *world = step->world;
    Vec up = unit_or(treads[0].up + treads[1].up, treads[0].up), normal = mean_normal(step, treads, wheel->radius, up);
    Vec ahead = unit_or(cross(treads[0].axle + treads[1].axle, normal), perpendicular(normal));
    bearing->axes[BEARING_LOAD] = normal;
    bearing->axes[BEARING_AHEAD] = ahead;
    bearing->axes[BEARING_SIDE] = cross(normal, ahead);
    float yaw = dot(motion_of(world, bearing->bodies[RIDER])->spin, normal) * step->seconds;
    bearing->turn = cross(treads[0].normal, treads[1].normal) + normal * yaw;
    for (int side = 0; side < 2; side++) {
        uint32_t body = bearing->bodies[side];
        Vec from = side ? treads[0].point : treads[0].hub, to = side ? treads[1].point : treads[1].hub;
        bearing->arms[side] = body_arm(world, body, from);
        if (side == RIDER || treads[1].ground == body)
            bearing->shifts[side] = to - from - motion_of(world, body)->velocity * step->seconds;
    }
    bearing->slide = belt_velocity(world, treads[0].ground, normal);
    spare(world, bearing, treads);
    // The spring lies along the chassis's up, and this is how it seems along the normal.
    float cosine = dot(normal, up), gravity = length(body_weight(world, bearing->bodies[RIDER]));
    float usual = most(root(gravity / (USUAL_SAG * wheel->travel)), SLOWEST_SPRING);
    float rate = wheel->frequency > 0 ? 2 * (float)PI * wheel->frequency : usual;
    bearing->sag = treads[0].lift * cosine;
    bearing->room = wheel->travel * cosine - bearing->sag;
    bearing->stiffness = bearing->mass * square(rate / cosine);
    bearing->damping = 2 * bearing->mass * wheel->damping_ratio * rate / square(cosine);
    float friction = part_material(world, treads[0].ground, treads[0].part).friction;
    bearing->grip = wheel->grip * (treads[0].ground < FIRST_BODY ? 1 : root(least(friction / ROAD_FRICTION, 1)));
}

// A loose body can come into a wheel from the side, with no work done on the spring. That takes it on only by degrees.
static void ease_onto(const World *world, uint32_t chassis, const Wheel *wheel, Tread treads[2]) {
    if ((flags_of(world, treads->ground) & (DYNAMIC | MOVED)) != DYNAMIC || flags_of(world, chassis) & MOVED) return;
    treads->lift = least(treads->lift, wheel->lift + CONTACT_MARGIN * wheel->radius);
}

// Wakes the car if its ground moves or has changed, and the ground if the car is awake.
static void stir(Step *step, uint32_t chassis, Wheel *wheel, const Tread *tread) {
    const World *world = step->world;
    float lift = tread ? clamp(tread->lift, 0, wheel->travel) : 0;
    bool restless = absolute(lift - wheel->lift) > TOUCH_GAP * wheel->travel;
    wheel->lift = lift;
    uint32_t flags = tread ? flags_of(world, tread->ground) : 0;
    if (tread && tread->lift > 0 && !(flags & DROWSY))
        restless |= !vec_is_zero(surface_velocity(world, tread->ground, tread->point, tread->normal));
    if (restless) sleep_wake_in_step(step, chassis);
    if (is_asleep(flags) && flags_of(world, chassis) & AWAKE) sleep_wake_in_step(step, tread->ground);
}

static void drive(Step *step, Worker *worker, Vehicle *vehicle) {
    World *world = step->world;
    uint32_t body = (uint32_t)vehicle->body;
    float mass = 1 / motion_of(world, body)->inverse_mass, driven = 0;
    Layout layout;
    lay_out(&layout, world, vehicle);
    steer_wheels(vehicle, &layout);
    share_mass(&layout, mass);
    for (uint32_t i = 0; i < layout.count; i++) driven += vehicle->wheels[i].drives != 0 ? layout.masses[i] : 0;
    if (vehicle->drive != 0) sleep_wake_in_step(step, body);
    for (uint32_t i = 0; i < layout.count; i++) {
        Wheel *wheel = &vehicle->wheels[i];
        float share = layout.masses[i], push = wheel->drives != 0 ? vehicle->drive * mass / driven : 0;
        Tread treads[2];
        bool found = find_road(step, worker, vehicle, wheel, treads);
        if (found) ease_onto(world, body, wheel, treads);
        stir(step, body, wheel, found ? treads : NULL);
        if (found) {
            Bearing *bearing = memset(ARRAY_EXTEND(step->bearings, 1), 0, sizeof *bearing);
            bearing->forces = wheel->forces;
            bearing->bodies[RIDER] = body, bearing->bodies[GROUND] = treads->ground;
            bearing->mass = share;
            bearing->firm = !yields_to(world, treads->ground, body);
            bearing->drive = push * share, bearing->brake = (vehicle->brake + wheel->brake) * share;
            aim(step, bearing, wheel, treads);
        }
        // As in the air, unless it turns out to bear a load.
        float braked = most(absolute(wheel->speed) - (vehicle->brake + wheel->brake) * step->seconds, 0);
        wheel->speed =
            __builtin_copysignf(braked, wheel->speed) * decay(step->seconds / SPIN_TIME) + push * step->seconds;
    }
}

STAGE void vehicles_drive(Step *step, Worker *worker) {
    uint32_t sleepers = step->world->settings.sleepers;
    ARRAY_EACH (vehicle, step->world->lasting.vehicles) {
        if (flags_of(step->world, (uint32_t)vehicle->body) & DYNAMIC) drive(step, worker, vehicle);
    }
    if (step->world->settings.sleepers != sleepers) broad_rebuild(step, worker, step->seconds);
}

static void roll(Wheel *wheel, const Bearing *bearing, float seconds) {
    wheel->grounded = bearing && (bearing->sag > 0 || wheel->forces[BEARING_LOAD] > 0);
    wheel->slip = 0;
    if (bearing) {
        float share = bearing->sag * inverse_or_zero(bearing->sag + bearing->room);
        wheel->lift = share > 0 ? wheel->travel * least(share, 1) : 0;
    }
    if (bearing && wheel->grounded != 0) {
        float speed = bearing->speeds[BEARING_AHEAD], spin = bearing->unmet / bearing->mass * SPIN_TIME;
        if (bearing->brake > absolute(bearing->drive)) spin = clamp(spin, -absolute(speed), absolute(speed));
        wheel->speed = speed + spin;
        wheel->slip = root(square(spin) + square(bearing->speeds[BEARING_SIDE]));
    } else {
        memset(wheel->forces, 0, sizeof wheel->forces);
    }
    float turns = (wheel->roll + wheel->speed * seconds / wheel->radius) / (2 * (float)PI);
    wheel->roll = (turns - __builtin_floorf(turns)) * (2 * (float)PI);
}

// The wheels' bearings come first, in their order.
STAGE void vehicles_roll(Step *step) {
    uint32_t place = 0;
    ARRAY_EACH (vehicle, step->world->lasting.vehicles) {
        uint32_t flags = flags_of(step->world, (uint32_t)vehicle->body);
        EACH_WHEEL(wheel, vehicle) {
            bool borne = place < step->bearings.count && step->bearings.items[place].forces == wheel->forces;
            if (is_awake_dynamic(flags)) roll(wheel, borne ? &step->bearings.items[place] : NULL, step->seconds);
            place += borne;
        }
    }
}
