// Builds a whole shape from its recipe.
#include "shapes/shape_build.h"
#include "shapes/kind.h"
#include "shapes/store.h"
#include "shapes/tiles.h"

static CaromShapeError last_error;

const CaromShapeError *carom_shape_error(void) { return &last_error; }

bool shape_build(const float *recipe, uint32_t floats, Bytes *blocks) {
    Reader reader = {recipe, recipe, floats ? recipe + floats : recipe, 1, {0}};
    if (read_kind(&reader, CAROM_SHAPE_SCALED)) reader.scale = read_number(&reader, FLT_MIN, FAR);
    const float *first = reader.next;
    builder_begin(blocks, read_count(&reader, 0, UINT16_MAX));
    reader.next = first;
    reader.error.offset = (uint32_t)(first - recipe);
    if (read_kind(&reader, TILED_KIND))
        tiles_read(&reader);
    else
        read_members(&reader, NO_POSE, 0);
    if (reader.error.flaw) {
        last_error = reader.error;
        blocks->count = builder.start;
        return false;
    }
    if (!builder_shape()->bytes) builder_finish();
    return true;
}

const Shape *shape_build_stored(const float *recipe, uint32_t floats) {
    return store_close(shape_build(recipe, floats, store_open()));
}
