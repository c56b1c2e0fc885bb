/* The order of a tick. The same commands always give the same game. */
#include "config.h"

#include "cub3d/game/game.h"

#include "game/ai.h"
#include "game/ai_hunt.h"
#include "game/ai_wake.h"
#include "game/creature.h"
#include "game/door.h"
#include "game/flight.h"
#include "game/health.h"
#include "game/offer.h"
#include "game/player.h"
#include "game/projectile.h"
#include "game/pvp.h"
#include "game/relic.h"
#include "game/restock.h"
#include "game/revival.h"
#include "game/walk.h"
#include "game/ware.h"
#include "game/weapon.h"

enum {
    LOOK_TICKS = 6, /* between checks of what a moving player sees, and of who sees them */
};

bool game_can_start_at(const Scene *scene, Vec position)
{
    const TileKind kind = scene_type_at(scene, vec_tile(position))->kind;
    return !tile_stops_bodies(kind) && !tile_is_door(kind) && kind != TILE_BARREL &&
           scene_allows_step(scene, vec_tile(position), vec_tile(position));
}

bool game_init(Game *game, const Scene *scene, Pose start, Ruleset rules)
{
    *game =
        (Game){.rules = rules,
               .hardship = hardship_at(rules.rank, rules.depth),
               .random = {rules.seed},
               .has_creatures = scene->creature_count > 0 && rules.difficulty != DIFFICULTY_EXPLORE,
               .map_needs_combat =
                   (scene->has_hazards || scene->has_combat_tiles || rules.has_inventory) &&
                   rules.difficulty != DIFFICULTY_EXPLORE};
    if (world_init(&game->world, scene) && things_init(&game->things, scene) &&
        game_join(game, start)) {
        creatures_spawn(game);
        restock_start(game);
        return true;
    }
    game_free(game);
    return false;
}

void game_free(Game *game)
{
    for (int i = 0; i < game->player_count; i++)
        tile_set_free(&game->teams[i].seen);
    things_free(&game->things);
    world_free(&game->world);
    *game = (Game){0};
}

bool game_is_over(const Game *game)
{
    for (int i = 0; i < game->player_count; i++)
        if (!game->players[i].finished)
            return false;
    return true;
}

static bool view_is_changing(const Game *game, int player)
{
    const Thing *body = game_body(game, player);
    return !game->players[player].finished &&
           (game->world.sliding_count > 0 || !pose_equals(body->pose, body->previous) ||
            !thing_is_settled(body, game->world.scene));
}

static bool has_running_timers(const Game *game, int player)
{
    const Player *self = &game->players[player];
    return !self->finished &&
           (self->reload > 0 || self->dash_cooldown > 0 || !health_is_at_rest(game, player));
}

bool game_is_at_rest(const Game *game)
{
    for (int i = 0; i < game->player_count; i++)
        if (view_is_changing(game, i) || has_running_timers(game, i))
            return false;
    return game_is_over(game) ||
           (game->awake_count == 0 && game->projectile_count == 0 && game->restock_count == 0);
}

bool game_shows_boss_end(const Game *game)
{
    return game->boss_end.body.state == THING_PRESENT &&
           game->ticks < game->boss_end.tick + BOSS_END_TICKS && !game_is_over(game);
}

/* What one player brings to a tick. */
typedef struct {
    int player;
    Command command;
    bool view_was_changing; /* in the tick before */
} TickInput;

static void turn_and_use(Game *game, TickInput input)
{
    Player *player = &game->players[input.player];
    Thing *body = body_of(game, input.player);
    player->ticks += player->ticks > 0 || !command_is_idle(input.command);
    body->previous = body->pose;
    body->pose.heading = angle_wrap(body->pose.heading + input.command.turn);
    if (game->world.scene->ware_count > 0 && !command_is_idle(input.command))
        player->relics_met |=
            RELIC_BIT(game_ware_in_reach(game, input.player).relic) & ~RELIC_BIT(RELIC_NONE);
    if (input.command.use && !ware_use(game, input.player))
        door_use(game, input.player);
    if (input.command.choice > 0)
        offer_choose(game, input.player, input.command.choice);
}

static void walk_and_look(Game *game, TickInput input)
{
    const bool has_walked = walk_player(game, input.player, input.command);
    walk_follow_ground(game, input.player, has_walked);
    if (view_is_changing(game, input.player) ? game->ticks % LOOK_TICKS == 0
                                             : input.view_was_changing)
        player_reveal_map(game, input.player);
}

/* Respawning keeps kills and items. The surviving creatures reset only for a lone player. */
static void end_death(Game *game, int player)
{
    game->players[player].hurt = 0;
    if (game->rules.has_one_life) {
        game->players[player].is_fallen = true;
        game->players[player].revival_ticks = 0;
        return;
    }
    game_respawn(game, player);
    emit_minor_at(game, GAME_PLAYER_RESPAWNED, player, body_of(game, player)->pose.position);
    if (game->player_count == 1 && game->has_creatures) {
        projectiles_clear(game);
        creatures_reset(game);
    }
}

static void fight(Game *game, TickInput input)
{
    Player *player = &game->players[input.player];
    /* To choose a relic is not to move, so creatures go on ignoring the player. */
    input.command.choice = 0;
    if (!command_is_idle(input.command)) {
        player->has_moved = true;
        game->idle_ticks = 0;
    }
    relics_tick(game, input.player);
    if (input.command.weapon > 0)
        weapon_choose(game, input.player, (WeaponKind)(input.command.weapon - 1));
    const bool fires = input.command.fire && player->reload == 0;
    /* This may be the last tick before a rest, as when a door has just opened, so look now. */
    const bool comes_to_rest = !view_is_changing(game, input.player) &&
                               (input.view_was_changing || !command_is_idle(input.command));
    if (game->has_creatures && player->has_moved && game_is_in_play(game, input.player) &&
        (fires || comes_to_rest || game->ticks % LOOK_TICKS == 0))
        ai_wake_near(game, input.player, fires);
    if (fires && game_is_in_play(game, input.player))
        weapon_fire(game, input.player);
    player->reload -= player->reload > 0;
    if (health_tick(game, input.player))
        end_death(game, input.player);
    if (player->is_fallen)
        revival_tick(game, input.player);
}

/* Drops the parts of a command that the player cannot carry out. */
static Command filter_command(const Game *game, int player, Command command)
{
    const Player *self = &game->players[player];
    const WeaponKind chosen = (WeaponKind)(command.weapon - 1);
    command.fire &= game_has_combat(game);
    command.dash &= self->has_dash;
    if (command.weapon < 1 || command.weapon > WEAPON_KIND_COUNT || chosen == self->weapon ||
        !player_owns(self, chosen))
        command.weapon = 0;
    if (command.choice < 1 || command.choice > COMMAND_CHOICES ||
        self->offer[command.choice - 1] == RELIC_NONE)
        command.choice = 0;
    return game_is_in_play(game, player) ? command : (Command){0};
}

/* Doors slide after all use and before any walking, so nobody enters one that is closing. */
static void play_tick(Game *game, const Command *commands)
{
    TickInput inputs[GAME_MAX_PLAYERS];
    int count = 0;
    /* The first player to move wins a tie for an item, so the first is chosen at random. */
    const int first = random_below(&game->random, game->player_count);
    for (int i = 0; i < game->player_count; i++) {
        const int player = (first + i) % game->player_count;
        if (!game->players[player].finished)
            inputs[count++] = (TickInput){player, filter_command(game, player, commands[player]),
                                          view_is_changing(game, player)};
    }
    game->ticks++;
    for (int i = 0; i < count; i++)
        turn_and_use(game, inputs[i]);
    world_slide_doors(&game->world);
    for (int i = 0; i < count; i++)
        walk_and_look(game, inputs[i]);
    if (!game_has_combat(game))
        return;
    game->idle_ticks++;
    for (int i = 0; i < count; i++)
        fight(game, inputs[i]);
    flight_tick(game);
    ai_hunt_wake(game);
    ai_tick(game);
    restock_tick(game);
    if (game->rules.is_pvp)
        pvp_tick(game);
}

static bool has_work(const Game *game, const Command *commands)
{
    for (int i = 0; i < game->player_count; i++)
        if (!command_is_idle(filter_command(game, i, commands[i])))
            return true;
    return !game_is_at_rest(game);
}

static void run_clocks(Game *game, int64_t ticks)
{
    if (game->ticks > 0 && !game_is_over(game))
        game->ticks += ticks;
    for (Player *player = game->players; player < game->players + game->player_count; player++)
        if (player->ticks > 0 && !player->finished)
            player->ticks += ticks;
}

int64_t game_advance(Game *game, const Command *commands, int64_t most)
{
    game->event_count = 0;
    if (!has_work(game, commands)) {
        run_clocks(game, most);
        return most;
    }
    play_tick(game, commands);
    return 1;
}

void game_tick(Game *game, const Command *commands)
{
    game_advance(game, commands, 1);
}

void game_run(Game *game, const Command *commands, int64_t ticks)
{
    while (ticks > 0)
        ticks -= game_advance(game, commands, ticks);
}
