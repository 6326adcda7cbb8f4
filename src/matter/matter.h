// Soft bodies and particles, as far as they are alike: points in columns, with tags, that sleep and touch bodies.
#pragma once

#include "carom_matter.h"
#include "matter/liquid_data.h"
#include "matter/soft_data.h"
#include "model/step.h"

typedef struct Matter {
    // Arrays alone, from here to `id`, since copying, measuring and freeing walk them.
    Floats position[DIM], velocity[DIM];
    Bytes alive;   // as long as the columns. A point keeps its place for life
    Floats masses; // by point, or empty where all have `point_mass`
    Keys tags;     // as the low halves
    union {
        SoftArrays soft;
        LiquidArrays liquid;
    };

    uint32_t id;
    CaromMatterKind kind;
    float friction, point_mass;
    float margin; // how far it reaches past its points
    Box box;      // around its points and their margin
    Box stirred;  // around the edits since the last step that may disturb it
    bool asleep;  // all of it
    bool moved;   // it has been awake at some time in this piece of a step. Whatever wakes it there sets this
    bool changed; // the same for the whole of the last step
    union {
        SoftNumbers soft;
        LiquidNumbers liquid;
    } numbers;
} Matter;

enum { MATTER_ARRAYS = offsetof(Matter, id) / sizeof(Array) };

typedef ARRAY(Matter) MatterList;

// A world has this from its first matter on.
typedef struct Matters {
    MatterList all;    // by id
    MatterList drafts; // what is being made or restored, so that a fault leaks nothing

    // Arrays alone, from here to `last_id`. The first lasts, and the rest are a step's.
    Keys touches;           // key_of(id, body), sorted
    ARRAY(TouchRecord) met; // see matter/touches.h
    ARRAY(CaromEvent) events;
    SoftWork soft;
    LiquidWork liquid;

    uint32_t last_id;
    uint32_t replan; // a bit for each kind whose caches no longer follow from what lasts. That kind clears it
} Matters;

// Goes through a world's matter, which it must have.
#define EACH_MATTER(matter, world) ARRAY_EACH (matter, (world)->matters->all)

// Makes sure that the world has its Matters.
Matters *matters_open(World *world);
// NULL where the id has none. The pointer is good until matter is next added or removed.
Matter *matter_find(const World *world, uint32_t id);
// New matter is filled in as a draft, which starts as zeros and which the next draft takes the place of.
Matter *matter_draft(World *world, CaromMatterKind kind);
// Makes the draft part of the world, and gives its id. It needs no memory.
uint32_t matter_commit(World *world);
void matter_free(Matter *matter);
void matters_drop_drafts(Matters *matters);

// Sets the length of its columns. New places are zeros, and hold no point.
void matter_resize(Matter *matter, uint32_t places);
// Sets its box.
void matter_measure(Matter *matter);
// Wakes it for an edit within this box, if it reaches there.
void matter_stir(Matter *matter, Box box);
// After an edit of its points: measures it, and wakes all of it and the bodies that touch it.
void matter_edited(World *world, Matter *matter);

INLINE bool matter_is_stirred(const Matter *matter) { return matter->stirred.low[X] <= matter->stirred.high[X]; }

INLINE Vec matter_load(const Floats columns[DIM], uint32_t point) {
    Vec vector = ZERO_VEC;
    EACH_AXIS (axis) vector[axis] = columns[axis].items[point];
    return vector;
}

INLINE void matter_store(Floats columns[DIM], uint32_t point, Vec vector) {
    EACH_AXIS (axis) columns[axis].items[point] = vector[axis];
}

INLINE float matter_mass(const Matter *matter, uint32_t point) {
    return matter->masses.count ? matter->masses.items[point] : matter->point_mass;
}

// Goes through the places that hold a point.
#define EACH_POINT(point, matter)                                                                                      \
    for (uint32_t point = 0; (point) < (matter)->alive.count; (point)++)                                               \
        if ((matter)->alive.items[point])
