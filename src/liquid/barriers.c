// Finds parts through the broad phase, and places them along their bodies' paths.
#include "liquid/barriers.h"
#include "base/sort.h"
#include "collision/broad.h"
#include "liquid/skins.h"
#include "matter/meeting.h"
#include "matter/touches.h"
#include "model/wrap.h"
#include "shapes/member.h"

static Separation seen_from(const Barrier *barrier, Vec point) {
    Plane bound = barrier->bound;
    if (!barrier->part.count) return (Separation){bound.normal, .gap = dot(bound.normal, point) - bound.offset};
    Part probe = ball_part((Pose){point, NO_ROT}, 0);
    return part_separation(&barrier->part, &probe);
}

static void add_parts(Flow *flow, uint32_t place, Vec shift, Box box) {
    LiquidWork *work = flow->work;
    const Mover *mover = mover_at(flow, place);
    const Body *body = body_of(flow->world, mover->body);
    PlacedShape placement = body_shape(flow->world, mover->body);
    Barrier barrier = {.centre = mover->start.position + shift, .movers = {place}, .substance = NONE};
    float travel = 0;
    placement.pose.position += shift;
    if (mover->moves) {
        barrier.centre += mover->path.linear * flow->done;
        placement.pose.rot = rot_compose(rot_from_spin(mover->path.angular * flow->done), mover->start.rot);
        placement.pose.position = barrier.centre - rotate(placement.pose.rot, body->centre);
        travel = (length(mover->path.linear) + spin_length(mover->path.angular) * body->reach) * flow->share;
    }
    work->parts.count = 0;
    if (placement.shape)
        shape_parts_in(&placement, box_grow(box, travel), &work->parts);
    else
        ARRAY_PUSH(work->parts) = 0;
    ARRAY_EACH (id, work->parts) {
        ShapeMember member = shape_member(placement.shape, *id);
        if (member_senses(&member, body->sensor)) continue;
        barrier.part = shape_part(&placement, *id), barrier.tag = member.tag;
        barrier.part.one_way |= (flags_of(flow->world, mover->body) & ONE_WAY) != 0;
        barrier.box = box_grow(part_box(&barrier.part), travel);
        if (!box_overlaps(barrier.box, box)) continue;
        Separation seen = seen_from(&barrier, box_centre(box));
        if (seen.gap - travel > dot(vec_absolute(seen.normal), box_half(box))) continue;
        barrier.bound = (Plane){seen.normal, dot(seen.normal, box_centre(box)) - seen.gap + travel};
        wide_copy(ARRAY_EXTEND(work->barriers, 1), &barrier, sizeof barrier);
    }
}

Nearby barriers_gather(Flow *flow, Box box) {
    LiquidWork *work = flow->work;
    World *world = flow->world;
    uint32_t first = work->barriers.count;
    broad_query(world, box, &work->bodies);
    broad_add_walls(world, box, &work->bodies);
    sort_indices(work->bodies.items, work->bodies.count);
    ARRAY_EACH (body, work->bodies) {
        const Motion *motion = motion_of(world, *body);
        if (motion->flags & (SENSOR | CROWD)) continue;
        uint32_t mover = mover_of(flow, *body);
        Vec shift = ZERO_VEC;
        if (motion->flags & WALL) {
            Barrier *wall = barrier_add(flow);
            wall->box = box, wall->movers[0] = mover;
            wall->bound = (Plane){motion->inward, dot(motion->inward, motion->position)};
            continue;
        }
        EACH_SHIFT (shift, world, &box, *body, 0) add_parts(flow, mover, shift, box);
    }
    skins_gather(flow, box);
    return (Nearby){box, first, work->barriers.count};
}

bool barrier_stops(const Flow *flow, Barrier *barrier, uint32_t substance) {
    if (barrier->substance != substance) {
        const Matter *matter = substance_of(flow, substance)->matter;
        const Mover *mover = mover_at(flow, barrier->movers[0]);
        barrier->substance = substance, barrier->told = false, barrier->friction = -1;
        if (mover->soft) {
            if (matters_meet(flow->world, matter, mover->soft))
                barrier->friction = root(matter->friction * mover->soft->friction);
        } else {
            Terms terms = matter_terms(flow->world, matter, mover->body, barrier->tag);
            if (terms.relation == RELATION_SOLID) barrier->friction = terms.friction;
        }
    }
    return barrier->friction >= 0;
}

void barrier_tell(const Flow *flow, const Particle *particle, const Side *side, bool pressed) {
    Barrier *barrier = flow->work->barriers.items + side->barrier;
    Mover *mover = mover_at(flow, side->mover);
    const Matter *matter = substance_of(flow, particle->substance)->matter;
    mover->wet = true;
    if (barrier->told || mover->soft || !(pressed || matter_touched(flow->world, matter, mover->body))) return;
    barrier->told = true;
    // The columns still have its velocity from before the step, which no pressure has slowed.
    float speed =
        most(side->advance / flow->seconds - dot(matter_load(matter->velocity, particle->place), side->normal), 0);
    Vec point = particle->position - side->normal * side->gap;
    matter_touch(flow->step, matter, mover->body, point, -side->normal, speed, speed * matter->point_mass);
}

Vec barrier_belt(const Flow *flow, const Barrier *barrier) {
    uint32_t body = mover_at(flow, barrier->movers[0])->body;
    if (!(flags_of(flow->world, body) & RARE)) return ZERO_VEC;
    return rotate(body_of(flow->world, body)->rot, extras_of(flow->world, body)->surface_velocity);
}

// It looks from where the point would have been, had it moved with the body.
Side barrier_side(const Flow *flow, const Barrier *barrier, Vec point, float time) {
    const Mover *mover = mover_at(flow, barrier->movers[0]);
    if (mover->soft) return skins_side(flow, barrier, point, time);
    Vec arm = point - barrier->centre - mover->path.linear * (time * flow->share);
    bool moved = mover->moves && time > 0;
    Rot turn = moved ? rot_from_spin(mover->path.angular * (time * flow->share)) : NO_ROT;
    Separation seen = seen_from(barrier, moved ? barrier->centre + unrotate(turn, arm) : point);
    Vec normal = moved ? rotate(turn, seen.normal) : seen.normal;
    return (Side){normal, arm, seen.gap, .advance = dot(normal, velocity_at(mover->path, arm)) * flow->share,
                  .mover = barrier->movers[0]};
}

void barriers_look(Flow *flow, const Nearby *nearby, uint32_t substance, Vec point, float time, float reach) {
    LiquidWork *work = flow->work;
    work->sides.count = 0;
    for (uint32_t i = nearby->first; i < nearby->end; i++) {
        Barrier *barrier = work->barriers.items + i;
        if (!barrier_is_near(barrier, point, reach)) continue;
        if (!barrier_stops(flow, barrier, substance)) continue;
        Side side = barrier_side(flow, barrier, point, time);
        side.barrier = i;
        if (side.gap - absolute(side.advance) > reach) continue;
        if (barrier->part.one_way) {
            uint32_t body = mover_at(flow, barrier->movers[0])->body;
            if (side.gap < 0 || dot(side.normal, one_way_side(flow->world, body, body)) < ONE_WAY_COSINE) continue;
        }
        Side *place = ARRAY_EXTEND(work->sides, 1);
        for (; place > work->sides.items && place[-1].gap > side.gap; place--) wide_copy(place, place - 1, sizeof side);
        wide_copy(place, &side, sizeof side);
    }
    ARRAY_EACH (side, work->sides) {
        for (const Side *nearer = work->sides.items; nearer < side && !side->shadowed; nearer++)
            side->shadowed = !nearer->shadowed && !mover_at(flow, nearer->mover)->small &&
                             dot(nearer->normal, side->normal) > -TOUCH_GAP &&
                             nearer->gap - side->gap * dot(nearer->normal, side->normal) < TOUCH_GAP * flow->spacing;
    }
}
