/* What one player may know of a match at one moment. */
#include "config.h"

#include "cub3d/match/snapshot.h"

#include <stddef.h>
#include <string.h>

#include "cub3d/game/sight.h"
#include "cub3d/match/descent.h"
#include "match/entities.h"

enum {
    TICKS_PER_ANIM_FRAME = TICKS_PER_SECOND / 6,
    VISIBLE_WITHIN = 45 * ANGLE_DEGREE,
    REVEAL_TICKS = TICKS_PER_SECOND, /* for which a shot puts a rival on the minimap */
};

/* A player who is out, or has fallen, watches the next one who is still in. */
static int viewer_for(const Match *match, int slot)
{
    const Game *game = &match->game;
    for (int i = 0; i < game->player_count && !match_has_stopped(match); i++) {
        const int player = (slot + i) % game->player_count;
        if (!game->players[player].finished && !game->players[player].is_fallen)
            return player;
    }
    return slot;
}

/* Where players fight each other, the minimap shows only a rival who is in sight or just fired. */
static bool is_on_map(const Match *match, const Viewer *viewer, int player)
{
    const Game *game = &match->game;
    const PlayerSlot *slot = &match->slots[player];
    if (game->players[player].finished || !game->rules.is_pvp)
        return !game->players[player].finished;
    for (int i = 0; i < slot->event_count; i++)
        if (slot->events[i].event.kind == GAME_SHOT_FIRED &&
            game->ticks < slot->events[i].tick + REVEAL_TICKS)
            return true;
    return sight_is_in_view(&game->world, viewer->pose, VISIBLE_WITHIN,
                            game_body(game, player)->pose.position);
}

static void take_players(Snapshot *snapshot, const Match *match)
{
    const Game *game = &match->game;
    for (int i = 0; i < game->player_count; i++) {
        const PlayerSlot *slot = &match->slots[i];
        PlayerInfo *info = &snapshot->players[i];
        if (slot->kind == SLOT_EMPTY)
            continue;
        SET_TEXT(info->name, slot->id.name);
        const Stats stats = descent_stats(match, i);
        info->score = game_mode(match->config.mode)->score(&stats, slot->exit_tick);
        info->is_present = true;
        info->is_fallen = game->players[i].is_fallen;
        info->is_on_map = is_on_map(match, &snapshot->viewer, i);
        if (info->is_on_map)
            info->tile = vec_tile(game_body(game, i)->pose.position);
    }
    for (int i = 0; i < MATCH_FEED_LINES && match->ticks < match->feed[i].until; i++)
        snapshot->feed[snapshot->feed_count++] = match->feed[i];
}

void snapshot_take(Snapshot *snapshot, const Match *match, int slot, Fixed lerp)
{
    const Game *game = &match->game;
    memset(snapshot, 0, offsetof(Snapshot, entities));
    snapshot->mode = match->config.mode;
    snapshot->phase = match->phase;
    snapshot->phase_ticks = match->phase_ticks;
    snapshot->game_ticks = game->ticks;
    snapshot->run_ticks = match_run_ticks(match);
    snapshot->match_ticks = match->ticks;
    snapshot->anim_frame =
        match->map->scene->is_animated ? match->anim_ticks / TICKS_PER_ANIM_FRAME : 0;
    snapshot->has_combat = game_has_combat(game);
    snapshot->is_won = match->is_won;
    snapshot->slot = slot;
    snapshot->is_out = game->players[slot].finished;
    snapshot->has_arrived = match->slots[slot].exit_tick > 0;
    viewer_take(&snapshot->viewer, match, viewer_for(match, slot), lerp);
    if (snapshot->viewer.player != slot)
        memset(snapshot->viewer.offer, 0, sizeof snapshot->viewer.offer);
    if (match_is_descent(match)) {
        snapshot->run = descent_summary(match, snapshot->viewer.player);
        snapshot->floor_above = match->descent.players[snapshot->viewer.player].last_floor;
    }
    if (match_is_multiplayer(match))
        take_players(snapshot, match);
    entities_add(snapshot, game, lerp);
}
