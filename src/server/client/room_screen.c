/* The overlay for a match that runs elsewhere. */
#include "config.h"

#include "server/client/room_screen.h"

#include <string.h>

#include "cub3d/ui/messages.h"
#include "cub3d/ui/play_screen.h"
#include "server/client/chat_screen.h"
#include "server/client/mode_menu.h"

/* How long the lobby stays on the terminal while the first snapshot is awaited. */
#define FIRST_SNAPSHOT_WAIT SECOND
#define INVITATION_TIME (15 * SECOND)

enum {
    TALK_KEY_TICKS = 30 * TICKS_PER_SECOND,
    GOAL_TICKS = 7 * TICKS_PER_SECOND, /* from joining to the end of the hint about the goal */
};

typedef struct {
    Screen screen;
    PlayScreen *play;
    ServerConnection *server;
    Time opened;
    Time invites_until;   /* after the menu key, for a player who gets no menu */
    int64_t last_tick;    /* the game's, in the last snapshot; INT64_MAX before the first */
    int64_t ticks_played; /* since joining, over all matches */
    ModeSelection selection;
} RoomScreen;

static bool has_snapshot(const RoomScreen *room)
{
    return room->server->remote.map != NULL;
}

/* The play screen gets a call's key too, so that a move goes on past it. */
static void handle_chat(RoomScreen *room, const UiInput *input)
{
    Ui *ui = room->screen.ui;
    if (input_is(input, ACTION_TALK) && room->play->is_spectator) {
        ui_tell(ui, "You are only watching, so you neither talk nor hear", input->now);
    } else if (input_is(input, ACTION_TALK)) {
        chat_screen_open(ui, room->server, true);
    } else if (input_is(input, ACTION_CALL)) {
        chat_send_call(room->server, input->key);
    }
}

static bool handle(Screen *screen, const UiInput *input)
{
    RoomScreen *room = (RoomScreen *)screen;
    const SnapshotHeader *header = &room->server->header;
    if (has_snapshot(room))
        handle_chat(room, input);
    if (!input_is(input, ACTION_MENU) || !has_snapshot(room))
        return input_is(input, ACTION_TALK);
    screen_close_above(screen);
    room->invites_until = header->may_choose ? 0 : input->now + INVITATION_TIME;
    if (header->may_choose)
        mode_menu_open(screen->ui, room->server, &room->selection);
    else if (room->play->is_spectator)
        ui_tell(screen->ui, "You are only watching, so there is no game to choose", input->now);
    else if (header->chooser.text[0])
        ui_tell(screen->ui,
                shortf("%s has been here longest, and chooses the game", header->chooser.text).text,
                input->now);
    else
        ui_tell(screen->ui, "A public room keeps to its game; in a room of your own you can choose",
                input->now);
    return true;
}

static ShortString with_countdown(const char *words, const Snapshot *snapshot)
{
    return shortf("%s %d", words,
                  (snapshot->phase_ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND);
}

/* Empty for a solo game, which has no timed phase. */
static ShortString banner_for(const Snapshot *snapshot)
{
    if (!game_mode_is_multiplayer(snapshot->mode) ||
        (snapshot->phase == MATCH_OVER && snapshot->phase_ticks == 0))
        return (ShortString){""};
    const char *briefing = game_mode(snapshot->mode)->briefing;
    switch (snapshot->phase) {
    case MATCH_COUNTDOWN:
        return with_countdown(shortf("%s Ready in", briefing ? briefing : "").text, snapshot);
    case MATCH_STALLED:
        return with_countdown(snapshot->is_out || snapshot->players[snapshot->slot].is_fallen
                                  ? "Nobody is moving. This game ends in"
                                  : "Others are waiting: move, or this game ends in",
                              snapshot);
    case MATCH_LAST_CALL:
        return with_countdown(snapshot->has_arrived ? "You made it! The others have"
                                                    : "Someone has reached the exit. You have",
                              snapshot);
    case MATCH_DESCENDING:
        return (ShortString){""};
    case MATCH_OVER:
        return with_countdown("The next game is in", snapshot);
    default:
        return shortf("%s", snapshot->is_out ? "You are out until the next floor" : "");
    }
}

static void draw_floor_tip(const RoomScreen *room, const ClientState *state, Hud *hud)
{
    const Map *map = state->map;
    if (map->id.kind != MAP_FLOOR || room->play->is_spectator || hud->offer.count > 0 ||
        !message_shows_tip(map, state->snapshot.viewer.hint_ticks))
        return;
    SET_TEXT(hud->banners.notice[0], buffer_text(&map->title));
    SET_TEXT(hud->banners.notice[1], message_tip(map, state->snapshot.viewer.hint_ticks).text);
}

/* A map may have hearts only for the sake of ground that hurts. */
static bool has_use_for_shots(const ClientState *state)
{
    const Scene *scene = state->map->scene;
    return state->snapshot.has_combat && (game_mode(state->snapshot.mode)->rules.is_pvp ||
                                          scene->creature_count > 0 || scene->has_weapon_or_barrel);
}

/* A newcomer is told the keys and then the goal, unless the play screen has a hint of its own. */
static void draw_tutorial(const RoomScreen *room, const ClientState *state, Hud *hud)
{
    const Bindings *bindings = ui_bindings(room->screen.ui);
    const char *hint = hud->banners.hint;
    if (room->play->is_spectator || (hint[0] && strcmp(hint, message_goal(state->map)) != 0))
        return;
    if (room->ticks_played < TUTORIAL_TICKS)
        SET_TEXT(hud->banners.hint, has_use_for_shots(state) ? message_how_to_fight(bindings).text
                                                             : message_how_to_move(bindings).text);
    else if (room->ticks_played < GOAL_TICKS)
        SET_TEXT(hud->banners.hint, message_goal(state->map));
}

/* The goal of a host's map with no exit is worded for one who plays alone. */
static void reword_goal(const ClientState *state, ScreenOutput *output)
{
    const Map *map = state->map;
    const GameModeId mode = state->snapshot.mode;
    if (!map->id.folder || map->scene->has_exit || map->scene->caption.goal[0] ||
        !game_mode_is_multiplayer(mode))
        return;
    const char *goal = mode == MODE_TAG ? game_mode(mode)->about : "No exit here: look around.";
    if (strcmp(output->hud.banners.hint, message_goal(map)) == 0)
        SET_TEXT(output->hud.banners.hint, goal);
    SET_TEXT(output->help_note, goal);
}

static ShortString place_of(const RoomScreen *room, const Snapshot *snapshot)
{
    const SnapshotHeader *header = &room->server->header;
    if (snapshot->viewer.player != snapshot->slot)
        return shortf("Watching %s", snapshot->players[snapshot->viewer.player].name);
    return room->play->is_spectator ? shortf("Watching %s", header->player.text)
                                    : shortf("Room %s", header->room.text);
}

static void draw_match(const RoomScreen *room, Hud *hud)
{
    const ClientState *state = &room->server->base.state;
    const Snapshot *snapshot = &state->snapshot;
    const Bindings *bindings = ui_bindings(room->screen.ui);
    const ShortString banner = banner_for(snapshot);
    SET_TEXT(hud->status.name,
             shortf("%s: %s", place_of(room, snapshot).text, buffer_text(&state->map->title)).text);
    /* It is named only at first, since it takes columns from the map's title. */
    const bool names_talk_key =
        !room->server->chat.is_forbidden && room->ticks_played < TALK_KEY_TICKS;
    if (!room->play->is_spectator && !hud->status.is_reminder_urgent)
        SET_TEXT(hud->status.reminder,
                 shortf("%s%s%s",
                        names_talk_key ? message_key(bindings, ACTION_TALK, " talk  ").text : "",
                        room->server->header.may_choose
                            ? message_key(bindings, ACTION_MENU, " games  ").text
                            : "",
                        message_reminder(bindings, true).text)
                     .text);
    if (hud->report.title[0]) {
        SET_TEXT(hud->report.keys, banner.text);
        hud->banners.hint[0] = '\0';
    } else if (snapshot->phase == MATCH_OVER && game_mode_is_multiplayer(snapshot->mode)) {
        hud->panel = client_state_standings(state);
        panel_note(&hud->panel, banner.text);
        hud->banners.hint[0] = '\0';
    } else if (banner.text[0]) {
        SET_TEXT(hud->banners.hint, banner.text);
    } else {
        draw_floor_tip(room, state, hud);
        draw_tutorial(room, state, hud);
    }
}

/* In a private room: at first while nobody else is there, and whenever the menu key asks. */
static void draw_invitation(const RoomScreen *room, Banners *banners, Time now)
{
    const SnapshotHeader *header = &room->server->header;
    const bool is_wanted = room->selection.is_open || now < room->invites_until ||
                           (header->is_alone && now < room->opened + INVITATION_TIME);
    if (!is_wanted || !header->chooser.text[0])
        return;
    Buffer line = {0};
    public_address_ssh_line(&line, &room->server->address, "room", header->room.text);
    const bool fits = line.length < sizeof banners->notice[1];
    SET_TEXT(banners->notice[0], fits ? "To invite a friend, send them this line:"
                                      : "A friend gets in from the lobby, with the name");
    SET_TEXT(banners->notice[1], fits ? buffer_text(&line) : header->room.text);
    buffer_free(&line);
}

static void draw(Screen *screen, ScreenOutput *output, Time now)
{
    const RoomScreen *room = (RoomScreen *)screen;
    const ServerConnection *server = room->server;
    output->is_offered[ACTION_SCREENSHOT] = false;
    if (!has_snapshot(room)) {
        play_screen_draw_backdrop(screen->ui, &server->base.state, output);
        output->next_snapshot = room->opened + FIRST_SNAPSHOT_WAIT;
        return;
    }
    output->snapshot_number = server->snapshot_count;
    output->next_snapshot = server->header.sent + 3 * SNAPSHOT_INTERVAL;
    draw_match(room, &output->hud);
    reword_goal(&server->base.state, output);
    draw_invitation(room, &output->hud.banners, now);
    if (!room->play->is_spectator)
        chat_draw_in_room(room->server, output, now);
}

static Time after_input(Screen *screen, Time now)
{
    (void)now;
    RoomScreen *room = (RoomScreen *)screen;
    if (has_snapshot(room)) {
        const int64_t tick = room->server->base.state.snapshot.game_ticks;
        room->ticks_played += max_int64(tick - room->last_tick, 0);
        room->last_tick = tick;
    }
    return NEVER;
}

static void destroy(Screen *screen)
{
    server_connection_leave_match(((RoomScreen *)screen)->server);
}

static void open_screens(Ui *ui, ServerConnection *server, bool is_spectator, const Match *backdrop,
                         Time now)
{
    static const ScreenType type = {.level = SCREEN_OVERLAY,
                                    .handle = handle,
                                    .after_input = after_input,
                                    .draw = draw,
                                    .destroy = destroy};
    PlayScreen *play = play_screen_open(ui, is_spectator);
    RoomScreen *room = play ? screen_push(ui, &type, sizeof *room) : NULL;
    if (!room)
        return;
    room->play = play;
    room->server = server;
    room->opened = now;
    room->last_tick = INT64_MAX;
    play->connection = &server->base;
    server->wants_snapshots = true;
    server->chat.count_here = 0;
    client_state_capture(&server->base.state, backdrop, SOLO_PLAYER, FIXED_ONE);
}

void room_screen_join(Ui *ui, ServerConnection *server, JoinRequest request, const Match *backdrop,
                      Time now)
{
    server_connection_send(server, MSG_JOIN, &request, sizeof request);
    open_screens(ui, server, false, backdrop, now);
}

void room_screen_watch(Ui *ui, ServerConnection *server, Name name, const Match *backdrop, Time now)
{
    server_connection_send(server, MSG_WATCH, &name, sizeof name);
    open_screens(ui, server, true, backdrop, now);
}
