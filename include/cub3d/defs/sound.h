/* The sound effects by name, and one as a player hears it. src/audio/recipes.c makes each. */
#ifndef CUB3D_DEFS_SOUND_H
#define CUB3D_DEFS_SOUND_H

#include "cub3d/base/fixed.h"

typedef enum {
    SOUND_NONE,
    SOUND_TURNED_ON,

    SOUND_STEP,
    SOUND_DASH,
    SOUND_DOOR_OPEN,
    SOUND_DOOR_CLOSE,
    SOUND_DOOR_RATTLE,
    SOUND_UNLOCK,
    SOUND_SWITCH,
    SOUND_TRAP,
    SOUND_SECRET,
    SOUND_CHECKPOINT,
    SOUND_EXIT,

    SOUND_KEY,
    SOUND_TREASURE,
    SOUND_GEAR,
    SOUND_FUEL,
    SOUND_HEALTH,
    SOUND_BUY,
    SOUND_RELIC,
    SOUND_RELIC_ACTS,

    SOUND_LANTERN,
    SOUND_BELLOWS,
    SOUND_PRISM,
    SOUND_SLING,
    SOUND_WEAPON_CHOSEN,
    SOUND_NO_FUEL,
    SOUND_FIZZLE,
    SOUND_BLAST,
    SOUND_HIT,
    SOUND_AMBUSH,
    SOUND_BLOCKED,

    SOUND_HURT,
    SOUND_DEATH,
    SOUND_RESPAWN,
    SOUND_TAG,

    SOUND_WINDUP,
    SOUND_LUNGE,
    SOUND_SPARK,
    SOUND_BEAM,
    SOUND_SUMMON,
    SOUND_GLARE,
    SOUND_HUNT,
    SOUND_STUNNED,
    SOUND_GO_OUT,
    SOUND_BOSS_END,

    /* The creatures' voices. */
    SOUND_CHASER,
    SOUND_THROWER,
    SOUND_GUARD,
    SOUND_STATUE,
    SOUND_WARDEN,
    SOUND_MOTH,
    SOUND_SPLITTER,
    SOUND_DROPLET,
    SOUND_MENDER,
    SOUND_HIVE,
    SOUND_WATCHER,
    SOUND_PUFFBALL,
    SOUND_CRAB,
    SOUND_QUEEN,
    SOUND_BELL,
    SOUND_ECLIPSE,
    SOUND_COUNT,
} SoundId;

enum {
    SOUND_LIST_SIZE = 16,
    SOUND_RANGE = 24, /* in tiles: nothing further is heard */
};

typedef struct {
    SoundId id;
    int pitch;       /* in percent; the speed changes with it */
    bool is_placed;  /* or else it is the listener's own, and comes from no direction */
    bool is_muffled; /* a wall is in the way */
    Vec position;
} Sound;

/* The sounds that start at one moment. */
typedef struct {
    Sound items[SOUND_LIST_SIZE];
    int count;
} SoundList;

/* A full list takes no more. */
static inline void sound_list_add(SoundList *list, Sound sound)
{
    if (list->count < SOUND_LIST_SIZE)
        list->items[list->count++] = sound;
}

#endif
