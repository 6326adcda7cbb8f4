// Places the parts of two moving bodies.
#include "collision/pair_sweep.h"

// The acceleration along a direction of a kinematic body's point that lies at another's centre.
static float whirl_load(const World *world, uint32_t carrier, uint32_t rider, Vec direction) {
    if (!(flags_of(world, carrier) & KINEMATIC) || flags_of(world, carrier) & BALL) return 0;
    Spin spin = motion_of(world, carrier)->spin;
    return dot(spin_cross(spin, spin_cross(spin, body_arm(world, carrier, body_centre(world, rider)))), direction);
}

float pair_bounce_threshold(const Step *step, uint32_t a, uint32_t b, Vec normal) {
    Vec first = body_acceleration(step, a), second = body_acceleration(step, b);
    float load = most(dot(first - second, normal), 0);
    // Bodies in a pile fall alike, yet press on each other.
    if (flags_of(step->world, a) & SUPPORTED) load = most(load, absolute(dot(first, normal)));
    if (flags_of(step->world, b) & SUPPORTED) load = most(load, absolute(dot(second, normal)));
    load += most(whirl_load(step->world, a, b, normal) + whirl_load(step->world, b, a, -normal), 0);
    return BOUNCE_STEPS * step->nominal * load;
}

static Pose body_sweep_pose(const BodySweep *moving, float seconds) {
    Pose pose = moving->placement.pose;
    if (seconds == 0) return pose;
    if (moving->reach > 0 && !spin_is_zero(moving->spin)) {
        Rot turn = rot_from_spin(moving->spin * seconds);
        pose = (Pose){moving->centre + rotate(turn, pose.position - moving->centre), rot_compose(turn, pose.rot)};
    }
    pose.position += (moving->velocity + moving->acceleration * (seconds * 0.5f)) * seconds;
    return pose;
}

static void body_sweep_open(BodySweep *moving, const World *world, uint32_t body, Vec origin, float time) {
    const Motion *motion = motion_of(world, body);
    *moving = (BodySweep){.placement = body_shape(world, body),
                          .velocity = motion->velocity,
                          .acceleration = motion->acceleration,
                          .spin = motion->spin,
                          .reach = body_of(world, body)->reach,
                          .body = body,
                          .flags = motion->flags};
    moving->placement.pose.position -= origin;
    moving->centre = moving->placement.pose.position + body_offset(world, body);
    float seconds = time - motion->time;
    if (seconds == 0) return;
    moving->placement.pose = body_sweep_pose(moving, seconds);
    moving->centre += path_move(motion, seconds);
    moving->velocity = path_velocity(motion, time);
}

void sweep_open(PairSweep *sweep, const World *world, uint32_t a, uint32_t b, float time) {
    const Motion *first = motion_of(world, a), *second = motion_of(world, b);
    bool first_is_smaller = pair_is_framed_by_first(world, a, b);
    sweep->world = world;
    sweep->origin = first_is_smaller ? first->position : second->position;
    sweep->shift = ZERO_VEC;
    sweep->time = time;
    sweep->insistent = false;
    sweep->scale = pair_scale(first, second);
    sweep->tolerance = first_is_smaller ? pair_tolerance(second, first) : pair_tolerance(first, second);
    bool skinned =
        (is_dynamic_line(world, a) || is_dynamic_line(world, b)) && !((first->flags | second->flags) & SENSOR);
    sweep->skin = skinned ? LINE_SKIN * sweep->scale : 0;
    body_sweep_open(&sweep->sides[0], world, a, sweep->origin, time);
    body_sweep_open(&sweep->sides[1], world, b, sweep->origin, time);
}

// The frame stays with the smaller body, so it is the other that moves.
static void sweep_shift(PairSweep *sweep, Vec shift) {
    bool second = pair_is_framed_by_first(sweep->world, sweep->sides[0].body, sweep->sides[1].body);
    Vec move = second ? shift - sweep->shift : sweep->shift - shift;
    sweep->sides[second].placement.pose.position += move, sweep->sides[second].centre += move;
    sweep->shift = shift;
    sweep->tolerance = most(sweep->tolerance, position_rounding(shift));
}

bool sweep_take_image(PairSweep *sweep, uint32_t number, float seconds, float margin) {
    const World *world = sweep->world;
    uint32_t a = sweep->sides[0].body, b = sweep->sides[1].body;
    float end = sweep->time + seconds;
    if (wrap_clearance(world, a, b, end) > margin) return !number;
    const Motion *first = motion_of(world, a);
    Box box = box_grow(path_box(world, a, first, end - first->time), margin + sweep->tolerance);
    Vec shift;
    if (!wrap_body_shift(world, &box, b, end, number, &shift)) return false;
    sweep_shift(sweep, shift);
    return true;
}

void sweep_open_at(PairSweep *sweep, const World *world, uint64_t pair, float time, Vec offset) {
    sweep_open(sweep, world, key_high(pair), key_low(pair), time);
    if (world->settings.wraps)
        sweep_shift(sweep, wrap_round(world, offset - (sweep->sides[1].centre - sweep->sides[0].centre)));
}

PairSweep sweep_after(const PairSweep *sweep, float seconds) {
    PairSweep later = *sweep;
    later.time += seconds;
    for (BodySweep *side = later.sides; side < later.sides + 2; side++) {
        side->placement.pose = body_sweep_pose(side, seconds);
        side->centre += (side->velocity + side->acceleration * (seconds / 2)) * seconds;
        side->velocity += side->acceleration * seconds;
    }
    return later;
}

INLINE float body_sweep_swing(const BodySweep *moving, float seconds) {
    return least(spin_length(moving->spin) * seconds, 2) * moving->reach;
}

float sweep_travel(const PairSweep *sweep, float seconds) {
    const BodySweep *a = &sweep->sides[0], *b = &sweep->sides[1];
    float speed = length(b->velocity - a->velocity) + length(b->acceleration - a->acceleration) * seconds;
    return speed * seconds + body_sweep_swing(a, seconds) + body_sweep_swing(b, seconds);
}

// Lists the parts of one side that a box of the other may reach.
static void parts_near(const PairSweep *sweep, int side, Box box, float seconds, float margin, Indices *ids) {
    const BodySweep *own = &sweep->sides[side], *other = &sweep->sides[!side];
    box = box_sweep(box, (other->velocity - own->velocity) * seconds);
    box = box_sweep(box, (other->acceleration - own->acceleration) * (seconds * seconds));
    ids->count = 0;
    shape_parts_in(&own->placement,
                   box_grow(box, margin + body_sweep_swing(own, seconds) + body_sweep_swing(other, seconds)), ids);
}

// A slab behind a wall, as deep and wide as the body could need.
static Box wall_box(const PairSweep *sweep) {
    const BodySweep *wall = &sweep->sides[0];
    Vec normal = motion_of(sweep->world, wall->body)->inward;
    Box box = box_around(ZERO_VEC, vec_all(4 * (float)CAROM_MAX_COORDINATE));
    box.high = vec_select(normal > ZERO_VEC, wall->centre, box.high);
    box.low = vec_select(normal < ZERO_VEC, wall->centre, box.low);
    return box;
}

void sweep_parts(const PairSweep *sweep, float seconds, float margin, Keys *parts, Worker *worker) {
    BORROW(Indices, firsts, worker);
    BORROW(Indices, seconds_ids, worker);
    const BodySweep *a = &sweep->sides[0], *b = &sweep->sides[1];
    parts->count = 0;
    margin += sweep->skin;
    if (body_of(sweep->world, a->body)->many_parts) {
        parts_near(sweep, 0, shape_box(&b->placement), seconds, margin, firsts);
    } else {
        ARRAY_PUSH(*firsts) = 0;
    }
    ARRAY_EACH (first, *firsts) {
        if (!body_of(sweep->world, b->body)->many_parts) {
            ARRAY_PUSH(*parts) = key_of(*first, 0);
            continue;
        }
        Part part = shape_part(&a->placement, *first);
        parts_near(sweep, 1, a->flags & WALL ? wall_box(sweep) : part_box(&part), seconds, margin, seconds_ids);
        ARRAY_EACH (second, *seconds_ids) ARRAY_PUSH(*parts) = key_of(*first, *second);
    }
}

void sweep_place(const PairSweep *sweep, uint64_t parts, float seconds, Part placed[2]) {
    for (int side = 0; side < 2; side++) {
        const BodySweep *moving = &sweep->sides[side];
        PlacedShape placement = moving->placement;
        placement.pose = body_sweep_pose(moving, seconds);
        if (moving->flags & WALL) {
            placed[side] = (Part){.pose = placement.pose, .points = &motion_of(sweep->world, moving->body)->inward};
        } else {
            placed[side] = shape_part(&placement, side ? key_low(parts) : key_high(parts));
        }
    }
    if (DIM == 2 && sweep->skin > 0 && placed[0].count && part_is_thin(&placed[0]) && part_is_thin(&placed[1]))
        placed[sweep->sides[1].flags & DYNAMIC ? 1 : 0].radius = sweep->skin;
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

bool sweep_passes(const PairSweep *sweep, const Part placed[2], Vec normal, float gap) {
    for (int side = 0; side < 2 && placed[0].count; side++) {
        if (!placed[side].one_way && !(sweep->sides[side].flags & ONE_WAY)) continue;
        Vec blocking = one_way_side(sweep->world, sweep->sides[side].body, sweep->sides[!side].body);
        float upward = dot(normal, blocking) * (side ? -1.0f : 1.0f);
        if (upward >= ONE_WAY_COSINE && gap >= -ONE_WAY_DEPTH * sweep->scale) return false;
        // Of two one-way bodies, the lower one bears the upper.
        if (side == 1 || !(placed[1].one_way || sweep->sides[1].flags & ONE_WAY)) return true;
    }
    return false;
}

float sweep_approach(const PairSweep *sweep, Vec point, Vec normal, float seconds) {
    Vec closing = ZERO_VEC;
    for (int side = 0; side < 2; side++) {
        const BodySweep *moving = &sweep->sides[side];
        Vec velocity = moving->velocity + moving->acceleration * seconds;
        Vec centre = moving->centre + (moving->velocity + velocity) * (seconds * 0.5f);
        if (moving->reach > 0) velocity += spin_cross(moving->spin, point - centre);
        closing += side ? -velocity : velocity;
    }
    return dot(closing, normal);
}
