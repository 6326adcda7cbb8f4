// Soft constraints in small steps (Macklin and others, 2019; Catto, 2024).
#include "solver/solver.h"
#include "joints/joints.h"
#include "model/path.h"
#include "solver/depenetrate.h"
#include "solver/wide_contact.h"

// Those of one class, and those that are not dynamic.
static void choose_members(Step *step, uint32_t class, Indices *solving) {
    solving->count = 0;
    ARRAY_RESERVE(*solving, step->islands.members.count);
    for (uint32_t i = 1; i < step->islands.members.count; i++) {
        const Member *member = &step->islands.members.items[i];
        if (member->class != class && member->inverse_mass > 0) continue;
        solving->items[solving->count++] = i;
        step->islands.bodies.items[i].moved = (Velocity){0};
    }
}

enum { TWIST_WIDES = sizeof(Velocity) / sizeof(Wide) };

INLINE Wide *wides(Velocity *twist) { return (Wide *)twist; }

// With `repeat`, each body also gets again the impulses that it had in the last substep. Since a contact's rows stay
// the same through the step, that is the whole warm start, at the cost of one subtraction per body.
static void accelerate(Step *step, const Indices *solving, float substep, bool repeat) {
    SolverBody *bodies = step->islands.bodies.items;
    Member *members = step->islands.members.items;
    float again = repeat;
    ARRAY_EACH (i, *solving) {
        for (size_t k = 0; k < TWIST_WIDES; k++) {
            Wide *velocity = wides(&bodies[*i].velocity) + k, *free = wides(&members[*i].free) + k;
            Wide pushed = *velocity - *free;
            *free = *velocity + wides(&members[*i].acceleration)[k] * substep;
            *velocity = *free + pushed * again;
        }
    }
}

static void integrate(Step *step, const Indices *solving, float substep) {
    SolverBody *bodies = step->islands.bodies.items;
    ARRAY_EACH (i, *solving) {
        for (size_t k = 0; k < TWIST_WIDES; k++)
            wides(&bodies[*i].moved)[k] += wides(&bodies[*i].velocity)[k] * substep;
    }
}

STAGE static void solve_class(Step *step, Worker *worker, uint32_t class) {
    uint32_t substeps = SUBSTEPS << class;
    float substep = step->seconds / (float)substeps;
    Softness soft = softness_of(CONTACT_STIFFNESS / substep, CONTACT_DAMPING_RATIO, substep);
    SolverBody *bodies = step->islands.bodies.items;
    BORROW(Indices, solving, worker);
    choose_members(step, class, solving);
    wide_contacts_plan(&step->rows, &step->islands, class, worker);
    wide_contacts_pack(&step->rows, &step->islands, step->world, substep);
    // A joint's rows turn within the step, so nothing can be repeated.
    bool jointed = joints_prepare(step, worker, class, substep);
    for (uint32_t i = 0; i < substeps; i++) {
        accelerate(step, solving, substep, i > 0 && !jointed);
        if (i == 0 || jointed) wide_contacts_warm(&step->rows, bodies);
        joints_solve(step);
        wide_contacts_solve(&step->rows, bodies, soft, 0, substep, false);
        integrate(step, solving, substep);
        float overshoot = i + 1 < substeps ? OVERSHOOT : 0;
        joints_relax(step, 1 + overshoot);
        // Takes back the speed that the springs gave, so that pushing apart does not become bouncing.
        wide_contacts_solve(&step->rows, bodies, RIGID, overshoot, substep, true);
    }
    joints_finish(step);
    wide_contacts_unpack(&step->rows, &step->islands, step->world, substep);
}

// A sphere touches at points, which could never stop it from spinning on the spot. A real one touches in small patches.
static Spin slow_pivot(const Motion *motion, Velocity velocity, float friction, float seconds) {
    float swing = spin_length(velocity.angular) * motion->half[X], excess = swing - 2 * length(velocity.linear);
    float loss = least(excess, PIVOT_FRICTION * friction * length(motion->acceleration) * seconds);
    return loss > 0 ? velocity.angular * (1 - loss / swing) : velocity.angular;
}

INLINE void rate_path(Step *step, uint32_t index, bool drifts) {
    Motion *motion = motion_of(step->world, index);
    const Body *body = body_of(step->world, index);
    float travel = (length(motion->velocity) + spin_length(motion->spin) * body->reach) * step->seconds;
    bool settled = travel < SETTLED_SHARE * motion->scale && !drifts && !body->many_parts;
    status_set(motion, SETTLED, settled ? SETTLED : 0);
    marks_add(motion, travel > FAST_SHARE * body->thickness ? FAST : 0);
    if (travel > CONTACT_MARGIN * motion->scale) ARRAY_PUSH(step->rerouted) = index;
}

// A body that nothing pushed on stays on its exact parabola.
STAGE static void hand_out_paths(Step *step) {
    float seconds = step->seconds, rate = 1 / seconds;
    ARRAY_RESERVE(step->detours, step->detours.count + step->islands.members.count);
    for (uint32_t i = 1; i < step->islands.members.count; i++) {
        const Member *member = &step->islands.members.items[i];
        SolverBody *solved = &step->islands.bodies.items[i];
        Motion *motion = motion_of(step->world, member->body);
        bool drifts = !vec_is_zero(member->drift);
        if (member->inverse_mass == 0 || !(member->felt || drifts || motion->flags & JOINTED)) continue;
        if (member->felt && !vec_is_zero(motion->acceleration)) marks_add(motion, PRESSED);
        if (drifts) status_clear(motion, DROWSY);
        if (TWISTS && member->felt & FELT_GRIP && (motion->flags & (BALL | JOINTED)) == BALL) {
            solved->velocity.angular =
                slow_pivot(motion, solved->velocity, body_of(step->world, member->body)->friction, seconds);
        }
        Velocity path = {(solved->moved.linear + member->drift) * rate, solved->moved.angular * rate};
        path_detour(step, member->body, path);
        detour_of(step, member->body)->velocity = solved->velocity;
        rate_path(step, member->body, drifts);
    }
}

// Whatever a moving kinematic body touches stays awake, however slowly it moves.
static void mark_riders(Step *step) {
    ARRAY_EACH (link, step->islands.links) {
        const Member *a = &step->islands.members.items[link->a], *b = &step->islands.members.items[link->b];
        if (!link->a || !link->b || (a->inverse_mass > 0 && b->inverse_mass > 0)) continue;
        const Motion *carrier = motion_of(step->world, a->inverse_mass > 0 ? b->body : a->body);
        if (vec_is_zero(carrier->velocity) && spin_is_zero(carrier->spin)) continue;
        Motion *rider = motion_of(step->world, a->inverse_mass > 0 ? a->body : b->body);
        status_clear(rider, DROWSY);
        marks_add(rider, KINEMATIC_CONTACT | FAST);
    }
}

void solver_run(Step *step, Worker *worker) {
    joints_wake(step);
    islands_gather(&step->islands, step);
    joints_enlist(step);
    uint32_t classes = islands_close(&step->islands, worker);
    for (uint32_t class = 0; class < ISLAND_CLASSES; class ++) {
        if (classes >> class & 1) solve_class(step, worker, class);
    }
    depenetrate_run(&step->islands, step, worker);
    hand_out_paths(step);
    if (step->islands.carriers) mark_riders(step);
}
