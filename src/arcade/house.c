/* What the host has set, and the maps. */
#include "config.h"

#include "arcade/house.h"

#include <string.h>

#include "cub3d/campaign/campaign.h"
#include "cub3d/scene/maze.h"

enum {
    SAMPLE_MAZES = 64,  /* among which every theme turns up */
    SAMPLE_FLOORS = 20, /* likewise, and every kind of creature */
    LARGEST_SIDE = 255, /* of a maze */
};

static ExitStatus stock_up(House *house, MapId map)
{
    Loader loader = {.data_dir = house->data_dir.text, .stock = &house->stock};
    run_destroy(loader_load(&loader, map));
    const ExitStatus status = print_diagnostics(&loader.faults, loader.name.text);
    loader_free(&loader);
    return status;
}

/* A broken map is left out, so that it cannot keep a service from starting again. */
static ExitStatus load_own_maps(House *house)
{
    Diagnostics faults = {0};
    house->folder =
        folder_open(house->maps, (LoadOptions){.data_dir = house->data_dir.text}, &faults);
    if (!house->folder)
        return print_diagnostics(&faults, house->maps);
    print_each(&house->folder->reasons);
    for (int i = 0; i < house->folder->campaign.count; i++)
        if (stock_up(house, map_id_level(&house->folder->campaign, i)) != STATUS_SUCCESS)
            return STATUS_FAILURE;
    return STATUS_SUCCESS;
}

ExitStatus house_load(House *house)
{
    const struct {
        MapKind kind;
        int count;
    } shelves[] = {{MAP_LEVEL, bundled_level_count()},
                   {MAP_ARENA, bundled_arena_count()},
                   {MAP_MAZE, SAMPLE_MAZES},
                   {MAP_FLOOR, SAMPLE_FLOORS}};
    for (size_t shelf = 0; shelf < sizeof shelves / sizeof *shelves; shelf++) {
        for (int i = 0; i < shelves[shelf].count; i++) {
            MapId map = {.kind = shelves[shelf].kind, .level = i};
            if (map.kind == MAP_MAZE)
                map = (MapId){.kind = MAP_MAZE, .maze = {21, 21}, .seed = (uint64_t)i};
            else if (map.kind == MAP_FLOOR)
                map = (MapId){.kind = MAP_FLOOR, .depth = i + 1};
            if (stock_up(house, map) != STATUS_SUCCESS)
                return STATUS_FAILURE;
        }
    }
    return house->maps ? load_own_maps(house) : STATUS_SUCCESS;
}

static int own_map_count(const House *house)
{
    return house->folder ? house->folder->campaign.count : 0;
}

MapId house_name_map(const House *house, MapId map)
{
    if (map.folder)
        return (MapId){.kind = MAP_FILE, .level = map.level};
    if (map.kind != MAP_FILE || !map.path)
        return map;
    int number = 0;
    while (number < own_map_count(house) &&
           strcmp(house->folder->levels[number].path, map.path) != 0)
        number++;
    return (MapId){.kind = MAP_FILE, .level = number};
}

static bool is_side(int side)
{
    return side >= MAZE_MIN_SIDE && side <= LARGEST_SIDE;
}

/* Whatever its kind does not use is dropped. */
static bool find_map(const House *house, MapId named, MapId *map)
{
    *map = (MapId){.kind = named.kind, .level = named.level};
    switch (named.kind) {
    case MAP_LEVEL:
        return named.level >= 0 && named.level < bundled_level_count();
    case MAP_ARENA:
        map->seed = named.seed;
        return named.level >= 0 && named.level < bundled_arena_count();
    case MAP_FILE:
        if (named.level < 0 || named.level >= own_map_count(house))
            return false;
        *map = map_id_level(&house->folder->campaign, named.level);
        return true;
    case MAP_MAZE:
        *map = (MapId){.kind = MAP_MAZE, .maze = named.maze, .seed = named.seed};
        return is_side(named.maze.cols) && is_side(named.maze.rows);
    case MAP_FLOOR:
        *map = (MapId){.kind = MAP_FLOOR, .seed = named.seed, .depth = named.depth};
        return named.depth > 0;
    case MAP_DAILY:
        *map = map_id_daily(named.day);
        return true;
    }
    return false;
}

Run *house_start_run(House *house, MapId map, Difficulty difficulty)
{
    Loader loader = {
        .data_dir = house->data_dir.text, .difficulty = difficulty, .stock = &house->stock};
    MapId found;
    Run *run = (unsigned)difficulty < DIFFICULTY_COUNT &&
                       find_map(house, house_name_map(house, map), &found)
                   ? loader_load(&loader, found)
                   : NULL;
    loader_free(&loader);
    return run;
}
