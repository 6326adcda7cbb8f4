// Lends scratch arrays.
#include "base/worker.h"
#include "base/fault.h"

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

STAGE void worker_return(struct Loan *loan) { loan->worker->borrowed--; }

Worker *worker_ready(Worker *worker) {
    if (worker->faults != fault_count()) worker->borrowed = 0;
    worker->faults = fault_count();
    return worker;
}

Worker *host_worker(void) {
    static Worker worker;
    return worker_ready(&worker);
}
