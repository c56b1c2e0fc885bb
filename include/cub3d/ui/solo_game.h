/* One person's play, from run to run: loading, saving, restarting and finishing. */
#ifndef CUB3D_UI_SOLO_GAME_H
#define CUB3D_UI_SOLO_GAME_H

#include "cub3d/match/local_connection.h"
#include "cub3d/ui/memorials.h"
#include "cub3d/ui/play_screen.h"

/* Something to play. */
typedef struct {
    MapId map; /* with a save of a file, the path may be empty, since the save has it */
    Difficulty difficulty;
    SaveId save; /* the run to carry on, or SAVE_NONE to start afresh */
} LoadRequest;

typedef struct {
    bool has_menu;        /* and so a way back to a run that was left, which is therefore saved */
    bool allows_next_run; /* after the exit, or on the retry key */
    bool sets_times;      /* that count as best ones */
    bool opens_files;     /* a save may lead to a map that is neither bundled nor a folder's */
    /* If not NULL, gets the run's recording as the game ends, which it does when that is full. */
    Recording *recording;
    const Memorials *memorials; /* to draw, or NULL; the caller keeps them up to date */
} SoloOptions;

typedef struct {
    Ui *ui;
    SoloOptions options;
    PlayScreen *play;
    Screen *top; /* the last screen that stays open: menus and results go above it */
    LocalConnection connection;
    bool is_players_choice; /* the match is more than a menu's backdrop */

    SaveId save;
    int64_t saved_active_ticks; /* of the recording, when it was last saved */
    Time autosave_at;           /* NEVER while nothing has been played since */

    bool has_request; /* which takes the match's place once it is loaded */
    LoadRequest request;
    bool is_request_given_up; /* its save is loaded only to be scored */
    Map *preloaded;           /* the request's map, if the menu had it */
    Recording resuming;       /* a save that is being replayed */
    Playhead playhead;        /* in it; has no recording at other times */

    bool is_story_told; /* the player has moved on this map before */
    bool is_finished;   /* the end of the match has been recorded */
    bool is_given_up;   /* the descent ends as it stands, once it is loaded */
    bool is_try_begun;  /* the history has been told of this daily try */
} SoloGame;

static inline Match *solo_match(const SoloGame *game)
{
    return game->connection.match;
}

static inline bool solo_game_is_over(const SoloGame *game)
{
    return solo_match(game)->phase == MATCH_OVER || game->is_given_up;
}

/* Frees the game, and leaves its run among the saves. */
void solo_game_free(SoloGame *game);

/* Starts a new run at once, and takes the map over. */
void solo_game_start(SoloGame *game, Map *map, MatchConfig config, Time now);

/* The same on an edited version of the map, to which the state of the old run is carried over. */
void solo_game_migrate(SoloGame *game, Map *map, MatchConfig config, Time now);

/*
 * Asks for a run, which solo_game_load then loads, and closes the screens over the game. Keys that
 * follow are the new run's. `preloaded`, which may be NULL, is taken over.
 */
void solo_game_request(SoloGame *game, LoadRequest request, Map *preloaded, Time now);

static inline bool solo_game_is_loading(const SoloGame *game)
{
    return game->has_request || game->playhead.recording;
}

/* Loads the request, or replays a further slice of a long save. False if that has failed. */
bool solo_game_load(SoloGame *game, Time now);

/* Gives up on a save that is being replayed, and leaves a new run on its map. */
void solo_game_cancel_load(SoloGame *game, Time now);

/* Whether the run is of a kind that is saved, and has begun and not ended. */
bool solo_game_is_saveable(const SoloGame *game);
void solo_game_save(SoloGame *game);

/* Tells the history how a daily try stands, in case that is where it ends. */
void solo_game_store_try(SoloGame *game);

/* Starts the map again, or a descent from its top. The old run's save is kept or deleted. */
void solo_game_restart(SoloGame *game, bool keeps_save, Time now);

/* Whether the run's time may become a best one. */
bool solo_game_sets_time(const SoloGame *game);

#endif
