// Takes steps.
#include "api/owners.h"
#include "step/step.h"

uint32_t carom_step(World *world, double seconds, double longest, bool listening) {
    Step *step = step_of(world);
    const double slack = 0.25; // A step this share longer than usual is still taken whole.
    step->events.count = 0;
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
    step->seconds = (float)piece, step->nominal = (float)longest;
    step->old_events = 0;
    step->listening = listening;
    world->stepping = true;
    for (uint32_t i = 0; i < pieces; i++) {
        bool last = i + 1 == pieces;
        step->elapsed = (float)(piece * i);
        step_run(step_of(world), worker_of(world), (float)(piece * (pieces - i)), last);
        world->settings.time = start + (last ? seconds : piece * (i + 1));
    }
    world->stepping = false;
    return step->events.count;
}

const CaromEvent *carom_events(const World *world) { return step_of(world)->events.items; }

uint32_t carom_recover(World *world) {
    if (!world->stepping) return 0;
    world->stepping = false;
    step_abandon(step_of(world));
    return step_of(world)->events.count;
}
