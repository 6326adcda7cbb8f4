// The velocities of the bodies of four contacts, and what impulses do to them.
#pragma once

#include "solver/wide_contact.h"

// Both bodies of each of the four contacts.
typedef struct WidePair {
    WideVec linear_a, linear_b;
    WideSpin angular_a, angular_b;
} WidePair;

INLINE void addresses(const uint32_t offsets[LANES], void *base, void *out[LANES]) {
    EACH_LANE (lane) out[lane] = (char *)base + offsets[lane];
}

// `base` is the first body's velocity, or its move.
INLINE WidePair gather(const WideContact *bundle, Velocity *base) {
    void *a[LANES], *b[LANES];
    WidePair pair;
    addresses(bundle->a, base, a);
    addresses(bundle->b, base, b);
    wide_twist_gather((const void *const *)a, &pair.linear_a, &pair.angular_a);
    wide_twist_gather((const void *const *)b, &pair.linear_b, &pair.angular_b);
    return pair;
}

INLINE void scatter(const WideContact *bundle, Velocity *base, const WidePair *pair) {
    void *a[LANES], *b[LANES];
    addresses(bundle->a, base, a);
    addresses(bundle->b, base, b);
    wide_twist_scatter(a, pair->linear_a, pair->angular_a);
    wide_twist_scatter(b, pair->linear_b, pair->angular_b);
}

INLINE Wide linear_rate(const WidePair *pair, WideVec direction) {
    return wide_dot(wide_subtract(pair->linear_b, pair->linear_a), direction);
}

INLINE Wide angular_rate(const WidePair *pair, const Levers *levers) {
    return wide_spin_dot(pair->angular_b, levers->lever_b) - wide_spin_dot(pair->angular_a, levers->lever_a);
}

INLINE void push(WidePair *pair, const WideContact *bundle, WideVec impulse) {
    pair->linear_a = wide_subtract(pair->linear_a, wide_scale(impulse, bundle->inverse_mass_a));
    pair->linear_b = wide_add(pair->linear_b, wide_scale(impulse, bundle->inverse_mass_b));
}

// Takes back what a push gave along fixed axes.
INLINE void restrain(WidePair *pair, const RareRows *rare) {
    if (!rare) return;
    EACH_AXIS (axis)
        pair->linear_a.axis[axis] *= rare->free_a.axis[axis], pair->linear_b.axis[axis] *= rare->free_b.axis[axis];
}

INLINE void turn(WidePair *pair, const Levers *levers, Wide impulse) {
    pair->angular_a = wide_spin_add(pair->angular_a, levers->turn_a, -impulse);
    pair->angular_b = wide_spin_add(pair->angular_b, levers->turn_b, impulse);
}

// Sets an impulse, and returns the change.
INLINE Wide settle(Wide *impulse, Wide value) {
    Wide change = value - *impulse;
    *impulse = value;
    return change;
}
