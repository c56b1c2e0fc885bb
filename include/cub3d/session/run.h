/* One go at one map: its scene, the game on it, and what a player is shown of that. */
#ifndef CUB3D_SESSION_RUN_H
#define CUB3D_SESSION_RUN_H

#include "cub3d/campaign/map_id.h"
#include "cub3d/campaign/progress.h"
#include "cub3d/game/bot.h"
#include "cub3d/game/game.h"
#include "cub3d/match/ghost.h"
#include "cub3d/render/hud.h"
#include "cub3d/render/view.h"
#include "cub3d/session/roster.h"

enum {
    RUN_MAX_GHOSTS = 4
};

typedef struct {
    MapId map;
    Buffer path; /* that `map` borrows */
    MapName name;
    Scene *scene;
    Game game;
    Recording recording; /* of all that run_record was given */
    Contest contest;
    Roster roster;
    Bot *bots;                         /* by player; NULL unless it is tag */
    Ghost *rivals[RUN_MAX_GHOSTS - 1]; /* other players' ghosts, or NULL */
    Ghost *ghost;                      /* or NULL */
    Texture *ghost_texture;            /* its own; with none, no ghost is drawn */
    Buffer title;
    int warnings;   /* that loading the map gave */
    bool is_placed; /* it was started elsewhere than the map says, so its time counts for nothing */
    int serial;     /* tells it from other runs that are shown in the same place */

    bool is_story_told; /* the player has moved, in this go or one before it */

    /* Hints fade only while the player walks or fights, so that standing still redraws nothing. */
    int64_t walked_ticks;
    GameEvent event;     /* the player's latest that is worth a word */
    int64_t event_until; /* in walked ticks */

    /* For the same reason, animation runs on for only a few seconds after the last command. */
    int64_t lively_ticks, lively_left;
} Run;

enum {
    RUN_PLAYER = 0, /* the one at the keyboard */
    RUN_HINT_TICKS = 3 * TICKS_PER_SECOND / 2,
};

/* From the map's own start. It takes the scene over, even when out of memory, which gives NULL. */
Run *run_create(MapId map, Scene *scene, Difficulty difficulty);
void run_destroy(Run *run);

/* Gives its recording other words for the map. False if out of memory, here and below. */
bool run_record_as(Run *run, MapId map);

/* Starts again, with no ghost: from where it began, at another difficulty, or from a pose that
 * game_can_start_at allows.
 */
bool run_restart(Run *run);
bool run_set_difficulty(Run *run, Difficulty difficulty);
bool run_place(Run *run, Pose start);

/* Whether a recording was made on this map, and with the same creatures. */
bool run_fits(const Run *run, const Recording *recording);

/* Each takes a recording that fits, and is of the run's difficulty: to carry on from its end, or to
 * race against. */
bool run_resume(Run *run, const Recording *recording);
bool run_race(Run *run, const Recording *recording);

static inline const Player *run_player(const Run *run)
{
    return &run->game.players[RUN_PLAYER];
}

/* The same for someone else's run. Past the last place, it does nothing. */
bool run_add_rival(Run *run, const Recording *recording);

/* Starts again as a shared game, with every seat empty and nobody in play. */
bool run_share(Run *run, Contest contest);

/* Puts a person, or with no name a bot, in a seat and in play. False if out of memory. */
bool run_seat(Run *run, int player, const char *name);

/* What its time is kept under: its name, but for a floor its depth. */
MapName run_time_name(const Run *run);

Ruleset run_rules(const Run *run);

/* Gives the player's command for that many ticks. Bots give their own, and any other players stand
 * still. */
void run_play(Run *run, Command command, int64_t ticks);

/* One tick, with a command for every player that is no bot. */
void run_play_together(Run *run, const Command *commands);

/* The same as run_play, and adds it to the recording while that has room. */
bool run_record(Run *run, Command command, int64_t ticks);

/* What a player sees `share` of the way, out of FIXED_ONE, through the last tick. */
void run_view(const Run *run, int player, double fov, Fixed share, View *view);

/* Adds the ghosts that are running: to the view at that same moment, and to the minimap. */
bool run_has_running_ghost(const Run *run);
void run_view_ghosts(const Run *run, Fixed share, View *view);
void run_mark_ghosts(const Run *run, Hud *hud);

/* Starts a Hud with the map's name and a player's figures. */
void run_hud(const Run *run, int player, Hud *hud);

#endif
