/* The screens alone, with no file and no clock. Every map is a short corridor. */
#ifndef TESTS_UI_HARNESS_H
#define TESTS_UI_HARNESS_H

#include "cub3d/store/memory_storage.h"
#include "cub3d/ui/replay_screen.h"
#include "cub3d/ui/solo_screen.h"
#include "support/ui_driver.h"

#define CORRIDOR "11111111\n1E$D00>1\n11111111\n"
#define MAZE ((MapId){.kind = MAP_MAZE, .maze = {7, 7}})

#define PLAYING ((SoloOptions){.has_menu = true, .allows_next_run = true, .sets_times = true})
#define RECORDING(into) ((SoloOptions){.sets_times = true, .recording = (into)})
#define WATCHING ((SoloOptions){.allows_next_run = true})

enum {
    TODAY = 20000, /* 2024-10-04 */
    /* A floor's exit is a step ahead. At this depth a guard waits, but for that seed or day. */
    DEADLY_DEPTH = 3,
    PEACEFUL_SEED = 12,
    PEACEFUL_DAY = 20100,
};

typedef struct {
    MapLoader loader; /* first, so that it finds the rest */
    int loads;
    bool refuses_maps;
    int broken_depth; /* of a floor that cannot be loaded, or 0 */

    MemoryStorage storage;
    Profile profile;
    Ui ui;
    UiDriver driver;
    SoloGame *solo;       /* or NULL */
    ReplayScreen *replay; /* or NULL */
} Harness;

Map *map_of(MapId id, const char *rows);

/* A level opens the menu. */
void start(Harness *harness, SoloOptions options, MapId map);
/* A second window, which shares the storage of `first` and must be stopped before it. */
void start_beside(Harness *harness, Harness *first, SoloOptions options, MapId map);
void start_replay(Harness *harness, MapId map, const Recording *recording);
void stop(Harness *harness);

Match *match_of(const Harness *harness);

/* All at once. */
void type(Harness *harness, const char *keys);

/* As in a terminal that reports releases, and then lets its map load. */
void press(Harness *harness, Key key);

/* Returns how many maps were loaded. */
int pass(Harness *harness, Time time);

bool has_changed(Harness *harness);
const char *screen(Harness *harness);
bool shows_menu(Harness *harness);

/* It waits that long at the door. */
void walk_to_the_exit(Harness *harness, Time wait);

#endif
