// What every part of the public C interface shares: the dimension, the limits, and how a call fails.
// The build copies each CAROM_ constant in these public headers to the JavaScript shim.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// 2 or 3. A vector is CAROM_DIM floats. A turn is one angle in 2D and a quaternion (x, y, z, w) in 3D.
// A pose is a vector and then a turn. A spin is one float in 2D and three in 3D.
#ifndef CAROM_DIM
#define CAROM_DIM 2
#endif

// Marks what the WebAssembly module exports, which is only what the JavaScript shim calls.
#ifdef __wasm__
#define CAROM_API __attribute__((used, visibility("default")))
#else
#define CAROM_API
#endif

#define CAROM_MAX_BODIES 4000000
#define CAROM_MAX_COORDINATE 1e9
#define CAROM_MIN_SIZE 1e-6
#define CAROM_MAX_SIZE 1e9
#define CAROM_MAX_SPEED 1e10
#define CAROM_MAX_SPIN 1e6
// Pairs of bodies close enough to meet within one step.
#define CAROM_MAX_PAIRS 8000000
#define CAROM_MAX_EVENTS 8000000
// The most fixed steps that one call may cover.
#define CAROM_MAX_STEPS 3600

typedef enum CaromFault {
    CAROM_FAULT_MEMORY,
    CAROM_FAULT_BODIES,
    CAROM_FAULT_PAIRS,
    CAROM_FAULT_EVENTS,
} CaromFault;

// A call that runs out of memory or passes a limit changes nothing, and calls this handler, which must not return:
// it leaves by longjmp or ends the program. With no handler the program traps.
void carom_on_fault(void (*handler)(CaromFault fault));

// A buffer of at least this many bytes for a host that has no memory of its own to point at. Its contents are kept
// when it grows.
CAROM_API void *carom_inbox(uint32_t bytes);
