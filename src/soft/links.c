// Rows of impulses between proxies, which start from the forces that the rigid solver found.
#include "soft/links.h"
#include "base/sort.h"
#include "collision/broad.h"
#include "joints/ends.h"
#include "joints/forms.h"
#include "model/terms.h"
#include "model/wrap.h"
#include "shapes/shape_cast.h"

Cast *cast_find(const SoftWork *work, uint32_t body) {
    uint32_t place = work->nodes.items[body];
    return place < work->cast.count && work->cast.items[place].body == body ? work->cast.items + place : NULL;
}

static uint32_t set_of(const SoftWork *work, uint32_t body) {
    return work->parents.count - work->cast.count + work->nodes.items[body];
}

Cast *cast_add(SoftWork *work, uint32_t body, uint32_t ring, uint32_t set) {
    if (!cast_find(work, body)) {
        ARRAY_PUSH(work->parents) = set;
        work->nodes.items[body] = work->cast.count;
        ARRAY_PUSH(work->cast) = (Cast){.body = body, .ring = ring};
    }
    sets_join(work->parents.items, set, set_of(work, body));
    return cast_find(work, body);
}

// Links are numbered through the contacts and then the joints. False for one that does not act.
static bool ends_of(const World *world, uint32_t link, uint32_t ends[2]) {
    const Contacts *contacts = &world->lasting.contacts;
    if (link >= contacts->count) {
        const Joint *joint = world->lasting.joints.items + (link - contacts->count);
        ends[0] = joint->bodies[1], ends[1] = joint->bodies[0];
        return joint_acts(world, joint) && joint->form < FORM_GEAR;
    }
    ends[0] = key_high(contacts->items[link].pair), ends[1] = key_low(contacts->items[link].pair);
    uint32_t a = flags_of(world, ends[0]), b = flags_of(world, ends[1]);
    return a & LIVE && b & LIVE && !((a | b) & MOVED) && !contacts->items[link].firm;
}

void links_find(const World *world, SoftWork *work) {
    uint32_t count = world->lasting.contacts.count + world->lasting.joints.count, ends[2];
    work->links.count = 0;
    for (uint32_t ring = 0; ring <= RINGS && work->cast.count; ring++) {
        for (uint32_t link = 0; link < count; link++) {
            if (!ends_of(world, link, ends)) continue;
            for (int side = 0; side < 2; side++) {
                const Cast *own = cast_find(work, ends[side]), *other = cast_find(work, ends[!side]);
                if (!own || own->ring != ring || !(flags_of(world, own->body) & DYNAMIC)) continue;
                uint32_t set = set_of(work, own->body);
                bool free = flags_of(world, ends[!side]) & DYNAMIC;
                if (free && other && other->ring < ring) break;
                if (free && (other || ring < RINGS)) cast_add(work, ends[!side], ring + 1, set);
                ARRAY_PUSH(work->links) = key_of(set, link);
                break;
            }
        }
    }
}

// Between two proxies: a lever on the second and the opposite one on the first, with the force that it had.
static Link *add_row(Group *group, const uint32_t proxies[2], const Vec arms[2], Velocity way, float force) {
    Link *row = memset(ARRAY_EXTEND(group->work->rows, 1), 0, sizeof *row);
    float ease = 0;
    for (int side = 0; side < 2; side++) {
        Proxy *proxy = group->work->proxies.items + (row->proxies[side] = proxies[side]);
        Velocity lever = {way.linear, way.angular + cross(arms[side], way.linear)};
        row->levers[side] = velocity_add(row->levers[side], lever, side ? 1 : -1);
        if (!(flags_of(group->world, proxy->body) & CHARACTER))
            ease += velocity_dot(lever, proxy_response(proxy, lever));
    }
    row->mass = inverse_or_zero(ease);
    row->push = row->low = row->high = absolute(force) < FAR ? force * square(group->substep) : 0;
    return row;
}

static Vec frame_axis(Vec first, int i) {
#if DIM == 3
    if (i == 2) return cross(first, perpendicular(first));
#endif
    return i ? perpendicular(first) : first;
}

static void link_contact(Group *group, const uint32_t proxies[2], const Contact *contact) {
    for (uint32_t k = 0; k < contact->count; k++) {
        const ContactPoint *point = contact->points + k;
        Vec arms[] = {contact->offset + point->arm, point->arm};
        uint32_t normal = group->work->rows.count;
        for (int i = 0; i < (contact->friction > 0 ? DIM : 1); i++) {
            Vec way = frame_axis(contact->normal, i);
            Link *row = add_row(group, proxies, arms, (Velocity){way, ZERO_SPIN},
                                i ? dot(contact->rub, way) / (float)contact->count : point->force);
            if (i)
                row->friction = contact->friction, row->normal = normal;
            else
                row->low = 0, row->high = FAR, row->gap = most(point->gap, 0);
        }
    }
}

// Locks and motors are followed. Springs and limits keep their forces.
static void link_joint(Group *group, const uint32_t proxies[2], const Joint *joint) {
    const World *world = group->world;
    uint32_t form = joint->form;
    bool taut = JOINT_FORMS[form].taut, slides = form == FORM_SLIDER, turns = form == FORM_HINGE || form == FORM_WHEEL;
    Vec a = joint_point(world, joint, 0), b = taut ? joint_point(world, joint, 1) : a;
    Vec arms[] = {b - body_centre(world, joint->bodies[1]), a - body_centre(world, joint->bodies[0])};
    Vec axis = taut ? b - a : rotate(joint_frame(world, joint->bodies[1]).rot, vec_load(joint->numbers + JOINT_AXIS));
    axis = unit_or(axis, vec_axis(X, 1));
    Velocity load = {taut ? axis * joint->load[0] : vec_load(joint->load), spin_load(joint->load + DIM)};
    float speed = joint->numbers[CAROM_FIELD_MOTOR_SPEED], force = joint->numbers[CAROM_FIELD_MOTOR_FORCE];
    for (int i = 0; i < (taut ? 1 : DIM + SPIN_FLOATS); i++) {
        Velocity way = {0};
        if (i < DIM)
            way.linear = frame_axis(axis, i);
        else
            way.angular = spin_about(frame_axis(axis, i - DIM));
        Link *row = add_row(group, proxies, arms, way, velocity_dot(way, load));
        bool driven = i == (slides ? 0 : DIM) && (slides || turns);
        bool locked = i < DIM ? form != FORM_DRAG && form != FORM_SPRING && (i || form != FORM_WHEEL)
                              : slides || turns || form == FORM_WELD;
        if (form == FORM_STRING) locked = joint->load[0] != 0;
        if (driven ? least(speed, force) <= FAR : locked)
            row->low = -(row->high = driven ? force * square(group->substep) : FAR);
        if (driven && speed <= FAR) row->stride = speed * group->substep;
    }
}

// What flies has no contacts yet. Its proxy stops at whatever is fixed on its way, or it would meet what lies behind.
static void link_ahead(Group *group, uint32_t body) {
    World *world = group->world;
    const Motion *motion = motion_of(world, body);
    Indices *found = &group->work->found;
    Vec move = motion->velocity * group->step->seconds, arms[2] = {0};
    if (!(motion->flags & DYNAMIC) || length(move) < CONTACT_MARGIN * motion->scale) return;
    PlacedShape own = body_shape(world, body);
    Box box = shape_box(&own);
    broad_query(world, box_sweep(box, move), found);
    broad_add_walls(world, box_sweep(box, move), found);
    ARRAY_EACH (other, *found) {
        if ((flags_of(world, *other) & (STATIC | ONE_WAY)) != STATIC ||
            relation_of(world, *other, body) != RELATION_SOLID)
            continue;
        const Motion *wall = motion_of(world, *other);
        PlacedShape placement = body_shape(world, *other);
        Hit hit = {.normal = wall->inward};
        uint32_t part;
        if (*other >= FIRST_BODY && !shape_sweep(&own, move, &placement, 1, &hit, &part)) continue;
        uint32_t proxies[] = {proxy_of(group, *other), proxy_of(group, body)};
        Link *row = add_row(group, proxies, arms, (Velocity){hit.normal, ZERO_SPIN}, 0);
        row->high = FAR;
        row->gap = *other >= FIRST_BODY ? -dot(move, hit.normal) * hit.fraction
                                        : dot((*other % 2 ? box.high : box.low) - wall->position, hit.normal);
    }
}

void links_begin(Group *group, const uint64_t *links, uint32_t count) {
    const World *world = group->world;
    SoftWork *work = group->work;
    for (uint32_t i = 0, ends[2]; i < count; i++) {
        uint32_t link = key_low(links[i]), first = work->rows.count;
        ends_of(world, link, ends);
        uint32_t proxies[] = {proxy_of(group, ends[0]), proxy_of(group, ends[1])};
        if (link < world->lasting.contacts.count)
            link_contact(group, proxies, world->lasting.contacts.items + link);
        else
            link_joint(group, proxies, world->lasting.joints.items + (link - world->lasting.contacts.count));
        for (int side = 0; side < 2; side++) {
            work->proxies.items[proxies[side]].linked = true;
            bool beyond = flags_of(world, ends[side]) & DYNAMIC && !cast_find(work, ends[side]);
            for (uint32_t k = first; beyond && k < work->rows.count; k++) work->rows.items[k].mass = 0;
        }
    }
    ARRAY_EACH (cast, work->cast)
        if (cast->group == work->softs.items->matter->id && cast->near) link_ahead(group, cast->body);
}

static void push_row(const Group *group, const Link *row, float push) {
    for (int side = 0; side < 2; side++) {
        Proxy *proxy = group->work->proxies.items + row->proxies[side];
        if (flags_of(group->world, proxy->body) & DYNAMIC)
            proxy->move = velocity_add(proxy->move, proxy_response(proxy, row->levers[side]), push);
    }
}

void links_warm(Group *group) {
    ARRAY_EACH (row, group->work->rows)
        if (row->push != 0) push_row(group, row, row->push);
}

void links_solve(Group *group) {
    ARRAY_EACH (row, group->work->rows) {
        float stride = -row->stride, gap = row->gap;
        for (int side = 0; side < 2; side++) {
            const Proxy *proxy = group->work->proxies.items + row->proxies[side];
            float before = velocity_dot(row->levers[side], proxy->before),
                  drift = velocity_dot(row->levers[side], proxy->drift);
            stride += velocity_dot(row->levers[side], proxy->move) - before - drift;
            gap += before - drift * (float)group->now;
        }
        if (row->friction > 0)
            row->low = -(row->high = row->friction * group->work->rows.items[row->normal].push);
        else if (row->low == 0 && row->high == FAR)
            stride += most(gap, 0);
        float push = clamp(row->push - stride * row->mass, row->low, row->high);
        if (push != row->push) push_row(group, row, push - row->push);
        row->push = push;
    }
}
