/* The screen at the bottom of a visitor's stack. */
#include "config.h"

#include "server/client/lobby.h"

#include "cub3d/ui/menu.h"
#include "cub3d/ui/messages.h"
#include "cub3d/ui/solo_screen.h"
#include "server/client/account_pages.h"
#include "server/client/chat_screen.h"
#include "server/client/lobby_pages.h"
#include "server/client/room_pages.h"
#include "server/client/room_screen.h"
#include "server/client/today.h"

enum {
    NAMED_IN_NOTE = 5,
    ACTIVITY_SIZE = 40, /* so that a map's title fits beside a nickname in the list of players */
};

enum {
    ITEM_HELD_ROOM = 1,
    ITEM_NAMED_ROOM,
    ITEM_PROLOGUE,
    ITEM_DESCENT,
    ITEM_SHARE,
    ITEM_MODE,
    ITEM_PRIVATE_ROOM,
    ITEM_CAMPAIGN,
    ITEM_DAILY,
    ITEM_HOST_MAPS,
    ITEM_BOARDS,
    ITEM_FEED,
    ITEM_WATCH,
    ITEM_NICKNAME,
    ITEM_KEYS,
};

typedef struct {
    Menu menu;
    ServerConnection *server;
    DbStorage *storage;
    Match *backdrop;
    Name named_room;          /* the private one that the visitor went to last */
    int64_t snapshots_before; /* the connection's count, when they set out for it */
    MenuItem taken;           /* the line that led to the screens above; a label if none did */
    int64_t account;          /* whose profile is open */
    Today today;

    SoloGame *solo;   /* while the visitor plays alone */
    int reported_map; /* the Map.serial of the last MSG_SOLO */
    Time next_publish;
    Memorials memorials;
} Lobby;

static void add_mode(const Lobby *lobby, MenuPage *page, GameModeId id)
{
    const GameMode *mode = game_mode(id);
    int playing = 0;
    for (int i = 0; i < server_player_count(lobby->server); i++) {
        const ListedPlayer player = server_player(lobby->server, i);
        playing += player.is_in_public_room && player.mode == id;
    }
    menu_add(page, mode->title,
             playing > 0                        ? shortf("%d playing", playing).text
             : mode->variant(0).min_players > 0 ? "with bots"
                                                : "",
             (MenuItem){ITEM_MODE, (int)id});
}

static void note_other_players(const ServerConnection *server, Panel *panel)
{
    Buffer note = {0};
    const int named = min_int(server_player_count(server), NAMED_IN_NOTE);
    for (int i = 0; i < named; i++)
        buffer_printf(&note, "%s%s", i ? ", " : "Here: ", server_player(server, i).name.text);
    if (server->list.count > named)
        buffer_printf(&note, " and %d more", server->list.count - named);
    buffer_append_text(&note, named > 0 ? "." : "Nobody else is here.");
    panel_note(panel, buffer_text(&note));
    buffer_free(&note);
}

/* The day's one try is no place to learn the keys. */
static bool is_newcomer(const Profile *profile)
{
    return profile->history.count == 0 && !campaign_is_begun(&CAMPAIGN_BUNDLED, &profile->progress);
}

static void build(const Menu *menu, MenuPage *page)
{
    const Lobby *lobby = (const Lobby *)menu;
    const ServerConnection *server = lobby->server;
    const Ui *ui = menu->screen.ui;
    const Folder *host_maps = server->assets->folder;
    SET_TEXT(page->panel.title, "The arcade");
    if (server->list.held_room.text[0])
        menu_add(page, "Back to your seat", server->list.held_room.text,
                 (MenuItem){ITEM_HELD_ROOM, 0});
    else if (lobby->named_room.text[0])
        menu_add(page, "Back to the room", lobby->named_room.text, (MenuItem){ITEM_NAMED_ROOM, 0});
    if (is_newcomer(ui->profile))
        menu_add(page, "Learn to play", "prologue", (MenuItem){ITEM_PROLOGUE, 0});
    menu_add(page, "Today's descent", today_try_state(ui), (MenuItem){ITEM_DESCENT, 0});
    if (today_finished_try(&ui->profile->history, ui->today))
        menu_add(page, "Your line to share...", "", (MenuItem){ITEM_SHARE, 0});
    for (GameModeId id = 0; id < MODE_MULTIPLAYER_COUNT; id++)
        add_mode(lobby, page, id);
    menu_add(page, "A private room...", "", (MenuItem){ITEM_PRIVATE_ROOM, 0});
    menu_add_gap(page);
    menu_add(page, "The campaign, and settings", "", (MenuItem){ITEM_CAMPAIGN, 0});
    menu_add(page, "The daily maze", "", (MenuItem){ITEM_DAILY, 0});
    if (host_maps)
        menu_add(page, "The host's maps...", host_maps->campaign.title,
                 (MenuItem){ITEM_HOST_MAPS, 0});
    menu_add(page, "The boards...", "", (MenuItem){ITEM_BOARDS, 0});
    menu_add(page, "The feed...", "", (MenuItem){ITEM_FEED, 0});
    menu_add(page, "Watch someone...", "", (MenuItem){ITEM_WATCH, 0});
    if (!db_storage_is_guest(lobby->storage)) {
        menu_add(page, "Your ssh keys...", "", (MenuItem){ITEM_KEYS, 0});
        menu_add(page, "Your nickname...", "", (MenuItem){ITEM_NICKNAME, 0});
    }
    note_other_players(server, &page->panel);
    page->reminder =
        shortf("Up Down choose  Enter go  %s%s",
               server->chat.is_forbidden
                   ? ""
                   : message_key(ui_bindings(menu->screen.ui), ACTION_TALK, " talk  ").text,
               message_key(ui_bindings(menu->screen.ui), ACTION_QUIT, " leave").text);
}

static void play_solo(Lobby *lobby, MapId id, bool opens_menu, Time now)
{
    Ui *ui = lobby->menu.screen.ui;
    const SoloStart start = {.options = {.has_menu = true,
                                         .allows_next_run = true,
                                         .sets_times = true,
                                         .memorials = &lobby->memorials},
                             .map = ui->maps->load(ui->maps, (MapRequest){.id = id}),
                             .opens_menu = opens_menu};
    if (!start.map)
        return;
    /* Another connection with this key may have played since the last time. */
    profile_refresh_progress(ui->profile);
    saves_refresh(&ui->profile->saves, ui->profile->storage);
    lobby->today.defeat_count = 0;
    lobby->solo = solo_screen_open(ui, start, now);
    lobby->reported_map = 0;
}

static void join(Lobby *lobby, Name room, GameModeId mode, Time now)
{
    room_screen_join(lobby->menu.screen.ui, lobby->server, (JoinRequest){room, mode},
                     lobby->backdrop, now);
}

static void activate(Menu *menu, MenuItem item, const UiInput *input)
{
    Lobby *lobby = (Lobby *)menu;
    Ui *ui = menu->screen.ui;
    lobby->taken = item;
    if (item.id == ITEM_PRIVATE_ROOM)
        lobby->snapshots_before = lobby->server->snapshot_count;
    if (item.id == ITEM_HELD_ROOM || item.id == ITEM_NAMED_ROOM)
        join(lobby, item.id == ITEM_HELD_ROOM ? lobby->server->list.held_room : lobby->named_room,
             MODE_TAG, input->now);
    else if (item.id == ITEM_PROLOGUE)
        play_solo(lobby, map_id_level(&CAMPAIGN_BUNDLED, CAMPAIGN_BUNDLED.first_level), false,
                  input->now);
    else if (item.id == ITEM_DESCENT)
        play_solo(lobby, map_id_daily_descent(ui->today), false, input->now);
    else if (item.id == ITEM_SHARE)
        share_page_open(ui, today_finished_try(&ui->profile->history, ui->today),
                        &lobby->server->address);
    else if (item.id == ITEM_MODE)
        join(lobby, name_of(""), (GameModeId)item.value, input->now);
    else if (item.id == ITEM_PRIVATE_ROOM)
        private_room_page_open(ui, lobby->server, lobby->backdrop, &lobby->named_room);
    else if (item.id == ITEM_CAMPAIGN)
        play_solo(lobby, map_id_level(&CAMPAIGN_BUNDLED, 0), true, input->now);
    else if (item.id == ITEM_HOST_MAPS)
        play_solo(lobby, map_id_level(&lobby->server->assets->folder->campaign, 0), true,
                  input->now);
    else if (item.id == ITEM_DAILY)
        play_solo(lobby, map_id_daily(ui->today), false, input->now);
    else if (item.id == ITEM_BOARDS)
        leaderboards_open(ui, lobby->storage, lobby->server->assets);
    else if (item.id == ITEM_FEED)
        feed_page_open(ui, lobby->storage);
    else if (item.id == ITEM_WATCH)
        watch_menu_open(ui, lobby->server, lobby->backdrop);
    else if (item.id == ITEM_KEYS)
        keys_page_open(ui, lobby->storage);
    else
        nickname_page_open(ui, lobby->storage);
}

/* The menu key, which closes any other menu, must not end the visit. */
static bool intercept(Menu *menu, MenuItem item, const UiInput *input)
{
    (void)item;
    if (input_is(input, ACTION_TALK))
        chat_screen_open(menu->screen.ui, ((Lobby *)menu)->server, false);
    return input_is(input, ACTION_MENU) || input_is(input, ACTION_TALK);
}

static const char *hint_for(MenuItem item)
{
    switch (item.id) {
    case ITEM_PROLOGUE:
        return "New here? Two minutes that teach the keys, before your one try";
    case ITEM_DESCENT:
        return "The same twelve floors for everyone, and one scored try";
    case ITEM_BOARDS:
        return "The best of each game, with runs to watch";
    case ITEM_MODE:
        return game_mode((GameModeId)item.value)->about;
    case ITEM_PRIVATE_ROOM:
        return "Make a room for your friends, or join theirs";
    case ITEM_KEYS:
        return "Be one player on a laptop and a desktop";
    case ITEM_CAMPAIGN:
        return "Play alone: as many descents as you like, the levels and mazes";
    case ITEM_HOST_MAPS:
        return "Play alone; with an ssh key, your times are kept";
    case ITEM_DAILY:
        return "One maze a day for everyone, with the best runs as ghosts";
    default:
        return "";
    }
}

static void draw(Screen *screen, ScreenOutput *output, Time now)
{
    const Lobby *lobby = (Lobby *)screen;
    const char *name = lobby->storage->welcome.nickname.text;
    ClientState state;
    client_state_capture(&state, lobby->backdrop, SOLO_PLAYER, FIXED_ONE);
    play_screen_draw_backdrop(screen->ui, &state, output);
    menu_draw(screen, output, now);
    if (!screen->above)
        today_fill_sidebar(&lobby->today, screen->ui, lobby->server, &output->hud.sidebar);
    chat_draw_in_lobby(lobby->server, output, now);
    /* The help is for the games on the menu, and not for the map behind it. */
    output->help_note[0] = '\0';
    output->is_offered[ACTION_FIRE] = true;
    output->is_offered[ACTION_SCREENSHOT] = false;
    SET_TEXT(output->hud.status.name,
             shortf("%s%s", name, db_storage_is_guest(lobby->storage) ? ", a guest" : "").text);
    const MenuItem item = menu_selected(&lobby->menu);
    const bool has_tried = history_try(&screen->ui->profile->history, screen->ui->today) != NULL;
    SET_TEXT(output->hud.banners.hint,
             item.id == ITEM_DESCENT && (has_tried || lobby->today.is_guest)
                 ? today_standing(&lobby->today, screen->ui).text
                 : hint_for(item));
}

/* A solo game runs in this process, so the server has to be told of it. */
static Time report_solo(Lobby *lobby, Time now)
{
    const Match *match = solo_match(lobby->solo);
    if (match->map->serial != lobby->reported_map) {
        ShortString activity = {""};
        copy_text(activity.text, ACTIVITY_SIZE, buffer_text(&match->map->title));
        const MapId map = match->map->id;
        const int depth =
            floor_is_daily_try(map) && map.day == lobby->menu.screen.ui->today ? map.depth : 0;
        channel_send(&lobby->server->channel, MSG_SOLO, &activity, sizeof activity,
                     (Span){(const char *)&depth, sizeof depth});
        lobby->reported_map = match->map->serial;
    }
    today_follow_memorials(&lobby->memorials, match->map, lobby->storage);
    if (lobby->server->watchers == 0)
        return NEVER;
    if (now >= lobby->next_publish) {
        server_connection_publish(lobby->server, match);
        lobby->next_publish = now + SNAPSHOT_INTERVAL;
    }
    return lobby->next_publish;
}

/*
 * Once the key is linked or unlinked, the settings and the times in hand are another account's. A
 * key that had no account keeps them, since its new one is made to store them.
 */
static void follow_account(Lobby *lobby)
{
    Profile *profile = lobby->menu.screen.ui->profile;
    const int64_t account = lobby->storage->welcome.account;
    if (account == lobby->account || lobby->solo || profile->pending.is_active)
        return;
    if (lobby->account != 0) {
        Settings defaults;
        settings_set_defaults(&defaults);
        profile_close(profile);
        profile_open(profile, &lobby->storage->base, &defaults);
    }
    lobby->account = account;
    lobby->today.is_current = false;
}

static Time after_input(Screen *screen, Time now)
{
    Lobby *lobby = (Lobby *)screen;
    ServerConnection *server = lobby->server;
    screen->ui->watchers = server->watchers;
    follow_account(lobby);
    if (server->chat.was_too_fast)
        ui_tell(screen->ui, "That was not sent: wait a moment between lines", now);
    server->chat.was_too_fast = false;
    if (server->rejection.text[0]) {
        ui_tell_until_key(screen->ui, server->rejection.text);
        server->rejection.text[0] = '\0';
        /* There is no way back to a room that the visitor never got into. */
        if (server->snapshot_count == lobby->snapshots_before)
            lobby->named_room = name_of("");
        screen_close_above(screen);
    }
    if (!screen->above)
        today_refresh(&lobby->today, screen->ui, lobby->storage);
    return lobby->solo ? report_solo(lobby, now) : NEVER;
}

/* Lines come and go during a game: the prologue's, and the way back to a room. */
static void reselect(Lobby *lobby)
{
    if (lobby->taken.id == ITEM_PRIVATE_ROOM &&
        lobby->server->snapshot_count != lobby->snapshots_before)
        menu_select_item(&lobby->menu, (MenuItem){ITEM_NAMED_ROOM, 0});
    else if (lobby->taken.id != MENU_LABEL)
        menu_select_item(&lobby->menu, lobby->taken);
    lobby->taken.id = MENU_LABEL;
}

static void resume(Screen *screen, Time now)
{
    (void)now;
    Lobby *lobby = (Lobby *)screen;
    lobby->solo = NULL;
    lobby->today.is_current = false;
    reselect(lobby);
    buffer_clear(&screen->ui->alert);
    /* Timed news is about the game that was left. News that awaits a key is the lobby's own. */
    if (screen->ui->news_until != NEVER)
        screen->ui->news_until = 0;
    server_connection_send(lobby->server, MSG_LOBBY, NULL, 0);
}

static void destroy(Screen *screen)
{
    match_destroy(((Lobby *)screen)->backdrop);
}

static bool load_backdrop(Lobby *lobby)
{
    MapLoader *maps = lobby->menu.screen.ui->maps;
    lobby->backdrop = match_create_solo();
    Map *map = lobby->backdrop
                   ? maps->load(maps, (MapRequest){.id = map_id_level(&CAMPAIGN_BUNDLED, 0)})
                   : NULL;
    return map && match_start(lobby->backdrop, map, match_config_solo(map, DIFFICULTY_EXPLORE));
}

void lobby_open(Ui *ui, ServerConnection *server, DbStorage *storage, SshCommand command, Time now)
{
    static const ScreenType screen_type = {.level = SCREEN_OPAQUE,
                                           .handle = menu_handle,
                                           .after_input = after_input,
                                           .draw = draw,
                                           .resume = resume,
                                           .destroy = destroy};
    static const MenuType type = {.build = build, .activate = activate, .intercept = intercept};
    Lobby *lobby = screen_push(ui, &screen_type, sizeof *lobby);
    ui->out_of_memory |= !lobby || !load_backdrop(lobby);
    if (ui->out_of_memory)
        return;
    lobby->menu.type = &type;
    lobby->server = server;
    lobby->storage = storage;
    lobby->account = storage->welcome.account;
    ui_tell_until_key(ui, storage->welcome.note.text);
    if (command.kind == SSH_COMMAND_ROOM) {
        lobby->named_room = command.name;
        join(lobby, command.name, MODE_TAG, now);
    } else if (command.kind == SSH_COMMAND_WATCH) {
        room_screen_watch(ui, server, command.name, lobby->backdrop, now);
    } else if (command.kind == SSH_COMMAND_DAILY) {
        play_solo(lobby, map_id_daily(ui->today), false, now);
    } else if (command.kind == SSH_COMMAND_DESCENT) {
        play_solo(lobby, map_id_daily_descent(ui->today), false, now);
    }
}
