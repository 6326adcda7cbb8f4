// Keeps the shapes of recent recipes, so that a question with no world seldom has to build one.
#pragma once

#include "shapes/shape.h"

typedef struct Recipe {
    const float *numbers; // a tilemap's cells follow them
    uint32_t count;
} Recipe;

// Sets the shape and radius of one or two shapes, which last until the next call. Returns how many recipes came
// before the first that was refused, or `count` where none was.
uint32_t shape_cache_fetch(const Recipe *recipes, uint32_t count, PlacedShape *placements);
