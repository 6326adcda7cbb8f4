// Lends scratch arrays.
#include "base/worker.h"

void *worker_lend(Worker *worker, uint32_t item_size) {
    ASSERT(worker->borrowed < WORKER_ARRAYS);
    struct Loan *loan = &worker->loans[worker->borrowed++];
    Array *array = &loan->array;
    // The last borrower may have kept items of another size in it.
    if (array->item_size != item_size) {
        array->capacity = array->bytes / item_size;
        array->item_size = item_size;
    }
    array->count = 0;
    loan->worker = worker;
    return loan;
}

size_t worker_bytes(const Worker *worker) {
    size_t bytes = 0;
    for (uint32_t i = 0; i < WORKER_ARRAYS; i++) bytes += worker->loans[i].array.bytes;
    return bytes;
}

void worker_free(Worker *worker) {
    for (uint32_t i = 0; i < WORKER_ARRAYS; i++) array_free(&worker->loans[i].array);
    worker->borrowed = 0;
}
