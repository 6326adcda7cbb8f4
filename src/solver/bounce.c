// Each blow aims at Newton's speed of parting, with no more than Poisson's impulse: a share of the one that stopped it.
// The second keeps it from making energy.
#include "solver/bounce.h"

// One pass lets a blow reach what the struck body leans on, and a second lets that answer.
enum { BOUNCE_PASSES = 2 };

STAGE void bounce_measure(const Step *step, BounceRows *rows) {
    const Islands *islands = &step->islands;
    WideMask any = {0};
    EACH_WIDE_CONTACT (at, &step->rows) {
        Bouncing bouncing = bouncing_of(step, at.bonds);
        WidePair pair = gather(at.head, &islands->bodies.items->velocity);
        for (uint32_t i = 0; i < kind_points(at.kind); i++) {
            BounceRow *row = ARRAY_EXTEND(*rows, 1);
            Wide approach = -parting_speed(&pair, at.head, at.kind, i);
            approach = wide_select((approach > bouncing.threshold) & (bouncing.restitution > 0), approach, ZERO_WIDE);
            row->approach = wide_select(bouncing.tied, wide_all(-1), approach);
            row->restitution = bouncing.restitution;
            any |= row->approach > 0;
        }
    }
    if (!wide_bits(any)) rows->count = 0;
}

STAGE static void bounce_aim(Step *step, BounceRows *rows, float substep) {
    BounceRow *row = rows->items;
    EACH_WIDE_CONTACT (at, &step->rows) {
        WidePair pair = gather(at.head, &step->islands.bodies.items->velocity);
        for (uint32_t i = 0; i < kind_points(at.kind); i++, row++) {
            NormalRow *press = normal_row(at.head, at.kind, i);
            // A point that would land in one more substep has been slowed already, and so bounces now.
            WideMask struck = (row->approach > 0) & (at.head->total > 0) & (press->gap <= row->approach * substep);
            Wide left = press->mass * wide_most(-parting_speed(&pair, at.head, at.kind, i), ZERO_WIDE);
            row->target =
                wide_select(struck, row->restitution * row->approach, wide_most(press->gap, ZERO_WIDE) / -substep);
            row->most = wide_select(struck, row->restitution * (at.head->total + left) + left,
                                    wide_select(row->approach < 0, ZERO_WIDE, wide_all(FAR)));
            row->impulse = ZERO_WIDE;
            press->impulse =
                wide_select(struck, ZERO_WIDE, press->impulse); // A blow is no load to start the next step with.
        }
    }
}

STAGE static void bounce_pass(Step *step, BounceRows *rows) {
    BounceRow *row = rows->items;
    Velocity *velocities = &step->islands.bodies.items->velocity;
    EACH_WIDE_CONTACT (at, &step->rows) {
        WidePair pair = gather(at.head, velocities);
        for (uint32_t i = 0; i < kind_points(at.kind); i++, row++) {
            Wide shortfall = row->target - parting_speed(&pair, at.head, at.kind, i);
            Wide wanted = row->impulse + normal_row(at.head, at.kind, i)->mass * shortfall;
            press_point(&pair, &at, i, settle(&row->impulse, wide_least(wide_most(wanted, ZERO_WIDE), row->most)));
        }
        scatter(at.head, velocities, &pair);
    }
}

void bounce_give(Step *step, BounceRows *rows, float substep) {
    if (!rows->count) return;
    bounce_aim(step, rows, substep);
    for (int pass = 0; pass < BOUNCE_PASSES; pass++) bounce_pass(step, rows);
    const BounceRow *row = rows->items;
    EACH_WIDE_CONTACT (at, &step->rows) {
        for (uint32_t i = 0; i < kind_points(at.kind); i++) at.head->total += row++->impulse;
    }
}
