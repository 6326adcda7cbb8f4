// Lands bodies one at a time, or four at once where they only fly.
#include "step/finalize.h"
#include "model/publish.h"
#include "step/edges.h"
#include "step/forces.h"
#include "step/sleep.h"

typedef struct Landing {
    Columns columns;
    Vec *slips;
    Box free;
    float seconds, nominal;
    uint32_t may_sleep; // the flag of the bodies that may
} Landing;

// Compensated summation (Kahan, 1965): far from the origin, a slow body's move is less than rounding takes away.
INLINE Vec slide(Vec position, Vec move, Vec *slip) {
    move += *slip;
    Vec reached = position + move;
    *slip = move - (reached - position);
    return reached;
}

INLINE void land(Step *step, const Landing *landing, uint32_t body, Motion *motion) {
    World *world = step->world;
    float seconds = landing->seconds - motion->time;
    motion->position = slide(motion->position, path_move(motion, seconds), &landing->slips[body]);
    motion->velocity += motion->acceleration * seconds;
    if (!spin_is_zero(motion->spin)) path_turn(world, body, motion->spin * seconds);
    uint32_t flags = motion->flags;
    // With no contact, it stays in a heap only if it has just been put there, or has lost much lately.
    if (flags & HEAPED && !(flags & SWERVED) && islands_find(&step->islands, body) == NONE &&
        lodging_of(world, body)->losses <= HEAP_LOSS)
        marks_clear(motion, HEAPED);
    if (flags & TURNED && body_publish_turn(world, body))
        publish_event(step, CAROM_EVENT_JUMP, body, body, landing->seconds);
    status_set(motion, SUPPORTED, flags & PRESSED ? SUPPORTED : 0);
    finalize_leave_path(step, body, motion);
    if (path_coasts(flags)) path_coast(world, body, landing->seconds / 2);
    if (edges_concern(landing->free, motion)) edges_enforce(step, body);
    if (flags & landing->may_sleep) {
        if (sleep_is_restless(motion, landing->nominal))
            status_clear(motion, DROWSY);
        else
            sleep_watch(step, body);
    }
    publish_motion(&landing->columns, body, motion);
}

// The same for four bodies in consecutive slots. False, with nothing changed, if any needs more than a move.
INLINE bool land_flyers(const Landing *landing, uint32_t first, Motion *four) {
    const uint32_t not_just_flying =
        (MARKS & ~(SWERVED | SIMULTANEOUS)) | SUPPORTED | DROWSY | DAMPED | OUTSIDE | ESCAPED;
    if ((four[0].flags | four[1].flags | four[2].flags | four[3].flags) & not_just_flying) return false;
    Vec positions[LANES], velocities[LANES], slips[LANES];
    Wide scales, spins;
    EACH_LANE (lane) {
        const Motion *motion = &four[lane];
        slips[lane] = landing->slips[first + lane];
        positions[lane] = slide(motion->position, path_move(motion, landing->seconds - motion->time), &slips[lane]);
        velocities[lane] = path_velocity(motion, landing->seconds);
        scales[lane] = motion->scale, spins[lane] = spin_dot(motion->spin, motion->spin);
    }
    WideVec position = wide_vec_of(positions);
    WideVec velocity = wide_vec_of(velocities);
    // The tests of edges_concern and sleep_is_restless.
    Wide speeds = wide_dot(velocity, velocity), still = STILL_TRAVEL * scales;
    WideMask usual = (spins == 0) & (speeds < square((float)CAROM_MAX_SPEED));
    if (landing->may_sleep) usual &= speeds * square(landing->nominal) > still * still;
    EACH_AXIS (axis)
        usual &= (position.axis[axis] >= landing->free.low[axis]) & (position.axis[axis] <= landing->free.high[axis]);
    if (wide_bits(~usual)) return false;
    EACH_LANE (lane) {
        four[lane].position = positions[lane], four[lane].velocity = velocities[lane];
        landing->slips[first + lane] = slips[lane];
        finalize_reset(&four[lane]);
    }
    EACH_AXIS (axis) {
        wide_store(landing->columns.column[axis] + first, position.axis[axis]);
        wide_store(landing->columns.column[VELOCITY_COLUMN + axis] + first, velocity.axis[axis]);
        if (axis < SPIN_FLOATS) wide_store(landing->columns.column[SPIN_COLUMN + axis] + first, ZERO_WIDE);
    }
    return true;
}

STAGE void finalize_run(Step *step) {
    World *world = step->world;
    const Landing landing = {columns_of(world), world->lasting.slips.items,         world->settings.free, step->seconds,
                             step->nominal,     world->settings.sleep ? DYNAMIC : 0};
    Motion *motions = world->lasting.motions.items;
    const uint32_t *awake = step->awake.items;
    for (uint32_t i = 0, count = step->awake.count; i < count;) {
        uint32_t end = least_count(i + LANES, count), first = awake[i];
        // Bodies that woke in this step are at the end of the list, out of order.
        WideMask strays = (WideMask)wide_load(awake + i) != (WideMask){0, 1, 2, 3} + (int32_t)first;
        if (end - i == LANES && !wide_bits(strays) && land_flyers(&landing, first, &motions[first])) i = end;
        for (; i < end; i++) land(step, &landing, awake[i], &motions[awake[i]]);
    }
    forces_spin(step);
}
