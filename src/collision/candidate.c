// Turns manifolds into contacts.
#include "collision/candidate.h"
#include "collision/contact_points.h"
#include "collision/foresight.h"
#include "collision/pairs.h"
#include "collision/touches.h"
#include "model/material.h"

// How the two parts close.
typedef struct Closing {
    const Motion *a, *b;
    float gap;   // the least
    float speed; // the fastest approach among the points that are nearest
    float blow;  // the same among those that close their gaps within the step, or -FAR
} Closing;

INLINE void measure(Closing *closing, const Candidate *candidate, float seconds) {
    const Manifold *manifold = &candidate->manifold;
    const Motion *a = closing->a, *b = closing->b;
    float pull = dot(a->acceleration - b->acceleration, manifold->normal) * seconds;
    float linear = dot(a->velocity - b->velocity, manifold->normal), gap = manifold_gap(manifold);
    float nearest = most(gap, 0) + TOUCH_GAP * candidate->scale;
    // Against a support that gives no way, a body closes by its own fall.
    if ((a->flags | b->flags) & SUPPORTED)
        pull =
            most(pull, seconds * most(dot(a->acceleration, manifold->normal), -dot(b->acceleration, manifold->normal)));
    closing->gap = gap, closing->speed = closing->blow = -FAR;
    for (uint32_t i = 0; i < manifold->count; i++) {
        Vec point = manifold->points[i];
        Vec turning =
            spin_cross(a->spin, point - candidate->centres[0]) - spin_cross(b->spin, point - candidate->centres[1]);
        float speed = linear + dot(turning, manifold->normal);
        closing->speed = most(closing->speed, manifold->gaps[i] <= nearest ? speed : -FAR);
        closing->blow = most(closing->blow, manifold->gaps[i] < (speed + pull) * seconds ? speed : -FAR);
    }
}

INLINE bool closes(const Closing *closing) { return closing->blow > -FAR; }

INLINE bool is_flying(uint32_t flags) { return (flags & (DYNAMIC | SUPPORTED | JOINTED | HEAPED)) == DYNAMIC; }

// Whether an overlap comes of where bodies were put or have flown, or of parting those, and so is for depenetration to
// undo. No load or blow can have made one between bodies that nothing supports and that move as one.
INLINE bool is_misplaced(const World *world, const Candidate *candidate, const Closing *closing) {
    uint32_t either = closing->a->flags | closing->b->flags;
    if (either & MOVED || !(either & (SUPPORTED | JOINTED | HEAPED))) return true;
    if (!(either & SUPPORTED) && vec_is_zero(closing->a->velocity - closing->b->velocity)) return true;
    const Contact *old = candidate->old;
    if (old && old->misplaced) return old->forgiven > 0;
    // A spring that bears nothing would take seconds to be handed a deep one.
    if (old) return old->forgiven > DEEPEST_SINK * candidate->scale && contact_force(old) == 0;
    if (is_flying(closing->a->flags) || is_flying(closing->b->flags)) return true;
    return body_of(world, key_high(candidate->pair->key))->drifted |
           body_of(world, key_low(candidate->pair->key))->drifted;
}

// A stiff spring closes at once all that it is handed, and a column of them would throw its top into the air. So each
// gets half of what it is still pressed by, and so little more that it would take a still body's wait to use it up.
INLINE float handed_over(float pressed, float forgiven, float scale) {
    return least(most(pressed, 0) / 2 + least(forgiven / SLEEP_STEPS, TOUCH_GAP / 2 * scale), HANDED_OVER * scale);
}

// An overlap that no load made must not turn into speed. What is not undone by position is handed to the contact's
// spring bit by bit.
INLINE void forgive(const Step *step, const Candidate *candidate, const Closing *closing, Contact *contact) {
    uint32_t either = closing->a->flags | closing->b->flags;
    const Contact *old = candidate->old;
    float depth = -closing->gap, scale = candidate->scale;
    contact->forgiven = 0;
    contact->misplaced = depth > 0 && is_misplaced(step->world, candidate, closing);
    if (depth <= 0) return;
    // No load has made the depth of a new contact, or what a joint has whipped a body into since the last step.
    float sudden = !old || either & JOINTED ? contact_excess(old, depth, scale) : 0;
    float kept = old ? old->forgiven - handed_over(depth - old->forgiven, old->forgiven, scale) : 0;
    if (!contact->misplaced)
        contact->forgiven = most(clamp(kept, 0, depth), sudden);
    else if (!old || either & MOVED || !(either & (SUPPORTED | JOINTED)))
        contact->forgiven = depth;
    else // Under load, the last of it cannot be undone by position, and goes to the spring at a pace that is still.
        contact->forgiven =
            clamp(old->forgiven - (old->forgiven < CONTACT_MARGIN * scale ? STILL_TRAVEL * scale : 0), 0, depth);
}

// Whether a pair on the timeline rests or slides, rather than strikes or parts. The solver would stop a blow too, but
// never quite dead. An elastic pair that only touches, under no load, does not rest: so a rack breaks exactly.
static bool rests(const Step *step, const Candidate *candidate, const Closing *closing, bool bouncy) {
    uint32_t a = key_high(candidate->pair->key), b = key_low(candidate->pair->key);
    bool overlapping = closing->gap < -candidate->tolerance;
    float speed = closing->speed, seconds = step->seconds;
    if (bouncy) {
        float threshold = pair_bounce_threshold(step, a, b, candidate->manifold.normal);
        // Under load, each impact lets a pair sink a little more, and only a contact brings it out again.
        bool loaded = threshold > 0 && (closing->a->flags | closing->b->flags) & SUPPORTED;
        if (loaded && overlapping && closing->gap < -CONTACT_MARGIN * candidate->scale) return true;
        // A turning body brings its corners round, whatever they do now.
        float whirl = spin_dot(closing->a->spin, closing->a->spin) * body_of(step->world, a)->reach +
                      spin_dot(closing->b->spin, closing->b->spin) * body_of(step->world, b)->reach;
        float blow = most(speed, closing->blow);
        if (blow > threshold && (!overlapping || blow * seconds > candidate->tolerance)) return false;
        if (!overlapping && (threshold == 0 || speed < -threshold || whirl * seconds > threshold)) return false;
    }
    if (candidate->old || overlapping) return true;
    return speed * seconds <= CONTACT_MARGIN * candidate->scale || touches_has(step->world, candidate->pair->key);
}

static bool is_one_overlap_too_many(const Narrow *narrow, const Candidate *candidate, const Closing *closing) {
    Bytes *deep = narrow->deep;
    uint32_t slots = slot_count(narrow->step->world);
    if (!deep->count) memset(ARRAY_EXTEND(*deep, slots), 0, slots);
    uint8_t *first = &deep->items[key_high(candidate->pair->key)],
            *second = &deep->items[key_low(candidate->pair->key)];
    if (*first >= DEEP_CONTACTS && *second >= DEEP_CONTACTS) return true;
    if (!(closing->a->flags & closing->b->flags & DYNAMIC)) return false;
    *first += *first < DEEP_CONTACTS;
    *second += *second < DEEP_CONTACTS;
    return false;
}

// Whether a contact is about to bounce. A joint may whip a body round at any time. A dead blow that passes through
// joints counts too, outside a heap, since the passes would overshoot it.
INLINE bool bounces(const Step *step, const Closing *closing, const Contact *contact) {
    float fall = most(length_squared(closing->a->acceleration), length_squared(closing->b->acceleration));
    bool fast = contact->approach * absolute(contact->approach) > square(BOUNCE_STEPS * step->nominal) * fall;
    uint32_t either = closing->a->flags | closing->b->flags;
    if (contact->restitution > 0) return fast || either & JOINTED;
    return fast && (either & (JOINTED | HEAPED)) == JOINTED &&
           contact->approach * step->nominal > TOUCH_GAP * contact->scale;
}

// The strain on the lighter of two bodies, once the other rests on it. The passes take many steps to find such a load.
INLINE float foreseen_strain(const Step *step, const Candidate *candidate, const Closing *closing) {
    bool first = closing->a->inverse_mass < closing->b->inverse_mass;
    const Motion *heavy = first ? closing->a : closing->b, *light = first ? closing->b : closing->a;
    if (heavy->inverse_mass == 0 || heavy->flags & SUPPORTED) return 0;
    float fall = dot(heavy->acceleration, candidate->manifold.normal) * (first ? 1.0f : -1.0f);
    return fall * light->inverse_mass / (heavy->inverse_mass * square(coarsest_stiffness(step)) * candidate->scale);
}

// A limit is on a blow, and not on the load that a contact bore before it. A blow may take two steps.
STAGE static void limit_blow(const Step *step, const Contact *old, float max_impulse, Contact *contact) {
    const World *world = step->world;
    uint32_t a = key_high(contact->pair), b = key_low(contact->pair);
    float slow = most(pair_bounce_threshold(step, a, b, contact->normal), TOLERANCE * contact->scale / step->nominal);
    if (contact->approach <= slow) contact->approach = 0;
    if (old) contact->impulse = old->speed > slow ? -old->impulse : contact_force(old) * step->seconds;
    // Its bounce is what the limit leaves. Where joints have a share in that, solver/blows.c sees to it.
    if (contact->approach == 0 || (flags_of(world, a) | flags_of(world, b)) & JOINTED) return;
    float stopped = max_impulse * (motion_of(world, a)->inverse_mass + motion_of(world, b)->inverse_mass);
    contact->restitution = clamp(stopped / contact->approach - 1, 0, contact->restitution);
}

STAGE void contact_foretell_joints(const World *world, Pair *pair, const Contact *contact) {
    for (int side = 0; side < 2 && contact->restitution > 0; side++) {
        uint32_t body = side ? key_low(pair->key) : key_high(pair->key);
        if (!(flags_of(world, body) & DYNAMIC)) continue;
        Lodging *lodging = lodging_of(world, body);
        lodging->work |= CLASS_ELASTIC;
        lodging->blow = most(lodging->blow, (1 + contact->restitution) * contact->approach);
    }
    pair->room = -1; // It may not land in this step, and must then say so again.
}

INLINE void add_contact(const Narrow *narrow, const Candidate *candidate, const Closing *closing) {
    uint32_t count = candidate->manifold.count;
    Step *step = narrow->step;
    const Contact *old = candidate->old;
    uint32_t a = key_high(candidate->pair->key), b = key_low(candidate->pair->key);
    float gap = closing->gap, scale = candidate->scale;
    Material material = pair_material(step->world, a, b, candidate->ids);
    if (material.relation != RELATION_SOLID) return;
    if (candidate->pair->facts & PAIR_TIMELINE && !rests(step, candidate, closing, material.restitution > 0)) return;
    if (gap < -DEEPEST_SINK * scale && is_one_overlap_too_many(narrow, candidate, closing)) return;
    if (!(closing->a->flags & closing->b->flags & AWAKE)) {
        uint32_t sleeper = is_asleep(closing->a->flags) ? a : is_asleep(closing->b->flags) ? b : NONE;
        if (sleeper != NONE && gap > candidate->near && !closes(closing)) return;
        if (is_asleep(closing->a->flags)) ARRAY_PUSH(*narrow->disturbed) = a;
        if (is_asleep(closing->b->flags)) ARRAY_PUSH(*narrow->disturbed) = b;
    }
    Contact *contact = ARRAY_EXTEND(step->made, 1);
    contact->pair = candidate->pair->key;
    contact->offset = candidate->centres[1] - candidate->centres[0];
    contact->parts = candidate->ids;
    contact->rub = ZERO_VEC;
    contact->impulse = 0;
    for (int i = 0; i < SPIN_FLOATS; i++) contact->torques[i] = 0;
    contact->friction = material.friction;
    contact->restitution = material.restitution;
    forgive(step, candidate, closing, contact);
    contact->scale = scale;
    contact->gap = gap;
    contact->speed = contact->approach = most(closing->speed, closing->blow);
    contact->touching = gap < (old && old->touching ? CONTACT_MARGIN : TOUCH_GAP) * scale;
    contact->mended = candidate->merged, contact->firm = material.firm & 3, contact->brittle = material.max_impulse > 0;
    contact->struck = old && old->struck && contact->speed <= old->speed;
    contact_set_points(contact, &candidate->manifold, count, candidate->centres[1]);
    if (old) contact_inherit(contact, count, old);
    if (contact->brittle) limit_blow(step, old, material.max_impulse, contact);
    step->misplaced |= contact->misplaced && contact->forgiven > 0;
    candidate->pair->facts = (candidate->pair->facts + PAIR_CONTACT) | PAIR_WEARS;
    float strain = candidate->bend / (square(SUBSTEPS) * scale) + (old ? 0 : foreseen_strain(step, candidate, closing));
    contact_foretell(step->world, candidate->pair, contact, strain, bounces(step, closing, contact));
}

// Whether the parts are apart, and the solver would stop them. Within a heap, nobody could tell if it did so wrongly.
INLINE bool is_speculative(const Candidate *candidate, const Closing *closing, float seconds) {
    if (closing->gap <= TOUCH_GAP * candidate->scale || closing->a->flags & WALL ||
        closing->a->flags & closing->b->flags & HEAPED)
        return false;
    return closes(closing) || closing->gap < closing->speed * seconds * LOOK_AHEAD;
}

// Whether they will have slid too far, before they meet, for this manifold to say where or whether they do.
INLINE bool slides_away(const Candidate *candidate, const Closing *closing, float seconds) {
    if (!closes(closing) || (candidate->old && closing->gap <= candidate->near)) return false;
    Vec velocity = closing->a->velocity - closing->b->velocity;
    Vec slip = velocity - candidate->manifold.normal * dot(velocity, candidate->manifold.normal);
    return length_squared(slip) * square(seconds) > square(candidate->near);
}

// For a body that started outside, the wall stands where the body is.
static void bring_wall_out(Manifold *manifold) {
    float depth = most(-manifold_gap(manifold), 0);
    for (uint32_t i = 0; i < manifold->count; i++) {
        manifold->points[i] -= manifold->normal * (depth / 2);
        manifold->gaps[i] += depth;
    }
}

// Bodies at one point part the way they are moving, or else in a direction drawn from their indices.
static Vec parting_direction(uint64_t pair, const Motion *a, const Motion *b) {
    Vec drawn = ZERO_VEC;
    EACH_AXIS (axis) {
        pair = (pair ^ pair >> 29) * 0x9e3779b97f4a7c15u;
        drawn[axis] = (float)(int32_t)key_high(pair);
    }
    return unit_or(b->velocity - a->velocity, unit_or(drawn, vec_axis(X, 1)));
}

// The rarer reasons against a contact.
STAGE static bool survives_sweep(const Step *step, Candidate *candidate, Closing *closing, bool passing, bool one_way) {
    PairSweep sweep;
    candidate_sweep(candidate, step->world, &sweep);
    if (passing) {
        if (!foresight_manifold(&sweep, candidate->ids, step->seconds, &candidate->manifold)) return false;
        measure(closing, candidate, step->seconds);
    }
    if (!one_way) return true;
    if (sweep_passes(&sweep, candidate->parts, candidate->manifold.normal, candidate->old ? 0 : closing->gap))
        return false;
    return candidate->old || closes(closing);
}

// Whether is_one_overlap_too_many is sure to refuse it.
INLINE bool is_surplus(const Narrow *narrow, const Candidate *candidate) {
    const Bytes *deep = narrow->deep;
    uint64_t key = candidate->pair->key;
    return deep->count && deep->items[key_high(key)] >= DEEP_CONTACTS && deep->items[key_low(key)] >= DEEP_CONTACTS &&
           part_least_depth(&candidate->parts[0], &candidate->parts[1]) > DEEPEST_SINK * candidate->scale;
}

// The point at which a rim touches runs round it as it tilts, and a contact that lagged behind would feed the wobble.
// So its manifold is that of the middle of the step, with the gaps wound back, which leaves no error of second order.
STAGE static bool collide_midway(const Step *step, Candidate *candidate) {
    Part parts[2];
    Spin turns[2];
    float margin = candidate->margin;
    for (int side = 0; side < 2; side++) {
        uint32_t body = side ? key_low(candidate->pair->key) : key_high(candidate->pair->key);
        Spin turn = motion_of(step->world, body)->spin * (step->seconds / 2);
        // Past this its manifold is made anew within the step.
        float stale = root(2 * least(path_stale_bend(flags_of(step->world, body)), STALE_BEND)),
              angle = spin_length(turn);
        turns[side] = part_has_rims(&candidate->parts[side]) ? turn * (stale / most(angle, stale)) : ZERO_SPIN;
        Rot rot = rot_from_spin(turns[side]);
        Vec centre = candidate->centres[side];
        wide_copy(&parts[side], &candidate->parts[side], sizeof(Part));
        Pose *pose = &parts[side].pose;
        *pose = (Pose){centre + rotate(rot, pose->position - centre), rot_compose(rot, pose->rot)};
        margin += spin_length(turns[side]) * body_of(step->world, body)->reach;
    }
    Manifold *manifold = &candidate->manifold;
    if (!placed_manifold(parts, margin, manifold)) return false;
    for (uint32_t i = 0; i < manifold->count; i++) {
        manifold->gaps[i] += dot(spin_cross(turns[0], manifold->points[i] - candidate->centres[0]) -
                                     spin_cross(turns[1], manifold->points[i] - candidate->centres[1]),
                                 manifold->normal);
    }
    return true;
}

void candidate_collide(const Narrow *narrow, Candidate *candidate) {
    Manifold *manifold = &candidate->manifold;
    if (is_surplus(narrow, candidate)) {
        manifold_apart(manifold, -FAR);
        return;
    }
    bool rimmed = part_has_rims(&candidate->parts[0]) || part_has_rims(&candidate->parts[1]);
    if (!(rimmed ? collide_midway(narrow->step, candidate)
                 : placed_manifold(candidate->parts, candidate->margin, manifold)))
        manifold->gaps[0] = rimmed ? candidate->margin : most(manifold->gaps[0], candidate->margin);
    manifold_spread(manifold);
}

INLINE void consider(const Narrow *narrow, Candidate *candidate) {
    const Step *step = narrow->step;
    Manifold *manifold = &candidate->manifold;
    const Motion *a = motion_of(step->world, key_high(candidate->pair->key)),
                 *b = motion_of(step->world, key_low(candidate->pair->key));
    Closing closing = {.a = a, .b = b};
    bool outside = a->flags & WALL && b->flags & OUTSIDE;
    if (outside) bring_wall_out(manifold);
    // Boxes at one point would all take the same face, and part in one long line.
    if (vec_is_zero(candidate->centres[1] - candidate->centres[0]) && a->flags & b->flags & DYNAMIC &&
        !candidate->ids && manifold_gap(manifold) < -candidate->scale) {
        manifold->normal = parting_direction(candidate->pair->key, a, b);
    }
    measure(&closing, candidate, step->seconds);
    if (outside && !closes(&closing) && !candidate->old) return;
    float room = candidate->near;
    if (!(candidate->pair->facts & PAIR_TIMELINE))
        room += candidate->slack + most(dot(a->velocity - b->velocity, manifold->normal), 0) * step->seconds;
    if (closing.gap > room) return;
    bool speculative = is_speculative(candidate, &closing, step->seconds);
    bool passing = speculative && slides_away(candidate, &closing, step->seconds);
    if (passing && candidate->pair->facts & PAIR_TIMELINE) return;
    passing &= !candidate->merged;
    if (speculative && !passing && foresight_clears_corner(step, candidate)) return;
    bool one_way = (a->flags | b->flags) & ONE_WAY || candidate->parts[0].one_way || candidate->parts[1].one_way;
    if (passing || one_way) {
        Closing copy = closing; // So that `closing` itself can stay in registers.
        if (!survives_sweep(step, candidate, &copy, passing, one_way)) return;
        closing = copy;
    }
    add_contact(narrow, candidate, &closing);
}

STAGE void candidate_consider(const Narrow *narrow, Candidate *candidate) {
    const Contacts *made = &narrow->step->made;
    uint32_t count = made->count;
    float clear = manifold_gap(&candidate->manifold) - candidate->near - candidate->jolt;
    if (candidate->manifold.count) consider(narrow, candidate);
    pair_allow(candidate->pair, made->count > count ? contact_room(&made->items[count]) : clear);
}
