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
    uint32_t first, count; // its faces, one for each plane
} Shore;

// The piece of a wall that a node presses on.
typedef struct Face {
    Vec area;  // into the wall, in faces of a cell
    Vec arm;   // from the body's centre to the node
    Vec belt;
    Vec normal;
    Vec grip, lead; // the impulse of its friction on the liquid; see shear.c
    float friction, step;
    uint32_t cell, mover;
    uint32_t held; // the node that friction acts on
} Face;

// Gathers each tile's barriers, and finds the nodes near them and their planes.
void shores_find(Flow *flow);
// Takes the weights of a coastal particle from the nodes that it is hidden from.
void shores_hide(const Flow *flow, Stencil *stencil);
// Once the nodes have their volumes: closes the edges, and sets the faces and each shore's fill.
void shores_cut(Flow *flow);
