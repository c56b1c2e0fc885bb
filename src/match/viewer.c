/* The part of a snapshot that is about the player through whose eyes it is seen. */
#include "config.h"

#include "cub3d/match/snapshot.h"

#include <stdlib.h>
#include <string.h>

#include "cub3d/game/sight.h"

enum {
    BLOW_SHOWN_TICKS = HURT_TICKS * 3 / 5,  /* for which the side that a hit came from is shown */
    HIT_SHOWN_TICKS = TICKS_PER_SECOND / 5, /* for which the crosshair shows a hit */
    ACTING_TICKS = TICKS_PER_SECOND / 2,    /* for which a relic is shown to have acted */
    SIGHTED_WITHIN = 10 * ANGLE_DEGREE,
};

/* What the creatures that are awake add to the viewer's warnings. */
static void take_threats(Viewer *viewer, const Game *game)
{
    const Pose eye = game_body(game, viewer->player)->pose;
    for (int i = 0; i < game->awake_count; i++) {
        const Thing *thing = &game->things.pool[game->awake[i]];
        const Creature *creature = &thing->creature;
        const CreatureDef *def = creature_def(creature->kind);
        const Angle off = pose_turn_to(eye, thing->pose.position);
        if (creature_is_warning(creature) && creature->target == viewer->player)
            viewer->combat.threat_sides |= combat_hud_side(off) & ~(1U << SIDE_AHEAD);
        if ((creature->state == AI_STUNNED ||
             (creature->state == AI_RECOVERING && def->shield > 0)) &&
            abs(off) > ANGLE_QUARTER)
            viewer->has_opening_behind = true;
        if (creature->state == AI_WINDUP && creature_attack(creature)->kind == ATTACK_GLARE &&
            sight_is_in_view(&game->world, eye, ANGLE_QUARTER, thing->pose.position))
            viewer->faces_glare = true;
        if (def->is_boss) {
            viewer->combat.boss = creature->kind;
            viewer->combat.boss_health += creature->health;
            viewer->combat.max_boss_health += creature->max_health;
        }
    }
}

static Crosshair crosshair_for_event(const GameEvent *event)
{
    if (event->is_indirect)
        return CROSSHAIR_NONE;
    switch (event->kind) {
    case GAME_SHOT_BLOCKED:
    case GAME_PLATE_BROKEN:
        return CROSSHAIR_BLOCKED;
    case GAME_CREATURE_HIT:
    case GAME_PLAYER_HIT:
        return CROSSHAIR_HIT;
    case GAME_CREATURE_OUT:
    case GAME_PLAYER_TAGGED:
        return CROSSHAIR_PUT_OUT;
    default:
        return CROSSHAIR_NONE;
    }
}

/* The best of what the last shots did, or else what the next would do. */
static Crosshair crosshair_for(const Match *match, int player)
{
    const Game *game = &match->game;
    const PlayerSlot *slot = &match->slots[player];
    Crosshair best = game_has_target(game, player) ? CROSSHAIR_ON_TARGET : CROSSHAIR_IDLE;
    for (int i = 0; i < slot->event_count && game->ticks < slot->events[i].tick + HIT_SHOWN_TICKS;
         i++)
        best = (Crosshair)max_int((int)best, (int)crosshair_for_event(&slot->events[i].event));
    return best;
}

static void take_equipment(CombatHud *combat, const Game *game, int index)
{
    const Player *player = &game->players[index];
    const Loadout loadout = game_loadout(game, index);
    combat->weapons = loadout_has_choice(loadout) ? loadout.weapons : 0;
    combat->weapon = loadout.weapon;
    if (player_uses_fuel(player)) {
        combat->fuel = player->fuel;
        combat->max_fuel = player->max_fuel;
    }
    if (player->has_dash)
        combat->dash = player->dash_cooldown > 0 ? DASH_COOLING : DASH_READY;
}

static void take_combat(Viewer *viewer, const Match *match)
{
    const Game *game = &match->game;
    const Player *player = &game->players[viewer->player];
    viewer->weapon = player->weapon;
    viewer->holds_weapon = player->health > 0;
    viewer->is_firing = player_is_firing(player);
    viewer->combat.health = player->health;
    viewer->combat.max_health = player->max_health;
    take_equipment(&viewer->combat, game, viewer->player);
    viewer->combat.has_shield = player->relic_memory.has_shield;
    if (game->ticks < player->relics_acted_at + ACTING_TICKS && !game_is_at_rest(game))
        viewer->acting_relics = player->acting_relics;
    for (const Player *other = game->players; other < game->players + game->player_count; other++)
        if (other->is_fallen)
            viewer->revival_percent =
                max_int(viewer->revival_percent, other->revival_ticks * 100 / REVIVAL_TICKS);
    viewer->hurt_by = player->hurt_by;
    if (player->finished)
        return;
    if (player->hurt > HURT_TICKS - BLOW_SHOWN_TICKS)
        viewer->combat.blow =
            1 + angle_sector(angle_wrap(player->hurt_from - viewer->heading), BLOW_DIRECTIONS);
    if (player->health > 0)
        viewer->combat.crosshair = crosshair_for(match, viewer->player);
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

void viewer_take(Viewer *viewer, const Match *match, int player, Fixed lerp)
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
    viewer->gold = game->players[player].gold;
    viewer->relics = game->players[player].relics;
    memcpy(viewer->offer, game->players[player].offer, sizeof viewer->offer);
    viewer->use = game_use_in_reach(game, player);
    viewer->lock = viewer->use == USE_NEEDS_KEY ? game_lock_in_reach(game, player) : LOCK_PLAIN;
    if (viewer->use == USE_WARE)
        viewer->ware = game_ware_in_reach(game, player);
    viewer->loadout = game_loadout(game, player);
    viewer->kept = slot->controls.kept;
    viewer->sighted = nearest_player_ahead(game, player);
    viewer->hint_ticks = slot->hint_ticks;
    viewer->hint = slot->hint;
    if (game_has_combat(game))
        take_combat(viewer, match);
}
