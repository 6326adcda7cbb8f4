// Boundary tags, and lists of holes by size (Knuth, The Art of Computer Programming, 2.5).
#include "base/allocator.h"
#include <string.h>

// A run of lines.
typedef struct Span {
    uint32_t start, end;
} Span;

static uint32_t size_class(uint32_t lines) { return 31 - (uint32_t)__builtin_clz(lines); }

static void mark(Allocator *allocator, Span span, bool is_hole) {
    BlockHead *block = &allocator->lines[span.start];
    allocator->lines[span.end].lines_before = block->lines = span.end - span.start;
    block->is_hole = is_hole;
    if (!is_hole) return;
    uint32_t *first = &allocator->holes[size_class(block->lines)];
    block->next = *first, block->previous = 0;
    allocator->lines[*first].previous = span.start;
    *first = span.start;
}

// Takes the holes in a span off their lists.
static void unlist(Allocator *allocator, Span span) {
    for (uint32_t at = span.start; at < span.end && at < allocator->top; at += allocator->lines[at].lines) {
        const BlockHead *block = &allocator->lines[at];
        if (!block->is_hole) continue;
        *(block->previous ? &allocator->lines[block->previous].next : &allocator->holes[size_class(block->lines)]) =
            block->next;
        allocator->lines[block->next].previous = block->previous;
    }
}

// Gives up a span that is on no list.
static void vacate(Allocator *allocator, Span span) {
    if (span.end >= allocator->top)
        allocator->top = span.start;
    else if (span.start < span.end)
        mark(allocator, span, true);
}

// A block with the holes on each side of it.
static Span room_of(const Allocator *allocator, const void *bytes) {
    const BlockHead *block = (const BlockHead *)bytes - 1;
    Span span = {(uint32_t)(block - allocator->lines), (uint32_t)(block - allocator->lines) + block->lines};
    if (allocator->lines[span.start - block->lines_before].is_hole) span.start -= block->lines_before;
    if (span.end < allocator->top && allocator->lines[span.end].is_hole) span.end += allocator->lines[span.end].lines;
    return span;
}

// A hole of at least this many lines, or 0. Only a few of each class are looked at, which bounds the time.
static uint32_t find_hole(const Allocator *allocator, uint32_t lines) {
    enum { LOOKS = 8 };
    for (uint32_t class = size_class(lines); class < 32; class ++) {
        for (uint32_t at = allocator->holes[class], looks = 0; at && looks < LOOKS;
             at = allocator->lines[at].next, looks++) {
            if (allocator->lines[at].lines >= lines) return at;
        }
    }
    return 0;
}

void allocator_free(Allocator *allocator, void *block) {
    if (!block) return;
    Span room = room_of(allocator, block);
    unlist(allocator, room);
    vacate(allocator, room);
}

void *allocator_grow(Allocator *allocator, void *old, size_t used, size_t bytes) {
    if (!allocator->top) {
        if (!allocator->reach(allocator->lines + 2)) return NULL;
        mark(allocator, (Span){0, allocator->top = 1}, false);
    }
    uint32_t lines = (uint32_t)((bytes + CACHE_LINE - 1) / CACHE_LINE) + 1;
    Span own = old ? room_of(allocator, old) : (Span){0, 0}, room = own;
    if (own.end - own.start < lines) {
        uint32_t hole = find_hole(allocator, lines), start = hole                        ? hole
                                                             : own.end == allocator->top ? own.start
                                                                                         : allocator->top;
        room = (Span){start, start + (hole ? allocator->lines[hole].lines : lines)};
        if ((uint64_t)room.end * CACHE_LINE > INT32_MAX || !allocator->reach(allocator->lines + room.end + 1))
            return NULL;
    }
    unlist(allocator, room);
    void *block = allocator->lines + room.start + 1;
    if (old) memmove(block, old, used);
    mark(allocator, (Span){room.start, room.start + lines}, false);
    vacate(allocator, (Span){room.start + lines, room.end});
    if (room.start != own.start) allocator_free(allocator, old);
    return block;
}
