// Each class has twice the substeps of the one before, and so contacts that are four times as stiff.
#include "solver/rates.h"
#include "collision/contacts.h"
#include "solver/bounce.h"

// How far the loaded contacts of an island may sink, as a share of their scale, where there is one of them. The more of
// them share the load the more they may, as a heap's shape hides it: by the fourth root of their number, and faster past
// a great many, up to a limit. So may a fallen ragdoll's, whose thin limbs bear its trunk.
#define SINK_SHARE 0.02f
#define GREAT_MANY 600.0f
#define MOST_SINK 0.5f
#define LIMB_SINK 4.0f
// A body under one this many times its mass is crushed however many lie about it, so such contacts are also judged alone.
#define LOPSIDED 64.0f
// Motion hides it too, and the load of a blow is gone by the next step. Contacts that close or part by this share of their
// scale in a step may sink twice as far: in any island, and in a heap, which has at least this many.
#define STIR 0.05f
#define HEAP_STIR 0.015f
#define HEAP_LINKS 200.0f
// A heap that is too soft bobs on its own contacts, and that motion must not keep it soft.
#define MOST_HIDDEN 2.5f
// In a stirred heap with more contacts than this, a finer class than the second would cost more than anyone could see.
enum { CHURN_LINKS = 2500 };
// A column buckles long before it sinks much. One whose contacts bear this many of their bodies' weights stands in the
// coarsest class. Bodies with more neighbours than this, on the mean, hold each other up.
#define COLUMN_WEIGHTS 5.0f
#define COLUMN_PAIRS 1.5f
// How far a loose slender body may close on another in a substep, as a share of their scale.
#define RUSH_SHARE 1.0f
// How far a turning kinematic body may curve away from a straight path in a substep, likewise. A heap would hide it.
#define BEND_SHARE 0.02f
// How far a joint may turn in a substep, in radians: in an island that touches nothing, and in one that does. Past a few
// joints, a mean counts and not the fastest.
#define FREE_TURN 0.1f
#define ROUGH_TURN 0.3f
#define FEW_JOINTS 4
// An island goes back to a coarser class only once it would do with this share of that.
#define HYSTERESIS 0.5f

// Sums over an island's contacts. A load is the acceleration that a contact's force alone would give its pair.
typedef struct Survey {
    Wide sums;  // of the sinking in the coarsest class and of its square, and the same for the load in weights
    float crush[2]; // the first two of those, over its lopsided contacts
    float blow; // the most sinking that one of those is about to have
    float rush; // the most that a slender body closes in a step
    float bend; // the most that a kinematic body curves away in a step
    float swings; // the sum of the fourth powers of its joints' turns in a step
    float stir;   // the sum of how far its contacts close or part in a step, as shares of their scales
    uint32_t size, links, pairs;
    uint32_t jointed, inner, grounded; // how many of its bodies have joints, and see JointNeeds
    uint8_t substeps;                  // that its springs need
    int32_t votes;                     // for `common`
    uint8_t common;                    // a heap goes by this level, so that one fine chip cannot raise it
    uint8_t level;                     // see load_level
    uint8_t rise;                      // by how many classes its load has just gone up
    bool touching;
    uint8_t work;       // the bits of its class
} Survey;

typedef ARRAY(Survey) Surveys;

static void survey_members(Islands *islands, Survey *surveys, float seconds) {
    Member *members = islands->members.items;
    for (uint32_t i = 1; i < islands->members.count; i++) {
        // A root comes before the rest of its island, so each parent already points at its root.
        uint32_t island = members[i].island = members[members[i].island].island;
        Survey *survey = &surveys[island];
        if (island == i) *survey = (Survey){0};
        survey->size++;
        islands->carriers += members[i].inverse_mass == 0;
        if (!members[i].jointed) continue;
        JointNeeds needs = members[i].needs;
        survey->swings += square(needs.swing * square(seconds));
        survey->jointed++, survey->inner += needs.inner, survey->grounded += needs.grounded;
        survey->substeps = (uint8_t)most_count(survey->substeps, needs.substeps);
        survey->work |= CLASS_JOINTED;
    }
}

static float carrier_bend(const Step *step, const Member *carrier, const Member *rider) {
    Spin spin = motion_of(step->world, carrier->body)->spin;
    return spin_dot(spin, spin) * square(step->seconds) * length(rider->centre - carrier->centre) / 2;
}

// What it takes to stop the heavier of two members in this step, if the lighter has something at its back.
static float foreseen_load(const Step *step, const Contact *contact, const Member *a, const Member *b) {
    const Member *light = a->inverse_mass > b->inverse_mass ? a : b, *heavy = light == a ? b : a;
    if (!(flags_of(step->world, light->body) & SUPPORTED)) return 0;
    float speed = contact->speed - most(contact->gap, 0) / step->seconds;
    return speed / step->nominal * light->inverse_mass / heavy->inverse_mass;
}

// Finds the level that most contacts had (Boyer and Moore, 1991), and the highest.
INLINE void vote(Survey *survey, uint8_t level) {
    survey->level = (uint8_t)most_count(survey->level, level);
    if (!survey->votes) survey->common = level;
    survey->votes += level == survey->common ? 1 : -1;
}

static void survey_links(const Step *step, Survey *surveys) {
    Member *members = step->islands.members.items;
    const Contact *contacts = step->world->lasting.contacts.items;
    float gravity = length(step->world->settings.gravity), per_weight = inverse_or_zero(gravity);
    float give = 1 / square(coarsest_stiffness(step));
    ARRAY_EACH (link, step->islands.links) {
        const Contact *contact = &contacts[link->contact];
        Member *a = &members[link->a], *b = &members[link->b];
        Survey *survey = &surveys[b->inverse_mass > 0 ? b->island : a->island];
        float load = contact_force(contact) * (a->inverse_mass + b->inverse_mass);
        float sink = most(load, contact->touching ? gravity : 0) * give / contact->scale * (link->kind == ROUND ? 2 : 1), weights = load * per_weight;
        survey->sums += (Wide){sink, sink * sink, weights, weights * weights};
        float lesser = least(a->inverse_mass, b->inverse_mass);
        if (lesser > 0 && a->inverse_mass + b->inverse_mass > LOPSIDED * lesser) {
            survey->crush[0] += sink, survey->crush[1] += sink * sink;
            survey->blow = most(survey->blow, foreseen_load(step, contact, a, b) * give / contact->scale);
        }
        if (contact->level) vote(survey, contact->level);
        a->stale_turn = least(a->stale_turn, a->stale_share * contact->scale);
        b->stale_turn = least(b->stale_turn, b->stale_share * contact->scale);
        if (contact->restitution > 0 && contact->speed > solver_bounce_threshold(step, a, b))
            survey->work |= CLASS_BOUNCING;
        survey->pairs += link == step->islands.links.items || link[-1].a != link->a || link[-1].b != link->b;
        survey->links++, survey->stir += least(absolute(contact->speed) * step->nominal / contact->scale, 1);
        survey->touching |= contact->touching;
        if (link->a && link->b && a->inverse_mass * b->inverse_mass == 0) {
            float bend = a->inverse_mass > 0 ? carrier_bend(step, b, a) : carrier_bend(step, a, b);
            survey->bend = most(survey->bend, bend / contact->scale);
        }
        if ((a->slender && !a->jointed) || (b->slender && !b->jointed))
            survey->rush =
                most(survey->rush, (contact->speed * step->seconds - most(contact->gap, 0)) / contact->scale);
    }
}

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
    return most(sinking, buckling) / (heap < 1 ? hidden : least(hidden, MOST_HIDDEN));
}

// Contacts that were stiff while pressed and soft while not would pump a stack up and down. So an island comes down by
// a class only after LINGER steps in which it would have done with less. A level is the rate times that, and the steps left.
static uint8_t load_level(const Survey *survey) {
    float needed = stiffness_needed(survey);
    uint32_t rate = 0, was = survey->level / LINGER;
    bool stirred = survey->stir > TOUCH_GAP / 4 * (float)survey->links;
    uint32_t finest = stirred && survey->links > CHURN_LINKS ? most_count(was, 1) : ISLAND_CLASSES - 1;
    while (rate < finest && needed > (float)(1 << 2 * rate) * (rate < was ? HYSTERESIS : 1)) rate++;
    bool heap = (float)survey->links > HEAP_LINKS && rate + 1 < was; // What was a blow is over.
    return (uint8_t)(rate >= was ? rate * LINGER + LINGER - 1 : survey->level - (heap ? LINGER / 4u : 1u));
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

static uint8_t island_class(const Survey *survey) {
    uint8_t class = (uint8_t)most_count(survey->level / LINGER, joints_class(survey));
    while (class < ISLAND_CLASSES - 3 && survey->rush > RUSH_SHARE * (float)class_substeps(class)) class ++;
    float bend = (float)survey->links < HEAP_LINKS ? survey->bend : 0;
    while (class < ISLAND_CLASSES - 3 && bend > BEND_SHARE * square((float)class_substeps(class))) class ++;
    return class | survey->work;
}

// A stiffer spring would turn the overlap that a softer one allowed into speed. So it starts at the same force.
static void forgive_sinking(Step *step, const Survey *surveys) {
    ARRAY_EACH (link, step->islands.links) {
        const Member *a = &step->islands.members.items[link->a], *b = &step->islands.members.items[link->b];
        uint32_t rise = surveys[b->inverse_mass > 0 ? b->island : a->island].rise;
        if (!rise) continue;
        Contact *contact = &step->world->lasting.contacts.items[link->contact];
        float depth = -contact_gap(contact) - contact->forgiven;
        float kept = most(depth / (float)(1 << 2 * rise), CONTACT_MARGIN * contact->scale);
        if (depth > kept && !contact->misplaced) contact->forgiven += depth - kept;
    }
}

STAGE void rates_choose(Step *step, Worker *worker) {
    Islands *islands = &step->islands;
    uint32_t count = islands->members.count;
    BORROW(Surveys, surveys, worker);
    ARRAY_RESERVE(*surveys, count);
    ARRAY_RESERVE(islands->sizes, count);
    survey_members(islands, surveys->items, step->seconds);
    survey_links(step, surveys->items);
    Member *members = islands->members.items;
    bool any_rise = false;
    for (uint32_t i = 1; i < count; i++) {
        uint32_t island = members[i].island;
        Survey *survey = &surveys->items[island];
        if (island == i) {
            if ((float)survey->links > HEAP_LINKS) survey->level = survey->common;
            uint32_t was = survey->level / LINGER;
            islands->sizes.items[i] = (IslandSize){survey->size, survey->links};
            survey->level = load_level(survey);
            survey->rise = (uint8_t)(most_count(survey->level / LINGER, was) - was);
            any_rise |= survey->rise;
        }
        if (members[i].inverse_mass == 0) continue;
        members[i].class = island == i ? island_class(survey) : members[island].class;
        members[i].level = survey->level;
        members[i].lying = survey->touching && !survey->grounded;
        // What is fixed by a joint is a machine, which is watched closely: its manifolds follow it as finely as it is solved.
        if (members[i].jointed && !members[i].lying) members[i].stale_turn /= (float)(1 << 3 * (members[i].class & CLASS_RATE));
    }
    if (any_rise) forgive_sinking(step, surveys->items);
}
