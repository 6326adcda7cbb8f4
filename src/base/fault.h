// The way out of a call that cannot go on.
#pragma once

#include "carom_base.h"

// Unwinds to the host: by a JavaScript exception in WebAssembly, and through carom_on_fault's handler natively.
_Noreturn void fault(CaromFault cause);
// How many there have been on this thread.
uint32_t fault_count(void);
