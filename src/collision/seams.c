// Finds the manifolds that lie behind another surface.
#include "collision/seams.h"
#include "collision/contact_points.h"
#include "collision/pairs.h"

// A normal is a face's if it leans from it by no more than this angle, which moves its far edge by the tolerance.
#define FACE_LEAN TOLERANCE
// Normals closer than this cosine are those of one surface: 1 - x^2 / 2, for two such leans at right angles.
#define SAME_SURFACE (1 - FACE_LEAN * FACE_LEAN)
// A face that bends away from a surface by less than this cosine is the next piece of a curve, however little it
// stands out. It is 18 degrees, the bend of a circle of 20 pieces. With far fewer they are seen as corners.
#define GENTLE_BEND 0.95f
// How many of a body's surfaces are tried against each of its manifolds: as many as a sphere has neighbours. A body on
// a fine chain has hundreds, all alike.
enum { SURFACES_TRIED = 12 };

Surface seam_surface(const PairSweep *sweep, int side, const Manifold *manifold, uint32_t number) {
    uint32_t nearest = 0;
    for (uint32_t i = 1; i < manifold->count; i++) nearest = manifold->gaps[i] < manifold->gaps[nearest] ? i : nearest;
    float gap = manifold->gaps[nearest];
    Vec normal = side ? -manifold->normal : manifold->normal;
    const BodySweep *owner = &sweep->sides[side];
    Vec point = manifold->points[nearest] - normal * (gap / 2) - owner->placement.pose.position;
    bool holds = gap < CONTACT_MARGIN * sweep->scale + sweep->tolerance;
    return (Surface){key_of(sweep->sides[!side].body, number), point, normal, owner->body, holds, sweep->time};
}

static Plane surface_plane(const PairSweep *sweep, const Surface *surface, float seconds) {
    const Motion *owner = motion_of(sweep->world, surface->owner);
    Vec origin = owner->position - sweep->origin + path_move(owner, sweep->time + seconds - owner->time);
    Vec normal = surface->normal, point = surface->point;
    Spin turn = owner->spin * (sweep->time + seconds - surface->time);
    if (!spin_is_zero(turn)) { // Or the wall of a drum would cut across its corner, and hide the next wall.
        Rot rot = rot_from_spin(turn);
        Vec centre = body_offset(sweep->world, surface->owner);
        normal = rotate(rot, normal), point = centre + rotate(rot, point - centre);
    }
    return (Plane){normal, dot(normal, wrap_nearest(sweep->world, origin + point))};
}

static bool lies_behind(const Manifold *manifold, Vec outward, Plane plane, float tolerance) {
    float nearest = manifold_gap(manifold);
    for (uint32_t i = 0; i < manifold->count; i++) {
        if (manifold->gaps[i] > nearest + tolerance) continue;
        Vec point = manifold->points[i] - outward * (manifold->gaps[i] / 2);
        if (dot(plane.normal, point) - plane.offset > tolerance) return false;
    }
    return true;
}

// Whether the part has a whole face across this direction.
static bool faces_along(const Part *part, Vec direction) {
    Vec local = unrotate(part->pose.rot, direction);
    float top = -FAR, reach = 0;
    for (uint32_t i = 0; i < part->count; i++) {
        top = most(top, dot(part_point(part, i), local));
        reach = most(reach, length_squared(part_point(part, i) - part_point(part, 0)));
    }
    uint32_t level = 0;
    for (uint32_t i = 0; i < part->count; i++)
        level += dot(part_point(part, i), local) >= top - FACE_LEAN * root(reach);
    return level >= DIM;
}

// The next pieces of a hollow curve are met by their faces, and never by the corners between them, at which a body that
// went straight on would arrive. A face that has all of the body in front of it is as safe to keep to as any plane.
static bool meet_by_face(const Part *piece, const Part *body, Vec outward, Vec floor, float lowest, float margin,
                         Manifold *manifold) {
    Vec normal = part_face_toward(piece, floor);
    float bend = dot(normal, floor);
    if (bend < GENTLE_BEND) return false;
    if (!(dot(normal - floor * bend, outward) > FACE_LEAN * length(outward - floor * dot(outward, floor))))
        return false;
    if (dot(normal, outward) > SAME_SURFACE) {
        manifold->normal = outward;
        return true;
    }
    Manifold made;
    if (!manifold_of_plane((Plane){normal, dot(normal, part_support(piece, normal))}, body, margin, &made))
        return false;
    if (manifold_gap(&made) < lowest) return false;
    *manifold = made;
    return true;
}

// A body that leans over a seam may yet come down beyond it. So the points that lie in the surface stay, and take its
// normal. False where that leaves no more than the seam itself.
static bool turn_to_surface(Manifold *manifold, Vec outward, Plane plane, float tolerance) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < manifold->count; i++) {
        Vec on_piece = manifold->points[i] - outward * (manifold->gaps[i] / 2);
        if (absolute(dot(plane.normal, on_piece) - plane.offset) > tolerance) continue;
        float gap = manifold->gaps[i] * dot(outward, plane.normal);
        manifold->points[kept] = on_piece + outward * manifold->gaps[i] - plane.normal * (gap / 2);
        manifold->gaps[kept++] = gap;
    }
    manifold->normal = plane.normal;
    manifold->count = kept;
    return kept > 1;
}

// A faceted shape sees to its own edges, but not to those where it meets an image of itself.
INLINE bool may_hide(const World *world, const Surface *surface, uint32_t owner, bool across) {
    return surface->holds && (surface->owner != owner || across || !shape_is_faceted(body_of(world, owner)->shape));
}

static bool any_may_hide(const World *world, const Surface *surfaces, uint32_t count, uint32_t owner) {
    while (count && !may_hide(world, &surfaces[count - 1], owner, world->settings.wraps)) count--;
    return count;
}

bool seam_mend(const PairSweep *sweep, const Part placed[2], float seconds, const Surface *surfaces, uint32_t count,
               uint32_t own, float margin, Manifold *manifold) {
    int side = seam_side(sweep->world, sweep->sides[0].body, sweep->sides[1].body);
    if (side < 0 || !placed[0].count) return true;
    float tolerance = TOUCH_GAP * sweep->scale + 2 * sweep->tolerance, sign = side ? -1.0f : 1.0f;
    for (uint32_t i = count, tried = 0; i-- > 0 && tried < SURFACES_TRIED;) {
        const Surface *surface = &surfaces[i];
        bool across =
            !vec_is_zero(wrap_laps(sweep->world, sweep->sides[side].placement.pose.position + surface->point));
        if (!may_hide(sweep->world, surface, sweep->sides[side].body, across) || key_low(surface->key) == own) continue;
        if (key_high(surface->key) != sweep->sides[!side].body) continue;
        tried++;
        Vec outward = manifold->normal * sign;
        Plane plane = surface_plane(sweep, surface, seconds);
        if (dot(outward, plane.normal) > SAME_SURFACE) continue;
        float height = dot(part_support(&placed[!side], -plane.normal), plane.normal) - plane.offset;
        if (body_of(sweep->world, sweep->sides[side].body)->many_parts &&
            meet_by_face(&placed[side], &placed[!side], outward, plane.normal, least(height, 0) - tolerance, margin,
                         manifold)) {
            manifold->normal *= sign;
            break;
        }
        if (!lies_behind(manifold, outward, plane, tolerance)) continue;
        bool gentle = dot(outward, plane.normal) > GENTLE_BEND;
        if (gentle && faces_along(&placed[side], outward)) continue;
        if (height < -DEEP_OVERLAP * sweep->scale) continue; // The body has gone past the end of that surface.
        Manifold beyond;
        if (!manifold_beyond(&placed[side], &placed[!side], plane, tolerance, margin, &beyond)) {
            if (!turn_to_surface(manifold, outward, plane, tolerance)) return false;
            manifold->normal *= sign;
            break;
        }
        if (gentle && dot(beyond.normal, plane.normal) < GENTLE_BEND) continue; // The end of a plank in a rising curve.
        *manifold = beyond;
        manifold->normal *= sign;
    }
    return true;
}

static uint32_t surfaces_of(const Step *step, const PairSweep *sweep, const Surface **first) {
    int side = seam_side(sweep->world, sweep->sides[0].body, sweep->sides[1].body);
    *first = NULL;
    if (side < 0) return 0;
    uint32_t body = sweep->sides[!side].body;
    uint32_t start = search_keys(step->surfaces.items, step->surfaces.count, sizeof(Surface), key_of(body, 0));
    uint32_t end = search_keys(step->surfaces.items, step->surfaces.count, sizeof(Surface), key_of(body + 1, 0));
    if (end <= start) return 0;
    *first = &step->surfaces.items[start];
    return end - start;
}

bool seam_any_surface(const Step *step, const PairSweep *sweep) {
    const Surface *surfaces;
    uint32_t count = surfaces_of(step, sweep, &surfaces);
    int side = seam_side(sweep->world, sweep->sides[0].body, sweep->sides[1].body);
    return count && any_may_hide(sweep->world, surfaces, count, sweep->sides[side].body);
}

bool seam_mend_by_contacts(const Step *step, const PairSweep *sweep, const Part placed[2], float seconds, float margin,
                           Manifold *manifold) {
    const Surface *surfaces;
    uint32_t count = surfaces_of(step, sweep, &surfaces);
    return seam_mend(sweep, placed, seconds, surfaces, count, NONE, margin, manifold);
}

static Manifold open_contact(const World *world, const Contact *contact, PairSweep *sweep) {
    sweep_open_at(sweep, world, contact->pair, 0, contact->offset);
    Manifold manifold = {.normal = contact->normal, .count = contact->count};
    for (uint32_t i = 0; i < contact->count; i++) {
        manifold.points[i] = contact->points[i].arm + sweep->sides[1].centre;
        manifold.gaps[i] = contact->points[i].gap;
    }
    return manifold;
}

// As seam_surface.
static Surface contact_surface(const World *world, uint32_t index) {
    const Contact *contact = &world->lasting.contacts.items[index];
    uint32_t a = key_high(contact->pair), b = key_low(contact->pair);
    int side = seam_side(world, a, b);
    const ContactPoint *nearest = contact->points;
    for (uint32_t i = 1; i < contact->count; i++)
        nearest = contact->points[i].gap < nearest->gap ? &contact->points[i] : nearest;
    const Motion *first = motion_of(world, a), *second = motion_of(world, b);
    Vec normal = side ? -contact->normal : contact->normal;
    Vec point = nearest->arm + body_offset(world, b) - normal * (nearest->gap / 2);
    float tolerance =
        pair_is_framed_by_first(world, a, b) ? pair_tolerance(second, first) : pair_tolerance(first, second);
    Vec offset = second->position - first->position;
    if (world->settings.wraps)
        offset += wrap_round(world, contact->offset - (body_centre(world, b) - body_centre(world, a)));
    return (Surface){key_of(side ? a : b, index),
                     side ? point : point + offset,
                     normal,
                     side ? b : a,
                     nearest->gap < CONTACT_MARGIN * pair_scale(first, second) + tolerance,
                     0};
}

// Sets the surfaces of one body's contacts, by falling gap.
static void list_surfaces(const World *world, Worker *worker, uint64_t *contacts, uint32_t count, Surface *surfaces) {
    for (uint64_t *key = contacts; key < contacts + count; key++)
        *key = key_of(~float_order(contact_gap(&world->lasting.contacts.items[key_low(*key)])), key_low(*key));
    if (count > 1) sort_keys_by_high(contacts, count, worker);
    for (uint32_t i = 0; i < count; i++) surfaces[i] = contact_surface(world, key_low(contacts[i]));
}

// Mends one body's contacts, the widest gap first: a ghost is never nearer than the surface that hides it.
static bool mend_body(Step *step, Surface *surfaces, uint32_t count) {
    World *world = step->world;
    bool dropped = false;
    float corners = 0, bend = 0;
    for (Surface *surface = surfaces; surface < surfaces + count; surface++) {
        uint32_t index = key_low(surface->key);
        Contact *contact = &world->lasting.contacts.items[index];
        PairSweep sweep;
        Part placed[2];
        if (!any_may_hide(world, surfaces, count, surface->owner)) continue;
        Manifold manifold = open_contact(world, contact, &sweep);
        sweep_place(&sweep, contact->parts, 0, placed);
        float margin = CONTACT_MARGIN * sweep.scale + sweep_travel(&sweep, step->seconds);
        if (!seam_mend(&sweep, placed, 0, surfaces, count, index, margin, &manifold)) {
            contact->count = 0;
            pairs_find(world, contact->pair)->facts -= PAIR_CONTACT;
            surface->holds = false;
            dropped = world->replan = true;
            ARRAY_PUSH(step->retouched) = contact->pair;
        } else if (!vec_is_zero(manifold.normal - contact->normal)) {
            contact_replace_manifold(contact, &manifold, sweep.sides[1].centre);
            contact->touching = contact_gap(contact) < TOUCH_GAP * contact->scale;
            contact->mended = world->replan = true;
            ARRAY_PUSH(step->retouched) = contact->pair;
            *surface = contact_surface(world, index);
        }
        Vec floor = surfaces[count - 1].normal;
        float closed = sweep_approach(&sweep, manifold.points[0], manifold.normal, 0) * step->seconds;
        if (contact->count && manifold.gaps[0] > 0 && closed > most(manifold.gaps[0], sweep.tolerance) &&
            dot(surface->normal, floor) > GENTLE_BEND)
            corners++, bend = most(bend, length(surface->normal - floor));
    }
    // A substep that turns a body by x takes 2 x of its energy for each radian. So it needs a few for each corner that
    // it is about to round, or as many as make that loss too small to see.
    if (corners > 1)
        lodging_of(world, key_high(surfaces->key))->curving = least(SUBSTEPS * corners, 2 * bend / TOUCH_GAP);
    return dropped;
}

// Lists key_of(body, contact) for the contacts that could be at a seam, by body.
static void list_candidates(const Step *step, Worker *worker, Keys *order) {
    const World *world = step->world;
    const Contacts *contacts = &world->lasting.contacts;
    uint32_t place = 0;
    ARRAY_EACH (pair, step->floored) {
        int side = seam_side(world, key_high(*pair), key_low(*pair));
        place = contacts_seek(contacts, place, *pair);
        for (uint32_t end = contacts_end(contacts, place, *pair); place < end && side >= 0; place++)
            ARRAY_PUSH(*order) = key_of(side ? key_high(*pair) : key_low(*pair), place);
    }
    sort_keys_by_high(order->items, order->count, worker);
}

STAGE void seams_mend_contacts(Step *step, Worker *worker) {
    World *world = step->world;
    BORROW(Keys, order, worker);
    list_candidates(step, worker, order);
    ARRAY_RESIZE(step->surfaces, order->count);
    bool dropped = false;
    for (uint32_t first = 0, end = 0; first < order->count; first = end) {
        while (end < order->count && key_high(order->items[end]) == key_high(order->items[first])) end++;
        list_surfaces(world, worker, order->items + first, end - first, &step->surfaces.items[first]);
        if (end - first > 1) dropped |= mend_body(step, &step->surfaces.items[first], end - first);
    }
    if (!dropped) return;
    uint32_t kept = 0;
    ARRAY_EACH (contact, world->lasting.contacts) {
        if (contact->count) wide_copy(&world->lasting.contacts.items[kept++], contact, sizeof *contact);
    }
    world->lasting.contacts.count = kept;
}
