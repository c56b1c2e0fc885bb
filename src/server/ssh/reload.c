/* Replaces the running program with the installed one. */
#include "config.h"

#include "server/ssh/reload.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/auxv.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <unistd.h>

#include "cub3d/base/file.h"
#include "cub3d/term/clock.h"
#include "server/db/schema.h"
#include "server/sandbox.h"
#include "server/ssh/handover.h"

/*
 * Holds a row: "starter" VERSION SCHEMA CONNECTIONS CONTROL SERVER_SOCKET, or "successor" VERSION
 * SCHEMA FILE.
 */
#define STEP_VARIABLE "CUB3D_ARCADE_RELOAD"

#define STARTER_TIMEOUT (60 * SECOND)

ExitStatus reload_read_step(ReloadStep *step)
{
    const char *value = getenv(STEP_VARIABLE);
    *step = (ReloadStep){.kind = RELOAD_NONE};
    if (!value)
        return STATUS_SUCCESS;
    Span text = span_of(value);
    ControlRow row;
    row_next(&text, &row);
    unsetenv(STEP_VARIABLE);
    *step = (ReloadStep){.kind = row_is(&row, "starter") ? RELOAD_STARTER : RELOAD_SUCCESSOR,
                         .sockets = {row_number(&row, 3), row_number(&row, 4)},
                         .server_socket = row_number(&row, 5),
                         .handover = row_number(&row, 3)};
    /* The old servers go on using the database, so its schema must stay as it is. */
    if (row_number(&row, 1) != HANDOVER_VERSION || row_number(&row, 2) != SCHEMA_VERSION)
        return print_error("version " VERSION " cannot run beside the arcade that is open; "
                           "restart it instead");
    return STATUS_SUCCESS;
}

/*
 * The path by which the program was started. Unlike /proc/self/exe, it leads to a file that has
 * replaced this one, and through a link that has been changed.
 */
static const char *program_path(void)
{
    return (const char *)getauxval(AT_EXECFN); /* NOLINT(performance-no-int-to-ptr) */
}

/* Returns only on failure, with errno set. */
static void execute(const Listener *listener, const char *kind, ShortString descriptors)
{
    const ShortString row =
        shortf("%s\t%d\t%d\t%s", kind, HANDOVER_VERSION, SCHEMA_VERSION, descriptors.text);
    if (setenv(STEP_VARIABLE, row.text, true) == 0)
        execv(program_path(), listener->arguments);
}

static void answer(const ControlRequest *request, const char *failure)
{
    Buffer rows = {0};
    if (failure)
        buffer_printf(&rows, "error\tcannot reload: %s\n", failure);
    buffer_printf(&rows, "done\t%d\n", (int)getpid());
    control_request_report(request, &rows);
    control_request_close(request);
}

void reload_report(Reload *reload, const char *failure)
{
    if (failure)
        print_error("cannot reload: %s", failure);
    else
        print_error("reloaded: version " VERSION " takes the new visits");
    if (reload->has_request)
        answer(&reload->request, failure);
    *reload = (Reload){0};
}

static bool fork_starter(Listener *listener)
{
    Reload *reload = &listener->reload;
    ServerSockets sockets;
    /* The new servers become the listener's children when the starter exits. */
    if (prctl(PR_SET_CHILD_SUBREAPER, 1) != 0 || !server_sockets_open(&reload->sockets, &sockets))
        return false;
    reload->program_stamp = paths_stamp(program_path());
    reload->deadline = clock_now() + STARTER_TIMEOUT;
    reload->starter = fork();
    if (reload->starter == 0) {
        const int kept[] = {sockets.connections, sockets.control, listener->server_socket};
        sandbox_keep_only(kept, 3);
        execute(listener, "starter", shortf("%d\t%d\t%d", kept[0], kept[1], kept[2]));
        _exit((int)print_error("cannot run %s: %s", program_path(), strerror(errno)));
    }
    server_sockets_close(sockets);
    if (reload->starter < 0)
        server_sockets_close(reload->sockets);
    return reload->starter > 0;
}

void reload_begin(Listener *listener, const ControlRequest *request)
{
    Reload asked = {.has_request = request != NULL};
    if (request)
        asked.request = *request;
    if (listener->reload.starter) {
        reload_report(&asked, "another reload is under way");
    } else if (listener->children.generation_count == MAX_GENERATIONS) {
        reload_report(&asked, "too many earlier reloads still have visitors");
    } else {
        listener->reload = asked;
        if (!fork_starter(listener))
            reload_report(&listener->reload, strerror(errno));
    }
}

/* Returns only on failure, with errno set. */
static void become_successor(const Listener *listener)
{
    Listener successor = *listener;
    successor.game_server = listener->reload.sockets.connections;
    Buffer text = {0};
    handover_format(&successor, &text);
    const int file = memfd_create("handover", 0);
    if (file >= 0 && !text.failed && file_write_all(file, buffer_span(&text)))
        execute(listener, "successor", shortf("%d", file));
    const int cause = errno;
    buffer_free(&text);
    if (file >= 0)
        close(file);
    errno = cause;
}

void reload_finish(Listener *listener, int status)
{
    Reload *reload = &listener->reload;
    const char *failure = "the new program did not start, and the old one goes on; see its log";
    if (status == 0 && paths_stamp(program_path()) != reload->program_stamp) {
        failure = "the program was replaced meanwhile; try again";
    } else if (status == 0 &&
               children_add_generation(&listener->children, reload->sockets.control)) {
        /* The successor has no use for the way to the old game server. */
        fcntl(listener->game_server, F_SETFD, FD_CLOEXEC);
        become_successor(listener);
        failure = strerror(errno);
        listener->children.generation_count--;
    }
    server_sockets_close(reload->sockets);
    reload_report(reload, failure);
}

Time reload_kill_overdue(const Reload *reload, Time now)
{
    if (reload->starter && reload->deadline <= now)
        kill(reload->starter, SIGKILL);
    return reload->starter && reload->deadline > now ? reload->deadline : NEVER;
}

void reload_cancel(Reload *reload)
{
    if (!reload->starter)
        return;
    kill(reload->starter, SIGKILL);
    server_sockets_close(reload->sockets);
    reload_report(reload, "the arcade is closing");
}
