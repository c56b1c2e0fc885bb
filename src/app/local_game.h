/* The game on the player's own machine, but for its terminal: storage, profile and screens. */
#ifndef CUB3D_APP_LOCAL_GAME_H
#define CUB3D_APP_LOCAL_GAME_H

#include "app/edit_files.h"
#include "app/startup.h"
#include "cub3d/store/file_storage.h"
#include "cub3d/store/memory_storage.h"
#include "cub3d/ui/solo_game.h"
#include "cub3d/ui/ui.h"

typedef struct {
    FileStorage files;
    MemoryStorage memory; /* used in their place in a kiosk, or with no home */
    Profile profile;
    Loader loader;
    LocalEditorFiles editor_files;
    Ui ui;
    SoloGame *solo;     /* NULL in a replay and the editor; it lasts as long as the Ui runs */
    Recording recorded; /* for --record, once the screens have closed */
    bool has_loaded;    /* false while a watched or edited map has never loaded */
} LocalGame;

/* Opens the first screens, on the startup's map. The Ui says if memory ran out. */
void local_game_open(LocalGame *game, const Options *options, Startup *startup, UiCaps caps,
                     Time now);

static inline bool local_game_uses_files(const LocalGame *game)
{
    return game->profile.storage == &game->files.base;
}

/* Prints what could not be said during play, and frees the game. */
void local_game_close(LocalGame *game);

#endif
