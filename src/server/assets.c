/* Every map, and every picture that a generated one may need. */
#include "config.h"

#include "server/assets.h"

#include <string.h>

#include "cub3d/scene/maze.h"
#include "server/host_maps.h"

enum {
    SAMPLE_MAZES = 64,  /* among which every theme turns up */
    SAMPLE_FLOORS = 20, /* likewise, of the first edition of the descent */
    LARGEST_SIDE = 255, /* of a maze */
};

void assets_init_loader(Assets *assets, Loader *loader)
{
    loader_init(loader, assets->data_dir.text, STRICTNESS_DEFAULT);
    loader->cache = &assets->cache;
}

void assets_init(Assets *assets, FilePath data_dir)
{
    assets->data_dir = data_dir;
    assets_init_loader(assets, &assets->loader);
}

static bool preload(Assets *assets, MapId map)
{
    Loader loader;
    assets_init_loader(assets, &loader);
    map_destroy(loader_load(&loader, map));
    const bool ok = print_diagnostics(&loader.faults, loader.name.text) == STATUS_SUCCESS;
    loader_free(&loader);
    return ok;
}

static bool preload_bundled(Assets *assets)
{
    bool ok = loader_cache_floors(&assets->loader);
    print_diagnostics(&assets->loader.faults, assets->loader.name.text);
    for (int i = 0; ok && i < bundled_level_count(); i++)
        ok = preload(assets, (MapId){.kind = MAP_LEVEL, .level = i});
    for (int i = 0; ok && i < bundled_arena_count(); i++)
        ok = preload(assets, (MapId){.kind = MAP_ARENA, .level = i});
    for (int i = 0; ok && i < SAMPLE_MAZES; i++)
        ok = preload(assets, (MapId){.kind = MAP_MAZE, .maze = {21, 21}, .seed = (uint64_t)i});
    for (int i = 0; ok && i < SAMPLE_FLOORS; i++)
        ok = preload(assets, (MapId){.kind = MAP_FLOOR,
                                     .descent = {DESCENT_FIRST_EDITION, .first_depth = 1},
                                     .depth = i + 1});
    return ok;
}

/* Both scenes are in the cache, so the change lasts. */
static bool prepare_for_rooms(Assets *assets, int level)
{
    Map *map = assets_open(assets, (MapRef){.kind = MAP_FILE, .level = level});
    Map *arena = assets_open(assets, (MapRef){.kind = MAP_ARENA});
    const bool ok = map && arena;
    if (ok) {
        host_map_borrow_art(map->scene, arena->scene);
        assets->suits_tag[level] = host_map_suits_tag(map->scene);
    }
    map_destroy(map);
    map_destroy(arena);
    return ok;
}

/* A broken map is left out, so that it cannot keep a service from starting again. */
ExitStatus assets_load_host_maps(Assets *assets, const char *path)
{
    Diagnostics faults = {0};
    assets->folder = folder_open(path, (LoadOptions){.data_dir = assets->data_dir.text}, &faults);
    if (!assets->folder)
        return print_diagnostics(&faults, path);
    print_each(&assets->folder->reasons);
    for (int i = 0; i < assets->folder->campaign.count; i++) {
        if (!preload(assets, map_id_level(&assets->folder->campaign, i)))
            return STATUS_FAILURE;
        if (!prepare_for_rooms(assets, i))
            return print_out_of_memory();
    }
    return STATUS_SUCCESS;
}

ExitStatus assets_load(Assets *assets, FilePath data_dir, const char *host_maps)
{
    assets_init(assets, data_dir);
    if (!preload_bundled(assets))
        return STATUS_FAILURE;
    return host_maps ? assets_load_host_maps(assets, host_maps) : STATUS_SUCCESS;
}

MapRef assets_ref(const Assets *assets, MapId map)
{
    MapRef ref = {.kind = map.folder ? MAP_FILE : map.kind,
                  .level = map.level,
                  .depth = map.depth,
                  .way = map.way,
                  .descent = map.descent,
                  .day = map.day,
                  .maze = map.maze,
                  .seed = map.seed};
    while (map.kind == MAP_FILE && ref.level < assets_host_map_count(assets) &&
           strcmp(assets->folder->levels[ref.level].path, map.path) != 0)
        ref.level++;
    return ref;
}

bool map_ref_equals(MapRef a, MapRef b)
{
    return a.kind == b.kind && a.level == b.level && a.depth == b.depth && a.way == b.way &&
           descent_id_equals(a.descent, b.descent) && a.day == b.day &&
           a.maze.cols == b.maze.cols && a.maze.rows == b.maze.rows && a.seed == b.seed;
}

static bool is_side(int side)
{
    return side >= MAZE_MIN_SIDE && side <= LARGEST_SIDE;
}

/* Whatever the kind does not use is dropped. */
static bool resolve(const Assets *assets, MapRef ref, MapId *map)
{
    *map = (MapId){.kind = ref.kind, .level = ref.level};
    switch (ref.kind) {
    case MAP_LEVEL:
        return ref.level >= 0 && ref.level < bundled_level_count();
    case MAP_ARENA:
        map->seed = ref.seed;
        return ref.level >= 0 && ref.level < bundled_arena_count();
    case MAP_FILE:
        if (ref.level < 0 || ref.level >= assets_host_map_count(assets))
            return false;
        *map = map_id_level(&assets->folder->campaign, ref.level);
        return true;
    case MAP_MAZE:
        *map = (MapId){.kind = MAP_MAZE, .maze = ref.maze, .seed = ref.seed};
        return is_side(ref.maze.cols) && is_side(ref.maze.rows);
    case MAP_FLOOR:
        *map = (MapId){.kind = MAP_FLOOR,
                       .seed = ref.seed,
                       .day = ref.descent.is_daily ? ref.day : 0,
                       .descent = ref.descent,
                       .depth = ref.depth,
                       .way = ref.way};
        return map_id_is_valid_floor(*map);
    case MAP_DAILY:
        *map = map_id_daily(ref.day);
        return true;
    }
    return false;
}

Map *assets_open(Assets *assets, MapRef ref)
{
    MapId id;
    return resolve(assets, ref, &id) ? loader_load(&assets->loader, id) : NULL;
}

Map *assets_open_recorded(Assets *assets, const Recording *recording)
{
    MapId id;
    Buffer path = {0};
    Map *map = map_find_recorded(recording, &path, &id) && id.kind != MAP_MAZE
                   ? assets_open(assets, assets_ref(assets, id))
                   : NULL;
    buffer_free(&path);
    if (map && map_matches(map, recording) && pose_equals(recording->start, map->scene->start))
        return map;
    map_destroy(map);
    return NULL;
}
