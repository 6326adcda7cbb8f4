// Calls each stage in turn.
#include "step/stages.h"
#include "collision/broad.h"
#include "collision/contacts.h"
#include "collision/pairs.h"
#include "collision/seek.h"
#include "crowd.h"
#include "game/character.h"
#include "joints/joints.h"
#include "model/path.h"
#include "model/publish.h"
#include "solver/solver.h"
#include "step/bounds.h"
#include "step/breaks.h"
#include "step/finalize.h"
#include "step/forces.h"
#include "step/hit_events.h"
#include "step/laps.h"
#include "step/matter_stages.h"
#include "step/part_events.h"
#include "step/sleep.h"
#include "step/surroundings.h"
#include "step/targets.h"
#include "step/touch_events.h"
#include "timeline/timeline.h"
#include "vehicles.h"

typedef ARRAY(CaromEvent) Events;

static void begin(Step *step, float remaining) {
    World *world = step->world;
    step->rerouted.count = step->drowsy.count = step->detours.count = step->records.count = 0;
    step->seekers.count = step->retouched.count = step->ambients.count = 0;
    step->bearings.count = step->shoved.count = 0;
    step->now = 0, step->futile = 0, step->swerved = false;
    step->phase = PHASE_PLAN;
    ARRAY_EACH (body, world->lasting.moved) {
        world->lasting.slips.items[*body] = ZERO_VEC;
        if (flags_of(world, *body) & LIVE) bounds_admit(world, *body);
    }
    targets_begin(world, remaining);
    breaks_heal(world);
    if (world->settings.ambient) surroundings_begin(step);
    forces_begin(step);
}

static void coast(Step *step) {
    ARRAY_EACH (body, step->coasting) path_coast(step->world, *body, step->seconds / 2);
    forces_spin(step);
}

static void sort_events(Step *step, Worker *worker) {
    BORROW(Keys, order, worker);
    BORROW(Events, unsorted, worker);
    uint32_t count = step->events.count - step->old_events;
    if (count < 2) return;
    CaromEvent *events = step->events.items + step->old_events;
    ARRAY_RESERVE(*order, count);
    ARRAY_RESERVE(*unsorted, count);
    memcpy(unsorted->items, events, count * sizeof *events);
    for (uint32_t i = 0; i < count; i++) order->items[i] = key_of(float_order(events[i].time + 0), i);
    sort_keys_by_high(order->items, count, worker);
    for (uint32_t i = 0; i < count; i++) events[i] = unsorted->items[key_low(order->items[i])];
}

static void end(Step *step, Worker *worker) {
    World *world = step->world;
    ARRAY_EACH (body, world->lasting.moved) status_clear(motion_of(world, *body), MOVED);
    world->lasting.moved.count = 0;
    world->settings.steps++;
    world->settings.releasable = world->lasting.removed.count;
    sort_events(step, worker);
    step->old_events = step->events.count;
}

void step_run(Step *step, Worker *worker, float remaining, bool last) {
    begin(step, remaining);
    broad_rebuild(step, worker, step->seconds);
    surroundings_wake(step, worker);
    matter_before(step, worker);
    vehicles_drive(step, worker);
    characters_move(step, worker);
    seek_pairs(step, worker);
    parts_note_pairs(step);
    coast(step);
    crowd_move(step, worker);
    timeline_sort_pairs(step, worker);
    pairs_update(step, worker);
    contacts_update(step, worker);
    solver_run(step, worker);
    breaks_gather(step);
    vehicles_roll(step);
    sleep_rouse_riders(step);
    surroundings_note_solved(step);
    timeline_run(step, worker);
    surroundings_end(step);
    finalize_run(step);
    targets_end(step->world);
    if (last) targets_arrive(step->world);
    characters_settle(step, worker);
    matter_after(step, worker);
    parts_update(step, worker);
    touches_update(step, worker);
    hits_announce(step, worker);
    if (step->world->settings.wraps) laps_keep(step, worker);
    sleep_update(step, worker);
    joints_break(step, worker);
    end(step, worker);
}

void step_abandon(Step *step) {
    World *world = step->world;
    world->broad.stale = true;
    step->outlooks.count = 0;
    pairs_doubt_all(world);
    targets_end(world);
    for (uint32_t body = FIRST_BODY; body < slot_count(world); body++) {
        Motion *motion = motion_of(world, body);
        if (!(motion->flags & AWAKE)) continue;
        finalize_leave_path(step, body, motion);
        if (step->phase == PHASE_MOVE) publish_body(world, body);
    }
    step->events.count = step->old_events;
}
