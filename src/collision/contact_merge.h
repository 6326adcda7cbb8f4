// Puts the contacts that were made in a step in the places of the old ones.
#pragma once

#include "model/step.h"

// A run of the lasting contacts.
typedef struct Span {
    uint32_t first, end;
} Span;

typedef ARRAY(Span) Spans;

// `spans` has the old contacts of each pair that is due. Also tells each pair what it now has, and lists the pairs that
// are watched, floored or retouched.
void contacts_merge(Step *step, Worker *worker, const Spans *spans);
