// Turns the solver's moves into paths.
#include "solver/paths.h"
#include "collision/routes.h"
#include "solver/rates.h"

// The solver kept the inertia that a body began with. Unless its spin turns with it, what was a light roll about a
// needle's length ends as a heavy tumble.
static void carry_spin(const Step *step, const Member *member, SolverBody *solved) {
    if (extras_of(step->world, member->body)->fixed_turns != 0) return;
    solved->velocity.angular = unrotate_spin(rot_from_spin(-solved->moved.angular), solved->velocity.angular);
}

INLINE void swerve_off(Step *step, Motion *motion) {
    marks_add(motion, SWERVED);
    step->swerved = true;
}

INLINE void set_path(Step *step, uint32_t index, Velocity path) {
    Motion *motion = motion_of(step->world, index);
    const Body *body = body_of(step->world, index);
    float seconds = step->seconds;
    float swerve =
        (length(path.linear - motion->velocity) + spin_length(path.angular - motion->spin) * body->reach) * seconds;
    if (swerve > FAST_TRAVEL * body->thickness || path_whirls(path.angular * seconds, body->reach, motion->scale))
        swerve_off(step, motion);
    if (swerve > CONTACT_MARGIN * motion->scale || motion->flags & SWERVED) ARRAY_PUSH(step->rerouted) = index;
    path_detour(step, index, path);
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
        Felt felt = step->islands.felt.items[i];
        Lodging *lodging = lodging_of(step->world, member->body);
        rates_note(step, i, lodging);
        lodging->losses = least(lodging->losses + felt.heaping, HEAP_LOSS + 1);
        bool heaped = (felt.heaping > 0) | (lodging->losses > HEAP_LOSS);
        marks_set(motion, HEAPED, heaped && may_heap(step, member->body) ? HEAPED : 0);
        bool bound = felt.depth > 0 || drifts || motion->flags & JOINTED;
        // The solver's substeps do not follow a parabola exactly.
        bool followed = !drifts && !member->eased && (bound || vec_is_zero(motion->acceleration));
        status_set(motion, SETTLED, followed ? SETTLED : 0);
        if (!bound) {
            // It keeps its path, but its contacts have seen as little of a whirl as if they had pushed.
            float reach = body_of(step->world, member->body)->reach;
            if (path_whirls(motion->spin * step->seconds, reach, motion->scale)) swerve_off(step, motion);
            continue;
        }
        bool bounced = member->struck && felt.strain == 0 && motion->flags & bouncy_flags(step->world); // No support.
        if (felt.depth > 0 && !bounced) marks_add(motion, PRESSED);
        if (PRECESSES && member->slender && !member->jointed) carry_spin(step, member, solved);
        set_path(step, member->body,
                 (Velocity){(solved->moved.linear + member->drift) * rate, solved->moved.angular * rate});
        detour_of(step, member->body)->velocity = solved->velocity;
    }
}
