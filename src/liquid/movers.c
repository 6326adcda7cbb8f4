// Stands in for each body while particles move.
#include "liquid/movers.h"
#include "collision/broad.h"
#include "collision/wake.h"
#include "model/ambient.h"
#include "model/path.h"
#include "model/publish.h"
#include "soft/soft.h"

// A body counts as at least this dense, against the liquid. At a tenth of it, the error that a solve leaves would throw
// the body about, and at this it floats only a hundredth of its height too deep.
#define LEAST_DENSITY 0.01f

// Within a step, a point of a jelly takes along the flesh as deep as sound goes.
static float mass_of_point(const Flow *flow, const Mover *mover) {
    const SoftNumbers *numbers = &mover->soft->numbers.soft;
    float depth = least(2 * numbers->frequency * flow->step->seconds, 0.25f) * numbers->size / numbers->spacing;
    return matter_mass(mover->soft, mover->point) * (is_jelly(mover->soft) ? 1 + depth : 1);
}

static void follow_point(const Flow *flow, Mover *mover) {
    mover->path.linear = matter_load(mover->soft->position, mover->point) - mover->start.position;
    mover->velocity.linear = matter_load(mover->soft->velocity, mover->point);
    mover->moves = !vec_is_zero(mover->path.linear), mover->yields = !mover->soft->asleep;
    if (mover->yields) mover->inverse_mass = vec_all(1 / mass_of_point(flow, mover));
}

uint32_t mover_of_soft(const Flow *flow, Matter *soft, uint32_t point, Vec start) {
    Mover *mover = memset(ARRAY_EXTEND(flow->work->movers, 1), 0, sizeof *mover);
    mover->soft = soft, mover->point = point, mover->start.position = start;
    if (flow->step->phase == PHASE_MOVE) follow_point(flow, mover);
    return flow->work->movers.count - 1;
}

static void follow(const Flow *flow, Mover *mover) {
    if (mover->soft) follow_point(flow, mover);
    const World *world = flow->world;
    const Motion *motion = motion_of(world, mover->body);
    if (!(motion->flags & AWAKE)) return;
    Rot turn = rot_compose(body_of(world, mover->body)->rot, rot_inverse(mover->start.rot));
    velocity_put(&mover->path, body_centre(world, mover->body) - mover->start.position, rot_to_spin(turn));
    mover->moves = !vec_is_zero(mover->path.linear) || !spin_is_zero(mover->path.angular);
    mover->yields = motion->flags & DYNAMIC;
    float rate = 1 / flow->step->seconds;
    velocity_put(&mover->velocity, mover->path.linear * rate, mover->path.angular * rate);
    if (!mover->yields) return;
    velocity_put(&mover->velocity, motion->velocity, motion->spin);
    const Shape *shape = body_of(world, mover->body)->shape;
    float width = 2 * motion->scale, size = flow_cell_size(flow);
    float volume = shape ? shape->measure : square(width) * (DIM == 3 ? width : 1);
    float displaced = flow->cell_mass * volume / (square(size) * (DIM == 3 ? size : 1));
    float inverse_mass = least(motion->inverse_mass, 1 / (LEAST_DENSITY * displaced));
    mover->inverse_mass = body_free_axes(world, mover->body) * inverse_mass;
    mover->real_share = inverse_mass < motion->inverse_mass ? inverse_mass / motion->inverse_mass : 1;
    mover->inverse_inertia = inertia_scale(body_inverse_inertia(world, mover->body), mover->real_share);
}

uint32_t mover_of(Flow *flow, uint32_t body) {
    LiquidWork *work = flow->work;
    const World *world = flow->world;
    uint32_t *place = work->mover_places.items + body;
    if (*place < work->movers.count && mover_at(flow, *place)->body == body && !mover_at(flow, *place)->soft)
        return *place;
    Mover *mover = memset(ARRAY_EXTEND(work->movers, 1), 0, sizeof *mover);
    mover->body = body;
    // One that is a cell thick and two long is about the largest that the grid misjudges.
    mover->small = flags_of(world, body) & DYNAMIC && body_size(world, body) < 0.8f * root(DIM) * flow_cell_size(flow);
    mover->start = (Pose){body_centre(world, body), body_of(world, body)->rot};
    if (flow->step->phase == PHASE_MOVE) {
        // It was not expected here, so its velocity must tell where it came from.
        const Motion *motion = motion_of(world, body);
        mover->start.position -= motion->velocity * flow->step->seconds;
        follow(flow, mover);
    }
    return *place = work->movers.count - 1;
}

void mover_lend(Flow *flow, uint32_t place, const Load *load) {
    Step *step = flow->step;
    Mover *mover = mover_at(flow, place);
    velocity_put(&mover->carried, load->force, load->torque);
    if (mover->soft) {
        if (mover->soft->asleep && !load->stirs) return;
        Vecs *pressed = &mover->soft->soft.pressed;
        Vec gain = vec_within(load->force / matter_mass(mover->soft, mover->point), (float)CAROM_MAX_SPEED);
        while (pressed->count < mover->soft->alive.count) ARRAY_PUSH(*pressed) = ZERO_VEC;
        pressed->items[mover->point] = gain,
        mover->lent.linear = load->force * (step->seconds / mass_of_point(flow, mover));
        mover->soft->asleep = false, mover->soft->moved = true;
        return;
    }
    Motion *motion = motion_of(flow->world, load->body);
    if ((motion->flags & (DYNAMIC | MOVED)) != DYNAMIC) return;
    if (load->stirs) sleep_wake_in_step(step, load->body);
    if (!(motion->flags & AWAKE)) return;
    Vec gain = load->force * body_free_axes(flow->world, load->body) * motion->inverse_mass;
    Spin spin = inertia_apply(body_inverse_inertia(flow->world, load->body), load->torque) * step->seconds;
    if (!(length(gain) * step->seconds < (float)CAROM_MAX_SPEED && spin_length(spin) < (float)CAROM_MAX_SPIN)) return;
    mover->still_steps = load->still_steps, mover->known = true;
    velocity_put(&mover->lent, gain * step->seconds, spin);
    motion->acceleration += gain, motion->spin += spin;
    Ambient *ambient = ambient_of(step, load->body);
    if (ambient) ambient->push.linear += gain;
    marks_add(motion, CUSTOM_ACCELERATION);
    ARRAY_PUSH(step->rerouted) = load->body;
}

void movers_begin(Flow *flow, Box box) {
    LiquidWork *work = flow->work;
    work->movers.count = 0;
    while (work->mover_places.count < slot_count(flow->world)) ARRAY_PUSH(work->mover_places) = 0;
    if (!flow->step->awake.count || box.low[X] > box.high[X]) return;
    broad_query(flow->world, box, &work->bodies);
    ARRAY_EACH (body, work->bodies)
        if (!(flags_of(flow->world, *body) & (STATIC | SENSOR))) mover_of(flow, *body);
}

void movers_follow(Flow *flow) {
    ARRAY_EACH (mover, flow->work->movers) follow(flow, mover);
}

void mover_repay(Mover *mover, float share) {
    Velocity part = {mover->lent.linear * share, mover->lent.angular * share};
    mover->velocity.linear -= part.linear, mover->velocity.angular -= part.angular;
    mover->lent.linear -= part.linear, mover->lent.angular -= part.angular;
}

void mover_push(Mover *mover, Vec impulse, Spin twist) {
    mover->impulse.linear += impulse, mover->impulse.angular += twist;
    mover_add(mover, &mover->velocity, impulse, twist);
}

// False where the solve has given it no velocity that a body may have.
static bool hand_back(const Flow *flow, Mover *mover) {
    Motion *motion = motion_of(flow->world, mover->body);
    mover_repay(mover, 1);
    Velocity end = mover->velocity;
    if (!(length(end.linear) <= (float)CAROM_MAX_SPEED && spin_length(end.angular) <= (float)CAROM_MAX_SPIN))
        return false;
    if (mover->soft) {
        Vec change = end.linear - matter_load(mover->soft->velocity, mover->point);
        soft_push(mover->soft, mover->point, change * mass_of_point(flow, mover));
        return true;
    }
    // Nothing else would stop a ball from spinning in a liquid.
    float size = body_size(flow->world, mover->body), rub = mover->settling * length(mover->impulse.linear) * size;
    Spin axis = end.angular / (spin_length(end.angular) + FLT_MIN);
    end.angular -=
        axis * least(spin_length(end.angular), rub * spin_dot(axis, inertia_apply(mover->inverse_inertia, axis)));
    motion->velocity = end.linear, motion->spin = end.angular;
    publish_body(flow->world, mover->body);
    // What floats has no support by which the usual test could know that it rests.
    float speed = length(end.linear) + spin_length(end.angular) * size;
    bool still = speed * flow->step->nominal < STILL_SPACINGS * most(2 * flow->spacing, motion->scale);
    mover->still_steps = still ? least(mover->still_steps + flow->step->seconds / flow->step->nominal, SLEEP_STEPS) : 0;
    return true;
}

static const Mover *wet_mover(const Flow *flow, uint32_t body) {
    uint32_t place = flow->work->mover_places.items[body];
    const Mover *mover = place < flow->work->movers.count ? mover_at(flow, place) : NULL;
    return mover && mover->body == body && mover->wet && !mover->soft ? mover : NULL;
}

void movers_end(Flow *flow) {
    Step *step = flow->step;
    __auto_type loads = &flow->keeper->liquid.loads;
    uint32_t kept = 0;
    ARRAY_EACH (body, step->drowsy)
        if (!wet_mover(flow, *body)) step->drowsy.items[kept++] = *body;
    step->drowsy.count = kept;
    // A sleeper keeps its load, with which it will wake in balance.
    kept = 0;
    ARRAY_EACH (load, *loads)
        if (!load->soft && is_asleep(flags_of(flow->world, load->body)) && !wet_mover(flow, load->body))
            loads->items[kept++] = *load;
    loads->count = kept;
    ARRAY_EACH (mover, flow->work->movers) {
        if ((mover->yields && !hand_back(flow, mover)) || !mover->wet) continue;
        if (!mover->soft && !(flags_of(flow->world, mover->body) & DYNAMIC)) continue;
        Velocity given = mover->impulse, old = mover->carried;
        if (mover->real_share > 0) given.linear *= mover->real_share, given.angular *= mover->real_share;
        // A point is far lighter than what it is tied to, and would ring if its force jumped all the way.
        float share = mover->soft ? 0.5f : 1;
        ARRAY_PUSH(*loads) = (Load){old.linear + (given.linear / step->seconds - old.linear) * share,
                                    old.angular + (given.angular / step->seconds - old.angular) * share,
                                    mover->still_steps,
                                    mover->body + mover->point,
                                    mover->soft ? mover->soft->id : 0,
                                    mover->stirs};
        if (!mover->stirs && mover->still_steps >= SLEEP_STEPS) ARRAY_PUSH(step->drowsy) = mover->body;
    }
}
