/* Levels in an order, which are the bundled ones or a folder's, and how far a player has come. */
#ifndef CUB3D_CAMPAIGN_CAMPAIGN_H
#define CUB3D_CAMPAIGN_CAMPAIGN_H

#include "cub3d/base/short_string.h"
#include "cub3d/campaign/progress.h"
#include "cub3d/scene/caption.h"

/* What a menu must know of a map that is not loaded. */
typedef struct {
    char id[sizeof(MapName)]; /* which its times and runs are kept under */
    char title[CAPTION_TITLE_SIZE];
    int par; /* in seconds, or 0 */
    bool has_exit;
    bool has_danger;  /* as scene_has_danger says */
    const char *path; /* NULL for a bundled one, whose file is maps/ID.cub */
} Level;

typedef struct {
    const char *story;
    int level; /* it is told over this one */
    Pose pose;
} Ending;

typedef struct {
    const char *title, *about;
    int first, count; /* of its levels */
    Ending ending;
    /* Its levels stand alone: they have no number, no order and no ending. */
    bool is_extra;
} Episode;

typedef struct {
    const char *title;
    const char *author;  /* or NULL */
    const Level *levels; /* in the order of play */
    int count;
    const Episode *episodes;
    int episode_count;
    int page_size;   /* how many levels a menu lists at once */
    int first_level; /* for a player who has finished none */
} Campaign;

enum {
    LEVEL_NONE = -1
};

/* The level whose times or runs are kept under that name, at any difficulty; or LEVEL_NONE. */
int campaign_find(const Campaign *campaign, Span name);

const Episode *campaign_episode_of(const Campaign *campaign, int level);

/* The number that players see: from 1, or 0 for a level of an extra episode. */
int campaign_level_number(const Campaign *campaign, int level);

/* As "3 The Harbor", with the number only if the level has one. */
ShortString campaign_level_title(const Campaign *campaign, int level);

/* Whether it is the level, outside the episodes, that teaches a newcomer. */
bool campaign_is_prologue(const Campaign *campaign, int level);

/* The name of a level's times under today's rules. The difficulty counts only with danger. */
MapName level_name(const Level *level, Difficulty difficulty);

/* The player's best time in ticks, or 0. */
int64_t level_best(const Level *level, const Progress *progress, Difficulty difficulty);

/* Whether any level is finished, at any difficulty. */
bool campaign_is_begun(const Campaign *campaign, const Progress *progress);

/* The same, of the levels that have a number. */
bool campaign_has_begun_episode(const Campaign *campaign, const Progress *progress);

/*
 * The level to play next in an episode: the first unfinished one past all that are finished, or
 * else the first unfinished one, or LEVEL_NONE. Levels with no exit are passed over.
 */
int campaign_next_in(const Campaign *campaign, const Episode *episode, const Progress *progress);

/* The same, in the episode that was played last if that has any left, and never in an extra one. */
int campaign_next(const Campaign *campaign, const Progress *progress);

/* The rest are of the bundled campaign. */
extern const Campaign CAMPAIGN_BUNDLED;

enum {
    EPISODE_OPEN_ROAD,
    EPISODE_LONG_NIGHT,
    EPISODE_TRIALS,
    EPISODE_COUNT,
};

int bundled_level_count(void);
const Level *bundled_level(int index);
const Episode *bundled_episode(int index);

/* A level as a player types it: 3, harbor or 3-harbor, in any case. LEVEL_NONE if there is none. */
int bundled_find_level(const char *name);

/* The maps for lantern tag. The file of each is maps/ID.cub. */
int bundled_arena_count(void);
const char *bundled_arena_id(int index);

#endif
