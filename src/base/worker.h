// Scratch for one task: a stack of arrays that functions borrow. They are emptied and not freed, so a step that has run
// before allocates nothing, and a fault that unwinds the stack leaks nothing.
#pragma once

#include "base/array.h"
#include "base/assert.h"

enum { WORKER_ARRAYS = 24 };

// A zeroed worker is ready.
typedef struct Worker {
    uint32_t borrowed;
    struct Loan {
        Array array;
        struct Worker *worker;
    } loans[WORKER_ARRAYS];
} Worker;

void *worker_lend(Worker *worker, uint32_t item_size);
INLINE void worker_take_back(void *variable) { (*(struct Loan **)variable)->worker->borrowed--; }

// Declares `name`, a pointer to an empty array of that type, which goes back at the end of the block.
#define BORROW(Type, name, worker) /* NOLINTNEXTLINE(bugprone-macro-parentheses): a declaration */                     \
    Type *name __attribute__((cleanup(worker_take_back))) = worker_lend(worker, sizeof *name->items)

// Takes back whatever a fault left on loan.
INLINE void worker_reset(Worker *worker) { worker->borrowed = 0; }
size_t worker_bytes(const Worker *worker);
void worker_free(Worker *worker);
