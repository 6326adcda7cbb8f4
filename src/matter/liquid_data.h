// What is kept for particles.
#pragma once

#include "base/array.h"
#include "base/wide.h"

// What particles last did to a dynamic body; see liquid/movers.h.
typedef struct Load {
    Vec force;
    Spin torque;
    float still_steps;
    uint32_t body; // a slot; or a point, of the soft body that has this id
    uint32_t soft;
    uint32_t stirs; // it lies in a pool that is not calm
} Load;

// A block's key, the steps for which its pool has been still, and those since it was last pushed.
enum { CALM_FLOATS = LANES + 2 };

// What lasts for one liquid or sand: arrays alone, which point at nothing, and then plain numbers. A world's first
// liquid keeps these arrays for them all.
typedef struct LiquidArrays {
    Floats calms;    // for each block that holds particles
    Floats stresses; // for each tile of the grid that is wet: its key, and what its solves will start from
    ARRAY(Load) loads;
} LiquidArrays;

typedef struct LiquidNumbers {
    float spacing, density, viscosity;
    uint32_t count;  // of its particles
    uint32_t vacant; // no place below this is
    uint32_t record; // how many floats each record of `stresses` has
} LiquidNumbers;

// A set of keys, each known by its number, from 1; see liquid/tiles.h.
typedef struct TileSet {
    ARRAY(WideMask) keys;
    Indices slots;
} TileSet;

// Scratch for them all: arrays alone. Nothing in it outlasts a step.
typedef struct LiquidWork {
    ARRAY(struct Substance) substances;
    ARRAY(struct Mover) movers;
    Indices mover_places; // by body; meaningful only where `movers` agrees
    ARRAY(struct Barrier) barriers;
    ARRAY(struct Side) sides;
    Indices bodies, parts, zones, coastal;
    ARRAY(struct Skin) skins;
    ARRAY(struct SkinPoint) skin_points;

    TileSet block_set;
    ARRAY(struct Block) blocks;
    Indices pools, homes;
    Keys order;
    ARRAY(struct Particle) particles;
    Floats stresses, handed;

    TileSet tile_set;
    ARRAY(struct Tile) tiles;
    ARRAY(struct Row) rows, live, wet;
    Floats cells;
    Indices corners;
    ARRAY(struct Shore) shores;
    ARRAY(struct Bank) banks;
} LiquidWork;
