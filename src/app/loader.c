/* From the name of a map to a run of it. */
#include "config.h"

#include "app/loader.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cub3d/base/file.h"
#include "cub3d/base/text.h"
#include "cub3d/image/decode.h"
#include "cub3d/scene/dungeon_gen.h"
#include "cub3d/scene/maze.h"
#include "cub3d/term/clock.h"

static FilePath file_name(MapId map, const char *data_dir)
{
    if (map_id_path(map))
        return paths_concat(map_id_path(map), "");
    if (map.kind != MAP_LEVEL && map.kind != MAP_ARENA)
        return (FilePath){"maze"};
    char relative[64];
    snprintf(relative, sizeof relative, "/maps/%s.cub",
             map.kind == MAP_LEVEL ? bundled_level(map.level)->id : bundled_arena_id(map.level));
    return paths_concat(data_dir, relative);
}

static Scene *load_file(Loader *loader, MapId map, const LoadOptions *options)
{
    Stock *stock = loader->stock;
    const char *path = map_id_path(map);
    map.seed = 0;
    for (int i = 0; stock && i < stock->count; i++)
        if (map_id_equals(stock->items[i].map, map))
            return scene_borrow(stock->items[i].scene);
    loader->stamp = paths_stamp(loader->name.text);
    Scene *scene = scene_load_file(path ? path : loader->name.text, options, &loader->faults);
    if (scene && stock && stock->count < STOCK_SIZE) {
        stock->items[stock->count].map = map;
        stock->items[stock->count++].scene = scene_borrow(scene);
    }
    return scene;
}

static Scene *load_scene(Loader *loader, MapId map)
{
    const bool is_bundled = !map_id_path(map);
    const LoadOptions options = {
        .strictness = is_bundled ? STRICTNESS_DEFAULT : loader->strictness,
        .reading = loader->reading,
        .data_dir = loader->data_dir,
        .paths_tried = &loader->paths_tried,
        .texture_cache = loader->stock && is_bundled ? &loader->stock->texture_cache : NULL,
        .is_shared = map.kind == MAP_ARENA || (loader->stock && is_bundled)};
    if (map.kind != MAP_FLOOR && !map_id_is_maze(map))
        return load_file(loader, map, &options);
    Buffer text = {0};
    const bool is_made = map.kind == MAP_FLOOR
                             ? dungeon_generate(map.depth, map.seed, &text)
                             : maze_generate(map.maze.cols, map.maze.rows, map.seed, &text);
    Scene *scene =
        is_made ? scene_load_text((Span){text.data, text.length}, &options, &loader->faults) : NULL;
    buffer_free(&text);
    return scene;
}

/* A recording should find a file from any folder. */
static bool name_in_full(Run *run)
{
    FilePath absolute;
    return run->map.kind != MAP_FILE || !realpath(run->map.path, absolute.text) ||
           run_record_as(run, (MapId){.kind = MAP_FILE, .path = absolute.text});
}

/* Without it there is no ghost to be seen, and the map still plays. */
static Texture *load_ghost(const Loader *loader)
{
    const Span name = span_of("textures/ghost.png");
    TextureCache *texture_cache = loader->stock ? &loader->stock->texture_cache : NULL;
    const Texture *lent = texture_cache_find(texture_cache, name, TEXTURE_CUTOUT);
    if (lent)
        return texture_cut(lent, 0, 0, 0);
    Buffer why = {0};
    Texture *texture =
        decode_file(paths_concat(paths_concat(loader->data_dir, "/").text, name.start).text,
                    TEXTURE_CUTOUT, &why);
    buffer_free(&why);
    return texture && texture_cache_add(texture_cache, name, TEXTURE_CUTOUT, texture)
               ? texture_cut(texture, 0, 0, 0)
               : texture;
}

Run *loader_load(Loader *loader, MapId map)
{
    loader_free(loader);
    loader->name = file_name(map, loader->data_dir);
    Scene *scene = load_scene(loader, map);
    if (scene && map.folder && loader->folder)
        folder_describe(loader->folder, map.level, scene);
    Run *run = scene ? run_create(map, scene, loader->difficulty) : NULL;
    if (run && name_in_full(run)) {
        run->warnings = loader->faults.warnings;
        run->ghost_texture = scene->has_exit ? load_ghost(loader) : NULL;
        return run;
    }
    run_destroy(run);
    if (loader->faults.errors == 0)
        diagnostics_add(&loader->faults, SEVERITY_ERROR, (SourceLoc){0}, "out of memory");
    return NULL;
}

Run *loader_load_recorded(Loader *loader, MapId map, const Recording *recording)
{
    for (Reading reading = 0; map_id_path(map) && reading < READING_COUNT; reading++) {
        loader->reading = reading;
        Run *run = loader_load(loader, map);
        loader->reading = READING_CURRENT;
        if (run && run->recording.fingerprint == recording->fingerprint)
            return run;
        run_destroy(run);
    }
    return loader_load(loader, map);
}

void loader_free(Loader *loader)
{
    diagnostics_free(&loader->faults);
    buffer_free(&loader->paths_tried);
}

uint64_t loader_fresh_seed(void)
{
    return (uint64_t)clock_now() ^ (uint64_t)getpid() << 40;
}

bool loader_find_recorded(Loader *loader, const Recording *recording, MapId *map)
{
    loader->difficulty = recording->difficulty;
    if (!map_id_parse(buffer_text(&recording->map), map))
        return false;
    if (map->kind != MAP_FILE)
        return true;
    Buffer restored = {0};
    text_restore(&restored, map->path);
    loader->found_path = paths_concat(buffer_text(&restored), "");
    buffer_free(&restored);
    /* Release 1.0.0 stored a backslash as it is, even before an x. */
    if (access(loader->found_path.text, F_OK) == 0)
        map->path = loader->found_path.text;
    return true;
}

static bool have_same_bytes(const char *small_path, const char *path)
{
    Buffer first = {0};
    Buffer second = {0};
    const bool are_same = file_read(small_path, SCENE_MAX_BYTES, &first) == FILE_OK &&
                          file_read(path, first.length, &second) == FILE_OK &&
                          first.length == second.length &&
                          memcmp(buffer_text(&first), buffer_text(&second), first.length) == 0;
    buffer_free(&first);
    buffer_free(&second);
    return are_same;
}

bool loader_find_level(const Loader *loader, const char *path, MapId *level)
{
    for (*level = (MapId){.kind = MAP_LEVEL}; level->level < bundled_level_count(); level->level++)
        if (have_same_bytes(file_name(*level, loader->data_dir).text, path))
            return true;
    return false;
}
