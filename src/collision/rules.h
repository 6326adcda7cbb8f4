// Changes to the rules on how bodies meet.
#pragma once

#include "model/filter.h"

// Counts one use more, or less, of the rule that two labels pass through each other.
void filter_set(World *world, Worker *worker, uint32_t a, uint32_t b, bool on);
// Makes that rule the latest of all, or the earliest.
void filter_order(World *world, Worker *worker, uint32_t a, uint32_t b, bool latest);
// Takes the place of every other option that two labels have.
void filter_rule(World *world, Worker *worker, uint32_t a, uint32_t b, const CaromRule *rule);
