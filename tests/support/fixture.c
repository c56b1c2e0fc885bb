/* Small maps for tests, written to the scratch folder. */
#include "config.h"

#include "support/fixture.h"

#include <check.h>
#include <math.h>
#include <unistd.h>

#include "cub3d/image/image.h"
#include "cub3d/scene/load.h"
#include "support/scratch.h"

static void write_image(const char *path, Image *image)
{
    Buffer png = {0};
    ck_assert(png_encode(image, &png));
    scratch_write_bytes(path, png.data, png.length);
    buffer_free(&png);
    image_free(image);
}

void fixture_write_texture(const char *path, int side, Rgba (*pixel)(int x, int y))
{
    Image image = {0};
    ck_assert(image_resize(&image, side, side));
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++)
            image_row(&image, y)[x] = pixel(x, y);
    write_image(path, &image);
}

static void supply_texture(const char *path, Rgb color)
{
    if (access(path, F_OK) == 0)
        return;
    Image image = {0};
    ck_assert(image_resize(&image, 1, 1));
    image.pixels[0] = RGBA_OPAQUE | color;
    write_image(path, &image);
}

void fixture_write_map(const char *path, const char *body)
{
    supply_texture("north.png", FIXTURE_NORTH);
    supply_texture("south.png", FIXTURE_SOUTH);
    supply_texture("west.png", FIXTURE_WEST);
    supply_texture("east.png", FIXTURE_EAST);
    Buffer text = {0};
    buffer_printf(&text, "NO north.png\nSO south.png\nWE west.png\nEA east.png\n%sC 0,0,5\n%s",
                  strncmp(body, "F ", 2) == 0 ? "" : "F 64,80,96\n", body);
    scratch_write(path, buffer_text(&text));
    buffer_free(&text);
}

Scene *fixture_load_scene(const char *path, TextureCache *textures)
{
    const Path data_dir = source_path(".");
    Diagnostics faults = {0};
    const LoadOptions options = {.data_dir = data_dir.text, .texture_cache = textures};
    Scene *scene = scene_load_file(path, &options, &faults);
    ck_assert_msg(scene, "%s", buffer_text(&diagnostics_first_error(&faults)->message));
    diagnostics_free(&faults);
    return scene;
}

Game fixture_load_game(const char *path)
{
    const Scene *scene = fixture_load_scene(path, NULL);
    Game game;
    ck_assert(game_init(&game, scene, scene->start, (Ruleset){0}));
    return game;
}

Game fixture_game(const char *body)
{
    fixture_write_map("fixture.cub", body);
    return fixture_load_game("fixture.cub");
}

void fixture_free_game(Game *game)
{
    Scene *scene = (Scene *)game->world.scene;
    game_free(game);
    scene_destroy(scene);
}

View fixture_view(const Game *game, Pose pose)
{
    return (View){.camera = {pose, VIEW_DEFAULT_FOV},
                  .world = &game->world,
                  .world_digest = world_digest(&game->world)};
}

Rendered fixture_render(const View *view, Image *image)
{
    Renderer *renderer = renderer_create(SHADING_FULL);
    ck_assert_ptr_nonnull(renderer);
    const Rendered rendered = view_render(renderer, view, (Supersample){1, 1}, image);
    renderer_destroy(renderer);
    return rendered;
}

Hit fixture_cast(const World *world, Vec origin, Vec direction)
{
    Trace trace;
    ray_trace(world, ray_start(origin, direction), (TraceLimits){99, 1, 0.5F}, &trace);
    for (int i = 0; i < trace.count; i++)
        if (hit_is_face(&trace.hits[i]))
            return trace.hits[i];
    return (Hit){0};
}

Pose fixture_pose(double x, double y, double degrees)
{
    return (Pose){{llround(x * FIXED_ONE), llround(y * FIXED_ONE)},
                  angle_wrap((Angle)lround(degrees * (double)ANGLE_DEGREE))};
}

double fixture_tiles(Fixed length)
{
    return (double)length / FIXED_ONE;
}
