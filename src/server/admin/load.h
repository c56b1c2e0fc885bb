/* How much of the processor some processes and all their descendants use. */
#ifndef CUB3D_SERVER_ADMIN_LOAD_H
#define CUB3D_SERVER_ADMIN_LOAD_H

#include "cub3d/base/buffer.h"

/*
 * Watches them for a quarter of a second. `proc` is the folder /proc, and `roots` an array of
 * pid_t. False if out of memory.
 */
bool load_measure(int proc, const Buffer *roots, double *cores);

#endif
