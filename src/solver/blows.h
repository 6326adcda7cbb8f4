// Bounces in an island with joints. Each is given whole, at its moment in a substep, with the mass that the joints
// put behind it. The contacts' passes would stop it by degrees instead, and there would be no telling what they took.
#pragma once

#include "solver/wide_contact.h"

// For each point of the share's rows: how much wider its gap is made to look, so that the passes leave it to a blow.
typedef ARRAY(Wide) Leads;

// Sets them anew, once the bodies have moved.
void blows_foresee(Step *step, Leads *leads, float substep);
// Adds them to the gaps, or with a sign of -1 takes them off again.
void blows_hide(Step *step, const Leads *leads, float sign);
// As a substep of these members begins: gives the blows that would land in it, and sets the leads.
void blows_give(Step *step, Worker *worker, const Indices *members, Leads *leads, float substep);
