/* The walks that the benchmarks take, as commands that held keys could give. */
#include "config.h"

#include "bench/tour.h"

#include "cub3d/base/numbers.h"
#include "cub3d/world/viewpoint.h"

enum {
    TICKS_PER_TILE = 28, /* a little over what a tile takes, since weaving slows the walk */
    WEAVE_TICKS = 16,
    MAX_PASSAGE = 8, /* in tiles */
};

const char *tour_name(TourKind kind)
{
    return kind == TOUR_CIRCLES ? "circles" : "corridors";
}

/* How many tiles lie open ahead. A door counts, since the tour opens it. */
static int passage_length(const Game *game, Angle heading)
{
    const Vec step = angle_direction(heading);
    Vec position = game_body(game, 0)->pose.position;
    for (int length = 0; length < MAX_PASSAGE; length++) {
        position = (Vec){position.x + step.x, position.y + step.y};
        const TileKind kind = world_kind(&game->world, vec_tile(position));
        if (tile_is_solid(kind) || kind == TILE_LOCKED_DOOR || kind == TILE_EXIT)
            return length;
    }
    return MAX_PASSAGE;
}

/* Turns back only at a dead end. */
static void choose_passage(Tour *tour, const Game *game)
{
    static const Angle turns[] = {0, ANGLE_QUARTER, -ANGLE_QUARTER, ANGLE_HALF};
    const Angle ahead =
        angle_sector(game_body(game, 0)->pose.heading, COMPASS_COUNT) * ANGLE_QUARTER;
    int longest = 0;
    for (int i = 0; i < COUNT_OF(turns); i++) {
        const Angle heading = angle_wrap(ahead + turns[i]);
        const int length = passage_length(game, heading);
        if (turns[i] == ANGLE_HALF ? longest == 0 : length > longest) {
            longest = length;
            tour->heading = heading;
        }
    }
    tour->walked = 0;
    tour->length = max_int(longest, 1) * TICKS_PER_TILE;
}

static Command corridor_command(Tour *tour, const Game *game)
{
    static const int weave[] = {0, 1, -1, 0, -1, 1};
    if (tour->walked == tour->length)
        choose_passage(tour, game);
    const int turns =
        angle_between(game_body(game, 0)->pose.heading, tour->heading) / COMMAND_KEY_TURN;
    if (turns != 0)
        return (Command){.turn = clamp_int(turns, -1, 1) * COMMAND_KEY_TURN};
    return (Command){.forward = COMMAND_FULL,
                     .strafe = COMMAND_FULL * weave[tour->walked++ / WEAVE_TICKS % COUNT_OF(weave)],
                     .use = game_use_in_reach(game, 0) == USE_OPEN};
}

Command tour_next(Tour *tour, const Game *game)
{
    if (tour->kind == TOUR_CORRIDORS)
        return corridor_command(tour, game);
    return (Command){.forward = COMMAND_FULL, .turn = -COMMAND_KEY_TURN};
}

View tour_view(const Game *game, Fixed lerp)
{
    const Thing *body = game_body(game, 0);
    const Fixed elevation = thing_elevation(body, lerp);
    Pose eye = pose_between(body->previous, body->pose, lerp);
    eye.position = viewpoint_off_walls(&game->world, eye.position, elevation);
    return (View){.camera = {eye, VIEW_DEFAULT_FOV},
                  .elevation = elevation,
                  .world = &game->world,
                  .world_digest = world_digest(&game->world)};
}
