/* Plays a level to its end with the commands that a keyboard gives. */
#include "config.h"

#include "pilot.h"

#include <stdlib.h>

#include "cub3d/base/numbers.h"
#include "cub3d/game/thing.h"
#include "routes.h"

enum {
    PATIENCE = 10 * 60 * TICKS_PER_SECOND,
    PROBES_PER_TILE = 8,
};

typedef struct {
    Game *game;
    Recording *recording;
    bool failed;
} Pilot;

static bool is_playing(const Pilot *pilot)
{
    return !pilot->failed && !pilot->game->players[0].finished;
}

static void press(Pilot *pilot, Command command)
{
    game_tick(pilot->game, &command);
    if (!recording_add(pilot->recording, command, 1) || pilot->game->ticks > PATIENCE)
        pilot->failed = true;
}

static Vec offset_to(const Game *game, Point tile)
{
    const Vec center = point_center(tile);
    return (Vec){center.x - game_body(game, 0)->pose.position.x,
                 center.y - game_body(game, 0)->pose.position.y};
}

/* Positive while a tile lies ahead of a player who looks along `heading`. */
static Fixed lead(const Game *game, Angle heading, Point tile)
{
    const Vec offset = offset_to(game, tile);
    const Vec ahead = angle_direction(angle_wrap(heading));
    return offset.x * ahead.x + offset.y * ahead.y;
}

static void face(Pilot *pilot, Point tile)
{
    const Game *game = pilot->game;
    const bool to_the_right =
        lead(game, game_body(game, 0)->pose.heading + ANGLE_QUARTER, tile) > 0;
    const Angle turn = to_the_right ? COMMAND_KEY_TURN : -COMMAND_KEY_TURN;
    while (is_playing(pilot) && lead(game, game_body(game, 0)->pose.heading + turn, tile) >
                                    lead(game, game_body(game, 0)->pose.heading, tile))
        press(pilot, (Command){.turn = turn});
}

/* Whether the body can go straight to the middle of a tile without brushing anything. */
static bool is_clear(const Game *game, Point tile)
{
    const Vec offset = offset_to(game, tile);
    const int probes = PROBES_PER_TILE * (1 + fixed_floor(llabs(offset.x) + llabs(offset.y)));
    for (int i = 1; i <= probes; i++) {
        const Vec spot = {game_body(game, 0)->pose.position.x + offset.x * i / probes,
                          game_body(game, 0)->pose.position.y + offset.y * i / probes};
        const Point middle = vec_tile(spot);
        for (Point near = {0, middle.y - 1}; near.y <= middle.y + 1; near.y++)
            for (near.x = middle.x - 1; near.x <= middle.x + 1; near.x++)
                if (world_blocks(&game->world, near) && thing_touches(spot, near))
                    return false;
    }
    return true;
}

/* One straight stretch: to the furthest tile of the way that is clear, or else to the first. */
static void walk_leg(Pilot *pilot, const Routes *routes, int goal)
{
    const Game *game = pilot->game;
    while (routes->parents[goal] != 0 && !is_clear(game, routes->tiles[goal]))
        goal = routes->parents[goal];
    const Point tile = routes->tiles[goal];

    face(pilot, tile);
    if (world_blocks(&game->world, tile))
        press(pilot, (Command){.use = true});
    do
        press(pilot, (Command){.forward = COMMAND_FULL});
    while (is_playing(pilot) && lead(game, game_body(game, 0)->pose.heading, tile) > 0);
}

static int choose_goal(const Game *game, const Routes *routes)
{
    const int way_out = routes_nearest(routes, &game->world, TILE_EXIT);
    const int key = routes_nearest(routes, &game->world, TILE_KEY);
    const int lock =
        game->players[0].keys > 0 ? routes_nearest(routes, &game->world, TILE_LOCKED_DOOR) : -1;
    if (way_out >= 0)
        return way_out;
    return key >= 0 ? key : lock;
}

bool pilot_play(Game *game, Recording *recording)
{
    Pilot pilot = {.game = game, .recording = recording};
    while (is_playing(&pilot)) {
        Routes routes;
        const bool found =
            routes_find(&routes, &game->world, vec_tile(game_body(game, 0)->pose.position));
        const int goal = found ? choose_goal(game, &routes) : -1;
        if (goal >= 0)
            walk_leg(&pilot, &routes, goal);
        else
            pilot.failed = true;
        routes_free(&routes);
    }
    return !pilot.failed;
}
