/* Loading a map that a test has written, and looking at the result. */
#include "config.h"

#include "scene/loaded.h"

#include <stdio.h>
#include <unistd.h>

#include "support/scratch.h"
#include "support/suite.h"

void loaded_write_texture(const char *path, Rgb color)
{
    char text[64];
    snprintf(text, sizeof text, "/* XPM */ {\"1 1 1 1\", \". c #%06x\", \".\"}", (unsigned)color);
    scratch_write(path, text);
}

void loaded_write_textures(void)
{
    for (const char *side = "nswe"; *side; side++)
        loaded_write_texture((char[]){*side, '.', 'x', 'p', 'm', '\0'}, (Rgb)*side);
}

void loaded_link_bundled_art(void)
{
    ck_assert_int_eq(symlink(source_path("textures").text, "textures"), 0);
}

static Loaded load(const char *path, LoadOptions options)
{
    const Path data_dir = source_path("");
    options.data_dir = data_dir.text;
    Diagnostics diagnostics = {0};
    Loaded loaded = {.scene = scene_load_file(path, &options, &diagnostics)};
    loaded.errors = diagnostics.errors;
    loaded.warnings = diagnostics.warnings;
    diagnostics_format(&diagnostics, path, false, &loaded.text);
    diagnostics_free(&diagnostics);
    ck_assert((loaded.scene == NULL) == (loaded.errors > 0));
    return loaded;
}

Loaded loaded_file(const char *path, Strictness strictness)
{
    return load(path, (LoadOptions){.strictness = strictness});
}

Loaded loaded_by_edition(const char *text, Reading reading)
{
    scratch_write("map.cub", text);
    return load("map.cub", (LoadOptions){.strictness = STRICTNESS_LENIENT, .reading = reading});
}

Loaded loaded_text(const char *text, Strictness strictness)
{
    scratch_write("map.cub", text);
    return loaded_file("map.cub", strictness);
}

void loaded_free(Loaded *loaded)
{
    scene_destroy(loaded->scene);
    buffer_free(&loaded->text);
}

Rgb loaded_color(const Texture *texture)
{
    return texture ? texel_rgb(texture->levels[texture->bits][0]) : 0;
}

static bool have_same_tiles(const Scene *one, const Scene *other)
{
    bool same = one->width == other->width && one->height == other->height;
    for (int i = 0; same && i < one->width * one->height; i++) {
        const TileType a = one->legend[one->tiles[i]];
        const TileType b = other->legend[other->tiles[i]];
        same = a.kind == b.kind && loaded_color(a.texture) == loaded_color(b.texture);
    }
    return same;
}

void loaded_expect_same(const Loaded *one, const Loaded *other)
{
    const Scene *const a = one->scene;
    const Scene *const b = other->scene;
    ck_assert_msg(a && b, "%.900s%.900s", buffer_text(&one->text), buffer_text(&other->text));
    ck_assert(have_same_tiles(a, b));
    ck_assert(a->start.position.x == b->start.position.x &&
              a->start.position.y == b->start.position.y);
    ck_assert_int_eq(a->start.heading, b->start.heading);
    for (int side = 0; side < COMPASS_COUNT; side++)
        ck_assert_uint_eq(loaded_color(a->walls[side]), loaded_color(b->walls[side]));
    ck_assert_uint_eq(a->floor.color, b->floor.color);
    ck_assert_uint_eq(a->ceiling.color, b->ceiling.color);
}
