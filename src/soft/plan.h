// Works out all that follows from a soft body's mesh.
#pragma once

#include "soft/mesh.h"

// Sets a jelly's faces from its cells.
void soft_find_faces(Matter *matter, Worker *worker);
// For a draft that has its mesh and options, and perhaps its masses. Gives a CaromSoftRefusal, or 0.
uint32_t soft_complete(Matter *matter, Worker *worker);
// Parts a cloth's threads, which are sorted pairs of points, and drops the faces and cells that had them.
void soft_tear(Matter *matter, const Keys *threads, Worker *worker);
// The area or volume that it would have with its points at these places. That of a 3D cloth is its area.
float soft_volume(const Matter *matter, const Vec *places);
