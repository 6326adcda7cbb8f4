// The blows of one moment in one island are taken as a single one, in proportion to what each would be with no joints.
// A trial of that push, and one of its friction, show what the joints make of them, which leaves two unknowns.
#include "solver/blows.h"
#include "joints/joints.h"
#include "model/material.h"
#include "solver/bounce.h"
#include "solver/wide_pair.h"

// A blow may set off another within the substep. Once a bounce has gone there and back four times the bodies are
// wedged, and are left to the contacts' passes.
enum { ROUNDS = 8 };
// A hidden point must seem clear for this substep, and for the next, which each pass looks ahead to. This is twice
// that.
#define LEAD_SUBSTEPS 4.0f

enum { PUSH, RUB, WAYS };

typedef struct Blow {
    Vec arms[2];
    Vec trials[WAYS]; // impulses on b
    uint32_t members[2], island;
    float *total; // of its contact
    float push;   // the size of that trial
    float budget; // what its contact may still give
    uint32_t firm;
} Blow;

// Sums over an island's blows, each weighted by its trial.
typedef struct Impetus {
    float speeds[WAYS];         // against the trials
    float response[WAYS][WAYS]; // what each trial takes from those
    float spread[WAYS];         // twice the energy that each has, without turning, once the joints have passed it on
    float lone[WAYS];           // and what it would have, with turning, if they took none
    float slack[WAYS];          // the part of the speeds that is only a joint's, which has yet to be stopped
    float fall;                 // the power of the bodies' weights in what the push changes
    float restitution, time;    // weighted as speeds[PUSH] is
    float portions[WAYS];       // of the trials, that are given
} Impetus;

typedef ARRAY(Blow) Blows;
typedef ARRAY(Impetus) Impetuses;
typedef ARRAY(SolverBody) Responses;
typedef ARRAY(float) Works;

typedef struct Round {
    Step *step;
    const Indices *members;
    Blows *blows;
    Impetus *islands; // by member
    float substep;
} Round;

static Velocity change_from(const Step *step, const Blow *blow, int side, Vec impulse) {
    const Member *member = &step->islands.members.items[blow->members[side]];
    if (member->inverse_mass == 0 || blow->firm >> side & 1) return (Velocity){0};
    if (!side) impulse = -impulse;
    return (Velocity){impulse * member->inverse_mass * body_free_axes(step->world, member->body),
                      inertia_apply(member->inverse_inertia, cross(blow->arms[side], impulse))};
}

// The speed along an impulse that it gives with no joints, times its size.
static float lone_response(const Step *step, const Blow *blow, Vec impulse) {
    Vec first = velocity_at(change_from(step, blow, 0, impulse), blow->arms[0]);
    return dot(velocity_at(change_from(step, blow, 1, impulse), blow->arms[1]) - first, impulse);
}

static Vec parting(const Blow *blow, const SolverBody *bodies) {
    return velocity_at(bodies[blow->members[1]].velocity, blow->arms[1]) -
           velocity_at(bodies[blow->members[0]].velocity, blow->arms[0]);
}

static void add_blow(Round *round, const WideCursor *at, uint32_t lane, uint32_t point, float time) {
    const Step *step = round->step;
    const Bond *bond = &at->bonds[lane];
    const Contact *contact = &step->world->lasting.contacts.items[bond->contact];
    Vec arm = contact->points[point].arm, normal = contact->normal;
    Blow *blow = ARRAY_EXTEND(*round->blows, 1);
    *blow = (Blow){.arms = {arm + contact->offset, arm}, .members = {bond->a, bond->b}, .firm = contact->firm};
    blow->island = step->islands.members.items[bond_owner(bond)].island;
    blow->total = (float *)&at->head->total + lane;
    const RareRows *rare = rare_rows(at->head, at->kind);
    blow->budget = rare ? most(((const float *)&rare->budget)[lane] - *blow->total, 0) : FAR;
    Vec speed = parting(blow, step->islands.bodies.items);
    float approach = most(-dot(speed, normal), 0);
    if (at->kind > RARE_KINDS)
        speed += material_of_rare(step->world, key_high(contact->pair), key_low(contact->pair), contact->parts)
                     .surface_velocity;
    Vec slip = speed - normal * dot(speed, normal);
    blow->push = (1 + contact->restitution) * approach * inverse_or_zero(lone_response(step, blow, normal));
    blow->trials[PUSH] = normal * blow->push;
    blow->trials[RUB] = unit_or(slip, ZERO_VEC) * (-contact->friction * blow->push);
    Impetus *sum = &round->islands[blow->island];
    sum->speeds[PUSH] += blow->push * approach;
    sum->speeds[RUB] -= dot(blow->trials[RUB], slip);
    sum->restitution += blow->push * approach * contact->restitution;
    sum->time += blow->push * approach * time;
    for (int way = 0; way < WAYS; way++) sum->lone[way] += lone_response(step, blow, blow->trials[way]);
}

// Sets the leads, and lists the points that land in this substep. Those are hidden too only if `hiding`.
static void survey(Round *round, Watches *watches, bool hiding) {
    SolverBody *bodies = round->step->islands.bodies.items;
    ARRAY_EACH (watch, *watches) {
        const WideCursor *at = &watch->at;
        WidePair pair = gather(at->head, &bodies->velocity), moved = gather(at->head, &bodies->moved);
        for (uint32_t i = 0; i < kind_points(at->kind); i++) {
            Wide approach = -parting_speed(&pair, at->head, at->kind, i);
            Wide gap = normal_row(at->head, at->kind, i)->first_gap + parting_speed(&moved, at->head, at->kind, i);
            WideMask flying = approach > watch->threshold, lands = flying & (gap < approach * round->substep);
            watch->leads[i] =
                wide_select(hiding ? flying : flying & ~lands, approach * (LEAD_SUBSTEPS * round->substep), ZERO_WIDE);
            for (uint32_t lane = 0, bits = round->blows ? wide_bits(lands) : 0; bits >> lane; lane++) {
                if (bits >> lane & 1) add_blow(round, at, lane, i, most(gap[lane], 0) / approach[lane]);
            }
        }
    }
}

// The changes of velocity from one of the trials, or with WAYS from both in their portions.
static void pass_on(const Round *round, int way, SolverBody *changes, float *works) {
    Step *step = round->step;
    changes[0].velocity = (Velocity){0};
    works[0] = 0;
    ARRAY_EACH (member, *round->members) {
        changes[*member].velocity = (Velocity){0};
        works[*member] = 0;
    }
    joints_expect_blow(step, changes);
    ARRAY_EACH (blow, *round->blows) {
        const float *portions = round->islands[blow->island].portions;
        Vec impulse =
            way < WAYS ? blow->trials[way] : blow->trials[PUSH] * portions[PUSH] + blow->trials[RUB] * portions[RUB];
        for (int side = 0; side < 2; side++) {
            Velocity change = change_from(step, blow, side, impulse), *sum = &changes[blow->members[side]].velocity;
            sum->linear += change.linear;
            sum->angular += change.angular;
        }
    }
    joints_yield(step, changes);
    if (way < WAYS) joints_blow_work(step, works);
    joints_end_blow(step, way == WAYS);
}

static void measure(const Round *round, int way, const SolverBody *changes, const float *works) {
    ARRAY_EACH (blow, *round->blows) {
        for (int other = 0; other < WAYS; other++)
            round->islands[blow->island].response[way][other] += dot(parting(blow, changes), blow->trials[other]);
    }
    ARRAY_EACH (index, *round->members) {
        const Member *member = &round->step->islands.members.items[*index];
        Vec change = changes[*index].velocity.linear, impulse = change * inverse_or_zero(member->inverse_mass);
        round->islands[member->island].spread[way] += dot(impulse, change);
        round->islands[member->island].slack[way] += works[*index];
        if (way == PUSH) round->islands[member->island].fall += dot(impulse, member->acceleration.linear);
    }
}

// Friction acts for as long as the push does, or until the slip has stopped, and cannot give energy back (Stronge,
// "Impact Mechanics", 2000). So the push is Newton's, for the approach that friction leaves.
static void apportion(Impetus *sum, float substep) {
    float own[WAYS], approach = sum->speeds[PUSH], slip = sum->speeds[RUB];
    // An iterated joint takes only a part of its share, and a jammed one leaves nothing but rounding.
    for (int way = 0; way < WAYS; way++)
        own[way] = most(most(sum->response[way][way], sum->spread[way]), TOLERANCE * sum->lone[way]);
    float bound = root(own[PUSH] * own[RUB]), across = clamp(sum->response[RUB][PUSH], -bound, bound);
    float gain = (1 + sum->restitution / approach) / own[PUSH];
    // A velocity is the last substep's mean, so the bodies have half a substep more than that time to fall.
    sum->time /= approach;
    approach -= most(sum->slack[PUSH], 0);
    slip = most(slip - most(sum->slack[RUB], 0), 0);
    approach = most(approach - sum->fall * (sum->time + substep / 2), 0);
    float sliding = gain * approach * inverse_or_zero(most(1 + gain * across, TOLERANCE));
    sum->portions[RUB] = least(sliding, slip * inverse_or_zero(own[RUB]));
    sum->portions[PUSH] = gain * most(approach - across * sum->portions[RUB], 0);
}

// Each body has gone at its old velocity until the blow.
static void apply(const Round *round, const SolverBody *pushed, const SolverBody *rubbed) {
    Step *step = round->step;
    ARRAY_EACH (index, *round->members) {
        const Impetus *sum = &round->islands[step->islands.members.items[*index].island];
        if (!(sum->speeds[PUSH] > FLT_MIN)) continue;
        Velocity push = pushed[*index].velocity, rub = rubbed[*index].velocity;
        Velocity change = {push.linear * sum->portions[PUSH] + rub.linear * sum->portions[RUB],
                           push.angular * sum->portions[PUSH] + rub.angular * sum->portions[RUB]};
        step->islands.bodies.items[*index].velocity.linear += change.linear;
        step->islands.bodies.items[*index].velocity.angular += change.angular;
        // Or the next substep would repeat it.
        step->islands.members.items[*index].free.linear += change.linear;
        step->islands.members.items[*index].free.angular += change.angular;
        joints_shift(step, *index, (Velocity){change.linear * -sum->time, change.angular * -sum->time});
    }
    ARRAY_EACH (blow, *round->blows) *blow->total += blow->push * round->islands[blow->island].portions[PUSH];
}

static void give_round(const Round *round, Worker *worker) {
    BORROW(Responses, storage, worker);
    BORROW(Works, works, worker);
    uint32_t count = round->step->islands.members.count;
    ARRAY_EXTEND(*works, count);
    SolverBody *pushed = ARRAY_EXTEND(*storage, 3 * count), *rubbed = pushed + count;
    for (int way = 0; way < WAYS; way++) {
        pass_on(round, way, way == PUSH ? pushed : rubbed, works->items);
        measure(round, way, way == PUSH ? pushed : rubbed, works->items);
    }
    ARRAY_EACH (member, *round->members) {
        if (round->islands[*member].speeds[PUSH] > FLT_MIN) apportion(&round->islands[*member], round->substep);
    }
    ARRAY_EACH (blow, *round->blows) {
        float *portions = round->islands[blow->island].portions;
        if (portions[PUSH] * blow->push > blow->budget) portions[PUSH] = blow->budget / blow->push, portions[RUB] = 0;
    }
    pass_on(round, WAYS, rubbed + count, works->items); // For the joints' loads.
    apply(round, pushed, rubbed);
}

STAGE void blows_begin(const Step *step, Worker *worker, const Indices *solving, Watches *watches, Indices *members) {
    BORROW(Bytes, storage, worker);
    const Member *all = step->islands.members.items;
    uint8_t *wanted = ARRAY_EXTEND(*storage, step->islands.members.count);
    ARRAY_EACH (member, *solving) wanted[*member] = all[*member].jointed || all[*member].island == *member;
    EACH_WIDE_CONTACT (at, &step->rows) {
        Bouncing bouncing = bouncing_of(step, at.bonds);
        WideMask watched = bouncing.tied;
        // A dead blow is left to the passes in a heap, and where it may break through, since they tell when it has.
        for (uint32_t bits = wide_bits(watched & (bouncing.restitution == 0)); bits; bits &= bits - 1) {
            const Contact *contact = &step->world->lasting.contacts.items[at.bonds[__builtin_ctz(bits)].contact];
            uint32_t either =
                flags_of(step->world, key_high(contact->pair)) | flags_of(step->world, key_low(contact->pair));
            if (either & HEAPED || contact->brittle) watched[__builtin_ctz(bits)] = 0;
        }
        if (!wide_bits(watched)) continue;
        ARRAY_PUSH(*watches) = (Watch){.threshold = wide_select(watched, bouncing.threshold, wide_all(FAR)), .at = at};
        for (uint32_t bits = wide_bits(watched); bits; bits &= bits - 1)
            wanted[at.bonds[__builtin_ctz(bits)].a] = wanted[at.bonds[__builtin_ctz(bits)].b] = true;
    }
    ARRAY_EACH (member, *solving) {
        if (wanted[*member]) ARRAY_PUSH(*members) = *member;
    }
}

void blows_foresee(Step *step, Watches *watches, float substep) {
    survey(&(Round){.step = step, .substep = substep}, watches, true);
}

void blows_hide(const Watches *watches, float sign) {
    ARRAY_EACH (watch, *watches) {
        for (uint32_t i = 0; i < kind_points(watch->at.kind); i++) {
            NormalRow *press = normal_row(watch->at.head, watch->at.kind, i);
            press->first_gap += watch->leads[i] * sign;
            press->gap += watch->leads[i] * sign;
        }
    }
}

STAGE void blows_give(Step *step, Worker *worker, const Indices *members, Watches *watches, float substep) {
    BORROW(Blows, blows, worker);
    BORROW(Impetuses, islands, worker);
    Round round = {step, members, blows, ARRAY_EXTEND(*islands, step->islands.members.count), substep};
    for (int i = 0; i < ROUNDS; i++) {
        ARRAY_EACH (member, *members) round.islands[*member] = (Impetus){0};
        blows->count = 0;
        survey(&round, watches, false);
        if (!blows->count) return;
        give_round(&round, worker);
    }
    round.blows = NULL;
    survey(&round, watches, false);
}
