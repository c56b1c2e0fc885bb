/* The rules, one fixed tick at a time. The same commands always give the same game. */
#include "config.h"

#include "cub3d/game/game.h"

#include "cub3d/base/numbers.h"
#include "cub3d/base/random.h"
#include "cub3d/game/body.h"
#include "cub3d/game/ray.h"
#include "cub3d/game/sight.h"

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
        [TILE_VOID] = ' ',   [TILE_LEAK] = ' ',        [TILE_WALL] = '1',
        [TILE_DOOR] = 'D',   [TILE_LOCKED_DOOR] = '=', [TILE_FLOOR] = '0',
        [TILE_SPRITE] = '0', [TILE_KEY] = '$',         [TILE_EXIT] = '>',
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

static void look_around(Game *game)
{
    if (game->world.scene->has_exit)
        game->seen_tiles += sight_reveal(&game->world, game->pose);
}

bool game_init(Game *game, const Scene *scene, Pose start)
{
    *game = (Game){.pose = start, .previous = start};
    if (!world_init(&game->world, scene))
        return false;
    look_around(game);
    return true;
}

void game_free(Game *game)
{
    world_free(&game->world);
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
        game->keys += kind == TILE_KEY ? 1 : -1;
    }
}

void game_carry_on(Game *game, const Game *old)
{
    const Scene *scene = game->world.scene;
    for (int y = 0; y < scene->height; y++)
        for (int x = 0; x < scene->width; x++)
            carry_tile(game, &old->world, (Point){x, y});
    game->keys = max_int(game->keys, 0);
    if (!world_blocks(&game->world, vec_tile(old->pose.position)))
        game->pose = game->previous = old->pose;
    look_around(game);
}

/* A door that the body is in does not count, so none ever closes on the player. */
static bool find_door_along(const Game *game, Angle heading, Point *door)
{
    Ray ray = ray_start(game->pose.position, angle_direction(heading));
    for (ray_step(&ray); ray_distance(&ray) <= DOOR_REACH; ray_step(&ray)) {
        const TileKind kind = world_kind(&game->world, ray.tile);
        if (tile_is_solid(kind))
            return false;
        if (tile_is_door(kind) && (world_blocks(&game->world, ray.tile) ||
                                   !body_touches(game->pose.position, ray.tile))) {
            *door = ray.tile;
            return true;
        }
    }
    return false;
}

static Use find_use(const Game *game, Point *door)
{
    /* Aiming is coarse in a terminal, so a door a little to one side counts too. */
    static const Angle aims[] = {0, -20 * ANGLE_DEGREE, 20 * ANGLE_DEGREE};
    for (int i = 0; i < COUNT_OF(aims); i++) {
        if (!find_door_along(game, game->pose.heading + aims[i], door))
            continue;
        if (world_kind(&game->world, *door) == TILE_LOCKED_DOOR)
            return game->keys > 0 ? USE_UNLOCK : USE_NEEDS_KEY;
        return world_has_mark(&game->world, *door, MARK_OPEN) ? USE_CLOSE : USE_OPEN;
    }
    return USE_NOTHING;
}

Use game_use_in_reach(const Game *game)
{
    Point door;
    return find_use(game, &door);
}

static void use_door(Game *game)
{
    Point door;
    const Use use = find_use(game, &door);
    if (use == USE_NOTHING || use == USE_NEEDS_KEY)
        return;
    if (use == USE_UNLOCK) {
        game->keys--;
        world_set_mark(&game->world, door, MARK_SPENT);
    }
    world_toggle_door(&game->world, door);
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

static void walk(Game *game, Command command)
{
    const Vec step = step_for(command, game->pose.heading);
    game->pose.position = body_move(&game->world, game->pose.position, step);
    game->walked_ticks++;

    const Point tile = vec_tile(game->pose.position);
    const TileKind kind = world_kind(&game->world, tile);
    if (kind == TILE_KEY) {
        world_set_mark(&game->world, tile, MARK_SPENT);
        game->keys++;
        game->key_taken_at = game->walked_ticks;
    }
    game->finished = kind == TILE_EXIT;
}

bool game_is_at_rest(const Game *game)
{
    return game->finished ||
           (game->world.sliding_count == 0 && pose_equals(game->pose, game->previous));
}

void game_tick(Game *game, Command command)
{
    if (game->finished || (game->ticks == 0 && command_is_idle(command)))
        return;
    const bool was_moving = !game_is_at_rest(game);
    game->ticks++;
    game->previous = game->pose;
    game->pose.heading = angle_wrap(game->pose.heading + command.turn);
    if (command.use)
        use_door(game);
    world_slide_doors(&game->world);
    if (command.forward != 0 || command.strafe != 0)
        walk(game, command);

    if (game_is_at_rest(game) ? was_moving : game->ticks % TICKS_PER_LOOK == 0)
        look_around(game);
}

void game_run(Game *game, Command command, int64_t ticks)
{
    for (; ticks > 0 && !game->finished; ticks--) {
        if (command_is_idle(command) && game_is_at_rest(game)) {
            game->ticks += game->ticks > 0 ? ticks : 0;
            return;
        }
        game_tick(game, command);
    }
}

Pose game_pose_between(const Game *game, Fixed share)
{
    const Pose from = game->finished ? game->pose : game->previous;
    const Pose to = game->pose;
    const Angle turned = (Angle)(angle_between(from.heading, to.heading) * share / FIXED_ONE);
    return (Pose){
        .position = {from.position.x + (to.position.x - from.position.x) * share / FIXED_ONE,
                     from.position.y + (to.position.y - from.position.y) * share / FIXED_ONE},
        .heading = angle_wrap(from.heading + turned),
    };
}

int game_explored(const Game *game)
{
    const int reachable = max_int(game->world.scene->reachable_tiles, 1);
    return (int)min_int64(100, INT64_C(100) * game->seen_tiles / reachable);
}
