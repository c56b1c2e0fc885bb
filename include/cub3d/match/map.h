/* A map that is loaded and ready to play, and the interface through which maps are loaded. */
#ifndef CUB3D_MATCH_MAP_H
#define CUB3D_MATCH_MAP_H

#include "cub3d/campaign/map_id.h"
#include "cub3d/game/recording.h"
#include "cub3d/scene/load.h"

typedef struct MapLoader MapLoader;

typedef struct {
    MapId id;
    Scene *scene;
    MapLoader *loader; /* that made it, and will make the floor below; borrowed */
    uint64_t fingerprint;
    Buffer title;
    Buffer path;                  /* which `id` borrows */
    Buffer source;                /* how a recording names this map */
    const Texture *ghost_texture; /* the loader's; NULL if ghosts cannot be drawn */
    int warnings;                 /* that loading gave */
    int serial;                   /* different for each map that this process loads */
} Map;

/* Takes the scene over, even when out of memory, which gives NULL. */
Map *map_create(MapId id, Scene *scene);
void map_destroy(Map *map);

/* Makes recordings name the map as `id`. False if out of memory. */
bool map_set_source(Map *map, MapId id);

/* A map with no danger is always played at DIFFICULTY_EXPLORE, and a daily descent on normal. */
Difficulty map_difficulty(const Map *map, Difficulty wanted);

/* The name under which the saves, the ghost and the best time of runs with these rules are kept. */
MapName map_run_name(const Map *map, Difficulty difficulty, int edition);

/* Whether the recording was made on this layout, from a place where a player can stand. */
bool map_matches(const Map *map, const Recording *recording);

typedef struct {
    MapId id;
    Reading reading;
    bool is_lenient; /* repair what is broken, whatever the player's options say */
} MapRequest;

/* An implementation is a struct that begins with this. */
struct MapLoader {
    /* NULL if the map cannot be loaded, and `error` then says why. */
    Map *(*load)(MapLoader *loader, MapRequest request);
    /*
     * A picture of the game's own, or the front view in a sheet. It lasts as long as the loader.
     * Gives NULL if there is none, and may itself be NULL.
     */
    const Texture *(*picture)(MapLoader *loader, const char *path, bool is_sheet);
    Buffer error;
};

/*
 * Loads a map by the newest Reading that gives the layout `fingerprint`, or by the current one if
 * none does. A recording from an earlier release may need the reading of that release.
 */
Map *map_load_layout(MapLoader *loader, MapRequest request, uint64_t fingerprint);

/* The map that a recording names; a file's path is put in `path`. False if there is none such. */
bool map_find_recorded(const Recording *recording, Buffer *path, MapId *id);

#endif
