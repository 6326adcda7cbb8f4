// Walks the joints, breadth first.
#include "joints/assembly.h"
#include "joints/ends.h"
#include "joints/forms.h"

void assembly_find(const World *world, uint32_t body, Assembly *assembly) {
    uint32_t *bodies = assembly->bodies, count = assembly->count = 1;
    bodies[0] = body;
    assembly->pinned = false;
    for (uint32_t end = body_of(world, body)->joints; end; end = end_next(world, end)) {
        const Joint *joint = joint_at(world, end);
        uint32_t other = joint->bodies[!(end & 1)];
        assembly->pinned |= joint_pins(joint) && (other == THE_WORLD || flags_of(world, other) & STATIC);
    }
    for (uint32_t next = 0; next < count; next++) {
        for (uint32_t end = body_of(world, bodies[next])->joints; end; end = end_next(world, end)) {
            const Joint *joint = joint_at(world, end);
            if (!JOINT_FORMS[joint->form].locks || joint->form == FORM_GEAR || !joint_acts(world, joint)) continue;
            uint32_t other = joint->bodies[!(end & 1)], place = 0;
            while (place < count && bodies[place] != other) place++;
            if ((flags_of(world, other) & (DYNAMIC | AWAKE)) != (DYNAMIC | AWAKE)) return;
            if (place == count && count < ASSEMBLY_BODIES) bodies[count++] = other;
        }
    }
    assembly->count = count;
}
