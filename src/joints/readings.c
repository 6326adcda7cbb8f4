// Readings come from where the bodies are, so they follow an edit at once. Only loads and whole turns are remembered.
#include "joints/readings.h"
#include "joints/ends.h"
#include "joints/forms.h"

static Vec axis_of(const World *world, const Joint *joint) {
    return rotate(joint_frame(world, joint->bodies[1]).rot, vec_load(joint->numbers + JOINT_AXIS));
}

static float angle_of(const World *world, const Joint *joint) {
    Rot a =
        rot_compose(joint_frame(world, joint->bodies[0]).rot, rot_from_spin(spin_load(joint->numbers + JOINT_REST)));
    float twist =
        twist_about(rot_compose(a, rot_inverse(joint_frame(world, joint->bodies[1]).rot)), axis_of(world, joint));
    if (joint_type(joint) == CAROM_JOINT_BALL) return twist;
    return twist + (float)(2 * PI) * __builtin_rintf((joint->numbers[CAROM_FIELD_ANGLE] - twist) / (float)(2 * PI));
}

// A pin's stored angle need only be within half a turn of the truth. So it is renewed when its turns since come to a
// radian, and those are summed in the place after its forces. It takes that sum, and returns the new one.
Wide pins_count_turns(Step *step, const WideEnds *ends, Joint *const joints[LANES], Wide turned) {
    if (DIM != 2) return turned;
    const World *world = step->world;
    WideVelocity a = GATHER(step->islands.bodies.items, moved, ends->members[0]);
    WideVelocity b = GATHER(step->islands.bodies.items, moved, ends->members[1]);
    Wide turns = a.at[DIM] - b.at[DIM];
    turns = wide_select(wide_absolute(turns) < FAR / 2, turns, ZERO_WIDE);
    turned += turns;
    uint32_t due = wide_bits(wide_absolute(turned) >= 1);
    for (uint32_t lane = 0; lane < LANES && (due || world->lasting.moved.count); lane++) {
        Joint *joint = joints[lane];
        if (!(due >> lane & 1) && !((flags_of(world, joint->bodies[0]) | flags_of(world, joint->bodies[1])) & MOVED))
            continue;
        lanes_of(&turned)[lane] = 0;
        if (joint_type(joint) == CAROM_JOINT_HINGE)
            joint->numbers[CAROM_FIELD_ANGLE] =
                clamp(angle_of(world, joint) + lanes_of(&turns)[lane], -FAR / 2, FAR / 2);
    }
    EACH_LANE (lane) joints[lane]->forces[DIM] = turned[lane];
    return turned;
}

// The velocity of a body's point, and its spin.
static Velocity velocity_of(const World *world, uint32_t body, Vec point) {
    if (body == THE_WORLD) return (Velocity){0};
    const Motion *motion = motion_of(world, body);
    return (Velocity){motion->velocity + spin_cross(motion->spin, point - body_centre(world, body)), motion->spin};
}

// The size of some floats, whose squares may be more than a float holds.
static float size_of(const float *floats, int count) {
    double sum = 0;
    for (int i = 0; i < count; i++) sum += (double)floats[i] * floats[i];
    return (float)__builtin_sqrt(sum);
}

// A load that has overflowed is not known.
static float known(float load) { return absolute(load) <= FAR ? load : 0; }

float joint_reading(const World *world, const Joint *joint, CaromReading reading) {
    uint32_t type = joint_type(joint);
    if (reading == CAROM_READING_FORCE)
        return known(JOINT_FORMS[joint->form].taut ? joint->load[0] : size_of(joint->load, DIM));
    if (reading == CAROM_READING_TORQUE) return known(size_of(joint->load + DIM, SPIN_FLOATS));
    if (reading == CAROM_READING_ANGLE) return angle_of(world, joint);
    Vec a = joint_point(world, joint, 0), b = joint_point(world, joint, 1);
    Vec axis = type == CAROM_JOINT_DISTANCE ? unit_or(a - b, ZERO_VEC) : axis_of(world, joint);
    if (reading == CAROM_READING_POSITION) return dot(a - b, axis);
    Velocity first = velocity_of(world, joint->bodies[0], a), second = velocity_of(world, joint->bodies[1], a);
    if (type == CAROM_JOINT_DISTANCE || type == CAROM_JOINT_SLIDER) return dot(first.linear - second.linear, axis);
    return spin_dot(first.angular - second.angular, spin_about(axis));
}
