/* The end of an episode. */
#include "config.h"

#include "ui/solo/ending_screen.h"

#include "cub3d/game/ticks.h"
#include "cub3d/ui/messages.h"
#include "ui/result.h"
#include "ui/solo/main_menu.h"
#include "ui/solo/slow_turn.h"

enum {
    MAX_LISTED = 12 /* levels, above which only their total is shown */
};

typedef struct {
    Screen screen;
    SoloGame *game;
    const Campaign *campaign;
    const Episode *episode;
    SlowTurn turn;
} EndingScreen;

static bool handle(Screen *screen, const UiInput *input)
{
    SoloGame *game = ((EndingScreen *)screen)->game;
    if (input_is_enter(input) || input_is(input, ACTION_MENU))
        main_menu_open(game);
    else if (input_is(input, ACTION_QUIT))
        screen_close(&game->play->screen);
    else
        return false;
    return true;
}

static Time after_input(Screen *screen, Time now)
{
    slow_turn_load(&((EndingScreen *)screen)->turn, screen->ui, now);
    return NEVER;
}

static Panel panel_for(const EndingScreen *ending)
{
    const Profile *profile = ending->screen.ui->profile;
    const Match *last = solo_match(ending->game);
    const Campaign *campaign = ending->campaign;
    const Episode *episode = ending->episode;
    /* A level without creatures has no difficulty, though others in its episode may. */
    const Difficulty difficulty = scene_has_danger(last->map->scene)
                                      ? last->config.difficulty
                                      : settings_difficulty(&profile->settings);
    Panel panel = {.title = "The End", .selected = PANEL_NO_SELECTION, .is_table = true};
    int64_t total = 0;
    for (int i = episode->first; i < episode->first + episode->count; i++) {
        if (episode->count <= MAX_LISTED)
            *panel_add(&panel, "", "") =
                result_level_line(map_id_level(campaign, i), &profile->progress, difficulty);
        /* A time in the file may be any number. */
        total += min_int64(level_best(&campaign->levels[i], &profile->progress, difficulty),
                           INT64_MAX / episode->count);
    }
    panel_add(&panel, "In all", shortf("%s    ", ticks_as_duration(total).text).text)->color =
        THEME_TEXT;
    if (episode + 1 < campaign->episodes + campaign->episode_count) {
        SET_TEXT(panel.title, shortf("The end of %s", episode->title).text);
        panel_add(&panel, shortf("Next: %s", episode[1].title).text, "");
    }
    if (campaign->author)
        panel_add(&panel, shortf("%s, by %s", campaign->title, campaign->author).text, "");
    panel_note(&panel, episode->ending.story);
    return panel;
}

static void draw(Screen *screen, ScreenOutput *output, Time now)
{
    const EndingScreen *ending = (EndingScreen *)screen;
    const Ui *ui = screen->ui;
    slow_turn_draw(&ending->turn, ending->game, output, now);
    output->hud.panel = panel_for(ending);
    SET_TEXT(
        output->hud.status.reminder,
        shortf("Enter menu  %s", message_reminder(ui_bindings(ui), ui->caps.has_lobby).text).text);
}

static void destroy(Screen *screen)
{
    preview_free(&((EndingScreen *)screen)->turn.preview);
}

void ending_screen_open(SoloGame *game, Time now)
{
    static const ScreenType type = {.level = SCREEN_OPAQUE,
                                    .handle = handle,
                                    .after_input = after_input,
                                    .draw = draw,
                                    .destroy = destroy};
    const MapId level = solo_match(game)->map->id;
    screen_close_above(game->top);
    EndingScreen *ending = screen_push(game->ui, &type, sizeof *ending);
    if (!ending)
        return;
    ending->game = game;
    ending->campaign = map_id_campaign(level);
    ending->episode = campaign_episode_of(ending->campaign, level.level);
    ending->turn =
        (SlowTurn){.level = map_id_level(ending->campaign, ending->episode->ending.level),
                   .pose = ending->episode->ending.pose,
                   .began = now};
}
