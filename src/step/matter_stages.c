// Calls the stages of each kind of matter, between those that the kinds share.
#include "step/matter_stages.h"
#include "liquid/liquid.h"
#include "matter/touches.h"
#include "model/filter.h"
#include "soft/soft.h"

// Edits of fixed bodies have stirred it already; see sleep_wake_within.
static void notice_edits(World *world) {
    ARRAY_EACH (touch, world->matters->touches) {
        Matter *matter = matter_find(world, key_high(*touch));
        uint32_t flags = flags_of(world, key_low(*touch));
        if (matter && !(flags & SENSOR) && (!(flags & LIVE) || flags & MOVED)) matter_stir(matter, matter->box);
    }
    if (!world->settings.refilter) return;
    EACH_MATTER (matter, world) {
        ARRAY_EACH (tag, matter->tags)
            if (filter_names(world, key_low(*tag))) matter_stir(matter, matter->box);
    }
}

void matter_before(Step *step, Worker *worker) {
    World *world = step->world;
    if (!world->matters) return;
    world->matters->met.count = 0;
    if (step->elapsed == 0) world->matters->events.count = 0;
    notice_edits(world);
    EACH_MATTER (matter, world) {
        matter->moved = !matter->asleep;
        if (step->elapsed == 0) matter->changed = false;
    }
    liquid_before(step, worker);
    soft_before(step, worker);
}

void matter_after(Step *step, Worker *worker) {
    World *world = step->world;
    if (!world->matters) return;
    soft_after(step, worker);
    liquid_after(step, worker);
    EACH_MATTER (matter, world) {
        matter->changed |= matter->moved |= !matter->asleep;
        matter->stirred = EMPTY_BOX;
        if (matter->moved) matter_measure(matter);
    }
    matter_touches_update(step, worker);
}
