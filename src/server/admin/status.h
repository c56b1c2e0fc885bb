/* What --status prints. */
#ifndef CUB3D_SERVER_ADMIN_STATUS_H
#define CUB3D_SERVER_ADMIN_STATUS_H

#include "cub3d/cli/print.h"
#include "server/admin/report.h"
#include "server/db/db.h"

/* It takes a moment, over which it measures the load. `proc` is the folder /proc. */
ExitStatus status_print(const AdminReport *report, Db *db, int proc);

#endif
