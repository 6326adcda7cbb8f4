// Makes the manifolds of queued parts, and their contacts in the order in which they were queued.
#pragma once

#include "collision/candidate.h"

enum { QUEUE_LENGTH = 64 }; // a bit for each in one word

typedef struct Queue {
    Narrow narrow;
    Queued items[QUEUE_LENGTH];
    uint8_t ways[QUEUE_LENGTH];
    uint32_t count;
} Queue;

// Besides a Way: the item only names an old contact that is over.
enum { WAY_END = WAY_SWEEP + 1 };

void queue_flush(Queue *queue);
