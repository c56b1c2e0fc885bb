/* A profile's descents: its history, and the recordings of its best run and its last. */
#include "config.h"

#include "cub3d/store/profile.h"

#include "store/records.h"

void profile_refresh_history(Profile *profile)
{
    Buffer text = {0};
    History stored = {0};
    Diagnostics faults = {0};
    if (profile->storage->read(profile->storage, (StorageKey){.kind = STORED_HISTORY}, &text) &&
        !history_parse(buffer_span(&text), &stored, &faults)) {
        for (const Record *record = profile->records; record; record = record->next)
            if (record->is_descent)
                history_add(&stored, &record->run);
        profile->history = stored;
    }
    diagnostics_free(&faults);
    buffer_free(&text);
}

bool profile_add_run(Profile *profile, const PastRun *run, const Recording *recording, SaveId save)
{
    const Record record = {.is_descent = true, .run = *run, .save = save};
    if (!records_append(&profile->records, record, recording))
        return false;
    history_add(&profile->history, run);
    saves_set_state(&profile->saves, save, SAVE_HIDDEN);
    return true;
}

/* NULL if the storage has the run, or it is older than this process. */
static const Record *find_unstored(const Profile *profile, const PastRun *run)
{
    for (const Record *record = profile->records; record; record = record->next)
        if (record->is_descent && record->run.is_over && past_run_is_same(&record->run, run))
            return record;
    return NULL;
}

bool profile_read_run(Profile *profile, const PastRun *run, Recording *recording)
{
    const Record *unstored = find_unstored(profile, run);
    const bool is_last = run == history_last(&profile->history);
    Buffer text = {0};
    Diagnostics faults = {0};
    const bool ok =
        (unstored || profile->storage->read(profile->storage,
                                            is_last ? STORED_LAST_RUN : STORED_BEST_RUN, &text)) &&
        recording_parse(buffer_span(unstored ? &unstored->recording : &text), recording, &faults);
    diagnostics_free(&faults);
    buffer_free(&text);
    return ok;
}
