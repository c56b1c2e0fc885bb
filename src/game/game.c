/* The rules, one fixed tick at a time. The same commands always give the same game. */
#include "config.h"

#include "cub3d/game/game.h"

#include <assert.h>

#include "cub3d/base/numbers.h"
#include "cub3d/game/sight.h"
#include "cub3d/world/ray.h"

enum {
    TILES_PER_SECOND = 5,
    TICKS_PER_LOOK = 6, /* how often what is in sight is marked while things move */
};

#define DOOR_REACH (FIXED_ONE * 3 / 2)

bool game_can_start_at(const Scene *scene, Vec position)
{
    const TileKind kind = scene_type_at(scene, vec_tile(position))->kind;
    return !tile_is_solid(kind) && !tile_is_door(kind);
}

uint64_t game_fingerprint(const Scene *scene)
{
    /* Recordings keep this value, so it rests on the map's own characters and not on an enum. */
    static const char spelling[] = {
        [TILE_VOID] = ' ',        [TILE_LEAK] = ' ',  [TILE_WALL] = '1',   [TILE_DOOR] = 'D',
        [TILE_LOCKED_DOOR] = '=', [TILE_FLOOR] = '0', [TILE_SPRITE] = '0', [TILE_KEY] = '$',
        [TILE_FENCE] = '1',       [TILE_EXIT] = '>',
    };
    uint64_t hash = HASH_START;
    for (int y = 0; y < scene->height; y++) {
        for (int x = 0; x < scene->width; x++) {
            const char character = spelling[scene_type_at(scene, (Point){x, y})->kind];
            if (character != ' ')
                hash = hash_add(hash_add(hash_add(hash, x), y), character);
        }
    }
    return hash;
}

static Thing *body_of(Game *game, int player)
{
    return &game->things.pool[game->players[player].body];
}

static void look_around(Game *game, int player)
{
    Player *looker = &game->players[player];
    if (game->world.scene->has_exit)
        looker->seen_open += sight_reveal(&game->world, body_of(game, player)->pose, &looker->seen);
}

bool game_join(Game *game, Pose start)
{
    Player player = {0};
    if (game->player_count == GAME_MAX_PLAYERS || game->things.count == THINGS_MAX ||
        !tile_set_init(&player.seen, game->world.scene))
        return false;
    player.body = things_add(&game->things, THING_PLAYER, start);
    game->players[game->player_count] = player;
    look_around(game, game->player_count++);
    return true;
}

bool game_init(Game *game, const Scene *scene, Pose start, uint64_t seed)
{
    *game = (Game){.random = {seed}};
    if (world_init(&game->world, scene) && things_init(&game->things, scene) &&
        game_join(game, start))
        return true;
    game_free(game);
    return false;
}

void game_free(Game *game)
{
    for (int i = 0; i < game->player_count; i++)
        tile_set_free(&game->players[i].seen);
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

static void carry_tile(Game *game, const World *old, Point tile)
{
    const TileKind kind = scene_type_at(game->world.scene, tile)->kind;
    if (kind != scene_type_at(old->scene, tile)->kind)
        return;
    if (world_has_mark(old, tile, MARK_OPEN))
        world_set_mark(&game->world, tile, MARK_OPEN);
    if (world_has_mark(old, tile, MARK_SPENT)) {
        world_set_mark(&game->world, tile, MARK_SPENT);
        game->players[0].keys += kind == TILE_KEY ? 1 : -1;
    }
}

void game_carry_on(Game *game, const Game *old)
{
    const Scene *scene = game->world.scene;
    for (int y = 0; y < scene->height; y++)
        for (int x = 0; x < scene->width; x++)
            carry_tile(game, &old->world, (Point){x, y});
    game->players[0].keys = max_int(game->players[0].keys, 0);
    const Pose pose = game_body(old, 0)->pose;
    game_teleport(game, 0,
                  world_blocks(&game->world, vec_tile(pose.position)) ? scene->start : pose);
}

static void report(Game *game, GameEventKind kind, int player, Point tile)
{
    assert(game->event_count < GAME_MAX_EVENTS);
    game->events[game->event_count++] = (GameEvent){kind, player, tile};
}

/* A door that anything is in does not count, so none ever shuts on a body. */
static bool find_door_along(const Game *game, Ray ray, Point *door)
{
    for (ray_step(&ray); ray_distance(&ray) <= DOOR_REACH; ray_step(&ray)) {
        const TileKind kind = world_kind(&game->world, ray.tile);
        if (tile_is_solid(kind))
            return false;
        if (tile_is_door(kind) &&
            (world_blocks(&game->world, ray.tile) || !things_touch(&game->things, ray.tile))) {
            *door = ray.tile;
            return true;
        }
    }
    return false;
}

static Use find_use(const Game *game, int player, Point *door)
{
    /* Aiming is coarse in a terminal, so a door a little to one side counts too. */
    static const Angle aims[] = {0, -20 * ANGLE_DEGREE, 20 * ANGLE_DEGREE};
    const Pose pose = game_body(game, player)->pose;
    for (int i = 0; i < COUNT_OF(aims); i++) {
        if (!find_door_along(
                game, ray_start(pose.position, angle_direction(pose.heading + aims[i])), door))
            continue;
        if (world_kind(&game->world, *door) == TILE_LOCKED_DOOR)
            return game->players[player].keys > 0 ? USE_UNLOCK : USE_NEEDS_KEY;
        return world_has_mark(&game->world, *door, MARK_OPEN) ? USE_CLOSE : USE_OPEN;
    }
    return USE_NOTHING;
}

Use game_use_in_reach(const Game *game, int player)
{
    Point door;
    return find_use(game, player, &door);
}

static bool has_event_at(const Game *game, Point tile)
{
    for (int i = 0; i < game->event_count; i++)
        if (point_equals(game->events[i].tile, tile))
            return true;
    return false;
}

static void use_door(Game *game, int player)
{
    Point door;
    const Use use = find_use(game, player, &door);
    /* Two who open a door together have not shut it again. */
    if (use == USE_NOTHING || use == USE_NEEDS_KEY || has_event_at(game, door))
        return;
    if (use == USE_UNLOCK) {
        game->players[player].keys--;
        world_set_mark(&game->world, door, MARK_SPENT);
        report(game, GAME_LOCK_UNDONE, player, door);
    }
    world_toggle_door(&game->world, door);
    report(game, use == USE_CLOSE ? GAME_DOOR_SHUT : GAME_DOOR_OPENED, player, door);
}

static Vec step_for(Command command, Angle heading)
{
    const Vec ahead = angle_direction(heading);
    const Vec push = {ahead.x * command.forward - ahead.y * command.strafe,
                      ahead.y * command.forward + ahead.x * command.strafe};
    /* Walking and strafing at once is as fast as the faster of the two, not their sum. */
    const Fixed length = integer_sqrt(push.x * push.x + push.y * push.y);
    const int percent = max_int(max_int(command.forward, -command.forward),
                                max_int(command.strafe, -command.strafe));
    const Fixed speed = FIXED_ONE * TILES_PER_SECOND * percent / COMMAND_FULL;
    return (Vec){push.x * speed / (length * TICKS_PER_SECOND),
                 push.y * speed / (length * TICKS_PER_SECOND)};
}

static void walk(Game *game, int player, Command command)
{
    Player *walker = &game->players[player];
    Thing *body = body_of(game, player);
    const Vec step = step_for(command, body->pose.heading);
    things_place(&game->things, walker->body, thing_slide(&game->world, body->pose.position, step));

    const Point tile = vec_tile(body->pose.position);
    const TileKind kind = world_kind(&game->world, tile);
    if (kind == TILE_KEY) {
        world_set_mark(&game->world, tile, MARK_SPENT);
        walker->keys++;
        report(game, GAME_KEY_TAKEN, player, tile);
    } else if (kind == TILE_EXIT) {
        walker->finished = true;
        things_withdraw(&game->things, walker->body);
        body->previous = body->pose;
        report(game, GAME_EXIT_REACHED, player, tile);
    }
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
        if (sees_motion(game, i))
            return false;
    return true;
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
        walk(game, move.player, move.command);
    if (sees_motion(game, move.player) ? game->ticks % TICKS_PER_LOOK == 0 : move.saw_motion)
        look_around(game, move.player);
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
            moves[count++] = (Move){player, commands[player], sees_motion(game, player)};
    }
    game->ticks++;
    for (int i = 0; i < count; i++)
        turn_and_use(game, moves[i]);
    world_slide_doors(&game->world);
    for (int i = 0; i < count; i++)
        walk_and_look(game, moves[i]);
}

static bool has_work(const Game *game, const Command *commands)
{
    for (int i = 0; i < game->player_count; i++)
        if (!game->players[i].finished && !command_is_idle(commands[i]))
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
    return (int)min_int64(100, INT64_C(100) * game->players[player].seen_open / reachable);
}
