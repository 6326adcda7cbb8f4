// The solver's work for wheels and feet, in the order of its calls.
#pragma once

#include "model/step.h"

// A bearing along one of its axes.
typedef struct BearingRow {
    Velocity levers[2], changes[2]; // a unit impulse on each body, and what it does to that body's velocity
    float slide, response, impulse;
} BearingRow;

// A bearing while its share is solved.
typedef struct Footing {
    BearingRow rows[DIM];
    Bearing *bearing;
    uint32_t members[2];
    Velocity own;         // of a character
    float strength, blow; // the impulse that its legs keep up, and its speed against its ground as the step began
    float risen;          // in the last move
} Footing;

typedef ARRAY(Footing) Footings;

// Whether they tie other bodies than they did when the islands were gathered.
bool bearings_changed(Step *step);
// While the islands are gathered: before the members are counted, and after.
void bearings_enlist(Step *step);
void bearings_tie(Step *step);
// Once the members have been loaded: tells each what its bearings need.
void bearings_begin(Step *step, Worker *worker);

// Takes up those of a share.
void bearings_prepare(Step *step, Places members, Footings *footings, float substep);
// In each substep, once the bodies have been accelerated; and then before each pass over the contacts.
void bearings_warm(Step *step, Footings *footings, uint32_t index, float substep);
void bearings_solve(Step *step, Footings *footings, float substep, bool moved);
void bearings_finish(Step *step, Footings *footings, float substep);
