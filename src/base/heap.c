// Boundary tags, and lists of holes by size (Knuth, The Art of Computer Programming, 2.5).
#include "base/heap.h"
#include <string.h>

// A run of lines.
typedef struct Span {
    uint32_t start, end;
} Span;

static uint32_t size_class(uint32_t lines) { return 31 - (uint32_t)__builtin_clz(lines); }

static void mark(Heap *heap, Span span, bool is_hole) {
    HeapBlock *block = &heap->lines[span.start];
    heap->lines[span.end].lines_before = block->lines = span.end - span.start;
    block->is_hole = is_hole;
    if (!is_hole) return;
    uint32_t *first = &heap->holes[size_class(block->lines)];
    block->next = *first, block->previous = 0;
    heap->lines[*first].previous = span.start;
    *first = span.start;
}

// Takes the holes in a span off their lists.
static void unlist(Heap *heap, Span span) {
    for (uint32_t at = span.start; at < span.end && at < heap->top; at += heap->lines[at].lines) {
        const HeapBlock *block = &heap->lines[at];
        if (!block->is_hole) continue;
        *(block->previous ? &heap->lines[block->previous].next : &heap->holes[size_class(block->lines)]) = block->next;
        heap->lines[block->next].previous = block->previous;
    }
}

// Gives up a span that is on no list.
static void vacate(Heap *heap, Span span) {
    if (span.end >= heap->top)
        heap->top = span.start;
    else if (span.start < span.end)
        mark(heap, span, true);
}

// A block with the holes on each side of it.
static Span room_of(const Heap *heap, const void *bytes) {
    const HeapBlock *block = (const HeapBlock *)bytes - 1;
    Span span = {(uint32_t)(block - heap->lines), (uint32_t)(block - heap->lines) + block->lines};
    if (heap->lines[span.start - block->lines_before].is_hole) span.start -= block->lines_before;
    if (span.end < heap->top && heap->lines[span.end].is_hole) span.end += heap->lines[span.end].lines;
    return span;
}

// A hole of at least this many lines, or 0. Only a few of each class are looked at, which bounds the time.
static uint32_t find_hole(const Heap *heap, uint32_t lines) {
    enum { LOOKS = 8 };
    for (uint32_t class = size_class(lines); class < 32; class ++) {
        for (uint32_t at = heap->holes[class], looks = 0; at && looks < LOOKS; at = heap->lines[at].next, looks++) {
            if (heap->lines[at].lines >= lines) return at;
        }
    }
    return 0;
}

void heap_free(Heap *heap, void *block) {
    if (!block) return;
    Span room = room_of(heap, block);
    unlist(heap, room);
    vacate(heap, room);
}

void *heap_grow(Heap *heap, void *old, size_t used, size_t bytes) {
    if (!heap->top) {
        if (!heap->reach(heap->lines + 2)) return NULL;
        mark(heap, (Span){0, heap->top = 1}, false);
    }
    uint32_t lines = (uint32_t)((bytes + HEAP_LINE - 1) / HEAP_LINE) + 1;
    Span own = old ? room_of(heap, old) : (Span){0, 0}, room = own;
    if (own.end - own.start < lines) {
        uint32_t hole = find_hole(heap, lines), start = hole ? hole : own.end == heap->top ? own.start : heap->top;
        room = (Span){start, start + (hole ? heap->lines[hole].lines : lines)};
        if ((uint64_t)room.end * HEAP_LINE > INT32_MAX || !heap->reach(heap->lines + room.end + 1)) return NULL;
    }
    unlist(heap, room);
    void *block = heap->lines + room.start + 1;
    if (old) memmove(block, old, used);
    mark(heap, (Span){room.start, room.start + lines}, false);
    vacate(heap, (Span){room.start + lines, room.end});
    if (room.start != own.start) heap_free(heap, old);
    return block;
}
