/* The ways to play, as rows: the rules, the score, and which map comes next. */
#ifndef CUB3D_MATCH_GAME_MODE_H
#define CUB3D_MATCH_GAME_MODE_H

#include "cub3d/base/short_string.h"
#include "cub3d/campaign/map_id.h"
#include "cub3d/game/state.h"

typedef enum {
    /* For several players, in the order in which the arcade offers them. */
    MODE_TAG,
    MODE_COOP_EPISODE,
    MODE_COOP_DESCENT,
    MODE_RACE,
    /* For one. */
    MODE_CAMPAIGN,
    MODE_SINGLE_MAP,
    MODE_MAZE,
    MODE_DAILY,
    MODE_DESCENT,
    MODE_COUNT,
    MODE_MULTIPLAYER_COUNT = MODE_CAMPAIGN,
} GameModeId;

/* One choice within a mode: bots or none, the level to start at, the size of a maze. */
typedef struct {
    ShortString title;
    int min_players; /* bots make up the number */
} ModeVariant;

/* How a match ended, for choosing the next map. */
typedef struct {
    MapId map;
    bool is_won;              /* someone reached the exit */
    const Progress *progress; /* of the player; NULL on a server */
} Outcome;

typedef struct {
    const char *title, *about; /* NULL for a mode that menus know only by its maps */
    const char *goal;          /* for a map that states none */

    Ruleset rules;             /* without the seed, which comes from the map */
    bool has_fixed_difficulty; /* the one in `rules`, whatever the players' settings say */

    /* False if there is no next map, so that the player goes back to the menu. */
    bool (*next_map)(Outcome outcome, Random *random, MapId *next);
    const char *next_label; /* names that map for the player; NULL to use its title */

    /* The rest are for several players. */
    const char *room_prefix; /* of a public room's name */
    const char *briefing;    /* shown during the countdown */
    int countdown;           /* in seconds before anyone can move, on a server */
    int variant_count;
    ModeVariant (*variant)(int index);
    MapId (*first_map)(int variant, Random *random);
    /* Higher is better. `exit_tick` is the tick at which the player reached the exit, or 0. */
    int64_t (*score)(const Stats *stats, int64_t exit_tick);
    ShortString (*score_text)(int64_t score);
} GameMode;

const GameMode *game_mode(GameModeId id);

static inline bool game_mode_is_multiplayer(GameModeId id)
{
    return id < MODE_MULTIPLAYER_COUNT;
}

/* The mode in which one person plays a map. */
GameModeId game_mode_for_map(MapId map);

#endif
