// Copies cells on write. Each step leaves the shape whole and equal, so running out of memory loses nothing.
#include "shapes/cells.h"
#include "shapes/patchwork.h"
#include "shapes/store.h"

static uint32_t chunk_bytes(const Shape *shape, uint32_t start) {
    return least_count(CHUNK_BYTES, shape_cell_bytes(shape) - start);
}

static const Shape *patch(const Shape *shape) {
    Shape *copy = store_allocate(patched_bytes(shape));
    memset(copy, 0, patched_bytes(shape));
    memcpy(copy, shape, shape->patched ? patched_bytes(shape) : shape->cells);
    copy->patched = true;
    Patches *patches = shape_patches(copy);
    if (!shape->patched) patches->original = shape;
    shape_retain(patches->original);
    for (uint32_t i = 0; i < shape_page_count(shape); i++)
        if (patches->pages[i]) patches->pages[i]->owners++;
    shape_release(shape);
    return copy;
}

static ChunkPage *own_page(ChunkPage *shared) {
    ChunkPage *page = store_memory(sizeof *page);
    page->owners = 1;
    for (uint32_t i = 0; i < PAGE_CHUNKS; i++) {
        page->chunks[i] = shared ? shared->chunks[i] : NULL;
        if (page->chunks[i]) page->chunks[i]->owners++;
    }
    if (shared) shared->owners--;
    return page;
}

void *shape_edit_cell(const Shape **shape, uint32_t offset) {
    if (shape_is_shared(*shape)) *shape = patch(*shape);
    if (!(*shape)->patched) return (void *)shape_cell(*shape, offset);
    ChunkPage **page = &shape_patches(*shape)->pages[offset / CHUNK_BYTES / PAGE_CHUNKS];
    if (!*page || (*page)->owners > 1) *page = own_page(*page);
    Chunk **chunk = &(*page)->chunks[offset / CHUNK_BYTES % PAGE_CHUNKS];
    if (!*chunk || (*chunk)->owners > 1) {
        uint32_t start = offset - offset % CHUNK_BYTES;
        Chunk *copy = store_memory(sizeof *copy);
        copy->owners = 1;
        memcpy(copy->bytes, shape_cell(*shape, start), chunk_bytes(*shape, start));
        if (*chunk) (*chunk)->owners--;
        *chunk = copy;
    }
    return (*chunk)->bytes + offset % CHUNK_BYTES;
}

void *shape_edit_cells(const Shape **shape) {
    if (shape_is_shared(*shape) || (*shape)->patched) {
        Shape *flat = store_allocate((*shape)->bytes);
        shape_flatten(*shape, flat);
        shape_release(*shape);
        *shape = flat;
    }
    return (void *)shape_cell(*shape, 0);
}

void shape_flatten(const Shape *shape, void *to) {
#if DIM == 2
    if (shape->patched && shape_is_patchwork(shape)) {
        patchwork_flatten(shape, to);
        return;
    }
#endif
    memcpy(to, shape, shape->patched ? shape->cells : shape->bytes);
    if (!shape->patched) return;
    memset((char *)to + offsetof(Shape, patched), 0, sizeof shape->patched);
    for (uint32_t start = 0; start < shape_cell_bytes(shape); start += CHUNK_BYTES)
        memcpy((char *)to + shape->cells + start, shape_cell(shape, start), chunk_bytes(shape, start));
}
