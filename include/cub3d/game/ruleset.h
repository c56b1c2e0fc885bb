/* The options that a game is played with. */
#ifndef CUB3D_GAME_RULESET_H
#define CUB3D_GAME_RULESET_H

#include "cub3d/base/span.h"
#include "cub3d/world/world.h"

typedef enum {
    DIFFICULTY_EXPLORE, /* no creatures */
    DIFFICULTY_EASY,
    DIFFICULTY_NORMAL,
    DIFFICULTY_HARD,
    DIFFICULTY_COUNT,
} Difficulty;

/* Any change to how commands play out needs a new edition, and must keep the old ones playing. */
enum {
    RULES_FIRST_EDITION = 2, /* which also plays release 1.0.0's recordings, without creatures */
    RULES_EDITION = 2,
};

/* {0} is exploration with no creatures, alone or as one team. */
typedef struct {
    Difficulty difficulty;
    bool has_one_life; /* a player who dies is finished */
    uint64_t seed;
    bool is_free_for_all; /* each player is a team, with separate keys and explored tiles */
    bool is_pvp;          /* shots hit players, who respawn far from each other */
    int tags_to_win;      /* the game ends when a player has this many; 0 for no limit */
    bool keys_stay;       /* a key stays on the map, and each player can take only one */
    bool exit_needs_key;  /* the exit works only for a player who has taken a key */
    int edition; /* of the rules; a resumed or replayed run keeps the one that it began under */
    bool has_inventory;  /* a floor of a descent: health does not come back, and friends share */
    bool allows_revival; /* a friend can revive a player who has lost the only life */
    int rank, depth;     /* of a descent, for hardship_at */
} Ruleset;

typedef struct {
    const char *name;
    int health;         /* a player's maximum */
    int regen_ticks;    /* to regain one point of health */
    int windup_percent; /* scales a creature's windup, and its rest between attacks */
    int speed_percent;  /* scales the speed of creatures and of their projectiles */
} DifficultyDef;

const DifficultyDef *difficulty_def(Difficulty difficulty);
bool difficulty_parse(Span name, Difficulty *difficulty);

/* Equal for two scenes that play alike from one start, whatever their textures and colours. */
uint64_t game_fingerprint(const Scene *scene);

#endif
