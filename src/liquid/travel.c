// Conservative advancement. The sides that a particle touches bend its move, and the rest cut it short, after which it
// looks again. A convex part lies wholly behind its side, so no move that keeps in front of them all passes any.
#include "liquid/travel.h"

// A round passes a seam or a corner, or half a spacing at the least. What is left of a move after these is dropped.
enum { ROUNDS = 12, PASSES = 4 };

// A sliding that friction of this much slows, and the viscosity of a film one spacing deep.
static Vec slowing(const Flow *flow, const Matter *matter, Vec slide, Vec normal, float friction) {
    slide -= normal * dot(slide, normal);
    float drag = matter->numbers.liquid.viscosity * flow->seconds / square(flow->spacing);
    return slide * -least(drag / (1 + drag) + friction / (length(slide) + FLT_MIN), 1);
}

// A dead blow, which the body feels too.
static void strike(Flow *flow, Particle *particle, const Side *side) {
    const Barrier *barrier = flow->work->barriers.items + side->barrier;
    Mover *mover = mover_at(flow, side->mover);
    const Matter *matter = substance_of(flow, particle->substance)->matter;
    Vec relative = particle->velocity - velocity_at(mover->velocity, side->arm);
    float speed = most(-dot(relative, side->normal), 0), mass = matter->point_mass;
    Vec change = side->normal * speed;
    if (speed > 0 && !mover->immersed) {
        change +=
            slowing(flow, matter, relative - barrier_belt(flow, barrier), side->normal, barrier->friction * speed);
        if (mover->yields) {
            Velocity answer = {0};
            mover_add(mover, &answer, change * mass, cross(side->arm, change * mass));
            change /= 1 + dot(velocity_at(answer, side->arm), change) / (dot(change, change) + FLT_MIN);
        }
        mover_push(mover, change * -mass, cross(side->arm, change * -mass));
        particle->velocity += change;
    }
}

// Which of two walls gives way to a particle that they squeeze. One that has sunk into a thick body comes out again.
enum { YIELDING, DRIVEN, THIN, STILL };
static uint32_t firmness(const Flow *flow, const Side *side) {
    const Mover *mover = mover_at(flow, side->mover);
    if (!mover->moves && !mover->yields && !mover->soft) return STILL;
    return part_is_thin(&flow->work->barriers.items[side->barrier].part) ? THIN : mover->yields ? YIELDING : DRIVEN;
}

// What a thin wall has passed over cannot come back. So it sweeps a particle along any groove that it makes with
// another that cannot give way.
static bool sweeps(const Flow *flow, const Side *side, const Side *other) {
    return least_count(firmness(flow, side), firmness(flow, other)) == THIN &&
           1 - square(dot(other->normal, side->normal)) > TOUCH_GAP;
}

// Drops each side that would squeeze the particle against a firmer one.
static void give_way(const Flow *flow, float left) {
    ARRAY_EACH (side, flow->work->sides) {
        ARRAY_EACH (other, flow->work->sides) {
            float room = side->gap + other->gap - (side->advance + other->advance) * left;
            if (room < WALL_GAP * flow->spacing && dot(other->normal, side->normal) < -ONE_WAY_COSINE &&
                firmness(flow, side) < firmness(flow, other) && !sweeps(flow, side, other))
                side->shadowed = true, side->gap = 0, side->normal = ZERO_VEC;
        }
    }
}

// How near it may end. Between two walls that leave it less room, it keeps to the middle.
static float room_at(const Flow *flow, const Side *side, float left) {
    float room = least(WALL_GAP * flow->spacing, side->gap + flow->spacing);
    ARRAY_EACH (other, flow->work->sides) {
        if (other->shadowed || dot(other->normal, side->normal) > -ONE_WAY_COSINE) continue;
        float closing = sweeps(flow, side, other) ? 0 : side->advance + other->advance;
        room = least(room, (side->gap + other->gap - most(closing, 0) * left / 2) / 2);
    }
    return room;
}

// Bends a move so that it ends clear of the sides that the particle touches.
static Vec bend(Flow *flow, Particle *particle, Vec move, float left) {
    const Side *last = NULL;
    for (uint32_t pass = 0, bent = 1; bent && pass < PASSES; pass++) {
        bent = 0;
        ARRAY_EACH (side, flow->work->sides) {
            if (side->gap > flow->spacing) break;
            if (side->shadowed || side == last) continue;
            float depth = room_at(flow, side, left) - (side->gap + dot(move, side->normal) - side->advance * left);
            if (!pass) barrier_tell(flow, particle, side, depth > -TOUCH_GAP * flow->spacing);
            if (depth <= 0) continue;
            // In a groove it goes along the other side, or it would take many passes to get out.
            float lean = last ? least(dot(last->normal, side->normal), 0) : 0, upright = 1 - square(lean);
            move += last && upright > TOUCH_GAP ? (side->normal - last->normal * lean) * (depth / upright)
                                                : side->normal * depth;
            last = side, bent = 1;
            if (pass) continue;
            const Barrier *barrier = flow->work->barriers.items + side->barrier;
            Vec carried = velocity_at(mover_at(flow, side->mover)->path, side->arm) * flow->share +
                          barrier_belt(flow, barrier) * flow->seconds;
            move += slowing(flow, substance_of(flow, particle->substance)->matter, move - carried * left, side->normal,
                            barrier->friction * depth);
            strike(flow, particle, side);
        }
    }
    // Where the passes have not agreed, it slides along a wall that it lies on. To stop would let a moving one pass it.
    ARRAY_EACH (side, flow->work->sides) {
        if (side->gap < 2 * TOUCH_GAP * flow->spacing && firmness(flow, side) == STILL)
            move -= side->normal * least(dot(move, side->normal), 0);
    }
    return move;
}

// The share of a move for which it keeps a part of its gap to every side.
static float free_share(const Flow *flow, Vec move, float left) {
    float share = 1;
    ARRAY_EACH (side, flow->work->sides) {
        float closing = side->advance * left - dot(move, side->normal);
        float spare = side->gap - clamp(side->gap / 4, TOUCH_GAP * flow->spacing, WALL_GAP * flow->spacing);
        if (side->gap > 0 && closing > most(spare, 0)) share = least(share, most(spare, 0) / closing);
    }
    return share;
}

STAGE void travel_slide(Flow *flow, Particle *particle, const Nearby *nearby, Vec move) {
    Nearby own;
    uint32_t gathered = flow->work->barriers.count;
    float left = 1;
    for (uint32_t round = 0; round < ROUNDS; round++) {
        float reach = length(move) + flow->spacing;
        Box box = box_around(particle->position, vec_all(reach));
        if (!nearby || !box_contains(nearby->box, box)) own = barriers_gather(flow, box), nearby = &own;
        barriers_look(flow, nearby, particle->substance, particle->position, 1 - left, reach);
        if (flow->work->sides.count > 1) give_way(flow, left);
        move = bend(flow, particle, move, left);
        float share = least(free_share(flow, move, left), (reach - flow->spacing / 4) / (length(move) + FLT_MIN));
        particle->position += move * share;
        if (share == 1 || !(share > 0)) break;
        move *= 1 - share, left *= 1 - share;
    }
    flow->work->barriers.count = gathered;
}
