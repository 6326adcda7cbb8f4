// An island's blows are taken in time order, and those of one moment as one, in the proportions that they would have
// alone. A trial of that push, and one of its friction, show what the joints make of them, which leaves two unknowns.
#include "solver/blows.h"
#include "joints/joints.h"
#include "model/material.h"
#include "solver/bounce.h"
#include "solver/refresh.h"
#include "solver/wide_pair.h"

enum { PUSH, RUB, WAYS };

typedef struct Blow {
    Vec arms[2];
    Vec trials[WAYS]; // impulses on b
    uint32_t members[2], island;
    float *total;   // of its contact
    float *strikes; // of its point
    float push;     // the size of that trial
    float budget;   // what its pair may still give
    float time, approach;
    Vec slip;
    Contact *contact;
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
    float clock, first;         // within the substep: the times of the last round's blows, and of this one's first
    float portions[WAYS];       // of the trials, that are given
} Impetus;

typedef ARRAY(Blow) Blows;
typedef ARRAY(Impetus) Impetuses;
typedef ARRAY(float) Works;

typedef struct Round {
    Step *step;
    const Indices *members;
    Blows *blows;
    Impetus *islands; // by member
    float substep;
    float number; // within the substep, from 0
} Round;

static Velocity change_from(const Step *step, const Blow *blow, int side, Vec impulse) {
    const Member *member = &step->islands.members.items[blow->members[side]];
    if (member->inverse_mass == 0 || blow->contact->firm >> side & 1) return (Velocity){0};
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
    return parting_at(&bodies[blow->members[0]], &bodies[blow->members[1]], blow->arms[0], blow->arms[1]);
}

static void add_blow(Round *round, Watch *watch, uint32_t lane, uint32_t point, float time) {
    const WideCursor *at = &watch->at;
    const Step *step = round->step;
    const Bond *bond = &at->bonds[lane];
    Contact *contact = &step->world->lasting.contacts.items[bond->contact];
    Vec arm = contact->points[point].arm, normal = contact->normal;
    Blow *blow = ARRAY_EXTEND(*round->blows, 1);
    *blow = (Blow){.arms = {arm + contact->offset, arm}, .members = {bond->a, bond->b}, .contact = contact};
    blow->island = step->islands.members.items[bond_owner(bond)].island;
    blow->total = (float *)&at->head->total + lane;
    blow->strikes = (float *)&watch->strikes[point] + lane;
    const RareRows *rare = rare_rows(at->head, at->kind);
    blow->budget = contact->brittle && rare
                       ? most(wide_contact_allowance(step->rows.contacts, rare, lane) - *blow->total, 0)
                       : FAR;
    Vec speed = parting(blow, step->islands.bodies.items);
    blow->approach = most(-dot(speed, normal), 0);
    if (at->kind > RARE_KINDS)
        speed += material_of_rare(step->world, key_high(contact->pair), key_low(contact->pair), contact->parts)
                     .surface_velocity;
    blow->slip = speed;
    Impetus *sum = &round->islands[blow->island];
    blow->time = most(time, sum->clock);
    sum->first = least(sum->first, blow->time);
}

// Takes a blow up if it comes with its island's first. Dead ones do the same in any order, and so need not wait.
static void weigh(const Round *round, Blow *blow) {
    const Contact *contact = blow->contact;
    Impetus *sum = &round->islands[blow->island];
    float approach = blow->approach;
    // A crowd's bounces are too many to have a round each.
    bool waits = round->number < BLOW_ROUNDS && contact->restitution > 0;
    if (waits && (blow->time - sum->first) * approach > TOLERANCE * contact->scale) return;
    ++*blow->strikes;
    blow->push =
        (1 + contact->restitution) * approach * inverse_or_zero(lone_response(round->step, blow, contact->normal));
    blow->trials[PUSH] = contact->normal * blow->push;
    sum->speeds[PUSH] += blow->push * approach;
    sum->restitution += blow->push * approach * contact->restitution;
    sum->time += blow->push * approach * blow->time;
    sum->lone[PUSH] += lone_response(round->step, blow, blow->trials[PUSH]);
}

// Friction is against the slip that the push leaves, as in the timeline.
static void aim_rub(const Round *round, Blow *blow, const SolverBody *pushed) {
    Impetus *sum = &round->islands[blow->island];
    Vec normal = blow->contact->normal, slip = blow->slip + parting(blow, pushed) * sum->portions[PUSH];
    slip -= normal * dot(slip, normal);
    blow->trials[RUB] = unit_or(slip, ZERO_VEC) * (-blow->contact->friction * blow->push);
    sum->speeds[RUB] -= dot(blow->trials[RUB], slip);
    sum->lone[RUB] += lone_response(round->step, blow, blow->trials[RUB]);
}

// Sets a bundle's leads, and lists the points that land in this substep. Those are hidden too only if `hiding`. Returns
// a bit for each lane that has any.
static uint32_t survey(Round *round, Watch *watch, bool hiding) {
    SolverBody *bodies = round->step->islands.bodies.items;
    const WideCursor *at = &watch->at;
    WidePair pair = gather(at->head, &bodies->velocity), moved = gather(at->head, &bodies->moved);
    uint32_t landing = 0;
    watch->soonest = wide_all(round->substep);
    for (uint32_t i = 0; i < kind_points(at->kind); i++) {
        Wide approach = -parting_speed(&pair, at->head, at->kind, i);
        Wide gap = normal_row(at->head, at->kind, i)->first_gap + parting_speed(&moved, at->head, at->kind, i);
        WideMask flying = (approach > watch->threshold) & (watch->strikes[i] < BLOW_ROUNDS);
        WideMask lands = flying & (gap < approach * round->substep);
        // A hidden point must seem clear for this substep, and for the next, which each pass looks ahead to.
        Wide lead = approach * (SUBSTEPS * round->substep) - wide_least(gap, ZERO_WIDE);
        watch->leads[i] = wide_select(hiding ? flying : flying & ~lands, lead, ZERO_WIDE);
        landing |= wide_bits(lands);
        Wide time = wide_most(gap, ZERO_WIDE) / approach;
        watch->soonest = wide_select(lands & (time < watch->soonest), time, watch->soonest);
        lands &= round->number * watch->loss < BLOW_ROUNDS;
        for (uint32_t lane = 0, bits = round->blows ? wide_bits(lands) : 0; bits >> lane; lane++) {
            if (bits >> lane & 1) add_blow(round, watch, lane, i, time[lane]);
        }
    }
    return landing;
}

// The changes of velocity from the trials up to this one, or with WAYS from both in their portions. Friction is not
// tried alone, since it would lift a joint off a limit that the push holds it on.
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
        Vec impulse = way < WAYS ? blow->trials[PUSH] + blow->trials[RUB] * (float)way
                                 : blow->trials[PUSH] * portions[PUSH] + blow->trials[RUB] * portions[RUB];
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

// An iterated joint takes only a part of its share, and a jammed one leaves nothing but rounding.
static float own_response(const Impetus *sum, int way) {
    return most(most(sum->response[way][way], sum->spread[way]), TOLERANCE * sum->lone[way]);
}

// The push is Newton's, with no friction. The bodies fall until its time, and by `lag` more.
static void portion_push(Impetus *sum, float lag) {
    float approach = sum->speeds[PUSH];
    sum->time /= approach, sum->restitution /= approach;
    approach = most(approach - most(sum->slack[PUSH], 0) - sum->fall * (sum->time + lag), 0);
    sum->portions[PUSH] = (1 + sum->restitution) * approach / own_response(sum, PUSH);
}

// Friction stops the slip if it can, so it never gives energy. What it takes from the speed of parting is not made up,
// but the push grows to keep the bodies from closing, and in a dead blow shrinks if they would part.
static void portion_rub(Impetus *sum) {
    float push = sum->portions[PUSH], own = own_response(sum, PUSH), rubbing = own_response(sum, RUB);
    float slip = most(sum->speeds[RUB] - most(sum->slack[RUB] - sum->slack[PUSH], 0), 0), bound = root(own * rubbing);
    float across = clamp(sum->response[RUB][PUSH], -bound, bound), dead = push / (1 + sum->restitution);
    // By turns, as in a cluster. Both at once would be exact, but without bound where the two jam.
    for (int pass = 0; pass < BLOW_ROUNDS; pass++) {
        float left = slip - across * (sum->portions[PUSH] - push);
        sum->portions[RUB] = clamp(left * inverse_or_zero(rubbing), 0, sum->portions[PUSH]);
        sum->portions[PUSH] = most(dead - sum->portions[RUB] * across / own, sum->restitution > 0 ? push : 0);
    }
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
    ARRAY_EACH (blow, *round->blows) {
        float given = blow->push * round->islands[blow->island].portions[PUSH];
        *blow->total += given, blow->contact->impulse -= given;
        for (int side = 0; side < 2; side++) step->islands.members.items[blow->members[side]].struck = true;
    }
}

static void give_round(const Round *round, Worker *worker) {
    BORROW(SolverBodies, storage, worker);
    BORROW(Works, works, worker);
    uint32_t count = round->step->islands.members.count;
    ARRAY_EXTEND(*works, count);
    SolverBody *pushed = ARRAY_EXTEND(*storage, 3 * count), *rubbed = pushed + count;
    for (int way = 0; way < WAYS; way++) {
        if (way == RUB)
            ARRAY_EACH (blow, *round->blows) aim_rub(round, blow, pushed);
        pass_on(round, way, way == PUSH ? pushed : rubbed, works->items);
        if (way == RUB) {
            ARRAY_EACH (member, *round->members) {
                rubbed[*member].velocity.linear -= pushed[*member].velocity.linear;
                rubbed[*member].velocity.angular -= pushed[*member].velocity.angular;
            }
        }
        measure(round, way, way == PUSH ? pushed : rubbed, works->items);
        ARRAY_EACH (member, *round->members) {
            Impetus *sum = &round->islands[*member];
            if (!(sum->speeds[PUSH] > FLT_MIN)) continue;
            // Unless they fall freely, a velocity is the last substep's mean, and so half a substep behind.
            if (way == PUSH)
                portion_push(sum, round->step->islands.members.items[*member].falling ? 0 : round->substep / 2);
            else
                portion_rub(sum);
        }
    }
    ARRAY_EACH (blow, *round->blows) {
        float *portions = round->islands[blow->island].portions;
        if (!(blow->budget < FAR) || blow->push == 0) continue;
        float push = 0;
        ARRAY_EACH (other, *round->blows) push += other->contact->pair == blow->contact->pair ? other->push : 0;
        if (portions[PUSH] * push <= blow->budget) continue;
        portions[PUSH] = blow->budget / push, portions[RUB] = 0;
        *blow->strikes = BLOW_ROUNDS; // The passes tell whether it has broken through.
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
        // A dead blow is left to the passes in a heap.
        for (uint32_t bits = wide_bits(watched & (bouncing.restitution == 0)); bits; bits &= bits - 1) {
            const Contact *contact = &step->world->lasting.contacts.items[at.bonds[__builtin_ctz(bits)].contact];
            uint32_t either =
                flags_of(step->world, key_high(contact->pair)) | flags_of(step->world, key_low(contact->pair));
            if (either & HEAPED) watched[__builtin_ctz(bits)] = 0;
        }
        if (!wide_bits(watched)) continue;
        ARRAY_PUSH(*watches) = (Watch){.threshold = wide_select(watched, bouncing.threshold, wide_all(FAR)),
                                       .loss = 1 - bouncing.restitution,
                                       .at = at};
        for (uint32_t bits = wide_bits(watched); bits; bits &= bits - 1)
            wanted[at.bonds[__builtin_ctz(bits)].a] = wanted[at.bonds[__builtin_ctz(bits)].b] = true;
    }
    ARRAY_EACH (member, *solving) {
        if (wanted[*member]) ARRAY_PUSH(*members) = *member;
    }
}

void blows_foresee(Step *step, Worker *worker, Watches *watches, float substep) {
    Round round = {.step = step, .substep = substep};
    ARRAY_EACH (watch, *watches) {
        // A plane that has slid along since it was found would give a bounce in the wrong place, or to what passes by.
        uint32_t landing = survey(&round, watch, true) & wide_bits(watch->loss < 1);
        if (!landing || watch->at.kind == ROUND) continue;
        refresh_lanes(step, worker, &watch->at, landing, watch->soonest, substep);
        survey(&round, watch, true);
    }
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
    Round round = {step, members, blows, ARRAY_EXTEND(*islands, step->islands.members.count), substep, 0};
    ARRAY_EACH (watch, *watches) memset(watch->strikes, 0, sizeof watch->strikes);
    for (;; round.number++) { // It ends, since each round strikes a point.
        ARRAY_EACH (member, *members)
            round.islands[*member] =
                (Impetus){.clock = round.number > 0 ? round.islands[*member].time : 0, .first = FAR};
        blows->count = 0;
        ARRAY_EACH (watch, *watches) survey(&round, watch, false);
        if (!blows->count) return;
        ARRAY_EACH (blow, *blows) weigh(&round, blow);
        give_round(&round, worker);
    }
}
