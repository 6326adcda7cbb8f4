// What the plain engines have in place of soft bodies and particles. The linker leaves nothing of these calls.
#include "api/optional.h"
#include "step/matter_stages.h"

#pragma clang diagnostic ignored "-Wunused-parameter"

// NOLINTBEGIN(misc-unused-parameters,readability-non-const-parameter)
void matter_before(Step *step, Worker *worker) {}
void matter_after(Step *step, Worker *worker) {}
size_t matters_each_array(World *world, size_t (*visit)(Array *)) { return 0; }
void matters_destroy(World *world) {}
double matters_energy(const World *world) { return 0; }
uint64_t matters_save(const World *world, char *to) { return 0; }
void matters_load(World *world, const char *from) {}
void matters_restore(World *world, const char *from) {}
void matters_pass(Tape *tape, World *world) {}
bool matters_shift(World *world, const double *vector, bool trial) { return true; }
void matters_forget(World *world, uint32_t body) {}
void matters_explode(World *world, const CaromFilter *filter, const double *blast) {}
// NOLINTEND(misc-unused-parameters,readability-non-const-parameter)
