// Lists the arcs of a region's outlines for a renderer.
#include "carom_faces.h"
#include "shapes/shape_build.h"

#include "region.h"

static Bytes block;
static Floats list;

const float *carom_arcs(const float *recipe, uint32_t floats) {
    block.count = list.count = 0;
    if (!shape_build(recipe, floats, &block) || ((const Shape *)block.items)->kind != CAROM_SHAPE_REGION) return NULL;
    const RoundedOutlines *outlines = region_outlines();
    uint32_t at = 0;
    ARRAY_PUSH(list) = (float)outlines->ends.count;
    ARRAY_EACH (end, outlines->ends) {
        ARRAY_PUSH(list) = (float)(*end - at);
        for (; at < *end; at++) {
            const Fillet *arc = outlines->fillets.items + at;
            float numbers[] = {arc->centre[X], arc->centre[Y], arc->radius, arc_tangent(arc->from[Y], arc->from[X]),
                               fillet_turn(arc)};
            memcpy(ARRAY_EXTEND(list, sizeof numbers / sizeof *numbers), numbers, sizeof numbers);
        }
    }
    return list.items;
}
