/* One go at one map: its scene, the game on it, and what a player is shown of that. */
#include "config.h"

#include "cub3d/session/run.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cub3d/base/numbers.h"
#include "cub3d/base/text.h"
#include "cub3d/campaign/daily.h"
#include "session/run/appearance.h"

enum {
    GHOST_COLOR = 0xe8e0ff,
    TICKS_PER_BEAT = TICKS_PER_SECOND / 6,
    LIVELY_TICKS = 5 * TICKS_PER_SECOND,
};

/* Any other map is known by its layout and start, wherever its file is. */
static MapName name_of(const Run *run)
{
    MapName name = progress_name_map(run->recording.fingerprint, run->scene->start);
    if (run->map.kind == MAP_LEVEL)
        name = progress_name(map_id_campaign(run->map)->levels[run->map.level].id);
    else if (run->map.kind == MAP_DAILY)
        name = progress_name(daily_name(run->map.day).text);
    else if (run->map.kind == MAP_FLOOR)
        name = progress_name("endless");
    return run->scene->creature_count > 0 ? progress_name_at(name, run->recording.difficulty)
                                          : name;
}

Run *run_create(MapId map, Scene *scene, Difficulty difficulty)
{
    Run *run = malloc(sizeof *run);
    if (!run) {
        scene_destroy(scene);
        return NULL;
    }
    *run = (Run){.map = map,
                 .contest = map.kind == MAP_ARENA ? CONTEST_TAG : CONTEST_NONE,
                 .scene = scene,
                 .recording = {.fingerprint = game_fingerprint(scene), .start = scene->start}};
    if (scene->caption.title[0])
        buffer_append_text(&run->title, scene->caption.title);
    else
        map_id_title(map, &run->title);
    if (map.kind == MAP_FILE) {
        buffer_append_text(&run->path, map.path);
        run->map.path = buffer_text(&run->path);
    }
    if (!run->title.failed && !run->path.failed && run_record_as(run, map) &&
        run_set_difficulty(run, difficulty))
        return run;
    run_destroy(run);
    return NULL;
}

static void drop_ghosts(Run *run)
{
    ghost_destroy(run->ghost);
    run->ghost = NULL;
    for (int i = 0; i < COUNT_OF(run->rivals); i++) {
        ghost_destroy(run->rivals[i]);
        run->rivals[i] = NULL;
    }
}

/* Its own first. Any may be NULL. */
static Ghost *ghost_at(const Run *run, int index)
{
    return index == 0 ? run->ghost : run->rivals[index - 1];
}

void run_destroy(Run *run)
{
    if (!run)
        return;
    texture_destroy(run->ghost_texture);
    drop_ghosts(run);
    free(run->bots);
    recording_free(&run->recording);
    game_free(&run->game);
    scene_destroy(run->scene);
    buffer_free(&run->title);
    buffer_free(&run->path);
    free(run);
}

bool run_record_as(Run *run, MapId map)
{
    Buffer words = {0};
    map_id_format(map, &words);
    buffer_clear(&run->recording.map);
    text_protect(&run->recording.map, (Span){words.data, words.length});
    const bool failed = words.failed || run->recording.map.failed;
    buffer_free(&words);
    return !failed;
}

MapName run_time_name(const Run *run)
{
    return run->map.kind == MAP_FLOOR
               ? progress_name_floor(run->map.depth, run->recording.difficulty)
               : run->name;
}

Ruleset run_rules(const Run *run)
{
    /* Tag has the hearts of the hardest game. */
    return contest_rules((Ruleset){.difficulty = run->contest == CONTEST_TAG
                                                     ? DIFFICULTY_HARD
                                                     : run->recording.difficulty,
                                   .has_one_life = run->map.kind == MAP_FLOOR,
                                   .seed = run->map.seed},
                         run->contest);
}

bool run_restart(Run *run)
{
    Game game;
    if (!game_init(&game, run->scene, run->recording.start, run_rules(run)))
        return false;
    game_free(&run->game);
    run->game = game;
    recording_clear(&run->recording);
    drop_ghosts(run);
    run->roster = (Roster){0};
    run->walked_ticks = run->event_until = 0;
    run->lively_ticks = run->lively_left = 0;
    bool has_room = true;
    for (int i = 0; run->contest == CONTEST_TAG && has_room && i < ROSTER_FILLED; i++)
        has_room = run_seat(run, i, i == RUN_PLAYER ? "You" : NULL);
    return has_room;
}

bool run_share(Run *run, Contest contest)
{
    run->contest = contest;
    if (!run_restart(run))
        return false;
    run->roster = (Roster){.is_shared = true};
    for (int player = 0; player < run->game.player_count; player++)
        game_leave(&run->game, player);
    return true;
}

bool run_seat(Run *run, int player, const char *name)
{
    Game *game = &run->game;
    if (!name && !run->bots && !(run->bots = calloc(GAME_MAX_PLAYERS, sizeof(Bot))))
        return false;
    while (game->player_count <= player) {
        if (!game_join(game, run->scene->start))
            return false;
        game_leave(game, game->player_count - 1);
    }
    if (!name)
        bot_init(&run->bots[player], random_next(&game->random));
    roster_seat(&run->roster, player, name);
    game_reset_player(game, player);
    game_respawn(game, player);
    return true;
}

bool run_set_difficulty(Run *run, Difficulty difficulty)
{
    run->recording.difficulty = run->scene->creature_count > 0 ? difficulty : DIFFICULTY_EXPLORE;
    run->name = name_of(run);
    return run_restart(run);
}

bool run_place(Run *run, Pose start)
{
    run->recording.start = start;
    run->is_placed = true;
    return run_restart(run);
}

bool run_fits(const Run *run, const Recording *recording)
{
    return recording->fingerprint == run->recording.fingerprint &&
           (run->scene->creature_count == 0 ||
            recording->difficulty == run->recording.difficulty) &&
           game_can_start_at(run->scene, recording->start.position);
}

bool run_resume(Run *run, const Recording *recording)
{
    bool has_room =
        pose_equals(recording->start, run->scene->start) || run_place(run, recording->start);
    for (size_t i = 0; has_room && i < recording->count; i++)
        has_room = run_record(run, recording->commands[i].command, recording->commands[i].ticks);
    run->lively_left = 0;
    return has_room;
}

bool run_race(Run *run, const Recording *recording)
{
    ghost_destroy(run->ghost);
    run->ghost = ghost_create(run->scene, run_rules(run), recording);
    if (run->ghost)
        ghost_catch_up(run->ghost, run->game.ticks);
    return run->ghost != NULL;
}

bool run_add_rival(Run *run, const Recording *recording)
{
    for (int i = 0; i < COUNT_OF(run->rivals); i++) {
        if (run->rivals[i])
            continue;
        run->rivals[i] = ghost_create(run->scene, run_rules(run), recording);
        if (run->rivals[i])
            ghost_catch_up(run->rivals[i], run->game.ticks);
        return run->rivals[i] != NULL;
    }
    return true;
}

static void note_events(Run *run)
{
    const Game *game = &run->game;
    for (const GameEvent *event = game->events; event < game->events + game->event_count; event++) {
        const bool is_routine = event->kind == GAME_DOOR_OPENED ||
                                event->kind == GAME_DOOR_CLOSED || event->kind == GAME_SHOT_FIRED;
        if (event->player == RUN_PLAYER && !is_routine) {
            run->event = *event;
            run->event_until = run->walked_ticks + RUN_HINT_TICKS;
        }
    }
}

/* Returns how many ticks were played. */
static int64_t advance(Run *run, Command *commands, int64_t most)
{
    Game *game = &run->game;
    bool is_idle = true;
    bool has_bots = false;
    for (int player = 0; player < game->player_count; player++) {
        const bool is_bot = run->roster.seats[player].kind == SEAT_BOT;
        if (is_bot)
            commands[player] = bot_command(&run->bots[player], game, player);
        has_bots |= is_bot;
        is_idle &= command_is_idle(commands[player]);
    }
    const int64_t taken = game_advance(game, commands, has_bots && !game_is_over(game) ? 1 : most);
    run->lively_left = is_idle ? run->lively_left : LIVELY_TICKS;
    const int64_t lively = min_int64(taken, run->lively_left);
    run->lively_ticks += lively;
    run->lively_left -= lively;
    run->walked_ticks += command_walks(commands[RUN_PLAYER]) ||
                         game->players[RUN_PLAYER].reload > 0 || game->awake_count > 0;
    run->is_story_told |= game->ticks > 0;
    note_events(run);
    roster_note(&run->roster, game);
    return taken;
}

void run_play(Run *run, Command command, int64_t ticks)
{
    Command commands[GAME_MAX_PLAYERS] = {[RUN_PLAYER] = command};
    while (ticks > 0)
        ticks -= advance(run, commands, ticks);
    for (int i = 0; i < RUN_MAX_GHOSTS; i++)
        if (ghost_at(run, i))
            ghost_catch_up(ghost_at(run, i), run->game.ticks);
}

void run_play_together(Run *run, const Command *commands)
{
    Command all[GAME_MAX_PLAYERS];
    memcpy(all, commands, sizeof all);
    advance(run, all, 1);
}

bool run_record(Run *run, Command command, int64_t ticks)
{
    run_play(run, command, ticks);
    /* A recording starts with the player's first move. */
    return run->game.ticks == 0 || run->roster.is_shared || recording_is_full(&run->recording) ||
           recording_add(&run->recording, command, ticks);
}

bool run_has_running_ghost(const Run *run)
{
    for (int i = 0; i < RUN_MAX_GHOSTS; i++)
        if (ghost_is_running(ghost_at(run, i)))
            return true;
    return false;
}

void run_view_ghosts(const Run *run, Fixed share, View *view)
{
    for (int i = 0; i < RUN_MAX_GHOSTS; i++)
        if (ghost_is_running(ghost_at(run, i)))
            appearance_add(run, &ghost_at(run, i)->game, THING_NONE, share, view);
}

void run_mark_ghosts(const Run *run, Hud *hud)
{
    for (int i = 0; i < RUN_MAX_GHOSTS && hud->minimap.marker_count < HUD_MAX_MARKS; i++)
        if (ghost_is_running(ghost_at(run, i)))
            hud->minimap.markers[hud->minimap.marker_count++] =
                (Marker){vec_tile(game_body(&ghost_at(run, i)->game, RUN_PLAYER)->pose.position),
                         GHOST_COLOR};
}

void run_view(const Run *run, int player, double fov, Fixed share, View *view)
{
    const Game *game = &run->game;
    const Thing *body = game_body(game, player);
    view->camera = (Camera){pose_between(body->previous, body->pose, share), fov};
    view->world = &game->world;
    view->world_digest = world_digest(&game->world);
    view->world_serial = run->serial;
    view->anim_frame = game->world.scene->is_animated ? run->lively_ticks / TICKS_PER_BEAT : 0;
    view->lamp_count = 0;
    view->billboard_count = 0;
    view->held = game_has_combat(game) && !game_is_dead(game, player)
                     ? run->scene->weapons[game->players[player].weapon]
                     : NULL;
    view->is_held_low = player_is_firing(&game->players[player]);
    appearance_add_lamps(game, share, view);
    if (game->things.count > 1)
        appearance_add(run, game, game->players[player].body, share, view);
}

void run_hud(const Run *run, int player, Hud *hud)
{
    const Team *team = game_team(&run->game, player);
    *hud = (Hud){
        .status = {.has_player = true,
                   .heading = game_body(&run->game, player)->pose.heading,
                   .keys = team->keys},
        .damage = appearance_damage(&run->game, player),
        .minimap.seen = run->scene->has_exit ? &team->seen : NULL,
        .minimap.seen_count = team->seen.count,
    };
    roster_hud(&run->roster, &run->game, player, hud);
    snprintf(hud->status.name, sizeof hud->status.name, "%s", buffer_text(&run->title));
}
