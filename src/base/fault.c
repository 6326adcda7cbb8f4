// Hands a fault to the host.
#include "base/fault.h"

#ifdef __wasm__
__attribute__((import_module("env"), import_name("fault"))) void host_fault(CaromFault cause);
#else
static void (*host_fault)(CaromFault cause);

void carom_on_fault(void (*handler)(CaromFault fault)) { host_fault = handler; }
#endif

static _Thread_local uint32_t faults;

uint32_t fault_count(void) { return faults; }

void fault(CaromFault cause) {
#ifndef __wasm__
    if (!host_fault) __builtin_trap();
#endif
    faults++;
    host_fault(cause);
    __builtin_trap();
}
