// The members of a compound, which are the shapes that the user listed, and what each has of its own.
#pragma once

#include "shapes/mass.h"
#include "shapes/shape.h"

// A value that is negative, or a tag of 0, is left to the body.
typedef struct ShapeMember {
    uint32_t place; // in the compound's top-level list; NONE where the shape is no compound
    float density, friction, restitution;
    int32_t sensor;
    uint32_t tag;
} ShapeMember;

#define NO_MEMBER ((ShapeMember){NONE, -1, -1, -1, -1, 0})

typedef enum Own { OWN_DENSITY = 1, OWN_FRICTION = 2, OWN_RESTITUTION = 4, OWN_SENSOR = 8, OWN_TAG = 16 } Own;

// In a compound's block.
typedef struct MemberList {
    // Of the solid pieces, by whether the body is a sensor: those that take its density, and those with their own.
    // Where none is solid, all count.
    Mass masses[2][2];
    uint32_t count;
    ShapeMember items[];
} MemberList;

typedef struct Weight {
    Vec centre;
    Inertia inertia; // about the centre, for a mass of 1
    float mass;      // 0 for lines
    float reach;     // no point is farther from the centre
} Weight;

// On a body that is a sensor, or is not.
INLINE bool member_senses(const ShapeMember *member, bool body) { return member->sensor < 0 ? body : member->sensor; }

// A sum of Own.
uint32_t member_own(const ShapeMember *member);
bool member_equals(const ShapeMember *a, const ShapeMember *b);

// The member that a part belongs to. In these two, the shape may be NULL.
ShapeMember shape_member(const Shape *shape, uint32_t id);
const ShapeMember *shape_members(const Shape *shape, uint32_t *count);
// For a body of this density, which may be a sensor.
Weight shape_weigh(const Shape *shape, float density, bool sensor);
