// Sums over members and links.
#include "solver/survey.h"
#include "solver/bounce.h"
#include "solver/rates.h"

// A disc that wobbles like a coin rolls on to new points of its rim, and so curves into what its contacts hold it off.
// The flatter it lies, the faster those points come round: this many times its turning, at a usual tilt.
#define WOBBLE 6.0f

static float wobble_bend(const Step *step, uint32_t index) {
    const Body *body = body_of(step->world, index);
    if (!body->shape || (body->shape->kind != CAROM_SHAPE_CYLINDER && body->shape->kind != CAROM_SHAPE_CONE)) return 0;
    const Motion *motion = motion_of(step->world, index);
    Vec tilt = spin_cross(motion->spin, rotate(body->rot, vec_axis(Y, step->seconds)));
    return WOBBLE * length_squared(tilt) * body->shape->box.high[X] / (2 * motion->scale);
}

static void survey_members(Step *step, Survey *surveys) {
    Islands *islands = &step->islands;
    uint32_t *parents = islands->parents.items;
    islands->members.items[0].island = 0;
    for (uint32_t i = 1; i < islands->members.count; i++) {
        Member *member = &islands->members.items[i];
        uint32_t island = member->island = parents[i] =
            parents[parents[i]]; // Its parent has been given its root already.
        Survey *survey = &surveys[island];
        if (island == i) *survey = (Survey){0};
        survey->size++;
        islands->carriers += member->inverse_mass == 0;
        if (DIM == 3) survey->bend = most(survey->bend, wobble_bend(step, member->body));
        if (!member->jointed) continue;
        JointNeeds needs = member->needs;
        survey->swings += square(needs.swing * square(step->seconds));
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
    survey->highest = (uint8_t)most_count(survey->highest, level);
    if (!survey->votes) survey->common = level;
    survey->votes += level == survey->common ? 1 : -1;
}

// What is the same for every link.
typedef struct Gauge {
    float gravity, per_weight;
    float give; // the sinking in the coarsest class, for each unit of load
} Gauge;

INLINE void weigh_link(const Step *step, Gauge gauge, const Link *link, Survey *survey, float weight) {
    const Contact *contact = &step->world->lasting.contacts.items[link->contact];
    Member *a = &step->islands.members.items[link->a], *b = &step->islands.members.items[link->b];
    float per_scale = 1 / contact->scale, load = contact_force(contact) * (a->inverse_mass + b->inverse_mass);
    float sink = most(load, gauge.gravity * contact->touching) * gauge.give * per_scale * (link->kind == ROUND ? 2 : 1);
    float weights = load * gauge.per_weight, lesser = least(a->inverse_mass, b->inverse_mass);
    survey->sums += (Wide){sink, sink * sink, weights, weights * weights} * weight;
    survey->stir += least(absolute(contact->speed) * step->nominal * per_scale, 1) * weight;
    survey->touching |= contact->touching;
    if (contact->level) vote(survey, contact->level);
    a->stale_turn = least(a->stale_turn, a->stale_share * contact->scale);
    b->stale_turn = least(b->stale_turn, b->stale_share * contact->scale);
    if (contact->restitution > 0 && contact->speed > solver_bounce_threshold(step, a, b))
        survey->work |= CLASS_BOUNCING;
    if ((a->slender && !a->jointed) || (b->slender && !b->jointed))
        survey->rush = most(survey->rush, (contact->speed * step->seconds - most(contact->gap, 0)) * per_scale);
    if (lesser > 0 && a->inverse_mass + b->inverse_mass > LOPSIDED * lesser) {
        survey->crush[0] += sink, survey->crush[1] += sink * sink;
        survey->blow = most(survey->blow, foreseen_load(step, contact, a, b) * gauge.give * per_scale);
    } else if (lesser == 0 && link->a && link->b) {
        float bend = link->a_moves ? carrier_bend(step, b, a) : carrier_bend(step, a, b);
        survey->bend = most(survey->bend, bend * per_scale);
    }
}

STAGE void survey_islands(Step *step, Surveys *surveys) {
    Islands *islands = &step->islands;
    ARRAY_RESERVE(*surveys, islands->members.count);
    survey_members(step, surveys->items);
    float gravity = length(step->world->settings.gravity);
    const Gauge gauge = {gravity, inverse_or_zero(gravity), 1 / square(coarsest_stiffness(step))};
    uint64_t last = 0;
    ARRAY_EACH (link, islands->links) {
        Survey *survey = &surveys->items[islands->parents.items[link_owner(link)]];
        uint32_t weight = survey->size > SAMPLED_BODIES ? link->weight : 1;
        survey->links++, survey->pairs += key_of(link->a, link->b) != last;
        last = key_of(link->a, link->b);
        if (weight) weigh_link(step, gauge, link, survey, (float)weight);
    }
}
