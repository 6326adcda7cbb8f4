// Rounds the corners of outlines, and weighs what is left exactly.
#include "corners.h"
#include "geometry/precise.h"

// Enough halvings to find the largest radius that fits, as exactly as a float holds it.
enum { HALVINGS = 28 };

// The line of one side of a convex outline, in a ring of those that still bound its core.
typedef struct SideLine {
    Precise normal;
    double offset;
    uint32_t previous, next;
} SideLine;

static ARRAY(SideLine) lines;

static double precise_cross(Precise a, Precise b) { return a.axis[X] * b.axis[Y] - a.axis[Y] * b.axis[X]; }

static Precise outward_normal(Vec from, Vec to) {
    Precise side = precise_add(precise_of(to), precise_of(from), -1);
    return precise_add(ZERO_PRECISE, (Precise){{side.axis[Y], -side.axis[X]}}, 1 / precise_length(side));
}

// How far along a line another crosses it, once both have moved in by `radius`.
static double crossing(const SideLine *line, const SideLine *other, double radius) {
    double cosine = precise_dot(line->normal, other->normal);
    return (other->offset - radius - (line->offset - radius) * cosine) / precise_cross(line->normal, other->normal);
}

// Moves the sides in, and unlinks those that shrink to nothing. Gives one that is left, or NONE where no core is.
static uint32_t inset(double radius) {
    SideLine *all = lines.items;
    uint32_t count = lines.count, at = 0;
    for (uint32_t i = 0; i < count; i++) {
        all[i].next = (i + 1) % count;
        all[all[i].next].previous = i;
    }
    for (uint32_t unchecked = count; unchecked;) {
        SideLine *line = all + at, *previous = all + line->previous, *next = all + line->next;
        if (crossing(line, previous, radius) < crossing(line, next, radius)) {
            at = line->next;
            unchecked--;
            continue;
        }
        if (precise_cross(previous->normal, next->normal) <= FLT_EPSILON * FLT_EPSILON) return NONE;
        previous->next = line->next;
        at = next->previous = line->previous;
        unchecked = most_count(unchecked, 2);
    }
    return at;
}

static double fitting_radius(double radius) {
    if (inset(radius) != NONE) return radius;
    double fits = 0, over = radius;
    while (over > FLT_MIN && inset(over / 2) == NONE) over /= 2;
    for (int i = 0; i < HALVINGS; i++) {
        double middle = (fits + over) / 2;
        *(inset(middle) == NONE ? &over : &fits) = middle;
    }
    return fits;
}

void corners_round_convex(const Vec *points, uint32_t count, float radius, Fillets *fillets) {
    ARRAY_RESIZE(lines, count);
    for (uint32_t i = 0; i < count; i++) {
        Precise normal = outward_normal(points[i], points[(i + 1) % count]);
        lines.items[i] = (SideLine){normal, precise_dot(normal, precise_of(points[i])), 0, 0};
    }
    double fits = fitting_radius(radius);
    uint32_t first = inset(fits), at = first;
    while (at != NONE) {
        const SideLine *line = lines.items + at, *next = lines.items + line->next;
        Precise along = {{-line->normal.axis[Y], line->normal.axis[X]}};
        Precise centre = precise_add(ZERO_PRECISE, line->normal, line->offset - fits);
        centre = precise_add(centre, along, crossing(line, next, fits));
        ARRAY_PUSH(*fillets) =
            (Fillet){precise_round(centre), precise_round(line->normal), precise_round(next->normal), (float)fits};
        at = line->next == first ? NONE : line->next;
    }
}

// How much of each side a corner takes up, for a radius of 1. None where it turns inward.
static float side_share(const Fillet *corner) {
    float sum = length(corner->from + corner->to);
    return cross(corner->from, corner->to) > 0 && sum > FLT_EPSILON ? length(corner->to - corner->from) / sum : 0;
}

void corners_round_each(const Vec *points, uint32_t count, float radius, Fillets *fillets) {
    Fillet *all = ARRAY_EXTEND(*fillets, count);
    for (uint32_t i = 0; i < count; i++) {
        all[i].centre = points[i];
        all[i].radius = radius;
        all[i].to = all[(i + 1) % count].from = precise_round(outward_normal(points[i], points[(i + 1) % count]));
    }
    for (uint32_t i = 0; i < count; i++) {
        Fillet *start = all + i, *end = all + (i + 1) % count;
        float shares = side_share(start) + side_share(end);
        float room = shares > 0 ? length(end->centre - start->centre) / shares : FAR;
        start->radius = least(start->radius, room);
        end->radius = least(end->radius, room);
    }
    for (Fillet *corner = all; corner < all + count; corner++) {
        float share = side_share(corner);
        if (share == 0) corner->radius = 0;
        corner->centre += (perpendicular(corner->to) * share - corner->to) * corner->radius;
    }
}

float fillet_turn(const Fillet *fillet) {
    return arc_tangent(absolute(cross(fillet->from, fillet->to)), dot(fillet->from, fillet->to));
}

// The integrals of 1, of the place and of its square, over an area.
typedef struct Moments {
    double area, second;
    Precise first;
} Moments;

// The triangle from the origin to a side.
static void add_triangle(Moments *sum, Precise p, Precise q) {
    double area = precise_cross(p, q) / 2;
    sum->area += area;
    sum->first = precise_add(sum->first, precise_add(p, q, 1), area / 3);
    sum->second += area * (precise_dot(p, p) + precise_dot(p, q) + precise_dot(q, q)) / 6;
}

static void add_sector(Moments *sum, Precise centre, const Fillet *fillet) {
    double radius = fillet->radius, area = fillet_turn(fillet) * radius * radius / 2;
    Precise own = precise_of(perpendicular(fillet->from - fillet->to));
    own = precise_add(ZERO_PRECISE, own, radius * radius * radius / 3);
    sum->area += area;
    sum->first = precise_add(precise_add(sum->first, centre, area), own, 1);
    sum->second += area * (precise_dot(centre, centre) + radius * radius / 2) + 2 * precise_dot(centre, own);
}

// A polygon that turns in to each fillet's centre, and the sectors that fill those notches.
Mass fillets_weigh(const Fillet *fillets, const uint32_t *ends, uint32_t outlines) {
    Precise origin = precise_of(fillets->centre);
    Moments sum = {0};
    for (uint32_t outline = 0, first = 0; outline < outlines; first = ends[outline++]) {
        for (uint32_t i = first; i < ends[outline]; i++) {
            const Fillet *pair[] = {fillets + i, fillets + (i + 1 < ends[outline] ? i + 1 : first)};
            Precise centres[2], sides[2];
            for (int end = 0; end < 2; end++) {
                centres[end] = precise_add(precise_of(pair[end]->centre), origin, -1);
                sides[end] = precise_add(centres[end], precise_of(pair[0]->to), pair[end]->radius);
            }
            add_sector(&sum, centres[0], pair[0]);
            add_triangle(&sum, centres[0], sides[0]);
            add_triangle(&sum, sides[0], sides[1]);
            add_triangle(&sum, sides[1], centres[1]);
        }
    }
    Precise centre = precise_add(ZERO_PRECISE, sum.first, 1 / sum.area);
    float inertia = (float)(sum.second / sum.area - precise_dot(centre, centre));
    return (Mass){precise_round(precise_add(origin, centre, 1)), inertia, (float)sum.area, 0};
}
