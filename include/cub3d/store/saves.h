/*
 * A player's unfinished runs, and what has yet to be written of them. Each run has a save of its
 * own, and a write names the revision that it replaces, so no run ever overwrites another.
 */
#ifndef CUB3D_STORE_SAVES_H
#define CUB3D_STORE_SAVES_H

#include "cub3d/base/time.h"
#include "cub3d/game/recording_text.h"
#include "cub3d/store/storage.h"

enum {
    SAVES_LISTED = 64,
    SAVES_MAX = 2 * SAVES_LISTED, /* with those that are not yet stored */
    /* A run that is shorter than this may be dropped without asking. */
    FALSE_START_TICKS = 10 * TICKS_PER_SECOND,
    AUTOSAVE_TICKS = 5 * TICKS_PER_SECOND,
};

/* Identifies a save within one process. */
typedef int SaveId;

enum {
    SAVE_NONE = 0
};

typedef enum {
    SAVE_LISTED,
    SAVE_IN_USE,   /* its run is being played */
    SAVE_HIDDEN,   /* its map cannot be loaded today, or its run's record is being stored */
    SAVE_DELETED,  /* and still to be removed from the storage */
    SAVE_REJECTED, /* it is damaged or does not fit its map, and is still to be set aside */
} SaveState;

/* What the storage holds of a save. */
typedef struct {
    MapName name; /* the map's name, with ~2, ~3... for further runs; empty until one is chosen */
    int64_t checksum; /* 0 if nothing is stored */
    size_t length;    /* how much of Save.text is stored */
    int64_t active_ticks;
} StoredSave;

typedef struct {
    SaveId id;
    SaveState state;
    MapName map;
    Recording header; /* has the run's length, and none of its commands */
    bool is_stale;    /* a run has been finished since this one was played */

    Buffer text; /* the whole recording, while the run is in use or not all stored */
    RecordingWriter writer;
    StoredSave stored;
    StoredSave sending; /* what `stored` becomes if the write under way succeeds */
    int names_tried;
    int64_t min_active_ticks; /* below which the run is not worth a new save */
    bool is_superseded;       /* as saves_is_superseded says */
    const char *rejection;    /* why it is set aside */
    Time retry_at;
} Save;

/* Starts as {0}. The save that was played last is first. */
typedef struct {
    Save items[SAVES_MAX];
    int count;
    SaveId last_id;
} Saves;

void saves_free(Saves *saves);

/* Lists the storage again, since another process may have changed it. */
void saves_refresh(Saves *saves, Storage *storage);

/* Each gives NULL if there is none. The pointer is valid until the next change. */
const Save *saves_find(const Saves *saves, SaveId id);
const Save *saves_newest_listed(const Saves *saves, MapName map);

/* Whether it holds a day's scored try. If so, `floor` is the first of that descent. */
bool save_is_daily_try(const Save *save, MapId *floor);

/*
 * A daily try has only ever one save. This tells a game that another has changed or deleted that,
 * so that its own copy of the try is not stored any more. False for SAVE_NONE.
 */
bool saves_is_superseded(const Saves *saves, SaveId id);

/* Whether losing the run would cost the player no more than a few seconds. */
bool run_is_false_start(const Recording *recording);

/*
 * Brings the save of a run up to date, and makes one if `*id` is SAVE_NONE. A false start gets none
 * beside a longer run on the same map. False if out of memory.
 */
bool saves_put(Saves *saves, SaveId *id, MapName map, const Recording *recording);

/*
 * Reads a save's latest revision into an empty recording, which the caller frees. If it is gone or
 * damaged, it leaves the list and the result is false.
 */
bool saves_read(Saves *saves, Storage *storage, SaveId id, Recording *recording);

/* These do nothing for SAVE_NONE. */
void saves_set_state(Saves *saves, SaveId id, SaveState state);
void saves_reject(Saves *saves, SaveId id, const char *reason);

void saves_mark_stale(Saves *saves);

/* Whether the storage lacks anything of that save. */
bool save_needs_write(const Save *save);

/* Describes the write that a save needs. The text is valid until the next change. */
Span saves_begin_write(Saves *saves, SaveId id, Write *write);
void saves_end_write(Saves *saves, SaveId id, const Write *write, WriteStatus status,
                     Time retry_at);

#endif
