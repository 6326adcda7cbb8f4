// Steps soft bodies.
#include "soft/soft.h"

void soft_before(Step *step, Worker *worker) { (void)step, (void)worker; }
void soft_after(Step *step, Worker *worker) { (void)step, (void)worker; }
void soft_shift(Matter *matter, const double *vector) { (void)matter, (void)vector; }
