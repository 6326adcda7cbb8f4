// Reads a compound's members.
#include "shapes/member.h"
#include "shapes/patchwork.h"
#include "shapes/piece.h"

static const MemberList *members_of(const Shape *shape) {
    return shape && shape->members ? shape_at(shape, shape->members) : NULL;
}

uint32_t member_own(const ShapeMember *member) {
    return (member->density >= 0) * OWN_DENSITY | (member->friction >= 0) * OWN_FRICTION |
           (member->restitution >= 0) * OWN_RESTITUTION | (member->sensor >= 0) * OWN_SENSOR |
           (member->tag > 0) * OWN_TAG;
}

bool member_equals(const ShapeMember *a, const ShapeMember *b) {
    return a->place == b->place && a->density == b->density && a->friction == b->friction &&
           a->restitution == b->restitution && a->sensor == b->sensor && a->tag == b->tag;
}

ShapeMember shape_member(const Shape *shape, uint32_t id) {
#if DIM == 2
    if (shape_is_patchwork(shape)) {
        ShapeMember member = NO_MEMBER;
        member.place = patchwork_patches(shape)[patchwork_find(shape, id)].place;
        return member;
    }
#endif
    const MemberList *members = members_of(shape);
    return members && id < shape->part_count ? members->items[shape_pieces(shape)[id].member] : NO_MEMBER;
}

const ShapeMember *shape_members(const Shape *shape, uint32_t *count) {
    const MemberList *members = members_of(shape);
    *count = members ? members->count : 0;
    return members ? members->items : NULL;
}

Weight shape_weigh(const Shape *shape, float density, bool sensor) {
    const MemberList *members = members_of(shape);
    if (!members || !(shape->own & (OWN_DENSITY | OWN_SENSOR)))
        return (Weight){shape->centre, shape->inertia, shape->measure * density, shape->reach};
    const Mass *masses = members->masses[sensor];
    Mass mass = mass_sum((Mass[]){mass_scale(masses[0], density), masses[1]}, 2);
    return (Weight){mass.centre, mass.inertia, mass.measure, shape->reach + length(mass.centre - shape->centre)};
}
