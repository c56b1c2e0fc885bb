/* The end of a run. */
#include "config.h"

#include "ui/solo/result_screen.h"

#include "cub3d/campaign/daily.h"
#include "cub3d/ui/messages.h"
#include "ui/result.h"
#include "ui/solo/ending_screen.h"
#include "ui/solo/main_menu.h"

typedef struct {
    Screen screen;
    SoloGame *game;
    Panel panel;
    bool ends_episode;
    bool has_next;
    MapId next;
} ResultScreen;

static int64_t lesser_time(int64_t a, int64_t b)
{
    return a > 0 && b > 0 ? min_int64(a, b) : max_int64(a, b);
}

/* Earlier releases read some files into other tiles, and kept their times under those. */
static int64_t best_in_older_readings(Ui *ui, const Match *match)
{
    MapRequest request = {.id = match->map->id, .is_lenient = true};
    int64_t best = 0;
    while (request.id.kind == MAP_FILE && ++request.reading < READING_COUNT) {
        Map *old = ui->maps->load(ui->maps, request);
        if (old && old->fingerprint != match->map->fingerprint &&
            pose_equals(old->scene->start, match->config.start))
            best = lesser_time(
                best, progress_best(
                          &ui->profile->progress,
                          map_run_name(old, match->config.difficulty, match->config.edition).text));
        map_destroy(old);
    }
    return best;
}

/*
 * Whether every level of the episode is finished, and this was the last one left or is the last in
 * order. `progress` already holds this run.
 */
static bool ends_episode(MapId map, const Result *result, const Progress *progress)
{
    if (map.kind != MAP_LEVEL || !result->counts)
        return false;
    const Campaign *campaign = map_id_campaign(map);
    const Episode *episode = campaign_episode_of(campaign, map.level);
    return !episode->is_extra &&
           (result->best_before == 0 || map.level + 1 == episode->first + episode->count) &&
           campaign_next_in(campaign, episode, progress) == LEVEL_NONE;
}

/* The run's save is deleted only once its time is stored. */
static void record_finish(SoloGame *game, bool counts)
{
    const Match *match = solo_match(game);
    const MapId map = match->map->id;
    /* The last level finished only picks an episode, and a folder has but one. */
    const Finish finish = {match_run_name(match), map.kind == MAP_LEVEL && !map.folder,
                           match_solo_player(match)->ticks};
    if (counts)
        game->ui->out_of_memory |=
            !profile_add_record(game->ui->profile, &finish, &match->recording, true, game->save);
    else
        saves_set_state(&game->ui->profile->saves, game->save, SAVE_DELETED);
    game->save = SAVE_NONE;
    game->is_finished = true;
}

/* Another game may have set a time since this one began, so the progress is read again. */
static Result finish(SoloGame *game)
{
    Ui *ui = game->ui;
    const Match *match = solo_match(game);
    const Progress *progress = &ui->profile->progress;
    profile_refresh_progress(ui->profile);
    Result result = {.counts = solo_game_sets_time(game) && match->is_won,
                     .best_before = lesser_time(progress_best(progress, match_run_name(match).text),
                                                best_in_older_readings(ui, match))};
    if (!game->is_finished)
        record_finish(game, result.counts);
    result.shows_best = result.counts || game->options.allows_next_run;
    result.ends_episode = ends_episode(match->map->id, &result, progress);
    if (result.counts && match->map->id.kind == MAP_DAILY)
        ui->share_text = result.share_text = daily_share_text(progress, match->map->id.day);
    return result;
}

static bool find_next(SoloGame *game, MapId *next)
{
    const Match *match = solo_match(game);
    return game_mode(match->config.mode)
        ->next_map((Outcome){match->map->id, match->is_won, &game->ui->profile->progress},
                   &game->ui->random, next);
}

static bool handle(Screen *screen, const UiInput *input)
{
    const ResultScreen *result = (ResultScreen *)screen;
    SoloGame *game = result->game;
    const Difficulty difficulty = settings_difficulty(&screen->ui->profile->settings);
    if (!input_is_enter(input) || !game->options.allows_next_run)
        return false;
    if (result->ends_episode)
        ending_screen_open(game, input->now);
    else if (result->has_next)
        solo_game_request(game, (LoadRequest){result->next, difficulty, SAVE_NONE}, NULL,
                          input->now);
    else
        main_menu_open(game);
    return true;
}

static void draw(Screen *screen, ScreenOutput *output, Time now)
{
    (void)now;
    const ResultScreen *result = (ResultScreen *)screen;
    const ShortString again = message_key(ui_bindings(screen->ui), ACTION_RETRY, " again");
    output->hud.panel = match_is_multiplayer(solo_match(result->game))
                            ? client_state_standings(&result->game->connection.base.state)
                            : result->panel;
    if (result->game->options.allows_next_run)
        SET_TEXT(output->hud.status.reminder, shortf("Enter next  %s", again.text).text);
}

static const char *next_label(const ResultScreen *result)
{
    const char *label = game_mode(solo_match(result->game)->config.mode)->next_label;
    if (result->ends_episode)
        return "the ending";
    if (!result->has_next)
        return "menu";
    if (!label && result->next.kind == MAP_FLOOR)
        return "the descent";
    return label ? label : map_id_campaign(result->next)->levels[result->next.level].title;
}

static void add_keys(ResultScreen *result)
{
    const ShortString retry =
        message_key(ui_bindings(result->screen.ui), ACTION_RETRY, ": try again");
    panel_add(&result->panel, "", "");
    panel_add(&result->panel, shortf("Enter: %s", next_label(result)).text, "");
    /* On a map that stands alone, Enter already offers another go. */
    if (retry.text[0] && solo_match(result->game)->config.mode != MODE_SINGLE_MAP)
        panel_add(&result->panel, retry.text, "");
}

void result_screen_open(SoloGame *game)
{
    static const ScreenType type = {.level = SCREEN_PAUSING, .handle = handle, .draw = draw};
    const Result result = finish(game);
    screen_close_above(game->top);
    ResultScreen *screen = screen_push(game->ui, &type, sizeof *screen);
    if (!screen)
        return;
    screen->game = game;
    screen->panel = result_panel(&result, solo_match(game));
    screen->ends_episode = result.ends_episode;
    screen->has_next = find_next(game, &screen->next);
    if (game->options.allows_next_run)
        add_keys(screen);
}
