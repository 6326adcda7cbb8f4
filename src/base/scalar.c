// Series for the functions that a maths library would round differently from one machine to the next.
#include "base/scalar.h"

// The nested form of 1 - x/(n(n+1)) + x^2/(n(n+1)(n+2)(n+3)) - ..., which both Taylor series share.
INLINE double alternating_series(double x, int first) {
    double sum = 1;
#pragma clang loop unroll(full)
    for (int n = first + 12; n >= first; n -= 2) sum = 1 - x * (1.0 / (n * (n + 1))) * sum;
    return sum;
}

void sine_cosine(double angle, double *sine, double *cosine) {
    double quarters = __builtin_rint(angle * (2 / PI));
    double rest = angle - quarters * (PI / 2);
    if (!(__builtin_fabs(rest) < 1)) rest = 0; // The angle is too large to hold a fraction of a turn.
    double s = rest * alternating_series(rest * rest, 2);
    double c = alternating_series(rest * rest, 1);
    double quadrant = quarters - 4 * __builtin_floor(quarters / 4);
    bool odd = quadrant == 1 || quadrant == 3;
    *sine = (quadrant >= 2 ? -1 : 1) * (odd ? c : s);
    *cosine = (quadrant == 1 || quadrant == 2 ? -1 : 1) * (odd ? s : c);
}

float arc_tangent(float y, float x) {
    double across = absolute(x), up = absolute(y);
    if (across == 0 && up == 0) return 0;
    double t = up > across ? across / up : up / across;
    t /= 1 + __builtin_sqrt(1 + t * t); // Halves the angle, so that the series converges quickly.
    double sum = 0;
    for (int n = 17; n >= 1; n -= 2) sum = 1.0 / n - t * t * sum;
    double angle = 2 * t * sum;
    if (up > across) angle = PI / 2 - angle;
    if (x < 0) angle = PI - angle;
    return (float)(y < 0 ? -angle : angle);
}

float decay(float amount) {
    if (amount > 80) return 0;
    double x = amount;
    int halvings = 0;
    for (; x > 0.03125; halvings++) x /= 2;
    double result = 1 - x * (1 - x * 0.5 * (1 - x * (1.0 / 3) * (1 - x * 0.25 * (1 - x * 0.2))));
    for (; halvings > 0; halvings--) result *= result;
    return (float)result;
}
