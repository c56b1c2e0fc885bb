/* A folder of maps: which they are, in what order, and the campaign that they make. */
#ifndef CUB3D_CLIENT_FOLDER_H
#define CUB3D_CLIENT_FOLDER_H

#include "cub3d/campaign/campaign.h"
#include "cub3d/campaign/campaign_file.h"
#include "cub3d/scene/load.h"
#include "cub3d/store/paths.h"

enum {
    FOLDER_MAX_MAPS = 500 /* in a campaign */
};

/* Starts as {0}, and owns its paths. */
typedef struct {
    char **paths;
    int count;
} MapList;

/* Whether `path` is a folder. One named *.cub counts as a map, as cub3D's testers expect. */
bool folder_exists(const char *path);

/*
 * Appends a folder's maps in the order of their names, or any other path as it is. False after
 * adding an error, as when there is no map.
 */
bool folder_list(const char *path, MapList *list, Diagnostics *faults);
void map_list_free(MapList *list);

typedef struct {
    Campaign campaign; /* of the maps that load */
    FilePath path;     /* absolute, and with no link in it */
    int left_out;      /* how many do not load */
    /* The first error of each of those, and the campaign file's faults. Each ends in a NUL. */
    Buffer reasons;
    CampaignWords words;
    MapList maps;
    Episode episode;
    Level levels[FOLDER_MAX_MAPS];
    /* Each level's fingerprint when the folder was opened, and as release 1.1.0 read that file. */
    struct {
        uint64_t current, original;
    } layouts[FOLDER_MAX_MAPS];
} Folder;

/* Loads each map once, to learn of it. NULL after adding an error, as when none loads. */
Folder *folder_open(const char *path, LoadOptions options, Diagnostics *faults);
void folder_close(Folder *folder);

/* Describes a level as it has just been loaded, since its file may have been edited. */
void folder_describe(Folder *folder, int level, const Scene *scene);

/* The first level with that layout, now or in release 1.1.0, or LEVEL_NONE. */
int folder_find_layout(const Folder *folder, uint64_t fingerprint);

#endif
