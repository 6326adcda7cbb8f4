// Steps particles.
#include "liquid/liquid.h"

void liquid_before(Step *step, Worker *worker) { (void)step, (void)worker; }
void liquid_after(Step *step, Worker *worker) { (void)step, (void)worker; }
void liquid_shift(Matter *matter, const double *vector) { (void)matter, (void)vector; }
