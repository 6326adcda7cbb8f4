// Finds the parts of a patchwork in its patches.
#include "shapes/patchwork.h"
#include "shapes/piece.h"

uint32_t patchwork_find(const Shape *whole, uint32_t id) {
    uint32_t first = 0;
    for (uint32_t end = whole->pieces; end - first > 1;) {
        uint32_t middle = run_middle(first, end);
        *(patchwork_patches(whole)[middle].first <= id ? &first : &end) = middle;
    }
    return first;
}

void patchwork_flatten(const Shape *whole, char *to) {
    memcpy(to, whole, whole->index);
    memset(to + offsetof(Shape, patched), 0, sizeof whole->patched);
    intptr_t offset = whole->index;
    for (uint32_t i = 0; i < whole->pieces; i++) {
        const Shape *shape = patchwork_shape(whole, i);
        memcpy(to + sizeof *whole + i * sizeof(Patch) + offsetof(Patch, offset), &offset, sizeof offset);
        memcpy(to + offset, shape, shape->bytes);
        offset += shape->bytes;
    }
}

static Part patchwork_part(const Shape *whole, Pose pose, uint32_t id) {
    uint32_t patch = patchwork_find(whole, id);
    return PIECES_KIND.part(patchwork_shape(whole, patch), pose, id - patchwork_patches(whole)[patch].first);
}

static Box patchwork_box(const Shape *whole, Pose pose) {
    Box box = EMPTY_BOX;
    for (uint32_t i = 0; i < whole->pieces; i++) box = box_union(box, PIECES_KIND.box(patchwork_shape(whole, i), pose));
    return box;
}

// Searches one patch for a probe of the whole.
typedef struct Relay {
    Probe probe, *outer;
    uint32_t first;
} Relay;

static void pass_on(Probe *probe, uint32_t id) {
    Relay *relay = (Relay *)probe;
    relay->outer->visit(relay->outer, relay->first + id);
    probe->limit = relay->outer->limit;
}

static void probe_patches(const Shape *whole, Probe *probe, uint32_t first, uint32_t end) {
    uint32_t middle = run_middle(first, end);
    const Patch *patch = patchwork_patches(whole) + middle;
    if (middle == first) {
        Relay relay = {{probe->box, probe->move, probe->limit, pass_on}, probe, patch->first};
        if (probe->limit >= 0) PIECES_KIND.probe(patchwork_shape(whole, first), &relay.probe);
    } else if (probe_rank(probe, patch->run) <= probe->limit) {
        probe_patches(whole, probe, first, middle);
        probe_patches(whole, probe, middle, end);
    }
}

static void probe_patchwork(const Shape *whole, Probe *probe) { probe_patches(whole, probe, 0, whole->pieces); }

const ShapeKind PATCHWORK_KIND = {probe_patchwork, patchwork_part, .box = patchwork_box};
