// A spring is tuned to the mass that it moves where it is slack, with just its two bodies on it. One that went by the
// mass that it moves just now would be stiffer on the way out than on the way back, and so make energy.
#include "joints/springs.h"
#include "joints/row_factor.h"

#if DIM == 3
// The inverse of the freedoms' `alone`, as its adjugate over its trace squared. Returns the determinant, likewise over
// the cube, and sets the trace.
static Wide invert(const Freedom *freedoms, WideVec adjugate[DIM], Wide *trace) {
    *trace = freedoms[X].alone[X] + freedoms[Y].alone[Y] + freedoms[Z].alone[Z];
    WideVec columns[DIM];
    for (int i = 0; i < DIM * DIM; i++)
        columns[i / DIM].axis[i % DIM] = freedoms[i / DIM].alone[i % DIM] * wide_reciprocal(*trace);
    for (int i = 0; i < DIM; i++) adjugate[i] = wide_cross(columns[(i + 1) % DIM], columns[(i + 2) % DIM]);
    return wide_dot(columns[X], adjugate[X]);
}

// Where neither body can turn about some axis, a spring's impulse about that would grow on rounding alone. So it is
// given a little inverse inertia there, to settle against.
static void weigh_bend(const JointRow *rows, uint32_t first, Freedom *freedoms) {
    for (uint32_t i = 0; i < SPIN_FLOATS; i++) {
        for (uint32_t j = 0; j <= i; j++)
            freedoms[i].alone[j] = freedoms[j].alone[i] = rows[first + i].coupling[first + j];
    }
    WideVec adjugate[DIM];
    Wide trace;
    WideMask fixed = invert(freedoms, adjugate, &trace) < FLT_EPSILON;
    for (int i = 0; i < DIM; i++) freedoms[i].alone[i] += wide_select(fixed, trace * TOLERANCE, ZERO_WIDE);
}

// A bound on the ratio of the inertia that it is tuned to, about any axis, to that which it moves.
static Wide bend_lightening(const JointRow *rows, uint32_t first, const Freedom *freedoms) {
    WideVec adjugate[DIM];
    Wide trace, sum = ZERO_WIDE, determinant = invert(freedoms, adjugate, &trace);
    for (uint32_t i = 0; i < SPIN_FLOATS; i++) {
        for (uint32_t j = 0; j < SPIN_FLOATS; j++)
            sum += adjugate[i].axis[j] * rows[first + most_count(i, j)].coupling[first + least_count(i, j)];
    }
    return sum * wide_reciprocal(determinant * trace);
}
#endif

void springs_weigh(Step *step, WideJoint *wide) {
    const JointForm *form = &JOINT_FORMS[wide->form];
    const JointRow *rows = step->joints.rows.items + wide->first_row;
    Freedom *freedoms = step->joints.freedoms.items + wide->first_freedom;
    wide_joint_factor_at_rest(step, wide);
    for (uint32_t i = 0; i < form->freedoms; i++) freedoms[i].mass = rows[form->locks + i].mass;
#if DIM == 3
    if (shared_freedoms(form)) weigh_bend(rows, form->locks, freedoms);
#endif
}

// With a share s taken implicitly, a phase of x in a substep is stable while x^2 (1 - 2 s) < 4. So s rises from 0 to 1
// as x goes from 1 to 2.
void springs_steady(Step *step, const WideJoint *wide) {
    const JointForm *form = &JOINT_FORMS[wide->form];
    const JointRow *rows = step->joints.rows.items + wide->first_row;
    Freedom *freedoms = step->joints.freedoms.items + wide->first_freedom;
    wide_joint_factor(step, wide);
    Wide shared = ZERO_WIDE;
#if DIM == 3
    if (shared_freedoms(form)) shared = bend_lightening(rows, form->locks, freedoms);
#endif
    for (uint32_t i = 0; i < form->freedoms; i++) {
        // A damper alone only ever takes energy, whatever it is tuned to.
        freedoms[i].mass = wide_select(freedoms[i].stiffness > 0, freedoms[i].mass, rows[form->locks + i].mass);
        Wide own = freedoms[i].mass * rows[form->locks + i].coupling[form->locks + i];
        Wide lightening = i < shared_freedoms(form) ? shared : own;
        Wide squared = freedoms[i].stiffness * step->joints.substep;
        freedoms[i].damping += squared * wide_clamp(wide_root(squared * lightening) - 1, ZERO_WIDE, wide_all(1));
    }
}
