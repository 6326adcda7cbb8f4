// A clan is the awake bodies of one tag or group that ignores itself. Where the grid is crowded, each clan is filed in
// layers of its own, so that the pairs which a rule parts are never looked at. No result depends on whether it was.
#pragma once

#include "model/step.h"

// Builds the grid again, just after it was built, if it is crowded and there are clans.
void clans_split(Step *step, Worker *worker, float roam);
// Appends the pairs that grid_pairs leaves out, less those of clans that ignore each other.
void clans_pairs(const World *world, Keys *pairs, Worker *worker);
// Appends the clans' bodies whose boxes overlap `box`, less the clans that `body` ignores.
void clans_query(const World *world, uint32_t body, const Box *box, Indices *found);

// As grid_query, but it may leave out bodies that this one ignores.
INLINE void clans_query_grid(const World *world, uint32_t body, Box box, Indices *found) {
    const Grid *grid = &world->broad.grid;
    grid_query_layers(grid, 0, grid->common_layers, &box, found);
    if (grid_has_clans(grid)) clans_query(world, body, &box, found);
}
