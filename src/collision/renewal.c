// Writes new manifolds straight over the old ones.
#include "collision/renewal.h"
#include "collision/candidate.h"
#include "collision/pairs.h"
#include "wide_rotation.h"

#define EACH_POINT(i) _Pragma("clang loop unroll(full)") for (int i = 0; (i) < MAX_MANIFOLD_POINTS; (i)++)

// One side of four pairs.
typedef struct WideSide {
    WideVec velocity, acceleration;
    WideSpin spin;
    Wide scale, swing, jolt, bend, rounding;
    WideMask flags;
} WideSide;

INLINE WideSide side_of(const PlacedPart *const parts[LANES]) {
    WideRow row = wide_row_gather(FIELDS_OF(parts, acceleration));
    Wide words[LANES];
    wide_words_gather(FIELDS_OF(parts, swing), words);
    WideSide side = {.acceleration = row.vec, .scale = row.first, .flags = WORDS_OF(parts, flags)};
    side.swing = words[0], side.jolt = words[1], side.bend = words[2], side.rounding = words[3];
    wide_twist_gather((const void *const *)FIELDS_OF(parts, velocity), &side.velocity, &side.spin);
    return side;
}

// What is known of four pairs of parts.
typedef struct WideMeeting {
    WideSide a, b;
    WideMask either;
    Wide scale, gap;
    Wide speed; // at which their centres close
} WideMeeting;

// The fastest approach among the points that are nearest, or that close their gaps within the step.
INLINE Wide approach_of(const WideMeeting *meeting, const WideManifold *made, const WideVec centres[2], float seconds) {
    Wide first = wide_dot(meeting->a.acceleration, made->normal),
         second = wide_dot(meeting->b.acceleration, made->normal);
    Wide pull = first - second, fastest = wide_all(-FAR);
    pull = wide_select((meeting->either & SUPPORTED) != 0, wide_most(pull, wide_most(first, -second)), pull) * seconds;
    Wide nearest = wide_most(meeting->gap, ZERO_WIDE) + TOUCH_GAP * meeting->scale;
    EACH_POINT (i) {
        WideVec turning = wide_subtract(wide_spin_cross(meeting->a.spin, wide_subtract(made->points[i], centres[0])),
                                        wide_spin_cross(meeting->b.spin, wide_subtract(made->points[i], centres[1])));
        Wide speed = meeting->speed + wide_dot(turning, made->normal);
        WideMask counts = (made->gaps[i] <= nearest) | (made->gaps[i] < (speed + pull) * seconds);
        fastest = wide_select(counts, wide_most(fastest, speed), fastest);
    }
    return fastest;
}

// As contact_set_points and contact_inherit. Returns how many points each has.
INLINE WideMask renew_points(Contact *const olds[LANES], WideMask had, const WideManifold *made, WideVec centre) {
    WideRow points[MAX_MANIFOLD_POINTS];
    WideMask count = {0};
    EACH_POINT (i) {
        points[i] = (WideRow){wide_subtract(made->points[i], centre), made->gaps[i], ZERO_WIDE};
        count -= made->gaps[i] < FAR;
    }
    for (int i = 0; i < MAX_MANIFOLD_POINTS && wide_bits(had > i); i++) {
        WideRow old = wide_row_gather(FIELDS_OF(olds, points[i]));
        Wide distances[MAX_MANIFOLD_POINTS], nearest = wide_all(FAR);
        EACH_POINT (j) {
            WideVec apart = wide_subtract(points[j].vec, old.vec);
            distances[j] = wide_select(count > j, wide_dot(apart, apart), wide_all(FAR));
            nearest = wide_least(nearest, distances[j]);
        }
        WideMask left = had > i;
        EACH_POINT (j) {
            WideMask takes = left & (distances[j] == nearest);
            points[j].second += wide_select(takes, old.second, ZERO_WIDE);
            left &= ~takes;
        }
    }
    EACH_POINT (i) wide_row_scatter(FIELDS_OF(olds, points[i]), points[i]);
    return count;
}

// What four old contacts were. Where there was none, it has no points.
typedef struct Former {
    WideMask count, touching, struck;
    WideMask misplaced;
    WideMask plain; // there was one, and it was not mended, firm or brittle
    Wide restitution, forgiven;
} Former;

INLINE Former former_of(Contact *const olds[LANES]) {
    Wide material[LANES];
    WideMask word;
    wide_words_gather(FIELDS_OF(olds, friction), material);
    EACH_LANE (lane) word[lane] = *(const int32_t *)&olds[lane]->count;
    _Static_assert(offsetof(Contact, struck) == offsetof(Contact, count) + 2,
                   "count, touching, struck, mended and misplaced");
    return (Former){word & 0xff,
                    (word & 0xff00) != 0,
                    (word & 0xff0000) != 0,
                    word >= 0x10000000,
                    (word != 0) & ((word & 0xf000000) == 0),
                    material[1],
                    material[3]};
}

// What seldom changes, by lane.
typedef struct Changes {
    WideMask count, touching, struck, bounces, misplaced;
    Wide strain, forgiven;
} Changes;

STAGE static void note_changes(Step *step, const FourQueued *four, uint32_t lanes, const Changes *changes) {
    for (; lanes; lanes &= lanes - 1) {
        int lane = __builtin_ctz(lanes);
        Contact *contact = four->at[lane]->old;
        uint8_t count = (uint8_t)((const int32_t *)&changes->count)[lane];
        bool touching = ((const int32_t *)&changes->touching)[lane];
        step->world->replan |= contact->count != count;
        if (contact->touching != touching) ARRAY_PUSH(step->retouched) = contact->pair;
        contact->count = count, contact->touching = touching;
        contact->struck = ((const int32_t *)&changes->struck)[lane];
        contact->misplaced = ((const int32_t *)&changes->misplaced)[lane] & 1;
        contact->forgiven = ((const float *)&changes->forgiven)[lane];
        step->misplaced |= contact->misplaced && contact->forgiven > 0;
        // An overlap is handed to its spring so gently that the bodies would seem still.
        if (!contact->misplaced && contact->forgiven > CONTACT_MARGIN * contact->scale) {
            for (int side = 0; side < 2; side++)
                status_clear(motion_of(step->world, side ? key_low(contact->pair) : key_high(contact->pair)), DROWSY);
        }
        contact_foretell(step->world, four->at[lane]->pair, contact, ((const float *)&changes->strain)[lane],
                         ((const int32_t *)&changes->bounces)[lane]);
    }
}

// As `forgive` in candidate.c, for bodies that something binds.
INLINE Wide forgiven_of(const WideMeeting *meeting, const Former *former, WideMask misplaced) {
    Wide last = wide_select(former->forgiven < CONTACT_MARGIN * meeting->scale, wide_all(TOUCH_GAP / 2), ZERO_WIDE);
    Wide handed = wide_most(-meeting->gap - former->forgiven, ZERO_WIDE) / 2 +
                  wide_least(former->forgiven / SLEEP_STEPS, TOUCH_GAP / 2 * meeting->scale);
    handed = wide_least(handed, HANDED_OVER * meeting->scale);
    Wide left = former->forgiven - wide_select(misplaced, last * meeting->scale, handed);
    left = wide_select(misplaced & ((meeting->either & (SUPPORTED | JOINTED)) == 0), wide_all(FAR), left);
    return wide_most(wide_least(left, -meeting->gap), ZERO_WIDE);
}

// Returns what each is forgiven.
INLINE Wide renew(Step *step, const FourQueued *four, const WideManifold *made, const WideMeeting *meeting,
                  Contact *const olds[LANES], WideMask lanes, const Former *former) {
    const WideVec *centres = four->centres;
    WideMask had = former->count & lanes, touched = former->touching, struck = former->struck;
    Wide approach = approach_of(meeting, made, centres, step->seconds);
    Wide fall = wide_most(wide_dot(meeting->a.acceleration, meeting->a.acceleration),
                          wide_dot(meeting->b.acceleration, meeting->b.acceleration));
    WideMask fast = approach * wide_absolute(approach) > square(BOUNCE_STEPS * step->nominal) * fall;
    WideMask jarring = ((meeting->either & (int32_t)(JOINTED | HEAPED)) == JOINTED) &
                       (approach * step->nominal > TOUCH_GAP * meeting->scale);
    WideMask misplaced = former->misplaced & (former->forgiven > 0) & (meeting->gap < 0);
    Changes changes = {renew_points(olds, had, made, centres[1]),
                       meeting->gap <
                           wide_select(touched, wide_all(CONTACT_MARGIN), wide_all(TOUCH_GAP)) * meeting->scale,
                       wide_bits(struck) ? struck & (approach <= FLOATS_OF(olds, speed)) : struck,
                       ((former->restitution > 0) & (fast | ((meeting->either & JOINTED) != 0))) | (fast & jarring),
                       misplaced,
                       (meeting->a.bend + meeting->b.bend) / (square(SUBSTEPS) * meeting->scale),
                       forgiven_of(meeting, former, misplaced)};
    wide_words_scatter(FIELDS_OF(olds, impulse), (Wide[]){ZERO_WIDE, approach, approach, meeting->gap});
    wide_vec_pair_scatter(FIELDS_OF(olds, normal), made->normal, wide_subtract(centres[1], centres[0]));
    WideMask changed = (changes.count != had) | (changes.touching ^ touched) | (changes.struck ^ struck) |
                       changes.bounces | (changes.strain >= TOUCH_GAP) | former->misplaced | (former->forgiven > 0);
    if (wide_bits(changed & lanes)) note_changes(step, four, wide_bits(changed & lanes), &changes);
    return changes.forgiven;
}

STAGE uint32_t contacts_renew(Step *step, const FourQueued *four, const WideManifold *made) {
    WideMeeting meeting = {side_of(four->parts[0]), side_of(four->parts[1]), .gap = made->gaps[0]};
    WideMask either = meeting.either = meeting.a.flags | meeting.b.flags;
    WideMask timed = (WORDS_OF(four->at, pair->facts) & PAIR_TIMELINE) != 0;
    Contact *olds[LANES], *unused = step->world->lasting.contacts.items + step->world->lasting.contacts.count;
    EACH_LANE (lane) olds[lane] = four->at[lane]->old ? four->at[lane]->old : unused;
    Former former = former_of(olds);
    EACH_POINT (i) meeting.gap = wide_least(meeting.gap, made->gaps[i]);
    const WideSide *a = &meeting.a, *b = &meeting.b;
    WideVec velocity = wide_subtract(a->velocity, b->velocity);
    Wide scale = meeting.scale = wide_least(a->scale, b->scale), gap = meeting.gap;
    Wide ahead = wide_select(timed, ZERO_WIDE, wide_all(1));
    meeting.speed = wide_dot(velocity, made->normal);
    Wide near = CONTACT_MARGIN * scale + wide_most(TOLERANCE * scale, wide_most(a->rounding, b->rounding));
    Wide clear = made->distance - near - wide_most(a->jolt, b->jolt) * ahead;
    WideMask apart = (clear > (a->swing + b->swing + wide_most(meeting.speed, ZERO_WIDE) * step->seconds) * ahead);
    WideMask stays = former.plain & ~apart & (gap < FAR) & (gap >= -DEEPEST_SINK * scale);
    int32_t odd =
        MOVED | ONE_WAY | OUTSIDE | (step->world->settings.refilter ? RARE | (int32_t)step->world->settings.ruled : 0);
    stays &= ((either & odd) == 0) & ~(timed & (former.restitution > 0));
    stays &= ((a->flags & (DYNAMIC | AWAKE)) != DYNAMIC) & ((b->flags & (DYNAMIC | AWAKE)) != DYNAMIC);
    // They cannot be passing by, and any overlap is one that a load has made.
    WideMask heaped = (a->flags & b->flags & (int32_t)HEAPED) != 0;
    Wide closed = (wide_most(meeting.speed, ZERO_WIDE) * step->seconds + a->swing + b->swing) * LOOK_AHEAD;
    WideMask open = gap > TOUCH_GAP * scale;
    stays &= ~open | ((gap <= near) & (gap > closed)) | heaped;
    stays &= (gap >= 0) | ((meeting.either & SUPPORTED) != 0) |
             (((meeting.either & (int32_t)(JOINTED | HEAPED)) != 0) & (wide_dot(velocity, velocity) > 0));
    uint32_t staying = wide_bits(stays), settled = wide_bits(stays | (apart & (former.count == 0)));
    Wide rooms = wide_select(apart, clear, wide_all(FAR));
    if (staying) {
        EACH_LANE (lane) olds[lane] = staying >> lane & 1 ? olds[lane] : unused;
        Wide forgiven = renew(step, four, made, &meeting, olds, stays, &former);
        Wide wear =
            wide_select(heaped, HEAP_WEAR * scale, wide_select(open, gap * (FIRST_AGE / LOOK_AHEAD), WEAR * scale));
        rooms = wide_select(stays, wide_select(forgiven > 0, wide_all(-1), wear), rooms);
    }
    EACH_LANE (lane) pair_allow(four->at[lane]->pair, rooms[lane]);
    return ~settled & ((1u << LANES) - 1);
}
