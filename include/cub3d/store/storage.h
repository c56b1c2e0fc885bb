/*
 * Where a player's settings, records, saves and ghosts are kept. A back end moves their text to and
 * from files, memory or the server's database; Profile gives that text its meaning.
 */
#ifndef CUB3D_STORE_STORAGE_H
#define CUB3D_STORE_STORAGE_H

#include "cub3d/base/short_string.h"
#include "cub3d/campaign/history.h"
#include "cub3d/campaign/progress.h"

typedef enum {
    STORED_SETTINGS,
    STORED_PROGRESS,
    STORED_SAVE,  /* an unfinished run */
    STORED_GHOST, /* the player's best run on a map */
    STORED_RIVAL, /* another player's */
    STORED_HISTORY,
    STORED_RUN, /* the recording of a descent in the history */
    STORED_KIND_COUNT,
} StoredKind;

typedef struct {
    StoredKind kind;
    MapName name; /* of a save, or of a ghost's or a rival's map */
    int index;    /* among the rivals, from 0 */
} StorageKey;

#define STORED_BEST_RUN ((StorageKey){STORED_RUN, {"best"}, 0})
#define STORED_LAST_RUN ((StorageKey){STORED_RUN, {"last"}, 0})

typedef struct {
    MapName name;
    int64_t ticks;
    int64_t checksum; /* of its recording, which tells one revision from another */
    bool is_stale;    /* a run has been finished since it was written */
    int depth;        /* as in a Recording */
} SaveInfo;

/* `header` is the text of the save's recording up to its first command. */
typedef void SaveVisitor(void *context, const SaveInfo *info, Span header);

typedef enum {
    WRITE_SETTINGS,
    WRITE_RECORD, /* the text, unless it is empty, is the run's recording */
    WRITE_SAVE,
    WRITE_SAVE_APPEND,
    WRITE_SAVE_DELETE,
    WRITE_SET_ASIDE, /* for something unusable; the text says why, as in "is damaged" */
    WRITE_RUN,       /* adds a descent to the history; the text is its recording */
} WriteKind;

typedef struct {
    WriteKind kind;
    StorageKey key;
    int64_t ticks;    /* of a record or a save */
    int64_t checksum; /* of a save, once it is written */
    int64_t expected; /* the checksum that the stored save must have; 0 if there must be none */
    int depth;        /* of a save, as in a Recording */
    bool is_level;    /* the record is on a bundled level */
    bool has_ghost;   /* the record's run may become the map's ghost */
    bool is_urgent;   /* the program is about to end, so do not wait for a lock */
    PastRun run;      /* for WRITE_RUN */
} Write;

typedef enum {
    WRITE_DONE,
    WRITE_PENDING,  /* Storage.poll will give the result */
    WRITE_LOCKED,   /* by another program; try again in a moment */
    WRITE_FAILED,   /* Storage.error says why; it may work later */
    WRITE_REFUSED,  /* it will never work; do not retry */
    WRITE_CONFLICT, /* the stored save is not the expected one */
} WriteStatus;

/* Each back end is a struct that begins with this. */
typedef struct Storage Storage;
struct Storage {
    /* Appends the text that is stored under `key`. False if there is none to be had. */
    bool (*read)(Storage *storage, StorageKey key, Buffer *text);
    /* Visits the newest `most` saves, the newest first. False if they cannot be listed. */
    bool (*list_saves)(Storage *storage, int most, SaveVisitor *visit, void *context);
    /* No write is started while another is pending. */
    WriteStatus (*write)(Storage *storage, const Write *write, Span text);
    /* NULL in a back end whose writes are never pending. */
    WriteStatus (*poll)(Storage *storage);

    Buffer error; /* why the last write failed */
    Buffer news;  /* a line for the player, which the reader clears */
};

#endif
