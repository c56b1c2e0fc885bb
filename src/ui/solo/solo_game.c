/* One person's play, from run to run. */
#include "config.h"

#include "cub3d/ui/solo_game.h"

#include <string.h>

#include "cub3d/match/descent.h"
#include "ui/solo/run_loader.h"

enum {
    /* Steps of a replay that take about a twentieth of a second. */
    REPLAY_SLICE = 100 * TICKS_PER_SECOND
};

static Saves *saves_of(const SoloGame *game)
{
    return &game->ui->profile->saves;
}

bool solo_game_sets_time(const SoloGame *game)
{
    const Match *match = solo_match(game);
    return game->options.sets_times && !match_has_custom_start(match) &&
           !match_is_multiplayer(match);
}

bool solo_game_is_saveable(const SoloGame *game)
{
    const Match *match = solo_match(game);
    return game->options.has_menu && game->is_players_choice && !game->playhead.recording &&
           solo_game_sets_time(game) && match->map->scene->has_exit && !solo_game_is_over(game) &&
           (match->recording.ticks > 0 || !run_is_false_start(&match->recording));
}

void solo_game_save(SoloGame *game)
{
    const Match *match = solo_match(game);
    if (!solo_game_is_saveable(game))
        return;
    game->saved_active_ticks = match->recording.active_ticks;
    game->ui->out_of_memory |=
        !saves_put(saves_of(game), &game->save, match_run_name(match), &match->recording);
}

void solo_game_store_try(SoloGame *game)
{
    const Match *match = solo_match(game);
    Ui *ui = game->ui;
    if (!game->is_try_begun || game->is_finished || saves_is_superseded(saves_of(game), game->save))
        return;
    const PastRun run = {descent_summary(match, SOLO_PLAYER), ui->today, solo_game_is_over(game)};
    const PastRun *stored = history_try(&ui->profile->history, match->map->id.day);
    if (!stored || stored->summary.ticks < run.summary.ticks)
        ui->out_of_memory |= !profile_add_run(ui->profile, &run, &match->recording, SAVE_NONE);
}

/* The save goes back on the list. */
static void leave_run(SoloGame *game)
{
    solo_game_save(game);
    solo_game_store_try(game);
    saves_set_state(saves_of(game), game->save, SAVE_LISTED);
    game->save = SAVE_NONE;
}

static void end_resuming(SoloGame *game)
{
    recording_free(&game->resuming);
    game->playhead = (Playhead){0};
}

void solo_game_free(SoloGame *game)
{
    Match *match = solo_match(game);
    if (match && match->map && !game->ui->out_of_memory) {
        solo_game_save(game);
        solo_game_store_try(game);
    }
    game->ui->left_save = game->save;
    saves_set_state(saves_of(game), game->save, SAVE_LISTED);
    if (match && game->options.recording) {
        *game->options.recording = match->recording;
        match->recording = (Recording){0};
    }
    end_resuming(game);
    map_destroy(game->preloaded);
    local_connection_free(&game->connection);
}

static bool is_fair_ghost(const Match *match, const Recording *recording)
{
    return map_matches(match->map, recording) && recording->ticks > 0 &&
           pose_equals(recording->start, match->config.start) &&
           map_difficulty(match->map, recording->difficulty) == match->config.difficulty;
}

/* False if the storage has no such ghost. */
static bool add_ghost(SoloGame *game, int index)
{
    Profile *profile = game->ui->profile;
    const StorageKey key = {index == 0 ? STORED_GHOST : STORED_RIVAL,
                            match_run_name(solo_match(game)), max_int(index - 1, 0)};
    Recording recording = {0};
    const bool is_found = profile_read_ghost(profile, key, &recording);
    if (is_found && is_fair_ghost(solo_match(game), &recording))
        game->ui->out_of_memory |=
            !local_connection_add_ghost(&game->connection, index, &recording);
    else if (is_found && index == 0)
        profile_reject_ghost(profile, key.name, "no longer fits its map");
    recording_free(&recording);
    return is_found;
}

static void add_ghosts(SoloGame *game)
{
    const Match *match = solo_match(game);
    if (!solo_game_sets_time(game) || !match->map->scene->has_exit || match_is_descent(match))
        return;
    add_ghost(game, 0);
    for (int i = 1; i < MAX_GHOSTS && add_ghost(game, i); i++)
        continue;
}

static bool start_match(SoloGame *game, Map *map, MatchConfig config, Time now)
{
    const Match *match = solo_match(game);
    game->is_story_told = map == match->map && (game->is_story_told || match->game.ticks > 0);
    game->is_finished = game->is_given_up = game->is_try_begun = false;
    game->saved_active_ticks = 0;
    game->ui->out_of_memory |= !local_connection_start(&game->connection, map, config, now);
    return !game->ui->out_of_memory;
}

void solo_game_start(SoloGame *game, Map *map, MatchConfig config, Time now)
{
    if (start_match(game, map, config, now))
        add_ghosts(game);
}

/* What was said as the run began is not said again, unless it is what the author has changed. */
static void carry_over(SoloGame *game, const Match *old, bool was_story_told)
{
    Match *match = solo_match(game);
    const Caption *words = &match->map->scene->caption;
    const Caption *said = &old->map->scene->caption;
    game_migrate_state(&match->game, &old->game);
    game->is_story_told = was_story_told && strcmp(words->story, said->story) == 0;
    if (strcmp(words->goal, said->goal) == 0 && strcmp(words->tip, said->tip) == 0)
        match->slots[SOLO_PLAYER].hint_ticks = old->slots[SOLO_PLAYER].hint_ticks;
}

void solo_game_migrate(SoloGame *game, Map *map, MatchConfig config, Time now)
{
    Match *old = solo_match(game);
    Match *fresh = match_create_solo();
    const bool was_story_told = game->is_story_told || old->game.ticks > 0;
    game->ui->out_of_memory |= !fresh;
    if (!fresh) {
        map_destroy(map);
        return;
    }
    fresh->slots[SOLO_PLAYER].controls = old->slots[SOLO_PLAYER].controls;
    game->connection.match = fresh;
    if (start_match(game, map, config, now))
        carry_over(game, old, was_story_told);
    match_destroy(old);
}

void solo_game_request(SoloGame *game, LoadRequest request, Map *preloaded, Time now)
{
    map_destroy(game->preloaded);
    game->preloaded = preloaded;
    game->request = request;
    game->has_request = true;
    game->is_request_given_up = false;
    screen_close_above(game->top);
    local_connection_resume(&game->connection, &game->ui->press_filter, now);
}

static bool load_request(SoloGame *game, Time now)
{
    LoadedRun run = {.map = game->preloaded};
    game->has_request = false;
    game->preloaded = NULL;
    if (run.map) {
        run.config = match_config_solo(run.map, game->request.difficulty);
        buffer_clear(&game->ui->alert);
    } else if (!run_load(game->ui, &game->request, INT64_MAX, &run, now)) {
        recording_free(&run.recording);
        return false;
    }
    leave_run(game);
    end_resuming(game);
    game->is_players_choice = true;
    game->resuming = run.recording;
    if (game->request.save == SAVE_NONE) {
        solo_game_start(game, run.map, run.config, now);
    } else if (start_match(game, run.map, run.config, now)) {
        game->save = game->request.save;
        game->is_given_up = game->is_request_given_up;
        game->playhead = (Playhead){.recording = &game->resuming};
        saves_set_state(saves_of(game), game->save, SAVE_IN_USE);
    }
    return true;
}

/* The match's own map, or the top of its descent. NULL after a call of ui_fail. */
static Map *first_map(const SoloGame *game)
{
    Match *match = solo_match(game);
    Map *map = match->map;
    MapId top = map_id_first_floor(map->id);
    if (map->id.descent.edition == DESCENT_FIRST_EDITION)
        top = map_id_descent(top.seed);
    if (!map_id_equals(top, map->id))
        map = match_load_floor(match, top);
    if (!map)
        ui_fail(game->ui, match->floor_error);
    return map;
}

/* For a new run on `map`, which first_map gave. */
static MatchConfig config_again(const Match *match, const Map *map)
{
    MatchConfig config =
        map == match->map ? match->config : match_config_solo(map, match->config.difficulty);
    config.edition = RULES_EDITION;
    return config;
}

void solo_game_cancel_load(SoloGame *game, Time now)
{
    const Match *match = solo_match(game);
    saves_set_state(saves_of(game), game->save, SAVE_LISTED);
    game->save = SAVE_NONE;
    game->is_players_choice = false;
    end_resuming(game);
    Map *map = first_map(game);
    if (map)
        start_match(game, map, config_again(match, map), now);
}

/* Whoever comes back to a run needs a moment to see where they are, so it waits for them. */
static bool resume_slice(SoloGame *game, Time now)
{
    Match *match = solo_match(game);
    if (!match_replay(match, &game->playhead, INT64_MAX, REPLAY_SLICE))
        ui_fail(game->ui, match->floor_error);
    if (!playhead_is_at_end(&game->playhead))
        return true;
    if (match->phase == MATCH_OVER) {
        saves_reject(saves_of(game), game->save, "no longer fits its map");
        game->save = SAVE_NONE;
        solo_game_cancel_load(game, now);
        return false;
    }
    end_resuming(game);
    match->anim_ticks_left = 0;
    game->saved_active_ticks = match->recording.active_ticks;
    game->connection.clock = tick_clock_start(TICKS_PER_SECOND, now);
    game->connection.waits_for_input = match->game.ticks > 0;
    add_ghosts(game);
    return true;
}

bool solo_game_load(SoloGame *game, Time now)
{
    if (game->has_request && !load_request(game, now))
        return false;
    return !game->playhead.recording || game->ui->out_of_memory || resume_slice(game, now);
}

void solo_game_restart(SoloGame *game, bool keeps_save, Time now)
{
    const Match *match = solo_match(game);
    if (keeps_save)
        solo_game_save(game);
    saves_set_state(saves_of(game), game->save, keeps_save ? SAVE_LISTED : SAVE_DELETED);
    game->save = SAVE_NONE;
    game->ui->news_until = 0;
    Map *map = first_map(game);
    if (!map)
        return;
    screen_close_above(game->top);
    solo_game_start(game, map, config_again(match, map), now);
    local_connection_resume(&game->connection, &game->ui->press_filter, now);
}
