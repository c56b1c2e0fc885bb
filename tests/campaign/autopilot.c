/* Plays a level to its end with the commands that a keyboard gives. */
#include "config.h"

#include "autopilot.h"

#include "routes.h"

enum {
    TIME_LIMIT_TICKS = 10 * 60 * TICKS_PER_SECOND,
};

typedef struct {
    Game *game;
    Recording *recording;
    bool failed;
} Autopilot;

static bool is_playing(const Autopilot *pilot)
{
    return !pilot->failed && !pilot->game->players[0].finished;
}

static void press(Autopilot *pilot, Command command)
{
    game_tick(pilot->game, &command);
    if (!recording_add(pilot->recording, command, 1) || pilot->game->ticks > TIME_LIMIT_TICKS)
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

static void face(Autopilot *pilot, Point tile)
{
    const Game *game = pilot->game;
    const bool to_the_right =
        lead(game, game_body(game, 0)->pose.heading + ANGLE_QUARTER, tile) > 0;
    const Angle turn = to_the_right ? COMMAND_KEY_TURN : -COMMAND_KEY_TURN;
    while (is_playing(pilot) && lead(game, game_body(game, 0)->pose.heading + turn, tile) >
                                    lead(game, game_body(game, 0)->pose.heading, tile))
        press(pilot, (Command){.turn = turn});
}

static void walk_to(Autopilot *pilot, Point tile)
{
    const Game *game = pilot->game;
    face(pilot, tile);
    if (world_blocks(&game->world, tile))
        press(pilot, (Command){.use = true});
    do
        press(pilot, (Command){.forward = COMMAND_FULL});
    while (is_playing(pilot) && lead(game, game_body(game, 0)->pose.heading, tile) > 0);
}

bool autopilot_play(Game *game, Recording *recording)
{
    Autopilot pilot = {.game = game, .recording = recording};
    for (Point tile; is_playing(&pilot);) {
        if (routes_next_waypoint(game, &tile))
            walk_to(&pilot, tile);
        else
            pilot.failed = true;
    }
    return !pilot.failed;
}
