// Cells are of the stable neo-Hookean material (Smith, de Goes and Kim, 2018), whose forces need no roots, and turn an
// inverted cell right side out. They act explicitly, so that stiffness does not depend on the substep.
#include "soft/flesh.h"

void flesh_begin(Group *group, Soft *soft) {
    SoftNumbers *numbers = &soft->matter->numbers.soft;
    if (is_cloth(soft->matter)) return;
    // The pitch was found from below.
    soft->allowed = 0.85f * (4 - 2 * least(flesh_damping(soft) * group->substep, 1)) *
                    inverse_or_zero(square(numbers->pitch * soft->sound * group->substep));
    numbers->strain = 0;
    // A balloon fills over a few of its wobbles, and so does not jump.
    float rate = numbers->filled * numbers->frequency * group->step->seconds / DIM;
    if (numbers->inflation > 0)
        numbers->filled += clamp(numbers->inflation - numbers->filled, -rate / (1 + rate), rate);
}

// The slowest wobble of a slender body is lower, as the inverse of its moment. A load slows it too, and so needs more.
float flesh_damping(const Soft *soft) {
    const SoftNumbers *numbers = &soft->matter->numbers.soft;
    float sway = (float)(2 * PI) * soft->sound / (SWAY_LENGTHS * numbers->size);
    return 2 * numbers->damping_ratio * sway * square(numbers->compact) * root(1 + soft->load / numbers->mass) /
           (is_jelly(soft->matter) ? SWAY_STRAIN : 1);
}

STAGE void flesh_damp(Group *group, const Soft *soft, float amount) {
    const Matter *matter = soft->matter;
    const Vec *bases = group->bases + soft->first, *moves = group->moves + soft->first;
    const float *masses = matter->masses.items;
    Vec *places = group->places + soft->first, *strides = group->strides + soft->first;
    Vec near = box_centre(matter->box) - group->origin, centre = ZERO_VEC, mean = ZERO_VEC, spread[DIM] = {0};
    Spin spin = ZERO_SPIN;
    float mass = 0, unit = 1 / matter->numbers.soft.mass, loss = least(amount, 1);
    EACH_POINT (i, matter) {
        float share = masses[i] * unit;
        Vec arm = (places[i] = bases[i] + moves[i]) - near, moment = arm * share;
        mass += share, centre += moment, mean += strides[i] * share, spin += cross(moment, strides[i]);
        EACH_AXIS (axis) spread[axis] += moment * arm[axis];
    }
    float trace = 0;
    centre *= inverse_or_zero(mass);
    EACH_AXIS (axis) trace += (spread[axis] -= centre * (centre[axis] * mass))[axis];
#if DIM == 2
    Inertia inertia = trace;
#else
    Inertia inertia = {
        {vec_axis(X, trace) - spread[X], vec_axis(Y, trace) - spread[Y], vec_axis(Z, trace) - spread[Z]}};
#endif
    spin = inertia_apply(inertia_invert(inertia), spin - cross(centre, mean));
    mean = mean * inverse_or_zero(mass) - spin_cross(spin, centre);
    if (soft->anchored && is_cloth(matter)) mean = soft->anchor, spin = ZERO_SPIN;
    EACH_POINT (i, matter) strides[i] += (mean + spin_cross(spin, places[i] - near) - strides[i]) * loss;
}

// The gradient of the determinant of these edges, by one of them.
INLINE WideVec cofactor(const WideVec edges[DIM], int i) {
#if DIM == 2
    return i ? (WideVec){{-edges[0].axis[Y], edges[0].axis[X]}} : (WideVec){{edges[1].axis[Y], -edges[1].axis[X]}};
#else
    const Wide *a = edges[(i + 1) % DIM].axis, *b = edges[(i + 2) % DIM].axis;
    return (WideVec){{a[Y] * b[Z] - a[Z] * b[Y], a[Z] * b[X] - a[X] * b[Z], a[X] * b[Y] - a[Y] * b[X]}};
#endif
}

// A cell that is held flat would shrink to a point, and tangle with the rest. So its tension falls off below the first
// of these mean square stretches, which no cell that has its volume is under, and turns to thrust below the second.
#define FULL 0.9f
#define SHRUNK 0.5f

// For a shear modulus of 1, the energy is |F|^2 / 2 - J + BULK (J - 1)^2 / 2 for each volume at rest. Only the terms in
// J stiffen under strain. Gives how many times they have.
INLINE Wide strain_cells(const Cells *cells, const Vec *places, Vec *forces, Wide allowed, float inner) {
    WideVec first = points_gather(places, cells->points[0]), edges[DIM], pulls[DIM], swells[DIM], sum = {0};
    Wide stretch = ZERO_WIDE, spread = ZERO_WIDE;
    EACH_AXIS (i) edges[i] = wide_subtract(points_gather(places, cells->points[i + 1]), first);
    EACH_AXIS (i) {
        pulls[i] = wide_scale(edges[0], cells->metric[i][0]);
        EACH_AXIS (j)
            if (j) pulls[i] = wide_add(pulls[i], wide_scale(edges[j], cells->metric[i][j]));
        swells[i] = wide_scale(cofactor(edges, i), cells->inverse_determinant);
        stretch += wide_dot(pulls[i], edges[i]);
        spread += wide_dot(swells[i], swells[i]);
    }
    Wide pressure = 1 + BULK * (1 - wide_dot(swells[0], edges[0]));
    Wide twisting =
        (wide_absolute(pressure) + inner) * (DIM == 2 ? wide_all(1) : wide_root(wide_absolute(stretch) / (float)DIM));
    Wide stiffening = (BULK * spread * cells->inverse_trace + twisting) * (1 / (BULK + 1));
    Wide size = stretch / (float)DIM, tension = wide_least((size - SHRUNK) / (FULL - SHRUNK), wide_all(1));
    stiffening += wide_select(size < FULL, wide_all(2 * FULL / (FULL - SHRUNK) / (BULK + 1)), ZERO_WIDE);
    pressure *= allowed / wide_most(stiffening, allowed);
    EACH_AXIS (i) {
        WideVec force =
            wide_scale(wide_subtract(wide_scale(swells[i], pressure), wide_scale(pulls[i], tension)), cells->volume);
        points_add(forces, cells->points[i + 1], force);
        sum = wide_subtract(sum, force);
    }
    points_add(forces, cells->points[0], sum);
    return stiffening;
}

// Its shear modulus, times the square of the substep.
static float modulus_of(const Group *group, const Soft *soft) {
    const SoftNumbers *numbers = &soft->matter->numbers.soft;
    return numbers->mass / numbers->volume * square(soft->sound * group->substep);
}

STAGE void flesh_strain(Group *group, const Soft *soft) {
    Vec *forces = group->forces + soft->first, *moves = group->moves + soft->first;
    const Vec *places = group->places + soft->first;
    const float *weights = group->weights + soft->first;
    float modulus = modulus_of(group, soft), *strain = &soft->matter->numbers.soft.strain;
    Wide peak = wide_all(*strain), allowed = wide_all(clamp(soft->allowed, 1, (float)CAROM_MAX_FACTOR));
    ARRAY_EACH (cells, soft->matter->soft.bundles)
        peak = wide_most(peak, strain_cells(cells, places, forces, allowed, soft->pressure));
    *strain = wide_peak(peak)[0];
    for (uint32_t i = 0; i < soft->count; i++) moves[i] += forces[i] * (weights[i] * modulus), forces[i] = ZERO_VEC;
}

STAGE void flesh_inflate(Group *group, Soft *soft) {
    Matter *matter = soft->matter;
    SoftNumbers *numbers = &matter->numbers.soft;
    Vec *normals = group->forces + soft->first, *moves = group->moves + soft->first;
    const Vec *places = group->places + soft->first, *befores = group->befores + soft->first;
    const float *weights = group->weights + soft->first;
    ARRAY_EACH (face, matter->soft.faces) {
        Vec normal = face_normal(places, face->points);
        EACH_AXIS (i) normals[face->points[i]] += normal;
    }
    // The volume is linear in each point, and the normals are its gradients, times CELL_FACTOR.
    Vec held = ZERO_VEC, gained = ZERO_VEC, ease = ZERO_VEC;
    ARRAY_EACH (i, matter->soft.skin) {
        held += normals[*i] * (places[*i] - places[0]);
        gained += normals[*i] * (moves[*i] - befores[*i]);
        ease += normals[*i] * (normals[*i] * weights[*i]);
    }
    float whole = CELL_FACTOR * numbers->volume, now = dot(held, vec_all(1.0f / DIM));
    float lack = whole * numbers->filled - now - dot(gained, vec_all(1));
    float pressure = lack * inverse_or_zero(dot(ease, vec_all(1)));
    // A balloon's is as much as its skin could ever hold.
    float limit = modulus_of(group, soft) * MOST_PRESSURE * (is_jelly(matter) ? 1 : DIM) / CELL_FACTOR;
    // Contacts take back some of each substep's swelling, so a jelly aims higher by as much, while it can follow.
    if (is_jelly(matter))
        numbers->filled = absolute(pressure) < limit ? clamp(numbers->filled + (1 - now / whole) / (2 * LEAST_SUBSTEPS),
                                                             1 - CONTACT_MARGIN, 1 + CONTACT_MARGIN)
                                                     : 1;
    pressure = clamp(pressure, -limit, limit);
    soft->pressure = MOST_PRESSURE * absolute(pressure) * inverse_or_zero(limit);
    ARRAY_EACH (i, matter->soft.skin) moves[*i] += normals[*i] * (weights[*i] * pressure), normals[*i] = ZERO_VEC;
}
