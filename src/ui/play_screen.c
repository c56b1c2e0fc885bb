/* Shows a match through a Connection, and sends it the player's input. */
#include "config.h"

#include "cub3d/ui/play_screen.h"

#include <stdio.h>
#include <string.h>

#include "cub3d/game/sight.h"
#include "cub3d/game/ticks.h"
#include "cub3d/ui/hint.h"
#include "cub3d/ui/messages.h"
#include "cub3d/world/viewpoint.h"
#include "ui/help_screen.h"
#include "ui/relic_list.h"
#include "ui/run_report.h"

static void send(const PlayScreen *play, Event event, const UiInput *input)
{
    const Settings *settings = &play->screen.ui->profile->settings;
    if (play->connection && !play->is_spectator)
        play->connection->send(
            play->connection,
            &(PlayerInput){.event = event,
                           .action = input->action,
                           .viewport = input->layout->viewport,
                           .turn_speed = (int)settings->values[SETTING_TURN_SPEED],
                           .at = input->now});
}

/* The play screen draws the map, so that an overlay can add to it. This screen has its keys. */
typedef struct {
    Screen screen;
    PlayScreen *play;
} MapScreen;

static bool handle_map(Screen *screen, const UiInput *input)
{
    const bool closes = input_is(input, ACTION_WHOLE_MAP) || input_is(input, ACTION_QUIT);
    if (closes)
        screen_close(screen);
    return closes;
}

static void destroy_map(Screen *screen)
{
    ((MapScreen *)screen)->play->shows_whole_map = false;
}

static void open_map(PlayScreen *play)
{
    static const ScreenType live = {
        .level = SCREEN_OVERLAY, .handle = handle_map, .destroy = destroy_map};
    static const ScreenType pausing = {.level = SCREEN_PAUSING,
                                       .is_dismissed_by = input_is_play,
                                       .handle = handle_map,
                                       .destroy = destroy_map};
    MapScreen *map = screen_push(play->screen.ui, play->can_pause ? &pausing : &live, sizeof *map);
    if (map)
        map->play = play;
    play->shows_whole_map = map != NULL;
}

/* While an offer waits, the input is its own, and the player stands still. */
static void pass_on(PlayScreen *play, const UiInput *input)
{
    if (relic_offer_is_waiting(&play->offer) && !play->shows_whole_map) {
        const int choice = relic_offer_handle(&play->offer, input);
        if (choice > 0)
            play->connection->send(play->connection,
                                   &(PlayerInput){.choice = choice,
                                                  .turn_speed = CONTROLS_USUAL_SPEED,
                                                  .at = input->now});
    } else if (input->event && input->event->kind != EVENT_PASTE) {
        send(play, *input->event, input);
    }
}

static bool handle(Screen *screen, const UiInput *input)
{
    PlayScreen *play = (PlayScreen *)screen;
    const bool is_paused = screen_is_paused(screen);
    if (!is_paused)
        pass_on(play, input);
    if (input_is(input, ACTION_MINIMAP))
        screen->ui->has_minimap = !screen->ui->has_minimap;
    else if (input_is(input, ACTION_WHOLE_MAP) && !is_paused)
        open_map(play);
    else if (input_is(input, ACTION_RELICS) && play->has_relics)
        relic_list_open(screen->ui, play->connection->state.snapshot.viewer.relics);
    else if (input_is(input, ACTION_HELP))
        help_screen_open(screen->ui, play->can_pause && !is_paused);
    else if (input_is(input, ACTION_QUIT))
        screen_close(screen);
    else
        return false;
    return true;
}

/* Lets go of every key, since their releases would go to the screen above. */
static void pause(Screen *screen)
{
    send((PlayScreen *)screen, (Event){.kind = EVENT_FOCUS_LOST},
         &(UiInput){.layout = &(Layout){.viewport.cols = 0}});
}

/* Sounds that were not played before the pause would make no sense after it. */
static void resume(Screen *screen, Time now)
{
    (void)now;
    Connection *connection = ((PlayScreen *)screen)->connection;
    if (connection)
        client_state_take_sounds(&connection->state);
}

static bool is_action_available(const Ui *ui, Loadout loadout, Action action)
{
    if (action_weapon(action))
        return loadout_has_choice(loadout) && loadout_has_weapon(loadout, action_weapon(action));
    if (action_cycles_weapons(action))
        return loadout_has_choice(loadout);
    if (action == ACTION_FIRE)
        return loadout.weapons != 0;
    if (action == ACTION_CALL || action == ACTION_TALK)
        return false;
    if (action == ACTION_DASH)
        return loadout.has_dash;
    return action != ACTION_SOUND || ui->caps.has_sound;
}

static bool has_relics(const ClientState *state)
{
    return state->map->id.descent.edition > DESCENT_FIRST_EDITION ||
           state->map->scene->ware_count > 0;
}

static void draw_state(const Ui *ui, const ClientState *state, bool is_spectator,
                       ScreenOutput *output)
{
    const char *goal = message_goal(state->map);
    const char *tip = state->map->scene->caption.tip;
    client_state_view(state, ui->profile->settings.values[SETTING_FOV], &output->view);
    client_state_hud(state, &output->hud);
    for (Action action = ACTION_FORWARD; action < ACTION_COUNT; action++)
        output->is_offered[action] =
            (!is_spectator || action >= ACTION_MINIMAP) &&
            is_action_available(ui, state->snapshot.viewer.loadout, action);
    output->is_offered[ACTION_RELICS] = has_relics(state);
    snprintf(output->help_note, sizeof output->help_note, "%s%s%s", goal,
             goal[0] && tip[0] ? " " : "", tip);
}

void play_screen_draw_backdrop(const Ui *ui, const ClientState *state, ScreenOutput *output)
{
    draw_state(ui, state, false, output);
    output->view.held = NULL;
    output->view.camera.pose.heading =
        viewpoint_open_heading(state->world, output->view.camera.pose);
    output->hud.status.has_player = false;
    output->hud.combat = (CombatHud){0};
    output->hud.labels = (PlayerLabels){0};
}

/* A player walks past a sign in less time than it takes to read, so its words stay that long. */
static void keep_sign(PlayScreen *play, const ClientState *state, ScreenOutput *output, Time now)
{
    const char *sign = sight_read_sign(state->world, state->snapshot.viewer.pose);
    Banners *banners = &output->hud.banners;
    if (sign && strcmp(sign, play->sign.text) != 0) {
        play->sign = shortf("%s", sign);
        play->sign_until = now + message_reading_ticks(sign) * SECOND / TICKS_PER_SECOND;
    }
    if (sign || !play->sign.text[0])
        return;
    /* Whatever else there is to say is newer. */
    if (now >= play->sign_until || banners->hint[0]) {
        play->sign = (ShortString){""};
        return;
    }
    SET_TEXT(banners->hint, play->sign.text);
    output->next_change = min_int64(output->next_change, play->sign_until);
}

static void draw_hints(const PlayScreen *play, const ClientState *state, Hud *hud)
{
    const Bindings *bindings = ui_bindings(play->screen.ui);
    const Kept kept = state->snapshot.viewer.kept;
    if (!play->shows_whole_map)
        SET_TEXT(hud->banners.hint, hint_text(state, bindings).text);
    if (!kept_is_empty(kept) && state->snapshot.viewer.player == state->snapshot.slot) {
        SET_TEXT(hud->status.reminder, message_kept(bindings, kept).text);
        hud->status.is_reminder_urgent = true;
    }
}

/* Puts their number above the feed. */
static void draw_watchers(int watchers, PlayerLabels *labels)
{
    memmove(labels->feed + 1, labels->feed, (HUD_MAX_LABELS - 1) * sizeof(Label));
    labels->feed[0] = (Label){.color = THEME_NOTE};
    SET_TEXT(labels->feed[0].text, shortf(" %d watching ", watchers).text);
}

/* An offer says how the floor above went; where there is none, the status line does. */
static void follow_descent(PlayScreen *play, const ClientState *state, Time now)
{
    const int depth = state->map->id.depth;
    if (relic_offer_follow(&play->offer, &state->snapshot, play->is_spectator, now))
        pause(&play->screen);
    if (depth == play->depth + 1 && play->depth > 0 && !relic_offer_is_shown(&play->offer) &&
        !screen_is_paused(&play->screen))
        ui_tell(play->screen.ui, message_floor_above(state).text, now);
    if (depth != play->depth)
        play->sign = (ShortString){""};
    play->depth = depth;
    play->has_relics = has_relics(state);
}

static void draw_descent(const PlayScreen *play, const ClientState *state, ScreenOutput *output,
                         Time now)
{
    const Snapshot *snapshot = &state->snapshot;
    const Viewer *viewer = &snapshot->viewer;
    const Ui *ui = play->screen.ui;
    if (has_relics(state))
        output->hud.descent = (DescentHud){true, state->map->id.depth, viewer->gold, viewer->relics,
                                           viewer->acting_relics};
    if (state->map->id.descent.is_practice)
        SET_TEXT(output->hud.status.name, shortf("Practice, %s", output->hud.status.name).text);
    if (snapshot->phase == MATCH_OVER && state->map->id.kind == MAP_FLOOR)
        output->hud.report = run_report(ui, &snapshot->run);
    else if (relic_offer_is_shown(&play->offer) && !play->shows_whole_map)
        relic_offer_draw(&play->offer, ui, state, output, now);
}

static void draw(Screen *screen, ScreenOutput *output, Time now)
{
    PlayScreen *play = (PlayScreen *)screen;
    const Ui *ui = screen->ui;
    const Time next_change = play->connection->refresh(play->connection, now);
    const ClientState *state = &play->connection->state;
    const Snapshot *snapshot = &state->snapshot;
    Hud *hud = &output->hud;
    draw_state(ui, state, play->is_spectator, output);
    output->sounds = client_state_take_sounds(&play->connection->state);
    output->is_offered[ACTION_MENU] = output->is_offered[ACTION_RETRY] = false;
    hud->minimap.has_pane = ui->has_minimap;
    hud->minimap.is_whole = play->shows_whole_map;
    hud->status.has_degrees |= play->shows_whole_map;
    if (play->shows_whole_map)
        SET_TEXT(hud->banners.hint, message_goal(state->map));
    SET_TEXT(hud->status.reminder,
             message_reminder(ui_bindings(ui),
                              ui->caps.has_lobby || screen->below || play->shows_whole_map)
                 .text);
    if (state->map->scene->has_exit)
        SET_TEXT(hud->status.clock, ticks_as_clock(snapshot->run_ticks).text);
    if (ui->watchers > 0)
        draw_watchers(ui->watchers, &hud->labels);
    follow_descent(play, state, now);
    draw_descent(play, state, output, now);
    if (screen_is_paused(screen))
        return;
    output->next_change = min_int64(output->next_change, next_change);
    if (play->is_spectator)
        return;
    draw_hints(play, state, hud);
    keep_sign(play, state, output, now);
}

PlayScreen *play_screen_open(Ui *ui, bool is_spectator)
{
    static const ScreenType type = {
        .level = SCREEN_OPAQUE, .handle = handle, .draw = draw, .pause = pause, .resume = resume};
    PlayScreen *play = screen_push(ui, &type, sizeof *play);
    if (play)
        play->is_spectator = is_spectator;
    return play;
}
