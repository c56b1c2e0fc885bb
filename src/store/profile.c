/* All that is one player's own. */
#include "config.h"

#include "cub3d/store/profile.h"

#include "cub3d/base/numbers.h"
#include "store/records.h"

#define LOCKED_RETRY (50 * MILLISECOND)
#define FAILED_RETRY (5 * SECOND)

static const StorageKey SETTINGS = {.kind = STORED_SETTINGS};

/* Does nothing while a write is pending; the next read finds the damage again. */
static void set_aside(Profile *profile, StorageKey key, const char *reason)
{
    if (profile->pending.is_active)
        return;
    Storage *storage = profile->storage;
    profile->pending.write = (Write){.kind = WRITE_SET_ASIDE, .key = key};
    profile->pending.is_active =
        storage->write(storage, &profile->pending.write, span_of(reason)) == WRITE_PENDING;
    profile->pending.record = NULL;
    profile->pending.save = SAVE_NONE;
}

/* Leaves `settings` as they are if none can be read, which may be a passing fault. */
static SettingsStatus read_settings(Storage *storage, Settings *settings)
{
    Buffer text = {0};
    SettingsStatus status = SETTINGS_OK;
    if (storage->read(storage, SETTINGS, &text)) {
        settings_set_defaults(settings);
        status = settings_parse(buffer_span(&text), settings);
    }
    buffer_free(&text);
    return status;
}

void profile_open(Profile *profile, Storage *storage, const Settings *fixed)
{
    *profile = (Profile){.storage = storage, .settings = *fixed, .settings_retry_at = NEVER};
    settings_set_defaults(&profile->chosen);
    const SettingsStatus status = read_settings(storage, &profile->chosen);
    profile->synced = profile->chosen;
    if (status == SETTINGS_DAMAGED) {
        set_aside(profile, SETTINGS, "is damaged");
        settings_set_defaults(&profile->synced);
    }
    /* The lines that make sense are stored again. A newer file refuses that, and says so. */
    if (status != SETTINGS_OK)
        profile_note_settings_changed(profile);
    settings_merge(&profile->settings, &profile->chosen);
    profile_refresh_progress(profile);
    profile_refresh_history(profile);
    saves_refresh(&profile->saves, storage);
}

void profile_close(Profile *profile)
{
    while (profile->records)
        records_remove(&profile->records, profile->records);
    saves_free(&profile->saves);
    progress_free(&profile->progress);
}

void profile_note_settings_changed(Profile *profile)
{
    profile->settings_retry_at = 0;
}

void profile_change_setting(Profile *profile, SettingId id, int direction)
{
    const double value = settings_next(&profile->settings, id, direction);
    profile->settings.values[id] = value;
    settings_set(&profile->settings, id, value, SOURCE_MENU);
    settings_set(&profile->chosen, id, value, SOURCE_MENU);
    profile_note_settings_changed(profile);
}

void profile_refresh_progress(Profile *profile)
{
    Buffer text = {0};
    Progress stored = {0};
    Diagnostics faults = {0};
    if (profile->storage->read(profile->storage, (StorageKey){.kind = STORED_PROGRESS}, &text) &&
        !progress_parse(buffer_span(&text), &stored, &faults)) {
        for (const Record *record = profile->records; record; record = record->next)
            if (!record->is_descent)
                progress_add(&stored, &record->finish);
        const Progress old = profile->progress;
        profile->progress = stored;
        stored = old;
    }
    progress_free(&stored);
    diagnostics_free(&faults);
    buffer_free(&text);
}

/* Keeps the list short where nothing can be stored, as in a read-only home. */
static void drop_slower_records(Profile *profile, const Finish *finish)
{
    for (Record *record = profile->records, *next = NULL; record; record = next) {
        next = record->next;
        const bool is_pending = profile->pending.is_active && profile->pending.record == record;
        if (!is_pending && map_name_equals(record->finish.map, finish->map) &&
            record->finish.ticks > finish->ticks) {
            saves_set_state(&profile->saves, record->save, SAVE_DELETED);
            records_remove(&profile->records, record);
        }
    }
}

bool profile_add_record(Profile *profile, const Finish *finish, const Recording *recording,
                        bool has_ghost, SaveId save)
{
    const bool is_whole = recording->ticks == finish->ticks;
    const Record record = {.finish = *finish, .has_ghost = has_ghost && is_whole, .save = save};
    if (!records_append(&profile->records, record, is_whole ? recording : NULL))
        return false;
    drop_slower_records(profile, finish);
    progress_add(&profile->progress, finish);
    saves_set_state(&profile->saves, save, SAVE_HIDDEN);
    saves_mark_stale(&profile->saves);
    return !profile->progress.entries.failed;
}

static const Record *best_unstored_ghost(const Profile *profile, MapName map)
{
    const Record *best = NULL;
    for (const Record *record = profile->records; record; record = record->next)
        if (record->has_ghost && map_name_equals(record->finish.map, map) &&
            (!best || record->finish.ticks < best->finish.ticks))
            best = record;
    return best;
}

bool profile_read_ghost(Profile *profile, StorageKey key, Recording *recording)
{
    Buffer text = {0};
    Diagnostics faults = {0};
    const bool is_read = profile->storage->read(profile->storage, key, &text);
    bool ok = is_read && recording_parse(buffer_span(&text), recording, &faults);
    if (is_read && !ok && key.kind == STORED_GHOST && !recording_is_newer(buffer_span(&text)))
        set_aside(profile, key, "is damaged");
    const Record *unstored =
        key.kind == STORED_GHOST ? best_unstored_ghost(profile, key.name) : NULL;
    if (unstored && (!ok || unstored->finish.ticks < recording->ticks)) {
        recording_free(recording);
        ok = recording_parse(buffer_span(&unstored->recording), recording, &faults);
    }
    diagnostics_free(&faults);
    buffer_free(&text);
    return ok;
}

void profile_reject_ghost(Profile *profile, MapName map, const char *reason)
{
    set_aside(profile, (StorageKey){STORED_GHOST, map, 0}, reason);
}

/* Another process may have changed other settings, so only this one's changes are written. */
static void format_settings(Profile *profile, Buffer *text)
{
    Settings merged = profile->synced;
    read_settings(profile->storage, &merged);
    settings_take_changes(&merged, &profile->synced, &profile->chosen);
    settings_format(&merged, text);
}

static Time retry_time(WriteStatus status, Time now)
{
    if (status == WRITE_LOCKED || status == WRITE_FAILED)
        return now + (status == WRITE_LOCKED ? LOCKED_RETRY : FAILED_RETRY);
    return status == WRITE_REFUSED ? NEVER : 0;
}

/*
 * A record that is refused stays in the list, so that its time holds until the game ends. A
 * descent that is refused keeps its save, which is then all that is stored of it. One that
 * conflicts is a daily try that another window has taken elsewhere, and is dropped.
 */
static void end_record_write(Profile *profile, Record *record, WriteStatus status, Time retry_at)
{
    record->retry_at = retry_at;
    if (status == WRITE_DONE || (status == WRITE_REFUSED && !record->is_descent))
        saves_set_state(&profile->saves, record->save, SAVE_DELETED);
    if (status == WRITE_DONE || status == WRITE_CONFLICT)
        records_remove(&profile->records, record);
}

static void end_write(Profile *profile, WriteStatus status, Time now)
{
    const Time retry_at = retry_time(status, now);
    profile->pending.is_active = status == WRITE_PENDING;
    if (status == WRITE_PENDING)
        return;
    if (profile->pending.record)
        end_record_write(profile, profile->pending.record, status, retry_at);
    else if (profile->pending.save != SAVE_NONE)
        saves_end_write(&profile->saves, profile->pending.save, &profile->pending.write, status,
                        retry_at);
    else if (profile->pending.write.kind == WRITE_SETTINGS && status == WRITE_DONE)
        profile->synced = profile->pending.settings;
    else if (profile->pending.write.kind == WRITE_SETTINGS)
        profile->settings_retry_at = retry_at;
    if (status == WRITE_FAILED && !profile->is_failing)
        buffer_set_text(&profile->storage->news, buffer_text(&profile->storage->error));
    profile->is_failing |= status == WRITE_FAILED;
}

/* Points `pending` at the write that is due first, and returns when that is. */
static Time find_next_write(Profile *profile)
{
    Time due = profile->settings_retry_at;
    profile->pending.record = NULL;
    profile->pending.save = SAVE_NONE;
    for (Record *record = profile->records; record; record = record->next) {
        if (record->retry_at < due) {
            due = record->retry_at;
            profile->pending.record = record;
        }
    }
    for (int i = profile->saves.count - 1; i >= 0; i--) {
        const Save *save = &profile->saves.items[i];
        if (save_needs_write(save) && save->retry_at < due) {
            due = save->retry_at;
            profile->pending.record = NULL;
            profile->pending.save = save->id;
        }
    }
    return due;
}

static WriteStatus begin_write(Profile *profile, bool is_urgent)
{
    Write *write = &profile->pending.write;
    const Record *record = profile->pending.record;
    Buffer settings = {0};
    Span text;
    if (record && record->is_descent) {
        *write = (Write){.kind = WRITE_RUN, .key.kind = STORED_HISTORY, .run = record->run};
        text = buffer_span(&record->recording);
    } else if (record) {
        *write = (Write){.kind = WRITE_RECORD,
                         .key = {STORED_GHOST, record->finish.map, 0},
                         .ticks = record->finish.ticks,
                         .is_level = record->finish.is_level,
                         .has_ghost = record->has_ghost};
        text = buffer_span(&record->recording);
    } else if (profile->pending.save != SAVE_NONE) {
        text = saves_begin_write(&profile->saves, profile->pending.save, write);
    } else {
        *write = (Write){.kind = WRITE_SETTINGS, .key = SETTINGS};
        format_settings(profile, &settings);
        text = buffer_span(&settings);
        profile->pending.settings = profile->chosen;
        profile->settings_retry_at = NEVER;
    }
    write->is_urgent = is_urgent;
    /* Settings that ran out of memory are tried again in a moment. */
    const WriteStatus status =
        settings.failed ? WRITE_LOCKED : profile->storage->write(profile->storage, write, text);
    buffer_free(&settings);
    return status;
}

Time profile_sync(Profile *profile, Time now, bool is_urgent)
{
    Storage *storage = profile->storage;
    if (profile->pending.is_active)
        end_write(profile, storage->poll(storage), now);
    Time due = NEVER;
    while (!profile->pending.is_active && (due = find_next_write(profile)) <= now)
        end_write(profile, begin_write(profile, is_urgent), now);
    if (profile->pending.is_active)
        return NEVER;
    if (due == NEVER && profile->is_failing && storage->news.length == 0)
        buffer_set_text(&storage->news, "Saving works again, and nothing was lost");
    profile->is_failing &= due != NEVER;
    return due;
}

void profile_retry_now(Profile *profile)
{
    if (profile->settings_retry_at != NEVER)
        profile->settings_retry_at = 0;
    for (int i = 0; i < profile->saves.count; i++)
        profile->saves.items[i].retry_at = 0;
    for (Record *record = profile->records; record; record = record->next)
        if (record->retry_at != NEVER)
            record->retry_at = 0;
}
