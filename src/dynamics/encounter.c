// Places the parts of two moving bodies.
#include "dynamics/encounter.h"

float pair_bounce_threshold(const World *world, uint32_t a, uint32_t b, Vec normal) {
    Vec first = body_acceleration(world, a), second = body_acceleration(world, b);
    float load = most(dot(first - second, normal), 0);
    // Bodies in a pile fall alike, yet press on each other.
    if (flags_of(world, a) & SUPPORTED) load = most(load, length(first));
    if (flags_of(world, b) & SUPPORTED) load = most(load, length(second));
    return BOUNCE_STEPS * world->step.seconds * load;
}

static Pose flight_pose(const Flight *flight, float seconds) {
    Pose pose = flight->figure.pose;
    if (seconds == 0) return pose;
    if (flight->reach > 0 && !spin_is_zero(flight->spin)) {
        Rot turn = rot_from_spin(flight->spin * seconds);
        pose = (Pose){flight->centre + rotate(turn, pose.position - flight->centre), rot_compose(turn, pose.rot)};
    }
    pose.position += (flight->velocity + flight->acceleration * (seconds * 0.5f)) * seconds;
    return pose;
}

static void flight_open(Flight *flight, const World *world, uint32_t body, Vec origin, float time) {
    const Motion *motion = motion_of(world, body);
    *flight = (Flight){.figure = body_figure(world, body),
                       .velocity = motion->velocity,
                       .acceleration = motion->acceleration,
                       .spin = motion->spin,
                       .reach = body_of(world, body)->reach,
                       .body = body,
                       .flags = motion->flags};
    flight->figure.pose.position -= origin;
    flight->centre = flight->figure.pose.position + body_offset(world, body);
    float seconds = time - motion->time;
    if (seconds == 0) return;
    flight->figure.pose = flight_pose(flight, seconds);
    flight->centre += path_move(motion, seconds);
    flight->velocity = path_velocity(motion, time);
}

void encounter_open(Encounter *encounter, const World *world, uint32_t a, uint32_t b, float time) {
    const Motion *first = motion_of(world, a), *second = motion_of(world, b);
    bool first_is_smaller = a >= FIRST_BODY && body_of(world, a)->reach < body_of(world, b)->reach;
    encounter->world = world;
    encounter->origin = first_is_smaller ? first->position : second->position;
    encounter->time = time;
    encounter->scale = pair_scale(first, second);
    encounter->tolerance = first_is_smaller ? pair_tolerance(second, first) : pair_tolerance(first, second);
    bool skinned =
        (is_dynamic_line(world, a) || is_dynamic_line(world, b)) && !((first->flags | second->flags) & SENSOR);
    encounter->skin = skinned ? LINE_SKIN * encounter->scale : 0;
    flight_open(&encounter->flights[0], world, a, encounter->origin, time);
    flight_open(&encounter->flights[1], world, b, encounter->origin, time);
}

INLINE float flight_swing(const Flight *flight, float seconds) {
    return least(spin_length(flight->spin) * seconds, 2) * flight->reach;
}

float encounter_travel(const Encounter *encounter, float seconds) {
    const Flight *a = &encounter->flights[0], *b = &encounter->flights[1];
    float speed = length(b->velocity - a->velocity) + length(b->acceleration - a->acceleration) * seconds;
    return speed * seconds + flight_swing(a, seconds) + flight_swing(b, seconds);
}

// Lists the parts of one side that a box of the other may reach.
static void parts_near(const Encounter *encounter, int side, Box box, float seconds, float margin, Indices *ids) {
    const Flight *own = &encounter->flights[side], *other = &encounter->flights[!side];
    box = box_sweep(box, (other->velocity - own->velocity) * seconds);
    box = box_sweep(box, (other->acceleration - own->acceleration) * (seconds * seconds));
    ids->count = 0;
    figure_parts_in(&own->figure, box_grow(box, margin + flight_swing(own, seconds) + flight_swing(other, seconds)),
                    ids);
}

// A slab behind a wall, as deep and wide as the body could need.
static Box wall_box(const Encounter *encounter) {
    const Flight *wall = &encounter->flights[0];
    Vec normal = motion_of(encounter->world, wall->body)->half;
    Box box = box_around(ZERO_VEC, vec_all(4 * (float)CAROM_MAX_COORDINATE));
    box.high = vec_select(normal > ZERO_VEC, wall->centre, box.high);
    box.low = vec_select(normal < ZERO_VEC, wall->centre, box.low);
    return box;
}

void encounter_parts(const Encounter *encounter, float seconds, float margin, Keys *parts) {
    static Indices firsts, seconds_ids;
    const Flight *a = &encounter->flights[0], *b = &encounter->flights[1];
    parts->count = firsts.count = 0;
    margin += encounter->skin;
    if (body_of(encounter->world, a->body)->many_parts) {
        parts_near(encounter, 0, figure_box(&b->figure), seconds, margin, &firsts);
    } else {
        ARRAY_PUSH(firsts) = 0;
    }
    ARRAY_EACH (first, firsts) {
        if (!body_of(encounter->world, b->body)->many_parts) {
            ARRAY_PUSH(*parts) = key_of(*first, 0);
            continue;
        }
        Part part = figure_part(&a->figure, *first);
        parts_near(encounter, 1, a->flags & WALL ? wall_box(encounter) : part_box(&part), seconds, margin,
                   &seconds_ids);
        ARRAY_EACH (second, seconds_ids) ARRAY_PUSH(*parts) = key_of(*first, *second);
    }
}

void encounter_place(const Encounter *encounter, uint64_t parts, float seconds, Part placed[2]) {
    for (int side = 0; side < 2; side++) {
        const Flight *flight = &encounter->flights[side];
        Figure figure = flight->figure;
        figure.pose = flight_pose(flight, seconds);
        if (flight->flags & WALL) {
            placed[side] = (Part){.pose = figure.pose, .points = &motion_of(encounter->world, flight->body)->half};
        } else {
            placed[side] = figure_part(&figure, side ? key_low(parts) : key_high(parts));
        }
    }
    if (DIM == 2 && encounter->skin > 0 && placed[0].count && part_is_thin(&placed[0]) && part_is_thin(&placed[1]))
        placed[encounter->flights[1].flags & DYNAMIC ? 1 : 0].radius = encounter->skin;
}

static Plane wall_plane(const Part *wall) {
    return (Plane){wall->points[0], dot(wall->points[0], wall->pose.position)};
}

Separation placed_separation(const Part placed[2]) {
    if (placed[0].count) return part_separation(&placed[0], &placed[1]);
    Plane plane = wall_plane(&placed[0]);
    Vec nearest = part_support(&placed[1], -plane.normal);
    float gap = dot(plane.normal, nearest) - plane.offset;
    return (Separation){plane.normal, nearest - plane.normal * gap, nearest, gap};
}

bool placed_manifold(const Part placed[2], float margin, Manifold *manifold) {
    if (placed[0].count) return manifold_of_parts(&placed[0], &placed[1], margin, manifold);
    return manifold_of_plane(wall_plane(&placed[0]), &placed[1], margin, manifold);
}

bool encounter_passes(const Encounter *encounter, const Part placed[2], Vec normal, float gap) {
    for (int side = 0; side < 2 && placed[0].count; side++) {
        if (!placed[side].one_way && !(encounter->flights[side].flags & ONE_WAY)) continue;
        float upward = dot(normal, world_up(encounter->world)) * (side ? -1.0f : 1.0f);
        if (upward >= ONE_WAY_COSINE && gap >= -ONE_WAY_DEPTH * encounter->scale) return false;
        // Of two one-way bodies, the lower one bears the upper.
        if (side == 1 || !(placed[1].one_way || encounter->flights[1].flags & ONE_WAY)) return true;
    }
    return false;
}

float encounter_approach(const Encounter *encounter, Vec point, Vec normal, float seconds) {
    Vec closing = ZERO_VEC;
    for (int side = 0; side < 2; side++) {
        const Flight *flight = &encounter->flights[side];
        Vec velocity = flight->velocity + flight->acceleration * seconds;
        Vec centre = flight->centre + (flight->velocity + velocity) * (seconds * 0.5f);
        if (flight->reach > 0) velocity += spin_cross(flight->spin, point - centre);
        closing += side ? -velocity : velocity;
    }
    return dot(closing, normal);
}
