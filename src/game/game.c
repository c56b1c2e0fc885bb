/* The rules, one fixed tick at a time. The same commands always give the same game. */
#include "config.h"

#include "cub3d/game/game.h"

#include "cub3d/base/numbers.h"
#include "cub3d/game/sight.h"
#include "game/tick.h"

enum {
    TICKS_PER_LOOK = 6, /* how often what is in sight is marked while things move */
};

bool game_can_start_at(const Scene *scene, Vec position)
{
    const TileKind kind = scene_type_at(scene, vec_tile(position))->kind;
    return !tile_stops_bodies(kind) && !tile_is_door(kind);
}

static void look_around(Game *game, int player)
{
    Team *team = team_of(game, player);
    if (game->world.scene->has_exit)
        team->seen_open += sight_reveal(&game->world, body_of(game, player)->pose, &team->seen);
}

bool game_join(Game *game, Pose start)
{
    Player player = {.health = difficulty_def(game->rules.difficulty)->health,
                     .spawn_point = start};
    if (game->player_count == GAME_MAX_PLAYERS || game->things.count == THINGS_MAX ||
        !tile_set_init(&game->teams[game->player_count].seen, game->world.scene))
        return false;
    player.body = things_add(&game->things, THING_PLAYER, start);
    thing_at(game, player.body)->player = game->player_count;
    game->players[game->player_count] = player;
    look_around(game, game->player_count++);
    return true;
}

bool game_init(Game *game, const Scene *scene, Pose start, Ruleset rules)
{
    *game = (Game){.rules = rules,
                   .random = {rules.seed},
                   .has_creatures =
                       scene->creature_count > 0 && rules.difficulty != DIFFICULTY_EXPLORE};
    if (world_init(&game->world, scene) && things_init(&game->things, scene) &&
        game_join(game, start)) {
        herd_place(game);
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

void game_teleport(Game *game, int player, Pose pose)
{
    Thing *body = body_of(game, player);
    things_place(&game->things, game->players[player].body, pose.position);
    body->pose = body->previous = pose;
    look_around(game, player);
}

void game_leave(Game *game, int player)
{
    Player *leaver = &game->players[player];
    leaver->finished = true;
    things_withdraw(&game->things, leaver->body);
    body_of(game, player)->previous = body_of(game, player)->pose;
}

void game_reset_player(Game *game, int player)
{
    Player *newcomer = &game->players[player];
    newcomer->stats = (Stats){0};
    if (!game->rules.is_free_for_all)
        return;
    Team *team = team_of(game, player);
    team->keys = team->seen_open = 0;
    tile_set_clear(&team->seen);
}

void game_respawn(Game *game, int player)
{
    Player *returner = &game->players[player];
    returner->finished = returner->has_moved = false;
    returner->health = difficulty_def(game->rules.difficulty)->health;
    game_teleport(game, player,
                  game->rules.is_pvp ? tag_find_refuge(game, player) : returner->spawn_point);
    for (int i = 0; i <= REWIND_TICKS; i++)
        returner->past[i] = body_of(game, player)->pose.position;
}

static Point minus(Point a, Point b)
{
    return (Point){a.x - b.x, a.y - b.y};
}

static size_t count_matches(const Scene *scene, const Scene *old, Point shift)
{
    size_t count = 0;
    for (Point tile = {0, 0}; tile.y < scene->height; tile.y++)
        for (tile.x = 0; tile.x < scene->width; tile.x++)
            count +=
                scene_type_at(scene, tile)->kind == scene_type_at(old, minus(tile, shift))->kind;
    return count;
}

/* A new row at the top moves every tile, the start among them. Moving the start moves no other. */
static Point find_shift(const Scene *scene, const Scene *old)
{
    const Point none = {0, 0};
    const Point shift = minus(vec_tile(scene->start.position), vec_tile(old->start.position));
    return !point_equals(shift, none) &&
                   count_matches(scene, old, shift) > count_matches(scene, old, none)
               ? shift
               : none;
}

static void carry_tile(Game *game, Point tile, const World *old, Point old_tile)
{
    const TileType *type = scene_type_at(game->world.scene, tile);
    const TileKind kind = type->kind;
    if (!scene_contains(old->scene, old_tile) ||
        kind != scene_type_at(old->scene, old_tile)->kind ||
        (type->creature && game->has_creatures))
        return;
    if (world_has_mark(old, old_tile, MARK_OPEN))
        world_set_mark(&game->world, tile, MARK_OPEN);
    if (world_has_mark(old, old_tile, MARK_SPENT)) {
        world_set_mark(&game->world, tile, MARK_SPENT);
        game->teams[0].keys += (kind == TILE_KEY) - (kind == TILE_LOCKED_DOOR);
    }
}

void game_migrate_state(Game *game, const Game *old)
{
    const Scene *scene = game->world.scene;
    const Point shift = find_shift(scene, old->world.scene);
    for (Point tile = {0, 0}; tile.y < scene->height; tile.y++)
        for (tile.x = 0; tile.x < scene->width; tile.x++)
            carry_tile(game, tile, &old->world, minus(tile, shift));
    game->teams[0].keys = max_int(game->teams[0].keys, 0);
    Pose pose = game_body(old, 0)->pose;
    pose.position.x += shift.x * FIXED_ONE;
    pose.position.y += shift.y * FIXED_ONE;
    game_teleport(game, 0,
                  world_blocks(&game->world, vec_tile(pose.position)) ? scene->start : pose);
}

void game_emit(Game *game, GameEvent event)
{
    if (game->event_count < GAME_MAX_EVENTS)
        game->events[game->event_count++] = event;
}

void game_report(Game *game, GameEventKind kind, int player, Point tile)
{
    game_emit(game, (GameEvent){.kind = kind, .player = player, .tile = tile});
}

bool game_is_over(const Game *game)
{
    for (int i = 0; i < game->player_count; i++)
        if (!game->players[i].finished)
            return false;
    return true;
}

static bool sees_motion(const Game *game, int player)
{
    const Thing *body = game_body(game, player);
    return !game->players[player].finished &&
           (game->world.sliding_count > 0 || !pose_equals(body->pose, body->previous));
}

bool game_is_at_rest(const Game *game)
{
    for (int i = 0; i < game->player_count; i++)
        if (sees_motion(game, i) || !hearts_are_at_rest(game, i))
            return false;
    return game_is_over(game) || (game->awake_count == 0 && game->projectile_count == 0);
}

/* One player's share of a tick. */
typedef struct {
    int player;
    Command command;
    bool saw_motion; /* in the tick before */
} Move;

static void turn_and_use(Game *game, Move move)
{
    Player *player = &game->players[move.player];
    Thing *body = body_of(game, move.player);
    player->ticks += player->ticks > 0 || !command_is_idle(move.command);
    body->previous = body->pose;
    body->pose.heading = angle_wrap(body->pose.heading + move.command.turn);
    if (move.command.use)
        use_door(game, move.player);
}

static void walk_and_look(Game *game, Move move)
{
    if (command_walks(move.command))
        walk_player(game, move.player, move.command);
    if (sees_motion(game, move.player) ? game->ticks % TICKS_PER_LOOK == 0 : move.saw_motion)
        look_around(game, move.player);
}

static void fight(Game *game, Move move)
{
    Player *player = &game->players[move.player];
    if (!command_is_idle(move.command)) {
        player->has_moved = true;
        game->idle_ticks = 0;
    }
    const bool throws = move.command.fire && player->reload == 0;
    /* The game may come to rest with this tick, as when a door has just opened. */
    const bool settles =
        !sees_motion(game, move.player) && (move.saw_motion || !command_is_idle(move.command));
    if (game->has_creatures && player->has_moved && game_is_in_play(game, move.player) &&
        (throws || settles || game->ticks % TICKS_PER_LOOK == 0))
        herd_notice(game, move.player, throws);
    if (throws && game_is_in_play(game, move.player))
        missile_throw_bolt(game, move.player);
    hearts_tick(game, move.player);
}

/* What is left of a command once the rules have had their say. */
static Command allowed(const Game *game, int player, Command command)
{
    command.fire &= game_has_combat(game);
    return game_is_in_play(game, player) ? command : (Command){0};
}

/* Doors slide between the two halves, so nobody steps into one that has just begun to shut. */
static void play_tick(Game *game, const Command *commands)
{
    Move moves[GAME_MAX_PLAYERS];
    int count = 0;
    /* Who goes first wins a dead heat for a key, so that is drawn by lot. */
    const int first = random_below(&game->random, game->player_count);
    for (int i = 0; i < game->player_count; i++) {
        const int player = (first + i) % game->player_count;
        if (!game->players[player].finished)
            moves[count++] =
                (Move){player, allowed(game, player, commands[player]), sees_motion(game, player)};
    }
    game->ticks++;
    for (int i = 0; i < count; i++)
        turn_and_use(game, moves[i]);
    world_slide_doors(&game->world);
    for (int i = 0; i < count; i++)
        walk_and_look(game, moves[i]);
    if (!game_has_combat(game))
        return;
    game->idle_ticks++;
    for (int i = 0; i < count; i++)
        fight(game, moves[i]);
    missiles_tick(game);
    herd_tick(game);
    if (game->rules.is_pvp)
        tag_tick(game);
}

static bool has_work(const Game *game, const Command *commands)
{
    for (int i = 0; i < game->player_count; i++)
        if (!command_is_idle(allowed(game, i, commands[i])))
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

int game_explored(const Game *game, int player)
{
    const int reachable = max_int(game->world.scene->reachable_tiles, 1);
    const int seen = game_team(game, player)->seen_open;
    return (int)min_int64(100, INT64_C(100) * seen / reachable);
}
