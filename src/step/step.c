// The step.
#include "collision/broad.h"
#include "collision/contacts.h"
#include "collision/touches.h"
#include "game.h"
#include "joints/joints.h"
#include "model/path.h"
#include "model/publish.h"
#include "solver/solver.h"
#include "step/bounds.h"
#include "step/drive.h"
#include "step/finalize.h"
#include "step/sleep.h"
#include "timeline/timeline.h"

static void begin(World *world, float remaining) {
    Scratch *scratch = &world->scratch;
    scratch->rerouted.count = scratch->drowsy.count = scratch->detours.count = scratch->records.count = 0;
    world->step.now = -1;
    ARRAY_EACH (body, world->lasting.moved) {
        if (flags_of(world, *body) & LIVE) bounds_admit(world, *body);
    }
    drive_begin(world, remaining);
}

static void coast(World *world) {
    ARRAY_EACH (body, world->scratch.coasting) path_coast(world, *body, world->step.seconds / 2);
    drive_spin(world);
}

static void sort_events(World *world) {
    static Keys order;
    static ARRAY(CaromEvent) unsorted;
    uint32_t count = world->scratch.events.count - world->step.events;
    if (count < 2) return;
    CaromEvent *events = world->scratch.events.items + world->step.events;
    ARRAY_RESERVE(order, count);
    ARRAY_RESERVE(unsorted, count);
    memcpy(unsorted.items, events, count * sizeof *events);
    for (uint32_t i = 0; i < count; i++) order.items[i] = key_of(float_order(events[i].time + 0), i);
    sort_keys_by_high(order.items, count);
    for (uint32_t i = 0; i < count; i++) events[i] = unsorted.items[key_low(order.items[i])];
}

static void end(World *world) {
    ARRAY_EACH (body, world->lasting.moved) motion_of(world, *body)->flags &= ~MOVED;
    world->lasting.moved.count = 0;
    world->settings.steps++;
    world->settings.releasable = world->lasting.removed.count;
    sort_events(world);
    world->step.events = world->scratch.events.count;
}

static void advance(World *world, float remaining, bool last) {
    begin(world, remaining);
    broad_rebuild(world, world->step.seconds);
    characters_move(world);
    broad_pairs(world, &world->scratch.pairs);
    coast(world);
    crowd_move(world);
    timeline_sort_pairs(world);
    contacts_update(world);
    solver_run(world);
    timeline_run(world);
    finalize_run(world);
    if (last) drive_arrive(world);
    characters_settle(world);
    touches_update(world);
    sleep_update(world);
    joints_break(world);
    end(world);
}

uint32_t carom_step(World *world, double seconds, double longest, bool listening) {
    const double slack = 0.25; // A step this share longer than usual is still taken whole.
    world->scratch.events.count = 0;
    bool valid = longest >= CAROM_MIN_STEP && longest <= CAROM_MAX_STEP && seconds <= longest * CAROM_MAX_STEPS;
    if (!valid || !(seconds > 0)) return 0;
    double start = world->settings.time;
    if (seconds < CAROM_MIN_STEP) {
        world->settings.time += seconds;
        return 0;
    }
    uint32_t pieces = most_count((uint32_t)__builtin_ceil(seconds / longest - slack), 1);
    double piece = seconds / pieces;
    world->settings.impacts = world->settings.held = 0;
    world->step = (Step){.seconds = (float)piece, .nominal = (float)longest, .running = true, .listening = listening};
    for (uint32_t i = 0; i < pieces; i++) {
        bool last = i + 1 == pieces;
        world->step.elapsed = (float)(piece * i);
        advance(world, (float)(piece * (pieces - i)), last);
        world->settings.time = start + (last ? seconds : piece * (i + 1));
    }
    world->step.running = false;
    return world->scratch.events.count;
}

const CaromEvent *carom_events(const World *world) { return world->scratch.events.items; }

uint32_t carom_recover(World *world) {
    if (!world->step.running) return 0;
    world->step.running = false;
    world->broad.stale = true;
    for (uint32_t body = FIRST_BODY; body < slot_count(world); body++) {
        Motion *motion = motion_of(world, body);
        if (!(motion->flags & AWAKE)) continue;
        finalize_leave_path(world, body, motion);
        if (world->step.now >= 0) publish_body(world, body);
    }
    return world->scratch.events.count = world->step.events;
}
