// Makes a lodger's box.
#include "collision/lodging.h"

float lodging_whip(const Step *step, uint32_t body) {
    const World *world = step->world;
    float squared = length_squared(motion_of(world, body)->velocity);
    for (uint32_t end = body_of(world, body)->joints; end;) {
        const Joint *joint = &world->lasting.joints.items[end / 2 - 1];
        squared = most(squared, length_squared(motion_of(world, joint->bodies[!(end & 1)])->velocity));
        end = joint->next[end & 1];
    }
    return root(squared) * step->seconds;
}

void lodging_renew(Step *step, uint32_t body, bool in_use) {
    World *world = step->world;
    Lodging *lodging = lodging_of(world, body);
    const Motion *motion = motion_of(world, body);
    ARRAY_PUSH(step->seekers) = (Seeker){in_use ? lodging->box : EMPTY_BOX, body};
    // Small turns would be lost in a sum that is this many times the tolerance over a float's precision. To start again
    // from 0 makes each of its pairs seem to have turned backward, which brings it due.
    if (lodging->turned * FLT_EPSILON > square(TOLERANCE) * 16 * body_size(world, body)) lodging->turned = 0;
    float spare = SPARE * motion->scale;
    // One that will be out of it within the next step has no use for it.
    spare *= (float)(length_squared(motion->velocity) * square(step->seconds) < square(spare));
    if (may_whip(world, motion->flags)) spare += lodging_whip(step, body);
    // The turn that it is about to make is no room to roam in: its box has not grown by that on every side.
    Box centre = box_around(body_centre(world, body), vec_all(lodging->turned));
    lodging->box = box_grow(path_box(world, body, motion, step->seconds), spare);
    lodging->roam = box_grow(path_sweep(centre, motion, step->seconds), spare);
}
