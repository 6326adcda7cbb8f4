// Moves a character, or one of a crowd, by sweeping its shape among the parts around it.
//
// It comes to rest exactly touching, so it fits a gap of its own width. A part stops it only if it would sink in by
// more than a tolerance, which the edge of the next tile along a floor or wall never does.
#pragma once

#include "game/corner.h"
#include "game/load.h"

typedef struct Obstacle {
    Part part; // where it will be after Mover.ahead
    Box box;
    Vec shift; // how far it moves until then
    uint32_t body, id, flags;
    bool overhead; // the mover has grown into it from below, and it only keeps that from rising
} Obstacle;

typedef ARRAY(Obstacle) Obstacles;

// Where an obstacle stops the mover.
typedef struct Block {
    Obstacle obstacle;
    Vec normal, point; // out of the obstacle, and on it
    float fraction;    // of the move
    float gap;         // as the move began
} Block;

// Places are measured from where the body stood when it was opened.
typedef struct Mover {
    Step *step;
    World *world;
    Worker *worker;
    Obstacles *obstacles;
    uint32_t body, flags;
    Part self;
    Box box;     // of `self`
    Box covered; // every obstacle within it is listed
    Vec origin, at;
    Vec velocity, up;
    float ahead; // the time that kinematic bodies and characters have yet to travel
    float scale, tolerance;
    float floor_cosine; // of the steepest ground
    float stoop;        // see mover_stoop; 0 for none
    uint32_t ground;
    uint32_t carrier; // the body that is moving it, and so is not in its way; or NONE
    bool dropping;    // one-way parts let it down
    Block block;      // the last one
} Mover;

INLINE Mover mover_in(Step *step, Worker *worker, Obstacles *obstacles) {
    return (Mover){.step = step, .world = step->world, .worker = worker, .obstacles = obstacles};
}

// Only what is driven is known to get there.
Pose pose_ahead(const World *world, uint32_t body, float seconds);

// Once, for a mover from mover_in. Lists the obstacles that it is likely to meet in `move`. More are listed when it
// goes farther.
void mover_open(Mover *mover, uint32_t body, float ahead, Vec move);
// From the obstacle to the mover, were that at `at`.
Separation mover_gap(const Mover *mover, const Obstacle *obstacle, Vec at);
// Whether this obstacle would block a move from that place, and if so where.
bool mover_sweep(const Mover *mover, const Obstacle *obstacle, Vec from, Vec move, Block *block);
// Goes straight until it is blocked, and returns whether it was.
bool mover_go(Mover *mover, Vec move);
// Goes on along what blocks it, with the part of the move that does not lead into that.
void mover_slide(Mover *mover, Vec move);
// Goes the whole way in the direction of `move`, by giving way at right angles to it: along `give`, or if that is zero
// along whichever line suits. A surface blocks it unless the cosine of its normal with that line is at least this.
// Returns the direction, at right angles to the line, from which it was blocked; or zero.
Vec mover_glide(Mover *mover, Vec move, Vec give, float cosine);
// Takes whatever it is deep in, above this height over its feet, to be overhead. Returns whether there is any.
bool mover_stoop(Mover *mover, float height);
// Gets out of the way of what overlaps it or runs into it. Returns the flags of a body that leaves it no room, or
// 0.
uint32_t mover_yield(Mover *mover);

// Notes the last block as a touch that may be over by the end of the step.
void mover_report_block(const Mover *mover);
// Reports what it touches, but for bodies with any of these flags that are not its ground.
void mover_report_touches(Mover *mover, uint32_t unless);

float upward_part(const Mover *mover, Vec v);
Vec level_part(const Mover *mover, Vec v);
// The mover's lowest point.
Vec feet_of(const Mover *mover);

// What is left of a move when a push has already taken the mover some of that way.
static inline Vec move_after_push(Vec move, Vec push) {
    float squared = length_squared(push);
    return squared > 0 ? move - push * clamp(dot(move, push) / squared, 0, 1) : move;
}
