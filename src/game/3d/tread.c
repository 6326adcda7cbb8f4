// Sweeps a wheel's disc against the parts that are solid to it.
#include "tread.h"
#include "collision/broad.h"
#include "game/load.h"
#include "geometry/part_cast.h"
#include "model/material.h"
#include "model/wrap.h"
#include "round.h"

Vec vehicle_left(const Vehicle *vehicle) {
    return unit_or(cross(vehicle_up(vehicle), vec_load(vehicle->forward)), perpendicular(vehicle_up(vehicle)));
}

// A wheel on its way down. Places are measured from where it starts.
typedef struct Descent {
    Part disc;
    Box box; // of all that it passes
    Vec move;
    Tread *tread;
    float radius;
    float hub;              // the height that it has now
    float soonest, on_road; // the fractions at which it meets anything, and anything static
    uint32_t chassis;
} Descent;

// The wheel's plane cuts a triangle in a segment, which its rim meets along its length or at an end. That takes a small
// share of the time of a general sweep.
static bool sweep_triangle(const Part *triangle, Vec axle, float radius, Vec move, Hit *hit) {
    Vec corners[3], ends[2], edges[2];
    uint32_t count = 0;
    for (uint32_t i = 0; i < 3; i++) corners[i] = pose_apply(triangle->pose, part_point(triangle, i));
    for (uint32_t i = 0; i < 3; i++) {
        Vec edge = corners[(i + 1) % 3] - corners[i];
        float from = dot(corners[i], axle), to = dot(corners[(i + 1) % 3], axle);
        if ((from > 0) != (to > 0)) edges[count] = edge, ends[count++] = corners[i] + edge * (from / (from - to));
    }
    if (count < 2) return false;
    Vec normal = cross(edges[0], edges[1]);
    if (dot(normal, move) > 0) normal = -normal;
    Vec spoke = unit_or(normal - axle * dot(normal, axle), ZERO_VEC) * -radius, along = ends[1] - ends[0];
    float fraction = dot(ends[0] - spoke, normal) / dot(move, normal);
    float place = dot(move * fraction - ends[0], along);
    if (!(place > 0 && place < length_squared(along))) {
        Vec end = ends[place > 0], down = unit_or(move, ZERO_VEC), aside = end - down * dot(end, down);
        if (!(length_squared(aside) < square(radius))) return false;
        spoke = aside + down * root(square(radius) - length_squared(aside));
        fraction = dot(end - spoke, move) / length_squared(move);
        normal = cross(edges[place > 0], cross(axle, spoke));
        if (dot(normal, spoke) > 0) normal = -normal;
    }
    *hit = (Hit){move * fraction + spoke, unit_or(normal, ZERO_VEC), most(fraction, 0)};
    return dot(hit->point, move) > 0; // What lies above the hub is a roof.
}

// The descent starts high, to bring a wheel out of the ground. What lies wholly over the hub is a roof or a load.
static bool is_overhead(const Descent *descent, const Part *part) {
    return dot(part_support(part, -descent->tread->up), descent->tread->up) > descent->hub;
}

static void meet(const World *world, Worker *worker, Descent *descent, uint32_t body, Pose pose) {
    BORROW(Indices, ids, worker);
    const Motion *motion = motion_of(world, body);
    bool fixed = motion->flags & (STATIC | WALL);
    Tread *tread = descent->tread;
    Vec move = descent->move;
    PlacedShape placement = body_shape(world, body);
    placement.pose = pose;
    if (motion->flags & WALL)
        ARRAY_PUSH(*ids) = 0;
    else
        shape_parts_in(&placement, descent->box, ids);
    ARRAY_EACH (id, *ids) {
        if (!part_is_solid(world, descent->chassis, NONE, body, *id)) continue;
        Part part = shape_part(&placement, *id);
        Hit hit;
        if (motion->flags & WALL) {
            Vec lowest = part_support(&descent->disc, -motion->inward);
            float fraction = most(dot(pose.position - lowest, motion->inward) / dot(move, motion->inward), 0);
            hit = (Hit){lowest + move * fraction, motion->inward, fraction};
        } else if (part_is_triangle(&part)) {
            if (!sweep_triangle(&part, tread->axle, descent->radius, move, &hit)) continue;
        } else if (is_overhead(descent, &part) ||
                   !part_sweep(&descent->disc, move, &part, fixed ? descent->on_road : descent->soonest, &hit)) {
            continue;
        }
        if (!(dot(hit.normal, tread->up) >= STEEPEST_ROAD && length(hit.point) < FAR)) continue;
        if (fixed && hit.fraction < descent->on_road) descent->on_road = hit.fraction, tread->road = hit.normal;
        if (!(hit.fraction < descent->soonest)) continue;
        descent->soonest = hit.fraction;
        tread->point = hit.point, tread->normal = hit.normal, tread->ground = body, tread->part = *id;
    }
}

bool tread_find(World *world, Worker *worker, const Vehicle *vehicle, const Wheel *wheel, float seconds, float above,
                float below, Tread *tread) {
    BORROW(Bytes, block, worker);
    BORROW(Indices, found, worker);
    uint32_t chassis = (uint32_t)vehicle->body;
    Pose pose = pose_after(world, chassis, seconds);
    Vec up = rotate(pose.rot, vehicle_up(vehicle));
    Vec axle = rotate(rot_from_spin(up * wheel->turn), rotate(pose.rot, vehicle_left(vehicle)));
    float top = wheel->travel + wheel->radius + above;
    Vec origin = pose_apply(pose, vec_load(wheel->at)) + up * top, move = up * -(top + below), shift = ZERO_VEC;
    round_build(wheel->radius, TOLERANCE * wheel->radius, false, block);
    const Polytope *round = (const Polytope *)block->items;
    Part disc = {
        {ZERO_VEC, rot_between(vec_axis(Y, 1), axle)}, polytope_points(round), polytope_faces(round), .count = 2};
    *tread = (Tread){.up = up, .axle = axle, .ground = NONE};
    Descent descent = {
        disc, box_sweep(part_box(&disc), move), move, tread, wheel->radius, wheel->lift + above - top, 1, 1, chassis};
    Box box = box_shift(descent.box, origin);
    broad_query(world, box, found);
    broad_add_walls(world, box, found);
    ARRAY_EACH (body, *found) {
        pose = pose_after(world, *body, seconds);
        EACH_SHIFT (shift, world, &box, *body, seconds)
            meet(world, worker, &descent, *body, (Pose){pose.position + shift - origin, pose.rot});
    }
    move *= descent.soonest;
    tread->hub = origin + move;
    // Straight under the hub, or a wheel that leans would creep over a ground that turns.
    tread->point = tread->hub - tread->normal * dot(move - tread->point, tread->normal);
    tread->lift = top - (top + below) * descent.soonest;
    tread->buried = descent.soonest == 0;
    return tread->ground != NONE;
}
