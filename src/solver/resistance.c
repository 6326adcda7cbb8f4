// Each pass takes back what a body was given, and takes all else that changed its velocity for a steady push.
#include "solver/resistance.h"
#include "model/ambient.h"

void resistance_begin(Step *step) {
    Islands *islands = &step->islands;
    ARRAY_EACH (ambient, step->ambients) {
        uint32_t index = islands_find(islands, ambient->body);
        if (index == NONE) continue;
        Member *member = &islands->members.items[index];
        member->free.angular = islands->bodies.items[index].velocity.angular -= ambient->foreseen.angular;
        ambient->start = member->free;
        if (ambient->friction > 0 || ambient->share < 1 - TOLERANCE) member->falling = false; // It may be borne.
    }
}

STAGE void resistance_solve(Step *step, const Indices *members, float substep, Resisting pass) {
    ARRAY_EACH (member, *members) {
        Ambient *ambient = ambient_find(step, step->islands.members.items[*member].body);
        if (!ambient) continue;
        Velocity *velocity = &step->islands.bodies.items[*member].velocity;
        if (pass == RESIST_FRESH) ambient->given = (Velocity){ambient->foreseen.linear * substep, ZERO_SPIN};
        Velocity free = {velocity->linear - ambient->given.linear, velocity->angular - ambient->given.angular};
        Velocity start = ambient->start, push = {(free.linear - start.linear) / substep,
                                                 (free.angular - start.angular) / substep + ambient->push.angular};
        Velocity left = ambient_resist(ambient, start, push, substep);
        if (pass == RESIST_LAST) ambient->start = left;
        velocity_put(velocity, left.linear, left.angular);
        ambient->given = (Velocity){velocity->linear - free.linear, velocity->angular - free.angular};
    }
}
