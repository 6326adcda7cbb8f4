// The 'begin' and 'end' events that mark each change in which pairs are touching.
#pragma once

#include "model/step.h"

// Once the bodies are at the end of the step: takes in its touch records and contacts.
void touches_update(Step *step, Worker *worker);
// When and where a contact's parts met.
TouchRecord record_of_contact(const Step *step, const Contact *contact);
