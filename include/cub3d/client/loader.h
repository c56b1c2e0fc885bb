/* From the name of a map to the map, loaded from its file or generated. */
#ifndef CUB3D_CLIENT_LOADER_H
#define CUB3D_CLIENT_LOADER_H

#include "cub3d/client/folder.h"
#include "cub3d/match/map.h"
#include "cub3d/scene/floor_gen.h"

enum {
    MAP_CACHE_SIZE = FOLDER_MAX_MAPS + 32 /* and the bundled ones */
};

/* Maps and pictures that were loaded ahead, for a process that will be unable to open files. */
typedef struct {
    TextureCache texture_cache;
    RoomSet *rooms; /* NULL until a floor needs them */
    struct {
        MapId map;
        Scene *scene;
    } items[MAP_CACHE_SIZE];
    int count;
} MapCache;

typedef struct {
    MapLoader base;
    const char *data_dir;
    Strictness strictness; /* for a file; the game's own maps keep to the default */
    MapCache *cache;       /* or NULL. Files that are loaded go into it, while it has space. */
    MapCache *own_cache;   /* for floors and pictures, when `cache` is NULL */
    Folder *folder;        /* or NULL. It is told of its levels as they are loaded. */

    /* Of the latest map: */
    FilePath name;  /* what its faults are printed under */
    uint64_t stamp; /* of its file, taken before the read so that no edit is missed */
    Diagnostics faults;
    Buffer paths_tried; /* for its textures, each ending in a NUL */
} Loader;

/* With no cache and no folder. It must outlive the play of any map that it loads. */
void loader_init(Loader *loader, const char *data_dir, Strictness strictness);
void loader_free(Loader *loader);

/* NULL after adding an error to the faults. */
Map *loader_load(Loader *loader, MapId map);

/* Appends the text of a descent's floor, and sets its edition of the rooms. False as above. */
bool loader_write_floor(Loader *loader, MapId *floor, Buffer *text);

/* Puts the rooms into the loader's cache, and every picture that a floor may show. */
bool loader_cache_floors(Loader *loader);

/* Finds the bundled level that a file is, or is a copy of. */
bool loader_find_level(const Loader *loader, const char *path, MapId *level);

#endif
