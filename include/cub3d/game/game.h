/* The rules, one fixed tick at a time. The same commands always give the same game. */
#ifndef CUB3D_GAME_GAME_H
#define CUB3D_GAME_GAME_H

#include "cub3d/game/command.h"
#include "cub3d/game/world.h"

typedef struct {
    World world;
    Pose pose;
    Pose previous; /* one tick earlier */
    int keys;
    int seen_tiles;
    bool finished;        /* the exit was reached; later ticks change nothing */
    int64_t ticks;        /* since the player first did anything */
    int64_t walked_ticks; /* those among them spent walking */
    int64_t key_taken_at; /* walked_ticks when the last key was picked up */
} Game;

/* What Command.use would do now. */
typedef enum {
    USE_NOTHING,
    USE_OPEN,
    USE_CLOSE,
    USE_UNLOCK,
    USE_NEEDS_KEY,
} Use;

/* Whether a game can start at that position: inside the map, in no wall and no door. */
bool game_can_start_at(const Scene *scene, Vec position);

/* Equal for two scenes that play alike, whatever their textures and colours. */
uint64_t game_fingerprint(const Scene *scene);

/* The scene must outlive the game. False if out of memory. */
bool game_init(Game *game, const Scene *scene, Pose start);
void game_free(Game *game);

/*
 * For a new game on an edited map: takes over what was done to the tiles that are unchanged, and
 * the player's place if it is still open.
 */
void game_carry_on(Game *game, const Game *old);

void game_tick(Game *game, Command command);

/* The same command for many ticks. Standing still takes no time, however long it lasts. */
void game_run(Game *game, Command command, int64_t ticks);

/* Whether idle ticks would leave the picture as it is. */
bool game_is_at_rest(const Game *game);

/* The pose `share` of the way, out of FIXED_ONE, from the tick before the last to the last. */
Pose game_pose_between(const Game *game, Fixed share);

Use game_use_in_reach(const Game *game);

/* The percentage of the reachable tiles that were seen. Only a map with an exit keeps count. */
int game_explored(const Game *game);

#endif
