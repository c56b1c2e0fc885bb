/* From the name of a map to a run of it. */
#ifndef CUB3D_APP_LOADER_H
#define CUB3D_APP_LOADER_H

#include "app/folder.h"
#include "cub3d/session/run.h"

enum {
    STOCK_SIZE = FOLDER_MAX_MAPS + 32 /* and the bundled ones */
};

/* Maps and pictures that were loaded ahead, for a process that will be unable to open files. */
typedef struct {
    TextureCache texture_cache;
    struct {
        MapId map;
        Scene *scene;
    } items[STOCK_SIZE];
    int count;
} Stock;

/* Starts with the first six filled in. The rest tell of the latest map. */
typedef struct {
    Strictness strictness; /* for a file; the game's own maps keep to the default ones */
    const char *data_dir;
    Difficulty difficulty;
    Stock *stock;    /* or NULL. Files that are loaded go into it, if it has room. */
    Folder *folder;  /* or NULL. It is told of its levels as they are loaded. */
    Reading reading; /* of a file */
    FilePath name;   /* what its faults are printed under */
    uint64_t stamp;  /* of its file just before that was read, so that no save can slip by */
    Diagnostics faults;
    Buffer paths_tried; /* for its textures, each ending in a NUL */
    FilePath
        found_path; /* of a file that a recording or a folder leads to, for its MapId to borrow */
} Loader;

/* NULL after adding an error. */
Run *loader_load(Loader *loader, MapId map);

/*
 * The same, by the newest Reading that gives the layout that `recording` was made on. If none does,
 * by the current one.
 */
Run *loader_load_recorded(Loader *loader, MapId map, const Recording *recording);

void loader_free(Loader *loader);

/* The map that a recording names; the loader also takes on its difficulty. False if this version
 * lacks it. */
bool loader_find_recorded(Loader *loader, const Recording *recording, MapId *map);

/* The bundled level that a file is, or is a copy of. */
bool loader_find_level(const Loader *loader, const char *path, MapId *level);

/* Different each time that the program runs. */
uint64_t loader_fresh_seed(void);

#endif
