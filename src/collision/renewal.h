// The common outcomes of the narrow phase, four at a time: parts that stay apart, and a contact that stays.
#pragma once

#include "collision/queued.h"

// Settles the lanes that it can, as candidate_consider would, and returns a bit for each of the rest.
uint32_t contacts_renew(Step *step, const FourQueued *four, const WideManifold *made);
