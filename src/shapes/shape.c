// Reads a built shape of any kind: its parts, its box, and which parts lie in a region.
#include "shapes/kind.h"
#include "shapes/member.h"

Part shape_part(const PlacedShape *placement, uint32_t id) {
    const Shape *shape = placement->shape;
    return shape ? kind_of(shape)->part(shape, placement->pose, id) : ball_part(placement->pose, placement->radius);
}

Box shape_box(const PlacedShape *placement) {
    const Shape *shape = placement->shape;
    Pose pose = placement->pose;
    if (!shape) return box_around(pose.position, vec_all(placement->radius));
    if (shape->kind == CAROM_SHAPE_BOX) return box_around(pose.position, rotate_extent(pose.rot, shape->box.high));
    if (rot_is_none(pose.rot)) return box_shift(shape->box, pose.position);
    return kind_of(shape)->box ? kind_of(shape)->box(shape, pose) : box_place(pose, shape->box);
}

_Thread_local bool (*shape_sieve)(uint32_t id);

typedef struct Sieve {
    Probe probe, *inner;
    const PlacedShape *placement;
} Sieve;

static void visit_solid(Probe *probe, uint32_t id) {
    const Sieve *sieve = (Sieve *)probe;
    ShapeMember member = shape_member(sieve->placement->shape, id);
    float mode = sieve->placement->radius;
    if (mode < -2 ? shape_sieve(id) : !member_senses(&member, mode < -1)) sieve->inner->visit(sieve->inner, id);
    probe->limit = sieve->inner->limit;
}

void shape_probe(const PlacedShape *placement, Probe *probe) {
    Sieve sieve;
    if (placement->radius < 0) {
        sieve = (Sieve){*probe, probe, placement};
        probe = &sieve.probe;
        probe->visit = visit_solid;
    }
    if (placement->shape)
        kind_of(placement->shape)->probe(placement->shape, probe);
    else if (probe_rank(probe, box_around(ZERO_VEC, vec_all(placement->radius))) <= probe->limit)
        probe->visit(probe, 0);
}

typedef struct Collector {
    Probe probe;
    Indices *ids;
} Collector;

static void collect(Probe *probe, uint32_t id) { ARRAY_PUSH(*((Collector *)probe)->ids) = id; }

INLINE Box box_within(const PlacedShape *placement, Box box) {
    Box local = {box.low - placement->pose.position, box.high - placement->pose.position};
    return rot_is_none(placement->pose.rot) ? local
                                            : box_place((Pose){ZERO_VEC, rot_inverse(placement->pose.rot)}, local);
}

void shape_parts_in(const PlacedShape *placement, Box box, Indices *ids) {
    Collector collector = {{box_within(placement, box), ZERO_VEC, 0, collect}, ids};
    shape_probe(placement, &collector.probe);
}

static void stop(Probe *probe, uint32_t id) { (void)id, probe->limit = -1; }

bool shape_has_part_in(const PlacedShape *placement, Box box) {
    Probe probe = {box_within(placement, box), ZERO_VEC, 0, stop};
    shape_probe(placement, &probe);
    return probe.limit < 0;
}

void shape_locate(const Shape *shape, uint32_t id, int32_t *column, int32_t *row) {
    if (shape && kind_of(shape)->locate) kind_of(shape)->locate(shape, id, column, row);
}

bool shape_hides(const PlacedShape *placement, uint32_t id, Vec normal) {
    const Shape *shape = placement->shape;
    return shape_is_faceted(shape) && kind_of(shape)->hides(shape, id, unrotate(placement->pose.rot, normal));
}
