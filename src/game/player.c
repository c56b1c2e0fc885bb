/* Players joining, leaving and respawning, and what they have explored. */
#include "config.h"

#include "game/player.h"

#include <string.h>

#include "cub3d/base/numbers.h"
#include "cub3d/game/sight.h"
#include "game/projectile.h"
#include "game/spawn.h"

void player_reveal_map(Game *game, int player)
{
    Team *team = team_of(game, player);
    if (!game->world.scene->has_exit || game->skips_minimap)
        return;
    const bool forgets = has_map_rule(game, MAP_RULE_BLIND);
    if (forgets) {
        tile_set_clear(&team->seen);
        team->seen_open = 0;
    }
    for (int other = 0; other < game->player_count; other++)
        if (other == player || (forgets && team_of(game, other) == team))
            team->seen_open += sight_reveal(&game->world, body_of(game, other)->pose, &team->seen);
}

bool player_reveal_whole_map(Game *game, int player)
{
    const Scene *scene = game->world.scene;
    Team *team = team_of(game, player);
    if (!scene->has_exit || has_map_rule(game, MAP_RULE_BLIND))
        return false;
    for (Point tile = {0, 0}; tile.y < scene->height; tile.y++)
        for (tile.x = 0; tile.x < scene->width; tile.x++)
            team->seen_open += sight_reveal_tile(&game->world, tile, &team->seen);
    return true;
}

static void drop_pickups(const Game *game, Player *self)
{
    self->max_health = difficulty_of(game)->health;
    self->health = min_int(self->health, self->max_health);
    self->gold = self->offers_owed = 0;
    self->relics = 0;
    self->relic_memory = (RelicMemory){0};
    memset(self->offer, 0, sizeof self->offer);
    self->weapon = WEAPON_LANTERN;
    self->weapons = 1U << WEAPON_LANTERN;
    self->fuel = 0;
    self->max_fuel = FUEL_CAPACITY;
    self->has_dash = false;
}

bool game_join(Game *game, Pose start)
{
    Player player = {.health = difficulty_of(game)->health,
                     .extra_cost = has_map_rule(game, MAP_RULE_DROUGHT),
                     .spawn_point = start};
    if (game->player_count == GAME_MAX_PLAYERS || game->things.count == THINGS_MAX ||
        !tile_set_init(&game->teams[game->player_count].seen, game->world.scene))
        return false;
    drop_pickups(game, &player);
    player.body = things_add(&game->things, THING_PLAYER, start);
    thing_at(game, player.body)->player = game->player_count;
    game->players[game->player_count] = player;
    player_reveal_map(game, game->player_count++);
    return true;
}

const FlowField *player_flow_field(Game *game, int player)
{
    FlowField *field = &game->players[player].flow_field;
    flow_field_update(field, &game->world, tile_of(body_of(game, player)));
    return field;
}

void game_teleport(Game *game, int player, Pose pose)
{
    Thing *body = body_of(game, player);
    things_place(&game->things, game->players[player].body, pose.position);
    body->pose = body->previous = pose;
    thing_stand(body, game->world.scene);
    player_reveal_map(game, player);
}

void game_leave(Game *game, int player)
{
    Player *self = &game->players[player];
    self->finished = true;
    self->is_fallen = false;
    things_withdraw(&game->things, self->body);
    body_of(game, player)->previous = body_of(game, player)->pose;
    thing_stand(body_of(game, player), game->world.scene);
}

void game_reset_player(Game *game, int player)
{
    Player *self = &game->players[player];
    self->stats = (Stats){0};
    self->ticks = 0;
    self->creatures_met = 0;
    self->relics_met = self->wares_taken = 0;
    projectiles_end_of(game, player);
    drop_pickups(game, self);
    if (!game->rules.is_free_for_all)
        return;
    Team *team = team_of(game, player);
    team->keys = team->seen_open = 0;
    team->color_keys = 0;
    tile_set_clear(&team->seen);
}

void game_respawn(Game *game, int player)
{
    Player *self = &game->players[player];
    self->finished = self->has_moved = self->is_fallen = false;
    self->dash_ticks = self->dash_cooldown = 0;
    /* Fuel does not come back, so a fight that was lost would otherwise be harder each time. */
    if (game->rules.is_pvp)
        drop_pickups(game, self);
    else if (!player_has_only_lantern(self))
        self->fuel = max_int(self->fuel, FUEL_WITH_WEAPON);
    self->health = self->max_health;
    game_teleport(game, player,
                  game->rules.is_pvp ? spawn_choose(game, player) : self->spawn_point);
    for (int i = 0; i <= REWIND_TICKS; i++)
        self->past[i] = body_of(game, player)->pose.position;
}

int game_explored(const Game *game, int player)
{
    const int reachable = max_int(game->world.scene->reachable_tiles, 1);
    const int seen = game_team(game, player)->seen_open;
    return (int)min_int64(100, INT64_C(100) * seen / reachable);
}
