// The nearest points of two features.
#include "soft/meeting.h"
#include "matter/meeting.h"

// A point is under a solid's face, and not beside it, while it is off to the side by less than this share of its depth.
#define UNDER 0.3f

INLINE float share_along(Vec side, Vec offset) {
    return clamp(dot(offset, side) * inverse_or_zero(dot(side, side)), 0, 1);
}

Vec face_nearest(const Vec corners[DIM], Vec point, float shares[DIM]) {
    Vec u = corners[1] - corners[0], offset = point - corners[0];
#if DIM == 2
    shares[0] = 1 - (shares[1] = share_along(u, offset));
    return corners[0] + u * shares[1];
#else
    Vec v = corners[2] - corners[0], normal = cross(u, v),
        dual = cross(offset, normal) * inverse_or_zero(dot(normal, normal));
    float s = -dot(dual, v), t = dot(dual, u);
    if (!(s > 0 && t > 0 && s + t < 1)) {
        float first = share_along(u, offset), second = share_along(v, offset), third = share_along(v - u, offset - u);
        float to_first = length_squared(offset - u * first), to_second = length_squared(offset - v * second);
        s = to_first < to_second ? first : 0, t = to_first < to_second ? 0 : second;
        if (length_squared(offset - u - (v - u) * third) < least(to_first, to_second)) s = 1 - third, t = third;
    }
    shares[0] = 1 - s - t, shares[1] = s, shares[2] = t;
    return corners[0] + u * s + v * t;
#endif
}

INLINE Vec place_of(const Group *group, uint32_t point, bool ahead) {
    return group->bases[point] + (ahead ? group->moves : group->befores)[point];
}

Part meeting_feature(const Group *group, const Meeting *meeting, Pose pose, bool ahead, Vec corners[DIM]) {
    for (uint32_t i = 0; i < meeting->count; i++)
        corners[i] = pose_unapply(pose, place_of(group, meeting->points[i], ahead));
    return meeting->count == 1 ? ball_part((Pose){corners[0], NO_ROT}, 0) : face_part(corners);
}

static void face_away(Meeting *meeting, float distance) {
    meeting->normal = ZERO_VEC;
    meeting->gap = absolute(distance);
}

// A jelly's face meets only what is before it. What has broken through is put out again, if it is small enough to fit.
static void measure_part(const Group *group, Meeting *meeting, bool ahead) {
    const Hindrance *hindrance = group->work->hindrances.items + meeting->hindrance;
    const Proxy *proxy = group->work->proxies.items + meeting->proxy;
    Pose pose = proxy_pose(group, proxy, ahead);
    Vec corners[DIM], centre = proxy->centre + (ahead ? proxy->move : proxy->before).linear + hindrance->shift;
    pose.position += hindrance->shift;
    Part feature = meeting_feature(group, meeting, pose, ahead, corners);
    Separation found = part_separation(&hindrance->part, &feature);
    bool faces = true;
    if (meeting->count > 1) {
        Vec outward = unit_or(face_normal(corners, (uint32_t[]){0, 1, 2}), ZERO_VEC);
        if (is_jelly(meeting->soft->matter) && dot(outward, found.normal) > 0.5f) {
            Vec deepest = part_support(&hindrance->part, -outward),
                under = face_nearest(corners, deepest, meeting->shares);
            float height = dot(deepest - under, outward);
            faces = found.gap < meeting->margin && length(deepest - under - outward * height) < meeting->margin;
            if (faces) found = (Separation){-outward, deepest, under, height};
        }
        face_nearest(corners, found.on_b, meeting->shares);
    }
    meeting->normal = rotate(pose.rot, found.normal);
    meeting->arm = pose_apply(pose, found.on_a) - centre;
    meeting->gap = found.gap;
    if (!faces) face_away(meeting, found.gap);
}

// The depth from which two soft bodies are put apart. A cloth stands a margin off the near side of a solid, and so lies
// as deep under the far side of one that is squashed flat, which must not draw it through. Its points have no normals.
static float depth_limit(const Group *group, const Meeting *meeting, float of_solids) {
    bool cloth = vec_is_zero(group->normals[meeting->points[0]]) || vec_is_zero(group->normals[meeting->points[DIM]]);
    return cloth ? meeting->margin / 2 : of_solids;
}

static void measure_face(const Group *group, Meeting *meeting, bool ahead) {
    Vec corners[DIM], point = place_of(group, meeting->points[0], ahead) + meeting->arm;
    EACH_AXIS (i) corners[i] = place_of(group, meeting->points[i + 1], ahead) - point;
    Vec offset = -face_nearest(corners, ZERO_VEC, meeting->shares + 1);
    EACH_AXIS (i) meeting->shares[i + 1] = -meeting->shares[i + 1];
    Vec outward = face_normal(corners, (uint32_t[]){0, 1, 2});
    float distance = meeting->gap = length(offset);
    bool touches = distance < TOUCH_GAP * meeting->margin;
    if (!touches && (is_cloth(meeting->soft->matter) || dot(offset, outward) > 0)) {
        meeting->normal = offset / distance;
        return;
    }
    meeting->normal = unit_or(outward, ZERO_VEC);
    meeting->gap = dot(offset, meeting->normal);
    bool under = square(distance) <= square(meeting->gap) * (1 + square(UNDER)) + square(meeting->margin / 2);
    if (!under || distance > depth_limit(group, meeting, DEEPEST_SINK * meeting->soft->matter->numbers.soft.spacing))
        face_away(meeting, distance);
}

#if DIM == 3
// Their ends are left to the points.
static void measure_edges(const Group *group, Meeting *meeting, bool ahead) {
    Vec ends[CELL], outward = ZERO_VEC;
    for (int i = 0; i < CELL; i++) {
        ends[i] = place_of(group, meeting->points[i], ahead);
        outward += group->normals[meeting->points[i]] * (i < 2 ? -1.0f : 1.0f);
    }
    Vec u = ends[1] - ends[0], v = ends[3] - ends[2], apart = ends[2] - ends[0] - meeting->arm, normal = cross(u, v);
    Vec dual = cross(apart, normal) * inverse_or_zero(dot(normal, normal));
    float s = -dot(dual, v), t = -dot(dual, u);
    bool crossed = s > 0 && s < 1 && t > 0 && t < 1 && dot(normal, normal) > TOUCH_GAP * dot(u, u) * dot(v, v);
    if (!crossed) t = share_along(v, u * clamp(s, 0, 1) - apart), s = share_along(u, apart + v * t);
    meeting->shares[0] = 1 - s, meeting->shares[1] = s, meeting->shares[2] = t - 1, meeting->shares[3] = -t;
    Vec offset = u * s - apart - v * t;
    normal = unit_or(normal, ZERO_VEC);
    meeting->normal = dot(normal, vec_is_zero(outward) ? offset : outward) < 0 ? -normal : normal;
    meeting->gap = dot(offset, meeting->normal);
    bool faces = dot(meeting->normal, outward) >= 0.5f * length(outward);
    if (!crossed || !faces || meeting->gap < -depth_limit(group, meeting, DEEP_OVERLAP * group->spacing))
        face_away(meeting, length(offset));
}
#endif

void meeting_measure(const Group *group, Meeting *meeting, bool ahead) {
    if (meeting->kind == MEETING_PART) measure_part(group, meeting, ahead);
    if (meeting->kind == MEETING_FACE) measure_face(group, meeting, ahead);
#if DIM == 3
    if (meeting->kind == MEETING_EDGES) measure_edges(group, meeting, ahead);
#endif
    meeting->clear = most(meeting->gap - meeting->margin, 0);
    meeting->gap = vec_is_zero(meeting->normal) ? FAR : meeting->gap - meeting->margin;
}

Vec meeting_course(const Group *group, const Meeting *meeting) {
    Vec course = meeting_move(group, meeting, false);
    for (uint32_t i = 0; i < meeting->count; i++) course += group->strides[meeting->points[i]] * meeting->shares[i];
    return meeting->proxy == NONE
               ? course
               : course - velocity_at(group->work->proxies.items[meeting->proxy].stride, meeting->arm);
}

// A push beside a point that is held fast would fling the others, so the ease has a floor.
void meeting_weigh(const Group *group, Meeting *meeting, bool ahead) {
    float ease = 0, lightest = 0;
    for (uint32_t i = 0; i < meeting->count && !(meeting->firm & FIRM_A); i++) {
        float weight = group->weights[meeting->points[i]];
        ease += square(meeting->shares[i]) * weight, lightest = most(lightest, weight);
    }
    meeting->ease = most(ease, CONTACT_MARGIN * lightest);
    meeting->seen = meeting->made = meeting_move(group, meeting, ahead);
    if (ahead) meeting->seen = meeting_course(group, meeting);
    if (meeting->proxy != NONE) meeting->swept = group->work->proxies.items[meeting->proxy].swept;
}
