// Invariants. They are checked in the native tests and the fuzzer, and are left out of a build with NDEBUG.
#pragma once

#ifdef NDEBUG
#define ASSERT(condition) ((void)sizeof(!(condition)))
#elif defined(__wasm__)
#define ASSERT(condition) ((condition) ? (void)0 : __builtin_trap())
#else
#include <assert.h>
#define ASSERT(condition) assert(condition)
#endif
