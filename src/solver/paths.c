// Turns the solver's moves into paths.
#include "solver/paths.h"
#include "model/path.h"

// A sphere touches at points, which could never stop it from spinning on the spot. A real one touches in small patches.
// On one support that slows only its spin about the upright, and wedged among several, any spin that does not roll it.
static Spin slow_pivot(const Step *step, const Member *member, Velocity velocity) {
    const Motion *motion = motion_of(step->world, member->body);
    Spin pivot = velocity.angular;
#if DIM == 3
    Vec down = unit_or(motion->acceleration, ZERO_VEC);
    if (!(member->felt & FELT_MORE)) pivot = down * dot(pivot, down);
#endif
    float swing = spin_length(pivot) * motion->half[X], excess = swing - 2 * length(velocity.linear);
    float grip = PIVOT_FRICTION * body_of(step->world, member->body)->friction * length(motion->acceleration);
    float loss = least(excess, grip * step->seconds);
    return loss > 0 ? velocity.angular - pivot * (loss / swing) : velocity.angular;
}

// The solver kept the inertia that a body began with. Unless its spin turns with it, what was a light roll about a
// needle's length ends as a heavy tumble.
static void carry_spin(const Step *step, const Member *member, SolverBody *solved) {
    if (extras_of(step->world, member->body)->fixed_turns != 0) return;
    solved->velocity.angular = unrotate_spin(rot_from_spin(-solved->moved.angular), solved->velocity.angular);
}

INLINE void set_path(Step *step, uint32_t index, Velocity path, Velocity end, bool drifts) {
    Motion *motion = motion_of(step->world, index);
    const Body *body = body_of(step->world, index);
    float seconds = step->seconds;
    float travel = (length(path.linear) + spin_length(path.angular) * body->reach) * seconds;
    float swerve = length(path.linear - motion->velocity) + spin_length(path.angular - motion->spin) * body->reach;
    float lag = length(path.linear - end.linear) + spin_length(path.angular - end.angular) * body->reach;
    bool settled = lag * step->nominal < SETTLED_SWERVE * motion->scale && !drifts;
    status_set(motion, SETTLED, settled ? SETTLED : 0);
    bool whirls = path_whirls(path.angular * seconds, body->reach, motion->scale);
    marks_add(motion, whirls || swerve * seconds > FAST_SHARE * body->thickness ? SWERVED : 0);
    if (travel > CONTACT_MARGIN * motion->scale) ARRAY_PUSH(step->rerouted) = index;
    path_detour(step, index, path);
}

// Whatever a moving kinematic body touches stays awake, however slowly it moves.
static void keep_riders_awake(Step *step) {
    ARRAY_EACH (link, step->islands.links) {
        const Member *a = &step->islands.members.items[link->a], *b = &step->islands.members.items[link->b];
        if (!link->a || !link->b || (a->inverse_mass > 0 && b->inverse_mass > 0)) continue;
        const Motion *carrier = motion_of(step->world, a->inverse_mass > 0 ? b->body : a->body);
        if (vec_is_zero(carrier->velocity) && spin_is_zero(carrier->spin)) continue;
        status_clear(motion_of(step->world, a->inverse_mass > 0 ? a->body : b->body), DROWSY);
    }
}

STAGE void paths_hand_out(Step *step) {
    float rate = 1 / step->seconds;
    ARRAY_RESERVE(step->detours, step->detours.count + step->islands.members.count);
    for (uint32_t i = 1; i < step->islands.members.count; i++) {
        const Member *member = &step->islands.members.items[i];
        SolverBody *solved = &step->islands.bodies.items[i];
        Motion *motion = motion_of(step->world, member->body);
        bool drifts = !vec_is_zero(member->drift);
        body_of(step->world, member->body)->drifted = member->parted;
        if (member->inverse_mass == 0) continue;
        if (!(member->felt || drifts || motion->flags & JOINTED)) {
            // It keeps its path, but its contacts have seen as little of a whirl as if they had pushed.
            float reach = body_of(step->world, member->body)->reach;
            marks_add(motion, path_whirls(motion->spin * step->seconds, reach, motion->scale) ? SWERVED : 0);
            continue;
        }
        if (member->felt) marks_add(motion, PRESSED);
        if (drifts) status_clear(motion, DROWSY);
        if (DIM == 3 && member->felt & FELT_GRIP && (motion->flags & (BALL | JOINTED)) == BALL)
            solved->velocity.angular = slow_pivot(step, member, solved->velocity);
        if (PRECESSES && member->slender && !member->jointed) carry_spin(step, member, solved);
        set_path(step, member->body,
                 (Velocity){(solved->moved.linear + member->drift) * rate, solved->moved.angular * rate},
                 solved->velocity, drifts);
        detour_of(step, member->body)->velocity = solved->velocity;
    }
    if (step->islands.carriers) keep_riders_awake(step);
}
