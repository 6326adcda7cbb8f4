// Each class has twice the substeps of the one before, and so contacts that are four times as stiff.
#include "solver/rates.h"
#include "collision/contacts.h"
#include "solver/survey.h"

// How far the loaded contacts of an island may sink, as a share of their scale, where there is one of them. The more of
// them share the load the more they may, as a heap's shape hides it: by the fourth root of their number, and faster
// past a great many, up to a limit. So may a fallen ragdoll's, whose thin limbs bear its trunk.
#define SINK_SHARE 0.02f
#define GREAT_MANY 600.0f
#define MOST_SINK 0.5f
#define LIMB_SINK 4.0f
// Motion hides it too, and the load of a blow is gone by the next step. Contacts that close or part by this share of
// their scale in a step may sink twice as far: in any island, and in a heap, which has at least this many.
#define STIR 0.05f
#define HEAP_STIR 0.015f
#define HEAP_LINKS 200.0f
// A heap that is too soft bobs on its own contacts, and that motion must not keep it soft. So its stir hides only
// so much, unless it is more than bobbing can give.
#define MOST_HIDDEN 2.5f
#define BOBBING 0.12f
// In a stirred heap with more contacts than this, a finer class than the second would cost more than anyone could see.
enum { CHURN_LINKS = 2500 };
// A column buckles long before it sinks much. One whose contacts bear this many of their bodies' weights stands in the
// coarsest class. Bodies with more neighbours than this, on the mean, hold each other up.
#define COLUMN_WEIGHTS 5.0f
#define COLUMN_PAIRS 1.5f
// How far a loose slender body may close on another in a substep, as a share of their scale.
#define RUSH_SHARE 1.0f
// How far a turning kinematic body, or a rim, may curve from a straight path in a substep, likewise. A heap hides it.
#define BEND_SHARE 0.02f
// How far a joint may turn in a substep, in radians: in an island that touches nothing, and in one that does. Past a
// few joints, a mean counts and not the fastest.
#define FREE_TURN 0.1f
#define ROUGH_TURN 0.3f
#define FEW_JOINTS 4
// An island goes back to a coarser class only once it would do with this share of that: any island, and a heap at
// rest, whose load is steady.
#define HYSTERESIS 0.5f
#define CALM_HYSTERESIS 0.85f

// Each mean is weighted by itself, and each count is of the contacts that bear most of the load.
static float excess_sinking(float sum, float squares) {
    if (squares <= FLT_MIN) return 0;
    float mean = squares / sum, count = sum / mean;
    return mean / least(SINK_SHARE * root(root(count) * most(count / GREAT_MANY, 1)), MOST_SINK);
}

// How many times as stiff as the coarsest class the island's contacts must be for their loads.
static float stiffness_needed(const Survey *survey) {
    Wide sums = survey->sums;
    float sinking = most(excess_sinking(sums[0], sums[1]), excess_sinking(survey->crush[0], survey->crush[1]));
    if ((float)survey->links < HEAP_LINKS) sinking = most(sinking, survey->blow / SINK_SHARE);
    float buckling = 0;
    if (survey->jointed) sinking /= square(1 + 1.0f / SUBSTEPS) * (survey->grounded ? 1 : LIMB_SINK);
    if (sums[3] > FLT_MIN && (float)survey->pairs < COLUMN_PAIRS * (float)survey->size && !survey->jointed) {
        float mean = sums[3] / sums[2], count = sums[2] / mean;
        buckling = least(mean * least(mean / (2 * count), 1) / COLUMN_WEIGHTS, 1 << 2 * (ISLAND_CLASSES - 2));
    }
    float stir = survey->stir / most((float)survey->links, 1), heap = least((float)survey->links / HEAP_LINKS, 1);
    float hidden = 1 + square(stir / STIR) + heap * stir / HEAP_STIR;
    return most(sinking, buckling) / (heap < 1 ? hidden : least(hidden, MOST_HIDDEN * most(square(stir / BOBBING), 1)));
}

// Contacts that were stiff while pressed and soft while not would pump a stack up and down. So an island comes down by
// a class only after LINGER steps in which it would have done with less. A level is the rate times that, and the steps
// left.
static uint8_t load_level(const Survey *survey, uint32_t level) {
    float needed = stiffness_needed(survey);
    uint32_t rate = 0, was = level / LINGER;
    bool stirred = survey->stir > TOUCH_GAP / 4 * (float)survey->links;
    uint32_t finest = stirred && survey->links > CHURN_LINKS ? most_count(was, 1) : ISLAND_CLASSES - 1;
    float hysteresis = !stirred && (float)survey->links > HEAP_LINKS ? CALM_HYSTERESIS : HYSTERESIS;
    while (rate < finest && needed > (float)(1 << 2 * rate) * (rate < was ? hysteresis : 1)) rate++;
    bool heap = (float)survey->links > HEAP_LINKS && rate + 1 < was; // What was a blow is over.
    return (uint8_t)(rate >= was ? rate * LINGER + LINGER - 1 : level - (heap ? LINGER / 4u : 1u));
}

// A tree of joints that swings freely can keep its energy, and that is worth a finer class.
static uint8_t joints_class(const Survey *survey) {
    if (!survey->jointed) return 0;
    float turn = root(root(survey->swings / most((float)survey->jointed / FEW_JOINTS, 1)));
    float substeps = most(turn / (survey->touching ? ROUGH_TURN : FREE_TURN), survey->substeps);
    uint8_t class = survey->inner < survey->jointed && survey->grounded && !survey->touching;
    while (class < ISLAND_CLASSES - 1 && substeps > (float)class_substeps(class | CLASS_JOINTED)) class ++;
    return class;
}

static uint8_t island_class(const Survey *survey, uint32_t level) {
    uint8_t class = (uint8_t)most_count(level / LINGER, joints_class(survey));
    while (class < ISLAND_CLASSES - 3 && survey->rush > RUSH_SHARE * (float)class_substeps(class)) class ++;
    float bend = (float)survey->links < HEAP_LINKS ? survey->bend : 0;
    while (class < ISLAND_CLASSES - 3 && bend > BEND_SHARE * square((float)class_substeps(class))) class ++;
    return class | survey->work;
}

// A heap goes by the level that most of it had, so that one fine chip cannot raise it.
static uint32_t last_level(const Survey *survey) {
    return (float)survey->links > HEAP_LINKS ? survey->common : survey->highest;
}

// A stiffer spring would turn the overlap that a softer one allowed into speed. So it starts at the same force.
static void forgive_sinking(Step *step, const Survey *surveys) {
    ARRAY_EACH (link, step->islands.links) {
        uint32_t island = step->islands.parents.items[link_owner(link)];
        int rise = step->islands.members.items[island].level / LINGER - (int)last_level(&surveys[island]) / LINGER;
        if (rise <= 0) continue;
        Contact *contact = &step->world->lasting.contacts.items[link->contact];
        float depth = -contact_gap(contact) - contact->forgiven;
        float kept = most(depth / (float)(1 << 2 * rise), CONTACT_MARGIN * contact->scale);
        if (depth > kept && !contact->misplaced) contact->forgiven += depth - kept;
    }
}

STAGE void rates_choose(Step *step, Worker *worker) {
    Islands *islands = &step->islands;
    BORROW(Surveys, surveys, worker);
    ARRAY_RESERVE(islands->sizes, islands->members.count);
    survey_islands(step, surveys);
    Member *members = islands->members.items;
    bool any_rise = false;
    for (uint32_t i = 1; i < islands->members.count; i++) {
        Member *member = &members[i], *first = &members[member->island];
        const Survey *survey = &surveys->items[member->island];
        if (member == first) islands->sizes.items[i] = (IslandSize){survey->size, survey->links};
        if (member->inverse_mass == 0) continue;
        if (member == first) {
            member->level = load_level(survey, last_level(survey));
            member->class = island_class(survey, member->level);
            any_rise |= member->level / LINGER > last_level(survey) / LINGER;
        }
        member->level = first->level, member->class = first->class;
        member->lying = survey->touching && !survey->grounded;
        // What is fixed by a joint is a machine, which is watched closely: its manifolds follow it as finely as it is
        // solved.
        if (member->jointed && !member->lying) member->stale_turn /= (float)(1 << 3 * (member->class & CLASS_RATE));
    }
    if (any_rise) forgive_sinking(step, surveys->items);
}
