/* Kicks, bans, pardons and removals. */
#ifndef CUB3D_SERVER_ADMIN_MODERATION_H
#define CUB3D_SERVER_ADMIN_MODERATION_H

#include "server/admin/commands.h"
#include "server/db/db.h"

/* The working directory must be the state folder. It prints the result. */
ExitStatus moderation_run(Db *db, AdminCommand command);

#endif
