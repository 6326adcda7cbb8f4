// Soft constraints in small steps (Macklin and others, 2019; Catto, 2024).
#include "solver/solver.h"
#include "joints/joints.h"
#include "model/path.h"
#include "solver/wide_contact.h"

static Islands islands;
static WideContacts bundles;
static Indices solving; // the members of the class in hand, and those that are not dynamic

const Islands *solver_islands(void) { return &islands; }

static void choose_members(uint32_t class) {
    solving.count = 0;
    ARRAY_RESERVE(solving, islands.members.count);
    for (uint32_t i = 1; i < islands.members.count; i++) {
        const Member *member = &islands.members.items[i];
        if (member->class != class && member->inverse_mass > 0) continue;
        solving.items[solving.count++] = i;
        islands.bodies.items[i].moved = (Velocity){0};
    }
}

enum { TWIST_WIDES = sizeof(Velocity) / sizeof(Wide) };

INLINE Wide *wides(Velocity *twist) { return (Wide *)twist; }

// With `repeat`, each body also gets again the impulses that it had in the last substep. Since a contact's rows stay
// the same through the step, that is the whole warm start, at the cost of one subtraction per body.
static void accelerate(float substep, bool repeat) {
    SolverBody *bodies = islands.bodies.items;
    Member *members = islands.members.items;
    float again = repeat;
    ARRAY_EACH (i, solving) {
        for (size_t k = 0; k < TWIST_WIDES; k++) {
            Wide *velocity = wides(&bodies[*i].velocity) + k, *free = wides(&members[*i].free) + k;
            Wide pushed = *velocity - *free;
            *free = *velocity + wides(&members[*i].acceleration)[k] * substep;
            *velocity = *free + pushed * again;
        }
    }
}

static void integrate(float substep) {
    SolverBody *bodies = islands.bodies.items;
    ARRAY_EACH (i, solving) {
        for (size_t k = 0; k < TWIST_WIDES; k++)
            wides(&bodies[*i].moved)[k] += wides(&bodies[*i].velocity)[k] * substep;
    }
}

STAGE static void solve_class(World *world, uint32_t class) {
    uint32_t substeps = SUBSTEPS << class;
    float substep = world->step.seconds / (float)substeps;
    Softness soft = softness_of(CONTACT_STIFFNESS / substep, CONTACT_DAMPING_RATIO, substep);
    SolverBody *bodies = islands.bodies.items;
    choose_members(class);
    wide_contacts_plan(&bundles, &islands, class);
    wide_contacts_pack(&bundles, &islands, world, substep);
    bool jointed = joints_prepare(class, substep); // A joint's rows turn within the step, so nothing can be repeated.
    for (uint32_t i = 0; i < substeps; i++) {
        accelerate(substep, i > 0 && !jointed);
        if (i == 0 || jointed) wide_contacts_warm(&bundles, bodies);
        joints_solve();
        wide_contacts_solve(&bundles, bodies, soft, 0, substep, false);
        integrate(substep);
        float overshoot = i + 1 < substeps ? OVERSHOOT : 0;
        joints_relax(1 + overshoot);
        // Takes back the speed that the springs gave, so that pushing apart does not become bouncing.
        wide_contacts_solve(&bundles, bodies, RIGID, overshoot, substep, true);
    }
    joints_finish(world);
    wide_contacts_unpack(&bundles, &islands, world, substep);
}

// A sphere touches at points, which could never stop it from spinning on the spot. A real one touches in small patches.
static Spin slow_pivot(const Motion *motion, Velocity velocity, float friction, float seconds) {
    float swing = spin_length(velocity.angular) * motion->half[X], excess = swing - 2 * length(velocity.linear);
    float loss = least(excess, PIVOT_FRICTION * friction * length(motion->acceleration) * seconds);
    return loss > 0 ? velocity.angular * (1 - loss / swing) : velocity.angular;
}

INLINE void rate_path(World *world, uint32_t index, bool drifts) {
    Motion *motion = motion_of(world, index);
    const Body *body = body_of(world, index);
    float travel = (length(motion->velocity) + spin_length(motion->spin) * body->reach) * world->step.seconds;
    bool settled = travel < SETTLED_SHARE * motion->scale && !drifts && !body->many_parts;
    motion->flags =
        (motion->flags & ~SETTLED) | (settled ? SETTLED : 0) | (travel > FAST_SHARE * body->thickness ? FAST : 0);
    if (travel > CONTACT_MARGIN * motion->scale) ARRAY_PUSH(world->scratch.rerouted) = index;
}

// A body that nothing pushed on stays on its exact parabola.
STAGE static void hand_out_paths(World *world) {
    float seconds = world->step.seconds, rate = 1 / seconds;
    ARRAY_RESERVE(world->scratch.detours, world->scratch.detours.count + islands.members.count);
    for (uint32_t i = 1; i < islands.members.count; i++) {
        const Member *member = &islands.members.items[i];
        SolverBody *solved = &islands.bodies.items[i];
        Motion *motion = motion_of(world, member->body);
        bool drifts = !vec_is_zero(member->drift);
        if (member->inverse_mass == 0 || !(member->felt || drifts || motion->flags & JOINTED)) continue;
        if (member->felt && !vec_is_zero(motion->acceleration)) motion->flags |= PRESSED;
        if (drifts) motion->flags &= ~DROWSY;
        if (TWISTS && member->felt & FELT_GRIP && (motion->flags & (BALL | JOINTED)) == BALL) {
            solved->velocity.angular =
                slow_pivot(motion, solved->velocity, body_of(world, member->body)->friction, seconds);
        }
        Velocity path = {(solved->moved.linear + member->drift) * rate, solved->moved.angular * rate};
        path_detour(world, member->body, path);
        detour_of(world, member->body)->velocity = solved->velocity;
        rate_path(world, member->body, drifts);
    }
}

// Whatever a moving kinematic body touches stays awake, however slowly it moves.
static void mark_riders(World *world) {
    ARRAY_EACH (link, islands.links) {
        const Member *a = &islands.members.items[link->a], *b = &islands.members.items[link->b];
        if (!link->a || !link->b || (a->inverse_mass > 0 && b->inverse_mass > 0)) continue;
        const Motion *carrier = motion_of(world, a->inverse_mass > 0 ? b->body : a->body);
        if (vec_is_zero(carrier->velocity) && spin_is_zero(carrier->spin)) continue;
        Motion *rider = motion_of(world, a->inverse_mass > 0 ? a->body : b->body);
        rider->flags = (rider->flags & ~DROWSY) | KINEMATIC_CONTACT | FAST;
    }
}

void solver_run(World *world) {
    joints_wake(world);
    islands_gather(&islands, world);
    joints_enlist(&islands, world);
    uint32_t classes = islands_close(&islands);
    for (uint32_t class = 0; class < ISLAND_CLASSES; class ++) {
        if (classes >> class & 1) solve_class(world, class);
    }
    depenetrate_run(&islands, world);
    hand_out_paths(world);
    if (islands.carriers) mark_riders(world);
}
