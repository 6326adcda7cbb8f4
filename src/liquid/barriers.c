// Finds parts through the broad phase, and places them along their bodies' paths.
#include "liquid/barriers.h"
#include "base/sort.h"
#include "collision/broad.h"
#include "matter/meeting.h"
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
    Barrier barrier = {.centre = mover->start.position + shift, .mover = place, .substance = NONE};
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
        ARRAY_PUSH(work->barriers) = barrier;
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
        if (motion->flags & WALL)
            ARRAY_PUSH(work->barriers) = (Barrier){
                .box = box, .bound = {motion->inward, dot(motion->inward, motion->position)}, .mover = mover, .substance = NONE};
        else
            EACH_SHIFT (shift, world, &box, *body, 0) add_parts(flow, mover, shift, box);
    }
    return (Nearby){box, first, work->barriers.count};
}

bool barrier_stops(const Flow *flow, Barrier *barrier, uint32_t substance) {
    if (barrier->substance != substance) {
        const Matter *matter = substance_of(flow, substance)->matter;
        Terms terms = matter_terms(flow->world, matter, mover_at(flow, barrier->mover)->body, barrier->tag);
        barrier->substance = substance, barrier->told = false;
        barrier->friction = terms.relation == RELATION_SOLID ? terms.friction : -1;
    }
    return barrier->friction >= 0;
}

Vec barrier_belt(const Flow *flow, const Barrier *barrier) {
    uint32_t body = mover_at(flow, barrier->mover)->body;
    if (!(flags_of(flow->world, body) & RARE)) return ZERO_VEC;
    return rotate(body_of(flow->world, body)->rot, extras_of(flow->world, body)->surface_velocity);
}

// It looks from where the point would have been, had it moved with the body.
static Side side_of(const Flow *flow, const Barrier *barrier, Vec point, float time) {
    const Mover *mover = mover_at(flow, barrier->mover);
    Vec arm = point - barrier->centre - mover->path.linear * (time * flow->share);
    bool moved = mover->moves && time > 0;
    Rot turn = moved ? rot_from_spin(mover->path.angular * (time * flow->share)) : NO_ROT;
    Separation seen = seen_from(barrier, moved ? barrier->centre + unrotate(turn, arm) : point);
    Vec normal = moved ? rotate(turn, seen.normal) : seen.normal;
    return (Side){normal, arm, seen.gap, .advance = dot(normal, velocity_at(mover->path, arm)) * flow->share};
}

void barriers_look(Flow *flow, const Nearby *nearby, uint32_t substance, Vec point, float time, float reach) {
    LiquidWork *work = flow->work;
    work->sides.count = 0;
    for (uint32_t i = nearby->first; i < nearby->end; i++) {
        Barrier *barrier = work->barriers.items + i;
        if (!barriers_may_meet(flow, &(Nearby){.first = i, .end = i + 1}, point, ZERO_VEC, reach)) continue;
        if (!barrier_stops(flow, barrier, substance)) continue;
        Side side = side_of(flow, barrier, point, time);
        side.barrier = i;
        if (side.gap - absolute(side.advance) > reach) continue;
        if (barrier->part.one_way) {
            uint32_t body = mover_at(flow, barrier->mover)->body;
            if (side.gap < 0 || dot(side.normal, one_way_side(flow->world, body, body)) < ONE_WAY_COSINE) continue;
        }
        Side *place = ARRAY_EXTEND(work->sides, 1);
        for (; place > work->sides.items && place[-1].gap > side.gap; place--) *place = place[-1];
        *place = side;
    }
    ARRAY_EACH (side, work->sides) {
        for (const Side *nearer = work->sides.items; nearer < side && !side->shadowed; nearer++)
            side->shadowed = !nearer->shadowed && dot(nearer->normal, side->normal) > -TOUCH_GAP &&
                             nearer->gap - side->gap * dot(nearer->normal, side->normal) < TOUCH_GAP * flow->spacing;
    }
}
