// Soft constraints in small steps (Macklin and others, 2019; Catto, 2024).
#include "solver/solver.h"
#include "joints/joints.h"
#include "solver/bounce.h"
#include "solver/depenetrate.h"
#include "solver/islands.h"
#include "solver/paths.h"
#include "solver/rates.h"
#include "solver/refresh.h"

// Passes that give restitution. A blow on a mechanism must spread through its joints.
enum { BOUNCE_PASSES = 2, JOINTED_BOUNCE_PASSES = 4 };

// Places in a list, sorted by class.
typedef struct Sorted {
    Indices *places;
    uint32_t ends[CLASS_COUNT + 1];
} Sorted;

// The members that are not dynamic take part in every class, and come last.
INLINE uint32_t class_of(const Islands *islands, bool of_links, uint32_t place) {
    if (of_links) return link_class(islands, islands->links.items[place].a, islands->links.items[place].b);
    return islands->members.items[place].inverse_mass > 0 ? islands->members.items[place].class : CLASS_COUNT;
}

INLINE void sort_by_class(Sorted *sorted, const Islands *islands, bool of_links) {
    uint32_t first = !of_links, end = of_links ? islands->links.count : islands->members.count, *ends = sorted->ends;
    ARRAY_RESERVE(*sorted->places, end + 1);
    for (uint32_t i = first; i < end; i++) ends[class_of(islands, of_links, i)]++;
    for (uint32_t class = 0, sum = 0; class <= CLASS_COUNT; class ++)
        sum += ends[class], ends[class] = sum - ends[class];
    for (uint32_t i = first; i < end; i++) sorted->places->items[ends[class_of(islands, of_links, i)]++] = i;
}

INLINE uint32_t class_start(const Sorted *sorted, uint32_t class) { return class ? sorted->ends[class - 1] : 0; }

static void choose_members(Step *step, const Sorted *members, uint32_t class, Indices *solving) {
    for (uint32_t turn = 0; turn < 2; turn++, class = CLASS_COUNT) {
        for (uint32_t i = class_start(members, class); i < members->ends[class]; i++) {
            uint32_t member = ARRAY_PUSH(*solving) = members->places->items[i];
            step->islands.bodies.items[member].moved = (Velocity){0};
            step->islands.members.items[member].turn_seen = ZERO_SPIN;
        }
    }
}

enum { VELOCITY_WIDES = sizeof(Velocity) / sizeof(Wide) };

INLINE Wide *wides(Velocity *velocity) { return (Wide *)velocity; }

// With `repeat`, each body also gets again the impulses that it had in the last substep. Since a contact's rows stay
// the same through the step, that is the whole warm start, at the cost of one subtraction per body.
static void accelerate(Step *step, const Indices *solving, float substep, bool repeat) {
    SolverBody *bodies = step->islands.bodies.items;
    Member *members = step->islands.members.items;
    float again = repeat;
    ARRAY_EACH (i, *solving) {
        for (size_t k = 0; k < VELOCITY_WIDES; k++) {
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
        for (size_t k = 0; k < VELOCITY_WIDES; k++)
            wides(&bodies[*i].moved)[k] += wides(&bodies[*i].velocity)[k] * substep;
    }
}

STAGE static void run_substeps(Step *step, const Indices *solving, uint32_t class, uint32_t substeps) {
    float substep = step->seconds / (float)substeps;
    Softness soft =
        softness_of(coarsest_stiffness(step) * (float)class_substeps(class) / SUBSTEPS, CONTACT_DAMPING_RATIO, substep);
    SolverBody *bodies = step->islands.bodies.items;
    bool jointed = class & CLASS_JOINTED; // A joint's rows turn within the step, so nothing can be repeated.
    for (uint32_t i = 0; i < substeps; i++) {
        accelerate(step, solving, substep, i > 0 && !jointed);
        if (i == 0 || jointed) wide_contacts_warm(&step->rows, bodies);
        if (i > 0) refresh_stale(step, solving, substep);
        if (jointed) joints_warm(step);
        wide_contacts_solve(&step->rows, bodies, soft, 0, substep, false);
        if (jointed) joints_solve(step); // Last, since a torn joint shows far more than a contact that gives a little.
        integrate(step, solving, substep);
        float overshoot = i + 1 < substeps ? OVERSHOOT : 0;
        if (jointed) joints_relax(step, 1 + overshoot);
        // Takes back the speed that the springs gave, so that pushing apart does not become bouncing.
        wide_contacts_solve(&step->rows, bodies, RIGID, overshoot, substep, true);
    }
}

static void give_bounces(Step *step, BounceRows *bounces, bool jointed, float substep) {
    bounce_aim(step, bounces, substep);
    for (int pass = 0; pass < (jointed ? JOINTED_BOUNCE_PASSES : BOUNCE_PASSES); pass++) {
        bounce_pass(step, bounces);
        if (jointed) joints_bounce(step);
    }
    bounce_finish(step, bounces);
}

STAGE static void solve_class(Step *step, Worker *worker, uint32_t class, const Sorted *members, const Sorted *links) {
    // A short step takes fewer substeps, and no shorter ones than it must.
    float usual = (float)class_substeps(class), wanted = usual * step->seconds / step->nominal;
    uint32_t substeps = (uint32_t)clamp(__builtin_ceilf(wanted - TOLERANCE), least(SUBSTEPS, usual), 2 * usual);
    float substep = step->seconds / (float)substeps;
    BORROW(Indices, solving, worker);
    BORROW(BounceRows, bounces, worker);
    choose_members(step, members, class, solving);
    uint32_t first = class_start(links, class);
    wide_contacts_plan(step, worker, links->places->items + first, links->ends[class] - first);
    wide_contacts_pack(step, substep);
    if (class & CLASS_JOINTED) joints_prepare(step, worker, class, substep);
    if (class & CLASS_BOUNCING) bounce_measure(step, bounces);
    run_substeps(step, solving, class, substeps);
    if (class & CLASS_BOUNCING) give_bounces(step, bounces, class & CLASS_JOINTED, substep);
    if (class & CLASS_JOINTED) joints_finish(step);
    wide_contacts_unpack(step, substep);
}

static void solve_classes(Step *step, Worker *worker, uint32_t classes) {
    BORROW(Indices, member_places, worker);
    BORROW(Indices, link_places, worker);
    Sorted members = {.places = member_places}, links = {.places = link_places};
    sort_by_class(&members, &step->islands, false);
    sort_by_class(&links, &step->islands, true);
    for (; classes; classes &= classes - 1)
        solve_class(step, worker, (uint32_t)__builtin_ctz(classes), &members, &links);
}

void solver_run(Step *step, Worker *worker) {
    joints_wake(step);
    islands_gather(&step->islands, step);
    joints_enlist(step);
    uint32_t classes = rates_choose(step, worker);
    if (!classes) return;
    solve_classes(step, worker, classes);
    depenetrate_run(step, worker);
    paths_hand_out(step);
}
