/* The host's commands. */
#include "config.h"

#include "server/admin/commands.h"

#include <errno.h>
#include <fcntl.h>
#include <grp.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "server/admin/moderation.h"
#include "server/admin/status.h"
#include "server/db/bans.h"

#define RELOAD_TIMEOUT (75 * SECOND) /* longer than the listener allows a new program */

/*
 * Root takes on the folder's owner, so that any file it makes is the arcade's, and so that it reads
 * nothing of the arcade's with root's rights. systemd keeps the service's folder inside one that
 * only root can enter, and SQLite looks at every folder on the way, so this one becomes the root
 * of the file system first. Where that is forbidden, the owner needs a way to it.
 */
static bool enter_state_folder(const char *path)
{
    struct stat folder;
    if (chdir(path) != 0 || stat(".", &folder) != 0)
        return false;
    if (geteuid() != 0 || folder.st_uid == 0)
        return true;
    return (chroot(".") == 0 || errno == EPERM) && setgroups(0, NULL) == 0 &&
           setgid(folder.st_gid) == 0 && setuid(folder.st_uid) == 0;
}

/* Prints the report's error, or that no arcade has answered. */
static ExitStatus check_report(const AdminReport *report, const ServerConfig *config)
{
    if (report->error.text[0])
        return print_error("%s", report->error.text);
    return report->arcades > 0 ? STATUS_SUCCESS
                               : print_error("no arcade is open on %s", config->state.text);
}

static ExitStatus reload(const ServerConfig *config)
{
    AdminReport report = {0};
    report_request(&report, control_packet("reload"), RELOAD_TIMEOUT);
    const ExitStatus status = check_report(&report, config);
    report_free(&report);
    return status;
}

static ExitStatus open_database(Db *db, const ServerConfig *config)
{
    if (!db_open(db, DATABASE_NAME))
        return print_error("cannot use %s: %s", server_database_path(config).text, db->error.text);
    bans_forget_expired(db);
    return STATUS_SUCCESS;
}

/* Opening the database may migrate it, so an arcade of this version must have answered first. */
static ExitStatus print_status(const ServerConfig *config, int proc)
{
    AdminReport report = {0};
    Db db = {0};
    report_request(&report, control_packet("status"), REPORT_TIMEOUT);
    ExitStatus status = check_report(&report, config);
    if (report.arcades > 0 && (open_database(&db, config) != STATUS_SUCCESS ||
                               status_print(&report, &db, proc) != STATUS_SUCCESS))
        status = STATUS_FAILURE;
    db_close(&db);
    report_free(&report);
    return status;
}

static ExitStatus moderate(const ServerConfig *config, AdminCommand command)
{
    Db db;
    const ExitStatus status = open_database(&db, config) == STATUS_SUCCESS
                                  ? moderation_run(&db, command)
                                  : STATUS_FAILURE;
    db_close(&db);
    return status;
}

ExitStatus admin_command_run(const ServerConfig *config, AdminCommand command)
{
    const int proc = open("/proc", O_PATH | O_DIRECTORY); /* out of reach after the next step */
    if (!enter_state_folder(config->state.text) || access(DATABASE_NAME, F_OK) != 0)
        return print_error("cannot use %s: %s; for the service, be root and give "
                           "--state=/var/lib/" PACKAGE "-arcade",
                           server_database_path(config).text, strerror(errno));
    if (command.kind == COMMAND_RELOAD)
        return reload(config);
    return command.kind == COMMAND_STATUS ? print_status(config, proc) : moderate(config, command);
}
