// The arc tangent by its series, once the angle has been folded to within a sixteenth of a turn.
#include "joints/wide_angle.h"

Wide wide_arc_tangent(Wide y, Wide x) {
    Wide across = wide_absolute(x), up = wide_absolute(y);
    Wide less = wide_least(across, up), more = wide_most(wide_most(across, up), wide_all(FLT_MIN));
    WideMask past = less > more * 0.41421356f; // The tangent of a sixteenth of a turn.
    Wide t = wide_select(past, less - more, less) / wide_select(past, less + more, more), s = t * t;
    Wide tail = 1.0f / 9 - s * (1.0f / 11 - s * (1.0f / 13 - s * (1.0f / 15)));
    Wide angle = t - t * s * (1.0f / 3 - s * (1.0f / 5 - s * (1.0f / 7 - s * tail)));
    angle = wide_select(past, angle + (float)(PI / 4), angle);
    angle = wide_select(up > across, (float)(PI / 2) - angle, angle);
    angle = wide_select(x < ZERO_WIDE, (float)PI - angle, angle);
    return wide_select(y < ZERO_WIDE, -angle, angle);
}
