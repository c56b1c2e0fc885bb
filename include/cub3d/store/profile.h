/*
 * All that is one player's own: settings, best times, descents, ghosts and saves. A change takes
 * effect at once in memory, and profile_sync keeps trying until the storage has it too.
 */
#ifndef CUB3D_STORE_PROFILE_H
#define CUB3D_STORE_PROFILE_H

#include "cub3d/store/saves.h"
#include "cub3d/store/settings.h"

/* A run that is waiting to be stored: as a time and perhaps as a ghost, or in the history. */
typedef struct Record {
    bool is_descent; /* it has `run`, and no `finish` */
    Finish finish;
    PastRun run;
    Buffer recording; /* empty if the run was too long to record */
    bool has_ghost;
    SaveId save; /* of the run, which is deleted once the finish is stored */
    Time retry_at;
    struct Record *next;
} Record;

typedef struct {
    Storage *storage;
    Progress progress;
    History history;
    Saves saves;
    Record *records; /* the oldest first */

    Settings settings;      /* in force */
    Settings chosen;        /* in the menu; a flag or the config file may hide some of these */
    Settings synced;        /* `chosen`, as it was when the storage last had it */
    Time settings_retry_at; /* NEVER while the storage has them */

    /* The write that the storage is busy with, and what it is for. */
    struct {
        bool is_active;
        Write write;
        Record *record;
        SaveId save;
        Settings settings;
    } pending;
    bool is_failing; /* a write has failed, and has not succeeded since */
} Profile;

/* `fixed` holds the settings from flags and the config file. The storage outlives the profile. */
void profile_open(Profile *profile, Storage *storage, const Settings *fixed);
void profile_close(Profile *profile);

/* Steps a setting to its next value, for good. This overrules a flag only until the game ends. */
void profile_change_setting(Profile *profile, SettingId id, int direction);

/* Call after any other change to `chosen`. */
void profile_note_settings_changed(Profile *profile);

/* Takes in the times that other processes have stored. */
void profile_refresh_progress(Profile *profile);

/* `save` is the run's, or SAVE_NONE. False if out of memory. */
bool profile_add_record(Profile *profile, const Finish *finish, const Recording *recording,
                        bool has_ghost, SaveId save);

/* The same two for descents. A run that is not over keeps its save, so it is given SAVE_NONE. */
void profile_refresh_history(Profile *profile);
bool profile_add_run(Profile *profile, const PastRun *run, const Recording *recording, SaveId save);

/* Fills an empty recording with the history's best run or its last. The caller frees it. */
bool profile_read_run(Profile *profile, const PastRun *run, Recording *recording);

/* Fills an empty recording with a ghost or a rival. The caller frees it either way. */
bool profile_read_ghost(Profile *profile, StorageKey key, Recording *recording);

/* Sets aside a ghost that cannot be used. `reason` follows its noun, as in "is damaged". */
void profile_reject_ghost(Profile *profile, MapName map, const char *reason);

/*
 * Starts the writes that are due. Returns when to call again, which is NEVER if everything is
 * stored or a write is pending.
 */
Time profile_sync(Profile *profile, Time now, bool is_urgent);

/* Makes every write that is waiting to be tried again due at once. */
void profile_retry_now(Profile *profile);

#endif
