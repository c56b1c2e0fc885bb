/* The rules, one fixed tick at a time. The same commands always give the same game. */
#ifndef CUB3D_GAME_GAME_H
#define CUB3D_GAME_GAME_H

#include "cub3d/base/random.h"
#include "cub3d/game/command.h"
#include "cub3d/game/thing.h"

enum {
    GAME_MAX_PLAYERS = 16,
    GAME_MAX_EVENTS = 4 * GAME_MAX_PLAYERS, /* in one tick */
};

typedef struct {
    ThingId body;
    int keys;
    TileSet seen;  /* only a map with an exit keeps this */
    int seen_open; /* those of them that could be stood on */
    int64_t ticks; /* from this player's first command, up to the exit */
    bool finished; /* the exit was reached; later commands change nothing */
} Player;

typedef enum {
    GAME_DOOR_OPENED,
    GAME_DOOR_SHUT,
    GAME_LOCK_UNDONE, /* the door opens as well */
    GAME_KEY_TAKEN,
    GAME_EXIT_REACHED,
} GameEventKind;

typedef struct {
    GameEventKind kind;
    int player;
    Point tile;
} GameEvent;

typedef struct {
    World world;
    Things things;
    Player players[GAME_MAX_PLAYERS];
    int player_count;
    Random random;
    int64_t ticks;                     /* since anyone's first command */
    GameEvent events[GAME_MAX_EVENTS]; /* what the last tick did */
    int event_count;
} Game;

/* What Command.use would do now. */
typedef enum {
    USE_NOTHING,
    USE_OPEN,
    USE_CLOSE,
    USE_UNLOCK,
    USE_NEEDS_KEY,
} Use;

/* Whether a player can start at that position: inside the map, in no wall and no door. */
bool game_can_start_at(const Scene *scene, Vec position);

/* Equal for two scenes that play alike from one start, whatever their textures and colours. */
uint64_t game_fingerprint(const Scene *scene);

/* With one player, number 0. The scene must outlive the game. False if out of memory. */
bool game_init(Game *game, const Scene *scene, Pose start, uint64_t seed);
void game_free(Game *game);

/* Adds a player, with the next number. False if the game is full or memory is short. */
bool game_join(Game *game, Pose start);

static inline const Thing *game_body(const Game *game, int player)
{
    return &game->things.pool[game->players[player].body];
}

/* Puts a player somewhere else at once. */
void game_teleport(Game *game, int player, Pose pose);

/*
 * For a new game of one player on an edited map: takes over what was done to the tiles that are
 * unchanged, and the player's place if it is still open.
 */
void game_carry_on(Game *game, const Game *old);

/* `commands` has one for each player, here and below. */
void game_tick(Game *game, const Command *commands);

/* One tick, or all of `most` at once if nothing would happen in them. Returns how many. */
int64_t game_advance(Game *game, const Command *commands, int64_t most);

/* The same commands for many ticks, for a caller with no use for the events. */
void game_run(Game *game, const Command *commands, int64_t ticks);

/* Whether every player has finished. Later ticks then change nothing. */
bool game_is_over(const Game *game);

/* Whether idle ticks would change nothing but the clocks. */
bool game_is_at_rest(const Game *game);

Use game_use_in_reach(const Game *game, int player);

/* The percentage of the reachable tiles that a player has seen. */
int game_explored(const Game *game, int player);

#endif
