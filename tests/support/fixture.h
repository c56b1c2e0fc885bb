/* Small maps for tests, written to the scratch folder. */
#ifndef TESTS_SUPPORT_FIXTURE_H
#define TESTS_SUPPORT_FIXTURE_H

#include "cub3d/game/game.h"
#include "cub3d/image/texture_cache.h"
#include "cub3d/render/view.h"
#include "cub3d/world/trace.h"

enum {
    FIXTURE_NORTH = 0xc80000,
    FIXTURE_SOUTH = 0x00c800,
    FIXTURE_WEST = 0x0000c8,
    FIXTURE_EAST = 0xc8c800,
    FIXTURE_FLOOR = 0x405060,
    FIXTURE_CEILING = 0x000005, /* under 8, which some terminfo entries take for a palette number */
};

void fixture_write_texture(const char *path, int side, Rgba (*pixel)(int x, int y));

/*
 * Writes a map whose walls are north.png, south.png, west.png and east.png. Those that do not exist
 * yet are made in the colours above. `body` is any further elements, and then the rows.
 */
void fixture_write_map(const char *path, const char *body);

/* A game on a map, which is written as above and must load. */
Game fixture_game(const char *body);
Game fixture_load_game(const char *path);
Scene *fixture_load_scene(const char *path, TextureCache *textures); /* `textures` may be NULL */
void fixture_free_game(Game *game);

/* The world from that pose, with no billboards. */
View fixture_view(const Game *game, Pose pose);

/* In square pixels, by a renderer that has seen nothing else. */
Rendered fixture_render(const View *view, Image *image);

/* The nearest face along a ray; its type is NULL if there is none. */
Hit fixture_cast(const World *world, Vec origin, Vec direction);

/* In tiles and degrees. */
Pose fixture_pose(double x, double y, double degrees);
double fixture_tiles(Fixed length);

#endif
