/* Visitors' screens with no terminal, on a simulated clock. */
#include "config.h"

#include "server/client/visitor.h"

#include <sys/socket.h>
#include <wctype.h>

#include "cub3d/base/text.h"
#include "server/db/db_fixture.h"
#include "server/game/requests.h"
#include "server/game/updates.h"
#include "server/test_assets.h"

enum {
    MAX_VISITORS = 8,
    MAX_ROOMS = 2,
    ROUND_TRIPS = 3, /* more than any request takes to show */
};

static Clients clients;
static Visitor visitors[MAX_VISITORS];
static int visitor_count;
static Time now = SECOND;

void arcade_start(void)
{
    db_fixture_set_today(TODAY);
    db_fixture_start();
    ck_assert(clients_init(&clients, test_assets(), MAX_VISITORS, MAX_ROOMS, 1));
}

void arcade_stop(void)
{
    for (Visitor *visitor = visitors; visitor < visitors + visitor_count; visitor++) {
        ui_free(&visitor->ui);
        driver_free(&visitor->driver);
        loader_free(&visitor->loader);
        profile_close(&visitor->profile);
        db_storage_close(&visitor->storage);
        server_connection_close(&visitor->server);
    }
    clients_free(&clients);
    db_fixture_stop();
}

static void run_game_server(void)
{
    Channel *database = db_fixture_welcomes();
    Welcome welcome;
    channel_fill(database);
    for (Message message;
         channel_take(database, &message) && message_read(&message, &welcome, sizeof welcome);)
        if (clients_find(&clients, welcome.client_id))
            clients_welcome(&clients, clients_find(&clients, welcome.client_id), &welcome, now);
    for (int i = clients.count - 1; i >= 0; i--) {
        channel_flush(&clients.items[i].channel);
        channel_fill(&clients.items[i].channel);
        requests_handle_all(&clients, &clients.items[i], now);
    }
    updates_advance_and_send(&clients, now);
    updates_send_results(&clients, database);
}

static void run_once(void)
{
    run_game_server();
    for (Visitor *visitor = visitors; visitor < visitors + visitor_count; visitor++) {
        server_connection_service(&visitor->server);
        db_storage_service(&visitor->storage);
        driver_pass(&visitor->driver, now - visitor->driver.now);
        db_fixture_sync(&visitor->profile, now);
    }
}

void arcade_pass(Time time)
{
    for (const Time end = now + time; now < end; now += SNAPSHOT_INTERVAL)
        run_once();
    for (int i = 0; i < ROUND_TRIPS; i++)
        run_once();
}

Visitor *visit(const char *user, const char *key, const char *command)
{
    int ends[2];
    Settings settings;
    SshCommand parsed;
    ck_assert(visitor_count < MAX_VISITORS && socket_pair(SOCK_STREAM, ends));
    ck_assert_ptr_null(ssh_command_parse(command, &parsed));
    Visitor *visitor = &visitors[visitor_count++];
    Login login = login_of(user, key);
    visitor->client_id = login.client_id = clients_add(&clients, ends[0], &login.key)->id;
    server_connection_init(&visitor->server, ends[1], test_assets());
    visitor->server.address = (PublicAddress){"example.org", 2222};
    db_fixture_connect(&visitor->storage, login);
    settings_set_defaults(&settings);
    profile_open(&visitor->profile, &visitor->storage.base, &settings);
    assets_init_loader(test_assets(), &visitor->loader);
    ui_init(&visitor->ui, &visitor->profile, &visitor->loader.base,
            (UiCaps){.has_mouse = true, .has_lobby = true}, 1);
    visitor->ui.today = TODAY;
    visitor->driver = (UiDriver){.ui = &visitor->ui, .now = now};
    lobby_open(&visitor->ui, &visitor->server, &visitor->storage, parsed, now);
    arcade_pass(0);
    return visitor;
}

Client *client_of(const Visitor *visitor)
{
    return clients_find(&clients, visitor->client_id);
}

void arcade_forbid_talk(void)
{
    clients.forbids_talk = true;
}

void hold(Visitor *visitor, Key key, Time time)
{
    driver_key(&visitor->driver, key, KEY_PRESSED);
    arcade_pass(time);
    driver_key(&visitor->driver, key, KEY_RELEASED);
    arcade_pass(0);
}

void press(Visitor *visitor, Key key)
{
    hold(visitor, key, 0);
}

void enter_text(Visitor *visitor, EventKind kind, const char *text)
{
    for (Span rest = span_of(text); rest.length > 0;) {
        const Key typed = (Key)text_next(&rest).code;
        const Key key = (Key)towlower((wint_t)typed);
        const Event event = {kind, .key = {.key = key, .position = key, .text = typed}};
        ui_handle(&visitor->ui, &event, &visitor->driver.layout, now);
    }
    arcade_pass(0);
}

const char *screen_of(Visitor *visitor)
{
    return driver_screen(&visitor->driver, (Size){80, 24});
}

const Hud *hud_of(Visitor *visitor)
{
    driver_has_changed(&visitor->driver);
    return &visitor->driver.output.hud;
}

static bool is_selected(Visitor *visitor, const char *line)
{
    const Panel *panel = &hud_of(visitor)->panel;
    return strncmp(panel->lines[panel->selected].first, line, strlen(line)) == 0;
}

void choose(Visitor *visitor, const char *line)
{
    for (int i = 0; !is_selected(visitor, line); i++) {
        ck_assert_msg(i < PANEL_MAX_LINES, "no %s in:\n%.1920s", line, screen_of(visitor));
        press(visitor, KEY_DOWN);
    }
    press(visitor, KEY_ENTER);
}
