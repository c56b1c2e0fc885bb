/* cub3d-tui-arcade: an ssh server whose visitors play together. */
#include "config.h"

#include <errno.h>
#include <fcntl.h>
#include <malloc.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cub3d/base/file.h"
#include "cub3d/base/text.h"
#include "cub3d/term/signals.h"
#include "server/channel.h"
#include "server/db/db_server.h"
#include "server/flags.h"
#include "server/game/game_server.h"
#include "server/sandbox.h"
#include "server/ssh/listener.h"

enum {
    SPARE_DESCRIPTORS = 64,
    LARGE_BLOCK = 64 << 10
};

/* Migrates the database, and carries out `admin`'s action if it has a target. SQLite cannot be
 * carried across a fork, so the database is closed again. */
static ExitStatus prepare_database(const ServerConfig *config, const AdminArgs *admin)
{
    const FilePath path = server_database_path(config);
    if (admin->target ? access(path.text, F_OK) != 0 : !file_make_parents(path.text))
        return print_error("cannot use %s: %s", path.text, strerror(errno));
    Db db;
    ExitStatus status = STATUS_SUCCESS;
    if (!db_open(&db, path.text))
        status = print_error("cannot use %s: %s", path.text, db.error.text);
    else if (admin->target && !accounts_moderate(&db, admin->action, admin->target))
        status = print_error("%s: %s", admin->target, db.error.text);
    db_close(&db);
    return status;
}

static ExitStatus raise_descriptor_limit(const ServerConfig *config)
{
    const rlim_t needed = (rlim_t)config->max_visitors * 2 + SPARE_DESCRIPTORS;
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) == 0 && limit.rlim_cur >= needed)
        return STATUS_SUCCESS;
    limit.rlim_cur = needed;
    if (setrlimit(RLIMIT_NOFILE, &limit) == 0)
        return STATUS_SUCCESS;
    return print_error("%d visitors need %ld open files; raise ulimit -Hn, or lower --max-visitors",
                       config->max_visitors, (long)needed);
}

/* Forks the database server and the game server. The host key has not been read yet, so neither
 * they nor any client process ever holds it. */
static bool start_servers(const ServerConfig *config, Assets *assets, int connections, int shutdown)
{
    int logins[2];
    int welcomes[2];
    const pid_t db_server =
        socket_pair(SOCK_DGRAM, logins) && socket_pair(SOCK_STREAM, welcomes) ? fork() : -1;
    if (db_server == 0) {
        signals_ignore();
        sandbox_keep_only((const int[]){logins[0], welcomes[0]}, 2);
        _exit((int)db_server_run(config, assets, logins[0], welcomes[0]));
    }
    const pid_t game_server = db_server > 0 ? fork() : -1;
    if (game_server == 0) {
        signals_ignore();
        sandbox_keep_only((const int[]){shutdown, connections, logins[1], welcomes[1]}, 4);
        _exit((int)game_server_run(
            config, assets, (GameServerSockets){shutdown, connections, logins[1], welcomes[1]}));
    }
    return game_server > 0;
}

static ExitStatus serve(ServerConfig *config, FilePath data_dir)
{
    static Assets assets;
    const int listener =
        raise_descriptor_limit(config) == STATUS_SUCCESS ? listener_open(config) : -1;
    if (listener < 0 || assets_load(&assets, data_dir, config->maps) != STATUS_SUCCESS)
        return STATUS_FAILURE;
    if (!public_address_complete(&config->address, listener))
        return print_error("cannot tell where the arcade listens");
    int connections[2];
    int shutdown[2];
    if (!socket_pair(SOCK_DGRAM, connections) || !socket_pair(SOCK_STREAM, shutdown) ||
        !start_servers(config, &assets, connections[0], shutdown[0]))
        return print_error("cannot start the arcade's processes: %s", strerror(errno));
    sandbox_keep_only((const int[]){listener, connections[1], shutdown[1]}, 3);
    /* An ssh process may have to wait until the game server takes its connection. */
    fcntl(connections[1], F_SETFL, 0);
    return listener_serve(config, listener, connections[1], shutdown[1]);
}

int main(int argc, char **argv)
{
    ServerConfig config = {0};
    AdminArgs admin = {0};
    /* Most of a large block is never touched, and costs a visitor nothing if it is mapped afresh.
     * Set before the maps are loaded, or calloc would find and clear the holes that they leave. */
    mallopt(M_MMAP_THRESHOLD, LARGE_BLOCK);
    print_set_program(PACKAGE "-arcade");
    text_use_utf8();
    signal(SIGXFSZ, SIG_IGN);
    signal(SIGPIPE, SIG_IGN);
    umask(S_IRWXG | S_IRWXO);
    ExitStatus status = flags_parse(argc, argv, &config, &admin);
    if (status == STATUS_SUCCESS && !admin.has_printed_info)
        status = prepare_database(&config, &admin);
    if (status != STATUS_SUCCESS || admin.has_printed_info || admin.target)
        return (int)status;
    return (int)serve(&config, paths_data_dir("/proc/self/exe", argv[0]));
}
