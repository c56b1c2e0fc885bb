/* Resource limits and a seccomp filter, for the two processes of a connection. */
#ifndef CUB3D_SERVER_SANDBOX_H
#define CUB3D_SERVER_SANDBOX_H

#include <stdbool.h>
#include <stddef.h>

/* Closes every descriptor above 2 but those listed. */
void sandbox_keep_only(const int *descriptors, int count);

/* The bytes that this process has mapped. 0 without /proc, when no sandbox can be entered. */
size_t sandbox_address_space(void);

/*
 * From here on the process can use the descriptors that it has, the clock, and limited memory and
 * processor time. It can write no file and start no process; on Linux it can open nothing, and
 * reach no other process. False, with errno set, if that could not be arranged.
 */
bool sandbox_enter(void);

/* The same with lower limits, for the process that speaks ssh. It must call cpu_budget_check. */
bool sandbox_enter_for_ssh(void);

#endif
