// Accelerated projection (Nesterov, 1983), from the last substep's stress. Each round adds the rate of strain that is
// left to the stress, and cuts that back to what friction and viscosity allow. Normal stresses lie at the nodes, and
// each shear stress in the square of four edges that a node starts.
#include "liquid/shear.h"
#include "liquid/multigrid.h"
#include "liquid/shores.h"

// The stresses of a node are in groups: the normal ones, and then each shear.
enum { GROUPS = 1 + SHEARS };
enum {
    LEAD = SHEAR_WORK,       // the stress, carried on as it has been changing
    STEP = LEAD + STRESSES,  // by group: the stress for a unit of strain
    LIMIT = STEP + GROUPS,   // that friction gives
    KEPT = LIMIT + GROUPS,   // the share of any more that viscosity gives
    LIGHTNESS = KEPT + GROUPS, // by edge: one over its mass
    BASE = LIGHTNESS + DIM,  // its velocity under the pressure alone
    TRIAL = BASE + DIM,
    STRENGTH = TRIAL + DIM, // by node: friction times pressure
    THICKNESS,              // and viscosity
};
_Static_assert(THICKNESS + 1 == ALL_COLUMNS, "flow.h has room for these");

// A unit of stress strains unit masses by at most 4 in 2D and 8 in 3D, and the rounds converge while the steps times
// that are under 1. The grips on walls have what these leave.
#define STRESS_STEP (0.2f / (DIM - 1))
#define GRIP_STEP 0.1f
// A round carries a stress one cell, and the next substep goes on from there.
enum { MAX_ROUNDS = 32 };

#define EACH_SHEAR(a, b) EACH_AXIS (b) EACH_AXIS (a) if ((a) < (b))
INLINE int shear_of(int a, int b) { return a + b - 1; }

static Wide traits_at(const Flow *flow, uint32_t cell) {
    Wide traits = flow->mixed ? flow_records(flow, MIXES)[cell] : substance_of(flow, 0)->traits;
    return traits / (traits[TRAIT_VOLUME] + FLT_MIN);
}

INLINE void set_group(const Flow *flow, uint32_t cell, int group, Wide lightness, WideMask whole, Wide limit, Wide thickness) {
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
            Wide traits = traits_at(flow, node);
            ONE(STRENGTH, node) = traits[TRAIT_FRICTION] * most(ONE(PRESSURE, node), 0);
            ONE(THICKNESS, node) = traits[TRAIT_VISCOSITY] * flow->seconds / square(flow_cell_size(flow));
        }
        EACH_AXIS (axis) {
            Wide gain = FOUR(GAIN + axis, cell);
            FOUR(LIGHTNESS + axis, cell) = wide_where(gain > 0, gain / (1 - FOUR(CLOSED + axis, cell)));
            FOUR(BASE + axis, cell) = FOUR(SPEED + axis, cell) + gain * (FOUR(PRESSURE, cell) - NEXT(PRESSURE, row, axis));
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
        set_group(flow, cell, 0, lightest, (heaviest > 0) & (FOUR(INVERSE, cell) > 0), FOUR(STRENGTH, cell), FOUR(THICKNESS, cell));
        EACH_SHEAR(a, b) {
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
                if (b != a) force += FOUR(stress + DIM + shear_of(a, b), cell) - BACK(stress + DIM + shear_of(a, b), row, b);
            FOUR(to + a, cell) = FOUR(from + a, cell) + force * FOUR(LIGHTNESS + a, cell);
        }
    }
}

// Gives the energy of the change.
static float yield(const Flow *flow, float lead) {
    Wide change = ZERO_WIDE;
    ARRAY_EACH (row, flow->work->live) {
        uint32_t cell = row->cell;
        Wide tried[STRESSES], sizes[GROUPS] = {0}, scales[GROUPS], mean = ZERO_WIDE, usage = ZERO_WIDE;
        EACH_AXIS (axis) mean += (tried[axis] = FOUR(TRIAL + axis, cell) - BACK(TRIAL + axis, row, axis)) / DIM;
        EACH_AXIS (axis) {
            tried[axis] = FOUR(LEAD + axis, cell) + FOUR(STEP, cell) * (tried[axis] - mean);
            sizes[0] += tried[axis] * tried[axis] / 2;
        }
        EACH_SHEAR(a, b) {
            int i = shear_of(a, b);
            Wide strain = NEXT(TRIAL + a, row, b) - FOUR(TRIAL + a, cell) + NEXT(TRIAL + b, row, a) - FOUR(TRIAL + b, cell);
            tried[DIM + i] = FOUR(LEAD + DIM + i, cell) + FOUR(STEP + 1 + i, cell) * strain / 2;
            sizes[1 + i] = tried[DIM + i] * tried[DIM + i];
        }
        // Each group keeps within its own limit, and then all of them within one (Drucker and Prager, 1952).
        EACH_LANE (group) {
            if (group >= GROUPS) continue;
            Wide size = wide_root(sizes[group]), share = 1 / (wide_most(size, FOUR(LIMIT + group, cell)) + FLT_MIN);
            scales[group] = FOUR(LIMIT + group, cell) * share;
            usage += (size * share) * (size * share);
        }
        Wide joint = 1 / wide_root(wide_most(usage, wide_all(1)));
#pragma clang loop unroll(full)
        for (int i = 0; i < STRESSES; i++) {
            int group = i < DIM ? 0 : i - DIM + 1;
            Wide scale = scales[group] * joint, stress = tried[i] * (scale + (1 - scale) * FOUR(KEPT + group, cell));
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
static Vec shove(const Flow *flow, const Face *face, uint32_t column, Vec impulse, float *mass) {
    Vec velocity = ZERO_VEC;
    EACH_AXIS (axis) {
        uint32_t back = cell_back(flow->work->rows.items, face->held, axis);
        float ahead = inverse_or_zero(ONE(LIGHTNESS + axis, face->held)), behind = inverse_or_zero(ONE(LIGHTNESS + axis, back));
        float share = inverse_or_zero(ahead + behind), *first = &ONE(column + axis, face->held), *second = &ONE(column + axis, back);
        velocity[axis] = (*first * ahead + *second * behind) * share;
        *first += impulse[axis] * share, *second += impulse[axis] * share;
        *mass = least(*mass, ahead + behind);
    }
    return velocity;
}

static void add_grips(const Flow *flow, uint32_t column, bool final) {
    float mass = 0;
    ARRAY_EACH (face, flow->work->faces) mover_at(flow, face->mover)->trial = mover_at(flow, face->mover)->pressed;
    ARRAY_EACH (face, flow->work->faces) {
        Mover *mover = mover_at(flow, face->mover);
        if (face->step == 0) continue;
        Vec grip = final ? face->grip : face->lead, impulse = grip * -flow->cell_mass;
        shove(flow, face, column, grip, &mass);
        if (final) mover_push(mover, impulse, cross(face->arm, impulse));
        if (mover->yields) mover_add(mover, &mover->trial, impulse, cross(face->arm, impulse));
    }
}

static float grip(const Flow *flow, float lead) {
    float change = 0, mass = 0;
    ARRAY_EACH (face, flow->work->faces) {
        if (face->step == 0) continue;
        Vec slip = shove(flow, face, TRIAL, ZERO_VEC, &mass) - velocity_at(mover_at(flow, face->mover)->trial, face->arm);
        Vec tried = face->lead - (slip - face->belt) * face->step;
        tried -= face->normal * dot(tried, face->normal);
        float area = length(face->area), limit = face->friction * area * most(ONE(PRESSURE, face->cell), 0);
        // The wall is about half a cell from the node.
        float drag = 2 * area * ONE(THICKNESS, face->held), scale = least(limit / (length(tried) + FLT_MIN), 1);
        tried *= scale + (1 - scale) * drag / (drag + face->step);
        change += length_squared(tried - face->lead);
        face->lead = tried + (tried - face->grip) * lead, face->grip = tried;
    }
    return change / square(GRIP_STEP);
}

// A body answers all its grips at once, so the lighter it is the smaller their steps must be.
static void prepare_grips(const Flow *flow) {
    multigrid_press(flow, PRESSURE);
    ARRAY_EACH (face, flow->work->faces) {
        Mover *mover = mover_at(flow, face->mover);
        velocity_put(&mover->pressed, mover->velocity.linear + mover->trial.linear, mover->velocity.angular + mover->trial.angular);
        mover->lightness = 0;
    }
    ARRAY_EACH (face, flow->work->faces) {
        Mover *mover = mover_at(flow, face->mover);
        EACH_AXIS (axis) {
            Spin lever = cross(face->arm, vec_axis(axis, 1));
            mover->lightness += mover->inverse_mass[axis] + spin_dot(lever, inertia_apply(mover->inverse_inertia, lever));
        }
    }
    ARRAY_EACH (face, flow->work->faces) {
        float mass = FAR, lightness = mover_at(flow, face->mover)->lightness * flow->cell_mass;
        shove(flow, face, TRIAL, ZERO_VEC, &mass);
        if (ONE(INVERSE, face->cell) == 0) continue;
        face->step = GRIP_STEP * mass / (1 + GRIP_STEP * mass * lightness);
        // A node keeps one grip, which its first face takes.
        EACH_AXIS (axis) face->grip[axis] = ONE(GRIP + axis, face->cell), ONE(GRIP + axis, face->cell) = 0;
        face->lead = face->grip -= face->normal * dot(face->grip, face->normal);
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
    ARRAY_EACH (face, flow->work->faces)
        EACH_AXIS (axis) ONE(GRIP + axis, face->cell) += face->grip[axis];
}
