/*
 * Every map, and every picture that a generated one may need. They are loaded before the first
 * fork, since a client process can open no file, and so all processes share their pages.
 */
#ifndef CUB3D_SERVER_ASSETS_H
#define CUB3D_SERVER_ASSETS_H

#include "cub3d/cli/print.h"
#include "cub3d/client/loader.h"

typedef struct {
    FilePath data_dir;
    MapCache cache;
    Loader loader;                   /* of the maps that assets_open gives */
    Folder *folder;                  /* of the host's own maps, or NULL */
    bool suits_tag[FOLDER_MAX_MAPS]; /* each of those; a room plays any other together */
} Assets;

/* For assets that are {0}. Each map is then read when it is first opened. */
void assets_init(Assets *assets, FilePath data_dir);

/*
 * The same, and reads them all. `host_maps` is a folder, or NULL. On failure it prints the cause.
 */
ExitStatus assets_load(Assets *assets, FilePath data_dir, const char *host_maps);

/* The part of assets_load that adds the host's maps. */
ExitStatus assets_load_host_maps(Assets *assets, const char *path);

static inline int assets_host_map_count(const Assets *assets)
{
    return assets->folder ? assets->folder->campaign.count : 0;
}

/* A loader that takes its files from the assets. */
void assets_init_loader(Assets *assets, Loader *loader);

/* A map as processes name it to each other: a MapId with no pointer. */
typedef struct {
    MapKind kind; /* MAP_FILE stands for one of the host's, whose number is `level` */
    int level, depth, way;
    DescentId descent;
    Day day;
    Size maze;
    uint64_t seed;
} MapRef;

MapRef assets_ref(const Assets *assets, MapId map);
bool map_ref_equals(MapRef a, MapRef b);

/* `ref` may be untrusted. NULL if there is no such map, or if out of memory. */
Map *assets_open(Assets *assets, MapRef ref);

/* The map on which an untrusted recording begins. NULL unless it fits, from the map's own start. */
Map *assets_open_recorded(Assets *assets, const Recording *recording);

#endif
