/* A map that is loaded and ready to play. */
#include "config.h"

#include "cub3d/match/map.h"

#include <stdlib.h>

#include "cub3d/base/text.h"
#include "cub3d/campaign/daily.h"

Map *map_create(MapId id, Scene *scene)
{
    static int last_serial; /* a renderer keys its cache of light by the serial */
    Map *map = malloc(sizeof *map);
    if (!map) {
        scene_destroy(scene);
        return NULL;
    }
    *map = (Map){
        .id = id, .scene = scene, .fingerprint = game_fingerprint(scene), .serial = ++last_serial};
    if (scene->caption.title[0])
        buffer_append_text(&map->title, scene->caption.title);
    else
        map_id_title(id, &map->title);
    if (id.kind == MAP_FILE) {
        buffer_append_text(&map->path, id.path);
        map->id.path = buffer_text(&map->path);
    }
    if (!map->title.failed && !map->path.failed && map_set_source(map, id))
        return map;
    map_destroy(map);
    return NULL;
}

void map_destroy(Map *map)
{
    if (!map)
        return;
    scene_destroy(map->scene);
    buffer_free(&map->title);
    buffer_free(&map->path);
    buffer_free(&map->source);
    free(map);
}

bool map_set_source(Map *map, MapId id)
{
    Buffer text = {0};
    map_id_format(id, &text);
    buffer_clear(&map->source);
    text_protect(&map->source, buffer_span(&text));
    const bool ok = !text.failed && !map->source.failed;
    buffer_free(&text);
    return ok;
}

Difficulty map_difficulty(const Map *map, Difficulty wanted)
{
    if (map->id.descent.is_daily)
        return DIFFICULTY_NORMAL;
    return scene_has_danger(map->scene) ? wanted : DIFFICULTY_EXPLORE;
}

static MapName descent_name(MapId floor)
{
    if (floor.descent.is_practice)
        return map_name("practice");
    return map_name(floor.descent.is_daily ? shortf("descent-%s", daily_date(floor.day).text).text
                                           : "endless");
}

MapName map_run_name(const Map *map, Difficulty difficulty, int edition)
{
    const MapId id = map->id;
    if (id.kind == MAP_DAILY)
        return daily_name(id.day, edition);
    /* A file or a maze is known by its layout and start, wherever it lies. */
    MapName name = id.kind == MAP_LEVEL   ? map_name(map_id_campaign(id)->levels[id.level].id)
                   : id.kind == MAP_FLOOR ? descent_name(id)
                                          : map_name_of_layout(map->fingerprint, map->scene->start);
    if (scene_has_danger(map->scene))
        name = map_name_at(name, difficulty);
    return map_name_in_edition(name, edition);
}

bool map_matches(const Map *map, const Recording *recording)
{
    return recording->fingerprint == map->fingerprint &&
           game_can_start_at(map->scene, recording->start.position);
}

Map *map_load_layout(MapLoader *loader, MapRequest request, uint64_t fingerprint)
{
    for (request.reading = 0; map_id_path(request.id) && request.reading < READING_COUNT;
         request.reading++) {
        Map *map = loader->load(loader, request);
        if (map && map->fingerprint == fingerprint)
            return map;
        map_destroy(map);
    }
    request.reading = READING_CURRENT;
    return loader->load(loader, request);
}

bool map_find_recorded(const Recording *recording, Buffer *path, MapId *id)
{
    if (!map_id_parse(buffer_text(&recording->map), id))
        return false;
    if (id->kind == MAP_FILE) {
        buffer_clear(path);
        text_restore(path, id->path);
        id->path = buffer_text(path);
    }
    return true;
}
