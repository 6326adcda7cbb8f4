// The new shape numbers its parts anew. Each contact takes the one that lies at its point, so that what sleeps on the
// body need not wake, and what is awake keeps its forces.
#include "collision/rename.h"
#include "collision/pairs.h"
#include "geometry/part.h"
#include "model/path.h"

static uint32_t part_at(const PlacedShape *placement, Worker *worker, Vec point, float reach) {
    BORROW(Indices, near, worker);
    shape_parts_in(placement, box_around(point, vec_all(reach)), near);
    Part spot = ball_part((Pose){point, NO_ROT}, 0);
    uint32_t nearest = NONE;
    ARRAY_EACH (id, *near) {
        Part part = shape_part(placement, *id);
        float gap = part_separation(&spot, &part).gap;
        if (gap < reach) reach = gap, nearest = *id;
    }
    return nearest;
}

// False where no part is left there.
static bool rename_contact(const World *world, Worker *worker, Contact *contact, uint32_t body, Vec shift) {
    bool is_b = key_low(contact->pair) == body;
    contact->offset += is_b ? shift : -shift;
    for (uint32_t i = 0; is_b && i < contact->count; i++) contact->points[i].arm -= shift;
    PlacedShape placement = body_shape(world, body);
    Vec point = body_centre(world, key_low(contact->pair)) + contact->points->arm;
    uint32_t id = part_at(&placement, worker, point, contact->scale + absolute(contact->points->gap));
    contact->parts = is_b ? key_of(key_high(contact->parts), id) : key_of(id, key_low(contact->parts));
    return id != NONE;
}

void contacts_rename(World *world, Worker *worker, uint32_t body, Vec centre) {
    Contact *all = world->lasting.contacts.items;
    Vec shift = body_centre(world, body) - centre;
    uint32_t count = 0;
    for (uint32_t i = 0; i < world->lasting.contacts.count; i++) {
        Contact contact = all[i];
        bool is_its = key_high(contact.pair) == body || key_low(contact.pair) == body;
        if (is_its && !rename_contact(world, worker, &contact, body, shift)) continue;
        // They stay in order, and of two that now name the same parts, the first bears for both.
        uint32_t at = count;
        while (at && all[at - 1].pair == contact.pair && all[at - 1].parts >= contact.parts) at--;
        if (at < count && all[at].parts == contact.parts) {
            all[at].impulse += contact.impulse;
            all[at].touching |= contact.touching;
            continue;
        }
        memmove(all + at + 1, all + at, (count++ - at) * sizeof *all);
        all[at] = contact;
    }
    world->lasting.contacts.count = count;
    pairs_doubt_all(world);
}
