// Accelerated projection (Nesterov, 1983), from the last substep's stress. Each round adds the rate of strain that is
// left to the stress, and cuts that back to what friction and viscosity allow. Normal stresses lie at the nodes, and
// each shear stress in the square of four edges that a node starts.
#include "liquid/shear.h"
#include "liquid/multigrid.h"
#include "liquid/shores.h"

// The stresses of a node are in groups: the normal ones, and then each shear.
enum { GROUPS = 1 + SHEARS };
enum {
    LEAD = SHEAR_WORK,         // the stress, carried on as it has been changing
    STEP = LEAD + STRESSES,    // by group: the stress for a unit of strain
    LIMIT = STEP + GROUPS,     // that friction gives
    KEPT = LIMIT + GROUPS,     // the share of any more that viscosity gives
    LIGHTNESS = KEPT + GROUPS, // by edge: one over its mass
    BASE = LIGHTNESS + DIM,    // its velocity under the pressure alone
    TRIAL = BASE + DIM,
    TRIED = TRIAL + DIM,      // the stress before it is cut back
    SCALE = TRIED + STRESSES, // by group
    USAGE = SCALE + GROUPS,
    SURPLUS = USAGE + GROUPS, // by node
    STRENGTH,                 // friction times pressure
    THICKNESS,                // and viscosity
};
_Static_assert(THICKNESS + 1 == ALL_COLUMNS, "flow.h has room for these");

// A unit of stress strains unit masses by at most 4 in 2D and 8 in 3D, and the rounds converge while the steps times
// that are under 1. The grips on walls have what these leave.
#define STRESS_STEP (0.2f / (DIM - 1))
#define GRIP_STEP 0.1f
// The friction of grains rises with their inertial number: at first by 2.5 times itself, and then by less (Jop,
// Forterre and Pouliquen, 2006). This is the slope up to a number of 0.1, as in an avalanche. It makes a viscosity that
// goes as the root of the pressure.
#define RATE_FRICTION 1.8f
// A round carries a stress one cell, and the next substep goes on from there.
enum { MAX_ROUNDS = 32 };

#define EACH_SHEAR(a, b)                                                                                               \
    EACH_AXIS (b)                                                                                                      \
        EACH_AXIS (a)                                                                                                  \
            if ((a) < (b))
INLINE int shear_of(int a, int b) { return a + b - 1; }

INLINE void set_group(const Flow *flow, uint32_t cell, int group, Wide lightness, WideMask whole, Wide limit,
                      Wide thickness) {
    Wide step = wide_where(whole & (limit + thickness > 0), STRESS_STEP / lightness);
    FOUR(STEP + group, cell) = step, FOUR(LIMIT + group, cell) = limit;
    FOUR(KEPT + group, cell) = 2 * thickness / (2 * thickness + step + FLT_MIN);
    for (int i = group ? DIM + group - 1 : 0; i < DIM + group; i++)
        FOUR(LEAD + i, cell) = FOUR(STRESS + i, cell) = wide_where(step > 0, FOUR(STRESS + i, cell));
}

// The sum of a column over the square that a node starts.
INLINE Wide square_sum(const Flow *flow, const Row *row, uint32_t column, int a, int b) {
    const Row *beyond = flow->work->rows.items + row->next[b] / LANES;
    return FOUR(column, row->cell) + NEXT(column, row, a) + FOUR(column, beyond->cell) + NEXT(column, beyond, a);
}

static void prepare(const Flow *flow) {
    ARRAY_EACH (row, flow->work->live) {
        uint32_t cell = row->cell;
        for (uint32_t node = cell; node < cell + LANES; node++) {
            Wide traits = node_traits(flow, node);
            ONE(STRENGTH, node) = traits[TRAIT_FRICTION] * most(ONE(PRESSURE, node), 0);
            ONE(THICKNESS, node) = traits[TRAIT_VISCOSITY] * flow->seconds / square(flow_cell_size(flow));
            float inertial = most(ONE(PRESSURE, node), 0) * ONE(MASS, node) * flow->seconds / flow_cell_size(flow);
            ONE(THICKNESS, node) += RATE_FRICTION * traits[TRAIT_FRICTION] * root(inertial) / CELL_SPACINGS;
        }
        EACH_AXIS (axis) {
            Wide gain = FOUR(GAIN + axis, cell);
            FOUR(LIGHTNESS + axis, cell) = wide_where(gain > 0, gain / (1 - FOUR(CLOSED + axis, cell)));
            FOUR(BASE + axis, cell) =
                FOUR(SPEED + axis, cell) + gain * (FOUR(PRESSURE, cell) - NEXT(PRESSURE, row, axis));
        }
    }
    ARRAY_EACH (row, flow->work->live) {
        uint32_t cell = row->cell;
        Wide lightest = ZERO_WIDE, heaviest = wide_all(FAR);
        EACH_AXIS (axis) {
            Wide ahead = FOUR(LIGHTNESS + axis, cell), behind = BACK(LIGHTNESS + axis, row, axis);
            lightest = wide_most(lightest, wide_most(ahead, behind));
            heaviest = wide_least(heaviest, wide_least(ahead, behind));
        }
        set_group(flow, cell, 0, lightest, (heaviest > 0) & (FOUR(INVERSE, cell) > 0), FOUR(STRENGTH, cell),
                  FOUR(THICKNESS, cell));
        EACH_SHEAR (a, b) {
            Wide p = FOUR(LIGHTNESS + a, cell), q = NEXT(LIGHTNESS + a, row, b);
            Wide r = FOUR(LIGHTNESS + b, cell), s = NEXT(LIGHTNESS + b, row, a);
            set_group(flow, cell, 1 + shear_of(a, b), wide_most(wide_most(p, q), wide_most(r, s)), p * q * r * s > 0,
                      square_sum(flow, row, STRENGTH, a, b) / 4, square_sum(flow, row, THICKNESS, a, b) / 4);
        }
    }
}

// Sets a column of velocities to another, with what a stress adds.
static void accelerate(const Flow *flow, uint32_t to, uint32_t from, uint32_t stress) {
    ARRAY_EACH (row, flow->work->live) {
        uint32_t cell = row->cell;
        EACH_AXIS (a) {
            Wide force = NEXT(stress + a, row, a) - FOUR(stress + a, cell);
            EACH_AXIS (b)
                if (b != a)
                    force += FOUR(stress + DIM + shear_of(a, b), cell) - BACK(stress + DIM + shear_of(a, b), row, b);
            FOUR(to + a, cell) = FOUR(from + a, cell) + force * FOUR(LIGHTNESS + a, cell);
        }
    }
}

// Adds the strain to the stress. Each group must keep within its own limit, and this notes how much of that it uses.
INLINE void strain(const Flow *flow, const Row *row) {
    uint32_t cell = row->cell;
    Wide tried[DIM], sizes[GROUPS] = {0}, mean = ZERO_WIDE;
    EACH_AXIS (axis) mean += (tried[axis] = FOUR(TRIAL + axis, cell) - BACK(TRIAL + axis, row, axis)) * (1.0f / DIM);
    EACH_AXIS (axis) {
        Wide stress = FOUR(TRIED + axis, cell) = FOUR(LEAD + axis, cell) + FOUR(STEP, cell) * (tried[axis] - mean);
        sizes[0] += stress * stress / 2;
    }
    sizes[0] = wide_root(sizes[0]);
    EACH_SHEAR (a, b) {
        int i = shear_of(a, b);
        Wide rate = NEXT(TRIAL + a, row, b) - FOUR(TRIAL + a, cell) + NEXT(TRIAL + b, row, a) - FOUR(TRIAL + b, cell);
        sizes[1 + i] = wide_absolute(FOUR(TRIED + DIM + i, cell) =
                                         FOUR(LEAD + DIM + i, cell) + FOUR(STEP + 1 + i, cell) * rate / 2);
    }
    EACH_LANE (group) {
        if (group >= GROUPS) continue;
        Wide share = 1 / (wide_most(sizes[group], FOUR(LIMIT + group, cell)) + FLT_MIN);
        FOUR(SCALE + group, cell) = FOUR(LIMIT + group, cell) * share;
        FOUR(USAGE + group, cell) = (sizes[group] * share) * (sizes[group] * share);
    }
}

// Then all of those about a node must keep within one limit together (Drucker and Prager, 1952).
INLINE void combine(const Flow *flow, const Row *row) {
    Wide usage = FOUR(USAGE, row->cell);
    EACH_SHEAR (a, b) {
        uint32_t column = USAGE + 1 + shear_of(a, b);
        const Row *before = flow->work->rows.items + row->back[b] / LANES;
        usage +=
            (FOUR(column, row->cell) + BACK(column, row, a) + FOUR(column, before->cell) + BACK(column, before, a)) / 4;
    }
    FOUR(SURPLUS, row->cell) = 1 - 1 / wide_root(wide_most(usage, wide_all(1)));
}

// Gives the energy of the change.
static float yield(const Flow *flow, float lead) {
    Wide change = ZERO_WIDE;
    ARRAY_EACH (row, flow->work->live) strain(flow, row);
    ARRAY_EACH (row, flow->work->live) combine(flow, row);
    ARRAY_EACH (row, flow->work->live) {
        uint32_t cell = row->cell;
        Wide surplus[GROUPS] = {FOUR(SURPLUS, cell)};
        EACH_SHEAR (a, b) surplus[1 + shear_of(a, b)] = square_sum(flow, row, SURPLUS, a, b) / 4;
#pragma clang loop unroll(full)
        for (int i = 0; i < STRESSES; i++) {
            int group = i < DIM ? 0 : i - DIM + 1;
            Wide scale = FOUR(SCALE + group, cell) * (1 - surplus[group]);
            Wide stress = FOUR(TRIED + i, cell) * (scale + (1 - scale) * FOUR(KEPT + group, cell));
            Wide moved = stress - FOUR(LEAD + i, cell);
            change += moved * moved;
            FOUR(LEAD + i, cell) = stress + (stress - FOUR(STRESS + i, cell)) * lead;
            FOUR(STRESS + i, cell) = stress;
        }
    }
    return wide_sum(change) / square(STRESS_STEP);
}

// A grip acts on the mean of its node's two edges along each axis. This adds an impulse to a column of their
// velocities, and gives that mean; and in `mass`, the least that it has.
static Vec shove(const Flow *flow, const Bank *bank, uint32_t column, Vec impulse, float *mass) {
    Vec velocity = ZERO_VEC;
    EACH_AXIS (axis) {
        uint32_t back = cell_back(flow->work->rows.items, bank->held, axis);
        float ahead = inverse_or_zero(ONE(LIGHTNESS + axis, bank->held)),
              behind = inverse_or_zero(ONE(LIGHTNESS + axis, back));
        float share = inverse_or_zero(ahead + behind), *first = &ONE(column + axis, bank->held),
              *second = &ONE(column + axis, back);
        velocity[axis] = (*first * ahead + *second * behind) * share;
        *first += impulse[axis] * share, *second += impulse[axis] * share;
        *mass = least(*mass, ahead + behind);
    }
    return velocity;
}

static void add_grips(const Flow *flow, uint32_t column, bool final) {
    float mass = 0;
    ARRAY_EACH (bank, flow->work->banks) mover_at(flow, bank->mover)->trial = mover_at(flow, bank->mover)->pressed;
    ARRAY_EACH (bank, flow->work->banks) {
        Mover *mover = mover_at(flow, bank->mover);
        if (bank->step == 0) continue;
        Vec grip = final ? bank->grip : bank->lead, impulse = grip * -flow->cell_mass;
        shove(flow, bank, column, grip, &mass);
        if (final) mover_push(mover, impulse, cross(bank->arm, impulse));
        if (mover->yields) mover_add(mover, &mover->trial, impulse, cross(bank->arm, impulse));
    }
}

static float grip(const Flow *flow, float lead) {
    float change = 0, mass = 0;
    ARRAY_EACH (bank, flow->work->banks) {
        if (bank->step == 0) continue;
        Vec slip =
            shove(flow, bank, TRIAL, ZERO_VEC, &mass) - velocity_at(mover_at(flow, bank->mover)->trial, bank->arm);
        Vec tried = bank->lead - (slip - bank->belt) * bank->step;
        tried -= bank->normal * dot(tried, bank->normal);
        float area = length(bank->area), limit = bank->friction * area * most(ONE(PRESSURE, bank->cell), 0);
        // The wall is about half a cell from the node.
        float drag = 2 * area * ONE(THICKNESS, bank->held), scale = least(limit / (length(tried) + FLT_MIN), 1);
        tried *= scale + (1 - scale) * drag / (drag + bank->step);
        change += length_squared(tried - bank->lead);
        bank->lead = tried + (tried - bank->grip) * lead, bank->grip = tried;
    }
    return change / square(GRIP_STEP);
}

// A body answers all its grips at once, so the lighter it is the smaller their steps must be.
static void prepare_grips(const Flow *flow) {
    multigrid_press(flow, PRESSURE);
    ARRAY_EACH (bank, flow->work->banks) {
        Mover *mover = mover_at(flow, bank->mover);
        velocity_put(&mover->pressed, mover->velocity.linear + mover->trial.linear,
                     mover->velocity.angular + mover->trial.angular);
        mover->lightness = 0;
    }
    ARRAY_EACH (bank, flow->work->banks) {
        Mover *mover = mover_at(flow, bank->mover);
        EACH_AXIS (axis) {
            Spin lever = cross(bank->arm, vec_axis(axis, 1));
            mover->lightness +=
                mover->inverse_mass[axis] + spin_dot(lever, inertia_apply(mover->inverse_inertia, lever));
        }
    }
    ARRAY_EACH (bank, flow->work->banks) {
        float mass = FAR, lightness = mover_at(flow, bank->mover)->lightness * flow->cell_mass;
        shove(flow, bank, TRIAL, ZERO_VEC, &mass);
        if (ONE(INVERSE, bank->cell) == 0) continue;
        bank->step = GRIP_STEP * mass / (1 + GRIP_STEP * mass * lightness);
        // A node keeps one grip, which its first bank takes.
        EACH_AXIS (axis) bank->grip[axis] = ONE(GRIP + axis, bank->cell), ONE(GRIP + axis, bank->cell) = 0;
        bank->lead = bank->grip -= bank->normal * dot(bank->grip, bank->normal);
    }
}

STAGE void shear_solve(Flow *given) {
    const Flow copy = *given, *flow = &copy;
    float enough = square(flow->tolerance) * (float)flow->count / CELL_PARTICLES;
    prepare(flow);
    prepare_grips(flow);
    for (uint32_t round = 0; round < MAX_ROUNDS; round++) {
        float lead = (float)round / (float)(round + 3);
        accelerate(flow, TRIAL, BASE, LEAD);
        add_grips(flow, TRIAL, false);
        if (yield(flow, lead) + grip(flow, lead) < enough) break;
    }
    accelerate(flow, SPEED, SPEED, STRESS);
    add_grips(flow, SPEED, true);
    ARRAY_EACH (bank, flow->work->banks)
        EACH_AXIS (axis) ONE(GRIP + axis, bank->cell) += bank->grip[axis];
}
