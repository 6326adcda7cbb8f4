// Each blow aims at Newton's speed of parting, with no more than Poisson's impulse: a share of the one that stopped it.
// The second keeps it from making energy.
#include "solver/bounce.h"

STAGE void bounce_measure(const Step *step, BounceRows *rows) {
    const Islands *islands = &step->islands;
    EACH_WIDE_CONTACT (at, &step->rows) {
        Wide restitution, threshold = bounce_thresholds(step, at.bonds, &restitution);
        WidePair pair = gather(at.head, &islands->bodies.items->velocity);
        for (uint32_t i = 0; i < kind_points(at.kind); i++) {
            BounceRow *row = ARRAY_EXTEND(*rows, 1);
            Wide approach = -parting_speed(&pair, at.head, at.kind, i);
            row->approach = wide_select((approach > threshold) & (restitution > 0), approach, ZERO_WIDE);
            row->restitution = restitution;
        }
    }
}

STAGE void bounce_aim(Step *step, BounceRows *rows, float substep) {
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
            row->most = wide_select(struck, row->restitution * (at.head->total + left) + left, wide_all(FAR));
            row->impulse = ZERO_WIDE;
            press->impulse =
                wide_select(struck, ZERO_WIDE, press->impulse); // A blow is no load to start the next step with.
        }
    }
}

STAGE void bounce_pass(Step *step, BounceRows *rows) {
    BounceRow *row = rows->items;
    Velocity *velocities = &step->islands.bodies.items->velocity;
    EACH_WIDE_CONTACT (at, &step->rows) {
        WidePair pair = gather(at.head, velocities);
        for (uint32_t i = 0; i < kind_points(at.kind); i++, row++) {
            Wide shortfall = row->target - parting_speed(&pair, at.head, at.kind, i);
            Wide wanted = row->impulse + normal_row(at.head, at.kind, i)->mass * shortfall;
            Wide more = settle(&row->impulse, wide_least(wide_most(wanted, ZERO_WIDE), row->most));
            push(&pair, at.head, wide_scale(at.head->normal, more));
            restrain(&pair, rare_rows(at.head, at.kind));
            if (at.kind != ROUND) turn(&pair, &((FullContact *)at.head)->points[i].levers, more);
        }
        scatter(at.head, velocities, &pair);
    }
}

void bounce_finish(Step *step, const BounceRows *rows) {
    const BounceRow *row = rows->items;
    EACH_WIDE_CONTACT (at, &step->rows) {
        for (uint32_t i = 0; i < kind_points(at.kind); i++) at.head->total += row++->impulse;
    }
}
