// Holds bodies whose impacts cannot be followed any further in this step.
#include "joints/assembly.h"
#include "model/path.h"
#include "model/wrap.h"
#include "timeline/timeline.h"

// A body takes its assembly along for this many of its holds, and keeps the rest for yielding by itself.
enum { ASSEMBLY_HOLDS = HOLD_BUDGET / 2 };

// The solver gave a jointed body its spin for the pose that its path led to. Unless that spin is turned back by the
// turn that is now left out, a light roll about its length ends as a heavy tumble.
static void stop_turning(Step *step, uint32_t body, Vec path) {
    const Motion *motion = motion_of(step->world, body);
    if ((motion->flags & (JOINTED | DETOURED)) == (JOINTED | DETOURED) && !extras_of(step->world, body)->fixed_turns) {
        Spin *spin = &detour_of(step, body)->velocity.angular;
        *spin = unrotate_spin(rot_from_spin(motion->spin * (step->seconds - motion->time)), *spin);
    }
    path_detour(step, body, (Velocity){path, ZERO_SPIN});
}

// A body slides along what first stops it, and is carried by whatever stops it after that. Among dynamic bodies it at
// last stops dead.
static void hold(Step *step, uint32_t body, uint32_t bearer, Vec carrier, Vec normal) {
    World *world = step->world;
    Motion *motion = motion_of(world, body);
    if (motion->holds++ == 0) world->settings.held++;
    Vec path = carrier;
    if (motion->holds == 1 && !vec_is_zero(normal))
        path = motion->velocity + normal * dot(carrier - motion->velocity, normal);
    if (motion->holds == HOLD_BUDGET && flags_of(world, bearer) & DYNAMIC) path = ZERO_VEC;
    path *= body_free_axes(world, body);
    if (motion->flags & BALL) // Its spin moves nothing into anything.
        path_detour(step, body, (Velocity){path, motion->spin});
    else
        stop_turning(step, body, path);
}

// How fast a body's path takes a point of it along. However it whirls, that cannot carry one farther than across it.
static Vec path_velocity_at(const Step *step, uint32_t body, Vec point) {
    const Motion *motion = motion_of(step->world, body);
    if (motion->flags & BALL) return motion->velocity;
    Vec arm = body_arm(step->world, body, point);
    float turn = spin_length(motion->spin) * (step->seconds - step->now);
    return motion->velocity + spin_cross(motion->spin, arm) * (2 / most(turn, 2));
}

// Whether a body's assembly can go along with it, and weighs less than another body.
static bool is_brushed_aside(const World *world, uint32_t body, const Motion *other) {
    Assembly assembly;
    assembly_find(world, body, &assembly);
    float share = 0;
    for (uint32_t i = 0; i < assembly.count; i++)
        share += other->inverse_mass / motion_of(world, assembly.bodies[i])->inverse_mass;
    return !assembly.anchored && share < 1;
}

// Free bodies yield before the solver's, and those held least before the rest. Holding would pull a joint apart, so a
// jointed body waits until the other is about to stop dead. But a light chain must not shift a heavy room.
static uint32_t reluctance(const World *world, uint32_t body, const Motion *other, bool can) {
    const Motion *motion = motion_of(world, body);
    if (!can) return NONE;
    if (motion->flags & JOINTED && motion->holds < ASSEMBLY_HOLDS && is_brushed_aside(world, body, other)) return 0;
    return motion->holds + (motion->flags & JOINTED ? HOLD_BUDGET - 1u : motion->flags & DETOURED ? 1u : 0u);
}

// Changes all the paths of a body's assembly alike, or stops them all where it is anchored. False where the body must
// yield by itself: to something that keeps coming, on an anchor that moves, or where that has not freed it, as between
// two walls. An open joint is mended later, and a way through a wall is not.
static bool hold_assembly(Step *step, uint32_t body, Vec change, Indices *changed) {
    World *world = step->world;
    Assembly assembly;
    assembly_find(world, body, &assembly);
    uint8_t *holds = &motion_of(world, body)->holds;
    bool alone = assembly.anchored ? *holds || assembly.driven : *holds >= ASSEMBLY_HOLDS;
    if (!assembly.pinned && (assembly.count == 1 || alone)) return false;
    if ((*holds)++ == 0) world->settings.held++;
    for (const uint32_t *each = assembly.bodies; each < assembly.bodies + assembly.count; each++) {
        Motion *motion = motion_of(world, *each);
        path_advance(world, *each, motion, step->now);
        status_clear(motion, SETTLED);
        Velocity path = {motion->velocity + change, motion->spin};
        if (assembly.anchored)
            stop_turning(step, *each, ZERO_VEC);
        else
            path_detour(step, *each, path);
        if (*each != body) ARRAY_PUSH(*changed) = *each;
    }
    return true;
}

void hold_either(Step *step, uint32_t a, uint32_t b, Vec point, Vec normal, float overrun, Indices *changed) {
    World *world = step->world;
    const Motion *first = motion_of(world, a), *second = motion_of(world, b);
    bool can[2];
    can_yield(world, a, b, can);
    uint32_t one = reluctance(world, a, second, can[0]), other = reluctance(world, b, first, can[1]);
    if (one == NONE && other == NONE) return;
    bool first_yields = one != other ? one < other : first->inverse_mass > second->inverse_mass;
    uint32_t body = first_yields ? a : b, bearer = first_yields ? b : a;
    Vec carrier = path_velocity_at(step, bearer, point);
    // A turning surface comes round to meet a straight path again, so the path leans away from it.
    float turn = body_of(world, bearer)->reach > 0
                     ? spin_length(motion_of(world, bearer)->spin) * (step->seconds - step->now)
                     : 0;
    float lean = least(turn, 1) * length(motion_of(world, body)->velocity - motion_of(world, bearer)->velocity) / 2;
    Vec away = first_yields ? -normal : normal;
    if (flags_of(world, body) & JOINTED) {
        float closing = dot(carrier - path_velocity_at(step, body, point), away);
        // An arc stands off from its chord by an eighth of its angle squared, and never by more than its radius.
        float left = step->seconds - step->now, own = spin_length(motion_of(world, body)->spin) * left;
        float bend = least(square(own) / 8, 1) * body_of(world, body)->reach * inverse_or_zero(left);
        // A whirling part comes round again, and the whole mechanism must not be thrown by its speed.
        float enough = overrun * inverse_or_zero(left);
        if (hold_assembly(step, body, away * least(closing + lean + bend, enough), changed)) return;
    }
    hold(step, body, bearer, carrier + away * lean, normal);
}

void hold_if_spent(Step *step, uint32_t a, uint32_t b) {
    World *world = step->world;
    const Motion *first = motion_of(world, a), *second = motion_of(world, b);
    bool can[2];
    can_yield(world, a, b, can);
    if (!can[0] && !can[1]) return;
    bool first_pays = can[0] && (!can[1] || first->inverse_mass > second->inverse_mass);
    uint32_t body = first_pays ? a : b, other = first_pays ? b : a;
    Motion *motion = motion_of(world, body);
    if (motion->impacts < IMPACT_BUDGET) {
        motion->impacts++;
        return;
    }
    bool carries = (flags_of(world, other) & (DYNAMIC | DETOURED)) != DYNAMIC;
    hold(step, body, other, carries ? path_velocity_at(step, other, body_centre(world, body)) : ZERO_VEC, ZERO_VEC);
}
