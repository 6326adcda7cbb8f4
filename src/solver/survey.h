// Measures what each island's contacts and joints are going through.
#pragma once

#include "solver/wide_contact.h"

// In an island of more bodies than this, the ordinary contacts take turns: each is looked at once in so many steps.
enum { SAMPLED_BODIES = 256, SURVEY_TURNS = 4 };
// A body under one this many times its mass is crushed however many lie about it, so such contacts are also judged
// alone.
#define LOPSIDED 64.0f

// A load is the acceleration that a contact's force alone would give its pair. Lengths are shares of a contact's scale.
typedef struct Survey {
    Wide sums;      // of the sinking in the coarsest class and of its square, and the same for the load in weights
    float crush[2]; // the first two of those, over its lopsided contacts
    float blow;     // the most sinking that one of those is about to have
    float rush;     // the most that a slender body closes in a step
    float bend;     // the most that a kinematic body or a wobbling rim curves away in a step
    float stir;     // the sum of how far its contacts close or part in a step
    float swings;   // the sum of the fourth powers of its joints' turns in a step
    uint32_t size, links, pairs;
    uint32_t jointed, inner, grounded; // how many of its bodies have joints, and see JointNeeds
    int32_t votes;                     // for `common`
    uint8_t highest, common;           // of its contacts' levels; see rates.c
    uint8_t substeps;                  // that its springs need
    uint8_t work;                      // the bits of its class
    bool touching;
} Survey;

typedef ARRAY(Survey) Surveys;

// For Link.weight: 1 for a contact that may matter by itself, and for the rest SURVEY_TURNS or 0, by turns.
INLINE uint8_t survey_weight(const Step *step, const Contact *contact) {
    const Motion *a = motion_of(step->world, key_high(contact->pair)),
                 *b = motion_of(step->world, key_low(contact->pair));
    bool lopsided = a->inverse_mass + b->inverse_mass > LOPSIDED * least(a->inverse_mass, b->inverse_mass);
    bool bouncy = contact->restitution > 0 && contact->speed > 0 &&
                  square(contact->speed) > square(BOUNCE_STEPS * step->nominal) * length_squared(b->acceleration);
    if (lopsided | bouncy) return 1;
    return (key_high(contact->pair) / 16 + step->world->settings.steps) % SURVEY_TURNS ? 0 : SURVEY_TURNS;
}

// Gives each member its island, and fills the survey at the place of each island's first member.
void survey_islands(Step *step, Surveys *surveys);
