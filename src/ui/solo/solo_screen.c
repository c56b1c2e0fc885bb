/* The overlay for playing alone. */
#include "config.h"

#include "cub3d/ui/solo_screen.h"

#include "cub3d/game/ticks.h"
#include "cub3d/match/descent.h"
#include "cub3d/ui/messages.h"
#include "cub3d/ui/question.h"
#include "ui/solo/daily_try.h"
#include "ui/solo/descent_end.h"
#include "ui/solo/main_menu.h"
#include "ui/solo/pause_screens.h"
#include "ui/solo/result_screen.h"

#define AWAY_AFTER (60 * SECOND) /* with no key, a timed run pauses */

typedef struct {
    Screen screen;
    SoloGame game;
} SoloScreen;

static SoloGame *game_of(Screen *screen)
{
    return &((SoloScreen *)screen)->game;
}

static void on_restart_answer(void *game, int answer, Time now)
{
    if (answer < 2)
        solo_game_restart(game, answer == 1, now);
}

static void on_give_up_answer(void *game, int answer, Time now)
{
    (void)now;
    ((SoloGame *)game)->is_given_up = answer == 1;
}

/* A daily try cannot start again: it can only be scored as it stands, and then practised. */
static void retry_daily(SoloGame *game, Time now)
{
    if (game->is_finished)
        daily_try_play(game, solo_match(game)->map->id.day, now);
    else if (solo_match(game)->recording.ticks > 0)
        question_ask(game->ui, &(Question){.title = "Give up the day's one try?",
                                           .note = {"It is scored as it stands, and any further "
                                                    "run on these floors is practice."},
                                           .answers = {"No, play on", "Yes, give up"},
                                           .on_answer = on_give_up_answer,
                                           .context = game});
}

static void on_descent_answer(void *context, int answer, Time now)
{
    SoloGame *game = context;
    game->is_given_up = answer == 0;
    if (answer == 1)
        solo_game_restart(game, true, now);
}

static void ask_to_restart(SoloGame *game)
{
    const Match *match = solo_match(game);
    Question question = {
        .title = "Start again?",
        .note = shortf("This run has lasted %s.", ticks_as_clock(match_run_ticks(match)).text),
        .answers = {"Yes, and forget this run", "Yes, and keep it to continue", "No, play on"},
        .shortcut = ACTION_RETRY,
        .on_answer = on_restart_answer,
        .context = game};
    if (match_is_descent(match)) {
        question.note = shortf("This run has reached floor %d.", match->map->id.depth);
        question.answers[0] = "Yes, and score this run";
        question.on_answer = on_descent_answer;
    }
    question_ask(game->ui, &question);
}

static void retry(SoloGame *game, Time now)
{
    const Match *match = solo_match(game);
    screen_close_above(game->top);
    if (floor_is_daily_try(match->map->id))
        retry_daily(game, now);
    else if (!solo_game_is_saveable(game) || run_is_false_start(&match->recording))
        solo_game_restart(game, false, now);
    else
        ask_to_restart(game);
}

static bool handle(Screen *screen, const UiInput *input)
{
    SoloGame *game = game_of(screen);
    if (input_is(input, ACTION_RETRY) && game->options.allows_next_run &&
        !solo_game_is_loading(game))
        retry(game, input->now);
    else if (input_is(input, ACTION_MENU) && game->options.has_menu)
        main_menu_open(game);
    else
        return false;
    return true;
}

static bool is_timed(const Match *match)
{
    return match->map->scene->has_exit && match->game.ticks > 0;
}

/* Standing still is not saved as it passes, so that it wakes neither the disk nor the database. */
static void autosave(SoloGame *game, Time now)
{
    const bool has_moved = solo_match(game)->recording.active_ticks > game->saved_active_ticks;
    if (!has_moved) {
        game->autosave_at = NEVER;
    } else if (game->autosave_at == NEVER) {
        game->autosave_at = now + AUTOSAVE_TICKS * SECOND / TICKS_PER_SECOND;
    } else if (now >= game->autosave_at) {
        solo_game_save(game);
        game->autosave_at = NEVER;
    }
}

/* For the death screen, which is not shown in tag, or with one life, where the report follows. */
static bool has_died_since(const Match *match, int deaths)
{
    return !match_is_multiplayer(match) && !match->game.rules.has_one_life &&
           match_solo_player(match)->stats.deaths > deaths;
}

static void update(Screen *screen, Time now)
{
    SoloGame *game = game_of(screen);
    Ui *ui = screen->ui;
    const Match *match = solo_match(game);
    if (solo_game_is_loading(game))
        return;
    if (game->is_given_up) {
        descent_end_open(game, now);
        return;
    }
    const Time away = match->map->scene->has_exit ? ui->last_input + AWAY_AFTER : NEVER;
    const int deaths = match_solo_player(match)->stats.deaths;
    const int depth = match->map->id.depth;
    if (!local_connection_advance(&game->connection, min_int64(now, away))) {
        ui_fail(ui, match->floor_error);
        return;
    }
    if (!daily_try_hold(game, now))
        return;
    if (match->map->id.depth != depth)
        solo_game_save(game);
    autosave(game, now);
    if (match->phase == MATCH_OVER && match_is_descent(match))
        descent_end_open(game, now);
    else if (match->phase == MATCH_OVER)
        result_screen_open(game);
    else if (game->options.recording && recording_is_full(&match->recording))
        screen_close(&game->play->screen);
    else if (has_died_since(match, deaths))
        death_screen_open(game);
    else if (now >= away && is_timed(match) && !player_has_offer(match_solo_player(match)))
        away_screen_open(game);
    else if (now >= away)
        screen->type->resume(screen, now);
}

/* A map that cannot be loaded leads back to the result of the last one, or to the menu. */
static Time after_input(Screen *screen, Time now)
{
    SoloGame *game = game_of(screen);
    const bool is_new_request = game->has_request;
    game->connection.shows_ghosts = settings_is_on(&screen->ui->profile->settings, SETTING_GHOST);
    if (!solo_game_is_loading(game))
        return NEVER;
    const bool ok = solo_game_load(game, now);
    if (!ok && (!game->is_players_choice || !solo_game_is_over(game)))
        main_menu_open(game);
    else if (ok && is_new_request && solo_game_is_loading(game))
        loading_screen_open(game);
    return now;
}

static void pause(Screen *screen)
{
    solo_game_save(game_of(screen));
}

static void resume(Screen *screen, Time now)
{
    local_connection_resume(&game_of(screen)->connection, &screen->ui->press_filter, now);
    screen->ui->last_input = now;
}

static void set_notice(Hud *hud, const char *first, const char *second)
{
    SET_TEXT(hud->banners.notice[0], first);
    SET_TEXT(hud->banners.notice[1], second);
}

/* For the first few steps of a run without a ghost. */
static void draw_tutorial(const SoloGame *game, Hud *hud)
{
    const Ui *ui = game->ui;
    const Match *match = solo_match(game);
    const MapId map = match->map->id;
    const Bindings *bindings = ui_bindings(ui);
    const ShortString how_to_move = message_how_to_move(bindings);
    const ShortString sentences = message_tip(match->map, match->slots[SOLO_PLAYER].hint_ticks);
    const char *tip = sentences.text;
    const bool has_ghost = game->connection.ghosts[0] != NULL;
    const bool has_combat = game_has_combat(&match->game);
    const bool has_use_for_shots =
        match->game.has_creatures || (has_combat && match->map->scene->has_weapon_or_barrel);
    const bool knows_keys = map.depth > 1 || (map.depth == 1 && ui->profile->history.played > 1);
    const bool has_never_walked = match->game.ticks == 0 && ui->profile->history.count == 0 &&
                                  progress_is_empty(&ui->profile->progress);
    if (has_use_for_shots && !match_is_multiplayer(match) && !knows_keys && !has_ghost)
        set_notice(hud, message_how_to_throw(bindings, ui_uses_mouse(ui)).text,
                   tip[0] && !has_never_walked ? tip : how_to_move.text);
    else if (tip[0] && knows_keys)
        set_notice(hud, buffer_text(&match->map->title), tip);
    else if (tip[0] && !has_ghost)
        set_notice(hud, how_to_move.text, tip);
    else if (map.kind != MAP_FILE && !has_combat &&
             (progress_is_empty(&ui->profile->progress) ||
              (map_id_equals(map, (MapId){0}) && !has_ghost)))
        set_notice(
            hud, how_to_move.text,
            message_how_to_steer(bindings, ui->press_filter.has_releases, ui_uses_mouse(ui)).text);
}

/* What is worth saying as a run begins, at the top of the view. */
static void draw_notice(const SoloGame *game, Hud *hud)
{
    const Match *match = solo_match(game);
    const Ghost *ghost = game->connection.ghosts[0];
    const bool is_at_start = match->game.ticks == 0;
    const Save *left = is_at_start && game->options.has_menu && !ghost && match->map->id.depth <= 1
                           ? saves_newest_listed(&game->ui->profile->saves, match_run_name(match))
                           : NULL;
    const ShortString menu_key =
        message_key(ui_bindings(game->ui), ACTION_MENU, " leads back to it");
    if (left && menu_key.text[0])
        set_notice(
            hud, shortf("You left a run here at %s", ticks_as_clock(left->header.ticks).text).text,
            menu_key.text);
    else if (is_at_start && ghost && game->connection.shows_ghosts)
        set_notice(
            hud, shortf("Your ghost took %s", ticks_as_duration(ghost->recording.ticks).text).text,
            "It sets off when you do");
    else if (message_shows_tip(match->map, match->slots[SOLO_PLAYER].hint_ticks))
        draw_tutorial(game, hud);
}

static void draw(Screen *screen, ScreenOutput *output, Time now)
{
    (void)now;
    const SoloGame *game = game_of(screen);
    const Match *match = solo_match(game);
    Hud *hud = &output->hud;
    output->is_offered[ACTION_MENU] = game->options.has_menu;
    output->is_offered[ACTION_RETRY] = game->options.allows_next_run;
    if (game->options.memorials)
        memorials_draw(game->options.memorials, &game->connection.base.state, &output->view, hud);
    if (screen_is_paused(screen) || hud->offer.count > 0)
        return;
    if (game->options.has_menu && !hud->status.is_reminder_urgent)
        SET_TEXT(hud->status.reminder,
                 message_with_menu_key(ui_bindings(screen->ui), hud->status.reminder).text);
    if (is_timed(match))
        output->next_change = min_int64(output->next_change, screen->ui->last_input + AWAY_AFTER);
    if (match_is_multiplayer(match) && match->game.ticks < TUTORIAL_TICKS)
        SET_TEXT(hud->banners.hint, message_how_to_fight(ui_bindings(screen->ui)).text);
    draw_notice(game, hud);
    /* The story stands until the first move, which starts the clock. */
    const char *story = match->map->scene->caption.story;
    if (!game->is_story_told && match->game.ticks == 0 && story[0]) {
        hud->panel = (Panel){.selected = PANEL_NO_SELECTION};
        SET_TEXT(hud->panel.title, buffer_text(&match->map->title));
        panel_note(&hud->panel, story);
    }
}

static void destroy(Screen *screen)
{
    solo_game_free(game_of(screen));
}

/* Asking for a level or the daily maze again is what one does after a dropped connection. */
static void resume_named_map(SoloGame *game, Time now)
{
    const Match *match = solo_match(game);
    const MapId map = match->map->id;
    const Save *save = saves_newest_listed(&game->ui->profile->saves, match_run_name(match));
    if (!save || !game->options.has_menu || match_has_custom_start(match) ||
        (map.kind != MAP_LEVEL && map.kind != MAP_DAILY))
        return;
    const ShortString retry_key =
        message_key(ui_bindings(game->ui), ACTION_RETRY, " starts again.");
    ui_tell(
        game->ui,
        shortf("Carrying on from %s. %s", ticks_as_clock(save->header.ticks).text, retry_key.text)
            .text,
        now);
    solo_game_request(game, (LoadRequest){map, save->header.difficulty, save->id}, NULL, now);
}

SoloGame *solo_screen_open(Ui *ui, SoloStart start, Time now)
{
    static const ScreenType type = {.level = SCREEN_OVERLAY,
                                    .handle = handle,
                                    .update = update,
                                    .after_input = after_input,
                                    .draw = draw,
                                    .pause = pause,
                                    .resume = resume,
                                    .destroy = destroy};
    PlayScreen *play = play_screen_open(ui, false);
    SoloScreen *solo = play ? screen_push(ui, &type, sizeof *solo) : NULL;
    SoloGame *game = solo ? &solo->game : NULL;
    if (game)
        *game = (SoloGame){.ui = ui,
                           .options = start.options,
                           .play = play,
                           .top = &solo->screen,
                           .is_players_choice = !start.opens_menu,
                           .autosave_at = NEVER};
    if (!game || !local_connection_init(&game->connection)) {
        ui->out_of_memory = true;
        map_destroy(start.map);
        return NULL;
    }
    play->connection = &game->connection.base;
    play->can_pause = true;
    MatchConfig config = match_config_solo(start.map, settings_difficulty(&ui->profile->settings));
    config.start = start.start ? *start.start : config.start;
    solo_game_start(game, start.map, config, now);
    if (ui->out_of_memory)
        return NULL;
    if (start.opens_menu)
        main_menu_open(game);
    else if (floor_is_daily_try(start.map->id) && solo_game_sets_time(game))
        daily_try_play(game, start.map->id.day, now);
    else
        resume_named_map(game, now);
    return game;
}
