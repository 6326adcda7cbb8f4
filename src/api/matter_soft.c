// The calls on soft bodies.
#include "api/matter.h"

void soft_pass(Tape *tape, World *world, Matter *matter) { (void)tape, (void)world, (void)matter; }
