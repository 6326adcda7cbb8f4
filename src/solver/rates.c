// A contact has two errors: the overlap that its spring leaves under its load, and how far turning bends it from its
// plane within a substep. Both fall as the square of the substeps. A body's `strain` is the most that its contacts
// would have with the fewest substeps, and its `stir` the overlap that their motion hides, as fractions of their
// scales.
#include "solver/rates.h"
#include "model/path.h"
#include "model/wrap.h"
#include "solver/clatter.h"
#include "solver/islands.h"

typedef struct Survey {
    Wide sums;  // over its bodies: of their strains, of those squared, of those times their stirs, and of their levels
    Wide bulk;  // the same: of their potentials against its first body, of those squared, and of their scales and sizes
    bool held;  // something holds one of its bodies up
    bool bound; // one of its bodies is in a heap or has joints
    float substeps;     // that its joints and bearings, and the curves that its bodies follow, need
    uint8_t work;       // the bits of its class
    float level, eased; // as chosen; and the share of their overlap that its springs keep as they stiffen
} Survey;

typedef ARRAY(Survey) Surveys;

// Returns whether any body is loose: no ball, in no heap, and with no joints.
STAGE static bool survey_members(Step *step, Survey *surveys) {
    const Islands *islands = &step->islands;
    bool loose = false;
    for (uint32_t i = 1; i < islands->members.count; i++) {
        const Member *member = &islands->members.items[i];
        const Lodging *lodging = lodging_of(step->world, member->body);
        Survey *survey = &surveys[member->island];
        if (member->island == i) *survey = (Survey){0};
        float strain = lodging->strain;
        survey->sums += (Wide){strain, strain * strain, strain * lodging->stir, lodging->level};
        Vec offset = wrap_nearest(step->world, member->centre - islands->members.items[member->island].centre);
        float potential = dot(member->acceleration.linear, offset);
        survey->bulk += (Wide){potential, potential * potential, member->least_scale, member->size};
        survey->work |= lodging->work;
        if (lodging->curving > 0)
            survey->substeps =
                most(survey->substeps, lodging->curving / (float)islands->sizes.items[member->island].bodies);
        survey->substeps = most(survey->substeps, member->substeps_wanted);
        survey->held |= !member->falling;
        bool bound = member->jointed || flags_of(step->world, member->body) & HEAPED;
        survey->bound |= bound;
        loose |= !bound && !member->round && member->inverse_mass > 0;
        if (!member->jointed) continue;
        survey->work |= islands->sizes.items[member->island].bonds ? CLASS_JOINTED : CLASS_JOINTED | CLASS_ELASTIC;
    }
    return loose;
}

static void survey_clatter(const Step *step, Survey *surveys) {
    ARRAY_EACH (bond, step->islands.bonds) {
        const Member *member = &step->islands.members.items[bond_owner(bond)];
        Survey *survey = &surveys[member->island];
        float substeps = survey->bound || member->round ? 0 : clatter_substeps(step, bond);
        if (substeps > 0) survey->work |= CLASS_CLATTERING;
        survey->substeps = most(survey->substeps, substeps);
    }
}

// A heap sags by the sinking of all its layers, and bobs on that. This is as many times its bodies' reach as it may:
// a twenty-fifth of the height of a hundred layers. A shallow heap is held to less by the overlap of each contact.
#define MOST_SAG 8.0f

// How far the top of an island would sag under its own weight with the fewest substeps, in its bodies' reaches.
static float sag_of(const Step *step, const Survey *survey, float bodies, float strain) {
    Wide means = survey->bulk / bodies;
    // The potential between its top and its bottom, if it is evenly filled.
    float head = root(12 * most(means[1] - square(means[0]), 0)), scale = means[2];
    float height = head * inverse_or_zero(2 * means[3] * length(step->world->settings.gravity));
    return height * least(strain, head / square(coarsest_stiffness(step) * scale));
}

// The substeps that would bring an island's strain within what can be seen.
static float substeps_for_contacts(const Step *step, const Survey *survey, IslandSize size) {
    Wide sums = survey->sums;
    if (!(sums[1] > FLT_MIN)) return 0;
    // Means that are weighted by strain, and the number of bodies that bear most of it.
    float strain = sums[1] / sums[0], stir = sums[2] / sums[0], bearers = sums[0] / strain;
    float unseen = least(TOUCH_GAP * (1 + bearers / CROWDED), DEEPEST_SINK) + stir;
    // A column of n bodies buckles when its contacts sink by about 1 / n^2 (Euler). Each pair beyond those that make
    // the island a tree props it up.
    float props = most((float)size.pairs - (float)size.bodies, 0) + 1;
    return SUBSTEPS * root(most(strain / least(unseen, square(props / bearers + stir)),
                                sag_of(step, survey, (float)size.bodies, strain) / MOST_SAG));
}

static uint32_t rate_for(float substeps) {
    uint32_t rate = 0;
    while (rate < RATES - 1 && substeps > (float)class_substeps(rate)) rate++;
    return rate;
}

INLINE uint32_t rate_at(float level) { return (uint32_t)(level + 0.5f); }

// A level is a rate that can change by degrees. An island's is the mean of its bodies', so one chip cannot raise a
// heap. A stack whose stiffness flickered would pump itself up and down. So an island keeps its rate while it has use
// for the one between that and the next, and else comes down over the time that shows a body to be still.
static void choose(const Step *step, Survey *survey, IslandSize size) {
    float contacts = least(substeps_for_contacts(step, survey, size), CONTACT_SUBSTEPS);
    float level = survey->sums[3] / (float)size.bodies;
    uint32_t was = rate_at(level), needed = rate_for(most(contacts, survey->substeps));
    uint32_t wanted = most_count(needed, least_count(rate_for(contacts * root(root(2))), was));
    survey->level = wanted >= was ? (float)wanted : level - (float)(was - wanted) / SLEEP_STEPS;
    survey->eased = square((float)class_substeps(was) / (float)class_substeps(rate_at(survey->level)));
}

// A stiffer spring would turn the overlap that a softer one allowed into speed. So it starts at the same force.
static void forgive_sinking(Step *step, const Survey *surveys) {
    Member *members = step->islands.members.items;
    ARRAY_EACH (bond, step->islands.bonds) {
        float eased = surveys[members[bond_owner(bond)].island].eased;
        Contact *contact = &step->world->lasting.contacts.items[bond->contact];
        if (eased >= 1 || contact->misplaced) continue;
        float depth = -contact_gap(contact) - contact->forgiven;
        float kept = most(depth * eased, TOLERANCE * contact->scale);
        if (depth <= kept) continue;
        contact->forgiven += depth - kept;
        members[bond_owner(bond)].eased = true;
    }
}

STAGE bool rates_choose(Step *step, Worker *worker) {
    Islands *islands = &step->islands;
    BORROW(Surveys, surveys, worker);
    ARRAY_RESERVE(*surveys, islands->members.count);
    if (survey_members(step, surveys->items)) survey_clatter(step, surveys->items);
    bool changed = false, stiffened = false;
    for (uint32_t i = 1; i < islands->members.count; i++) {
        Member *member = &islands->members.items[i];
        Survey *survey = &surveys->items[member->island];
        IslandSize size = islands->sizes.items[member->island];
        float bend = path_stale_bend(flags_of(step->world, member->body));
        member->stale_turn = member->round ? FAR : 2 * bend * member->least_scale / member->size;
        if (member->inverse_mass == 0) continue;
        if (member->island == i) choose(step, survey, size), stiffened |= survey->eased < 1;
        uint8_t class = (uint8_t)(rate_at(survey->level) | survey->work);
        changed |= class != member->class && size.bodies <= REGION_BODIES;
        member->class = class;
        member->falling = !survey->held;
        member->tied = member->jointed || (class & CLASS_JOINTED && !(flags_of(step->world, member->body) & HEAPED));
        lodging_of(step->world, member->body)->level = survey->level;
        if (class & CLASS_CLATTERING) member->stale_turn = -1;
        // What is fixed by a joint is a machine, which is watched closely: its manifolds follow it as finely as it is
        // solved. For each doubling of the substeps that is a quarter of the bend, and half again to spare.
        if (member->anchored) member->stale_turn /= (float)(1 << 3 * ((class & CLASS_RATE) / 2));
    }
    if (stiffened) forgive_sinking(step, surveys->items);
    return changed;
}
