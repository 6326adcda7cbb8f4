// Takes steps.
#include "api/owners.h"
#include "model/material.h"
#include "model/publish.h"
#include "step/forces.h"
#include "step/stages.h"
#include "step/targets.h"
#include "step/unearth.h"
#include "step/validate.h"

static void note_all_changed(World *world) {
    memcpy(world->changes.items, (uint32_t[]){1, 0, slot_count(world) - FIRST_BODY}, 3 * sizeof(uint32_t));
    world->changes.count = 3;
}

// Once there would be many runs, one of all the bodies is quicker to copy.
static void note_changed(World *world, const Indices *bodies) {
    enum { BODIES_PER_RUN = 16 };
    Indices *runs = &world->changes;
    uint32_t slots = slot_count(world) - FIRST_BODY;
    if (runs->count == 3 && runs->items[2] - runs->items[1] == slots) return;
    if ((runs->items[0] + bodies->count) * BODIES_PER_RUN > slots) {
        note_all_changed(world);
        return;
    }
    ARRAY_RESERVE(*runs, runs->count + 2 * bodies->count);
    ARRAY_EACH (body, *bodies) {
        uint32_t index = *body - FIRST_BODY;
        if (!runs->items[0] || runs->items[runs->count - 1] != index) {
            runs->items[0]++;
            runs->items[runs->count] = index;
            runs->count += 2;
        }
        runs->items[runs->count - 1] = index + 1;
    }
}

// Contacts that are kept from step to step would not see an edit.
static void renew_materials(World *world) {
    if (!world->settings.materials_changed) return;
    world->settings.materials_changed = false;
    ARRAY_EACH (contact, world->lasting.contacts) {
        uint32_t a = key_high(contact->pair), b = key_low(contact->pair);
        if ((flags_of(world, a) | flags_of(world, b)) & MOVED) continue; // It may no longer have those parts.
        Material material = pair_material(world, a, b, contact->parts);
        contact->friction = material.friction, contact->restitution = material.restitution;
    }
}

enum {
    SLEEP_KINDS = 1 << CAROM_EVENT_SLEEP | 1 << CAROM_EVENT_WAKE,
    TOUCH_KINDS = 1 << CAROM_EVENT_BEGIN | 1 << CAROM_EVENT_END | 1 << CAROM_EVENT_HIT | 1 << CAROM_EVENT_PART_BEGIN |
                  1 << CAROM_EVENT_PART_END,
};

// Whatever fell asleep or woke was awake at some time in the step.
static void announce_sleep(Step *step) {
    step->world->settings.told = step->world->settings.heard & SLEEP_KINDS;
    if (!step->world->settings.told) return;
    ARRAY_EACH (slot, step->awake) {
        Body *body = body_of(step->world, *slot);
        bool asleep = is_asleep(flags_of(step->world, *slot));
        if (body->told_asleep == asleep) continue;
        publish_event(step, asleep ? CAROM_EVENT_SLEEP : CAROM_EVENT_WAKE, *slot, *slot, step->seconds);
        body->told_asleep = asleep;
    }
    step->old_events = step->events.count;
}

void carom_listen(World *world, uint32_t kinds) {
    if (kinds & SLEEP_KINDS && !world->settings.told) {
        world->settings.told = true;
        for (uint32_t body = FIRST_BODY; body < slot_count(world); body++)
            body_of(world, body)->told_asleep = is_asleep(flags_of(world, body));
    }
    world->settings.heard = kinds;
}

uint32_t carom_step(World *world, double seconds, double longest) {
    Step *step = step_of(world);
    const double slack = 0.25; // A step this share longer than usual is still taken whole.
    step->events.count = 0;
    world->changes.count = 1, world->changes.items[0] = 0;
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
    step->listening = world->settings.heard & TOUCH_KINDS;
    unearth_all(step, worker_of(world));
    note_changed(world, &world->lasting.moved);
    ARRAY_EACH (body, world->lasting.moved) body_of(world, *body)->stepped = true;
    world->by_label.count = 0;
    renew_materials(world);
    forces_prepare(world, worker_of(world), (float)seconds, pieces == 1);
    targets_prepare(world, worker_of(world), (float)seconds);
    world->stepping = true;
    for (uint32_t i = 0; i < pieces; i++) {
        bool last = i + 1 == pieces;
        step->elapsed = (float)(piece * i);
        step_run(step, worker_of(world), (float)(piece * (pieces - i)), last);
        announce_sleep(step);
        note_changed(world, &step->awake);
        world->settings.time = start + (last ? seconds : piece * (i + 1));
    }
    world->stepping = false;
    world_validate(step);
    return step->events.count;
}

const CaromEvent *carom_events(const World *world) { return step_of(world)->events.items; }

const uint32_t *carom_changes(const World *world) { return world->changes.items; }

uint32_t carom_recover(World *world) {
    note_all_changed(world);
    if (!world->stepping) return 0;
    world->stepping = false;
    step_abandon(step_of(world));
    return step_of(world)->events.count;
}
