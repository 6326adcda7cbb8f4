// Builds a whole shape from its recipe.
#include "shapes/shape_build.h"
#include "shapes/kind.h"
#include "shapes/store.h"
#include "shapes/tiles.h"

static CaromShapeError last_error;

const CaromShapeError *carom_shape_error(void) { return &last_error; }

Reader shape_reader(const float *recipe, uint32_t floats) {
    Reader reader = {recipe, recipe, floats ? recipe + floats : recipe, 1, {0}};
    if (read_kind(&reader, CAROM_SHAPE_SCALED)) reader.scale = read_number(&reader, FLT_MIN, FAR);
    return reader;
}

bool shape_refused(const Reader *reader) {
    if (reader->error.flaw) last_error = reader->error;
    return reader->error.flaw;
}

bool shape_read(Reader *reader, Bytes *blocks) {
    const float *first = reader->next;
    builder_begin(blocks, read_count(reader, 0, UINT16_MAX));
    reader->next = first;
    reader->error.offset = (uint32_t)(first - reader->start);
    if (read_kind(reader, TILED_KIND))
        tiles_read(reader);
    else
        read_members(reader, NO_POSE, 0);
    if (shape_refused(reader)) {
        blocks->count = builder.start;
        return false;
    }
    if (!builder_shape()->bytes) builder_finish();
    return true;
}

bool shape_build(const float *recipe, uint32_t floats, Bytes *blocks) {
    Reader reader = shape_reader(recipe, floats);
    return shape_read(&reader, blocks);
}

const Shape *shape_build_stored(const float *recipe, uint32_t floats) {
    return store_close(shape_build(recipe, floats, store_open()));
}
