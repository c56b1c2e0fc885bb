/* The player's body: a disc that slides along walls and around their corners. */
#include "config.h"

#include "cub3d/game/body.h"

#include "cub3d/base/numbers.h"

/* From the nearest point of the tile to the position. */
static Vec away_from(Vec position, Point tile)
{
    const Fixed left = tile.x * FIXED_ONE;
    const Fixed top = tile.y * FIXED_ONE;
    return (Vec){position.x - clamp_int64(position.x, left, left + FIXED_ONE),
                 position.y - clamp_int64(position.y, top, top + FIXED_ONE)};
}

bool body_touches(Vec position, Point tile)
{
    const Vec away = away_from(position, tile);
    return away.x * away.x + away.y * away.y < BODY_RADIUS * BODY_RADIUS;
}

static Vec push_out_of(Vec position, Point tile, Point neighbour)
{
    Vec away = away_from(position, tile);
    Fixed length = integer_sqrt(away.x * away.x + away.y * away.y);
    const Vec contact = {position.x - away.x, position.y - away.y};
    if (length == 0) {
        /* Right on the tile's edge, the only sign of the way out is where the tile lies. */
        away = (Vec){-neighbour.x, -neighbour.y};
        length = 1;
    }
    return (Vec){contact.x + away.x * BODY_RADIUS / length,
                 contact.y + away.y * BODY_RADIUS / length};
}

static Vec settle(const World *world, Vec position)
{
    /* Sides before corners, or the body would catch on the joints of a straight wall. */
    static const Point neighbours[] = {{-1, 0},  {1, 0},  {0, -1}, {0, 1},
                                       {-1, -1}, {1, -1}, {-1, 1}, {1, 1}};
    const Point home = vec_tile(position);
    for (int i = 0; i < COUNT_OF(neighbours); i++) {
        const Point tile = {home.x + neighbours[i].x, home.y + neighbours[i].y};
        if (body_touches(position, tile) && world_blocks(world, tile))
            position = push_out_of(position, tile, neighbours[i]);
    }
    return position;
}

Vec body_move(const World *world, Vec position, Vec step)
{
    /* A body that was placed by hand may start closer to a wall than one step. */
    const Vec start = settle(world, position);
    return settle(world, (Vec){start.x + step.x, start.y + step.y});
}
