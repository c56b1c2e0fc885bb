/* One go at one map: its scene, the game on it, and what a player is shown of that. */
#include "config.h"

#include "cub3d/session/run.h"

#include <stdio.h>
#include <stdlib.h>

#include "cub3d/base/numbers.h"
#include "cub3d/game/sight.h"

enum {
    TICKS_PER_BEAT = TICKS_PER_SECOND / 6,
    LIVELY_TICKS = 5 * TICKS_PER_SECOND,
};

Run *run_create(MapId map, Scene *scene)
{
    Run *run = malloc(sizeof *run);
    if (!run) {
        scene_destroy(scene);
        return NULL;
    }
    *run = (Run){.map = map, .scene = scene};
    map_id_title(map, &run->title);
    if (!run->title.failed && game_init(&run->game, scene, scene->start, map.seed))
        return run;
    run_destroy(run);
    return NULL;
}

void run_destroy(Run *run)
{
    if (!run)
        return;
    game_free(&run->game);
    scene_destroy(run->scene);
    buffer_free(&run->title);
    free(run);
}

bool run_place(Run *run, Pose start)
{
    Game game;
    if (!game_init(&game, run->scene, start, run->map.seed))
        return false;
    game_free(&run->game);
    run->game = game;
    run->is_placed = true;
    return true;
}

void run_play(Run *run, Command command, int64_t ticks)
{
    Game *game = &run->game;
    const Command commands[GAME_MAX_PLAYERS] = {[RUN_PLAYER] = command};
    while (ticks > 0) {
        const int64_t taken = game_advance(game, commands, ticks);
        ticks -= taken;
        run->lively_left = command_is_idle(command) ? run->lively_left : LIVELY_TICKS;
        const int64_t lively = min_int64(taken, run->lively_left);
        run->lively_ticks += lively;
        run->lively_left -= lively;
        run->walked_ticks += command_walks(command);
        for (int i = 0; i < game->event_count; i++)
            if (game->events[i].kind == GAME_KEY_TAKEN && game->events[i].player == RUN_PLAYER)
                run->key_found_at = run->walked_ticks;
    }
}

static void add_things(const Run *run, ThingId viewer, Fixed share, View *view)
{
    const Game *game = &run->game;
    ThingId found[VIEW_MAX_BILLBOARDS];
    const int count = sight_things(&game->world, &game->things, view->camera.pose, viewer, found,
                                   VIEW_MAX_BILLBOARDS);
    for (int i = 0; i < count; i++) {
        const Thing *thing = &game->things.pool[found[i]];
        const Texture *texture = run->art.textures[thing->kind];
        if (texture)
            view->billboards[view->billboard_count++] =
                (Billboard){pose_between(thing->previous, thing->pose, share).position, texture};
    }
}

void run_view(const Run *run, int player, double fov, Fixed share, View *view)
{
    const Game *game = &run->game;
    const Thing *body = game_body(game, player);
    view->camera = (Camera){pose_between(body->previous, body->pose, share), fov};
    view->world = &game->world;
    view->world_digest = world_digest(&game->world);
    view->world_serial = run->serial;
    view->beat = game->world.scene->is_animated ? run->lively_ticks / TICKS_PER_BEAT : 0;
    view->lamp_count = 0;
    view->billboard_count = 0;
    if (game->things.count > 1)
        add_things(run, game->players[player].body, share, view);
}

void run_hud(const Run *run, int player, Hud *hud)
{
    const Player *shown = &run->game.players[player];
    *hud = (Hud){
        .has_player = true,
        .heading = game_body(&run->game, player)->pose.heading,
        .keys = shown->keys,
        .seen = run->scene->has_exit ? &shown->seen : NULL,
        .seen_count = shown->seen.count,
    };
    snprintf(hud->name, sizeof hud->name, "%s", buffer_text(&run->title));
}
