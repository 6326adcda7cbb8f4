// Scratch for one task: a stack of arrays that functions borrow. They are emptied and not freed, so a step that has run
// before allocates nothing, and a fault that unwinds the stack leaks nothing.
#pragma once

#include "base/array.h"
#include "base/assert.h"

enum { WORKER_ARRAYS = 24 };

// A zeroed worker is ready.
typedef struct Worker {
    uint32_t borrowed;
    uint32_t faults; // as counted when it was last made ready
    struct Loan {
        Array array;
        struct Worker *worker;
    } loans[WORKER_ARRAYS];
} Worker;

void *worker_lend(Worker *worker, uint32_t item_size);
void worker_return(struct Loan *loan);
INLINE void worker_take_back(void *variable) { worker_return(*(struct Loan **)variable); }

// Declares `name`, a pointer to an empty array of that type, which goes back at the end of the block.
#define BORROW(Type, name, worker) /* NOLINTNEXTLINE(bugprone-macro-parentheses): a declaration */                     \
    Type *name __attribute__((cleanup(worker_take_back))) = worker_lend(worker, sizeof *name->items)

// For a call from the host: takes back whatever a fault has left on loan.
Worker *worker_ready(Worker *worker);
// The host's own, for building shapes and answering questions. No step may use it.
Worker *host_worker(void);
