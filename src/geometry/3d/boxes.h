// The quick path for two boxes.
#pragma once

#include "patch.h"

// Edges nearer to parallel than this squared sine have no axis that the faces do not give as well.
#define PARALLEL_EDGES 1e-12f

typedef struct BoxContact {
    Axis axis;
    Frame frame; // places the patch's corners on b
    Patch patch; // where the two facing faces overlap; empty where the boxes meet corner to corner
} BoxContact;

// False where some axis has a gap over `limit`, which is then the contact's. b's faces, and then the edges, are each
// behind a's faces by `bias`.
bool boxes_meet(const Part *a, const Part *b, float bias, float limit, BoxContact *contact);
