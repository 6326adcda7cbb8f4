// Sweeps the points' boxes, and finds where soft bodies may meet each other and themselves.
#include "soft/search.h"
#include "base/sort.h"
#include "matter/meeting.h"
#include "model/wrap.h"
#include "soft/candidates.h"
#include "soft/press.h"
#include "soft/surface.h"
#include "soft/tangles.h"

// Points that lie within this many spacings at rest are kept apart by the material.
#define NEIGHBOURLY 1.5f
// Two edges can cross, with no point near a face, only where both stand out. This is the sine of that fold.
#define SHARP 0.35f

// Sets the paces and the time of the next search. Gives the longest stride against the mean.
static float take_paces(Group *group) {
    uint32_t count = group->work->weights.count, left = group->substeps - group->now;
    Vec sum = ZERO_VEC, widest = ZERO_VEC;
    for (uint32_t i = 0; i < count; i++)
        group->marks[i] = group->befores[i], sum += group->paces[i] = group->strides[i];
    group->pace = sum / (float)(count - group->work->softs.count);
    EACH_SOFT(soft, group)
    ARRAY_EACH (point, soft->matter->soft.skin)
        widest = vec_most(widest, vec_absolute(group->paces[soft->first + *point] - group->pace));
    float fastest = vec_largest(widest),
          rounds = clamp(__builtin_ceilf(fastest * (float)left / (NEIGHBOURLY * group->spacing)), 1, (float)left);
    group->searched = group->now;
    group->due = group->now + most_count((uint32_t)__builtin_ceilf((float)left / rounds), 1);
    return fastest;
}

#if DIM == 3
// A bit for each edge of a face that it answers for, and that stands out.
static uint8_t sharp_edges(const Face *face, const Vec *places, Vec normal, bool cloth) {
    uint8_t bits = 0;
    EACH_AXIS (i) {
        uint32_t own = face->points[i], far = face->beyond[i];
        if (far == own) continue;
        Vec away = far == NONE ? -normal : places[far] - (places[own] + places[face->points[(i + 1) % DIM]]) * 0.5f;
        float height = dot(away, normal);
        bits |= (cloth || height < 0) && square(height) > square(SHARP) * dot(away, away) * dot(normal, normal) ? 1 << i
                                                                                                                : 0;
        bits |= far == NONE ? 1 << i : 0;
    }
    return bits;
}
#endif

// Sets its places, boxes and normals. A cloth's points have no normals.
STAGE static void sweep(Group *group, Soft *soft) {
    SoftWork *work = group->work;
    Matter *matter = soft->matter;
    Vec *places = group->places + soft->first, *normals = group->normals + soft->first;
    float span = (float)(group->due - group->now);
    bool cloth = is_cloth(matter);
    ARRAY_EACH (point, matter->soft.skin) {
        uint32_t i = soft->first + *point;
        Vec place = group->places[i] = group->bases[i] + group->befores[i];
        Box box = box_sweep((Box){place, place}, (group->paces[i] - group->pace) * span);
        work->boxes.items[i] = box_grow(box, soft->skin / 2 + matter->margin);
        group->normals[i] = ZERO_VEC;
    }
    soft->box = surface_refit(matter, work->boxes.items + soft->first, &work->face_boxes);
    soft->normals = work->face_normals.count;
    Vec *outward = ARRAY_EXTEND(work->face_normals, matter->soft.faces.count);
    uint8_t *sharp = ARRAY_EXTEND(work->sharp, matter->soft.faces.count);
    ARRAY_EACH (face, matter->soft.faces) {
        Vec normal = face_normal(places, face->points);
#if DIM == 3
        *sharp++ = sharp_edges(face, places, normal, cloth);
#endif
        normal = *outward++ = unit_or(normal, ZERO_VEC);
        if (cloth) continue;
        EACH_AXIS (i) normals[face->points[i]] += normal;
    }
    (void)sharp;
    if (!cloth)
        ARRAY_EACH (point, matter->soft.skin) normals[*point] = unit_or(normals[*point], ZERO_VEC);
}

INLINE bool are_neighbours(const Matter *matter, uint32_t a, uint32_t b) {
    const Vec *rest = matter->soft.rest.items;
    return length_squared(rest[a] - rest[b]) < square(NEIGHBOURLY * matter->numbers.soft.spacing);
}

// Whether a point may meet a face of its own soft body. A balloon's far side comes through when it is squashed, and
// must be free to go back, so its points meet only the faces that they lie before at rest.
INLINE bool may_fold(const Matter *matter, uint32_t point, const uint32_t *corners) {
    const Vec *rest = matter->soft.rest.items;
    EACH_AXIS (k)
        if (are_neighbours(matter, point, corners[k])) return false;
    return !is_balloon(matter) || dot(face_normal(rest, corners), rest[point] - rest[corners[0]]) > 0;
}

INLINE void offer(Group *group, const Soft *own, const Soft *other, Meeting *meeting, MeetingKind kind) {
    const Matter *a = own->matter, *b = other->matter;
    meeting->margin = a->margin + b->margin, meeting->friction = root(a->friction * b->friction);
    meeting->proxy = NONE, meeting->soft = other;
    meeting->count = CELL, meeting->kind = kind, meeting->firm = 0;
    meeting->shares[0] = 1, meeting->pushed = 0;
    meeting_offer(group, meeting, (own->skin + other->skin) / 2, LOOSE);
}

// A run of faces that one node of the tree holds.
enum { PATCH_HEIGHT = 2, PATCH = LANES * LANES };
typedef struct Patch {
    Box box, normals, rest;
} Patch;

// A stretch of surface whose normals all lie to one side cannot meet itself (Volino and Magnenat-Thalmann, 1994). Marks
// the points of the patches that overlap more than such a stretch.
STAGE static void expose(Group *group, const Soft *soft, uint8_t *exposed) {
    typedef ARRAY(Patch) Patches;
    BORROW(Patches, patches, group->worker);
    SoftWork *work = group->work;
    const Matter *matter = soft->matter;
    const Face *faces = matter->soft.faces.items;
    const Vec *rest = matter->soft.rest.items;
    uint32_t count = matter->soft.faces.count;
    for (uint32_t first = 0; first < count; first += PATCH) {
        Patch patch = {EMPTY_BOX, EMPTY_BOX, EMPTY_BOX};
        for (uint32_t i = first; i < least_count(first + PATCH, count); i++) {
            EACH_AXIS (k) patch.box = box_union(patch.box, work->boxes.items[soft->first + faces[i].points[k]]);
            EACH_AXIS (k) patch.rest = box_include(patch.rest, rest[faces[i].points[k]]);
            patch.normals = box_include(patch.normals, work->face_normals.items[soft->normals + i]);
        }
        // Layers that face one way stand higher over each other than their normals could take them.
        Vec normal = work->face_normals.items[soft->normals + first],
            from = group->places[soft->first + faces[first].points[0]];
        float slope = 2 * length(box_half(patch.normals));
        for (uint32_t i = first; i < least_count(first + PATCH, count) && slope < 1; i++) {
            Vec offset = group->places[soft->first + faces[i].points[0]] - from;
            if (absolute(dot(offset, normal)) > slope * length(offset) + matter->margin)
                patch.normals = box_include(patch.normals, -normal);
        }
        ARRAY_PUSH(*patches) = patch;
    }
    for (uint32_t first = 0; first < count; first += PATCH) {
        const Patch *patch = patches->items + first / PATCH;
        Box normals = patch->normals;
        bool apart = false;
        work->found.count = 0;
        if (count > PATCH) surface_query(matter, patch->box, PATCH_HEIGHT, &work->found);
        ARRAY_EACH (other, work->found) {
            normals = box_union(normals, patches->items[*other].normals);
            apart |= !box_overlaps(box_grow(patch->rest, NEIGHBOURLY * matter->numbers.soft.spacing),
                                   patches->items[*other].rest);
        }
        Vec axis = box_centre(normals);
        if (!apart && dot(axis, axis) > dot(vec_absolute(axis), box_half(normals))) continue;
        for (uint32_t i = first; i < least_count(first + PATCH, count); i++)
            EACH_AXIS (k) exposed[faces[i].points[k]] = true;
    }
}

// From one to its image that is nearest to the other.
static Vec shift_to(const Group *group, const Soft *own, const Soft *other) {
    return wrap_laps(group->world, box_centre(other->box) - box_centre(own->box));
}

// A point of a solid meets only the faces of a solid that are turned against it.
STAGE static void meet_points(Group *group, const Soft *own, const Soft *other, const uint8_t *exposed) {
    SoftWork *work = group->work;
    const Matter *matter = other->matter;
    bool solids = !is_cloth(own->matter) && !is_cloth(matter);
    Meeting meeting = {.arm = shift_to(group, own, other)};
    ARRAY_EACH (point, own->matter->soft.skin) {
        uint32_t i = meeting.points[0] = own->first + *point;
        Box box = box_shift(work->boxes.items[i], meeting.arm);
        if (exposed ? !exposed[*point] : !box_overlaps(box, other->box)) continue;
        surface_query(matter, box, 0, &work->found);
        ARRAY_EACH (place, work->found) {
            if (solids && dot(group->normals[i], work->face_normals.items[other->normals + *place]) > -TOUCH_GAP)
                continue;
            const uint32_t *corners = matter->soft.faces.items[*place].points;
            if (own == other && !may_fold(matter, *point, corners)) continue;
            EACH_AXIS (k) meeting.points[k + 1] = other->first + corners[k];
            offer(group, own, other, &meeting, MEETING_FACE);
        }
    }
}

#if DIM == 3
// A bit for each edge of a face that is on a rim, or else that it answers for.
static uint32_t own_edges(const Face *face, bool rims) {
    uint32_t bits = 0;
    EACH_AXIS (i) bits |= (uint32_t)(rims ? face->beyond[i] == NONE : face->beyond[i] != face->points[i]) << i;
    return bits;
}

// Those that stand out; or with `rims`, a cloth's rim and the rest, since a rim flattens the edge that it bears.
STAGE static void meet_edges(Group *group, const Soft *own, const Soft *other, const uint8_t *exposed, bool rims) {
    SoftWork *work = group->work;
    const Box *boxes = work->boxes.items;
    const Matter *matter = other->matter;
    Meeting meeting = {.arm = shift_to(group, own, other)};
    uint32_t *ends = meeting.points;
    for (uint32_t first = 0; first < own->matter->soft.faces.count; first++) {
        for (uint32_t bits = rims ? own_edges(own->matter->soft.faces.items + first, true)
                                  : work->sharp.items[own->normals + first];
             bits; bits &= bits - 1) {
            for (int k = 0; k < 2; k++)
                ends[k] = own->first + own->matter->soft.faces.items[first].points[(__builtin_ctz(bits) + k) % DIM];
            Box box = box_shift(box_union(boxes[ends[0]], boxes[ends[1]]), meeting.arm);
            if (exposed ? !exposed[ends[0] - own->first] : !box_overlaps(box, other->box)) continue;
            surface_query(matter, box, 0, &work->found);
            ARRAY_EACH (place, work->found) {
                if (own == other && *place <= first) continue;
                uint32_t more = work->sharp.items[other->normals + *place];
                if (rims) more ^= own_edges(matter->soft.faces.items + *place, false);
                for (; more; more &= more - 1) {
                    for (int k = 0; k < 2; k++)
                        ends[2 + k] =
                            other->first + matter->soft.faces.items[*place].points[(__builtin_ctz(more) + k) % DIM];
                    bool far = box_overlaps(box, box_union(boxes[ends[2]], boxes[ends[3]]));
                    for (int k = 0; k < 4 && far && own == other; k++)
                        far = !are_neighbours(matter, ends[k / 2] - own->first, ends[2 + k % 2] - own->first);
                    if (far) offer(group, own, other, &meeting, MEETING_EDGES);
                }
            }
        }
    }
}
#endif

static void meet(Group *group, const Soft *a, const Soft *b) {
    if (!matters_meet(group->world, a->matter, b->matter)) return;
    BORROW(Bytes, marks, group->worker);
    uint8_t *exposed = a == b ? memset(ARRAY_EXTEND(*marks, a->count), 0, a->count) : NULL;
    if (exposed)
        expose(group, a, exposed);
    else
        meet_points(group, b, a, NULL);
    meet_points(group, a, b, exposed);
    if (a != b && !group->now) tangle_with_soft(group, a, b, shift_to(group, a, b));
#if DIM == 3
    if (a != b || !is_balloon(a->matter)) meet_edges(group, a, b, exposed, false);
    if (is_cloth(a->matter) != is_cloth(b->matter))
        meet_edges(group, is_cloth(a->matter) ? a : b, is_cloth(a->matter) ? b : a, NULL, true);
#endif
}

// The nearest comes first, so that a point is lifted onto one tile before it is tried against the edge of the next.
static void order_fixed(Group *group) {
    typedef ARRAY(Meeting) Meetings;
    BORROW(Keys, order, group->worker);
    BORROW(Meetings, unsorted, group->worker);
    Meeting *meetings = group->work->meetings[FIXED].items;
    uint32_t count = group->work->meetings[FIXED].count;
    if (group->work->hindrances.count < 2 || !count) return;
    memcpy(ARRAY_EXTEND(*unsorted, count), meetings, count * sizeof *meetings);
    for (uint32_t i = 0; i < count; i++) ARRAY_PUSH(*order) = key_of(float_order(meetings[i].gap), i);
    sort_keys_by_high(order->items, count, group->worker);
    for (uint32_t i = 0; i < count; i++)
        wide_copy(meetings + i, unsorted->items + key_low(order->items[i]), sizeof *meetings);
}

void search_run(Group *group) {
    BORROW(Boxes, boxes, group->worker);
    BORROW(Keys, pairs, group->worker);
    SoftWork *work = group->work;
    press_report(group);
    float stride = take_paces(group), span = (float)(group->due - group->now);
    ARRAY_EACH (proxy, work->proxies)
        if (proxy->moves) stride = most(stride, length(proxy->stride.linear - group->pace));
    group->closing = 2 * stride + LEAST_SKIN * group->spacing / (float)group->substeps;
    work->face_normals.count = work->sharp.count = work->hindrances.count = 0;
    EACH_SOFT(soft, group) {
        float spacing = soft->matter->numbers.soft.spacing;
        soft->skin = clamp(stride * span, LEAST_SKIN * spacing, MOST_SKIN * spacing);
        sweep(group, soft);
        ARRAY_PUSH(*boxes) = soft->box;
        // A jelly that is crushed flat has no sides to keep apart.
        if (is_cloth(soft->matter) ? DIM == 3 : soft->pressure < MOST_PRESSURE * (1 - TOLERANCE))
            meet(group, soft, soft);
    }
    boxes_pair(group->world, group->origin, boxes, pairs, group->worker);
    ARRAY_EACH (pair, *pairs) meet(group, work->softs.items + key_high(*pair), work->softs.items + key_low(*pair));
    ARRAY_RESIZE(work->stamps, 2 * work->weights.count);
    memset(work->stamps.items, 0, work->stamps.count * sizeof(uint32_t));
    // A point may stray by twice its skin along each axis, and by one more stride before that is seen.
    EACH_SOFT(soft, group) search_bodies(group, soft, 2 * root(DIM) * soft->skin + stride);
    order_fixed(group);
}
