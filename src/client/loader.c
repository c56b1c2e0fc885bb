/* From the name of a map to the map, loaded. */
#include "config.h"

#include "cub3d/client/loader.h"

#include <stdlib.h>
#include <string.h>

#include "cub3d/base/file.h"
#include "cub3d/base/short_string.h"
#include "cub3d/image/decode.h"
#include "cub3d/scene/dungeon_gen.h"
#include "cub3d/scene/maze.h"

static FilePath file_name(MapId map, const char *data_dir)
{
    if (map_id_path(map))
        return paths_concat(map_id_path(map), "");
    if (map.kind != MAP_LEVEL && map.kind != MAP_ARENA)
        return map.kind == MAP_FLOOR ? (FilePath){"descent"} : (FilePath){"maze"};
    const char *id =
        map.kind == MAP_LEVEL ? bundled_level(map.level)->id : bundled_arena_id(map.level);
    return paths_concat(data_dir, shortf("/maps/%s.cub", id).text);
}

static Scene *load_file(Loader *loader, MapId map, const LoadOptions *options)
{
    MapCache *cache = loader->cache;
    const char *path = map_id_path(map);
    map.seed = 0;
    for (int i = 0; cache && i < cache->count; i++)
        if (map_id_equals(cache->items[i].map, map))
            return scene_borrow(cache->items[i].scene);
    loader->stamp = paths_stamp(loader->name.text);
    Scene *scene = scene_load_file(path ? path : loader->name.text, options, &loader->faults);
    if (scene && cache && cache->count < MAP_CACHE_SIZE) {
        cache->items[cache->count].map = map;
        cache->items[cache->count++].scene = scene_borrow(scene);
    }
    return scene;
}

/* The cache that the loader was given, or else its own. NULL if out of memory. */
static MapCache *ensure_cache(Loader *loader)
{
    if (!loader->cache && !loader->own_cache)
        loader->own_cache = calloc(1, sizeof(MapCache));
    return loader->cache ? loader->cache : loader->own_cache;
}

static const RoomSet *load_rooms(Loader *loader)
{
    MapCache *cache = ensure_cache(loader);
    Buffer faulty_file = {0};
    if (cache && !cache->rooms)
        cache->rooms = room_set_load(paths_concat(loader->data_dir, "/" ROOMS_FOLDER).text,
                                     &loader->faults, &faulty_file);
    if (faulty_file.length > 0)
        loader->name = paths_concat(buffer_text(&faulty_file), "");
    buffer_free(&faulty_file);
    return cache ? cache->rooms : NULL;
}

bool loader_write_floor(Loader *loader, MapId *floor, Buffer *text)
{
    DescentId *descent = &floor->descent;
    if (descent->edition == DESCENT_FIRST_EDITION)
        return dungeon_generate(floor->depth, floor->seed, text);
    const RoomSet *rooms = load_rooms(loader);
    if (!rooms)
        return false;
    if (descent->rooms_edition == 0)
        descent->rooms_edition = room_set_edition(rooms);
    const FloorSpec spec = {floor->seed, floor->depth, floor->way, descent->rooms_edition};
    const bool is_known = spec.rooms_edition <= room_set_edition(rooms);
    if (is_known && floor_generate(rooms, spec, text))
        return true;
    if (!text->failed)
        diagnostics_add(&loader->faults, SEVERITY_ERROR, (SourceLoc){0},
                        is_known ? "no floor can be made of the rooms in " ROOMS_FOLDER
                                 : "this descent needs the rooms of a newer cub3d-tui");
    return false;
}

static Scene *load_scene(Loader *loader, MapRequest *request)
{
    MapId *map = &request->id;
    const bool is_bundled = !map_id_path(*map);
    MapCache *cache = map->kind == MAP_FLOOR ? ensure_cache(loader) : loader->cache;
    const LoadOptions options = {
        .strictness = is_bundled            ? STRICTNESS_DEFAULT
                      : request->is_lenient ? STRICTNESS_LENIENT
                                            : loader->strictness,
        .reading = request->reading,
        .data_dir = loader->data_dir,
        .paths_tried = &loader->paths_tried,
        .texture_cache = cache && is_bundled ? &cache->texture_cache : NULL,
        .is_shared = map->kind == MAP_ARENA || (loader->cache && is_bundled)};
    if (map->kind != MAP_FLOOR && !map_id_is_maze(*map))
        return load_file(loader, *map, &options);
    Buffer text = {0};
    const bool is_made = map->kind == MAP_FLOOR
                             ? loader_write_floor(loader, map, &text)
                             : maze_generate(map->maze.cols, map->maze.rows, map->seed, &text);
    Scene *scene =
        is_made ? scene_load_text((Span){text.data, text.length}, &options, &loader->faults) : NULL;
    buffer_free(&text);
    return scene;
}

/* A recording holds only its first floor's fingerprint, which must therefore stand for them all. */
static void add_rooms_to_fingerprint(Loader *loader, Map *map)
{
    const int edition = map->id.descent.rooms_edition;
    if (edition > 0)
        map->fingerprint =
            hash_add(map->fingerprint, (int64_t)room_set_hash(load_rooms(loader), edition));
}

/* A recording should find a file from any folder. */
static bool name_in_full(Map *map)
{
    FilePath absolute;
    return map->id.kind != MAP_FILE || !realpath(map->id.path, absolute.text) ||
           map_set_source(map, (MapId){.kind = MAP_FILE, .path = absolute.text});
}

/* As MapLoader.picture. Each is decoded once, into the cache. */
static const Texture *picture(MapLoader *base, const char *path, bool is_sheet)
{
    Loader *loader = (Loader *)base;
    MapCache *cache = ensure_cache(loader);
    if (!cache)
        return NULL;
    TextureCache *textures = &cache->texture_cache;
    if (!texture_cache_find(textures, span_of(path), TEXTURE_CUTOUT)) {
        const FilePath file = paths_concat(loader->data_dir, shortf("/%s", path).text);
        Buffer why = {0};
        Texture *decoded = decode_file(file.text, TEXTURE_CUTOUT, &why);
        if (decoded && !texture_cache_add(textures, span_of(path), TEXTURE_CUTOUT, decoded))
            texture_destroy(decoded);
        buffer_free(&why);
    }
    const Texture *texture = texture_cache_find(textures, span_of(path), TEXTURE_CUTOUT);
    const SpriteSheet *sheet = texture && is_sheet ? texture_cache_sheet(textures, texture) : NULL;
    return sheet ? sprite_sheet_frame(sheet, STANCE_STAND, 0) : texture;
}

bool loader_cache_floors(Loader *loader)
{
    const LoadOptions options = {.data_dir = loader->data_dir,
                                 .texture_cache = &loader->cache->texture_cache,
                                 .is_shared = true};
    loader->name = (FilePath){"descent"};
    bool ok = load_rooms(loader) != NULL;
    for (int i = 0; ok && i < FLOOR_SAMPLERS; i++) {
        Buffer text = {0};
        floor_write_sampler(i, &text);
        Scene *scene =
            text.failed ? NULL : scene_load_text(buffer_span(&text), &options, &loader->faults);
        ok = scene != NULL;
        scene_destroy(scene);
        buffer_free(&text);
    }
    return ok;
}

static Map *load(MapLoader *base, MapRequest request)
{
    Loader *loader = (Loader *)base;
    diagnostics_free(&loader->faults);
    buffer_clear(&loader->paths_tried);
    loader->name = file_name(request.id, loader->data_dir);
    Scene *scene = load_scene(loader, &request);
    if (scene && request.id.folder && loader->folder)
        folder_describe(loader->folder, request.id.level, scene);
    Map *map = scene ? map_create(request.id, scene) : NULL;
    if (map && name_in_full(map)) {
        add_rooms_to_fingerprint(loader, map);
        map->loader = base;
        map->warnings = loader->faults.warnings;
        if (scene->has_exit && map->id.kind != MAP_FLOOR)
            map->ghost_texture = picture(base, "textures/ghost.png", false);
        return map;
    }
    map_destroy(map);
    if (loader->faults.errors == 0)
        diagnostics_add(&loader->faults, SEVERITY_ERROR, (SourceLoc){0}, "out of memory");
    const Diagnostic *error = diagnostics_first_error(&loader->faults);
    if (error)
        diagnostic_summarize(error, file_base_name(loader->name.text), &base->error);
    return NULL;
}

void loader_init(Loader *loader, const char *data_dir, Strictness strictness)
{
    *loader = (Loader){
        .base = {.load = load, .picture = picture}, .data_dir = data_dir, .strictness = strictness};
}

Map *loader_load(Loader *loader, MapId map)
{
    return load(&loader->base, (MapRequest){.id = map});
}

void loader_free(Loader *loader)
{
    if (loader->own_cache) {
        texture_cache_free(&loader->own_cache->texture_cache);
        room_set_destroy(loader->own_cache->rooms);
        free(loader->own_cache);
    }
    diagnostics_free(&loader->faults);
    buffer_free(&loader->paths_tried);
    buffer_free(&loader->base.error);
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
