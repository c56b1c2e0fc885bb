/* The overlay that plays a recording. */
#include "config.h"

#include "cub3d/ui/replay_screen.h"

#include "cub3d/base/numbers.h"
#include "cub3d/game/ticks.h"
#include "cub3d/match/descent.h"
#include "cub3d/ui/messages.h"
#include "ui/result.h"
#include "ui/run_report.h"

enum {
    SEEK_TICKS = 5 * TICKS_PER_SECOND,
    ENDING_TICKS = 10 * TICKS_PER_SECOND,
};

/* A digit leads to that tenth of the run, and End to how it ended. Otherwise it gives -1. */
static int64_t jump_target(const UiInput *input, int64_t length)
{
    const Action action = input->action;
    if (!input->is_press || !input->key ||
        (action != ACTION_NONE && action != ACTION_CALL && !action_weapon(action)))
        return -1;
    if (input->key->key == KEY_END)
        return max_int64(length - ENDING_TICKS, 0);
    const int digit = key_digit(input->key);
    return digit < 0 ? -1 : length * digit / 10;
}

static bool handle(Screen *screen, const UiInput *input)
{
    ReplayConnection *connection = &((ReplayScreen *)screen)->connection;
    const Action action = input->action;
    const int64_t target = jump_target(input, connection->playhead.recording->ticks);
    int rate = connection->clock.rate;
    if (input->is_down && action_is_movement(action) && action_axis(action) != AXIS_WALK) {
        replay_connection_seek(connection, (int64_t)action_sign(action) * SEEK_TICKS);
        return true;
    }
    if (input_is(input, ACTION_USE))
        connection->is_paused = !connection->is_paused;
    else if (input_is(input, ACTION_FORWARD) || input_is(input, ACTION_BACK))
        rate = action == ACTION_FORWARD ? rate * 2 : rate / 2;
    else if (input_is(input, ACTION_RETRY))
        replay_connection_seek(connection, -connection->playhead.recording->ticks);
    else if (target >= 0)
        replay_connection_seek(connection, target - connection->target);
    else
        return false;
    replay_connection_set_rate(connection, rate, input->now);
    return true;
}

static void update(Screen *screen, Time now)
{
    ReplayConnection *connection = &((ReplayScreen *)screen)->connection;
    if (!replay_connection_advance(connection, now))
        ui_fail(screen->ui, connection->match->floor_error);
}

static void resume(Screen *screen, Time now)
{
    ReplayConnection *connection = &((ReplayScreen *)screen)->connection;
    replay_connection_set_rate(connection, connection->clock.rate, now);
}

static ShortString replay_keys(const Bindings *bindings, bool is_paused)
{
    return shortf("%s%s0-9 End jump   %s",
                  message_key(bindings, ACTION_USE, is_paused ? " play   " : " pause   ").text,
                  message_key_pair(bindings, ACTION_TURN_LEFT, " seek   ").text,
                  message_key_pair(bindings, ACTION_FORWARD, " speed").text);
}

static ShortString badge_for(const ReplayConnection *connection)
{
    ShortString pace = shortf("%s", connection->is_paused ? "  paused" : "");
    if (connection->clock.rate != TICKS_PER_SECOND)
        pace = shortf("  %gx%s", connection->clock.rate / (double)TICKS_PER_SECOND, pace.text);
    return shortf("Replay %s / %s%s", ticks_as_clock(connection->playhead.ticks).text,
                  ticks_as_clock(connection->playhead.recording->ticks).text, pace.text);
}

static void draw(Screen *screen, ScreenOutput *output, Time now)
{
    (void)now;
    const ReplayScreen *replay = (ReplayScreen *)screen;
    const ReplayConnection *connection = &replay->connection;
    const Match *match = connection->match;
    const ShortString keys = replay_keys(ui_bindings(screen->ui), connection->is_paused);
    Hud *hud = &output->hud;
    hud->status.clock[0] = '\0';
    if (replay->player.text[0])
        SET_TEXT(hud->status.name,
                 shortf("The run of %s: %s", replay->player.text, hud->status.name).text);
    SET_TEXT(output->help_note, keys.text);
    SET_TEXT(hud->banners.badge, badge_for(connection).text);
    if (!replay->has_keys)
        SET_TEXT(hud->status.reminder, PACKAGE);
    const bool is_at_end = playhead_is_at_end(&connection->playhead);
    if (is_at_end && match_is_descent(match))
        hud->report = run_report(screen->ui, &connection->base.state.snapshot.run);
    else if (is_at_end && match_has_stopped(match))
        hud->panel = result_panel(&(Result){0}, match);
    else if (is_at_end)
        SET_TEXT(hud->banners.hint, "End of the replay");
    else if (replay->has_keys &&
             (connection->is_paused || connection->playhead.ticks < TUTORIAL_TICKS))
        SET_TEXT(hud->banners.hint, keys.text);
}

static void destroy(Screen *screen)
{
    replay_connection_free(&((ReplayScreen *)screen)->connection);
    recording_free(&((ReplayScreen *)screen)->adopted);
}

ReplayScreen *replay_screen_open(Ui *ui, Map *map, const Recording *recording, bool has_keys,
                                 Time now)
{
    static const ScreenType type = {.level = SCREEN_OVERLAY,
                                    .handle = handle,
                                    .update = update,
                                    .draw = draw,
                                    .resume = resume,
                                    .destroy = destroy};
    PlayScreen *play = play_screen_open(ui, true);
    ReplayScreen *replay = play ? screen_push(ui, &type, sizeof *replay) : NULL;
    if (!replay) {
        map_destroy(map);
        return NULL;
    }
    replay->play = play;
    replay->has_keys = has_keys;
    play->connection = &replay->connection.base;
    ui->out_of_memory |= !replay_connection_init(&replay->connection, map, recording, now);
    return ui->out_of_memory ? NULL : replay;
}

void replay_screen_adopt(Ui *ui, Map *map, Recording *recording, const char *player, Time now)
{
    ReplayScreen *replay = replay_screen_open(ui, map, recording, true, now);
    if (!replay)
        return;
    replay->player = shortf("%s", player);
    replay->adopted = *recording;
    replay->connection.playhead.recording = &replay->adopted;
    *recording = (Recording){0};
}
