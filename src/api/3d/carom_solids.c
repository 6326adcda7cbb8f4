// Turns the recipe of a mesh into that of a solid.
#include "decompose.h"
#include "shapes/shape_build.h"

const float *carom_decompose(const float *recipe, uint32_t floats) {
    static Bytes block;
    static Floats solid;
    block.count = 0;
    ARRAY_RESIZE(solid, 1);
    bool built = shape_build(recipe, floats, &block);
    const Shape *mesh = (const Shape *)block.items;
    built = built && mesh->kind == CAROM_SHAPE_MESH && decompose(mesh, &solid);
    array_free(&block.raw);
    *solid.items = (float)(solid.count - 1);
    return built ? solid.items : NULL;
}
