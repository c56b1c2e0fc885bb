/* One visitor's process. */
#include "config.h"

#include "server/client/client_process.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "cub3d/client/loop.h"
#include "cub3d/term/clock.h"
#include "server/client/lobby.h"
#include "server/client/text_commands.h"
#include "server/client/today.h"
#include "server/sandbox.h"

#define SEND_RETRY (20 * MILLISECOND) /* how often a backed-up channel is flushed */

enum {
    EXTRA_FD_GAME_SERVER,
    EXTRA_FD_DB_SERVER,
};

typedef struct {
    ServerConnection server;
    DbStorage storage;
    Profile profile;
    Loader loader;
    Ui ui;
    Console console;
} ClientProcess;

static bool has_lost_a_server(const ClientProcess *process)
{
    return process->server.channel.is_closed || process->storage.channel.is_closed;
}

/* The loop calls this each time that it wakes. */
static void service_channels(void *context, Time now)
{
    ClientProcess *process = context;
    ServerConnection *server = &process->server;
    Display *display = &process->console.presenter.display;
    const bool *is_ready = process->console.terminal.extra_fd_is_ready;
    const int64_t snapshots = server->snapshot_count;
    if (is_ready[EXTRA_FD_GAME_SERVER] || channel_is_backed_up(&server->channel))
        server_connection_service(server);
    if (is_ready[EXTRA_FD_DB_SERVER] || channel_is_backed_up(&process->storage.channel))
        db_storage_service(&process->storage);
    /*
     * A snapshot's age shows how busy the machine is. Only half of it counts: all rooms are sent at
     * once, so some snapshots wait even on an idle machine.
     */
    if (server->snapshot_count != snapshots)
        display_note_delay(display, (now - server->header.sent) / 2);
    server->round_trip = gauge_round_trip(&display->pacer.gauge);
    if (has_lost_a_server(process))
        ui_close_screens(&process->ui);
}

static Time next_service(void *context, Time now)
{
    const ClientProcess *process = context;
    return channel_is_backed_up(&process->server.channel) ||
                   channel_is_backed_up(&process->storage.channel)
               ? now + SEND_RETRY
               : NEVER;
}

static void open_screens(ClientProcess *process, SshCommand command)
{
    Settings defaults;
    UiCaps caps = presenter_caps(&process->console.presenter);
    caps.has_lobby = true;
    settings_set_defaults(&defaults);
    profile_open(&process->profile, &process->storage.base, &defaults);
    assets_init_loader(process->server.assets, &process->loader);
    ui_init(&process->ui, &process->profile, &process->loader.base, caps, clock_seed());
    process->ui.today = clock_today();
    lobby_open(&process->ui, &process->server, &process->storage, command, clock_now());
}

/* In place of the game's own line, which has no address. */
static void print_share_line(Ui *ui, const PublicAddress *address)
{
    Buffer line = {0};
    if (!ui->share_text.text[0])
        return;
    share_line_append(&line, ui->share_text.text, address);
    buffer_append_text(&line, "\n");
    print_output(&line);
    ui->share_text.text[0] = '\0';
}

static ExitStatus play(ClientProcess *process, const ServerConfig *config, SshCommand command,
                       TermProbe probe)
{
    const ConsoleSettings settings = {
        .look = {.colors = print_color_is_unwanted() ? COLORS_NONE : CHOICE_AUTO,
                 .glyphs = CHOICE_AUTO},
        .display = {.fps = RESTRICTED_FPS, .shares_host = true},
        .is_restricted = true,
        .idle_seconds = config->idle_seconds};
    Console *console = &process->console;
    if (console_open(console, settings, probe) != STATUS_SUCCESS)
        return STATUS_FAILURE;
    open_screens(process, command);
    Loop loop;
    loop_init(&loop, console, &process->ui);
    loop.network = (Network){service_channels, next_service, process};
    console->terminal.extra_fds[EXTRA_FD_GAME_SERVER] = process->server.channel.socket;
    console->terminal.extra_fds[EXTRA_FD_DB_SERVER] = process->storage.channel.socket;
    loop_run(&loop);
    console->terminal.extra_fds[EXTRA_FD_GAME_SERVER] = -1;
    console->terminal.extra_fds[EXTRA_FD_DB_SERVER] = -1;
    /* Ctrl-C gives up the visitor's slot. After any other ending the game server holds it. */
    if (console->fatal_signal == SIGINT)
        server_connection_send(&process->server, MSG_LOBBY, NULL, 0);
    const bool is_closing = has_lost_a_server(process) || console->fatal_signal == SIGTERM;
    server_connection_close(&process->server);
    channel_close(&process->storage.channel);
    console_leave(console);
    print_share_line(&process->ui, &config->address);
    loop_print_farewell(&loop, false);
    if (is_closing) {
        Buffer goodbye = {0};
        buffer_append_text(&goodbye, "The arcade is closing. Goodbye, and come again.\n");
        print_output(&goodbye);
    }
    return loop_report(&loop);
}

/* Makes the pty the standard descriptors. The rest get low numbers, since select needs those. */
static bool take_descriptors(ClientFds *fds)
{
    int *const kept[] = {&fds->status, &fds->game_server, &fds->db_server};
    if (setsid() < 0 || ioctl(fds->pty, TIOCSCTTY, 0) != 0)
        return false;
    for (int standard = STDIN_FILENO; standard <= STDERR_FILENO; standard++)
        dup2(fds->pty, standard);
    sandbox_keep_only((const int[]){fds->status, fds->game_server, fds->db_server}, COUNT_OF(kept));
    for (int i = 0; i < COUNT_OF(kept); i++) {
        const int low = dup(*kept[i]);
        if (low < 0)
            return false;
        close(*kept[i]);
        *kept[i] = low;
    }
    return true;
}

/* Uses only the visitor's environment, since the server's describes another terminal. */
static TermProbe detect_terminal(const ConnectInfo *info)
{
    static const char *const multiplexers[] = {"TMUX", "STY", "ZELLIJ"};
    for (int i = 0; i < COUNT_OF(multiplexers); i++)
        unsetenv(multiplexers[i]);
    for (int i = 0; i < ENV_COUNT; i++)
        setenv(ENV_NAMES[i], env_value_is_plain(info->env[i]) ? info->env[i] : "", true);
    TermProbe probe = probe_from_environment();
    probe.ssh = (SshPorts){1, 1}; /* any port but 0 marks the link as ssh */
    return probe;
}

/* The process exits when this returns, so nothing is freed. */
static ExitStatus serve(const ServerConfig *config, Assets *assets, const ConnectInfo *info,
                        ClientFds fds)
{
    static ClientProcess process;
    const TermProbe probe = detect_terminal(info);
    if (!sandbox_enter())
        return print_error("the arcade cannot set up its sandbox: %s", strerror(errno));
    server_connection_init(&process.server, fds.game_server, assets);
    process.server.address = config->address;
    process.server.chat.is_forbidden = config->forbids_talk;
    if (!db_storage_open(&process.storage, fds.db_server))
        return print_error(SERVER_IS_BUSY);
    if (!process.storage.welcome.nickname.text[0])
        return print_error("%s", process.storage.welcome.note.text);
    if (info->command.kind == SSH_COMMAND_WHO)
        return text_command_who(&process.server);
    if (info->command.kind == SSH_COMMAND_TOP)
        return text_command_top(&process.storage, info->command.name.text);
    if (info->command.kind == SSH_COMMAND_FEED)
        return text_command_feed(&process.storage);
    if (info->command.kind == SSH_COMMAND_SHARE)
        return text_command_share(&process.storage, &config->address);
    return play(&process, config, info->command, probe);
}

ExitStatus client_process_run(const ServerConfig *config, Assets *assets, const ConnectInfo *info,
                              ClientFds fds)
{
    signal(SIGHUP, SIG_DFL);
    signal(SIGINT, SIG_DFL);
    signal(SIGTERM, SIG_DFL);
    if (!take_descriptors(&fds))
        return STATUS_FAILURE;
    const ExitStatus status = serve(config, assets, info, fds);
    const unsigned char byte = (unsigned char)status;
    return write(fds.status, &byte, 1) == 1 ? status : STATUS_FAILURE;
}
