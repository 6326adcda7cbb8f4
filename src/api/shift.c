// Moves a whole world. Pairs and contacts are measured between their bodies, so they stay as they are.
#include "api/optional.h"
#include "api/owners.h"
#include "api/slots.h"
#include "step/bounds.h"

typedef struct Shift {
    const double *vector;
    bool trial; // it moves nothing, and only looks at the limits
    bool fits;
} Shift;

static void move(Shift *shift, void *point, double limit) {
    float *numbers = point;
    for (int axis = 0; axis < DIM; axis++) {
        double moved = numbers[axis] + shift->vector[axis];
        shift->fits &= __builtin_fabs(moved) <= limit;
        if (!shift->trial) numbers[axis] = (float)moved;
    }
}

static void move_all(Shift *shift, World *world) {
    Lasting *lasting = &world->lasting;
    bool bounded = false;
    shift->fits &= matters_shift(world, shift->vector, shift->trial);
    for (int side = 0; side < 2 * DIM; side++) bounded |= world->settings.edges[side] != CAROM_EDGE_NONE;
    for (Vec *corner = &world->settings.bounds.low; bounded && corner <= &world->settings.bounds.high; corner++)
        move(shift, corner, CAROM_MAX_COORDINATE);
    for (uint32_t slot = FIRST_BODY; slot < slot_count(world); slot++) {
        if (body_exists(world, slot)) move(shift, &motion_of(world, slot)->position, CAROM_MAX_COORDINATE);
    }
    ARRAY_EACH (joint, lasting->joints) {
        if (!joint->live) continue;
        if (joint->bodies[1] == THE_WORLD) move(shift, joint->numbers + CAROM_FIELD_VECTORS + DIM, CAROM_MAX_ANCHOR);
        for (size_t i = 0; i < 2 && joint_type(joint) == CAROM_JOINT_PULLEY; i++)
            move(shift, joint->numbers + CAROM_FIELD_OVER + i * DIM, CAROM_MAX_COORDINATE);
    }
    ARRAY_EACH (target, lasting->targets) move(shift, target->pose, CAROM_MAX_COORDINATE);
    ARRAY_EACH (stance, lasting->stances) {
        move(shift, &stance->position, 2 * CAROM_MAX_COORDINATE);
        if (stance->ground != NONE) move(shift, &stance->ground_pose.position, 2 * CAROM_MAX_COORDINATE);
    }
}

bool carom_shift(World *world, const double *vector, const float *corners) {
    Shift shift = {vector, true, true};
    for (int axis = 0; axis < DIM; axis++) shift.fits &= __builtin_fabs(vector[axis]) <= 2 * CAROM_MAX_COORDINATE;
    for (int i = 0; corners && i < 2 * DIM; i++) shift.fits &= absolute(corners[i]) <= (float)CAROM_MAX_COORDINATE;
    move_all(&shift, world);
    if (!shift.fits) return false;
    shift.trial = false;
    move_all(&shift, world);
    if (corners) world->settings.bounds = (Box){vec_load(corners), vec_load(corners + DIM)};
    bounds_refresh(world);
    ARRAY_EACH (lodging, world->lasting.lodgings) lodging->step = 0;
    for (uint32_t slot = FIRST_BODY; slot < slot_count(world); slot++) {
        EACH_AXIS (axis) world->lasting.columns[axis].items[slot] = motion_of(world, slot)->position[axis];
    }
    slots_place_all(world);
    return true;
}
