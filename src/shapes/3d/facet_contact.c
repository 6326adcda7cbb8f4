// Finds the axis between a part and a triangle or voxel, checks it against the neighbours, and clips along it.
#include "facet_contact.h"
#include "patch.h"
#include "shapes/kind.h"
#include "triangle.h"

// An axis this near to a face's normal, a tenth of a degree, is that normal.
#define SAME_AS_FACE 0.9999985f
// Along an axis that leans further from the face's normal than this cosine, heights above the face mean little.
#define FACING 0.5f

INLINE bool is_beyond(const Visitor *visitor, Vec normal, float core_gap) {
    float closed = most(-dot(normal, visitor->nearness.move), 0);
    return core_gap - visitor->solid.part->radius - closed > visitor->nearness.margin;
}

// Sets `patch` to what lies over the face, of the part's side that looks toward it.
static void clip_to_face(const Visitor *visitor, const Patch *face, Axis axis, Patch *patch) {
    patch_facing(&visitor->solid, solid_support(&visitor->solid, -axis.normal), -axis.normal, patch);
    patch_clip(patch, face, axis, false, visitor->bias);
}

static float lowest_of(const Patch *patch) {
    float lowest = FAR;
    for (uint32_t i = 0; i < patch->count; i++) lowest = least(lowest, patch->corners[i][W]);
    return lowest;
}

// Parts that are apart are not forced together: what seems to lie under the face is then beside it, or behind.
static bool is_over_face(const Visitor *visitor, const Patch *patch, bool apart) {
    return patch->count && (!apart || lowest_of(patch) > visitor->solid.part->radius - visitor->nearness.touch);
}

static FacetContact finish(const Visitor *visitor, Patch *patch, Vec normal, FacetContact kind, Manifold *manifold) {
    if (is_beyond(visitor, normal, lowest_of(patch))) return NO_CONTACT;
    patch_reduce(patch, normal);
    manifold->normal = normal;
    manifold->count = 0;
    for (const Vec *corner = patch->corners; corner < patch->corners + patch->count; corner++)
        manifold_add(manifold, without_height(*corner), (*corner)[W], 0, visitor->solid.part->radius);
    return kind;
}

static FacetContact point_contact(const Visitor *visitor, Vec normal, Vec on_core, float height, Manifold *manifold) {
    manifold->normal = normal;
    manifold->count = 0;
    manifold_add(manifold, on_core, height, 0, visitor->solid.part->radius);
    return TRUE_CONTACT;
}

static bool general_contact(const Visitor *visitor, const Part *part, Manifold *manifold) {
    return manifold_of_parts(part, visitor->solid.part, visitor->nearness.margin + length(visitor->nearness.move),
                             manifold);
}

static void patch_of_facet(const Facet *facet, Vec toward, Patch *face) {
    bool back = dot(facet->normal, toward) < 0;
    Vec normal = back ? -facet->normal : facet->normal;
    face->plane = (Plane){normal, dot(normal, facet->corners[0])};
    face->count = 3;
    for (int i = 0; i < 3; i++) face->corners[i] = facet->corners[back ? 2 - i : i];
}

static bool is_beside(const Visitor *visitor, const Facet *facet) {
    for (int i = 0; i < 3; i++) {
        Vec outward = unit_or(cross(facet->corners[next_corner(i)] - facet->corners[i], facet->normal), ZERO_VEC);
        if (is_beyond(visitor, outward, dot(outward, solid_support(&visitor->solid, -outward) - facet->corners[i])))
            return true;
    }
    return false;
}

// Most triangles in a part's box lie off to one side, which shows along the line from their middle to its origin.
static bool is_far_off(const Visitor *visitor, const Facet *facet) {
    const Vec *corners = facet->corners;
    Vec toward = unit_or(-(corners[0] + corners[1] + corners[2]), ZERO_VEC);
    float top = most(dot(toward, corners[0]), most(dot(toward, corners[1]), dot(toward, corners[2])));
    return is_beyond(visitor, toward, dot(toward, solid_support(&visitor->solid, -toward)) - top);
}

// A part that is not yet over a triangle may land on it within its move, as a ball does that rolls into a dip.
static bool lands_on(const Visitor *visitor, const Facet *facet, const FacetSide *side) {
    float gap = side->bottom - visitor->solid.part->radius, closed = -dot(side->normal, visitor->nearness.move);
    return gap > 0 && closed > gap && facet_inset(facet, side->low + visitor->nearness.move * (gap / closed)) >= 0;
}

// The contact along a triangle's own normal, of whatever lies over it.
static FacetContact face_contact(const Visitor *visitor, const Facet *facet, const FacetSide *side, bool apart,
                                 Manifold *manifold) {
    Patch face, patch;
    patch.count = 0;
    if (visitor->solid.part->count > 1) {
        patch_of_facet(facet, side->normal, &face);
        clip_to_face(visitor, &face, (Axis){side->normal, side->bottom}, &patch);
    }
    if (is_over_face(visitor, &patch, apart)) return finish(visitor, &patch, side->normal, FORCED_CONTACT, manifold);
    return lands_on(visitor, facet, side) ? point_contact(visitor, side->normal, side->low, side->bottom, manifold)
                                          : NO_CONTACT;
}

static FacetContact triangle_contact(const Visitor *visitor, uint32_t id, const Part *triangle, Manifold *manifold) {
    const Part *part = visitor->solid.part;
    Facet facet = facet_of(triangle, ZERO_VEC);
    if (is_far_off(visitor, &facet)) return NO_CONTACT;
    FacetSide side = facet_side(&facet, &visitor->solid);
    if (is_beyond(visitor, side.normal, side.bottom)) return NO_CONTACT;
    Axis face_axis = {side.normal, side.bottom}, axis;
    Separation nearest;
    FlatPolytope room;
    bool exact = facet_nearest(&facet, &visitor->solid, &side, &nearest);
    // Where the edges are all but flat, no axis could be much truer than the face's.
    const Shape *shape = visitor->surface->shape;
    if (!exact && part->faces && kind_of(shape)->is_gentle(shape, id, dot(side.normal, facet.normal) < 0))
        return face_contact(visitor, &facet, &side, false, manifold);
    if (!exact && is_box(part) && !part->faces->is_placed) {
        axis = facet_box_axis(&facet, &visitor->solid, face_axis, visitor->bias);
    } else {
        if (!exact && is_beside(visitor, &facet)) return NO_CONTACT;
        if (!exact) nearest = core_separation(triangle_unfold(triangle, &room), part);
        exact = true;
        axis = (Axis){nearest.normal, nearest.gap};
    }
    if (is_beyond(visitor, axis.normal, axis.gap)) return NO_CONTACT;
    float cosine = dot(axis.normal, side.normal);
    bool hidden = cosine < SAME_AS_FACE && shape_hides(visitor->surface, id, axis.normal);
    if (cosine >= SAME_AS_FACE) axis.normal = side.normal;
    if (hidden) return face_contact(visitor, &facet, &side, axis.gap > part->radius, manifold);
    if (part->count == 1) return point_contact(visitor, axis.normal, nearest.on_b, axis.gap, manifold);
    if (absolute(cosine) < FACING) return general_contact(visitor, triangle, manifold) ? TRUE_CONTACT : NO_CONTACT;
    Patch face, patch;
    patch_of_facet(&facet, axis.normal, &face);
    clip_to_face(visitor, &face, axis, &patch);
    if (exact) patch_include(&patch, nearest.on_b, axis.gap, 2 * visitor->bias);
    return finish(visitor, &patch, axis.normal, TRUE_CONTACT, manifold);
}

static FacetContact voxel_contact(const Visitor *visitor, uint32_t id, const Part *voxel, Manifold *manifold) {
    const Part *part = visitor->solid.part;
    if (!general_contact(visitor, voxel, manifold)) return NO_CONTACT;
    float gap = manifold_gap(manifold);
    if (is_beyond(visitor, manifold->normal, gap + part->radius)) return NO_CONTACT;
    if (!shape_hides(visitor->surface, id, manifold->normal)) return TRUE_CONTACT;
    if (part->count == 1 && gap > -part->radius) return NO_CONTACT;
    Solid solid = {frame_of(voxel->pose), voxel};
    Axis best = {ZERO_VEC, -FAR};
    Patch face, patch;
    for (uint32_t i = 0; i < voxel->faces->count; i++) {
        Plane plane = solid_plane(&solid, i);
        float height = plane_height(plane, solid_support(&visitor->solid, -plane.normal));
        if (height <= best.gap || shape_hides(visitor->surface, id, plane.normal)) continue;
        best = (Axis){plane.normal, height};
        patch_of_face(&solid, i, &face);
    }
    if (best.gap == -FAR) return NO_CONTACT;
    clip_to_face(visitor, &face, best, &patch);
    if (!is_over_face(visitor, &patch, gap > 0)) return NO_CONTACT;
    return finish(visitor, &patch, best.normal, FORCED_CONTACT, manifold);
}

FacetContact facet_contact(const Visitor *visitor, uint32_t id, Manifold *manifold) {
    Part part = shape_part(visitor->surface, id);
    return part_is_triangle(&part) ? triangle_contact(visitor, id, &part, manifold)
                                   : voxel_contact(visitor, id, &part, manifold);
}
