// One pass over the meetings, by position.
#include "soft/press.h"
#include "matter/touches.h"

// A plane that has both ends of this substep's move outside it shows that nothing has been passed through, and is the
// least in the way. Without one, the plane is that from which they started.
STAGE static void measure_again(const Group *group, Meeting *meeting, float eased) {
    Vec was = meeting->normal;
    meeting_measure(group, meeting, true);
    meeting_weigh(group, meeting, true);
    meeting->anchor = meeting_move(group, meeting, false);
    bool outside = meeting->gap + dot(meeting->normal, meeting->anchor - meeting->made) > -meeting->margin;
    if (outside && meeting->gap < FAR && dot(was, meeting->normal) >= 0) return;
    meeting_measure(group, meeting, false);
    meeting_weigh(group, meeting, false);
    meeting->anchor = meeting->made;
    // A load has pressed one just through the other.
    if (meeting->gap < 0 && meeting->gap >= -meeting->margin && dot(was, meeting->normal) < -0.5f)
        meeting->normal = -meeting->normal, meeting->gap = -2 * meeting->margin - meeting->gap;
    else
        meeting->forgiven = most(meeting->forgiven, eased - meeting->gap - meeting->margin);
}

// Most are `still`, and that is known where this is inlined.
INLINE void press(const Group *group, Meeting *meeting, float eased, bool first, bool still) {
    Proxy *proxy = meeting->proxy == NONE || still ? NULL : group->work->proxies.items + meeting->proxy;
    Vec move = still ? group->moves[meeting->points[0]] : meeting_move(group, meeting, true);
    Vec since = move - meeting->made;
    float gap = meeting->gap + dot(meeting->normal, since), swept = proxy ? proxy->swept - meeting->swept : 0;
    float room = most(meeting->margin / 4 + (gap < 0 ? 0 : meeting->clear) - swept, 0);
    if (length_squared(since) > square(room) && meeting->kind != MEETING_PLANE &&
        length_squared(meeting_course(group, meeting) - meeting->seen) > square(room)) {
        measure_again(group, meeting, eased);
        if (!still) move = meeting_move(group, meeting, true);
        gap = meeting->gap + dot(meeting->normal, move - meeting->made);
    }
    if ((proxy || still) && first) meeting->anchor += group->work->hindrances.items[meeting->hindrance].belt;
    gap += most(meeting->forgiven - eased, 0);
    if (!(gap < 0)) {
        if (first) meeting->anchor = move;
        if (proxy ? meeting->count > 1 && !proxy->moves : !still)
            meeting->due =
                group->now +
                (uint32_t)clamp((meeting->clear - length(move - meeting->made)) / group->closing, 0, MOST_SUBSTEPS);
        return;
    }
    bool yields = proxy && proxy->yields && !(meeting->firm & FIRM_B);
    Vec normal = meeting->normal, slip = move - meeting->anchor;
    // Feet bear straight down, so that a character neither slides on a slope nor is slowed in its walk.
    if (yields && dot(normal, proxy->footing) > 1) {
        normal = slip = unit_or(proxy->footing, normal);
        gap /= dot(normal, meeting->normal);
    }
    float load = -gap * inverse_or_zero(meeting->ease + (yields ? proxy_ease(proxy, meeting->arm, normal) : 0));
    if (yields)
        slip +=
            velocity_at(proxy_response(proxy, (Velocity){normal, cross(meeting->arm, normal)}), meeting->arm) * load;
    slip -= normal * dot(slip, normal);
    float slid = length(slip), unit = inverse_or_zero(slid);
    float ease = meeting->ease + (yields ? proxy_ease(proxy, meeting->arm, slip * unit) : 0);
    float held = least(meeting->friction * load * ease * unit, 1);
    Vec push = normal * load - slip * (held * inverse_or_zero(ease));
    meeting->anchor += slip * (1 - held);
    meeting->pushed += load;
    for (uint32_t i = 0; i < (still ? 1 : meeting->count) && !(meeting->firm & FIRM_A); i++)
        group->moves[meeting->points[i]] += push * (meeting->shares[i] * group->weights[meeting->points[i]]);
    if (!yields) return;
    proxy_push(proxy, meeting->arm, -push);
    if (meeting->soft->anchored && is_cloth(meeting->soft->matter)) proxy->cradle = meeting->soft;
}

// What is fixed comes first, so that the rest meet no edge below its surface, and last, so that nothing is pushed
// through.
STAGE void press_run(Group *group) {
    float eased = HANDED_OVER * group->spacing * (float)(group->now + 1 - group->searched) * group->substep /
                  group->step->nominal;
    const Vec *moves = group->moves;
    uint32_t now = group->now;
    for (int pass = 0; pass < (group->work->meetings[LOOSE].count ? 3 : 1); pass++) {
        ARRAY_EACH (meeting, group->work->meetings[pass == 1 ? LOOSE : FIXED]) {
            if (meeting->due > now) continue;
            if (!meeting->still) {
                press(group, meeting, eased, pass < 2, false);
                continue;
            }
            // A part that is still lies behind its plane, however far a point has gone.
            Vec move = moves[meeting->points[0]];
            if (meeting->gap + dot(meeting->normal, move - meeting->made) <= -TOLERANCE * meeting->margin * (float)pass)
                press(group, meeting, eased, pass < 2, true);
            else if (!pass)
                meeting->anchor = move;
        }
    }
}

// A touch begins with a push, and lasts while they are within the margin again.
static void report(Group *group, const Meeting *meeting, uint32_t *last) {
    Matters *matters = group->world->matters;
    const Matter *matter = meeting->soft->matter;
    Proxy *proxy = group->work->proxies.items + meeting->proxy;
    uint64_t pair = key_of(matter->id, proxy->body);
    bool near =
        meeting->gap + dot(meeting->normal, meeting_move(group, meeting, false) - meeting->made) < meeting->margin;
    if (meeting->pushed == 0 && !(near && matter_touched(group->world, matter, proxy->body))) return;
    proxy->held = true;
    if (near && group->now == group->substeps && dot(meeting->normal, proxy->footing) > 1)
        proxy->cushion = matter->id, proxy->underfoot = group->strides[meeting->points[0]];
    if (*last >= matters->met.count || matters->met.items[*last].pair != pair)
        for (*last = group->first_touch; *last < matters->met.count && matters->met.items[*last].pair != pair;) ++*last;
    Vec point = group->origin;
    for (uint32_t i = 0; i < meeting->count; i++)
        point += (group->bases[meeting->points[i]] + group->befores[meeting->points[i]]) * meeting->shares[i];
    if (*last == matters->met.count)
        matter_touch(group->step, matter, proxy->body, point, -meeting->normal,
                     most(meeting->closing, 0) / group->substep, 0);
    matters->met.items[*last].impulse += meeting->pushed / group->substep;
}

void press_report(Group *group) {
    uint32_t last = NONE;
    for (int list = LOOSE; list <= FIXED; list++) {
        ARRAY_EACH (meeting, group->work->meetings[list])
            if (meeting->proxy != NONE) report(group, meeting, &last);
        group->work->meetings[list].count = 0;
    }
}
