// Walks the joints, breadth first.
#include "joints/assembly.h"
#include "joints/ends.h"
#include "joints/forms.h"

// Springs, gears and a pointer let either body move by itself.
static bool binds(const World *world, const Joint *joint) {
    bool cord = joint->form == FORM_STRING || joint->form == FORM_PULLEY;
    return (cord || (JOINT_FORMS[joint->form].locks && joint->form != FORM_GEAR)) && joint_acts(world, joint);
}

void assembly_find(const World *world, uint32_t body, Assembly *assembly) {
    uint32_t *bodies = assembly->bodies, count = assembly->count = 1;
    bodies[0] = body;
    assembly->pinned = assembly->anchored = assembly->driven = false;
    for (uint32_t end = body_of(world, body)->joints; end; end = end_next(world, end)) {
        const Joint *joint = joint_at(world, end);
        uint32_t other = joint->bodies[!(end & 1)];
        assembly->pinned |= joint_pins(joint) && (other == THE_WORLD || flags_of(world, other) & STATIC);
    }
    for (uint32_t next = 0; next < count; next++) {
        assembly->anchored |= vec_any(body_free_axes(world, bodies[next]) != vec_all(1));
        for (uint32_t end = body_of(world, bodies[next])->joints; end; end = end_next(world, end)) {
            const Joint *joint = joint_at(world, end);
            if (!binds(world, joint)) continue;
            uint32_t other = joint->bodies[!(end & 1)], place = 0;
            while (place < count && bodies[place] != other) place++;
            uint32_t flags = other == THE_WORLD ? 0 : flags_of(world, other);
            assembly->anchored |= !is_awake_dynamic(flags) || joint->form == FORM_PULLEY;
            assembly->driven |= (flags & (DYNAMIC | AWAKE)) == AWAKE;
            if (is_awake_dynamic(flags) && place == count && count < ASSEMBLY_BODIES) bodies[count++] = other;
        }
    }
    assembly->count = count;
}
