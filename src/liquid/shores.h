// Where the grid meets walls. A node near one belongs to the side that its nearest particle is on, and takes all that
// lies behind the planes which that particle sees to be solid. So a line cuts its cells as a thick wall does (Batty,
// Bertails and Bridson, 2007), and the liquids on its two sides share no node.
#pragma once

#include "liquid/barriers.h"
#include "liquid/stencil.h"

typedef struct Shore {
    Vec normals[DIM];
    float heights[DIM]; // of the node over each plane, in cells
    Vec offset;         // from the node to its particle, in cells
    float weight;       // of that particle
    uint32_t cell, particle;
    uint32_t first, count; // its banks, one for each plane
} Shore;

// The piece of a wall that a node presses on.
typedef struct Bank {
    Vec area;  // into the wall, in faces of a cell
    Vec arm;   // from the body's centre to the node
    Vec lever; // the same, to where its pressure acts
    Vec belt;
    Vec normal;
    Vec grip, lead; // the impulse of its friction on the liquid; see shear.c
    float height;   // of the node over it, in cells
    float friction, step;
    uint32_t cell, mover, barrier;
    uint32_t held; // the node that friction acts on
} Bank;

// Gathers each tile's barriers.
void shores_open(Flow *flow);
// Lists a particle as coastal, and gives it the nodes to which it is the nearest so far.
void shores_vote(const Flow *flow, uint32_t index);
// Finds those nodes' planes, and which of them are hidden from each coastal particle.
void shores_find(Flow *flow);
// Once the nodes have their volumes: closes the edges, and sets the banks and each shore's fill.
void shores_cut(Flow *flow);
