// The calls on particles.
#include "api/matter.h"

void liquid_pass(Tape *tape, World *world, Matter *matter) { (void)tape, (void)world, (void)matter; }
