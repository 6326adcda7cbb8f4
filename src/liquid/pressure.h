// Keeps a liquid's volume: first in its velocities, with the bodies that it presses on, and then in its positions.
#pragma once

#include "liquid/flow.h"

// Gives each edge its velocity and its mass, and lists the rows that are live and wet.
void pressure_assemble(Flow *flow);
// Solves for the pressure, and gives the edges and the bodies what it does to them. Then solves for SPREAD.
void pressure_project(Flow *flow);
