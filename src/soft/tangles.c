// They are drawn apart as wholes, since a drift by position alone would be undone by their friction on the ground.
#include "soft/tangles.h"
#include "matter/touches.h"
#include "model/gravity.h"
#include "soft/surface.h"

// Whether a place a little under the skin of one lies in the other.
static bool is_sunk(Group *group, const Soft *own, const Soft *other, Vec shift, float depth) {
    const Matter *matter = other->matter;
    // No row or diagonal of a lattice lies this way, so no ray goes just through an edge.
    shift += (vec_axis(Y, 1) + vec_axis(DIM - 1, (float)PI)) * (TOUCH_GAP * depth);
    ARRAY_EACH (point, own->matter->soft.skin) {
        Vec at = group->places[own->first + *point] - group->normals[own->first + *point] * depth + shift;
        bool inside = false;
        surface_query(matter, (Box){at, at + vec_axis(X, FAR)}, 0, &group->work->found);
        ARRAY_EACH (face, group->work->found) {
            Vec corners[DIM];
            EACH_AXIS (i) corners[i] = group->places[other->first + matter->soft.faces.items[*face].points[i]] - at;
            inside ^= face_crosses_x(corners);
        }
        if (inside) return true;
    }
    return false;
}

static Vec mean_stride(const Group *group, const Soft *soft) {
    Vec sum = ZERO_VEC;
    for (uint32_t i = 0; i < soft->count; i++) sum += group->strides[soft->first + i];
    return sum / (float)soft->count;
}

static void kick(Group *group, const Soft *soft, Vec push) {
    SoftNumbers *numbers = &soft->matter->numbers.soft;
    numbers->tangled = 1;
    for (uint32_t i = 0; i < soft->count; i++) group->moves[soft->first + i] += push / numbers->mass;
}

// Sends it this way from what has that stride and inverse mass, and gives the push. They part as fast as overlap is
// undone at the usual spacing, and as much faster as weight or friction could take in a step.
static Vec draw_out(Group *group, const Soft *soft, Vec way, Vec stride, float weight) {
    const SoftNumbers *numbers = &soft->matter->numbers.soft;
    float nominal = group->step->nominal;
    float speed =
        HANDED_OVER * numbers->size / USUAL_CELLS / nominal + 2 * length(group->world->settings.gravity) * nominal;
    float lack = most(speed * group->substep - dot(mean_stride(group, soft) - stride, way), 0);
    Vec push = way * (lack / (1 / numbers->mass + weight));
    kick(group, soft, push);
    return push;
}

void tangle_with_soft(Group *group, const Soft *a, const Soft *b, Vec shift) {
    bool suspect = a->was_tangled || matter_is_stirred(a->matter) || matter_is_stirred(b->matter);
    if (!suspect || is_cloth(a->matter) || is_cloth(b->matter)) return;
    const SoftNumbers *other = &b->matter->numbers.soft;
    float depth = DEEP_OVERLAP * least(a->matter->numbers.soft.spacing, other->spacing);
    if (!is_sunk(group, a, b, shift, depth) && !is_sunk(group, b, a, -shift, depth)) return;
    Vec way = unit_or(box_centre(a->box) + shift - box_centre(b->box), perpendicular(world_up(group->world)));
    kick(group, b, -draw_out(group, a, way, mean_stride(group, b), 1 / other->mass));
}

// Its points would each take their own nearest way out, and so be wrapped round the body. No load does that to two that
// did not touch. From within the body, the way down or into its next part may lead nowhere, so it goes up.
bool tangle_with_body(Group *group, const Soft *soft, Proxy *proxy, const PlacedShape *placed, float gap) {
    const Matter *matter = soft->matter;
    if (is_cloth(matter) || matter->soft.pins.count || (group->now && matter->numbers.soft.tangled == 0) ||
        matter_touched(group->world, matter, proxy->body))
        return false;
    BORROW(Indices, ids, group->worker);
    Part middle = ball_part((Pose){box_centre(matter->box) - group->origin, NO_ROT}, 0);
    Separation nearest = {.gap = FAR};
    shape_parts_in(placed, soft->box, ids);
    ARRAY_EACH (id, *ids) {
        Part part = shape_part(placed, *id);
        Separation found = part_separation(&part, &middle);
        if (found.gap < nearest.gap) nearest = found;
    }
    if (!soft->was_tangled && nearest.gap > 0 && gap > -DEEP_OVERLAP * matter->numbers.soft.size) return false;
    Vec up = world_up(group->world);
    if (nearest.gap <= 0 && (ids->count > 1 || dot(nearest.normal, up) < 0)) nearest.normal = up;
    if (group->now) return true;
    Vec push = draw_out(group, soft, nearest.normal, proxy->stride.linear, vec_largest(proxy->inverse_mass));
    proxy_push(proxy, ZERO_VEC, -push);
    return true;
}
