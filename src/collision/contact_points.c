// Changes and finds single contacts.
#include "collision/contact_points.h"

void contact_replace_manifold(Contact *contact, Manifold *manifold, Vec centre) {
    manifold_spread(manifold);
    Contact old = *contact;
    contact_set_points(contact, manifold, manifold->count, centre);
    contact_inherit(contact, manifold->count, &old);
    float depth = most(-contact_gap(contact), 0);
    contact->forgiven = clamp(contact_excess(&old, depth, old.scale), least(old.forgiven, depth), depth);
}

const Contact *contact_find(const World *world, uint64_t pair, uint64_t parts) {
    const Contact *contacts = world->lasting.contacts.items;
    uint32_t count = world->lasting.contacts.count;
    for (uint32_t i = search_keys(contacts, count, sizeof(Contact), pair); i < count && contacts[i].pair == pair; i++) {
        if (contacts[i].parts == parts) return &contacts[i];
    }
    return NULL;
}
