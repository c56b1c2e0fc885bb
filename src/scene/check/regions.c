/* A map as a graph of the regions that locked doors and exits divide it into. */
#include "config.h"

#include "scene/check/regions.h"

#include <assert.h>
#include <stdlib.h>

#include "scene/grid/flood.h"

/* A planar graph has under three edges for each vertex, and an edge is in two lists. */
enum {
    BORDERS_PER_REGION = 6
};

typedef struct {
    Regions *regions;
    RegionKind kinds[SCENE_LEGEND_SIZE];
    Flood seeds; /* tiles beside the regions so far, at which others may start */
    int *runs;   /* a stack of the newest region's runs that are still to be scanned */
    size_t run_count;
    int border_end;
} RegionFinder;

static RegionKind kind_for(TileKind kind)
{
    if (tile_stops_bodies(kind))
        return REGION_NONE;
    if (kind == TILE_LOCKED_DOOR)
        return REGION_LOCK;
    return kind == TILE_EXIT ? REGION_EXIT : REGION_FLOOR;
}

static RegionKind kind_at(const RegionFinder *finder, Point tile)
{
    const Scene *const scene = finder->regions->scene;
    return scene_contains(scene, tile) ? finder->kinds[scene->tiles[scene_index(scene, tile)]]
                                       : REGION_NONE;
}

static bool joins(RegionKind one, RegionKind other)
{
    return one == other && one != REGION_LOCK;
}

/* Labels a tile and all that join it in its row. Rows are far kinder to the cache than a flood. */
static void add_run(RegionFinder *finder, int id, Point tile)
{
    Regions *const regions = finder->regions;
    Region *const region = &regions->items[id];
    while (joins(region->kind, kind_at(finder, flood_step(tile, COMPASS_WEST))))
        tile.x--;
    finder->runs[finder->run_count++] = (int)scene_index(regions->scene, tile);
    do {
        regions->labels[scene_index(regions->scene, tile)] = id;
        region->keys += scene_type_at(regions->scene, tile)->kind == TILE_KEY;
        tile.x++;
    } while (joins(region->kind, kind_at(finder, tile)));
}

static void add_border(RegionFinder *finder, int from, int to)
{
    Regions *const regions = finder->regions;
    assert(finder->border_end < BORDERS_PER_REGION * regions->end);
    regions->borders[finder->border_end] = (Border){to, regions->items[from].first_border};
    regions->items[from].first_border = finder->border_end++;
}

/* The newest region heads the list of each older one that it is known to touch. */
static void add_neighbour(RegionFinder *finder, int newest, int older)
{
    const Regions *const regions = finder->regions;
    if (regions->borders[regions->items[older].first_border].neighbour == newest)
        return;
    add_border(finder, older, newest);
    add_border(finder, newest, older);
}

static inline void look_at(RegionFinder *finder, int id, Point tile)
{
    const RegionKind kind = kind_at(finder, tile);
    const int other = kind == REGION_NONE ? id : regions_at(finder->regions, tile);
    if (other == id)
        return;
    if (other != 0)
        add_neighbour(finder, id, other);
    else if (joins(finder->regions->items[id].kind, kind))
        add_run(finder, id, tile);
    else
        flood_add(&finder->seeds, tile);
}

static void add_region(RegionFinder *finder, Point seed)
{
    Regions *const regions = finder->regions;
    const int id = regions->end++;
    regions->items[id] = (Region){.kind = kind_at(finder, seed), .tile = seed};
    add_run(finder, id, seed);
    while (finder->run_count > 0) {
        const int start = finder->runs[--finder->run_count];
        Point tile = {start % regions->scene->width, start / regions->scene->width};
        look_at(finder, id, (Point){tile.x - 1, tile.y});
        for (; regions_at(regions, tile) == id; tile.x++) {
            look_at(finder, id, (Point){tile.x, tile.y - 1});
            look_at(finder, id, (Point){tile.x, tile.y + 1});
        }
        look_at(finder, id, tile);
    }
}

static RegionsStatus add_all(RegionFinder *finder)
{
    const Scene *const scene = finder->regions->scene;
    for (int i = 0; i < SCENE_LEGEND_SIZE; i++)
        finder->kinds[i] = kind_for(scene->legend[i].kind);
    flood_add(&finder->seeds, vec_tile(scene->start.position));
    for (Point seed; flood_next(&finder->seeds, &seed);) {
        if (regions_at(finder->regions, seed) != 0)
            continue;
        if (finder->regions->end > REGIONS_MAX)
            return REGIONS_TOO_MANY;
        add_region(finder, seed);
    }
    return REGIONS_OK;
}

RegionsStatus regions_find(Regions *regions, const Scene *scene)
{
    /* There is room for the worst case, but pages that stay unused cost nothing. */
    const size_t area = scene_area(scene);
    const size_t room = REGION_START + (area < REGIONS_MAX ? area : REGIONS_MAX);
    *regions = (Regions){
        .scene = scene,
        .labels = calloc(area, sizeof(int)),
        .items = calloc(room, sizeof(Region)),
        .borders = calloc(room * BORDERS_PER_REGION, sizeof(Border)),
        .end = REGION_START,
    };
    RegionFinder finder = {.regions = regions, .runs = calloc(area, sizeof(int)), .border_end = 1};
    const bool ok = flood_start(&finder.seeds, scene->width, scene->height) && finder.runs &&
                    regions->labels && regions->items && regions->borders;
    const RegionsStatus status = ok ? add_all(&finder) : REGIONS_OUT_OF_MEMORY;
    flood_free(&finder.seeds);
    free(finder.runs);
    return status;
}

void regions_free(Regions *regions)
{
    free(regions->labels);
    free(regions->items);
    free(regions->borders);
    *regions = (Regions){0};
}
