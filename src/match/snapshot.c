/* What one player may know of a match at one moment. */
#include "config.h"

#include "cub3d/match/snapshot.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#include "cub3d/game/sight.h"
#include "match/entities.h"

enum {
    TICKS_PER_ANIM_FRAME = TICKS_PER_SECOND / 6,
    HIT_SHOWN_UNTIL = HURT_TICKS * 2 / 5, /* of a player's ticks of invulnerability are left */
    SIGHTED_WITHIN = 10 * ANGLE_DEGREE,
};

/* A player who is out watches the next one who is still in. */
static int viewer_for(const Match *match, int slot)
{
    const Game *game = &match->game;
    for (int i = 0; i < game->player_count && match->phase != MATCH_OVER; i++) {
        const int player = (slot + i) % game->player_count;
        if (!game->players[player].finished)
            return player;
    }
    return slot;
}

/* What the creatures that are awake add to the viewer's warnings. */
static void take_threats(Viewer *viewer, const Game *game)
{
    const Pose eye = game_body(game, viewer->player)->pose;
    for (int i = 0; i < game->awake_count; i++) {
        const Thing *thing = &game->things.pool[game->awake[i]];
        const Creature *creature = &thing->creature;
        const CreatureDef *def = creature_def(creature->kind);
        const Angle off =
            angle_between(eye.heading, angle_of(vec_between(eye.position, thing->pose.position)));
        if (creature_is_warning(creature) && creature->target == viewer->player)
            viewer->damage.threat_sides |= damage_hud_side(off) & ~(1U << SIDE_AHEAD);
        if ((creature->state == AI_STUNNED ||
             (creature->state == AI_RECOVERING && def->shield > 0)) &&
            abs(off) > ANGLE_QUARTER)
            viewer->has_opening_behind = true;
        if (def->is_boss) {
            viewer->damage.boss_health += creature->health;
            viewer->damage.max_boss_health += def->health;
        }
    }
}

static void take_combat(Viewer *viewer, const Game *game)
{
    const Player *player = &game->players[viewer->player];
    viewer->weapon = player->weapon;
    viewer->holds_weapon = player->health > 0;
    viewer->is_firing = player_is_firing(player);
    viewer->damage.health = player->health;
    viewer->damage.max_health = difficulty_def(game->rules.difficulty)->health;
    if (player->finished)
        return;
    if (player->health == 0)
        viewer->damage.hit_sides = (1U << SIDE_COUNT) - 1;
    else if (player->hurt > HIT_SHOWN_UNTIL)
        viewer->damage.hit_sides = damage_hud_side(
            angle_between(game_body(game, viewer->player)->pose.heading, player->hurt_from));
    take_threats(viewer, game);
}

static int nearest_player_ahead(const Game *game, int player)
{
    const Pose eye = game_body(game, player)->pose;
    int found = NO_PLAYER;
    int64_t nearest = INT64_MAX;
    for (int other = 0; other < game->player_count; other++) {
        const Vec place = game_body(game, other)->pose.position;
        const Vec away = vec_between(eye.position, place);
        if (other == player || game->players[other].finished || vec_dot(away, away) >= nearest ||
            !sight_is_in_view(&game->world, eye, SIGHTED_WITHIN, place))
            continue;
        nearest = vec_dot(away, away);
        found = other;
    }
    return found;
}

static void take_viewer(Viewer *viewer, const Match *match, int player, Fixed lerp)
{
    const Game *game = &match->game;
    const Thing *body = game_body(game, player);
    const PlayerSlot *slot = &match->slots[player];
    viewer->player = player;
    viewer->pose = pose_between(body->previous, body->pose, lerp);
    viewer->elevation = thing_elevation(body, lerp);
    viewer->heading = body->pose.heading;
    viewer->ticks = game->players[player].ticks;
    viewer->keys = game_team(game, player)->keys;
    viewer->color_keys = game_team(game, player)->color_keys;
    viewer->use = game_use_in_reach(game, player);
    viewer->lock = viewer->use == USE_NEEDS_KEY ? game_lock_in_reach(game, player) : LOCK_PLAIN;
    viewer->loadout = game_loadout(game, player);
    viewer->auto_walk = controls_auto_walk(&slot->controls);
    viewer->sighted = nearest_player_ahead(game, player);
    viewer->hint_ticks = slot->hint_ticks;
    viewer->event_count = slot->event_count;
    memcpy(viewer->events, slot->events, sizeof viewer->events);
    if (game_has_combat(game))
        take_combat(viewer, game);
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
        info->score = game_mode(match->config.mode)->score(&game->players[i].stats, slot->arrived);
        info->tile = vec_tile(game_body(game, i)->pose.position);
        info->is_present = true;
        info->is_on_map = !game->players[i].finished;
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
    snapshot->match_ticks = match->ticks;
    snapshot->anim_frame =
        match->map->scene->is_animated ? match->anim_ticks / TICKS_PER_ANIM_FRAME : 0;
    snapshot->has_combat = game_has_combat(game);
    snapshot->is_won = match->is_won;
    snapshot->slot = slot;
    snapshot->is_out = game->players[slot].finished;
    snapshot->has_arrived = match->slots[slot].arrived > 0;
    take_viewer(&snapshot->viewer, match, viewer_for(match, slot), lerp);
    if (match_is_multiplayer(match))
        take_players(snapshot, match);
    entities_add(snapshot, game, lerp);
}
